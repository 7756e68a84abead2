analysis-share-game = Partie
analysis-share-position = Position
analysis-share-review = Bilan
analysis-share-find-move = Problème
analysis-share-play = Jouer
analysis-share-game-purpose = Toute la partie avec ses notes, ouverte à ce coup.
analysis-share-position-purpose = Cette position seule, sur l’échiquier d’analyse.
analysis-share-review-purpose = Toute la partie, avec chaque coup évalué.
analysis-share-find-move-purpose = Cette position sous forme de problème. La solution est le coup suivant, bon ou mauvais, ou à défaut celui du moteur.
analysis-share-play-purpose = Cette position, à jouer contre le Boss.
analysis-link-too-long = Cette partie est trop longue pour un lien, limité à { GROUPED($most) } caractères. Enregistre-la en PGN, ou partage la position.
analysis-chapter-solve = Résoudre : { $line }
analysis-chapter-read = Lire : toute la partie, avec ses notes
analysis-chapter-unanswered = Résoudre : cette position, solution à venir
analysis-chapter-play-out = Jouer : cette position, contre un bot

analysis-list-cut = La suite est trop longue pour être affichée.
analysis-list-empty = Déplace les pièces pour explorer.

analysis-keep = Garder
analysis-keep-in-library = Garder dans Mes parties
analysis-kept = Gardée dans Mes parties
analysis-copied = La partie reste telle qu’elle a été jouée. Ta modification est enregistrée dans une copie.
analysis-changed-elsewhere = Un autre onglet a modifié cette partie. Les modifications faites ici seront enregistrées dans une seconde version.
analysis-versions = Cette partie existe en { $count } versions dans ta bibliothèque, chacune avec ses notes.
analysis-chapter-refused = { $reason } Cette modification n’a pas été enregistrée.
analysis-links-ply = Le paramètre « ply » du lien vaut { $ply }, mais la partie s’arrête à { $length }.
analysis-too-many-moves = Une partie contient au plus { GROUPED($most) } coups.

analysis-step-start = Position de départ
analysis-step-graded = { $step }, { analysis-grade-phrase }
analysis-step-remark = { $step }. { $remark }
analysis-step-comment = { $step }. Commentaire : { $comment }
analysis-tags-saved = Détails de la partie enregistrés
analysis-result-saved = Résultat enregistré
analysis-line-added = Variante ajoutée
analysis-moved-up = Variante remontée
analysis-moved-down = Variante descendue
analysis-promoted = C’est maintenant la ligne principale
analysis-deleted = Supprimé
analysis-undone = Annulé
analysis-redone = Rétabli

analysis-unopened-game = Impossible d’ouvrir cette partie
analysis-unopened-chapter = Impossible d’ouvrir ce chapitre
analysis-bad-link = Ce lien ne fonctionne pas
analysis-no-game = Il ne contient aucune partie.
analysis-untitled = Analyse
analysis-tab-review = Bilan
analysis-tab-engine = Moteur
analysis-tab-explorer = Explorer
analysis-tab-notes = Notes
analysis-tab-moves = Coups
analysis-tab-panel = Onglet { $name }
analysis-result = Résultat
analysis-player-accuracy = { $percent } % de précision

analysis-open = Ouvrir
analysis-paste = Colle une FEN, un PGN ou un lien lichess
analysis-open-and-review = Ouvrir avec bilan
analysis-bad-pgn = Impossible de lire ce PGN : { $cause }. Dans la bibliothèque, Importer récupère ce qui peut l’être d’une partie défectueuse.

analysis-comment = Commenter
analysis-comment-before = Commenter avant le coup
analysis-shift-up = Monter la variante
analysis-shift-down = Descendre la variante
analysis-promote = En faire la ligne principale
analysis-delete = Supprimer à partir d’ici
analysis-clear-arrows = Effacer les flèches
analysis-play-from-here = Jouer à partir d’ici
analysis-share-from-here = Partager à partir d’ici
analysis-share = Partager
analysis-review-game = Bilan de la partie
analysis-details = Détails de la partie
analysis-open-pasted = Ouvrir FEN ou PGN
analysis-add-to-lesson = Ajouter à une leçon
analysis-print = Imprimer
analysis-edit-position = Modifier la position
analysis-show-threat = Montrer la menace
analysis-undo = Annuler
analysis-redo = Rétablir
analysis-chapter-add-answer = Joue ta solution pour l’ajouter.
analysis-chapter-saved = Chaque coup que tu joues est enregistré.
analysis-chapter-done = Terminé
analysis-back-to-game = Retour à la partie
analysis-this-game = Cette partie
analysis-summary = Résumé
analysis-ask = Question
analysis-questions = Questions sur ce coup
analysis-retry = Rejouer
analysis-key-moments = Moments clés
analysis-quiz = Quiz
analysis-start-review = Lancer le bilan
analysis-next-error = Erreur suivante

analysis-engine-off = Moteur coupé
analysis-engine-is-on = Le moteur est en marche
analysis-engine-is-off = Le moteur est coupé
analysis-thinking = Calcul…
analysis-solved = Finale résolue : tous les résultats sont exacts
analysis-engine-lines = Variantes du moteur
analysis-unlimited = Sans limite de temps pour le moteur
analysis-unlimited-short = Sans limite
analysis-number-of-lines = Nombre de variantes
analysis-solving = Résolution de cette finale…
analysis-solving-progress = Résolution de la finale
analysis-cancel = Annuler
analysis-no-line = Aucune variante
analysis-add-line = Ajouter cette variante à la partie
analysis-add-line-short = Ajouter
analysis-every-move = Tous les coups
analysis-depth = Prof. { $depth }
analysis-line-count =
    { $count ->
        [one] { $count } ligne
       *[other] { $count } lignes
    }
analysis-exact-win = Mat en { $moves }
analysis-exact-draw = Nulle
analysis-exact-loss = Perd en { $moves }
analysis-threat-searching = Recherche de la menace…
analysis-threat-check = Les { side-name } sont en échec.
analysis-threat-no-move = Les { side-name } n’ont aucun coup.
analysis-threat-line = S’ils pouvaient rejouer, les { side-name } choisiraient { $line }
analysis-played-like-note = Un classement lichess en parties rapides, estimé sur une seule partie. L’erreur moyenne est d’environ 200 points
analysis-played-like = Niveau de jeu
analysis-about-rating = ≈{ $rating }

analysis-comment-field-before = Ton commentaire avant ce coup
analysis-comment-field-after = Ton commentaire sur cette position
analysis-comment-side = Place du commentaire
analysis-after-move = Après le coup
analysis-before-move = Avant le coup
analysis-judgement = Qui est mieux
analysis-no-judgement = Qui est mieux ?
analysis-glyphs = Annoter le coup
analysis-glyph =
    { $glyph ->
        [1] Bon coup
        [2] Erreur
        [3] Coup brillant
        [4] Gaffe
        [5] Coup intéressant
        [6] Coup douteux
        [10] = Égalité
       *[13] ∞ Pas clair
        [14] += Léger avantage blanc
        [15] =+ Léger avantage noir
        [16] ± Net avantage blanc
        [17] ∓ Net avantage noir
        [18] +− Les Blancs gagnent
        [19] −+ Les Noirs gagnent
    }

analysis-other-tags = Autres balises, une par ligne, comme Annotator: Anne
analysis-save = Enregistrer
analysis-tag-white = Blancs
analysis-tag-white-rating = Elo des Blancs
analysis-tag-black = Noirs
analysis-tag-black-rating = Elo des Noirs
analysis-tag-date = Date
analysis-tag-event = Tournoi
analysis-tag-round = Ronde
analysis-tag-site = Lieu
analysis-bad-date = { $cause }.
analysis-bad-rating = « { $text } » n’est pas un classement. Écris un nombre jusqu’à { $most }, ou laisse vide.
analysis-bad-result = « { $text } » n’est pas un résultat. Écris 1-0, 0-1 ou 1/2-1/2, ou laisse vide.
analysis-bad-tag = « { $text } » n’est pas une balise. Écris un nom en lettres sans accent, deux-points, puis la valeur, comme Annotator: Anne.
analysis-fixed-tag = Impossible de modifier { $name } ici.
analysis-long-tag = { $name } dépasse { $most } caractères.
analysis-too-many-tags = Une partie contient au plus { GROUPED($most) } balises.

analysis-reviewing = Bilan en cours…
analysis-try-a-move = Joue le coup auquel tu penses : il sera évalué lui aussi.
analysis-not-played = Ce coup n’a pas été joué dans la partie.
analysis-show-best = Meilleur coup
analysis-play-proof = Jouer cette variante
analysis-why-not = Pourquoi pas un autre coup ?
analysis-lesson = Leçon : { $idea }
analysis-checking = Examen de ce coup…
analysis-null-move = Le bilan s’arrête là où un camp passe son tour.
analysis-won = Victoire
analysis-you-won = Tu as gagné
analysis-accuracy = de précision
analysis-average-loss = En moyenne, par rapport au meilleur coup
analysis-average-loss-short = Pions perdus par coup
analysis-turning-points = Moments décisifs
analysis-review-again = Refaire le bilan
analysis-outdated = Ce bilan vient d’une ancienne version du moteur.
analysis-ask-side = C’est ta partie ? Travaille tes erreurs :
analysis-was-white = J’avais les Blancs
analysis-was-black = J’avais les Noirs
analysis-was-neither = Aucun
analysis-change-side = Changer
analysis-you-were = Tu avais les { side-name }.
analysis-cards =
    { $count ->
        [one] Travailler { $count } position
       *[other] Travailler { $count } positions
    }
analysis-mark =
    { $mark ->
        [book] théorie
        [forced] forcé
        [best] meilleur coup
       *[good] bon coup
        [praised] beau coup
        [inaccuracy] imprécision
        [mistake] erreur
        [blunder] gaffe
    }
analysis-grade-phrase =
    { $grade ->
        [book] un coup théorique
        [forced] forcé
        [best] le meilleur coup
       *[good] un bon coup
        [inaccuracy] une imprécision
        [mistake] une erreur
        [blunder] une gaffe
    }
analysis-count-of =
    { $mark ->
        [praised] Beaux coups
        [best] Meilleurs
        [good] Bons
        [book] Théorie
       *[inaccuracy] Imprécisions
        [mistake] Erreurs
        [blunder] Gaffes
    }
analysis-judgement-of-move = { $san } est { analysis-grade-phrase }
analysis-move-time =
    { $seconds ->
        [0] joué a tempo
       *[other] joué en { $seconds } s
    }
analysis-cost = { $before } → { $after }
analysis-cost-note = Avantage des Blancs en pions, avant et après ce coup
analysis-engine-prefers = Le moteur préfère { $san }, de peu.
analysis-longest-time = Temps par coup (au plus { $seconds } s)
analysis-moment = Moment { $number } sur { $count }
analysis-moments-found = Tu as trouvé le coup dans { $found } { $found ->
        [one] moment clé
       *[other] moments clés
    } sur { $count }.
analysis-chance-graph = Graphique des chances de gain des Blancs
analysis-time-graph = Graphique du temps passé sur chaque coup
analysis-continue = Continuer
analysis-second-try = Second essai
analysis-back-to-review = Retour au bilan

analysis-print-title = Imprimer la partie
analysis-print-note = Un coup reçoit un diagramme s’il porte des flèches, ou [#] dans son commentaire.
analysis-print-untitled = Une partie d’échecs
analysis-print-players = { $white } – { $black }
analysis-print-after = Après { $san }
analysis-to-move = Trait aux { side-name }

analysis-no-en-passant = Aucune
analysis-side-to-move = Trait
analysis-castling = Roque
analysis-en-passant = En passant
analysis-fen = FEN
analysis-legal = Position légale.
analysis-play-as = Ta couleur
analysis-as-white = Blancs
analysis-as-black = Noirs
analysis-opponent = Adversaire
analysis-two-players = Deux joueurs
analysis-analyse = Analyser
analysis-castling-right = { side-name } { $san }
analysis-bad-fen = Impossible de lire cette FEN : { $cause }.
analysis-illegal = Position illégale : { $cause }.
analysis-nothing-to-play = Rien à jouer. { $outcome }.
analysis-sandbox = Éditeur
analysis-move-pieces = Bouger les pièces
analysis-move-pieces-short = Bouger
analysis-erase = Effacer
analysis-clear-board = Vider l’échiquier
analysis-clear-board-short = Vider
analysis-start-position = Début de partie
analysis-start-position-short = Début
