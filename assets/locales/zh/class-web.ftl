manual-serve-web = 也允许通过浏览器加入。默认使用 SSH 监听地址的 2223 端口
manual-serve-web-url = 浏览器经代理访问时，写入链接和二维码的地址
serve-bad-url = --web-url：“{ $given }”不是网站地址。请写成 https://example.org/class 的形式。

## The join screen

do-invite-browsers = 课堂：让手机扫二维码加入
hint-open-web = 让手机加入
hint-qr-code = 二维码
hint-large-letters = 大字
join-scan = 用手机扫码，或打开
join-no-room = 窗口太小，放不下二维码。请在浏览器中打开
join-web-apart = 浏览器和 ssh 使用不同的地址。
join-unencrypted = 网页链接未加密。

## The page

hint-follow = 跟随
poll-tap = 全班投票：请点选你的答案。
page-joining = 正在加入课堂…
page-reconnecting = 正在重新连接…
page-unreachable = 连不上课堂。课堂可能已结束，或者你换了网络。仍在重试…
page-join-again = 重新加入
page-type-here = 在此输入
page-needs-script = 此页面需要 JavaScript。
page-fault = 你的界面出了问题。
page-other-tab = 课堂已在另一个标签页中打开。
farewell-wrong-code = 加入码不对。请重新扫码，或检查网址的末尾。
