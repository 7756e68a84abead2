findings-heading = Où tu perds des points
findings-looking = Examen de tes parties…
findings-failed = Impossible d’examiner tes parties. Recharge la page pour réessayer.
findings-train-today = Séance du jour
findings-usual = C’est à peu près pareil.
findings-more-than-usual = L’écart peut être dû au hasard.
findings-less-than-usual = Sur ce point, tu fais donc mieux qu’eux.
findings-practise = Travailler ce point
findings-take = En faire ma priorité
findings-reviewing = Le bilan de tes parties est en cours, les conclusions suivront.

findings-games =
    { $games ->
        [one] { $games } partie
       *[other] { GROUPED($games) } parties
    }
findings-errors =
    { $count ->
        [one] { $count } erreur grave
       *[other] { GROUPED($count) } erreurs graves
    }
# A helper.
findings-of-them-reviewed =
    { $reviewed ->
        [one] dont { $reviewed } analysée
       *[other] dont { $reviewed } analysées
    }
findings-too-few = Trop peu de parties pour distinguer une habitude du hasard : tu as { findings-games }, et il en faut { $fewest }.
findings-too-few-reviewed = D’après { findings-games }, { findings-of-them-reviewed }. Il faut { $fewest } parties analysées pour comparer tes coups à ceux des joueurs classés autour de { $rating }.
findings-none = { $all ->
    [yes] D’après { findings-games }.
   *[no] D’après { findings-games }, { findings-of-them-reviewed }.
    } Rien ne te distingue nettement des joueurs classés autour de { $rating }.
findings-compared = { $all ->
    [yes] D’après { findings-games }, par rapport aux joueurs classés autour de { $rating }.
   *[no] D’après { findings-games }, { findings-of-them-reviewed }, par rapport aux joueurs classés autour de { $rating }.
    }
findings-with-unclear = { $summary } Les points numérotés en gris peuvent être dus au hasard ; ils sont classés selon l’écart entre tes erreurs et celles des autres.
findings-counted-in = Erreurs et gaffes dont la cause est établie, sur { $games ->
        [one] { $games } partie analysée
       *[other] { GROUPED($games) } parties analysées
    }.
findings-with-estimate = { $summary } Ce niveau est déduit de tes coups, sur l’échelle de lichess.

findings-opening = Une ouverture te réussit mal avec les { side-name } : { $opening }
findings-name = { $topic ->
    [hanging_pieces] Pièces en prise
    [ignored_threats] Menaces ignorées
    [forks] Fourchettes subies
    [pins] Clouages et enfilades subis
    [combinations] Combinaisons subies
    [missed_tactics] Gains de matériel manqués
    [missed_mates] Mats manqués
    [king_safety] Sécurité du roi
    [positional_play] Positions calmes
    [opening] Erreurs dans l’ouverture
    [middlegame] Erreurs en milieu de partie
    [endgame] Erreurs en finale
    [thrown_wins] Positions gagnantes gâchées
    [lost_positions] Défense des mauvaises positions
    [time_trouble] Zeitnot
    [hasty_moves] Coups précipités
    [opening_results] Une ouverture
   *[repeated_position] Une position qui revient
    }
findings-title = { $topic ->
    [hanging_pieces] Tu laisses des pièces en prise
    [ignored_threats] Des menaces t’échappent
    [forks] Tu subis des fourchettes
    [pins] Tu subis des clouages et des enfilades
    [combinations] Tu subis des combinaisons
    [missed_tactics] Tu manques des gains de matériel
    [missed_mates] Tu manques des mats
    [king_safety] Ton roi se fait attaquer
    [positional_play] Les positions calmes te réussissent mal
    [opening] Tu te trompes dans l’ouverture
    [middlegame] Tu te trompes en milieu de partie
    [endgame] Tu te trompes en finale
    [thrown_wins] Tu laisses filer des positions gagnantes
    [lost_positions] Tu sauves rarement une mauvaise position
    [time_trouble] Tu manques de temps
    [hasty_moves] Tu joues trop vite aux moments importants
    [opening_results] Une ouverture te réussit mal
   *[repeated_position] Une même position te piège sans cesse
    }
findings-evidence = { $topic ->
    [thrown_wins] Tu as eu une position gagnante dans { findings-games }, et tu en as laissé filer { $count }.
    [lost_positions] Tu as eu une position perdante dans { findings-games }, et tu en as perdu { $count }.
    [time_trouble] Sur { findings-games } à la pendule, tu en as perdu { $count } avec dix secondes ou moins.
    [hasty_moves] En { findings-games }, tu as commis { findings-errors } en quelques secondes, alors qu’il te restait beaucoup de temps.
    [opening] Tu as commis { findings-errors } en { GROUPED($games) } ouvertures.
    [middlegame] Tu as commis { findings-errors } en { GROUPED($games) } milieux de partie.
    [endgame] Tu as commis { findings-errors } en { GROUPED($games) } finales.
   *[other] C’est la cause de { findings-errors } en { findings-games }.
    }
findings-others = { $expected ->
    [0] Chez les joueurs de ton niveau, cela n’arriverait presque pas.
   *[other] Chez les joueurs de ton niveau, on en compterait environ { $expected }.
    }
findings-scored = Ton score est de { $scored } en { findings-games }, là où l’on pouvait attendre environ { $foretold }.
findings-repeated = Tu as fait une erreur dans la même position, au coup { $number }, dans { findings-games }.
findings-cost = { $wins ->
    [0] Cela t’a coûté moins d’une victoire
    [one] Cela t’a coûté environ { $wins } victoire
   *[other] Cela t’a coûté environ { $wins } victoires
    }
findings-cost-beyond = { $wins ->
    [0] Par rapport aux autres, cela t’a coûté moins d’une victoire
    [one] Cela t’a coûté environ { $wins } victoire de plus qu’aux autres
   *[other] Cela t’a coûté environ { $wins } victoires de plus qu’aux autres
    }
findings-advice = { $topic ->
    [hanging_pieces] Avant de lâcher une pièce, demande-toi ce qui peut la prendre et ce qu’elle défendait.
    [ignored_threats] Après chaque coup de l’adversaire, demande-toi ce qu’il jouerait si tu passais ton tour.
    [forks] Garde tes pièces protégées, et examine tous les échecs dont dispose l’adversaire.
    [pins] Repère quand ton roi ou ta dame est sur la même ligne qu’une autre pièce, et quitte cette ligne à temps.
    [combinations] Avant de jouer, calcule jusqu’au bout les échecs et les prises de l’adversaire.
    [missed_tactics] À chaque coup, regarde d’abord tes échecs, tes prises et tes menaces.
    [missed_mates] Quand le roi adverse a peu de cases, examine tous les échecs.
    [king_safety] Avant de jouer, regarde tous les échecs qu’aurait l’adversaire, et par où ton roi pourrait fuir.
    [positional_play] Quand rien n’est forcé, cherche ta plus mauvaise pièce et améliore-la.
    [opening] Sors chaque pièce une fois et roque avant d’entreprendre quoi que ce soit.
    [middlegame] Choisis entre deux ou trois coups candidats, et trouve la meilleure réponse à chacun.
    [endgame] Active ton roi, et apprends par cœur les finales élémentaires.
    [thrown_wins] Quand tu as l’avantage, pare d’abord les menaces et échange les pièces.
    [lost_positions] Quand tu es moins bien, garde les pièces et crée des menaces.
    [time_trouble] Joue vite l’ouverture et les coups forcés, et garde un tiers de ton temps pour la fin.
    [hasty_moves] Dès qu’une prise ou un échec est possible, prends dix secondes avant de jouer.
    [opening_results] Revois ces parties à partir de la fin de la théorie, et fixe-toi un plan.
   *[repeated_position] Apprends le bon coup : tu retrouveras cette position.
    }
findings-trend = { $change ->
    [rarer] C’est devenu plus rare : { $lately } pour 10 parties sur tes { $games } dernières, contre { $earlier } avant.
   *[unclear] Pas encore de changement net : { $lately } pour 10 parties sur tes { $games } dernières, contre { $earlier } avant.
    [commoner] C’est devenu plus fréquent : { $lately } pour 10 parties sur tes { $games } dernières, contre { $earlier } avant.
    }
findings-method = { $method ->
    [safety_check] Vérifie que chaque coup est sans danger avant de le jouer.
    [name_threat] Identifie la menace avant de penser à ton propre coup.
    [win_it] Joue la position gagnante jusqu’au bout contre un adversaire de ton niveau.
    [save_it] Défends la mauvaise position contre un adversaire de ton niveau.
    [against_clock] Choisis un coup correct en temps limité.
    [opening] Reviens là où tes parties ont mal tourné, et apprends les variantes.
   *[better_move] Corrige tes propres erreurs, puis repère les mêmes dans d’autres parties.
    }

findings-focus-since = { $days ->
    [0] Ta priorité depuis aujourd’hui
    [one] Ta priorité depuis hier
   *[other] Ta priorité depuis { $days } jours
    }
findings-focus-start = Au départ, tu en étais à { $rate }, sur un total de { findings-games }.
findings-focus-before = Avant, sur { findings-games }
findings-focus-after = Depuis, sur { findings-games }
findings-focus-rate = { $topic ->
    [opening_results] une perte de { $rate } pt pour 10 parties
   *[other] { $rate } pour 10 parties
    }
findings-focus-wait = { $games ->
    [0] Joue ou importe de nouvelles parties, et fais-en le bilan. Au bout de { $fewest }, tu verras ici si c’est devenu plus rare.
    [one] { $games } nouvelle partie sur les { $fewest } qu’il faut pour voir si c’est devenu plus rare.
   *[other] { $games } nouvelles parties sur les { $fewest } qu’il faut pour voir si c’est devenu plus rare.
    } Seules comptent les parties où cela pouvait arriver.
findings-focus-verdict = { $change ->
    [rarer] C’est devenu plus rare dans tes { $games } nouvelles parties.
   *[unclear] Pas encore de changement net dans tes { $games } nouvelles parties. Persévère.
    [commoner] C’est devenu plus fréquent dans tes { $games } nouvelles parties.
    }
findings-focus-next = Ensuite : { $weakness }

findings-help-file = Le fichier, ou - pour l’entrée standard
findings-help-player = Le nom du joueur dans les parties, quelle qu’en soit la graphie
findings-help-rating = Le classement de référence, si les parties n’en donnent pas
findings-help-games = Le nombre de parties récentes à analyser
findings-help-json = Écrire du JSON
findings-no-games = « { $player } » ne joue dans aucune partie de { $file }
findings-latest-only = analyse des parties les plus récentes, { $latest } sur { $games } ; --games en fixe le nombre
findings-usual-follow = Voici où tu perds des points :
findings-example = Partie { $number } : { $line }
findings-text = { $title }. { $evidence }
