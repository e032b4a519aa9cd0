## Records

upload-title = Replay a game
upload-pitch = Step through any saved game.
upload-lead = Open a game that you downloaded here or saved in the terminal. Your own finished games are in the lobby.
record-file = Saved game (.json)
upload-button = Open
replay-title = { $title }: replay
replay-as-spectator = It is shown as a spectator saw it. Hidden cards, the review and the download would give it away.
download-button = Download
seen-by = Seen by
step-first = To the start
step-previous = One step back
step-play = Play or pause
step-next = One step on
step-last = To the end
keys-step = one step
keys-jump = start and end
key-home = Home
key-end = End

## The coach

review-cut-short = This review covers only the first { $steps } of { $all } steps, so later mistakes are missing. The terminal reviews the whole of a saved game:
mistakes-heading = { $count ->
    [1] 1 mistake
   *[other] { $count } mistakes, the costliest first
}
mistakes-browse = Go through the mistakes with these arrows.
mistake-previous = Previous mistake
mistake-next = Next mistake
graph-label = The game's swings, between { $low } and { $high }
graph-outlook = Outlook after each move
graph-chance = Chance to win after each move
graph-flawless = Without the mistakes

## Blackjack strategy

strategy-title = Blackjack strategy
strategy-pitch = The exact house edge and the best play, for any rules.
house-edge = House edge
player-edge = Player's edge
edge-note = of the stake, with the best play from a full shoe
play-these-rules = Play by these rules
print-chart = Download for printing
rules-of-the-table = At the table
rule-has-no-effect = (no effect)
dashed-rules = Dashed rules have no effect here.
rule-title = { $rule ->
    [decks] Decks
    [blackjack-pays] Black Jack pays
    [soft17] Dealer on soft 17
    [hole] Hidden card
    [double] Double on
    [das] Double after split
    [max-hands] Split to
    [surrender] Surrender
    [resplit-aces] Split aces again
    [hit-split-aces] Hit split aces
    [shoe] Cards, from aces to tens
    [insurance] Insurance
    [penetration] Shuffle after
    [stakes] Stakes in euros
    [budget] Budget in euros
    [rounds] Rounds
    [cards] Number of rounds
    [prizes] Prizes
    [ties] Ties
   *[triple-seven] Three sevens win
}
rule-choice = { $choice ->
    [blackjack-pays-none] as any 21
    [soft17-stand] stands
    [soft17-hit] draws
    [hole-peek] checked for 21
    [hole-hidden] not checked
    [hole-none] none
    [double-any] any two cards
    [double-none] nothing
    [max-hands-1] no splitting
    [surrender-none] no
    [surrender-late] late
    [surrender-early] early
    [insurance-none] no
    [insurance-half] half the stake
    [insurance-free] any amount
    [penetration-0] every round
    [stakes-1-1000000000] 1 or more
   *[other] { $value ->
    [unlimited] unlimited
    [true] yes
    [false] no
   *[other] { $value }
}
}
