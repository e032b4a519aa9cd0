preset-heading = { $changed ->
    [true] Preset { $preset }, changed: { $rules }
   *[false] Preset { $preset }: { $rules }
}
range-of = { $value } ({ $low } to { $high })
progress-left = { $time } left

## blackjack edge and hand

edge-value = { $side ->
    [house] Value per round: { $value } stakes, a house edge of { $edge }
   *[player] Value per round: { $value } stakes, a player edge of { $edge }
}
edge-with = with
edge-without-one = without one
edge-change = change
edge-new-value = value
hand-against = { $hand } against { $up }
hand-after-peek = { $title }, once the dealer has no 21
hand-move = move
hand-value = value per stake
hand-best = Best: { $best }
hand-before-peek =
    Before the peek, playing on is worth { $value } and surrender { $surrender }.
    Best: { $before } before the peek; { $after } after it
hand-insurance = Insurance is worth { $value } per euro of premium.

## blackjack indices and simulate

indices-comment = Make each play at or above its count.
simulation-title = Blackjack simulation
simulation-shuffle = { $cards ->
    [0] shuffled every round
   *[other] shuffled after { $cards } cards
}
simulation-seats = { $seats } seats
simulation-counting = count { $system }, ramp { $ramp }, { $plays ->
    [1] 1 index play
   *[other] { $plays } index plays
}
simulation-sitting-out = sitting out below { $count }
simulation-value = Value per round
simulation-win-rate = Per 100 rounds
simulation-deviation = Standard deviation
simulation-mean-bet = Mean bet
simulation-n0 = N0, in rounds
simulation-bankroll = Bankroll
simulation-units = { $units ->
    [1] 1 unit
   *[other] { $units } units
}
simulation-lifetime-risk = Risk of ruin, lifetime
simulation-session-risk = Risk of ruin, { $rounds }
simulation-rounds = { $count ->
    [1] 1 round
   *[other] { $rounds } rounds
}
simulation-growth = Growth per 100 rounds
simulation-under = under { $share }
simulation-constant = none: nothing varies
simulation-unclear = unclear: play more rounds
simulation-losing = none: a losing game
simulation-best-ramp = Best ramp for { $bankroll } units to grow, betting 1 to { $spread }: { $ramp }
simulation-no-growth = In these rounds even that did not make so small a bankroll grow.
simulation-count-column = count
simulation-rounds-column = rounds
simulation-advantage-column = advantage
simulation-bet-column = bet
simulation-or-less = { $count } or less
simulation-or-more = { $count } or more
simulation-footer = { $rounds } in { $seconds } s, seed { $seed }. In units, with 95% intervals.
simulation-page-footer = { $rounds } with seed { $seed }. Amounts are in units of the lowest bet, and ± is a 95% interval.
simulation-about-lifetime = The lifetime risk is the chance that endless play ever loses the bankroll.
simulation-about-session = The risk within { $rounds } is the share of { $sessions } simulated sessions in which it was lost.
simulation-by-count = Advantage by count
simulation-best-ramp-title = Best ramp
simulation-paths = { $players } players start with { $bankroll } units. The thick line is their median, the bands hold half and nine tenths of them, and the thin lines are the first { $samples }. Of these players, { $ruined } are ruined within { $rounds }.
simulation-advantage-plot = The player's advantage at each count; the table below has the figures
simulation-true-count = true count at the bet
simulation-running-count = running count at the bet
simulation-advantage-axis = advantage, %
simulation-paths-plot = Bankrolls over the rounds, with percentile bands
simulation-bankroll-axis = bankroll, units
simulation-sessions = sessions
note-index-unused = note: these rules do not allow `{ $play }`, so its index is not used
note-always-shuffles = note: this table shuffles after every round, so every bet is placed at the same count; try --rules vegas or --penetration
note-session-too-long = note: a session's risk is measured for up to { $rounds } rounds; --session gives a shorter one

## geier solve

solve-game = { $cards ->
    [1] 1 card each
   *[other] { $cards } cards each
}, { $carry ->
    [true] ties carried
   *[false] ties discarded
}, { $objective ->
    [win] both playing to win
   *[points] both playing for points
}
solve-first-bids = How often to make each first bid, in per cent:
solve-prize = prize
solve-value = { $objective ->
    [win] Your chance to win, with a draw as half: { $value }
   *[points] Your expected final lead: { $value }
} { $exact ->
    [true] (exact)
   *[false] (not exact: nash's estimate)
}
solve-your-bid = your bid
solve-their-bid = their bid
solve-share = play %
solve-worth = worth
solve-matrix-games = matrix games
solve-bytes = { $bytes } bytes
solve-cost = about { $memory } of memory and { $games } matrix games
solve-estimate = Solving it takes { $cost }.
solve-over-allowed = it takes { $cost }, and { $memory } is allowed
solve-over-available = it takes { $cost }, and { $memory } is available
solve-too-slow = it takes { $cost }; --exact solves it all the same
solve-estimated = Too large to solve: { $why }.
solve-game-too-large = too large to solve: { $why }; try fewer --cards, or a position with --mine
solve-position-too-large = too large to solve: { $why }; try fewer cards
