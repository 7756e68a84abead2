games-title = { $white } – { $black }
games-title-unreadable = Entrée illisible
games-title-analysis = Analyse
games-title-unnamed = Partie sans nom
games-event-rated = Partie classée
games-event-casual = Partie amicale
games-scope-everything = Tout
games-scope-namesake = « { $name } » (collection)
games-scope-own = Mes parties
games-order = { $order ->
   *[added] Derniers ajouts
    [newest] Plus récentes
    [oldest] Plus anciennes
    [longest] Plus longues
    [opening] Par ouverture
    }
games-show = { $show ->
   *[all] Toutes
    [played] Jouées ici
    [imported] Importées
    [analysis] Analyses
    [won] Mes victoires
    [drawn] Nulles
    [lost] Mes défaites
    [unreviewed] Sans bilan
    }
games-time-class = { $class ->
    [bullet] Bullet
    [blitz] Blitz
    [rapid] Rapide
    [classical] Classique
   *[daily] En différé
    }
games-filter-me = { $side ->
    [white] Toi avec les Blancs
    [black] Toi avec les Noirs
   *[either] Toi
    }
games-filter-player = { $side ->
    [white] { $name } avec les Blancs
    [black] { $name } avec les Noirs
   *[either] { $name }
    }
games-filter-since = depuis le { $date }
games-filter-until = jusqu’au { $date }
games-spellings = Comptés comme un seul joueur : { $spellings }
games-date-unreadable = « { $text } » n’est pas une date. Écris l’année, le mois et le jour, comme 2026-03-09
games-date-ambiguous = Dans « { $text } », on ne sait pas si le jour ou le mois vient en premier. Écris l’année, le mois et le jour, comme 2026-03-09
games-date-backwards = Le { $until } précède le { $since }
games-braces-changed = Le PGN n’admet pas de { "}" } dans un commentaire : l’export met une ) à la place.

games-paste-fetching = Récupération depuis lichess…
games-paste-empty = Colle d’abord une partie, une position ou un lien.
games-paste-fen = Impossible de lire cette FEN : { $fault }.
games-paste-no-game = Aucune partie trouvée : ce n’est ni un PGN, ni une FEN, ni un lien.
games-paste-chess-com = chess.com ne permet pas aux autres sites de lire une partie par son lien. Copie son PGN depuis le menu Partager du site et colle-le ici, ou récupère tes parties par pseudo avec Importer, dans la bibliothèque.
games-paste-other-link = Seuls les liens vers les parties, les études et l’échiquier d’analyse de lichess peuvent être ouverts. Copie le PGN de la partie sur cette page et colle-le ici, ou récupère tes parties par pseudo avec Importer, dans la bibliothèque.
games-paste-not-public = Ce lien ne mène à aucun contenu public sur lichess. Pour une étude privée, télécharge son PGN sur lichess, puis importe-le.
games-paste-no-answer = lichess n’a pas répondu. Vérifie ta connexion, puis réessaie.

games-service = { $service ->
    [site] ce site
   *[other] { $service }
    }
games-fetch-no-connection = La connexion à { games-service } a échoué. Vérifie que tu es en ligne.
games-fetch-too-many = Trop de requêtes envoyées à { games-service }. Attends une minute, puis réessaie.
games-fetch-status = La réponse de { games-service } est une erreur { $status }. Réessaie plus tard.
games-fetch-unreadable = La réponse de { games-service } est illisible. Réessaie plus tard.
games-fetch-timed-out = La réponse de { games-service } n’est pas arrivée à temps. Réessaie plus tard.

games-import-games = Importer des parties
games-import-position = C’est une position, pas une partie. Ouvre-la dans Analyser.
games-import-paste = Colle un PGN ou un lien lichess
games-collection = Collection
games-import-no-collection = Aucune : ce sont mes parties
games-import-text = Importer le texte
games-import-file = Choisir un fichier
games-import-account = Depuis le compte d’un joueur
games-import-service = Site
games-import-username = Pseudo
games-import-how-many = Nombre
games-import-fetch = Récupérer
games-import-own = Ce sont mes parties
games-import-privacy = Outpost ne contacte lichess et chess.com qu’à ta demande.
games-review-these = Faire leur bilan
games-export = Exporter en PGN
games-move = Déplacer
games-delete = Supprimer
games-select-all = Tout cocher
games-done = Terminé
games-select = Cocher
games-move-title = Déplacer dans une collection
games-no-collection = Hors collection
games-new-collection = Une nouvelle collection
games-collection-example = Championnat du club
games-move-there = Déplacer
games-at-position = Parties qui atteignent cette position
games-any-position = Toute position
games-search = Nom, ouverture, ECO ou FEN
games-show-label = Afficher
games-order-label = Tri
games-list = Parties
games-no-match = Aucune partie ne correspond.
games-look-everywhere = Chercher dans toutes les collections
games-accuracy = Précision
games-resume = Reprendre
games-none-yet = Pas encore de partie
games-none-yet-text = Importe tes parties de lichess, de chess.com ou d’un fichier PGN, et fais-en le bilan. Chaque partie que tu joues est aussi gardée ici.
games-play = Jouer une partie
games-heading = Bibliothèque
games-import = Importer
games-names = Noms, séparés par des points-virgules
games-is-me = Oui, c’est moi
games-is-not-me = Non
games-all-reviewed = Le bilan de tes dernières parties est prêt.
games-see-why = Voir pourquoi tu perds
games-review-background = Il se fait en arrière-plan, et reprend si tu recharges la page.
games-review-them = Faire le bilan
games-reviews = Bilans
games-import-study = Une étude ou une série d’exercices ?
games-import-as-lesson = Ouvre-la comme une leçon, avec les solutions masquées.
games-import-all = Toutes
games-import-last = { GROUPED($count) } dernières
games-bad-username = « { $name } » n’est pas un pseudo : utilise des lettres, des chiffres, _ et -.
games-delete-most = On ne peut pas supprimer plus de { GROUPED($count) } parties à la fois.
games-selected = { games-count } { $count ->
        [one] cochée
       *[other] cochées
    }
games-select-one = Cocher { $title }
games-moves =
    { $count ->
        [one] { $count } coup
       *[other] { GROUPED($count) } coups
    }
games-copy = Copie
games-version = Version { $n }
games-version-comment = Version { $n }, avec « { $text } »
games-version-move = Version { $n }, avec { $move }
games-version-mark = Version { $n }, avec une annotation sur { $move }
games-version-first-mark = Version { $n }, avec une annotation au début
games-in = Dans { $collections }
games-also-in = Aussi dans { $collections }
games-are-you = Es-tu { $name } ?
games-name-found = Ce nom figure dans { GROUPED($games) } { $games ->
        [one] partie
       *[other] parties
    } sur { GROUPED($count) } du dernier import.
games-playing-like = Tes coups sont ceux d’un joueur classé autour de { $rating } sur lichess.
games-rated-about = Ton classement est d’environ { $rating }.
games-review-offer =
    { $count ->
        [one] Faire le bilan d’une partie récente, pour voir pourquoi tu perds ?
       *[other] Faire le bilan de { GROUPED($count) } de tes parties récentes, pour voir pourquoi tu perds ?
    }
games-reviewing = Bilan en arrière-plan : encore { games-count }

games-progress = Progression
games-stop = Arrêter
games-dismiss = Fermer
games-download-failed = Le navigateur n’a pas pu créer le fichier.
games-job-busy = Un autre import ou export est en cours. Attends qu’il se termine, ou arrête-le.
games-job-waiting = Démarrage dès qu’aucun autre onglet n’importe ni ne sauvegarde…
games-job-checking = Vérification de la sauvegarde…
games-job-importing = Import en cours…
games-job-exporting = Export en cours…
games-job-backing-up = Sauvegarde en cours… { games-records }
games-job-restoring = Restauration en cours…
games-job-stopped = Opération arrêtée.
games-records =
    { $count ->
        [one] { $count } enregistrement
       *[other] { GROUPED($count) } enregistrements
    }
games-puzzles =
    { $count ->
        [one] { $count } problème
       *[other] { GROUPED($count) } problèmes
    }
# Two helpers: a participle's ending, by $count, and by $kind too.
games-s =
    { $count ->
        [one] { "" }
       *[other] s
    }
games-e-s = { $kind ->
    [puzzles] { games-s }
   *[games] e{ games-s }
    }
games-job-added = { $kind ->
    [puzzles] { games-puzzles } ajouté{ games-s }.
   *[games] { games-count } ajoutée{ games-s }.
    }
games-job-added-and = { $kind ->
    [puzzles] { games-puzzles } ajouté{ games-s } ; { $others }.
   *[games] { games-count } ajoutée{ games-s } ; { $others }.
    }
games-job-duplicates = { GROUPED($count) } déjà présent{ games-e-s }
games-job-cut-short = { GROUPED($count) } lu{ games-e-s } partiellement
games-job-refused = { GROUPED($count) } refusé{ games-e-s }
games-job-none-found = { $kind ->
    [puzzles] Aucun problème n’a été trouvé.
   *[games] Aucune partie n’a été trouvée.
    }
games-job-exported = { games-count } exportée{ games-s }.
games-job-not-exported = Rien n’a été exporté.
games-job-backed-up = { games-records } sauvegardé{ games-s }.
games-job-not-backed-up = Aucune sauvegarde n’a été faite.
games-job-restored = { games-records } restauré{ games-s }. Ce qui était déjà là a été conservé.
games-job-part-restored = { games-records } restauré{ games-s }, et rien n’a été perdu ici. Relance la restauration pour ajouter le reste.
games-job-not-restored = Rien n’a été modifié.
games-job-cut = { $kind ->
    [restore] Une restauration a été interrompue après { games-records }, quand son onglet a été fermé ou rechargé. Rien n’est perdu. Restaure de nouveau la même sauvegarde pour ajouter le reste.
    [fetch] Une récupération a été interrompue après { games-count }, quand son onglet a été fermé ou rechargé. Relance-la pour ajouter le reste ; aucune partie ne sera ajoutée deux fois.
    [puzzles] Un import de problèmes a été interrompu quand son onglet a été fermé ou rechargé. Réimporte le même fichier ; aucun problème ne sera ajouté deux fois.
   *[games] Un import a été interrompu après { games-count }, quand son onglet a été fermé ou rechargé. Réimporte les mêmes parties pour ajouter le reste ; aucune ne sera ajoutée deux fois.
    }
games-job-cut-at = La lecture en était à environ { $percent } %.

games-no-player = Il n’y a pas de joueur « { $name } » sur { $service }.
games-gone = Ces parties ne sont plus disponibles sur { $service }.
games-no-month = chess.com répertorie les parties de ce joueur, mais n’en a envoyé aucune.
games-file-unreadable = Impossible de lire le fichier. Il a peut-être été déplacé ou modifié.
games-worker-broken = Le module d’Outpost qui lit et écrit les fichiers est en panne. Vérifie ta connexion, puis réessaie.
games-store-unreadable = Impossible de lire la bibliothèque pour le moment : { storage-cause }.
games-unsaved = L’opération s’est arrêtée : { storage-cause }.
games-backup-none = Ce fichier n’est pas une sauvegarde d’Outpost.
games-backup-newer = Cette sauvegarde est au format { $format }, celui d’une version plus récente d’Outpost. Fais la mise à jour, puis réessaie.
games-backup-line = La ligne { $line } de cette sauvegarde est endommagée.
games-backup-checksum = Cette sauvegarde a été tronquée ou modifiée.

games-fault-in-file = { $file } : { $fault }
games-fault-game = Partie { $number }, { $fault }.
games-fault-row = Ligne { $number } : { $fault }.
games-fault-puzzle-limit = La limite de { GROUPED($count) } problèmes importés est atteinte.
games-fault-too-long = Seuls les { $megabytes } premiers Mo du fichier ont été lus.
games-fault-month = Impossible d’obtenir de chess.com les parties d’un mois ({ $month }).
games-fault-set-aside = L’enregistrement « { $key } » est illisible, et a été mis de côté.
games-fault-damaged-game = La partie « { $id } » est endommagée, et a été ignorée.
games-file-lost-letters = Certaines lettres sont illisibles et s’affichent ainsi : �. Enregistre le fichier en UTF-8.
games-file-not-text = Le fichier n’est ni du texte, ni une archive .gz, .zst ou .zip. Décompresse-le, ou enregistre-le en UTF-8.
games-file-damaged = Le fichier compressé est endommagé ou tronqué, et n’a pas pu être lu jusqu’au bout.
games-file-too-dense = Décompressé, le fichier fait plus de { $ratio } fois sa taille : sa lecture a été arrêtée. Décompresse-le d’abord.
games-file-zip-unsupported = L’archive zip a un mot de passe ou un type de compression rare. Décompresse-la d’abord.
games-file-zip-empty = Le fichier est un classeur, ou une archive zip sans rien à lire. Les parties doivent être dans des fichiers .pgn, et les problèmes dans des fichiers .csv.
games-puzzle-missing = il manque { $column } dans cette ligne
games-puzzle-too-long = la ligne dépasse { $count } octets
games-puzzle-fen = FEN incorrecte : { $fault }
games-puzzle-length = il faut d’abord le coup de l’adversaire, puis une solution qui finit par un coup du joueur
games-puzzle-rating = « { $text } » n’est pas un classement
