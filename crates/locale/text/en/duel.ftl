duel-title = The duel
duel-pitch = Creatures and five spells, down to the last life.
deck-against-deck = { $first } against { $second }

life-label = life
mana-label = mana
hand-label = hand
pile-label = pile
ability-shield = shield
ability-drain = drain
ability-speedy = speedy
spell-effect = { $spell ->
    [Healer] Each of your creatures gains 1 life, up to 9.
    [Relief] Draw three cards.
    [Rebirth] The top creature of your graveyard returns as if newly set.
    [Dracula] Your opponent loses 2 life, and you gain 2.
   *[Traitor] An enemy creature moves to your side, just as it is.
}

## Moves

move-set = set { $card }
move-attack = attack { $target } with { $card }
move-attack-player = attack the opponent with { $card }
move-cast = cast { $card }
move-steal = take { $target } with Traitor
move-sacrifice = sacrifice { $card }
fighter-on-slot = { $name } (slot { $slot })
move-finish = end turn

## Events

duel-draws = { $name } draws { $card }.
hand-is-full = { $name } cannot draw to a full hand, and loses 1 life.
pile-is-empty = { $name } has no card to draw, and loses 1 life.
duel-sets = { $name } sets { $card } on slot { $slot }.
hits-player = { $drained ->
    [0] { $card } hits { $name } for { $damage }.
   *[other] { $card } hits { $name } for { $damage } and drains { $drained } mana.
}
hits-creature = { $left ->
    [0] { $card } destroys { $name }'s { $victim }.
   *[other] { $card } hits { $name }'s { $victim } for { $damage }, leaving { $left } life.
}
duel-casts = { $spell ->
    [Healer] { $name } casts Healer: the creatures gain 1 life.
    [Relief] { $name } casts Relief for three cards.
    [Dracula] { $name } casts Dracula and steals 2 life.
   *[other] { $name } casts { $spell }.
}
reborn = { $card } returns on slot { $slot }.
rebirth-failed = Nothing returns: the graveyard is empty or the field is full.
stolen = { $card } changes sides, to slot { $slot }.
duel-sacrifices = { $name } sacrifices a card for 1 life.
duel-finishes = { $name } ends the turn.

## Refusals

no-such-card = You have no card { $card } in your hand.
not-a-creature = That card is a spell: cast it.
not-a-spell = That card is a creature: set it on a slot.
not-traitor = Only Traitor takes a target.
traitor-needs-target = Traitor needs an enemy creature and a free slot of yours.
slot-not-free = Your slot { $slot } is taken.
no-attacker = You have no creature on slot { $slot }.
attacker-asleep = That creature is asleep until your next turn.
attacker-spent = That creature has already attacked.
no-target = Your opponent has no creature on slot { $slot }.
target-asleep = A sleeping creature cannot be attacked.
shields-first = Destroy your opponent's shields first.
not-enough-mana = That costs { $cost } mana, and you have { $mana }.

## Rules

duel-rules-turn = Both players start with 30 life and three cards; whoever falls below 1 life loses. Your turn begins with mana (1, 2, 4, then 8 a turn, saved up to 15) and one card. With seven cards in hand or an empty pile, a draw costs 1 life instead. Then act as often as you like, and finish.
duel-rules-creatures = Pay mana to set a creature on a free slot. It sleeps until your next turn: it can neither attack nor be attacked. Once a turn, each of your creatures may attack the opponent or an enemy creature. Nobody strikes back, and wounds last.
duel-rules-abilities = A shield wakes when your turn ends, and must be destroyed before anything else on its side can be attacked. A speedy creature never sleeps. A hit on the player by a creature with drain empties that player's mana.
duel-rules-spell = { $name } ({ $cost } mana): { $effect }
duel-rules-sacrifice = You may sacrifice any card from your hand for 1 life. Sacrificed and destroyed creatures go on top of the graveyard.
