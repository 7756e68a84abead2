training-title = Train
training-lead = A few minutes a day is enough. None of it changes your playing rating.
training-today = Today
training-progress = Progress
training-progress-about = Why you lose, and your results
training-course-about = The rules, from the first move
training-lessons = Lessons
training-lessons-about = Open a study, or write one for a class
training-mistakes = Mistakes
training-mistakes-about = Your own errors come back until you get them right.
training-puzzles = Puzzles
training-puzzles-about = Tactics that keep pace with you.
training-openings = Openings
training-openings-about = Learn your lines, and keep them fresh.
training-endgames = Endgames
training-endgames-about = Win or hold the endings that everyone needs.
training-review-to-begin = Review a game to begin
training-cards-due = { $count ->
    [0] Nothing due
    [one] 1 card due
   *[other] { GROUPED($count) } cards due
}
training-moves-due = { $count ->
    [0] Nothing due
    [one] 1 move due
   *[other] { GROUPED($count) } moves due
}
training-puzzle-rating-is = Puzzle rating { $rating }
training-drills-passed = { $passed } of { $all } passed
training-start = Start
training-play-a-game = Play a game
training-percent = { $percent }%

## Today

training-day-done = { $streak ->
    [one] Done for today
   *[other] Done, { $streak } days in a row
}
training-day-begun = Begun. Carry on
training-day-length = About { $minutes } minutes
training-length = Length
training-length-choice = { $minutes } min
# It follows the number, which is set in bold.
training-minutes-to-go = { $minutes ->
    [one] minute to go
   *[other] minutes to go
}
training-carry-on = Carry on
training-skip = Skip
training-todays-training = Today’s training
training-activity = { $activity ->
    [focus] { $count ->
        [one] 1 position on your focus
       *[other] { $count } positions on your focus
    }
    [play_out] { $count ->
        [one] 1 position to play out
       *[other] { $count } positions to play out
    }
    [missed_puzzle] { $count ->
        [one] 1 missed puzzle
       *[other] { $count } missed puzzles
    }
    [due_card] { $count ->
        [one] 1 due card
       *[other] { $count } due cards
    }
    [line] { $count ->
        [one] 1 repertoire line
       *[other] { $count } repertoire lines
    }
    [new_card] { $count ->
        [one] 1 new card
       *[other] { $count } new cards
    }
    [ending] { $count ->
        [one] 1 ending
       *[other] { $count } endings
    }
   *[puzzle] { $count ->
        [one] 1 puzzle
       *[other] { $count } puzzles
    }
}
training-purpose = { $activity ->
    [focus] Your own first, then others like them
    [play_out] Against a person of your rating
    [missed_puzzle] Until you get them right
    [due_card] Errors of yours, before you forget them
    [line] Moves that are due
    [new_card] The most instructive of your errors
    [ending] To play out against the Boss
   *[puzzle] Near your puzzle rating
}
# Two sentences from elsewhere.
training-caption-focus = { $weakness }. { $source }
training-caption-new-card = A new card, from a game of yours.
training-caption-due-card = A card that is due.
training-caption-line = Your repertoire: { $name }.
training-caption-ending = { $title }. { $lesson }
training-caption-missed-puzzle = A puzzle that you missed before. It is not rated.
training-caption-puzzle = A puzzle.
training-right-without-help = { $count } right without help
training-missed-come-back = Cards and puzzles that you missed come back tomorrow.
training-more-puzzles = More puzzles
training-weakest-point = Your weakest point
training-your-focus = Your focus
training-place-to-start = The best place to start
training-see-progress = See your progress
training-ten-games = With ten reviewed games, the day is built around your weakest point.
training-import-your-games = Import your games
training-day-lacks-puzzles = The puzzles could not be loaded. Check your connection, then reload the page.

## Cards

training-your-mistakes = Your mistakes
training-all-mistakes = All mistakes
training-no-cards = No cards yet
training-no-cards-text = Review one of your games, and each error in it becomes a card here.
training-open-library = Open the library
training-none-found = None found in your reviewed games.
training-group-count = { $count ->
    [one] 1 card
   *[other] { GROUPED($count) } cards
} · { GROUPED($due) } due
training-all-done = All done
training-next-card-due = The next card is due { $when }.
training-practise-ahead = Practise ahead
# These two stand side by side, the first in bold.
training-due-figure = { GROUPED($due) } due
training-due-of = { $count ->
    [one] of 1 card
   *[other] of { GROUPED($count) } cards
}
training-by-cause = By cause
training-by-phase = By phase
training-card-place = Card { $number } of { $count }.
training-card-comes-back = This card comes back { $when }.
training-see-in-game = See it in the game
training-delete-card = Delete this card
# It is quoted in frame-deleted.
training-card-name = Card for { $played }

## Puzzles

training-puzzles-not-loaded = The puzzles could not be loaded
training-check-connection = Check your connection, then reload the page.
training-about-puzzle = Puzzle { $id }, rated { $rating }: { $themes }.
training-next-puzzle = Next puzzle
training-puzzle-rating = Puzzle rating
training-streak = Streak
training-best-streak = Best streak
training-theme-label = Theme
training-any-theme = Any theme
training-source = Source
training-import-csv = Import CSV
training-find-the-move = Find the move
training-remove-imported = Remove imported puzzles
training-imported-puzzles = Imported puzzles
training-more-ways = More ways to practise

## A finding's drill

training-from-own-game = From a game of yours.
training-from-other-game = From someone else’s game.
training-from-course = From the middlegame course: { $idea }.
training-from-repertoire = A line of the repertoire “{ $name }”.
training-own-place = Your position { $number } of { $count }.
training-its-games = Your games in it
training-its-repertoire = Build a repertoire
training-related-ideas = In the course:
training-time-left = Time left

## The puzzle of the day

training-daily = Puzzle of the day
training-daily-about = The same one for everyone
training-daily-text = For { $date }. Everyone gets this one, and they grow harder from Monday to Sunday.
training-daily-mark = { $mark ->
    [clean] You have solved it. There is a new one tomorrow.
    [helped] You have taken a hint on it. There is a new one tomorrow.
   *[failed] It caught you out. There is a new one tomorrow.
}

## The run

training-run = Three-minute run
training-run-about = As many puzzles as you can
# $misses is 3.
training-run-rules = The puzzles start easy and get harder. There are no hints, a wrong move ends a puzzle, and { $misses } misses end the run. It changes no rating.
training-run-best = Best score
training-run-best-is = Best score { $score }
training-run-score = Solved
training-run-misses = Missed
training-run-stop = End the run
training-run-ended = Your last run ended while you were away.
training-run-again = Run again
training-run-record = A new best score
training-run-missed = These come back tomorrow
training-run-puzzle = Rated { $rating }

## Cycles

training-cycles = Cycles
training-cycles-about = Repeat a set, faster each time
training-cycles-lead = Solve the same set again and again, with a day or more between, until you see the answers at a glance. It changes no rating.
training-new-set = A new set
training-set-size = Puzzles in the set
training-set-level = Difficulty
training-set-level-name = { $level ->
    [0] Easier
   *[1] At your rating
    [2] Harder
}
training-set-count = { $count } puzzles
training-make-set = Make the set
training-mixed-themes = Mixed themes
training-set-name = { $theme }: { $count ->
    [one] 1 puzzle
   *[other] { $count } puzzles
} rated about { $rating }
training-delete-set = Delete
training-begin-cycle = Start cycle { $number }
training-resume-cycle = Carry on with cycle { $number }
training-cycle = Cycle
training-cycle-number = Cycle { $number }
training-cycle-done = Done
training-cycle-time = Time
# Such as “3 of 20”.
training-of = { $part } of { $all }
training-all-sets = All sets
training-no-such-set = This set is not here
training-no-such-set-text = It has been deleted, or was made in another browser.

## Guess the move

training-guess = Guess the move
training-guess-about = Play along with any game in the library.
training-guess-scored = Scored by the engine
training-guess-lead = Take a side in a game, and choose each move before you see it. A guess scores 10 if it loses nothing, whatever was played.
training-guess-search = Search the library
training-guess-no-games = No games to guess
training-guess-no-games-text = Import some games, such as a master’s, and they will be listed here.
training-guess-no-match = No game matches.
training-guess-no-moves = { side-name } makes no move in this game.
training-guess-points = Points
# A label: how many guesses were the game’s own move.
training-guess-same = As played
training-guess-left = Moves left
training-guess-another = Another game

## The calendar

training-diary = Days trained
training-diary-summary = You have trained on { $days } of the last { $among } days.
training-diary-streak = { $days ->
    [one] 1 day in a row
   *[other] { $days } days in a row
}
training-effort = { $effort ->
    [finished] Day’s training done
    [practised] Some practice
   *[rested] No training
}
training-diary-day = { $date }: { training-effort }

## Endgames

training-endgames-lead = Win or hold each ending against the Boss. Any method that works counts.
training-next-drill = Next drill
# A mark on a drill, for a screen reader.
training-passed = passed
training-move-was-shown = A move was shown to you. Do it once more on your own to pass.
training-all-endgames = All endgames
# What a drill asks: give mate, win, or hold the draw.
training-goal = { $goal ->
    [mate] Mate
   *[win] Win
    [hold] Hold
}

## Progress

training-rating = Rating
training-accuracy = Accuracy
training-accuracy-over-time = Accuracy over time
training-start-graph = Review a game to start this graph.
training-trend-takes = It takes { $games } reviewed games to see a trend.
training-trend = { $direction ->
    [up] { $now }% in your last { $games } games, up from { $before }% before.
    [down] { $now }% in your last { $games } games, down from { $before }% before.
   *[level] { $now }% in your last { $games } games, about level with { $before }% before.
}
training-errors-by-cause = Errors by cause
training-errors-by-phase = Errors by phase
training-results-by-opening = Results by opening
training-results-by-colour = Results by colour
training-results = { GROUPED($won) } won · { GROUPED($drawn) } drawn · { GROUPED($lost) } lost
training-as-side = As { side-name }
training-opening-as-side = { $opening }, as { side-name }
training-nothing-to-chart = Nothing to chart yet
training-nothing-to-chart-text = Play or import some games, and review them. Your accuracy, errors and results will show here.
training-import-games = Import games

## The drills, by their ids in drills.txt

training-drill-chapter = { $id ->
    [basic-mates] Basic mates
    [king-and-pawn] King and pawn
    [pawn-endings] Pawn endings
    [queen-against-pawn] Queen against pawn
    [rook-endings] Rook endings
    [minor-pieces] Minor pieces
   *[other] { "" }
}
training-drill-title = { $id ->
    [two-rooks] Two rooks
    [queen] The queen
    [rook-finish] The rook: the last steps
    [rook] The rook
    [two-bishops] Two bishops
    [bishop-knight-corner] Bishop and knight: along the edge
    [bishop-knight] Bishop and knight
    [square-run] Outside the square
    [square-catch] Inside the square
    [sixth-rank] King on the sixth rank
    [opposition] Take the opposition
    [key-squares] Key squares
    [straight-back] Straight back
    [defend-opposition] Keep the opposition
    [distant-opposition] Distant opposition
    [rook-pawn] The rook's pawn
    [breakthrough] The breakthrough
    [outside-pawn] The outside passed pawn
    [protected-pawn] The protected passed pawn
    [triangulation] Triangulation
    [trebuchet] Mutual zugzwang
    [reti] Two goals at once
    [queen-centre-pawn] Against a centre pawn
    [queen-knight-pawn] Against a knight's pawn
    [bishop-pawn] The bishop's pawn holds
    [rook-pawn-queen] The rook's pawn holds
    [rook-cut-off] Rook against pawn
    [lucena] The Lucena position
    [cut-off] Cut the king off
    [philidor] The Philidor position
    [back-rank] The passive defence
    [rook-skewer] The skewer trick
    [seventh-rank] The rook in front of its pawn
    [wrong-bishop] The wrong bishop
    [opposite-bishops] Opposite bishops
    [knight-pawn] Knight against pawn
    [bishop-rook] Bishop against rook
    [queen-rook] Queen against rook
   *[other] { "" }
}
training-drill-lesson = { $id ->
    [two-rooks] One rook cuts the king off along a rank, and the other checks on the next. Take turns to the edge. When the king comes near a rook, move that rook to the far side.
    [queen] Keep the queen a knight's move from the king, and it has to give way. Once it is on the edge, leave it two squares, so that there is no stalemate, and bring your king.
    [rook-finish] The rook holds the king on the edge. Mate comes when the kings face each other on your move, so spend a rook move when you need the other king to step in front of yours.
    [rook] The rook draws a box around the king. Make the box smaller when that is safe; otherwise bring your king closer.
    [two-bishops] Side by side, the bishops make a wall. Advance it with the king's help, and drive the enemy king to any corner. Watch for stalemate there.
    [bishop-knight-corner] Mate can be forced only in a corner of the bishop's colour. Take the wrong corner away, then walk the king along the edge: the knight zigzags f7, e5, d7, c5, b7, guarding the squares that the bishop cannot.
    [bishop-knight] First centralise all three pieces and push the king to the edge. It will run to the safe corner; from there, walk it to the other. You have fifty moves.
    [square-run] Picture a square from the pawn to the last rank. If the enemy king cannot step into it, the pawn needs no help.
    [square-catch] Picture a square from the pawn to the last rank. Step into it, and stay in it as it shrinks: a diagonal step costs no more than a straight one.
    [sixth-rank] With the king on the sixth rank in front of its pawn, you win whoever is to move. Step aside, and push so that the pawn reaches the seventh rank without check.
    [opposition] Put your king in front of the pawn, facing the other king with one square between. It has to give way, and you step forward on the other side. Save pawn moves for when you need to pass.
    [key-squares] A pawn short of the fifth rank has three key squares, two ranks ahead of it. Reach one with your king and you win. Head for the one furthest from the other king.
    [straight-back] Stay in front of the pawn. When you must retreat, go straight back along its file, so that you can face the enemy king whichever side it comes.
    [defend-opposition] The enemy king is in front of its pawn, but the pawn's key squares are still free. Face the king with one square between, and mirror it, so that it never gets past.
    [distant-opposition] Close opposition fails here, because your own pawn takes a square from you. Face the enemy king from afar instead, with an odd number of squares between.
    [rook-pawn] Against a rook's pawn, reaching the corner, or the bishop's file beside it, always draws. The stronger side can only give stalemate.
    [breakthrough] Three pawns against three, and both kings far away. Give up two of them so that the third has a clear road. Start in the middle.
    [outside-pawn] Your passed pawn is further from the other wing. Use it to draw the enemy king away, then take the other passed pawn and cross first.
    [protected-pawn] The passed pawn guards itself, and ties the enemy king to its square. Your king is free to walk in and win the other pawn.
    [triangulation] If it were Black's move, you would win at once. Walk your king round a triangle to come back with the other side to move; the enemy king has no room to do the same.
    [trebuchet] When both kings stand beside the blocked pawns, each guarding its own, the side to move loses its pawn. Attack the pawn from behind first, so that the other king arrives too early.
    [reti] The pawn cannot be caught directly, and your own cannot be helped directly. Walk the diagonal, which brings you nearer to both, and Black cannot stop both plans.
    [queen-centre-pawn] Check and pin until the king has to stand in front of its pawn. Each time it does, bring your own king one step closer.
    [queen-knight-pawn] The same staircase works here: come closer with checks, force the king in front of the pawn, and gain a step with your king.
    [bishop-pawn] When the queen checks from the knight's file, go into the corner and not in front of the pawn. If the queen takes it, you are stalemated.
    [rook-pawn-queen] Stay beside the pawn or in the corner. With your king in the corner it is stalemate unless the queen lets go, so the enemy king never has time to come.
    [rook-cut-off] Cut the king off along your fifth rank. If the pawn runs on alone, the rook attacks it from the side or from behind and wins it; if it waits, your king comes.
    [lucena] Check the enemy king one file further away, then put your rook on the fourth rank. Your king walks out, and the rook blocks the last check: a bridge.
    [cut-off] The rook keeps the enemy king two files from the pawn. Advance your king in a zigzag under the checks, then guard the pawn with the rook.
    [philidor] Keep your rook on your third rank, so that the king cannot come forward. Once the pawn steps onto that rank, the king has no shelter: go to the far end, and check from behind.
    [back-rank] Against a knight's pawn or a rook's pawn, waiting is enough. Keep the king in front of the pawn and the rook on the back rank; the attacker has no room on the other side.
    [rook-skewer] The enemy king has left the two safe squares, g7 and h7. Swing the rook to the far corner: if the pawn is taken, a check wins the rook behind the king.
    [seventh-rank] Keep your king on g2 or h2, and your rook behind the pawn. When the enemy king touches the pawn, check it from behind: it has nowhere to hide. Then return to the pawn's file.
    [wrong-bishop] The bishop does not cover the corner where the pawn would promote. Get your king there and shuffle: it can be stalemated, but never driven out.
    [opposite-bishops] Keep the king in front of the pawns, and have the bishop attack the one on its colour, so that the enemy king is tied to it. When the other steps forward, give the bishop for both.
    [knight-pawn] A knight can stop a pawn without its king. Get it to the square in front of the pawn, or to one that guards that square, and use forks to come back when it is chased.
    [bishop-rook] The safe corner is the one that your bishop does not cover. Block a check on the back rank with the bishop; if the rook keeps the pin, it is stalemate.
    [queen-rook] Give Black the move in this same position, by a triangle of queen checks. The rook then has to leave its king, and a series of checks forks it.
   *[other] { "" }
}

## Causes of errors, and the puzzles' themes

training-cause = { $id ->
    [hangingPiece] Hanging piece
    [fork] Fork
    [skewer] Skewer
    [discoveredAttack] Discovered attack
    [pin] Pin
    [trappedPiece] Trapped piece
    [deflection] Deflection
    [attraction] Attraction
    [capturingDefender] Removing the defender
    [intermezzo] In-between move
    [backRankMate] Back-rank mate
    [promotion] Promotion
    [allowedMate] Allowed mate
    [missedMate] Missed mate
    [stalemate] Stalemate
    [repetition] Repetition
    [ending] Basic ending
    [ignoredThreat] Ignored threat
    [leftUnguarded] Left unguarded
    [openedLine] Opened line
    [unsafeSquare] Unsafe square
    [missedCapture] Missed capture
    [doubleAttack] Double attack
    [target] A target that falls
    [forcingPlay] Checks and mate threats
    [kingAttack] Attack on the king
    [kingCover] King’s cover
    [castling] Castling
    [passedPawn] Passed pawn
    [weakPawn] Weak pawns
    [openFile] Open file
    [outpost] Outpost
    [activity] Piece activity
    [development] Development
    [lostTime] Lost time
    [initiative] The initiative
    [pawnBreak] Pawn break
    [centre] The centre
    [space] Space
    [bishopPair] Bishop pair
    [trade] Wrong trade
    [activeKing] Active king
    [opposition] The opposition
    [material] Lost material
    [position] Worse position
   *[other] { "" }
}
training-theme = { $id ->
    [mateIn1] Mate in 1
    [mateIn2] Mate in 2
    [mateIn3] Mate in 3
    [mate] Any mate
    [backRankMate] Back-rank mate
    [hangingPiece] Hanging piece
    [fork] Fork
    [pin] Pin
    [skewer] Skewer
    [discoveredAttack] Discovered attack
    [trappedPiece] Trapped piece
    [sacrifice] Sacrifice
    [promotion] Promotion
    [quietMove] Quiet move
    [opening] Opening
    [middlegame] Middlegame
    [endgame] Endgame
    [oneMove] One move
    [short] Two moves
    [long] Three moves or more
   *[other] { "" }
}
# The same, in a list within a sentence.
training-theme-listed = { $id ->
    [mateIn1] mate in 1
    [mateIn2] mate in 2
    [mateIn3] mate in 3
    [mate] any mate
    [backRankMate] back-rank mate
    [hangingPiece] hanging piece
    [fork] fork
    [pin] pin
    [skewer] skewer
    [discoveredAttack] discovered attack
    [trappedPiece] trapped piece
    [sacrifice] sacrifice
    [promotion] promotion
    [quietMove] quiet move
    [opening] opening
    [middlegame] middlegame
    [endgame] endgame
    [oneMove] one move
    [short] two moves
    [long] three moves or more
   *[other] { "" }
}

## Where the player stands, on Home

home-working-on = Your focus: { $weakness }.
# $terms is a sentence on the colour and the clock.
home-nearest-level = { $name } is the nearest to your level. { $terms }
home-standing = Where you stand
home-own-position = { side-name } to move, in a game of yours
home-rating-label = Playing rating
# A label under the number.
home-days-in-a-row = { $days ->
    [one] Day in a row
   *[other] Days in a row
}
# $name is the opponent’s, with $who as in play.ftl.
home-last-game = { $result ->
    [won] You beat { $name }
    [drawn] You drew with { $name }
    [lost] You lost to { $name }
   *[open] Your game with { $name }
}
home-review-last = Review your last game
home-see-review = { $accuracy }% accuracy. See the review
home-next-opponent = Your next opponent, rated { $rating }

## The player's level, in Settings

training-level = Your level
training-level-note = Opponents and puzzles start from this rating, on the scale of lichess’s rapid games. If you correct it, both of your ratings are worked out again from there.
training-level-field = Starting rating
training-level-save = Save
training-level-saved = Your rating is now { $rating }, and your puzzle rating { $puzzles }.
