menu-question = Which game?
menu-resume = Continue
menu-unfinished = Your last game is still open: { $title }.
menu-unknown = Type a number from the list, or q to leave.
menu-levels = Your opponent is { $easy }. For more of a fight, add a level: { $medium } or { $hard }.
menu-more = More tables, rules and opponents: cardhall play --help

welcome = Type rules to learn the game, help for the commands, or quit to save and leave.
moves-first = { $name } moves first.
plays-at-level = { $name } plays at the level “{ $level }”.
hand-over = { $name }, take the keyboard and press Enter.
secret-prompt = { $name } (typing is hidden)
question-with-way-out = { $question } (Enter: cancel)
not-understood = That is not a command here; help lists them all.
no-coach = This game has no coach.
rematch = Rematch? [y/N]
saved-as = Saved as { $path }
resume-hint = To go on: { $command }
not-saved = This move could not be saved ({ $cause }). Enter tries again; quit leaves the game as it was before the move.
help-common =
    hint                 ask the coach
    rules                explain the game
    state                show the table again
    stats                show how the game stands
    quit, q              save and leave
    concede              give the game up
    Tab completes a command, and the arrow keys bring back earlier ones.

replay-step = Step { $step } of { $steps }
replay-prompt = Enter: next, a: all the rest, q: leave
replay-unfinished = The game is not over yet.

## Blackjack

offer-stake = Type your stake. { $stakes }
offer-again = Another round? Enter stakes { $stake } again, or type a stake; n leaves the table.
offer-lower-stake = Another round? Type a stake that you can cover; n leaves the table.
offer-insurance = Insurance for { $premium }? It pays 2:1 on a dealer Black Jack.   [i]nsure   [n]o
offer-free-insurance = Insurance pays 2:1 on a dealer Black Jack.   [i]nsure { $example }, or any amount   [n]o
offer-surrender = Give up half the stake before the dealer looks?   su[r]render   [n]o
offer-move = { $verb ->
    [hit] {"["}h]it
    [stand] {"["}s]tand
    [double] {"["}d]ouble
    [split] s[p]lit
   *[surrender] su[r]render
}
ask-stake = Your stake?
ask-premium = How much?
not-an-amount = Type an amount in plain digits, such as 50 or 1000.
help-blackjack =
    bet 50, or 50        place a stake; Enter repeats the last one
    hit, h               take a card
    stand, s             take no more cards
    double, d            double the stake, for exactly one more card
    split, p             play a pair as two hands
    surrender, r         give up the hand and half the stake
    insure 25, i         bet that the dealer's ace becomes a Black Jack
    decline, n           turn an offer down
    leave, n             end the game between rounds

## Hol's der Geier

offer-bid = Type the number of a bid that you still hold.
help-geier = 7                    bid your 7; each bid can be played once

## The duel

offer-duel = Try: { $examples }
ask-target = Which enemy creature (its slot)?
ask-slot = To which of your slots?
duel-usage = Cards and slots run from 1 to 7, and target 0 is your opponent: set CARD to SLOT, attack TARGET with SLOT, cast CARD, sacrifice CARD, finish.
plays-deck = { $name } plays the deck { $deck } ({ $cards } cards).
own-graveyard = { $count ->
    [0] Your graveyard is empty.
   *[other] Your graveyard, from the top: { $cards }.
}
# At most nine columns.
spell-in-short = { $spell ->
    [Healer] all +1♥
    [Relief] draw 3
    [Rebirth] revive
    [Dracula] steal 2♥
   *[Traitor] take foe
}
help-duel =
    set 2 to 5, s 2 5    put hand card 2 on your slot 5
    attack 3 with 5      hit enemy slot 3 with your slot 5; short: a 3 5
    attack 0 with 5      hit your opponent; short: a 0 5
    cast 2, c 2          cast hand card 2; Traitor in one line: cast 2 TARGET SLOT
    sacrifice 2, x 2     give up hand card 2 for 1 life
    finish, f            end your turn
    On cards: ♦ cost, † damage, ♥ life, zz asleep, == has attacked.
