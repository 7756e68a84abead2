## Helpers. The queen and the rook are feminine. As in French books, the square follows its piece: “le pion d5”.

piece-the =
    { $piece ->
       *[pawn] le pion
        [knight] le cavalier
        [bishop] le fou
        [rook] la tour
        [queen] la dame
        [king] le roi
    }
piece-capital =
    { $piece ->
       *[pawn] Le pion
        [knight] Le cavalier
        [bishop] Le fou
        [rook] La tour
        [queen] La dame
        [king] Le roi
    }
# The article alone, which is the object pronoun too.
piece-le =
    { $piece ->
        [queen] la
        [rook] la
       *[other] le
    }
piece-du =
    { $piece ->
        [queen] de la
        [rook] de la
       *[other] du
    }
piece-au =
    { $piece ->
        [queen] à la
        [rook] à la
       *[other] au
    }
piece-ton =
    { $piece ->
        [queen] ta
        [rook] ta
       *[other] ton
    }
piece-il =
    { $piece ->
        [queen] elle
        [rook] elle
       *[other] il
    }
# The ending of a participle: “cloué”, “clouée”.
piece-e =
    { $piece ->
        [queen] e
        [rook] e
       *[other] { "" }
    }
piece-on-square =
    { $piece ->
        [king] roi
       *[other] { piece-name } { $square }
    }
review-piece = { piece-le } { piece-on-square }
review-other =
    { $other ->
       *[pawn] le pion { $otherSquare }
        [knight] le cavalier { $otherSquare }
        [bishop] le fou { $otherSquare }
        [rook] la tour { $otherSquare }
        [queen] la dame { $otherSquare }
        [king] le roi
    }
# Like side-name, it has no article.
review-opponent =
    { $side ->
       *[white] Noirs
        [black] Blancs
    }
# Masculine adjectives.
side-colour =
    { $side ->
       *[white] blanc
        [black] noir
    }
opponent-colour =
    { $side ->
       *[white] noir
        [black] blanc
    }
# The opponent's colour, agreeing with $piece.
opponent-adjective =
    { $side ->
       *[white] noir{ piece-e }
        [black] { $piece ->
            [queen] blanche
            [rook] blanche
           *[other] blanc
        }
    }
# It turns “gagner” into “regagner”, where material is won back.
prize-re =
    { $prize ->
        [pawn-back] re
        [piece-back] re
        [rook-back] re
        [queen-back] re
       *[other] { "" }
    }
review-prize =
    { $prize ->
        [pawn] un pion
        [two-pawns] deux pions
        [knight] un cavalier
        [bishop] un fou
        [piece] une pièce
        [rook] une tour
        [queen] la dame
        [exchange] la qualité
        [exchange-for-pawn] la qualité contre un pion
        [piece-for-pawn] une pièce contre un pion
        [piece-for-two-pawns] une pièce contre deux pions
        [two-pieces-for-rook] deux pièces contre une tour
        [rook-for-pawn] une tour contre un pion
        [queen-for-piece] la dame contre une pièce mineure
        [queen-for-rook] la dame contre une tour
        [at-least-pawn] au moins un pion
        [at-least-exchange] au moins la qualité
        [at-least-piece] au moins une pièce
        [pawn-back] le pion
        [piece-back] la pièce
        [rook-back] la tour
        [queen-back] la dame
       *[material] du matériel
    }

## Names

review-grade =
    { $grade ->
        [book] Théorie
        [forced] Forcé
        [best] Meilleur
       *[good] Bon
        [inaccuracy] Imprécision
        [mistake] Erreur
        [blunder] Gaffe
    }
review-phase =
    { $phase ->
        [opening] ouverture
       *[middlegame] milieu de partie
        [endgame] finale
    }
review-merit =
    { $merit ->
        [sacrifice] Sacrifice
       *[onlyMove] Seul coup
        [rareMove] Difficile à voir
    }
review-cause =
    { $cause ->
        [hangingPiece] pièce en prise
        [fork] fourchette
        [skewer] enfilade
        [discoveredAttack] attaque à la découverte
        [pin] clouage
        [trappedPiece] pièce enfermée
        [deflection] déviation
        [attraction] attraction
        [capturingDefender] élimination du défenseur
        [intermezzo] coup intermédiaire
        [backRankMate] mat du couloir
        [promotion] promotion
        [allowedMate] mat concédé
        [missedMate] mat manqué
        [stalemate] pat
        [repetition] répétition
        [ending] finale élémentaire
        [ignoredThreat] menace ignorée
        [leftUnguarded] défense abandonnée
        [openedLine] ouverture de ligne
        [unsafeSquare] case dangereuse
        [missedCapture] prise manquée
        [doubleAttack] attaque double
        [target] cible indéfendable
        [forcingPlay] échecs et menaces de mat
        [kingAttack] attaque sur le roi
        [kingCover] abri du roi
        [castling] roque
        [passedPawn] pion passé
        [weakPawn] pions faibles
        [openFile] colonne ouverte
        [outpost] avant-poste
        [activity] activité des pièces
        [development] développement
        [lostTime] perte de temps
        [initiative] initiative
        [pawnBreak] rupture de pions
        [centre] centre
        [space] espace
        [bishopPair] paire de fous
        [trade] mauvais échange
        [activeKing] roi actif
        [opposition] opposition
        [material] perte de matériel
       *[position] position dégradée
    }

## A verdict

review-graded =
    { $grade ->
        [book] { $move } est un coup théorique.
        [forced] { $move } est le seul coup légal.
        [best] { $move } est le meilleur coup.
       *[good] { $move } est un bon coup.
        [inaccuracy] { $move } est une imprécision.
        [mistake] { $move } est une erreur.
        [blunder] { $move } est une gaffe.
    }
review-about-as-good = { $move } est correct, et vaut à peu près { $best }.
review-try-again =
    { $missed ->
        [mate] Il y a un mat. Cherche encore.
        [draw] Il y a moyen de faire nulle. Cherche encore.
        [material] Il y a plus à gagner. Cherche encore.
       *[other] Il y a mieux. Cherche encore.
    }
review-praise-sacrifice = Le sacrifice { piece-du } { piece-on-square } est correct.
review-praise-keeps-advantage = Le seul coup qui conserve l’avantage.
review-praise-holds = Le seul coup qui tienne.
review-praise-rare = Peu de joueurs classés autour de { $rating } trouvent ce coup.
review-would-stalemate = Après { $move }, il y aurait pat, et la partie serait nulle.
review-purpose-of = Pourquoi { $move } ?
review-ask-purpose = Quelle est l’idée ?
review-ask-why = Pourquoi ce coup ?
review-ask-why-short = Pourquoi
review-show = Voir
review-ask-what-if = Et si… ?
review-looking = Recherche de l’explication…
review-best-is = Joue { $move }.

## Hints

review-hint-win = Tu peux { prize-re }gagner { review-prize }.
review-hint-promotion = Tu peux aller à dame.
review-hint-mate = Tu peux mater en { $count } { $count ->
        [one] coup
       *[other] coups
    }.
review-hint-motif =
    { $motif ->
        [hangingPiece] Cherche une pièce que rien ne défend.
       *[fork] Cherche une fourchette.
        [skewer] Cherche une enfilade.
        [discoveredAttack] Cherche une attaque à la découverte.
        [pin] Cherche un clouage.
        [trappedPiece] Cherche une pièce à enfermer.
        [deflection] Cherche un défenseur à dévier.
        [attraction] Cherche à attirer une pièce sur une mauvaise case.
        [capturingDefender] Cherche un défenseur à éliminer.
        [intermezzo] Cherche un coup intermédiaire.
        [backRankMate] Regarde la dernière rangée.
        [promotion] Regarde tes pions.
    }
review-hint-theme =
    { $theme ->
        [only-move] Tu n’as qu’un seul coup légal.
        [out-of-check] Commence par parer l’échec.
        [captures] Regarde ce que tu peux prendre.
        [checks] Regarde les échecs que tu peux donner.
        [threats] Cherche un coup qui crée une menace.
        [danger] Une de tes pièces est attaquée : mieux vaut la déplacer.
        [defence] Occupe-toi de la menace adverse.
        [king-safety] Mets ton roi en lieu plus sûr.
        [development] Fais entrer une autre pièce en jeu.
        [passed-pawns] Pense aux pions passés.
        [pawns] Un coup de pion améliore ta position.
        [king] Il y a une meilleure case pour ton roi.
       *[pieces] Il y a une meilleure case pour une de tes pièces.
    }
review-hint-piece = Joue { review-piece }.
review-hanging = Ton adversaire peut gagner { piece-ton } { piece-name } { $square } avec { review-other }.

## The story of a game

story-no-moves = Aucun coup n’a été joué.
story-opening-level = L’ouverture a donné un jeu à peu près égal.
story-opening-ahead = Les { side-name } sont sortis de l’ouverture avec l’avantage.
story-named-opening-level = L’ouverture ({ $name }) a donné un jeu à peu près égal.
story-named-opening-ahead = Les { side-name } sont sortis de l’ouverture ({ $name }) avec l’avantage.
story-decided-allowed = La partie a basculé sur { $move }, qui permettait { $keyMove }.
story-decided-material = La partie a basculé sur { $move }, qui permettait aux { review-opponent } de { prize-re }gagner { review-prize } par { $keyMove }.
story-decided-mate = La partie a basculé sur { $move }, qui permettait un mat commençant par { $keyMove }.
story-decided-missed = La partie a basculé sur { $move } : les { side-name } devaient jouer { $keyMove }.
story-turned = Les { side-name } étaient mieux jusqu’à { $move }.
story-outplayed = Les { side-name } ont fini par prendre le dessus, sans qu’un coup précis fasse la différence.
story-level = La position finale était à peu près égale.
story-chance =
    { $count ->
        [one] Les { side-name } ont laissé passer une occasion : il fallait jouer { $move }.
       *[other] Les { side-name } pouvaient jouer { $move }, une idée qu’ils ont manquée { $count } fois.
    }
story-overlooked = Pendant { $count } coups d’affilée, les { side-name } pouvaient jouer { $move }, et aucun des deux camps ne l’a vu.
story-both-chances = Chaque camp a laissé passer une occasion : les Blancs ont manqué { $whiteMove }, et les Noirs { $blackMove }.
story-takeaway =
    À retenir pour les { side-name } : { $habit ->
        [threats] avant de jouer, toujours se demander ce que menace le dernier coup adverse.
        [safety] avant de déplacer une pièce, vérifier que sa nouvelle case est sûre et regarder ce qu’elle cesse de défendre.
       *[replies] avant chaque coup, examiner les échecs, les prises et les menaces qu’il permet.
        [chances] examiner les échecs, les prises et les menaces avant de choisir un coup tranquille.
        [king] avant toute chose, compter les attaquants autour de son roi.
        [trades] avant un échange, visualiser ce qui restera sur l’échiquier.
        [endings] en finale, prendre son temps et compter les coups de roi et de pion.
        [pieces] quand rien n’est forcé, améliorer sa pièce la moins bien placée.
    }
