lessons-unnamed = Lección
lessons-chapter-count =
    { $count ->
        [one] 1 capítulo
       *[other] { $count } capítulos
    }
lessons-unnamed-chapter = Capítulo { $number }
lessons-mode =
    { $mode ->
       *[gamebook] Resolver
        [normal] Leer
        [practice] Jugar
    }
lessons-summary-solve =
    { $count ->
        [one] Resolver con { side-plural }: 1 jugada
       *[other] Resolver con { side-plural }: { GROUPED($count) } jugadas
    }
lessons-summary-play = Jugar con { side-plural } contra { player-object }
lessons-summary-no-move = Aún no hay ninguna jugada de las { side-plural } que encontrar
lessons-summary-over = En esta posición la partida ya ha terminado
lessons-summary-diagram = Es un diagrama: no admite jugadas
lessons-too-large = Una lección puede ocupar hasta { $megabytes } MB.
lessons-too-many-chapters = Una lección puede tener hasta { $count } capítulos.
lessons-faulty = El capítulo { $number } tiene un fallo en la { $fault }.
lessons-empty = No contiene ningún capítulo: no es un PGN.
lessons-cannot-open = No se puede abrir esta lección
lessons-missing = No está guardada en este navegador, o se ha eliminado. Para enviar una lección a alguien, usa su botón Compartir.
lessons-no-such-chapter = No tiene capítulo { $number }.

lessons-title = Lecciones
lessons-none = Aún no hay lecciones
lessons-none-advice = Escribe una o abre un estudio de lichess. Una lección entera cabe en un enlace, y tus alumnos no necesitan cuenta.
lessons-new = Nueva lección
lessons-name = Nombre
lessons-name-example = Horquillas de caballo
lessons-create = Crear
lessons-open-study = Abrir un estudio o un PGN
lessons-open-title = Abrir una lección
lessons-open-advice = Cada partida se convierte en un capítulo. Las que parten de una posición son para resolver.
lessons-open = Abrir
lessons-paste = Pega un PGN, un FEN o un enlace de lichess
lessons-choose-file = Elegir un archivo
lessons-start = Empezar
lessons-edit = Editar
lessons-delete = Eliminar

lessons-share = Compartir
lessons-try = Probar como alumno
lessons-worksheet = Ficha
lessons-rename = Renombrar
lessons-save = Guardar
lessons-all = Todas las lecciones
lessons-chapters = Capítulos
lessons-chapters-advice = Añade una posición, unos problemas o tus propios errores. En el tablero de análisis, la opción «Añadir a una lección» del menú sirve para cualquier partida o posición.
lessons-move-up = Subir
lessons-move-down = Bajar
lessons-remove = Quitar
lessons-removed = Se ha quitado «{ $title }».
lessons-undo = Deshacer
lessons-set-all = Poner todos en…
lessons-set-all-label = Poner todos los capítulos en modo
lessons-all-set = Todos los capítulos están en modo { lessons-mode }.

lessons-add-chapter = Añadir un capítulo
lessons-add = Añadir
lessons-added = Añadido
lessons-from = Origen
lessons-from-text = Posición o partida
lessons-from-puzzles = Problemas
lessons-from-mistakes = Mis errores
lessons-from-first-move = Empezar desde la primera jugada
lessons-from-board = Colocar
lessons-add-position = Añadir e introducir sus jugadas
lessons-set-up-from-here = Nuevo capítulo desde esta posición
lessons-theme = Tema
lessons-rating = Elo
lessons-rated-about = Unos { $rating } de Elo
lessons-how-many = Cuántos
lessons-puzzle-count =
    { $count ->
        [one] 1 problema
       *[other] { $count } problemas
    }
lessons-no-puzzle = No se ha encontrado ningún problema así.
lessons-mistakes = Errores
lessons-no-mistakes = Revisa una partida tuya, y sus errores aparecerán aquí.
lessons-mistake-place = Jugada { $number }, con { side-plural }
lessons-played-in-game = Eso se jugó en la partida.
lessons-add-to = Añadir a una lección
lessons-what-to-add = Qué añadir
lessons-added-to = Añadido a «{ $name }»
lessons-add-to-new = Una lección nueva

lessons-edit-chapter = Editar el capítulo
lessons-mode-label = Modo
lessons-pupil-side = Bando del alumno
lessons-pupil-has = Alumno con { side-plural }
lessons-opponent = Rival
lessons-goal = Objetivo
lessons-goal-win = Ganar
lessons-goal-draw = Hacer tablas
lessons-the-answer = Solución: { $move }
lessons-text-introduction = Introducción
lessons-text-prompt = Enunciado
lessons-text-hint = Pista
lessons-text-praise = Felicitación
lessons-text-praise-for = Felicitación por { $move }
lessons-text-reply-to = Respuesta a { $move }
lessons-text-reply-to-any = Respuesta a cualquier otra jugada
lessons-moves-advice = En el tablero, la línea principal es la solución. Una variante es una jugada errónea con su propia respuesta, u otra correcta si la marcas con «!».
lessons-done = Listo
lessons-edit-moves = Editar las jugadas en el tablero

lessons-share-title = Compartir la lección
lessons-link-advice = El enlace contiene la lección entera tal como está ahora. Si la cambias, envía uno nuevo.
lessons-qr = Código QR del enlace
lessons-too-long-for-qr = Este enlace es demasiado largo para un código QR.
lessons-too-long-for-link = Esta lección es demasiado larga para un enlace. Envíala como archivo, que se abre en Entrenar, Lecciones.
lessons-embed = Insertar en una página
lessons-save-file = Guardar como archivo PGN
lessons-nothing-to-print = No hay nada que imprimir
lessons-no-exercises = Una ficha reúne los capítulos para resolver, y esta lección no tiene ninguno.
lessons-worksheet-advice = Cabe en A4 y en tamaño carta. Las soluciones van al final, en una página aparte.
lessons-worksheet-name = Nombre:
lessons-worksheet-caption = { $number }. Juegan las { side-plural }
lessons-worksheet-named-caption = { $number }. { $name }. Juegan las { side-plural }
lessons-worksheet-answers = Soluciones: { $name }

lessons-who = ¿Quién eres?
lessons-who-advice = En este dispositivo, cada alumno tiene sus propios resultados y su código.
lessons-unnamed-pupil = Alumno { $number }
lessons-pupil-progress = Hechos: { $done } de { $count }
lessons-new-pupil = Nuevo alumno
lessons-other-pupil = Soy otra persona
lessons-chapter = Capítulo
lessons-chapter-choice = { $number }/{ $count }: { $title } { $sign }
lessons-resume = Ir adonde lo dejé
lessons-go-on = Seguir
lessons-next-chapter = Siguiente capítulo
lessons-see-result = Ver mi resultado
lessons-start-again = Reiniciar
lessons-analyse = Analizar
lessons-not-in-chapter = Esa jugada no está en este capítulo
lessons-my-result = Mi resultado
lessons-edit-or-share = Editar o compartir la lección
lessons-keep = Guardar esta lección
lessons-kept = Guardada en Entrenar, Lecciones
lessons-mark-clean = Bien a la primera
lessons-mark-helped = Con una pista
lessons-mark-failed = No a la primera
lessons-mark-none = Sin hacer
lessons-result =
    { $left ->
        [0] { $right } de { $count } bien a la primera.
        [one] { $right } de { $count } bien a la primera. Queda 1 por hacer.
       *[other] { $right } de { $count } bien a la primera. Quedan { $left } por hacer.
    }
lessons-tell-teacher = Avisa a tu profesor
lessons-your-name = Tu nombre
lessons-type-name = Escribe tu nombre para obtener el código que debes enviar.
lessons-code-advice = El código contiene tu nombre y los resultados de abajo. Sirve para informar, no como prueba.
lessons-clear-marks = Borrar los resultados y empezar de nuevo

lessons-class = La clase
lessons-class-advice = Al terminar, cada alumno recibe un código que debe enviarte. El código no prueba nada: un alumno puede empezar de nuevo, recibir ayuda o inventárselo.
lessons-paste-codes = Pega sus códigos, o los mensajes enteros
lessons-collect = Añadir a la tabla
lessons-results = Resultados
lessons-pupil = Alumno
lessons-score = Puntos
lessons-got-it-right = Acertaron
lessons-code-latest = Último
lessons-code-earlier = Anterior
lessons-code-outdated = De antes de cambiar los capítulos
lessons-code-damaged = «{ $code }» está mal escrito o incompleto. Un código es un nombre, un # y las letras que siguen, sin espacios.
lessons-code-other-lesson = El código de { $name } es de otra lección, o de esta antes de que cambiaran sus capítulos.
lessons-no-code = No hay ningún código en este texto. Un código tiene este aspecto: Ana#K7M29QX4.
lessons-codes-too-long = Pega como máximo { $kilobytes } KB cada vez.
lessons-teach-live = Dar clase en directo
lessons-misses = Jugadas erróneas
lessons-missed-by = { $played }: { $names }
lessons-your-pupils = Tus alumnos
lessons-your-pupils-advice = Capítulos acertados a la primera, según los códigos y las clases en directo. Cada alumno se identifica por su nombre.
lessons-in-all = En total
lessons-out-of = { $right }/{ $count }
