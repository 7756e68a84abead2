terminal-help-program = Un motor y un rival de ajedrez. Sin comando, se comunica por UCI
terminal-help-uci = Se comunica por UCI en la entrada y la salida estándar
terminal-help-play = Juega una partida en la terminal
terminal-help-perft = Cuenta las secuencias de jugadas de una longitud dada, por cada primera jugada
terminal-help-bench = Ejecuta una búsqueda fija y muestra sus nodos y su velocidad
terminal-help-bots = Enumera los rivales, del más débil al más fuerte
terminal-help-describe = Muestra en JSON los rasgos de una posición, cada uno de 0 a 1
terminal-help-pgn = Lee cualquier PGN y lo escribe en el formato de exportación
terminal-help-explore = Cuenta las jugadas que se hicieron en una posición, con sus resultados
terminal-help-insights = Averigua qué le cuesta más puntos a un jugador, frente a otros de su Elo
terminal-help-review = Califica y explica cada jugada, y escribe un PGN comentado
terminal-help-language = El idioma ({ $languages }) o la ruta de una carpeta de mensajes
terminal-help-help = Muestra la ayuda
terminal-help-version = Muestra la versión
terminal-help-usage = Uso
terminal-help-commands = Comandos
terminal-help-arguments = Argumentos
terminal-help-options = Opciones
terminal-help-depth = La longitud, en medias jugadas
terminal-help-fen = La posición, si no es la inicial
terminal-help-json-array = Muestra un array JSON
terminal-help-position = La posición
terminal-help-file = El archivo, o - para la entrada estándar
terminal-help-json-lines = Escribe una línea de JSON por partida

terminal-no-language = no existe el idioma «{ $text }»; los idiomas son { $languages }
terminal-bad-fen = FEN incorrecto: { $fault }
terminal-illegal-position = la posición no es legal: { $fault }
terminal-cannot-open = no se puede abrir { $file }
terminal-cannot-read = no se puede leer { $file }
terminal-empty-file = { $file } está vacío
terminal-no-game = { $file } no contiene ninguna partida
terminal-game-fault = partida { $number }, { $fault }
terminal-in-file = { $file }: { $fault }
terminal-faulty-games = no se ha podido completar la lectura de { $faulty } de { $count ->
    [one] 1 partida
   *[other] { $count } partidas
}
