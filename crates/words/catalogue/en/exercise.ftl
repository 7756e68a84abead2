exercise-show-the-move = Show the move
exercise-explore = Explore
exercise-analyse = Analyse
exercise-again = Again
exercise-start-again = Start again
exercise-next = Next
exercise-continue = Continue
# Two buttons: is the move safe?
exercise-safe = Safe
exercise-unsafe = Not safe

## Headlines

exercise-one-moment = One moment…
exercise-your-move = Your move
exercise-checking = Checking that move…
exercise-hint = Hint
exercise-the-move = The move
exercise-right = Right
exercise-solved = Solved
exercise-as-shown = That is the move
exercise-checkmate = Checkmate
exercise-works-too = That works too
exercise-not-that-one = Not that one
# A headline: that move is wrong.
exercise-not = Not { $san }
exercise-move-of-the-game = That is the move of the game
exercise-quicker-way = There is a quicker way
exercise-no-move-to-find = No move to find
exercise-time-is-up = Time is up
exercise-what-is-threatened = What is the threat?
exercise-is-it-safe = Is { $played } safe?
exercise-safe-indeed = Right, it is safe
exercise-safe-after-all = No, that one is safe
exercise-unsafe-indeed = Right, it is not safe
exercise-unsafe-after-all = No, it is not safe
exercise-points = { $points } of { $most } points
exercise-end-of-game = The end of the game
exercise-fight-on-against = Fight on against { $name }
exercise-back-in-the-game = Back in the game
exercise-opponent-begins = Your opponent begins
exercise-new-move = New move: play { $san }
exercise-what-here = What do you play here?
exercise-right-too = { $san } is right too
exercise-end-of-line = End of the line
exercise-to-move = { side-name } to move
# $name is a bot’s, with $who as in play.ftl.
exercise-win-against = Win against { $name }
exercise-hold-against = Hold the draw against { $name }
exercise-boss-is-thinking = The Boss is thinking…
exercise-solving-ending = Solving the ending…
# Headlines: the position was won, or the draw held.
exercise-won = Won
exercise-held = Held
exercise-win-is-gone = The win is gone
exercise-draw-is-gone = The draw is gone
exercise-not-this-time = Not this time
exercise-bot-gave-no-move = The bot gave no move

## Details

exercise-find-best-move = Find the best move for { side-name }.
exercise-find-better-move = { $played } was played here. Find a better move for { side-name }.
exercise-find-strong-move = { side-name } found a strong move here. Which was it?
exercise-find-move-played = Find the move that { side-name } played.
exercise-in-the-game = What was wrong with the game’s { $played }? { $explanation }
exercise-game-erred = { $grade ->
    [inaccuracy] The game went { $played }, an inaccuracy.
    [mistake] The game went { $played }, a mistake.
    [blunder] The game went { $played }, a blunder.
   *[other] The game went { $played }.
}
# One sentence: $took is what the move captured, and $outcome what $reply achieves.
exercise-allowed = { $took ->
   *[nothing] It allowed
    [pawn] It took a pawn, but allowed
    [knight] It took a knight, but allowed
    [bishop] It took a bishop, but allowed
    [rook] It took a rook, but allowed
    [queen] It took the queen, but allowed
} { $outcome ->
    [checkmate] { $reply }.
    [mate] { $reply }, which forces mate.
    [promotion] { $reply }, which leads to a new queen.
   *[material] { $reply }, which wins { review-prize }.
}
exercise-better-was = Better was { $better }.
exercise-first-choice = The first choice was { $line }.
exercise-mate-in = That wins too, but you can mate in { $moves }.
exercise-keep-going = Keep going.
exercise-look-for-another = Look for another.
exercise-try-again = Try again.
exercise-game-is-over = The game is over in this position.
exercise-not-this-lessons-move = It is not the move that this lesson is after. Try another.
exercise-repertoire-has = Your repertoire has { $san }. Play it to go on.
exercise-line-has-another-move = This line practises another move of yours here.
exercise-give-mate = Give checkmate.
exercise-win-against-best-defence = Win against the best defence.
exercise-hold-for = { $moves ->
    [0] Hold the draw until the danger has passed.
    [one] Hold the draw for 1 more move.
   *[other] Hold the draw for { $moves } more moves.
}
exercise-rest-is-basic-mate = The rest is a basic mate.
exercise-nothing-to-mate-with = Your opponent has nothing left to mate with.
exercise-boss-got-nowhere = The Boss got nowhere in { $moves } moves.
exercise-bot-got-nowhere = { $name } got nowhere in { $moves } moves.
exercise-looking-back = Looking for the move that did it…
exercise-threw-it-away = { $played } threw it away. { $better } was right.
exercise-no-single-move = No single move lost it. Read the lesson, and try again.
exercise-please-start-again = Start again.
exercise-name-the-threat = Suppose that you pass. Play the move that { side-name } wants to make.
exercise-look-at-replies = Before you play it, look at each check, capture and threat that { side-name } would have.
exercise-refute = Play the move with which { side-name } punishes it.
exercise-was-best-move = { $played } is the best move here.
exercise-choose-in-time = This was your longest think in a game that you lost short of time. Choose a sound move for { side-name } before the clock runs out.
exercise-choose-in-opening = You dropped points from this opening position. Choose a sound move for { side-name }.
exercise-guess-the-move = What would you play for { side-name }?
exercise-as-in-the-game = { $played }, as in the game.
exercise-help-costs-points = A hint halves the points, and a move that was shown has none.
exercise-game-had = The game went { $played }.
exercise-game-had-better = The game went { $played }, which is better.
exercise-guess-erred = Your { $guess } is an error.
exercise-bring-it-home = { side-name } is winning. Stop the counterplay, and bring it home.
exercise-bot-resigns = { $name } resigns.
exercise-see-where = The engine no longer finds you clearly ahead. Explore the game to see where it slipped.
exercise-get-back-in = { $moves ->
    [one] You are losing. Set problems, and give no more ground for 1 more move.
   *[other] You are losing. Set problems, and give no more ground for { $moves } more moves.
}
exercise-chances-are-level = You are no longer losing.
exercise-lost-no-ground = You gave no ground in { $moves } moves.
exercise-lost-ground = The position is beyond saving now.
