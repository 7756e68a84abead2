training-title = S’exercer
training-lead = Quelques minutes par jour suffisent. Ici, ton classement de jeu ne change pas.
training-today = Aujourd’hui
training-progress = Progrès
training-progress-about = Tes résultats, et les causes de tes défaites
training-course-about = Les règles, depuis le premier coup
training-lessons = Leçons
training-lessons-about = Ouvre une étude, ou écris-en une pour ta classe
training-mistakes = Erreurs
training-mistakes-about = Tes propres erreurs reviennent jusqu’à ce que tu les corriges.
training-puzzles = Problèmes
training-puzzles-about = De la tactique adaptée à ton niveau.
training-openings = Ouvertures
training-openings-about = Apprends tes variantes, et garde-les en tête.
training-endgames = Finales
training-endgames-about = Gagne ou tiens les finales indispensables.
training-review-to-begin = Commence par le bilan d’une partie
training-cards-due = { $count ->
    [0] Rien à réviser
    [one] { $count } fiche à réviser
   *[other] { GROUPED($count) } fiches à réviser
    }
training-moves-due = { $count ->
    [0] Rien à réviser
    [one] { $count } coup à réviser
   *[other] { GROUPED($count) } coups à réviser
    }
training-puzzle-rating-is = Classement tactique : { $rating }
training-drills-passed =
    { $passed ->
        [one] { $passed } réussie sur { $all }
       *[other] { $passed } réussies sur { $all }
    }
training-start = Commencer
training-play-a-game = Jouer une partie
training-percent = { $percent } %

training-day-done =
    { $streak ->
        [one] Terminé pour aujourd’hui
       *[other] Terminé, { $streak } jours de suite
    }
training-day-begun = Séance en cours. Continue
training-day-length = Environ { $minutes } minutes
training-length = Durée
training-length-choice = { $minutes } min
training-minutes-to-go =
    { $minutes ->
        [one] minute restante
       *[other] minutes restantes
    }
training-carry-on = Continuer
training-skip = Passer
training-todays-training = Séance du jour
training-activity = { $activity ->
    [focus] { $count } { $count ->
            [one] position
           *[other] positions
        } sur ta priorité
    [play_out] { $count } { $count ->
            [one] position
           *[other] positions
        } à jouer jusqu’au bout
    [missed_puzzle] { $count } { $count ->
            [one] problème manqué
           *[other] problèmes manqués
        }
    [due_card] { $count } { $count ->
            [one] fiche
           *[other] fiches
        } à réviser
    [line] { $count } { $count ->
            [one] variante
           *[other] variantes
        } de ton répertoire
    [new_card] { $count } { $count ->
            [one] nouvelle fiche
           *[other] nouvelles fiches
        }
    [ending] { $count } { $count ->
            [one] finale
           *[other] finales
        }
   *[puzzle] { $count } { $count ->
            [one] problème
           *[other] problèmes
        }
    }
training-purpose = { $activity ->
    [focus] D’abord les tiennes, puis d’autres du même genre
    [play_out] Contre un adversaire de ton niveau
    [missed_puzzle] Jusqu’à ce que tu les réussisses
    [due_card] Tes erreurs, avant que tu ne les oublies
    [line] Les coups à réviser
    [new_card] Tes erreurs les plus instructives
    [ending] À jouer contre le Boss
   *[puzzle] Autour de ton classement tactique
    }
training-caption-focus = { $weakness }. { $source }
training-caption-new-card = Une nouvelle fiche, tirée d’une de tes parties.
training-caption-due-card = Une fiche à réviser.
training-caption-line = Ton répertoire : { $name }.
training-caption-ending = { $title }. { $lesson }
training-caption-missed-puzzle = Un problème que tu avais manqué. Il ne compte pas pour le classement.
training-caption-puzzle = Un problème.
training-right-without-help =
    { $count ->
        [one] { $count } réussite sans aide
       *[other] { $count } réussites sans aide
    }
training-missed-come-back = Les fiches et les problèmes manqués reviendront demain.
training-more-puzzles = D’autres problèmes
training-weakest-point = Ton point faible
training-your-focus = Ta priorité
training-place-to-start = Par où commencer
training-see-progress = Voir tes progrès
training-ten-games = À partir de dix parties analysées, la séance est construite autour de ton point faible.
training-import-your-games = Importer tes parties
training-day-lacks-puzzles = Impossible de charger les problèmes. Vérifie ta connexion, puis recharge la page.

training-your-mistakes = Tes erreurs
training-all-mistakes = Toutes les erreurs
training-no-cards = Pas encore de fiche
training-no-cards-text = Fais le bilan d’une de tes parties : chaque erreur deviendra ici une fiche.
training-open-library = Ouvrir la bibliothèque
training-none-found = Aucun cas relevé dans tes parties analysées.
training-group-count =
    { $count ->
        [one] { $count } fiche
       *[other] { GROUPED($count) } fiches
    } · { GROUPED($due) } à réviser
training-all-done = Tout est fait
training-next-card-due = La prochaine fiche est à réviser { $when }.
training-practise-ahead = Réviser en avance
training-due-figure = { GROUPED($due) } { $due ->
        [one] fiche
       *[other] fiches
    } à réviser
training-due-of = sur { GROUPED($count) }
training-by-cause = Par cause
training-by-phase = Par phase
training-card-place = Fiche { $number } sur { $count }.
training-card-comes-back = Cette fiche revient { $when }.
training-see-in-game = Voir dans la partie
training-delete-card = Supprimer cette fiche
training-card-name = Fiche de { $played }

training-puzzles-not-loaded = Impossible de charger les problèmes
training-check-connection = Vérifie ta connexion, puis recharge la page.
training-about-puzzle = Problème { $id }, classé { $rating } : { $themes }.
training-next-puzzle = Problème suivant
training-puzzle-rating = Classement tactique
training-streak = Série
training-best-streak = Meilleure série
training-theme-label = Thème
training-any-theme = Tous les thèmes
training-source = Source
training-import-csv = Importer un CSV
training-find-the-move = Trouve le coup
training-remove-imported = Retirer les problèmes importés
training-imported-puzzles = Problèmes importés
training-more-ways = D’autres façons de s’exercer

training-from-own-game = Position tirée d’une de tes parties.
training-from-other-game = Position tirée de la partie d’un autre joueur.
training-from-course = Position tirée du cours de milieu de partie : { $idea }.
training-from-repertoire = Une variante du répertoire « { $name } ».
training-own-place = Ta position { $number } sur { $count }.
training-its-games = Tes parties dans cette ouverture
training-its-repertoire = Créer un répertoire
training-related-ideas = Dans le cours :
training-time-left = Temps restant

training-daily = Problème du jour
training-daily-about = Le même pour tout le monde
training-daily-text = Problème du { $date }. C’est le même pour tout le monde, et la difficulté augmente du lundi au dimanche.
training-daily-mark = { $mark ->
    [clean] Tu l’as résolu. Il y en aura un nouveau demain.
    [helped] Tu as utilisé un indice. Il y en aura un nouveau demain.
   *[failed] Il t’a résisté. Il y en aura un nouveau demain.
    }

training-run = Sprint de trois minutes
training-run-about = Un maximum de problèmes
training-run-rules = Les problèmes sont d’abord faciles, puis de plus en plus durs. Il n’y a pas d’indice, un mauvais coup met fin au problème, et { $misses } erreurs mettent fin au sprint. Aucun classement n’est en jeu.
training-run-best = Record
training-run-best-is = Record : { $score }
training-run-score = Résolus
training-run-misses = Manqués
training-run-stop = Arrêter le sprint
training-run-ended = Ton dernier sprint s’est terminé en ton absence.
training-run-again = Recommencer
training-run-record = Nouveau record
training-run-missed = Ceux-ci reviendront demain
training-run-puzzle = Classé { $rating }

training-cycles = Cycles
training-cycles-about = Refais une série, toujours plus vite
training-cycles-lead = Résous la même série encore et encore, à au moins un jour d’intervalle, jusqu’à voir les solutions d’un coup d’œil. Aucun classement n’est en jeu.
training-new-set = Nouvelle série
training-set-size = Nombre de problèmes
training-set-level = Difficulté
training-set-level-name = { $level ->
    [0] Plus facile
   *[1] À ton niveau
    [2] Plus dur
    }
training-set-count = { $count } problèmes
training-make-set = Créer la série
training-mixed-themes = Thèmes variés
training-set-name = { $theme } : { $count } { $count ->
        [one] problème
       *[other] problèmes
    } à environ { $rating } Elo
training-delete-set = Supprimer
training-begin-cycle = Lancer le cycle { $number }
training-resume-cycle = Reprendre le cycle { $number }
training-cycle = Cycle
training-cycle-number = Cycle { $number }
training-cycle-done = Faits
training-cycle-time = Temps
training-of = { $part } sur { $all }
training-all-sets = Toutes les séries
training-no-such-set = Cette série est introuvable
training-no-such-set-text = Elle a été supprimée, ou créée dans un autre navigateur.

training-guess = Devine le coup
training-guess-about = Rejoue n’importe quelle partie de la bibliothèque.
training-guess-scored = Noté par le moteur
training-guess-lead = Choisis un camp dans une partie, et devine chaque coup avant de le voir. Un coup qui ne concède rien vaut 10 points, quel que soit celui de la partie.
training-guess-search = Chercher dans la bibliothèque
training-guess-no-games = Aucune partie à deviner
training-guess-no-games-text = Importe des parties, celles d’un maître par exemple, et elles apparaîtront ici.
training-guess-no-match = Aucune partie ne correspond.
training-guess-no-moves = Les { side-name } ne jouent aucun coup dans cette partie.
training-guess-points = Points
training-guess-same = Identiques
training-guess-left = Coups restants
training-guess-another = Autre partie

training-diary = Jours d’entraînement
training-diary-summary = Tu as travaillé { $days } { $days ->
        [one] jour
       *[other] jours
    } sur les { $among } derniers.
training-diary-streak =
    { $days ->
        [one] { $days } jour de suite
       *[other] { $days } jours de suite
    }
training-effort = { $effort ->
    [finished] Séance terminée
    [practised] Un peu d’entraînement
   *[rested] Pas d’entraînement
    }
training-diary-day = { $date } · { training-effort }

training-endgames-lead = Gagne ou tiens chaque finale contre le Boss. Toute méthode qui marche est acceptée.
training-next-drill = Exercice suivant
training-passed = réussi
training-move-was-shown = Un coup t’a été montré. Refais l’exercice sans aide pour le valider.
training-all-endgames = Toutes les finales
training-goal = { $goal ->
    [mate] Mater
   *[win] Gagner
    [hold] Tenir
    }

training-rating = Classement
training-accuracy = Précision
training-accuracy-over-time = Évolution de la précision
training-start-graph = Fais le bilan d’une partie pour commencer cette courbe.
training-trend-takes = Il faut { $games } parties analysées pour dégager une tendance.
training-trend = { $direction ->
    [up] { $now } % sur tes { $games } dernières parties, en hausse ({ $before } % auparavant).
    [down] { $now } % sur tes { $games } dernières parties, en baisse ({ $before } % auparavant).
   *[level] { $now } % sur tes { $games } dernières parties, à peu près stable ({ $before } % auparavant).
    }
training-errors-by-cause = Erreurs par cause
training-errors-by-phase = Erreurs par phase
training-results-by-opening = Résultats par ouverture
training-results-by-colour = Résultats par couleur
training-results = { GROUPED($won) } { $won ->
        [one] gagnée
       *[other] gagnées
    } · { GROUPED($drawn) } { $drawn ->
        [one] nulle
       *[other] nulles
    } · { GROUPED($lost) } { $lost ->
        [one] perdue
       *[other] perdues
    }
training-as-side = Avec les { side-name }
training-opening-as-side = { $opening }, avec les { side-name }
training-nothing-to-chart = Pas encore de statistiques
training-nothing-to-chart-text = Joue ou importe des parties, et fais-en le bilan. Ta précision, tes erreurs et tes résultats s’afficheront ici.
training-import-games = Importer des parties

training-drill-chapter = { $id ->
    [basic-mates] Mats élémentaires
    [king-and-pawn] Roi et pion
    [pawn-endings] Finales de pions
    [queen-against-pawn] Dame contre pion
    [rook-endings] Finales de tours
    [minor-pieces] Pièces mineures
   *[other] { "" }
    }
training-drill-title = { $id ->
    [two-rooks] Les deux tours
    [queen] La dame
    [rook-finish] La tour : les derniers coups
    [rook] La tour
    [two-bishops] Les deux fous
    [bishop-knight-corner] Fou et cavalier : le long de la bande
    [bishop-knight] Fou et cavalier
    [square-run] Hors du carré
    [square-catch] Dans le carré
    [sixth-rank] Le roi sur la sixième rangée
    [opposition] Prendre l’opposition
    [key-squares] Les cases clés
    [straight-back] Reculer tout droit
    [defend-opposition] Garder l’opposition
    [distant-opposition] L’opposition à distance
    [rook-pawn] Le pion tour
    [breakthrough] La percée
    [outside-pawn] Le pion passé éloigné
    [protected-pawn] Le pion passé protégé
    [triangulation] La triangulation
    [trebuchet] Le zugzwang réciproque
    [reti] Deux buts à la fois
    [queen-centre-pawn] Contre un pion central
    [queen-knight-pawn] Contre un pion cavalier
    [bishop-pawn] Le pion fou fait nulle
    [rook-pawn-queen] Le pion tour fait nulle
    [rook-cut-off] Tour contre pion
    [lucena] La position de Lucena
    [cut-off] Couper le roi
    [philidor] La position de Philidor
    [back-rank] La défense passive
    [rook-skewer] L’astuce de l’enfilade
    [seventh-rank] La tour devant son pion
    [wrong-bishop] Le fou de la mauvaise couleur
    [opposite-bishops] Fous de couleurs opposées
    [knight-pawn] Cavalier contre pion
    [bishop-rook] Fou contre tour
    [queen-rook] Dame contre tour
   *[other] { "" }
    }
training-drill-lesson = { $id ->
    [two-rooks] Une tour coupe le roi sur une rangée, l’autre donne échec sur la suivante. Alterne ainsi jusqu’à la bande. Quand le roi s’approche d’une tour, envoie-la de l’autre côté.
    [queen] Garde la dame à un saut de cavalier du roi : il doit reculer. Une fois qu’il est à la bande, laisse-lui deux cases pour éviter le pat, et amène ton roi.
    [rook-finish] La tour retient le roi à la bande. Tu mates quand les rois se font face et que tu as le trait : joue donc un coup d’attente avec la tour pour que le roi adverse vienne se placer devant le tien.
    [rook] La tour enferme le roi dans une cage. Rétrécis-la quand c’est sans danger ; sinon, rapproche ton roi.
    [two-bishops] Côte à côte, les fous forment un mur. Fais-le avancer avec l’aide de ton roi, et repousse le roi adverse dans n’importe quel coin. Là, attention au pat.
    [bishop-knight-corner] On ne peut forcer le mat que dans un coin de la couleur du fou. Interdis le mauvais coin, puis conduis le roi le long de la bande : le cavalier zigzague par f7, e5, d7, c5 et b7, en contrôlant les cases qui échappent au fou.
    [bishop-knight] Centralise d’abord tes trois pièces et repousse le roi à la bande. Il fuira vers le coin où il ne risque rien ; de là, conduis-le vers l’autre. Tu as cinquante coups.
    [square-run] Imagine un carré qui va du pion à la dernière rangée. Si le roi adverse ne peut pas y entrer, le pion n’a pas besoin d’aide.
    [square-catch] Imagine un carré qui va du pion à la dernière rangée. Entres-y, et restes-y à mesure qu’il rétrécit : un pas en diagonale ne coûte pas plus qu’un pas tout droit.
    [sixth-rank] Avec le roi sur la sixième rangée devant son pion, tu gagnes quel que soit le trait. Fais un pas de côté, puis pousse de façon que le pion arrive sur la septième sans donner échec.
    [opposition] Place ton roi devant le pion, face au roi adverse, avec une case entre eux. Il doit céder le passage, et tu le débordes de l’autre côté. Garde les coups de pion en réserve pour passer le trait.
    [key-squares] Un pion qui n’a pas atteint la cinquième rangée a trois cases clés, deux rangées devant lui. Si ton roi en atteint une, tu gagnes. Vise la plus éloignée du roi adverse.
    [straight-back] Reste devant le pion. Quand tu dois reculer, fais-le tout droit sur sa colonne, pour pouvoir faire face au roi adverse de quelque côté qu’il vienne.
    [defend-opposition] Le roi adverse est devant son pion, mais il n’occupe pas encore les cases clés. Fais-lui face avec une case entre vous, et suis-le comme un miroir, pour qu’il ne passe jamais.
    [distant-opposition] Ici, l’opposition directe échoue, car ton propre pion te prive d’une case. Fais plutôt face au roi adverse de loin, avec un nombre impair de cases entre vous.
    [rook-pawn] Contre un pion tour, il suffit d’atteindre le coin, ou la colonne du fou voisine, pour faire nulle. Le camp fort ne peut obtenir que le pat.
    [breakthrough] Trois pions contre trois, et les deux rois sont loin. Sacrifies-en deux pour ouvrir la route au troisième. Commence par celui du milieu.
    [outside-pawn] Ton pion passé est le plus éloigné de l’autre aile. Sers-t’en pour dévier le roi adverse, puis prends l’autre pion passé et arrive le premier sur l’autre aile.
    [protected-pawn] Le pion passé n’a pas besoin de ton roi, et il retient le roi adverse dans son carré. Ton roi est libre d’aller gagner l’autre pion.
    [triangulation] Si le trait était aux Noirs, tu gagnerais tout de suite. Décris un triangle avec ton roi pour revenir à la même position en leur passant le trait ; le roi adverse n’a pas la place d’en faire autant.
    [trebuchet] Quand les deux rois sont au contact des pions bloqués, chacun défendant le sien, le camp au trait perd son pion. Attaque d’abord le pion par-derrière, pour que l’autre roi arrive trop tôt.
    [reti] En ligne droite, tu ne peux ni rattraper le pion adverse ni soutenir le tien. Suis la diagonale, qui te rapproche des deux : les Noirs ne peuvent pas parer les deux plans.
    [queen-centre-pawn] Enchaîne échecs et clouages jusqu’à ce que le roi doive se placer devant son pion. À chaque fois, rapproche ton roi d’un pas.
    [queen-knight-pawn] Le même escalier fonctionne ici : approche-toi par des échecs, force le roi à se mettre devant le pion, et gagne un pas avec ton roi.
    [bishop-pawn] Quand la dame donne échec sur la colonne du cavalier, va dans le coin, et non devant le pion. Si la dame le prend, tu es pat.
    [rook-pawn-queen] Reste à côté du pion ou dans le coin. Avec ton roi dans le coin, c’est pat si la dame ne desserre pas l’étreinte : le roi adverse n’a donc jamais le temps d’approcher.
    [rook-cut-off] Coupe le roi sur ta cinquième rangée. Si le pion avance seul, la tour l’attaque de côté ou par-derrière et le gagne ; s’il attend, ton roi arrive.
    [lucena] Repousse le roi adverse d’une colonne par un échec, puis place ta tour sur la quatrième rangée. Ton roi sort, et la tour s’interpose sur le dernier échec : c’est le pont.
    [cut-off] La tour maintient le roi adverse à deux colonnes du pion. Avance ton roi en zigzag sous les échecs, puis protège le pion avec la tour.
    [philidor] Garde ta tour sur ta troisième rangée, pour empêcher le roi d’avancer. Dès que le pion arrive sur cette rangée, le roi n’a plus d’abri : file tout au fond, et donne des échecs par-derrière.
    [back-rank] Contre un pion cavalier ou un pion tour, il suffit d’attendre. Garde le roi devant le pion et la tour sur ta première rangée ; l’attaquant manque de place de l’autre côté.
    [rook-skewer] Le roi adverse a quitté les deux cases sûres, g7 et h7. Envoie la tour dans le coin opposé : si le pion est pris, un échec gagne la tour derrière le roi.
    [seventh-rank] Garde ton roi en g2 ou h2, et ta tour derrière le pion. Quand le roi adverse vient au contact du pion, donne-lui échec par-derrière : il n’a nulle part où se cacher. Reviens ensuite sur la colonne du pion.
    [wrong-bishop] Le fou ne contrôle pas le coin où le pion irait à dame. Amènes-y ton roi et fais des allers-retours : il peut être pat, mais jamais délogé.
    [opposite-bishops] Garde le roi devant les pions, et attaque avec le fou celui qui est sur sa couleur, pour lier le roi adverse à sa défense. Quand l’autre avance, donne le fou contre les deux.
    [knight-pawn] Un cavalier peut arrêter un pion sans son roi. Amène-le sur la case devant le pion, ou sur une case qui la contrôle, et sers-toi des fourchettes pour revenir quand on le chasse.
    [bishop-rook] Le bon coin est celui que ton fou ne contrôle pas. Sur un échec le long de la dernière rangée, interpose le fou ; si la tour maintient le clouage, c’est pat.
    [queen-rook] Passe le trait aux Noirs dans cette même position, par un triangle d’échecs de la dame. La tour doit alors s’éloigner de son roi, et une série d’échecs la gagne par une fourchette.
   *[other] { "" }
    }

training-cause = { $id ->
    [hangingPiece] Pièce en prise
    [fork] Fourchette
    [skewer] Enfilade
    [discoveredAttack] Attaque à la découverte
    [pin] Clouage
    [trappedPiece] Pièce enfermée
    [deflection] Déviation
    [attraction] Attraction
    [capturingDefender] Élimination du défenseur
    [intermezzo] Coup intermédiaire
    [backRankMate] Mat du couloir
    [promotion] Promotion
    [allowedMate] Mat concédé
    [missedMate] Mat manqué
    [stalemate] Pat
    [repetition] Répétition
    [ending] Finale élémentaire
    [ignoredThreat] Menace ignorée
    [leftUnguarded] Défense abandonnée
    [openedLine] Ouverture de ligne
    [unsafeSquare] Case dangereuse
    [missedCapture] Prise manquée
    [doubleAttack] Attaque double
    [target] Cible indéfendable
    [forcingPlay] Échecs et menaces de mat
    [kingAttack] Attaque sur le roi
    [kingCover] Abri du roi
    [castling] Roque
    [passedPawn] Pion passé
    [weakPawn] Pions faibles
    [openFile] Colonne ouverte
    [outpost] Avant-poste
    [activity] Activité des pièces
    [development] Développement
    [lostTime] Perte de temps
    [initiative] Initiative
    [pawnBreak] Rupture de pions
    [centre] Centre
    [space] Espace
    [bishopPair] Paire de fous
    [trade] Mauvais échange
    [activeKing] Roi actif
    [opposition] Opposition
    [material] Perte de matériel
    [position] Position dégradée
   *[other] { "" }
    }
training-theme = { $id ->
    [mateIn1] Mat en 1
    [mateIn2] Mat en 2
    [mateIn3] Mat en 3
    [mate] Tous les mats
    [backRankMate] Mat du couloir
    [hangingPiece] Pièce en prise
    [fork] Fourchette
    [pin] Clouage
    [skewer] Enfilade
    [discoveredAttack] Attaque à la découverte
    [trappedPiece] Pièce enfermée
    [sacrifice] Sacrifice
    [promotion] Promotion
    [quietMove] Coup tranquille
    [opening] Ouverture
    [middlegame] Milieu de partie
    [endgame] Finale
    [oneMove] Un coup
    [short] Deux coups
    [long] Trois coups ou plus
   *[other] { "" }
    }
training-theme-listed = { $id ->
    [mateIn1] mat en 1
    [mateIn2] mat en 2
    [mateIn3] mat en 3
    [mate] mat
    [backRankMate] mat du couloir
    [hangingPiece] pièce en prise
    [fork] fourchette
    [pin] clouage
    [skewer] enfilade
    [discoveredAttack] attaque à la découverte
    [trappedPiece] pièce enfermée
    [sacrifice] sacrifice
    [promotion] promotion
    [quietMove] coup tranquille
    [opening] ouverture
    [middlegame] milieu de partie
    [endgame] finale
    [oneMove] un coup
    [short] deux coups
    [long] trois coups ou plus
   *[other] { "" }
    }

home-working-on = Ta priorité : { $weakness }.
home-nearest-level = { $name } a le niveau le plus proche du tien. { $terms }
home-standing = Où tu en es
home-own-position = Trait aux { side-name }, dans une de tes parties
home-rating-label = Classement
home-days-in-a-row =
    { $days ->
        [one] Jour de suite
       *[other] Jours de suite
    }
home-last-game = { $result ->
    [won] Tu as battu { name-within }
    [drawn] Tu as fait nulle contre { name-within }
    [lost] Tu as perdu contre { name-within }
   *[open] Ta partie contre { name-within }
    }
home-review-last = Bilan de ta dernière partie
home-see-review = { $accuracy } % de précision. Voir le bilan
home-next-opponent = Ton prochain adversaire, à { $rating } Elo

training-level = Ton niveau
training-level-note = Les adversaires et les problèmes sont d’abord choisis d’après ce classement, sur l’échelle des parties rapides de lichess. Si tu le corriges, tes deux classements sont recalculés à partir de là.
training-level-field = Classement de départ
training-level-save = Enregistrer
training-level-saved = Ton classement est maintenant de { $rating }, et ton classement tactique de { $puzzles }.
