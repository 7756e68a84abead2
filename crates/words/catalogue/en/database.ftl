## A query that cannot be read. Its keywords and values stay English.

database-query-keyword = “{ $word }” has no keyword that Outpost knows. The keywords are { $keywords }. To find it as text, put it in quotes.
database-query-no-value = “{ $word }” needs something after it.
database-query-no-range = “{ $word }” cannot be compared. Write a colon after the keyword.
database-query-backwards = “{ $word }” ends before it starts.
database-query-fault = “{ $word }” cannot be read: { $fault }.
database-query-value = { $keyword ->
    [result] “{ $word }” is not a result. Write 1-0, 0-1, 1/2-1/2 or *.
    [eco] “{ $word }” is not an ECO code. Write one such as eco:B90, or a range such as eco:B90-B99.
    [year] “{ $word }” is not a year. Write one such as year:1990, or a range such as year:1990-1999.
    [elo] “{ $word }” is not a range of ratings. Write one such as elo>2600 or elo:2000-2200.
    [material] “{ $word }” is not a balance of material. Write each side’s pieces, such as material:KRPvKR.
   *[other] “{ $word }” has no name to look for.
}
database-query-pawns = “{ $word }” is not a pawn structure. Write White’s and Black’s squares, such as pawns:d4,e5/d5,e6, or one of { $names }.

## The form that writes a query

database-more = More
database-form-title = Find games
database-search = Search
database-player = Either player
database-white = White
database-black = Black
database-event = Event
database-years = Years
database-codes = ECO codes
database-least-rating = Both rated at least
database-material = Material
database-result = Result
database-any-result = Any result
database-pawns = Pawn structure
database-any-structure = Any structure
database-structure = { $name ->
    [benoni] Benoni
    [carlsbad] Carlsbad
    [dragon] Dragon
    [french] French chain
    [hanging] Hanging pawns
    [hedgehog] Hedgehog
    [isolani] Isolated queen’s pawn
    [kings-indian] King’s Indian chain
    [maroczy] Maróczy bind
    [scheveningen] Scheveningen
    [stonewall] Stonewall
   *[other] { $name }
}
database-find = Find
database-drop-filter = Remove the filter

## The shipped counts. $players is masters or club.

database-masters = Masters
database-club = Club players
database-estimate = Estimate
database-estimated-moves = Estimated moves
database-estimate-note = A model’s guess, not counted games.
database-counts-source = { $players ->
   *[masters] Counted in { GROUPED($games) } master games, collected by PGN Mentor.
    [club] Counted in { GROUPED($games) } lichess games of players rated 1000 to 2200.
}
database-counts-end = { $players ->
   *[masters] The counts end here: they follow a line while it has { $fewest } master games.
    [club] The counts end here: they follow a line while it has { $fewest } club games.
}
database-counts-loading = Fetching the counts…
database-counts-missing = The counts could not be fetched. Check that you are online; after that they work offline.
database-move-share = { $san } ({ $percent }%)
database-theory-ends = Theory ends with { $played }, as in { GROUPED($same) } of { GROUPED($games) } master games.
database-theory-left = { $same ->
    [0] { $played } left theory. Masters play { $usual }.
   *[other] { $played } left theory, as in { GROUPED($same) } of { GROUPED($games) } master games. Masters prefer { $usual }.
}
database-gaps-lead = { $players ->
   *[masters] What masters play, and you have no answer to. The commonest come first. Where games are few, the shares are estimated for players rated { $rating }.
    [club] What club players play, and you have no answer to. The commonest come first. Where games are few, the shares are estimated for players rated { $rating }.
}
database-help-masters = Take the shipped counts of masters’ games, with no file
database-help-club = Take the shipped counts of club players’ games, with no file

## An opponent's games

database-their-speed = Their games, by speed
database-speed-games = { $speed } · { games-count }
database-their-games = List the games
database-latest-games = The lines are from the latest { games-count }.

## What an import did not add

database-already-in = { $count ->
    [one] 1 game stays in “{ $collection }”. To move it, list that collection, and use Select and then Move.
   *[other] { games-count } stay in “{ $collection }”. To move them, list that collection, and use Select and then Move.
}
database-repertoire-known = You have these moves already, as “{ $name }”, so nothing was added. Its page has Rename.

## Reference collections: large sets of games, such as a million master games, that are searched and never edited

database-reference = { $name } (reference)
database-import-options = Options for a large file
database-import-query = Only the games that fit this search
database-keeping-label = Keep them as
database-keeping = { $keeping ->
   *[automatic] Whichever suits their number
    [editable] Games to review and edit
    [reference] A reference collection
}
database-keeping-note = A reference collection holds up to millions of games, to search and explore. Files of about 20,000 games or more become one.
# One of the $others of games-job-added-and.
database-job-passed-over = { GROUPED($count) } left out by the search
database-kept-as-reference = They are in the reference collection “{ $name }”, to search, sort and explore. A game that you edit is saved as a copy.
database-resume = To go on, import the same file again. No game is added twice.
database-reading = Reading the collection…
database-no-reference = This browser has no reference collection “{ $name }”.
database-unreadable = The collection could not be read.
database-damaged = { $count ->
    [one] 1 game of this collection is damaged, and is left out. Restore a backup, or delete the collection and import it again.
   *[other] { games-count } of this collection are damaged, and are left out. Restore a backup, or delete the collection and import it again.
}
database-fault-damaged = Some games of “{ $name }” are damaged, and were left out.
database-listed-most = { games-count }; the first { GROUPED($listed) } are listed
database-look-in = Look in “{ $name }”
database-opponents-copy = These pages do not read reference collections. Find the player in one, and use “{ database-copy }” to bring their games here.
database-explore = Explore
database-copy = Copy
database-copy-title = Copy to
database-copy-there = Copy there
database-copy-most = At most { GROUPED($count) } games can be copied at a time. Narrow the search first.
database-delete-title = Delete the whole collection?
database-delete-text = “{ $name }” has { games-count }, and takes { GROUPED($megabytes) } MB. Deleting it cannot be undone. Games that you have copied or edited stay.
database-delete-failed = The collection could not be deleted: { storage-cause }.
database-keep = Keep it
database-back-up = Back up “{ $name }”
database-back-up-note = { games-count }, about { GROUPED($megabytes) } MB. Paired devices do not share it.

## The table of games. A column is narrow, so its name has to be short.

database-column = { $column ->
    [result] Result
    [white] White
    [black] Black
    [date] Date
    [moves] Moves
    [event] Event
    [opening] Opening
   *[elo] Elo
}
database-sort-by = { $column ->
    [result] Sort by result
    [white] Sort by White’s name
    [whiteelo] Sort by White’s Elo
    [black] Sort by Black’s name
    [blackelo] Sort by Black’s Elo
    [date] Sort by date
    [moves] Sort by the number of moves
    [event] Sort by event
   *[opening] Sort by opening
}
database-preview = Preview

## Choosing among a large file's puzzles

database-puzzles-title = Which puzzles?
database-puzzles-lead = This file may have more puzzles than can be kept. Outpost takes the first that fit.
database-puzzles-least = Rated from
database-puzzles-most = Rated up to
database-puzzles-themes = With any of these themes, or choose none for all
database-puzzles-bad-ratings = Write the ratings as whole numbers, the lower first.

## Other programs' databases

database-file-chessbase = This is a ChessBase database, which Outpost cannot read. Open it in ChessBase, select its games, and output them to a text file as PGN.
database-file-scid = This is a Scid database, which Outpost cannot read. Open it in Scid, and export the games of the filter to a PGN file.

## `outpost find`

database-help-find = Write the games that fit a query as PGN
database-help-query = Words, and any of player:Tal white: black: event: result:1-0 eco:B90-B99 year:1990-1999 date: elo>2600 fen:"…" material:KRPvKR pawns:isolani. All must hold
database-help-count = Print only how many games fit
