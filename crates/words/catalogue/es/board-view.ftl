board-square = { $square }, { piece-of-side }
board-square-empty = { $square }, vacía
board-start = Posición inicial
board-move = { side-name }: { piece-name } de { $from } a { $to }
board-capture = { side-name }: { piece-name } de { $from } captura { $victim ->
       *[pawn] peón
        [knight] caballo
        [bishop] alfil
        [rook] torre
        [queen] dama
    } en { $to }
board-en-passant = { side-name }: peón de { $from } captura al paso en { $to }
board-castles-short = { side-name }: enroque corto
board-castles-long = { side-name }: enroque largo
board-promotes = corona { piece-name }
board-gives-check = jaque
board-gives-mate = jaque mate
board-no-pieces = no hay
board-piece-on = { piece-of-side } en { $square }

board-label = Tablero de ajedrez
board-promotion = Coronación
board-promote-to = Coronar { piece-name }
board-flip = Girar el tablero
board-moves = Jugadas
board-first = Posición inicial
board-previous = Jugada anterior
board-next = Jugada siguiente
board-last = Posición final
