geier-title = Hol’s der Geier
geier-pitch = Enchères secrètes : gagnez les souris, fuyez les vautours.

mouse = souris
vulture = vautour
highest-takes = L’enchère la plus haute l’emporte.
lowest-takes = L’enchère la plus basse en écope.
round-of = Manche { $round } sur { $rounds }
at-stake = En jeu
carried-label = Report
prizes-left = Lots restants
move-bid = jouer le { $bid }
score-label = Score
bids-left = Enchères restantes
sealed = a joué

## Events and refusals

seat-bids = { $name } joue { $bid }
points-at-stake = { $stake } en jeu
pile-taken = { $name } prend { $stake }.
pile-carried = Égalité : { $stake } reste en jeu.
pile-discarded = Égalité : { $stake } ne revient à personne.
no-such-bid = Les enchères vont de 1 à { $highest }.
bid-spent = Vous avez déjà joué cette enchère.

## Rules

geier-rules-cards = Chacun a les enchères de 1 à { $cards }, à jouer une fois chacune. Ces lots sont mélangés, face cachée : { $prizes }.
geier-rules-round = À chaque manche, on retourne un lot. Chacun choisit une enchère en secret, puis toutes sont révélées. Une souris (points positifs) va à l’enchère la plus haute, un vautour (points négatifs) à la plus basse.
geier-rules-carry = Si l’enchère décisive est partagée, personne ne marque et le lot s’ajoute au suivant. La somme décide alors s’il s’agit d’une souris ou d’un vautour ; zéro compte comme une souris. À la dernière manche, le lot est perdu.
geier-rules-cancel = Les enchères égales s’annulent et les autres décident. S’il n’en reste aucune, le lot s’ajoute au suivant, et la somme décide s’il s’agit d’une souris ou d’un vautour ; zéro compte comme une souris. À la dernière manche, il est perdu.
geier-rules-discard = Si l’enchère décisive est partagée, le lot ne revient à personne.
geier-rules-end = Après le dernier lot, le meilleur score gagne.
