## Files

file-not-chosen = Wähle zuerst eine Datei.
file-too-large = { $file } ist größer als { $kilobytes } kB.
bad-deck = { $file } ist kein gültiges Deck. { $why }
bad-record = { $file } ist kein gültiges Spiel. { $why }
deck-as-record = { $file } ist ein Deck, kein gespeichertes Spiel. Um damit zu spielen, öffne auf der Startseite die Optionen des Duells.
record-as-deck = { $file } ist ein gespeichertes Spiel, kein Deck. Um es anzusehen, wähle oben „Nachspielen“.
not-a-deck = { $file } ist kein Deck. Ein Deck ist eine JSON-Datei mit den beiden Listen „Creatures“ und „Spells“.
not-a-record = { $file } ist kein gespeichertes Spiel. Nimm eine .json-Datei, die du hier heruntergeladen oder im Terminal gespeichert hast.

json-empty = Die Datei ist leer.
json-syntax = Zeile { $line }, Zeichen { $column }: Das ist kein JSON. Such hier oder kurz davor nach einem Kommentar oder nach einem Komma, einer Klammer oder einem geraden Anführungszeichen zu viel oder zu wenig.
json-truncated = Die Datei bricht in Zeile { $line } ab. Ihr Ende oder eine schließende Klammer fehlt.
json-not-object = Zeile { $line }: Unter „{ $key }“ wird ein Eintrag in geschweiften Klammern erwartet.
json-not-list = Zeile { $line }: „{ $key }“ muss eine Liste in eckigen Klammern sein.
json-missing-key = Zeile { $line }: Im Eintrag, der hier endet, fehlt „{ $key }“.
json-unknown-key = Zeile { $line }: „{ $key }“ gehört nicht hierher.
json-repeated-key = Zeile { $line }: „{ $key }“ steht doppelt da.
json-bad-value = Zeile { $line }: „{ $key }“ enthält etwas, das dort nicht erlaubt ist.

## Decks

deck-not-chosen = { $field }: Wähle eine Datei oder ein anderes Deck aus der Liste.
deck-size = Ein Deck hat { $min } bis { $max } Karten, dieses hat { $cards }.
decks-too-varied = Beide Decks zusammen dürfen höchstens { $max } verschiedene Karten enthalten.
deck-card = { $kind ->
    [spell] Zauber
   *[creature] Kreatur
} { $number }{ $name }: { $fault }
deck-field = „{ $field }“ { $problem }.
field-unknown = gehört nicht hierher. Verwende nur { $known }, genau so geschrieben
field-repeated = steht doppelt da
field-missing = fehlt
field-missing-only-here = fehlt, obwohl es bei einer anderen Kreatur steht
field-differs = weicht von der gleichnamigen Kreatur { $creature } ab
field-not-number = muss eine ganze Zahl von { $min } bis { $max } sein, nicht { $found }
field-not-flag = muss true oder false sein, ohne Anführungszeichen, nicht { $found }
field-not-name = muss aus 1 bis { $max } druckbaren Zeichen in Anführungszeichen bestehen, nicht aus { $found }
field-not-spell = muss einer der Zauber { $spells } sein, nicht { $found }

## Saved games

record-version = Die Datei hat die Formatversion { $found }, und dieses Cardhall liest höchstens Version { $known }.
record-unknown-game = Cardhall kennt kein Spiel namens „{ $name }“.
record-players = Mit so vielen oder so wenigen Personen lässt sich dieses Spiel nicht spielen.
record-first-deal = Die ersten Karten passen nicht zur Mischung; die Datei wurde also verändert oder beschädigt.
record-step = Schritt { $number } passt nicht zu den Zügen und Karten davor; die Datei wurde also verändert oder beschädigt.
record-too-long = Es hat mehr als { $max } Schritte.

## Rules

bad-rule = { $title }: { $rule ->
    [decks] Wähle eine ganze Zahl von 1 bis { $max }.
    [max-hands] Wähle eine ganze Zahl von 1 bis { $max }.
    [cards] Wähle eine ganze Zahl von 1 bis { $max }.
    [rounds] Wähle eine ganze Zahl von 1 bis { $max } oder „unbegrenzt“.
    [shoe] Der Schlitten braucht zehn Anzahlen, genug Karten für jede Runde und höchstens so viele wie { $max } Kartenspiele.
    [prizes] Nenne 1 bis { $max } ganze Zahlen, keine weiter als eine Million von null entfernt.
    [penetration] Wähle einen Anteil des Schlittens von 0 % bis 100 %.
    [blackjack-pays] Wähle eine Quote von 1:1 bis 10:1, die ganze Cent ergibt, etwa 3:2.
    [stakes] Wähle ganze Beträge von 1 bis { $max }, als Bereich wie 10-1000 oder als kurze Liste.
    [budget] Wähle einen ganzen Betrag vom Mindesteinsatz bis { $max } oder „unbegrenzt“.
   *[other] Diese Möglichkeit gibt es nicht.
}
