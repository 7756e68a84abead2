training-title = Treinar
training-lead = Bastam alguns minutos por dia. Nada aqui altera o seu rating de jogo.
training-today = Hoje
training-progress = Progresso
training-progress-about = Seus resultados e por que você perde
training-course-about = As regras, desde o primeiro lance
training-lessons = Lições
training-lessons-about = Abra um estudo ou escreva um para a turma
training-mistakes = Erros
training-mistakes-about = Seus erros voltam até você acertar.
training-puzzles = Problemas
training-puzzles-about = Táticas que acompanham o seu nível.
training-openings = Aberturas
training-openings-about = Aprenda as suas linhas e mantenha-as em dia.
training-endgames = Finais
training-endgames-about = Vença ou empate os finais que todos precisam saber.
training-review-to-begin = Revise uma partida para começar
training-cards-due = { $count ->
    [0] Tudo em dia
    [1] 1 cartão a repetir
   *[other] { GROUPED($count) } cartões a repetir
}
training-moves-due = { $count ->
    [0] Tudo em dia
    [1] 1 lance a repetir
   *[other] { GROUPED($count) } lances a repetir
}
training-puzzle-rating-is = Rating de problemas: { $rating }
training-drills-passed = Concluídos: { $passed } de { $all }
training-start = Começar
training-play-a-game = Jogar uma partida
training-percent = { $percent }%

training-day-done = { $streak ->
    [one] Feito por hoje
   *[other] Feito, { $streak } dias seguidos
}
training-day-begun = Iniciado. Continue
training-day-length = Cerca de { $minutes } minutos
training-length = Duração
training-length-choice = { $minutes } min
training-minutes-to-go = { $minutes ->
    [1] minuto restante
   *[other] minutos restantes
}
training-carry-on = Continuar
training-skip = Pular
training-todays-training = Treino de hoje
training-activity = { $activity ->
    [focus] { $count ->
        [1] 1 posição
       *[other] { $count } posições
    } do seu foco
    [play_out] { $count ->
        [1] 1 posição
       *[other] { $count } posições
    } para jogar até o fim
    [missed_puzzle] { $count ->
        [1] 1 problema
       *[other] { $count } problemas
    } que você errou
    [due_card] { $count ->
        [1] 1 cartão
       *[other] { $count } cartões
    } a repetir
    [line] { $count ->
        [1] 1 linha
       *[other] { $count } linhas
    } do repertório
    [new_card] { $count ->
        [1] 1 cartão novo
       *[other] { $count } cartões novos
    }
    [ending] { $count ->
        [1] 1 final
       *[other] { $count } finais
    }
   *[puzzle] { $count ->
        [1] 1 problema
       *[other] { $count } problemas
    }
}
training-purpose = { $activity ->
    [focus] Primeiro as suas, depois outras parecidas
    [play_out] Contra alguém do seu rating
    [missed_puzzle] Até você acertar
    [due_card] Erros seus, antes que você os esqueça
    [line] Está na hora de repetir estes lances
    [new_card] Os seus erros mais instrutivos
    [ending] Para jogar contra o Chefão
   *[puzzle] Perto do seu rating de problemas
}
training-caption-focus = { $weakness }. { $source }
training-caption-new-card = Um cartão novo, de uma partida sua.
training-caption-due-card = É hora de repetir este cartão.
training-caption-line = Seu repertório: { $name }.
training-caption-ending = { $title }. { $lesson }
training-caption-missed-puzzle = Um problema que você já errou. Não vale rating.
training-caption-puzzle = Um problema.
training-right-without-help = { $count ->
    [1] 1 acerto
   *[other] { $count } acertos
} sem ajuda
training-missed-come-back = Os cartões e problemas que você errou voltam amanhã.
training-more-puzzles = Mais problemas
training-weakest-point = Seu ponto mais fraco
training-your-focus = Seu foco
training-place-to-start = Por onde começar
training-see-progress = Ver o seu progresso
training-ten-games = Com dez partidas revisadas, o treino do dia gira em torno do seu ponto mais fraco.
training-import-your-games = Importar as suas partidas
training-day-lacks-puzzles = Não foi possível carregar os problemas. Verifique a conexão e recarregue a página.

training-your-mistakes = Seus erros
training-all-mistakes = Todos os erros
training-no-cards = Nenhum cartão ainda
training-no-cards-text = Revise uma partida sua, e cada erro dela vira um cartão aqui.
training-open-library = Abrir a biblioteca
training-none-found = Nada foi encontrado nas suas partidas revisadas.
training-group-count = { $count ->
    [1] 1 cartão
   *[other] { GROUPED($count) } cartões
} · { GROUPED($due) } a repetir
training-all-done = Tudo feito
training-next-card-due = O próximo cartão volta { $when }.
training-practise-ahead = Adiantar o treino
training-due-figure = { GROUPED($due) } a repetir
training-due-of = ({ $count ->
    [1] 1 cartão
   *[other] { GROUPED($count) } cartões
} no total)
training-by-cause = Por motivo
training-by-phase = Por fase
training-card-place = Cartão { $number } de { $count }.
training-card-comes-back = Este cartão volta { $when }.
training-see-in-game = Ver na partida
training-delete-card = Excluir este cartão
training-card-name = Cartão de { $played }

training-puzzles-not-loaded = Não foi possível carregar os problemas
training-check-connection = Verifique a conexão e recarregue a página.
training-about-puzzle = Problema { $id }, rating { $rating }: { $themes }.
training-next-puzzle = Próximo problema
training-puzzle-rating = Rating de problemas
training-streak = Acertos seguidos
training-best-streak = Recorde
training-theme-label = Tema
training-any-theme = Qualquer tema
training-source = Origem
training-import-csv = Importar CSV
training-find-the-move = Encontre o lance
training-remove-imported = Remover problemas importados
training-imported-puzzles = Problemas importados
training-more-ways = Outras formas de treinar

training-from-own-game = De uma partida sua.
training-from-other-game = Da partida de outra pessoa.
training-from-course = Do curso de meio-jogo: { $idea }.
training-from-repertoire = Uma linha do repertório “{ $name }”.
training-own-place = Posição { $number } de { $count }, das suas partidas.
training-its-games = Suas partidas com ela
training-its-repertoire = Montar um repertório
training-related-ideas = No curso:
training-time-left = Tempo restante

training-daily = Problema do dia
training-daily-about = O mesmo para todos
training-daily-text = Problema de { $date }. É o mesmo para todos, e a dificuldade aumenta de segunda a domingo.
training-daily-mark = { $mark ->
    [clean] Você já resolveu este. Amanhã tem outro.
    [helped] Você pediu uma dica neste. Amanhã tem outro.
   *[failed] Você errou este. Amanhã tem outro.
}

training-run = Corrida de três minutos
training-run-about = Resolva quantos problemas puder
training-run-rules = Os problemas começam fáceis e vão ficando mais difíceis. Não há dicas, um lance errado encerra o problema, e { $misses } erros encerram a corrida. Nenhum rating é alterado.
training-run-best = Recorde
training-run-best-is = Recorde: { $score }
training-run-score = Acertos
training-run-misses = Erros
training-run-stop = Encerrar
training-run-ended = Sua última corrida terminou enquanto você estava fora.
training-run-again = Nova corrida
training-run-record = Novo recorde
training-run-missed = Estes voltam amanhã
training-run-puzzle = Rating { $rating }

training-cycles = Ciclos
training-cycles-about = Repita uma série, cada vez mais rápido
training-cycles-lead = Resolva a mesma série várias vezes, com um dia ou mais de intervalo, até ver as respostas de relance. Nenhum rating é alterado.
training-new-set = Nova série
training-set-size = Problemas na série
training-set-level = Dificuldade
training-set-level-name = { $level ->
    [0] Mais fácil
   *[1] No seu nível
    [2] Mais difícil
}
training-set-count = { $count } problemas
training-make-set = Criar a série
training-mixed-themes = Temas variados
training-set-name = { $theme }: { $count ->
    [1] 1 problema
   *[other] { $count } problemas
} na faixa de { $rating }
training-delete-set = Excluir
training-begin-cycle = Começar o ciclo { $number }
training-resume-cycle = Continuar o ciclo { $number }
training-cycle = Ciclo
training-cycle-number = Ciclo { $number }
training-cycle-done = Feitos
training-cycle-time = Tempo
training-of = { $part } de { $all }
training-all-sets = Todas as séries
training-no-such-set = Esta série não está aqui
training-no-such-set-text = Ela foi excluída ou foi criada em outro navegador.

training-guess = Adivinhe o lance
training-guess-about = Tente acertar os lances de qualquer partida da biblioteca.
training-guess-scored = O motor dá os pontos
training-guess-lead = Assuma um dos lados de uma partida e escolha cada lance antes de vê-lo. O palpite vale 10 pontos se não perder nada, mesmo que o lance da partida tenha sido outro.
training-guess-search = Buscar na biblioteca
training-guess-no-games = Nenhuma partida para adivinhar
training-guess-no-games-text = Importe algumas partidas, de um mestre, por exemplo, e elas aparecerão aqui.
training-guess-no-match = Nenhuma partida encontrada.
training-guess-no-moves = As { side-lower } não fazem nenhum lance nesta partida.
training-guess-points = Pontos
training-guess-same = Como na partida
training-guess-left = Lances restantes
training-guess-another = Outra partida

training-diary = Dias de treino
training-diary-summary = Você treinou em { $days } dos últimos { $among } dias.
training-diary-streak = { $days ->
    [1] 1 dia de treino
   *[other] { $days } dias seguidos
}
training-effort = { $effort ->
    [finished] Treino do dia concluído
    [practised] Treino parcial
   *[rested] Sem treino
}
training-diary-day = { $date }: { training-effort }

training-endgames-lead = Vença ou empate cada final contra o Chefão. Vale qualquer método que funcione.
training-next-drill = Próximo exercício
training-passed = concluído
training-move-was-shown = Você viu um dos lances. Para concluir, faça mais uma vez sem ajuda.
training-all-endgames = Todos os finais
training-goal = { $goal ->
    [mate] Mate
   *[win] Vencer
    [hold] Empatar
}

training-rating = Rating
training-accuracy = Precisão
training-accuracy-over-time = Evolução da precisão
training-start-graph = Revise uma partida para iniciar este gráfico.
training-trend-takes = São necessárias { $games } partidas revisadas para ver uma tendência.
training-trend = { $direction ->
    [up] { $now }% nas suas últimas { $games } partidas, acima dos { $before }% de antes.
    [down] { $now }% nas suas últimas { $games } partidas, abaixo dos { $before }% de antes.
   *[level] { $now }% nas suas últimas { $games } partidas, perto dos { $before }% de antes.
}
training-errors-by-cause = Causas dos erros
training-errors-by-phase = Erros por fase
training-results-by-opening = Resultados por abertura
training-results-by-colour = Resultados por cor
training-results = { $won ->
    [1] 1 vitória
   *[other] { GROUPED($won) } vitórias
} · { $drawn ->
    [1] 1 empate
   *[other] { GROUPED($drawn) } empates
} · { $lost ->
    [1] 1 derrota
   *[other] { GROUPED($lost) } derrotas
}
training-as-side = De { side-lower }
training-opening-as-side = { $opening }, de { side-lower }
training-nothing-to-chart = Ainda não há o que mostrar
training-nothing-to-chart-text = Jogue ou importe algumas partidas e revise-as. Sua precisão, seus erros e seus resultados aparecerão aqui.
training-import-games = Importar partidas

training-drill-chapter = { $id ->
    [basic-mates] Mates básicos
    [king-and-pawn] Rei e peão
    [pawn-endings] Finais de peões
    [queen-against-pawn] Dama contra peão
    [rook-endings] Finais de torres
    [minor-pieces] Peças menores
   *[other] { "" }
}
training-drill-title = { $id ->
    [two-rooks] Duas torres
    [queen] A dama
    [rook-finish] A torre: os últimos passos
    [rook] A torre
    [two-bishops] Dois bispos
    [bishop-knight-corner] Bispo e cavalo: ao longo da borda
    [bishop-knight] Bispo e cavalo
    [square-run] Fora do quadrado
    [square-catch] Dentro do quadrado
    [sixth-rank] Rei na sexta fileira
    [opposition] Ganhe a oposição
    [key-squares] Casas-chave
    [straight-back] Recuo em linha reta
    [defend-opposition] Mantenha a oposição
    [distant-opposition] Oposição distante
    [rook-pawn] O peão de torre
    [breakthrough] A ruptura
    [outside-pawn] O peão passado distante
    [protected-pawn] O peão passado protegido
    [triangulation] Triangulação
    [trebuchet] Zugzwang recíproco
    [reti] Dois objetivos ao mesmo tempo
    [queen-centre-pawn] Contra o peão central
    [queen-knight-pawn] Contra o peão de cavalo
    [bishop-pawn] O peão de bispo empata
    [rook-pawn-queen] O peão de torre empata
    [rook-cut-off] Torre contra peão
    [lucena] A posição de Lucena
    [cut-off] Corte o rei
    [philidor] A posição de Philidor
    [back-rank] A defesa passiva
    [rook-skewer] O truque do espeto
    [seventh-rank] A torre na frente do peão
    [wrong-bishop] O bispo da cor errada
    [opposite-bishops] Bispos de cores opostas
    [knight-pawn] Cavalo contra peão
    [bishop-rook] Bispo contra torre
    [queen-rook] Dama contra torre
   *[other] { "" }
}
training-drill-lesson = { $id ->
    [two-rooks] Uma torre corta o rei numa fileira, e a outra dá xeque na seguinte. Vá alternando as duas até a borda. Quando o rei se aproximar de uma torre, leve-a para o lado oposto.
    [queen] Mantenha a dama a um salto de cavalo do rei, e ele terá de recuar. Quando ele chegar à borda, deixe-lhe duas casas, para não afogá-lo, e traga o seu rei.
    [rook-finish] A torre prende o rei na borda. O mate vem quando os reis estão frente a frente e a vez é sua; por isso, faça um lance de espera com a torre quando precisar que o outro rei fique diante do seu.
    [rook] A torre fecha o rei numa caixa. Diminua a caixa quando for seguro; se não for, aproxime o seu rei.
    [two-bishops] Lado a lado, os bispos formam uma barreira. Avance-a com a ajuda do rei e empurre o rei inimigo para qualquer canto. Lá, cuidado com o afogamento.
    [bishop-knight-corner] Só é possível forçar o mate num canto da cor do bispo. Tire o rei do canto errado e conduza-o pela borda: o cavalo faz o zigue-zague f7, e5, d7, c5, b7, controlando as casas que o bispo não alcança.
    [bishop-knight] Primeiro centralize as três peças e empurre o rei para a borda. Ele vai correr para o canto seguro; de lá, conduza-o até o outro. Você tem cinquenta lances.
    [square-run] Imagine um quadrado que vai do peão até a última fileira. Se o rei inimigo não consegue entrar nele, o peão não precisa de ajuda.
    [square-catch] Imagine um quadrado que vai do peão até a última fileira. Entre nele e continue dentro à medida que ele encolhe: um passo na diagonal custa o mesmo que um em linha reta.
    [sixth-rank] Com o rei na sexta fileira, na frente do peão, você ganha, seja de quem for a vez. Saia para o lado e avance o peão de modo que ele chegue à sétima sem dar xeque.
    [opposition] Ponha o rei na frente do peão, de frente para o outro rei, com uma casa entre os dois. Ele terá de ceder passagem, e você avança pelo outro lado. Guarde os lances de peão para quando precisar passar a vez.
    [key-squares] Um peão que ainda não chegou à quinta fileira tem três casas-chave, duas fileiras à frente. Alcance uma delas com o rei e você ganha. Vá para a mais distante do outro rei.
    [straight-back] Fique na frente do peão. Quando tiver de recuar, recue em linha reta pela coluna dele, para poder encarar o rei inimigo, venha de que lado vier.
    [defend-opposition] O rei inimigo está na frente do peão, mas ainda não chegou às casas-chave. Fique de frente para ele, com uma casa entre os dois, e acompanhe cada passo, para que nunca passe.
    [distant-opposition] Aqui a oposição direta não funciona, porque o seu próprio peão lhe tira uma casa. Encare o rei inimigo de longe, com um número ímpar de casas entre os dois.
    [rook-pawn] Contra o peão de torre, chegar ao canto, ou à coluna do bispo ao lado dele, sempre empata. O lado mais forte só consegue afogar.
    [breakthrough] Três peões contra três, e os dois reis bem longe. Sacrifique dois para abrir caminho ao terceiro. Comece pelo do meio.
    [outside-pawn] O seu peão passado está mais distante da outra ala. Use-o para desviar o rei inimigo; depois capture o outro peão passado e chegue primeiro ao outro lado.
    [protected-pawn] O peão passado já está defendido e prende o rei inimigo ao seu quadrado. O seu rei fica livre para entrar e ganhar o outro peão.
    [triangulation] Se fosse a vez das pretas, você ganharia na hora. Faça um triângulo com o rei para voltar à mesma posição com a vez do adversário; o rei inimigo não tem espaço para fazer o mesmo.
    [trebuchet] Quando os dois reis estão junto aos peões bloqueados, cada um defendendo o seu, quem tem a vez perde o peão. Ataque o peão primeiro por trás, para que o outro rei chegue cedo demais.
    [reti] Não dá para alcançar o peão diretamente, nem para apoiar o seu diretamente. Siga pela diagonal, que aproxima o rei dos dois, e as pretas não conseguirão impedir ambos os planos.
    [queen-centre-pawn] Use xeques e cravadas até o rei ter de ficar na frente do peão. Cada vez que isso acontecer, aproxime o seu rei um passo.
    [queen-knight-pawn] A mesma escada funciona aqui: aproxime-se com xeques, force o rei a ficar na frente do peão e ganhe um passo com o seu rei.
    [bishop-pawn] Quando a dama der xeque na coluna do cavalo, vá para o canto, e não para a frente do peão. Se a dama o capturar, o seu rei fica afogado.
    [rook-pawn-queen] Fique ao lado do peão ou no canto. Com o seu rei no canto, é afogamento se a dama não se afastar, e por isso o rei inimigo nunca tem tempo de chegar.
    [rook-cut-off] Corte o rei na sua quinta fileira. Se o peão correr sozinho, a torre o ataca pelo lado ou por trás e o ganha; se ele esperar, o seu rei chega.
    [lucena] Com um xeque, afaste o rei inimigo mais uma coluna; depois ponha a torre na quarta fileira. O seu rei sai, e a torre cobre o último xeque: é a ponte.
    [cut-off] A torre mantém o rei inimigo a duas colunas do peão. Avance o seu rei em zigue-zague sob os xeques e depois defenda o peão com a torre.
    [philidor] Mantenha a torre na sua terceira fileira, para que o rei não possa avançar. Quando o peão pisar nessa fileira, o rei fica sem abrigo: leve a torre ao fundo do tabuleiro e dê xeques por trás.
    [back-rank] Contra o peão de cavalo ou de torre, basta esperar. Mantenha o rei na frente do peão e a torre na primeira fileira; o atacante não tem espaço do outro lado.
    [rook-skewer] O rei inimigo saiu das duas casas seguras, g7 e h7. Leve a torre ao canto oposto: se o peão for capturado, um xeque ganha a torre que está atrás do rei.
    [seventh-rank] Mantenha o rei em g2 ou h2 e a torre atrás do peão. Quando o rei inimigo encostar no peão, dê xeque por trás: ele não tem onde se esconder. Depois volte para a coluna do peão.
    [wrong-bishop] O bispo não controla o canto em que o peão seria promovido. Leve o rei para lá e fique indo e voltando: ele pode ser afogado, mas nunca expulso.
    [opposite-bishops] Mantenha o rei na frente dos peões e ataque com o bispo o peão que está na cor dele, para amarrar o rei inimigo à defesa. Quando o outro avançar, entregue o bispo pelos dois.
    [knight-pawn] O cavalo consegue deter um peão sem a ajuda do rei. Leve-o para a casa na frente do peão, ou para uma que a controle, e use garfos para voltar quando for expulso.
    [bishop-rook] O canto seguro é o que o seu bispo não controla. Cubra com o bispo o xeque na primeira fileira; se a torre mantiver a cravada, é afogamento.
    [queen-rook] Passe a vez às pretas nesta mesma posição, triangulando com xeques de dama. A torre terá de se afastar do rei, e uma série de xeques a ganha com um garfo.
   *[other] { "" }
}

training-cause = { $id ->
    [hangingPiece] Peça pendurada
    [fork] Garfo
    [skewer] Espeto
    [discoveredAttack] Ataque descoberto
    [pin] Cravada
    [trappedPiece] Peça presa
    [deflection] Desvio
    [attraction] Atração
    [capturingDefender] Eliminação do defensor
    [intermezzo] Lance intermediário
    [backRankMate] Mate do corredor
    [promotion] Promoção
    [allowedMate] Mate permitido
    [missedMate] Mate não visto
    [stalemate] Afogamento
    [repetition] Repetição
    [ending] Final básico
    [ignoredThreat] Ameaça ignorada
    [leftUnguarded] Defesa abandonada
    [openedLine] Abertura de linha
    [unsafeSquare] Casa insegura
    [missedCapture] Captura não vista
    [doubleAttack] Ataque duplo
    [target] Alvo indefensável
    [forcingPlay] Xeques e ameaças de mate
    [kingAttack] Ataque ao rei
    [kingCover] Proteção do rei
    [castling] Roque
    [passedPawn] Peão passado
    [weakPawn] Peões fracos
    [openFile] Coluna aberta
    [outpost] Posto avançado
    [activity] Atividade das peças
    [development] Desenvolvimento
    [lostTime] Perda de tempo
    [initiative] Iniciativa
    [pawnBreak] Ruptura de peões
    [centre] Centro
    [space] Espaço
    [bishopPair] Par de bispos
    [trade] Troca errada
    [activeKing] Rei ativo
    [opposition] Oposição
    [material] Perda de material
    [position] Posição inferior
   *[other] { "" }
}
training-theme = { $id ->
    [mateIn1] Mate em 1
    [mateIn2] Mate em 2
    [mateIn3] Mate em 3
    [mate] Qualquer mate
    [backRankMate] Mate do corredor
    [hangingPiece] Peça pendurada
    [fork] Garfo
    [pin] Cravada
    [skewer] Espeto
    [discoveredAttack] Ataque descoberto
    [trappedPiece] Peça presa
    [sacrifice] Sacrifício
    [promotion] Promoção
    [quietMove] Lance tranquilo
    [opening] Abertura
    [middlegame] Meio-jogo
    [endgame] Final
    [oneMove] Um lance
    [short] Dois lances
    [long] Três lances ou mais
   *[other] { "" }
}
training-theme-listed = { $id ->
    [mateIn1] mate em 1
    [mateIn2] mate em 2
    [mateIn3] mate em 3
    [mate] qualquer mate
    [backRankMate] mate do corredor
    [hangingPiece] peça pendurada
    [fork] garfo
    [pin] cravada
    [skewer] espeto
    [discoveredAttack] ataque descoberto
    [trappedPiece] peça presa
    [sacrifice] sacrifício
    [promotion] promoção
    [quietMove] lance tranquilo
    [opening] abertura
    [middlegame] meio-jogo
    [endgame] final
    [oneMove] um lance
    [short] dois lances
    [long] três lances ou mais
   *[other] { "" }
}

home-working-on = Seu foco: { $weakness }.
home-nearest-level = { player-subject } é quem mais se aproxima do seu nível. { $terms }
home-standing = Seu desempenho
home-own-position = Jogam as { side-lower }, numa partida sua
home-rating-label = Rating de jogo
home-days-in-a-row = { $days ->
    [1] Dia de treino
   *[other] Dias seguidos
}
home-last-game = { $result ->
    [won] Você venceu { player-object }
    [drawn] Você empatou com { player-object }
    [lost] Você perdeu para { player-object }
   *[open] Sua partida com { player-object }
}
home-review-last = Revisar a última partida
home-see-review = { $accuracy }% de precisão. Ver a revisão
home-next-opponent = Seu próximo adversário, com rating { $rating }

training-level = Seu nível
training-level-note = Os adversários e os problemas partem deste rating, na escala das partidas rápidas do lichess. Se você o corrigir, os seus dois ratings serão recalculados a partir dele.
training-level-field = Rating inicial
training-level-save = Salvar
training-level-saved = Seu rating agora é { $rating }, e o de problemas, { $puzzles }.
