# Glossary. review: revisión. Going over what is due: repaso. card: tarjeta. puzzle: problema. exercise, drill: ejercicio.
# inaccuracy, mistake, blunder: imprecisión, error, error grave. fork: horquilla. pin: clavada. skewer: enfilada.
# the exchange: la calidad. outpost: puesto avanzado. rating: Elo. rated, casual: puntuable, amistosa. engine: motor.
# focus: prioridad. relay: repetidor. Brawl: Duelo. Sandbox: Tablero libre. The player is “tú”.

## Helpers. “-to” and “-of” hold the prepositions, since “a el” and “de el” contract.

# “el caballo”, “El caballo”, “al caballo”, “del caballo”, and the pronoun.
piece-the =
    { $piece ->
        [rook] la
        [queen] la
       *[other] el
    } { piece-name }
piece-the-capital =
    { $piece ->
        [rook] La
        [queen] La
       *[other] El
    } { piece-name }
piece-to =
    { $piece ->
        [rook] a la
        [queen] a la
       *[other] al
    } { piece-name }
piece-of =
    { $piece ->
        [rook] de la
        [queen] de la
       *[other] del
    } { piece-name }
piece-pronoun =
    { $piece ->
        [rook] la
        [queen] la
       *[other] lo
    }
# The same with the square, which the king goes without.
review-piece =
    { $piece ->
        [king] el rey
       *[other] { piece-the } de { $square }
    }
review-piece-to =
    { $piece ->
        [king] al rey
       *[other] { piece-to } de { $square }
    }
review-piece-of =
    { $piece ->
        [king] del rey
       *[other] { piece-of } de { $square }
    }
review-other =
    { $other ->
       *[pawn] el peón de { $otherSquare }
        [knight] el caballo de { $otherSquare }
        [bishop] el alfil de { $otherSquare }
        [rook] la torre de { $otherSquare }
        [queen] la dama de { $otherSquare }
        [king] el rey
    }
review-other-to =
    { $other ->
       *[pawn] al peón de { $otherSquare }
        [knight] al caballo de { $otherSquare }
        [bishop] al alfil de { $otherSquare }
        [rook] a la torre de { $otherSquare }
        [queen] a la dama de { $otherSquare }
        [king] al rey
    }
# The opponent of $side, after “las”.
opponent-plural =
    { $side ->
       *[white] negras
        [black] blancas
    }
# Colours that agree with “rey” or “peón”, and then with $piece.
side-masculine =
    { $side ->
       *[white] blanco
        [black] negro
    }
opponent-masculine =
    { $side ->
       *[white] negro
        [black] blanco
    }
opponent-colour =
    { $side ->
       *[white] negr{ piece-o }
        [black] blanc{ piece-o }
    }
review-prize =
    { $prize ->
        [pawn] un peón
        [two-pawns] dos peones
        [knight] un caballo
        [bishop] un alfil
        [piece] una pieza
        [rook] una torre
        [queen] la dama
        [exchange] la calidad
        [exchange-for-pawn] la calidad a cambio de un peón
        [piece-for-pawn] una pieza a cambio de un peón
        [piece-for-two-pawns] una pieza a cambio de dos peones
        [two-pieces-for-rook] dos piezas a cambio de una torre
        [rook-for-pawn] una torre a cambio de un peón
        [queen-for-piece] la dama a cambio de una pieza menor
        [queen-for-rook] la dama a cambio de una torre
        [at-least-pawn] al menos un peón
        [at-least-exchange] al menos la calidad
        [at-least-piece] al menos una pieza
        [pawn-back] el peón
        [piece-back] la pieza
        [rook-back] la torre
        [queen-back] la dama
       *[material] material
    }
# To win something back is another verb. The next three are “gana…”, “ganar…” and “ganado…”, with the prize.
prize-verb =
    { $prize ->
        [pawn-back] recupera
        [piece-back] recupera
        [rook-back] recupera
        [queen-back] recupera
       *[other] gana
    }
prize-wins = { prize-verb } { review-prize }
prize-to-win = { prize-verb }r { review-prize }
prize-won = { prize-verb }do { review-prize }

## Names

review-grade =
    { $grade ->
        [book] Teórica
        [forced] Forzada
        [best] La mejor
       *[good] Buena
        [inaccuracy] Imprecisión
        [mistake] Error
        [blunder] Error grave
    }
review-phase =
    { $phase ->
        [opening] apertura
       *[middlegame] medio juego
        [endgame] final
    }
review-merit =
    { $merit ->
        [sacrifice] Sacrificio
       *[onlyMove] Jugada única
        [rareMove] Difícil de ver
    }
review-cause =
    { $cause ->
        [hangingPiece] pieza colgada
        [fork] horquilla
        [skewer] enfilada
        [discoveredAttack] ataque a la descubierta
        [pin] clavada
        [trappedPiece] pieza atrapada
        [deflection] desviación
        [attraction] atracción
        [capturingDefender] eliminación del defensor
        [intermezzo] jugada intermedia
        [backRankMate] mate del pasillo
        [promotion] coronación
        [allowedMate] mate permitido
        [missedMate] mate no visto
        [stalemate] ahogado
        [repetition] repetición
        [ending] final básico
        [ignoredThreat] amenaza ignorada
        [leftUnguarded] defensa abandonada
        [openedLine] apertura de línea
        [unsafeSquare] casilla insegura
        [missedCapture] captura no vista
        [doubleAttack] ataque doble
        [target] objetivo que cae
        [forcingPlay] jaques y amenazas de mate
        [kingAttack] ataque al rey
        [kingCover] protección del rey
        [castling] enroque
        [passedPawn] peón pasado
        [weakPawn] peones débiles
        [openFile] columna abierta
        [outpost] puesto avanzado
        [activity] actividad de las piezas
        [development] desarrollo
        [lostTime] pérdida de tiempos
        [initiative] la iniciativa
        [pawnBreak] ruptura de peones
        [centre] el centro
        [space] espacio
        [bishopPair] pareja de alfiles
        [trade] mal cambio
        [activeKing] rey activo
        [opposition] la oposición
        [material] pérdida de material
       *[position] peor posición
    }

## A verdict

review-graded =
    { $grade ->
        [book] { $move } es una jugada teórica.
        [forced] { $move } es la única jugada legal.
        [best] { $move } es la mejor jugada.
       *[good] { $move } es una buena jugada.
        [inaccuracy] { $move } es una imprecisión.
        [mistake] { $move } es un error.
        [blunder] { $move } es un error grave.
    }
review-about-as-good = { $move } está bien: es más o menos tan buena como { $best }.
review-try-again =
    { $missed ->
        [mate] Hay mate. Inténtalo de nuevo.
        [draw] Hay una forma de hacer tablas. Inténtalo de nuevo.
        [material] Se puede ganar más material. Inténtalo de nuevo.
       *[other] Hay una jugada mejor. Inténtalo de nuevo.
    }
review-praise-sacrifice = Un sacrificio correcto { review-piece-of }.
review-praise-keeps-advantage = La única jugada que mantiene la ventaja.
review-praise-holds = La única jugada que sostiene la posición.
review-praise-rare = Pocos jugadores de unos { $rating } de Elo encuentran esta jugada.
review-would-stalemate = { $move } ahogaría al rey, y la partida acabaría en tablas.
review-purpose-of = ¿Por qué { $move }?
review-ask-purpose = ¿Cuál es la idea?
review-ask-why = ¿Por qué esta jugada?
review-ask-why-short = Por qué
review-show = Ver
review-ask-what-if = ¿Y si…?
review-looking = Buscando el motivo…
review-best-is = Juega { $move }.

## Hints

review-hint-win = Puedes { prize-to-win }.
review-hint-promotion = Puedes coronar una dama.
review-hint-mate = Puedes dar mate en { $count }.
review-hint-motif =
    { $motif ->
        [hangingPiece] Busca una pieza indefensa.
       *[fork] Busca una horquilla.
        [skewer] Busca una enfilada.
        [discoveredAttack] Busca un ataque a la descubierta.
        [pin] Busca una clavada.
        [trappedPiece] Busca una pieza que puedas atrapar.
        [deflection] Busca un defensor que puedas desviar.
        [attraction] Busca cómo atraer una pieza a una mala casilla.
        [capturingDefender] Busca un defensor que puedas eliminar.
        [intermezzo] Busca una jugada intermedia.
        [backRankMate] Fíjate en la última fila.
        [promotion] Fíjate en tus peones.
    }
review-hint-theme =
    { $theme ->
        [only-move] Solo tienes una jugada legal.
        [out-of-check] Lo primero es salir del jaque.
        [captures] Mira qué capturas tienes.
        [checks] Mira qué jaques tienes.
        [threats] Busca una jugada que cree una amenaza.
        [danger] Tienes una pieza atacada, y conviene moverla.
        [defence] Ocúpate de la amenaza de tu rival.
        [king-safety] Lleva tu rey a un lugar más seguro.
        [development] Pon otra pieza en juego.
        [passed-pawns] Piensa en los peones pasados.
        [pawns] Una jugada de peón mejora tu posición.
        [king] Tu rey tiene una casilla mejor.
       *[pieces] Una de tus piezas tiene una casilla mejor.
    }
review-hint-piece = Mueve { review-piece }.
review-hanging = Puedes perder tu { piece-name } de { $square }: { piece-pronoun } amenaza { review-other }.

## The story of a game

story-no-moves = No se hizo ninguna jugada.
story-opening-level = La apertura dejó la partida más o menos igualada.
story-opening-ahead = Las { side-plural } salieron de la apertura con ventaja.
story-named-opening-level = La apertura ({ $name }) dejó la partida más o menos igualada.
story-named-opening-ahead = Las { side-plural } salieron mejor de la apertura ({ $name }).
story-decided-allowed = El momento decisivo fue { $move }, que permitió { $keyMove }.
story-decided-material = El momento decisivo fue { $move }, que permitió a las { opponent-plural } { prize-to-win } con { $keyMove }.
story-decided-mate = El momento decisivo fue { $move }, que permitió un mate a partir de { $keyMove }.
story-decided-missed = El momento decisivo fue { $move }: las { side-plural } tenían que jugar { $keyMove }.
story-turned = Las { side-plural } estuvieron mejor hasta { $move }.
story-outplayed = Las { side-plural } acabaron con ventaja, sin que hubiera una jugada decisiva.
story-level = La posición final estaba más o menos igualada.
story-chance =
    { $count ->
        [one] Las { side-plural } dejaron pasar una oportunidad al no jugar { $move }.
       *[other] Las { side-plural } pudieron jugar { $move }, y dejaron pasar esa idea { $count } veces.
    }
story-overlooked = Las { side-plural } dispusieron de { $move } durante { $count } jugadas seguidas, y ninguno de los dos bandos lo vio.
story-both-chances = Cada bando dejó pasar una oportunidad: las blancas, { $whiteMove }, y las negras, { $blackMove }.
story-takeaway =
    { $habit ->
        [threats] Consejo para las { side-plural }: antes de cada jugada, pregúntate qué amenaza la última del rival.
        [safety] Consejo para las { side-plural }: antes de mover una pieza, mira si su nueva casilla es segura y qué deja de defender.
       *[replies] Consejo para las { side-plural }: antes de cada jugada, mira qué jaques, capturas y amenazas permite.
        [chances] Consejo para las { side-plural }: mira todos los jaques, capturas y amenazas antes de elegir una jugada tranquila.
        [king] Consejo para las { side-plural }: antes que nada, cuenta los atacantes que hay cerca de tu rey.
        [trades] Consejo para las { side-plural }: antes de un cambio, imagina qué quedará en el tablero.
        [endings] Consejo para las { side-plural }: en el final, no te precipites y cuenta los tiempos de reyes y peones.
        [pieces] Consejo para las { side-plural }: cuando no haya nada forzado, mejora tu peor pieza.
    }
