analysis-share-game = Партия
analysis-share-position = Позиция
analysis-share-review = Разбор
analysis-share-find-move = Задача
analysis-share-play = Игра
analysis-share-game-purpose = Вся партия с примечаниями, открытая на этом ходу.
analysis-share-position-purpose = Только эта позиция, на доске для анализа.
analysis-share-review-purpose = Вся партия с оценкой каждого хода.
analysis-share-find-move-purpose = Эта позиция в виде задачи. Ответом будет следующий ход, хорош он или плох, а если его нет — ход движка.
analysis-share-play-purpose = Эта позиция для разыгрывания против Босса.
analysis-link-too-long =
    Партия слишком длинная: в ссылку помещается { GROUPED($most) } { $most ->
        [one] символ
        [few] символа
       *[other] символов
    }. Сохраните её в файл PGN или поделитесь позицией.
analysis-chapter-solve = Решить: { $line }
analysis-chapter-read = Прочитать: всю партию с примечаниями
analysis-chapter-unanswered = Решить: эту позицию, ответ добавите позже
analysis-chapter-play-out = Разыграть: эту позицию против бота

analysis-list-cut = Остальные ходы не помещаются в список.
analysis-list-empty = Двигайте фигуры, чтобы изучить позицию.

analysis-keep = Сохранить
analysis-keep-in-library = Сохранить в «Мои партии»
analysis-kept = Сохранено в «Мои партии»
analysis-copied = Сама партия осталась такой, как была сыграна. Изменение сохранено в копии.
analysis-changed-elsewhere = Партия изменена в другой вкладке. Правки, сделанные здесь, сохранятся как вторая версия.
analysis-versions =
    В вашей библиотеке { $count } { $count ->
        [one] версия
        [few] версии
       *[other] версий
    } этой партии, у каждой свои примечания.
analysis-chapter-refused = { $reason } Это изменение не сохранено.
analysis-links-ply = Параметр «ply» в ссылке равен { $ply }, но полуходов в партии всего { $length }.
analysis-too-many-moves =
    В партии может быть не больше { GROUPED($most) } { $most ->
        [one] хода
        [few] ходов
       *[other] ходов
    }.

analysis-step-start = Начальная позиция
analysis-step-graded = { $step }, { analysis-grade-phrase }
analysis-step-remark = { $step }. { $remark }
analysis-step-comment = { $step }. Комментарий: { $comment }
analysis-tags-saved = Данные партии сохранены
analysis-result-saved = Результат сохранён
analysis-line-added = Вариант добавлен
analysis-moved-up = Перемещено выше
analysis-moved-down = Перемещено ниже
analysis-promoted = Теперь это главный вариант
analysis-deleted = Удалено
analysis-undone = Отменено
analysis-redone = Повторено

analysis-unopened-game = Не удаётся открыть партию
analysis-unopened-chapter = Не удаётся открыть главу
analysis-bad-link = Ссылка не работает
analysis-no-game = В ней нет партии.
analysis-untitled = Анализ
analysis-tab-review = Разбор
analysis-tab-engine = Движок
analysis-tab-explorer = Дерево
analysis-tab-notes = Заметки
analysis-tab-moves = Ходы
analysis-tab-panel = Вкладка «{ $name }»
analysis-result = Результат
analysis-player-accuracy = Точность { $percent }%

analysis-open = Открыть
analysis-paste = Вставьте FEN, PGN или ссылку на lichess
analysis-open-and-review = Открыть и разобрать
analysis-bad-pgn = Не удаётся прочитать PGN: { $cause }. «Импорт» в библиотеке сохранит из повреждённой партии всё, что сможет.

analysis-comment = Комментарий
analysis-comment-before = Комментарий перед ходом
analysis-shift-up = Поднять вариант
analysis-shift-down = Опустить вариант
analysis-promote = Сделать главным вариантом
analysis-delete = Удалить с этого хода
analysis-clear-arrows = Убрать стрелки
analysis-play-from-here = Играть с этой позиции
analysis-share-from-here = Поделиться отсюда
analysis-share = Поделиться
analysis-review-game = Разобрать партию
analysis-details = Данные партии
analysis-open-pasted = Открыть FEN или PGN
analysis-add-to-lesson = Добавить в урок
analysis-print = Печать
analysis-edit-position = Изменить позицию
analysis-show-threat = Показать угрозу
analysis-undo = Отменить
analysis-redo = Повторить
analysis-chapter-add-answer = Чтобы добавить ответ, сыграйте его на доске.
analysis-chapter-saved = Каждый ваш ход сохраняется.
analysis-chapter-done = Готово
analysis-back-to-game = Назад к партии
analysis-this-game = Эта партия
analysis-summary = Итоги
analysis-ask = Вопрос
analysis-questions = Вопросы об этом ходе
analysis-retry = Ещё раз
analysis-key-moments = Ключевые моменты
analysis-quiz = Найти ходы
analysis-start-review = Начать разбор
analysis-next-error = След. ошибка

analysis-engine-off = Движок выключен
analysis-engine-is-on = Движок включён
analysis-engine-is-off = Движок выключен
analysis-thinking = Идёт расчёт…
analysis-solved = Просчитано до конца: все оценки точные
analysis-engine-lines = Варианты движка
analysis-unlimited = Без лимита времени для движка
analysis-unlimited-short = Без лимита
analysis-number-of-lines = Число вариантов
analysis-solving = Просчитываем окончание…
analysis-solving-progress = Расчёт окончания
analysis-cancel = Отмена
analysis-no-line = Варианта нет
analysis-add-line = Добавить этот вариант в партию
analysis-add-line-short = Добавить
analysis-every-move = Все ходы
analysis-depth = Глубина { $depth }
analysis-line-count =
    { $count } { $count ->
        [one] вариант
        [few] варианта
       *[other] вариантов
    }
analysis-exact-win =
    Мат в { $moves } { $moves ->
        [one] ход
        [few] хода
       *[other] ходов
    }
analysis-exact-draw = Ничья
analysis-exact-loss =
    Проигрыш в { $moves } { $moves ->
        [one] ход
        [few] хода
       *[other] ходов
    }
analysis-threat-searching = Ищем угрозу…
analysis-threat-check = Король { side-gen } под шахом.
analysis-threat-no-move = У { side-gen } нет ходов.
analysis-threat-line = При своём ходе { side-nom } сыграли бы { $line }
analysis-played-like-note = Оценка по одной партии, по шкале рапида на lichess. Средняя погрешность — около 200 пунктов
analysis-played-like = Уровень игры
analysis-about-rating = ≈{ $rating }

analysis-comment-field-before = Ваш комментарий перед этим ходом
analysis-comment-field-after = Ваш комментарий к этой позиции
analysis-comment-side = Место комментария
analysis-after-move = После хода
analysis-before-move = Перед ходом
analysis-judgement = Оценка позиции
analysis-no-judgement = У кого лучше?
analysis-glyphs = Оценка хода
analysis-glyph = { $glyph ->
    [1] Хороший ход
    [2] Ошибка
    [3] Блестящий ход
    [4] Грубая ошибка
    [5] Интересный ход
    [6] Сомнительный ход
    [10] = Равенство
   *[13] ∞ Неясная игра
    [14] += У белых чуть лучше
    [15] =+ У чёрных чуть лучше
    [16] ± У белых лучше
    [17] ∓ У чёрных лучше
    [18] +− У белых выиграно
    [19] −+ У чёрных выиграно
}

analysis-other-tags = Другие теги, по одному в строке, например Annotator: Анна
analysis-save = Сохранить
analysis-tag-white = Белые
analysis-tag-white-rating = Рейтинг белых
analysis-tag-black = Чёрные
analysis-tag-black-rating = Рейтинг чёрных
analysis-tag-date = Дата
analysis-tag-event = Турнир
analysis-tag-round = Тур
analysis-tag-site = Место
analysis-bad-date = { $cause }.
analysis-bad-rating = «{ $text }» — это не рейтинг. Введите число не больше { $most } или оставьте поле пустым.
analysis-bad-result = «{ $text }» — это не результат. Введите 1-0, 0-1 или 1/2-1/2 либо оставьте поле пустым.
analysis-bad-tag = «{ $text }» — это не тег. Введите название латиницей, двоеточие и значение, например Annotator: Анна.
analysis-fixed-tag = Тег { $name } здесь изменить нельзя.
analysis-long-tag =
    Тег { $name } длиннее { $most } { $most ->
        [one] символа
        [few] символов
       *[other] символов
    }.
analysis-too-many-tags =
    В партии может быть не больше { GROUPED($most) } { $most ->
        [one] тега
        [few] тегов
       *[other] тегов
    }.

analysis-reviewing = Разбираем партию…
analysis-try-a-move = Сделайте задуманный ход — он тоже получит оценку.
analysis-not-played = В партии этого хода не было.
analysis-show-best = Лучший ход
analysis-play-proof = Показать вариант
analysis-why-not = А если сыграть иначе?
analysis-lesson = Урок: { $idea }
analysis-checking = Проверяем ход…
analysis-null-move = На пропуске хода разбор заканчивается.
analysis-won = Победа
analysis-you-won = Вы победили
analysis-accuracy = точности
analysis-average-loss = В среднем, по сравнению с лучшим ходом
analysis-average-loss-short = Потеря за ход, в пешках
analysis-turning-points = Переломные моменты
analysis-review-again = Разобрать заново
analysis-outdated = Этот разбор сделан прежней версией движка.
analysis-ask-side = Ваша партия? Поработайте над ошибками:
analysis-was-white = Я за белых
analysis-was-black = Я за чёрных
analysis-was-neither = Не моя
analysis-change-side = Изменить
analysis-you-were = Вы играли { side-ins }.
analysis-cards =
    Отработать { $count } { $count ->
        [one] позицию
        [few] позиции
       *[other] позиций
    }
analysis-mark = { $mark ->
    [book] теория
    [forced] вынужденный
    [best] лучший
   *[good] хороший
    [praised] отличный
    [inaccuracy] неточность
    [mistake] ошибка
    [blunder] грубая ошибка
}
analysis-grade-phrase = { $grade ->
    [book] теоретический ход
    [forced] вынужденный ход
    [best] лучший ход
   *[good] хороший ход
    [inaccuracy] неточность
    [mistake] ошибка
    [blunder] грубая ошибка
}
analysis-count-of = { $mark ->
    [praised] Отличные
    [best] Лучшие
    [good] Хорошие
    [book] По теории
   *[inaccuracy] Неточности
    [mistake] Ошибки
    [blunder] Грубые ошибки
}
analysis-judgement-of-move = { $san } — { analysis-grade-phrase }
analysis-move-time = { $seconds ->
    [0] сыграно сразу
   *[other] сыграно за { $seconds } с
}
analysis-cost = { $before } → { $after }
analysis-cost-note = Оценка позиции до и после хода: в пешках, со стороны белых
analysis-engine-prefers = По мнению движка, чуть сильнее { $san }.
analysis-longest-time = Время на ход (самый долгий: { $seconds } с)
analysis-moment = Момент { $number } из { $count }
analysis-moments-found =
    Вы нашли ход в { $found } из { $count } { $count ->
        [one] ключевого момента
        [few] ключевых моментов
       *[other] ключевых моментов
    }.
analysis-chance-graph = График шансов белых на победу
analysis-time-graph = График времени, затраченного на каждый ход
analysis-continue = Дальше
analysis-second-try = Вторая попытка
analysis-back-to-review = Назад к разбору

analysis-print-title = Печать партии
analysis-print-note = Диаграмма появится у тех ходов, где есть стрелки или [#] в комментарии.
analysis-print-untitled = Шахматная партия
analysis-print-players = { $white } — { $black }
analysis-print-after = После { $san }
analysis-to-move = Ход { side-gen }

analysis-no-en-passant = Нет
analysis-side-to-move = Очередь хода
analysis-castling = Рокировка
analysis-en-passant = Взятие на проходе
analysis-fen = FEN
analysis-legal = Позиция допустима.
analysis-play-as = Ваш цвет
analysis-as-white = Белыми
analysis-as-black = Чёрными
analysis-opponent = Соперник
analysis-two-players = Игра вдвоём
analysis-analyse = Анализ
analysis-castling-right = { side-name } { $san }
analysis-bad-fen = Не удаётся прочитать FEN: { $cause }.
analysis-illegal = Невозможная позиция: { $cause }.
analysis-nothing-to-play = Игра уже окончена. { $outcome }.
analysis-sandbox = Расстановка
analysis-move-pieces = Двигать фигуры
analysis-move-pieces-short = Двигать
analysis-erase = Убрать
analysis-clear-board = Очистить доску
analysis-clear-board-short = Очистить
analysis-start-position = Начало партии
analysis-start-position-short = Начало
