percent = { $number }%
move-name = { $verb ->
    [hit] hit
    [stand] stand
    [double] double
    [split] split
    [surrender] surrender
    [decline] decline
   *[leave] leave the table
}
move-bet = bet { $amount }
move-insure = insure for { $amount }

## The coach

coach-gains = What each move gains on average:
coach-chances = Your chance to win after each move:
coach-stakes = What the next round gains on average, with the best play:
coach-best = best
coach-of-stake = { $share } of the stake
coach-convention = Splits are valued with each hand played like an unsplit one.
coach-estimate = Not all of these values are exact: some are estimates.
coach-exact = These values are exact, against an opponent who plays perfectly.
coach-not-exact = These values are estimates, not exact.
coach-outlook = Your chance to win is { $chance }.
coach-mix = { $moves ->
    [1] There is no need to pick at random here:
   *[other] Pick at random, so that nobody can outguess you:
}
coach-how-often = how often
coach-to-win = to win
coach-line = The best turn, with { $chance } to win:
coach-winning-line = You can win this turn:
coach-line-goes-on = Ask again once you have seen the new cards.
coach-other-beginnings = If you begin otherwise:
coach-sound = Coach: a sound choice.
coach-says-to = Coach to { $name }: { $remark }
coach-missed-win = A missed win! “{ $played }” let it slip; “{ $best }” was certain to win.
coach-risked-win = “{ $played }” put a certain win at risk, which cost { $cost }; “{ $best }” was safe.
coach-costly-turn = The turn cost { $cost } in chances to win, above all “{ $played }”; “{ $best }” was best there.
coach-cannot-say = The coach cannot value this position.
coach-approves = Coach: that was the best move.
coach-thinking = The coach is going through the game…
coach-says = Coach: { $remark }
coach-mistake = “{ $played }” cost { $cost } on average; “{ $best }” was best.
coach-mistake-in-chance = “{ $played }” cost { $cost } in chances to win; “{ $best }” was best.
coach-gave-up = Giving up cost { $cost } on average.
coach-gave-up-in-chance = Giving up cost { $cost } in chances to win.
coach-next-to-nothing = next to nothing
coach-about = about { $amount }

## The review

review-heading = Luck and skill: { $name }
review-expectation = Expected with the best play
review-luck = Luck
review-mistakes = Mistakes
review-result = Result
review-so-far = Outlook now
review-estimates = Some of the values behind this are estimates.
review-count = Best moves: { $best } of { $decisions }.
review-costliest = The costliest:
review-luck-and-others = Luck and the others' play
review-good-rounds = Rounds played well: { $best } of { $decisions }.
review-decided = In { $count } more, nothing was left to decide.
step-number = Step { $step }
review-entry = { $moment }: { $remark }
review-nothing = The coach has no move to judge yet.
review-not-yet = The review would show hidden cards, so it opens when the game is over.

## Rules in short

short-decks = { $decks ->
    [1] 1 deck
   *[other] { $decks } decks
}
short-shoe = shoe { $counts }
short-soft17 = { $rule ->
    [hit] dealer hits soft 17
   *[stand] dealer stands on soft 17
}
short-hole = { $rule ->
    [peek] dealer peeks
    [hidden] no peek
   *[none] no hole card
}
short-double = { $rule ->
    [any] double any two cards
    [none] no doubling
   *[other] double on { $rule }
}
short-split = { $hands ->
    [1] no splitting
   *[other] split to { $hands } hands
}
short-das = { $rule ->
    [true] double after split
   *[false] no double after split
}
short-resplit-aces = resplit aces
short-hit-split-aces = hit split aces
short-surrender = { $rule ->
    [late] late surrender
    [early] early surrender
   *[none] no surrender
}
short-black-jack = { $pays ->
    [none] no Black Jack
   *[other] Black Jack pays { $pays }
}
short-triple-seven = triple seven

## The chart

chart-title = Basic strategy
chart-hard = Hard
chart-soft = Soft
chart-pairs = Pairs
chart-columns = Find your hand on the left, and the dealer's open card along the top.
chart-or-else = { $first }, or else { $otherwise }
chart-value = Played by this chart, a round from a full shoe is worth { $value } of the stake.
chart-exceptions = { $count ->
    [0] No hand is better played by its cards than by its total.
   *[other] Hands better played by their cards, and the gain per stake:
}
chart-top-exceptions = Hands better played by their cards ({ $shown } of { $count }), and the gain per stake:
chart-exception = { $hand } against { $up }: { $best } ({ $gain })
row-hard = hard { $points }
row-soft = soft { $points }
row-pair = a pair of { $value }s

## Practice

train-strategy = Strategy practice
train-welcome = Questions that you miss come back until you have answered them right twice. hint helps, but counts as a miss; quit ends the practice.
train-from-last-time = Still open from last time: { $count }.
train-question = Question { $number }
train-question-again = Question { $number }, missed before
train-you = You
train-right = Right.
train-exception = Right for these very cards. For { $row } against { $up } the chart says “{ $answer }”.
train-wrong = No: for { $row } against { $up } the chart says “{ $answer }”. “{ $played }” costs { $cost } of the stake.
train-score = Right: { $right } of { $asked }.
train-to-come-back = To come back next time: { $count }.
train-counting = Counting practice: { $system }
train-counting-too = To practise counting instead: cardhall blackjack train counting
train-shuffled = The shoe is freshly shuffled.
train-running = The running count was { $before }. What is it after these cards?
train-true = Running count { $running }, decks left { $decks }. What is the true count, rounded down?
train-miscounted = No, it is { $answer }: { $working }
