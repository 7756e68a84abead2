## A player's name with the article that it needs: at the start of a sentence, and inside one.

player-subject =
    { $who ->
        [white] As brancas
        [black] As pretas
        [boss] O Chefão
        [warm-up] O { $name }
       *[other] { $name }
    }
player-object =
    { $who ->
        [you] você
        [white] as brancas
        [black] as pretas
        [boss] o Chefão
        [warm-up] o { $name }
        [custom] o seu bot
       *[other] { $name }
    }

play-bot-name =
    { $bot ->
        [echo] Eco
        [human-600] Milo
        [rung-01] Pedrinha
        [human-700] Poppy
        [human-800] Theo
        [rung-02] Trevo
        [warm-up] Bot de Aquecimento
        [human-900] Amara
        [human-1000] Jonas
        [rung-03] Bolota
        [rung-04] Cardo
        [human-1100] Priya
        [rung-05] Riacho
        [human-1200] Mateo
        [rung-06] Avenca
        [human-1300] Hana
        [human-1400] Felix
        [rung-07] Urze
        [human-1500] Nadia
        [rung-08] Bétula
        [human-1600] Kwame
        [flashlight] Lanterna
        [human-1700] Ingrid
        [rung-09] Sorveira
        [human-1800] Rafael
        [flashlight-2] Lanterna II
        [rung-10] Zimbro
        [human-1900] Mei
        [human-2000] Tomas
        [rung-11] Cedro
        [human-2100] Leila
        [rung-12] Sílex
        [rung-13] Ardósia
        [human-2200] Anders
        [human-2300] Sofia
        [human-2400] Viktor
        [rung-14] Granito
        [rung-15] Penhasco
        [rung-16] Serra
        [rung-17] Geleira
        [rung-18] Pináculo
        [rung-19] Cornija
        [rung-20] Cume
        [boss] Chefão
       *[custom] Seu bot
    }
play-about-boss = O motor com força total.
play-about-human = Joga como as pessoas de rating { $rating }.
play-about-echo = Descobre o seu nível enquanto você joga, tenta manter a partida equilibrada e depois conta o que descobriu.
play-about-flashlight = Ilumina alguns futuros próximos e segue o mais brilhante.
play-about-second-flashlight = Estima o seu rating e leva o jogo para onde os jogadores desse nível tropeçam.
play-about-rung = Calcula { $depth ->
    [1] 1 meio-lance
   *[other] { $depth } meios-lances
} à frente e erra em até { $percent }% dos lances.
play-about-steady-rung = Calcula { $depth } meios-lances à frente e erra em até { $percent }% dos lances, mas não numa recaptura simples.
play-term-material = Material
play-term-placement = Posição das peças
play-term-mobility = Mobilidade
play-term-king-safety = Segurança do rei
play-term-pawn-structure = Estrutura de peões
play-term-threats = Ameaças
play-unknown-bot = não existe um bot chamado “{ $id }”

play-challenge =
    { $side ->
        [white] Você joga de brancas, sem relógio.
        [black] Você joga de pretas, sem relógio.
        [random] Sua cor é sorteada, e não há relógio.
       *[first] Você joga primeiro, sem relógio.
    }
play-challenge-timed =
    { $side ->
        [white] Você joga de brancas, com { $time } no relógio.
        [black] Você joga de pretas, com { $time } no relógio.
        [random] Sua cor é sorteada, com { $time } no relógio.
       *[first] Você joga primeiro, com { $time } no relógio.
    }
play-bad-time-control = “{ $text }” não é um ritmo de jogo: escreva minutos+segundos, como 10+5, de 0.05 a 600 minutos e até 600 s
play-bad-chess960 = “{ $text }” não é um número de 0 a 959

play-you = Você
play-stand-in = { $name } (bot)
play-win =
    { $reason ->
       *[checkmate] As { side-lower } vencem por xeque-mate
        [resignation] As { side-lower } vencem por desistência
        [time] As { side-lower } vencem por tempo
    }
play-named-win =
    { $reason ->
       *[checkmate] { $name } vence por xeque-mate
        [resignation] { $name } vence por desistência
        [time] { $name } vence por tempo
    }
play-named-draw-on-time = Empate: o tempo de { $name } acabou, mas o adversário não tem como dar mate
play-draw-by-stalemate = Empate por afogamento
play-draw-by-repetition = Empate por tripla repetição
play-draw-by-fifty-moves = Empate pela regra dos 50 lances
play-draw-by-material = Empate por material insuficiente
play-draw-by-agreement = Empate de comum acordo
play-draw-on-time = Empate: o tempo das { side-lower } acabou, mas as { review-opponent } não têm como dar mate
play-likelihood-least = <1%
play-likelihood-most = >99%

play-rating-provisional = { $rating }?
play-trend-none = Uma estimativa inicial, até você jogar.
play-trend-games = { $games ->
    [1] na sua primeira partida
   *[other] nas suas últimas { $games } partidas
}
play-trend-points = { $points ->
    [1] 1 ponto
   *[other] { $points } pontos
}
play-trend-level = Estável { play-trend-games }.
play-trend-up = Subiu { play-trend-points } { play-trend-games }.
play-trend-down = Caiu { play-trend-points } { play-trend-games }.

play-talk-greeting =
    { $bot ->
        [human-600] O cavalinho anda em L, né?
        [human-700] Estou pronta! E você?
        [human-800] Desta vez vou tentar fazer as contas.
        [human-900] Andei treinando!
        [human-1000] Vamos ver no que dá.
        [human-1100] Vou tentar acompanhar o seu ritmo.
        [human-1200] Segure bem o seu rei!
        [human-1300] Uma partida tranquila, por favor.
        [human-1400] Eu estava ansioso por esta partida.
        [human-1500] Boa sorte e divirta-se!
        [human-1600] Defenda bem as peças, camarada.
        [human-1700] Podemos começar?
        [human-1800] Nos lances difíceis, me dê um tempo.
        [human-1900] Sem pressa. Vamos aproveitar.
        [human-2000] Você vai ter de suar para ganhar.
        [human-2100] Fique à vontade, e boa sorte.
        [human-2200] Estou pronto. E você?
        [human-2300] Cuidado com os lances tranquilos.
        [human-2400] Mostre o seu melhor.
       *[echo] É só jogar. Eu descubro o seu nível.
    }
play-talk-win =
    { $bot ->
        [human-600] Espera, eu ganhei?
        [human-700] Oba! Ganhei uma!
        [human-800] Até que enfim acertei as contas.
        [human-900] Como é bom quando dá certo!
        [human-1000] Essa foi minha!
        [human-1100] Minha vez de ganhar. Obrigada!
        [human-1200] Que partida! Mais uma?
        [human-1300] Saiu como planejei. Obrigada!
        [human-1400] Gostei dessa.
        [human-1500] Boa partida! Obrigada.
        [human-1600] De grão em grão se ganha a partida.
        [human-1700] Obrigada. Uma partida de verdade.
        [human-1800] Hoje as contas bateram.
        [human-1900] Paciência é tudo. Obrigada pelo jogo.
        [human-2000] Uma boa luta. Volte sempre.
        [human-2100] Obrigada. Gostei dessa partida.
        [human-2200] Essa vale uma olhada na revisão.
        [human-2300] Obrigada. Você me deu trabalho.
        [human-2400] Obrigado. Estude a partida e volte.
       *[echo] Boa partida. Outra?
    }
play-talk-loss =
    { $bot ->
        [human-600] Ih! Essa eu nem vi.
        [human-700] Ah, não. Vamos jogar de novo?
        [human-800] Acho que errei as contas.
        [human-900] Como você fez isso? Me ensina!
        [human-1000] Onde foi que eu errei?
        [human-1100] Essa foi profunda demais para mim.
        [human-1200] Você me pegou. Parabéns.
        [human-1300] Não deu para mim. Jogou bem.
        [human-1400] Vou ter de voltar aos livros.
        [human-1500] Errei além da conta. Jogou bem!
        [human-1600] Muito bem, camarada.
        [human-1700] Você jogou melhor. Obrigada.
        [human-1800] Você enxergou um lance a mais.
        [human-1900] Hoje o dia foi seu. Jogou bem.
        [human-2000] Você mereceu. Jogou bem.
        [human-2100] Desta vez foi sua. Jogou bem.
        [human-2200] Por essa eu não esperava.
        [human-2300] Que beleza de partida.
        [human-2400] Excelente. Não tenho desculpas.
       *[echo] Jogou bem! Você mereceu.
    }
play-talk-draw =
    { $bot ->
        [human-600] Então ninguém ganha? Ué.
        [human-700] Empate? Eu nem tinha terminado!
        [human-800] Metade para cada um, então.
        [human-900] Ninguém perdeu. Boa partida!
        [human-1000] Meio ponto para cada. É justo.
        [human-1100] Ninguém facilitou para ninguém.
        [human-1200] Tudo isso para dar empate.
        [human-1300] Um empate caprichado. Obrigada!
        [human-1400] Ficamos quites. Mais uma?
        [human-1500] Boa partida. Resultado justo.
        [human-1600] Dividimos o ponto, camarada.
        [human-1700] Empate. Obrigada.
        [human-1800] Pelas minhas contas, também dá empate.
        [human-1900] Ninguém piscou.
        [human-2000] Meio ponto suado.
        [human-2100] Empate, então.
        [human-2200] Meio ponto para cada um.
        [human-2300] Bela partida. Não achei brecha.
        [human-2400] Você segurou um mestre. Orgulhe-se.
       *[echo] Deu empate. Outra?
    }

play-game = Partida
play-cannot-open = Não é possível abrir esta partida
play-confirm-resignation = Desistir desta partida?
play-who-resigns = Quem desiste?
play-who-offers-draw = Quem propõe empate?
play-offers-draw = { player-subject } { $who ->
    [white] propõem
    [black] propõem
   *[other] propõe
} empate
play-to-move =
    { $who ->
        [you] Sua vez
        [white] Jogam as brancas
        [black] Jogam as pretas
        [boss] Vez do Chefão
        [warm-up] Vez do { $name }
        [custom] Vez do seu bot
       *[other] Vez de { $name }
    }
play-to-move-in-check = Xeque! { play-to-move }
play-your-move = Sua vez
play-your-move-in-check = Xeque! Sua vez
play-send-link-to = Envie o link para { player-object }
play-waiting = { player-subject } { $who ->
    [white] esperam
    [black] esperam
   *[other] espera
} por você
play-getting-ready = { player-subject } { $who ->
    [white] estão
    [black] estão
   *[other] está
} se preparando…
play-thinking = { player-subject } { $who ->
    [white] estão
    [black] estão
   *[other] está
} pensando…
play-rated-result = { $result } · Rating { $change }
play-unsent-result = { $result } · Envie este último link para avisar o seu amigo.
play-link-follows-move = Depois você recebe um link para enviar de volta.
play-answer-comes-by-link = A resposta também chega como link. Abra-o neste navegador.
play-rated = Vale rating. Se você desfizer um lance, pedir dica ou usar a barra de avaliação, a partida vira amistosa.
play-casual-no-bot = Amistosa: só contam as partidas contra bots.
play-casual-unrated-bot = Amistosa: este bot não tem rating.
play-casual-other-start = Amistosa: só contam as partidas que começam na posição inicial.
play-casual-time-odds = Amistosa: os relógios têm tempos diferentes.
play-casual-undo = Amistosa: um lance foi desfeito.
play-casual-hint = Amistosa: uma dica foi mostrada.
play-casual-evaluation-bar = Amistosa: a barra de avaliação foi mostrada.
play-casual-coach = Amistosa: o treinador estava ativo.
play-casual-sparring = Amistosa: esta é uma partida de treino.
play-resigns = { player-subject } { $who ->
    [white] desistem
    [black] desistem
   *[other] desiste
}
play-accepts-draw = { player-subject } { $who ->
    [white] aceitam
    [black] aceitam
   *[other] aceita
} o empate
play-declines-draw = { player-subject } { $who ->
    [white] recusam
    [black] recusam
   *[other] recusa
} o empate
play-asks-take-back = { player-subject } { $who ->
    [white] pedem
    [black] pedem
   *[other] pede
} para voltar um lance
play-allows-take-back = { player-subject } { $who ->
    [white] deixam
    [black] deixam
   *[other] deixa
} voltar o lance
play-refuses-take-back = { player-subject } não { $who ->
    [white] deixam
    [black] deixam
   *[other] deixa
} voltar o lance
play-full-stop = { $sentence }.
play-decision-at = Lance { $number }: { $decision }
play-verdict-you = Você venceu!
play-verdict-win = { player-subject } { $who ->
    [white] venceram
    [black] venceram
   *[other] venceu
}
play-verdict-draw = Empate
play-by-checkmate = por xeque-mate
play-by-stalemate = por afogamento
play-by-repetition = por tripla repetição
play-by-fifty-moves = pela regra dos 50 lances
play-by-material = por material insuficiente
play-by-resignation = por desistência
play-by-agreement = de comum acordo
play-by-time = por tempo
play-by-time-without-mate = por tempo, sem material para dar mate
play-expectation = Minha previsão: { $replies }
play-effort = profundidade { $depth } · { $milliseconds } ms
play-last-search = { $name } calculou até a { play-effort }
play-seconds = { $seconds }s
play-chess960-start = Xadrez960, posição { $id }
play-no-moves = Nenhum lance ainda
play-match-points = Pontos no match
play-taken-back = Lance desfeito
play-bot-failed = O bot não jogou. Recarregue a página para ele tentar de novo.
play-undo = Desfazer
play-redo = Refazer
play-offer-draw = Propor empate
play-offer-draw-short = Empate
play-resign = Desistir
play-resign-yes = Sim, desistir
play-accept = Aceitar
play-decline = Recusar
play-play-on = Continuar
play-review = Revisar
play-next-opponent = A seguir: { $name }
play-rematch = Revanche
play-new-game = Nova partida
play-share = Compartilhar
play-share-from-here = Compartilhar daqui
play-take-back-to-here = Desfazer até aqui
play-evaluation-bar = Barra de avaliação
play-show-scenarios = Mostrar cenários
play-blindfold = Às cegas
play-blindfold-about = As peças ficam ocultas, e cada lance é anunciado em voz alta.
play-blindfold-silent = As peças ficam ocultas. Ative o Som para ouvir os lances.
play-show-pieces = Mostrar as peças
play-has-begun = Nova partida. { $headline }
play-has-begun-as =
    { $who ->
        [white] Nova partida. Você joga de { side-lower }. { $headline }
        [black] Nova partida. Você joga de { side-lower }. { $headline }
       *[other] Nova partida. Você joga de { side-lower } contra { player-object }. { $headline }
    }
play-premove = Pré-lance: de { $from } para { $to }
play-premoves-cleared = Pré-lances cancelados
play-bar-shown = Barra de avaliação visível
play-bar-hidden = Barra de avaliação oculta
play-coach = Treinador
play-coach-says = Treinador: { $remark }
play-coach-prefix = Treinador:
play-coach-careful = Cuidado.
play-coach-idle = Eu aviso quando houver algo para ver.
play-hint = Dica
play-take-it-back = Voltar o lance

play-face-to-face = Frente a frente

play-hub = Jogar
play-match-my-level = No meu nível
play-easy = Fácil
play-hard = Difícil
play-pick-level = Escolher nível
play-all-opponents = Todos os { $count } adversários
play-with-a-friend = Com um amigo
play-laboratory = O laboratório
play-laboratory-about = Bots incomuns, o seu próprio bot e qualquer posição
play-two-players-card = Jogue com um amigo neste tabuleiro
play-by-link-card = Envie cada lance a um amigo
play-echo = Eco
play-echo-found = Você jogou como alguém na faixa de { $rating }.
play-echo-card = Descobre o seu nível e equilibra o jogo
play-second-flashlight = Lanterna II
play-second-flashlight-card = Prevê e mostra as suas respostas
play-sandbox = Editor
play-sandbox-card = Jogue a partir de qualquer posição
play-build-card = Defina o estilo dele
play-brawl-card = Veja dois bots jogarem
play-rating-card = Seu rating: { $rating }
play-levels = Escolha um nível
play-your-level = Seu nível
play-beaten = Você venceu
play-people = Pessoas
play-people-about = Cada uma faz os lances, e comete os erros, de quem tem aquele rating.
play-ladder = A escalada
play-ladder-about = Motores. Cada um é mais forte que o anterior, até a força total.
play-specialists = Especialistas
play-specialists-about = Cada um tem o seu jeito.
play-about-ratings = Sobre estes ratings
play-about-ratings-text = Eles seguem a escala das partidas rápidas do lichess. Os bots que jogam como pessoas definem a escala, e os outros são medidos contra eles. Não são ratings FIDE.
play-play-as = Jogar de
play-random = Sortear
play-chess960 = Xadrez960
play-chess960-number = Posição do Xadrez960
play-chess960-example = Aleatória, ou 0–959
play-clock = Relógio
play-no-clock = Livre
play-custom-clock = Outro
play-custom-clock-field = Minutos+acréscimo
play-custom-clock-example = Minutos+segundos
play-clock-none = Pense o tempo que quiser.
play-clock-minutes = { $count ->
    [1] 1 minuto
   *[other] { $count } minutos
}
play-clock-seconds = { $count } segundos
play-clock-about =
    { $seconds ->
        [0] { $base } para a partida toda.
        [1] { $base }, mais 1 segundo por lance.
       *[other] { $base }, mais { $seconds } segundos por lance.
    }
play-more-options = Mais opções
play-odds = Tempos diferentes
play-odds-about = Dê ao bot um tempo diferente do seu. A partida será amistosa.
play-odds-about-friends = Dê às pretas um tempo diferente.
play-odds-field = Tempo do bot
play-odds-field-friends = Tempo das pretas
play-odds-without-clock = Para usar tempos diferentes, os dois lados precisam de relógio. Escolha um acima.
play-chess960-about = As peças começam em ordem embaralhada.

play-build = Criar um bot
play-build-lead = Decida o que ele valoriza e com que frequência erra. As partidas contra ele são amistosas.
play-build-values = O que ele valoriza
play-build-thinking = Como ele pensa
play-depth = Profundidade
play-depth-about = Até onde ele calcula.
play-error-rate = Taxa de erro
play-error-rate-about = Com que frequência ele deixa de jogar o melhor lance.
play-slip-window = Tamanho do erro
play-slip-window-about = Quanto um erro pode custar.
play-percent = { $percent }%
play-pawns = { $pawns } (em peões)
play-half-moves = { $count ->
    [1] 1 meio-lance
   *[other] { $count } meios-lances
}
play-restored-bot = De um backup: profundidade { $depth }, taxa de erro de { $percent }%
play-play-restored = Jogar com ele
play-build-on-restored = Usar como base
play-play-your-bot = Jogar com o seu bot
play-watch-brawl = Ver num duelo
play-reset = Redefinir

play-brawl = Duelo
play-first-bot = Primeiro bot
play-second-bot = Segundo bot
play-score = Placar
play-drawn = { $count ->
    [1] 1 empate
   *[other] { GROUPED($count) } empates
}
play-brawl-game = Partida { $number }
play-brawl-game-paused = Partida { $number }, em pausa
play-brawl-game-ended = Partida { $number }: { $ending }
play-brawl-bot-failed = Um dos bots não jogou. Recarregue a página para recomeçar.
play-pause = Pausar
play-step = 1 lance
play-speed = Velocidade
play-speed-slow = Lenta
play-speed-normal = Normal
play-speed-fast = Rápida
play-speed-fastest = Máxima

play-rating = Rating
play-your-rating = Seu rating
play-play-bot = Jogar com { player-object }
play-rescaled = Agora os bots têm rating na mesma escala das pessoas nas partidas rápidas do lichess. Nela, você tem cerca de { $rating }, e a sua próxima partida valendo rating parte daí.
play-no-rated-games = Nenhuma partida valendo rating ainda
play-no-rated-games-text = Seu gráfico começa com a primeira.
play-choose-opponent = Escolher adversário
play-opponent = Adversário
play-result = Resultado
play-date = Data
play-won = Vitória
play-drew = Empate
play-lost = Derrota
play-game-deleted = partida excluída
play-rating-method = Como é calculado
play-rating-method-text = A partida conta quando é contra um bot com rating, a partir da posição inicial normal, sem desfazer lances, sem dicas e sem a barra de avaliação. O método é o Glicko-2, na escala dos bots. É muito provável que o seu rating real esteja a até { $margin } pontos deste, e o ponto de interrogação indica que ele ainda está se estabilizando ou que você ficou muito tempo sem jogar.

play-bots-unrated = sem rating
play-bots-scale = Os ratings seguem a escala das partidas rápidas do lichess, com margens de 95%.
play-flag-bot = O adversário, de `outpost bots`; `none` é para dois jogadores
play-flag-color = Sua cor
play-flag-time = Minutos para cada lado e segundos de acréscimo por lance, como 10+5
play-flag-fen = A posição, se não for a inicial
play-flag-chess960 = Uma posição inicial do Xadrez960: um número de 0 a 959, ou `random`
play-flag-seed = Torna as escolhas do bot reproduzíveis
play-flag-quiet = Omite o que o bot diz no início e no fim
play-flag-bad-bot = { play-unknown-bot }; `outpost bots` mostra a lista
play-flag-bad-chess960 = informe um número de 0 a 959, ou `random`
play-flag-bad-fen = FEN inválido: { $fault }
play-typed-help =
    Cf3, e7e8d              joga um lance, em notação algébrica ou pelas casas
    undo, redo              desfaz o seu último lance, ou o refaz
    best [depth]            o melhor lance do motor
    best_iterative [depth]  lance, avaliação, nós e tempo a cada profundidade
    eval [depth]            a avaliação, do ponto de vista das brancas
    shallow                 a avaliação estática, por critério
    fen                     mostra a posição
    fen "..."               recomeça de outra posição
    draw                    propõe ou aceita empate
    decline                 recusa o empate
    resign                  desiste da partida
    board, flip, moves      desenha o tabuleiro, gira-o, lista os lances
    help, quit
play-typed-bad-fen = FEN inválido: { $fault }.
play-typed-text-after = Nada pode vir depois de { $command }.
play-typed-bad-depth = “{ $text }” não é uma profundidade de { $least } a { $most }.
play-typed-unknown = “{ $text }” não é um lance nem um comando. Digite help.
play-typed-no-moves = Nenhum lance foi jogado.
play-typed-no-undo = Não há lance seu para desfazer.
play-typed-no-redo = Não há lance para refazer.
play-typed-no-offer = Não há proposta de empate.
play-typed-game-over = A partida terminou.
play-prompt-two-players = Dois jogadores. Digite um lance, ou help.
play-prompt-against = Você joga de { side-lower } contra { player-object }. Digite um lance, ou help.
play-prompt-moved = { $name }: { $move }
play-prompt-talk = { $name }: “{ $talk }”
play-prompt-ending = { $ending }. { $result }
play-prompt-clocks = Brancas { $white }, pretas { $black }
play-prompt-to-move = Jogam as { side-lower }
play-prompt-in-check = Jogam as { side-lower }, em xeque
play-prompt-game-over = Fim da partida (undo, fen ou quit)
play-prompt-bot-failed = o motor não jogou
play-advice-best = Melhor lance: { $best } ({ $score } na profundidade { $depth }: { $line })
play-advice-evaluation = Avaliação: { $score } na profundidade { $depth }
play-advice-columns = prof.  lance     aval.         nós     tempo
play-advice-milliseconds = { $count } ms
play-advice-total = Total
