blackjack-title = Blackjack
blackjack-pitch = Komm näher an 21 als der Geber.

## Cards and money

euros = { $amount } €
rank-name = { $rank ->
    [1] Ass
    [2] Zwei
    [3] Drei
    [4] Vier
    [5] Fünf
    [6] Sechs
    [7] Sieben
    [8] Acht
    [9] Neun
    [10] Zehn
    [11] Bube
    [12] Dame
   *[13] König
}
card-name = { $suit ->
    [1] Karo-{ $rank }
    [2] Herz-{ $rank }
    [3] Pik-{ $rank }
   *[4] Kreuz-{ $rank }
}
rank-mark = { $rank ->
    [1] A
    [11] B
    [12] D
    [13] K
   *[other] { $rank }
}
hand-against-dealer = { $hand } gegen { $up }
black-jack = Black Jack
points = { $points } Punkte
points-soft = { $points } Punkte, soft
points-bust = { $points } Punkte, überkauft
dealer = Geber
hand-number = Hand { $hand }
stake-label = Einsatz
budget-label = Budget
insurance-label = Versicherung
gains-label = Gewinne
losses-label = Verluste
net-label = Saldo
unlimited = unbegrenzt
rounds-played = Runden: { $rounds } (gewonnen { $won }, verloren { $lost }, unentschieden { $drawn })
stakes-listed = Gültige Einsätze sind { $stakes } Euro.
stakes-range = Einsätze gehen von { $min } bis { $max }, ohne Cent.
stakes-from = Einsätze beginnen bei { $min }, ohne Cent.

## Events. $person is 2 for the player, and 3 for someone who watches.

you-stake = { $person ->
    [3] { $name } setzt { $stake }.
   *[2] Du setzt { $stake }.
}
cards-dealt = { $person ->
    [3] { $name } bekommt { $first } und { $second }, der Geber zeigt { $dealer }.
   *[2] Du bekommst { $first } und { $second }, der Geber zeigt { $dealer }.
}
you-insure = { $person ->
    [3] { $name } versichert sich mit { $premium }.
   *[2] Du versicherst dich mit { $premium }.
}
dealer-peeked = Der Geber prüft die verdeckte Karte: keine 21.
you-draw = { $person ->
    [3] { $name } zieht { $card }.
   *[2] Du ziehst { $card }.
}
you-stand = { $person ->
    [3] { $name } bleibt stehen.
   *[2] Du bleibst stehen.
}
you-double = { $person ->
    [3] { $name } verdoppelt auf { $stake }.
   *[2] Du verdoppelst auf { $stake }.
}
you-split = { $person ->
    [3] { $name } teilt.
   *[2] Du teilst.
}
dealer-reveals = Der Geber deckt { $card } auf.
dealer-draws = Der Geber zieht { $card }.
verdict-bust = { $person ->
    [3] Überkauft: { $name } verliert.
   *[2] Überkauft: Du verlierst.
}
verdict-dealer-bust = { $person ->
    [3] Der Geber hat sich überkauft: { $name } gewinnt.
   *[2] Der Geber hat sich überkauft: Du gewinnst.
}
verdict-dealer-higher = { $person ->
    [3] Der Geber hat mehr: { $name } verliert.
   *[2] Der Geber hat mehr: Du verlierst.
}
verdict-dealer-lower = { $person ->
    [3] Der Geber hat weniger: { $name } gewinnt.
   *[2] Der Geber hat weniger: Du gewinnst.
}
verdict-push = Unentschieden.
verdict-black-jack = { $person ->
    [3] Black Jack: { $name } gewinnt.
   *[2] Black Jack: Du gewinnst.
}
verdict-dealer-black-jack = Der Geber hat einen Black Jack: Die Hand ist verloren.
verdict-two-black-jacks = Unentschieden: Beide haben einen Black Jack.
verdict-triple-seven = { $person ->
    [3] Siebener-Drilling: { $name } gewinnt.
   *[2] Siebener-Drilling: Du gewinnst.
}
verdict-surrendered = { $person ->
    [3] { $name } gibt die Hand auf.
   *[2] Du gibst die Hand auf.
}
settled = { $verdict } Auszahlung: { $returned }.
about-hand = Hand { $hand }: { $result }
insurance-won = Die Versicherung zahlt. Auszahlung: { $returned }.
insurance-lost = Die Versicherung über { $premium } verfällt.
shoe-shuffled = Die Stoppkarte ist erreicht: Es wird neu gemischt.
discards-shuffled = Der Schlitten ist leer: Die Ablage wird gemischt.
you-leave = { $person ->
    [3] { $name } verlässt den Tisch.
   *[2] Du verlässt den Tisch.
}
budget-exhausted = Spiel verloren: Das Budget liegt unter dem Mindesteinsatz.

## Refusals

stake-first = Mach zuerst deinen Einsatz.
insurance-first = Entscheide zuerst über die Versicherung.
surrender-first = Entscheide zuerst, ob du die Hand aufgibst.
hand-first = Spiele zuerst deine Hand zu Ende.
not-at-this-table = Diesen Zug gibt es an diesem Tisch nicht.
not-covered = Dafür reicht dein Budget nicht.
premium-fixed = Die Versicherung kostet den halben Einsatz: { $premium }.
premium-range = Die Versicherung kann { $min } bis { $max } betragen, ohne Cent.
not-first-move = Das geht nur mit den ersten beiden Karten.
total-cannot-double = Verdoppeln geht nur bei harten { $totals } Punkten.
not-after-split = Nach dem Teilen geht das nicht.
not-a-pair = Teilen geht nur mit zwei gleichwertigen Karten.
no-more-splits = Diese Hand lässt sich nicht noch einmal teilen.
split-aces-one-card = Geteilte Asse bekommen nur je eine Karte.

## Rules

blackjack-rules-aim = Komm näher an 21 als der Geber, ohne 21 zu überschreiten. Zahlenkarten zählen ihren Wert, Bilder 10, ein Ass 11 oder, wenn das zu viel wäre, 1. Eine Hand mit einem Ass als 11 heißt soft. Zieh Karten oder bleib stehen. Über 21 verlierst du sofort.
blackjack-rules-peek = Der Geber hat eine offene und eine verdeckte Karte. Zeigt er ein Ass oder eine Zehn, sieht er nach: Hat er 21, ist die Runde zu Ende.
blackjack-rules-hidden = Der Geber hat eine offene Karte und deckt die zweite auf, wenn du fertig bist.
blackjack-rules-no-hole = Der Geber hat eine offene Karte und zieht die zweite, wenn du fertig bist.
blackjack-rules-stands-soft = Er zieht bis 16 und bleibt bei jeder 17 stehen.
blackjack-rules-hits-soft = Er zieht bis 16 und auch bei Soft 17.
blackjack-rules-win = Ein Gewinn zahlt 1:1, bei Gleichstand gibt es den Einsatz zurück.
blackjack-rules-natural = 21 mit den ersten beiden Karten ist ein Black Jack: Er schlägt jede andere Hand und zahlt { $payout }.
blackjack-rules-no-natural = 21 mit zwei Karten ist eine gewöhnliche 21.
blackjack-rules-triple-seven = Drei Siebenen gewinnen sofort 3:2.
blackjack-rules-double = Mit zwei Karten darfst du den Einsatz verdoppeln und bekommst genau eine weitere.
blackjack-rules-split = Zwei gleichwertige Karten kannst du gegen einen zweiten Einsatz teilen, auf höchstens { $hands } Hände.
blackjack-rules-no-das = Geteilte Hände dürfen nicht verdoppelt werden.
blackjack-rules-no-resplit-aces = Asse werden nur einmal geteilt.
blackjack-rules-late-surrender = Im ersten Zug darfst du die Hand aufgeben und behältst den halben Einsatz, außer der Geber hat 21 mit zwei Karten.
blackjack-rules-early-surrender = Im ersten Zug darfst du die Hand aufgeben und behältst den halben Einsatz, egal, was der Geber hat.
blackjack-rules-half-insurance = Gegen ein Ass kannst du dich mit dem halben Einsatz versichern: Das zahlt 2:1, wenn die zweite Karte des Gebers 21 ergibt.
blackjack-rules-free-insurance = Gegen ein Ass kannst du dich mit einem Betrag deiner Wahl versichern: Das zahlt 2:1, wenn die zweite Karte des Gebers 21 ergibt.
blackjack-rules-decks = { $decks ->
    [1] Gespielt wird mit einem Kartenspiel.
   *[other] Gespielt wird mit { $decks } Kartenspielen.
}
blackjack-rules-cards = Im Schlitten liegen { $cards } Karten.
blackjack-rules-shuffle = { $cards ->
    [0] Vor jeder Runde wird gemischt.
   *[other] Nach { $cards } ausgeteilten Karten wird gemischt.
}
blackjack-rules-budget = Du beginnst mit { $budget }; unter dem Mindesteinsatz ist das Spiel verloren.
blackjack-rules-rounds = Nach Runde { $rounds } ist Schluss.
