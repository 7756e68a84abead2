board-square = { $square }, { piece-of-side }
board-square-empty = { $square }, vide
board-start = Position de départ
board-move = { side-name } : { piece-name } de { $from } en { $to }
board-capture = { side-name } : { piece-name } { $from } prend { $victim ->
       *[pawn] le pion
        [knight] le cavalier
        [bishop] le fou
        [rook] la tour
        [queen] la dame
    } en { $to }
board-en-passant = { side-name } : pion { $from } prend en passant en { $to }
board-castles-short = { side-name } : petit roque
board-castles-long = { side-name } : grand roque
board-promotes = promotion en { piece-name }
board-gives-check = échec
board-gives-mate = échec et mat
board-no-pieces = aucune pièce
board-piece-on = { piece-of-side } en { $square }

board-label = Échiquier
board-promotion = Promotion
board-promote-to = Promouvoir en { piece-name }
board-flip = Tourner l’échiquier
board-moves = Coups
board-first = Première position
board-previous = Coup précédent
board-next = Coup suivant
board-last = Dernière position
