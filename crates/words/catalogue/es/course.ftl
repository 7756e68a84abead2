course-title = Aprende a jugar
course-bad-link = Este enlace no funciona
course-no-such-exercise = El curso no tiene ningún ejercicio llamado «{ $id }».
course-lead-start = Pasito a pasito, desde la primera jugada hasta tu primera partida.
course-lead-begun = Has hecho { $done } de { $all } ejercicios.
course-lead-done = Ya sabes las reglas. ¡A jugar!
course-start = Empezar
course-keep-going = Seguir
course-first-game = Juega tu primera partida
course-progress = Ejercicios hechos
course-done-of = { $done } de { $all }
course-done = hecho
course-real-game = Una partida de verdad
course-real-game-against = Contra { player-object }, que también está empezando
course-place = Ejercicio { $number } de { $all }
course-next-chapter = Siguiente: { $chapter }
course-skip = Saltar este
course-all = Todos los ejercicios
course-star = Estrella en { $square }
course-stepped = Blancas: { piece-name } de { $from } a { $to }

course-good = Bien
course-well-done = ¡Muy bien!
course-try-again = Prueba otra vez
course-not-allowed = Eso no se puede
course-move-piece-on = Mueve la pieza del círculo, la de { $square }.
course-follow-arrow = Sigue la flecha, de { $from } a { $to }.
course-can-be-done-in = { $count ->
    [one] Se puede hacer en 1 jugada.
   *[other] Se puede hacer en { $count } jugadas.
}
course-checkmate = Jaque mate.
course-not-your-piece = Tú juegas con las piezas blancas.
course-sentence = { $text }.
course-castling-right-lost = Para enrocar, el rey y la torre no pueden haberse movido antes.
course-castling-blocked = Para enrocar, las casillas entre el rey y la torre tienen que estar vacías.
course-castling-attacked = El rey no puede enrocar si está en jaque, ni pasar por una casilla atacada, ni acabar en una.
course-king-into-attack = Ahí { piece-the } negr{ piece-o } podría capturar a tu rey.
course-still-in-check = { piece-the-capital } le da jaque a tu rey. Sálvalo primero.
course-king-exposed = Entonces { piece-the } negr{ piece-o } podría capturar a tu rey.
course-illegal = Esa jugada no se puede hacer.
course-cannot-finish = Desde ahí ya no puedes terminar.
course-stalemates = Eso es ahogado: las negras no están en jaque y no pueden mover. Solo es un empate.
course-checker-is-taken = Es jaque, pero no es mate. Las negras pueden capturar tu { piece-name }.
course-king-steps-away = Es jaque, pero no es mate. El rey puede escapar.
course-check-is-blocked = Es jaque, pero no es mate. Las negras pueden taparlo.
course-no-check = Así no atacas al rey.
course-check-is-no-stalemate = Eso es jaque. En el ahogado no hay jaque.
course-can-still-move = Las negras todavía pueden mover.
course-loses = Entonces las negras capturan tu { piece-name }.
course-not-the-one = Esa jugada se puede hacer, pero no es la que buscamos. Lee otra vez el ejercicio.

course-chapter = { $id ->
    [the-rook] La torre
    [the-bishop] El alfil
    [the-queen] La dama
    [the-king] El rey
    [the-knight] El caballo
    [the-pawn] El peón
    [taking-pieces] Capturar piezas
    [keeping-pieces-safe] Cuidar las piezas
    [check] El jaque
    [out-of-check] Salir del jaque
    [checkmate] El jaque mate
    [stalemate] El rey ahogado
    [castling] El enroque
    [en-passant] La captura al paso
    [promotion] La coronación
    [what-pieces-are-worth] Cuánto valen las piezas
    [first-tricks] Primeros trucos
    [first-mates] Primeros mates
    [starting-a-game] Empezar la partida
   *[other] { "" }
}
course-prompt = { $id ->
    [rook-1] La torre se mueve en línea recta. Toca la torre y luego toca la estrella.
    [rook-2] Va hacia arriba, hacia abajo y hacia los lados. Atrapa las dos estrellas.
    [rook-3] Puede ir tan lejos como quiera. Atrapa todas las estrellas.
    [rook-4] La torre no puede saltar. Da un rodeo.
    [rook-5] Empiezas la partida con dos torres. Usa las dos.
    [bishop-1] El alfil se mueve en diagonal: cruza las casillas de esquina a esquina.
    [bishop-2] El alfil va siempre por el mismo color. Atrapa las estrellas.
    [bishop-3] Un alfil va por las casillas claras, y el otro, por las oscuras.
    [bishop-4] El alfil no puede saltar. Busca otro camino.
    [queen-1] La dama se mueve como una torre o como un alfil.
    [queen-2] Es tu pieza más fuerte. Atrapa las estrellas.
    [queen-3] Para algunas estrellas hacen falta dos jugadas.
    [king-1] El rey se mueve de casilla en casilla.
    [king-2] Puede dar un paso en cualquier dirección.
    [king-3] El rey nunca puede ir adonde lo puedan capturar. Llévalo a una casilla segura.
    [knight-1] El caballo se mueve en L: dos casillas en línea recta y luego una hacia un lado.
    [knight-2] Salta de estrella en estrella.
    [knight-3] Solo el caballo puede saltar por encima de otras piezas.
    [knight-4] En cada salto cambia de color de casilla.
    [knight-5] ¡Qué cerca está! Pero hacen falta tres saltos.
    [pawn-1] El peón avanza una casilla. Nunca va hacia atrás.
    [pawn-2] En su primera jugada, el peón puede avanzar dos casillas.
    [pawn-3] El peón captura con un paso adelante en diagonal. Captura el peón negro.
    [pawn-4] Captura los tres peones negros.
    [pawn-5] El peón no puede capturar lo que tiene justo delante. Llega a la estrella.
    [take-1] Para capturar una pieza, ponte en su casilla. Captura los dos peones.
    [take-2] Captura el caballo y luego el peón.
    [take-3] Captura todas las piezas negras con tu dama.
    [take-4] El caballo solo captura donde cae. Captura todos los peones.
    [take-5] En una partida, las negras también pueden capturarte. Captura la pieza que nadie defiende.
    [safe-1] Un peón ataca a tu caballo. Llévalo a un sitio seguro.
    [safe-2] La torre ataca a tu peón. Defiéndelo con tu otro peón.
    [safe-3] El alfil ataca a tu torre. Captura el alfil.
    [check-1] Atacar al rey es dar jaque. Da jaque con tu torre.
    [check-2] Da jaque con tu alfil.
    [check-3] Da jaque con tu caballo.
    [check-4] Hasta un peón puede dar jaque.
    [escape-1] Tu rey está en jaque. Tienes que salvarlo ya. Apártalo.
    [escape-2] Tu rey no puede huir. Pon el alfil a su lado para tapar el jaque de la torre.
    [escape-3] Captura la pieza que da jaque.
    [escape-4] El rey también puede capturar, si nadie defiende la pieza.
    [mate-1] Un jaque sin salida es jaque mate. Con él ganas la partida. Encuéntralo.
    [mate-2] Una torre encierra al rey. Da jaque mate con la otra.
    [mate-3] Tu rey ayuda. Da jaque mate con la dama.
    [mate-4] Los reyes están frente a frente. Da jaque mate con la torre.
    [mate-5] El rey negro no tiene sitio. Da jaque mate con el caballo.
    [mate-6] Tu dama y tu alfil apuntan al mismo peón. Da jaque mate.
    [stalemate-1] Sin jaque, pero sin jugadas: eso es el rey ahogado. Quítale al rey negro sus últimas casillas.
    [stalemate-2] Ahoga al rey negro moviendo tu rey.
    [stalemate-3] ¡Ahora gana! Da jaque mate, sin ahogar al rey.
    [stalemate-4] Aquí también, ¡cuidado! Da jaque mate.
    [castle-1] Mueve tu rey dos casillas hacia la torre. La torre salta por encima de él.
    [castle-2] Enroca por el otro lado. El rey también se mueve dos casillas.
    [castle-3] El camino tiene que estar libre. Saca el caballo que está cerca de tu rey y luego enroca.
    [castle-4] El rey no puede enrocar pasando por una casilla atacada. Enroca por el lado seguro.
    [passant-1] Si un peón avanza dos casillas y queda al lado del tuyo, puedes capturarlo como si hubiera avanzado una. Captúralo.
    [passant-2] Solo vale justo en la jugada siguiente. Captura el peón que se acaba de mover.
    [passant-3] Sal del jaque capturando al paso.
    [promote-1] El peón que llega al final se convierte en otra pieza. Pide una dama.
    [promote-2] Captura la torre, pide una dama y da jaque mate, todo en una jugada.
    [promote-3] También puedes pedir una torre, un alfil o un caballo. Pide un caballo y luego captura la dama.
    [value-1] El peón vale 1 punto, y la dama, 9. Captura lo que vale más.
    [value-2] La torre vale 5 puntos, y el caballo, 3. Captura lo que vale más.
    [value-3] El alfil vale 3 puntos, como el caballo. Captura lo que vale más.
    [value-4] Dar 3 puntos para ganar 5 es un buen cambio. Hazlo.
    [value-5] Dar 9 puntos para ganar 5 es un mal cambio. Captura la pieza que sale gratis.
    [trick-1] Ataca al rey y a la torre a la vez con tu caballo. Luego captura la torre.
    [trick-2] Haz una horquilla a los dos caballos con un peón. Luego captura uno.
    [trick-3] Haz una horquilla al rey y a la torre con tu dama.
    [trick-4] La dama está delante de su rey. Atácala por esa línea con tu torre.
    [trick-5] Da jaque para que el rey tenga que apartarse de su dama. Luego captúrala.
    [trick-6] Tu alfil está entre tu torre y la dama. Muévelo dando jaque.
    [finish-1] A uno de los peones negros solo lo defiende el rey. Da jaque mate.
    [finish-2] Las negras han abierto un camino hasta su rey. Da jaque mate.
    [finish-3] Las dos torres suben como por una escalera. Da jaque con la de abajo y luego da jaque mate.
    [finish-4] Dos torres pueden más que una. Da jaque mate en dos jugadas.
    [finish-5] Pon tu dama en la fila 7 para encerrar al rey. Luego da jaque mate.
    [start-1] Empiezan las blancas, y luego se juega por turnos. Avanza dos casillas un peón del centro.
    [start-2] Saca un caballo hacia el centro.
    [start-3] Saca tu alfil y luego enroca.
   *[other] { "" }
}
course-moral = { $id ->
    [king-3] La torre negra vigila toda la fila que el rey tiene delante.
    [take-5] El alfil salía gratis. Al caballo lo defendía un peón.
    [safe-2] Si ahora la torre captura, tú capturas la torre.
    [safe-3] Huir, defender o capturar: tres formas de salvar una pieza.
    [escape-3] Huir, tapar o capturar: tres formas de salir del jaque.
    [mate-1] Sus propios peones encierran al rey.
    [mate-6] El rey no puede capturar tu dama, porque la defiende el alfil.
    [stalemate-1] El ahogado es un empate: son tablas. No gana nadie.
    [stalemate-2] Las negras no están en jaque y no pueden mover. Son tablas.
    [castle-1] Eso es el enroque. El rey y la torre no pueden haberse movido antes.
    [passant-1] Se llama captura al paso, porque atrapas al peón al pasar.
    [trick-1] Cuando una pieza ataca a dos, es una horquilla.
    [trick-4] La dama no podía apartarse. Eso es una clavada.
    [trick-5] Eso es una enfilada.
    [trick-6] Eso es un ataque a la descubierta.
    [finish-1] Cuidado: otros intentarán hacértelo a ti.
    [start-3] Peones al centro, piezas fuera y rey a salvo. Ya puedes jugar.
   *[other] { "" }
}
