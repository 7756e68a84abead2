exercise-show-the-move = Voir le coup
exercise-explore = Explorer
exercise-analyse = Analyser
exercise-again = Refaire
exercise-start-again = Recommencer
exercise-next = Suivant
exercise-continue = Continuer
exercise-safe = Sans danger
exercise-unsafe = Dangereux

exercise-one-moment = Un instant…
exercise-your-move = À toi de jouer
exercise-checking = Examen de ce coup…
exercise-hint = Indice
exercise-the-move = Le bon coup
exercise-right = Exact
exercise-solved = Résolu
exercise-as-shown = C’est bien ce coup
exercise-checkmate = Échec et mat
exercise-works-too = Ça marche aussi
exercise-not-that-one = Pas celui-là
exercise-not = Non, pas { $san }
exercise-move-of-the-game = C’est le coup de la partie
exercise-quicker-way = Il y a plus rapide
exercise-no-move-to-find = Aucun coup à trouver
exercise-time-is-up = Temps écoulé
exercise-what-is-threatened = Quelle est la menace ?
exercise-is-it-safe = { $played } est-il sans danger ?
exercise-safe-indeed = Exact, il est sans danger
exercise-safe-after-all = Non, ce coup est sans danger
exercise-unsafe-indeed = Exact, il est dangereux
exercise-unsafe-after-all = Non, il est dangereux
exercise-points =
    { $points ->
        [one] { $points } point sur { $most }
       *[other] { $points } points sur { $most }
    }
exercise-end-of-game = Fin de la partie
exercise-fight-on-against = Accroche-toi contre { name-within }
exercise-back-in-the-game = De retour dans la partie
exercise-opponent-begins = Ton adversaire commence
exercise-new-move = Nouveau coup : joue { $san }
exercise-what-here = Que joues-tu ici ?
exercise-right-too = { $san } est juste aussi
exercise-end-of-line = Fin de la variante
exercise-to-move = Trait aux { side-name }
exercise-win-against = Gagne contre { name-within }
exercise-hold-against = Tiens la nulle contre { name-within }
exercise-boss-is-thinking = Le Boss réfléchit…
exercise-solving-ending = Résolution de la finale…
exercise-won = Gagné
exercise-held = Nulle obtenue
exercise-win-is-gone = Le gain s’est envolé
exercise-draw-is-gone = La nulle s’est envolée
exercise-not-this-time = Pas cette fois
exercise-bot-gave-no-move = Le bot n’a pas joué

exercise-find-best-move = Trouve le meilleur coup des { side-name }.
exercise-find-better-move = Ici, les { side-name } ont joué { $played }. Trouve mieux.
exercise-find-strong-move = Ici, les { side-name } ont trouvé un coup fort. Lequel ?
exercise-find-move-played = Trouve le coup joué par les { side-name }.
exercise-in-the-game = Qu’est-ce qui n’allait pas avec { $played }, le coup de la partie ? { $explanation }
exercise-game-erred = { $grade ->
    [inaccuracy] Le coup de la partie était { $played }, une imprécision.
    [mistake] Le coup de la partie était { $played }, une erreur.
    [blunder] Le coup de la partie était { $played }, une gaffe.
   *[other] Le coup de la partie était { $played }.
    }
exercise-allowed = { $took ->
   *[nothing] Il permettait
    [pawn] Il prenait un pion, mais permettait
    [knight] Il prenait un cavalier, mais permettait
    [bishop] Il prenait un fou, mais permettait
    [rook] Il prenait une tour, mais permettait
    [queen] Il prenait la dame, mais permettait
    } { $outcome ->
    [checkmate] { $reply }.
    [mate] { $reply }, qui force le mat.
    [promotion] { $reply }, qui permet d’aller à dame.
   *[material] { $reply }, qui { prize-re }gagne { review-prize }.
    }
exercise-better-was = Il valait mieux jouer { $better }.
exercise-first-choice = Le meilleur choix était { $line }.
exercise-mate-in = Ça gagne aussi, mais tu peux mater en { $moves } { $moves ->
        [one] coup
       *[other] coups
    }.
exercise-keep-going = Continue.
exercise-look-for-another = Cherches-en un autre.
exercise-try-again = Essaie encore.
exercise-game-is-over = Dans cette position, la partie est terminée.
exercise-not-this-lessons-move = Ce n’est pas le coup attendu dans cette leçon. Essaies-en un autre.
exercise-repertoire-has = Ton répertoire prévoit { $san }. Joue-le pour continuer.
exercise-line-has-another-move = Ici, cette variante te fait travailler un autre de tes coups.
exercise-give-mate = Fais échec et mat.
exercise-win-against-best-defence = Gagne contre la meilleure défense.
exercise-hold-for = { $moves ->
    [0] Tiens la nulle jusqu’à ce que le danger soit passé.
    [one] Tiens la nulle encore { $moves } coup.
   *[other] Tiens la nulle encore { $moves } coups.
    }
exercise-rest-is-basic-mate = Il ne reste qu’un mat élémentaire.
exercise-nothing-to-mate-with = Ton adversaire n’a plus de quoi mater.
exercise-boss-got-nowhere = Le Boss n’a rien obtenu en { $moves } coups.
exercise-bot-got-nowhere = { $name } n’a rien obtenu en { $moves } coups.
exercise-looking-back = Recherche du coup fautif…
exercise-threw-it-away = { $played } a tout gâché. Il fallait jouer { $better }.
exercise-no-single-move = Aucun coup précis n’est en cause. Lis la leçon, puis réessaie.
exercise-please-start-again = Recommence.
exercise-name-the-threat = Imagine que tu passes ton tour. Joue le coup que préparent les { side-name }.
exercise-look-at-replies = Avant de le jouer, examine chaque échec, chaque prise et chaque menace dont disposeraient les { side-name }.
exercise-refute = Joue le coup par lequel les { side-name } le punissent.
exercise-was-best-move = Ici, { $played } est le meilleur coup.
exercise-choose-in-time = C’est ici que tu as réfléchi le plus longtemps, dans une partie perdue en zeitnot. Choisis un coup correct pour les { side-name } avant la fin du temps.
exercise-choose-in-opening = Cette position d’ouverture t’a coûté des points. Choisis un coup correct pour les { side-name }.
exercise-guess-the-move = Que jouerais-tu avec les { side-name } ?
exercise-as-in-the-game = { $played }, comme dans la partie.
exercise-help-costs-points = Un indice divise les points par deux, et un coup dévoilé n’en rapporte aucun.
exercise-game-had = Le coup de la partie était { $played }.
exercise-game-had-better = Le coup de la partie était { $played }, qui est meilleur.
exercise-guess-erred = Ton coup, { $guess }, est une erreur.
exercise-bring-it-home = Les { side-name } ont une position gagnante. Neutralise le contre-jeu, et conclus.
exercise-bot-resigns = { $name } abandonne.
exercise-see-where = Le moteur ne te donne plus un net avantage. Explore la partie pour voir où il t’a échappé.
exercise-get-back-in = Ta position est perdante. Pose des problèmes, et ne cède plus de terrain pendant encore { $moves } { $moves ->
        [one] coup
       *[other] coups
    }.
exercise-chances-are-level = Ta position n’est plus perdante.
exercise-lost-no-ground = Tu n’as rien cédé en { $moves } coups.
exercise-lost-ground = La position ne peut plus être sauvée.
