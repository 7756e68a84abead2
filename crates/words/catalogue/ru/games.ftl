games-title = { $white } — { $black }
games-title-unreadable = Нечитаемая запись
games-title-analysis = Анализ
games-title-unnamed = Партия без названия
games-event-rated = Рейтинговая партия
games-event-casual = Товарищеская партия
games-scope-everything = Всё
games-scope-namesake = «{ $name }» (подборка)
games-scope-own = Мои партии
games-order = { $order ->
   *[added] По добавлению
    [newest] Сначала новые
    [oldest] Сначала старые
    [longest] По длине
    [opening] По дебюту
}
games-show = { $show ->
   *[all] Все партии
    [played] Сыгранные здесь
    [imported] Импортированные
    [analysis] Анализы
    [won] Мои победы
    [drawn] Ничьи
    [lost] Мои поражения
    [unreviewed] Неразобранные
}
games-time-class = { $class ->
    [bullet] Пуля
    [blitz] Блиц
    [rapid] Рапид
    [classical] Классика
   *[daily] Заочные
}
games-filter-me = { $side ->
    [white] Вы белыми
    [black] Вы чёрными
   *[either] Вы
}
games-filter-player = { $side ->
    [white] { $name } белыми
    [black] { $name } чёрными
   *[either] { $name }
}
games-filter-since = с { $date }
games-filter-until = по { $date }
games-spellings = Считаются одним игроком: { $spellings }
games-date-unreadable = «{ $text }» — это не дата. Укажите год, месяц и день, например 2026-03-09
games-date-ambiguous = В «{ $text }» неясно, где день, а где месяц. Укажите год, месяц и день, например 2026-03-09
games-date-backwards = { $until } раньше, чем { $since }
games-braces-changed = В комментариях PGN не может быть знака { "}" }, поэтому при экспорте он заменён на ).

games-paste-fetching = Загружаем с lichess…
games-paste-empty = Сначала вставьте партию, позицию или ссылку.
games-paste-fen = Не удаётся прочитать FEN: { $fault }.
games-paste-no-game = Здесь нет партии: это не PGN, не FEN и не ссылка.
games-paste-chess-com = chess.com не даёт другим сайтам открывать партии по ссылке. Скопируйте там PGN через «Поделиться» и вставьте его сюда или загрузите свои партии по имени пользователя через «Импорт» в библиотеке.
games-paste-other-link = Открыть можно только ссылки на партии, студии и доску анализа lichess. Скопируйте PGN партии с той страницы и вставьте его сюда или загрузите свои партии по имени пользователя через «Импорт» в библиотеке.
games-paste-not-public = По этой ссылке на lichess нет ничего общедоступного. Если студия закрытая, скачайте там её PGN и импортируйте его.
games-paste-no-answer = lichess не отвечает. Проверьте подключение к интернету и попробуйте снова.

games-service = { $service ->
    [site] Этот сайт
   *[other] Сайт { $service }
}
games-fetch-no-connection = { games-service } недоступен. Проверьте подключение к интернету.
games-fetch-too-many = { games-service } получил слишком много запросов. Подождите минуту и попробуйте снова.
games-fetch-status = { games-service } ответил ошибкой { $status }. Попробуйте позже.
games-fetch-unreadable = { games-service } прислал ответ, который не удалось прочитать. Попробуйте позже.
games-fetch-timed-out = { games-service } не ответил вовремя. Попробуйте позже.

games-import-games = Импорт партий
games-import-position = Это позиция, а не партия. Её можно открыть в разделе «Анализ».
games-import-paste = Вставьте PGN или ссылку на lichess
games-collection = Подборка
games-import-no-collection = Без подборки: это мои партии
games-import-text = Импортировать текст
games-import-file = Выбрать файл
games-import-account = Из аккаунта игрока
games-import-service = Сайт
games-import-username = Имя пользователя
games-import-how-many = Сколько
games-import-fetch = Загрузить
games-import-own = Это мои партии
games-import-privacy = Outpost обращается к lichess и chess.com только по вашей просьбе.
games-review-these = Разобрать
games-export = Экспорт PGN
games-move = Перенести
games-delete = Удалить
games-select-all = Выбрать все
games-done = Готово
games-select = Выбрать
games-move-title = Перенести в подборку
games-no-collection = Без подборки
games-new-collection = Новая подборка
games-collection-example = Первенство клуба
games-move-there = Перенести
games-at-position = Партии, где встретилась эта позиция
games-any-position = Любая позиция
games-search = Имя, дебют, ECO или FEN
games-show-label = Показать
games-order-label = Порядок
games-list = Партии
games-no-match = Подходящих партий нет.
games-look-everywhere = Искать во всех подборках
games-accuracy = Точность
games-resume = Доиграть
games-none-yet = Партий пока нет
games-none-yet-text = Загрузите свои партии с lichess, chess.com или из файла PGN и получите их разбор. Все партии, сыгранные в Outpost, тоже хранятся здесь.
games-play = Сыграть партию
games-heading = Библиотека партий
games-import = Импорт
games-names = Имена через точку с запятой
games-is-me = Да, это я
games-is-not-me = Нет
games-all-reviewed = Ваши последние партии разобраны.
games-see-why = Узнать причины поражений
games-review-background = Разбор идёт в фоне и продолжится после обновления страницы.
games-review-them = Разобрать
games-reviews = Разборы
games-import-study = Это студия или набор упражнений?
games-import-as-lesson = Откройте как урок, со скрытыми ответами.
games-import-all = Все
games-import-last = Последние { GROUPED($count) }
games-bad-username = «{ $name }» не может быть именем пользователя: допустимы латинские буквы, цифры, _ и -.
games-delete-most =
    За один раз можно удалить не больше { GROUPED($count) } { $count ->
        [one] партии
        [few] партий
       *[other] партий
    }.
games-selected = Выбрано партий: { GROUPED($count) }
games-select-one = Выбрать: { $title }
games-moves =
    { GROUPED($count) } { $count ->
        [one] ход
        [few] хода
       *[other] ходов
    }
games-copy = Копия
games-version = Версия { $n }
games-version-comment = Версия { $n }, с текстом «{ $text }»
games-version-move = Версия { $n }, с ходом { $move }
games-version-mark = Версия { $n }, с пометкой у хода { $move }
games-version-first-mark = Версия { $n }, с пометкой в начале
games-in = Подборки: { $collections }
games-also-in = Другие подборки: { $collections }
games-are-you = { $name } — это вы?
games-name-found =
    Это имя встречается в { GROUPED($games) } из { GROUPED($count) } { $count ->
        [one] партии
        [few] партий
       *[other] партий
    } последнего импорта.
games-playing-like = Судя по ходам, вы играете примерно на { $rating } по рейтингу lichess.
games-rated-about = Ваш рейтинг — около { $rating }.
games-review-offer =
    Разобрать { GROUPED($count) } { $count ->
        [one] вашу недавнюю партию
        [few] ваши недавние партии
       *[other] ваших недавних партий
    }, чтобы понять причины поражений?
games-reviewing = Разбор идёт в фоне: ещё { games-count }

games-progress = Ход выполнения
games-stop = Стоп
games-dismiss = Скрыть
games-download-failed = Браузеру не удалось создать файл.
games-job-busy = Уже идёт другой импорт или экспорт. Дождитесь окончания или остановите его.
games-job-waiting = Начнём, как только в других вкладках закончится импорт или резервное копирование…
games-job-checking = Проверяем резервную копию…
games-job-importing = Идёт импорт…
games-job-exporting = Идёт экспорт…
games-job-backing-up =
    Создаём резервную копию… { GROUPED($count) } { $count ->
        [one] запись
        [few] записи
       *[other] записей
    }
games-job-restoring = Восстанавливаем…
games-job-stopped = Остановлено.
games-job-added = { $kind ->
    [puzzles] Добавлено задач: { GROUPED($count) }.
   *[games] Добавлено партий: { GROUPED($count) }.
}
games-job-added-and = { $kind ->
    [puzzles] Добавлено задач: { GROUPED($count) }; { $others }.
   *[games] Добавлено партий: { GROUPED($count) }; { $others }.
}
games-job-duplicates =
    { GROUPED($count) } уже { $count ->
        [one] была
        [few] были
       *[other] были
    } здесь
games-job-cut-short =
    { GROUPED($count) } { $count ->
        [one] прочитана
        [few] прочитаны
       *[other] прочитаны
    } не полностью
games-job-refused =
    { GROUPED($count) } { $count ->
        [one] отклонена
        [few] отклонены
       *[other] отклонены
    }
games-job-none-found = { $kind ->
    [puzzles] Задачи не найдены.
   *[games] Партии не найдены.
}
games-job-exported = Экспортировано партий: { GROUPED($count) }.
games-job-not-exported = Ничего не экспортировано.
games-job-backed-up = Резервная копия готова, записей: { GROUPED($count) }.
games-job-not-backed-up = Резервная копия не создана.
games-job-restored = Восстановлено записей: { GROUPED($count) }. Всё, что здесь уже было, осталось на месте.
games-job-part-restored = Восстановлено записей: { GROUPED($count) }, ничего не потеряно. Повторное восстановление добавит остальные.
games-job-not-restored = Ничего не изменилось.
games-job-cut = { $kind ->
    [restore] Восстановление прервалось после { GROUPED($count) } { $count ->
        [one] записи
        [few] записей
       *[other] записей
    }: вкладку закрыли или обновили. Ничего не потеряно. Восстановите ту же копию ещё раз, чтобы добавить остальное.
    [fetch] Загрузка прервалась после { GROUPED($count) } { $count ->
        [one] партии
        [few] партий
       *[other] партий
    }: вкладку закрыли или обновили. Повторите загрузку, чтобы добавить остальные; дубликатов не будет.
    [puzzles] Импорт задач прервался: вкладку закрыли или обновили. Импортируйте тот же файл ещё раз; дубликатов не будет.
   *[games] Импорт прервался после { GROUPED($count) } { $count ->
        [one] партии
        [few] партий
       *[other] партий
    }: вкладку закрыли или обновили. Импортируйте те же партии ещё раз, чтобы добавить остальные; дубликатов не будет.
}
games-job-cut-at = Было прочитано около { $percent }%.

games-no-player = На { $service } нет игрока «{ $name }».
games-gone = Эти партии больше недоступны на { $service }.
games-no-month = На chess.com значатся партии этого игрока, но сайт не прислал ни одной.
games-file-unreadable = Не удалось прочитать файл. Возможно, он перемещён или изменён.
games-worker-broken = Произошёл сбой в той части Outpost, которая читает и записывает файлы. Проверьте подключение к интернету и попробуйте снова.
games-store-unreadable = Сейчас не удаётся прочитать библиотеку: { storage-cause }.
games-unsaved = Работа прервана: { storage-cause }.
games-backup-none = Этот файл не является резервной копией Outpost.
games-backup-newer = Эта копия создана более новой версией Outpost, в формате { $format }. Обновите приложение и попробуйте снова.
games-backup-line = В этой резервной копии повреждена строка { $line }.
games-backup-checksum = Эта резервная копия неполная или была изменена.

games-fault-in-file = { $file }: { $fault }
games-fault-game = Партия { $number }, { $fault }.
games-fault-row = Строка { $number }: { $fault }.
games-fault-puzzle-limit = Достигнут предел числа импортированных задач: { GROUPED($count) }.
games-fault-too-long = Прочитаны только первые { $megabytes } МБ файла.
games-fault-month = Не удалось получить с chess.com партии за { $month }.
games-fault-set-aside = Запись «{ $key }» не удалось прочитать, она сохранена отдельно.
games-fault-damaged-game = Партия «{ $id }» повреждена и пропущена.
games-file-lost-letters = Некоторые буквы не удалось прочитать, вместо них стоит �. Сохраните файл в кодировке UTF-8.
games-file-not-text = Это не текстовый файл и не архив .gz, .zst или .zip. Распакуйте его или сохраните в кодировке UTF-8.
games-file-damaged = Архив повреждён или неполон, дочитать его до конца не удалось.
games-file-too-dense =
    При распаковке файл увеличивается более чем в { $ratio } { $ratio ->
        [one] раз
        [few] раза
       *[other] раз
    }, поэтому чтение остановлено. Сначала распакуйте его.
games-file-zip-unsupported = Архив zip защищён паролем или сжат редким способом. Сначала распакуйте его.
games-file-zip-empty = Это электронная таблица или архив zip без подходящих файлов. Партии должны быть в файлах .pgn, а задачи — в файлах .csv.
games-puzzle-missing = в строке нет поля { $column }
games-puzzle-too-long =
    строка длиннее { $count } { $count ->
        [one] байта
        [few] байт
       *[other] байт
    }
games-puzzle-fen = неверный FEN: { $fault }
games-puzzle-length = сначала должен идти ход соперника, а за ним решение, которое заканчивается ходом решающего
games-puzzle-rating = «{ $text }» — это не рейтинг
