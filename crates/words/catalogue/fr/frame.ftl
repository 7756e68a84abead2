link-no-page = Il n’y a pas de page nommée « { $name } ».
link-parameter = Le paramètre « { $name } » du lien est incorrect : { $cause }.

link-missing = il est absent
link-unexpected = cette page ne l’accepte pas
link-repeated = il est donné plusieurs fois
link-second-start = « fen » donne déjà la position de départ
link-second-game = « { $name } » donne déjà la partie
link-no-choice = « { $text } » ne figure pas parmi { $choices }
link-side = « { $text } » n’est ni white, ni black, ni random
link-game = « { $text } » ne désigne aucune partie
link-ply = « { $text } » n’est pas un nombre de coups
link-chapter = « { $text } » n’est pas un numéro de chapitre
link-drill = il n’y a pas d’exercice nommé « { $text } »
link-unfinished-solution = il doit commencer et finir par un coup du camp qui cherche la solution
link-relay = « { $text } » n’est pas une adresse de relais, qui commence par wss:// ou ws://
link-too-many-relays = il y a plus de { $most } relais
link-damaged = il est endommagé, ou a été tronqué en route
link-too-long = il contient plus de { $megabytes } Mo

link-no-game = il ne contient aucune partie

frame-panel-game = Partie
frame-panel-brawl = Duel
frame-panel-analysis = Analyse
frame-panel-sandbox = Éditeur
frame-panel-explorer = Explorateur
frame-panel-exercise = Exercice
frame-panel-learn = Apprendre
frame-panel-reading = Lecture

copy-name =
    { $what ->
       *[link] Lien
        [invitation] Invitation
        [code] Code
        [embed] Code d’intégration
        [board] HTML de l’échiquier
        [fen] FEN
        [pgn] PGN
    }
copy-button =
    { $what ->
       *[link] Copier le lien
        [code] Copier le code
        [embed] Copier le HTML
        [fen] Copier la FEN
        [pgn] Copier le PGN
    }
copy-done =
    { copy-name } { $what ->
        [invitation] copiée.
        [fen] copiée.
       *[other] copié.
    }
copy-by-hand = Sélectionne le texte pour le copier.

host-unreadable = un message doit avoir un type ; type, fen, pgn et san doivent être du texte, et ply un nombre entier
host-type = le type « { $text } » n’est ni « load », ni « move », ni « go », ni « flip »
host-nothing-to-load = « load » exige soit fen, soit pgn, sous forme de texte
host-fen = fen incorrect : { $cause }
host-pgn = pgn incorrect : { $cause }
host-no-move = « move » exige san, sous forme de texte
host-no-ply = « go » exige ply, le nombre de demi-coups depuis le début
host-no-board = cet écran n’a pas d’échiquier pour cela

frame-panic = Outpost s’est arrêté sur une erreur interne. Recharge la page pour continuer.
frame-announcements = Annonces
frame-no-code = Impossible de charger cet écran
frame-no-code-advice = Vérifie ta connexion, puis réessaie.
frame-try-again = Réessayer
site-home = Outpost, accueil
site-name = Outpost
site-navigation = Site
site-play = Jouer
site-train = S’exercer
site-analyse = Analyser
site-games = Parties
site-settings = Réglages
frame-dismiss = Fermer
frame-engine-failed = Le moteur ne démarre pas, ou s’arrête sans cesse. Ta partie est conservée.
frame-undo = Annuler
frame-update-ready = Une nouvelle version est prête.
frame-update = Installer
frame-later = Plus tard
frame-deleted = Tu as supprimé « { $name } ».
link-broken = Ce lien ne fonctionne pas
link-no-screen = Il ne désigne aucun écran.

title = { $screen } · { site-name }
title-bad-link = Lien incorrect
title-game = Partie
title-learn = Apprendre
title-middlegame = Le milieu de partie
title-lessons = Leçons
title-lesson = Leçon
title-print = Imprimer
title-play = Jouer
title-levels = Niveaux
title-build-a-bot = Créer un bot
title-brawl = Duel
title-rating = Classement
title-analysis = Analyse
title-sandbox = Éditeur
title-library = Bibliothèque
title-explorer = Explorateur
title-opponents = Adversaires
title-train = S’exercer
title-today = Aujourd’hui
title-progress = Progrès
title-mistakes = Erreurs
title-puzzles = Problèmes
title-practice = Exercice
title-daily-puzzle = Problème du jour
title-run = Sprint de trois minutes
title-cycles = Cycles
title-guess = Devine le coup
title-find-the-move = Trouve le coup
title-openings = Ouvertures
title-endgames = Finales
title-settings = Réglages
title-play-chess = Jouer aux échecs

frame-close = Fermer
frame-loading = Chargement…
frame-go-home = Aller à l’accueil
frame-print = Imprimer
frame-pieces-credit = Pièces de Cburnett et Rfc1394, adaptées par shaack · creativecommons.org/licenses/by-sa/3.0
graph-label = Graphique : { $name }, de { $first } à { $last }
frame-rated-bot = { $name } ({ $rating })

home-your-rating = Ton classement
home-rating-example = Ton Elo, par exemple 1450
home-start = Commencer
home-rated = J’ai un classement
home-question = Quel est ton niveau ?
home-question-purpose = Adversaires et problèmes seront choisis en conséquence.
home-new = Je débute
home-casual = Je joue un peu
home-skip = Passer
home-bad-rating = Indique un nombre entre { $least } et { $most }, par exemple 1450.
home-waiting = Ta partie t’attend
home-left-at = Tu en étais au coup { $number }.
home-resume = Reprendre contre { name-within }
home-resume-two-players = Reprendre à deux
home-training = Séance du jour
home-mistakes =
    { $count ->
        [one] { $count } erreur à corriger, tirée de tes propres parties.
       *[other] { GROUPED($count) } erreurs à corriger, tirées de tes propres parties.
    }
home-start-training = Lancer la séance
home-learn = Apprendre à jouer
home-rules = Les règles, pas à pas.
home-start-learning = Commencer le cours
home-next = Suite : { $chapter }.
home-ready = Une petite partie ?
home-your-level = { $name } est à peu près de ton niveau. { $terms }
home-play = Affronter { name-within }
home-keep-learning = Continuer le cours
home-rest-of-course = La suite du cours
home-review = Bilan de mes parties
home-review-sources = Parties d’Outpost, de lichess, de chess.com ou d’un fichier
home-new-game = Nouvelle partie
home-new-game-choices = Choisis un adversaire et une cadence
home-licences = Licences

settings-theme-system = Système
settings-theme-light = Clair
settings-theme-dark = Sombre
settings-board-lagoon = Lagon
settings-board-walnut = Noyer
settings-board-slate = Ardoise
settings-board-heath = Lande
settings-pieces-classic = Classique
settings-pieces-club = Club
settings-pieces-modern = Moderne
settings-puzzles-all = Tous
settings-puzzles-shipped = D’Outpost
settings-puzzles-imported = Importés
settings-language = Langue
settings-language-automatic = Celle du navigateur : { $name }
settings-language-note = Les traductions ont été écrites par un modèle de langage et peuvent contenir des erreurs.
settings-language-failed = Impossible de charger cette langue. Vérifie ta connexion, puis réessaie.
settings-look = Apparence
settings-theme = Thème
settings-board = Couleurs des cases
settings-pieces = Pièces
settings-figurines = Figurines
settings-figurines-note = Noter les coups avec le dessin de la pièce
settings-coordinates = Coordonnées
settings-animation = Animation
settings-title = Réglages
settings-play = Jeu
settings-sound = Son
settings-bots-talk = Les bots parlent
settings-bots-talk-note = Quelques mots avant et après la partie.
settings-queen = Dame automatique
settings-queen-note = Promouvoir en dame sans demander.
settings-coach = Coach
settings-coach-note = Actif dès le premier coup contre les bots. Ces parties ne sont pas classées.
settings-names = Tes noms
settings-names-note = Les parties importées sous ces noms comptent comme les tiennes, pour tes fiches d’erreurs et tes progrès.
settings-backup = Sauvegarde
settings-backup-note = Tout est stocké dans ce navigateur, qui peut l’effacer ; Safari le fait après une semaine sans visite. Un seul fichier contient tes parties, bilans, fiches, classements et réglages. Les données restaurées s’ajoutent à celles déjà présentes.
settings-save-backup = Sauvegarder
settings-restore-backup = Restaurer
settings-credits = Les pièces « Classique » sont de Cburnett et Rfc1394, adaptées par shaack, sous licence CC BY-SA 3.0. Les pièces « Club » et « Moderne » ainsi que les visages sont propres à Outpost, sous sa licence. Les icônes sont de Lucide, sous licence ISC. Les noms d’ouvertures viennent de lichess et sont dans le domaine public.
settings-licences = Licences et crédits

network-no-connection = Le téléchargement n’a pas pu démarrer. Vérifie ta connexion.
network-cut = Le téléchargement a été interrompu.
network-not-served = Le serveur de ce site n’a pas envoyé le grand réseau de neurones.
network-damaged = Le fichier du grand réseau est endommagé, ou appartient à une autre version d’Outpost.
network-no-room = Ce navigateur manque de place pour garder le grand réseau.
network-downloading = Téléchargement du grand réseau…
network-download = Télécharger
network-stop = Arrêter
network-carries-on = Le moteur continue avec son petit réseau.
network-offer = Un moteur plus fort
network-no-thanks = Non merci
network-name = Grand réseau de neurones
network-remove = Retirer
network-engine = Moteur
network-megabytes = { $megabytes }{ "\u00a0" }Mo
network-in-use = Le moteur renforcé est actif, et fonctionne hors ligne.
network-download-size = Un seul téléchargement de { $size }.
network-absent = Renforce l’analyse et le Boss. Un seul téléchargement de { $size }, puis il fonctionne hors ligne.
network-kept = Utilisé pour l’analyse et le Boss. Il occupe { $size } sur cet appareil.
network-cores = L’analyse et le Boss calculent sur { $count } { $count ->
        [one] cœur
       *[other] cœurs
    }. Les bilans et les autres bots sont identiques sur tous les appareils, quel que soit ton choix ici.
