### <outpost-board> carries this file.

# Other messages include these two, and so pass on their own $piece and $side. Each also stands alone, as a label.
piece-name =
    { $piece ->
       *[pawn] pawn
        [knight] knight
        [bishop] bishop
        [rook] rook
        [queen] queen
        [king] king
    }
side-name =
    { $side ->
       *[white] White
        [black] Black
    }
games-count =
    { $count ->
        [one] 1 game
       *[other] { GROUPED($count) } games
    }
piece-of-side =
    { $side ->
       *[white] white { piece-name }
        [black] black { piece-name }
    }

# A list is made from its end: the last two items, and then each earlier one before the rest.
list-last = { $item } and { $rest }
list-more = { $item }, { $rest }

outcome-checkmate = { side-name } wins by checkmate
outcome-stalemate = Draw by stalemate
outcome-repetition = Draw by threefold repetition
outcome-fifty-moves = Draw by the fifty-move rule
outcome-material = Draw by insufficient material

# These three end training-next-card-due and training-card-comes-back.
due-now = now
due-today = later today
due-in-days =
    { $days ->
        [1] tomorrow
       *[other] in { $days } days
    }

# The faults below follow a colon, and so have no capital and no full stop.
san-unreadable = “{ $text }” is not a move
san-illegal = { $text } is not legal here
san-ambiguous = { $text } fits more than one piece; add the file or rank that it starts from
# Give your own letters.
san-no-promotion = { $text } does not say what the pawn becomes; add Q, R, B or N

fen-empty = the FEN is empty
fen-ranks =
    the board has { $count ->
        [one] 1 rank
       *[other] { $count } ranks
    }, not 8
fen-squares =
    rank { $rank } has { $count ->
        [one] 1 square
       *[other] { $count } squares
    }, not 8
fen-piece = “{ $text }” is not a piece letter
fen-turn = the side to move is “{ $text }”, not w or b
fen-castling = “{ $text }” is not a list of castling rights
fen-en-passant = “{ $text }” is not an en passant square
fen-counter = “{ $text }” is not a move counter
fen-trailing = “{ $text }” follows the last field
fen-several = the text holds more than one position

setup-no-king = { side-name } has no king
setup-kings = { side-name } has more than one king
setup-pawns = { side-name } has more than 8 pawns
setup-pieces = { side-name } has more than 16 pieces
setup-back-rank = a pawn stands on { $square }, on the first or last rank
setup-kings-touch = the kings stand next to each other
setup-waiting-in-check = { side-name } is in check but is not to move
setup-impossible-check = no move could have given these checks to { side-name }
setup-castling-king = { side-name } has a castling right, but its king has left the back rank
setup-castling-rook = there is a castling right for { $square }, but no rook stands there on its own back rank
setup-two-rights = { side-name } has two castling rights on one side of its king
setup-en-passant = the en passant square is { $square }, but no pawn can just have passed it

pgn-fen = bad FEN tag: { $cause }
pgn-variant = the variant “{ $text }” is not supported; only standard chess and Chess960 are
pgn-chess960 = the FEN's castling rights need Chess960, but the Variant tag says “{ $text }”
pgn-tag = “{ $text }” is not a tag
pgn-open-comment = a comment is never closed
pgn-open-variation = a variation is never closed
pgn-early-variation = a variation comes before any move that it could replace
pgn-stray-parenthesis = “)” closes no variation
pgn-too-long = the game is longer than { $megabytes } MB
pgn-moves = the game has more than { $most } moves
pgn-tags = the game has more than { $most } tags
pgn-too-deep = variations nest more than { $most } deep
pgn-long-comments = the game's comments are longer than { $megabytes } MB, and the rest of them is left out
# The letters stay English here.
pgn-two-languages = { $text } is one move in { $first } and another in { $second }; write the pieces as K, Q, R, B and N
# Only for $first and $second above, so it may take whatever form they need.
pgn-language =
    { $language ->
       *[English] English
        [German] German
        [French] French
        [Spanish] Spanish or Italian
        [Portuguese] Portuguese
        [Dutch] Dutch
        [Polish] Polish
        [Czech] Czech
        [Russian] Russian
    }
# It follows a colon, or “faulty at”.
pgn-fault = line { $line }: { $cause }
