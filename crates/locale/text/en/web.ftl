serving-at = The card room is open: { $url }
serving-to-others = Address to share: { $url }
serving-until = Ctrl+C closes it. Every game is saved move by move.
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

## The lobby

lobby-title = Pull up a chair
lobby-pitch = Three card games, against bots or with friends. No account needed.
seat-count = { $most ->
    [1] 1 player
   *[other] { $fixed ->
    [1] { $most } players
   *[other] { $fewest } to { $most } players
}
}
play-now = Play now
invite-friend = Invite a friend
set-up-table = Options
open-games = Your open games
finished-games = Your finished games
older-games = Older games
against = against { $names }
state-waiting = Waiting
state-playing = Play on
state-replaced = A bot plays
state-won = Won
state-drawn = Drawn
state-lost = Lost
minutes-ago = { $minutes ->
    [0] just now
   *[other] { $minutes } min ago
}
hours-ago = { $hours } h ago
days-ago = { $days } days ago

## A new table

preset-name = { $preset ->
    [sevens] Sevens
    [simple] Simple
    [vegas] Vegas
    [european] European
    [course] Course
    [published] Published
    [goofspiel] Goofspiel
   *[other] { $preset }
}
preset-about = { $preset ->
    [sevens] One deck, doubling and insurance. Three sevens win at once.
    [simple] Hit or stand, and nothing else.
    [vegas] Six decks and splitting. The dealer checks for 21.
    [european] Six decks, no hidden card, doubling on 9 to 11.
    [course] After a tie the prize is added to the next one.
    [published] Equal bids are struck out, and the others decide.
    [goofspiel] Mice only. A tied prize goes to nobody.
   *[other] { "" }
}
own-rules-link = Put your own rules together, and see what they cost
geier-cards-field = Number of rounds
as-in-preset = as the rules say
opponents-label = Opponents
seat-number = Seat { $number }
seat-nobody = Nobody
seat-friend = A friend, by link
level-label = Level of the bot
seat-level = { $level }: bot { $bot }
seat-bot = { $bot ->
    [random] Bot random: plays by chance
    [menas-original] Bot menas-original: menas, with quirks
    [rank] Bot rank: higher prize, higher bid
    [hunch] Bot hunch: bids by feel
    [nash] Bot nash: nearly unbeatable in the long run
    [mcts] Bot mcts: tries games out at random
    [squire] Bot squire: plans its turn, with slips
    [blitz] Bot blitz: plans its turn at a glance
   *[other] Bot: { $bot }
}
your-name = Your name
clock-label = Move clock
no-clock = None
clock-seconds = { $seconds } seconds a move
clock-note = Whoever takes more than { $seconds } seconds over a move forfeits.
open-table = Open the table
your-deck = Your deck
other-deck = Your opponent's deck
deck-choice = Pick one
deck-upload = Or upload a deck file
deck-about = { $deck ->
    [wildwood] wildwood: balanced
    [swarm] swarm: small and fast
    [crypt] crypt: shields and spells
   *[other] { $deck }
}
bad-deck = { $file } is not a valid deck: { $why }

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
seats-taken = Every seat is taken, so you are watching.

## At the table

rules-button = Rules
hint-button = Hint
share-button = Share
give-up-button = Give up
leave-lead = This cannot be undone. To take a break instead, just close the page: your game will be in the lobby.
concede-button = Concede the game
bot-for-me = Let a bot play for me
has-left = { $name } has left the table.
bot-has-your-seat = A bot has taken over your seat for the rest of this game. You can watch.
all-out-of-time = Everyone ran out of time, so nobody forfeits. The clocks start again with the next move.
replace-by-bot = Let a bot play on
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

## Blackjack

felt-natural = Black Jack pays { $payout }
felt-even = A win pays 1:1
felt-stands = Dealer draws to 16 and stands on 17
felt-hits = Dealer draws to 16 and on a soft 17
face-down = a card face down
choose-stake = Pick a chip to stake it.
choose-insurance = Insure? It pays 2:1 if the dealer's next card makes 21.
choose-surrender = Give up half the stake before the dealer looks?
choose-play = Another card? Get close to 21, but not over.
other-amount = Another amount, in euros
amount-button = { $verb ->
    [insure] Insure
   *[bet] Bet
}

## Hol's der Geier

choose-bid = Pick your bid. You can play each card only once.

## The duel

choose-card = Your turn. Pick a glowing card or creature.
nothing-to-play = Nothing more to play: end your turn.
choose-slot = Pick a free slot.
choose-target = Pick a target.
choose-victim = Pick an enemy creature.
only-sacrifice = You cannot play it now.
cast-button = Cast
sacrifice-button = Sacrifice: +1 life
field-of = { $name }'s field
slot-label = Slot { $slot }: { $content }
slot-free = free
damage-label = damage
creature-values = damage { $damage }, life { $life }
creature-on-field = { $name }: { $facts }.
mark-asleep = asleep
mark-spent = has attacked

## Records

upload-title = Replay a game
upload-pitch = Step through any saved game.
upload-lead = Open a game that you downloaded here or saved in the terminal. Your own finished games are in the lobby.
record-file = Saved game (.json)
upload-button = Open
bad-record = { $file } is not a valid game: { $why }
replay-title = { $title }: replay
download-button = Download
seen-by = Seen by
step-first = To the start
step-previous = One step back
step-play = Play or pause
step-next = One step on
step-last = To the end

## The coach

review-cut-short = The review covers the first { $steps } steps.
graph-label = The game's swings, between { $low } and { $high }
graph-outlook = Outlook after each move
graph-chance = Chance to win after each move
graph-flawless = Without the mistakes

## Blackjack strategy

strategy-title = Blackjack strategy
strategy-pitch = The exact house edge and the best play, for any rules.
house-edge = House edge
player-edge = Player's edge
edge-note = of the stake, with the best play from a full shoe
play-these-rules = Play by these rules
print-chart = Download for printing
rule-title = { $rule ->
    [decks] Decks
    [blackjack-pays] Black Jack pays
    [soft17] Dealer on soft 17
    [hole] Hidden card
    [double] Double on
    [das] Double after split
    [max-hands] Split to
    [surrender] Surrender
    [resplit-aces] Split aces again
    [hit-split-aces] Hit split aces
   *[triple-seven] Three sevens win
}
rule-choice = { $choice ->
    [blackjack-pays-none] as any 21
    [soft17-stand] stands
    [soft17-hit] draws
    [hole-peek] checked for 21
    [hole-hidden] not checked
    [hole-none] none
    [double-any] any two cards
    [double-none] nothing
    [max-hands-1] no splitting
    [surrender-none] no
    [surrender-late] late
    [surrender-early] early
   *[other] { $value ->
    [true] yes
    [false] no
   *[other] { $value }
}
}

## Faults

fault-title = That did not work
fault-not-found = There is no such page or table. A table at which nobody has played is cleared after a day.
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
fault-too-long = This game has reached { $steps } steps. Give it up to end it, and start a new one.
fault-still-present = That player has not been gone long enough.
fault-no-hints = There are no hints at this table.
fault-not-over = The game is not over yet, so its record stays secret.
