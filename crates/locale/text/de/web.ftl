serving-at = Der Spielsalon ist geöffnet: { $url }
serving-to-others = Adresse zum Weitergeben: { $url }
serving-until = Strg+C schließt ihn. Jedes Spiel wird Zug für Zug gespeichert.
only-this-computer = Nur dieser Computer erreicht den Spielsalon. Damit andere hereinkommen, starte ihn so:

## Every page

own-language = Deutsch
skip-to-content = Zum Inhalt springen
nav-strategy = Strategie
nav-replay = Nachspielen
preferences-title = Sprache und Farben
language-label = Sprache
theme-label = Farben
theme-name = { $theme ->
    [light] Hell
    [dark] Dunkel
   *[auto] Automatisch
}
close = Schließen
to-lobby = Alle Spiele
offline = Die Verbindung ist unterbrochen. Neuer Versuch …
unanswered = Die Verbindung brach vor der Antwort ab. Der Tisch zeigt, was gespielt wurde.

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
    [sevens] Ein Kartenspiel, Verdoppeln und Versicherung. Drei Siebenen gewinnen sofort.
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
deck-upload = Oder lade eine Deckdatei hoch
deck-about = { $deck ->
    [wildwood] wildwood: ausgewogen
    [swarm] swarm: klein und schnell
    [crypt] crypt: Schilde und Zauber
   *[other] { $deck }
}
bad-deck = { $file } ist kein gültiges Deck: { $why }

## Before the deal

waiting-lead = Schick diesen Link an deine Freunde. Das Spiel beginnt, sobald alle Plätze besetzt sind.
invited-lead = Du bist an diesen Tisch eingeladen.
watching-lead = Du schaust zu. Das Spiel beginnt, sobald alle Plätze besetzt sind.
invitation-label = Einladung
watch-label = Link zum Zuschauen
copy-button = Kopieren
copied = Link kopiert.
take-seat = Platz nehmen
rename-button = Ändern
seat-is-free = Freier Platz
add-bot = Bot einsetzen
start-now = Mit { $players } Spielern beginnen
leave-seat = Platz freigeben
cancel-table = Tisch auflösen
seats-taken = Alle Plätze sind besetzt, du schaust also zu.

## At the table

rules-button = Regeln
hint-button = Tipp
share-button = Link
give-up-button = Beenden
leave-lead = Das lässt sich nicht zurücknehmen. Für eine Pause schließ einfach die Seite: Dein Spiel steht dann auf der Startseite.
concede-button = Spiel aufgeben
bot-for-me = Bot für mich spielen lassen
has-left = { $name } hat den Tisch verlassen.
bot-has-your-seat = Ein Bot hat deinen Platz für den Rest des Spiels übernommen. Du kannst zuschauen.
all-out-of-time = Die Zeit ist für alle abgelaufen, deshalb verliert niemand. Mit dem nächsten Zug laufen die Uhren wieder.
replace-by-bot = Bot übernehmen lassen
players-label = Am Tisch
is-you = du
is-bot = Bot
is-here = anwesend
is-away = abwesend
you-watch = Du schaust zu
log-label = Spielverlauf
waiting-for = Warten auf { $names } …
your-hand = Deine Hand
rematch-button = Noch einmal
to-rematch = Zur Revanche
wants-rematch = { $count ->
    [1] { $names } möchte eine Revanche.
   *[other] { $names } möchten eine Revanche.
}
review-button = Mit dem Coach auswerten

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

## Records

upload-title = Ein Spiel nachspielen
upload-pitch = Geh jedes gespeicherte Spiel Schritt für Schritt durch.
upload-lead = Öffne ein Spiel, das du hier heruntergeladen oder im Terminal gespeichert hast. Deine eigenen beendeten Spiele stehen auf der Startseite.
record-file = Gespeichertes Spiel (.json)
upload-button = Öffnen
bad-record = { $file } ist kein gültiges Spiel: { $why }
replay-title = { $title } nachspielen
download-button = Herunterladen
seen-by = Aus der Sicht von
step-first = Zum Anfang
step-previous = Einen Schritt zurück
step-play = Abspielen oder anhalten
step-next = Einen Schritt weiter
step-last = Zum Ende

## The coach

review-cut-short = Die Auswertung umfasst die ersten { $steps } Schritte.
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
   *[other] { $value ->
    [true] ja
    [false] nein
   *[other] { $value }
}
}

## Faults

fault-title = Das hat nicht geklappt
fault-not-found = Diese Seite oder diesen Tisch gibt es nicht. Ein Tisch, an dem niemand gespielt hat, wird nach einem Tag abgeräumt.
fault-malformed = Mit dieser Anfrage kann der Server nichts anfangen.
fault-cross-site = Diese Anfrage kam von einer fremden Seite und wurde abgelehnt. Hinter einem Proxy braucht der Server --public-url.
fault-unknown-host = Auf diesen Namen hört der Server nicht. Um das zu ändern, starte ihn mit --public-url.
fault-too-fast = Das war zu viel auf einmal. Versuch es etwas später noch einmal.
fault-too-large = Die Datei ist größer als { $kilobytes } kB.
fault-not-utf8 = { $file }: Zeile { $line } ist kein UTF-8-Text. Speichere die Datei als UTF-8.
fault-busy = Der Server ist gerade ausgelastet. Versuch es gleich noch einmal.
fault-storage = Der Server konnte das Spiel nicht speichern oder lesen; vielleicht ist seine Festplatte voll. Nichts wurde geändert.
fault-not-seated = Du hast an diesem Tisch keinen Platz.
fault-no-free-seat = Dieser Platz ist schon besetzt.
fault-bad-name = Ein Name hat höchstens { $most } Zeichen und keine Steuerzeichen.
fault-stale = Das Spiel ist schon weiter, deshalb wurde das nicht gespielt.
fault-too-long = Dieses Spiel hat { $steps } Schritte erreicht. Gib auf, um es zu beenden, und beginne ein neues.
fault-still-present = Diese Person ist noch nicht lange genug weg.
fault-no-hints = An diesem Tisch gibt es keine Tipps.
fault-not-over = Das Spiel läuft noch, deshalb bleibt seine Aufzeichnung geheim.
