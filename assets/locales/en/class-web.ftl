manual-serve-web = Let browsers join too. The default is port 2223 of the address that SSH listens on
manual-serve-web-url = The address to put in the link and the QR code, if browsers come through a proxy
serve-bad-url = --web-url: "{ $given }" is not the address of a site. Write it like https://example.org/class.

## The join screen

do-invite-browsers = Class: let phones join, from a QR code
hint-open-web = let phones join
hint-qr-code = QR code
hint-large-letters = large letters
join-scan = Scan this with your phone, or open
join-no-room = The window is too small for a QR code. In a browser, open
join-web-apart = Browsers and ssh come in at different addresses.
join-unencrypted = The web link is not encrypted.

## The page

hint-follow = follow
poll-tap = Class vote: tap your answer.
page-joining = Joining the class…
page-reconnecting = Connecting again…
page-unreachable = The class cannot be reached. It may have ended, or you may be on another network. Still trying…
page-join-again = Join again
page-type-here = Type here
page-needs-script = This page needs JavaScript.
page-fault = Something went wrong with your view.
page-other-tab = The class is now open in another tab.
farewell-wrong-code = That is not the join code. Scan the QR code again, or check the end of the address.
