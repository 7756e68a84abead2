board-ask-last = último
board-ask-clock = relógio
board-ask-rank = fileira
board-ask-file = coluna
board-ask-where = onde
board-ask-attackers = atacantes

board-no-move = Nenhum lance ainda
board-clocks = Brancas { $white }, pretas { $black }
board-game-without-clock = Esta partida não tem relógio
board-no-clock = Não há relógio
board-answer = { $question }: { $pieces }
board-attackers = { $square }. Atacantes: { $attackers }. Defensores: { $defenders }
board-name-a-rank = Indique uma fileira, de 1 a 8
board-name-a-file = Indique uma coluna, de “a” a “h”
board-name-a-piece = Indique uma peça, como cavalo ou C
board-name-a-square = Indique uma casa, como e4

board-game-over = A partida terminou
board-not-your-move = Não é a sua vez

board-castling-in-check = Não se pode rocar estando em xeque
board-no-castling = Para rocar, o rei e a torre não podem ter se movido, e o caminho deve estar livre e seguro
board-into-check = O rei ficaria em xeque em { $square }
board-still-in-check = Seu rei está em xeque, e esse lance não resolve
board-pinned = { piece-with-article-capital } está cravad{ piece-ending } contra o seu rei

board-own-piece = Já há uma peça sua nessa casa
board-blocked = { piece-with-article-capital } não pula outras peças
board-wrong-way =
    { $piece ->
       *[pawn] O peão anda para a frente e captura uma casa na diagonal
        [knight] O cavalo anda duas casas em linha reta e uma para o lado
        [bishop] O bispo só anda na diagonal
        [rook] A torre só anda para cima, para baixo ou para os lados
        [queen] A dama anda em linha reta ou na diagonal, sem fazer curvas
        [king] O rei só anda uma casa de cada vez
    }
board-pawn-backwards = O peão nunca anda para trás nem para os lados
board-late-en-passant = O en passant só vale logo depois de o outro peão andar duas casas
board-pawn-nothing-to-take = O peão só anda na diagonal para capturar
board-pawn-already-moved = O peão só anda duas casas no seu primeiro lance
board-pawn-too-far = O peão anda uma casa, ou duas no seu primeiro lance
board-pawn-taking-ahead = O peão não captura para a frente

board-check = Xeque
board-evaluation = Avaliação
board-back = Voltar
board-stop-drawing = Parar de desenhar
board-stop = Parar
board-menu = Menu
board-flipped = As { side-lower } estão embaixo
board-options = Tabuleiro
board-draw = Desenhar setas
board-sound = Som
board-type-moves = Digitar lances
board-keys = Atalhos
board-home = Início
share-title = Compartilhar
share-no-code = Não foi possível carregar o compartilhamento. Verifique a conexão e abra de novo.
board-this-move = Este lance
board-change-comment = Clique duas vezes para alterar
board-type-a-move = Digite um lance
board-type-example = Digite um lance, como Cf3
board-clock = Relógio das { side-lower }

keys-name-ends = Home End
keys-name-space = Espaço
keys-name-tab = Tab
keys-name-escape = Esc
keys-name-right-drag = Botão direito
keys-step = Percorrer os lances. A roda do mouse faz o mesmo, sobre o tabuleiro
keys-ends = Ir para o início ou para o fim
keys-variation = Na análise, ir para a próxima variante
keys-comment = Na análise, escrever um comentário depois ou antes do lance
keys-tags = Na análise, informar os jogadores e o resultado
keys-threat = Na análise, mostrar a ameaça
keys-next = Ir para o próximo erro ou o próximo exercício
keys-undo = Desfazer, refazer
keys-flip = Girar o tabuleiro
keys-evaluation = Mostrar ou ocultar a avaliação do motor
keys-best = Jogar o lance do motor, quando estiver à vista
keys-type = Digitar um lance ou perguntar: último, relógio, fileira 4, coluna e, onde cavalo, atacantes e4
keys-board = Chegar ao tabuleiro; as setas percorrem as casas, e Enter pega e solta a peça
keys-escape = Devolver a peça, cancelar os pré-lances ou fechar uma pergunta
keys-arrow = Arraste para desenhar uma seta: vermelha com Shift, azul com Alt, amarela com os dois
keys-list = Mostrar esta lista
