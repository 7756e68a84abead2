database-query-keyword = В «{ $word }» нет ключевого слова, известного Outpost. Ключевые слова: { $keywords }. Чтобы искать это как текст, поставьте кавычки.
database-query-no-value = После «{ $word }» нужно указать значение.
database-query-no-range = В «{ $word }» сравнение невозможно. Поставьте после ключевого слова двоеточие.
database-query-backwards = В «{ $word }» конец диапазона раньше начала.
database-query-fault = Не удаётся прочитать «{ $word }»: { $fault }.
database-query-value = { $keyword ->
    [result] «{ $word }» — это не результат. Введите 1-0, 0-1, 1/2-1/2 или *.
    [eco] «{ $word }» — это не код ECO. Введите код, например eco:B90, или диапазон, например eco:B90-B99.
    [year] «{ $word }» — это не год. Введите год, например year:1990, или диапазон, например year:1990-1999.
    [elo] «{ $word }» — это не диапазон рейтингов. Введите, например, elo>2600 или elo:2000-2200.
    [material] «{ $word }» — это не соотношение материала. Перечислите фигуры каждой стороны, например material:KRPvKR.
   *[other] В «{ $word }» не указано, какое имя искать.
}
database-query-pawns = «{ $word }» — это не пешечная структура. Укажите поля белых и чёрных пешек, например pawns:d4,e5/d5,e6, или одно из названий: { $names }.

database-more = Ещё
database-form-title = Поиск партий
database-search = Поиск
database-player = Любой из игроков
database-white = Белые
database-black = Чёрные
database-event = Турнир
database-years = Годы
database-codes = Коды ECO
database-least-rating = Рейтинг обоих не ниже
database-material = Материал
database-result = Результат
database-any-result = Любой результат
database-pawns = Пешечная структура
database-any-structure = Любая структура
database-structure = { $name ->
    [benoni] Бенони
    [carlsbad] Карлсбадская
    [dragon] «Дракон»
    [french] Французская цепь
    [hanging] Висячие пешки
    [hedgehog] «Ёж»
    [isolani] Изолированная ферзевая пешка
    [kings-indian] Староиндийская цепь
    [maroczy] Структура Мароци
    [scheveningen] Схевенингенская
    [stonewall] «Каменная стена»
   *[other] { $name }
}
database-find = Найти
database-drop-filter = Сбросить фильтр

database-masters = Мастера
database-club = Любители
database-estimate = Прогноз
database-estimated-moves = Вероятные ходы
database-estimate-note = Это прогноз модели, а не статистика партий.
database-counts-source = { $players ->
   *[masters] По { GROUPED($games) } { $games ->
        [one] партии
        [few] партиям
       *[other] партиям
    } мастеров из собрания PGN Mentor.
    [club] По { GROUPED($games) } { $games ->
        [one] партии
        [few] партиям
       *[other] партиям
    } игроков lichess с рейтингом от 1000 до 2200.
}
database-counts-end =
    Дальше статистики нет: в неё входят варианты, которые встретились хотя бы в { $fewest } { $fewest ->
        [one] партии
        [few] партиях
       *[other] партиях
    } { $players ->
   *[masters] мастеров.
    [club] любителей.
}
database-counts-loading = Загружаем статистику…
database-counts-missing = Не удалось загрузить статистику. Проверьте подключение к интернету; после загрузки она доступна и без него.
database-move-share = { $san } ({ $percent }%)
database-of-master-games =
    в { GROUPED($same) } из { GROUPED($games) } { $games ->
        [one] партии
        [few] партий
       *[other] партий
    } мастеров
database-theory-ends = Теория заканчивается ходом { $played }; так сыграно { database-of-master-games }.
database-theory-left = { $same ->
    [0] { $played } — отступление от теории. Мастера играют { $usual }.
   *[other] { $played } — отступление от теории; так сыграно { database-of-master-games }. Чаще мастера выбирают { $usual }.
}
database-gaps-lead = { $players ->
   *[masters] Ходы мастеров,
    [club] Ходы любителей,
} на которые у вас нет ответа. Сначала самые частые. Если партий мало, частота взята из прогноза для игроков с рейтингом { $rating }.
database-help-masters = Взять встроенную статистику партий мастеров, без файла
database-help-club = Взять встроенную статистику партий любителей, без файла

database-their-speed = Партии соперника по контролю
database-speed-games = { $speed } · { games-count }
database-their-games = Список партий
database-latest-games =
    Варианты взяты из { GROUPED($count) } { $count ->
        [one] последней партии
        [few] последних партий
       *[other] последних партий
    }.

database-already-in = { $count ->
    [1] Одна партия осталась в подборке «{ $collection }». Чтобы перенести её, откройте эту подборку, нажмите «Выбрать», а затем «Перенести».
   *[other] В подборке «{ $collection }» остаётся { games-count }. Чтобы перенести их, откройте эту подборку, нажмите «Выбрать», а затем «Перенести».
}
database-repertoire-known = Эти ходы у вас уже есть в репертуаре «{ $name }», поэтому ничего не добавлено. Переименовать его можно на его странице.

database-puzzles-title = Какие задачи взять?
database-puzzles-lead = В этом файле может оказаться больше задач, чем можно сохранить. Outpost возьмёт первые из подходящих.
database-puzzles-least = Рейтинг от
database-puzzles-most = Рейтинг до
database-puzzles-themes = На любую из этих тем; если ничего не выбрано — на все
database-puzzles-bad-ratings = Укажите рейтинги целыми числами, сначала меньший.

database-file-chessbase = Это база ChessBase, Outpost такие не читает. Откройте её в ChessBase, выделите партии и выведите их в текстовый файл в формате PGN.
database-file-scid = Это база Scid, Outpost такие не читает. Откройте её в Scid и экспортируйте партии фильтра в файл PGN.

database-reference = { $name } (справочная)
database-import-options = Настройки для большого файла
database-import-query = Только партии, подходящие под этот запрос
database-keeping-label = Как сохранить
database-keeping = { $keeping ->
   *[automatic] Смотря по числу партий
    [editable] Как партии для разбора и правки
    [reference] Как справочную подборку
}
database-keeping-note = Справочная подборка вмещает миллионы партий и служит для поиска и изучения. Ею становятся файлы примерно от 20 000 партий.
database-job-passed-over =
    { GROUPED($count) } не { $count ->
        [one] подошла
        [few] подошли
       *[other] подошли
    } под запрос
database-kept-as-reference = Они в справочной подборке «{ $name }»: их можно искать, сортировать и изучать. Изменённая партия сохраняется как копия.
database-resume = Чтобы продолжить, импортируйте тот же файл ещё раз. Дубликатов не будет.
database-reading = Читаем подборку…
database-no-reference = В этом браузере нет справочной подборки «{ $name }».
database-unreadable = Не удалось прочитать подборку.
database-damaged =
    В этой подборке { GROUPED($count) } { $count ->
        [one] партия повреждена и пропущена
        [few] партии повреждены и пропущены
       *[other] партий повреждены и пропущены
    }. Восстановите резервную копию или удалите подборку и импортируйте её заново.
database-fault-damaged = Часть партий подборки «{ $name }» повреждена и пропущена.
database-listed-most = { games-count }; показаны первые { GROUPED($listed) }
database-look-in = Искать в «{ $name }»
database-opponents-copy = Эти страницы не читают справочные подборки. Найдите игрока в одной из них и перенесите его партии сюда кнопкой «{ database-copy }».
database-explore = Изучить
database-copy = Копировать
database-copy-title = Куда скопировать
database-copy-there = Скопировать
database-copy-most =
    За один раз можно скопировать не больше { GROUPED($count) } { $count ->
        [one] партии
        [few] партий
       *[other] партий
    }. Сначала уточните запрос.
database-delete-title = Удалить всю подборку?
database-delete-text = В подборке «{ $name }» { games-count }, она занимает { GROUPED($megabytes) } МБ. Отменить удаление будет нельзя. Партии, которые вы скопировали или изменили, останутся.
database-delete-failed = Не удалось удалить подборку: { storage-cause }.
database-keep = Оставить
database-back-up = Включать «{ $name }» в резервную копию
database-back-up-note = { games-count }, около { GROUPED($megabytes) } МБ. На связанные устройства не передаётся.

database-column = { $column ->
    [result] Итог
    [white] Белые
    [black] Чёрные
    [date] Дата
    [moves] Ходы
    [event] Турнир
    [opening] Дебют
   *[elo] Эло
}
database-sort-by = Сортировать по { $column ->
    [result] результату
    [white] имени игравшего белыми
    [whiteelo] Эло белых
    [black] имени игравшего чёрными
    [blackelo] Эло чёрных
    [date] дате
    [moves] числу ходов
    [event] турниру
   *[opening] дебюту
}
database-preview = Предпросмотр

database-help-find = Вывести в PGN партии, подходящие под запрос
database-help-query = Слова и любые из условий player:Tal white: black: event: result:1-0 eco:B90-B99 year:1990-1999 date: elo>2600 fen:"…" material:KRPvKR pawns:isolani. Выполняться должны все
database-help-count = Вывести только число подходящих партий
