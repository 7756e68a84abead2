piece-name =
    { $piece ->
       *[pawn] Bauer
        [knight] Springer
        [bishop] Läufer
        [rook] Turm
        [queen] Dame
        [king] König
    }
side-name =
    { $side ->
       *[white] Weiß
        [black] Schwarz
    }
# The stem of the adjective. The ending follows it.
side-stem =
    { $side ->
       *[white] weiß
        [black] schwarz
    }
games-count =
    { $count ->
        [one] 1 Partie
       *[other] { GROUPED($count) } Partien
    }
piece-of-side =
    { $piece ->
        [queen] { side-stem }e Dame
       *[other] { side-stem }er { piece-name }
    }

list-last = { $item } und { $rest }
list-more = { $item }, { $rest }

outcome-checkmate = { side-name } gewinnt durch Matt
outcome-stalemate = Remis durch Patt
outcome-repetition = Remis durch dreifache Stellungswiederholung
outcome-fifty-moves = Remis nach der 50-Züge-Regel
outcome-material = Remis wegen ungenügenden Materials

due-now = jetzt
due-today = heute noch
due-in-days =
    { $days ->
        [1] morgen
       *[other] in { $days } Tagen
    }

san-unreadable = „{ $text }“ ist kein Zug
san-illegal = { $text } ist hier nicht erlaubt
san-ambiguous = { $text } passt auf mehrere Figuren; ergänze die Linie oder Reihe des Ausgangsfelds
san-no-promotion = bei { $text } fehlt die Umwandlungsfigur; ergänze D, T, L oder S

fen-empty = Die FEN ist leer
fen-ranks =
    Das Brett hat { $count ->
        [one] 1 Reihe
       *[other] { $count } Reihen
    } statt 8
fen-squares =
    Reihe { $rank } hat { $count ->
        [one] 1 Feld
       *[other] { $count } Felder
    } statt 8
fen-piece = „{ $text }“ steht für keine Figur
fen-turn = Als Seite am Zug steht „{ $text }“ statt w oder b
fen-castling = „{ $text }“ ist keine Angabe der Rochaderechte
fen-en-passant = „{ $text }“ ist kein En-passant-Feld
fen-counter = „{ $text }“ ist kein Zugzähler
fen-trailing = Nach der letzten Angabe folgt noch „{ $text }“
fen-several = Der Text enthält mehr als eine Stellung

setup-no-king = { side-name } hat keinen König
setup-kings = { side-name } hat mehr als einen König
setup-pawns = { side-name } hat mehr als 8 Bauern
setup-pieces = { side-name } hat mehr als 16 Steine
setup-back-rank = Ein Bauer steht auf { $square }, also auf einer Grundreihe
setup-kings-touch = Die Könige stehen direkt nebeneinander
setup-waiting-in-check = { side-name } steht im Schach, ist aber nicht am Zug
setup-impossible-check = Kein Zug kann { side-name } auf diese Weise Schach geboten haben
setup-castling-king = { side-name } hat ein Rochaderecht, aber der König hat die Grundreihe verlassen
setup-castling-rook = Für { $square } gibt es ein Rochaderecht, aber dort steht kein Turm auf seiner Grundreihe
setup-two-rights = { side-name } hat zwei Rochaderechte auf derselben Seite des Königs
setup-en-passant = Das En-passant-Feld ist { $square }, aber kein Bauer kann es gerade überschritten haben

pgn-fen = fehlerhaftes FEN-Tag: { $cause }
pgn-variant = Die Spielart „{ $text }“ wird nicht unterstützt, nur normales Schach und Chess960
pgn-chess960 = Die Rochaderechte der FEN erfordern Chess960, aber im Variant-Tag steht „{ $text }“
pgn-tag = „{ $text }“ ist kein Tag
pgn-open-comment = Ein Kommentar wird nicht geschlossen
pgn-open-variation = Eine Variante wird nicht geschlossen
pgn-early-variation = Vor einer Variante steht kein Zug, den sie ersetzen könnte
pgn-stray-parenthesis = „)“ schließt keine Variante
pgn-too-long = Die Partie ist größer als { $megabytes } MB
pgn-moves = Die Partie hat mehr als { $most } Züge
pgn-tags = Die Partie hat mehr als { $most } Tags
pgn-too-deep = Die Varianten sind über mehr als { $most } Ebenen verschachtelt
pgn-long-comments = Die Kommentare der Partie umfassen mehr als { $megabytes } MB, der Rest wird weggelassen
pgn-two-languages = { $text } ist auf { $first } ein anderer Zug als auf { $second }; schreibe die Figuren als K, Q, R, B und N
pgn-language =
    { $language ->
       *[English] Englisch
        [German] Deutsch
        [French] Französisch
        [Spanish] Spanisch oder Italienisch
        [Portuguese] Portugiesisch
        [Dutch] Niederländisch
        [Polish] Polnisch
        [Czech] Tschechisch
        [Russian] Russisch
    }
pgn-fault = Zeile { $line }: { $cause }
