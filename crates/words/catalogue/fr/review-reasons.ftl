### “Ce coup” is the last move named, so a sentence that goes on to name another move avoids it.

## Steps

step-punishes = Il y a maintenant { $move }, qui { prize-re }gagne { review-prize }.
step-punishes-promotion = Il y a maintenant { $move }, qui permet aux { side-name } d’aller à dame.
step-punishes-mate =
    { $count ->
        [1] Il y a maintenant mat en un coup par { $move }.
        [2] Il y a maintenant { $move }, qui force le mat en deux coups.
        [3] Il y a maintenant { $move }, qui force le mat en trois coups.
       *[other] Il y a maintenant { $move }, qui mène à un mat forcé.
    }
step-misses = Il fallait voir { $move }, qui { prize-re }gagne { review-prize }.
step-misses-promotion = Il fallait voir { $move }, qui permet d’aller à dame.
step-misses-mate =
    { $count ->
        [1] Il y avait mat en un coup par { $move }.
        [2] Il fallait voir { $move }, qui force le mat en deux coups.
        [3] Il fallait voir { $move }, qui force le mat en trois coups.
       *[other] Il fallait voir { $move }, qui mène à un mat forcé.
    }
step-wins = { $move } { prize-re }gagne { review-prize }.
step-wins-promotion = { $move } permet d’aller à dame.
step-wins-mate =
    { $count ->
        [1] { $move } fait échec et mat.
        [2] { $move } force le mat en deux coups.
        [3] { $move } force le mat en trois coups.
       *[other] { $move } mène à un mat forcé.
    }
step-threatens = Les { side-name } menacent de { prize-re }gagner { review-prize } par { $move }.
step-threatens-promotion = Les { side-name } menacent d’aller à dame, en commençant par { $move }.
step-threatens-mate =
    { $count ->
        [1] Les { side-name } menacent de mater par { $move }.
       *[other] Les { side-name } menacent de forcer le mat, en commençant par { $move }.
    }
step-allows = Cela permet { $move }.
step-allows-attack = Il y a maintenant { $move }, qui donne aux { side-name } une attaque gagnante.
step-misses-attack = Il fallait voir { $move }, qui lance une attaque gagnante.
step-resists = Les { side-name } étaient de toute façon en grande difficulté, mais { $move } offrait plus de résistance.
step-allows-capture = Cela permet aux { side-name } de prendre { review-piece } par { $move }.
step-misses-capture = C’était l’occasion de prendre { review-piece } par { $move }.
step-better-capture = Il valait mieux prendre { review-piece } par { $move }.
step-answers-capture = Les { side-name } peuvent prendre { review-piece } par { $move }.
step-answers = Les { side-name } peuvent répondre { $move }.
step-escapes = Après le coup joué, les { side-name } disposent de { $move }.
step-misses-idea = Il y avait un coup fort : { $move }.
step-better = Il valait mieux jouer { $move }.
step-way-to-hold = Pour tenir, il fallait jouer { $move }.
step-way-to-win = Pour garder l’avantage, il fallait jouer { $move }.
step-gains = Après { $line }, les { side-name } ont { prize-re }gagné { review-prize }.
step-gains-promotion = Après { $line }, les { side-name } ont une nouvelle dame.
step-goes-on = L’attaque se poursuit par { $line }.
step-if = Si { $move }, alors { $line }.
step-fails = Si { $move }, alors { $line }, et les { review-opponent } ont { prize-re }gagné { review-prize }.
step-fails-mate = Si { $move }, alors { $line }.
step-holds = Après { $move }, il n’y a pas de gain forcé, et la meilleure réponse est { $line }.
step-then = La suite pourrait être { $line }.
step-draws =
    { $draw ->
        [stalemate] Ce coup gâche tout en permettant le pat : { $line }.
        [repetition] Cela permet la nulle par répétition : { $line }.
        [perpetual] Cela permet la nulle par échec perpétuel : { $line }.
        [fifty] Cela permet la nulle par la règle des cinquante coups : { $line }.
       *[material] Il ne reste plus assez de matériel pour mater, et la partie est nulle : { $line }.
    }
step-saves =
    { $draw ->
        [stalemate] Il y avait une nulle par pat : { $line }.
        [repetition] Il y avait une nulle par répétition : { $line }.
        [perpetual] Il y avait une nulle par échec perpétuel : { $line }.
        [fifty] Il y avait une nulle par la règle des cinquante coups : { $line }.
       *[material] Il y avait une nulle, faute de matériel pour mater : { $line }.
    }
step-win-to-draw = La finale était gagnante, elle est maintenant nulle.
step-win-to-loss = La finale était gagnante, elle est maintenant perdante.
step-draw-to-loss = Ce coup perd une finale qui était tenable.
step-subtle = La différence est subtile, et il faut un moteur pour en mesurer l’importance.
step-slight = En calculant plus loin, Outpost voit que l’écart entre les deux coups se réduit : ce n’est donc qu’une nuance.

## What is wrong with the move itself

flaw-ignores-threat = Les { review-opponent } menaçaient { $move }, et le coup joué ne l’empêche pas.
flaw-leaves-attacked = Ce coup laisse { review-piece } en prise.
flaw-hangs = Ce coup place { piece-the } en { $square }, où { review-other } peut { piece-le } prendre gratuitement.
flaw-meets-lesser = Ce coup place { piece-the } en { $square }, où { review-other } l’attaque.
flaw-outnumbered = Ce coup place { piece-the } en { $square }, où { piece-il } manque de défenseurs.
flaw-takes-defended = { piece-capital } { $square } était défendu{ piece-e } par { review-other }.
flaw-abandons = En { $square }, { piece-the } servait à défendre { review-other }.
flaw-unguards = En { $square }, { piece-the } servait à protéger la case { $to }.
flaw-blocks-guard = Ce coup empêche { review-piece } de protéger { $to }.
flaw-opens-line = Ce coup ouvre une ligne { piece-au } { piece-name } { opponent-adjective } en { $square }.
flaw-enters-pin = Après ce coup, { review-piece } se retrouve cloué{ piece-e } sur { review-other }.
flaw-wrong-capturer = Ce n’est pas la bonne pièce pour prendre en { $square }.
flaw-loosens-king = Ce coup affaiblit les pions qui abritent le roi { side-colour }.
flaw-gives-up-castling = Ce coup fait perdre le droit de roquer.
flaw-trades-queens = Ce coup échange les dames, alors que les { side-name } ont intérêt à les garder.
flaw-enters-pawn-ending = Cet échange mène à une finale de pions, alors que les { side-name } ont intérêt à garder des pièces.
flaw-gives-bishop = Ce coup donne un fou contre { review-piece }, et cède ainsi la paire de fous.
flaw-trade-helps = Cet échange arrange les { review-opponent }, dont { piece-the } entre en jeu en reprenant.
flaw-trades-active = Les { side-name } échangent leur { piece-name }, bien placé{ piece-e } en { $square }, contre une pièce moins active.
flaw-loses-time = { piece-capital } peut aussitôt être chassé{ piece-e } de { $square }, ce qui fait perdre du temps.
flaw-helps-king = Cet échec ne fait qu’aider le roi { opponent-colour } à avancer.
flaw-shuts-in = Les { side-name } enferment ainsi leur propre { piece-name } en { $square }.
flaw-retreats = Ce repli condamne { piece-the } à la passivité en { $square }.
flaw-knight-on-rim = Ce coup met le cavalier hors jeu en { $square }, au bord de l’échiquier.
flaw-king-strays = Ce coup éloigne le roi du pion passé { $square }.
flaw-neglects-development = Ce coup perd un temps, alors que les { side-name } ont encore des pièces à développer.
flaw-enters-lost-pawn-ending = Cet échange mène à une finale de pions perdante pour les { side-name }.
flaw-blocks-pawn = Ce coup met une pièce devant le pion { $square }, qui avait besoin d’avancer.
flaw-passive-king = Ce coup laisse le roi passif, alors qu’en finale il doit participer.
flaw-king-comes-out = Ce coup expose le roi, alors que les { review-opponent } ont encore leur dame.
flaw-counterattacks = Ce coup laisse { review-piece } en prise, en misant sur une contre-attaque qui ne marche pas.
flaw-trades-wedge = Ce coup renonce au pion { $square }, qui mettait les { review-opponent } à l’étroit.
flaw-opens-diagonal = Ce coup ouvre la diagonale { piece-du } { piece-on-square }, tout près du roi { side-colour }.
flaw-offers-hook = Ce coup offre un point de contact au pion { $square } : en prenant, les { review-opponent } peuvent ouvrir des lignes sur le roi { side-colour }.
flaw-opens-centre = Les { side-name } ouvrent le centre alors que leur propre roi s’y trouve encore.
flaw-empty-check = Cet échec se pare facilement et n’apporte rien.
flaw-empty-threat = Ce coup vise { review-piece }, mais la menace se pare facilement.
flaw-too-slow = C’est trop lent.
flaw-chases-to-better = Ce coup ne fait que chasser { review-piece } vers une meilleure case.
flaw-blocks-piece = Les { side-name } gênent ainsi leur propre { piece-name } en { $square }.
flaw-takes-retreat = Les { side-name } privent ainsi leur propre { piece-name } { $square } d’une case de retraite.
flaw-steps-into-line = Ce coup place { piece-the } sur une ligne où { review-other } peut venir lui faire face.
flaw-releases-tension = Cette poussée relâche la tension entre les pions : les { side-name } ne peuvent plus ouvrir de lignes dans ce secteur.
flaw-leaves-post = { piece-capital } quitte ainsi son excellent poste en { $square }.
flaw-leaves-file = La tour abandonne ainsi la colonne ouverte { $file }.
flaw-trades-when-behind = Les { side-name } échangent des pièces alors qu’ils ont moins de matériel, ce qui aide les { review-opponent } à exploiter leur avantage.
flaw-opens-file = Ce coup ouvre la colonne { $file } à la tour des { review-opponent }, tout près du roi { side-colour }.
flaw-trade-posts = Cet échange amène { piece-the } { opponent-adjective } sur une case forte, d’où aucun pion ne peut { piece-le } chasser.
flaw-takes-knights-square = Ce coup prive le cavalier { $square } de sa meilleure case, sans rien développer.
flaw-faces-slider = Ce coup place { piece-the } sur la même ligne que { review-other }.
flaw-weakens-kingside = Ce coup affaiblit définitivement l’aile roi : le roi { side-colour } ne peut plus y roquer en sécurité.
flaw-does-not-take-back = C’était le moment de reprendre en { $to }.
flaw-wrong-order = L’idée est bonne, mais pas l’ordre des coups.
flaw-wrong-square = { piece-capital } était attaqué{ piece-e }, mais { $square } n’est pas la bonne case.
flaw-wrong-defence = Cela empêche { $move }, mais pas de la bonne manière.
flaw-leaves-hole = Ce coup laisse un trou en { $to }, qu’aucun pion ne pourra plus contrôler.
flaw-queen-wanders = Les { side-name } perdent du temps avec leur dame, alors qu’ils ont encore des pièces à développer.

## What a move does

effect-it =
    { $mention ->
       *[first] Ce coup
        [again] En outre, ce coup
        [follow-up] Ce dernier coup
    }
effect-mates = C’est échec et mat.
effect-threatens-mate = Il y a alors une menace de mat par { $line }.
effect-threatens-promotion = { effect-it } menace d’aller à dame par { $line }.
effect-threatens = La menace est alors { $line }, qui { prize-re }gagnerait { review-prize }.
effect-threatens-fork = { effect-it } menace { $move }, avec une fourchette sur { review-piece } et { review-other }.
effect-attacks = { effect-it } attaque { review-piece }.
effect-attacks-both = { effect-it } attaque à la fois { review-piece } et { review-other }.
effect-bars-castling = { effect-it } contrôle { $to } : les { review-opponent } ne peuvent pas roquer, et leur roi reste au centre.
effect-drives-offside = { effect-it } attaque { review-piece }, qui n’a que de mauvaises cases de repli.
effect-piles-on = La pression augmente sur { review-piece }, qui n’a plus assez de défenseurs.
effect-takes-with-check = { effect-it } prend avec échec, ce qui gagne un temps.
effect-checks = { effect-it } donne échec.
effect-is-forced = C’est le seul coup légal.
effect-flees-check = Le roi se soustrait ainsi à l’échec.
effect-blocks-check = Ce coup pare l’échec par une interposition.
effect-drives-king = Le roi est alors obligé de bouger.
effect-stops-castling = { effect-it } force le roi à bouger : les { review-opponent } ne pourront plus roquer.
effect-takes = { effect-it } capture { review-piece }.
effect-takes-back = { effect-it } reprend en { $square }.
effect-trades-queens = { effect-it } échange les dames.
effect-trades = { effect-it } élimine { review-piece } par un échange.
effect-trades-attacker = { effect-it } élimine par un échange { piece-the } { $square }, une pièce active des { review-opponent }.
effect-offers-queens = { effect-it } propose l’échange des dames.
effect-keeps-queens = { effect-it } garde les dames sur l’échiquier.
effect-breaks-cover = { effect-it } sacrifie du matériel pour démolir l’abri du roi.
effect-joins-attack = { effect-it } fait participer { piece-the } à l’attaque contre le roi { opponent-colour }.
effect-storms-king = { effect-it } s’en prend au pion { $square }, pour ouvrir des lignes sur le roi.
effect-saves = { piece-capital } est ainsi hors de danger.
effect-avoids-trade = { effect-it } conserve le fou, qu’un cavalier s’apprêtait à échanger.
effect-defends = { piece-capital } { $square } est ainsi défendu{ piece-e }.
effect-keeps-guard = La case { $to } reste ainsi protégée.
effect-covers = { effect-it } prend le contrôle de la case { $to }.
effect-stops = { effect-it } empêche { $move }.
effect-unpins = { effect-it } décloue { review-piece }.
effect-castles = Le roi se met à l’abri, et une tour entre en jeu.
effect-shelters-king = { effect-it } place le roi sur une case plus sûre.
effect-gives-king-air = { effect-it } donne au roi une case de fuite contre le mat du couloir.
effect-develops = { effect-it } développe { piece-the }.
effect-takes-open-file = { effect-it } place la tour sur la colonne ouverte { $file }.
effect-reaches-seventh = La tour s’installe sur la septième rangée.
effect-takes-outpost = { effect-it } installe le cavalier en { $square }, d’où aucun pion ne peut le chasser.
effect-centralises = { effect-it } centralise { piece-the }.
effect-activates = { effect-it } active { piece-the }.
effect-heads-for = { piece-capital } se dirige vers { $square }.
effect-prepares = { effect-it } prépare { $move }.
effect-frees = { effect-it } ouvre une ligne { piece-au } { piece-on-square }.
effect-challenges = { effect-it } s’attaque au pion { $square }.
effect-undermines = { effect-it } s’attaque au pion { $square }, pour fragiliser { review-other }.
effect-sells-itself = Attaqué{ piece-e } de toute façon, { piece-the } prend d’abord quelque chose, et la prise en { $to } vient ensuite.
effect-simplifies = Avec moins de pièces, l’avantage matériel des { side-name } est plus facile à exploiter.
effect-opens-centre = { effect-it } frappe au centre pendant que le roi { opponent-colour } s’y trouve encore.
effect-takes-centre = { effect-it } prend pied au centre.
effect-gains-space = { effect-it } gagne de l’espace.
effect-doubles-pawns = En reprenant, les { review-opponent } doublent leurs pions.
effect-makes-passed-pawn = { effect-it } crée un pion passé.
effect-pushes-passed-pawn = { effect-it } rapproche le pion passé de la promotion.
effect-stops-pawn = { effect-it } vise à arrêter le pion passé { $square }.
effect-gets-behind-pawn = { effect-it } place la tour derrière le pion passé { $square }.
effect-backs-pawn = { effect-it } place la tour derrière le pion passé { $square }, pour soutenir son avance.
effect-king-hunts = Le roi va chercher le pion { $square }.
effect-king-supports = Le roi vient soutenir le pion passé { $square }.
effect-king-centralises = { effect-it } rapproche le roi du centre, sa vraie place en finale.
effect-takes-opposition = { effect-it } prend l’opposition.
effect-gains-tempo = { effect-it } utilise un tempo de réserve, ce qui permet au roi de rester en place.
effect-supports = { effect-it } soutient { review-piece }.
effect-eyes = { effect-it } fait pression sur { review-piece }.
effect-parries = { effect-it } pare la menace { $move }.
effect-cuts-off = { effect-it } enferme { review-piece }, qui n’a plus de retraite.
effect-intends = L’idée est de poursuivre par { $move }.
effect-evicts = { effect-it } déloge { piece-the } de son excellent poste en { $square }.
effect-corners = { effect-it } attaque { review-piece }, qui manque cruellement de cases sûres.
effect-entombs = { effect-it } emmure { review-piece }.
effect-offers-trade = { effect-it } propose d’échanger { review-piece }.
effect-hunts = { effect-it } prend pour cible le pion { $square }.
effect-sacrifices = { effect-it } offre { piece-the } en sacrifice.
tactic-forks = { effect-it } prend en fourchette { review-piece } et { review-other }.
tactic-takes-undefended = Rien ne défend { review-piece }.
tactic-skewers = { effect-it } prend en enfilade { review-piece } et, derrière, { review-other }.
tactic-discovers-check = C’est un échec à la découverte, donné par { review-piece }.
tactic-discovers-attack = { effect-it } démasque { review-piece }, qui attaque { review-other }.
tactic-clears-line = Si l’adversaire prend, la ligne s’ouvre entre { review-piece } et { review-other }.
tactic-pins = { effect-it } cloue { review-piece } sur { review-other }.
tactic-attacks-pinned = { effect-it } attaque { review-piece }, cloué{ piece-e } sur { review-other }.
tactic-cannot-be-taken = { piece-capital } { $square } voudrait bien prendre, mais { piece-il } est cloué{ piece-e } sur { review-other }.
tactic-cannot-be-blocked = { piece-capital } { $square } est cloué{ piece-e } et ne peut pas s’interposer.
tactic-traps = { piece-capital } { $square } est alors enfermé{ piece-e }, sans aucune case sûre.
tactic-deflects = L’idée est de dévier { review-piece } de la défense de { $to }.
tactic-attracts = L’idée est d’attirer { piece-the } en { $to }.
tactic-removes-guard = { effect-it } élimine { review-piece }, qui défendait { $to }.
tactic-comes-between = C’est un coup intermédiaire : la prise en { $to } peut attendre.
tactic-mates-on-back-rank = C’est le mat du couloir.
tactic-promotes = Le pion est promu.
tactic-chases-guard = { effect-it } attaque { review-piece }, indispensable à la défense de { $to }.
tactic-overloads = { piece-capital } { $square } est surchargé{ piece-e } : { piece-il } ne peut pas à la fois reprendre et défendre { $to }.
tactic-costs-piece = Il faudra donner une pièce pour arrêter le pion.

## What a line leaves

feature-promotion = Les { side-name } vont à dame.
feature-material = Dans cette variante, les { side-name } ont { prize-re }gagné { review-prize }.
feature-two-pieces-for-rook = Les { side-name } ont alors deux pièces contre une tour, ce qui vaut mieux, même au prix d’un pion.
feature-attack = Les { side-name } ont alors de l’attaque : { review-piece } et { review-other } visent le roi.
feature-exposed-king = Le roi { opponent-colour } est alors mal protégé par ses pions, et les dames sont toujours là.
feature-king-in-centre = Le roi { opponent-colour } est alors coincé au centre, sans pouvoir roquer.
feature-king-held = Le roi { opponent-colour } est alors retenu au centre, car il ne peut pas roquer en traversant une case attaquée.
feature-passed-pawn = Les { side-name } ont alors un fort pion passé en { $square }.
feature-development = Les { side-name } ont alors une nette avance de développement.
feature-doubled-pawns = Les { review-opponent } se retrouvent avec des pions doublés sur la colonne { $file }.
feature-isolated-pawn = Les { review-opponent } se retrouvent avec un pion isolé en { $square }.
feature-bishop-pair = Les { side-name } ont alors la paire de fous.
feature-outpost = Le cavalier { side-colour } dispose alors d’un avant-poste en { $square }, où aucun pion ne peut l’attaquer.
feature-seventh = La tour des { side-name } occupe alors la septième rangée, en { $square }.
feature-open-file = La tour des { side-name } contrôle alors la colonne ouverte { $file }.
feature-shut-in = { piece-capital } { opponent-adjective } en { $square } est alors hors jeu.
feature-pinned = { piece-capital } { opponent-adjective } en { $square } reste alors cloué{ piece-e }.
feature-active-king = Le roi { side-colour } est alors le plus actif, ce qui compte beaucoup en finale.
feature-centre = Les pions { side-colour }s tiennent alors le centre.
feature-wedge = Le pion { side-colour } en { $square } met alors les { review-opponent } à l’étroit.
feature-king-raid = Le roi { side-colour } finit par atteindre le pion { $square }.
feature-runner = Le pion { $square } finit par aller à dame.
feature-wins-race = Les { side-name } gagnent alors la course : le pion { $square } arrive à dame le premier.
feature-posted = Le cavalier { side-colour } est alors très bien placé en { $square }.
feature-target = Les { side-name } s’en prennent ensuite au pion { $square }.
feature-falls = Les { review-opponent } auront du mal à sauver { review-piece }.
feature-ahead = Les { review-opponent } ne peuvent pas tout tenir, et finissent par céder du matériel.
feature-king-hunt = Chassé de son abri, le roi { opponent-colour } se retrouve en { $square }, et les dames sont toujours là.
feature-compensation = Cela compense largement le matériel donné.
feature-checks = Grâce à ces échecs, les { side-name } ont assez de jeu pour tenir.
feature-simplified = Les dames ont alors disparu, et l’avantage matériel des { side-name } est bien plus facile à exploiter.
