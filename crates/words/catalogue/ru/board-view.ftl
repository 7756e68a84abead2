board-square = { $square }, { piece-of-side }
board-square-empty = { $square }, пусто
board-start = Начальная позиция
board-move = { side-name }: { piece-name } с { $from } на { $to }
board-capture = { side-name }: { piece-name } { $from } берёт { $victim ->
       *[pawn] пешку
        [knight] коня
        [bishop] слона
        [rook] ладью
        [queen] ферзя
    } на { $to }
board-en-passant = { side-name }: пешка { $from } берёт на проходе на { $to }
board-castles-short = { side-name }: короткая рокировка
board-castles-long = { side-name }: длинная рокировка
board-promotes = превращение в { piece-acc }
board-gives-check = шах
board-gives-mate = мат
board-no-pieces = нет
board-piece-on = { piece-of-side } { $square }

board-label = Шахматная доска
board-promotion = Превращение
board-promote-to = Превратить в { piece-acc }
board-flip = Перевернуть доску
board-moves = Ходы
board-first = В начало
board-previous = Предыдущий ход
board-next = Следующий ход
board-last = В конец
