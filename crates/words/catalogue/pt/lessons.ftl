lessons-unnamed = Lição
lessons-chapter-count = { $count ->
    [1] 1 capítulo
   *[other] { $count } capítulos
}
lessons-unnamed-chapter = Capítulo { $number }
lessons-mode =
    { $mode ->
       *[gamebook] Resolver
        [normal] Ler
        [practice] Jogar
    }
lessons-summary-solve = Resolver com as { side-lower }: { $count ->
    [1] 1 lance
   *[other] { GROUPED($count) } lances
}
lessons-summary-play = Jogar de { side-lower } contra { player-object }
lessons-summary-no-move = Ainda não há lance das { side-lower } para encontrar
lessons-summary-over = Nesta posição a partida já terminou
lessons-summary-diagram = Um diagrama: não é possível jogar a partir dele
lessons-too-large = Uma lição pode ocupar até { $megabytes } MB.
lessons-too-many-chapters = Uma lição pode ter até { $count } capítulos.
lessons-faulty = O capítulo { $number } tem um erro na { $fault }.
lessons-empty = Não há nenhum capítulo: o conteúdo não é PGN.
lessons-cannot-open = Não é possível abrir esta lição
lessons-missing = Ela não está guardada neste navegador ou foi excluída. Para enviar uma lição a alguém, use o botão Compartilhar.
lessons-no-such-chapter = Ela não tem o capítulo { $number }.

lessons-title = Lições
lessons-none = Nenhuma lição ainda
lessons-none-advice = Escreva uma ou abra um estudo do lichess. A lição inteira cabe num link, e os seus alunos não precisam de conta.
lessons-new = Nova lição
lessons-name = Nome
lessons-name-example = Garfos de cavalo
lessons-create = Criar
lessons-open-study = Abrir um estudo ou PGN
lessons-open-title = Abrir uma lição
lessons-open-advice = Cada partida vira um capítulo. As que começam numa posição montada são para resolver.
lessons-open = Abrir
lessons-paste = Cole um PGN, um FEN ou um link do lichess
lessons-choose-file = Escolher arquivo
lessons-start = Começar
lessons-edit = Editar
lessons-delete = Excluir

lessons-share = Compartilhar
lessons-try = Testar como aluno
lessons-worksheet = Folha de exercícios
lessons-rename = Renomear
lessons-save = Salvar
lessons-all = Todas as lições
lessons-chapters = Capítulos
lessons-chapters-advice = Adicione uma posição, alguns problemas ou os seus próprios erros. No tabuleiro de análise, a opção “Adicionar a uma lição” do menu aceita qualquer partida ou posição.
lessons-move-up = Subir
lessons-move-down = Descer
lessons-remove = Remover
lessons-removed = Capítulo “{ $title }” removido.
lessons-undo = Desfazer
lessons-set-all = Mudar todos para…
lessons-set-all-label = Mudar todos os capítulos para
lessons-all-set = Todos os capítulos estão no modo { lessons-mode }.

lessons-add-chapter = Adicionar capítulo
lessons-add = Adicionar
lessons-added = Adicionado
lessons-from = Origem
lessons-from-text = Posição ou partida
lessons-from-puzzles = Problemas
lessons-from-mistakes = Meus erros
lessons-from-first-move = Começar do primeiro lance
lessons-from-board = Montar
lessons-add-position = Adicionar e fazer os lances
lessons-set-up-from-here = Novo capítulo com esta posição
lessons-theme = Tema
lessons-rating = Rating
lessons-rated-about = Na faixa de { $rating }
lessons-how-many = Quantos
lessons-puzzle-count = { $count ->
    [1] 1 problema
   *[other] { $count } problemas
}
lessons-no-puzzle = Nenhum problema assim foi encontrado.
lessons-mistakes = Erros
lessons-no-mistakes = Revise uma partida sua, e os erros dela aparecerão aqui.
lessons-mistake-place = Lance { $number }, de { side-lower }
lessons-played-in-game = Esse foi o lance jogado na partida.
lessons-add-to = Adicionar a uma lição
lessons-what-to-add = O que adicionar
lessons-added-to = Adicionado a “{ $name }”
lessons-add-to-new = Uma nova lição

lessons-edit-chapter = Editar o capítulo
lessons-mode-label = Modo
lessons-pupil-side = Lado do aluno
lessons-pupil-has = Aluno de { side-lower }
lessons-opponent = Adversário
lessons-goal = Objetivo
lessons-goal-win = Vencer
lessons-goal-draw = Segurar o empate
lessons-the-answer = Resposta: { $move }
lessons-text-introduction = Introdução
lessons-text-prompt = Enunciado
lessons-text-hint = Dica
lessons-text-praise = Elogio
lessons-text-praise-for = Elogio para { $move }
lessons-text-reply-to = Comentário para { $move }
lessons-text-reply-to-any = Comentário para qualquer outro lance
lessons-moves-advice = No tabuleiro, a linha principal é a resposta. Uma variante é um lance errado, com comentário próprio, ou outro lance certo, se você o marcar com “!”.
lessons-done = Pronto
lessons-edit-moves = Editar os lances no tabuleiro

lessons-share-title = Compartilhar a lição
lessons-link-advice = O link contém a lição inteira como está agora. Se mudar algo, envie um novo.
lessons-qr = Código QR do link
lessons-too-long-for-qr = Este link é longo demais para um código QR.
lessons-too-long-for-link = Esta lição é longa demais para um link. Envie-a como arquivo, que se abre em Treinar, Lições.
lessons-embed = Incorporar numa página
lessons-save-file = Salvar como arquivo PGN
lessons-nothing-to-print = Não há nada para imprimir
lessons-no-exercises = A folha de exercícios traz os capítulos para resolver, e esta lição não tem nenhum.
lessons-worksheet-advice = Cabe em papel A4 e Carta. As respostas vêm no fim, em página separada.
lessons-worksheet-name = Nome:
lessons-worksheet-caption = { $number }. Jogam as { side-lower }
lessons-worksheet-named-caption = { $number }. { $name }. Jogam as { side-lower }
lessons-worksheet-answers = Respostas: { $name }

lessons-who = Quem está aqui?
lessons-who-advice = Neste dispositivo, cada aluno tem os seus resultados e o seu código.
lessons-unnamed-pupil = Aluno { $number }
lessons-pupil-progress = Fez { $done } de { $count }
lessons-new-pupil = Novo aluno
lessons-other-pupil = Sou outra pessoa
lessons-chapter = Capítulo
lessons-chapter-choice = { $number }/{ $count }: { $title } { $sign }
lessons-resume = Voltar para onde parei
lessons-go-on = Continuar
lessons-next-chapter = Próximo capítulo
lessons-see-result = Ver meu resultado
lessons-start-again = Recomeçar
lessons-analyse = Analisar
lessons-not-in-chapter = Este capítulo não tem esse lance
lessons-my-result = Meu resultado
lessons-edit-or-share = Editar ou compartilhar a lição
lessons-keep = Guardar esta lição
lessons-kept = Guardada em Treinar, Lições
lessons-mark-clean = Acertou de primeira
lessons-mark-helped = Com dica
lessons-mark-failed = Não foi de primeira
lessons-mark-none = A fazer
lessons-result =
    Você acertou { $right } de { $count } na primeira { $left ->
        [0] tentativa.
        [1] tentativa. Falta 1.
       *[other] tentativa. Faltam { $left }.
    }
lessons-tell-teacher = Envie ao professor
lessons-your-name = Seu nome
lessons-type-name = Digite o seu nome para receber um código para enviar.
lessons-code-advice = O código contém o seu nome e os resultados abaixo. Ele é só informativo e não serve de comprovação.
lessons-clear-marks = Apagar os resultados e recomeçar

lessons-class = A turma
lessons-class-advice = No fim, cada aluno recebe um código para enviar a você. O código não prova nada: o aluno pode recomeçar, receber ajuda ou até inventá-lo.
lessons-paste-codes = Cole os códigos ou as mensagens inteiras
lessons-collect = Adicionar à tabela
lessons-results = Resultados
lessons-pupil = Aluno
lessons-score = Pontos
lessons-got-it-right = Acertaram
lessons-code-latest = Último
lessons-code-earlier = Anterior
lessons-code-outdated = De antes da mudança nos capítulos
lessons-code-damaged = “{ $code }” tem um erro de digitação ou está incompleto. O código é um nome, um # e as letras seguintes, sem espaço.
lessons-code-other-lesson = O código de { $name } é de outra lição, ou desta antes de os capítulos serem alterados.
lessons-no-code = Não há nenhum código neste texto. Um código é assim: Ana#K7M29QX4.
lessons-codes-too-long = Cole no máximo { $kilobytes } KB por vez.
lessons-teach-live = Dar aula ao vivo
lessons-misses = Lances errados
lessons-missed-by = { $played }: { $names }
lessons-your-pupils = Seus alunos
lessons-your-pupils-advice = Capítulos resolvidos de primeira, segundo os códigos e as aulas ao vivo. Cada aluno é identificado pelo nome.
lessons-in-all = Total
lessons-out-of = { $right }/{ $count }
