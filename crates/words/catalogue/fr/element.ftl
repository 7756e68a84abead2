element-game = Partie d’échecs
element-game-between = Partie d’échecs : { $white } contre { $black }
element-rated-player = { $name } ({ $rating })
element-diagram = Diagramme d’échecs
element-to-move = Trait aux { side-name }
element-keys = Les flèches gauche et droite font défiler les coups. Haut et bas choisissent une variante.
element-list-cut = La partie a trop de coups pour les afficher tous.
element-step = Coup { $number } : { $move }.
element-step-in-variation = Variante, coup { $number } : { $move }.

element-bad-fen = Impossible d’afficher cette position : { $cause }.
element-no-game = Impossible d’afficher cette partie : le PGN ne contient ni coup ni position.
element-bad-pgn = Impossible de lire cette partie en entier, { $cause }.
element-bad-ply = « ply » vaut « { $text } » au lieu d’un nombre de demi-coups ou de « last ».
element-no-such-move = La partie n’a pas de coup « { $text } ».
element-bad-arrow = « { $text } » n’est ni une flèche (e2e4, Rd1h5) ni un cercle (f7).
element-no-choice = « { $name } » vaut « { $text } » ; valeurs possibles : { $choices }.
element-cannot-start = Cet échiquier a besoin de WebAssembly, que ce navigateur ou cette page n’autorise pas.
