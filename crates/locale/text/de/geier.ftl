geier-title = Hol's der Geier
geier-pitch = Verdeckt bieten: Mäuse holen, Geier meiden.

mouse = Maus
vulture = Geier
highest-takes = Das höchste Gebot bekommt die Punkte.
lowest-takes = Das niedrigste Gebot bekommt die Minuspunkte.
round-of = Runde { $round } von { $rounds }
at-stake = Es geht um
carried-label = Im Pot
prizes-left = Noch im Stapel
move-bid = { $bid } bieten
score-label = Punkte
bids-left = Übrige Gebote
sealed = verdeckt

## Events and refusals

seat-bids = { $name } bietet { $bid }
points-at-stake = { $stake } im Spiel
pile-taken = { $name } bekommt { $stake }.
pile-carried = Gleichstand: { $stake } bleibt im Pot.
pile-discarded = Gleichstand: { $stake } verfällt.
no-such-bid = Gebote gehen von 1 bis { $highest }.
bid-spent = Dieses Gebot hast du schon ausgespielt.

## Rules

geier-rules-cards = Alle haben die Gebote 1 bis { $cards } und dürfen jedes einmal spielen. Diese Punktekarten liegen gemischt und verdeckt: { $prizes }.
geier-rules-round = In jeder Runde wird eine Punktekarte aufgedeckt. Alle wählen verdeckt ein Gebot und zeigen es gleichzeitig. Eine Maus (Pluspunkte) geht an das höchste Gebot, ein Geier (Minuspunkte) an das niedrigste.
geier-rules-carry = Haben mehrere das entscheidende Gebot gespielt, punktet niemand und die Karte kommt zur nächsten dazu. Dann entscheidet die Summe, ob der Pot Maus oder Geier ist; null gilt als Maus. In der letzten Runde verfällt er.
geier-rules-cancel = Gleiche Gebote scheiden aus, die übrigen entscheiden. Bleibt keines übrig, kommt die Karte zur nächsten dazu, und die Summe entscheidet, ob der Pot Maus oder Geier ist; null gilt als Maus. In der letzten Runde verfällt er.
geier-rules-discard = Haben mehrere das entscheidende Gebot gespielt, verfällt die Karte.
geier-rules-end = Nach der letzten Karte gewinnt, wer die meisten Punkte hat.
