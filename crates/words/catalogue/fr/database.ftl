database-query-keyword = « { $word } » ne contient aucun mot-clé connu d’Outpost. Les mots-clés sont { $keywords }. Pour le chercher comme du texte, mets-le entre guillemets droits.
database-query-no-value = « { $word } » doit être suivi d’une valeur.
database-query-no-range = « { $word } » ne permet pas de comparaison. Mets deux-points après le mot-clé.
database-query-backwards = « { $word } » finit avant de commencer.
database-query-fault = Impossible de lire « { $word } » : { $fault }.
database-query-value = { $keyword ->
    [result] « { $word } » n’est pas un résultat. Écris 1-0, 0-1, 1/2-1/2 ou *.
    [eco] « { $word } » n’est pas un code ECO. Écris un code comme eco:B90, ou une plage comme eco:B90-B99.
    [year] « { $word } » n’est pas une année. Écris une année comme year:1990, ou une plage comme year:1990-1999.
    [elo] « { $word } » n’est pas une plage de classements. Écris par exemple elo>2600 ou elo:2000-2200.
    [material] « { $word } » n’est pas une répartition du matériel. Écris les pièces de chaque camp avec les lettres anglaises, comme material:KRPvKR.
   *[other] « { $word } » n’indique aucun nom à chercher.
    }
database-query-pawns = « { $word } » n’est pas une structure de pions. Écris les cases des Blancs puis des Noirs, comme pawns:d4,e5/d5,e6, ou l’un de ces noms : { $names }.

database-more = Plus
database-form-title = Chercher des parties
database-search = Recherche
database-player = L’un des joueurs
database-white = Blancs
database-black = Noirs
database-event = Tournoi
database-years = Années
database-codes = Codes ECO
database-least-rating = Elo minimum des deux
database-material = Matériel
database-result = Résultat
database-any-result = Tous les résultats
database-pawns = Structure de pions
database-any-structure = Toutes les structures
database-structure = { $name ->
    [benoni] Benoni
    [carlsbad] Carlsbad
    [dragon] Dragon
    [french] Chaîne de la française
    [hanging] Pions pendants
    [hedgehog] Hérisson
    [isolani] Pion dame isolé
    [kings-indian] Chaîne de l’est-indienne
    [maroczy] Étau de Maróczy
    [scheveningen] Scheveningue
    [stonewall] Stonewall
   *[other] { $name }
    }
database-find = Chercher
database-drop-filter = Retirer le filtre

database-masters = Maîtres
database-club = Joueurs de club
database-estimate = Estimation
database-estimated-moves = Coups estimés
database-estimate-note = L’estimation d’un modèle, pas un décompte de parties.
database-counts-source = { $players ->
   *[masters] D’après { GROUPED($games) } parties de maîtres, réunies par PGN Mentor.
    [club] D’après { GROUPED($games) } parties lichess de joueurs classés de 1000 à 2200.
    }
database-counts-end = { $players ->
   *[masters] Les statistiques s’arrêtent ici : elles suivent une variante tant qu’elle compte { $fewest } parties de maîtres.
    [club] Les statistiques s’arrêtent ici : elles suivent une variante tant qu’elle compte { $fewest } parties de joueurs de club.
    }
database-counts-loading = Chargement des statistiques…
database-counts-missing = Impossible de charger les statistiques. Vérifie ta connexion ; elles fonctionneront ensuite hors ligne.
database-move-share = { $san } ({ $percent } %)
database-theory-ends = La théorie s’arrête à { $played }, joué dans { GROUPED($same) } { $same ->
        [one] partie
       *[other] parties
    } de maîtres sur { GROUPED($games) }.
database-theory-left = { $same ->
    [0] { $played } sort de la théorie. Les maîtres jouent { $usual }.
    [one] { $played } sort de la théorie, comme dans { GROUPED($same) } partie de maîtres sur { GROUPED($games) }. Les maîtres préfèrent { $usual }.
   *[other] { $played } sort de la théorie, comme dans { GROUPED($same) } parties de maîtres sur { GROUPED($games) }. Les maîtres préfèrent { $usual }.
    }
database-gaps-lead = { $players ->
   *[masters] Les coups des maîtres auxquels tu n’as pas de réponse, du plus fréquent au plus rare. Quand les parties manquent, les fréquences sont estimées pour des joueurs classés { $rating }.
    [club] Les coups des joueurs de club auxquels tu n’as pas de réponse, du plus fréquent au plus rare. Quand les parties manquent, les fréquences sont estimées pour des joueurs classés { $rating }.
    }
database-help-masters = Utiliser les statistiques intégrées sur les parties de maîtres, sans fichier
database-help-club = Utiliser les statistiques intégrées sur les parties de joueurs de club, sans fichier

database-their-speed = Ses parties, par cadence
database-speed-games = { $speed } · { games-count }
database-their-games = Voir les parties
database-latest-games =
    { $count ->
        [one] Les variantes viennent de sa dernière partie.
       *[other] Les variantes viennent de ses { GROUPED($count) } dernières parties.
    }

database-already-in =
    { $count ->
        [one] { $count } partie reste dans « { $collection } ». Pour la déplacer, affiche cette collection et utilise Cocher, puis Déplacer.
       *[other] { games-count } restent dans « { $collection } ». Pour les déplacer, affiche cette collection et utilise Cocher, puis Déplacer.
    }
database-repertoire-known = Tu as déjà ces coups sous le nom « { $name } » : rien n’a été ajouté. Tu peux renommer ce répertoire sur sa page.

database-reference = { $name } (référence)
database-import-options = Options pour un gros fichier
database-import-query = Seulement les parties qui correspondent à cette recherche
database-keeping-label = Mode de stockage
database-keeping = { $keeping ->
   *[automatic] Selon le nombre de parties
    [editable] Parties à analyser et à modifier
    [reference] Collection de référence
    }
database-keeping-note = Une collection de référence peut contenir des millions de parties, pour la recherche et l’exploration. C’est le mode choisi pour les fichiers d’environ 20 000 parties ou plus.
database-job-passed-over = { GROUPED($count) } { $count ->
        [one] écartée
       *[other] écartées
    } par la recherche
database-kept-as-reference = Elles sont dans la collection de référence « { $name } », où tu peux les chercher, les trier et les explorer. Si tu modifies une partie, c’est une copie qui est enregistrée.
database-resume = Pour continuer, réimporte le même fichier. Aucune partie ne sera ajoutée deux fois.
database-reading = Lecture de la collection…
database-no-reference = Ce navigateur n’a pas de collection de référence « { $name } ».
database-unreadable = Impossible de lire la collection.
database-damaged = { games-count } de cette collection { $count ->
        [one] est endommagée et a été ignorée
       *[other] sont endommagées et ont été ignorées
    }. Restaure une sauvegarde, ou supprime la collection et réimporte-la.
database-fault-damaged = Certaines parties de « { $name } » sont endommagées et ont été ignorées.
database-listed-most = { games-count } ; les { GROUPED($listed) } premières sont affichées
database-look-in = Chercher dans « { $name } »
database-opponents-copy = Ces pages ne lisent pas les collections de référence. Cherche le joueur dans l’une d’elles, puis utilise « { database-copy } » pour amener ses parties ici.
database-explore = Explorer
database-copy = Copier
database-copy-title = Copier vers
database-copy-there = Copier
database-copy-most = On ne peut pas copier plus de { GROUPED($count) } parties à la fois. Affine d’abord la recherche.
database-delete-title = Supprimer toute la collection ?
database-delete-text = « { $name } » contient { games-count } et occupe { GROUPED($megabytes) } Mo. Sa suppression est définitive. Les parties que tu as copiées ou modifiées sont conservées.
database-delete-failed = Impossible de supprimer la collection : { storage-cause }.
database-keep = La garder
database-back-up = Sauvegarder « { $name } »
database-back-up-note = { games-count }, environ { GROUPED($megabytes) } Mo. Elle n’est pas partagée avec les appareils associés.

database-column = { $column ->
    [result] Résultat
    [white] Blancs
    [black] Noirs
    [date] Date
    [moves] Coups
    [event] Tournoi
    [opening] Ouverture
   *[elo] Elo
    }
database-sort-by = { $column ->
    [result] Trier par résultat
    [white] Trier par nom des Blancs
    [whiteelo] Trier par Elo des Blancs
    [black] Trier par nom des Noirs
    [blackelo] Trier par Elo des Noirs
    [date] Trier par date
    [moves] Trier par nombre de coups
    [event] Trier par tournoi
   *[opening] Trier par ouverture
    }
database-preview = Aperçu

database-puzzles-title = Quels problèmes ?
database-puzzles-lead = Ce fichier contient peut-être plus de problèmes qu’on ne peut en garder. Outpost prend les premiers qui conviennent.
database-puzzles-least = Elo minimum
database-puzzles-most = Elo maximum
database-puzzles-themes = Avec l’un de ces thèmes (n’en choisis aucun pour les avoir tous)
database-puzzles-bad-ratings = Écris les classements en nombres entiers, le plus bas en premier.

database-file-chessbase = C’est une base ChessBase, qu’Outpost ne sait pas lire. Ouvre-la dans ChessBase, sélectionne ses parties et exporte-les dans un fichier texte au format PGN.
database-file-scid = C’est une base Scid, qu’Outpost ne sait pas lire. Ouvre-la dans Scid et exporte les parties du filtre dans un fichier PGN.

database-help-find = Écrire en PGN les parties qui correspondent à une requête
database-help-query = Des mots, et au choix player:Tal white: black: event: result:1-0 eco:B90-B99 year:1990-1999 date: elo>2600 fen:"…" material:KRPvKR pawns:isolani. Tous les critères doivent être remplis
database-help-count = N’afficher que le nombre de parties trouvées
