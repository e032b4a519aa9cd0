list-and = { $rest } und { $last }
default-name = Spieler
round-number = Runde { $round }
level-name = { $level ->
    [easy] leicht
    [medium] mittel
   *[hard] schwer
}

winner = { $name } gewinnt.
shared-win = { $names } teilen sich den Sieg.
lone-result = Ergebnis: { $score }
concedes = { $name } gibt auf.
forfeits = { $name } wird disqualifiziert.
takes-over = Der Bot { $bot } spielt für { $name } weiter.
game-is-over = Das Spiel ist vorbei.
not-your-turn = Du bist nicht am Zug.
