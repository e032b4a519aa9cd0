custom-rules = Own rules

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
