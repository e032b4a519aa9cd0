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
remove-button = Retirer
remove-label = Retirer { $name }
table-cancelled = La table a été annulée
table-cancelled-why = La dernière personne est partie avant la donne.
seats-taken = Toutes les places sont prises : vous regardez la partie.

## At the table

rules-button = Règles
hint-button = Conseil
share-button = Partager
give-up-button = Arrêter
leave-lead = C’est définitif.
concede-button = Abandonner la partie
bot-for-me = Laisser un bot jouer pour moi
has-left = { $name } a quitté la table.
has-not-looked = { $name } a ouvert la table en arrière-plan et ne l’a pas encore regardée.
bot-has-your-seat = Un bot a pris votre place jusqu’à la fin de la partie. Vous pouvez la regarder.
all-out-of-time = Le temps est écoulé pour tout le monde : personne ne perd. Les pendules repartent au prochain coup.
replace-by-bot = Remplacer par un bot
break-alone = Pour faire une pause, fermez simplement la page : votre partie restera sur la page d’accueil.
break-with-others = Si vous fermez plutôt la page, votre partie restera sur la page d’accueil, mais au bout d’une minute les autres pourront confier votre place à un bot.
break-with-clock = Cette partie se joue sans pause : votre pendule continue de tourner si vous fermez la page, et vous perdez quand le temps est écoulé.
stake-is-lost = Vous perdriez les { $stake } en jeu et finiriez sur un résultat de { $result }.
clocks-wait = { $count ->
    [1] Les pendules démarreront quand { $names } aura vu la table.
   *[other] Les pendules démarreront quand { $names } auront vu la table.
}
call-turn = À vous de jouer
call-dealt = La partie a commencé
sound-label = Sonner si mon tour vient en mon absence
server-is-slow = En attente du serveur…
has-conceded = a abandonné
has-forfeited = temps écoulé
is-replaced = relais par un bot
deck-label = Deck :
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
fault-not-found = Cette page ou cette table n’existe pas. La table a peut-être été annulée ; une table où personne n’a joué est retirée au bout d’un jour.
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
fault-too-long = Cette partie a atteint { $steps } étapes et ne peut pas continuer. Terminez-la, puis commencez-en une autre.
fault-still-present = Cette personne n’est pas absente depuis assez longtemps.
fault-no-hints = Il n’y a pas de conseils à cette table.
fault-not-over = La partie n’est pas terminée : son enregistrement reste secret.
