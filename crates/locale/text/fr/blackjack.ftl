blackjack-title = Blackjack
blackjack-pitch = Approchez 21 de plus près que le croupier.

## Cards and money

euros = { $amount } €
rank-name = { $rank ->
    [1] l’as
    [2] le deux
    [3] le trois
    [4] le quatre
    [5] le cinq
    [6] le six
    [7] le sept
    [8] le huit
    [9] le neuf
    [10] le dix
    [11] le valet
    [12] la dame
   *[13] le roi
}
card-name = { $suit ->
    [1] { $rank } de carreau
    [2] { $rank } de cœur
    [3] { $rank } de pique
   *[4] { $rank } de trèfle
}
rank-mark = { $rank ->
    [1] A
    [11] V
    [12] D
    [13] R
   *[other] { $rank }
}
hand-against-dealer = { $hand } contre { $up }
black-jack = Black Jack
points = { $points } points
points-soft = { $points } points, main souple
points-bust = { $points } points, sauté
dealer = Croupier
hand-number = Main { $hand }
stake-label = Mise
budget-label = Solde
insurance-label = Assurance
gains-label = Gains
losses-label = Pertes
net-label = Bilan
unlimited = illimité
rounds-played = Manches : { $rounds } (gagnées { $won }, perdues { $lost }, nulles { $drawn })
stakes-listed = Les mises possibles sont { $stakes } euros.
stakes-range = Les mises vont de { $min } à { $max }, en euros entiers.
stakes-from = Les mises sont en euros entiers, à partir de { $min }.

## Events. $person is 2 for the player, and 3 for someone who watches.

you-stake = { $person ->
    [3] { $name } mise { $stake }.
   *[2] Vous misez { $stake }.
}
cards-dealt = { $person ->
    [3] { $name } reçoit { $first } et { $second } ; le croupier montre { $dealer }.
   *[2] Vous recevez { $first } et { $second } ; le croupier montre { $dealer }.
}
you-insure = { $person ->
    [3] { $name } prend une assurance de { $premium }.
   *[2] Vous prenez une assurance de { $premium }.
}
dealer-peeked = Le croupier vérifie sa carte cachée : pas de 21.
you-draw = { $person ->
    [3] { $name } tire { $card }.
   *[2] Vous tirez { $card }.
}
you-stand = { $person ->
    [3] { $name } reste.
   *[2] Vous restez.
}
you-double = { $person ->
    [3] { $name } double : la mise passe à { $stake }.
   *[2] Vous doublez : la mise passe à { $stake }.
}
you-split = { $person ->
    [3] { $name } sépare la paire.
   *[2] Vous séparez la paire.
}
dealer-reveals = Le croupier retourne { $card }.
dealer-draws = Le croupier tire { $card }.
verdict-bust = { $person ->
    [3] { $name } dépasse 21 : perdu.
   *[2] Vous dépassez 21 : perdu.
}
verdict-dealer-bust = { $person ->
    [3] Le croupier dépasse 21 : { $name } gagne.
   *[2] Le croupier dépasse 21 : gagné.
}
verdict-dealer-higher = { $person ->
    [3] Le croupier a plus : { $name } perd.
   *[2] Le croupier a plus : perdu.
}
verdict-dealer-lower = { $person ->
    [3] Le croupier a moins : { $name } gagne.
   *[2] Le croupier a moins : gagné.
}
verdict-push = Égalité.
verdict-black-jack = { $person ->
    [3] Black Jack : { $name } gagne.
   *[2] Black Jack : gagné.
}
verdict-dealer-black-jack = Le croupier a un Black Jack : la main est perdue.
verdict-two-black-jacks = Égalité : deux Black Jacks.
verdict-triple-seven = { $person ->
    [3] Triple sept : { $name } gagne.
   *[2] Triple sept : gagné.
}
verdict-surrendered = { $person ->
    [3] { $name } abandonne la main.
   *[2] Vous abandonnez la main.
}
settled = { $verdict } Paiement : { $returned }.
about-hand = Main { $hand } : { $result }
insurance-won = L’assurance paie. Paiement : { $returned }.
insurance-lost = L’assurance de { $premium } est perdue.
shoe-shuffled = La carte de coupe est sortie : le sabot est mélangé.
discards-shuffled = Le sabot est vide : la défausse est mélangée.
you-leave = { $person ->
    [3] { $name } quitte la table.
   *[2] Vous quittez la table.
}
budget-exhausted = Partie perdue : le solde est inférieur à la mise minimale.

## Refusals

stake-first = Placez d’abord une mise.
insurance-first = Acceptez ou refusez d’abord l’assurance.
surrender-first = Décidez d’abord si vous abandonnez la main.
hand-first = Jouez d’abord votre main.
not-at-this-table = Ce coup n’existe pas à cette table.
not-covered = Votre solde ne suffit pas.
premium-fixed = L’assurance coûte la moitié de la mise : { $premium }.
premium-range = L’assurance va de { $min } à { $max }, en euros entiers.
not-first-move = Ce n’est permis qu’avec vos deux premières cartes.
total-cannot-double = On ne double que sur un total dur de { $totals }.
not-after-split = Ce n’est pas permis après une séparation.
not-a-pair = On ne sépare que deux cartes de même valeur.
no-more-splits = Cette main ne peut plus être séparée.
split-aces-one-card = Les as séparés ne reçoivent qu’une carte chacun.

## Rules

blackjack-rules-aim = Approchez 21 de plus près que le croupier, sans aller au-delà. Les cartes numérotées valent leur numéro, les figures 10, et l’as 11, ou 1 si c’est trop. Une main dont l’as vaut 11 est dite souple. Tirez une carte ou restez. Si vous dépassez 21, vous perdez aussitôt.
blackjack-rules-peek = Le croupier a une carte visible et une carte cachée. Avec un as ou un dix, il vérifie sa carte cachée : s’il a 21, la manche est terminée.
blackjack-rules-hidden = Le croupier a une carte visible et retourne sa carte cachée quand vous avez fini.
blackjack-rules-no-hole = Le croupier a une carte visible et tire la seconde quand vous avez fini.
blackjack-rules-stands-soft = Il tire jusqu’à 16 et reste sur tous les 17.
blackjack-rules-hits-soft = Il tire jusqu’à 16, ainsi que sur un 17 souple.
blackjack-rules-win = Une victoire paie 1:1 ; en cas d’égalité, la mise est rendue.
blackjack-rules-natural = 21 avec les deux premières cartes est un Black Jack : il bat toute autre main et paie { $payout }.
blackjack-rules-no-natural = 21 en deux cartes est un 21 ordinaire.
blackjack-rules-triple-seven = Trois sept gagnent aussitôt, à 3:2.
blackjack-rules-double = Avec deux cartes, vous pouvez doubler la mise et recevoir une seule carte de plus.
blackjack-rules-split = Deux cartes de même valeur se séparent contre une seconde mise, jusqu’à { $hands } mains.
blackjack-rules-no-das = On ne double pas une main séparée.
blackjack-rules-no-resplit-aces = Les as ne se séparent qu’une fois.
blackjack-rules-late-surrender = Au premier coup, vous pouvez abandonner la main et garder la moitié de la mise, sauf si le croupier a 21 en deux cartes.
blackjack-rules-early-surrender = Au premier coup, vous pouvez abandonner la main et garder la moitié de la mise, quoi qu’ait le croupier.
blackjack-rules-half-insurance = Face à un as, vous pouvez vous assurer pour la moitié de la mise : cela paie 2:1 si la seconde carte du croupier fait 21.
blackjack-rules-free-insurance = Face à un as, vous pouvez vous assurer pour le montant de votre choix : cela paie 2:1 si la seconde carte du croupier fait 21.
blackjack-rules-decks = { $decks ->
    [1] On utilise un seul jeu de cartes.
   *[other] On utilise { $decks } jeux de cartes.
}
blackjack-rules-cards = Le sabot contient { $cards } cartes.
blackjack-rules-shuffle = { $cards ->
    [0] Les cartes sont mélangées avant chaque manche.
   *[other] On mélange après { $cards } cartes distribuées.
}
blackjack-rules-budget = Vous commencez avec { $budget } ; sous la mise minimale, la partie est perdue.
blackjack-rules-rounds = La partie s’arrête après la manche { $rounds }.
