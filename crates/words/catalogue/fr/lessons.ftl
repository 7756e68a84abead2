lessons-unnamed = Leçon
lessons-chapter-count =
    { $count ->
        [one] { $count } chapitre
       *[other] { $count } chapitres
    }
lessons-unnamed-chapter = Chapitre { $number }
lessons-mode =
    { $mode ->
       *[gamebook] Résoudre
        [normal] Lire
        [practice] Jouer
    }
lessons-summary-solve = À résoudre avec les { side-name } : { $count ->
        [one] { $count } coup
       *[other] { GROUPED($count) } coups
    }
lessons-summary-play = À jouer avec les { side-name }, contre { name-within }
lessons-summary-no-move = Les { side-name } n’ont pas encore de coup à trouver
lessons-summary-over = Dans cette position, la partie est terminée
lessons-summary-diagram = Un diagramme : on ne peut y jouer aucun coup
lessons-too-large = Une leçon ne peut pas dépasser { $megabytes } Mo.
lessons-too-many-chapters = Une leçon compte au plus { $count } chapitres.
lessons-faulty = Le chapitre { $number } contient une erreur, { $fault }.
lessons-empty = Aucun chapitre trouvé : ce n’est pas du PGN.
lessons-cannot-open = Impossible d’ouvrir cette leçon
lessons-missing = Elle n’est pas enregistrée dans ce navigateur, ou a été supprimée. Pour envoyer une leçon à quelqu’un, utilise son bouton Partager.
lessons-no-such-chapter = Elle n’a pas de chapitre { $number }.

lessons-title = Leçons
lessons-none = Pas encore de leçon
lessons-none-advice = Écris-en une, ou ouvre une étude lichess. Une leçon entière tient dans un seul lien, et tes élèves n’ont pas besoin de compte.
lessons-new = Nouvelle leçon
lessons-name = Nom
lessons-name-example = Fourchettes de cavalier
lessons-create = Créer
lessons-open-study = Ouvrir une étude ou un PGN
lessons-open-title = Ouvrir une leçon
lessons-open-advice = Chaque partie devient un chapitre. Celles qui partent d’une position donnée sont à résoudre.
lessons-open = Ouvrir
lessons-paste = Colle un PGN, une FEN ou un lien lichess
lessons-choose-file = Choisir un fichier
lessons-start = Commencer
lessons-edit = Modifier
lessons-delete = Supprimer

lessons-share = Partager
lessons-try = Essayer côté élève
lessons-worksheet = Feuille d’exercices
lessons-rename = Renommer
lessons-save = Enregistrer
lessons-all = Toutes les leçons
lessons-chapters = Chapitres
lessons-chapters-advice = Ajoute une position, des problèmes ou tes propres erreurs. Sur l’échiquier d’analyse, « Ajouter à une leçon », dans le menu, accepte toute partie ou position.
lessons-move-up = Monter
lessons-move-down = Descendre
lessons-remove = Retirer
lessons-removed = Chapitre « { $title } » retiré.
lessons-undo = Annuler
lessons-set-all = Tout passer en…
lessons-set-all-label = Passer tous les chapitres en mode
lessons-all-set = Tous les chapitres sont en mode { lessons-mode }.

lessons-add-chapter = Ajouter un chapitre
lessons-add = Ajouter
lessons-added = Ajouté
lessons-from = Source
lessons-from-text = Position ou partie
lessons-from-puzzles = Problèmes
lessons-from-mistakes = Mes erreurs
lessons-from-first-move = Partir du premier coup
lessons-from-board = Éditeur
lessons-add-position = Ajouter et saisir les coups
lessons-set-up-from-here = Nouveau chapitre avec cette position
lessons-theme = Thème
lessons-rating = Niveau
lessons-rated-about = Environ { $rating } Elo
lessons-how-many = Nombre
lessons-puzzle-count =
    { $count ->
        [one] { $count } problème
       *[other] { $count } problèmes
    }
lessons-no-puzzle = Aucun problème de ce type n’a été trouvé.
lessons-mistakes = Erreurs
lessons-no-mistakes = Fais le bilan d’une de tes parties, et ses erreurs apparaîtront ici.
lessons-mistake-place = Coup { $number }, avec les { side-name }
lessons-played-in-game = C’est le coup joué dans la partie.
lessons-add-to = Ajouter à une leçon
lessons-what-to-add = Élément à ajouter
lessons-added-to = Ajouté à « { $name } »
lessons-add-to-new = Une nouvelle leçon

lessons-edit-chapter = Modifier le chapitre
lessons-mode-label = Mode
lessons-pupil-side = Camp de l’élève
lessons-pupil-has = Élève : { side-name }
lessons-opponent = Adversaire
lessons-goal = Objectif
lessons-goal-win = Gagner
lessons-goal-draw = Tenir la nulle
lessons-the-answer = La solution { $move }
lessons-text-introduction = Introduction
lessons-text-prompt = Consigne
lessons-text-hint = Indice
lessons-text-praise = Félicitations
lessons-text-praise-for = Félicitations pour { $move }
lessons-text-reply-to = Réponse à { $move }
lessons-text-reply-to-any = Réponse à tout autre coup
lessons-moves-advice = Sur l’échiquier, la ligne principale est la solution. Une variante est un mauvais coup, avec sa propre réponse, ou un autre bon coup si tu l’annotes d’un « ! ».
lessons-done = Terminé
lessons-edit-moves = Modifier les coups sur l’échiquier

lessons-share-title = Partager la leçon
lessons-link-advice = Le lien contient toute la leçon dans son état actuel. Après une modification, envoies-en un nouveau.
lessons-qr = Code QR du lien
lessons-too-long-for-qr = Ce lien est trop long pour un code QR.
lessons-too-long-for-link = Cette leçon est trop longue pour un lien. Envoie-la sous forme de fichier, à ouvrir dans S’exercer, Leçons.
lessons-embed = Intégrer à une page
lessons-save-file = Enregistrer en PGN
lessons-nothing-to-print = Il n’y a rien à imprimer
lessons-no-exercises = Une feuille d’exercices reprend les chapitres à résoudre, et cette leçon n’en a aucun.
lessons-worksheet-advice = Elle convient aux formats A4 et Letter. Les solutions sont à la fin, sur une page à part.
lessons-worksheet-name = Nom :
lessons-worksheet-caption = { $number }. Trait aux { side-name }
lessons-worksheet-named-caption = { $number }. { $name }. Trait aux { side-name }
lessons-worksheet-answers = Solutions : { $name }

lessons-who = Qui es-tu ?
lessons-who-advice = Sur cet appareil, chaque élève a ses propres résultats et son propre code.
lessons-unnamed-pupil = Élève { $number }
lessons-pupil-progress =
    { $done ->
        [one] { $done } fait sur { $count }
       *[other] { $done } faits sur { $count }
    }
lessons-new-pupil = Autre élève
lessons-other-pupil = Changer d’élève
lessons-chapter = Chapitre
lessons-chapter-choice = { $number }/{ $count } : { $title } { $sign }
lessons-resume = Reprendre où j’en étais
lessons-go-on = Continuer
lessons-next-chapter = Chapitre suivant
lessons-see-result = Voir mon résultat
lessons-start-again = Recommencer
lessons-analyse = Analyser
lessons-not-in-chapter = Ce coup n’est pas dans le chapitre
lessons-my-result = Mon résultat
lessons-edit-or-share = Modifier ou partager la leçon
lessons-keep = Garder cette leçon
lessons-kept = Gardée dans S’exercer, Leçons
lessons-mark-clean = Réussi du premier coup
lessons-mark-helped = Avec un indice
lessons-mark-failed = Pas du premier coup
lessons-mark-none = Pas fait
lessons-result =
    { $left ->
        [0] { $right } sur { $count } du premier coup.
       *[other] { $right } sur { $count } du premier coup. Il en reste { $left } à faire.
    }
lessons-tell-teacher = Préviens ton professeur
lessons-your-name = Ton nom
lessons-type-name = Écris ton nom pour obtenir un code à envoyer.
lessons-code-advice = Le code contient ton nom et les résultats ci-dessous. C’est un compte rendu, pas une preuve.
lessons-clear-marks = Effacer les résultats et recommencer

lessons-class = La classe
lessons-class-advice = À la fin, chaque élève reçoit un code à t’envoyer. Un code n’est pas une preuve : l’élève peut recommencer, se faire aider ou en inventer un.
lessons-paste-codes = Colle leurs codes, ou des messages entiers
lessons-collect = Ajouter au tableau
lessons-results = Résultats
lessons-pupil = Élève
lessons-score = Score
lessons-got-it-right = Ont réussi
lessons-code-latest = Dernier
lessons-code-earlier = Antérieur
lessons-code-outdated = Antérieur à la modification des chapitres
lessons-code-damaged = « { $code } » est mal saisi ou tronqué. Un code se compose d’un nom, d’un # et des caractères qui suivent, sans espace.
lessons-code-other-lesson = Le code envoyé par { $name } correspond à une autre leçon, ou à celle-ci avant la modification de ses chapitres.
lessons-no-code = Ce texte ne contient aucun code. Un code ressemble à Anna#K7M29QX4.
lessons-codes-too-long = Ne colle pas plus de { $kilobytes } Ko à la fois.
lessons-teach-live = Enseigner en direct
lessons-misses = Mauvais coups
lessons-missed-by = { $played } : { $names }
lessons-your-pupils = Tes élèves
lessons-your-pupils-advice = Chapitres réussis du premier coup, d’après les codes et les classes en direct. Chaque élève est identifié par son nom.
lessons-in-all = Total
lessons-out-of = { $right }/{ $count }
