element-game = Partida de ajedrez
element-game-between = Partida de ajedrez: { $white } contra { $black }
element-rated-player = { $name } ({ $rating })
element-diagram = Diagrama de ajedrez
element-to-move = Juegan las { side-plural }
element-keys = Las flechas izquierda y derecha recorren las jugadas. Las de arriba y abajo eligen una variante.
element-list-cut = La partida tiene más jugadas de las que caben en la lista.
element-step = Jugada { $number }. { $move }.
element-step-in-variation = Variante, jugada { $number }. { $move }.

element-bad-fen = No se puede mostrar esta posición: { $cause }.
element-no-game = No se puede mostrar esta partida: el PGN no contiene jugadas ni una posición.
element-bad-pgn = No se puede leer entera esta partida. Falla en la { $cause }.
element-bad-ply = «ply» es «{ $text }», y debe ser un número de medias jugadas o «last».
element-no-such-move = En la partida no existe la jugada «{ $text }».
element-bad-arrow = «{ $text }» no es una flecha, como e2e4 o Rd1h5, ni un círculo, como f7.
element-no-choice = «{ $name }» es «{ $text }», y debe ser uno de estos valores: { $choices }.
element-cannot-start = Este tablero necesita WebAssembly, y el navegador o la página no lo permiten.
