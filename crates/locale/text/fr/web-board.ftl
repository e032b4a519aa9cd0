custom-rules = Règles personnalisées

## Blackjack

felt-natural = Le Black Jack paie { $payout }
felt-even = Un gain paie 1:1
felt-stands = Le croupier tire à 16 et reste à 17
felt-hits = Le croupier tire à 16 et à 17 souple
face-down = une carte face cachée
choose-stake = Choisissez un jeton pour miser.
choose-insurance = Une assurance ? Elle paie 2:1 si la seconde carte du croupier fait 21.
choose-surrender = Céder la moitié de la mise avant que le croupier ne regarde ?
choose-play = Une autre carte ? Approchez 21 sans le dépasser.
other-amount = Autre montant, en euros
amount-button = { $verb ->
    [insure] S’assurer
   *[bet] Miser
}

## Hol's der Geier

choose-bid = Choisissez votre enchère. Chaque carte ne sert qu’une fois.

## The duel

choose-card = À vous. Choisissez une carte ou une créature qui brille.
nothing-to-play = Plus rien à jouer : terminez votre tour.
choose-slot = Choisissez une case libre.
choose-target = Choisissez une cible.
choose-victim = Choisissez une créature adverse.
only-sacrifice = Injouable pour l’instant.
cast-button = Lancer
sacrifice-button = Sacrifier : +1 vie
field-of = Terrain : { $name }
slot-label = Case { $slot } : { $content }
slot-free = libre
damage-label = dégâts
creature-values = dégâts { $damage }, vie { $life }
creature-on-field = { $name } : { $facts }.
mark-asleep = dort
mark-spent = a attaqué
