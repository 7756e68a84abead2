analysis-share-game = Partida
analysis-share-position = Posición
analysis-share-review = Revisión
analysis-share-find-move = Problema
analysis-share-play = Jugar
analysis-share-game-purpose = La partida entera con sus notas, abierta en esta jugada.
analysis-share-position-purpose = Solo esta posición, en el tablero de análisis.
analysis-share-review-purpose = La partida entera, con cada jugada calificada.
analysis-share-find-move-purpose = Esta posición como problema. La solución es la jugada que sigue aquí, sea buena o mala, o, si no la hay, la del motor.
analysis-share-play-purpose = Esta posición, para jugarla contra el Jefe.
analysis-link-too-long = Esta partida es demasiado larga para un enlace, en el que caben { GROUPED($most) } caracteres. Guárdala como archivo PGN o comparte la posición.
analysis-chapter-solve = Resolver: { $line }
analysis-chapter-read = Leer: la partida entera, con sus notas
analysis-chapter-unanswered = Resolver: esta posición, aún sin solución
analysis-chapter-play-out = Jugar: esta posición, contra un bot

analysis-list-cut = El resto es demasiado largo para mostrarlo.
analysis-list-empty = Mueve las piezas para explorar.

analysis-keep = Guardar
analysis-keep-in-library = Guardar en Mis partidas
analysis-kept = Guardada en Mis partidas
analysis-copied = La partida se conserva tal como se jugó. Tu cambio se ha guardado en una copia.
analysis-changed-elsewhere = Esta partida se ha modificado en otra pestaña. Los cambios que hagas aquí se guardarán como una segunda versión.
analysis-versions = Esta partida tiene { $count } versiones en tu biblioteca, cada una con sus notas.
analysis-chapter-refused = { $reason } Este cambio no se ha guardado.
analysis-links-ply = El parámetro «ply» del enlace es { $ply }, pero la partida solo llega a { $length }.
analysis-too-many-moves = Una partida admite como máximo { GROUPED($most) } jugadas.

analysis-step-start = Posición inicial
analysis-step-graded = { $step }, { analysis-grade-phrase }
analysis-step-remark = { $step }. { $remark }
analysis-step-comment = { $step }. Comentario: { $comment }
analysis-tags-saved = Datos de la partida guardados
analysis-result-saved = Resultado guardado
analysis-line-added = Línea añadida
analysis-moved-up = Se ha subido
analysis-moved-down = Se ha bajado
analysis-promoted = Ahora es la línea principal
analysis-deleted = Eliminado
analysis-undone = Deshecho
analysis-redone = Rehecho

analysis-unopened-game = No se puede abrir esta partida
analysis-unopened-chapter = No se puede abrir este capítulo
analysis-bad-link = Este enlace no funciona
analysis-no-game = No contiene ninguna partida.
analysis-untitled = Análisis
analysis-tab-review = Revisión
analysis-tab-engine = Motor
analysis-tab-explorer = Explorar
analysis-tab-notes = Notas
analysis-tab-moves = Jugadas
analysis-tab-panel = Pestaña { $name }
analysis-result = Resultado
analysis-player-accuracy = { $percent } % de precisión

analysis-open = Abrir
analysis-paste = Pega un FEN, un PGN o un enlace de lichess
analysis-open-and-review = Abrir y revisar
analysis-bad-pgn = No se puede leer este PGN: { $cause }. La opción Importar de la biblioteca rescata lo que puede de una partida defectuosa.

analysis-comment = Comentar
analysis-comment-before = Comentar antes de la jugada
analysis-shift-up = Subir la variante
analysis-shift-down = Bajar la variante
analysis-promote = Hacer línea principal
analysis-delete = Eliminar desde aquí
analysis-clear-arrows = Borrar flechas
analysis-play-from-here = Jugar desde aquí
analysis-share-from-here = Compartir desde aquí
analysis-share = Compartir
analysis-review-game = Revisar la partida
analysis-details = Datos de la partida
analysis-open-pasted = Abrir FEN o PGN
analysis-add-to-lesson = Añadir a una lección
analysis-print = Imprimir
analysis-edit-position = Editar la posición
analysis-show-threat = Mostrar la amenaza
analysis-undo = Deshacer
analysis-redo = Rehacer
analysis-chapter-add-answer = Juega tu respuesta para añadirla.
analysis-chapter-saved = Cada jugada que haces se guarda.
analysis-chapter-done = Listo
analysis-back-to-game = Volver a la partida
analysis-this-game = Esta partida
analysis-summary = Resumen
analysis-ask = Pregunta
analysis-questions = Preguntas sobre esta jugada
analysis-retry = Repetir
analysis-key-moments = Momentos clave
analysis-quiz = Examíname
analysis-start-review = Iniciar revisión
analysis-next-error = Siguiente error

analysis-engine-off = Motor apagado
analysis-engine-is-on = El motor está encendido
analysis-engine-is-off = El motor está apagado
analysis-thinking = Pensando…
analysis-solved = Resuelto: todos los resultados son exactos
analysis-engine-lines = Líneas del motor
analysis-unlimited = Sin límite de tiempo para el motor
analysis-unlimited-short = Sin límite
analysis-number-of-lines = Número de líneas
analysis-solving = Resolviendo este final…
analysis-solving-progress = Resolviendo el final
analysis-cancel = Cancelar
analysis-no-line = Sin línea
analysis-add-line = Añadir esta línea a la partida
analysis-add-line-short = Añadir
analysis-every-move = Todas las jugadas
analysis-depth = Prof. { $depth }
analysis-line-count =
    { $count ->
        [one] 1 línea
       *[other] { $count } líneas
    }
analysis-exact-win = Mate en { $moves }
analysis-exact-draw = Tablas
analysis-exact-loss = Pierde en { $moves }
analysis-threat-searching = Buscando la amenaza…
analysis-threat-check = Las { side-plural } están en jaque.
analysis-threat-no-move = Las { side-plural } no tienen jugadas.
analysis-threat-line = Si volvieran a mover, las { side-plural } jugarían { $line }
analysis-played-like-note = Elo de rápidas de lichess, estimado con una sola partida. El error medio es de unos 200 puntos
analysis-played-like = Nivel de juego
analysis-about-rating = ≈{ $rating }

analysis-comment-field-before = Tu comentario antes de esta jugada
analysis-comment-field-after = Tu comentario sobre esta posición
analysis-comment-side = Dónde va el comentario
analysis-after-move = Tras la jugada
analysis-before-move = Antes de la jugada
analysis-judgement = Quién está mejor
analysis-no-judgement = ¿Quién está mejor?
analysis-glyphs = Marcar la jugada
analysis-glyph =
    { $glyph ->
        [1] Buena jugada
        [2] Error
        [3] Jugada brillante
        [4] Error grave
        [5] Jugada interesante
        [6] Jugada dudosa
        [10] = Igualdad
       *[13] ∞ Posición incierta
        [14] += Ligera ventaja blanca
        [15] =+ Ligera ventaja negra
        [16] ± Clara ventaja blanca
        [17] ∓ Clara ventaja negra
        [18] +− Ventaja decisiva blanca
        [19] −+ Ventaja decisiva negra
    }

analysis-other-tags = Otras etiquetas, una por línea, como Annotator: Ana
analysis-save = Guardar
analysis-tag-white = Blancas
analysis-tag-white-rating = Elo de las blancas
analysis-tag-black = Negras
analysis-tag-black-rating = Elo de las negras
analysis-tag-date = Fecha
analysis-tag-event = Torneo
analysis-tag-round = Ronda
analysis-tag-site = Lugar
analysis-bad-date = { $cause }.
analysis-bad-rating = «{ $text }» no es un Elo. Escribe un número que no pase de { $most }, o déjalo vacío.
analysis-bad-result = «{ $text }» no es un resultado. Escribe 1-0, 0-1 o 1/2-1/2, o déjalo vacío.
analysis-bad-tag = «{ $text }» no es una etiqueta. Escribe un nombre solo con letras sin tilde, dos puntos y el valor, como Annotator: Ana.
analysis-fixed-tag = { $name } no se puede cambiar aquí.
analysis-long-tag = { $name } tiene más de { $most } caracteres.
analysis-too-many-tags = Una partida admite como máximo { GROUPED($most) } etiquetas.

analysis-reviewing = Revisando la partida…
analysis-try-a-move = Haz la jugada que tienes en mente, y también se valorará.
analysis-not-played = Esta jugada no se hizo en la partida.
analysis-show-best = Ver la mejor
analysis-play-proof = Ver esta línea
analysis-why-not = ¿Por qué no otra jugada?
analysis-lesson = Lección: { $idea }
analysis-checking = Comprobando esa jugada…
analysis-null-move = La revisión se detiene en una jugada nula.
analysis-won = Victoria
analysis-you-won = Ganaste
analysis-accuracy = de precisión
analysis-average-loss = De media, respecto a la mejor jugada
analysis-average-loss-short = Peones perdidos por jugada
analysis-turning-points = Momentos críticos
analysis-review-again = Revisar de nuevo
analysis-outdated = Esta revisión la hizo un motor anterior.
analysis-ask-side = ¿Es tuya? Entrena tus errores:
analysis-was-white = Llevé blancas
analysis-was-black = Llevé negras
analysis-was-neither = No es mía
analysis-change-side = Cambiar
analysis-you-were = Jugaste con { side-plural }.
analysis-cards =
    { $count ->
        [one] Practicar 1 posición
       *[other] Practicar { $count } posiciones
    }
analysis-mark =
    { $mark ->
        [book] teórica
        [forced] forzada
        [best] la mejor
       *[good] buena
        [praised] destacada
        [inaccuracy] imprecisión
        [mistake] error
        [blunder] error grave
    }
analysis-grade-phrase =
    { $grade ->
        [book] una jugada teórica
        [forced] forzada
        [best] la mejor
       *[good] buena
        [inaccuracy] una imprecisión
        [mistake] un error
        [blunder] un error grave
    }
analysis-count-of =
    { $mark ->
        [praised] Destacadas
        [best] Mejores
        [good] Buenas
        [book] Teóricas
       *[inaccuracy] Imprecisiones
        [mistake] Errores
        [blunder] Errores graves
    }
analysis-judgement-of-move = { $san } es { analysis-grade-phrase }
analysis-move-time =
    { $seconds ->
        [0] jugada al instante
       *[other] jugada en { $seconds } s
    }
analysis-cost = { $before } → { $after }
analysis-cost-note = Ventaja de las blancas, en peones, antes y después de esta jugada
analysis-engine-prefers = El motor prefiere { $san }, por poco.
analysis-longest-time = Tiempo por jugada (máximo: { $seconds } s)
analysis-moment = Momento { $number } de { $count }
analysis-moments-found =
    { $count ->
        [one] Has encontrado la jugada en { $found } de 1 momento clave.
       *[other] Has encontrado la jugada en { $found } de { $count } momentos clave.
    }
analysis-chance-graph = Gráfica de la probabilidad de victoria de las blancas
analysis-time-graph = Gráfica del tiempo empleado en cada jugada
analysis-continue = Continuar
analysis-second-try = Segundo intento
analysis-back-to-review = Volver a la revisión

analysis-print-title = Imprimir la partida
analysis-print-note = Una jugada lleva diagrama si tiene flechas, o [#] en su comentario.
analysis-print-untitled = Una partida de ajedrez
analysis-print-players = { $white } – { $black }
analysis-print-after = Tras { $san }
analysis-to-move = Juegan las { side-plural }

analysis-no-en-passant = No
analysis-side-to-move = Turno
analysis-castling = Enroque
analysis-en-passant = Al paso
analysis-fen = FEN
analysis-legal = Posición legal.
analysis-play-as = Jugar con
analysis-as-white = Con blancas
analysis-as-black = Con negras
analysis-opponent = Rival
analysis-two-players = Dos jugadores
analysis-analyse = Analizar
analysis-castling-right = { side-name } { $san }
analysis-bad-fen = No se puede leer este FEN: { $cause }.
analysis-illegal = Posición ilegal: { $cause }.
analysis-nothing-to-play = No hay nada que jugar. { $outcome }.
analysis-sandbox = Tablero libre
analysis-move-pieces = Mover piezas
analysis-move-pieces-short = Mover
analysis-erase = Borrar
analysis-clear-board = Vaciar el tablero
analysis-clear-board-short = Vaciar
analysis-start-position = Posición inicial
analysis-start-position-short = Inicial
