analysis-share-game = Partida
analysis-share-position = Posição
analysis-share-review = Revisão
analysis-share-find-move = Problema
analysis-share-play = Jogar
analysis-share-game-purpose = A partida inteira, com as notas, aberta neste lance.
analysis-share-position-purpose = Só esta posição, no tabuleiro de análise.
analysis-share-review-purpose = A partida inteira, com todos os lances avaliados.
analysis-share-find-move-purpose = Esta posição como problema. A resposta é o lance seguinte, bom ou ruim, ou, na falta dele, o do motor.
analysis-share-play-purpose = Esta posição, para jogar até o fim contra o Chefão.
analysis-link-too-long = Esta partida é longa demais para um link, que comporta { GROUPED($most) } caracteres. Salve-a como arquivo PGN ou compartilhe a posição.
analysis-chapter-solve = Resolver: { $line }
analysis-chapter-read = Ler: a partida inteira, com as notas
analysis-chapter-unanswered = Resolver: esta posição, com a resposta a definir
analysis-chapter-play-out = Jogar: esta posição, contra um bot

analysis-list-cut = O restante não cabe na lista.
analysis-list-empty = Mova as peças para explorar.

analysis-keep = Guardar
analysis-keep-in-library = Guardar em Minhas partidas
analysis-kept = Guardada em Minhas partidas
analysis-copied = A partida fica guardada como foi jogada. Sua alteração foi salva numa cópia.
analysis-changed-elsewhere = Esta partida foi alterada em outra aba. As alterações feitas aqui serão salvas como uma segunda versão.
analysis-versions = Esta partida tem { $count } versões na sua biblioteca, cada uma com as suas notas.
analysis-chapter-refused = { $reason } Esta alteração não foi salva.
analysis-links-ply = O parâmetro “ply” do link é { $ply }, mas a partida só tem { $length }.
analysis-too-many-moves = Uma partida pode ter no máximo { GROUPED($most) } lances.

analysis-step-start = Posição inicial
analysis-step-graded = { $step }, { analysis-grade-phrase }
analysis-step-remark = { $step }. { $remark }
analysis-step-comment = { $step }. Comentário: { $comment }
analysis-tags-saved = Dados da partida salvos
analysis-result-saved = Resultado salvo
analysis-line-added = Linha adicionada
analysis-moved-up = Movida para cima
analysis-moved-down = Movida para baixo
analysis-promoted = Esta agora é a linha principal
analysis-deleted = Excluído
analysis-undone = Desfeito
analysis-redone = Refeito

analysis-unopened-game = Não é possível abrir esta partida
analysis-unopened-chapter = Não é possível abrir este capítulo
analysis-bad-link = Este link não funciona
analysis-no-game = Ele não contém nenhuma partida.
analysis-untitled = Análise
analysis-tab-review = Revisão
analysis-tab-engine = Motor
analysis-tab-explorer = Explorar
analysis-tab-notes = Notas
analysis-tab-moves = Lances
analysis-tab-panel = Aba { $name }
analysis-result = Resultado
analysis-player-accuracy = { $percent }% de precisão

analysis-open = Abrir
analysis-paste = Cole um FEN, um PGN ou um link do lichess
analysis-open-and-review = Abrir e revisar
analysis-bad-pgn = Não é possível ler este PGN: { $cause }. A opção Importar, na biblioteca, aproveita o que puder de uma partida com erros.

analysis-comment = Comentar
analysis-comment-before = Comentar antes do lance
analysis-shift-up = Mover a variante para cima
analysis-shift-down = Mover a variante para baixo
analysis-promote = Tornar linha principal
analysis-delete = Excluir a partir daqui
analysis-clear-arrows = Apagar as setas
analysis-play-from-here = Jogar a partir daqui
analysis-share-from-here = Compartilhar daqui
analysis-share = Compartilhar
analysis-review-game = Revisar a partida
analysis-details = Dados da partida
analysis-open-pasted = Abrir FEN ou PGN
analysis-add-to-lesson = Adicionar a uma lição
analysis-print = Imprimir
analysis-edit-position = Editar a posição
analysis-show-threat = Mostrar a ameaça
analysis-undo = Desfazer
analysis-redo = Refazer
analysis-chapter-add-answer = Jogue a resposta para adicioná-la.
analysis-chapter-saved = Cada lance que você joga fica salvo.
analysis-chapter-done = Pronto
analysis-back-to-game = Voltar à partida
analysis-this-game = Esta partida
analysis-summary = Resumo
analysis-ask = Dúvidas
analysis-questions = Perguntas sobre este lance
analysis-retry = Corrigir
analysis-key-moments = Momentos-chave
analysis-quiz = Quiz
analysis-start-review = Iniciar revisão
analysis-next-error = Próximo erro

analysis-engine-off = Motor desligado
analysis-engine-is-on = O motor está ligado
analysis-engine-is-off = O motor está desligado
analysis-thinking = Pensando…
analysis-solved = Resolvido: todos os resultados são exatos
analysis-engine-lines = Linhas do motor
analysis-unlimited = Sem limite de tempo para o motor
analysis-unlimited-short = Sem limite
analysis-number-of-lines = Número de linhas
analysis-solving = Resolvendo este final…
analysis-solving-progress = Resolvendo o final
analysis-cancel = Cancelar
analysis-no-line = Nenhuma linha
analysis-add-line = Incluir esta linha na partida
analysis-add-line-short = Incluir
analysis-every-move = Todos os lances
analysis-depth = Prof. { $depth }
analysis-line-count = { $count ->
    [1] 1 linha
   *[other] { $count } linhas
}
analysis-exact-win = Mate em { $moves }
analysis-exact-draw = Empate
analysis-exact-loss = Perde em { $moves }
analysis-threat-searching = Procurando a ameaça…
analysis-threat-check = As { side-lower } estão em xeque.
analysis-threat-no-move = As { side-lower } não têm lances.
analysis-threat-line = Se pudessem jogar de novo, as { side-lower } fariam { $line }
analysis-played-like-note = Rating de rápidas do lichess, estimado por uma só partida. O erro médio é de cerca de 200 pontos
analysis-played-like = Jogou como
analysis-about-rating = ≈{ $rating }

analysis-comment-field-before = Seu comentário antes deste lance
analysis-comment-field-after = Seu comentário sobre esta posição
analysis-comment-side = Onde fica o comentário
analysis-after-move = Depois do lance
analysis-before-move = Antes do lance
analysis-judgement = Quem está melhor
analysis-no-judgement = Quem está melhor?
analysis-glyphs = Marcar o lance
analysis-glyph =
    { $glyph ->
        [1] Bom lance
        [2] Erro
        [3] Lance brilhante
        [4] Erro grave
        [5] Lance interessante
        [6] Lance duvidoso
        [10] = Igualdade
       *[13] ∞ Posição incerta
        [14] += Leve vantagem branca
        [15] =+ Leve vantagem preta
        [16] ± Vantagem branca
        [17] ∓ Vantagem preta
        [18] +− Brancas ganham
        [19] −+ Pretas ganham
    }

analysis-other-tags = Outras tags, uma por linha, como Annotator: Ana
analysis-save = Salvar
analysis-tag-white = Brancas
analysis-tag-white-rating = Rating das brancas
analysis-tag-black = Pretas
analysis-tag-black-rating = Rating das pretas
analysis-tag-date = Data
analysis-tag-event = Evento
analysis-tag-round = Rodada
analysis-tag-site = Local
analysis-bad-date = { $cause }.
analysis-bad-rating = “{ $text }” não é um rating. Escreva um número até { $most } ou deixe em branco.
analysis-bad-result = “{ $text }” não é um resultado. Escreva 1-0, 0-1 ou 1/2-1/2, ou deixe em branco.
analysis-bad-tag = “{ $text }” não é uma tag. Escreva um nome só com letras sem acento, dois-pontos e o valor, como Annotator: Ana.
analysis-fixed-tag = Não é possível alterar { $name } aqui.
analysis-long-tag = { $name } tem mais de { $most } caracteres.
analysis-too-many-tags = Uma partida pode ter no máximo { GROUPED($most) } tags.

analysis-reviewing = Revisando a partida…
analysis-try-a-move = Faça o lance que você tem em mente, e ele também será avaliado.
analysis-not-played = Este lance não foi jogado na partida.
analysis-show-best = Ver o melhor
analysis-play-proof = Reproduzir a linha
analysis-why-not = Por que não outro lance?
analysis-lesson = Lição: { $idea }
analysis-checking = Verificando o lance…
analysis-null-move = A revisão é interrompida num lance nulo.
analysis-won = Vitória
analysis-you-won = Você venceu
analysis-accuracy = de precisão
analysis-average-loss = Em média, em relação ao melhor lance
analysis-average-loss-short = Peões perdidos por lance
analysis-turning-points = Momentos decisivos
analysis-review-again = Revisar de novo
analysis-outdated = Esta revisão foi feita por uma versão anterior do motor.
analysis-ask-side = A partida é sua? Treine com os erros dela:
analysis-was-white = De brancas
analysis-was-black = De pretas
analysis-was-neither = Não joguei
analysis-change-side = Mudar
analysis-you-were = Você jogou de { side-lower }.
analysis-cards = Treinar { $count ->
    [1] 1 posição
   *[other] { $count } posições
}
analysis-mark =
    { $mark ->
        [book] teoria
        [forced] forçado
        [best] melhor
       *[good] bom
        [praised] ótimo
        [inaccuracy] imprecisão
        [mistake] erro
        [blunder] erro grave
    }
analysis-grade-phrase =
    { $grade ->
        [book] um lance teórico
        [forced] forçado
        [best] o melhor lance
       *[good] um bom lance
        [inaccuracy] uma imprecisão
        [mistake] um erro
        [blunder] um erro grave
    }
analysis-count-of =
    { $mark ->
        [praised] Ótimos lances
        [best] Melhores
        [good] Bons
        [book] Teoria
       *[inaccuracy] Imprecisões
        [mistake] Erros
        [blunder] Erros graves
    }
analysis-judgement-of-move = { $san } é { analysis-grade-phrase }
analysis-move-time =
    { $seconds ->
        [0] jogado na hora
       *[other] levou { $seconds } s
    }
analysis-cost = { $before } → { $after }
analysis-cost-note = Vantagem das brancas, em peões, antes e depois deste lance
analysis-engine-prefers = O motor prefere { $san }, por pouco.
analysis-longest-time = Tempo por lance (máximo: { $seconds } s)
analysis-moment = Momento { $number } de { $count }
analysis-moments-found = Você encontrou o lance em { $found } de { $count ->
    [1] 1 momento-chave
   *[other] { $count } momentos-chave
}.
analysis-chance-graph = Gráfico das chances de vitória das brancas
analysis-time-graph = Gráfico do tempo gasto em cada lance
analysis-continue = Continuar
analysis-second-try = Nova tentativa
analysis-back-to-review = Voltar à revisão

analysis-print-title = Imprimir a partida
analysis-print-note = Um lance com setas, ou com [#] no comentário, ganha um diagrama.
analysis-print-untitled = Uma partida de xadrez
analysis-print-players = { $white } – { $black }
analysis-print-after = Depois de { $san }
analysis-to-move = Jogam as { side-lower }

analysis-no-en-passant = Nenhuma
analysis-side-to-move = Quem joga
analysis-castling = Roque
analysis-en-passant = En passant
analysis-fen = FEN
analysis-legal = Posição válida.
analysis-play-as = Jogar de
analysis-as-white = De brancas
analysis-as-black = De pretas
analysis-opponent = Adversário
analysis-two-players = Dois jogadores
analysis-analyse = Analisar
analysis-castling-right = { side-name } { $san }
analysis-bad-fen = Não é possível ler este FEN: { $cause }.
analysis-illegal = Posição inválida: { $cause }.
analysis-nothing-to-play = Não há o que jogar. { $outcome }.
analysis-sandbox = Editor
analysis-move-pieces = Mover peças
analysis-move-pieces-short = Mover
analysis-erase = Apagar
analysis-clear-board = Limpar tabuleiro
analysis-clear-board-short = Limpar
analysis-start-position = Posição inicial
analysis-start-position-short = Inicial
