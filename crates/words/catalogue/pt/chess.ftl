### Brazilian Portuguese. Counts choose by [1], not [one], which would also take 0: one says “0 partidas”.

piece-name =
    { $piece ->
       *[pawn] peão
        [knight] cavalo
        [bishop] bispo
        [rook] torre
        [queen] dama
        [king] rei
    }
# The article, and also the ending of an adjective.
piece-ending =
    { $piece ->
        [rook] a
        [queen] a
       *[other] o
    }
side-name =
    { $side ->
       *[white] Brancas
        [black] Pretas
    }
# Inside a sentence.
side-lower =
    { $side ->
       *[white] brancas
        [black] pretas
    }
games-count = { $count ->
    [1] 1 partida
   *[other] { GROUPED($count) } partidas
}
piece-of-side =
    { $side ->
       *[white] { piece-name } branc{ piece-ending }
        [black] { piece-name } pret{ piece-ending }
    }

list-last = { $item } e { $rest }
list-more = { $item }, { $rest }

outcome-checkmate = As { side-lower } vencem por xeque-mate
outcome-stalemate = Empate por afogamento
outcome-repetition = Empate por tripla repetição
outcome-fifty-moves = Empate pela regra dos 50 lances
outcome-material = Empate por material insuficiente

due-now = agora
due-today = ainda hoje
due-in-days = { $days ->
    [1] amanhã
   *[other] daqui a { $days } dias
}

san-unreadable = “{ $text }” não é um lance
san-illegal = { $text } é ilegal nesta posição
san-ambiguous = { $text } serve para mais de uma peça; indique a coluna ou a fileira de origem
san-no-promotion = { $text } não diz a que peça o peão é promovido; acrescente D, T, B ou C

fen-empty = o FEN está vazio
fen-ranks = o tabuleiro tem { $count ->
    [1] 1 fileira
   *[other] { $count } fileiras
}, e não 8
fen-squares = a fileira { $rank } tem { $count ->
    [1] 1 casa
   *[other] { $count } casas
}, e não 8
fen-piece = “{ $text }” não é a letra de uma peça
fen-turn = o lado que joga é “{ $text }”, e não w ou b
fen-castling = “{ $text }” não é uma lista de direitos de roque
fen-en-passant = “{ $text }” não é uma casa de en passant
fen-counter = “{ $text }” não é um contador de lances
fen-trailing = “{ $text }” sobra depois do último campo
fen-several = o texto contém mais de uma posição

setup-no-king = as { side-lower } não têm rei
setup-kings = as { side-lower } têm mais de um rei
setup-pawns = as { side-lower } têm mais de 8 peões
setup-pieces = as { side-lower } têm mais de 16 peças
setup-back-rank = há um peão em { $square }, na primeira ou na última fileira
setup-kings-touch = os reis estão em casas vizinhas
setup-waiting-in-check = as { side-lower } estão em xeque, mas não é a vez delas
setup-impossible-check = nenhum lance poderia ter dado estes xeques às { side-lower }
setup-castling-king = as { side-lower } têm direito ao roque, mas o rei já saiu da primeira fileira
setup-castling-rook = há direito ao roque para { $square }, mas ali não há uma torre na sua primeira fileira
setup-two-rights = as { side-lower } têm dois direitos de roque do mesmo lado do rei
setup-en-passant = a casa de en passant é { $square }, mas nenhum peão pode ter acabado de passar por ela

pgn-fen = tag FEN inválida: { $cause }
pgn-variant = a modalidade “{ $text }” não é aceita; só o xadrez tradicional e o Xadrez960
pgn-chess960 = os direitos de roque do FEN exigem Xadrez960, mas a tag Variant diz “{ $text }”
pgn-tag = “{ $text }” não é uma tag
pgn-open-comment = um comentário não foi fechado
pgn-open-variation = uma variante não foi fechada
pgn-early-variation = uma variante aparece antes de qualquer lance que possa substituir
pgn-stray-parenthesis = “)” não fecha nenhuma variante
pgn-too-long = a partida passa de { $megabytes } MB
pgn-moves = a partida tem mais de { $most } lances
pgn-tags = a partida tem mais de { $most } tags
pgn-too-deep = as variantes têm mais de { $most } níveis
pgn-long-comments = os comentários da partida passam de { $megabytes } MB, e o restante deles ficou de fora
pgn-two-languages = { $text } é um lance em { $first } e outro em { $second }; escreva as peças como K, Q, R, B e N
pgn-language =
    { $language ->
       *[English] inglês
        [German] alemão
        [French] francês
        [Spanish] espanhol ou italiano
        [Portuguese] português
        [Dutch] holandês
        [Polish] polonês
        [Czech] tcheco
        [Russian] russo
    }
pgn-fault = linha { $line }: { $cause }
