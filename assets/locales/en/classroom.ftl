## Starting the server

serve-bad-address = { $option }: "{ $given }" is not an address and a port. Write it like 0.0.0.0:2222.
serve-port-in-use = Port { $port } is in use, perhaps by another class. Stop that program, or add { $other }.
serve-port-denied = Only an administrator may listen on port { $port }. Try { $other }.
serve-not-our-address = { $option }: { $address } is not an address of this computer. Leave the option out to listen on all of them.
serve-needs-terminal = The presenter's screen needs a terminal. To serve without one, add --headless.
serve-no-home = The server needs a folder to keep its host key in. Set XDG_STATE_HOME to one that can be written to.
serve-secrets-in = The join code and the presenter's password are in { $name }.
host-key-damaged = This is not a host key. Restore the file, or delete it to get a new key, which the students' ssh will warn about.
secrets-unreadable = This needs two lines: code = "…" and password = "…". Delete the file to get random ones.
secrets-weak-code = The code needs 8 to 24 letters and digits, with single hyphens between them if you like.
secrets-weak-password = The password needs at least 12 characters, and must differ from the code.

## Getting in

join-say-yes = Type this in a terminal, then type yes when asked.
join-language = For another language, press Enter once you are in, and choose "{ $entry }"
join-fingerprint = Host key: { $fingerprint }
join-loopback = Only this computer can join. For a class, start again without --listen.
join-no-network = Only this computer can join: it is on no network. Connect it, and start again.
join-one-address = The server listens on this address alone.
join-everywhere = The server listens on all of this computer's addresses.
join-other-addresses = The server listens on all addresses, so also at { $addresses }.
join-advice = Nobody has got through yet. Check that the firewall allows TCP port { $port }, and that students are on the same network. Campus and guest Wi-Fi often keep clients apart: use a hotspot, or a server that everyone can reach.
join-closed = The door is closed. Open it from the menu.
join-count = { $count } joined
# Shown by ssh itself, always in English and in ASCII.
class-wrong-code = Permission denied: that is not the join code. Check what comes before the @.

## The presenter's screen. Keep the counts short: they share a row with the keys.

class-empty = nobody yet
class-unreached = nobody got through
class-count = { $following } following
class-count-exploring = { $following } following · { $exploring } exploring
class-count-locked = { $following } locked
class-door-closed = The door is closed.
class-code-changed = The old code no longer works. Those who are in stay in.
hint-invite = how to join
hint-advice = what to check
hint-recall = recall
hint-next-address = next address
do-invite = Class: show the join line in large letters
do-recall = Class: call everyone back
do-lock = Class: lock everyone to the lesson, or unlock
do-close-door = Class: close the door to newcomers
do-open-door = Class: open the door
do-new-code = Class: change the join code
ask-end-class = { $count ->
    [one] One student is here. End the class?
   *[other] { $count } students are here. End the class?
}

## A student's screen

class-following = Following the presenter
class-locked = Locked to the presenter
class-no-presenter = No presenter
class-exploring = On your own · f follow
hint-explore = explore
do-rejoin = Follow the presenter
do-resume = Go back to my own work
class-recalled = The presenter has called everyone back. Your own work is kept in the menu.
class-is-locked = The presenter has locked the class to the lesson.
class-no-memory = The server has no memory left for a run of your own on this world. Try a smaller one, or try later.
class-journey-cut = This is as far as one key goes on a shared server.

## Asking the class

do-ask-class = Class: ask everyone, or reveal the votes
hint-ask = ask the class
hint-ask-next = next question
hint-watch-mistake = watch the mistake
poll-title = Class vote
poll-answer = The answer
poll-answered = { $answered } of { $count } answered
poll-voted = Your answer is in: { $reply }. You can change it until the presenter reveals.
poll-pick = Class vote: press the letter of your answer.
poll-picked = Your answer is in: { $reply }. You can change it until the reveal.
poll-wait = That has to wait until the presenter reveals the answer.
poll-mistake-back = Esc goes back to the votes.
poll-not-open = The presenter has not opened a vote on this question yet.
poll-reveal-first = The question is still open. Press a to reveal the votes, or Esc to cancel it.
poll-nothing-left = There is nothing left to predict from this step on.
poll-score = { $count ->
    [0] Nobody answered.
   *[other] { $right } of { $count } had it right.
}
poll-mistake = The commonest mix-up, with { $count ->
    [one] one vote
   *[other] { $count } votes
}: { $name }.

## The last line of a connection

farewell-left = You have left the class.
farewell-class-over = The class has ended: the server was stopped.
farewell-replaced = The presenter has logged in from somewhere else.
farewell-link-lost = Your connection stalled. Run the same command to join again.
farewell-fault = Something went wrong with your view. Run the same command to join again.
farewell-no-terminal = pathstep needs a terminal: run ssh -t, with no command and no pipe.
farewell-closed = The presenter has closed the door. Ask them to open it.
farewell-full = The class is full: it has 1,000 students.
