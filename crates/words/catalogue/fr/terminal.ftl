terminal-help-program = Un moteur d’échecs et un adversaire. Sans commande, il dialogue en UCI
terminal-help-uci = Dialoguer en UCI sur l’entrée et la sortie standard
terminal-help-play = Jouer une partie dans le terminal
terminal-help-perft = Compter les suites de coups d’une longueur donnée, pour chaque premier coup
terminal-help-bench = Lancer une recherche fixe, et afficher ses nœuds et sa vitesse
terminal-help-bots = Lister les adversaires, du plus faible au plus fort
terminal-help-describe = Afficher en JSON les caractéristiques d’une position, chacune de 0 à 1
terminal-help-pgn = Lire n’importe quel PGN et l’écrire au format d’export
terminal-help-explore = Compter les coups joués dans une position, avec leurs résultats
terminal-help-insights = Trouver ce qui coûte le plus de points à un joueur, par rapport à ceux de son niveau
terminal-help-review = Évaluer et expliquer chaque coup, et écrire un PGN annoté
terminal-help-language = La langue : au choix { $languages }, ou le chemin d’un dossier de messages
terminal-help-help = Afficher l’aide
terminal-help-version = Afficher la version
terminal-help-usage = Utilisation
terminal-help-commands = Commandes
terminal-help-arguments = Arguments
terminal-help-options = Options
terminal-help-depth = La longueur, en demi-coups
terminal-help-fen = La position, si ce n’est pas la position initiale
terminal-help-json-array = Afficher un tableau JSON
terminal-help-position = La position
terminal-help-file = Le fichier, ou - pour l’entrée standard
terminal-help-json-lines = Écrire une ligne de JSON par partie

terminal-no-language = la langue « { $text } » n’existe pas ; les langues sont { $languages }
terminal-bad-fen = FEN incorrecte : { $fault }
terminal-illegal-position = la position est illégale : { $fault }
terminal-cannot-open = impossible d’ouvrir { $file }
terminal-cannot-read = impossible de lire { $file }
terminal-empty-file = { $file } est vide
terminal-no-game = { $file } ne contient aucune partie
terminal-game-fault = partie { $number }, { $fault }
terminal-in-file = { $file } : { $fault }
terminal-faulty-games =
    { $faulty ->
        [one] { $faulty } partie sur { $count } n’a pas pu être lue en entier
       *[other] { $faulty } parties sur { $count } n’ont pas pu être lues en entier
    }
