custom-rules = Eigene Regeln

## Blackjack

felt-natural = Black Jack zahlt { $payout }
felt-even = Gewinn zahlt 1:1
felt-stands = Der Geber zieht bis 16 und steht ab 17
felt-hits = Der Geber zieht bis 16 und bei Soft 17
face-down = eine verdeckte Karte
choose-stake = Wähle einen Jeton als Einsatz.
choose-insurance = Versichern? Das zahlt 2:1, wenn die zweite Karte des Gebers 21 ergibt.
choose-surrender = Den halben Einsatz aufgeben, bevor der Geber nachsieht?
choose-play = Noch eine Karte? Komm nah an 21, aber nicht darüber.
other-amount = Anderer Betrag in Euro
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
only-sacrifice = Gerade nicht spielbar.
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
