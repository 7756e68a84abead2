explorer-clock-daily = Daily
explorer-clock-seconds = { $base }s+{ $increment }
explorer-repertoire-name = My games as { side-name }
explorer-sections = Your games
explorer-section-games = Games
explorer-title = Explorer
explorer-opponents = Opponents

## The moves played

explorer-their-rating = Their rating
explorer-whose-moves = Whose moves
explorer-library = Your library
explorer-people = What people play (estimate)
explorer-filter = Filter
explorer-which-games = Which games
explorer-no-game-here = No games. Likely moves:
explorer-no-other-game = No other games. Likely moves:
explorer-column-move = Move
explorer-column-games = Games
explorer-column-results = White · draw · Black
explorer-column-rating = Rating
# When it was last played.
explorer-column-last = Last
explorer-moves-played = Moves played
explorer-all = All
explorer-latest-games = Latest games
explorer-list-games = List the games with this position
explorer-rated = Rated { $rating }
explorer-results =
    { $draws ->
        [one] White won { GROUPED($white) }, 1 draw, Black won { GROUPED($black) }
       *[other] White won { GROUPED($white) }, { GROUPED($draws) } draws, Black won { GROUPED($black) }
    }
explorer-indexing = Indexing: { games-count } to go…
explorer-index-failed = Some games could not be indexed, so positions may be missing.
explorer-try-again = Try again
explorer-add-to-repertoire = Add to repertoire
explorer-prepare = Prepare for an opponent
explorer-no-moves = Make a move, or pick one.

## The filter

explorer-played-by = Played by
explorer-anyone = Anyone
explorer-me = Me
explorer-a-player = A player
explorer-player = Player
explorer-their-colour = Their colour
explorer-either-colour = Either
explorer-collection = Collection
explorer-speed = Speed
explorer-any-speed = Any speed
# Labels of two dates.
explorer-since = From
explorer-until = Until
explorer-apply = Apply
explorer-clear = Clear
explorer-rebuild = Rebuild the index

## Adding to a repertoire

explorer-add-title = Add to a repertoire
explorer-new-for-white = A new one for White
explorer-new-for-black = A new one for Black
explorer-added = Added to “{ $name }”
explorer-as-side = As { side-name }

## An opponent

explorer-whom-next = Whom do you play next?
explorer-whom-next-text = Bring their games from lichess, chess.com or a PGN file. See what they play and where they go wrong, and spar with them first.
explorer-get-games = Get their games
explorer-import = Import
explorer-search = Search for a player
explorer-nobody = Nobody in your library has that name.
explorer-loading = Loading…
explorer-no-games = No games
explorer-no-games-text = Your library has no game by a player of this name.
explorer-choose-player = Choose a player
explorer-other-players = Other players
explorer-no-gaps = Your repertoire answers all that they play.
explorer-no-repertoire = You have no repertoire for this colour yet.
# A button: fill this gap in the repertoire.
explorer-fill = Fill
explorer-explore = Explore
explorer-gaps = Gaps in your repertoire
explorer-choose-repertoire = Choose a repertoire
explorer-weak-lines = Where they score badly
explorer-no-weak-line = No line stands out.
explorer-usual-lines = What they usually play
explorer-no-usual-line = They have played no line twice.
explorer-getting-ready = Getting ready…
explorer-no-sparring = There is nobody to spar with
explorer-no-sparring-games = Your library has no game of “{ $name }” as { side-name }.
# A button: play a practice game, with this colour, against a bot that plays their openings.
explorer-spar = Spar as { side-name }
explorer-games-rated = { games-count }, rated about { $rating }
explorer-games-scoring = { games-count }, scoring { $percent }%
# $frequency is repertoire-share or repertoire-one-in.
explorer-gap = { $frequency } against your repertoire
# $moves is such as “e4 (60%), d4 (30%)”.
explorer-opens-with = Opens with { $moves }.
explorer-meets-with = Meets { $move } with { $moves }, in { games-count }.

## `outpost explore`

explorer-help-file = The file, or - for standard input
explorer-help-fen = The position, if not the usual start
explorer-help-player = Count only this player's games, under any spelling of the name
explorer-help-color = Count only those in which the player had this colour: white or black
explorer-help-json = Write a JSON array
explorer-bad-color = write white or black
explorer-in-no-game = “{ $name }” plays in no game
explorer-in-no-game-as = “{ $name }” plays in no game as { side-name }
explorer-column-draws = Draws
explorer-column-last-played = Last played
explorer-sparring-clock = You spar at { $time }, the clock that you last chose under Play.
