custom-rules = Eigene Regeln
hint-next = Tipp: { $step }

## Blackjack

felt-natural = Black Jack zahlt { $payout }
felt-even = Gewinn zahlt 1:1
felt-stands = Der Geber zieht bis 16 und steht ab 17
felt-hits = Der Geber zieht bis 16 und bei Soft 17
felt-decks = { $decks ->
    [1] 1 Kartenspiel
   *[other] { $decks } Kartenspiele
}
felt-cards = { $cards } Karten
felt-no-double = kein Verdoppeln
felt-no-split = kein Teilen
felt-surrender = mit Aufgeben
hand-and-insurance = Hand: { $hand }. Versicherung: { $insurance }.
round-result = Diese Runde: { $gain }.
stake-given-up = Die Runde wurde aufgegeben, mit { $stake } Verlust.
last-round-played = Das war die letzte Runde.
leave-question = Damit endet das Spiel, mit einem Ergebnis von { $result }.
keep-playing = Weiterspielen
face-down = eine verdeckte Karte
choose-stake = Wähle einen Jeton als Einsatz.
choose-insurance = Versichern? Das zahlt 2:1, wenn die zweite Karte des Gebers 21 ergibt.
choose-surrender = Den halben Einsatz aufgeben, bevor der Geber nachsieht?
choose-play = Noch eine Karte? Komm nah an 21, aber nicht darüber.
other-amount = Anderer Betrag in Euro
amount-range = Gib einen Betrag von { $min } bis { $max } ein, ohne Cent.
amount-button = { $verb ->
    [insure] Versichern
   *[bet] Setzen
}

## Hol's der Geier

choose-bid = Wähle dein Gebot. Jede Karte hast du nur einmal.

## The duel

choose-card = Du bist dran. Wähle eine leuchtende Karte oder Kreatur.
nothing-to-play = Nichts mehr zu spielen: Beende deinen Zug.
choose-slot = Wähle einen freien Platz.
choose-target = Wähle ein Ziel.
choose-victim = Wähle eine gegnerische Kreatur.
no-free-slot = Du hast keinen freien Platz.
no-victim = Dein Gegner hat keine Kreatur zum Abwerben.
wasted-graveyard-empty = Das bliebe wirkungslos: Dein Friedhof ist leer.
wasted-field-full = Das bliebe wirkungslos: Du hast keinen freien Platz.
wasted-nobody-to-heal = Das bliebe wirkungslos: Du hast keine Kreatur zu heilen.
rebirth-returns = Das holt { $card } zurück.
relief-costs-life = { $draws ->
    [1] Eine Karte kannst du nicht ziehen, das kostet 1 Leben.
   *[other] { $draws } Karten kannst du nicht ziehen, das kostet { $draws } Leben.
}
graveyard-title = Dein Friedhof
graveyard-lead = Rebirth holt die erste dieser Kreaturen zurück.
graveyard-empty = Hier landen die Kreaturen, die du verlierst oder opferst.
key-put-back = Karte zurücklegen
cast-button = Wirken
sacrifice-button = Opfern: +1 Leben
field-of = Feld von { $name }
slot-label = Platz { $slot }: { $content }
slot-free = frei
damage-label = Schaden
creature-values = Schaden { $damage }, Leben { $life }
creature-on-field = { $name }: { $facts }.
mark-asleep = schläft
mark-spent = hat angegriffen
