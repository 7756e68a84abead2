board-square = { $square }, { piece-of-side }
board-square-empty = { $square }, vazia
board-start = Posição inicial
board-move = { side-name }: { piece-name } de { $from } para { $to }
board-capture = { side-name }: { piece-name } de { $from } captura { $victim ->
       *[pawn] peão
        [knight] cavalo
        [bishop] bispo
        [rook] torre
        [queen] dama
    } em { $to }
board-en-passant = { side-name }: peão de { $from } captura en passant em { $to }
board-castles-short = { side-name }: roque pequeno
board-castles-long = { side-name }: roque grande
board-promotes = promove a { piece-name }
board-gives-check = xeque
board-gives-mate = xeque-mate
board-no-pieces = nenhuma peça
board-piece-on = { piece-of-side } em { $square }

board-label = Tabuleiro de xadrez
board-promotion = Promoção
board-promote-to = Promover a { piece-name }
board-flip = Girar tabuleiro
board-moves = Lances
board-first = Posição inicial
board-previous = Lance anterior
board-next = Próximo lance
board-last = Posição final
