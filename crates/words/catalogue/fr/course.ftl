course-title = Apprendre à jouer
course-bad-link = Ce lien ne fonctionne pas
course-no-such-exercise = Le cours n’a pas d’exercice nommé « { $id } ».
course-lead-start = Pas à pas, du premier coup à ta première partie.
course-lead-begun = Tu as fait { $done } { $done ->
        [one] exercice
       *[other] exercices
    } sur { $all }.
course-lead-done = Tu connais les règles. À toi de jouer !
course-start = Commencer
course-keep-going = Continuer
course-first-game = Joue ta première partie
course-progress = Exercices faits
course-done-of = { $done } sur { $all }
course-done = terminé
course-real-game = Une vraie partie
course-real-game-against = Contre { name-within }, qui débute aussi
course-place = Exercice { $number } sur { $all }
course-next-chapter = Suite : { $chapter }
course-skip = Passer
course-all = Tous les exercices
course-star = Étoile en { $square }
course-stepped = Blancs : { piece-name } de { $from } en { $to }

course-good = Bien
course-well-done = Bravo !
course-try-again = Essaie encore
course-not-allowed = Pas permis
course-move-piece-on = Joue la pièce entourée, en { $square }.
course-follow-arrow = Suis la flèche, de { $from } à { $to }.
course-can-be-done-in = On peut y arriver en { $count } { $count ->
        [one] coup
       *[other] coups
    }.
course-checkmate = Échec et mat.
course-not-your-piece = Tu joues avec les pièces blanches.
course-sentence = { $text }.
course-castling-right-lost = Pour roquer, il faut un roi et une tour qui n’ont pas encore bougé.
course-castling-blocked = Pour roquer, les cases entre le roi et la tour doivent être vides.
course-castling-attacked = Le roi ne peut pas roquer s’il est attaqué au départ, en chemin ou à l’arrivée.
course-king-into-attack = Là, { piece-the } noir{ piece-e } pourrait prendre ton roi.
course-still-in-check = { piece-capital } met ton roi en échec. Sauve-le d’abord.
course-king-exposed = Après ce coup, { piece-the } noir{ piece-e } pourrait prendre ton roi.
course-illegal = Ce coup n’est pas permis.
course-cannot-finish = De là, tu ne peux plus finir.
course-stalemates = C’est pat : les Noirs ne sont pas en échec et ne peuvent plus jouer. La partie est seulement nulle.
course-checker-is-taken = C’est échec, mais pas mat. Les Noirs peuvent prendre { piece-ton } { piece-name }.
course-king-steps-away = C’est échec, mais pas mat. Le roi peut s’enfuir.
course-check-is-blocked = C’est échec, mais pas mat. Les Noirs peuvent mettre une pièce devant.
course-no-check = Ce coup n’attaque pas le roi.
course-check-is-no-stalemate = C’est un échec. Dans un pat, il n’y a pas d’échec.
course-can-still-move = Les Noirs peuvent encore jouer.
course-loses = Après ce coup, les Noirs prennent { piece-ton } { piece-name }.
course-not-the-one = Ce coup est permis, mais ce n’est pas le bon. Relis la consigne.

course-chapter = { $id ->
    [the-rook] La tour
    [the-bishop] Le fou
    [the-queen] La dame
    [the-king] Le roi
    [the-knight] Le cavalier
    [the-pawn] Le pion
    [taking-pieces] Prendre des pièces
    [keeping-pieces-safe] Protéger ses pièces
    [check] L’échec
    [out-of-check] Parer l’échec
    [checkmate] L’échec et mat
    [stalemate] Le pat
    [castling] Le roque
    [en-passant] La prise en passant
    [promotion] La promotion
    [what-pieces-are-worth] La valeur des pièces
    [first-tricks] Premières ruses
    [first-mates] Premiers mats
    [starting-a-game] Commencer une partie
   *[other] { "" }
    }
course-prompt = { $id ->
    [rook-1] La tour se déplace en ligne droite. Touche la tour, puis touche l’étoile.
    [rook-2] Elle va en haut, en bas, à gauche ou à droite. Attrape les deux étoiles.
    [rook-3] Elle va aussi loin qu’elle veut. Attrape toutes les étoiles.
    [rook-4] La tour ne peut pas sauter. Fais un détour.
    [rook-5] Au début d’une partie, tu as deux tours. Utilise les deux.
    [bishop-1] Le fou se déplace en biais, par les coins des cases. C’est une diagonale.
    [bishop-2] Le fou reste toujours sur la même couleur. Attrape les étoiles.
    [bishop-3] Il y a un fou pour les cases blanches, et un pour les cases noires.
    [bishop-4] Le fou ne peut pas sauter. Trouve un autre chemin.
    [queen-1] La dame se déplace comme une tour ou comme un fou.
    [queen-2] C’est ta pièce la plus forte. Attrape les étoiles.
    [queen-3] Pour certaines étoiles, il faut deux coups.
    [king-1] Le roi se déplace d’une seule case à la fois.
    [king-2] Il peut aller dans toutes les directions.
    [king-3] Le roi ne doit jamais aller là où on pourrait le prendre. Mets-le sur une case sans danger.
    [knight-1] Le cavalier se déplace en L : deux cases tout droit, puis une sur le côté.
    [knight-2] Saute d’étoile en étoile.
    [knight-3] Seul le cavalier peut sauter par-dessus les pièces.
    [knight-4] À chaque saut, il change de couleur de case.
    [knight-5] L’étoile est tout près ! Pourtant, il faut trois sauts pour l’atteindre.
    [pawn-1] Le pion avance d’une case. Il ne recule jamais.
    [pawn-2] À son premier coup, le pion peut avancer de deux cases.
    [pawn-3] Le pion prend en diagonale, une case devant lui. Prends le pion noir.
    [pawn-4] Prends les trois pions noirs.
    [pawn-5] Le pion ne peut pas prendre ce qui est juste en face de lui. Va jusqu’à l’étoile.
    [take-1] Pour prendre une pièce, va sur sa case. Prends les deux pions.
    [take-2] Prends le cavalier, puis le pion.
    [take-3] Prends toutes les pièces noires avec ta dame.
    [take-4] Le cavalier ne prend que sur sa case d’arrivée. Prends tous les pions.
    [take-5] Dans une partie, les Noirs peuvent reprendre. Prends la pièce que personne ne protège.
    [safe-1] Un pion attaque ton cavalier. Mets-le à l’abri.
    [safe-2] La tour attaque ton pion. Protège-le avec ton autre pion.
    [safe-3] Le fou attaque ta tour. Prends le fou.
    [check-1] Attaquer le roi, c’est faire échec. Fais échec avec ta tour.
    [check-2] Fais échec avec ton fou.
    [check-3] Fais échec avec ton cavalier.
    [check-4] Même un pion peut faire échec.
    [escape-1] Ton roi est en échec. Tu dois le sauver tout de suite. Fais un pas de côté.
    [escape-2] Ton roi ne peut pas fuir. Mets ton fou à côté de lui, pour barrer la route à la tour.
    [escape-3] Prends la pièce qui fait échec.
    [escape-4] Le roi aussi peut prendre, si la pièce n’est pas protégée.
    [mate-1] Un échec impossible à parer, c’est échec et mat. La partie est gagnée. Trouve le mat.
    [mate-2] Une tour enferme le roi. Fais mat avec l’autre.
    [mate-3] Ton roi vient aider. Fais mat avec ta dame.
    [mate-4] Les rois sont face à face. Fais mat avec ta tour.
    [mate-5] Le roi noir n’a pas de place. Fais mat avec ton cavalier.
    [mate-6] Ta dame et ton fou visent le même pion. Fais mat.
    [stalemate-1] Pas d’échec, mais aucun coup possible : c’est le pat. Enlève au roi noir ses dernières cases.
    [stalemate-2] Fais pat en jouant ton roi.
    [stalemate-3] Maintenant, gagne ! Fais mat, et surtout pas pat.
    [stalemate-4] Attention, là aussi. Fais mat.
    [castle-1] Déplace ton roi de deux cases vers la tour. La tour saute par-dessus lui.
    [castle-2] Roque de l’autre côté. Là aussi, le roi fait deux pas.
    [castle-3] Le passage doit être libre. Sors le cavalier près de ton roi, puis roque.
    [castle-4] En roquant, le roi ne doit pas passer sur une case attaquée. Roque du côté sans danger.
    [passant-1] Un pion avance de deux cases et arrive à côté du tien ? Tu peux le prendre comme s’il n’en avait fait qu’une. Prends-le.
    [passant-2] Cela ne marche qu’au coup suivant. Prends le pion qui vient de bouger.
    [passant-3] Pare l’échec en prenant en passant.
    [promote-1] Un pion qui arrive tout au bout se change en une autre pièce. Fais une dame.
    [promote-2] Prends la tour, fais une dame et fais mat, le tout en un seul coup.
    [promote-3] Tu peux aussi choisir une tour, un fou ou un cavalier. Choisis un cavalier, puis prends la dame.
    [value-1] Un pion vaut 1 point, et une dame 9. Prends ce qui vaut le plus.
    [value-2] Une tour vaut 5 points, et un cavalier 3. Prends ce qui vaut le plus.
    [value-3] Un fou vaut 3 points, comme un cavalier. Prends ce qui vaut le plus.
    [value-4] Donner 3 points pour en prendre 5, c’est un bon échange. Fais-le.
    [value-5] Donner 9 points pour en prendre 5, c’est un mauvais échange. Prends la pièce qui n’est pas protégée.
    [trick-1] Attaque le roi et la tour en même temps avec ton cavalier. Puis prends la tour.
    [trick-2] Avec un pion, fais une fourchette sur les deux cavaliers. Puis prends-en un.
    [trick-3] Avec ta dame, fais une fourchette sur le roi et la tour.
    [trick-4] La dame est devant son roi. Attaque-la sur cette ligne avec ta tour.
    [trick-5] Fais échec pour obliger le roi à s’écarter de sa dame. Puis prends-la.
    [trick-6] Ton fou est entre ta tour et la dame. Déplace-le en faisant échec.
    [finish-1] Un des pions noirs n’est protégé que par son roi. Fais mat.
    [finish-2] Les Noirs ont ouvert un chemin vers leur roi. Fais mat.
    [finish-3] Les deux tours montent comme dans un escalier. Fais échec avec celle du bas, puis fais mat.
    [finish-4] Deux tours sont plus fortes qu’une. Fais mat en deux coups.
    [finish-5] Mets ta dame sur la septième rangée, pour enfermer le roi. Puis fais mat.
    [start-1] Les Blancs commencent, puis on joue chacun son tour. Avance un pion du centre de deux cases.
    [start-2] Sors un cavalier vers le centre.
    [start-3] Sors ton fou, puis roque.
   *[other] { "" }
    }
course-moral = { $id ->
    [king-3] La tour noire surveille toute la rangée devant ton roi.
    [take-5] Le fou n’était pas protégé. Le cavalier, lui, était protégé par un pion.
    [safe-2] Maintenant, si la tour prend, tu prends la tour.
    [safe-3] Fuir, protéger ou prendre : trois façons de sauver une pièce.
    [escape-3] Fuir, barrer la route ou prendre : trois façons de parer un échec.
    [mate-1] Le roi est enfermé par ses propres pions.
    [mate-6] Le roi ne peut pas prendre ta dame, car le fou la protège.
    [stalemate-1] Le pat, c’est une partie nulle. Personne ne gagne.
    [stalemate-2] Les Noirs ne sont pas en échec et ne peuvent plus jouer. La partie est nulle.
    [castle-1] C’est le roque. Il faut un roi et une tour qui n’ont pas encore bougé.
    [passant-1] Cela s’appelle la prise en passant.
    [trick-1] Quand une pièce en attaque deux, c’est une fourchette.
    [trick-4] Elle ne pouvait pas s’écarter. C’est un clouage.
    [trick-5] C’est une enfilade.
    [trick-6] C’est une attaque à la découverte.
    [finish-1] Attention : on essaiera de te faire le même coup.
    [start-3] Les pions au centre, les pièces sorties, le roi à l’abri. Tu peux commencer à jouer.
   *[other] { "" }
    }
