### “Esta jugada” and “Esto” are the move played. A verb with no subject speaks of the last move named.

## Steps

step-punishes = Ahora { $move } { prize-wins }.
step-punishes-promotion = Ahora { $move } permite a las { side-plural } coronar una dama.
step-punishes-mate =
    { $count ->
        [1] Ahora hay mate en 1 con { $move }.
        [2] Ahora { $move } fuerza el mate en 2.
        [3] Ahora { $move } fuerza el mate en 3.
       *[other] Ahora { $move } conduce a un mate forzado.
    }
step-misses = Esta jugada deja escapar { $move }, que { prize-wins }.
step-misses-promotion = Esta jugada deja escapar { $move }, que permite coronar una dama.
step-misses-mate =
    { $count ->
        [1] Esta jugada deja escapar el mate con { $move }.
        [2] Esta jugada deja escapar { $move }, que fuerza el mate en 2.
        [3] Esta jugada deja escapar { $move }, que fuerza el mate en 3.
       *[other] Esta jugada deja escapar { $move }, que conduce a un mate forzado.
    }
step-wins = { $move } { prize-wins }.
step-wins-promotion = { $move } permite coronar una dama.
step-wins-mate =
    { $count ->
        [1] { $move } es jaque mate.
        [2] { $move } fuerza el mate en 2.
        [3] { $move } fuerza el mate en 3.
       *[other] { $move } conduce a un mate forzado.
    }
step-threatens = Las { side-plural } amenazan { prize-to-win } con { $move }.
step-threatens-promotion = Las { side-plural } amenazan coronar una dama, empezando por { $move }.
step-threatens-mate =
    { $count ->
        [1] Las { side-plural } amenazan mate con { $move }.
       *[other] Las { side-plural } amenazan un mate forzado, empezando por { $move }.
    }
step-allows = Esto permite { $move }.
step-allows-attack = Ahora { $move } da a las { side-plural } un ataque ganador.
step-misses-attack = Esta jugada deja escapar { $move }, que inicia un ataque ganador.
step-resists = Las { side-plural } ya estaban muy mal, pero { $move } ofrecía más resistencia.
step-allows-capture = Esto permite a las { side-plural } capturar { review-piece } con { $move }.
step-misses-capture = Esta jugada desaprovecha la ocasión de capturar { review-piece } con { $move }.
step-better-capture = Era mejor capturar { review-piece } con { $move }.
step-answers-capture = Las { side-plural } pueden capturar { review-piece } con { $move }.
step-answers = Las { side-plural } pueden responder { $move }.
step-escapes = Ahora, en cambio, las { side-plural } disponen de { $move }.
step-misses-idea = Había una jugada fuerte: { $move }.
step-better = Era mejor { $move }.
step-way-to-hold = La forma de resistir era { $move }.
step-way-to-win = La forma de mantener la ventaja era { $move }.
step-gains = Tras { $line }, las { side-plural } han { prize-won }.
step-gains-promotion = Tras { $line }, las { side-plural } tienen una nueva dama.
step-goes-on = El ataque continúa con { $line }.
step-if = Si { $move }, sigue { $line }.
step-fails = Si { $move }, sigue { $line }, y las { opponent-plural } han { prize-won }.
step-fails-mate = Si { $move }, sigue { $line }.
step-holds = Tras { $move } no se gana nada de forma forzada, y la mejor respuesta es { $line }.
step-then = La partida podría continuar con { $line }.
step-draws =
    { $draw ->
        [stalemate] Esta jugada echa a perder la partida, que acaba en tablas por ahogado: { $line }.
        [repetition] Esto permite hacer tablas por repetición: { $line }.
        [perpetual] Esto permite hacer tablas por jaque perpetuo: { $line }.
        [fifty] Esto permite hacer tablas por la regla de las cincuenta jugadas: { $line }.
       *[material] Así no queda material suficiente para dar mate, y la partida acaba en tablas: { $line }.
    }
step-saves =
    { $draw ->
        [stalemate] Esta jugada deja escapar unas tablas por ahogado: { $line }.
        [repetition] Esta jugada deja escapar unas tablas por repetición: { $line }.
        [perpetual] Esta jugada deja escapar unas tablas por jaque perpetuo: { $line }.
        [fifty] Esta jugada deja escapar unas tablas por la regla de las cincuenta jugadas: { $line }.
       *[material] Esta jugada deja escapar unas tablas por material insuficiente: { $line }.
    }
step-win-to-draw = Con esta jugada, un final ganado se queda en tablas.
step-win-to-loss = Esta jugada convierte un final ganado en uno perdido.
step-draw-to-loss = Esta jugada pierde un final que se podía salvar.
step-subtle = Los motivos son profundos, y hace falta un motor para apreciar su importancia.
step-slight = Al analizar más a fondo, Outpost ve menos diferencia entre las dos jugadas: es cuestión de matices.

## What is wrong with the move itself

flaw-ignores-threat = Las { opponent-plural } amenazaban { $move }, y esta jugada no lo impide.
flaw-leaves-attacked = Esta jugada no atiende la amenaza sobre { review-piece }.
flaw-hangs = Esta jugada coloca { piece-the } en { $square }, donde { review-other } puede capturar{ piece-pronoun } gratis.
flaw-meets-lesser = Esta jugada coloca { piece-the } en { $square }, donde { piece-pronoun } ataca { review-other }.
flaw-outnumbered = Esta jugada coloca { piece-the } en { $square }, donde no tiene suficientes defensores.
flaw-takes-defended = { piece-the-capital } de { $square } estaba defendid{ piece-o } por { review-other }.
flaw-abandons = { piece-the-capital } hacía falta en { $square } para defender { review-other }.
flaw-unguards = { piece-the-capital } hacía falta en { $square } para defender { $to }.
flaw-blocks-guard = Esta jugada corta el paso { review-piece-to }, que ya no defiende { $to }.
flaw-opens-line = Esta jugada abre una línea { piece-to } { opponent-colour } de { $square }.
flaw-enters-pin = Esta jugada deja { review-piece } clavad{ piece-o } contra { review-other }.
flaw-wrong-capturer = Esta jugada captura en { $square } con la pieza equivocada.
flaw-loosens-king = Esta jugada debilita los peones que protegen al rey { side-masculine }.
flaw-gives-up-castling = Esta jugada renuncia al enroque.
flaw-trades-queens = Esta jugada cambia las damas, cuando a las { side-plural } les conviene conservarlas.
flaw-enters-pawn-ending = Este cambio lleva a un final de peones, cuando a las { side-plural } les conviene conservar las piezas.
flaw-gives-bishop = Esta jugada cambia un alfil por { review-piece } y cede así la pareja de alfiles.
flaw-trade-helps = Este cambio favorece a las { opponent-plural }: al recapturar, su { piece-name } entra en juego.
flaw-trades-active = Las { side-plural } cambian su fuerte { piece-name } de { $square } por una pieza menos activa.
flaw-loses-time = El rival puede expulsar enseguida { piece-to } de { $square }, ganando un tiempo.
flaw-helps-king = Este jaque solo ayuda a avanzar al rey { opponent-masculine }.
flaw-shuts-in = Con esta jugada, las { side-plural } encierran a su propi{ piece-o } { piece-name } de { $square }.
flaw-retreats = Esta retirada deja { piece-the } pasiv{ piece-o } en { $square }.
flaw-knight-on-rim = Esta jugada deja el caballo fuera de juego en { $square }, en la banda.
flaw-king-strays = Esta jugada aleja al rey del peón pasado de { $square }.
flaw-neglects-development = Esta jugada pierde un tiempo cuando las { side-plural } aún tienen piezas por desarrollar.
flaw-enters-lost-pawn-ending = Este cambio lleva a un final de peones perdido para las { side-plural }.
flaw-blocks-pawn = Esta jugada pone una pieza delante del peón de { $square }, que necesitaba avanzar.
flaw-passive-king = Esta jugada deja pasivo al rey, que en el final tiene que entrar en juego.
flaw-king-comes-out = Esta jugada expone al rey cuando las { opponent-plural } aún tienen dama.
flaw-counterattacks = Esta jugada no atiende la amenaza sobre { review-piece } y confía en un contraataque que no funciona.
flaw-trades-wedge = Esta jugada renuncia al peón de { $square }, que restringía el juego de las { opponent-plural }.
flaw-opens-diagonal = Esta jugada abre la diagonal { review-piece-of }, justo al lado del rey { side-masculine }.
flaw-offers-hook = Esta jugada ofrece un punto de ruptura al peón de { $square }, y las { opponent-plural } pueden abrir líneas contra el rey { side-masculine }.
flaw-opens-centre = Con esta jugada, las { side-plural } abren el centro cuando su propio rey sigue en él.
flaw-empty-check = Este jaque se para con facilidad y no consigue nada.
flaw-empty-threat = Esta jugada apunta { review-piece-to }, pero la amenaza se para con facilidad.
flaw-too-slow = Esta jugada es demasiado lenta.
flaw-chases-to-better = Esta jugada solo empuja { review-piece-to } a una casilla mejor.
flaw-blocks-piece = Con esta jugada, las { side-plural } estorban a su propi{ piece-o } { piece-name } de { $square }.
flaw-takes-retreat = Con esta jugada, las { side-plural } le quitan una casilla de retirada a su propi{ piece-o } { piece-name } de { $square }.
flaw-steps-into-line = Esta jugada coloca { piece-the } en una línea que puede ocupar { review-other }.
flaw-releases-tension = Este avance elimina la tensión entre los peones, y las { side-plural } ya no pueden abrir líneas en ese sector.
flaw-leaves-post = Esta jugada retira { piece-the } de su fuerte posición en { $square }.
flaw-leaves-file = Esta jugada saca la torre de la columna abierta «{ $file }».
flaw-trades-when-behind = Las { side-plural } cambian piezas estando en desventaja, y así a las { opponent-plural } les es más fácil imponer su material de más.
flaw-opens-file = Esta jugada abre la columna «{ $file }» a la torre de las { opponent-plural }, justo al lado del rey { side-masculine }.
flaw-trade-posts = Este cambio lleva { piece-the } { opponent-colour } a una casilla fuerte, de la que ningún peón puede expulsar{ piece-pronoun }.
flaw-takes-knights-square = Esta jugada le quita su mejor casilla al caballo de { $square } y no desarrolla nada.
flaw-faces-slider = Esta jugada coloca { piece-the } en la misma línea que { review-other }.
flaw-weakens-kingside = Esta jugada debilita para siempre el flanco de rey, donde las { side-plural } ya no podrán enrocar con seguridad.
flaw-does-not-take-back = Esta jugada deja pasar el momento de recapturar en { $to }.
flaw-wrong-order = La idea es correcta, pero no el orden de jugadas.
flaw-wrong-square = { piece-the-capital } estaba atacad{ piece-o }, pero { $square } no es la casilla adecuada.
flaw-wrong-defence = Esta jugada impide { $move }, pero no de la forma correcta.
flaw-leaves-hole = Esta jugada deja un agujero en { $to }, que ya ningún peón podrá defender.
flaw-queen-wanders = Esta jugada pierde un tiempo con la dama cuando las { side-plural } aún tienen piezas por desarrollar.

## What a move does

effect-mates = Es jaque mate.
effect-threatens-mate = { $mention ->
   *[first] Amenaza
    [again] Además, amenaza
    [follow-up] Esa jugada amenaza
} mate con { $line }.
effect-threatens-promotion = { $mention ->
   *[first] Amenaza
    [again] Además, amenaza
    [follow-up] Esa jugada amenaza
} coronar una dama con { $line }.
effect-threatens = { $mention ->
   *[first] Amenaza
    [again] Además, amenaza
    [follow-up] Esa jugada amenaza
} { $line }, { prize-verb }ndo { review-prize }.
effect-threatens-fork = { $mention ->
   *[first] Amenaza
    [again] Además, amenaza
    [follow-up] Esa jugada amenaza
} { $move }, con horquilla { review-piece-to } y { review-other-to }.
effect-attacks = { $mention ->
   *[first] Ataca
    [again] Además, ataca
    [follow-up] Esa jugada ataca
} { review-piece-to }.
effect-attacks-both = { $mention ->
   *[first] Ataca
    [again] Además, ataca
    [follow-up] Esa jugada ataca
} a la vez { review-piece-to } y { review-other-to }.
effect-bars-castling = { $mention ->
   *[first] Controla
    [again] Además, controla
    [follow-up] Esa jugada controla
} { $to }, de modo que las { opponent-plural } no pueden enrocar y su rey se queda en el centro.
effect-drives-offside = { $mention ->
   *[first] Ataca
    [again] Además, ataca
    [follow-up] Esa jugada ataca
} { review-piece-to }, que no tiene ninguna buena retirada.
effect-piles-on = { $mention ->
   *[first] Aumenta
    [again] Además, aumenta
    [follow-up] Esa jugada aumenta
} la presión sobre { review-piece }, que se queda sin suficientes defensores.
effect-takes-with-check = { $mention ->
   *[first] Captura
    [again] Además, captura
    [follow-up] Esa jugada captura
} con jaque, ganando un tiempo.
effect-checks = { $mention ->
   *[first] Da
    [again] Además, da
    [follow-up] Esa jugada da
} jaque.
effect-is-forced = Es la única jugada legal.
effect-flees-check = Saca al rey del jaque.
effect-blocks-check = Cubre el jaque.
effect-drives-king = { $mention ->
   *[first] Obliga
    [again] Además, obliga
    [follow-up] Esa jugada obliga
} al rey a moverse.
effect-stops-castling = { $mention ->
   *[first] Obliga
    [again] Además, obliga
    [follow-up] Esa jugada obliga
} al rey a moverse, de modo que las { opponent-plural } pierden el enroque.
effect-takes = { $mention ->
   *[first] Captura
    [again] Además, captura
    [follow-up] Esa jugada captura
} { review-piece }.
effect-takes-back = { $mention ->
   *[first] Recaptura
    [again] Además, recaptura
    [follow-up] Esa jugada recaptura
} en { $square }.
effect-trades-queens = { $mention ->
   *[first] Cambia
    [again] Además, cambia
    [follow-up] Esa jugada cambia
} las damas.
effect-trades = { $mention ->
   *[first] Cambia
    [again] Además, cambia
    [follow-up] Esa jugada cambia
} { review-piece }.
effect-trades-attacker = { $mention ->
   *[first] Cambia
    [again] Además, cambia
    [follow-up] Esa jugada cambia
} { piece-the } { opponent-colour } de { $square }, una pieza activa.
effect-offers-queens = { $mention ->
   *[first] Ofrece
    [again] Además, ofrece
    [follow-up] Esa jugada ofrece
} el cambio de damas.
effect-keeps-queens = { $mention ->
   *[first] Mantiene
    [again] Además, mantiene
    [follow-up] Esa jugada mantiene
} las damas en el tablero.
effect-breaks-cover = { $mention ->
   *[first] Entrega
    [again] Además, entrega
    [follow-up] Esa jugada entrega
} material para destruir la protección del rey.
effect-joins-attack = { $mention ->
   *[first] Suma
    [again] Además, suma
    [follow-up] Esa jugada suma
} { piece-the } al ataque contra el rey { opponent-masculine }.
effect-storms-king = { $mention ->
   *[first] Ataca
    [again] Además, ataca
    [follow-up] Esa jugada ataca
} al peón de { $square } para abrir líneas contra el rey.
effect-saves = { $mention ->
   *[first] Pone
    [again] Además, pone
    [follow-up] Esa jugada pone
} { piece-the } a salvo.
effect-avoids-trade = { $mention ->
   *[first] Conserva
    [again] Además, conserva
    [follow-up] Esa jugada conserva
} el alfil, evitando su cambio por un caballo.
effect-defends = { $mention ->
   *[first] Defiende
    [again] Además, defiende
    [follow-up] Esa jugada defiende
} { review-piece }.
effect-keeps-guard = { $mention ->
   *[first] Mantiene
    [again] Además, mantiene
    [follow-up] Esa jugada mantiene
} la defensa de { $to }.
effect-covers = { $mention ->
   *[first] Toma
    [again] Además, toma
    [follow-up] Esa jugada toma
} el control de { $to }.
effect-stops = { $mention ->
   *[first] Impide
    [again] Además, impide
    [follow-up] Esa jugada impide
} { $move }.
effect-unpins = { $mention ->
   *[first] Desclava
    [again] Además, desclava
    [follow-up] Esa jugada desclava
} { review-piece }.
effect-castles = { $mention ->
   *[first] Pone
    [again] Además, pone
    [follow-up] Esa jugada pone
} el rey a salvo y activa una torre.
effect-shelters-king = { $mention ->
   *[first] Lleva
    [again] Además, lleva
    [follow-up] Esa jugada lleva
} el rey a una casilla más segura.
effect-gives-king-air = { $mention ->
   *[first] Da
    [again] Además, da
    [follow-up] Esa jugada da
} al rey una casilla de escape fuera de la primera fila.
effect-develops = { $mention ->
   *[first] Desarrolla
    [again] Además, desarrolla
    [follow-up] Esa jugada desarrolla
} { piece-the }.
effect-takes-open-file = { $mention ->
   *[first] Coloca
    [again] Además, coloca
    [follow-up] Esa jugada coloca
} la torre en la columna abierta «{ $file }».
effect-reaches-seventh = { $mention ->
   *[first] Lleva
    [again] Además, lleva
    [follow-up] Esa jugada lleva
} la torre a la séptima fila.
effect-takes-outpost = { $mention ->
   *[first] Instala
    [again] Además, instala
    [follow-up] Esa jugada instala
} el caballo en { $square }, de donde ningún peón puede expulsarlo.
effect-centralises = { $mention ->
   *[first] Centraliza
    [again] Además, centraliza
    [follow-up] Esa jugada centraliza
} { piece-the }.
effect-activates = { $mention ->
   *[first] Da
    [again] Además, da
    [follow-up] Esa jugada da
} más juego { piece-to }.
effect-heads-for = { piece-the-capital } se dirige a { $square }.
effect-prepares = { $mention ->
   *[first] Prepara
    [again] Además, prepara
    [follow-up] Esa jugada prepara
} { $move }.
effect-frees = { $mention ->
   *[first] Abre
    [again] Además, abre
    [follow-up] Esa jugada abre
} una línea { review-piece-to }.
effect-challenges = { $mention ->
   *[first] Ataca
    [again] Además, ataca
    [follow-up] Esa jugada ataca
} al peón de { $square }.
effect-undermines = { $mention ->
   *[first] Ataca
    [again] Además, ataca
    [follow-up] Esa jugada ataca
} al peón de { $square } para quitarle el apoyo { review-other-to }.
effect-sells-itself = Como { piece-the } ya está atacad{ piece-o }, antes se lleva algo por delante, y después llega la captura en { $to }.
effect-simplifies = Con menos piezas en el tablero, a las { side-plural } les es más fácil imponer su ventaja material.
effect-opens-centre = { $mention ->
   *[first] Rompe
    [again] Además, rompe
    [follow-up] Esa jugada rompe
} en el centro mientras el rey { opponent-masculine } sigue allí.
effect-takes-centre = { $mention ->
   *[first] Gana
    [again] Además, gana
    [follow-up] Esa jugada gana
} presencia en el centro.
effect-gains-space = { $mention ->
   *[first] Gana
    [again] Además, gana
    [follow-up] Esa jugada gana
} espacio.
effect-doubles-pawns = Al recapturar, las { opponent-plural } se quedan con peones doblados.
effect-makes-passed-pawn = { $mention ->
   *[first] Crea
    [again] Además, crea
    [follow-up] Esa jugada crea
} un peón pasado.
effect-pushes-passed-pawn = { $mention ->
   *[first] Acerca
    [again] Además, acerca
    [follow-up] Esa jugada acerca
} el peón pasado a la coronación.
effect-stops-pawn = { $mention ->
   *[first] Busca
    [again] Además, busca
    [follow-up] Esa jugada busca
} frenar el peón pasado de { $square }.
effect-gets-behind-pawn = { $mention ->
   *[first] Coloca
    [again] Además, coloca
    [follow-up] Esa jugada coloca
} la torre detrás del peón pasado de { $square }.
effect-backs-pawn = { $mention ->
   *[first] Coloca
    [again] Además, coloca
    [follow-up] Esa jugada coloca
} la torre detrás del peón pasado de { $square } para apoyar su avance.
effect-king-hunts = El rey va en busca del peón de { $square }.
effect-king-supports = El rey acude a apoyar al peón pasado de { $square }.
effect-king-centralises = { $mention ->
   *[first] Acerca
    [again] Además, acerca
    [follow-up] Esa jugada acerca
} el rey al centro, que es su sitio en el final.
effect-takes-opposition = { $mention ->
   *[first] Gana
    [again] Además, gana
    [follow-up] Esa jugada gana
} la oposición.
effect-gains-tempo = { $mention ->
   *[first] Usa
    [again] Además, usa
    [follow-up] Esa jugada usa
} una jugada de peón como tiempo de reserva y deja el rey donde está.
effect-supports = { $mention ->
   *[first] Apoya
    [again] Además, apoya
    [follow-up] Esa jugada apoya
} { review-piece-to }.
effect-eyes = { $mention ->
   *[first] Presiona
    [again] Además, presiona
    [follow-up] Esa jugada presiona
} sobre { review-piece }.
effect-parries = { $mention ->
   *[first] Neutraliza
    [again] Además, neutraliza
    [follow-up] Esa jugada neutraliza
} la amenaza de { $move }.
effect-cuts-off = { $mention ->
   *[first] Atrapa
    [again] Además, atrapa
    [follow-up] Esa jugada atrapa
} { review-piece-to }, que no tiene retirada.
effect-intends = La idea es seguir con { $move }.
effect-evicts = { $mention ->
   *[first] Expulsa
    [again] Además, expulsa
    [follow-up] Esa jugada expulsa
} { piece-to } de su fuerte posición en { $square }.
effect-corners = { $mention ->
   *[first] Ataca
    [again] Además, ataca
    [follow-up] Esa jugada ataca
} { review-piece-to }, que apenas tiene casillas seguras.
effect-entombs = { $mention ->
   *[first] Encierra
    [again] Además, encierra
    [follow-up] Esa jugada encierra
} { review-piece-to }.
effect-offers-trade = { $mention ->
   *[first] Propone
    [again] Además, propone
    [follow-up] Esa jugada propone
} el cambio { review-piece-of }.
effect-hunts = { $mention ->
   *[first] Apunta
    [again] Además, apunta
    [follow-up] Esa jugada apunta
} al peón de { $square }.
effect-sacrifices = { $mention ->
   *[first] Ofrece
    [again] Además, ofrece
    [follow-up] Esa jugada ofrece
} el sacrificio { piece-of }.
tactic-forks = { $mention ->
   *[first] Hace
    [again] Además, hace
    [follow-up] Esa jugada hace
} una horquilla { review-piece-to } y { review-other-to }.
tactic-takes-undefended = { piece-the-capital } de { $square } está indefens{ piece-o }.
tactic-skewers = { $mention ->
   *[first] Ataca
    [again] Además, ataca
    [follow-up] Esa jugada ataca
} en enfilada { review-piece-to } y { review-other-to }, que está detrás.
tactic-discovers-check = { $mention ->
   *[first] Da
    [again] Además, da
    [follow-up] Esa jugada da
} jaque a la descubierta con { review-piece }.
tactic-discovers-attack = { $mention ->
   *[first] Descubre
    [again] Además, descubre
    [follow-up] Esa jugada descubre
} un ataque { review-piece-of } sobre { review-other }.
tactic-clears-line = Si se captura esa pieza, se abre la línea entre { review-piece } y { review-other }.
tactic-pins = { $mention ->
   *[first] Clava
    [again] Además, clava
    [follow-up] Esa jugada clava
} { review-piece } contra { review-other }.
tactic-attacks-pinned = { $mention ->
   *[first] Ataca
    [again] Además, ataca
    [follow-up] Esa jugada ataca
} { review-piece-to }, que está clavad{ piece-o } contra { review-other }.
tactic-cannot-be-taken = { piece-the-capital } de { $square } capturaría esa pieza, pero está clavad{ piece-o } contra { review-other }.
tactic-cannot-be-blocked = { piece-the-capital } de { $square } está clavad{ piece-o } y no puede cubrir el jaque.
tactic-traps = { $mention ->
   *[first] Atrapa
    [again] Además, atrapa
    [follow-up] Esa jugada atrapa
} { review-piece-to }, que no tiene ninguna casilla segura.
tactic-deflects = La clave es desviar { review-piece-to } de la defensa de { $to }.
tactic-attracts = La clave es atraer { piece-to } a { $to }.
tactic-removes-guard = { $mention ->
   *[first] Elimina
    [again] Además, elimina
    [follow-up] Esa jugada elimina
} { review-piece }, que defendía { $to }.
tactic-comes-between = Es una jugada intermedia: la captura en { $to } puede esperar.
tactic-mates-on-back-rank = Es el mate del pasillo.
tactic-promotes = El peón corona.
tactic-chases-guard = { $mention ->
   *[first] Ataca
    [again] Además, ataca
    [follow-up] Esa jugada ataca
} { review-piece-to }, que debe defender { $to }.
tactic-overloads = { piece-the-capital } de { $square } está sobrecargad{ piece-o }: no puede recapturar y seguir defendiendo { $to }.
tactic-costs-piece = Frenar el peón costará una pieza.

## What a line leaves

feature-promotion = Las { side-plural } coronan una dama.
feature-material = En esa variante, las { side-plural } han { prize-won }.
feature-two-pieces-for-rook = Las { side-plural } quedan con dos piezas por una torre, y las dos piezas valen más incluso que torre y peón.
feature-attack = Las { side-plural } consiguen ataque, con { review-piece } y { review-other } apuntando al rey.
feature-exposed-king = El rey { opponent-masculine } queda con pocos peones que lo protejan, y con las damas aún en el tablero.
feature-king-in-centre = El rey { opponent-masculine } se queda en el centro, sin poder enrocar.
feature-king-held = El rey { opponent-masculine } queda retenido en el centro, pues no puede enrocar pasando por una casilla atacada.
feature-passed-pawn = Las { side-plural } quedan con un fuerte peón pasado en { $square }.
feature-development = Las { side-plural } quedan con clara ventaja de desarrollo.
feature-doubled-pawns = Las { opponent-plural } se quedan con peones doblados en la columna «{ $file }».
feature-isolated-pawn = Las { opponent-plural } se quedan con un peón aislado en { $square }.
feature-bishop-pair = Las { side-plural } quedan con la pareja de alfiles.
feature-outpost = El caballo { side-masculine } consigue un puesto avanzado en { $square }, donde ningún peón puede atacarlo.
feature-seventh = La torre de las { side-plural } queda instalada en séptima, en { $square }.
feature-open-file = La torre de las { side-plural } pasa a dominar la columna abierta «{ $file }».
feature-shut-in = { piece-the-capital } { opponent-colour } de { $square } queda fuera de juego.
feature-pinned = { piece-the-capital } { opponent-colour } de { $square } queda clavad{ piece-o }.
feature-active-king = El rey { side-masculine } queda más activo, algo muy importante en el final.
feature-centre = Los peones { side-masculine }s pasan a dominar el centro.
feature-wedge = El peón { side-masculine } de { $square } restringe entonces el juego de las { opponent-plural }.
feature-king-raid = A la larga, el rey { side-masculine } llega hasta el peón de { $square }.
feature-runner = A la larga, el peón de { $square } acaba coronando.
feature-wins-race = Las { side-plural } ganan la carrera: el peón de { $square } corona primero.
feature-posted = El caballo { side-masculine } queda muy bien situado en { $square }.
feature-target = A partir de ahí, las { side-plural } se lanzan contra el peón de { $square }.
feature-falls = A las { opponent-plural } les costará salvar { review-piece }.
feature-ahead = Las { opponent-plural } no pueden defenderlo todo y acaban teniendo que ceder material.
feature-king-hunt = El rey { opponent-masculine } ha tenido que salir a campo abierto, hasta { $square }, con las damas aún en el tablero.
feature-compensation = Eso compensa de sobra el material entregado.
feature-checks = Con estos jaques, las { side-plural } tienen juego suficiente para salvar la partida.
feature-simplified = Ya sin damas, a las { side-plural } les es mucho más fácil imponer su ventaja material.
