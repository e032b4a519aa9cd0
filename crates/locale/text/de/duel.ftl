duel-title = Das Duell
duel-pitch = Kreaturen und fünf Zauber, bis zum letzten Lebenspunkt.
deck-against-deck = { $first } gegen { $second }

life-label = Leben
mana-label = Mana
hand-label = Hand
pile-label = Stapel
ability-shield = Schild
ability-drain = Entzug
ability-speedy = flink
spell-effect = { $spell ->
    [Healer] Jede deiner Kreaturen erhält 1 Leben, bis höchstens 9.
    [Relief] Zieh drei Karten.
    [Rebirth] Die oberste Kreatur deines Friedhofs kehrt wie neu zurück.
    [Dracula] Dein Gegner verliert 2 Leben, du erhältst 2.
   *[Traitor] Eine gegnerische Kreatur wechselt unverändert zu dir.
}

## Moves

move-set = { $card } ausspielen
move-attack = { $target } mit { $card } angreifen
move-attack-player = den Gegner mit { $card } angreifen
move-cast = { $card } wirken
move-steal = { $target } mit Traitor abwerben
move-sacrifice = { $card } opfern
fighter-on-slot = { $name } (Platz { $slot })
move-finish = Zug beenden

## Events

duel-draws = { $name } zieht { $card }.
hand-is-full = { $name } kann mit voller Hand nicht ziehen und verliert 1 Leben.
pile-is-empty = { $name } hat keine Karte mehr zum Ziehen und verliert 1 Leben.
duel-sets = { $name } legt { $card } auf Platz { $slot }.
hits-player = { $drained ->
    [0] { $card } fügt { $name } { $damage } Schaden zu.
   *[other] { $card } fügt { $name } { $damage } Schaden zu und entzieht { $drained } Mana.
}
hits-creature = { $left ->
    [0] { $card } vernichtet { $victim } von { $name }.
   *[other] { $card } fügt { $victim } von { $name } { $damage } Schaden zu (noch { $left } Leben).
}
duel-casts = { $spell ->
    [Healer] { $name } wirkt Healer: Die Kreaturen erhalten 1 Leben.
    [Relief] { $name } wirkt Relief und darf drei Karten ziehen.
    [Dracula] { $name } wirkt Dracula und raubt 2 Leben.
   *[other] { $name } wirkt { $spell }.
}
reborn = { $card } kehrt auf Platz { $slot } zurück.
rebirth-failed = Nichts kehrt zurück: Der Friedhof ist leer oder das Feld voll.
stolen = { $card } läuft über, auf Platz { $slot }.
duel-sacrifices = { $name } opfert eine Karte für 1 Leben.
duel-finishes = { $name } beendet den Zug.

## Refusals

no-such-card = Du hast keine Handkarte { $card }.
not-a-creature = Diese Karte ist ein Zauber: Wirke ihn (cast).
not-a-spell = Diese Karte ist eine Kreatur: Leg sie auf einen Platz (set).
not-traitor = Nur Traitor braucht ein Ziel.
traitor-needs-target = Traitor braucht eine gegnerische Kreatur und einen freien Platz bei dir.
slot-not-free = Dein Platz { $slot } ist belegt.
no-attacker = Du hast keine Kreatur auf Platz { $slot }.
attacker-asleep = Diese Kreatur schläft bis zu deinem nächsten Zug.
attacker-spent = Diese Kreatur hat schon angegriffen.
no-target = Dein Gegner hat keine Kreatur auf Platz { $slot }.
target-asleep = Eine schlafende Kreatur kann nicht angegriffen werden.
shields-first = Vernichte zuerst die Schilde deines Gegners.
not-enough-mana = Das kostet { $cost } Mana, du hast { $mana }.

## Rules

duel-rules-turn = Beide beginnen mit 30 Leben und drei Karten; wer unter 1 Leben fällt, verliert. Dein Zug beginnt mit Mana (1, 2, 4, dann 8 pro Zug, ansparbar bis 15) und einer Karte. Mit sieben Handkarten oder leerem Stapel kostet das Ziehen stattdessen 1 Leben. Danach handelst du, so oft du willst, und beendest den Zug.
duel-rules-creatures = Gegen Mana legst du eine Kreatur auf einen freien Platz. Bis zu deinem nächsten Zug schläft sie: Sie greift nicht an und ist nicht angreifbar. Einmal pro Zug darf jede deiner Kreaturen den Gegner oder eine seiner Kreaturen angreifen. Niemand schlägt zurück, und Wunden bleiben.
duel-rules-abilities = Ein Schild erwacht am Ende deines Zugs und muss vernichtet sein, bevor auf seiner Seite etwas anderes angreifbar ist. Eine flinke Kreatur schläft nie. Trifft eine Kreatur mit Entzug den Gegner selbst, verliert er sein ganzes Mana.
duel-rules-spell = { $name } ({ $cost } Mana): { $effect }
duel-rules-sacrifice = Jede Handkarte kannst du für 1 Leben opfern. Geopferte und vernichtete Kreaturen kommen oben auf den Friedhof.
