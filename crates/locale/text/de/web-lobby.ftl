## The lobby

lobby-title = Setz dich dazu
lobby-pitch = Drei Kartenspiele, gegen Bots oder mit Freunden. Ganz ohne Konto.
seat-count = { $most ->
    [1] 1 Person
   *[other] { $fixed ->
    [1] { $most } Personen
   *[other] { $fewest } bis { $most } Personen
}
}
play-now = Sofort spielen
invite-friend = Einladen
set-up-table = Optionen
open-games = Deine offenen Spiele
more-open-games = { $count } weitere
finished-games = Deine beendeten Spiele
older-games = Ältere Spiele
against = gegen { $names }
state-waiting = Wartet
state-playing = Weiterspielen
state-replaced = Ein Bot spielt
state-won = Gewonnen
state-drawn = Unentschieden
state-lost = Verloren
minutes-ago = { $minutes ->
    [0] gerade eben
   *[other] vor { $minutes } Min.
}
hours-ago = vor { $hours } Std.
days-ago = vor { $days } Tagen

## A new table

preset-name = { $preset ->
    [sevens] Siebener
    [simple] Einfach
    [vegas] Vegas
    [european] Europäisch
    [course] Kurs
    [published] Original
    [goofspiel] Goofspiel
   *[other] { $preset }
}
preset-about = { $preset ->
    [sevens] Ein Kartenspiel, kein Teilen. Drei Siebenen gewinnen sofort.
    [simple] Ziehen oder stehen bleiben, sonst nichts.
    [vegas] Sechs Kartenspiele und Teilen. Der Geber prüft auf 21.
    [european] Sechs Kartenspiele, keine verdeckte Karte, Verdoppeln bei 9 bis 11.
    [course] Bei Gleichstand kommt die Karte zur nächsten dazu.
    [published] Gleiche Gebote scheiden aus, die übrigen entscheiden.
    [goofspiel] Nur Mäuse. Bei Gleichstand verfällt die Karte.
   *[other] { "" }
}
own-rules-link = Eigene Regeln zusammenstellen und sehen, was sie kosten
geier-cards-field = Anzahl der Runden
as-in-preset = wie in den Regeln
opponents-label = Gegner
seat-number = Platz { $number }
seat-nobody = Niemand
seat-friend = Jemand per Einladung
level-label = Spielstärke des Bots
seat-level = { $level }: Bot { $bot }
seat-bot = { $bot ->
    [random] Bot random: spielt zufällig
    [menas-original] Bot menas-original: menas mit Macken
    [rank] Bot rank: höhere Karte, höheres Gebot
    [hunch] Bot hunch: bietet nach Gefühl
    [nash] Bot nash: auf Dauer kaum zu schlagen
    [mcts] Bot mcts: probiert Partien zufällig aus
    [squire] Bot squire: plant den Zug, mit Patzern
    [blitz] Bot blitz: plant den Zug auf einen Blick
   *[other] Bot: { $bot }
}
your-name = Dein Name
clock-label = Bedenkzeit
no-clock = Unbegrenzt
clock-seconds = { $seconds } Sekunden pro Zug
clock-note = Wer für einen Zug mehr als { $seconds } Sekunden braucht, verliert.
open-table = Tisch eröffnen
your-deck = Dein Deck
other-deck = Das gegnerische Deck
deck-choice = Wähle eines
deck-from-file = Aus einer Datei
deck-upload = Oder lade eine Deckdatei hoch
deck-about = { $deck ->
    [wildwood] wildwood: ausgewogen
    [swarm] swarm: klein und schnell
    [crypt] crypt: Schilde und Zauber
   *[other] { $deck }
}
