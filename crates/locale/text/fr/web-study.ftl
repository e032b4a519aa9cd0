## Records

upload-title = Revoir une partie
upload-pitch = Parcourez pas à pas n’importe quelle partie enregistrée.
upload-lead = Ouvrez une partie téléchargée ici ou enregistrée dans le terminal. Vos propres parties terminées sont sur la page d’accueil.
record-file = Partie enregistrée (.json)
upload-button = Ouvrir
replay-title = Revoir : { $title }
replay-as-spectator = Vous la voyez comme un spectateur. Les cartes cachées, l’analyse et le téléchargement en diraient trop.
download-button = Télécharger
seen-by = Du point de vue de
step-first = Au début
step-previous = Étape précédente
step-play = Lecture ou pause
step-next = Étape suivante
step-last = À la fin
keys-step = une étape
keys-jump = début et fin
key-home = Début
key-end = Fin

## The coach

review-cut-short = Cette analyse ne porte que sur les { $steps } premières étapes sur { $all } : les erreurs suivantes manquent. Le terminal analyse une partie enregistrée en entier :
mistakes-heading = { $count ->
    [1] 1 erreur
   *[other] { $count } erreurs, par coût décroissant
}
mistakes-browse = Parcourez les erreurs avec ces flèches.
mistake-previous = Erreur précédente
mistake-next = Erreur suivante
graph-label = Les hauts et les bas de la partie, entre { $low } et { $high }
graph-outlook = Espérance après chaque coup
graph-chance = Chances de gagner après chaque coup
graph-flawless = Sans les erreurs

## Blackjack strategy

strategy-title = Stratégie au blackjack
strategy-pitch = L’avantage exact de la banque et le meilleur jeu, pour toutes les règles.
house-edge = Avantage de la banque
player-edge = Avantage du joueur
edge-note = de la mise, avec le meilleur jeu et un sabot plein
play-these-rules = Jouer avec ces règles
print-chart = Télécharger pour imprimer
rules-of-the-table = À la table
rule-has-no-effect = (sans effet)
dashed-rules = En pointillé : sans effet ici.
rule-title = { $rule ->
    [decks] Jeux de cartes
    [blackjack-pays] Le Black Jack paie
    [soft17] Croupier à 17 souple
    [hole] Carte cachée
    [double] Doubler sur
    [das] Doubler après séparation
    [max-hands] Séparer en
    [surrender] Abandon
    [resplit-aces] Reséparer les as
    [hit-split-aces] Tirer sur as séparés
    [shoe] Cartes, de l’as au dix
    [insurance] Assurance
    [penetration] Mélanger après
    [stakes] Mises en euros
    [budget] Solde en euros
    [rounds] Manches
    [cards] Nombre de manches
    [prizes] Lots
    [ties] Égalité
   *[triple-seven] Trois sept gagnent
}
rule-choice = { $choice ->
    [blackjack-pays-none] comme tout 21
    [soft17-stand] reste
    [soft17-hit] tire
    [hole-peek] vérifiée
    [hole-hidden] non vérifiée
    [hole-none] aucune
    [double-any] toute main
    [double-none] rien
    [max-hands-1] jamais
    [surrender-none] non
    [surrender-late] tardif
    [surrender-early] anticipé
    [insurance-none] non
    [insurance-half] moitié de la mise
    [insurance-free] montant libre
    [penetration-0] chaque manche
    [stakes-1-1000000000] 1 ou plus
   *[other] { $value ->
    [unlimited] sans limite
    [true] oui
    [false] non
   *[other] { $value }
}
}
