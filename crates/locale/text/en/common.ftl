list-and = { $rest } and { $last }
default-name = Player
round-number = Round { $round }
level-name = { $level ->
    [easy] easy
    [medium] medium
   *[hard] hard
}

winner = { $name } wins.
shared-win = { $names } share the win.
lone-result = Result: { $score }
concedes = { $name } concedes.
forfeits = { $name } forfeits.
takes-over = The bot { $bot } plays on for { $name }.
game-is-over = The game is over.
not-your-turn = It is not your turn.
