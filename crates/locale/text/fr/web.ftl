serving-at = La salle de jeu est ouverte : { $url }
serving-to-others = Adresse à partager : { $url }
serving-until = Faites Ctrl+C pour la fermer. Chaque partie est enregistrée coup par coup.
proxy-is-unnamed = Derrière un proxy, tous les visiteurs partagent les limites d’une seule adresse. Indiquez le proxy avec --trusted-proxy pour les distinguer.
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
