serving-at = Der Spielsalon ist geöffnet: { $url }
serving-to-others = Adresse zum Weitergeben: { $url }
serving-until = Strg+C schließt ihn. Jedes Spiel wird Zug für Zug gespeichert.
proxy-is-unnamed = Hinter einem Proxy teilen sich alle die Limits einer einzigen Adresse. Nenne den Proxy mit --trusted-proxy, um sie zu unterscheiden.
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
remove-button = Entfernen
remove-label = { $name } entfernen
table-cancelled = Der Tisch wurde aufgelöst
table-cancelled-why = Die letzte Person ist vor Spielbeginn gegangen.
seats-taken = Alle Plätze sind besetzt, du schaust also zu.

## At the table

rules-button = Regeln
hint-button = Tipp
share-button = Link
give-up-button = Beenden
leave-lead = Das lässt sich nicht zurücknehmen.
concede-button = Spiel aufgeben
bot-for-me = Bot für mich spielen lassen
has-left = { $name } hat den Tisch verlassen.
has-not-looked = { $name } hat den Tisch im Hintergrund geöffnet und noch nicht angesehen.
bot-has-your-seat = Ein Bot hat deinen Platz für den Rest des Spiels übernommen. Du kannst zuschauen.
all-out-of-time = Die Zeit ist für alle abgelaufen, deshalb verliert niemand. Mit dem nächsten Zug laufen die Uhren wieder.
replace-by-bot = Bot übernehmen lassen
break-alone = Für eine Pause schließ einfach die Seite: Dein Spiel steht dann auf der Startseite.
break-with-others = Wenn du stattdessen die Seite schließt, bleibt dein Spiel auf der Startseite. Nach einer Minute dürfen die anderen aber einen Bot für dich spielen lassen.
break-with-clock = In diesem Spiel gibt es keine Pause: Deine Uhr läuft weiter, wenn du die Seite schließt, und wenn sie abläuft, verlierst du.
stake-is-lost = Du verlierst die { $stake } auf dem Tisch und hörst mit einem Ergebnis von { $result } auf.
clocks-wait = { $count ->
    [1] Die Uhren starten, sobald { $names } den Tisch gesehen hat.
   *[other] Die Uhren starten, sobald { $names } den Tisch gesehen haben.
}
call-turn = Du bist dran
call-dealt = Das Spiel hat begonnen
sound-label = Ton, wenn ich dran bin und nicht hinsehe
server-is-slow = Warten auf den Server …
has-conceded = aufgegeben
has-forfeited = Zeit abgelaufen
is-replaced = Bot spielt weiter
deck-label = Deck:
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

## Faults

fault-title = Das hat nicht geklappt
fault-not-found = Diese Seite oder diesen Tisch gibt es nicht. Vielleicht wurde der Tisch aufgelöst; einer, an dem niemand gespielt hat, wird nach einem Tag abgeräumt.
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
fault-too-long = Dieses Spiel hat { $steps } Schritte erreicht und kann nicht weitergehen. Beende es und beginne ein neues.
fault-still-present = Diese Person ist noch nicht lange genug weg.
fault-no-hints = An diesem Tisch gibt es keine Tipps.
fault-not-over = Das Spiel läuft noch, deshalb bleibt seine Aufzeichnung geheim.
