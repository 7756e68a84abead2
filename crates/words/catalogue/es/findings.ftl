findings-heading = Dónde se te van los puntos
findings-looking = Examinando tus partidas…
findings-failed = No se han podido examinar tus partidas. Recarga la página para intentarlo de nuevo.
findings-train-today = Entrenar hoy
findings-usual = Es prácticamente lo mismo.
findings-more-than-usual = La diferencia puede ser casual.
findings-less-than-usual = Así que en esto lo haces mejor que ellos.
findings-practise = Practicar esto
findings-take = Darle prioridad
findings-reviewing = Tus partidas se están revisando; después llegarán las conclusiones.

findings-games = { $games ->
    [one] 1 partida
   *[other] { GROUPED($games) } partidas
}
findings-errors = { $count ->
    [one] 1 error importante
   *[other] { GROUPED($count) } errores importantes
}
findings-too-few = Faltan partidas para distinguir un hábito de la casualidad: tienes { findings-games } y se necesitan { $fewest }.
findings-too-few-reviewed = Datos de { findings-games }, { $reviewed } con revisión. Hacen falta { $fewest } partidas revisadas para comparar tus jugadas con las de jugadores de unos { $rating } de Elo.
findings-none = { $all ->
    [yes] Datos de { findings-games }.
   *[no] Datos de { findings-games }, { $reviewed } con revisión.
} Nada te distingue claramente de los jugadores de unos { $rating } de Elo.
findings-compared = { $all ->
    [yes] Datos de { findings-games }, comparados con los de jugadores de unos { $rating } de Elo.
   *[no] Datos de { findings-games }, { $reviewed } con revisión, comparados con los de jugadores de unos { $rating } de Elo.
}
findings-with-unclear = { $summary } Los que llevan el número en gris pueden ser casuales, y se ordenan según cuántos casos tuviste de más respecto a otros jugadores.
findings-counted-in = { $games ->
    [one] Errores y errores graves con causa demostrada, en 1 partida revisada.
   *[other] Errores y errores graves con causa demostrada, en { GROUPED($games) } partidas revisadas.
}
findings-with-estimate = { $summary } Ese nivel se deduce de tus jugadas y sigue la escala de lichess.

findings-opening = Con { side-plural } te va mal en esta apertura: { $opening }
findings-name = { $topic ->
    [hanging_pieces] Piezas colgadas
    [ignored_threats] Amenazas no vistas
    [forks] Horquillas en tu contra
    [pins] Clavadas y enfiladas en tu contra
    [combinations] Combinaciones en tu contra
    [missed_tactics] Ocasiones perdidas de ganar material
    [missed_mates] Mates no vistos
    [king_safety] Seguridad del rey
    [positional_play] Posiciones tranquilas
    [opening] Errores en la apertura
    [middlegame] Errores en el medio juego
    [endgame] Errores en el final
    [thrown_wins] Partidas ganadas que se escaparon
    [lost_positions] Salvar malas posiciones
    [time_trouble] Apuros de tiempo
    [hasty_moves] Jugadas precipitadas
    [opening_results] Una apertura
   *[repeated_position] Una posición que se repite
}
findings-title = { $topic ->
    [hanging_pieces] Te dejas piezas colgadas
    [ignored_threats] Pasas por alto amenazas
    [forks] Permites horquillas
    [pins] Caes en clavadas y enfiladas
    [combinations] Permites combinaciones
    [missed_tactics] Pierdes ocasiones de ganar material
    [missed_mates] Se te escapan mates
    [king_safety] Tu rey sufre ataques
    [positional_play] Se te tuercen las posiciones tranquilas
    [opening] Te equivocas en la apertura
    [middlegame] Te equivocas en el medio juego
    [endgame] Te equivocas en el final
    [thrown_wins] Dejas escapar partidas ganadas
    [lost_positions] Rara vez salvas una mala posición
    [time_trouble] Te apuras de tiempo
    [hasty_moves] Juegas demasiado rápido en los momentos clave
    [opening_results] Hay una apertura que se te da mal
   *[repeated_position] Tropiezas una y otra vez en la misma posición
}
findings-evidence = { $topic ->
    [thrown_wins] Tuviste ventaja ganadora en { findings-games }, y en { $count } de ellas no ganaste.
    [lost_positions] Tuviste una posición perdida en { findings-games }, y perdiste { $count } de ellas.
    [time_trouble] En { $count } de { findings-games } con reloj, perdiste con diez segundos o menos.
    [hasty_moves] En { findings-games } cometiste { findings-errors } al regalar algo en pocos segundos, con tiempo de sobra.
    [opening] Cometiste { findings-errors } en { GROUPED($games) } aperturas.
    [middlegame] Cometiste { findings-errors } en { GROUPED($games) } medios juegos.
    [endgame] Cometiste { findings-errors } en { GROUPED($games) } finales.
   *[other] Fue la causa de { findings-errors } en { findings-games }.
}
findings-others = { $expected ->
    [0] A otros jugadores de tu Elo apenas les pasaría.
   *[other] En otros jugadores de tu Elo, la cifra sería de alrededor de { $expected }.
}
findings-scored = Tu puntuación fue de { $scored } en { findings-games }, cuando cabía esperar alrededor de { $foretold }.
findings-repeated = Te equivocaste en la misma posición, en la jugada { $number }, en { findings-games }.
findings-cost = { $wins ->
    [0] Te costó menos de una victoria
    [one] Te costó alrededor de 1 victoria
   *[other] Te costó unas { $wins } victorias
}
findings-cost-beyond = { $wins ->
    [0] Te costó más que a otros, aunque la diferencia no llega a una victoria
    [one] Te costó alrededor de 1 victoria más que a otros
   *[other] Te costó unas { $wins } victorias más que a otros
}
findings-advice = { $topic ->
    [hanging_pieces] Antes de soltar una pieza, pregúntate quién puede capturarla y qué estaba defendiendo.
    [ignored_threats] Tras cada jugada de tu rival, pregúntate qué jugaría si pasaras el turno.
    [forks] Mantén tus piezas defendidas y mira todos los jaques que tiene tu rival.
    [pins] Fíjate en si tu rey o tu dama están en línea con otra pieza, y apártalos a tiempo.
    [combinations] Antes de mover, calcula hasta el final los jaques y las capturas de tu rival.
    [missed_tactics] En cada jugada, mira primero tus jaques, capturas y amenazas.
    [missed_mates] Cuando el rey rival tenga pocas casillas, examina todos los jaques.
    [king_safety] Antes de mover, mira todos los jaques que tendría tu rival y adónde podría huir tu rey.
    [positional_play] Cuando no haya nada forzado, busca tu peor pieza y mejórala.
    [opening] Desarrolla todas las piezas, moviendo cada una solo una vez, y enroca antes de emprender nada.
    [middlegame] Elige entre dos o tres jugadas candidatas y busca la mejor respuesta a cada una.
    [endgame] Activa tu rey y apréndete de memoria los finales básicos.
    [thrown_wins] Con ventaja, neutraliza primero las amenazas del rival y cambia piezas.
    [lost_positions] Con desventaja, conserva las piezas y crea amenazas.
    [time_trouble] Juega rápido la apertura y las jugadas forzadas, y guarda un tercio del tiempo para el final.
    [hasty_moves] Cuando haya alguna captura o algún jaque posible, tómate diez segundos antes de mover.
    [opening_results] Estudia estas partidas desde donde acaba la teoría y decídete por un plan.
   *[repeated_position] Apréndete la jugada correcta, porque esta posición te volverá a salir.
}
findings-trend = { $change ->
    [rarer] Ahora ocurre menos: { $lately } por cada 10 partidas en las últimas { $games }, frente a { $earlier } antes.
   *[unclear] Aún no hay un cambio claro: { $lately } por cada 10 partidas en las últimas { $games }, frente a { $earlier } antes.
    [commoner] Ahora ocurre más: { $lately } por cada 10 partidas en las últimas { $games }, frente a { $earlier } antes.
}
findings-method = { $method ->
    [safety_check] Comprueba que cada jugada es segura antes de hacerla.
    [name_threat] Identifica la amenaza antes de pensar en tu jugada.
    [win_it] Remata la posición ganada contra un rival de tu Elo.
    [save_it] Defiende la posición difícil contra un rival de tu Elo.
    [against_clock] Encuentra una jugada correcta antes de que se acabe el tiempo.
    [opening] Vuelve al punto en que se torcieron tus partidas y aprende las líneas.
   *[better_move] Corrige tus propios errores y luego detecta los mismos en otras partidas.
}

findings-focus-since = { $days ->
    [0] Tu prioridad, desde hoy
    [one] Tu prioridad, desde ayer
   *[other] Tu prioridad, desde hace { $days } días
}
findings-focus-start = Cuando empezaste a trabajarlo, la cifra era de { $rate }, sobre un total de { findings-games }.
findings-focus-before = Antes, en { findings-games }
findings-focus-after = Después, en { findings-games }
findings-focus-rate = { $topic ->
    [opening_results] { $rate } puntos perdidos por cada 10 partidas
   *[other] { $rate } por cada 10 partidas
}
findings-focus-wait = { $games ->
    [0] Juega o importa partidas nuevas y revísalas. Cuando lleves { $fewest }, verás aquí si ocurre menos.
   *[other] Llevas { $games } de las { $fewest } partidas nuevas que hacen falta para ver si ocurre menos.
} Solo cuentan las partidas en las que podía ocurrir.
findings-focus-verdict = { $change ->
    [rarer] Ocurre menos en tus { $games } partidas nuevas.
   *[unclear] Aún no hay un cambio claro en tus { $games } partidas nuevas. Sigue trabajándolo.
    [commoner] Ocurre más en tus { $games } partidas nuevas.
}
findings-focus-next = Siguiente: { $weakness }

findings-help-file = El archivo, o - para la entrada estándar
findings-help-player = El nombre del jugador en las partidas, con cualquier grafía
findings-help-rating = El Elo con el que comparar, si las partidas no lo indican
findings-help-games = Cuántas de las últimas partidas revisar
findings-help-json = Escribe JSON
findings-no-games = «{ $player }» no juega en ninguna partida de { $file }
findings-latest-only = revisando las últimas { $latest } de { $games } partidas; --games fija cuántas
findings-usual-follow = Aquí es donde se te van los puntos:
findings-example = Partida { $number }: { $line }
findings-text = { $title }. { $evidence }
