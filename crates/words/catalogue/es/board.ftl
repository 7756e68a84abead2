board-ask-last = última
board-ask-clock = reloj
board-ask-rank = fila
board-ask-file = columna
board-ask-where = dónde
board-ask-attackers = atacantes

board-no-move = Aún no hay jugadas
board-clocks = Blancas { $white }, negras { $black }
board-game-without-clock = Esta partida se juega sin reloj
board-no-clock = No hay reloj
board-answer = { $question }: { $pieces }
board-attackers = { $square }. Atacantes: { $attackers }. Defensores: { $defenders }
board-name-a-rank = Indica una fila, de la 1 a la 8
board-name-a-file = Indica una columna, entre «a» y «h»
board-name-a-piece = Indica una pieza, como caballo o C
board-name-a-square = Indica una casilla, como e4

board-game-over = La partida ha terminado
board-not-your-move = No es tu turno

board-castling-in-check = No puedes enrocar estando en jaque
board-no-castling = Para enrocar, el rey y la torre no deben haberse movido, el camino debe estar libre y el rey no puede pasar por casillas atacadas
board-into-check = El rey quedaría en jaque en { $square }
board-still-in-check = Tu rey está en jaque, y esa jugada no lo salva
board-pinned = { piece-the-capital } está clavad{ piece-o } contra tu rey

board-own-piece = En esa casilla hay una pieza tuya
board-blocked = { piece-the-capital } no puede saltar por encima de otra pieza
board-wrong-way =
    { $piece ->
       *[pawn] El peón avanza de frente y captura con un paso en diagonal
        [knight] El caballo va dos casillas en línea recta y luego una hacia un lado
        [bishop] El alfil solo va en diagonal
        [rook] La torre solo va hacia arriba, hacia abajo o hacia los lados
        [queen] La dama va en línea recta o en diagonal, sin girar por el camino
        [king] El rey solo va de casilla en casilla
    }
board-pawn-backwards = El peón nunca va hacia atrás ni de lado
board-late-en-passant = Solo se puede capturar al paso justo después de que ese peón avance dos casillas
board-pawn-nothing-to-take = El peón solo va en diagonal para capturar
board-pawn-already-moved = El peón solo avanza dos casillas en su primera jugada
board-pawn-too-far = El peón avanza una casilla, o dos en su primera jugada
board-pawn-taking-ahead = El peón no puede capturar de frente

board-check = Jaque
board-evaluation = Evaluación
board-back = Atrás
board-stop-drawing = Parar de dibujar
board-stop = Parar
board-menu = Menú
board-flipped = Las { side-plural } están abajo
board-options = Tablero
board-draw = Dibujar flechas
board-sound = Sonido
board-type-moves = Escribir jugadas
board-keys = Teclas
board-home = Inicio
share-title = Compartir
share-no-code = No se ha podido cargar la opción Compartir. Comprueba tu conexión y vuelve a abrirla.
board-this-move = Esta jugada
board-change-comment = Haz doble clic para cambiarlo
board-type-a-move = Escribe una jugada
board-type-example = Escribe una jugada, como Cf3
board-clock = Reloj de las { side-plural }

keys-name-ends = Inicio Fin
keys-name-space = Espacio
keys-name-tab = Tab
keys-name-escape = Esc
keys-name-right-drag = Arrastre derecho
keys-step = Recorrer las jugadas. También con la rueda del ratón sobre el tablero
keys-ends = Ir al principio o al final
keys-variation = En el análisis, ir a la siguiente variante
keys-comment = En el análisis, escribir un comentario después de la jugada, o antes
keys-tags = En el análisis, anotar los jugadores y el resultado
keys-threat = En el análisis, mostrar la amenaza
keys-next = Ir al siguiente error o al siguiente ejercicio
keys-undo = Deshacer, rehacer
keys-flip = Girar el tablero
keys-evaluation = Mostrar u ocultar la evaluación del motor
keys-best = Hacer la jugada del motor, mientras se muestra
keys-type = Escribir una jugada o preguntar: última, reloj, fila 4, columna e, dónde caballo, atacantes e4
keys-board = Ir al tablero; allí, las flechas lo recorren e Intro levanta y suelta la pieza
keys-escape = Dejar la pieza en su sitio, borrar las jugadas anticipadas o cerrar una pregunta
keys-arrow = Dibujar una flecha: roja con Mayús, azul con Alt, amarilla con ambas
keys-list = Mostrar esta lista
