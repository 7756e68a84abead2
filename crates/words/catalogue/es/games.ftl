games-title = { $white } – { $black }
games-title-unreadable = Entrada ilegible
games-title-analysis = Análisis
games-title-unnamed = Partida sin nombre
games-event-rated = Partida puntuable
games-event-casual = Partida amistosa
games-scope-everything = Todo
games-scope-namesake = «{ $name }» (colección)
games-scope-own = Mis partidas
games-order = { $order ->
   *[added] Últimas añadidas
    [newest] Más recientes
    [oldest] Más antiguas
    [longest] Más largas
    [opening] Por apertura
}
games-show = { $show ->
   *[all] Todas
    [played] Jugadas aquí
    [imported] Importadas
    [analysis] Análisis
    [won] Mis victorias
    [drawn] Tablas
    [lost] Mis derrotas
    [unreviewed] Sin revisar
}
games-time-class = { $class ->
    [bullet] Bala
    [blitz] Blitz
    [rapid] Rápidas
    [classical] Clásicas
   *[daily] Por días
}
games-filter-me = { $side ->
    [white] Tú con blancas
    [black] Tú con negras
   *[either] Tú
}
games-filter-player = { $side ->
    [white] { $name } con blancas
    [black] { $name } con negras
   *[either] { $name }
}
games-filter-since = desde el { $date }
games-filter-until = hasta el { $date }
games-spellings = Se consideran un mismo jugador: { $spellings }
games-date-unreadable = «{ $text }» no es una fecha. Escribe año, mes y día, como 2026-03-09
games-date-ambiguous = En «{ $text }» puede ir primero el día o el mes. Escribe año, mes y día, como 2026-03-09
games-date-backwards = { $until } es anterior a { $since }
games-braces-changed = El PGN no admite { "}" } dentro de un comentario, así que en la exportación se ha cambiado por ).

games-paste-fetching = Descargando de lichess…
games-paste-empty = Pega primero una partida, una posición o un enlace.
games-paste-fen = No se puede leer este FEN: { $fault }.
games-paste-no-game = Aquí no hay ninguna partida: no es un PGN, un FEN ni un enlace.
games-paste-chess-com = chess.com no deja que otros sitios lean una partida por su enlace. Copia allí su PGN desde Compartir y pégalo, o descarga tus partidas por nombre de usuario con la opción Importar de la biblioteca.
games-paste-other-link = Solo se pueden abrir enlaces a partidas, estudios y el tablero de análisis de lichess. Copia el PGN de la partida en esa página y pégalo, o descarga tus partidas por nombre de usuario con la opción Importar de la biblioteca.
games-paste-not-public = lichess no tiene nada público en este enlace. Si es un estudio privado, descarga allí su PGN e impórtalo.
games-paste-no-answer = lichess no ha respondido. Comprueba tu conexión e inténtalo de nuevo.

games-service = { $service ->
    [site] este sitio
   *[other] { $service }
}
games-fetch-no-connection = Ha fallado la conexión con { games-service }. Comprueba que tienes internet.
games-fetch-too-many = Demasiadas solicitudes a { games-service }. Espera un minuto e inténtalo de nuevo.
games-fetch-status = Se ha recibido el error { $status } de { games-service }. Inténtalo más tarde.
games-fetch-unreadable = No se ha podido leer la respuesta de { games-service }. Inténtalo más tarde.
games-fetch-timed-out = La respuesta de { games-service } no ha llegado a tiempo. Inténtalo más tarde.

games-import-games = Importar partidas
games-import-position = Esto es una posición, no una partida. Ábrela en Analizar.
games-import-paste = Pega un PGN o un enlace de lichess
games-collection = Colección
games-import-no-collection = Ninguna: son partidas mías
games-import-text = Importar el texto
games-import-file = Elegir un archivo
games-import-account = Desde la cuenta de un jugador
games-import-service = Servicio
games-import-username = Nombre de usuario
games-import-how-many = Cuántas
games-import-fetch = Descargar
games-import-own = Son partidas mías
games-import-privacy = Outpost solo se conecta a lichess y chess.com cuando se lo pides.
games-review-these = Revisarlas
games-export = Exportar PGN
games-move = Mover
games-delete = Eliminar
games-select-all = Marcar todas
games-done = Listo
games-select = Marcar
games-move-title = Mover a una colección
games-no-collection = Sin colección
games-new-collection = Una colección nueva
games-collection-example = Campeonato del club
games-move-there = Mover ahí
games-at-position = Partidas que llegan a esta posición
games-any-position = Cualquier posición
games-search = Busca nombres, aperturas, ECO o FEN
games-show-label = Mostrar
games-order-label = Orden
games-list = Partidas
games-no-match = No coincide ninguna partida.
games-look-everywhere = Buscar en todas las colecciones
games-accuracy = Precisión
games-resume = Seguir
games-none-yet = Aún no hay partidas
games-none-yet-text = Trae tus partidas de lichess, de chess.com o de un archivo PGN para revisarlas. Todas las que juegues se guardan también aquí.
games-play = Jugar una partida
games-heading = Biblioteca de partidas
games-import = Importar
games-names = Nombres, separados por punto y coma
games-is-me = Sí, soy yo
games-is-not-me = No
games-all-reviewed = Tus últimas partidas están revisadas.
games-see-why = Ver por qué pierdes
games-review-background = Se hace en segundo plano, y continúa aunque recargues la página.
games-review-them = Revisarlas
games-reviews = Revisiones
games-import-study = ¿Es un estudio o una serie de ejercicios?
games-import-as-lesson = Ábrelo como lección, con las soluciones ocultas.
games-import-all = Todas
games-import-last = Últimas { GROUPED($count) }
games-bad-username = «{ $name }» no es un nombre de usuario: usa letras, cifras, _ y -.
games-delete-most = No se pueden eliminar más de { GROUPED($count) } partidas a la vez.
games-selected = { $count ->
    [one] 1 partida marcada
   *[other] { games-count } marcadas
}
games-select-one = Marcar { $title }
games-moves = { $count ->
    [one] 1 jugada
   *[other] { GROUPED($count) } jugadas
}
games-copy = Copia
games-version = Versión { $n }
games-version-comment = Versión { $n }, con «{ $text }»
games-version-move = Versión { $n }, con { $move }
games-version-mark = Versión { $n }, con una marca en { $move }
games-version-first-mark = Versión { $n }, con una marca al inicio
games-in = En { $collections }
games-also-in = También en { $collections }
games-are-you = ¿Eres { $name }?
games-name-found = El nombre aparece en { GROUPED($games) } de { games-count } de la última importación.
games-playing-like = Tus jugadas son las de un jugador de unos { $rating } de Elo en lichess.
games-rated-about = Tu Elo ronda los { $rating }.
games-review-offer = { $count ->
    [one] ¿Quieres revisar 1 de tus últimas partidas para ver por qué pierdes?
   *[other] ¿Quieres revisar { GROUPED($count) } de tus últimas partidas para ver por qué pierdes?
}
games-reviewing = Revisando en segundo plano: { $count ->
    [one] queda
   *[other] quedan
} { games-count }

games-progress = Progreso
games-stop = Parar
games-dismiss = Cerrar
games-download-failed = El navegador no ha podido crear el archivo.
games-job-busy = Hay otra importación o exportación en curso. Espera a que termine o párala.
games-job-waiting = Empezará en cuanto ninguna otra pestaña esté importando o haciendo una copia…
games-job-checking = Comprobando la copia de seguridad…
games-job-importing = Importando…
games-job-exporting = Exportando…
games-job-backing-up = Haciendo la copia… { games-records }
games-job-restoring = Restaurando…
games-job-stopped = Se ha detenido.
games-records = { $count ->
    [one] 1 registro
   *[other] { GROUPED($count) } registros
}
games-puzzles = { $count ->
    [one] 1 problema
   *[other] { GROUPED($count) } problemas
}
# The auxiliary verb, which agrees with $count.
games-have-been = { $count ->
    [one] Se ha
   *[other] Se han
}
games-job-added = { $kind ->
    [puzzles] { games-have-been } añadido { games-puzzles }.
   *[games] { games-have-been } añadido { games-count }.
}
games-job-added-and = { $kind ->
    [puzzles] { games-have-been } añadido { games-puzzles }; { $others }.
   *[games] { games-have-been } añadido { games-count }; { $others }.
}
games-job-duplicates = { $count ->
    [one] 1 ya estaba
   *[other] { GROUPED($count) } ya estaban
}
games-job-cut-short = { $count ->
    [one] 1 se ha leído solo en parte
   *[other] { GROUPED($count) } se han leído solo en parte
}
games-job-refused = { $count ->
    [one] 1 se ha rechazado
   *[other] { GROUPED($count) } se han rechazado
}
games-job-none-found = { $kind ->
    [puzzles] No se ha encontrado ningún problema.
   *[games] No se ha encontrado ninguna partida.
}
games-job-exported = { games-have-been } exportado { games-count }.
games-job-not-exported = No se ha exportado nada.
games-job-backed-up = Copia de seguridad hecha, con { games-records }.
games-job-not-backed-up = No se ha hecho ninguna copia de seguridad.
games-job-restored = { games-have-been } restaurado { games-records }. Lo que ya había se conserva.
games-job-part-restored = { games-have-been } restaurado { games-records }, y no se ha perdido nada de lo que había. Restaura de nuevo para añadir el resto.
games-job-not-restored = No se ha cambiado nada.
games-job-cut = { $kind ->
    [restore] Una restauración se interrumpió al cerrarse o recargarse su pestaña, tras { games-records }. No se ha perdido nada. Restaura la misma copia otra vez para añadir el resto.
    [fetch] Una descarga se interrumpió al cerrarse o recargarse su pestaña, tras { games-count }. Repítela para añadir el resto; ninguna partida se añade dos veces.
    [puzzles] Una importación de problemas se interrumpió al cerrarse o recargarse su pestaña. Importa el mismo archivo otra vez; ningún problema se añade dos veces.
   *[games] Una importación se interrumpió al cerrarse o recargarse su pestaña, tras { games-count }. Importa las mismas partidas otra vez para añadir el resto; ninguna se añade dos veces.
}
games-job-cut-at = Se había leído cerca del { $percent } %.

games-no-player = No existe el jugador «{ $name }» en { $service }.
games-gone = Estas partidas ya no están disponibles en { $service }.
games-no-month = chess.com indica que este jugador tiene partidas, pero no ha enviado ninguna.
games-file-unreadable = No se ha podido leer el archivo. Puede que se haya movido o modificado.
games-worker-broken = Ha fallado la parte de Outpost que lee y escribe archivos. Comprueba tu conexión e inténtalo de nuevo.
games-store-unreadable = Ahora no se puede leer la biblioteca: { storage-cause }.
games-unsaved = Se ha detenido porque { storage-cause }.
games-backup-none = Este archivo no es una copia de seguridad de Outpost.
games-backup-newer = Esta copia de seguridad tiene el formato { $format }, de una versión más reciente de Outpost. Actualiza e inténtalo de nuevo.
games-backup-line = La línea { $line } de esta copia de seguridad está dañada.
games-backup-checksum = Esta copia de seguridad está incompleta o se ha modificado.

games-fault-in-file = { $file }: { $fault }
games-fault-game = Partida { $number }, { $fault }.
games-fault-row = Fila { $number }: { $fault }.
games-fault-puzzle-limit = Se ha alcanzado el límite de { GROUPED($count) } problemas importados.
games-fault-too-long = Solo se han leído los primeros { $megabytes } MB del archivo.
games-fault-month = No se han podido obtener de chess.com las partidas de { $month }.
games-fault-set-aside = El registro «{ $key }» no se ha podido leer y se ha apartado.
games-fault-damaged-game = La partida «{ $id }» está dañada y se ha omitido.
games-file-lost-letters = Algunas letras no se han podido leer y aparecen como �. Guarda el archivo como UTF-8.
games-file-not-text = El archivo no es de texto ni está comprimido como .gz, .zst o .zip. Descomprímelo o guárdalo como UTF-8.
games-file-damaged = El archivo comprimido está dañado o incompleto, y no se ha podido leer hasta el final.
games-file-too-dense = Al descomprimirse, el archivo ocupa más de { $ratio } veces su tamaño, y no se ha seguido leyendo. Descomprímelo primero.
games-file-zip-unsupported = El archivo zip tiene contraseña o un tipo de compresión poco común. Descomprímelo primero.
games-file-zip-empty = El archivo es una hoja de cálculo o un zip sin nada que leer. Las partidas deben ir en archivos .pgn, y los problemas, en archivos .csv.
games-puzzle-missing = a la fila le falta { $column }
games-puzzle-too-long = la fila ocupa más de { $count } bytes
games-puzzle-fen = FEN incorrecto: { $fault }
games-puzzle-length = las jugadas deben ser la del rival y, después, una solución que acabe con una jugada de quien resuelve
games-puzzle-rating = «{ $text }» no es un Elo
