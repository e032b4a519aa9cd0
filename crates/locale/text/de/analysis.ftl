preset-heading = { $changed ->
    [true] Regelsatz { $preset }, geändert: { $rules }
   *[false] Regelsatz { $preset }: { $rules }
}
range-of = { $value } ({ $low } bis { $high })
progress-left = noch { $time }

## blackjack edge and hand

edge-value = { $side ->
    [house] Wert je Runde: { $value } Einsätze, ein Hausvorteil von { $edge }
   *[player] Wert je Runde: { $value } Einsätze, ein Spielervorteil von { $edge }
}
edge-with = mit
edge-without-one = ohne eine Karte
edge-change = Änderung
edge-new-value = Wert
hand-against = { $hand } gegen { $up }
hand-after-peek = { $title }, wenn der Geber keine 21 hat
hand-move = Zug
hand-value = Wert je Einsatz
hand-best = Am besten: { $best }
hand-before-peek =
    Bevor der Geber nachsieht, bringt Weiterspielen { $value } und Aufgeben { $surrender }.
    Am besten: vorher { $before }, danach { $after }
hand-insurance = Die Versicherung bringt { $value } je Euro Prämie.

## blackjack indices and simulate

indices-comment = Jeder Zug gilt ab seinem Count.
simulation-title = Blackjack-Simulation
simulation-shuffle = { $cards ->
    [0] Mischen vor jeder Runde
   *[other] Mischen nach { $cards } Karten
}
simulation-seats = { $seats } Plätze
simulation-counting = Zählsystem { $system }, Staffel { $ramp }, { $plays ->
    [1] 1 Indexzug
   *[other] { $plays } Indexzüge
}
simulation-sitting-out = Aussetzen unter { $count }
simulation-value = Wert je Runde
simulation-win-rate = Je 100 Runden
simulation-deviation = Standardabweichung
simulation-mean-bet = Mittlerer Einsatz
simulation-n0 = N0, in Runden
simulation-bankroll = Kapital
simulation-units = { $units ->
    [1] 1 Einheit
   *[other] { $units } Einheiten
}
simulation-lifetime-risk = Ruinrisiko, auf Lebenszeit
simulation-session-risk = Ruinrisiko, { $rounds }
simulation-rounds = { $count ->
    [1] 1 Runde
   *[other] { $rounds } Runden
}
simulation-growth = Wachstum je 100 Runden
simulation-under = unter { $share }
simulation-constant = entfällt: nichts schwankt
simulation-unclear = unklar: mehr Runden nötig
simulation-losing = entfällt: ein Verlustspiel
simulation-best-ramp = Beste Staffel, damit { $bankroll } Einheiten wachsen, bei Einsätzen von 1 bis { $spread }: { $ramp }
simulation-no-growth = In diesen Runden wuchs ein so kleines Kapital selbst damit nicht.
simulation-count-column = Count
simulation-rounds-column = Runden
simulation-advantage-column = Vorteil
simulation-bet-column = Einsatz
simulation-or-less = bis { $count }
simulation-or-more = ab { $count }
simulation-footer = { $rounds } in { $seconds } s, Seed { $seed }. In Einheiten, mit 95-%-Intervallen.
simulation-page-footer = { $rounds } mit Seed { $seed }. Eine Einheit ist der Mindesteinsatz, und ± gibt ein 95-%-Intervall an.
simulation-about-lifetime = Das Risiko auf Lebenszeit ist die Wahrscheinlichkeit, das Kapital bei endlosem Spiel irgendwann zu verlieren.
simulation-about-session = Das Risiko für { $rounds } ist der Anteil von { $sessions } simulierten Sitzungen, in denen es verloren ging.
simulation-by-count = Vorteil nach Count
simulation-best-ramp-title = Beste Staffel
simulation-paths = { $players } Spieler beginnen mit { $bankroll } Einheiten. Die dicke Linie ist ihr Median, die Bänder umfassen die Hälfte und neun Zehntel von ihnen, die dünnen Linien zeigen die ersten { $samples }. Von diesen Spielern sind nach { $rounds } { $ruined } ruiniert.
simulation-advantage-plot = Der Vorteil des Spielers bei jedem Count; die Zahlen stehen in der Tabelle darunter
simulation-true-count = True Count beim Setzen
simulation-running-count = Running Count beim Setzen
simulation-advantage-axis = Vorteil, %
simulation-paths-plot = Das Kapital im Lauf der Runden, mit Perzentilbändern
simulation-bankroll-axis = Kapital, Einheiten
simulation-sessions = Sitzungen
note-index-unused = Hinweis: Diese Regeln erlauben `{ $play }` nicht; der Index bleibt ungenutzt
note-always-shuffles = Hinweis: Dieser Tisch mischt nach jeder Runde, also fällt jeder Einsatz beim selben Count; versuche --rules vegas oder --penetration
note-session-too-long = Hinweis: Das Risiko einer Sitzung wird für höchstens { $rounds } Runden gemessen; --session wählt eine kürzere

## geier solve

solve-game = { $cards ->
    [1] je 1 Karte
   *[other] je { $cards } Karten
}, { $carry ->
    [true] Gleichstand bleibt im Pot
   *[false] Gleichstand verfällt
}, { $objective ->
    [win] beide spielen auf Sieg
   *[points] beide spielen auf Punkte
}
solve-first-bids = Wie oft jedes erste Gebot zu spielen ist, in Prozent:
solve-prize = Karte
solve-value = { $objective ->
    [win] Deine Siegchance, ein Unentschieden zählt halb: { $value }
   *[points] Dein erwarteter Vorsprung am Ende: { $value }
} { $exact ->
    [true] (exakt)
   *[false] (nicht exakt: von nash geschätzt)
}
solve-your-bid = dein Gebot
solve-their-bid = Gegengebot
solve-share = Anteil %
solve-worth = Wert
solve-matrix-games = Matrixspiele
solve-bytes = { $bytes } Byte
solve-cost = etwa { $memory } Speicher und { $games } Matrixspiele
solve-estimate = Die Lösung braucht { $cost }.
solve-over-allowed = Die Lösung braucht { $cost }, erlaubt sind { $memory }
solve-over-available = Die Lösung braucht { $cost }, frei sind { $memory }
solve-too-slow = Die Lösung braucht { $cost }; --exact berechnet sie trotzdem
solve-estimated = Zu groß: { $why }.
solve-game-too-large = zu groß: { $why }; versuche weniger --cards oder eine Stellung mit --mine
solve-position-too-large = zu groß: { $why }; versuche weniger Karten
