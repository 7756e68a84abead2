repertoire-all = Todas las aperturas

repertoire-next-line = Siguiente línea
repertoire-play-on = Seguir contra { player-object }
repertoire-due = Pendientes
repertoire-to-learn = Por aprender
repertoire-moves-in-all = En total
repertoire-see-lines = Ver las líneas

repertoire-list = Aperturas
repertoire-new = Nuevo repertorio
repertoire-import-pgn = Importar PGN
repertoire-import-title = Importar un repertorio
repertoire-yours = Tus repertorios
repertoire-named = Aperturas por nombre
repertoire-search = Busca por nombre en inglés o código ECO
repertoire-none-named = Ninguna apertura se llama así.
repertoire-ready = Ya preparados
repertoire-as-side = Con { side-plural }
repertoire-unnamed = Mi repertorio con { side-plural }
repertoire-standing = Con { side-plural } · { $total ->
    [0] Aún sin jugadas
   *[other] Aprendidas: { GROUPED($learned) } de { GROUPED($total) } · { training-due-figure }
}
repertoire-moves = { $count ->
    [one] 1 jugada
   *[other] { GROUPED($count) } jugadas
}
repertoire-size = Con { side-plural } · { repertoire-moves }
repertoire-start = Empezar
repertoire-recall = Repasar
repertoire-learn = Aprender
repertoire-practise = Practicar
repertoire-open = Abrir
repertoire-delete = Eliminar

repertoire-name = Nombre
repertoire-you-play = Juegas con
repertoire-start-on-board = Empezar en el tablero
repertoire-from-games = Crearlo con mis partidas
repertoire-too-few-games = En tu biblioteca hay muy pocas partidas tuyas con { side-plural }. Importa algunas e indica qué jugador eres.
repertoire-pgn = PGN, con variantes
repertoire-import = Importar
repertoire-choose-file = Elegir un archivo
repertoire-too-large = Un repertorio puede ocupar hasta { $megabytes } MB al exportarlo, y un capítulo, lo mismo que una partida. Este ocuparía más, así que divídelo en dos.
repertoire-faulty = El PGN tiene un fallo en la { $fault }.
repertoire-no-move = El PGN no contiene ninguna jugada de las { side-plural }.
repertoire-no-chapter = Este capítulo ya no está en el repertorio.
repertoire-quoted = «{ $name }»
repertoire-idle = No hay jugadas de las { side-plural } que practicar en { $chapters }.

repertoire-cannot-open = No se puede abrir este repertorio
repertoire-missing = El repertorio «{ $id }» no está guardado en este navegador.
repertoire-edit = Editar en el tablero
repertoire-export = Exportar PGN
repertoire-rename = Renombrar
repertoire-save = Guardar
repertoire-chapters = Capítulos
repertoire-chapter = Capítulo { $number }
repertoire-chapter-size = { $count ->
    [0] Aún sin jugadas de las { side-plural }
   *[other] { repertoire-moves }
} · { $line }
repertoire-gaps = Lagunas
repertoire-gaps-looking = Buscando lagunas…
repertoire-gaps-none = Ninguna jugada habitual queda sin respuesta.
repertoire-gaps-lead = Jugadas para las que no tienes respuesta, de más a menos frecuente, según una estimación para jugadores de { $rating } de Elo.
repertoire-fill = Cubrir
repertoire-share = { $percent } % de las partidas
repertoire-one-in = 1 de cada { $games } partidas
repertoire-engines-view = La opinión del motor
repertoire-doubtful = Jugadas dudosas
repertoire-see = Ver
repertoire-checking = Comprobando tus jugadas: { $done } de { $all }…
repertoire-nothing-to-check = Aún no hay jugadas que comprobar.
repertoire-checked = { $doubtful ->
    [0] Ha comprobado { repertoire-moves } y no tiene objeciones.
   *[other] Ha comprobado { repertoire-moves } y pone reparos a { $doubtful }.
}
repertoire-engine-prefers = El motor prefiere { $san }.

repertoire-past-its-end = Repertorio «{ $name }»: se siguió hasta el final; { $played } es la primera jugada que ya no recoge.
repertoire-you-left = Repertorio «{ $name }»: te apartaste de él con { $played }; lo previsto era { $known }.
repertoire-opponent-left = Repertorio «{ $name }»: tu rival se apartó de él con { $played }.
