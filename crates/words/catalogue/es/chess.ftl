piece-name =
    { $piece ->
       *[pawn] peón
        [knight] caballo
        [bishop] alfil
        [rook] torre
        [queen] dama
        [king] rey
    }
side-name =
    { $side ->
       *[white] Blancas
        [black] Negras
    }
# Inside a sentence: “las blancas”, “con negras”.
side-plural =
    { $side ->
       *[white] blancas
        [black] negras
    }
# The ending of an adjective that agrees with $piece.
piece-o =
    { $piece ->
        [rook] a
        [queen] a
       *[other] o
    }
games-count =
    { $count ->
        [one] 1 partida
       *[other] { GROUPED($count) } partidas
    }
piece-of-side =
    { $side ->
       *[white] { piece-name } blanc{ piece-o }
        [black] { piece-name } negr{ piece-o }
    }

list-last = { $item } y { $rest }
list-more = { $item }, { $rest }

outcome-checkmate = Las { side-plural } ganan por jaque mate
outcome-stalemate = Tablas por ahogado
outcome-repetition = Tablas por triple repetición
outcome-fifty-moves = Tablas por la regla de las cincuenta jugadas
outcome-material = Tablas por material insuficiente

due-now = ahora
due-today = hoy, más tarde
due-in-days =
    { $days ->
        [1] mañana
       *[other] dentro de { $days } días
    }

san-unreadable = «{ $text }» no es una jugada
san-illegal = { $text } no es legal aquí
san-ambiguous = { $text } vale para más de una pieza; añade la columna o la fila de salida
san-no-promotion = { $text } no indica en qué se convierte el peón; añade D, T, A o C

fen-empty = el FEN está vacío
fen-ranks =
    el tablero tiene { $count ->
        [one] 1 fila
       *[other] { $count } filas
    } en vez de 8
fen-squares =
    la fila { $rank } tiene { $count ->
        [one] 1 casilla
       *[other] { $count } casillas
    } en vez de 8
fen-piece = «{ $text }» no es la letra de una pieza
fen-turn = el turno es «{ $text }» en vez de w o b
fen-castling = «{ $text }» no es una lista de derechos de enroque
fen-en-passant = «{ $text }» no es una casilla de captura al paso
fen-counter = «{ $text }» no es un contador de jugadas
fen-trailing = sobra «{ $text }» tras el último campo
fen-several = el texto contiene más de una posición

setup-no-king = las { side-plural } no tienen rey
setup-kings = las { side-plural } tienen más de un rey
setup-pawns = las { side-plural } tienen más de 8 peones
setup-pieces = las { side-plural } tienen más de 16 piezas
setup-back-rank = hay un peón en { $square }, en la primera o la última fila
setup-kings-touch = los reyes están en casillas contiguas
setup-waiting-in-check = las { side-plural } están en jaque, pero no les toca jugar
setup-impossible-check = ninguna jugada ha podido dar estos jaques a las { side-plural }
setup-castling-king = las { side-plural } tienen derecho a enrocar, pero su rey ha salido de la primera fila
setup-castling-rook = hay un derecho de enroque con { $square }, pero allí no hay una torre en su primera fila
setup-two-rights = las { side-plural } tienen dos derechos de enroque al mismo lado del rey
setup-en-passant = la casilla de captura al paso es { $square }, pero ningún peón ha podido cruzarla en la última jugada

pgn-fen = etiqueta FEN incorrecta: { $cause }
pgn-variant = la modalidad «{ $text }» no se admite; solo el ajedrez estándar y el Ajedrez960
pgn-chess960 = los enroques del FEN requieren Ajedrez960, pero la etiqueta Variant dice «{ $text }»
pgn-tag = «{ $text }» no es una etiqueta
pgn-open-comment = hay un comentario sin cerrar
pgn-open-variation = hay una variante sin cerrar
pgn-early-variation = hay una variante sin una jugada previa a la que sustituir
pgn-stray-parenthesis = «)» no cierra ninguna variante
pgn-too-long = la partida ocupa más de { $megabytes } MB
pgn-moves = la partida tiene más de { $most } jugadas
pgn-tags = la partida tiene más de { $most } etiquetas
pgn-too-deep = hay más de { $most } niveles de variantes
pgn-long-comments = los comentarios de la partida ocupan más de { $megabytes } MB, y el resto se omite
pgn-two-languages = { $text } es una jugada en { $first } y otra en { $second }; escribe las piezas como K, Q, R, B y N
pgn-language =
    { $language ->
       *[English] inglés
        [German] alemán
        [French] francés
        [Spanish] español o italiano
        [Portuguese] portugués
        [Dutch] neerlandés
        [Polish] polaco
        [Czech] checo
        [Russian] ruso
    }
pgn-fault = línea { $line }: { $cause }
