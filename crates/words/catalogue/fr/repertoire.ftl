repertoire-all = Toutes les ouvertures

repertoire-next-line = Variante suivante
repertoire-play-on = Continuer contre { name-within }
repertoire-due = À réviser
repertoire-to-learn = À apprendre
repertoire-moves-in-all = Coups au total
repertoire-see-lines = Voir les variantes

repertoire-list = Ouvertures
repertoire-new = Nouveau répertoire
repertoire-import-pgn = Importer un PGN
repertoire-import-title = Importer un répertoire
repertoire-yours = Tes répertoires
repertoire-named = Ouvertures par nom
repertoire-search = Nom anglais ou code ECO
repertoire-none-named = Aucune ouverture ne porte ce nom.
repertoire-ready = Répertoires tout prêts
repertoire-as-side = Avec les { side-name }
repertoire-unnamed = Mon répertoire avec les { side-name }
repertoire-standing = { side-name } · { $total ->
    [0] Pas encore de coup
   *[other] { GROUPED($learned) } appris sur { GROUPED($total) } · { GROUPED($due) } à réviser
    }
repertoire-moves =
    { $count ->
        [one] { $count } coup
       *[other] { GROUPED($count) } coups
    }
repertoire-size = { side-name } · { repertoire-moves }
repertoire-start = Commencer
repertoire-recall = Réviser
repertoire-learn = Apprendre
repertoire-practise = S’exercer
repertoire-open = Ouvrir
repertoire-delete = Supprimer

repertoire-name = Nom
repertoire-you-play = Ta couleur
repertoire-start-on-board = Commencer sur l’échiquier
repertoire-from-games = Créer d’après mes parties
repertoire-too-few-games = Ta bibliothèque contient trop peu de tes parties avec les { side-name }. Importes-en, et indique sous quel nom tu joues.
repertoire-pgn = PGN, avec variantes
repertoire-import = Importer
repertoire-choose-file = Choisir un fichier
repertoire-too-large = Un répertoire exporté ne peut pas dépasser { $megabytes } Mo, ni un chapitre la taille maximale d’une partie. Celui-ci serait trop gros : scinde-le en deux.
repertoire-faulty = Le PGN contient une erreur, { $fault }.
repertoire-no-move = Le PGN ne contient aucun coup des { side-name }.
repertoire-no-chapter = Ce chapitre n’est plus dans le répertoire.
repertoire-quoted = « { $name } »
repertoire-idle = Les { side-name } n’ont aucun coup à travailler dans { $chapters }.

repertoire-cannot-open = Impossible d’ouvrir ce répertoire
repertoire-missing = Aucun répertoire « { $id } » n’est enregistré dans ce navigateur.
repertoire-edit = Modifier sur l’échiquier
repertoire-export = Exporter en PGN
repertoire-rename = Renommer
repertoire-save = Enregistrer
repertoire-chapters = Chapitres
repertoire-chapter = Chapitre { $number }
repertoire-chapter-size = { $count ->
    [0] Pas encore de coup des { side-name }
   *[other] { repertoire-moves }
    } · { $line }
repertoire-gaps = Trous
repertoire-gaps-looking = Recherche des trous…
repertoire-gaps-none = Aucun coup courant ne reste sans réponse.
repertoire-gaps-lead = Une estimation des coups des joueurs classés { $rating } auxquels tu n’as pas de réponse, du plus fréquent au plus rare.
repertoire-fill = Combler
repertoire-share = { $percent } % des parties
repertoire-one-in = 1 partie sur { $games }
repertoire-engines-view = L’avis du moteur
repertoire-doubtful = Coups douteux
repertoire-see = Voir
repertoire-checking = Vérification de tes coups : { $done } sur { $all }…
repertoire-nothing-to-check = Il n’y a pas encore de coup à vérifier.
repertoire-checked = { $doubtful ->
    [0] Il a vérifié { repertoire-moves }, et ne trouve rien à redire.
   *[other] Il a vérifié { repertoire-moves }, et en déconseille { $doubtful }.
    }
repertoire-engine-prefers = Le moteur préfère { $san }.

repertoire-past-its-end = Répertoire « { $name } » : suivi jusqu’au bout ; { $played } est le premier coup au-delà.
repertoire-you-left = Répertoire « { $name } » : tu l’as quitté avec { $played } ; il prévoit { $known }.
repertoire-opponent-left = Répertoire « { $name } » : ton adversaire l’a quitté avec { $played }.
