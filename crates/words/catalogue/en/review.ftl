# Names, and the parts that other messages include. Moves and lines arrive in notation, with their numbers.

## A message includes these for its first and second piece. Write more of them where a language needs other cases.

review-piece =
    { $piece ->
        [king] the king
       *[other] the { piece-name } on { $square }
    }
review-other =
    { $other ->
       *[pawn] the pawn on { $otherSquare }
        [knight] the knight on { $otherSquare }
        [bishop] the bishop on { $otherSquare }
        [rook] the rook on { $otherSquare }
        [queen] the queen on { $otherSquare }
        [king] the king
    }
# The opponent of $side.
review-opponent =
    { $side ->
       *[white] Black
        [black] White
    }
# What follows “wins”.
review-prize =
    { $prize ->
        [pawn] a pawn
        [two-pawns] two pawns
        [knight] a knight
        [bishop] a bishop
        [piece] a piece
        [rook] a rook
        [queen] the queen
        [exchange] the exchange
        [exchange-for-pawn] the exchange for a pawn
        [piece-for-pawn] a piece for a pawn
        [piece-for-two-pawns] a piece for two pawns
        [two-pieces-for-rook] two pieces for a rook
        [rook-for-pawn] a rook for a pawn
        [queen-for-piece] the queen for a minor piece
        [queen-for-rook] the queen for a rook
        [at-least-pawn] at least a pawn
        [at-least-exchange] at least the exchange
        [at-least-piece] at least a piece
        [pawn-back] the pawn back
        [piece-back] the piece back
        [rook-back] the rook back
        [queen-back] the queen back
       *[material] material
    }

## Names

review-grade =
    { $grade ->
        [book] Book
        [forced] Forced
        [best] Best
       *[good] Good
        [inaccuracy] Inaccuracy
        [mistake] Mistake
        [blunder] Blunder
    }
# This and the next two stand alone, as labels.
review-phase =
    { $phase ->
        [opening] opening
       *[middlegame] middlegame
        [endgame] endgame
    }
review-merit =
    { $merit ->
        [sacrifice] Sacrifice
       *[onlyMove] Only move
        [rareMove] Hard to find
    }
review-cause =
    { $cause ->
        [hangingPiece] hanging piece
        [fork] fork
        [skewer] skewer
        [discoveredAttack] discovered attack
        [pin] pin
        [trappedPiece] trapped piece
        [deflection] deflection
        [attraction] attraction
        [capturingDefender] removing the defender
        [intermezzo] in-between move
        [backRankMate] back-rank mate
        [promotion] promotion
        [allowedMate] allowed mate
        [missedMate] missed mate
        [stalemate] stalemate
        [repetition] repetition
        [ending] basic ending
        [ignoredThreat] ignored threat
        [leftUnguarded] left unguarded
        [openedLine] opened line
        [unsafeSquare] unsafe square
        [missedCapture] missed capture
        [doubleAttack] double attack
        [target] a target that falls
        [forcingPlay] checks and mate threats
        [kingAttack] attack on the king
        [kingCover] king’s cover
        [castling] castling
        [passedPawn] passed pawn
        [weakPawn] weak pawns
        [openFile] open file
        [outpost] outpost
        [activity] piece activity
        [development] development
        [lostTime] lost time
        [initiative] the initiative
        [pawnBreak] pawn break
        [centre] the centre
        [space] space
        [bishopPair] bishop pair
        [trade] wrong trade
        [activeKing] active king
        [opposition] the opposition
        [material] lost material
       *[position] worse position
    }

## A verdict

review-graded =
    { $grade ->
        [book] { $move } is a book move.
        [forced] { $move } is the only legal move.
        [best] { $move } is the best move.
       *[good] { $move } is a good move.
        [inaccuracy] { $move } is an inaccuracy.
        [mistake] { $move } is a mistake.
        [blunder] { $move } is a blunder.
    }
review-about-as-good = { $move } is fine, and about as good as { $best }.
review-try-again =
    { $missed ->
        [mate] There is a mate. Try again.
        [draw] There is a way to draw. Try again.
        [material] There is more to be won. Try again.
       *[other] There is a better move. Try again.
    }
review-praise-sacrifice = A sound sacrifice of { review-piece }.
review-praise-keeps-advantage = The only move that keeps the advantage.
review-praise-holds = The only move that holds.
review-praise-rare = Few players rated about { $rating } find this move.
review-would-stalemate = { $move } would be stalemate, and the game a draw.
# A heading before the reasons for a good move.
review-purpose-of = Why { $move }?
review-ask-purpose = What is it for?
review-ask-why = Why this move?
# On the button; it must be part of review-ask-why.
review-ask-why-short = Why
review-show = Show
review-ask-what-if = What if?
review-looking = Looking for the reason…
review-best-is = Play { $move }.

## Hints, to the side that is to move

review-hint-win = You can win { review-prize }.
review-hint-promotion = You can get a new queen.
review-hint-mate = You can mate in { $count }.
review-hint-motif =
    { $motif ->
        [hangingPiece] Look for a piece that nothing defends.
       *[fork] Look for a fork.
        [skewer] Look for a skewer.
        [discoveredAttack] Look for a discovered attack.
        [pin] Look for a pin.
        [trappedPiece] Look for a piece to trap.
        [deflection] Look for a defender to draw away.
        [attraction] Look for a piece to lure to a bad square.
        [capturingDefender] Look for a defender to take.
        [intermezzo] Look for a move to put in first.
        [backRankMate] Look at the back rank.
        [promotion] Look at your pawns.
    }
review-hint-theme =
    { $theme ->
        [only-move] You have only one legal move.
        [out-of-check] First get out of check.
        [captures] Look at your captures.
        [checks] Look at your checks.
        [threats] Look for a move that makes a threat.
        [danger] Something of yours is attacked, and should move.
        [defence] See to your opponent’s threat.
        [king-safety] Put your king somewhere safer.
        [development] Bring another piece into play.
        [passed-pawns] Think about the passed pawns.
        [pawns] A pawn move improves your position.
        [king] Your king has a better square.
       *[pieces] One of your pieces has a better square.
    }
review-hint-piece = Move { review-piece }.
# $piece is the player’s own, and $other the opponent’s.
review-hanging = Your { piece-name } on { $square } can be won by { review-other }.

## The story of a game

story-no-moves = No moves were played.
story-opening-level = The opening left the game about level.
story-opening-ahead = { side-name } came out of the opening ahead.
# $name is an English name, such as “Sicilian Defense”.
story-named-opening-level = The { $name } left the game about level.
story-named-opening-ahead = { side-name } came out of the { $name } with the better game.
# $side makes $move.
story-decided-allowed = The game turned on { $move }, which allowed { $keyMove }.
story-decided-material = The game turned on { $move }, which let { review-opponent } win { review-prize } with { $keyMove }.
story-decided-mate = The game turned on { $move }, which allowed mate, starting with { $keyMove }.
story-decided-missed = The game turned on { $move }, where { side-name } needed { $keyMove }.
story-turned = { side-name } stood better until { $move }.
story-outplayed = { side-name } ended on top, and no single move decided it.
story-level = The last position was about level.
# $count is how often the same idea was missed.
story-chance =
    { $count ->
        [one] { side-name } let a chance go by missing { $move }.
       *[other] { side-name } could have played { $move }, and missed that idea { $count } times.
    }
story-overlooked = { $move } was on for { side-name } for { $count } moves in a row, and both sides missed it.
story-both-chances = Each side let a chance go: White missed { $whiteMove }, and Black { $blackMove }.
story-takeaway =
    { $habit ->
        [threats] For { side-name } to take away: before each move, ask what the last one threatens.
        [safety] For { side-name } to take away: before moving a piece, check that its new square is safe and what it stops guarding.
       *[replies] For { side-name } to take away: before each move, look at the checks, captures and threats that it allows.
        [chances] For { side-name } to take away: look at every check, capture and threat before choosing a quiet move.
        [king] For { side-name } to take away: count the attackers near your king before doing anything else.
        [trades] For { side-name } to take away: before an exchange, picture what will be left.
        [endings] For { side-name } to take away: in an ending, slow down and count the moves of the kings and pawns.
        [pieces] For { side-name } to take away: when nothing is forced, improve your worst piece.
    }
