link-no-page = Não existe uma página chamada “{ $name }”.
link-parameter = O parâmetro “{ $name }” do link está errado: { $cause }.

link-missing = ele está faltando
link-unexpected = esta página não o aceita
link-repeated = ele aparece mais de uma vez
link-second-start = “fen” já indica a posição inicial
link-second-game = “{ $name }” já indica a partida
link-no-choice = “{ $text }” não está entre as opções { $choices }
link-side = “{ $text }” não é white, black nem random
link-game = “{ $text }” não identifica uma partida
link-ply = “{ $text }” não é um número de lances
link-chapter = “{ $text }” não é o número de um capítulo
link-drill = não existe um exercício chamado “{ $text }”
link-unfinished-solution = a solução deve começar e terminar com um lance de quem resolve
link-relay = “{ $text }” não é um endereço de retransmissor, que começa com wss:// ou ws://
link-too-many-relays = há mais de { $most } retransmissores
link-damaged = ele está danificado ou chegou incompleto
link-too-long = ele contém mais de { $megabytes } MB
link-no-game = ele não contém nenhuma partida

frame-panel-game = Partida
frame-panel-brawl = Duelo
frame-panel-analysis = Análise
frame-panel-sandbox = Editor
frame-panel-explorer = Explorador
frame-panel-exercise = Exercício
frame-panel-learn = Aprender
frame-panel-reading = Leitura

copy-name =
    { $what ->
       *[link] Link
        [invitation] Convite
        [code] Código
        [embed] Código de incorporação
        [board] HTML do tabuleiro
        [fen] FEN
        [pgn] PGN
    }
copy-button =
    { $what ->
       *[link] Copiar link
        [code] Copiar código
        [embed] Copiar HTML
        [fen] Copiar FEN
        [pgn] Copiar PGN
    }
copy-done = { copy-name } copiado.
copy-by-hand = Selecione o texto para copiá-lo.

host-unreadable = a mensagem precisa de um type; type, fen, pgn e san devem ser texto, e ply, um número inteiro
host-type = o type “{ $text }” não é “load”, “move”, “go” nem “flip”
host-nothing-to-load = “load” precisa de fen ou de pgn, como texto
host-fen = fen inválido: { $cause }
host-pgn = pgn inválido: { $cause }
host-no-move = “move” precisa de san, como texto
host-no-ply = “go” precisa de ply, o número de meios-lances desde o início
host-no-board = esta tela não tem um tabuleiro onde fazer isso

frame-panic = O Outpost parou por uma falha interna. Recarregue a página para continuar.
frame-announcements = Avisos
frame-no-code = Não foi possível carregar esta tela
frame-no-code-advice = Verifique a conexão e tente de novo.
frame-try-again = Tentar de novo
site-home = Outpost, início
site-name = Outpost
site-navigation = Site
site-play = Jogar
site-train = Treinar
site-analyse = Analisar
site-games = Partidas
site-settings = Ajustes
frame-dismiss = Fechar
frame-engine-failed = O motor não iniciou ou está travando com frequência. Sua partida está a salvo.
frame-undo = Desfazer
frame-update-ready = Há uma nova versão disponível.
frame-update = Atualizar
frame-later = Depois
frame-deleted = Você excluiu “{ $name }”.
link-broken = Este link não funciona
link-no-screen = Ele não indica nenhuma tela.

title = { $screen } · { site-name }
title-bad-link = Link inválido
title-game = Partida
title-learn = Aprender
title-middlegame = O meio-jogo
title-lessons = Lições
title-lesson = Lição
title-print = Imprimir
title-play = Jogar
title-levels = Níveis
title-build-a-bot = Criar um bot
title-brawl = Duelo
title-rating = Rating
title-analysis = Análise
title-sandbox = Editor
title-library = Biblioteca
title-explorer = Explorador
title-opponents = Adversários
title-train = Treinar
title-today = Hoje
title-progress = Progresso
title-mistakes = Erros
title-puzzles = Problemas
title-practice = Exercício
title-daily-puzzle = Problema do dia
title-run = Corrida de três minutos
title-cycles = Ciclos
title-guess = Adivinhe o lance
title-find-the-move = Encontre o lance
title-openings = Aberturas
title-endgames = Finais
title-settings = Ajustes
title-play-chess = Jogar xadrez

frame-close = Fechar
frame-loading = Carregando…
frame-go-home = Ir para o início
frame-print = Imprimir
frame-pieces-credit = Peças de Cburnett e Rfc1394, adaptadas por shaack · creativecommons.org/licenses/by-sa/3.0
graph-label = Gráfico: { $name }, de { $first } a { $last }
frame-rated-bot = { $name } ({ $rating })

home-your-rating = Seu rating
home-rating-example = Seu rating, como 1450
home-start = Começar
home-rated = Tenho rating
home-question = Qual é o seu nível?
home-question-purpose = Os primeiros adversários e problemas serão desse nível.
home-new = Estou começando
home-casual = Jogo por lazer
home-skip = Pular
home-bad-rating = Informe um número de { $least } a { $most }, como 1450.
home-waiting = Sua partida espera por você
home-left-at = Você parou no lance { $number }.
home-resume = Retomar: { $name }
home-resume-two-players = Retomar: Dois jogadores
home-training = Treino de hoje
home-mistakes = { $count ->
    [1] 1 erro
   *[other] { GROUPED($count) } erros
} das suas partidas para corrigir.
home-start-training = Começar o treino
home-learn = Aprenda a jogar
home-rules = As regras, um passo de cada vez.
home-start-learning = Começar a aprender
home-next = A seguir: { $chapter }.
home-ready = Vamos jogar?
home-your-level = { player-subject } tem mais ou menos o seu nível. { $terms }
home-play = Jogar com { player-object }
home-keep-learning = Continuar aprendendo
home-rest-of-course = O resto do curso
home-review = Revisar minhas partidas
home-review-sources = Daqui, do lichess, do chess.com ou de um arquivo
home-new-game = Nova partida
home-new-game-choices = Escolha o adversário e o tempo
home-licences = Licenças

settings-theme-system = Sistema
settings-theme-light = Claro
settings-theme-dark = Escuro
settings-board-lagoon = Lagoa
settings-board-walnut = Nogueira
settings-board-slate = Ardósia
settings-board-heath = Urze
settings-pieces-classic = Clássico
settings-pieces-club = Clube
settings-pieces-modern = Moderno
settings-puzzles-all = Todos
settings-puzzles-shipped = Do Outpost
settings-puzzles-imported = Importados
settings-language = Idioma
settings-language-automatic = Automático: { $name }
settings-language-note = As traduções foram escritas por um modelo de linguagem e podem conter erros.
settings-language-failed = Não foi possível carregar esse idioma. Verifique a conexão e tente de novo.
settings-look = Aparência
settings-theme = Tema
settings-board = Cores do tabuleiro
settings-pieces = Peças
settings-figurines = Notação figurada
settings-figurines-note = Escrever os lances com o desenho da peça
settings-coordinates = Coordenadas
settings-animation = Animação
settings-title = Ajustes
settings-play = Jogo
settings-sound = Som
settings-bots-talk = Falas dos bots
settings-bots-talk-note = Algumas palavras antes e depois da partida.
settings-queen = Dama automática
settings-queen-note = Promover sem perguntar.
settings-coach = Treinador
settings-coach-note = Ativo desde o primeiro lance contra os bots. Essas partidas não valem rating.
settings-names = Seus nomes
settings-names-note = As partidas importadas com estes nomes contam como suas nos cartões de erros e no progresso.
settings-backup = Backup
settings-backup-note = Tudo fica guardado neste navegador, e os navegadores podem apagar esses dados; o Safari faz isso após uma semana sem visitas. Um só arquivo reúne suas partidas, revisões, cartões, ratings e ajustes. O que é restaurado se soma ao que já está aqui.
settings-save-backup = Salvar backup
settings-restore-backup = Restaurar backup
settings-credits = As peças do estilo Clássico são de Cburnett e Rfc1394, adaptadas por shaack, sob a licença CC BY-SA 3.0. As dos estilos Clube e Moderno e os rostos são do próprio Outpost, sob a licença dele. Os ícones são do Lucide, sob a licença ISC. Os nomes das aberturas vêm do lichess e são de domínio público.
settings-licences = Licenças e créditos

network-no-connection = Não foi possível iniciar o download. Verifique a conexão.
network-cut = O download foi interrompido.
network-not-served = O servidor deste site não enviou a rede neural grande.
network-damaged = O arquivo da rede neural grande está danificado ou é de outra versão do Outpost.
network-no-room = Este navegador não tem espaço para guardar a rede neural grande.
network-downloading = Baixando a rede neural grande…
network-download = Baixar
network-stop = Parar
network-carries-on = O motor continua com a rede neural pequena.
network-offer = Um motor mais forte
network-no-thanks = Não quero
network-name = Rede neural grande
network-remove = Remover
network-engine = Motor
network-megabytes = { $megabytes }{ "\u00a0" }MB
network-in-use = O motor mais forte está em uso e funciona offline.
network-download-size = Um único download de { $size }.
network-absent = Deixa a análise e o Chefão mais fortes. Basta um download de { $size }, e depois funciona offline.
network-kept = Em uso na análise e no Chefão. Ocupa { $size } neste dispositivo.
network-cores = A análise e o Chefão usam { $count ->
    [1] 1 núcleo
   *[other] { $count } núcleos
}. As revisões e os outros bots são iguais em qualquer dispositivo, seja qual for a escolha aqui.
