# A player's name after a preposition, and with “a”. “El Jefe” and “Tu bot” lose their capital there.
player-object =
    { $who ->
        [white] las blancas
        [black] las negras
        [boss] el Jefe
        [custom] tu bot
       *[other] { $name }
    }
player-to =
    { $who ->
        [boss] al Jefe
       *[other] a { player-object }
    }

play-bot-name =
    { $bot ->
        [echo] Eco
        [human-600] Milo
        [rung-01] Guijarro
        [human-700] Poppy
        [human-800] Theo
        [rung-02] Trébol
        [warm-up] Aperitivo
        [human-900] Amara
        [human-1000] Jonas
        [rung-03] Bellota
        [rung-04] Cardo
        [human-1100] Priya
        [rung-05] Arroyo
        [human-1200] Mateo
        [rung-06] Helecho
        [human-1300] Hana
        [human-1400] Felix
        [rung-07] Brezo
        [human-1500] Nadia
        [rung-08] Abedul
        [human-1600] Kwame
        [flashlight] Linterna
        [human-1700] Ingrid
        [rung-09] Serbal
        [human-1800] Rafael
        [flashlight-2] Linterna II
        [rung-10] Enebro
        [human-1900] Mei
        [human-2000] Tomas
        [rung-11] Cedro
        [human-2100] Leila
        [rung-12] Pedernal
        [rung-13] Pizarra
        [human-2200] Anders
        [human-2300] Sofia
        [human-2400] Viktor
        [rung-14] Granito
        [rung-15] Risco
        [rung-16] Cresta
        [rung-17] Glaciar
        [rung-18] Aguja
        [rung-19] Cornisa
        [rung-20] Cumbre
        [boss] El Jefe
       *[custom] Tu bot
    }
play-about-boss = El motor a su máxima fuerza.
play-about-human = Juega como una persona de { $rating } de Elo.
play-about-echo = Averigua tu nivel mientras juegas, procura que la partida esté reñida y al final te dice qué ha visto.
play-about-flashlight = Ilumina unas pocas continuaciones cortas y sigue la más prometedora.
play-about-second-flashlight = Estima tu Elo y te lleva adonde fallan los jugadores de ese nivel.
play-about-rung =
    { $depth ->
        [one] Calcula media jugada y falla hasta en el { $percent } % de sus jugadas.
       *[other] Calcula { $depth } medias jugadas y falla hasta en el { $percent } % de sus jugadas.
    }
play-about-steady-rung = Calcula { $depth } medias jugadas y falla hasta en el { $percent } % de sus jugadas, pero no en una recaptura evidente.
play-term-material = Material
play-term-placement = Colocación de piezas
play-term-mobility = Movilidad
play-term-king-safety = Seguridad del rey
play-term-pawn-structure = Estructura de peones
play-term-threats = Amenazas
play-unknown-bot = no hay ningún bot llamado «{ $id }»

play-challenge =
    { $side ->
        [white] Juegas con blancas, sin reloj.
        [black] Juegas con negras, sin reloj.
        [random] Juegas con un color al azar, sin reloj.
       *[first] Empiezas tú, sin reloj.
    }
play-challenge-timed =
    { $side ->
        [white] Juegas con blancas, a un ritmo de { $time }.
        [black] Juegas con negras, a un ritmo de { $time }.
        [random] Juegas con un color al azar, a un ritmo de { $time }.
       *[first] Empiezas tú, a un ritmo de { $time }.
    }
play-bad-time-control = «{ $text }» no es un ritmo de juego: escribe minutos+segundos, como 10+5, de 0.05 a 600 minutos y hasta 600 s
play-bad-chess960 = «{ $text }» no es un número del 0 al 959

play-you = Tú
play-stand-in = { $name } (bot)
play-win =
    { $reason ->
       *[checkmate] Las { side-plural } ganan por jaque mate
        [resignation] Las { side-plural } ganan por abandono
        [time] Las { side-plural } ganan por tiempo
    }
play-named-win =
    { $reason ->
       *[checkmate] { $name } gana por jaque mate
        [resignation] { $name } gana por abandono
        [time] { $name } gana por tiempo
    }
play-named-draw-on-time = Tablas: { $name } se ha quedado sin tiempo, pero no se le puede dar mate
play-draw-by-stalemate = Tablas por ahogado
play-draw-by-repetition = Tablas por triple repetición
play-draw-by-fifty-moves = Tablas por la regla de las cincuenta jugadas
play-draw-by-material = Tablas por material insuficiente
play-draw-by-agreement = Tablas de mutuo acuerdo
play-draw-on-time =
    { $side ->
       *[white] Tablas: las blancas se han quedado sin tiempo, pero las negras no pueden dar mate
        [black] Tablas: las negras se han quedado sin tiempo, pero las blancas no pueden dar mate
    }
play-likelihood-least = <1 %
play-likelihood-most = >99 %

play-rating-provisional = { $rating }?
play-trend-none = Es una estimación inicial, hasta que juegues.
play-trend-level =
    { $games ->
        [one] Sin cambios tras tu primera partida.
       *[other] Sin cambios en tus últimas { $games } partidas.
    }
play-trend-points =
    { $points ->
        [one] 1 punto
       *[other] { $points } puntos
    }
play-trend-up =
    { $games ->
        [one] Ha subido { play-trend-points } con tu primera partida.
       *[other] Ha subido { play-trend-points } en tus últimas { $games } partidas.
    }
play-trend-down =
    { $games ->
        [one] Ha bajado { play-trend-points } con tu primera partida.
       *[other] Ha bajado { play-trend-points } en tus últimas { $games } partidas.
    }

play-talk-greeting =
    { $bot ->
        [human-600] El caballito va en L, ¿no?
        [human-700] ¡Cuando quieras!
        [human-800] Esta vez intentaré contar bien.
        [human-900] ¡He estado practicando!
        [human-1000] A ver qué tal sale.
        [human-1100] Intentaré seguirte el ritmo.
        [human-1200] ¡Agarra bien a tu rey!
        [human-1300] Una partida tranquilita, por favor.
        [human-1400] Tenía ganas de esta partida.
        [human-1500] ¡Suerte, y a disfrutar!
        [human-1600] No dejes piezas sueltas, colega.
        [human-1700] ¿Empezamos?
        [human-1800] En las difíciles, dame un momento.
        [human-1900] Sin prisa. Vamos a disfrutarla.
        [human-2000] Esta te la tendrás que ganar.
        [human-2100] Toma asiento, y buena suerte.
        [human-2200] Yo estoy listo. ¿Y tú?
        [human-2300] Ojo con las jugadas tranquilas.
        [human-2400] Muéstrame tu mejor ajedrez.
       *[echo] Tú juega. Yo encontraré tu nivel.
    }
play-talk-win =
    { $bot ->
        [human-600] Espera, ¿he ganado?
        [human-700] ¡Bien! ¡He ganado una!
        [human-800] Por una vez he contado bien.
        [human-900] ¡Qué gusto cuando sale bien!
        [human-1000] ¡Esta ha caído de mi lado!
        [human-1100] Me tocaba ganar. ¡Gracias!
        [human-1200] ¡Qué partida! ¿Otra?
        [human-1300] Todo según el plan. ¡Gracias!
        [human-1400] Esta la he disfrutado.
        [human-1500] ¡Buena partida! Gracias.
        [human-1600] Cada pequeño detalle suma.
        [human-1700] Gracias. Una partida como es debido.
        [human-1800] Hoy me han salido las cuentas.
        [human-1900] Paciencia. Gracias por la partida.
        [human-2000] Buena lucha. Vuelve cuando quieras.
        [human-2100] Gracias. Me ha gustado la partida.
        [human-2200] Esta merece una revisión.
        [human-2300] Gracias. Me has hecho trabajar.
        [human-2400] Gracias. Estúdiala y vuelve.
       *[echo] Buena partida. ¿Otra?
    }
play-talk-loss =
    { $bot ->
        [human-600] ¡Uy! Eso ni lo había visto.
        [human-700] Oh, no. ¿Jugamos otra?
        [human-800] Creo que he contado mal.
        [human-900] ¿Cómo lo has hecho? Enséñame.
        [human-1000] ¿Dónde se me ha torcido?
        [human-1100] Demasiado profundo para mí.
        [human-1200] Me has cazado. Bien hecho.
        [human-1300] Demasiado para mí. Bien jugado.
        [human-1400] Me toca volver a los libros.
        [human-1500] Un despiste de más. ¡Bien jugado!
        [human-1600] Muy bien hecho, colega.
        [human-1700] Me has superado. Gracias.
        [human-1800] Has visto una jugada más que yo.
        [human-1900] Hoy era tu día. Bien jugado.
        [human-2000] Te la has ganado. Bien jugado.
        [human-2100] Esta vez es tuya. Bien jugado.
        [human-2200] Eso sí que no me lo esperaba.
        [human-2300] Una partida preciosa.
        [human-2400] Excelente. No tengo excusas.
       *[echo] ¡Bien jugado! Te lo has ganado.
    }
play-talk-draw =
    { $bot ->
        [human-600] ¿Entonces no gana nadie? Vaya.
        [human-700] ¿Tablas? ¡Si no había terminado!
        [human-800] Pues mitad y mitad.
        [human-900] Nadie pierde. ¡Buena partida!
        [human-1000] Medio punto por cabeza. Es justo.
        [human-1100] No nos hemos regalado nada.
        [human-1200] Tanto lío para acabar en tablas.
        [human-1300] Unas tablas limpias. ¡Gracias!
        [human-1400] Estamos en paz. ¿Otra?
        [human-1500] Buena partida. Resultado justo.
        [human-1600] Repartimos el punto, colega.
        [human-1700] Tablas. Gracias.
        [human-1800] A mí también me sale igualdad.
        [human-1900] Nadie ha pestañeado.
        [human-2000] Medio punto bien sudado.
        [human-2100] Tablas, pues.
        [human-2200] Medio punto para cada uno.
        [human-2300] Gran partida. No vi por dónde entrar.
        [human-2400] Tablas con un maestro. Puedes presumir.
       *[echo] Tablas, entonces. ¿Otra?
    }

play-game = Partida
play-cannot-open = No se puede abrir esta partida
play-confirm-resignation = ¿Abandonar la partida?
play-who-resigns = ¿Quién abandona?
play-who-offers-draw = ¿Quién ofrece tablas?
play-offers-draw = { $who ->
    [you] Ofreces tablas
    [white] Las blancas ofrecen tablas
    [black] Las negras ofrecen tablas
   *[other] { $name } ofrece tablas
}
play-to-move = { $who ->
    [you] Te toca
    [white] Juegan las blancas
    [black] Juegan las negras
   *[other] Juega { player-object }
}
play-to-move-in-check = ¡Jaque! { play-to-move }
play-your-move = Te toca
play-your-move-in-check = ¡Jaque! Te toca
play-send-link-to = Envía el enlace { player-to }
play-waiting = { $who ->
    [white] Las blancas te esperan
    [black] Las negras te esperan
   *[other] { $name } te espera
}
play-getting-ready = { $who ->
    [white] Las blancas se preparan…
    [black] Las negras se preparan…
   *[other] { $name } se prepara…
}
play-thinking = { $who ->
    [white] Las blancas están pensando…
    [black] Las negras están pensando…
   *[other] { $name } está pensando…
}
play-rated-result = { $result } · Elo { $change }
play-unsent-result = { $result } · Envía este último enlace para avisar a tu amigo.
play-link-follows-move = Después tendrás un enlace que enviarle.
play-answer-comes-by-link = Su respuesta también llegará como enlace. Ábrelo en este navegador.
play-rated = Puntuable. Si deshaces jugadas o usas pistas o la barra de evaluación, será amistosa.
play-casual-no-bot = Amistosa: solo puntúan las partidas contra bots.
play-casual-unrated-bot = Amistosa: este bot no tiene Elo.
play-casual-other-start = Amistosa: solo puntúan las partidas desde la posición inicial.
play-casual-time-odds = Amistosa: los dos relojes son distintos.
play-casual-undo = Amistosa: se ha deshecho una jugada.
play-casual-hint = Amistosa: se ha mostrado una pista.
play-casual-evaluation-bar = Amistosa: se ha mostrado la barra de evaluación.
play-casual-coach = Amistosa: se ha activado el entrenador.
play-casual-sparring = Amistosa: es una partida de preparación.
play-resigns = { $who ->
    [you] Abandonas
    [white] Las blancas abandonan
    [black] Las negras abandonan
   *[other] { $name } abandona
}
play-accepts-draw = { $who ->
    [you] Aceptas las tablas
    [white] Las blancas aceptan las tablas
    [black] Las negras aceptan las tablas
   *[other] { $name } acepta las tablas
}
play-declines-draw = { $who ->
    [you] Rechazas las tablas
    [white] Las blancas rechazan las tablas
    [black] Las negras rechazan las tablas
   *[other] { $name } rechaza las tablas
}
play-asks-take-back = { $who ->
    [you] Pides deshacer una jugada
    [white] Las blancas piden deshacer una jugada
    [black] Las negras piden deshacer una jugada
   *[other] { $name } pide deshacer una jugada
}
play-allows-take-back = { $who ->
    [you] Aceptas deshacer la jugada
    [white] Las blancas aceptan deshacer la jugada
    [black] Las negras aceptan deshacer la jugada
   *[other] { $name } acepta deshacer la jugada
}
play-refuses-take-back = { $who ->
    [you] No aceptas deshacer la jugada
    [white] Las blancas no aceptan deshacer la jugada
    [black] Las negras no aceptan deshacer la jugada
   *[other] { $name } no acepta deshacer la jugada
}
play-full-stop = { $sentence }.
play-decision-at = Jugada { $number }. { $decision }
play-verdict-you = ¡Has ganado!
play-verdict-win = { $who ->
    [white] Ganan las blancas
    [black] Ganan las negras
   *[other] Gana { player-object }
}
play-verdict-draw = Tablas
play-by-checkmate = por jaque mate
play-by-stalemate = por ahogado
play-by-repetition = por triple repetición
play-by-fifty-moves = por la regla de las cincuenta jugadas
play-by-material = por material insuficiente
play-by-resignation = por abandono
play-by-agreement = de mutuo acuerdo
play-by-time = por tiempo
play-by-time-without-mate = por tiempo, sin material para dar mate
play-expectation = Espero { $replies }
play-effort = profundidad { $depth } · { $milliseconds } ms
play-last-search = { $name } ha calculado a { play-effort }
play-seconds = { $seconds } s
play-chess960-start = Ajedrez960, posición { $id }
play-no-moves = Aún no hay jugadas
play-match-points = Puntos en el encuentro
play-taken-back = Jugada deshecha
play-bot-failed = El bot no ha hecho ninguna jugada. Recarga la página para pedírsela de nuevo.
play-undo = Deshacer
play-redo = Rehacer
play-offer-draw = Ofrecer tablas
play-offer-draw-short = Tablas
play-resign = Abandonar
play-resign-yes = Sí, abandono
play-accept = Aceptar
play-decline = Rechazar
play-play-on = Seguir
play-review = Revisar
play-next-opponent = Siguiente: { $name }
play-rematch = Revancha
play-new-game = Nueva partida
play-share = Compartir
play-share-from-here = Compartir desde aquí
play-take-back-to-here = Deshacer hasta aquí
play-evaluation-bar = Barra de evaluación
play-show-scenarios = Mostrar escenarios
play-blindfold = A ciegas
play-blindfold-about = Las piezas se ocultan y cada jugada se dice en voz alta.
play-blindfold-silent = Las piezas están ocultas. Activa el sonido para oír las jugadas.
play-show-pieces = Mostrar las piezas
play-has-begun = Nueva partida. { $headline }
play-has-begun-as = Nueva partida. Juegas con { side-plural }{ $who ->
    [white] { "" }
    [black] { "" }
   *[other] { " " }contra { player-object }
}. { $headline }
play-premove = Jugada anticipada: de { $from } a { $to }
play-premoves-cleared = Jugadas anticipadas borradas
play-bar-shown = Barra de evaluación visible
play-bar-hidden = Barra de evaluación oculta
play-coach = Entrenador
play-coach-says = Entrenador: { $remark }
play-coach-prefix = Entrenador:
play-coach-careful = Cuidado.
play-coach-idle = Te avisaré cuando haya algo que ver.
play-hint = Pista
play-take-it-back = Deshacerla

play-face-to-face = Cara a cara

play-hub = Jugar
play-match-my-level = A mi nivel
play-easy = Fácil
play-hard = Difícil
play-pick-level = Elegir nivel
play-all-opponents = Los { $count } rivales
play-with-a-friend = Con un amigo
play-laboratory = El laboratorio
play-laboratory-about = Bots curiosos, el tuyo propio y cualquier posición
play-two-players-card = Comparte este tablero con un amigo
play-by-link-card = Envía cada jugada a un amigo
play-echo = Eco
play-echo-found = Has jugado como alguien de unos { $rating } de Elo.
play-echo-card = Se adapta a tu nivel, para una partida reñida
play-second-flashlight = Linterna II
play-second-flashlight-card = Predice tus respuestas y te las muestra
play-sandbox = Tablero libre
play-sandbox-card = Juega desde cualquier posición
play-build-card = Decide su estilo
play-brawl-card = Mira cómo juegan dos bots
play-rating-card = Tu Elo: { $rating }
play-levels = Elige un nivel
play-your-level = Tu nivel
play-beaten = Superado
play-people = Personas
play-people-about = Cada una juega y se equivoca como la gente de su Elo.
play-ladder = La escalera
play-ladder-about = Motores. Cada uno es más fuerte que el anterior, hasta llegar al nivel máximo.
play-specialists = Especialistas
play-specialists-about = Cada uno juega a su manera.
play-about-ratings = Acerca de este Elo
play-about-ratings-text = Sigue la escala de las partidas rápidas de lichess. La fijan los bots que juegan como personas, y los demás se miden contra ellos. No es Elo FIDE.
play-play-as = Jugar con
play-random = Al azar
play-chess960 = Ajedrez960
play-chess960-number = Posición de Ajedrez960
play-chess960-example = Al azar, o 0–959
play-clock = Reloj
play-no-clock = No
play-custom-clock = Otro
play-custom-clock-field = Minutos+incremento
play-custom-clock-example = Minutos+segundos
play-clock-none = Tómate el tiempo que quieras.
play-clock-minutes =
    { $count ->
        [one] 1 minuto
       *[other] { $count } minutos
    }
play-clock-seconds = { $count } segundos
play-clock-about =
    { $seconds ->
        [0] { $base } para toda la partida.
        [one] { $base }, más 1 segundo por jugada.
       *[other] { $base }, más { $seconds } segundos por jugada.
    }
play-more-options = Más opciones
play-odds = Ventaja de tiempo
play-odds-about = Dale al bot un tiempo distinto. La partida será amistosa.
play-odds-about-friends = Da a las negras un tiempo distinto.
play-odds-field = Reloj del bot
play-odds-field-friends = Reloj de las negras
play-odds-without-clock = Para dar ventaja de tiempo, los dos bandos necesitan reloj. Elige uno arriba.
play-chess960-about = Las piezas empiezan en un orden aleatorio.

play-build = Crear un bot
play-build-lead = Decide qué le importa y con qué frecuencia falla. Las partidas contra él son amistosas.
play-build-values = Qué valora
play-build-thinking = Cómo piensa
play-depth = Profundidad
play-depth-about = Hasta dónde calcula.
play-error-rate = Tasa de error
play-error-rate-about = Con qué frecuencia descarta su mejor jugada.
play-slip-window = Margen de error
play-slip-window-about = Cuánto puede costar un error.
play-percent = { $percent } %
play-pawns = { $pawns } peones
play-half-moves =
    { $count ->
        [one] Media jugada
       *[other] { $count } medias jugadas
    }
play-restored-bot = De una copia de seguridad: profundidad { $depth }, tasa de error del { $percent } %
play-play-restored = Jugar contra él
play-build-on-restored = Usar como base
play-play-your-bot = Jugar contra tu bot
play-watch-brawl = Verlo en un duelo
play-reset = Restablecer

play-brawl = Duelo
play-first-bot = Primer bot
play-second-bot = Segundo bot
play-score = Marcador
play-drawn = { GROUPED($count) } en tablas
play-brawl-game = Partida { $number }
play-brawl-game-paused = Partida { $number }, en pausa
play-brawl-game-ended = Partida { $number }: { $ending }
play-brawl-bot-failed = Un bot no ha hecho su jugada. Recarga la página para empezar de nuevo.
play-pause = Pausa
play-step = Mover
play-speed = Velocidad
play-speed-slow = Lenta
play-speed-normal = Normal
play-speed-fast = Rápida
play-speed-fastest = Máxima

play-rating = Elo
play-your-rating = Tu Elo
play-play-bot = Jugar contra { player-object }
play-rescaled = El Elo de los bots sigue ahora la escala de las partidas rápidas de lichess. En esa escala tienes unos { $rating }, y tu próxima partida puntuable partirá de ahí.
play-no-rated-games = Aún no hay partidas puntuables
play-no-rated-games-text = Tu gráfica empezará con la primera.
play-choose-opponent = Elige un rival
play-opponent = Rival
play-result = Resultado
play-date = Fecha
play-won = Victoria
play-drew = Tablas
play-lost = Derrota
play-game-deleted = partida eliminada
play-rating-method = Cómo se calcula
play-rating-method-text = Una partida puntúa si es contra un bot con Elo, desde la posición inicial y sin deshacer jugadas ni usar pistas o la barra de evaluación. El método es Glicko-2, en la escala de los bots. Es muy probable que tu nivel real no se aleje más de { $margin } puntos de esta cifra. Un signo de interrogación indica que aún se está ajustando o que llevas mucho sin jugar.

play-bots-unrated = sin Elo
play-bots-scale = El Elo sigue la escala de las partidas rápidas de lichess, con márgenes del 95 %.
play-flag-bot = El rival, de `outpost bots`; `none` es para dos jugadores
play-flag-color = Tu color
play-flag-time = Minutos por bando y segundos de incremento por jugada, como 10+5
play-flag-fen = La posición, si no es la inicial
play-flag-chess960 = Una posición de Ajedrez960: un número del 0 al 959, o `random`
play-flag-seed = Hace reproducibles las decisiones del bot
play-flag-quiet = Omite lo que dice el bot al principio y al final
play-flag-bad-bot = { play-unknown-bot }; `outpost bots` los enumera
play-flag-bad-chess960 = indica un número del 0 al 959, o `random`
play-flag-bad-fen = FEN incorrecto: { $fault }
play-typed-help =
    Cf3, e7e8d              hacer una jugada, en algebraica o por sus casillas
    undo, redo              deshacer tu última jugada, o rehacerla
    best [prof.]            la mejor jugada del motor
    best_iterative [prof.]  su jugada, valor, nodos y tiempo por profundidad
    eval [prof.]            su evaluación, desde el lado de las blancas
    shallow                 la evaluación estática, desglosada
    fen                     mostrar la posición
    fen "..."               empezar de nuevo desde otra posición
    draw                    ofrecer tablas, o aceptarlas
    decline                 rechazar las tablas
    resign                  abandonar
    board, flip, moves      dibujar el tablero, girarlo, ver las jugadas
    help, quit
play-typed-bad-fen = FEN incorrecto: { $fault }.
play-typed-text-after = No puede ir nada después de { $command }.
play-typed-bad-depth = «{ $text }» no es una profundidad de { $least } a { $most }.
play-typed-unknown = «{ $text }» no es una jugada ni un comando. Escribe help.
play-typed-no-moves = No se ha hecho ninguna jugada.
play-typed-no-undo = No hay ninguna jugada tuya que deshacer.
play-typed-no-redo = No hay ninguna jugada que rehacer.
play-typed-no-offer = No hay ninguna oferta de tablas.
play-typed-game-over = La partida ha terminado.
play-prompt-two-players = Dos jugadores. Escribe una jugada, o help.
play-prompt-against = Juegas con { side-plural } contra { player-object }. Escribe una jugada, o help.
play-prompt-moved = { $name }: { $move }
play-prompt-talk = { $name }: «{ $talk }»
play-prompt-ending = { $ending }. { $result }
play-prompt-clocks = Blancas { $white }, negras { $black }
play-prompt-to-move = Juegan las { side-plural }
play-prompt-in-check = Juegan las { side-plural }, en jaque
play-prompt-game-over = Fin de la partida (undo, fen o quit)
play-prompt-bot-failed = el motor no ha devuelto ninguna jugada
play-advice-best = Mejor jugada: { $best } ({ $score } a profundidad { $depth }: { $line })
play-advice-evaluation = Evaluación: { $score } a profundidad { $depth }
play-advice-columns = prof.  jugada    valor       nodos    tiempo
play-advice-milliseconds = { $count } ms
play-advice-total = Total
