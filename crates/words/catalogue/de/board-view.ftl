board-square = { $square }, { piece-of-side }
board-square-empty = { $square }, leer
board-start = Ausgangsstellung
board-move = { piece-of-side } von { $from } nach { $to }
board-capture = { piece-of-side } { $from } schlägt { $victim ->
       *[pawn] Bauer
        [knight] Springer
        [bishop] Läufer
        [rook] Turm
        [queen] Dame
    } auf { $to }
board-en-passant = { side-stem }er Bauer { $from } schlägt en passant auf { $to }
board-castles-short = { side-name } rochiert kurz
board-castles-long = { side-name } rochiert lang
board-promotes = Umwandlung in { piece-name }
board-gives-check = Schach
board-gives-mate = Schachmatt
board-no-pieces = keine
board-piece-on = { piece-of-side } { $square }

board-label = Schachbrett
board-promotion = Umwandlung
board-promote-to = In { piece-name } umwandeln
board-flip = Brett drehen
board-moves = Züge
board-first = Zum Anfang
board-previous = Vorheriger Zug
board-next = Nächster Zug
board-last = Zum Ende
