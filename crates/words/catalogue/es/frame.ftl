link-no-page = No hay ninguna página llamada «{ $name }».
link-parameter = El parámetro «{ $name }» del enlace es incorrecto: { $cause }.

link-missing = falta
link-unexpected = esta página no lo admite
link-repeated = aparece más de una vez
link-second-start = «fen» ya indica la posición inicial
link-second-game = «{ $name }» ya indica la partida
link-no-choice = «{ $text }» no está entre los valores posibles, { $choices }
link-side = «{ $text }» no es white, black ni random
link-game = «{ $text }» no identifica ninguna partida
link-ply = «{ $text }» no es un número de jugadas
link-chapter = «{ $text }» no es un número de capítulo
link-drill = no hay ningún ejercicio llamado «{ $text }»
link-unfinished-solution = debe empezar y terminar con una jugada de quien resuelve
link-relay = «{ $text }» no es la dirección de un repetidor, que empieza por wss:// o ws://
link-too-many-relays = hay más de { $most } repetidores
link-damaged = está dañado o se ha cortado por el camino
link-too-long = contiene más de { $megabytes } MB

link-no-game = no contiene ninguna partida

frame-panel-game = Partida
frame-panel-brawl = Duelo
frame-panel-analysis = Análisis
frame-panel-sandbox = Tablero libre
frame-panel-explorer = Explorador
frame-panel-exercise = Ejercicio
frame-panel-learn = Aprender
frame-panel-reading = Lectura

copy-name =
    { $what ->
       *[link] Enlace
        [invitation] Invitación
        [code] Código
        [embed] Código de inserción
        [board] HTML del tablero
        [fen] FEN
        [pgn] PGN
    }
copy-button =
    { $what ->
       *[link] Copiar enlace
        [code] Copiar código
        [embed] Copiar HTML
        [fen] Copiar FEN
        [pgn] Copiar PGN
    }
copy-done =
    { $what ->
        [invitation] { copy-name } copiada.
       *[other] { copy-name } copiado.
    }
copy-by-hand = Selecciona el texto para copiarlo.

host-unreadable = un mensaje necesita un type; type, fen, pgn y san deben ser texto, y ply, un número entero
host-type = el tipo «{ $text }» no es «load», «move», «go» ni «flip»
host-nothing-to-load = «load» necesita fen o pgn, como texto
host-fen = fen incorrecto: { $cause }
host-pgn = pgn incorrecto: { $cause }
host-no-move = «move» necesita san, como texto
host-no-ply = «go» necesita ply, el número de medias jugadas desde el inicio
host-no-board = esta pantalla no tiene un tablero en el que hacerlo

frame-panic = Outpost se ha detenido por un fallo interno. Recarga la página para continuar.
frame-announcements = Avisos
frame-no-code = No se ha podido cargar esta pantalla
frame-no-code-advice = Comprueba tu conexión e inténtalo de nuevo.
frame-try-again = Reintentar
site-home = Outpost, inicio
site-name = Outpost
site-navigation = Menú principal
site-play = Jugar
site-train = Entrenar
site-analyse = Analizar
site-games = Partidas
site-settings = Ajustes
frame-dismiss = Cerrar
frame-engine-failed = El motor no arranca o se detiene una y otra vez. Tu partida está a salvo.
frame-undo = Deshacer
frame-update-ready = Hay una versión nueva.
frame-update = Actualizar
frame-later = Luego
frame-deleted = Se ha eliminado «{ $name }».
link-broken = Este enlace no funciona
link-no-screen = No lleva a ninguna pantalla.

title = { $screen } · { site-name }
title-bad-link = Enlace incorrecto
title-game = Partida
title-learn = Aprender
title-middlegame = El medio juego
title-lessons = Lecciones
title-lesson = Lección
title-print = Imprimir
title-play = Jugar
title-levels = Niveles
title-build-a-bot = Crear un bot
title-brawl = Duelo
title-rating = Elo
title-analysis = Análisis
title-sandbox = Tablero libre
title-library = Biblioteca
title-explorer = Explorador
title-opponents = Rivales
title-train = Entrenar
title-today = Hoy
title-progress = Progreso
title-mistakes = Errores
title-puzzles = Problemas
title-practice = Práctica
title-daily-puzzle = Problema del día
title-run = Carrera de 3 minutos
title-cycles = Ciclos
title-guess = Adivina la jugada
title-find-the-move = Encuentra la jugada
title-openings = Aperturas
title-endgames = Finales
title-settings = Ajustes
title-play-chess = Juega al ajedrez

frame-close = Cerrar
frame-loading = Cargando…
frame-go-home = Ir al inicio
frame-print = Imprimir
frame-pieces-credit = Piezas de Cburnett y Rfc1394, adaptadas por shaack · creativecommons.org/licenses/by-sa/3.0
graph-label = { $name }: gráfica de { $first } a { $last }
frame-rated-bot = { $name } ({ $rating })

home-your-rating = Tu Elo
home-rating-example = Tu Elo, por ejemplo 1450
home-start = Empezar
home-rated = Tengo Elo
home-question = ¿Cuál es tu nivel?
home-question-purpose = Tus rivales y tus problemas partirán de ahí.
home-new = Estoy empezando
home-casual = Juego a veces
home-skip = Saltar
home-bad-rating = Escribe un número entre { $least } y { $most }, por ejemplo 1450.
home-waiting = Tu partida te espera
home-left-at = La dejaste en la jugada { $number }.
home-resume = Seguir contra { player-object }
home-resume-two-players = Seguir: dos jugadores
home-training = Entrenamiento de hoy
home-mistakes =
    { $count ->
        [one] 1 error de tus partidas por corregir.
       *[other] { GROUPED($count) } errores de tus partidas por corregir.
    }
home-start-training = Empezar a entrenar
home-learn = Aprende a jugar
home-rules = Las reglas, paso a paso.
home-start-learning = Empezar a aprender
home-next = Siguiente: { $chapter }.
home-ready = ¿Jugamos una partida?
home-your-level = { $name } tiene más o menos tu nivel. { $terms }
home-play = Jugar contra { player-object }
home-keep-learning = Seguir aprendiendo
home-rest-of-course = El resto del curso
home-review = Revisar mis partidas
home-review-sources = De aquí, de lichess, de chess.com o de un archivo
home-new-game = Nueva partida
home-new-game-choices = Elige rival y ritmo de juego
home-licences = Licencias

settings-theme-system = Sistema
settings-theme-light = Claro
settings-theme-dark = Oscuro
settings-board-lagoon = Laguna
settings-board-walnut = Nogal
settings-board-slate = Pizarra
settings-board-heath = Brezal
settings-pieces-classic = Clásicas
settings-pieces-club = Club
settings-pieces-modern = Modernas
settings-puzzles-all = Todos
settings-puzzles-shipped = De Outpost
settings-puzzles-imported = Importados
settings-language = Idioma
settings-language-automatic = El del navegador: { $name }
settings-language-note = Las traducciones las ha escrito un modelo de lenguaje y pueden contener errores.
settings-language-failed = No se ha podido cargar ese idioma. Comprueba tu conexión e inténtalo de nuevo.
settings-look = Aspecto
settings-theme = Tema
settings-board = Colores del tablero
settings-pieces = Piezas
settings-figurines = Figurines
settings-figurines-note = Escribe las jugadas con el dibujo de la pieza
settings-coordinates = Coordenadas
settings-animation = Animación
settings-title = Ajustes
settings-play = Juego
settings-sound = Sonido
settings-bots-talk = Los bots hablan
settings-bots-talk-note = Unas palabras antes y después de la partida.
settings-queen = Dama automática
settings-queen-note = Corona sin preguntar.
settings-coach = Entrenador
settings-coach-note = Activo desde la primera jugada contra los bots. Esas partidas no puntúan.
settings-names = Tus nombres
settings-names-note = Las partidas importadas con estos nombres cuentan como tuyas para las tarjetas de errores y el progreso.
settings-backup = Copia de seguridad
settings-backup-note = Todo se guarda en este navegador, y los navegadores pueden borrarlo; Safari lo hace tras una semana sin visitas. Un solo archivo contiene tus partidas, revisiones, tarjetas, Elo y ajustes. Al restaurarlo, se suma a lo que ya hay.
settings-save-backup = Guardar una copia
settings-restore-backup = Restaurar una copia
settings-credits = Las piezas Clásicas son de Cburnett y Rfc1394, adaptadas por shaack, con licencia CC BY-SA 3.0. Las piezas Club y Modernas y las caras son de Outpost, con su misma licencia. Los iconos son de Lucide, con licencia ISC. Los nombres de las aperturas proceden de lichess y son de dominio público.
settings-licences = Licencias y créditos

network-no-connection = No se ha podido iniciar la descarga. Comprueba tu conexión.
network-cut = La descarga se ha interrumpido.
network-not-served = El servidor de este sitio no ha enviado la red neuronal grande.
network-damaged = El archivo de la red neuronal grande está dañado o es de otra versión de Outpost.
network-no-room = Este navegador no tiene espacio para guardar la red neuronal grande.
network-downloading = Descargando la red neuronal grande…
network-download = Descargar
network-stop = Parar
network-carries-on = El motor sigue con su red pequeña.
network-offer = Un motor más fuerte
network-no-thanks = No, gracias
network-name = Red neuronal grande
network-remove = Quitar
network-engine = Motor
network-megabytes = { $megabytes }{ "\u00a0" }MB
network-in-use = El motor más fuerte está en uso y funciona sin conexión.
network-download-size = Se descarga una sola vez ({ $size }).
network-absent = Da más fuerza al análisis y al Jefe. Se descarga una sola vez ({ $size }) y después funciona sin conexión.
network-kept = En uso para el análisis y el Jefe. Ocupa { $size } en este dispositivo.
network-cores =
    El análisis y el Jefe calculan con { $count ->
        [one] 1 núcleo
       *[other] { $count } núcleos
    }. Las revisiones y los demás bots son iguales en todos los dispositivos, elijas lo que elijas aquí.
