board-ask-last = ход
board-ask-clock = часы
board-ask-rank = горизонталь
board-ask-file = вертикаль
board-ask-where = где
board-ask-attackers = атака

board-no-move = Ходов ещё не было
board-clocks = Белые { $white }, чёрные { $black }
board-game-without-clock = Эта партия идёт без часов
board-no-clock = Часов нет
board-answer = { $question }: { $pieces }
board-attackers = { $square }. Атакуют: { $attackers }. Защищают: { $defenders }
board-name-a-rank = Укажите горизонталь, от 1 до 8
board-name-a-file = Укажите вертикаль, от a до h
board-name-a-piece = Укажите фигуру, например «конь» или «К»
board-name-a-square = Укажите поле, например e4

## The first course, which says «ты», shows some of the refusals, so those address nobody.

board-game-over = Партия окончена
board-not-your-move = Сейчас ход соперника

board-castling-in-check = Под шахом рокировать нельзя
board-no-castling = Для рокировки нужно, чтобы король и ладья ещё не ходили, а путь был свободен и безопасен
board-into-check = На { $square } король попадёт под шах
board-still-in-check = Король под шахом, а этот ход от шаха не защищает
board-pinned =
    { piece-capital } { $piece ->
        [pawn] связана: за ней
        [rook] связана: за ней
       *[other] связан: за ним
    } стоит король

board-own-piece = Это поле занято своей фигурой
board-blocked = { piece-capital } не может перепрыгивать через фигуры
board-wrong-way = { $piece ->
   *[pawn] Пешка ходит прямо вперёд, а бьёт на одно поле наискосок
    [knight] Конь ходит на два поля прямо и на одно вбок
    [bishop] Слон ходит только наискосок
    [rook] Ладья ходит только вверх, вниз, влево или вправо
    [queen] Ферзь ходит прямо или наискосок и по пути не сворачивает
    [king] Король ходит только на одно поле
}
board-pawn-backwards = Пешка не ходит ни назад, ни вбок
board-late-en-passant = Взять на проходе можно только сразу после хода той пешки на два поля
board-pawn-nothing-to-take = Наискосок пешка ходит, только когда бьёт
board-pawn-already-moved = На два поля пешка может пойти только первым ходом
board-pawn-too-far = Пешка ходит на одно поле, а первым ходом может на два
board-pawn-taking-ahead = Пешка не бьёт прямо перед собой

board-check = Шах
board-evaluation = Оценка
board-back = Назад
board-stop-drawing = Закончить рисование
board-stop = Стоп
board-menu = Меню
board-flipped = { side-name } внизу
board-options = Доска
board-draw = Рисовать стрелки
board-sound = Звук
board-type-moves = Ввод ходов текстом
board-keys = Клавиши
board-home = Главная
share-title = Поделиться
share-no-code = Не удалось загрузить окно «Поделиться». Проверьте соединение и откройте его снова.
board-this-move = Этот ход
board-change-comment = Дважды щёлкните, чтобы изменить
board-type-a-move = Введите ход
board-type-example = Введите ход, например Кf3
board-clock = Часы { side-gen }

keys-name-ends = Home End
keys-name-space = Пробел
keys-name-tab = Tab
keys-name-escape = Esc
keys-name-right-drag = Правая кнопка
keys-step = Листать ходы. То же делает колесо мыши над доской
keys-ends = Перейти в начало или в конец
keys-variation = В анализе: перейти к следующему варианту
keys-comment = В анализе: написать комментарий после хода или перед ним
keys-tags = В анализе: указать игроков и результат
keys-threat = В анализе: показать угрозу
keys-next = Перейти к следующей ошибке или следующему упражнению
keys-undo = Отменить, повторить
keys-flip = Перевернуть доску
keys-evaluation = Показать или скрыть оценку движка
keys-best = Сделать ход движка, если он показан
keys-type = Ввести ход или вопрос: ход, часы, горизонталь 4, вертикаль e, где конь, атака e4
keys-board = Перейти к доске; стрелки выбирают поле, а Enter берёт и ставит фигуру
keys-escape = Вернуть фигуру на место, отменить предходы или закрыть вопрос
keys-arrow = Провести стрелку: с Shift — красную, с Alt — синюю, с обеими клавишами — жёлтую
keys-list = Показать этот список
