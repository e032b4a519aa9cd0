serving-at = The card room is open: { $url }
serving-to-others = Address to share: { $url }
serving-until = Ctrl+C closes it. Every game is saved move by move.
proxy-is-unnamed = Behind a proxy, all visitors share one address's limits. Name the proxy with --trusted-proxy to tell them apart.
only-this-computer = Only this computer can reach the card room. To let others in, start it like this:

## Every page

own-language = English
skip-to-content = Skip to the content
nav-strategy = Strategy
nav-replay = Replay
preferences-title = Language and colours
language-label = Language
theme-label = Colours
theme-name = { $theme ->
    [light] Light
    [dark] Dark
   *[auto] Automatic
}
close = Close
to-lobby = All games
offline = The connection is lost. Trying again…
unanswered = The connection broke before the answer came. The table shows what was played.

## Before the deal

waiting-lead = Send this link to your friends. The game begins when every seat is taken.
invited-lead = You are invited to this table.
watching-lead = You are watching. The game begins when every seat is taken.
invitation-label = Invitation
watch-label = Link for spectators
copy-button = Copy
copied = The link is copied.
take-seat = Take a seat
rename-button = Change
seat-is-free = Free seat
add-bot = Seat a bot
start-now = Begin with { $players } players
leave-seat = Leave your seat
cancel-table = Cancel the table
remove-button = Remove
remove-label = Remove { $name }
table-cancelled = The table has been cancelled
table-cancelled-why = Its last player left before the deal.
seats-taken = Every seat is taken, so you are watching.

## At the table

rules-button = Rules
hint-button = Hint
share-button = Share
give-up-button = Give up
leave-lead = This cannot be undone.
concede-button = Concede the game
bot-for-me = Let a bot play for me
has-left = { $name } has left the table.
has-not-looked = { $name } has the table open in the background, and has not looked at it yet.
bot-has-your-seat = A bot has taken over your seat for the rest of this game. You can watch.
all-out-of-time = Everyone ran out of time, so nobody forfeits. The clocks start again with the next move.
replace-by-bot = Let a bot play on
break-alone = To take a break instead, just close the page: your game will be in the lobby.
break-with-others = If you close the page instead, your game stays in the lobby, but after a minute the others may let a bot play on for you.
break-with-clock = This game has no breaks: your clock runs on if you close the page, and you forfeit when it runs out.
stake-is-lost = You would lose the { $stake } on the table, and end with a result of { $result }.
clocks-wait = { $count ->
    [1] The clocks start when { $names } has seen the table.
   *[other] The clocks start when { $names } have seen the table.
}
call-turn = Your turn
call-dealt = The game has begun
sound-label = Chime if my turn comes while I am away
server-is-slow = Waiting for the server…
has-conceded = gave up
has-forfeited = out of time
is-replaced = a bot plays on
deck-label = Deck:
players-label = Players
is-you = you
is-bot = bot
is-here = here
is-away = away
you-watch = You are watching
log-label = What has happened
waiting-for = Waiting for { $names }…
your-hand = Your hand
rematch-button = Play again
to-rematch = To the rematch
wants-rematch = { $count ->
    [1] { $names } would like a rematch.
   *[other] { $names } would like a rematch.
}
review-button = Review with the coach

## Faults

fault-title = That did not work
fault-not-found = There is no such page or table. A table may have been cancelled, and one at which nobody has played is cleared after a day.
fault-malformed = The server cannot make sense of that request.
fault-cross-site = That request came from another site, so it was refused. Behind a proxy, start the server with --public-url.
fault-unknown-host = The server does not answer to this name. To change that, start it with --public-url.
fault-too-fast = That was too much at once. Try again a little later.
fault-too-large = The file is larger than { $kilobytes } kB.
fault-not-utf8 = { $file }: line { $line } is not UTF-8 text. Save the file as UTF-8.
fault-busy = The server is too busy just now. Try again in a moment.
fault-storage = The server could not save or read the game; its disk may be full. Nothing has changed.
fault-not-seated = You have no seat at this table.
fault-no-free-seat = That seat has been taken.
fault-bad-name = A name has at most { $most } characters, and no control characters.
fault-stale = The game has moved on, so that was not played.
fault-too-long = This game has reached { $steps } steps and cannot go on. End it, and start a new one.
fault-still-present = That player has not been gone long enough.
fault-no-hints = There are no hints at this table.
fault-not-over = The game is not over yet, so its record stays secret.
