board-ask-last = dernier
board-ask-clock = pendule
board-ask-rank = rangée
board-ask-file = colonne
board-ask-where = où
board-ask-attackers = attaquants

board-no-move = Aucun coup joué
board-clocks = Blancs { $white }, Noirs { $black }
board-game-without-clock = Cette partie se joue sans pendule
board-no-clock = Il n’y a pas de pendule
board-answer = { $question } : { $pieces }
board-attackers = { $square }. Attaquants : { $attackers }. Défenseurs : { $defenders }
board-name-a-rank = Indique une rangée, de 1 à 8
board-name-a-file = Indique une colonne, de a à h
board-name-a-piece = Indique une pièce, par exemple cavalier ou C
board-name-a-square = Indique une case, par exemple e4

board-game-over = La partie est terminée
board-not-your-move = Ce n’est pas à toi de jouer

board-castling-in-check = On ne peut pas roquer quand on est en échec
board-no-castling = Pour roquer, le roi et la tour ne doivent pas avoir bougé, et le passage doit être libre et sûr
board-into-check = Le roi serait en échec en { $square }
board-still-in-check = Ton roi est en échec, et ce coup n’y change rien
board-pinned = { piece-capital } est cloué{ piece-e } sur ton roi

board-own-piece = Une de tes pièces est déjà sur cette case
board-blocked = { piece-capital } ne peut pas sauter par-dessus une pièce
board-wrong-way =
    { $piece ->
       *[pawn] Le pion avance tout droit, et prend d’une case en diagonale
        [knight] Le cavalier fait deux cases tout droit, puis une sur le côté
        [bishop] Le fou ne se déplace qu’en diagonale
        [rook] La tour va seulement en haut, en bas, à gauche ou à droite
        [queen] La dame va tout droit ou en diagonale, sans jamais tourner
        [king] Le roi ne se déplace que d’une case à la fois
    }
board-pawn-backwards = Le pion ne va jamais en arrière ni sur le côté
board-late-en-passant = On ne prend en passant que si ce pion vient juste d’avancer de deux cases
board-pawn-nothing-to-take = Le pion ne va en diagonale que pour prendre une pièce
board-pawn-already-moved = Le pion n’avance de deux cases qu’à son premier coup
board-pawn-too-far = Le pion avance d’une case, ou de deux à son premier coup
board-pawn-taking-ahead = Le pion ne peut pas prendre tout droit

board-check = Échec
board-evaluation = Évaluation
board-back = Retour
board-stop-drawing = Finir de tracer
board-stop = Stop
board-menu = Menu
board-flipped = Les { side-name } sont en bas
board-options = Échiquier
board-draw = Tracer des flèches
board-sound = Son
board-type-moves = Saisir les coups
board-keys = Raccourcis
board-home = Accueil
share-title = Partager
share-no-code = Impossible de charger le partage. Vérifie ta connexion, puis rouvre-le.
board-this-move = Ce coup
board-change-comment = Double-clique pour le modifier
board-type-a-move = Saisis un coup
board-type-example = Saisis un coup, comme Cf3
board-clock = Pendule des { side-name }

keys-name-ends = Début Fin
keys-name-space = Espace
keys-name-tab = Tab
keys-name-escape = Échap
keys-name-right-drag = Clic droit glissé
keys-step = Faire défiler les coups, comme avec la molette sur l’échiquier
keys-ends = Aller au début ou à la fin
keys-variation = En analyse, passer à la variante suivante
keys-comment = En analyse, écrire un commentaire après le coup, ou avant
keys-tags = En analyse, saisir les joueurs et le résultat
keys-threat = En analyse, montrer la menace
keys-next = Passer à l’erreur suivante ou à l’exercice suivant
keys-undo = Annuler, rétablir
keys-flip = Tourner l’échiquier
keys-evaluation = Afficher ou masquer l’évaluation du moteur
keys-best = Jouer le coup du moteur, quand il est affiché
keys-type = Saisir un coup, ou demander : dernier, pendule, rangée 4, colonne e, où cavalier, attaquants e4
keys-board = Atteindre l’échiquier ; les flèches le parcourent, Entrée prend et pose une pièce
keys-escape = Reposer la pièce, effacer les précoups ou fermer une question
keys-arrow = Tracer une flèche : rouge avec Maj, bleue avec Alt, jaune avec les deux
keys-list = Afficher cette liste
