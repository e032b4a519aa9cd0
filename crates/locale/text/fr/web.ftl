serving-at = La salle de jeu est ouverte : { $url }
serving-to-others = Adresse à partager : { $url }
serving-until = Faites Ctrl+C pour la fermer. Chaque partie est enregistrée coup par coup.
only-this-computer = Seul cet ordinateur peut joindre la salle de jeu. Pour l’ouvrir aux autres, lancez-la ainsi :

## Every page

own-language = Français
skip-to-content = Aller au contenu
nav-strategy = Stratégie
nav-replay = Revoir
preferences-title = Langue et couleurs
language-label = Langue
theme-label = Couleurs
theme-name = { $theme ->
    [light] Clair
    [dark] Sombre
   *[auto] Automatique
}
close = Fermer
to-lobby = Tous les jeux
offline = La connexion est perdue. Nouvelle tentative…
unanswered = La connexion a été coupée avant la réponse. La table montre ce qui a été joué.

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
    [sevens] Un jeu, double et assurance. Trois sept gagnent aussitôt.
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
deck-upload = Ou envoyez un fichier de deck
deck-about = { $deck ->
    [wildwood] wildwood : équilibré
    [swarm] swarm : petit et rapide
    [crypt] crypt : boucliers et sorts
   *[other] { $deck }
}
bad-deck = { $file } n’est pas un deck valide : { $why }

## Before the deal

waiting-lead = Envoyez ce lien à vos amis. La partie commence dès que toutes les places sont prises.
invited-lead = Une place vous attend à cette table.
watching-lead = Vous regardez. La partie commence dès que toutes les places sont prises.
invitation-label = Invitation
watch-label = Lien pour les spectateurs
copy-button = Copier
copied = Le lien est copié.
take-seat = Prendre place
rename-button = Changer
seat-is-free = Place libre
add-bot = Placer un bot
start-now = Commencer à { $players }
leave-seat = Libérer votre place
cancel-table = Annuler la table
seats-taken = Toutes les places sont prises : vous regardez la partie.

## At the table

rules-button = Règles
hint-button = Conseil
share-button = Partager
give-up-button = Arrêter
leave-lead = C’est définitif. Pour faire une pause, fermez simplement la page : votre partie restera sur la page d’accueil.
concede-button = Abandonner la partie
bot-for-me = Laisser un bot jouer pour moi
has-left = { $name } a quitté la table.
bot-has-your-seat = Un bot a pris votre place jusqu’à la fin de la partie. Vous pouvez la regarder.
all-out-of-time = Le temps est écoulé pour tout le monde : personne ne perd. Les pendules repartent au prochain coup.
replace-by-bot = Remplacer par un bot
players-label = Joueurs
is-you = vous
is-bot = bot
is-here = en ligne
is-away = hors ligne
you-watch = Vous regardez
log-label = Déroulement de la partie
waiting-for = On attend { $names }…
your-hand = Votre main
rematch-button = Rejouer
to-rematch = Rejoindre la revanche
wants-rematch = { $count ->
    [1] { $names } demande une revanche.
   *[other] { $names } demandent une revanche.
}
review-button = Analyser avec le coach

## Blackjack

felt-natural = Le Black Jack paie { $payout }
felt-even = Un gain paie 1:1
felt-stands = Le croupier tire à 16 et reste à 17
felt-hits = Le croupier tire à 16 et à 17 souple
face-down = une carte face cachée
choose-stake = Choisissez un jeton pour miser.
choose-insurance = Une assurance ? Elle paie 2:1 si la seconde carte du croupier fait 21.
choose-surrender = Céder la moitié de la mise avant que le croupier ne regarde ?
choose-play = Une autre carte ? Approchez 21 sans le dépasser.
other-amount = Autre montant, en euros
amount-button = { $verb ->
    [insure] S’assurer
   *[bet] Miser
}

## Hol's der Geier

choose-bid = Choisissez votre enchère. Chaque carte ne sert qu’une fois.

## The duel

choose-card = À vous. Choisissez une carte ou une créature qui brille.
nothing-to-play = Plus rien à jouer : terminez votre tour.
choose-slot = Choisissez une case libre.
choose-target = Choisissez une cible.
choose-victim = Choisissez une créature adverse.
only-sacrifice = Injouable pour l’instant.
cast-button = Lancer
sacrifice-button = Sacrifier : +1 vie
field-of = Terrain : { $name }
slot-label = Case { $slot } : { $content }
slot-free = libre
damage-label = dégâts
creature-values = dégâts { $damage }, vie { $life }
creature-on-field = { $name } : { $facts }.
mark-asleep = dort
mark-spent = a attaqué

## Records

upload-title = Revoir une partie
upload-pitch = Parcourez pas à pas n’importe quelle partie enregistrée.
upload-lead = Ouvrez une partie téléchargée ici ou enregistrée dans le terminal. Vos propres parties terminées sont sur la page d’accueil.
record-file = Partie enregistrée (.json)
upload-button = Ouvrir
bad-record = { $file } n’est pas une partie valide : { $why }
replay-title = Revoir : { $title }
download-button = Télécharger
seen-by = Du point de vue de
step-first = Au début
step-previous = Étape précédente
step-play = Lecture ou pause
step-next = Étape suivante
step-last = À la fin

## The coach

review-cut-short = L’analyse porte sur les { $steps } premières étapes.
graph-label = Les hauts et les bas de la partie, entre { $low } et { $high }
graph-outlook = Espérance après chaque coup
graph-chance = Chances de gagner après chaque coup
graph-flawless = Sans les erreurs

## Blackjack strategy

strategy-title = Stratégie au blackjack
strategy-pitch = L’avantage exact de la banque et le meilleur jeu, pour toutes les règles.
house-edge = Avantage de la banque
player-edge = Avantage du joueur
edge-note = de la mise, avec le meilleur jeu et un sabot plein
play-these-rules = Jouer avec ces règles
print-chart = Télécharger pour imprimer
rule-title = { $rule ->
    [decks] Jeux de cartes
    [blackjack-pays] Le Black Jack paie
    [soft17] Croupier à 17 souple
    [hole] Carte cachée
    [double] Doubler sur
    [das] Doubler après séparation
    [max-hands] Séparer en
    [surrender] Abandon
    [resplit-aces] Reséparer les as
    [hit-split-aces] Tirer sur as séparés
   *[triple-seven] Trois sept gagnent
}
rule-choice = { $choice ->
    [blackjack-pays-none] comme tout 21
    [soft17-stand] reste
    [soft17-hit] tire
    [hole-peek] vérifiée
    [hole-hidden] non vérifiée
    [hole-none] aucune
    [double-any] toute main
    [double-none] rien
    [max-hands-1] jamais
    [surrender-none] non
    [surrender-late] tardif
    [surrender-early] anticipé
   *[other] { $value ->
    [true] oui
    [false] non
   *[other] { $value }
}
}

## Faults

fault-title = Cela n’a pas marché
fault-not-found = Cette page ou cette table n’existe pas. Une table où personne n’a joué est retirée au bout d’un jour.
fault-malformed = Le serveur ne comprend pas cette demande.
fault-cross-site = Cette demande venait d’un autre site et a été refusée. Derrière un proxy, lancez le serveur avec --public-url.
fault-unknown-host = Le serveur ne répond pas à ce nom. Pour changer cela, lancez-le avec --public-url.
fault-too-fast = C’est trop d’un coup. Réessayez un peu plus tard.
fault-too-large = Le fichier dépasse { $kilobytes } ko.
fault-not-utf8 = { $file } : la ligne { $line } n’est pas du texte UTF-8. Enregistrez le fichier en UTF-8.
fault-busy = Le serveur est surchargé. Réessayez dans un instant.
fault-storage = Le serveur n’a pas pu enregistrer ou lire la partie ; son disque est peut-être plein. Rien n’a changé.
fault-not-seated = Vous n’avez pas de place à cette table.
fault-no-free-seat = Cette place est déjà prise.
fault-bad-name = Un nom compte au plus { $most } caractères, sans caractère de contrôle.
fault-stale = La partie a avancé entre-temps : ce coup n’a pas été joué.
fault-too-long = Cette partie a atteint { $steps } étapes. Abandonnez pour la terminer, puis commencez-en une autre.
fault-still-present = Cette personne n’est pas absente depuis assez longtemps.
fault-no-hints = Il n’y a pas de conseils à cette table.
fault-not-over = La partie n’est pas terminée : son enregistrement reste secret.
