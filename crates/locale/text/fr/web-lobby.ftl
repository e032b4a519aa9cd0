## The lobby

lobby-title = Prenez place
lobby-pitch = Trois jeux de cartes, contre des bots ou entre amis. Sans créer de compte.
seat-count = { $most ->
    [1] 1 joueur
   *[other] { $fixed ->
    [1] { $most } joueurs
   *[other] { $fewest } à { $most } joueurs
}
}
play-now = Jouer
invite-friend = Inviter un ami
set-up-table = Options
open-games = Vos parties en cours
more-open-games = { $count } de plus
finished-games = Vos parties terminées
older-games = Parties plus anciennes
against = contre { $names }
state-waiting = En attente
state-playing = Reprendre
state-replaced = Un bot joue
state-won = Gagnée
state-drawn = Nulle
state-lost = Perdue
minutes-ago = { $minutes ->
    [0] à l’instant
   *[other] il y a { $minutes } min
}
hours-ago = il y a { $hours } h
days-ago = il y a { $days } jours

## A new table

preset-name = { $preset ->
    [sevens] Triple sept
    [simple] Simple
    [vegas] Vegas
    [european] Européen
    [course] Cours
    [published] Officiel
    [goofspiel] Goofspiel
   *[other] { $preset }
}
preset-about = { $preset ->
    [sevens] Un jeu, sans séparation. Trois sept gagnent aussitôt.
    [simple] Tirer ou rester, rien d’autre.
    [vegas] Six jeux et séparation. Le croupier vérifie s’il a 21.
    [european] Six jeux, pas de carte cachée, double de 9 à 11.
    [course] En cas d’égalité, le lot s’ajoute au suivant.
    [published] Les enchères égales s’annulent et les autres décident.
    [goofspiel] Que des souris. En cas d’égalité, le lot est perdu.
   *[other] { "" }
}
own-rules-link = Composez vos propres règles et voyez ce qu’elles coûtent
geier-cards-field = Nombre de manches
as-in-preset = selon les règles
opponents-label = Adversaires
seat-number = Place { $number }
seat-nobody = Personne
seat-friend = Un ami, par lien
level-label = Niveau du bot
seat-level = { $level } : bot { $bot }
seat-bot = { $bot ->
    [random] Bot random : joue au hasard
    [menas-original] Bot menas-original : menas et ses manies
    [rank] Bot rank : enchérit selon le rang du lot
    [hunch] Bot hunch : enchérit au jugé
    [nash] Bot nash : presque imbattable à la longue
    [mcts] Bot mcts : essaie des parties au hasard
    [squire] Bot squire : prépare son tour, non sans erreurs
    [blitz] Bot blitz : prépare son tour en un clin d’œil
   *[other] Bot : { $bot }
}
your-name = Votre nom
clock-label = Temps par coup
no-clock = Illimité
clock-seconds = { $seconds } secondes
clock-note = Quiconque met plus de { $seconds } secondes à jouer un coup perd par forfait.
open-table = Ouvrir la table
your-deck = Votre deck
other-deck = Le deck adverse
deck-choice = Choisissez-en un
deck-from-file = Depuis un fichier
deck-upload = Ou envoyez un fichier de deck
deck-about = { $deck ->
    [wildwood] wildwood : équilibré
    [swarm] swarm : petit et rapide
    [crypt] crypt : boucliers et sorts
   *[other] { $deck }
}
