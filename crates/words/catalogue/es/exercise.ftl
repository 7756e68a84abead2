exercise-show-the-move = Ver la jugada
exercise-explore = Explorar
exercise-analyse = Analizar
exercise-again = Repetir
exercise-start-again = Reiniciar
exercise-next = Siguiente
exercise-continue = Continuar
exercise-safe = Segura
exercise-unsafe = No es segura

exercise-one-moment = Un momento…
exercise-your-move = Te toca
exercise-checking = Comprobando esa jugada…
exercise-hint = Pista
exercise-the-move = La jugada
exercise-right = Correcto
exercise-solved = Resuelto
exercise-as-shown = Esa es la jugada
exercise-checkmate = Jaque mate
exercise-works-too = Esa también sirve
exercise-not-that-one = Esa no
exercise-not = No es { $san }
exercise-move-of-the-game = Esa es la jugada de la partida
exercise-quicker-way = Hay un camino más rápido
exercise-no-move-to-find = No hay jugada que encontrar
exercise-time-is-up = Se acabó el tiempo
exercise-what-is-threatened = ¿Cuál es la amenaza?
exercise-is-it-safe = ¿Es segura { $played }?
exercise-safe-indeed = Correcto, es segura
exercise-safe-after-all = No, esa sí es segura
exercise-unsafe-indeed = Correcto, no es segura
exercise-unsafe-after-all = No, no es segura
exercise-points = { $points } de { $most } puntos
exercise-end-of-game = Fin de la partida
exercise-fight-on-against = Sigue luchando contra { player-object }
exercise-back-in-the-game = Vuelves a tener partida
exercise-opponent-begins = Empieza tu rival
exercise-new-move = Jugada nueva: juega { $san }
exercise-what-here = ¿Qué juegas aquí?
exercise-right-too = { $san } también es correcta
exercise-end-of-line = Fin de la línea
exercise-to-move = Juegan las { side-plural }
exercise-win-against = Gana { player-to }
exercise-hold-against = Haz tablas contra { player-object }
exercise-boss-is-thinking = El Jefe está pensando…
exercise-solving-ending = Resolviendo el final…
exercise-won = Victoria
exercise-held = Tablas conseguidas
exercise-win-is-gone = Se ha escapado la victoria
exercise-draw-is-gone = Se han escapado las tablas
exercise-not-this-time = Esta vez no
exercise-bot-gave-no-move = El bot no ha hecho ninguna jugada

exercise-find-best-move = Encuentra la mejor jugada de las { side-plural }.
exercise-find-better-move = Aquí se jugó { $played }. Encuentra una jugada mejor para las { side-plural }.
exercise-find-strong-move = Las { side-plural } encontraron aquí una jugada fuerte. ¿Cuál?
exercise-find-move-played = Encuentra la jugada que hicieron las { side-plural }.
exercise-in-the-game = ¿Qué tenía de malo { $played }, la jugada de la partida? { $explanation }
exercise-game-erred = { $grade ->
    [inaccuracy] En la partida se jugó { $played }, una imprecisión.
    [mistake] En la partida se jugó { $played }, un error.
    [blunder] En la partida se jugó { $played }, un error grave.
   *[other] En la partida se jugó { $played }.
}
exercise-allowed = { $took ->
   *[nothing] Permitía
    [pawn] Capturaba un peón, pero permitía
    [knight] Capturaba un caballo, pero permitía
    [bishop] Capturaba un alfil, pero permitía
    [rook] Capturaba una torre, pero permitía
    [queen] Capturaba la dama, pero permitía
} { $outcome ->
    [checkmate] { $reply }.
    [mate] { $reply }, que fuerza el mate.
    [promotion] { $reply }, que lleva a coronar una dama.
   *[material] { $reply }, que { prize-wins }.
}
exercise-better-was = Era mejor { $better }.
exercise-first-choice = La primera opción era { $line }.
exercise-mate-in = Esa también gana, pero puedes dar mate en { $moves }.
exercise-keep-going = Continúa.
exercise-look-for-another = Busca otra.
exercise-try-again = Inténtalo de nuevo.
exercise-game-is-over = En esta posición la partida ya ha terminado.
exercise-not-this-lessons-move = No es la jugada que busca esta lección. Prueba otra.
exercise-repertoire-has = Tu repertorio indica { $san }. Juégala para seguir.
exercise-line-has-another-move = En esta línea toca practicar otra de tus jugadas.
exercise-give-mate = Da jaque mate.
exercise-win-against-best-defence = Gana contra la mejor defensa.
exercise-hold-for = { $moves ->
    [0] Mantén las tablas hasta que pase el peligro.
    [one] Mantén las tablas 1 jugada más.
   *[other] Mantén las tablas { $moves } jugadas más.
}
exercise-rest-is-basic-mate = Lo que queda es un mate básico.
exercise-nothing-to-mate-with = A tu rival no le queda material para dar mate.
exercise-boss-got-nowhere = El Jefe no ha conseguido nada en { $moves } jugadas.
exercise-bot-got-nowhere = { $name } no ha conseguido nada en { $moves } jugadas.
exercise-looking-back = Buscando la jugada culpable…
exercise-threw-it-away = { $played } lo echó a perder. Lo correcto era { $better }.
exercise-no-single-move = No se perdió por una sola jugada. Lee la lección e inténtalo de nuevo.
exercise-please-start-again = Empieza de nuevo.
exercise-name-the-threat = Imagina que pasas el turno. Haz la jugada que quieren hacer las { side-plural }.
exercise-look-at-replies = Antes de jugarla, mira todos los jaques, capturas y amenazas que tendrían las { side-plural }.
exercise-refute = Haz la jugada con la que las { side-plural } la castigan.
exercise-was-best-move = { $played } es la mejor jugada aquí.
exercise-choose-in-time = Aquí es donde más pensaste en una partida que perdiste en apuros de tiempo. Elige una jugada correcta para las { side-plural } antes de que se agote el reloj.
exercise-choose-in-opening = Has perdido puntos en partidas con esta posición de apertura. Elige una jugada correcta para las { side-plural }.
exercise-guess-the-move = ¿Qué jugarías con las { side-plural }?
exercise-as-in-the-game = { $played }, como en la partida.
exercise-help-costs-points = Con una pista sumas la mitad de los puntos, y si ves la jugada, ninguno.
exercise-game-had = En la partida se jugó { $played }.
exercise-game-had-better = En la partida se jugó { $played }, que es mejor.
exercise-guess-erred = Tu jugada, { $guess }, es un error.
exercise-bring-it-home = Las { side-plural } tienen la partida ganada. Evita el contrajuego y remátala.
exercise-bot-resigns = { $name } abandona.
exercise-see-where = El motor ya no te da clara ventaja. Explora la partida para ver dónde se escapó.
exercise-get-back-in = { $moves ->
    [one] Tu posición está perdida. Plantea dificultades y no cedas terreno durante 1 jugada más.
   *[other] Tu posición está perdida. Plantea dificultades y no cedas terreno durante { $moves } jugadas más.
}
exercise-chances-are-level = Tu posición ya no está perdida.
exercise-lost-no-ground = No has cedido terreno en { $moves } jugadas.
exercise-lost-ground = La posición ya no tiene salvación.
