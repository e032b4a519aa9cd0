## Files

file-not-chosen = Choisissez d’abord un fichier.
file-too-large = { $file } dépasse { $kilobytes } ko.
bad-deck = { $file } n’est pas un deck valide. { $why }
bad-record = { $file } n’est pas une partie valide. { $why }
deck-as-record = { $file } est un deck, pas une partie enregistrée. Pour jouer avec, ouvrez les options du duel sur la page d’accueil.
record-as-deck = { $file } est une partie enregistrée, pas un deck. Pour la voir, choisissez « Revoir » en haut de la page.
not-a-deck = { $file } n’est pas un deck. Un deck est un fichier JSON avec les deux listes « Creatures » et « Spells ».
not-a-record = { $file } n’est pas une partie enregistrée. Prenez un fichier .json téléchargé ici ou enregistré dans le terminal.

json-empty = Le fichier est vide.
json-syntax = Ligne { $line }, caractère { $column } : ce n’est pas du JSON. Cherchez ici ou juste avant un commentaire, ou bien une virgule, un crochet, une accolade ou un guillemet droit en trop ou en moins.
json-truncated = Le fichier s’interrompt à la ligne { $line }. Il lui manque la fin, ou une accolade fermante.
json-not-object = Ligne { $line } : sous « { $key } », une entrée entre accolades est attendue.
json-not-list = Ligne { $line } : « { $key } » doit être une liste entre crochets.
json-missing-key = Ligne { $line } : il manque « { $key } » à l’entrée qui se termine ici.
json-unknown-key = Ligne { $line } : « { $key } » n’a pas sa place ici.
json-repeated-key = Ligne { $line } : « { $key } » figure deux fois.
json-bad-value = Ligne { $line } : « { $key } » contient une valeur qui n’y est pas permise.

## Decks

deck-not-chosen = { $field } : choisissez un fichier, ou un autre deck dans la liste.
deck-size = Un deck compte de { $min } à { $max } cartes, et celui-ci en a { $cards }.
decks-too-varied = Les deux decks réunis peuvent contenir au plus { $max } cartes différentes.
deck-card = { $kind ->
    [spell] Sort
   *[creature] Créature
} { $number }{ $name } : { $fault }
deck-field = « { $field } » { $problem }.
field-unknown = n’a pas sa place ici ; on n’y admet que { $known }, avec cette orthographe exacte
field-repeated = figure deux fois
field-missing = manque
field-missing-only-here = manque, alors qu’une autre créature l’indique
field-differs = diffère de la créature { $creature }, qui porte le même nom
field-not-number = doit être un nombre entier de { $min } à { $max }, et non { $found }
field-not-flag = doit valoir true ou false, sans guillemets, et non { $found }
field-not-name = doit compter de 1 à { $max } caractères imprimables entre guillemets, ce qui n’est pas le cas de { $found }
field-not-spell = doit être l’un des sorts { $spells }, et non { $found }

## Saved games

record-version = Le fichier est au format { $found }, et ce Cardhall lit jusqu’au format { $known }.
record-unknown-game = Cardhall n’a pas de jeu nommé « { $name } ».
record-players = Ce jeu ne se joue pas avec ce nombre de joueurs.
record-first-deal = Les premières cartes ne correspondent pas au mélange : le fichier a été modifié ou abîmé.
record-step = L’étape { $number } ne correspond pas aux coups et aux cartes qui la précèdent : le fichier a été modifié ou abîmé.
record-too-long = Elle compte plus de { $max } étapes.

## Rules

bad-rule = { $title } : { $rule ->
    [decks] choisissez un nombre entier de 1 à { $max }.
    [max-hands] choisissez un nombre entier de 1 à { $max }.
    [cards] choisissez un nombre entier de 1 à { $max }.
    [rounds] choisissez un nombre entier de 1 à { $max }, ou « sans limite ».
    [shoe] il faut au sabot dix quantités, assez de cartes pour finir toute manche, et au plus l’équivalent de { $max } jeux.
    [prizes] indiquez de 1 à { $max } nombres entiers, aucun à plus d’un million de zéro.
    [penetration] choisissez une part du sabot de 0 % à 100 %.
    [blackjack-pays] choisissez une cote de 1:1 à 10:1 qui donne des centimes entiers, comme 3:2.
    [stakes] choisissez des montants entiers de 1 à { $max }, sous forme de plage comme 10-1000 ou de courte liste.
    [budget] choisissez un montant entier entre la mise minimale et { $max }, ou « sans limite ».
   *[other] ce choix n’existe pas.
}
