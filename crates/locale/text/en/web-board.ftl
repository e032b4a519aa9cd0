custom-rules = Own rules
hint-next = Hint: { $step }

## Blackjack

felt-natural = Black Jack pays { $payout }
felt-even = A win pays 1:1
felt-stands = Dealer draws to 16 and stands on 17
felt-hits = Dealer draws to 16 and on a soft 17
felt-decks = { $decks ->
    [1] 1 deck
   *[other] { $decks } decks
}
felt-cards = { $cards } cards
felt-no-double = no doubling
felt-no-split = no splitting
felt-surrender = with surrender
hand-and-insurance = Hand: { $hand }. Insurance: { $insurance }.
round-result = This round: { $gain }.
stake-given-up = The round was given up, at a loss of { $stake }.
last-round-played = That was the last round.
leave-question = This ends the game, with a result of { $result }.
keep-playing = Keep playing
face-down = a card face down
choose-stake = Pick a chip to stake it.
choose-insurance = Insure? It pays 2:1 if the dealer's next card makes 21.
choose-surrender = Give up half the stake before the dealer looks?
choose-play = Another card? Get close to 21, but not over.
other-amount = Another amount, in euros
amount-range = Enter an amount from { $min } to { $max }, without cents.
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
no-free-slot = You have no free slot.
no-victim = Your opponent has no creature to take.
wasted-graveyard-empty = It would be wasted: your graveyard is empty.
wasted-field-full = It would be wasted: you have no free slot.
wasted-nobody-to-heal = It would be wasted: you have no creature to heal.
rebirth-returns = It brings back { $card }.
relief-costs-life = { $draws ->
    [1] One draw would fail, and cost 1 life.
   *[other] { $draws } draws would fail, and cost { $draws } life.
}
graveyard-title = Your graveyard
graveyard-lead = Rebirth brings back the first of these.
graveyard-empty = Creatures that you lose or sacrifice will lie here.
key-put-back = put a card back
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
