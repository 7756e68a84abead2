database-query-keyword = «{ $word }» no lleva ninguna palabra clave que Outpost conozca. Las palabras clave son { $keywords }. Para buscarlo como texto, ponlo entre comillas.
database-query-no-value = Falta algo después de «{ $word }».
database-query-no-range = «{ $word }» no admite comparaciones. Escribe dos puntos tras la palabra clave.
database-query-backwards = «{ $word }» termina antes de empezar.
database-query-fault = No se puede leer «{ $word }»: { $fault }.
database-query-value = { $keyword ->
    [result] «{ $word }» no es un resultado. Escribe 1-0, 0-1, 1/2-1/2 o *.
    [eco] «{ $word }» no es un código ECO. Escribe uno, como eco:B90, o un intervalo, como eco:B90-B99.
    [year] «{ $word }» no es un año. Escribe uno, como year:1990, o un intervalo, como year:1990-1999.
    [elo] «{ $word }» no es un intervalo de Elo. Escribe uno, como elo>2600 o elo:2000-2200.
    [material] «{ $word }» no es un balance de material. Escribe las piezas de cada bando con sus letras inglesas, como material:KRPvKR.
   *[other] En «{ $word }» no hay ningún nombre que buscar.
}
database-query-pawns = «{ $word }» no es una estructura de peones. Escribe las casillas de las blancas y de las negras, como pawns:d4,e5/d5,e6, o uno de estos nombres: { $names }.

database-more = Más
database-form-title = Buscar partidas
database-search = Búsqueda
database-player = Jugador (cualquier color)
database-white = Blancas
database-black = Negras
database-event = Torneo
database-years = Años
database-codes = Códigos ECO
database-least-rating = Elo mínimo de ambos
database-material = Material
database-result = Resultado
database-any-result = Cualquier resultado
database-pawns = Estructura de peones
database-any-structure = Cualquier estructura
database-structure = { $name ->
    [benoni] Benoni
    [carlsbad] Carlsbad
    [dragon] Dragón
    [french] Cadena de la francesa
    [hanging] Peones colgantes
    [hedgehog] Erizo
    [isolani] Peón de dama aislado
    [kings-indian] Cadena de la india de rey
    [maroczy] Muro de Maróczy
    [scheveningen] Scheveningen
    [stonewall] Muro de piedra
   *[other] { $name }
}
database-find = Buscar
database-drop-filter = Quitar el filtro

database-masters = Maestros
database-club = Jugadores de club
database-estimate = Estimación
database-estimated-moves = Jugadas estimadas
database-estimate-note = Es la estimación de un modelo, no un recuento de partidas.
database-counts-source = { $players ->
   *[masters] Datos de { GROUPED($games) } partidas de maestros, recopiladas por PGN Mentor.
    [club] Datos de { GROUPED($games) } partidas de lichess entre jugadores de 1000 a 2200 de Elo.
}
database-counts-end = { $players ->
   *[masters] Las estadísticas acaban aquí: solo recogen las líneas con al menos { $fewest } partidas de maestros.
    [club] Las estadísticas acaban aquí: solo recogen las líneas con al menos { $fewest } partidas de club.
}
database-counts-loading = Descargando las estadísticas…
database-counts-missing = No se han podido descargar las estadísticas. Comprueba tu conexión; después funcionarán sin ella.
database-move-share = { $san } ({ $percent } %)
database-theory-ends = La teoría acaba con { $played }, que aparece en { GROUPED($same) } de { GROUPED($games) } partidas de maestros.
database-theory-left = { $same ->
    [0] { $played } se apartó de la teoría. Los maestros juegan { $usual }.
   *[other] { $played } se apartó de la teoría: solo aparece en { GROUPED($same) } de { GROUPED($games) } partidas de maestros, que prefieren { $usual }.
}
database-gaps-lead = { $players ->
   *[masters] Jugadas de los maestros para las que no tienes respuesta, de más a menos frecuente. Donde hay pocas partidas, los porcentajes se estiman para jugadores de { $rating } de Elo.
    [club] Jugadas habituales en los clubes para las que no tienes respuesta, de más a menos frecuente. Donde hay pocas partidas, los porcentajes se estiman para jugadores de { $rating } de Elo.
}
database-help-masters = Usa las estadísticas incluidas de partidas de maestros, sin archivo
database-help-club = Usa las estadísticas incluidas de partidas de jugadores de club, sin archivo

database-their-speed = Sus partidas, por ritmo
database-speed-games = { $speed } · { games-count }
database-their-games = Ver las partidas
database-latest-games = Las líneas salen de las últimas { games-count }.

database-already-in = { $count ->
    [one] 1 partida se queda en «{ $collection }». Para moverla, abre esa colección y usa Marcar y luego Mover.
   *[other] { games-count } se quedan en «{ $collection }». Para moverlas, abre esa colección y usa Marcar y luego Mover.
}
database-repertoire-known = Ya tienes estas jugadas en «{ $name }», así que no se ha añadido nada. En su página puedes usar Renombrar.

database-reference = { $name } (referencia)
database-import-options = Opciones para un archivo grande
database-import-query = Solo las partidas que cumplan esta búsqueda
database-keeping-label = Guardarlas como
database-keeping = { $keeping ->
   *[automatic] Lo que convenga según su número
    [editable] Partidas para revisar y editar
    [reference] Una colección de referencia
}
database-keeping-note = Una colección de referencia admite millones de partidas, para buscar y explorar. Los archivos de unas 20.000 partidas o más se guardan así.
database-job-passed-over = { $count ->
    [one] 1 no cumplía la búsqueda
   *[other] { GROUPED($count) } no cumplían la búsqueda
}
database-kept-as-reference = Están en la colección de referencia «{ $name }», donde puedes buscarlas, ordenarlas y explorarlas. Si editas una partida, se guarda como copia.
database-resume = Para continuar, importa el mismo archivo otra vez. Ninguna partida se añade dos veces.
database-reading = Leyendo la colección…
database-no-reference = En este navegador no existe la colección de referencia «{ $name }».
database-unreadable = No se ha podido leer la colección.
database-damaged = { $count ->
    [one] 1 partida de esta colección está dañada y se omite. Restaura una copia de seguridad, o elimina la colección e impórtala de nuevo.
   *[other] { games-count } de esta colección están dañadas y se omiten. Restaura una copia de seguridad, o elimina la colección e impórtala de nuevo.
}
database-fault-damaged = Algunas partidas de «{ $name }» están dañadas y se han omitido.
database-listed-most = { games-count }; se muestran las primeras { GROUPED($listed) }
database-look-in = Buscar en «{ $name }»
database-opponents-copy = Estas páginas no leen las colecciones de referencia. Busca al jugador en una y usa «{ database-copy }» para traer aquí sus partidas.
database-explore = Explorar
database-copy = Copiar
database-copy-title = Copiar a
database-copy-there = Copiar ahí
database-copy-most = No se pueden copiar más de { GROUPED($count) } partidas a la vez. Acota antes la búsqueda.
database-delete-title = ¿Eliminar toda la colección?
database-delete-text = «{ $name }» tiene { games-count } y ocupa { GROUPED($megabytes) } MB. Si la eliminas, no podrás deshacerlo. Las partidas que hayas copiado o editado se conservan.
database-delete-failed = No se ha podido eliminar la colección: { storage-cause }.
database-keep = Conservarla
database-back-up = Incluir «{ $name }» en la copia de seguridad
database-back-up-note = { games-count }, unos { GROUPED($megabytes) } MB. No se comparte con los dispositivos vinculados.

database-column = { $column ->
    [result] Res.
    [white] Blancas
    [black] Negras
    [date] Fecha
    [moves] Jug.
    [event] Torneo
    [opening] Apertura
   *[elo] Elo
}
database-sort-by = { $column ->
    [result] Ordenar por resultado
    [white] Ordenar por el nombre de las blancas
    [whiteelo] Ordenar por el Elo de las blancas
    [black] Ordenar por el nombre de las negras
    [blackelo] Ordenar por el Elo de las negras
    [date] Ordenar por fecha
    [moves] Ordenar por número de jugadas
    [event] Ordenar por torneo
   *[opening] Ordenar por apertura
}
database-preview = Vista previa

database-puzzles-title = ¿Qué problemas?
database-puzzles-lead = Puede que este archivo tenga más problemas de los que caben. Outpost toma los primeros que cumplan las condiciones.
database-puzzles-least = Elo mínimo
database-puzzles-most = Elo máximo
database-puzzles-themes = Con alguno de estos temas; si no eliges ninguno, valen todos
database-puzzles-bad-ratings = Escribe los valores de Elo como números enteros, primero el menor.

database-file-chessbase = Es una base de datos de ChessBase, que Outpost no puede leer. Ábrela en ChessBase, selecciona sus partidas y expórtalas a un archivo de texto en formato PGN.
database-file-scid = Es una base de datos de Scid, que Outpost no puede leer. Ábrela en Scid y exporta las partidas del filtro a un archivo PGN.

database-help-find = Escribe en PGN las partidas que cumplen una consulta
database-help-query = Palabras, y cualquiera de player:Tal white: black: event: result:1-0 eco:B90-B99 year:1990-1999 date: elo>2600 fen:"…" material:KRPvKR pawns:isolani. Debe cumplirse todo
database-help-count = Muestra solo cuántas partidas la cumplen
