## Helpers: a player's name within a sentence, and after “à”.

name-within =
    { $who ->
        [you] toi
        [white] les Blancs
        [black] les Noirs
        [boss] le Boss
        [custom] ton bot
       *[other] { $name }
    }
name-to =
    { $who ->
        [white] aux Blancs
        [black] aux Noirs
        [boss] au Boss
       *[other] à { name-within }
    }

## The bots

play-bot-name =
    { $bot ->
        [echo] Écho
        [human-600] Milo
        [rung-01] Galet
        [human-700] Poppy
        [human-800] Theo
        [rung-02] Trèfle
        [warm-up] Tremplin
        [human-900] Amara
        [human-1000] Jonas
        [rung-03] Noisette
        [rung-04] Chardon
        [human-1100] Priya
        [rung-05] Ruisseau
        [human-1200] Mateo
        [rung-06] Fougère
        [human-1300] Hana
        [human-1400] Felix
        [rung-07] Bruyère
        [human-1500] Nadia
        [rung-08] Bouleau
        [human-1600] Kwame
        [flashlight] Lanterne
        [human-1700] Ingrid
        [rung-09] Sorbier
        [human-1800] Rafael
        [flashlight-2] Lanterne II
        [rung-10] Genévrier
        [human-1900] Mei
        [human-2000] Tomas
        [rung-11] Cèdre
        [human-2100] Leila
        [rung-12] Silex
        [rung-13] Ardoise
        [human-2200] Anders
        [human-2300] Sofia
        [human-2400] Viktor
        [rung-14] Granit
        [rung-15] Falaise
        [rung-16] Crête
        [rung-17] Glacier
        [rung-18] Aiguille
        [rung-19] Corniche
        [rung-20] Sommet
        [boss] Le Boss
       *[custom] Ton bot
    }
play-about-boss = Le moteur à pleine puissance.
play-about-human = Un jeu proche de celui des humains classés { $rating }.
play-about-echo = Il découvre ton niveau en jouant, essaie de garder la partie serrée, puis te donne son verdict.
play-about-flashlight = Elle explore quelques courtes variantes et choisit la plus prometteuse.
play-about-second-flashlight = Elle estime ton classement et t’attire là où les joueurs de ce niveau se trompent.
play-about-rung = Ce bot calcule sur { $depth } { $depth ->
        [one] demi-coup
       *[other] demi-coups
    }, et se trompe dans { $percent } % des cas au plus.
play-about-steady-rung = Ce bot calcule sur { $depth } demi-coups, et se trompe dans { $percent } % des cas au plus, mais jamais sur une simple reprise.
play-term-material = Matériel
play-term-placement = Placement des pièces
play-term-mobility = Mobilité
play-term-king-safety = Sécurité du roi
play-term-pawn-structure = Structure de pions
play-term-threats = Menaces
play-unknown-bot = il n’y a pas de bot nommé « { $id } »

## A game

play-challenge =
    { $side ->
        [white] Tu as les Blancs, sans pendule.
        [black] Tu as les Noirs, sans pendule.
        [random] Couleur tirée au sort, sans pendule.
       *[first] Tu commences, sans pendule.
    }
play-challenge-timed =
    { $side ->
        [white] Tu as les Blancs, à la cadence { $time }.
        [black] Tu as les Noirs, à la cadence { $time }.
        [random] Couleur tirée au sort, à la cadence { $time }.
       *[first] Tu commences, à la cadence { $time }.
    }
play-bad-time-control = « { $text } » n’est pas une cadence : écris minutes+secondes, comme 10+5, de 0.05 à 600 minutes et jusqu’à 600 s
play-bad-chess960 = « { $text } » n’est pas un nombre de 0 à 959

play-you = Toi
play-stand-in = { $name } (bot)
play-win =
    { $reason ->
       *[checkmate] Les { side-name } gagnent par échec et mat
        [resignation] Les { side-name } gagnent par abandon
        [time] Les { side-name } gagnent au temps
    }
play-named-win =
    { $reason ->
       *[checkmate] { $name } gagne par échec et mat
        [resignation] { $name } gagne par abandon
        [time] { $name } gagne au temps
    }
play-named-draw-on-time = Nulle : { $name } a dépassé le temps, mais son adversaire ne peut pas mater
play-draw-by-stalemate = Nulle par pat
play-draw-by-repetition = Nulle par triple répétition
play-draw-by-fifty-moves = Nulle par la règle des cinquante coups
play-draw-by-material = Nulle par manque de matériel
play-draw-by-agreement = Nulle par accord mutuel
play-draw-on-time =
    { $side ->
       *[white] Nulle : les Blancs ont dépassé le temps, mais les Noirs ne peuvent pas mater
        [black] Nulle : les Noirs ont dépassé le temps, mais les Blancs ne peuvent pas mater
    }
play-likelihood-least = <1 %
play-likelihood-most = >99 %

play-rating-provisional = { $rating }?
play-trend-none = Une première estimation, en attendant tes parties.
play-trend-level =
    { $games ->
        [one] Stable après ta première partie.
       *[other] Stable sur tes { $games } dernières parties.
    }
play-trend-up =
    { $games ->
        [one] En hausse de { $points } après ta première partie.
       *[other] En hausse de { $points } sur tes { $games } dernières parties.
    }
play-trend-down =
    { $games ->
        [one] En baisse de { $points } après ta première partie.
       *[other] En baisse de { $points } sur tes { $games } dernières parties.
    }

play-talk-greeting =
    { $bot ->
        [human-600] Le cheval, il fait un L, c’est ça ?
        [human-700] C’est quand tu veux !
        [human-800] Cette fois, j’essaie de compter.
        [human-900] Je me suis entraînée !
        [human-1000] Voyons ce que ça donne.
        [human-1100] Je vais tâcher de suivre.
        [human-1200] Accroche-toi à ton roi !
        [human-1300] Une partie tranquille, s’il te plaît.
        [human-1400] J’avais hâte de jouer.
        [human-1500] Bonne partie, amuse-toi bien !
        [human-1600] Protège bien tes pièces, camarade.
        [human-1700] Nous commençons ?
        [human-1800] Laisse-moi le temps quand ça se corse.
        [human-1900] Rien ne presse. Savourons.
        [human-2000] Celle-là, il faudra la mériter.
        [human-2100] Installe-toi, et bonne partie.
        [human-2200] Je suis prêt. Et toi ?
        [human-2300] Méfie-toi des coups tranquilles.
        [human-2400] Montre-moi ce que tu sais faire.
       *[echo] Joue, je trouverai ton niveau.
    }
play-talk-win =
    { $bot ->
        [human-600] Attends, j’ai gagné ?
        [human-700] Ouais ! J’en ai gagné une !
        [human-800] Pour une fois, j’ai bien compté.
        [human-900] Ça fait plaisir quand ça marche !
        [human-1000] Celle-là m’a souri !
        [human-1100] À mon tour de gagner. Merci !
        [human-1200] Quelle partie ! On remet ça ?
        [human-1300] Tout s’est passé comme prévu. Merci !
        [human-1400] Je me suis régalé.
        [human-1500] Belle partie ! Merci.
        [human-1600] Chaque petit détail compte.
        [human-1700] Merci. Une partie dans les règles.
        [human-1800] Aujourd’hui, mes calculs tombent juste.
        [human-1900] La patience… Merci pour la partie.
        [human-2000] Beau combat. Reviens quand tu veux.
        [human-2100] Merci. Cette partie m’a plu.
        [human-2200] Celle-là mérite un petit bilan.
        [human-2300] Merci. Tu m’as donné du fil à retordre.
        [human-2400] Merci. Étudie-la, et reviens.
       *[echo] Belle partie. Une autre ?
    }
play-talk-loss =
    { $bot ->
        [human-600] Oh ! Je n’avais rien vu du tout.
        [human-700] Oh non. On peut rejouer ?
        [human-800] Je crois que j’ai mal compté.
        [human-900] Comment tu as fait ? Apprends-moi.
        [human-1000] Où est-ce que ça a dérapé ?
        [human-1100] C’était trop profond pour moi.
        [human-1200] Tu m’as eu. Bravo.
        [human-1300] Je ne fais pas le poids. Bien joué.
        [human-1400] Je retourne à mes livres.
        [human-1500] Une faute de trop. Bien joué !
        [human-1600] Joli travail, camarade.
        [human-1700] Tu m’as dominée. Merci.
        [human-1800] Tu as vu un coup plus loin.
        [human-1900] C’était ton jour. Bien joué.
        [human-2000] C’est mérité. Bien joué.
        [human-2100] Elle est pour toi. Bien joué.
        [human-2200] Alors là, je ne m’y attendais pas.
        [human-2300] Du grand art.
        [human-2400] Excellent. Je n’ai aucune excuse.
       *[echo] Bien joué ! C’est mérité.
    }
play-talk-draw =
    { $bot ->
        [human-600] Alors personne ne gagne ? Ah bon.
        [human-700] Nulle ? Mais je n’avais pas fini !
        [human-800] Moitié-moitié, alors.
        [human-900] Personne n’a perdu. Belle partie !
        [human-1000] Un demi-point chacun. Ça me va.
        [human-1100] On ne s’est pas fait de cadeau.
        [human-1200] Tout ça pour une nulle.
        [human-1300] Une nulle bien propre. Merci !
        [human-1400] L’honneur est sauf. Une autre ?
        [human-1500] Belle partie. Résultat logique.
        [human-1600] On partage le point, camarade.
        [human-1700] Partie nulle. Merci.
        [human-1800] Mes calculs aussi donnent l’égalité.
        [human-1900] Personne n’a flanché.
        [human-2000] Un demi-point durement gagné.
        [human-2100] Va pour la nulle.
        [human-2200] Un demi-point chacun.
        [human-2300] Belle partie. Pas une faille en vue.
        [human-2400] Tu as tenu tête à un maître. Chapeau.
       *[echo] Nulle, donc. Une autre ?
    }

play-game = Partie
play-cannot-open = Impossible d’ouvrir cette partie
play-confirm-resignation = Abandonner la partie ?
play-who-resigns = Qui abandonne ?
play-who-offers-draw = Qui propose la nulle ?
play-offers-draw =
    { $who ->
        [you] Tu proposes la nulle
        [white] Les Blancs proposent la nulle
        [black] Les Noirs proposent la nulle
       *[other] { $name } propose la nulle
    }
play-to-move =
    { $who ->
        [you] À toi de jouer
       *[other] Trait { name-to }
    }
play-to-move-in-check = Échec ! { play-to-move }
play-your-move = À toi de jouer
play-your-move-in-check = Échec ! À toi de jouer
play-send-link-to = Envoie le lien { name-to }
play-waiting = { $name } t’attend
play-getting-ready = { $name } se prépare…
play-thinking = { $name } réfléchit…
play-rated-result = { $result } · Classement { $change }
play-unsent-result = { $result } · Envoie ce dernier lien pour prévenir ton ami.
play-link-follows-move = Tu auras ensuite un lien à renvoyer.
play-answer-comes-by-link = La réponse arrivera aussi par un lien. Ouvre-le dans ce navigateur.
play-rated = Partie classée. Un coup repris, un indice ou la barre d’évaluation la rendent amicale.
play-casual-no-bot = Amicale : seules les parties contre les bots comptent.
play-casual-unrated-bot = Amicale : ce bot n’est pas classé.
play-casual-other-start = Amicale : seules comptent les parties jouées depuis la position initiale.
play-casual-time-odds = Amicale : les deux camps n’ont pas le même temps.
play-casual-undo = Amicale : un coup a été repris.
play-casual-hint = Amicale : un indice a été donné.
play-casual-evaluation-bar = Amicale : la barre d’évaluation a été affichée.
play-casual-coach = Amicale : le coach était actif.
play-casual-sparring = Amicale : c’est une partie d’entraînement.
play-resigns =
    { $who ->
        [you] Tu abandonnes
        [white] Les Blancs abandonnent
        [black] Les Noirs abandonnent
       *[other] { $name } abandonne
    }
play-accepts-draw =
    { $who ->
        [you] Tu acceptes la nulle
        [white] Les Blancs acceptent la nulle
        [black] Les Noirs acceptent la nulle
       *[other] { $name } accepte la nulle
    }
play-declines-draw =
    { $who ->
        [you] Tu refuses la nulle
        [white] Les Blancs refusent la nulle
        [black] Les Noirs refusent la nulle
       *[other] { $name } refuse la nulle
    }
play-asks-take-back =
    { $who ->
        [you] Tu demandes à reprendre ton coup
        [white] Les Blancs demandent à reprendre leur coup
        [black] Les Noirs demandent à reprendre leur coup
       *[other] { $name } demande à reprendre son coup
    }
play-allows-take-back =
    { $who ->
        [you] Tu acceptes la reprise du coup
        [white] Les Blancs acceptent la reprise du coup
        [black] Les Noirs acceptent la reprise du coup
       *[other] { $name } accepte la reprise du coup
    }
play-refuses-take-back =
    { $who ->
        [you] Tu refuses la reprise du coup
        [white] Les Blancs refusent la reprise du coup
        [black] Les Noirs refusent la reprise du coup
       *[other] { $name } refuse la reprise du coup
    }
play-full-stop = { $sentence }.
play-decision-at = Coup { $number } · { $decision }
play-verdict-you = Tu as gagné !
play-verdict-win =
    { $who ->
        [you] Tu gagnes
        [white] Les Blancs gagnent
        [black] Les Noirs gagnent
       *[other] { $name } gagne
    }
play-verdict-draw = Partie nulle
play-by-checkmate = par échec et mat
play-by-stalemate = par pat
play-by-repetition = par triple répétition
play-by-fifty-moves = par la règle des cinquante coups
play-by-material = par manque de matériel
play-by-resignation = par abandon
play-by-agreement = par accord mutuel
play-by-time = au temps
play-by-time-without-mate = au temps, faute de matériel pour mater
play-expectation = Je m’attends à { $replies }
play-effort = profondeur { $depth } · { $milliseconds } ms
play-last-search = { $name } a calculé jusqu’à la { play-effort }
play-seconds = { $seconds } s
play-chess960-start = Chess960, position { $id }
play-no-moves = Aucun coup joué
play-match-points = Score du match
play-taken-back = Coup repris
play-bot-failed = Le bot n’a pas joué. Recharge la page pour le relancer.
play-undo = Annuler
play-redo = Rétablir
play-offer-draw = Proposer la nulle
play-offer-draw-short = Nulle
play-resign = Abandon
play-resign-yes = J’abandonne
play-accept = Accepter
play-decline = Refuser
play-play-on = Continuer
play-review = Bilan
play-next-opponent = Suivant : { name-within }
play-rematch = Revanche
play-new-game = Nouvelle partie
play-share = Partager
play-share-from-here = Partager à partir d’ici
play-take-back-to-here = Revenir à ce coup
play-evaluation-bar = Barre d’évaluation
play-show-scenarios = Voir les scénarios
play-blindfold = À l’aveugle
play-blindfold-about = Les pièces sont masquées, et chaque coup est annoncé à voix haute.
play-blindfold-silent = Les pièces sont masquées. Active le son pour entendre les coups.
play-show-pieces = Afficher les pièces
play-has-begun = Nouvelle partie. { $headline }
play-has-begun-as = Nouvelle partie. Tu as les { side-name } contre { name-within }. { $headline }
play-premove = Précoup : de { $from } en { $to }
play-premoves-cleared = Précoups effacés
play-bar-shown = La barre d’évaluation est affichée
play-bar-hidden = La barre d’évaluation est masquée
play-coach = Coach
play-coach-says = Coach : { $remark }
play-coach-prefix = Coach :
play-coach-careful = Attention.
play-coach-idle = Je te préviendrai quand il y aura quelque chose à voir.
play-hint = Indice
play-take-it-back = Reprendre le coup

play-face-to-face = Face à face

## Choosing an opponent

play-hub = Jouer
play-match-my-level = À mon niveau
play-easy = Facile
play-hard = Difficile
play-pick-level = Niveau au choix
play-all-opponents = Les { $count } adversaires
play-with-a-friend = Avec un ami
play-laboratory = Le laboratoire
play-laboratory-about = Des bots insolites, le tien, et n’importe quelle position
play-two-players-card = Joue avec un ami sur cet échiquier
play-by-link-card = Envoie chaque coup à un ami
play-echo = Écho
play-echo-found = Tu as joué à un niveau d’environ { $rating } Elo.
play-echo-card = Il trouve ton niveau, pour une partie serrée
play-second-flashlight = Lanterne II
play-second-flashlight-card = Elle prévoit tes réponses et te les montre
play-sandbox = Éditeur
play-sandbox-card = Joue la position de ton choix
play-build-card = Façonne son style
play-brawl-card = Regarde deux bots s’affronter
play-rating-card = Ton classement : { $rating }
play-levels = Choisis un niveau
play-your-level = Ton niveau
play-beaten = Victoire
play-people = Les humains
play-people-about = Chacun joue et se trompe comme les humains de son classement.
play-ladder = L’échelle
play-ladder-about = Des moteurs, chacun plus fort que le précédent, jusqu’à la pleine puissance.
play-specialists = Les spécialistes
play-specialists-about = Chacun a sa manière bien à lui.
play-about-ratings = À propos de ces classements
play-about-ratings-text = Ils suivent l’échelle des parties rapides de lichess. Les bots humains servent d’étalon, et les autres sont évalués en les affrontant. Ce ne sont pas des classements FIDE.
play-play-as = Ta couleur
play-random = Au hasard
play-chess960 = Chess960
play-chess960-number = Numéro Chess960
play-chess960-example = Au hasard, ou 0–959
play-clock = Cadence
play-no-clock = Sans
play-custom-clock = Autre
play-custom-clock-field = Minutes+incrément
play-custom-clock-example = Minutes+secondes
play-clock-none = Prends tout ton temps.
play-clock-minutes =
    { $count ->
        [one] { $count } minute
       *[other] { $count } minutes
    }
play-clock-seconds = { $count } secondes
play-clock-about =
    { $seconds ->
        [0] { $base } pour toute la partie.
        [one] { $base }, plus { $seconds } seconde par coup.
       *[other] { $base }, plus { $seconds } secondes par coup.
    }
play-more-options = Plus d’options
play-odds = Handicap de temps
play-odds-about = Donne au bot sa propre cadence. La partie sera amicale.
play-odds-about-friends = Donne aux Noirs leur propre cadence.
play-odds-field = Cadence du bot
play-odds-field-friends = Cadence des Noirs
play-odds-without-clock = Pour un handicap de temps, il faut une cadence des deux côtés. Choisis-en une ci-dessus.
play-chess960-about = Les pièces sont mélangées au départ.

play-build = Créer un bot
play-build-lead = Décide de ce qui compte pour lui, et de la fréquence de ses erreurs. Les parties contre lui sont amicales.
play-build-values = Ce qui compte pour lui
play-build-thinking = Sa façon de réfléchir
play-depth = Profondeur
play-depth-about = La portée de son calcul.
play-error-rate = Taux d’erreur
play-error-rate-about = La fréquence à laquelle il écarte son meilleur coup.
play-slip-window = Marge d’erreur
play-slip-window-about = Ce qu’une erreur peut lui coûter.
play-percent = { $percent } %
play-pawns =
    { $pawns ->
        [one] { $pawns } pion
       *[other] { $pawns } pions
    }
play-half-moves =
    { $count ->
        [one] { $count } demi-coup
       *[other] { $count } demi-coups
    }
play-restored-bot = Issu d’une sauvegarde : profondeur { $depth }, taux d’erreur { $percent } %
play-play-restored = L’affronter
play-build-on-restored = Le modifier
play-play-your-bot = Affronter ton bot
play-watch-brawl = Le voir en duel
play-reset = Réinitialiser

play-brawl = Duel
play-first-bot = Premier bot
play-second-bot = Second bot
play-score = Score
play-drawn =
    { $count ->
        [one] { $count } nulle
       *[other] { GROUPED($count) } nulles
    }
play-brawl-game = Partie { $number }
play-brawl-game-paused = Partie { $number }, en pause
play-brawl-game-ended = Partie { $number } : { $ending }
play-brawl-bot-failed = Un bot n’a pas joué. Recharge la page pour recommencer.
play-pause = Pause
play-step = Un coup
play-speed = Vitesse
play-speed-slow = Lente
play-speed-normal = Normale
play-speed-fast = Rapide
play-speed-fastest = Max

play-rating = Classement
play-your-rating = Ton classement
play-play-bot = Affronter { name-within }
play-rescaled = Les bots sont désormais classés comme les humains dans les parties rapides de lichess. Sur cette échelle, tu es à environ { $rating }, et ce sera ton classement pour ta prochaine partie classée.
play-no-rated-games = Pas encore de partie classée
play-no-rated-games-text = Ta courbe commencera dès la première.
play-choose-opponent = Choisir un adversaire
play-opponent = Adversaire
play-result = Résultat
play-date = Date
play-won = Victoire
play-drew = Nulle
play-lost = Défaite
play-game-deleted = partie supprimée
play-rating-method = Méthode de calcul
play-rating-method-text = Une partie compte si elle est jouée contre un bot classé, depuis la position initiale, sans coup repris, sans indice et sans barre d’évaluation. La méthode est Glicko-2, sur l’échelle des bots. Ton vrai classement est très probablement à moins de { $margin } points de celui-ci. Un point d’interrogation signifie qu’il n’est pas encore stabilisé, ou que tu n’as pas joué depuis longtemps.

## The terminal

play-bots-unrated = non classé
play-bots-scale = Les classements suivent l’échelle des parties rapides de lichess, avec des marges à 95 %.
play-flag-bot = L’adversaire, parmi ceux de `outpost bots` ; `none` pour jouer à deux
play-flag-color = Ta couleur
play-flag-time = Les minutes par joueur et les secondes ajoutées à chaque coup, comme 10+5
play-flag-fen = La position, si ce n’est pas la position initiale
play-flag-chess960 = Une position de départ Chess960 : un nombre de 0 à 959, ou `random`
play-flag-seed = Rend les choix du bot reproductibles
play-flag-quiet = Omettre ce que dit le bot au début et à la fin
play-flag-bad-bot = { play-unknown-bot } ; `outpost bots` en donne la liste
play-flag-bad-chess960 = indique un nombre de 0 à 959, ou `random`
play-flag-bad-fen = FEN incorrecte : { $fault }
play-typed-help =
    Cf3, e7e8d              jouer un coup, en notation abrégée ou par ses cases
    undo, redo              reprendre ton dernier coup, ou le rejouer
    best [prof.]            le meilleur coup du moteur
    best_iterative [prof.]  coup, score, nœuds et temps à chaque profondeur
    eval [prof.]            son score, du point de vue des Blancs
    shallow                 l’évaluation statique, terme par terme
    fen                     afficher la position
    fen "..."               repartir d’une autre position
    draw                    proposer ou accepter la nulle
    decline                 refuser la nulle
    resign                  abandonner
    board, flip, moves      afficher l’échiquier, le tourner, lister les coups
    help, quit
play-typed-bad-fen = FEN incorrecte : { $fault }.
play-typed-text-after = Rien ne doit suivre { $command }.
play-typed-bad-depth = « { $text } » n’est pas une profondeur de { $least } à { $most }.
play-typed-unknown = « { $text } » n’est ni un coup ni une commande. Tape help.
play-typed-no-moves = Aucun coup n’a été joué.
play-typed-no-undo = Tu n’as aucun coup à reprendre.
play-typed-no-redo = Il n’y a aucun coup à rejouer.
play-typed-no-offer = Aucune nulle n’est proposée.
play-typed-game-over = La partie est terminée.
play-prompt-two-players = Deux joueurs. Tape un coup, ou help.
play-prompt-against = Tu as les { side-name } contre { name-within }. Tape un coup, ou help.
play-prompt-moved = { $name } : { $move }
play-prompt-talk = { $name } : « { $talk } »
play-prompt-ending = { $ending }. { $result }
play-prompt-clocks = Blancs { $white }, Noirs { $black }
play-prompt-to-move = Trait aux { side-name }
play-prompt-in-check = Trait aux { side-name }, en échec
play-prompt-game-over = Partie terminée (undo, fen ou quit)
play-prompt-bot-failed = le moteur n’a donné aucun coup
play-advice-best = Meilleur coup : { $best } ({ $score } à la profondeur { $depth } : { $line })
play-advice-evaluation = Évaluation : { $score } à la profondeur { $depth }
play-advice-columns = prof.  coup      score       nœuds     temps
play-advice-milliseconds = { $count } ms
play-advice-total = Total
