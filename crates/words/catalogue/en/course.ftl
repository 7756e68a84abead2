### The first course. A child of six or seven reads it, so its words are short and plain.

course-title = Learn to play
course-bad-link = This link does not work
course-no-such-exercise = The course has no exercise called “{ $id }”.
course-lead-start = Small steps, from the first move to your first game.
course-lead-begun = You have done { $done } of { $all } exercises.
course-lead-done = You know the rules. Time to play!
course-start = Start
course-keep-going = Keep going
course-first-game = Play your first game
course-progress = Exercises done
course-done-of = { $done } of { $all }
# A mark on a chapter, for a screen reader.
course-done = done
course-real-game = A real game
# $name is a bot’s, with $who as in play.ftl.
course-real-game-against = Against { $name }, who is new too
course-place = Exercise { $number } of { $all }
course-next-chapter = Next: { $chapter }
course-skip = Skip this one
course-all = All exercises
course-star = Star on { $square }
# Read aloud. The pupil always has White.
course-stepped = White { piece-name } { $from } to { $to }

## Feedback

course-good = Good
course-well-done = Well done!
course-try-again = Try again
course-not-allowed = Not allowed
course-move-piece-on = Move the piece in the ring, on { $square }.
course-follow-arrow = Follow the arrow, from { $from } to { $to }.
course-can-be-done-in = { $count ->
    [one] It can be done in 1 move.
   *[other] It can be done in { $count } moves.
}
course-checkmate = Checkmate.
course-not-your-piece = You play the white pieces.
# A whole sentence that comes without its full stop.
course-sentence = { $text }.
course-castling-right-lost = Castling needs a king and a rook that have not moved yet.
course-castling-blocked = To castle, the squares between king and rook must be empty.
course-castling-attacked = A king may not castle out of, through or into an attack.
course-king-into-attack = The black { piece-name } could take your king there.
course-still-in-check = Your king is in check from the { piece-name }. Save him first.
course-king-exposed = Then the black { piece-name } could take your king.
course-illegal = That move is not allowed.
course-cannot-finish = From there you cannot finish.
course-stalemates = That is stalemate: Black is not in check, and cannot move. It is only a draw.
course-checker-is-taken = That is check, but not checkmate. Black can take your { piece-name }.
course-king-steps-away = That is check, but not checkmate. The king can step away.
course-check-is-blocked = That is check, but not checkmate. Black can block it.
course-no-check = That does not attack the king.
course-check-is-no-stalemate = That is check. In a stalemate there is no check.
course-can-still-move = Black can still move.
course-loses = Then Black takes your { piece-name }.
course-not-the-one = That move is allowed, but it is not the one. Read the task again.

## The exercises, by their ids in course.txt

course-chapter = { $id ->
    [the-rook] The rook
    [the-bishop] The bishop
    [the-queen] The queen
    [the-king] The king
    [the-knight] The knight
    [the-pawn] The pawn
    [taking-pieces] Taking pieces
    [keeping-pieces-safe] Keeping pieces safe
    [check] Check
    [out-of-check] Out of check
    [checkmate] Checkmate
    [stalemate] Stalemate
    [castling] Castling
    [en-passant] En passant
    [promotion] Promotion
    [what-pieces-are-worth] What pieces are worth
    [first-tricks] First tricks
    [first-mates] First mates
    [starting-a-game] Starting a game
   *[other] { "" }
}
course-prompt = { $id ->
    [rook-1] The rook moves in straight lines. Tap the rook, then tap the star.
    [rook-2] It goes up, down, left or right. Get both stars.
    [rook-3] It can go as far as it likes. Get all the stars.
    [rook-4] A rook cannot jump. Go round.
    [rook-5] You start a game with two rooks. Use both.
    [bishop-1] The bishop moves on a slant, corner to corner. That is a diagonal.
    [bishop-2] A bishop always stays on one colour. Get the stars.
    [bishop-3] One bishop is for the light squares, and one for the dark.
    [bishop-4] A bishop cannot jump. Find another way.
    [queen-1] The queen moves like a rook or like a bishop.
    [queen-2] She is your strongest piece. Get the stars.
    [queen-3] Some stars take two moves.
    [king-1] The king moves one square at a time.
    [king-2] He can step in any direction.
    [king-3] A king may never step where he could be taken. Move him to a safe square.
    [knight-1] The knight moves in an L: two squares straight, then one to the side.
    [knight-2] Hop from star to star.
    [knight-3] Only the knight can jump over pieces.
    [knight-4] Each hop lands on the other colour.
    [knight-5] So near! This star takes three hops.
    [pawn-1] A pawn steps one square forward. It never goes back.
    [pawn-2] On its first move, a pawn may go two squares.
    [pawn-3] A pawn takes one square forward on a slant. Take the black pawn.
    [pawn-4] Take all three black pawns.
    [pawn-5] A pawn cannot take what stands right in front of it. Get to the star.
    [take-1] To take a piece, move onto its square. Take both pawns.
    [take-2] Take the knight, and then the pawn.
    [take-3] Take all the black pieces with your queen.
    [take-4] A knight takes only where it lands. Take all the pawns.
    [take-5] In a game, Black can take back. Take the piece that nobody guards.
    [safe-1] A pawn attacks your knight. Move it somewhere safe.
    [safe-2] The rook attacks your pawn. Guard it with your other pawn.
    [safe-3] The bishop attacks your rook. Take the bishop.
    [check-1] To attack the king is to give check. Give check with your rook.
    [check-2] Give check with your bishop.
    [check-3] Give check with your knight.
    [check-4] Even a pawn can give check.
    [escape-1] Your king is in check. You must save him now. Step aside.
    [escape-2] Your king cannot run. Put your bishop next to him, to block the rook.
    [escape-3] Take the piece that gives check.
    [escape-4] A king can take too, if the piece has no guard.
    [mate-1] A check with no way out is checkmate. It wins the game. Find it.
    [mate-2] One rook keeps the king in. Give checkmate with the other.
    [mate-3] Your king helps. Give checkmate with your queen.
    [mate-4] The kings face each other. Give checkmate with your rook.
    [mate-5] The black king has no room. Give checkmate with your knight.
    [mate-6] Your queen and bishop aim at the same pawn. Give checkmate.
    [stalemate-1] No check, but no move either: that is stalemate. Take away the black king’s last squares.
    [stalemate-2] Make a stalemate with a king move.
    [stalemate-3] Now win! Give checkmate, not stalemate.
    [stalemate-4] Careful again. Give checkmate.
    [castle-1] Move your king two squares towards the rook. The rook hops over him.
    [castle-2] Castle on the other side. The king goes two squares again.
    [castle-3] The way must be clear. Bring out the knight near your king, and then castle.
    [castle-4] A king may not castle through an attack. Castle on the safe side.
    [passant-1] A pawn that runs two squares past yours can be taken as if it went one. Take it.
    [passant-2] It works only on the very next move. Take the pawn that has just moved.
    [passant-3] Get out of check by taking en passant.
    [promote-1] A pawn that gets to the far end becomes another piece. Make a queen.
    [promote-2] Take the rook, make a queen, and give checkmate, all in one move.
    [promote-3] You may pick a rook, bishop or knight too. Make a knight, and then take the queen.
    [value-1] A pawn is worth 1 point, and a queen 9. Take the bigger prize.
    [value-2] A rook is worth 5 points, and a knight 3. Take the bigger prize.
    [value-3] A bishop is worth 3 points, like a knight. Take the bigger prize.
    [value-4] Giving 3 points to get 5 is a good trade. Make it.
    [value-5] Giving 9 points to get 5 is a bad trade. Take the piece that is free.
    [trick-1] Attack the king and the rook at once with your knight. Then take the rook.
    [trick-2] Fork both knights with a pawn. Then take one.
    [trick-3] Fork the king and the rook with your queen.
    [trick-4] The queen stands in front of her king. Attack her along that line with your rook.
    [trick-5] Give check so that the king must step away from his queen. Then take her.
    [trick-6] Your bishop hides your rook from the queen. Move the bishop with check.
    [finish-1] Only the king guards one of his pawns. Give checkmate.
    [finish-2] Black has opened a path to the king. Give checkmate.
    [finish-3] Two rooks climb like a ladder. Give check with the lower one, and then checkmate.
    [finish-4] Two rooks beat one. Give checkmate in two moves.
    [finish-5] Put your queen on row 7, to keep the king in. Then give checkmate.
    [start-1] White moves first, and then you take turns. Push a middle pawn two squares.
    [start-2] Bring a knight towards the middle.
    [start-3] Bring out your bishop, and then castle.
   *[other] { "" }
}
# A last word, which most have not.
course-moral = { $id ->
    [king-3] The black rook guards the whole row in front of him.
    [take-5] The bishop was free. The knight had a pawn to guard it.
    [safe-2] If the rook takes now, you take the rook.
    [safe-3] Move away, guard, or take: three ways to save a piece.
    [escape-3] Run, block, or take: three ways out of check.
    [mate-1] His own pawns shut the king in.
    [mate-6] The king cannot take your queen, as the bishop guards her.
    [stalemate-1] Stalemate is a draw. Nobody wins.
    [stalemate-2] Black is not in check, and cannot move. It is a draw.
    [castle-1] That is castling. It needs a king and a rook that have not moved yet.
    [passant-1] That is called en passant, which means “in passing”.
    [trick-1] One piece that attacks two is a fork.
    [trick-4] She could not step aside. That is a pin.
    [trick-5] That is a skewer.
    [trick-6] That is a discovered attack.
    [finish-1] Watch out: others will try this on you.
    [start-3] Pawns to the middle, pieces out, king safe. You are ready to play.
   *[other] { "" }
}
