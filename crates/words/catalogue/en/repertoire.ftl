repertoire-all = All openings

## Rehearsing

repertoire-next-line = Next line
repertoire-play-on = Play on against { $name }
# Three labels under numbers of moves.
repertoire-due = Due
repertoire-to-learn = To learn
repertoire-moves-in-all = Moves in all
repertoire-see-lines = See the lines

## The list

repertoire-list = Openings
repertoire-new = New repertoire
repertoire-import-pgn = Import PGN
repertoire-import-title = Import a repertoire
repertoire-yours = Your repertoires
repertoire-named = Named openings
repertoire-search = Search by name or ECO code
repertoire-none-named = No opening has that name.
repertoire-ready = Ready to learn
repertoire-as-side = As { side-name }
repertoire-unnamed = My { side-name } repertoire
repertoire-standing = As { side-name } · { $total ->
    [0] No moves yet
   *[other] { GROUPED($learned) } of { GROUPED($total) } learned · { GROUPED($due) } due
}
repertoire-moves = { $count ->
    [one] 1 move
   *[other] { GROUPED($count) } moves
}
repertoire-size = As { side-name } · { repertoire-moves }
repertoire-start = Start
# A button: go over the moves that are due.
repertoire-recall = Recall
repertoire-learn = Learn
repertoire-practise = Practise
repertoire-open = Open
repertoire-delete = Delete

## A new one

repertoire-name = Name
repertoire-you-play = You play
repertoire-start-on-board = Start on the board
repertoire-from-games = Make it from my games
repertoire-too-few-games = Your library has too few games of yours as { side-name }. Import some, and say which player you are.
repertoire-pgn = PGN, with variations
repertoire-import = Import
repertoire-choose-file = Choose a file
repertoire-too-large = A repertoire may take up to { $megabytes } MB as exported, and a chapter as much as any game. This would be more, so split it in two.
repertoire-faulty = The PGN is faulty at { $fault }.
repertoire-no-move = The PGN holds no move for { side-name }.
repertoire-no-chapter = This chapter is no longer in the repertoire.
repertoire-quoted = “{ $name }”
# $chapters is a list of quoted names.
repertoire-idle = There is no move for { side-name } to practise in { $chapters }.

## Its page

repertoire-cannot-open = This repertoire cannot be opened
repertoire-missing = No repertoire “{ $id }” is saved in this browser.
repertoire-edit = Edit on the board
repertoire-export = Export PGN
repertoire-rename = Rename
repertoire-save = Save
repertoire-chapters = Chapters
repertoire-chapter = Chapter { $number }
repertoire-chapter-size = { $count ->
    [0] No move for { side-name } yet
   *[other] { repertoire-moves }
} · { $line }
repertoire-gaps = Gaps
repertoire-gaps-looking = Looking for gaps…
repertoire-gaps-none = No common move goes unanswered.
repertoire-gaps-lead = An estimate of what people rated { $rating } play, and you have no answer to. The commonest come first.
repertoire-fill = Fill
repertoire-share = { $percent }% of games
repertoire-one-in = 1 game in { $games }
repertoire-engines-view = The engine’s view
repertoire-doubtful = Doubtful moves
repertoire-see = See
repertoire-checking = Checking your moves: { $done } of { $all }…
repertoire-nothing-to-check = There is no move to check yet.
# $doubtful is a number of moves.
repertoire-checked = { $doubtful ->
    [0] It has checked { repertoire-moves }, and objects to none.
   *[other] It has checked { repertoire-moves }, and dislikes { $doubtful }.
}
repertoire-engine-prefers = The engine prefers { $san }.

## In a review

repertoire-past-its-end = Repertoire “{ $name }”: followed to its end; { $played } is the first move beyond it.
# $known is the repertoire’s move.
repertoire-you-left = Repertoire “{ $name }”: you left it with { $played }; it has { $known }.
repertoire-opponent-left = Repertoire “{ $name }”: your opponent left it with { $played }.
