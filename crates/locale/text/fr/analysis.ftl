preset-heading = { $changed ->
    [true] Règles { $preset }, modifiées : { $rules }
   *[false] Règles { $preset } : { $rules }
}
range-of = { $value } (de { $low } à { $high })
progress-left = encore { $time }

## blackjack edge and hand

edge-value = { $side ->
    [house] Valeur par manche : { $value } mise, soit { $edge } pour la banque
   *[player] Valeur par manche : { $value } mise, soit { $edge } pour le joueur
}
edge-with = avec
edge-without-one = sans une carte
edge-change = écart
edge-new-value = valeur
hand-against = { $hand } contre { $up }
hand-after-peek = { $title }, si le croupier n’a pas 21
hand-move = coup
hand-value = valeur par mise
hand-best = Le mieux : { $best }
hand-before-peek =
    Avant la vérification, continuer vaut { $value } et abandonner { $surrender }.
    Le mieux : { $before } avant la vérification, { $after } après
hand-insurance = L’assurance vaut { $value } par euro de prime.

## blackjack indices and simulate

indices-comment = Jouez chaque coup à partir du compte indiqué.
simulation-title = Simulation de blackjack
simulation-shuffle = { $cards ->
    [0] mélange à chaque manche
   *[other] mélange après { $cards } cartes
}
simulation-seats = { $seats } places
simulation-counting = comptage { $system }, barème { $ramp }, { $plays ->
    [one] { $plays } coup à indice
   *[other] { $plays } coups à indice
}
simulation-sitting-out = pas de mise sous { $count }
simulation-value = Valeur par manche
simulation-win-rate = Pour 100 manches
simulation-deviation = Écart type
simulation-mean-bet = Mise moyenne
simulation-n0 = N0, en manches
simulation-bankroll = Capital
simulation-units = { $units ->
    [1] 1 unité
   *[other] { $units } unités
}
simulation-lifetime-risk = Risque de ruine, à vie
simulation-session-risk = Risque de ruine, { $rounds }
simulation-rounds = { $count ->
    [1] 1 manche
   *[other] { $rounds } manches
}
simulation-growth = Croissance en 100 manches
simulation-under = moins de { $share }
simulation-constant = sans objet : rien ne varie
simulation-unclear = incertain : il faut plus de manches
simulation-losing = sans objet : un jeu perdant
simulation-best-ramp = Meilleur barème pour faire croître { $bankroll } unités, en misant de 1 à { $spread } : { $ramp }
simulation-no-growth = Sur ces manches, même ce barème n’a pas fait croître un si petit capital.
simulation-count-column = compte
simulation-rounds-column = manches
simulation-advantage-column = avantage
simulation-bet-column = mise
simulation-or-less = { $count } ou moins
simulation-or-more = { $count } ou plus
simulation-footer = { $rounds } en { $seconds } s, graine { $seed }. En unités, avec des intervalles à 95 %.
simulation-page-footer = { $rounds } avec la graine { $seed }. L’unité est la mise minimale, et ± donne un intervalle à 95 %.
simulation-about-lifetime = Le risque à vie est la probabilité de perdre un jour le capital, en jouant sans fin.
simulation-about-session = Le risque sur { $rounds } est la part de { $sessions } séances simulées où il a été perdu.
simulation-by-count = Avantage selon le compte
simulation-best-ramp-title = Meilleur barème
simulation-paths = { $players } joueurs commencent avec { $bankroll } unités. Le trait épais est leur médiane, les bandes en contiennent la moitié et les neuf dixièmes, et les traits fins sont les { $samples } premiers. Parmi ces joueurs, { $ruined } sont ruinés en { $rounds }.
simulation-advantage-plot = L’avantage du joueur à chaque compte ; les chiffres sont dans le tableau ci-dessous
simulation-true-count = compte réel au moment de miser
simulation-running-count = compte courant au moment de miser
simulation-advantage-axis = avantage, %
simulation-paths-plot = Les capitaux au fil des manches, avec des bandes de centiles
simulation-bankroll-axis = capital, unités
simulation-sessions = séances
note-index-unused = note : ces règles ne permettent pas `{ $play }`, son indice ne sert donc pas
note-always-shuffles = note : cette table mélange après chaque manche, chaque mise se fait donc au même compte ; essayez --rules vegas ou --penetration
note-session-too-long = note : le risque d’une séance se mesure sur { $rounds } manches au plus ; --session en choisit une plus courte

## geier solve

solve-game = { $cards ->
    [1] 1 carte chacun
   *[other] { $cards } cartes chacun
}, { $carry ->
    [true] lot reporté en cas d’égalité
   *[false] lot perdu en cas d’égalité
}, { $objective ->
    [win] les deux jouent pour gagner
   *[points] les deux jouent pour les points
}
solve-first-bids = Fréquence de chaque première enchère, en pour cent :
solve-prize = lot
solve-value = { $objective ->
    [win] Vos chances de gagner, une nulle valant moitié : { $value }
   *[points] Votre avance finale attendue : { $value }
} { $exact ->
    [true] (exact)
   *[false] (non exact : estimation de nash)
}
solve-your-bid = votre enchère
solve-their-bid = enchère adverse
solve-share = part %
solve-worth = valeur
solve-matrix-games = jeux matriciels
solve-bytes = { $bytes } octets
solve-cost = environ { $memory } de mémoire et { $games } jeux matriciels
solve-estimate = La résolution demande { $cost }.
solve-over-allowed = il faut { $cost }, et la limite est de { $memory }
solve-over-available = il faut { $cost }, et il reste { $memory }
solve-too-slow = il faut { $cost } ; --exact le résout quand même
solve-estimated = Trop grand à résoudre : { $why }.
solve-game-too-large = trop grand à résoudre : { $why } ; essayez moins de --cards, ou une position avec --mine
solve-position-too-large = trop grand à résoudre : { $why } ; essayez moins de cartes
