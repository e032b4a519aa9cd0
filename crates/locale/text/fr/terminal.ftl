menu-question = Quel jeu ?
menu-resume = Reprendre
menu-unfinished = Votre dernière partie est en cours : { $title }.
menu-unknown = Tapez un numéro de la liste, ou q pour quitter.
menu-levels = L’adversaire joue au niveau « { $easy } ». Pour corser le jeu : { $medium } ou { $hard }.
menu-more = Autres tables, règles et adversaires : cardhall play --help

welcome = « règles » explique le jeu, « aide » les commandes ; « quitter » enregistre.
moves-first = { $name } commence.
plays-at-level = { $name } joue au niveau « { $level } ».
hand-over = { $name }, prenez le clavier et appuyez sur Entrée.
secret-prompt = { $name } (saisie invisible)
question-with-way-out = { $question } (Entrée : annuler)
not-understood = Ce n’est pas une commande ici ; « aide » les liste toutes.
no-coach = Ce jeu n’a pas de coach.
rematch = Une revanche ? [o/N]
saved-as = Enregistré dans { $path }
resume-hint = Pour reprendre : { $command }
not-saved = Ce coup n’a pas pu être enregistré ({ $cause }). Entrée réessaie ; « quitter » laisse la partie telle qu’elle était avant ce coup.
help-common =
    conseil              demander conseil au coach
    règles               expliquer le jeu
    table                réafficher la table
    bilan                afficher le bilan
    quitter, q           enregistrer et quitter
    concéder             abandonner la partie
    Tab complète une commande, les flèches rappellent les précédentes.
    Les commandes anglaises sont aussi comprises.

replay-step = Étape { $step } sur { $steps }
replay-prompt = Entrée : suite, a : tout le reste, q : quitter
replay-unfinished = La partie n’est pas terminée.

## Blackjack

offer-stake = Tapez votre mise. { $stakes }
offer-again = Rejouer ? Entrée : encore { $stake } ; un nombre : autre mise ; n : arrêter.
offer-lower-stake = Une autre manche ? Tapez une mise à votre portée ; n quitte la table.
offer-insurance = Une assurance de { $premium } (2:1 sur Black Jack) ?   [i] s’assurer   [n] non
offer-free-insurance = Une assurance (2:1 sur Black Jack) ?   [i] { $example } ou autre montant   [n] non
offer-surrender = Céder la moitié de la mise avant la vérification ?   [r] abandonner   [n] non
offer-move = { $verb ->
    [hit] {"["}h] tirer
    [stand] {"["}s] rester
    [double] {"["}d] doubler
    [split] {"["}p] séparer
   *[surrender] {"["}r] abandonner
}
ask-stake = Votre mise ?
ask-premium = Combien ?
not-an-amount = Tapez le montant en chiffres seulement, par exemple 50 ou 1000.
help-blackjack =
    miser 50, ou 50      miser ; Entrée répète la dernière mise
    tirer, h             tirer une carte
    rester, s            ne plus tirer
    doubler, d           doubler la mise, pour une seule carte
    séparer, p           jouer une paire en deux mains
    abandonner, r        céder la main et la moitié de la mise
    s’assurer 25, i      parier que l’as du croupier fera Black Jack
    refuser, n           refuser une offre
    arrêter, n           terminer la partie entre deux manches

## Hol's der Geier

offer-bid = Tapez le numéro d’une enchère qu’il vous reste.
help-geier = 7                    jouer votre 7 ; chaque enchère ne sert qu’une fois

## The duel

offer-duel = Au choix : { $examples }
ask-target = Quelle créature adverse (sa case) ?
ask-slot = Sur laquelle de vos cases ?
duel-usage = Cartes et cases vont de 1 à 7, et la cible 0 est l’adversaire : poser CARTE sur CASE, attaquer CIBLE avec CASE, lancer CARTE, sacrifier CARTE, finir.
plays-deck = { $name } joue le deck { $deck } ({ $cards } cartes).
own-graveyard = { $count ->
    [0] Votre cimetière est vide.
   *[other] Votre cimetière, depuis le dessus : { $cards }.
}
# At most nine columns.
spell-in-short = { $spell ->
    [Healer] tous +1♥
    [Relief] pioche 3
    [Rebirth] ranime
    [Dracula] vole 2♥
   *[Traitor] convertit
}
help-duel =
    poser 2 sur 5        poser la carte 2 sur votre case 5 ; en bref : s 2 5
    attaquer 3 avec 5    attaquer la case adverse 3 avec votre case 5 : a 3 5
    attaquer 0 avec 5    attaquer l’adversaire : a 0 5
    lancer 2, c 2        lancer la carte 2 ; Traitor d’un coup : c 2 CIBLE CASE
    sacrifier 2, x 2     sacrifier la carte 2 pour 1 point de vie
    finir, f             terminer votre tour
    Sur les cartes : ♦ coût, † dégâts, ♥ vie, zz endormie, == a attaqué.
