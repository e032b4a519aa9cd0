percent = { $number } %
move-name = { $verb ->
    [hit] tirer
    [stand] rester
    [double] doubler
    [split] séparer
    [surrender] abandonner
    [decline] refuser
   *[leave] quitter la table
}
move-bet = miser { $amount }
move-insure = s’assurer pour { $amount }

## The coach

coach-gains = Ce que chaque coup rapporte en moyenne :
coach-chances = Vos chances de gagner après chaque coup :
coach-stakes = Ce que la prochaine manche rapporte en moyenne, en jouant au mieux :
coach-best = le meilleur
coach-of-stake = { $share } de la mise
coach-convention = Les mains séparées sont évaluées comme si on les jouait sans séparation.
coach-estimate = Ces valeurs ne sont pas toutes exactes : certaines sont estimées.
coach-exact = Ces valeurs sont exactes, face à un adversaire qui joue parfaitement.
coach-not-exact = Ces valeurs sont des estimations, elles ne sont pas exactes.
coach-outlook = Vos chances de gagner : { $chance }.
coach-mix = { $moves ->
    [1] Inutile de choisir au hasard ici :
   *[other] Choisissez au hasard, pour rester imprévisible :
}
coach-how-often = fréquence
coach-to-win = victoire
coach-line = Le meilleur tour, avec { $chance } de chances de gagner :
coach-winning-line = Vous pouvez gagner dès ce tour :
coach-line-goes-on = Redemandez conseil quand vous aurez vu les nouvelles cartes.
coach-other-beginnings = Si vous commencez autrement :
coach-sound = Coach : un bon choix.
coach-says-to = Le coach à { $name } : { $remark }
coach-missed-win = Victoire manquée ! « { $played } » l’a laissée filer ; « { $best } » gagnait à coup sûr.
coach-risked-win = « { $played } » a mis en péril une victoire certaine (coût : { $cost }) ; « { $best } » l’assurait.
coach-costly-turn = Coût de ce tour en chances de gagner : { $cost }, surtout à cause de « { $played } ». Le mieux était alors « { $best } ».
coach-cannot-say = Le coach ne sait pas évaluer cette position.
coach-approves = Coach : c’était le meilleur coup.
coach-thinking = Le coach parcourt la partie…
coach-says = Coach : { $remark }
coach-mistake = Coût moyen de « { $played } » : { $cost }. Le meilleur coup était « { $best } ».
coach-mistake-in-chance = Coût de « { $played } » en chances de gagner : { $cost }. Le meilleur coup était « { $best } ».
coach-gave-up = Coût moyen de l’abandon de la partie : { $cost }.
coach-gave-up-in-chance = Coût de l’abandon en chances de gagner : { $cost }.
coach-next-to-nothing = presque rien
coach-about = environ { $amount }

## The review

review-heading = Chance et habileté : { $name }
review-expectation = Espérance en jouant au mieux
review-luck = Chance
review-mistakes = Erreurs
review-result = Résultat
review-so-far = Espérance actuelle
review-estimates = Certaines des valeurs utilisées sont des estimations.
review-count = Meilleurs coups : { $best } sur { $decisions }.
review-costliest = Les erreurs les plus coûteuses :
review-luck-and-others = Chance et jeu des autres
review-good-rounds = Manches bien jouées : { $best } sur { $decisions }.
review-decided = { $count ->
    [1] Une fois, il n’y avait plus rien à décider.
   *[other] { $count } fois, il n’y avait plus rien à décider.
}
step-number = Étape { $step }
review-entry = { $moment } : { $remark }
review-nothing = Le coach n’a encore aucun coup à juger.
review-not-yet = L’analyse révélerait des cartes cachées : elle attend la fin de la partie.

## Rules in short

short-decks = { $decks ->
    [1] 1 jeu
   *[other] { $decks } jeux
}
short-shoe = sabot { $counts }
short-soft17 = { $rule ->
    [hit] le croupier tire à 17 souple
   *[stand] le croupier reste à 17 souple
}
short-hole = { $rule ->
    [peek] carte cachée vérifiée
    [hidden] carte cachée non vérifiée
   *[none] pas de carte cachée
}
short-double = { $rule ->
    [any] double sur deux cartes quelconques
    [none] pas de double
   *[other] double sur { $rule }
}
short-split = { $hands ->
    [1] pas de séparation
   *[other] séparation jusqu’à { $hands } mains
}
short-das = { $rule ->
    [true] double après séparation
   *[false] pas de double après séparation
}
short-resplit-aces = as séparables plusieurs fois
short-hit-split-aces = tirage sur les as séparés
short-surrender = { $rule ->
    [late] abandon tardif
    [early] abandon anticipé
   *[none] pas d’abandon
}
short-black-jack = { $pays ->
    [none] pas de Black Jack
   *[other] Black Jack payé { $pays }
}
short-triple-seven = triple sept

## The chart

chart-title = Stratégie de base
chart-hard = Dur
chart-soft = Souple
chart-pairs = Paires
chart-columns = Votre main est à gauche, la carte visible du croupier en haut.
chart-or-else = { $first }, sinon { $otherwise }
chart-value = Avec ce tableau et un sabot plein, une manche rapporte en moyenne { $value } de la mise.
chart-exceptions = { $count ->
    [0] Pour aucune main le détail des cartes ne change le meilleur coup.
   *[other] Mains où le détail des cartes compte, avec le gain par mise :
}
chart-top-exceptions = Mains où le détail des cartes compte ({ $shown } sur { $count }), avec le gain par mise :
chart-exception = { $hand } contre { $up } : { $best } ({ $gain })
row-hard = un { $points } dur
row-soft = un { $points } souple
row-pair = la paire { $value },{ $value }

## Practice

train-strategy = Entraînement à la stratégie
train-welcome = Les questions manquées reviennent jusqu’à ce que vous y répondiez bien deux fois. conseil vous aide, mais compte comme une erreur ; quitter termine l’entraînement.
train-from-last-time = À revoir depuis la dernière fois : { $count }.
train-question = Question { $number }
train-question-again = Question { $number }, à revoir
train-you = Vous
train-right = Exact.
train-exception = Exact pour ces cartes-là. Pour { $row } contre { $up }, le tableau dit « { $answer } ».
train-wrong = Non : pour { $row } contre { $up }, le tableau dit « { $answer } ». « { $played } » coûte { $cost } de la mise.
train-score = Bonnes réponses : { $right } sur { $asked }.
train-to-come-back = À revoir la prochaine fois : { $count }.
train-counting = Entraînement au comptage : { $system }
train-counting-too = Pour travailler plutôt le comptage : cardhall blackjack train counting
train-shuffled = Le sabot vient d’être mélangé.
train-running = Le compte courant était de { $before }. Que vaut-il après ces cartes ?
train-true = Compte courant { $running }, jeux restants : { $decks }. Quel est le compte réel, arrondi à l’entier inférieur ?
train-miscounted = Non, c’est { $answer } : { $working }
