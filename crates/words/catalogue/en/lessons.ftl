## A lesson and its chapters

lessons-unnamed = Lesson
lessons-chapter-count =
    { $count ->
        [one] 1 chapter
       *[other] { $count } chapters
    }
lessons-unnamed-chapter = Chapter { $number }
lessons-mode =
    { $mode ->
       *[gamebook] Solve
        [normal] Read
        [practice] Play out
    }
lessons-summary-solve =
    { $count ->
        [one] Solve as { side-name }: 1 move
       *[other] Solve as { side-name }: { GROUPED($count) } moves
    }
lessons-summary-play = Play out as { side-name }, against { $name }
lessons-summary-no-move = There is no move for { side-name } to find yet
lessons-summary-over = The game is over in this position
lessons-summary-diagram = A diagram: no move can be played from it
lessons-too-large = A lesson may take up to { $megabytes } MB.
lessons-too-many-chapters = A lesson may have up to { $count } chapters.
lessons-faulty = Chapter { $number } is faulty at { $fault }.
lessons-empty = It holds no chapter: it is not PGN.
lessons-cannot-open = This lesson cannot be opened
lessons-missing = It is not kept in this browser, or has been deleted. To send a lesson to somebody, use its Share button.
lessons-no-such-chapter = It has no chapter { $number }.

## The list

lessons-title = Lessons
lessons-none = No lessons yet
lessons-none-advice = Write one, or open a lichess study. A whole lesson travels in one link, and your pupils need no account.
lessons-new = New lesson
lessons-name = Name
lessons-name-example = Knight forks
lessons-create = Create
lessons-open-study = Open a study or a PGN
lessons-open-title = Open a lesson
lessons-open-advice = Each game becomes a chapter. One that starts from a position is to be solved.
lessons-open = Open
lessons-paste = Paste PGN, a FEN or a lichess link
lessons-choose-file = Choose a file
lessons-start = Start
lessons-edit = Edit
lessons-delete = Delete

## The author's page

lessons-share = Share
lessons-try = Try it as a pupil
lessons-worksheet = Worksheet
lessons-rename = Rename
lessons-save = Save
lessons-all = All lessons
lessons-chapters = Chapters
lessons-chapters-advice = Add a position, some puzzles or your own mistakes. On the analysis board, the menu’s “Add to a lesson” takes any game or position.
lessons-move-up = Move up
lessons-move-down = Move down
lessons-remove = Remove
lessons-removed = Removed “{ $title }”.
lessons-undo = Undo
lessons-set-all = Set all to…
lessons-set-all-label = Set every chapter to
lessons-all-set = Every chapter is set to { lessons-mode }.

## Adding chapters

lessons-add-chapter = Add a chapter
lessons-add = Add
lessons-added = Added
# A label before the four sources below.
lessons-from = From
lessons-from-text = Position or game
lessons-from-puzzles = Puzzles
lessons-from-mistakes = My mistakes
lessons-from-first-move = Start from the first move
# Set up a position on a board.
lessons-from-board = Set up
lessons-add-position = Add, and enter its moves
lessons-set-up-from-here = New chapter from this position
lessons-theme = Theme
lessons-rating = Rating
lessons-rated-about = Rated about { $rating }
lessons-how-many = How many
lessons-puzzle-count =
    { $count ->
        [one] 1 puzzle
       *[other] { $count } puzzles
    }
lessons-no-puzzle = No such puzzle could be found.
lessons-mistakes = Mistakes
lessons-no-mistakes = Review a game of yours, and its mistakes will be listed here.
lessons-mistake-place = Move { $number }, as { side-name }
lessons-played-in-game = That was played in the game.
lessons-add-to = Add to a lesson
lessons-what-to-add = What to add
lessons-added-to = Added to “{ $name }”
lessons-add-to-new = A new lesson

## A chapter's form

lessons-edit-chapter = Edit the chapter
lessons-mode-label = Mode
lessons-pupil-side = The pupil’s side
lessons-pupil-has = Pupil has { side-name }
lessons-opponent = Opponent
lessons-goal = Goal
lessons-goal-win = Win
lessons-goal-draw = Hold the draw
lessons-the-answer = The answer { $move }
lessons-text-introduction = Introduction
# The question that is put to the pupil.
lessons-text-prompt = Prompt
lessons-text-hint = Hint
lessons-text-praise = Praise
lessons-text-praise-for = Praise for { $move }
lessons-text-reply-to = Reply to { $move }
lessons-text-reply-to-any = Reply to any other move
lessons-moves-advice = On the board, the main line is the answer. A variation is a wrong move with a reply of its own, or another right one if you mark it “!”.
lessons-done = Done
lessons-edit-moves = Edit the moves on the board

## Handing it out

lessons-share-title = Share the lesson
lessons-link-advice = The link holds the whole lesson as it is now. After a change, send a new one.
lessons-qr = QR code of the link
lessons-too-long-for-qr = This link is too long for a QR code.
lessons-too-long-for-link = This lesson is too long for a link. Send it as a file, which opens under Train, Lessons.
lessons-embed = Embed in a page
lessons-save-file = Save as a PGN file
lessons-nothing-to-print = There is nothing to print
lessons-no-exercises = A worksheet holds the chapters that are to be solved, and this lesson has none.
lessons-worksheet-advice = It fits A4 and Letter. The answers come last, on a page of their own.
lessons-worksheet-name = Name:
lessons-worksheet-caption = { $number }. { side-name } to move
lessons-worksheet-named-caption = { $number }. { $name }. { side-name } to move
lessons-worksheet-answers = Answers: { $name }

## The pupil's pages

lessons-who = Who is here?
lessons-who-advice = Each pupil on this device has their own marks and code.
lessons-unnamed-pupil = Pupil { $number }
lessons-pupil-progress = { $done } of { $count } done
lessons-new-pupil = Somebody new
lessons-other-pupil = I am somebody else
lessons-chapter = Chapter
# $sign is a tick or a cross.
lessons-chapter-choice = { $number }/{ $count }: { $title } { $sign }
lessons-resume = Go to where I left off
lessons-go-on = Go on
lessons-next-chapter = Next chapter
lessons-see-result = See my result
lessons-start-again = Start again
lessons-analyse = Analyse
lessons-not-in-chapter = This chapter does not have that move
lessons-my-result = My result
lessons-edit-or-share = Edit or share the lesson
lessons-keep = Keep this lesson
lessons-kept = Kept under Train, Lessons
lessons-mark-clean = Right at the first try
lessons-mark-helped = With a hint
lessons-mark-failed = Not at the first try
lessons-mark-none = Not done
lessons-result =
    { $left ->
        [0] { $right } of { $count } right at the first try.
       *[other] { $right } of { $count } right at the first try. { $left } still to do.
    }
lessons-tell-teacher = Tell your teacher
lessons-your-name = Your name
lessons-type-name = Type your name to get a code to send.
lessons-code-advice = The code holds your name and the marks below. It is a report, and no proof.
lessons-clear-marks = Clear the marks and start again

## The class

lessons-class = The class
lessons-class-advice = At the end, each pupil gets a code to send you. A code is no proof: a pupil can start again, get help, or make one up.
lessons-paste-codes = Paste their codes, or whole messages
lessons-collect = Add to the table
lessons-results = Results
lessons-pupil = Pupil
lessons-score = Score
lessons-got-it-right = Got it right
lessons-code-latest = Latest
lessons-code-earlier = Earlier
lessons-code-outdated = From before the chapters changed
lessons-code-damaged = “{ $code }” is mistyped or cut short. A code is a name, a # and the letters after it, with no space.
lessons-code-other-lesson = { $name }’s code is for another lesson, or for this one before its chapters were changed.
lessons-no-code = There is no code in this text. One looks like Anna#K7M29QX4.
lessons-codes-too-long = Paste at most { $kilobytes } KB at a time.
lessons-teach-live = Teach it live
lessons-misses = Wrong moves
# A wrong move, and the pupils who played it.
lessons-missed-by = { $played }: { $names }
lessons-your-pupils = Your pupils
lessons-your-pupils-advice = Chapters right at the first try, from codes and live classes. A pupil goes by their name.
lessons-in-all = In all
lessons-out-of = { $right }/{ $count }
