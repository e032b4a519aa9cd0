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
more-open-games = { $count } more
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
    [sevens] One deck, no splitting. Three sevens win at once.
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
deck-from-file = From a file
deck-upload = Or upload a deck file
deck-about = { $deck ->
    [wildwood] wildwood: balanced
    [swarm] swarm: small and fast
    [crypt] crypt: shields and spells
   *[other] { $deck }
}
