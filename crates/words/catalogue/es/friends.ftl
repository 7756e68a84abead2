play-two-players = Dos jugadores
play-two-players-lead = Comparte este tablero. Las revanchas se suman al marcador.
play-white = Blancas
play-black = Negras
play-whites-name = Nombre de las blancas
play-blacks-name = Nombre de las negras
play-face-to-face-about = Deja el dispositivo sobre la mesa, entre los dos. Las piezas se giran hacia quien tiene el turno.
play-start-game = Empezar
play-by-link = Jugar por enlace
play-by-link-lead = Tras cada jugada, envías a tu amigo un enlace que contiene la partida. Sin reloj y sin cuenta.
play-your-name = Tu nombre
play-friends-name = Nombre de tu amigo
play-your-side = Juegas con
play-i-play = Juego con { side-plural }
play-match-cannot-go-on = Este encuentro no puede continuar
play-bad-link = El enlace de esta partida no funciona
play-link-damaged = Se ha cortado o alterado por el camino. Pide a tu amigo que lo envíe de nuevo.
play-link-too-long = Tiene más de { GROUPED($most) } caracteres, y ningún enlace de partida es tan largo.
play-link-newer = Se creó con una versión más reciente de Outpost. Recarga la página con conexión y vuelve a abrirlo.
play-link-own = Ese enlace es el tuyo. Envíaselo { player-to }.
play-link-old = Ese enlace es antiguo. Así está ahora la partida.
play-link-already-ended = Esta partida ha terminado, pero { $who ->
    [white] las blancas aún no lo sabían
    [black] las negras aún no lo sabían
   *[other] { $name } aún no lo sabía
}.
play-link-unknown-move = Dice que jugaste { $played }, pero esa jugada no se hizo en este navegador.
play-link-unknown-offer = Dice que ofreciste tablas, pero esa oferta no se hizo en este navegador.
play-link-unknown-decision = Contiene una decisión tuya que no se tomó en este navegador.
play-link-impossible = Deshace jugadas o decisiones que siguen vigentes en tu partida.
play-link-other-start = Se refiere a una partida tuya, pero con otra posición inicial u otro reloj.
play-link-other-move = Trae { $sent } donde tu partida tiene { $known }.
play-link-mismatch = Este enlace no coincide con tu partida
play-link-changed-nothing = Tu partida no se ha modificado.
play-open-my-game = Abrir mi partida
play-that-was-me = Fui yo, desde otro dispositivo

home-game-with = Tu partida con { player-object }
home-own-move = Te toca, en la jugada { $number }
home-friends-move = Le toca a tu rival, en la jugada { $number }
