terminal-help-program = Um motor e adversário de xadrez. Sem comando, usa o protocolo UCI
terminal-help-uci = Usa o protocolo UCI na entrada e na saída padrão
terminal-help-play = Joga uma partida no terminal
terminal-help-perft = Conta as sequências de lances de um dado comprimento, para cada primeiro lance
terminal-help-bench = Executa uma busca fixa e mostra os nós e a velocidade
terminal-help-bots = Lista os adversários, do mais fraco ao mais forte
terminal-help-describe = Mostra em JSON as características de uma posição, cada uma de 0 a 1
terminal-help-pgn = Lê qualquer PGN e o escreve no formato de exportação
terminal-help-explore = Conta os lances jogados a partir de uma posição, com os resultados
terminal-help-insights = Descobre o que custa mais pontos a um jogador, em comparação com outros do mesmo rating
terminal-help-review = Avalia e explica cada lance, e escreve um PGN comentado
terminal-help-language = O idioma: um entre { $languages }, ou o caminho de uma pasta de mensagens
terminal-help-help = Mostra a ajuda
terminal-help-version = Mostra a versão
terminal-help-usage = Uso
terminal-help-commands = Comandos
terminal-help-arguments = Argumentos
terminal-help-options = Opções
terminal-help-depth = O comprimento, em meios-lances
terminal-help-fen = A posição, se não for a inicial
terminal-help-json-array = Mostra um array JSON
terminal-help-position = A posição
terminal-help-file = O arquivo, ou - para a entrada padrão
terminal-help-json-lines = Escreve uma linha de JSON por partida

terminal-no-language = não existe o idioma “{ $text }”; os idiomas são { $languages }
terminal-bad-fen = FEN inválido: { $fault }
terminal-illegal-position = a posição é inválida: { $fault }
terminal-cannot-open = não é possível abrir { $file }
terminal-cannot-read = não é possível ler { $file }
terminal-empty-file = { $file } está vazio
terminal-no-game = { $file } não contém nenhuma partida
terminal-game-fault = partida { $number }, { $fault }
terminal-in-file = { $file }: { $fault }
terminal-faulty-games = não foi possível ler por inteiro { $faulty } de { $count ->
    [1] 1 partida
   *[other] { $count } partidas
}
