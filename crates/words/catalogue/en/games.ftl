## A game's title, and the choices that narrow a list of games

games-title = { $white } – { $black }
games-title-unreadable = Unreadable entry
games-title-analysis = Analysis
games-title-unnamed = Unnamed game
games-event-rated = Rated game
games-event-casual = Casual game
games-scope-everything = Everything
# For a collection that has the name of one of these two.
games-scope-namesake = “{ $name }” (collection)
games-scope-own = My games
games-order = { $order ->
   *[added] Last added
    [newest] Newest
    [oldest] Oldest
    [longest] Longest
    [opening] By opening
}
games-show = { $show ->
   *[all] All games
    [played] Played here
    [imported] Imported
    [analysis] Analyses
    [won] My wins
    [drawn] Draws
    [lost] My losses
    [unreviewed] Not reviewed
}
games-time-class = { $class ->
    [bullet] Bullet
    [blitz] Blitz
    [rapid] Rapid
    [classical] Classical
   *[daily] Daily
}
games-filter-me = { $side ->
    [white] You as White
    [black] You as Black
   *[either] You
}
games-filter-player = { $side ->
    [white] { $name } as White
    [black] { $name } as Black
   *[either] { $name }
}
# $date is as the browser writes it.
games-filter-since = from { $date }
games-filter-until = until { $date }
games-spellings = Taken as one player: { $spellings }
games-date-unreadable = “{ $text }” is not a date. Write the year, month and day, such as 2026-03-09
games-date-ambiguous = “{ $text }” may have its day or its month first. Write the year, month and day, such as 2026-03-09
games-date-backwards = { $until } is before { $since }
games-braces-changed = PGN cannot hold a { "}" } inside a comment, so the export has a ) in its place.

## Pasting

games-paste-fetching = Fetching from lichess…
games-paste-empty = Paste a game, a position or a link first.
games-paste-fen = This FEN cannot be read: { $fault }.
games-paste-no-game = This holds no game: it is not PGN, a FEN or a link.
games-paste-chess-com = chess.com does not let other sites read a game by its link. Copy its PGN from Share there and paste that, or fetch your games by username with the library’s Import.
games-paste-other-link = Only links to lichess’s games, studies and analysis board can be opened. Copy the game’s PGN from that page and paste it, or fetch your games by username with the library’s Import.
games-paste-not-public = lichess has nothing public at this link. For a private study, download its PGN there and import that.
games-paste-no-answer = No answer came from lichess. Check that you are online, and try again.

## Requests. $service is “lichess”, “chess.com” or “site”.

games-service = { $service ->
    [site] this site
   *[other] { $service }
}
games-fetch-no-connection = The connection to { games-service } failed. Check that you are online.
games-fetch-too-many = Too many requests to { games-service }. Wait a minute, then try again.
games-fetch-status = The answer from { games-service } was error { $status }. Try again later.
games-fetch-unreadable = The answer from { games-service } could not be read. Try again later.
games-fetch-timed-out = No answer came from { games-service } in time. Try again later.

## The library's screen, and its import

games-import-games = Import games
games-import-position = This is a position, not a game. Analyse opens it.
games-import-paste = Paste PGN, or a lichess link
games-collection = Collection
games-import-no-collection = None: they are my own games
games-import-text = Import the text
games-import-file = Choose a file
games-import-account = From a player’s account
games-import-service = Service
games-import-username = Username
games-import-how-many = How many
games-import-fetch = Fetch
games-import-own = These are my games
games-import-privacy = Outpost contacts lichess and chess.com only when you ask it to.
games-review-these = Review these
games-export = Export PGN
# A button: move the chosen games to a collection.
games-move = Move
games-delete = Delete
games-select-all = Select all
games-done = Done
games-select = Select
games-move-title = Move to a collection
games-no-collection = In no collection
games-new-collection = A new collection
games-collection-example = Club championship
games-move-there = Move there
games-at-position = Games that reach this position
games-any-position = Any position
games-search = Search names, openings, ECO or FEN
# Labels of two lists of choices.
games-show-label = Show
games-order-label = Order
games-list = Games
games-no-match = No game matches.
games-look-everywhere = Look in every collection
games-accuracy = Accuracy
games-resume = Resume
games-none-yet = No games yet
games-none-yet-text = Bring your games from lichess, chess.com or a PGN file, and have them reviewed. Every game that you play is kept here too.
games-play = Play a game
games-heading = Game library
games-import = Import
games-names = Names, separated by semicolons
games-is-me = Yes, that’s me
games-is-not-me = No
games-all-reviewed = Your latest games are reviewed.
games-see-why = See why you lose
games-review-background = It runs in the background, and goes on after a reload.
games-review-them = Review them
games-reviews = Reviews
games-import-study = A study or a set of exercises?
games-import-as-lesson = Open it as a lesson, with the answers hidden.
games-import-all = All
games-import-last = Last { GROUPED($count) }
games-bad-username = “{ $name }” is not a username: use letters, digits, _ and -.
games-delete-most = At most { GROUPED($count) } games can be deleted at a time.
games-selected = { games-count } selected
games-select-one = Select { $title }
games-moves = { $count ->
    [one] 1 move
   *[other] { GROUPED($count) } moves
}
# A noun: this game is a copy.
games-copy = Copy
games-version = Version { $n }
games-version-comment = Version { $n }, with “{ $text }”
# Versions of one game, told apart by what only this one has.
games-version-move = Version { $n }, with { $move }
games-version-mark = Version { $n }, with a mark at { $move }
games-version-first-mark = Version { $n }, with a mark at the start
# $collections is a list of names.
games-in = In { $collections }
games-also-in = Also in { $collections }
games-are-you = Are you { $name }?
# $games of them have the name, of $count imported.
games-name-found = The name is in { GROUPED($games) } of the { games-count } imported last.
games-playing-like = Your moves are those of a player rated about { $rating } on lichess.
games-rated-about = You are rated about { $rating }.
games-review-offer = { $count ->
    [one] Review 1 recent game of yours, to see why you lose?
   *[other] Review { GROUPED($count) } recent games of yours, to see why you lose?
}
games-reviewing = Reviewing in the background: { games-count } left

## Jobs. $kind is games, fetch, puzzles, export, backup or restore.

games-progress = Progress
games-stop = Stop
games-dismiss = Dismiss
games-download-failed = The browser could not make the file.
games-job-busy = Another import or export is under way. Wait for it, or stop it.
games-job-waiting = Starting, as soon as no other tab is importing or backing up…
games-job-checking = Checking the backup…
games-job-importing = Importing…
games-job-exporting = Exporting…
games-job-backing-up = Backing up… { games-records }
games-job-restoring = Restoring…
games-job-stopped = Stopped.
games-records = { $count ->
    [one] 1 record
   *[other] { GROUPED($count) } records
}
games-puzzles = { $count ->
    [one] 1 puzzle
   *[other] { GROUPED($count) } puzzles
}
games-job-added = { $kind ->
    [puzzles] Added { games-puzzles }.
   *[games] Added { games-count }.
}
# $others lists some of the next three, which get $kind too.
games-job-added-and = { $kind ->
    [puzzles] Added { games-puzzles }; { $others }.
   *[games] Added { games-count }; { $others }.
}
games-job-duplicates = { GROUPED($count) } already here
games-job-cut-short = { GROUPED($count) } read only in part
games-job-refused = { GROUPED($count) } refused
games-job-none-found = { $kind ->
    [puzzles] No puzzles were found.
   *[games] No games were found.
}
games-job-exported = Exported { games-count }.
games-job-not-exported = Nothing was exported.
games-job-backed-up = Backed up { games-records }.
games-job-not-backed-up = No backup was made.
games-job-restored = Restored { games-records }. What was already here has been kept.
games-job-part-restored = Restored { games-records }, and nothing here was lost. Restoring again adds the rest.
games-job-not-restored = Nothing has been changed.
games-job-cut = { $kind ->
    [restore] A restore was cut short when its tab was closed or reloaded, after { games-records }. Nothing was lost. Restore the same backup again to add the rest.
    [fetch] A fetch was cut short when its tab was closed or reloaded, after { games-count }. Fetch again to add the rest; no game is added twice.
    [puzzles] An import of puzzles was cut short when its tab was closed or reloaded. Import the same file again; no puzzle is added twice.
   *[games] An import was cut short when its tab was closed or reloaded, after { games-count }. Import the same games again to add the rest; none is added twice.
}
games-job-cut-at = About { $percent }% had been read.

## Why a job failed

games-no-player = There is no player “{ $name }” on { $service }.
games-gone = These games are no longer available from { $service }.
games-no-month = chess.com lists this player’s games, but sent none of them.
games-file-unreadable = The file could not be read. It may have been moved or changed.
games-worker-broken = The part of Outpost that reads and writes files has failed. Check that you are online, and try again.
games-store-unreadable = The library cannot be read now: { storage-cause }.
games-unsaved = It stopped because { storage-cause }.
games-backup-none = This file is not an Outpost backup.
games-backup-newer = This backup is in format { $format }, from a newer Outpost. Update, then try again.
games-backup-line = Line { $line } of this backup is damaged.
games-backup-checksum = This backup has been cut short or changed.

## What went wrong in a job that went on

games-fault-in-file = { $file }: { $fault }
games-fault-game = Game { $number }, { $fault }.
games-fault-row = Row { $number }: { $fault }.
games-fault-puzzle-limit = The limit of { GROUPED($count) } imported puzzles is reached.
games-fault-too-long = Only the first { $megabytes } MB of the file were read.
games-fault-month = The games of { $month } could not be had from chess.com.
games-fault-set-aside = The record “{ $key }” could not be read, and has been set aside.
games-fault-damaged-game = The game “{ $id }” is damaged, and was left out.
games-file-lost-letters = Some letters could not be read, and show as �. Save the file as UTF-8.
games-file-not-text = The file is not text, nor packed as .gz, .zst or .zip. Unpack it, or save it as UTF-8.
games-file-damaged = The packed file is damaged or cut short, and could not be read to its end.
games-file-too-dense = The file unpacks to more than { $ratio } times its size, and was not read further. Unpack it first.
games-file-zip-unsupported = The zip archive has a password or a rare kind of compression. Unpack it first.
games-file-zip-empty = The file is a spreadsheet, or a zip archive with nothing to read. Games have to be in .pgn files, and puzzles in .csv files.
games-puzzle-missing = the row has no { $column }
games-puzzle-too-long = the row is longer than { $count } bytes
games-puzzle-fen = bad FEN: { $fault }
games-puzzle-length = the moves must be the opponent's move, then a solution that ends on the solver's
games-puzzle-rating = “{ $text }” is not a rating
