middlegame-title = El medio juego
middlegame-about = Planes para cuando no hay nada colgando.
middlegame-lead = Qué hacer cuando no hay táctica. Cada idea tiene una breve lección y posiciones de partidas de maestros en las que encontrarla.
middlegame-ideas-learned = Ideas aprendidas: { $done } de { $all }
middlegame-found = Resueltas: { $done } de { $all }
middlegame-learned = Aprendida
middlegame-all-ideas = Todas las ideas
middlegame-next-idea = Siguiente: { $idea }
middlegame-back-to-lesson = Volver a la lección
middlegame-place = Posición { $number } de { $count }. { $game }.
middlegame-comes-again = Si fallas o ves la solución, la posición no cuenta como resuelta. Vuelve a intentarlo mañana.
middlegame-wait = { $count ->
    [one] La que has fallado hoy podrás resolverla a partir de mañana.
   *[other] Las { $count } que has fallado hoy podrás resolverlas a partir de mañana.
}
middlegame-threatens-mate = { $reason } Amenaza mate con { $mate }.
middlegame-no-such-position = En esta idea no existe la posición «{ $number }».
middlegame-no-such-idea = El curso no tiene ninguna idea llamada «{ $id }».
middlegame-source = { $white } contra { $black }, { $year }
middlegame-playable = { $san } es jugable
middlegame-right-idea = Buena idea, pero no la mejor ejecución
middlegame-stronger-with-idea = Hay una jugada más fuerte, que aplica esta lección.
middlegame-master-played = En la partida se jugó { $san }.
middlegame-family =
    { $family ->
       *[pieces] Mejorar las piezas
        [pawns] El juego de peones
        [trades] Buenos y malos cambios
        [king] Los reyes
    }

middlegame-idea =
    { $idea ->
       *[development] Completa el desarrollo
        [worst-piece] Tu peor pieza
        [open-file] Columnas abiertas
        [doubled-rooks] Doblar las torres
        [seventh-rank] La séptima fila
        [long-diagonal] La gran diagonal
        [outpost] Puestos avanzados
        [weak-squares] Casillas débiles
        [space] Ganar espacio
        [pawn-break] Rupturas de peones
        [weak-pawn] Peones débiles
        [minority-attack] El ataque de minorías
        [passed-pawn] Peones pasados
        [blockade] El bloqueo
        [bishop-pair] La pareja de alfiles
        [bad-bishop] El alfil malo
        [best-piece] Cambia su mejor pieza
        [damaging-trade] Cambios que dañan la estructura
        [keep-queens] Cambios que hay que evitar
        [defensive-trade] Cambiar para defenderse
        [trade-when-ahead] Materializar la ventaja
        [castling] Primero, la seguridad del rey
        [more-attackers] Suma piezas al ataque
        [rook-lift] La torre por la tercera fila
        [pawn-storm] La avalancha de peones
        [break-cover] Destruir la protección del rey
        [active-king] El rey entra en juego
    }

middlegame-lesson =
    { $idea ->
       *[development] Una pieza en su casilla inicial no hace nada, y además separa tus torres. Antes de emprender nada, saca el último caballo o alfil. Así tus torres se defienden entre sí, y cualquiera de ellas puede ocupar la columna que se abra.
        [worst-piece] Cuando no haya amenazas, pregúntate cuál de tus piezas hace menos. Quizá esté en la banda o detrás de sus propios peones. Búscale una casilla desde la que domine más. A menudo, una pieza inactiva es toda la diferencia entre dos posiciones.
        [open-file] La torre necesita una columna sin peones. El bando que la ocupa primero puede penetrar en la posición rival, y el otro tiene que vigilar todas las casillas de entrada. Si las dos torres pueden ocuparla, piensa adónde irá la segunda.
        [doubled-rooks] Dos torres en una columna se defienden entre sí y presionan el doble. Si tu rival opone una torre y la cambia, recapturas y conservas la columna. Adelanta un poco una torre y pon la otra detrás.
        [seventh-rank] Una columna abierta es un camino que lleva a la séptima fila, que es la fila 2 si juegas con negras. Allí ningún peón puede defender a otro, y el rey queda encerrado detrás. Una torre que entra ata varias piezas a la defensa.
        [long-diagonal] Un alfil en una gran diagonal despejada cruza el centro y llega a la esquina opuesta sin exponerse. Es más fuerte que nunca si ningún alfil se le opone. Ocupa la diagonal y no la tapes con tus propios peones.
        [outpost] Un puesto avanzado es una casilla del campo rival que defiende uno de tus peones y que ningún peón contrario puede atacar. El caballo, de corto alcance, es el que más lo aprovecha. No se le puede expulsar, y cualquier plan tiene que contar con él.
        [weak-squares] Cuando avanza un peón de los que cubren al rey, deja casillas que ningún peón volverá a defender. Mientras siga ahí el alfil de ese color, él las protege. Cuando desaparece, tu dama o tu alfil pueden entrar, y las amenazas de mate surgen con facilidad.
        [space] Un peón central en campo rival quita buenas casillas a sus piezas y deja sitio a las tuyas por detrás. El mejor momento para avanzarlo es cuando además expulsa a un caballo. Después, mantenlo defendido y evita los cambios que darían aire a tu rival.
        [pawn-break] Cuando los peones centrales se bloquean entre sí, las piezas solas no consiguen nada. Ataca el peón bloqueado con otro peón. Como no puede avanzar, tu rival tiene que cambiarlo o soportar la presión. En ambos casos, tus piezas obtienen líneas o un objetivo.
        [weak-pawn] A un peón sin vecinos solo pueden defenderlo las piezas. Atácalo con una pieza tras otra. Quizá no caiga enseguida, pero sus defensores quedarán pasivos mientras tus piezas siguen libres.
        [minority-attack] Con dos peones contra tres en el flanco de dama, avanza los tuyos. El peón «b» ataca al peón «c», que sostiene el centro de tu rival. Tras el cambio, le queda un peón retrasado o aislado, y tus torres tienen columnas por las que atacarlo.
        [passed-pawn] Ningún peón puede frenar a un peón pasado, así que tiene que hacerlo una pieza. Cada paso lo hace más peligroso y ata más piezas. Avánzalo cuando la siguiente casilla sea segura, antes de que tu rival se instale delante.
        [blockade] Un peón pasado se frena poniéndose justo delante. El mejor bloqueador es el caballo: desde ahí ataca tanto como desde cualquier otro sitio, y el propio peón lo protege de las torres de esa columna. Un peón inmovilizado puede acabar siendo un objetivo.
        [bishop-pair] Dos alfiles cubren los dos colores y ganan fuerza a medida que desaparecen los peones. Salvo que el centro esté bloqueado, suele compensar dar un caballo por un alfil rival. Las casillas de ese color quedan entonces a tu disposición.
        [bad-bishop] Un alfil es malo cuando sus propios peones centrales están fijados en casillas de su color. El alfil rival de ese color suele ser entonces el bueno. Ofrece el cambio, aunque te lleve unas jugadas: tú pierdes una pieza encerrada, y tu rival, una libre.
        [best-piece] Un cambio es bueno cuando la pieza que capturas hacía más que la que entregas. Es el caso de un caballo en un puesto avanzado de tu campo, del que ningún peón lo expulsará. Captúralo antes de que tu rival monte un ataque a su alrededor.
        [damaging-trade] Antes de un cambio, mira cómo recapturará tu rival. Si solo puede hacerlo con un peón, que queda doblado y aislado, el daño dura toda la partida. Esos peones no pueden defenderse entre sí, y la casilla que tienen delante es tuya.
        [keep-queens] Un cambio puede ser parejo en puntos y aun así ser malo. Un rey expuesto solo es una debilidad mientras haya una dama que lo ataque. Si tu rey es el más seguro, evita el cambio de damas y deja que tu rival siga preocupándose.
        [defensive-trade] Un ataque contra tu rey rara vez sobrevive al cambio de damas. Cuando se acumulen las piezas y tengas poca protección, opón tu dama a la suya en una casilla defendida. Tu rival tendrá que cambiar o ceder terreno.
        [trade-when-ahead] Con ventaja material, cambia piezas y conserva los peones. Tu superioridad pesa más en un tablero despejado, y tu rival tiene menos recursos para complicar el juego. Lo más importante es cambiar las damas: sin ellas hay pocos mates y pocos jaques perpetuos.
        [castling] El rey puede esperar en el centro mientras este siga cerrado. En cuanto se abre una columna central, llegan los jaques y las clavadas, y un solo tiempo perdido puede dejarlo ahí para siempre. Enroca primero y empieza después tu propio juego.
        [more-attackers] La dama y un solo ayudante rara vez pueden con un rey enrocado. Cuenta atacantes y defensores y, antes de sacrificar nada, trae una pieza más. Las amenazas aparecerán solas.
        [rook-lift] A menudo son tus propios peones los que separan tus torres del rey enemigo. Sube una a tu tercera fila y trasládala por delante de ellos. Junto a la dama, puede convertir una ligera presión en un ataque de mate.
        [pawn-storm] Con enroques opuestos, puedes lanzar tus peones contra el rey rival sin desproteger el tuyo. Expulsan a los defensores y abren columnas para tus torres. Es una carrera, así que no pierdas ni un tiempo en jugadas lentas.
        [break-cover] Cuando tus piezas están cerca del rey y sus defensores no, los peones que lo cubren pueden valer más que una pieza. Captura uno y calcula los jaques que siguen. Después tienen que quedarte suficientes atacantes, entre ellos la dama.
        [active-king] Cuando han desaparecido las damas y algunas piezas más, el mate es improbable y el rey tiene más o menos la fuerza de un caballo. Llévalo hacia el centro, desde donde llega a los dos flancos. El rey que llega primero suele decidir el final.
    }

middlegame-task =
    { $idea ->
       *[development] Desarrolla tu última pieza.
        [worst-piece] Mejora tu peor pieza.
        [open-file] Pon una torre en su sitio.
        [doubled-rooks] Haz que tus torres colaboren.
        [seventh-rank] Penetra en la posición con una torre.
        [long-diagonal] Dale a un alfil una línea mejor.
        [outpost] Busca una casilla estable para un caballo.
        [weak-squares] Aprovecha un agujero junto al rey.
        [space] Gana terreno en el centro.
        [pawn-break] Rompe el centro bloqueado.
        [weak-pawn] Presiona sobre un peón débil.
        [minority-attack] Crea una debilidad en el flanco de dama.
        [passed-pawn] Aprovecha tu peón pasado.
        [blockade] Frena el peón pasado.
        [bishop-pair] Haz el cambio que te deja con mejores piezas menores.
        [bad-bishop] Deshazte de tu alfil malo.
        [best-piece] Ocúpate de la mejor pieza de tu rival.
        [damaging-trade] Haz un cambio que dañe su estructura de peones.
        [keep-queens] Decide qué hacer con las damas.
        [defensive-trade] Quítale fuerza al ataque.
        [trade-when-ahead] Tienes ventaja. Simplifica el camino a la victoria.
        [castling] Cuida de tu rey.
        [more-attackers] Suma una pieza al ataque.
        [rook-lift] Lleva una torre al ataque.
        [pawn-storm] Los reyes están en flancos opuestos. Ataca.
        [break-cover] Ábrete paso hasta el rey.
        [active-king] Ya no hay damas. Usa todas tus piezas.
    }

middlegame-clue =
    { $idea ->
       *[development] ¿Qué caballo o alfil no se ha movido todavía? Búscale una casilla útil.
        [worst-piece] Cuenta las jugadas seguras de cada pieza. ¿Cuál tiene menos?
        [open-file] Busca una columna sin peones.
        [doubled-rooks] Una torre ya tiene una buena columna. ¿Desde dónde puede ayudarla la otra?
        [seventh-rank] ¿En qué fila empiezan los peones de tu rival?
        [long-diagonal] Mira las dos diagonales que van de esquina a esquina. ¿Está alguna despejada?
        [outpost] ¿Qué casilla del campo rival no podrá atacar nunca un peón?
        [weak-squares] ¿De qué color es el alfil que le falta a tu rival? Mira las casillas de ese color cerca del rey.
        [space] ¿Puede avanzar un peón central y hacer retroceder una pieza?
        [pawn-break] ¿Qué peón central está bloqueado, y con cuál de los tuyos puedes atacarlo?
        [weak-pawn] ¿Qué peón de tu rival no tiene ningún vecino que lo defienda?
        [minority-attack] Tienes menos peones en el flanco de dama. Lanza uno contra la cadena.
        [passed-pawn] ¿Cuál de tus peones no tiene ningún peón rival que lo frene?
        [blockade] Mira la casilla que hay delante del peón pasado de tu rival.
        [bishop-pair] ¿Puede alguno de tus caballos capturar un alfil?
        [bad-bishop] ¿Qué alfil va por el color de tus peones centrales? Ofrece cambiarlo.
        [best-piece] ¿Qué pieza rival está en tu campo, donde ningún peón puede expulsarla?
        [damaging-trade] ¿Qué pieza rival está defendida solo por un peón?
        [keep-queens] ¿Qué rey está más seguro? A ese bando le interesa conservar las damas.
        [defensive-trade] ¿Cuál es el atacante más peligroso? Ofrece cambiarlo.
        [trade-when-ahead] ¿Qué pieza le da más opciones a tu rival? Cámbiala.
        [castling] Hay una columna central abierta. ¿Dónde está tu rey?
        [more-attackers] ¿Cuál de tus piezas no apunta todavía al rey?
        [rook-lift] Una torre puede subir primero y desplazarse de lado después.
        [pawn-storm] Tu rey no necesita los peones que tienes frente al rey rival.
        [break-cover] Mira los peones que cubren al rey. ¿Qué pasa si desaparece uno?
        [active-king] ¿Qué pieza lleva toda la partida escondida?
    }

middlegame-reason =
    { $idea ->
       *[development] { $san } desarrolla la última pieza menor y conecta las torres.
        [worst-piece] { piece-the-capital } era la pieza con menos jugadas de todas las tuyas. Tras { $san } tiene { $count }.
        [open-file] { $san } ocupa la columna abierta «{ $file }» antes que tu rival.
        [doubled-rooks] { $san } dobla las torres en la columna «{ $file }», donde se apoyan entre sí.
        [seventh-rank] { $san } invade la fila de salida de los peones y ataca de lado al de { $square }.
        [long-diagonal] { $san } ocupa la gran diagonal. El alfil cruza el centro y llega hasta { $square }.
        [outpost] { $san } ocupa un puesto avanzado: el peón de { $square } defiende al caballo, y ningún peón puede expulsarlo.
        [weak-squares] { $san } entra en el agujero de { $square }, cerca del rey. Ningún peón ni alfil rival puede atacar esa casilla.
        [space] { $san } gana espacio en el centro y expulsa al caballo de { $square }.
        [pawn-break] { $san } ataca al peón de { $square }, que está bloqueado y no puede avanzar.
        [weak-pawn] { $san } aumenta la presión sobre el peón aislado de { $square }. Ahora lo atacan { $count } piezas, y ningún peón puede defenderlo.
        [minority-attack] { $san } lanza la minoría contra el peón de { $square }. Un cambio ahí deja a tu rival con un peón débil.
        [passed-pawn] { $count ->
            [one] { $san } deja el peón pasado a un paso de { $square }.
           *[other] { $san } avanza el peón pasado antes de que lo bloqueen. Queda a { $count } pasos de { $square }.
        }
        [blockade] { $san } bloquea el peón pasado de { $square }, y el caballo sigue activo delante de él.
        [bishop-pair] { $san } cambia un caballo por un alfil. Tú conservas los dos alfiles, y a tu rival solo le queda uno.
        [bad-bishop] { $san } ofrece tu alfil malo, con { $count } de tus peones en su color, a cambio del alfil bueno de { $square }.
        [best-piece] { $san } cambia el caballo de { $square }, que ocupaba un puesto avanzado del que ningún peón podía expulsarlo.
        [damaging-trade] { $san } obliga a recapturar con un peón, lo que deja peones doblados y aislados en la columna «{ $file }».
        [keep-queens] { $san } evita el cambio de damas. El rey de { $square } está menos protegido que el tuyo, y para aprovecharlo hace falta la dama.
        [defensive-trade] { $san } propone cambiar la dama de { $square }, que dirige el ataque contra tu rey.
        [trade-when-ahead] Tienes ventaja material, y { $san } busca el cambio de damas. Sin dama, tu rival tiene pocas opciones de remontar.
        [castling] { $san } saca al rey del centro, donde la columna «{ $file }» está abierta, y pone una torre en juego.
        [more-attackers] { $san } suma { piece-the } al ataque. Ahora { $count } de tus piezas apuntan a las casillas que rodean al rey.
        [rook-lift] { $san } sube la torre, lista para pasar a { $square } y unirse a la dama.
        [pawn-storm] { $san } lanza un peón contra el rey de { $square }. Tu rey, en el otro flanco, no pierde protección por ello.
        [break-cover] { $san } ofrece { piece-the } por un peón para dejar sin protección al rey de { $square }.
        [active-king] Ya sin damas, { $san } acerca el rey al centro, donde puede luchar.
    }
