percent = { $number } %
move-name = { $verb ->
    [hit] Karte nehmen
    [stand] stehen bleiben
    [double] verdoppeln
    [split] teilen
    [surrender] aufgeben
    [decline] ablehnen
   *[leave] aufhören
}
move-bet = { $amount } setzen
move-insure = mit { $amount } versichern

## The coach

coach-gains = Was jeder Zug im Mittel einbringt:
coach-chances = Deine Siegchance nach jedem Zug:
coach-stakes = Was die nächste Runde bei bestem Spiel im Mittel einbringt:
coach-best = am besten
coach-of-stake = { $share } des Einsatzes
coach-convention = Geteilte Hände sind bewertet, als spielte man sie wie ungeteilte.
coach-estimate = Nicht alle diese Werte sind exakt: Manche sind geschätzt.
coach-exact = Diese Werte sind exakt, gegen einen Gegner, der perfekt spielt.
coach-not-exact = Diese Werte sind geschätzt, nicht exakt.
coach-outlook = Deine Siegchance beträgt { $chance }.
coach-mix = { $moves ->
    [1] Hier brauchst du keinen Zufall:
   *[other] Wähle zufällig, damit dich niemand durchschaut:
}
coach-how-often = wie oft
coach-to-win = Siegchance
coach-line = Die beste Zugfolge, mit { $chance } Siegchance:
coach-winning-line = Du kannst in diesem Zug gewinnen:
coach-line-goes-on = Frag noch einmal, sobald du die neuen Karten kennst.
coach-other-beginnings = Wenn du anders beginnst:
coach-sound = Coach: Eine gute Wahl.
coach-says-to = Coach an { $name }: { $remark }
coach-missed-win = Sieg verpasst! „{ $played }“ gibt ihn aus der Hand; „{ $best }“ hätte sicher gewonnen.
coach-risked-win = „{ $played }“ setzt einen sicheren Sieg aufs Spiel und kostet { $cost }; „{ $best }“ hätte ihn festgehalten.
coach-costly-turn = Der Zug kostet { $cost } an Siegchance, vor allem „{ $played }“; am besten war dort „{ $best }“.
coach-cannot-say = Diese Stellung kann der Coach nicht bewerten.
coach-approves = Coach: Das war der beste Zug.
coach-thinking = Der Coach geht das Spiel durch …
coach-says = Coach: { $remark }
coach-mistake = „{ $played }“ kostet im Mittel { $cost }; am besten war „{ $best }“.
coach-mistake-in-chance = „{ $played }“ kostet { $cost } an Siegchance; am besten war „{ $best }“.
coach-gave-up = Das Spiel aufzugeben kostet im Mittel { $cost }.
coach-gave-up-in-chance = Das Spiel aufzugeben kostet { $cost } an Siegchance.
coach-next-to-nothing = fast nichts
coach-about = etwa { $amount }

## The review

review-heading = Glück und Können: { $name }
review-expectation = Erwartung bei bestem Spiel
review-luck = Glück
review-mistakes = Fehler
review-result = Ergebnis
review-so-far = Aktuelle Aussicht
review-estimates = Einige der zugrunde liegenden Werte sind geschätzt.
review-count = Beste Züge: { $best } von { $decisions }.
review-costliest = Die teuersten Fehler:
review-luck-and-others = Glück und das Spiel der anderen
review-good-rounds = Gut gespielte Runden: { $best } von { $decisions }.
review-decided = { $count ->
    [1] Einmal gab es nichts mehr zu entscheiden.
   *[other] { $count }-mal gab es nichts mehr zu entscheiden.
}
step-number = Schritt { $step }
review-entry = { $moment }: { $remark }
review-nothing = Der Coach hat noch keinen Zug zu beurteilen.
review-not-yet = Die Auswertung würde verdeckte Karten verraten. Es gibt sie erst nach dem Spiel.

## Rules in short

short-decks = { $decks ->
    [1] 1 Kartenspiel
   *[other] { $decks } Kartenspiele
}
short-shoe = Schlitten { $counts }
short-soft17 = { $rule ->
    [hit] Geber zieht bei Soft 17
   *[stand] Geber steht bei Soft 17
}
short-hole = { $rule ->
    [peek] Geber prüft auf 21
    [hidden] Geber prüft nicht auf 21
   *[none] keine verdeckte Karte
}
short-double = { $rule ->
    [any] Verdoppeln mit zwei beliebigen Karten
    [none] kein Verdoppeln
   *[other] Verdoppeln bei { $rule }
}
short-split = { $hands ->
    [1] kein Teilen
   *[other] Teilen bis zu { $hands } Händen
}
short-das = { $rule ->
    [true] Verdoppeln nach dem Teilen
   *[false] kein Verdoppeln nach dem Teilen
}
short-resplit-aces = Asse mehrfach teilen
short-hit-split-aces = Ziehen auf geteilte Asse
short-surrender = { $rule ->
    [late] spätes Aufgeben
    [early] frühes Aufgeben
   *[none] kein Aufgeben
}
short-black-jack = { $pays ->
    [none] kein Black Jack
   *[other] Black Jack zahlt { $pays }
}
short-triple-seven = Siebener-Drilling

## The chart

chart-title = Basisstrategie
chart-hard = Hart
chart-soft = Soft
chart-pairs = Paare
chart-columns = Links steht deine Hand, oben die offene Karte des Gebers.
chart-or-else = { $first }, sonst { $otherwise }
chart-value = Nach dieser Tabelle bringt eine Runde aus vollem Schlitten im Mittel { $value } des Einsatzes.
chart-exceptions = { $count ->
    [0] Bei keiner Hand kommt es auf die einzelnen Karten an.
   *[other] Wo es auf die einzelnen Karten ankommt, mit dem Gewinn je Einsatz:
}
chart-top-exceptions = Wo es auf die einzelnen Karten ankommt ({ $shown } von { $count }), mit dem Gewinn je Einsatz:
chart-exception = { $hand } gegen { $up }: { $best } ({ $gain })
row-hard = harte { $points }
row-soft = softe { $points }
row-pair = das Paar { $value },{ $value }

## Practice

train-strategy = Strategietraining
train-welcome = Was du falsch beantwortest, kommt wieder, bis du es zweimal richtig hattest. tipp hilft, zählt aber als Fehler; beenden schließt das Training.
train-from-last-time = Vom letzten Mal noch offen: { $count }.
train-question = Frage { $number }
train-question-again = Frage { $number }, zur Wiederholung
train-you = Du
train-right = Richtig.
train-exception = Richtig für genau diese Karten. Für { $row } gegen { $up } sagt die Tabelle „{ $answer }“.
train-wrong = Nein: Für { $row } gegen { $up } sagt die Tabelle „{ $answer }“. „{ $played }“ kostet { $cost } des Einsatzes.
train-score = Richtig: { $right } von { $asked }.
train-to-come-back = Beim nächsten Mal zu wiederholen: { $count }.
train-counting = Zähltraining: { $system }
train-counting-too = Stattdessen das Zählen üben: cardhall blackjack train counting
train-shuffled = Der Schlitten ist frisch gemischt.
train-running = Der Running Count stand bei { $before }. Wo steht er nach diesen Karten?
train-true = Running Count { $running }, verbleibende Kartenspiele: { $decks }. Wie hoch ist der True Count, abgerundet?
train-miscounted = Nein, richtig ist { $answer }: { $working }
