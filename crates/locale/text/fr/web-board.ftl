custom-rules = Règles personnalisées
hint-next = Conseil : { $step }

## Blackjack

felt-natural = Le Black Jack paie { $payout }
felt-even = Un gain paie 1:1
felt-stands = Le croupier tire à 16 et reste à 17
felt-hits = Le croupier tire à 16 et à 17 souple
felt-decks = { $decks ->
    [1] 1 jeu
   *[other] { $decks } jeux
}
felt-cards = { $cards } cartes
felt-no-double = sans double
felt-no-split = sans séparation
felt-surrender = avec abandon
hand-and-insurance = Main : { $hand }. Assurance : { $insurance }.
round-result = Cette manche : { $gain }.
stake-given-up = La manche a été abandonnée, avec une perte de { $stake }.
last-round-played = C’était la dernière manche.
leave-question = La partie se termine alors sur un résultat de { $result }.
keep-playing = Continuer à jouer
face-down = une carte face cachée
choose-stake = Choisissez un jeton pour miser.
choose-insurance = Une assurance ? Elle paie 2:1 si la seconde carte du croupier fait 21.
choose-surrender = Céder la moitié de la mise avant que le croupier ne regarde ?
choose-play = Une autre carte ? Approchez 21 sans le dépasser.
other-amount = Autre montant, en euros
amount-range = Saisissez un montant de { $min } à { $max }, sans centimes.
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
no-free-slot = Vous n’avez pas de case libre.
no-victim = L’adversaire n’a aucune créature à prendre.
wasted-graveyard-empty = Ce serait sans effet : votre cimetière est vide.
wasted-field-full = Ce serait sans effet : vous n’avez pas de case libre.
wasted-nobody-to-heal = Ce serait sans effet : vous n’avez aucune créature à soigner.
rebirth-returns = Cela ramène { $card }.
relief-costs-life = { $draws ->
    [1] Une pioche échouerait et coûterait 1 vie.
   *[other] { $draws } pioches échoueraient et coûteraient { $draws } vies.
}
graveyard-title = Votre cimetière
graveyard-lead = Rebirth ramène la première de ces créatures.
graveyard-empty = Les créatures que vous perdez ou sacrifiez iront ici.
key-put-back = reposer une carte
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
