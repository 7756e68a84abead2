## Sharing

analysis-share-game = Game
analysis-share-position = Position
analysis-share-review = Review
analysis-share-find-move = Find move
analysis-share-play = Play
analysis-share-game-purpose = The whole game with its notes, opened at this move.
analysis-share-position-purpose = This position alone, on the analysis board.
analysis-share-review-purpose = The whole game, with every move graded.
analysis-share-find-move-purpose = This position as a puzzle. Its answer is the next move here, good or bad, or else the engine’s.
analysis-share-play-purpose = This position, to play out against the Boss.
analysis-link-too-long = This game is too long for a link, which holds { GROUPED($most) } characters. Save it as a PGN file, or share the position.
analysis-chapter-solve = Solve: { $line }
analysis-chapter-read = Read: the whole game, with its notes
analysis-chapter-unanswered = Solve: this position, with an answer to come
analysis-chapter-play-out = Play out: this position, against a bot

## The move list

analysis-list-cut = The rest is too long to list.
analysis-list-empty = Move the pieces to explore.

## Saving

# A button: keep the game in the library.
analysis-keep = Keep
analysis-keep-in-library = Keep in My games
analysis-kept = Kept in My games
analysis-copied = The game is kept as it was played. Your change is saved in a copy.
analysis-changed-elsewhere = Another tab has changed this game. Changes made here will be saved as a second version.
analysis-versions = This game has { $count } versions in your library, each with its own notes.
analysis-chapter-refused = { $reason } This change has not been saved.
# Both are numbers of half-moves.
analysis-links-ply = The link’s “ply” parameter is { $ply }, but the game has only { $length }.
analysis-too-many-moves = A game holds at most { GROUPED($most) } moves.

## What a screen reader hears. These have no full stop.

analysis-step-start = The start
# $step is a move in words, or one of these messages.
analysis-step-graded = { $step }, { analysis-grade-phrase }
analysis-step-remark = { $step }. { $remark }
analysis-step-comment = { $step }. Comment: { $comment }
analysis-tags-saved = The game’s details are saved
analysis-result-saved = The result is saved
analysis-line-added = The line is added
analysis-moved-up = Moved up
analysis-moved-down = Moved down
analysis-promoted = This is now the main line
analysis-deleted = Deleted
analysis-undone = Undone
analysis-redone = Redone

## The screen

analysis-unopened-game = This game cannot be opened
analysis-unopened-chapter = This chapter cannot be opened
analysis-bad-link = This link does not work
analysis-no-game = It holds no game.
analysis-untitled = Analysis
# Tabs. Five share one row on a phone, so about 9 letters is the most.
analysis-tab-review = Review
analysis-tab-engine = Engine
analysis-tab-explorer = Explorer
analysis-tab-notes = Notes
analysis-tab-moves = Moves
analysis-tab-panel = { $name } tab
analysis-result = Result
analysis-player-accuracy = { $percent }% accuracy

## Opening a game

analysis-open = Open
analysis-paste = Paste a FEN or a PGN, or a lichess link
analysis-open-and-review = Open and review
analysis-bad-pgn = This PGN cannot be read: { $cause }. The library’s Import keeps what it can of a faulty game.

## Menus and next steps

analysis-comment = Comment
analysis-comment-before = Comment before the move
analysis-shift-up = Move the variation up
analysis-shift-down = Move the variation down
analysis-promote = Make main line
analysis-delete = Delete from here
analysis-clear-arrows = Clear arrows
analysis-play-from-here = Play from here
analysis-share-from-here = Share from here
analysis-share = Share
analysis-review-game = Review the game
analysis-details = Game details
analysis-open-pasted = Open FEN or PGN
analysis-add-to-lesson = Add to a lesson
analysis-print = Print
analysis-edit-position = Edit the position
analysis-show-threat = Show the threat
analysis-undo = Undo
analysis-redo = Redo
analysis-chapter-add-answer = Play your answer to add it.
analysis-chapter-saved = Each move that you play is saved.
analysis-chapter-done = Done
analysis-back-to-game = Back to the game
analysis-this-game = This game
analysis-summary = Summary
# A button: ask about this move.
analysis-ask = Ask
analysis-questions = Questions about this move
analysis-retry = Retry
analysis-key-moments = Key moments
analysis-quiz = Quiz me
analysis-start-review = Start review
analysis-next-error = Next mistake

## The engine

analysis-engine-off = Engine off
analysis-engine-is-on = The engine is on
analysis-engine-is-off = The engine is off
analysis-thinking = Thinking…
analysis-solved = Solved: every result is exact
analysis-engine-lines = Engine lines
analysis-unlimited = No limit to the engine’s time
# A message that ends in -short stands on a small button, and must be part of the one without it.
analysis-unlimited-short = No limit
analysis-number-of-lines = Number of lines
analysis-solving = Solving this ending…
analysis-solving-progress = Solving the ending
analysis-cancel = Cancel
analysis-no-line = No line
analysis-add-line = Add this line to the game
analysis-add-line-short = Add
analysis-every-move = Every move
analysis-depth = Depth { $depth }
analysis-line-count =
    { $count ->
        [one] 1 line
       *[other] { $count } lines
    }
analysis-exact-win = Mate in { $moves }
analysis-exact-draw = Draw
analysis-exact-loss = Loses in { $moves }
analysis-threat-searching = Looking for the threat…
analysis-threat-check = { side-name } is in check.
analysis-threat-no-move = { side-name } has no move.
analysis-threat-line = Given another move, { side-name } plays { $line }
analysis-played-like-note = A lichess rapid rating, guessed from one game. It is off by about 200 on average
# A label before a rating.
analysis-played-like = Played like
analysis-about-rating = ≈{ $rating }

## Notes

analysis-comment-field-before = Your comment before this move
analysis-comment-field-after = Your comment on this position
analysis-comment-side = Where the comment stands
analysis-after-move = After the move
analysis-before-move = Before the move
analysis-judgement = Who stands better
analysis-no-judgement = Who is better?
analysis-glyphs = Mark the move
# By the glyph's number in PGN.
analysis-glyph =
    { $glyph ->
        [1] Good move
        [2] Mistake
        [3] Brilliant move
        [4] Blunder
        [5] Interesting move
        [6] Dubious move
        [10] = Level
       *[13] ∞ Unclear
        [14] += White has an edge
        [15] =+ Black has an edge
        [16] ± White is better
        [17] ∓ Black is better
        [18] +− White wins
        [19] −+ Black wins
    }

## Game details

analysis-other-tags = Other tags, one on a line, such as Annotator: Ann
analysis-save = Save
analysis-tag-white = White
analysis-tag-white-rating = White’s rating
analysis-tag-black = Black
analysis-tag-black-rating = Black’s rating
analysis-tag-date = Date
analysis-tag-event = Event
analysis-tag-round = Round
analysis-tag-site = Place
analysis-bad-date = { $cause }.
analysis-bad-rating = “{ $text }” is not a rating. Write a number up to { $most }, or leave it empty.
analysis-bad-result = “{ $text }” is not a result. Write 1-0, 0-1 or 1/2-1/2, or leave it empty.
analysis-bad-tag = “{ $text }” is not a tag. Write a name of plain letters, a colon and the value, such as Annotator: Ann.
analysis-fixed-tag = { $name } cannot be changed here.
analysis-long-tag = { $name } is longer than { $most } characters.
analysis-too-many-tags = A game holds at most { GROUPED($most) } tags.

## The review

analysis-reviewing = Reviewing the game…
analysis-try-a-move = Make the move that you have in mind, and it will be judged too.
analysis-not-played = This move was not played in the game.
analysis-show-best = Show best
analysis-play-proof = Play this line
analysis-why-not = Why not another move?
analysis-lesson = Lesson: { $idea }
analysis-checking = Checking that move…
analysis-null-move = The review stops at a null move.
# Under the name of the side that won.
analysis-won = Won
analysis-you-won = You won
# Under a percentage.
analysis-accuracy = accuracy
analysis-average-loss = On average, beside the best move
# The label that shows; the one above is its tooltip.
analysis-average-loss-short = Pawns lost a move
analysis-turning-points = Turning points
analysis-review-again = Review again
analysis-outdated = An earlier engine made this review.
analysis-ask-side = Your game? Drill its errors:
analysis-was-white = I was White
analysis-was-black = I was Black
analysis-was-neither = Neither
analysis-change-side = Change
analysis-you-were = You were { side-name }.
analysis-cards =
    { $count ->
        [one] Practise 1 position
       *[other] Practise { $count } positions
    }
# The name of a mark beside a move, for a screen reader.
analysis-mark =
    { $mark ->
        [book] book
        [forced] forced
        [best] best
       *[good] good
        [praised] praised
        [inaccuracy] inaccuracy
        [mistake] mistake
        [blunder] blunder
    }
analysis-grade-phrase =
    { $grade ->
        [book] a book move
        [forced] forced
        [best] best
       *[good] good
        [inaccuracy] an inaccuracy
        [mistake] a mistake
        [blunder] a blunder
    }
analysis-count-of =
    { $mark ->
        [praised] Fine moves
        [best] Best
        [good] Good
        [book] Book
       *[inaccuracy] Inaccuracies
        [mistake] Mistakes
        [blunder] Blunders
    }
analysis-judgement-of-move = { $san } is { analysis-grade-phrase }
analysis-move-time =
    { $seconds ->
        [0] played at once
       *[other] took { $seconds } s
    }
analysis-cost = { $before } → { $after }
analysis-cost-note = White’s lead in pawns, before and after this move
analysis-engine-prefers = The engine prefers { $san }, by a little.
analysis-longest-time = Time per move (longest { $seconds } s)
analysis-moment = Moment { $number } of { $count }
analysis-moments-found =
    { $count ->
        [one] You found the move in { $found } of 1 key moment.
       *[other] You found the move in { $found } of { $count } key moments.
    }
analysis-chance-graph = Graph of White’s winning chance
analysis-time-graph = Graph of the time spent on each move
analysis-continue = Continue
analysis-second-try = Second try
analysis-back-to-review = Back to the review

## Printing

analysis-print-title = Print the game
analysis-print-note = Arrows on a move, or [#] in its comment, give it a diagram.
analysis-print-untitled = A game of chess
analysis-print-players = { $white } – { $black }
analysis-print-after = After { $san }
analysis-to-move = { side-name } to move

## The sandbox

# No en passant square.
analysis-no-en-passant = None
analysis-side-to-move = Side to move
analysis-castling = Castling
analysis-en-passant = En passant
analysis-fen = FEN
analysis-legal = Legal position.
analysis-play-as = Play as
analysis-as-white = As White
analysis-as-black = As Black
analysis-opponent = Opponent
analysis-two-players = Two players
analysis-analyse = Analyse
# $san is O-O or O-O-O.
analysis-castling-right = { side-name } { $san }
analysis-bad-fen = This FEN cannot be read: { $cause }.
analysis-illegal = Illegal position: { $cause }.
analysis-nothing-to-play = Nothing to play: { $outcome }.
analysis-sandbox = Sandbox
analysis-move-pieces = Move pieces
analysis-move-pieces-short = Move
analysis-erase = Erase
analysis-clear-board = Clear board
analysis-clear-board-short = Clear
analysis-start-position = Start position
analysis-start-position-short = Start
