list-and = { $rest } et { $last }
default-name = Joueur
round-number = Manche { $round }
level-name = { $level ->
    [easy] facile
    [medium] moyen
   *[hard] difficile
}

winner = { $name } gagne.
shared-win = { $names } se partagent la victoire.
lone-result = Résultat : { $score }
concedes = { $name } abandonne.
forfeits = { $name } perd par forfait.
takes-over = Le bot { $bot } remplace désormais { $name }.
game-is-over = La partie est terminée.
not-your-turn = Ce n’est pas votre tour.
