piece-name =
    { $piece ->
       *[pawn] pion
        [knight] cavalier
        [bishop] fou
        [rook] tour
        [queen] dame
        [king] roi
    }
side-name =
    { $side ->
       *[white] Blancs
        [black] Noirs
    }
games-count =
    { $count ->
        [one] { $count } partie
       *[other] { GROUPED($count) } parties
    }
piece-of-side =
    { piece-name } { $side ->
       *[white] { $piece ->
            [queen] blanche
            [rook] blanche
           *[other] blanc
        }
        [black] { $piece ->
            [queen] noire
            [rook] noire
           *[other] noir
        }
    }

list-last = { $item } et { $rest }
list-more = { $item }, { $rest }

outcome-checkmate = Les { side-name } gagnent par échec et mat
outcome-stalemate = Nulle par pat
outcome-repetition = Nulle par triple répétition
outcome-fifty-moves = Nulle par la règle des cinquante coups
outcome-material = Nulle par manque de matériel

due-now = maintenant
due-today = plus tard dans la journée
due-in-days =
    { $days ->
        [1] demain
       *[other] dans { $days } jours
    }

san-unreadable = « { $text } » n’est pas un coup
san-illegal = { $text } est illégal ici
san-ambiguous = { $text } vaut pour plusieurs pièces ; ajoute la colonne ou la rangée de départ
san-no-promotion = { $text } ne dit pas ce que devient le pion ; ajoute D, T, F ou C

fen-empty = la FEN est vide
fen-ranks = l’échiquier a { $count } { $count ->
        [one] rangée
       *[other] rangées
    } au lieu de 8
fen-squares = la rangée { $rank } a { $count } { $count ->
        [one] case
       *[other] cases
    } au lieu de 8
fen-piece = « { $text } » ne désigne aucune pièce
fen-turn = le trait est « { $text } » au lieu de w ou b
fen-castling = « { $text } » n’est pas une liste de droits au roque
fen-en-passant = « { $text } » n’est pas une case de prise en passant
fen-counter = « { $text } » n’est pas un compteur de coups
fen-trailing = « { $text } » suit le dernier champ
fen-several = le texte contient plusieurs positions

setup-no-king = les { side-name } n’ont pas de roi
setup-kings = les { side-name } ont plusieurs rois
setup-pawns = les { side-name } ont plus de 8 pions
setup-pieces = les { side-name } ont plus de 16 pièces
setup-back-rank = un pion se trouve en { $square }, sur la première ou la dernière rangée
setup-kings-touch = les rois se touchent
setup-waiting-in-check = les { side-name } sont en échec sans avoir le trait
setup-impossible-check = aucun coup n’a pu donner ces échecs aux { side-name }
setup-castling-king = les { side-name } ont un droit au roque, mais leur roi a quitté sa première rangée
setup-castling-rook = un droit au roque vise { $square }, mais aucune tour ne s’y trouve sur sa première rangée
setup-two-rights = les { side-name } ont deux droits au roque du même côté du roi
setup-en-passant = la case de prise en passant est { $square }, mais aucun pion ne vient de la franchir

pgn-fen = balise FEN incorrecte : { $cause }
pgn-variant = la variante « { $text } » n’est pas prise en charge ; seuls les échecs classiques et le Chess960 le sont
pgn-chess960 = les droits au roque de la FEN supposent le Chess960, mais la balise Variant indique « { $text } »
pgn-tag = « { $text } » n’est pas une balise
pgn-open-comment = un commentaire n’est pas refermé
pgn-open-variation = une variante n’est pas refermée
pgn-early-variation = une variante précède tout coup qu’elle pourrait remplacer
pgn-stray-parenthesis = « ) » ne ferme aucune variante
pgn-too-long = la partie dépasse { $megabytes } Mo
pgn-moves = la partie compte plus de { $most } coups
pgn-tags = la partie compte plus de { $most } balises
pgn-too-deep = les variantes s’imbriquent sur plus de { $most } niveaux
pgn-long-comments = les commentaires dépassent { $megabytes } Mo, et leur suite est ignorée
pgn-two-languages = { $text } désigne un coup en { $first } et un autre en { $second } ; note les pièces K, Q, R, B et N
pgn-language =
    { $language ->
       *[English] anglais
        [German] allemand
        [French] français
        [Spanish] espagnol ou en italien
        [Portuguese] portugais
        [Dutch] néerlandais
        [Polish] polonais
        [Czech] tchèque
        [Russian] russe
    }
pgn-fault = ligne { $line } : { $cause }
