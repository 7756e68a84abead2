element-game = Partida de xadrez
element-game-between = Partida de xadrez: { $white } contra { $black }
element-rated-player = { $name } ({ $rating })
element-diagram = Diagrama de xadrez
element-to-move = Jogam as { side-lower }
element-keys = As setas para a esquerda e para a direita percorrem os lances. Para cima e para baixo escolhem a variante.
element-list-cut = A partida tem mais lances do que cabem na lista.
element-step = Lance { $number }: { $move }.
element-step-in-variation = Variante, lance { $number }: { $move }.

element-bad-fen = Não é possível mostrar esta posição: { $cause }.
element-no-game = Não é possível mostrar esta partida: o PGN não contém lances nem posição.
element-bad-pgn = Não é possível ler toda a partida. Erro na { $cause }.
element-bad-ply = “ply” é “{ $text }”, e não um número de meios-lances ou “last”.
element-no-such-move = A partida não tem o lance “{ $text }”.
element-bad-arrow = “{ $text }” não é uma seta, como e2e4 ou Rd1h5, nem um círculo, como f7.
element-no-choice = “{ $name }” é “{ $text }”, e não um destes: { $choices }.
element-cannot-start = Este tabuleiro precisa de WebAssembly, que este navegador ou esta página não permite.
