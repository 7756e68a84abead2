## Links that do not work. A $cause is one of the messages without a capital.

link-no-page = There is no page called “{ $name }”.
link-parameter = The link’s “{ $name }” parameter is wrong: { $cause }.

link-missing = it is missing
link-unexpected = this page does not take it
link-repeated = it is given more than once
link-second-start = “fen” already gives the start
link-second-game = “{ $name }” already gives the game
link-no-choice = “{ $text }” is not one of { $choices }
link-side = “{ $text }” is not white, black or random
link-game = “{ $text }” does not name a game
link-ply = “{ $text }” is not a number of moves
link-chapter = “{ $text }” is not a chapter’s number
link-drill = there is no drill called “{ $text }”
link-unfinished-solution = it must start and end with a move of the solver’s
link-relay = “{ $text }” is not a relay’s address, which starts with wss:// or ws://
link-too-many-relays = there are more than { $most } relays
link-damaged = it is damaged, or was cut short on its way
link-too-long = it holds more than { $megabytes } MB

link-no-game = it holds no game

## The panel beside a board

frame-panel-game = Game
frame-panel-brawl = Brawl
frame-panel-analysis = Analysis
frame-panel-sandbox = Sandbox
frame-panel-explorer = Explorer
frame-panel-exercise = Exercise
frame-panel-learn = Learn
frame-panel-reading = Reading

## Copying

copy-name =
    { $what ->
       *[link] Link
        [invitation] Invitation
        [code] Code
        [embed] Embed
        [board] Board’s HTML
        [fen] FEN
        [pgn] PGN
    }
copy-button =
    { $what ->
       *[link] Copy link
        [code] Copy code
        [embed] Copy embed
        [fen] Copy FEN
        [pgn] Copy PGN
    }
copy-done = { copy-name } copied.
copy-by-hand = Select the text to copy it.

## What an embed tells its host of a message that it cannot obey. The quoted names are not translated.

host-unreadable = a message needs a type, and its type, fen, pgn and san must be text, and its ply a whole number
host-type = the type “{ $text }” is not “load”, “move”, “go” or “flip”
host-nothing-to-load = “load” needs either fen or pgn, as text
host-fen = bad fen: { $cause }
host-pgn = bad pgn: { $cause }
host-no-move = “move” needs san, as text
host-no-ply = “go” needs ply, the number of half-moves from the start
host-no-board = this screen has no board to do that on

## The frame

frame-panic = Outpost has stopped on a fault of its own. Reload to go on.
frame-announcements = Announcements
frame-no-code = This screen could not be loaded
frame-no-code-advice = Check your connection, then try again.
frame-try-again = Try again
site-home = Outpost, home
site-name = Outpost
site-navigation = Site
# The navigation. On a phone these five share one row, so about 10 letters is the most.
site-play = Play
site-train = Train
site-analyse = Analyse
site-games = Games
site-settings = Settings
frame-dismiss = Dismiss
frame-engine-failed = The engine could not be started, or keeps stopping. Your game is safe.
frame-undo = Undo
frame-update-ready = A new version is ready.
# A button.
frame-update = Update
frame-later = Later
frame-deleted = Deleted “{ $name }”.
link-broken = This link does not work
link-no-screen = It names no screen.

## The browser tab's title

# $screen is one of those below.
title = { $screen } · { site-name }
title-bad-link = Bad link
title-game = Game
title-learn = Learn
title-middlegame = The middlegame
title-lessons = Lessons
title-lesson = Lesson
title-print = Print
title-play = Play
title-levels = Levels
title-build-a-bot = Build a bot
title-brawl = Brawl
title-rating = Rating
title-analysis = Analysis
title-sandbox = Sandbox
title-library = Library
title-explorer = Explorer
title-opponents = Opponents
title-train = Train
title-today = Today
title-progress = Progress
title-mistakes = Mistakes
title-puzzles = Puzzles
title-practice = Drill
title-daily-puzzle = Puzzle of the day
title-run = Three-minute run
title-cycles = Cycles
title-guess = Guess the move
title-find-the-move = Find the move
title-openings = Openings
title-endgames = Endgames
title-settings = Settings
title-play-chess = Play chess

## Widgets

frame-close = Close
frame-loading = Loading…
frame-go-home = Go to Home
frame-print = Print
frame-pieces-credit = Pieces by Cburnett and Rfc1394, adapted by shaack · creativecommons.org/licenses/by-sa/3.0
# $name is such as “Rating”; $first and $last are numbers.
graph-label = { $name } graph, from { $first } to { $last }
frame-rated-bot = { $name } ({ $rating })

## Home

home-your-rating = Your rating
home-rating-example = Your rating, such as 1450
home-start = Start
home-rated = I have a rating
home-question = How well do you play?
home-question-purpose = Your opponents and puzzles will start from there.
home-new = New to chess
home-casual = I play casually
home-skip = Skip
home-bad-rating = Give a number from { $least } to { $most }, such as 1450.
home-waiting = Your game is waiting
home-left-at = You left it at move { $number }.
# $name is the opponent’s, with $who as in play.ftl.
home-resume = Resume: { $name }
home-resume-two-players = Resume: Two players
home-training = Today’s training
home-mistakes =
    { $count ->
        [one] 1 mistake from your own games to put right.
       *[other] { GROUPED($count) } mistakes from your own games to put right.
    }
home-start-training = Start training
home-learn = Learn to play
home-rules = The rules, one small step at a time.
home-start-learning = Start learning
home-next = Next: { $chapter }.
home-ready = Ready for a game?
# $terms is a sentence on the colour and the clock.
home-your-level = { $name } is about your level. { $terms }
home-play = Play { $name }
home-keep-learning = Keep learning
home-rest-of-course = The rest of the course
home-review = Review my games
home-review-sources = From here, lichess, chess.com or a file
home-new-game = New game
home-new-game-choices = Choose an opponent and a clock
home-licences = Licences

## Settings

settings-theme-system = System
settings-theme-light = Light
settings-theme-dark = Dark
# Names of colour schemes, and then of piece sets.
settings-board-lagoon = Lagoon
settings-board-walnut = Walnut
settings-board-slate = Slate
settings-board-heath = Heath
settings-pieces-classic = Classic
settings-pieces-club = Club
settings-pieces-modern = Modern
settings-puzzles-all = All puzzles
settings-puzzles-shipped = Outpost’s
settings-puzzles-imported = Imported
settings-language = Language
# $name is a language's own name.
settings-language-automatic = As the browser: { $name }
settings-language-note = The translations were written by a language model, and may have mistakes.
# Said in the language that stays.
settings-language-failed = That language could not be loaded. Check your connection, then try again.
settings-look = Look
settings-theme = Theme
settings-board = Board colours
settings-pieces = Pieces
settings-figurines = Figurines
settings-figurines-note = Write moves with a picture of the piece
settings-coordinates = Coordinates
settings-animation = Animation
settings-title = Settings
settings-play = Play
settings-sound = Sound
settings-bots-talk = Bots talk
settings-bots-talk-note = A few words before and after a game.
settings-queen = Automatic queen
settings-queen-note = Promote without asking.
settings-coach = Coach
settings-coach-note = On from the first move against bots. Those games are not rated.
settings-names = Your names
settings-names-note = Imported games under these names count as yours, for the mistake deck and for progress.
settings-backup = Backup
settings-backup-note = Everything is stored in this browser, and browsers may clear it; Safari does after a week without a visit. One file holds your games, reviews, cards, ratings and settings. Restoring adds to what is here.
settings-save-backup = Save a backup
settings-restore-backup = Restore a backup
settings-credits = The Classic pieces are by Cburnett and Rfc1394, adapted by shaack, under CC BY-SA 3.0. The Club and Modern pieces and the faces are Outpost’s own, under its licence. Icons are by Lucide, under the ISC licence. Opening names are from lichess, in the public domain.
settings-licences = Licences and credits

## The large network

network-no-connection = The download could not start. Check your connection.
network-cut = The download was cut off.
network-not-served = This site’s server did not send the large network.
network-damaged = The large network’s file is damaged, or belongs to another version of Outpost.
network-no-room = This browser has no room to keep the large network.
network-downloading = Downloading the large network…
network-download = Download
network-stop = Stop
network-carries-on = The engine carries on with its small network.
network-offer = A stronger engine
network-no-thanks = No thanks
network-name = Large network
network-remove = Remove
network-engine = Engine
network-megabytes = { $megabytes }{ "\u00a0" }MB
network-in-use = The stronger engine is in use, and works offline.
network-download-size = One download of { $size }.
network-absent = Makes analysis and the Boss stronger. It is one download of { $size }, and then works offline.
network-kept = In use for analysis and the Boss. It takes { $size } on this device.
network-cores =
    Analysis and the Boss think on { $count ->
        [one] 1 core
       *[other] { $count } cores
    }. Reviews and the other bots are the same on every device, whatever is chosen here.
