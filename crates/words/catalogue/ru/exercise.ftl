exercise-show-the-move = Показать ход
exercise-explore = Изучить
exercise-analyse = Анализ
exercise-again = Ещё раз
exercise-start-again = Сначала
exercise-next = Дальше
exercise-continue = Продолжить
exercise-safe = Безопасно
exercise-unsafe = Опасно

exercise-one-moment = Секунду…
exercise-your-move = Ваш ход
exercise-checking = Проверяем ход…
exercise-hint = Подсказка
exercise-the-move = Нужный ход
exercise-right = Верно
exercise-solved = Решено
exercise-as-shown = Да, этот ход
exercise-checkmate = Мат
exercise-works-too = Так тоже можно
exercise-not-that-one = Не этот ход
exercise-not = { $san } не подходит
exercise-move-of-the-game = Так и было сыграно в партии
exercise-quicker-way = Можно быстрее
exercise-no-move-to-find = Искать нечего
exercise-time-is-up = Время вышло
exercise-what-is-threatened = Что грозит?
exercise-is-it-safe = Безопасен ли ход { $played }?
exercise-safe-indeed = Верно, ход безопасен
exercise-safe-after-all = Нет, этот ход безопасен
exercise-unsafe-indeed = Верно, ход опасен
exercise-unsafe-after-all = Нет, этот ход опасен
exercise-points =
    { $points } { $points ->
        [one] очко
        [few] очка
       *[other] очков
    } из { $most }
exercise-end-of-game = Конец партии
exercise-fight-on-against = Продолжайте борьбу { name-with }
exercise-back-in-the-game = Вы снова в игре
exercise-opponent-begins = Начинает соперник
exercise-new-move = Новый ход: сыграйте { $san }
exercise-what-here = Как вы здесь играете?
exercise-right-too = { $san } — тоже верно
exercise-end-of-line = Конец варианта
exercise-to-move = Ход { side-gen }
exercise-win-against = Выиграйте у { name-gen }
exercise-hold-against = Добейтесь ничьей { name-with }
exercise-boss-is-thinking = Босс думает…
exercise-solving-ending = Просчитываем окончание…
exercise-won = Победа
exercise-held = Вы устояли
exercise-win-is-gone = Выигрыш упущен
exercise-draw-is-gone = Ничья упущена
exercise-not-this-time = В этот раз не вышло
exercise-bot-gave-no-move = Бот не сделал ход

exercise-find-best-move = Найдите лучший ход за { side-gen }.
exercise-find-better-move = Здесь было сыграно { $played }. Найдите за { side-gen } ход сильнее.
exercise-find-strong-move = Здесь { side-nom } нашли сильный ход. Какой?
exercise-find-move-played = Найдите ход, который сделали { side-nom }.
exercise-in-the-game = Чем плох сделанный в партии ход { $played }? { $explanation }
exercise-game-erred = { $grade ->
    [inaccuracy] В партии было { $played } — это неточность.
    [mistake] В партии было { $played } — это ошибка.
    [blunder] В партии было { $played } — это грубая ошибка.
   *[other] В партии было { $played }.
}
exercise-allowed = { $took ->
   *[nothing] Этот ход допускал
    [pawn] Взятие пешки допускало
    [knight] Взятие коня допускало
    [bishop] Взятие слона допускало
    [rook] Взятие ладьи допускало
    [queen] Взятие ферзя допускало
} { $outcome ->
    [checkmate] { $reply }.
    [mate] { $reply } с форсированным матом.
    [promotion] { $reply }, после чего пешка проходит в ферзи.
   *[material] { $reply } { prize-with }.
}
exercise-better-was = Лучше было { $better }.
exercise-first-choice = Сильнейшим было { $line }.
exercise-mate-in =
    Это тоже выигрывает, но есть мат в { $moves } { $moves ->
        [one] ход
        [few] хода
       *[other] ходов
    }.
exercise-keep-going = Продолжайте.
exercise-look-for-another = Поищите другой.
exercise-try-again = Попробуйте ещё раз.
exercise-game-is-over = В этой позиции партия уже окончена.
exercise-not-this-lessons-move = В уроке задуман другой ход. Попробуйте ещё раз.
exercise-repertoire-has = В вашем репертуаре здесь { $san }. Сыграйте так, чтобы продолжить.
exercise-line-has-another-move = В этом варианте отрабатывается другой ваш ход.
exercise-give-mate = Поставьте мат.
exercise-win-against-best-defence = Выиграйте при лучшей защите соперника.
exercise-hold-for = { $moves ->
    [0] Удерживайте ничью, пока опасность не минует.
   *[other] Удерживайте ничью ещё { exercise-moves }.
}
exercise-moves =
    { $moves } { $moves ->
        [one] ход
        [few] хода
       *[other] ходов
    }
exercise-rest-is-basic-mate = Остаётся поставить элементарный мат.
exercise-nothing-to-mate-with = Сопернику больше нечем поставить мат.
exercise-boss-got-nowhere = За { exercise-moves } Босс ничего не добился.
exercise-bot-got-nowhere = За { exercise-moves } у { name-gen } ничего не вышло.
exercise-looking-back = Ищем решающую ошибку…
exercise-threw-it-away = Всё испортил ход { $played }. Правильно было { $better }.
exercise-no-single-move = Какой-то одной решающей ошибки не было. Прочитайте урок и попробуйте снова.
exercise-please-start-again = Начните сначала.
exercise-name-the-threat = Представьте, что вы пропускаете ход. Покажите, что хотят сыграть { side-nom }.
exercise-look-at-replies = Прежде чем так сыграть, проверьте все шахи, взятия и угрозы, которые будут у { side-gen }.
exercise-refute = Покажите, каким ходом { side-nom } его опровергают.
exercise-was-best-move = { $played } — здесь лучший ход.
exercise-choose-in-time = Здесь вы думали дольше всего в партии, проигранной в цейтноте. Выберите надёжный ход за { side-gen }, пока не истекло время.
exercise-choose-in-opening = В партиях с этой дебютной позицией вы теряли очки. Выберите надёжный ход за { side-gen }.
exercise-guess-the-move = Как бы вы сыграли за { side-gen }?
exercise-as-in-the-game = { $played }, как и в партии.
exercise-help-costs-points = С подсказкой очков вдвое меньше, а за показанный ход их не дают.
exercise-game-had = В партии было { $played }.
exercise-game-had-better = В партии было { $played }, и это сильнее.
exercise-guess-erred = Ваш ход { $guess } ошибочен.
exercise-bring-it-home = У { side-gen } выиграно. Погасите контригру и доведите партию до победы.
exercise-bot-resigns = { $name } сдаётся.
exercise-see-where = Движок больше не видит у вас явного перевеса. Изучите партию, чтобы понять, где он был упущен.
exercise-get-back-in = У вас проиграно. Ставьте перед соперником проблемы и продержитесь ещё { exercise-moves }, не ухудшив позицию.
exercise-chances-are-level = Ваша позиция уже не проиграна.
exercise-lost-no-ground = За { exercise-moves } вы не ухудшили позицию.
exercise-lost-ground = Теперь позицию уже не спасти.
