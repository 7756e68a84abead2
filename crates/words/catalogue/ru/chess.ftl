piece-name = { $piece ->
   *[pawn] пешка
    [knight] конь
    [bishop] слон
    [rook] ладья
    [queen] ферзь
    [king] король
}
piece-acc = { $piece ->
   *[pawn] пешку
    [knight] коня
    [bishop] слона
    [rook] ладью
    [queen] ферзя
    [king] короля
}
side-name =
    { $side ->
       *[white] Белые
        [black] Чёрные
    }
side-gen =
    { $side ->
       *[white] белых
        [black] чёрных
    }
games-count =
    { GROUPED($count) } { $count ->
        [one] партия
        [few] партии
       *[other] партий
    }
piece-of-side = { $side ->
   *[white] { $piece ->
        [pawn] белая
        [rook] белая
       *[other] белый
    }
    [black] { $piece ->
        [pawn] чёрная
        [rook] чёрная
       *[other] чёрный
    }
} { piece-name }

list-last = { $item } и { $rest }
list-more = { $item }, { $rest }

outcome-checkmate = { side-name } поставили мат
outcome-stalemate = Ничья: пат
outcome-repetition = Ничья: троекратное повторение
outcome-fifty-moves = Ничья по правилу 50 ходов
outcome-material = Ничья: недостаточно материала

due-now = сейчас
due-today = сегодня, чуть позже
due-in-days = { $days ->
    [1] завтра
    [one] через { $days } день
    [few] через { $days } дня
   *[other] через { $days } дней
}

san-unreadable = «{ $text }» — это не ход
san-illegal = ход { $text } здесь невозможен
san-ambiguous = ход { $text } могут сделать разные фигуры; укажите исходную вертикаль или горизонталь
san-no-promotion = в ходе { $text } не указано, во что превращается пешка; добавьте Ф, Л, С или К

fen-empty = строка FEN пуста
fen-ranks =
    на доске { $count } { $count ->
        [one] горизонталь
        [few] горизонтали
       *[other] горизонталей
    }, а не 8
fen-squares =
    на { $rank }-й горизонтали { $count } { $count ->
        [one] поле
        [few] поля
       *[other] полей
    }, а не 8
fen-piece = «{ $text }» не обозначает фигуру
fen-turn = очередь хода указана как «{ $text }», а нужно w или b
fen-castling = «{ $text }» не обозначает права на рокировку
fen-en-passant = «{ $text }» не может быть полем взятия на проходе
fen-counter = «{ $text }» не может быть счётчиком ходов
fen-trailing = в конце записи лишний текст «{ $text }»
fen-several = в тексте больше одной позиции

setup-no-king = у { side-gen } нет короля
setup-kings = у { side-gen } больше одного короля
setup-pawns = у { side-gen } больше 8 пешек
setup-pieces = у { side-gen } больше 16 фигур
setup-back-rank = пешка стоит на { $square }, на первой или последней горизонтали
setup-kings-touch = короли стоят рядом
setup-waiting-in-check = король { side-gen } под шахом, но ход не их
setup-impossible-check = такие шахи королю { side-gen } нельзя объявить ни одним ходом
setup-castling-king = у { side-gen } есть право на рокировку, но их король ушёл с исходной горизонтали
setup-castling-rook = указано право на рокировку с ладьёй { $square }, но там нет ладьи, стоящей на своей исходной горизонтали
setup-two-rights = у { side-gen } два права на рокировку в одну сторону
setup-en-passant = указано поле взятия на проходе { $square }, но ни одна пешка не могла только что его пройти

pgn-fen = неверный тег FEN: { $cause }
pgn-variant = разновидность «{ $text }» не поддерживается; доступны только обычные шахматы и шахматы-960
pgn-chess960 = такие права на рокировку в FEN бывают только в шахматах-960, а в теге Variant указано «{ $text }»
pgn-tag = «{ $text }» — это не тег
pgn-open-comment = комментарий не закрыт
pgn-open-variation = вариант не закрыт
pgn-early-variation = перед вариантом нет хода, который он мог бы заменить
pgn-stray-parenthesis = скобка «)» не закрывает никакой вариант
pgn-too-long = партия занимает больше { $megabytes } МБ
pgn-moves =
    в партии больше { $most } { $most ->
        [one] хода
        [few] ходов
       *[other] ходов
    }
pgn-tags =
    в партии больше { $most } { $most ->
        [one] тега
        [few] тегов
       *[other] тегов
    }
pgn-too-deep = вложенность вариантов больше { $most }
pgn-long-comments = комментарии к партии занимают больше { $megabytes } МБ, остаток пропущен
pgn-two-languages = { $text } означает один ход в { $first } нотации и другой в { $second }; обозначьте фигуры буквами K, Q, R, B и N
pgn-language = { $language ->
   *[English] английской
    [German] немецкой
    [French] французской
    [Spanish] испанской или итальянской
    [Portuguese] португальской
    [Dutch] нидерландской
    [Polish] польской
    [Czech] чешской
    [Russian] русской
}
pgn-fault = строка { $line }: { $cause }
