duel-title = Le duel
duel-pitch = Créatures et cinq sorts, jusqu’au dernier point de vie.
deck-against-deck = { $first } contre { $second }

life-label = vie
mana-label = mana
hand-label = main
pile-label = pioche
ability-shield = bouclier
ability-drain = drain
ability-speedy = rapide
spell-effect = { $spell ->
    [Healer] Chacune de vos créatures gagne 1 point de vie, jusqu’à 9.
    [Relief] Piochez trois cartes.
    [Rebirth] La créature du dessus de votre cimetière revient comme neuve.
    [Dracula] L’adversaire perd 2 points de vie et vous en gagnez 2.
   *[Traitor] Une créature adverse passe telle quelle dans votre camp.
}

## Moves

move-set = poser { $card }
move-attack = attaquer { $target } avec { $card }
move-attack-player = attaquer l’adversaire avec { $card }
move-cast = lancer { $card }
move-steal = prendre { $target } avec Traitor
move-sacrifice = sacrifier { $card }
fighter-on-slot = { $name } (case { $slot })
move-finish = finir le tour

## Events

duel-draws = { $name } pioche { $card }.
hand-is-full = { $name } a la main pleine et perd 1 point de vie.
pile-is-empty = { $name } n’a plus rien à piocher et perd 1 point de vie.
duel-sets = { $name } pose { $card } sur la case { $slot }.
hits-player = { $drained ->
    [0] { $card } inflige { $damage } de dégâts à { $name }.
   *[other] { $card } inflige { $damage } de dégâts à { $name } et lui draine { $drained } de mana.
}
hits-creature = { $left ->
    [0] { $card } détruit { $victim } chez { $name }.
   *[other] Chez { $name }, { $card } inflige { $damage } de dégâts à { $victim }, qui tombe à { $left } de vie.
}
duel-casts = { $spell ->
    [Healer] { $name } lance Healer : ses créatures gagnent 1 point de vie.
    [Relief] { $name } lance Relief pour piocher trois cartes.
    [Dracula] { $name } lance Dracula et vole 2 points de vie.
   *[other] { $name } lance { $spell }.
}
reborn = { $card } revient sur la case { $slot }.
rebirth-failed = Rien ne revient : le cimetière est vide ou le terrain est plein.
stolen = { $card } change de camp, sur la case { $slot }.
duel-sacrifices = { $name } sacrifie une carte pour 1 point de vie.
duel-finishes = { $name } termine son tour.

## Refusals

no-such-card = Vous n’avez pas de carte { $card } en main.
not-a-creature = Cette carte est un sort : lancez-le (cast).
not-a-spell = Cette carte est une créature : posez-la sur une case (set).
not-traitor = Seul Traitor a besoin d’une cible.
traitor-needs-target = Traitor exige une créature adverse et une case libre chez vous.
slot-not-free = Votre case { $slot } est occupée.
no-attacker = Vous n’avez pas de créature sur la case { $slot }.
attacker-asleep = Cette créature dort jusqu’à votre prochain tour.
attacker-spent = Cette créature a déjà attaqué.
no-target = L’adversaire n’a pas de créature sur la case { $slot }.
target-asleep = Une créature endormie ne peut pas être attaquée.
shields-first = Détruisez d’abord les boucliers adverses.
not-enough-mana = Cela coûte { $cost } de mana et vous en avez { $mana }.

## Rules

duel-rules-turn = Chacun commence avec 30 points de vie et trois cartes ; qui tombe sous 1 a perdu. Votre tour commence par du mana (1, 2, 4, puis 8 par tour, cumulable jusqu’à 15) et une carte. Avec sept cartes en main ou une pioche vide, piocher coûte 1 point de vie à la place. Agissez ensuite autant que vous voulez, puis terminez.
duel-rules-creatures = Payez du mana pour poser une créature sur une case libre. Elle dort jusqu’à votre prochain tour : elle ne peut ni attaquer ni être attaquée. Une fois par tour, chacune de vos créatures peut attaquer l’adversaire ou l’une de ses créatures. Personne ne riposte, et les blessures restent.
duel-rules-abilities = Un bouclier se réveille à la fin de votre tour et doit être détruit avant toute autre attaque contre son camp. Une créature rapide ne dort jamais. Une créature à drain qui frappe le joueur vide son mana.
duel-rules-spell = { $name } ({ $cost } de mana) : { $effect }
duel-rules-sacrifice = Vous pouvez sacrifier une carte de votre main pour 1 point de vie. Les créatures sacrifiées ou détruites vont sur le dessus du cimetière.
