menu-question = Welches Spiel?
menu-resume = Fortsetzen
menu-unfinished = Dein letztes Spiel ist noch offen: { $title }.
menu-unknown = Gib eine Zahl aus der Liste ein, oder q zum Beenden.
menu-levels = Dein Gegner spielt auf Stufe „{ $easy }“. Für mehr Gegenwehr: { $medium } oder { $hard }.
menu-more = Weitere Tische, Regeln und Gegner: cardhall play --help

welcome = „regeln“ erklärt das Spiel, „hilfe“ die Befehle; „beenden“ speichert es.
moves-first = { $name } beginnt.
plays-at-level = { $name } spielt auf Stufe „{ $level }“.
hand-over = { $name }, nimm die Tastatur und drück Enter.
secret-prompt = { $name } (Eingabe unsichtbar)
question-with-way-out = { $question } (Enter: abbrechen)
not-understood = Das ist hier kein Befehl; „hilfe“ zeigt alle.
no-coach = Für dieses Spiel gibt es keinen Coach.
rematch = Revanche? [j/N]
saved-as = Gespeichert unter { $path }
resume-hint = Weiterspielen: { $command }
not-saved = Dieser Zug ließ sich nicht speichern ({ $cause }). Enter versucht es noch einmal; „beenden“ lässt das Spiel, wie es vor dem Zug war.
help-common =
    tipp                 den Coach fragen
    regeln               das Spiel erklären
    tisch                den Tisch noch einmal zeigen
    spielstand           den Spielstand zeigen
    beenden, q           speichern und beenden
    spiel aufgeben       das ganze Spiel verloren geben
    Tab ergänzt einen Befehl, die Pfeiltasten holen frühere zurück.
    Die englischen Befehle gelten auch.

replay-step = Schritt { $step } von { $steps }
replay-prompt = Enter: weiter, a: alles Übrige, q: beenden
replay-unfinished = Das Spiel ist noch nicht zu Ende.

## Blackjack

offer-stake = Gib deinen Einsatz ein. { $stakes }
offer-again = Noch eine Runde? Enter: wieder { $stake }; Zahl: neuer Einsatz; n: aufhören.
offer-lower-stake = Noch eine Runde? Nenne einen Einsatz, für den dein Budget reicht; n: aufhören.
offer-insurance = Versicherung für { $premium } (2:1 bei Black Jack)?   [i] versichern   [n] nein
offer-free-insurance = Versicherung (2:1 bei Black Jack)?   [i] { $example } oder anderer Betrag   [n] nein
offer-surrender = Halben Einsatz aufgeben, bevor der Geber nachsieht?   [r] aufgeben   [n] nein
offer-move = { $verb ->
    [hit] {"["}h] Karte
    [stand] {"["}s] stehen bleiben
    [double] {"["}d] verdoppeln
    [split] {"["}p] teilen
   *[surrender] {"["}r] aufgeben
}
ask-stake = Dein Einsatz?
ask-premium = Wie viel?
not-an-amount = Gib den Betrag nur in Ziffern ein, etwa 50 oder 1000.
help-blackjack =
    setzen 50, oder 50   setzen; Enter wiederholt den letzten Einsatz
    karte, h             eine Karte nehmen
    stehen bleiben, s    keine Karte mehr nehmen
    verdoppeln, d        den Einsatz verdoppeln, für genau eine Karte
    teilen, p            ein Paar als zwei Hände spielen
    aufgeben, r          die Hand und den halben Einsatz aufgeben
    versichern 25, i     wetten, dass das Ass des Gebers ein Black Jack wird
    ablehnen, n          ein Angebot ablehnen
    aufhören, n          das Spiel zwischen zwei Runden beenden

## Hol's der Geier

offer-bid = Gib die Zahl eines Gebots ein, das du noch hast.
help-geier = 7                    deine 7 bieten; jedes Gebot gibt es nur einmal

## The duel

offer-duel = Möglich: { $examples }
ask-target = Welche gegnerische Kreatur (ihr Platz)?
ask-slot = Auf welchen deiner Plätze?
duel-usage = Karten und Plätze gehen von 1 bis 7, Ziel 0 ist dein Gegner: legen KARTE auf PLATZ, angreifen ZIEL mit PLATZ, wirken KARTE, opfern KARTE, zug beenden.
plays-deck = { $name } spielt das Deck { $deck } ({ $cards } Karten).
own-graveyard = { $count ->
    [0] Dein Friedhof ist leer.
   *[other] Dein Friedhof, von oben: { $cards }.
}
# At most nine columns.
spell-in-short = { $spell ->
    [Healer] alle +1♥
    [Relief] zieh 3
    [Rebirth] erwecken
    [Dracula] raub 2♥
   *[Traitor] abwerben
}
help-duel =
    legen 2 auf 5        Handkarte 2 auf deinen Platz 5 legen; kurz: s 2 5
    angreifen 3 mit 5    Platz 3 des Gegners mit deinem Platz 5 angreifen: a 3 5
    angreifen 0 mit 5    den Gegner selbst angreifen: a 0 5
    wirken 2, c 2        Handkarte 2 wirken; Traitor direkt: c 2 ZIEL PLATZ
    opfern 2, x 2        Handkarte 2 für 1 Leben opfern
    zug beenden, f       den Zug beenden
    Auf Karten: ♦ Kosten, † Schaden, ♥ Leben, zz schläft, == hat angegriffen.
