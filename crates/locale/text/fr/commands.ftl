words-common =
    hint: conseil, coach
    help: aide
    rules: règles
    state: table
    stats: bilan
    quit: quitter
    concede: concéder, abandonner la partie, abandonner
    cancel: annuler
words-menu = quit: quitter
words-replay = a: tout, tout le reste
words-blackjack =
    bet: miser, mise
    hit: tirer, carte, tirer une carte
    stand: rester
    double: doubler
    split: séparer
    surrender: abandonner, abandonner la main
    insure: s’assurer, assurer, assurance
    decline: refuser
    leave: arrêter, quitter la table
    +: pour
words-geier = bid: jouer, jouer le, enchérir, enchère, carte
words-duel =
    set: poser
    attack: attaquer
    cast: lancer
    sacrifice: sacrifier
    finish: finir, finir le tour, terminer, terminer le tour, terminer votre tour
    +to: sur
    +with: avec
