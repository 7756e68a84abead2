### What the board says wherever it stands. <outpost-board> carries this file.

## Read aloud by screen readers

board-square = { $square }, { piece-of-side }
board-square-empty = { $square }, empty
board-start = The start
board-move = { side-name } { piece-name } { $from } to { $to }
board-capture = { side-name } { piece-name } { $from } takes { $victim ->
       *[pawn] pawn
        [knight] knight
        [bishop] bishop
        [rook] rook
        [queen] queen
    } on { $to }
board-en-passant = { side-name } pawn { $from } takes en passant on { $to }
board-castles-short = { side-name } castles kingside
board-castles-long = { side-name } castles queenside
# These three follow a move, as items of a list.
board-promotes = promotes to { piece-name }
board-gives-check = check
board-gives-mate = checkmate
# In place of an empty list of pieces.
board-no-pieces = none
# An item of a list of pieces.
board-piece-on = { piece-of-side } { $square }

## The board and its buttons

board-label = Chess board
board-promotion = Promotion
board-promote-to = Promote to { piece-name }
board-flip = Flip board
board-moves = Moves
board-first = First position
board-previous = Previous move
board-next = Next move
board-last = Last position
