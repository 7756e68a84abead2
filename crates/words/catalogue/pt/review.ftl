## Helpers. Those that start with “o” or “a” contract with a preposition written against them: d{ … }, n{ … }, pel{ … }.

piece-with-article = { piece-ending } { piece-name }
piece-with-article-capital = { piece-article-capital } { piece-name }
piece-article-capital =
    { $piece ->
        [rook] A
        [queen] A
       *[other] O
    }
review-piece =
    { $piece ->
        [king] o rei
       *[other] { piece-with-article } de { $square }
    }
review-piece-capital =
    { $piece ->
        [king] O rei
       *[other] { piece-with-article-capital } de { $square }
    }
review-other =
    { $other ->
       *[pawn] o peão de { $otherSquare }
        [knight] o cavalo de { $otherSquare }
        [bishop] o bispo de { $otherSquare }
        [rook] a torre de { $otherSquare }
        [queen] a dama de { $otherSquare }
        [king] o rei
    }
review-opponent =
    { $side ->
       *[white] pretas
        [black] brancas
    }
# “rei branco”, “peão preto”: the colour of $side, and of its opponent.
side-masculine =
    { $side ->
       *[white] branco
        [black] preto
    }
opponent-masculine =
    { $side ->
       *[white] preto
        [black] branco
    }
piece-of-opponent =
    { $side ->
       *[white] { piece-name } pret{ piece-ending }
        [black] { piece-name } branc{ piece-ending }
    }
review-prize =
    { $prize ->
        [pawn] um peão
        [two-pawns] dois peões
        [knight] um cavalo
        [bishop] um bispo
        [piece] uma peça
        [rook] uma torre
        [queen] a dama
        [exchange] a qualidade
        [exchange-for-pawn] a qualidade por um peão
        [piece-for-pawn] uma peça por um peão
        [piece-for-two-pawns] uma peça por dois peões
        [two-pieces-for-rook] duas peças por uma torre
        [rook-for-pawn] uma torre por um peão
        [queen-for-piece] a dama por uma peça menor
        [queen-for-rook] a dama por uma torre
        [at-least-pawn] pelo menos um peão
        [at-least-exchange] pelo menos a qualidade
        [at-least-piece] pelo menos uma peça
        [pawn-back] o peão
        [piece-back] a peça
        [rook-back] a torre
        [queen-back] a dama
       *[material] material
    }
# What is won back takes “recuperar”. The four helpers below conjugate the verb.
prize-verb =
    { $prize ->
        [pawn-back] recupera
        [piece-back] recupera
        [rook-back] recupera
        [queen-back] recupera
       *[other] ganha
    }
prize-wins = { prize-verb } { review-prize }
prize-they-win = { prize-verb }m { review-prize }
prize-to-win = { prize-verb }r { review-prize }
prize-winning = { prize-verb }ndo { review-prize }

review-grade =
    { $grade ->
        [book] Teoria
        [forced] Forçado
        [best] Melhor
       *[good] Bom
        [inaccuracy] Imprecisão
        [mistake] Erro
        [blunder] Erro grave
    }
review-phase =
    { $phase ->
        [opening] abertura
       *[middlegame] meio-jogo
        [endgame] final
    }
review-merit =
    { $merit ->
        [sacrifice] Sacrifício
       *[onlyMove] Lance único
        [rareMove] Difícil de achar
    }
review-cause =
    { $cause ->
        [hangingPiece] peça pendurada
        [fork] garfo
        [skewer] espeto
        [discoveredAttack] ataque descoberto
        [pin] cravada
        [trappedPiece] peça presa
        [deflection] desvio
        [attraction] atração
        [capturingDefender] eliminação do defensor
        [intermezzo] lance intermediário
        [backRankMate] mate do corredor
        [promotion] promoção
        [allowedMate] mate permitido
        [missedMate] mate não visto
        [stalemate] afogamento
        [repetition] repetição
        [ending] final básico
        [ignoredThreat] ameaça ignorada
        [leftUnguarded] defesa abandonada
        [openedLine] abertura de linha
        [unsafeSquare] casa insegura
        [missedCapture] captura não vista
        [doubleAttack] ataque duplo
        [target] alvo indefensável
        [forcingPlay] xeques e ameaças de mate
        [kingAttack] ataque ao rei
        [kingCover] proteção do rei
        [castling] roque
        [passedPawn] peão passado
        [weakPawn] peões fracos
        [openFile] coluna aberta
        [outpost] posto avançado
        [activity] atividade das peças
        [development] desenvolvimento
        [lostTime] perda de tempo
        [initiative] iniciativa
        [pawnBreak] ruptura de peões
        [centre] centro
        [space] espaço
        [bishopPair] par de bispos
        [trade] troca errada
        [activeKing] rei ativo
        [opposition] oposição
        [material] perda de material
       *[position] posição inferior
    }

review-graded =
    { $grade ->
        [book] { $move } é um lance teórico.
        [forced] { $move } é o único lance legal.
        [best] { $move } é o melhor lance.
       *[good] { $move } é um bom lance.
        [inaccuracy] { $move } é uma imprecisão.
        [mistake] { $move } é um erro.
        [blunder] { $move } é um erro grave.
    }
review-about-as-good = { $move } também serve, e vale praticamente o mesmo que { $best }.
review-try-again =
    { $missed ->
        [mate] Há um mate. Tente de novo.
        [draw] É possível empatar. Tente de novo.
        [material] Dá para ganhar mais. Tente de novo.
       *[other] Há um lance melhor. Tente de novo.
    }
review-praise-sacrifice = Um sacrifício correto d{ review-piece }.
review-praise-keeps-advantage = O único lance que mantém a vantagem.
review-praise-holds = O único lance que segura a posição.
review-praise-rare = Poucos jogadores na faixa de { $rating } encontram este lance.
review-would-stalemate = { $move } afogaria o rei, e a partida terminaria empatada.
review-purpose-of = Por que { $move }?
review-ask-purpose = Qual é a ideia?
review-ask-why = Qual o motivo do lance?
review-ask-why-short = Motivo
review-show = Ver
review-ask-what-if = E se…?
review-looking = Procurando o motivo…
review-best-is = Jogue { $move }.

review-hint-win = Você pode { prize-to-win }.
review-hint-promotion = Você pode fazer uma nova dama.
review-hint-mate = Você tem mate em { $count }.
review-hint-motif =
    { $motif ->
        [hangingPiece] Procure uma peça sem defesa.
       *[fork] Procure um garfo.
        [skewer] Procure um espeto.
        [discoveredAttack] Procure um ataque descoberto.
        [pin] Procure uma cravada.
        [trappedPiece] Procure uma peça que você possa prender.
        [deflection] Procure um defensor que você possa desviar.
        [attraction] Procure atrair uma peça para uma casa ruim.
        [capturingDefender] Procure um defensor que você possa capturar.
        [intermezzo] Procure um lance intermediário.
        [backRankMate] Olhe para a última fileira.
        [promotion] Olhe para os seus peões.
    }
review-hint-theme =
    { $theme ->
        [only-move] Você só tem um lance legal.
        [out-of-check] Primeiro, saia do xeque.
        [captures] Veja que capturas você tem.
        [checks] Veja que xeques você tem.
        [threats] Procure um lance que crie uma ameaça.
        [danger] Uma peça sua está atacada e deve sair dali.
        [defence] Cuide da ameaça do adversário.
        [king-safety] Leve o rei para um lugar mais seguro.
        [development] Ponha mais uma peça em jogo.
        [passed-pawns] Pense nos peões passados.
        [pawns] Um lance de peão melhora a sua posição.
        [king] Há uma casa melhor para o seu rei.
       *[pieces] Há uma casa melhor para uma das suas peças.
    }
review-hint-piece = Mova { review-piece }.
review-hanging = Você pode perder { piece-with-article } de { $square } para { review-other }.

story-no-moves = Nenhum lance foi jogado.
story-opening-level = A abertura deixou o jogo equilibrado.
story-opening-ahead = As { side-lower } saíram da abertura com vantagem.
story-named-opening-level = A abertura ({ $name }) deixou o jogo equilibrado.
story-named-opening-ahead = As { side-lower } saíram da abertura ({ $name }) em posição melhor.
story-decided-allowed = O erro decisivo foi { $move }, que permitiu { $keyMove }.
story-decided-material = O erro decisivo foi { $move }, que permitiu às { review-opponent } { prize-to-win } com { $keyMove }.
story-decided-mate = O erro decisivo foi { $move }, que permitiu chegar ao mate com { $keyMove }.
story-decided-missed = O erro decisivo foi { $move }: as { side-lower } precisavam jogar { $keyMove }.
story-turned = As { side-lower } estavam melhor até { $move }.
story-outplayed = As { side-lower } levaram a melhor, sem que um lance isolado decidisse a partida.
story-level = A posição final estava equilibrada.
story-chance = { $count ->
    [1] As { side-lower } perderam uma oportunidade ao não jogar { $move }.
   *[other] As { side-lower } podiam ter jogado { $move }, e deixaram essa ideia passar { $count } vezes.
}
story-overlooked = As { side-lower } tiveram { $move } à disposição por { $count } lances seguidos, e nenhum dos lados percebeu.
story-both-chances = Cada lado perdeu uma oportunidade: as brancas não viram { $whiteMove }, e as pretas, { $blackMove }.
story-takeaway =
    Lição para as { side-lower }: { $habit ->
        [threats] antes de jogar, pergunte-se o que o último lance ameaça.
        [safety] antes de mover uma peça, veja se a nova casa é segura e o que a peça deixa de defender.
       *[replies] antes de cada lance, veja os xeques, as capturas e as ameaças que ele permite.
        [chances] examine todos os xeques, capturas e ameaças antes de escolher um lance tranquilo.
        [king] antes de mais nada, conte os atacantes que rondam o seu rei.
        [trades] antes de uma troca, imagine o que vai ficar no tabuleiro.
        [endings] no final, vá com calma e conte os lances dos reis e dos peões.
        [pieces] quando não houver nada forçado, melhore a sua pior peça.
    }
