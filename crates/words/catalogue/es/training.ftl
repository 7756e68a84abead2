training-title = Entrenar
training-lead = Bastan unos minutos al día. Nada de esto cambia tu Elo de partidas.
training-today = Hoy
training-progress = Progreso
training-progress-about = Por qué pierdes, y tus resultados
training-course-about = Las reglas, desde la primera jugada
training-lessons = Lecciones
training-lessons-about = Abre un estudio o escribe uno para tu clase
training-mistakes = Errores
training-mistakes-about = Repasa tus propios errores hasta corregirlos.
training-puzzles = Problemas
training-puzzles-about = Táctica que se adapta a tu nivel.
training-openings = Aperturas
training-openings-about = Aprende tus líneas y no las olvides.
training-endgames = Finales
training-endgames-about = Gana o salva los finales que todos deben saber.
training-review-to-begin = Revisa una partida para empezar
training-cards-due = { $count ->
    [0] Nada pendiente
    [one] 1 tarjeta pendiente
   *[other] { GROUPED($count) } tarjetas pendientes
}
training-moves-due = { $count ->
    [0] Nada pendiente
    [one] 1 jugada pendiente
   *[other] { GROUPED($count) } jugadas pendientes
}
training-puzzle-rating-is = Elo de problemas: { $rating }
training-drills-passed = Superados: { $passed } de { $all }
training-start = Empezar
training-play-a-game = Jugar una partida
training-percent = { $percent } %

training-day-done = { $streak ->
    [one] Hecho por hoy
   *[other] Hecho: { $streak } días seguidos
}
training-day-begun = A medias. ¡Sigue!
training-day-length = Unos { $minutes } minutos
training-length = Duración
training-length-choice = { $minutes } min
training-minutes-to-go = { $minutes ->
    [one] minuto restante
   *[other] minutos restantes
}
training-carry-on = Continuar
training-skip = Saltar
training-todays-training = Entrenamiento de hoy
training-activity = { $activity ->
    [focus] { $count ->
        [one] 1 posición sobre tu prioridad
       *[other] { $count } posiciones sobre tu prioridad
    }
    [play_out] { $count ->
        [one] 1 posición para jugar
       *[other] { $count } posiciones para jugar
    }
    [missed_puzzle] { $count ->
        [one] 1 problema fallado
       *[other] { $count } problemas fallados
    }
    [due_card] { $count ->
        [one] 1 tarjeta pendiente
       *[other] { $count } tarjetas pendientes
    }
    [line] { $count ->
        [one] 1 línea del repertorio
       *[other] { $count } líneas del repertorio
    }
    [new_card] { $count ->
        [one] 1 tarjeta nueva
       *[other] { $count } tarjetas nuevas
    }
    [ending] { $count ->
        [one] 1 final
       *[other] { $count } finales
    }
   *[puzzle] { $count ->
        [one] 1 problema
       *[other] { $count } problemas
    }
}
training-purpose = { $activity ->
    [focus] Primero las tuyas, luego otras parecidas
    [play_out] Contra un rival de tu Elo
    [missed_puzzle] Hasta que los aciertes
    [due_card] Errores tuyos, antes de que los olvides
    [line] Jugadas que toca repasar
    [new_card] Tus errores más instructivos
    [ending] Para jugar contra el Jefe
   *[puzzle] Cerca de tu Elo de problemas
}
training-caption-focus = { $weakness }. { $source }
training-caption-new-card = Una tarjeta nueva, de una partida tuya.
training-caption-due-card = Una tarjeta que toca repasar.
training-caption-line = Tu repertorio: { $name }.
training-caption-ending = { $title }. { $lesson }
training-caption-missed-puzzle = Un problema que fallaste. No puntúa.
training-caption-puzzle = Un problema.
training-right-without-help = { $count ->
    [one] 1 acierto sin ayuda
   *[other] { $count } aciertos sin ayuda
}
training-missed-come-back = Las tarjetas y los problemas que has fallado volverán mañana.
training-more-puzzles = Más problemas
training-weakest-point = Tu punto más débil
training-your-focus = Tu prioridad
training-place-to-start = Por dónde empezar
training-see-progress = Ver tu progreso
training-ten-games = Con diez partidas revisadas, el día se organiza en torno a tu punto más débil.
training-import-your-games = Importa tus partidas
training-day-lacks-puzzles = No se han podido cargar los problemas. Comprueba tu conexión y recarga la página.

training-your-mistakes = Tus errores
training-all-mistakes = Todos los errores
training-no-cards = Aún no hay tarjetas
training-no-cards-text = Revisa una de tus partidas, y cada error se convertirá aquí en una tarjeta.
training-open-library = Abrir la biblioteca
training-none-found = No hay ninguno en tus partidas revisadas.
training-group-count = { $count ->
    [one] 1 tarjeta
   *[other] { GROUPED($count) } tarjetas
} · { training-due-figure }
training-all-done = Todo hecho
training-next-card-due = La próxima tarjeta toca { $when }.
training-practise-ahead = Adelantar el repaso
training-due-figure = { $due ->
    [one] 1 pendiente
   *[other] { GROUPED($due) } pendientes
}
training-due-of = { $count ->
    [one] (1 tarjeta en total)
   *[other] ({ GROUPED($count) } tarjetas en total)
}
training-by-cause = Por causa
training-by-phase = Por fase
training-card-place = Tarjeta { $number } de { $count }.
training-card-comes-back = Esta tarjeta vuelve { $when }.
training-see-in-game = Ver en la partida
training-delete-card = Eliminar esta tarjeta
training-card-name = Tarjeta de { $played }

training-puzzles-not-loaded = No se han podido cargar los problemas
training-check-connection = Comprueba tu conexión y recarga la página.
training-about-puzzle = Problema { $id }, Elo { $rating }: { $themes }.
training-next-puzzle = Otro problema
training-puzzle-rating = Elo de problemas
training-streak = Racha
training-best-streak = Mejor racha
training-theme-label = Tema
training-any-theme = Cualquier tema
training-source = Origen
training-import-csv = Importar CSV
training-find-the-move = Encuentra la jugada
training-remove-imported = Quitar los problemas importados
training-imported-puzzles = Problemas importados
training-more-ways = Más formas de practicar

training-from-own-game = De una partida tuya.
training-from-other-game = De una partida ajena.
training-from-course = Del curso de medio juego: { $idea }.
training-from-repertoire = Una línea del repertorio «{ $name }».
training-own-place = Tu posición { $number } de { $count }.
training-its-games = Tus partidas con esta apertura
training-its-repertoire = Crear un repertorio
training-related-ideas = En el curso:
training-time-left = Tiempo restante

training-daily = Problema del día
training-daily-about = El mismo para todo el mundo
training-daily-text = Problema del { $date }. Es el mismo para todos, y la dificultad sube de lunes a domingo.
training-daily-mark = { $mark ->
    [clean] Lo has resuelto. Mañana habrá otro.
    [helped] Has usado una pista. Mañana habrá otro.
   *[failed] Se te ha resistido. Mañana habrá otro.
}

training-run = Carrera de 3 minutos
training-run-about = Todos los problemas que puedas
training-run-rules = Los problemas empiezan siendo fáciles y se van complicando. No hay pistas, una jugada errónea pone fin al problema y con { $misses } fallos se acaba la carrera. No cambia ningún Elo.
training-run-best = Récord
training-run-best-is = Récord: { $score }
training-run-score = Resueltos
training-run-misses = Fallados
training-run-stop = Terminar la carrera
training-run-ended = Tu última carrera terminó mientras no estabas.
training-run-again = Otra carrera
training-run-record = Nuevo récord
training-run-missed = Estos volverán mañana
training-run-puzzle = Elo { $rating }

training-cycles = Ciclos
training-cycles-about = Repite una serie, cada vez más rápido
training-cycles-lead = Resuelve la misma serie una y otra vez, dejando pasar al menos un día, hasta ver las soluciones de un vistazo. No cambia ningún Elo.
training-new-set = Nueva serie
training-set-size = Problemas de la serie
training-set-level = Dificultad
training-set-level-name = { $level ->
    [0] Más fácil
   *[1] A tu nivel
    [2] Más difícil
}
training-set-count = { $count } problemas
training-make-set = Crear la serie
training-mixed-themes = Temas variados
training-set-name = { $theme }: { $count ->
    [one] 1 problema
   *[other] { $count } problemas
} de unos { $rating } de Elo
training-delete-set = Eliminar
training-begin-cycle = Empezar el ciclo { $number }
training-resume-cycle = Continuar el ciclo { $number }
training-cycle = Ciclo
training-cycle-number = Ciclo { $number }
training-cycle-done = Hechos
training-cycle-time = Tiempo
training-of = { $part } de { $all }
training-all-sets = Todas las series
training-no-such-set = Esta serie no está aquí
training-no-such-set-text = Se ha eliminado, o se creó en otro navegador.

training-guess = Adivina la jugada
training-guess-about = Sigue jugada a jugada cualquier partida de la biblioteca.
training-guess-scored = El motor te puntúa
training-guess-lead = Elige un bando en una partida y decide cada jugada antes de verla. Tu jugada vale 10 puntos si no pierde nada, sea cual sea la de la partida.
training-guess-search = Buscar en la biblioteca
training-guess-no-games = No hay partidas que adivinar
training-guess-no-games-text = Importa algunas partidas, por ejemplo de un maestro, y aparecerán aquí.
training-guess-no-match = No coincide ninguna partida.
training-guess-no-moves = Las { side-plural } no hacen ninguna jugada en esta partida.
training-guess-points = Puntos
training-guess-same = Coincidencias
training-guess-left = Por jugar
training-guess-another = Otra partida

training-diary = Días de entrenamiento
training-diary-summary = Has entrenado { $days } de los últimos { $among } días.
training-diary-streak = { $days ->
    [one] Racha de 1 día
   *[other] Racha de { $days } días
}
training-effort = { $effort ->
    [finished] Entrenamiento completado
    [practised] Algo de práctica
   *[rested] Sin entrenamiento
}
training-diary-day = { $date }. { training-effort }

training-endgames-lead = Gana o salva cada final contra el Jefe. Vale cualquier método que funcione.
training-next-drill = Siguiente final
training-passed = superado
training-move-was-shown = Se te ha mostrado una jugada. Para superarlo, repítelo sin ayuda.
training-all-endgames = Todos los finales
training-goal = { $goal ->
    [mate] Mate
   *[win] Ganar
    [hold] Tablas
}

training-rating = Elo
training-accuracy = Precisión
training-accuracy-over-time = Evolución de la precisión
training-start-graph = Revisa una partida para empezar esta gráfica.
training-trend-takes = Hacen falta { $games } partidas revisadas para ver una tendencia.
training-trend = { $direction ->
    [up] { $now } % en tus últimas { $games } partidas: ha subido desde el { $before } %.
    [down] { $now } % en tus últimas { $games } partidas: ha bajado desde el { $before } %.
   *[level] { $now } % en tus últimas { $games } partidas, casi igual que el { $before } % anterior.
}
training-errors-by-cause = Errores por causa
training-errors-by-phase = Errores por fase
training-results-by-opening = Resultados por apertura
training-results-by-colour = Resultados por color
training-results = { $won ->
    [one] 1 ganada
   *[other] { GROUPED($won) } ganadas
} · { GROUPED($drawn) } en tablas · { $lost ->
    [one] 1 perdida
   *[other] { GROUPED($lost) } perdidas
}
training-as-side = Con { side-plural }
training-opening-as-side = { $opening }, con { side-plural }
training-nothing-to-chart = Aún no hay datos
training-nothing-to-chart-text = Juega o importa algunas partidas y revísalas. Aquí verás tu precisión, tus errores y tus resultados.
training-import-games = Importar partidas

training-drill-chapter = { $id ->
    [basic-mates] Mates básicos
    [king-and-pawn] Rey y peón
    [pawn-endings] Finales de peones
    [queen-against-pawn] Dama contra peón
    [rook-endings] Finales de torres
    [minor-pieces] Piezas menores
   *[other] { "" }
}
training-drill-title = { $id ->
    [two-rooks] Dos torres
    [queen] La dama
    [rook-finish] La torre: los últimos pasos
    [rook] La torre
    [two-bishops] Dos alfiles
    [bishop-knight-corner] Alfil y caballo: por la banda
    [bishop-knight] Alfil y caballo
    [square-run] Fuera del cuadrado
    [square-catch] Dentro del cuadrado
    [sixth-rank] El rey en sexta
    [opposition] Gana la oposición
    [key-squares] Casillas clave
    [straight-back] Retroceder en línea recta
    [defend-opposition] Mantén la oposición
    [distant-opposition] La oposición distante
    [rook-pawn] El peón de torre
    [breakthrough] La ruptura
    [outside-pawn] El peón pasado alejado
    [protected-pawn] El peón pasado protegido
    [triangulation] La triangulación
    [trebuchet] Zugzwang recíproco
    [reti] Dos objetivos a la vez
    [queen-centre-pawn] Contra un peón central
    [queen-knight-pawn] Contra un peón de caballo
    [bishop-pawn] El peón de alfil hace tablas
    [rook-pawn-queen] El peón de torre hace tablas
    [rook-cut-off] Torre contra peón
    [lucena] La posición de Lucena
    [cut-off] Corta al rey
    [philidor] La posición de Philidor
    [back-rank] La defensa pasiva
    [rook-skewer] El truco de la enfilada
    [seventh-rank] La torre delante de su peón
    [wrong-bishop] El alfil del color equivocado
    [opposite-bishops] Alfiles de distinto color
    [knight-pawn] Caballo contra peón
    [bishop-rook] Alfil contra torre
    [queen-rook] Dama contra torre
   *[other] { "" }
}
training-drill-lesson = { $id ->
    [two-rooks] Una torre corta al rey en una fila y la otra da jaque en la siguiente. Altérnalas hasta llegar a la banda. Cuando el rey se acerque a una torre, llévala al otro extremo.
    [queen] Mantén la dama a salto de caballo del rey, y tendrá que retroceder. Cuando llegue a la banda, déjale dos casillas para no ahogarlo y acerca tu rey.
    [rook-finish] La torre retiene al rey en la banda. El mate llega cuando los reyes están enfrentados y te toca jugar, así que pierde un tiempo con la torre cuando necesites que el otro rey se ponga frente al tuyo.
    [rook] La torre encierra al rey en una caja. Hazla más pequeña siempre que no haya riesgo; si no, acerca tu rey.
    [two-bishops] Uno junto al otro, los alfiles forman una barrera. Hazla avanzar con ayuda del rey y empuja al rey enemigo a cualquier esquina. Allí, cuidado con el ahogado.
    [bishop-knight-corner] El mate solo se puede forzar en una esquina del color del alfil. Quítale al rey la esquina equivocada y llévalo por la banda: el caballo va en zigzag por f7, e5, d7, c5 y b7, y controla las casillas a las que no llega el alfil.
    [bishop-knight] Primero centraliza las tres piezas y empuja al rey a la banda. Huirá a la esquina segura; desde allí, llévalo a la otra. Tienes cincuenta jugadas.
    [square-run] Imagina un cuadrado desde el peón hasta la última fila. Si el rey enemigo no puede entrar en él, el peón no necesita ayuda.
    [square-catch] Imagina un cuadrado desde el peón hasta la última fila. Entra en él y no salgas mientras se encoge: un paso en diagonal cuesta lo mismo que uno recto.
    [sixth-rank] Con el rey en sexta delante de su peón, ganas juegue quien juegue. Aparta el rey y avanza de modo que el peón llegue a séptima sin dar jaque.
    [opposition] Pon tu rey delante del peón, frente al otro rey y con una casilla de por medio. Tendrá que ceder el paso, y tú avanzas por el otro lado. Guarda las jugadas de peón para cuando necesites perder un tiempo.
    [key-squares] Un peón que no ha llegado a la quinta fila tiene tres casillas clave, dos filas por delante. Si tu rey llega a una, ganas. Ve hacia la más alejada del otro rey.
    [straight-back] Quédate delante del peón. Cuando tengas que retroceder, hazlo en línea recta por su columna, para poder oponerte al rey enemigo venga por donde venga.
    [defend-opposition] El rey enemigo está delante de su peón, pero aún no ocupa ninguna casilla clave. Ponte frente a él, con una casilla de por medio, e imita sus movimientos para que nunca pase.
    [distant-opposition] Aquí la oposición directa falla, porque tu propio peón te quita una casilla. Oponte al rey enemigo desde lejos, con un número impar de casillas de por medio.
    [rook-pawn] Contra un peón de torre, siempre son tablas si llegas a la esquina o a la columna de alfil vecina. El bando fuerte solo puede llegar al ahogado.
    [breakthrough] Tres peones contra tres, y los dos reyes lejos. Sacrifica dos para que el tercero tenga el camino libre. Empieza por el del medio.
    [outside-pawn] Tu peón pasado está más lejos del otro flanco. Úsalo para desviar al rey enemigo; luego captura el otro peón pasado y llega primero a ese flanco.
    [protected-pawn] El peón pasado ya está defendido y ata al rey enemigo a su cuadrado. Tu rey queda libre para entrar y ganar el otro peón.
    [triangulation] Si jugaran las negras, ganarías enseguida. Recorre un triángulo con tu rey para volver a la misma posición cediendo el turno; el rey enemigo no tiene espacio para hacer lo mismo.
    [trebuchet] Cuando los dos reyes están junto a los peones bloqueados, cada uno defendiendo el suyo, el bando que juega pierde su peón. Ataca primero el peón por detrás, para que el otro rey llegue antes de tiempo.
    [reti] No puedes alcanzar el peón directamente, ni tampoco apoyar el tuyo. Camina por la diagonal, que te acerca a los dos, y las negras no podrán impedir ambos planes.
    [queen-centre-pawn] Da jaques y clava el peón hasta que el rey tenga que ponerse delante de él. Cada vez que lo haga, acerca un paso tu rey.
    [queen-knight-pawn] Aquí sirve la misma escalera: acércate a base de jaques, obliga al rey a ponerse delante del peón y gana un tiempo para acercar el tuyo.
    [bishop-pawn] Cuando la dama dé jaque por la columna de caballo, ve a la esquina y no delante del peón. Si la dama lo captura, tu rey queda ahogado.
    [rook-pawn-queen] Quédate junto al peón o en la esquina. Con tu rey en la esquina hay ahogado a menos que la dama se aparte, así que el rey enemigo nunca tiene tiempo de acercarse.
    [rook-cut-off] Corta al rey por tu quinta fila. Si el peón sigue solo, la torre lo ataca de lado o por detrás y lo gana; si espera, llega tu rey.
    [lucena] Aleja al rey enemigo una columna más con un jaque y pon tu torre en la cuarta fila. Tu rey sale, y la torre cubre el último jaque: es el puente.
    [cut-off] La torre mantiene al rey enemigo a dos columnas del peón. Avanza tu rey en zigzag entre los jaques y luego defiende el peón con la torre.
    [philidor] Mantén la torre en tu tercera fila para que el rey no pueda avanzar. Cuando el peón pise esa fila, el rey se queda sin refugio: lleva la torre al fondo y da jaques por detrás.
    [back-rank] Contra un peón de caballo o de torre, basta con esperar. Mantén el rey delante del peón y la torre en la primera fila; el atacante no tiene espacio por el otro lado.
    [rook-skewer] El rey enemigo ha dejado las dos casillas seguras, g7 y h7. Lleva la torre a la otra esquina: si capturan el peón, un jaque gana la torre que queda detrás del rey.
    [seventh-rank] Mantén tu rey en g2 o h2 y tu torre detrás del peón. Cuando el rey enemigo defienda el peón, dale jaque por detrás: no tiene dónde esconderse. Luego vuelve a la columna del peón.
    [wrong-bishop] El alfil no controla la esquina de coronación. Lleva allí tu rey y espera moviéndolo de un lado a otro: podrán ahogarlo, pero nunca expulsarlo.
    [opposite-bishops] Mantén el rey delante de los peones y ataca con el alfil al peón que está en casilla de su color, para atar al rey enemigo a su defensa. Cuando avance el otro, entrega el alfil por los dos.
    [knight-pawn] Un caballo puede frenar un peón sin ayuda de su rey. Llévalo a la casilla que hay delante del peón, o a una que la controle, y usa horquillas para volver cuando lo expulsen.
    [bishop-rook] La esquina segura es la que tu alfil no controla. Cubre con el alfil el jaque por la última fila; si la torre mantiene la clavada, es ahogado.
    [queen-rook] Cede el turno a las negras en esta misma posición, triangulando con jaques de dama. La torre tendrá que alejarse de su rey, y una serie de jaques la ganará con una horquilla.
   *[other] { "" }
}

training-cause = { $id ->
    [hangingPiece] Pieza colgada
    [fork] Horquilla
    [skewer] Enfilada
    [discoveredAttack] Ataque a la descubierta
    [pin] Clavada
    [trappedPiece] Pieza atrapada
    [deflection] Desviación
    [attraction] Atracción
    [capturingDefender] Eliminación del defensor
    [intermezzo] Jugada intermedia
    [backRankMate] Mate del pasillo
    [promotion] Coronación
    [allowedMate] Mate permitido
    [missedMate] Mate no visto
    [stalemate] Ahogado
    [repetition] Repetición
    [ending] Final básico
    [ignoredThreat] Amenaza ignorada
    [leftUnguarded] Defensa abandonada
    [openedLine] Apertura de línea
    [unsafeSquare] Casilla insegura
    [missedCapture] Captura no vista
    [doubleAttack] Ataque doble
    [target] Objetivo que cae
    [forcingPlay] Jaques y amenazas de mate
    [kingAttack] Ataque al rey
    [kingCover] Protección del rey
    [castling] Enroque
    [passedPawn] Peón pasado
    [weakPawn] Peones débiles
    [openFile] Columna abierta
    [outpost] Puesto avanzado
    [activity] Actividad de las piezas
    [development] Desarrollo
    [lostTime] Pérdida de tiempos
    [initiative] La iniciativa
    [pawnBreak] Ruptura de peones
    [centre] El centro
    [space] Espacio
    [bishopPair] Pareja de alfiles
    [trade] Mal cambio
    [activeKing] Rey activo
    [opposition] La oposición
    [material] Pérdida de material
    [position] Peor posición
   *[other] { "" }
}
training-theme = { $id ->
    [mateIn1] Mate en 1
    [mateIn2] Mate en 2
    [mateIn3] Mate en 3
    [mate] Cualquier mate
    [backRankMate] Mate del pasillo
    [hangingPiece] Pieza colgada
    [fork] Horquilla
    [pin] Clavada
    [skewer] Enfilada
    [discoveredAttack] Ataque a la descubierta
    [trappedPiece] Pieza atrapada
    [sacrifice] Sacrificio
    [promotion] Coronación
    [quietMove] Jugada tranquila
    [opening] Apertura
    [middlegame] Medio juego
    [endgame] Final
    [oneMove] Una jugada
    [short] Dos jugadas
    [long] Tres jugadas o más
   *[other] { "" }
}
training-theme-listed = { $id ->
    [mateIn1] mate en 1
    [mateIn2] mate en 2
    [mateIn3] mate en 3
    [mate] cualquier mate
    [backRankMate] mate del pasillo
    [hangingPiece] pieza colgada
    [fork] horquilla
    [pin] clavada
    [skewer] enfilada
    [discoveredAttack] ataque a la descubierta
    [trappedPiece] pieza atrapada
    [sacrifice] sacrificio
    [promotion] coronación
    [quietMove] jugada tranquila
    [opening] apertura
    [middlegame] medio juego
    [endgame] final
    [oneMove] una jugada
    [short] dos jugadas
    [long] tres jugadas o más
   *[other] { "" }
}

home-working-on = Tu prioridad: { $weakness }.
home-nearest-level = { $name } es quien más se acerca a tu nivel. { $terms }
home-standing = Cómo vas
home-own-position = Juegan las { side-plural }, en una partida tuya
home-rating-label = Elo de partidas
home-days-in-a-row = { $days ->
    [one] Día de racha
   *[other] Días de racha
}
home-last-game = { $result ->
    [won] Ganaste { player-to }
    [drawn] Hiciste tablas con { player-object }
    [lost] Perdiste contra { player-object }
   *[open] Tu partida con { player-object }
}
home-review-last = Revisa tu última partida
home-see-review = { $accuracy } % de precisión. Ver la revisión
home-next-opponent = Tu próximo rival, con { $rating } de Elo

training-level = Tu nivel
training-level-note = Los rivales y los problemas parten de este Elo, en la escala de las partidas rápidas de lichess. Si lo corriges, tu Elo de partidas y el de problemas se recalculan a partir de él.
training-level-field = Elo inicial
training-level-save = Guardar
training-level-saved = Ahora tu Elo es { $rating }, y el de problemas, { $puzzles }.
