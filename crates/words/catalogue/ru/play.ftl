play-bot-name = { $bot ->
    [echo] Эхо
    [human-600] Майло
    [rung-01] Камешек
    [human-700] Поппи
    [human-800] Тео
    [rung-02] Клевер
    [warm-up] Разминка
    [human-900] Амара
    [human-1000] Йонас
    [rung-03] Жёлудь
    [rung-04] Репейник
    [human-1100] Прия
    [rung-05] Ручей
    [human-1200] Матео
    [rung-06] Папоротник
    [human-1300] Хана
    [human-1400] Феликс
    [rung-07] Вереск
    [human-1500] Надя
    [rung-08] Берёза
    [human-1600] Кваме
    [flashlight] Фонарик
    [human-1700] Ингрид
    [rung-09] Рябина
    [human-1800] Рафаэль
    [flashlight-2] Фонарик II
    [rung-10] Можжевельник
    [human-1900] Мэй
    [human-2000] Томас
    [rung-11] Кедр
    [human-2100] Лейла
    [rung-12] Кремень
    [rung-13] Сланец
    [human-2200] Андерс
    [human-2300] София
    [human-2400] Виктор
    [rung-14] Гранит
    [rung-15] Утёс
    [rung-16] Хребет
    [rung-17] Ледник
    [rung-18] Пик
    [rung-19] Карниз
    [rung-20] Вершина
    [boss] Босс
   *[custom] Ваш бот
}

## A player's $name in its cases. A bot that is not listed does not decline, and a typed name follows «игрок».

name-nom = { $who ->
    [you] вы
    [white] белые
    [black] чёрные
   *[other] { $name }
}
name-dat = { $who ->
    [white] белым
    [black] чёрным
   *[other] игроку { $name }
}
name-gen = { $who ->
    [white] белых
    [black] чёрных
    [person] игрока { $name }
    [echo] Эха
    [rung-01] Камешка
    [rung-02] Клевера
    [warm-up] Разминки
    [human-900] Амары
    [human-1000] Йонаса
    [rung-03] Жёлудя
    [rung-04] Репейника
    [human-1100] Прии
    [rung-05] Ручья
    [rung-06] Папоротника
    [human-1300] Ханы
    [human-1400] Феликса
    [rung-07] Вереска
    [human-1500] Нади
    [rung-08] Берёзы
    [flashlight] Фонарика
    [rung-09] Рябины
    [human-1800] Рафаэля
    [flashlight-2] Фонарика II
    [rung-10] Можжевельника
    [human-2000] Томаса
    [rung-11] Кедра
    [human-2100] Лейлы
    [rung-12] Кремня
    [rung-13] Сланца
    [human-2200] Андерса
    [human-2300] Софии
    [human-2400] Виктора
    [rung-14] Гранита
    [rung-15] Утёса
    [rung-16] Хребта
    [rung-17] Ледника
    [rung-18] Пика
    [rung-19] Карниза
    [rung-20] Вершины
    [boss] Босса
    [custom] вашего бота
   *[other] { $name }
}
name-with = { $who ->
    [white] с белыми
    [black] с чёрными
    [person] с игроком { $name }
    [echo] с Эхом
    [rung-01] с Камешком
    [rung-02] с Клевером
    [warm-up] с Разминкой
    [human-900] с Амарой
    [human-1000] с Йонасом
    [rung-03] с Жёлудем
    [rung-04] с Репейником
    [human-1100] с Прией
    [rung-05] с Ручьём
    [rung-06] с Папоротником
    [human-1300] с Ханой
    [human-1400] с Феликсом
    [rung-07] с Вереском
    [human-1500] с Надей
    [rung-08] с Берёзой
    [flashlight] с Фонариком
    [rung-09] с Рябиной
    [human-1800] с Рафаэлем
    [flashlight-2] с Фонариком II
    [rung-10] с Можжевельником
    [human-2000] с Томасом
    [rung-11] с Кедром
    [human-2100] с Лейлой
    [rung-12] с Кремнем
    [rung-13] со Сланцем
    [human-2200] с Андерсом
    [human-2300] с Софией
    [human-2400] с Виктором
    [rung-14] с Гранитом
    [rung-15] с Утёсом
    [rung-16] с Хребтом
    [rung-17] с Ледником
    [rung-18] с Пиком
    [rung-19] с Карнизом
    [rung-20] с Вершиной
    [boss] с Боссом
    [custom] с вашим ботом
   *[other] с { $name }
}

## The bots

play-about-boss = Движок в полную силу.
play-about-human = Играет как люди с рейтингом { $rating }.
play-about-echo = Определяет ваш уровень по ходу партии, старается играть с вами на равных, а в конце называет ваш примерный рейтинг.
play-about-flashlight = Высвечивает несколько коротких продолжений и выбирает самое яркое.
play-about-second-flashlight = Оценивает ваш рейтинг и ведёт игру туда, где такие игроки ошибаются.
play-looks-ahead =
    Считает на { $depth } { $depth ->
        [one] полуход
        [few] полухода
       *[other] полуходов
    } вперёд
play-about-rung = { play-looks-ahead } и ошибается не более чем в { $percent }% ходов.
play-about-steady-rung = { play-looks-ahead } и ошибается не более чем в { $percent }% ходов, но очевидное ответное взятие не упустит.
play-term-material = Материал
play-term-placement = Положение фигур
play-term-mobility = Подвижность
play-term-king-safety = Безопасность короля
play-term-pawn-structure = Пешечная структура
play-term-threats = Угрозы
play-unknown-bot = бота «{ $id }» не существует

play-challenge = { $side ->
    [white] Вы играете белыми, без часов.
    [black] Вы играете чёрными, без часов.
    [random] Цвет по жребию, игра без часов.
   *[first] Первый ход ваш, игра без часов.
}
play-challenge-timed = { $side ->
    [white] Вы играете белыми, контроль { $time }.
    [black] Вы играете чёрными, контроль { $time }.
    [random] Цвет по жребию, контроль { $time }.
   *[first] Первый ход ваш, контроль { $time }.
}
play-bad-time-control = «{ $text }» — это не контроль времени: укажите минуты+секунды, например 10+5, от 0.05 до 600 минут и до 600 с
play-bad-chess960 = «{ $text }» — это не число от 0 до 959

play-you = Вы
play-stand-in = { $name } (бот)
play-win = { $reason ->
   *[checkmate] { side-name } поставили мат
    [resignation] { side-name } выиграли: соперник сдался
    [time] { side-name } выиграли по времени
}
play-named-win = { $reason ->
   *[checkmate] { $name } ставит мат и побеждает
    [resignation] { $name } побеждает: соперник сдался
    [time] { $name } побеждает по времени
}
play-named-draw-on-time = Ничья: у игрока { $name } истекло время, но сопернику нечем поставить мат
play-draw-by-stalemate = Ничья: пат
play-draw-by-repetition = Ничья: троекратное повторение
play-draw-by-fifty-moves = Ничья по правилу 50 ходов
play-draw-by-material = Ничья: недостаточно материала
play-draw-by-agreement = Ничья по соглашению
play-draw-on-time = Ничья: у { side-gen } истекло время, но { opponent-dat } нечем поставить мат
play-likelihood-least = <1%
play-likelihood-most = >99%

play-rating-provisional = { $rating }?
play-trend-none = Оценка предварительная: вы ещё не играли на рейтинг.
play-trend-games = { $games ->
    [1] за первую партию
    [one] за последнюю { $games } партию
    [few] за последние { $games } партии
   *[other] за последние { $games } партий
}
play-trend-level = Не изменился { play-trend-games }.
play-trend-up = Вырос на { $points } { play-trend-games }.
play-trend-down = Снизился на { $points } { play-trend-games }.

play-talk-greeting = { $bot ->
    [human-600] Лошадка ходит буквой «Г», да?
    [human-700] Я готова! А вы?
    [human-800] На этот раз попробую считать.
    [human-900] Я тренировалась!
    [human-1000] Посмотрим, что получится.
    [human-1100] Постараюсь не отставать.
    [human-1200] Берегите короля!
    [human-1300] Давайте сыграем тихо и спокойно.
    [human-1400] Давно ждал этой партии.
    [human-1500] Удачи и приятной игры!
    [human-1600] Защищайте фигуры, друг мой.
    [human-1700] Что ж, начнём?
    [human-1800] В трудной позиции могу и задуматься.
    [human-1900] Спешить некуда. Сыграем в удовольствие.
    [human-2000] Победу придётся заслужить.
    [human-2100] Устраивайтесь поудобнее. Удачи!
    [human-2200] Я готов. А вы?
    [human-2300] Остерегайтесь тихих ходов.
    [human-2400] Покажите, на что вы способны.
   *[echo] Просто играйте. Я найду ваш уровень.
}
play-talk-win = { $bot ->
    [human-600] Погодите, я что, выиграл?
    [human-700] Ура! Я выиграла!
    [human-800] В кои-то веки посчитал верно.
    [human-900] Как приятно, когда получается!
    [human-1000] На этот раз моя взяла!
    [human-1100] Мой черёд побеждать. Спасибо!
    [human-1200] Вот это партия! Ещё одну?
    [human-1300] Всё прошло по плану. Спасибо!
    [human-1400] Сыграл с удовольствием.
    [human-1500] Хорошая партия! Спасибо.
    [human-1600] Из мелочей складывается победа.
    [human-1700] Спасибо. Достойная партия.
    [human-1800] Сегодня расчёт не подвёл.
    [human-1900] Главное — терпение. Спасибо за игру.
    [human-2000] Хорошая борьба. Приходите ещё.
    [human-2100] Спасибо. Партия мне понравилась.
    [human-2200] Эту партию стоит разобрать.
    [human-2300] Спасибо. Пришлось потрудиться.
    [human-2400] Спасибо. Изучите партию и приходите.
   *[echo] Хорошая партия. Ещё раз?
}
play-talk-loss = { $bot ->
    [human-600] Ой! Этого я совсем не видел.
    [human-700] Ну вот… Сыграем ещё?
    [human-800] Кажется, я обсчитался.
    [human-900] Как у вас это вышло? Научите!
    [human-1000] Где же я ошибся?
    [human-1100] Для меня это слишком глубоко.
    [human-1200] Ваша взяла. Поздравляю!
    [human-1300] Вы мне не по зубам. Отличная игра.
    [human-1400] Пойду опять за учебники.
    [human-1500] Многовато я ошибалась. Поздравляю!
    [human-1600] Отлично сыграно, друг мой.
    [human-1700] Вы меня переиграли. Спасибо.
    [human-1800] Вы посчитали на ход дальше.
    [human-1900] Сегодня ваш день. Поздравляю.
    [human-2000] Заслуженная победа. Поздравляю.
    [human-2100] На этот раз победа ваша. Поздравляю.
    [human-2200] Вот этого я не ожидал.
    [human-2300] Очень красиво.
    [human-2400] Превосходно. Оправдываться не стану.
   *[echo] Отличная игра! Победа по заслугам.
}
play-talk-draw = { $bot ->
    [human-600] То есть никто не выиграл? Ну и ну.
    [human-700] Ничья? Я же только разыгралась!
    [human-800] Значит, по половинке.
    [human-900] Никто не проиграл. Здорово!
    [human-1000] По пол-очка. Справедливо.
    [human-1100] Спуску друг другу не давали.
    [human-1200] Столько борьбы — и ничья.
    [human-1300] Аккуратная ничья. Спасибо!
    [human-1400] Разошлись миром. Ещё одну?
    [human-1500] Хорошая партия. Всё по делу.
    [human-1600] Делим очко, друг мой.
    [human-1700] Ничья. Спасибо.
    [human-1800] По моим расчётам тоже ничья.
    [human-1900] Никто из нас не дрогнул.
    [human-2000] Трудовые пол-очка.
    [human-2100] Ничья так ничья.
    [human-2200] По пол-очка каждому.
    [human-2300] Славная партия. Я не нашла лазейки.
    [human-2400] Вы устояли против мастера. Гордитесь.
   *[echo] Значит, ничья. Ещё раз?
}

play-game = Партия
play-cannot-open = Не удаётся открыть партию
play-confirm-resignation = Сдать партию?
play-who-resigns = Кто сдаётся?
play-who-offers-draw = Кто предлагает ничью?
play-offers-draw =
    { $name } { $who ->
        [white] предлагают
        [black] предлагают
        [you] предлагаете
       *[other] предлагает
    } ничью
play-to-move = { $who ->
    [you] Ваш ход
    [white] Ход белых
    [black] Ход чёрных
   *[other] Ходит { $name }
}
play-to-move-in-check = Шах! { play-to-move }
play-your-move = Ваш ход
play-your-move-in-check = Шах! Ваш ход
play-send-link-to = Отправьте ссылку { name-dat }
play-waiting =
    { $name } { $who ->
        [white] ждут
        [black] ждут
       *[other] ждёт
    } вас
play-getting-ready =
    { $name } { $who ->
        [white] готовятся
        [black] готовятся
       *[other] готовится
    }…
play-thinking =
    { $name } { $who ->
        [white] думают
        [black] думают
       *[other] думает
    }…
play-rated-result = { $result } · Рейтинг { $change }
play-unsent-result = { $result } · Отправьте другу последнюю ссылку, чтобы сообщить результат.
play-link-follows-move = После хода вы получите ссылку для ответа.
play-answer-comes-by-link = Ответ тоже придёт ссылкой. Откройте её в этом браузере.
play-rated = На рейтинг. Возврат хода, подсказка или шкала оценки сделают партию товарищеской.
play-casual-no-bot = Товарищеская: на рейтинг влияют только партии с ботами.
play-casual-unrated-bot = Товарищеская: у этого бота нет рейтинга.
play-casual-other-start = Товарищеская: на рейтинг влияют только партии из обычной начальной позиции.
play-casual-time-odds = Товарищеская: у сторон разное время.
play-casual-undo = Товарищеская: ход был взят назад.
play-casual-hint = Товарищеская: была показана подсказка.
play-casual-evaluation-bar = Товарищеская: была включена шкала оценки.
play-casual-coach = Товарищеская: был включён тренер.
play-casual-sparring = Товарищеская: это спарринг.
play-resigns =
    { $name } { $who ->
        [white] сдаются
        [black] сдаются
        [you] сдаётесь
       *[other] сдаётся
    }
play-accepts-draw =
    { $name } { $who ->
        [white] соглашаются
        [black] соглашаются
        [you] соглашаетесь
       *[other] соглашается
    } на ничью
play-declines-draw =
    { $name } { $who ->
        [white] отклоняют
        [black] отклоняют
        [you] отклоняете
       *[other] отклоняет
    } ничью
play-asks-take-back =
    { $name } { $who ->
        [white] просят
        [black] просят
        [you] просите
       *[other] просит
    } вернуть ход
play-allows-take-back =
    { $name } { $who ->
        [white] разрешают
        [black] разрешают
        [you] разрешаете
       *[other] разрешает
    } вернуть ход
play-refuses-take-back =
    { $name } не { $who ->
        [white] разрешают
        [black] разрешают
        [you] разрешаете
       *[other] разрешает
    } вернуть ход
play-full-stop = { $sentence }.
play-decision-at = Ход { $number }. { $decision }
play-verdict-you = Вы победили!
play-verdict-win = { $who ->
    [white] Победили белые
    [black] Победили чёрные
   *[other] Побеждает { $name }
}
play-verdict-draw = Ничья
play-by-checkmate = мат
play-by-stalemate = пат
play-by-repetition = троекратное повторение
play-by-fifty-moves = по правилу 50 ходов
play-by-material = недостаточно материала
play-by-resignation = партия сдана
play-by-agreement = по соглашению
play-by-time = по времени
play-by-time-without-mate = время истекло, но мат поставить нечем
play-expectation = Жду { $replies }
play-effort = глубина { $depth } · { $milliseconds } мс
play-last-search = { $name }, последний расчёт: { play-effort }
play-seconds = { $seconds } с
play-chess960-start = Шахматы-960, позиция { $id }
play-no-moves = Ходов пока нет
play-match-points = Очки в матче
play-taken-back = Ход взят назад
play-bot-failed = Бот не сделал ход. Обновите страницу, чтобы он попробовал снова.
play-undo = Вернуть
play-redo = Повтор
play-offer-draw = Ничья?
play-offer-draw-short = Ничья
play-resign = Сдаться
play-resign-yes = Да, сдаться
play-accept = Принять
play-decline = Отклонить
play-play-on = Играть дальше
play-review = Разбор
play-next-opponent = Дальше: { $name }
play-rematch = Реванш
play-new-game = Новая партия
play-share = Поделиться
play-share-from-here = Поделиться отсюда
play-take-back-to-here = Переиграть с этого места
play-evaluation-bar = Шкала оценки
play-show-scenarios = Показывать прогнозы
play-blindfold = Вслепую
play-blindfold-about = Фигуры скрыты, а каждый ход произносится вслух.
play-blindfold-silent = Фигуры скрыты. Включите звук, чтобы слышать ходы.
play-show-pieces = Показать фигуры
play-has-begun = Новая партия. { $headline }
play-has-begun-as = Новая партия. { $who ->
    [white] Вы играете { side-ins }.
    [black] Вы играете { side-ins }.
   *[other] Вы играете { side-ins } против { name-gen }.
} { $headline }
play-premove = Предход: с { $from } на { $to }
play-premoves-cleared = Предходы отменены
play-bar-shown = Шкала оценки показана
play-bar-hidden = Шкала оценки скрыта
play-coach = Тренер
play-coach-says = Тренер: { $remark }
play-coach-prefix = Тренер:
play-coach-careful = Осторожно.
play-coach-idle = Я скажу, когда будет на что обратить внимание.
play-hint = Подсказка
play-take-it-back = Вернуть ход

play-face-to-face = Лицом к лицу

play-hub = Игра
play-match-my-level = По моему уровню
play-easy = Полегче
play-hard = Потруднее
play-pick-level = Выбрать уровень
play-all-opponents = Все соперники: { $count }
play-with-a-friend = С другом
play-laboratory = Лаборатория
play-laboratory-about = Необычные боты, свой бот и игра с любой позиции
play-two-players-card = С другом за одной доской
play-by-link-card = Отправляйте другу каждый ход
play-echo = Эхо
play-echo-found = Вы сыграли примерно на рейтинг { $rating }.
play-echo-card = Подстраивается под ваш уровень
play-second-flashlight = Фонарик II
play-second-flashlight-card = Предсказывает и показывает ваши ответы
play-sandbox = Расстановка
play-sandbox-card = Играйте с любой позиции
play-build-card = Задайте ему стиль
play-brawl-card = Посмотрите, как играют два бота
play-rating-card = Ваш рейтинг: { $rating }
play-levels = Выберите уровень
play-your-level = Ваш уровень
play-beaten = Есть победа
play-people = Люди
play-people-about = Каждый ходит и ошибается так же, как люди с его рейтингом.
play-ladder = Лестница
play-ladder-about = Движки. Каждый сильнее предыдущего, а последний играет в полную силу.
play-specialists = Особые боты
play-specialists-about = У каждого свой подход.
play-about-ratings = Об этих рейтингах
play-about-ratings-text = Они даны по шкале рапида на lichess. Шкалу задают боты из раздела «Люди», а сила остальных измерена в партиях с ними. Это не рейтинги ФИДЕ.
play-play-as = Ваш цвет
play-random = Жребий
play-chess960 = Шахматы-960
play-chess960-number = Номер позиции в шахматах-960
play-chess960-example = Случайная или 0–959
play-clock = Контроль
play-no-clock = Нет
play-custom-clock = Свой
play-custom-clock-field = Минуты+добавление
play-custom-clock-example = Минуты+секунды
play-clock-none = Думайте сколько угодно.
play-clock-minutes =
    { $count } { $count ->
        [one] минута
        [few] минуты
        [many] минут
       *[other] минуты
    }
play-clock-seconds =
    { $count } { $count ->
        [one] секунда
        [few] секунды
        [many] секунд
       *[other] секунды
    }
play-clock-about = { $seconds ->
    [0] { $base } на партию.
    [one] { $base } плюс { $seconds } секунда на ход.
    [few] { $base } плюс { $seconds } секунды на ход.
    [many] { $base } плюс { $seconds } секунд на ход.
   *[other] { $base } плюс { $seconds } секунды на ход.
}
play-more-options = Ещё настройки
play-odds = Фора по времени
play-odds-about = Задайте боту отдельный контроль. Партия будет товарищеской.
play-odds-about-friends = Задайте чёрным отдельный контроль.
play-odds-field = Контроль для бота
play-odds-field-friends = Контроль для чёрных
play-odds-without-clock = Для форы по времени часы нужны обеим сторонам. Выберите контроль выше.
play-chess960-about = Начальная расстановка фигур выбирается случайно.

play-build = Конструктор ботов
play-build-lead = Решите, что для него важно и как часто он ошибается. Партии с ним не влияют на рейтинг.
play-build-values = Что он ценит
play-build-thinking = Как он думает
play-depth = Глубина
play-depth-about = Как далеко он считает.
play-error-rate = Частота ошибок
play-error-rate-about = Как часто он отказывается от своего лучшего хода.
play-slip-window = Цена ошибки
play-slip-window-about = Сколько он может потерять за одну ошибку.
play-percent = { $percent }%
play-pawns = { $pawns } пешки
play-half-moves =
    { $count } { $count ->
        [one] полуход
        [few] полухода
       *[other] полуходов
    }
play-restored-bot = Из резервной копии: глубина { $depth }, частота ошибок { $percent }%
play-play-restored = Сыграть с ним
play-build-on-restored = Взять за основу
play-play-your-bot = Сыграть с ботом
play-watch-brawl = Устроить матч
play-reset = Сбросить

play-brawl = Матч ботов
play-first-bot = Первый бот
play-second-bot = Второй бот
play-score = Счёт
play-drawn =
    { GROUPED($count) } { $count ->
        [one] ничья
        [few] ничьи
       *[other] ничьих
    }
play-brawl-game = Партия { $number }
play-brawl-game-paused = Партия { $number }, пауза
play-brawl-game-ended = Партия { $number }. { $ending }
play-brawl-bot-failed = Бот не сделал ход. Обновите страницу, чтобы начать заново.
play-pause = Пауза
play-step = Ход
play-speed = Скорость
play-speed-slow = Низкая
play-speed-normal = Обычная
play-speed-fast = Высокая
play-speed-fastest = Макс.

play-rating = Рейтинг
play-your-rating = Ваш рейтинг
play-play-bot = Сыграть { name-with }
play-rescaled = Теперь рейтинги ботов соответствуют рейтингам людей в рапиде на lichess. По этой шкале у вас около { $rating }, и со следующей рейтинговой партии отсчёт пойдёт от этого числа.
play-no-rated-games = Рейтинговых партий пока нет
play-no-rated-games-text = График появится после первой.
play-choose-opponent = Выбрать соперника
play-opponent = Соперник
play-result = Результат
play-date = Дата
play-won = Победа
play-drew = Ничья
play-lost = Поражение
play-game-deleted = партия удалена
play-rating-method = Как он считается
play-rating-method-text =
    Партия идёт в зачёт, если сыграна с ботом, у которого есть рейтинг, из обычной начальной позиции, без возврата ходов, подсказок и шкалы оценки. Расчёт ведётся по системе Глико-2, по шкале ботов. Ваш истинный рейтинг почти наверняка отличается от этого не больше чем на { $margin } { $margin ->
        [one] пункт
        [few] пункта
       *[other] пунктов
    }. Знак вопроса означает, что рейтинг ещё не устоялся или вы давно не играли.

play-bots-unrated = без рейт.
play-bots-scale = Рейтинги даны по шкале рапида на lichess, с 95-процентными доверительными интервалами.
play-flag-bot = Соперник из списка `outpost bots`; `none` — игра вдвоём
play-flag-color = Ваш цвет
play-flag-time = Минуты каждому и добавление в секундах на ход, например 10+5
play-flag-fen = Позиция, если не начальная
play-flag-chess960 = Начальная позиция шахмат-960: число от 0 до 959 или `random`
play-flag-seed = Делает выбор ходов бота воспроизводимым
play-flag-quiet = Не выводить реплики бота в начале и в конце
play-flag-bad-bot = { play-unknown-bot }; список выводит `outpost bots`
play-flag-bad-chess960 = укажите число от 0 до 959 или `random`
play-flag-bad-fen = неверный FEN: { $fault }
play-typed-help =
    Кf3, e7e8q              сделать ход: краткой нотацией или по полям
    undo, redo              взять свой ход назад или повторить его
    best [depth]            лучший ход по мнению движка
    best_iterative [depth]  его ход, оценка, узлы и время на каждой глубине
    eval [depth]            его оценка со стороны белых
    shallow                 статическая оценка по слагаемым
    fen                     вывести позицию
    fen "..."               начать заново с другой позиции
    draw                    предложить или принять ничью
    decline                 отклонить ничью
    resign                  сдаться
    board, flip, moves      показать доску, перевернуть её, вывести ходы
    help, quit
play-typed-bad-fen = Неверный FEN: { $fault }.
play-typed-text-after = После { $command } ничего писать не нужно.
play-typed-bad-depth = «{ $text }» — это не глубина от { $least } до { $most }.
play-typed-unknown = «{ $text }» — не ход и не команда. Введите help.
play-typed-no-moves = Ещё не сделано ни одного хода.
play-typed-no-undo = У вас нет хода, который можно взять назад.
play-typed-no-redo = Нет хода, который можно повторить.
play-typed-no-offer = Ничью никто не предлагал.
play-typed-game-over = Партия окончена.
play-prompt-two-players = Игра вдвоём. Введите ход или help.
play-prompt-against = Вы играете { side-ins } против { name-gen }. Введите ход или help.
play-prompt-moved = { $name }: { $move }
play-prompt-talk = { $name }: «{ $talk }»
play-prompt-ending = { $ending }. { $result }
play-prompt-clocks = Белые { $white }, чёрные { $black }
play-prompt-to-move = Ход { side-gen }
play-prompt-in-check = Ход { side-gen }, шах
play-prompt-game-over = Партия окончена (undo, fen или quit)
play-prompt-bot-failed = движок не сделал ход
play-advice-best = Лучший ход: { $best } ({ $score } на глубине { $depth }: { $line })
play-advice-evaluation = Оценка: { $score } на глубине { $depth }
play-advice-columns = глуб.  ход      оценка        узлы     время
play-advice-milliseconds = { $count } мс
play-advice-total = Итого
