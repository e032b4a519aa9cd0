## Records

upload-title = Ein Spiel nachspielen
upload-pitch = Geh jedes gespeicherte Spiel Schritt für Schritt durch.
upload-lead = Öffne ein Spiel, das du hier heruntergeladen oder im Terminal gespeichert hast. Deine eigenen beendeten Spiele stehen auf der Startseite.
record-file = Gespeichertes Spiel (.json)
upload-button = Öffnen
replay-title = { $title } nachspielen
replay-as-spectator = Du siehst es wie ein Zuschauer. Verdeckte Karten, die Auswertung und der Download würden zu viel verraten.
download-button = Herunterladen
seen-by = Aus der Sicht von
step-first = Zum Anfang
step-previous = Einen Schritt zurück
step-play = Abspielen oder anhalten
step-next = Einen Schritt weiter
step-last = Zum Ende
keys-step = ein Schritt
keys-jump = Anfang und Ende
key-home = Pos1
key-end = Ende

## The coach

review-cut-short = Diese Auswertung umfasst nur die ersten { $steps } von { $all } Schritten, spätere Fehler fehlen also. Im Terminal wird ein gespeichertes Spiel ganz ausgewertet:
mistakes-heading = { $count ->
    [1] 1 Fehler
   *[other] { $count } Fehler, der teuerste zuerst
}
mistakes-browse = Mit diesen Pfeilen gehst du die Fehler durch.
mistake-previous = Voriger Fehler
mistake-next = Nächster Fehler
graph-label = Das Auf und Ab des Spiels, zwischen { $low } und { $high }
graph-outlook = Aussicht nach jedem Zug
graph-chance = Siegchance nach jedem Zug
graph-flawless = Ohne die Fehler

## Blackjack strategy

strategy-title = Blackjack-Strategie
strategy-pitch = Der exakte Bankvorteil und das beste Spiel, für beliebige Regeln.
house-edge = Bankvorteil
player-edge = Spielervorteil
edge-note = vom Einsatz, bei bestem Spiel aus vollem Schlitten
play-these-rules = Nach diesen Regeln spielen
print-chart = Zum Drucken herunterladen
rules-of-the-table = Am Tisch
rule-has-no-effect = (ohne Wirkung)
dashed-rules = Gestrichelte Regeln wirken hier nicht.
rule-title = { $rule ->
    [decks] Kartenspiele
    [blackjack-pays] Black Jack zahlt
    [soft17] Geber bei Soft 17
    [hole] Verdeckte Karte
    [double] Verdoppeln bei
    [das] Verdoppeln nach Teilen
    [max-hands] Teilen auf
    [surrender] Aufgeben
    [resplit-aces] Asse erneut teilen
    [hit-split-aces] Auf geteilte Asse ziehen
    [shoe] Karten, vom Ass bis zur Zehn
    [insurance] Versicherung
    [penetration] Mischen nach
    [stakes] Einsätze in Euro
    [budget] Budget in Euro
    [rounds] Runden
    [cards] Anzahl der Runden
    [prizes] Punktekarten
    [ties] Gleichstand
   *[triple-seven] Drei Siebenen gewinnen
}
rule-choice = { $choice ->
    [blackjack-pays-none] wie jede 21
    [soft17-stand] steht
    [soft17-hit] zieht
    [hole-peek] auf 21 geprüft
    [hole-hidden] ungeprüft
    [hole-none] keine
    [double-any] jeder Hand
    [double-none] keiner Hand
    [max-hands-1] kein Teilen
    [surrender-none] nein
    [surrender-late] spät
    [surrender-early] früh
    [insurance-none] nein
    [insurance-half] halber Einsatz
    [insurance-free] freier Betrag
    [penetration-0] jeder Runde
    [stakes-1-1000000000] ab 1
   *[other] { $value ->
    [unlimited] unbegrenzt
    [true] ja
    [false] nein
   *[other] { $value }
}
}
