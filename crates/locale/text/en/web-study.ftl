## Records

upload-title = Replay a game
upload-pitch = Step through any saved game.
upload-lead = Open a game that you downloaded here or saved in the terminal. Your own finished games are in the lobby.
record-file = Saved game (.json)
upload-button = Open
bad-record = { $file } is not a valid game: { $why }
replay-title = { $title }: replay
download-button = Download
seen-by = Seen by
step-first = To the start
step-previous = One step back
step-play = Play or pause
step-next = One step on
step-last = To the end

## The coach

review-cut-short = The review covers the first { $steps } steps.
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
   *[other] { $value ->
    [true] yes
    [false] no
   *[other] { $value }
}
}
