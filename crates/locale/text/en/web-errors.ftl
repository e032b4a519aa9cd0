## Files

file-not-chosen = Choose a file first.
file-too-large = { $file } is larger than { $kilobytes } kB.
bad-deck = { $file } is not a valid deck. { $why }
bad-record = { $file } is not a valid game. { $why }
deck-as-record = { $file } is a deck, not a saved game. To play with it, open the duel's options in the lobby.
record-as-deck = { $file } is a saved game, not a deck. To look at it, choose Replay at the top.
not-a-deck = { $file } is not a deck. A deck is a JSON file with the two lists “Creatures” and “Spells”.
not-a-record = { $file } is not a saved game. Take a .json file that you downloaded here or saved in the terminal.

json-empty = The file is empty.
json-syntax = Line { $line }, character { $column }: this is not JSON. Here or just before, look for a comment, or for a comma, bracket or straight quotation mark too many or too few.
json-truncated = The file breaks off in line { $line }. Its end or a closing bracket is missing.
json-not-object = Line { $line }: under “{ $key }”, an entry in curly brackets is expected.
json-not-list = Line { $line }: “{ $key }” must be a list in square brackets.
json-missing-key = Line { $line }: “{ $key }” is missing from the entry that ends here.
json-unknown-key = Line { $line }: “{ $key }” does not belong here.
json-repeated-key = Line { $line }: “{ $key }” is there twice.
json-bad-value = Line { $line }: “{ $key }” holds something that is not allowed there.

## Decks

deck-not-chosen = { $field }: choose a file, or another deck from the list.
deck-size = A deck has { $min } to { $max } cards, and this one has { $cards }.
decks-too-varied = The two decks may hold at most { $max } different cards between them.
deck-card = { $kind ->
    [spell] Spell
   *[creature] Creature
} { $number }{ $name }: { $fault }
deck-field = “{ $field }” { $problem }.
field-unknown = does not belong here. Use only { $known }, spelled exactly so
field-repeated = is there twice
field-missing = is missing
field-missing-only-here = is missing, though another creature has it
field-differs = differs from creature { $creature }, which has the same name
field-not-number = must be a whole number from { $min } to { $max }, not { $found }
field-not-flag = must be true or false, without quotation marks, not { $found }
field-not-name = must be 1 to { $max } printable characters in quotation marks, not { $found }
field-not-spell = must be one of the spells { $spells }, not { $found }

## Saved games

record-version = It has format version { $found }, and this Cardhall reads up to version { $known }.
record-unknown-game = Cardhall has no game called “{ $name }”.
record-players = This game cannot be played by so many or so few players.
record-first-deal = Its first cards do not fit its shuffle, so the file was changed or damaged.
record-step = Step { $number } does not fit the moves and cards before it, so the file was changed or damaged.
record-too-long = It has more than { $max } steps.

## Rules

bad-rule = { $title }: { $rule ->
    [decks] choose a whole number from 1 to { $max }.
    [max-hands] choose a whole number from 1 to { $max }.
    [cards] choose a whole number from 1 to { $max }.
    [rounds] choose a whole number from 1 to { $max }, or no limit.
    [shoe] the shoe needs ten counts, enough cards to finish any round, and no more than { $max } decks' worth.
    [prizes] list 1 to { $max } whole numbers, none further than a million from zero.
    [penetration] choose a share of the shoe from 0% to 100%.
    [blackjack-pays] choose odds from 1:1 to 10:1 that pay whole cents, such as 3:2.
    [stakes] choose whole amounts from 1 to { $max }, as a range such as 10-1000 or a short list.
    [budget] choose a whole amount from the lowest stake to { $max }, or no limit.
   *[other] there is no such choice.
}
