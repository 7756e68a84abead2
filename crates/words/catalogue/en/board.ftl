## Questions that a blind player types in place of a move: “rank 4”, “file e”, “where knight”, “attackers e4”.
## Each is one word in small letters. The piece is as piece-name has it, or its letter.

board-ask-last = last
board-ask-clock = clock
board-ask-rank = rank
board-ask-file = file
board-ask-where = where
board-ask-attackers = attackers

## Their answers

board-no-move = No move yet
board-clocks = White { $white }, Black { $black }
board-game-without-clock = This game has no clock
board-no-clock = There is no clock
# $question is as it was typed, and $pieces a list.
board-answer = { $question }: { $pieces }
# $square is board-square or board-square-empty, and the others are lists.
board-attackers = { $square }. Attackers: { $attackers }. Defenders: { $defenders }
board-name-a-rank = Name a rank, 1 to 8
board-name-a-file = Name a file, a to h
# Give your own letter.
board-name-a-piece = Name a piece, such as knight or N
board-name-a-square = Name a square, such as e4

## Why a move is refused

board-game-over = The game is over
board-not-your-move = It is not your move

board-castling-in-check = You cannot castle out of check
board-no-castling = Castling needs an unmoved king and rook, and a clear, safe way
board-into-check = The king would be in check on { $square }
board-still-in-check = Your king is in check, and that does not stop it
board-pinned = The { piece-name } is pinned to your king

board-own-piece = Your own piece is on that square
board-blocked = A { piece-name } cannot jump over a piece
board-wrong-way =
    { $piece ->
       *[pawn] A pawn goes straight ahead, and takes one square away on a slant
        [knight] A knight goes two squares straight, then one to the side
        [bishop] A bishop goes only on a slant
        [rook] A rook goes only up, down, left or right
        [queen] A queen goes straight or on a slant, and never round a corner
        [king] A king goes only one square at a time
    }
board-pawn-backwards = A pawn never goes back or sideways
board-late-en-passant = En passant works only just after that pawn has gone two squares
board-pawn-nothing-to-take = A pawn goes on a slant only to take a piece
board-pawn-already-moved = A pawn goes two squares only on its first move
board-pawn-too-far = A pawn goes one square, or two on its first move
board-pawn-taking-ahead = A pawn cannot take straight ahead

## The board and its panel

board-check = Check
board-evaluation = Evaluation
board-back = Back
board-stop-drawing = Stop drawing
board-stop = Stop
board-menu = Menu
board-flipped = { side-name } is at the bottom
# A heading in the menu.
board-options = Board
board-draw = Draw arrows
board-sound = Sound
board-type-moves = Type moves
board-keys = Keys
board-home = Home
share-title = Share
share-no-code = Share could not be loaded. Check your connection, then open it again.
board-this-move = This move
board-change-comment = Double-click to change it
board-type-a-move = Type a move
# Write the move in your own letters.
board-type-example = Type a move, such as Nf3
# A clock's name for a screen reader.
board-clock = { side-name }’s clock

## The list of keys

keys-name-ends = Home End
keys-name-space = Space
keys-name-tab = Tab
keys-name-escape = Esc
keys-name-right-drag = Right-drag
keys-step = Step through the moves. So does the wheel, over the board
keys-ends = Go to the start, or to the end
keys-variation = In analysis, go to the next variation
keys-comment = In analysis, write a comment after the move, or before it
keys-tags = In analysis, enter the players and the result
keys-threat = In analysis, show the threat
keys-next = Go to the next mistake, or the next exercise
keys-undo = Undo, redo
keys-flip = Flip the board
keys-evaluation = Show or hide the engine’s evaluation
keys-best = Play the engine’s move, while it is shown
# Name the questions as board-ask-… has them.
keys-type = Type a move, or ask: last, clock, rank 4, file e, where knight, attackers e4
keys-board = Reach the board; arrows then walk it, and Enter picks up and drops
keys-escape = Put the piece back, clear the premoves, or close a question
keys-arrow = Draw an arrow: red with Shift, blue with Alt, yellow with both
keys-list = Show this list
