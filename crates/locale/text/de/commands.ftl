words-common =
    hint: tipp, coach, hinweis
    help: hilfe
    rules: regeln
    state: tisch
    stats: spielstand
    quit: beenden, ende
    concede: spiel aufgeben, das spiel aufgeben, aufgeben
    cancel: abbrechen
words-menu = quit: beenden
words-replay = a: alles, alles übrige
words-blackjack =
    bet: setzen, setze, einsatz
    hit: karte, karte nehmen, eine karte nehmen, ziehen
    stand: stehen bleiben, stehen, stehenbleiben, bleiben, keine karte
    double: verdoppeln
    split: teilen
    surrender: aufgeben, hand aufgeben
    insure: versichern, versicherung
    decline: ablehnen
    leave: aufhören
    +: mit
words-geier = bid: bieten, biete, gebot, karte
words-duel =
    set: legen, lege, ausspielen, setzen
    attack: angreifen
    cast: wirken
    sacrifice: opfern
    finish: zug beenden, den zug beenden, fertig
    +to: auf
    +with: mit
