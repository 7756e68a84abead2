middlegame-title = Le milieu de partie
middlegame-about = Trouver un plan quand rien n’est en prise.
middlegame-lead = Que faire quand il n’y a pas de tactique ? Pour chaque idée, une courte leçon, puis des positions de parties de maîtres où la retrouver.
middlegame-ideas-learned =
    { $done ->
        [one] { $done } idée acquise sur { $all }
       *[other] { $done } idées acquises sur { $all }
    }
middlegame-found =
    { $done ->
        [one] { $done } trouvée sur { $all }
       *[other] { $done } trouvées sur { $all }
    }
middlegame-learned = Acquise
middlegame-all-ideas = Toutes les idées
middlegame-next-idea = Suite : { $idea }
middlegame-back-to-lesson = Retour à la leçon
middlegame-place = Position { $number } sur { $count }. { $game }.
middlegame-comes-again = Après une erreur, ou une fois le coup montré, la position ne compte pas comme trouvée. Réessaie demain.
middlegame-wait =
    { $count ->
        [one] Tu pourras retenter dès demain celle que tu as manquée aujourd’hui.
       *[other] Tu pourras retenter dès demain les { $count } que tu as manquées aujourd’hui.
    }
middlegame-threatens-mate = { $reason } Ce coup menace de mater par { $mate }.
middlegame-no-such-position = Cette idée n’a pas de position « { $number } ».
middlegame-no-such-idea = Le cours n’a pas d’idée nommée « { $id } ».
middlegame-source = { $white } contre { $black }, { $year }
middlegame-playable = { $san } est jouable
middlegame-right-idea = Bonne idée, mais il y a mieux
middlegame-stronger-with-idea = Il y a un coup plus fort, qui applique cette leçon.
middlegame-master-played = La partie a continué par { $san }.
middlegame-family =
    { $family ->
       *[pieces] Améliorer ses pièces
        [pawns] Le jeu de pions
        [trades] Bons et mauvais échanges
        [king] Les rois
    }

middlegame-idea =
    { $idea ->
       *[development] Achever le développement
        [worst-piece] La plus mauvaise pièce
        [open-file] Les colonnes ouvertes
        [doubled-rooks] Doubler les tours
        [seventh-rank] La septième rangée
        [long-diagonal] La grande diagonale
        [outpost] Les avant-postes
        [weak-squares] Les cases faibles
        [space] Gagner de l’espace
        [pawn-break] Les ruptures de pions
        [weak-pawn] Les pions faibles
        [minority-attack] L’attaque de minorité
        [passed-pawn] Les pions passés
        [blockade] Le blocus
        [bishop-pair] La paire de fous
        [bad-bishop] Le mauvais fou
        [best-piece] Échanger la meilleure pièce adverse
        [damaging-trade] Échanger pour abîmer les pions
        [keep-queens] Les échanges à éviter
        [defensive-trade] Échanger pour se défendre
        [trade-when-ahead] Concrétiser un avantage
        [castling] La sécurité du roi d’abord
        [more-attackers] Amener des renforts
        [rook-lift] Le transfert de la tour
        [pawn-storm] L’assaut de pions
        [break-cover] Démolir l’abri du roi
        [active-king] Le roi entre en jeu
    }

middlegame-lesson =
    { $idea ->
       *[development] Une pièce restée sur sa case de départ ne fait rien, et elle sépare tes tours. Avant d’entreprendre quoi que ce soit, sors ton dernier cavalier ou ton dernier fou. Tes tours se protègent alors l’une l’autre, et chacune peut occuper la colonne qui s’ouvrira.
        [worst-piece] Quand il n’y a aucune menace, demande-toi laquelle de tes pièces en fait le moins. Elle est peut-être à la bande, ou derrière ses propres pions. Trouve-lui une case d’où elle rayonne davantage. Une seule pièce inactive fait souvent toute la différence entre deux positions.
        [open-file] Une tour a besoin d’une colonne sans pions. Le camp qui s’en empare le premier peut pénétrer chez l’adversaire, qui doit surveiller toutes les cases d’entrée. Si tes deux tours peuvent occuper la colonne, demande-toi où ira la seconde.
        [doubled-rooks] Deux tours sur la même colonne se protègent et pèsent deux fois plus lourd. Si l’adversaire oppose une tour et échange, tu reprends et tu gardes la colonne. Avance un peu une tour, puis place l’autre derrière.
        [seventh-rank] Une colonne ouverte est une route, et elle mène à la septième rangée (la deuxième, si tu as les Noirs). Là, aucun pion ne peut en défendre un autre, et le roi est enfermé derrière. Une tour qui s’y installe condamne plusieurs pièces à la défense.
        [long-diagonal] Sur une grande diagonale dégagée, le fou traverse le centre et porte jusqu’au coin opposé, tout en restant à l’abri dans son camp. Il donne toute sa mesure quand aucun fou ne lui fait face. Prends la diagonale, et ne l’encombre pas de tes propres pions.
        [outpost] Un avant-poste est une case du camp adverse protégée par un de tes pions, et qu’aucun pion ennemi ne peut attaquer. Le cavalier, qui a les pattes courtes, est la pièce qui en profite le plus. Impossible de le chasser : tous les plans doivent composer avec lui.
        [weak-squares] Un pion qui avance devant son roi laisse des cases qu’aucun pion ne contrôlera plus. Tant que le fou de cette couleur est là, il les surveille. Dès qu’il a disparu, ta dame ou ton fou peut s’y installer, et les menaces de mat arrivent vite.
        [space] Un pion central dans le camp adverse prive les pièces ennemies de bonnes cases, et donne de la place aux tiennes derrière lui. Le meilleur moment pour le pousser, c’est quand il chasse aussi un cavalier. Ensuite, protège-le bien, et évite les échanges qui donneraient de l’air à l’adversaire.
        [pawn-break] Quand les pions centraux se bloquent, les pièces seules n’arrivent à rien. Attaque le pion bloqué avec un autre pion. Comme il ne peut pas avancer, l’adversaire doit l’échanger ou subir la pression. Dans les deux cas, tes pièces obtiennent des lignes ou une cible.
        [weak-pawn] Un pion sans voisin à gauche ni à droite doit être défendu par des pièces. Attaque-le avec une pièce, puis une autre. Il ne tombera peut-être pas tout de suite, mais ses défenseurs deviennent passifs pendant que tes pièces restent libres.
        [minority-attack] Avec deux pions contre trois à l’aile dame, avance les tiens. Le pion b attaque le pion c, qui soutient le centre adverse. Après l’échange, l’adversaire se retrouve avec un pion arriéré ou isolé, et tes tours ont des colonnes pour l’attaquer.
        [passed-pawn] Aucun pion ne peut arrêter un pion passé : une pièce doit s’en charger. À chaque pas, il devient plus dangereux et immobilise plus de pièces. Pousse-le quand la case suivante est sûre, avant que l’adversaire ne s’installe devant lui.
        [blockade] Pour arrêter un pion passé, place-toi juste devant. Le cavalier est le meilleur bloqueur : il rayonne de là aussi bien que d’ailleurs, et le pion lui-même l’abrite des tours sur la colonne. Un pion immobilisé peut ensuite devenir une cible.
        [bishop-pair] Deux fous couvrent les deux couleurs, et gagnent en force à mesure que les pions disparaissent. Sauf si le centre est bloqué, on a en général intérêt à donner un cavalier contre un fou adverse. Les cases de cette couleur sont alors à toi.
        [bad-bishop] Un fou est mauvais quand ses propres pions centraux sont fixés sur sa couleur. Le fou adverse de la même couleur est alors, en général, le bon. Propose l’échange, même s’il faut quelques coups : tu te défais d’une pièce enfermée, et l’adversaire perd une pièce libre.
        [best-piece] Un échange est bon quand la pièce que tu prends en faisait plus que celle que tu donnes. C’est le cas d’un cavalier installé sur un avant-poste dans ton camp, qu’aucun pion ne chassera jamais. Prends-le avant que l’adversaire ne bâtisse une attaque autour de lui.
        [damaging-trade] Avant un échange, regarde comment l’adversaire va reprendre. Si seul un pion le peut, et qu’il se retrouve doublé et isolé, la faiblesse durera toute la partie. De tels pions ne peuvent pas se protéger, et la case devant eux est à toi.
        [keep-queens] Un échange peut être matériellement égal et pourtant mauvais. Un roi exposé n’est une faiblesse que s’il reste une dame pour l’attaquer. Quand ton roi est le plus sûr des deux, évite l’échange des dames et laisse l’adversaire à ses soucis.
        [defensive-trade] Une attaque sur ton roi survit rarement à l’échange des dames. Quand les pièces adverses affluent et que ton abri est fragile, oppose ta dame à l’autre, sur une case protégée. L’adversaire doit échanger ou céder du terrain.
        [trade-when-ahead] Quand tu as l’avantage matériel, échange les pièces et garde les pions. Ton avantage pèse plus lourd sur un échiquier dégarni, et l’adversaire a moins de moyens de compliquer. L’échange des dames est le plus utile : sans elles, les mats et les échecs perpétuels sont rares.
        [castling] Le roi peut attendre au milieu tant que le centre est fermé. Dès qu’une colonne centrale s’ouvre, échecs et clouages arrivent vite, et un seul temps perdu peut l’y retenir pour de bon. Roque d’abord, et lance ton propre jeu ensuite.
        [more-attackers] Une dame aidée d’une seule pièce vient rarement à bout d’un roi roqué. Compte les attaquants et les défenseurs, et avant de sacrifier quoi que ce soit, amène une pièce de plus. Les menaces viendront alors d’elles-mêmes.
        [rook-lift] Tes propres pions coupent souvent tes tours du roi adverse. Montes-en une sur ta troisième rangée, puis fais-la glisser devant eux. Aux côtés de la dame, elle peut transformer une légère pression en attaque de mat.
        [pawn-storm] Avec des roques opposés, tu peux lancer tes pions sur le roi adverse sans dégarnir le tien. Ils chassent les défenseurs et ouvrent des colonnes à tes tours. C’est une course : ne perds pas un seul temps.
        [break-cover] Quand tes pièces sont près du roi et que ses défenseurs sont loin, les pions qui l’abritent peuvent valoir plus qu’une pièce. Prends-en un, en calculant les échecs qui suivent. Il doit te rester assez d’attaquants, dont la dame.
        [active-king] Une fois les dames et quelques autres pièces échangées, le mat est peu probable, et le roi se bat à peu près aussi bien qu’un cavalier. Amène-le vers le centre, d’où il peut gagner les deux ailes. Le roi qui y arrive le premier décide souvent de la finale.
    }

middlegame-task =
    { $idea ->
       *[development] Sors ta dernière pièce.
        [worst-piece] Améliore ta plus mauvaise pièce.
        [open-file] Mets une tour à sa vraie place.
        [doubled-rooks] Fais travailler tes tours ensemble.
        [seventh-rank] Pénètre dans la position avec une tour.
        [long-diagonal] Donne une meilleure ligne à un fou.
        [outpost] Trouve un poste durable pour un cavalier.
        [weak-squares] Exploite un trou près du roi.
        [space] Gagne du terrain au centre.
        [pawn-break] Attaque le centre bloqué.
        [weak-pawn] Fais pression sur un pion faible.
        [minority-attack] Crée une faiblesse à l’aile dame.
        [passed-pawn] Exploite ton pion passé.
        [blockade] Arrête le pion passé.
        [bishop-pair] Fais l’échange qui te laisse les meilleures pièces mineures.
        [bad-bishop] Débarrasse-toi de ton mauvais fou.
        [best-piece] Occupe-toi de la meilleure pièce adverse.
        [damaging-trade] Fais un échange qui abîme la structure de pions.
        [keep-queens] Décide du sort des dames.
        [defensive-trade] Désamorce l’attaque.
        [trade-when-ahead] Tu as l’avantage. Simplifie pour gagner.
        [castling] Occupe-toi de ton roi.
        [more-attackers] Amène une pièce de plus en attaque.
        [rook-lift] Fais participer une tour à l’attaque.
        [pawn-storm] Les rois sont sur des ailes opposées. Attaque.
        [break-cover] Fraie-toi un chemin jusqu’au roi.
        [active-king] Il n’y a plus de dames. Fais jouer toutes tes pièces.
    }

middlegame-clue =
    { $idea ->
       *[development] Quel cavalier ou quel fou n’a pas encore bougé ? Trouve-lui une case utile.
        [worst-piece] Compte les coups sûrs de chaque pièce. Laquelle en a le moins ?
        [open-file] Cherche une colonne sans aucun pion.
        [doubled-rooks] Une tour a déjà une bonne colonne. D’où l’autre peut-elle l’aider ?
        [seventh-rank] De quelle rangée partent les pions adverses ?
        [long-diagonal] Regarde les deux diagonales qui vont d’un coin à l’autre. L’une d’elles est-elle dégagée ?
        [outpost] Quelle case du camp adverse aucun pion ne pourra-t-il jamais attaquer ?
        [weak-squares] Quel fou manque à l’adversaire ? Regarde les cases de cette couleur près du roi.
        [space] Un pion central peut-il avancer en repoussant une pièce ?
        [pawn-break] Quel pion central est bloqué, et lequel de tes pions peut l’attaquer ?
        [weak-pawn] Quel pion adverse n’a aucun voisin pour le défendre ?
        [minority-attack] Tu as moins de pions à l’aile dame. Lances-en un contre la chaîne.
        [passed-pawn] Lequel de tes pions n’a plus aucun pion pour l’arrêter ?
        [blockade] Regarde la case devant le pion passé adverse.
        [bishop-pair] Un de tes cavaliers peut-il prendre un fou ?
        [bad-bishop] Quel fou est sur la couleur de tes pions centraux ? Propose de l’échanger.
        [best-piece] Quelle pièce adverse est installée dans ton camp, hors d’atteinte de tes pions ?
        [damaging-trade] Quelle pièce adverse n’est défendue que par un pion ?
        [keep-queens] Quel roi est le plus en sécurité ? Son camp a intérêt à garder les dames.
        [defensive-trade] Quel attaquant est le plus dangereux ? Propose de l’échanger.
        [trade-when-ahead] Quelle pièce donne le plus de chances à l’adversaire ? Échange-la.
        [castling] Une colonne centrale est ouverte. Où est ton roi ?
        [more-attackers] Laquelle de tes pièces ne vise pas encore le roi ?
        [rook-lift] Une tour peut d’abord monter, puis glisser sur le côté.
        [pawn-storm] Ton roi n’a pas besoin des pions qui font face au roi adverse.
        [break-cover] Regarde les pions devant le roi. Que se passe-t-il si l’un d’eux disparaît ?
        [active-king] Quelle pièce se cache depuis le début de la partie ?
    }

middlegame-reason =
    { $idea ->
       *[development] { $san } sort la dernière pièce mineure et relie les tours.
        [worst-piece] De toutes tes pièces, c’est { piece-the } qui avait le moins de coups. Après { $san }, { piece-il } en a { $count }.
        [open-file] { $san } prend la colonne ouverte { $file } avant l’adversaire.
        [doubled-rooks] { $san } double les tours sur la colonne { $file }, où elles se soutiennent l’une l’autre.
        [seventh-rank] { $san } envahit la rangée de départ des pions, et attaque de côté le pion { $square }.
        [long-diagonal] { $san } prend la grande diagonale. Le fou rayonne à travers le centre jusqu’en { $square }.
        [outpost] { $san } occupe un avant-poste : le pion { $square } protège le cavalier, et aucun pion ne peut le chasser.
        [weak-squares] { $san } occupe le trou en { $square }, près du roi. Aucun pion ni fou adverse ne peut attaquer cette case.
        [space] { $san } gagne de l’espace au centre et chasse le cavalier { $square }.
        [pawn-break] { $san } s’attaque au pion { $square }, qui est bloqué et ne peut pas se dérober en avançant.
        [weak-pawn] { $san } accentue la pression sur le pion isolé { $square }. Il est maintenant attaqué par { $count } pièces, et aucun pion ne peut le défendre.
        [minority-attack] { $san } lance la minorité contre le pion { $square }. Un échange à cet endroit laissera un pion faible à l’adversaire.
        [passed-pawn] { $count ->
                [one] { $san } pousse le pion passé à un pas de { $square }.
               *[other] { $san } pousse le pion passé avant qu’il ne soit bloqué. Il est à { $count } pas de { $square }.
            }
        [blockade] { $san } bloque le pion passé { $square }, et le cavalier reste actif devant lui.
        [bishop-pair] { $san } donne un cavalier contre un fou. Tu gardes tes deux fous, et l’adversaire n’en a plus qu’un.
        [bad-bishop] { $san } propose d’échanger ton mauvais fou, qui a { $count } de tes pions sur sa couleur, contre le bon fou { $square }.
        [best-piece] { $san } échange le cavalier { $square }, qui occupait un avant-poste d’où aucun pion ne pouvait le chasser.
        [damaging-trade] { $san } force à reprendre du pion, ce qui laisse des pions doublés et isolés sur la colonne { $file }.
        [keep-queens] { $san } évite l’échange des dames. Le roi en { $square } est moins bien abrité que le tien, et il faut une dame pour en profiter.
        [defensive-trade] { $san } propose d’échanger la dame { $square }, qui mène l’attaque contre ton roi.
        [trade-when-ahead] Tu as l’avantage matériel, et { $san } cherche l’échange des dames. Sans dame, l’adversaire a peu de chances de revenir.
        [castling] { $san } éloigne le roi du centre, où la colonne { $file } est ouverte, et fait entrer une tour en jeu.
        [more-attackers] { $san } fait participer { piece-the } à l’attaque. Tu as maintenant { $count } pièces braquées sur les cases autour du roi.
        [rook-lift] { $san } fait monter la tour, prête à glisser en { $square } pour rejoindre la dame.
        [pawn-storm] { $san } lance un pion contre le roi en { $square }. Ton propre roi, sur l’autre aile, reste tout aussi abrité.
        [break-cover] { $san } offre { piece-the } contre un pion, pour démolir l’abri du roi en { $square }.
        [active-king] Les dames ayant disparu, { $san } rapproche le roi du centre, où il peut se battre.
    }
