lessons-unnamed = Урок
lessons-chapter-count =
    { $count } { $count ->
        [one] глава
        [few] главы
       *[other] глав
    }
lessons-unnamed-chapter = Глава { $number }
lessons-mode = { $mode ->
   *[gamebook] Решить
    [normal] Прочитать
    [practice] Разыграть
}
lessons-summary-solve =
    Решить за { side-gen }: { GROUPED($count) } { $count ->
        [one] ход
        [few] хода
       *[other] ходов
    }
lessons-summary-play = Разыграть { side-ins } против { name-gen }
lessons-summary-no-move = Ход, который нужно найти за { side-gen }, ещё не задан
lessons-summary-over = В этой позиции партия уже окончена
lessons-summary-diagram = Диаграмма: делать ходы в ней нельзя
lessons-too-large = Урок может занимать не больше { $megabytes } МБ.
lessons-too-many-chapters =
    В уроке может быть не больше { $count } { $count ->
        [one] главы
        [few] глав
       *[other] глав
    }.
lessons-faulty = Ошибка в главе { $number }, { $fault }.
lessons-empty = Здесь нет ни одной главы: это не PGN.
lessons-cannot-open = Не удаётся открыть урок
lessons-missing = Он не сохранён в этом браузере или удалён. Чтобы отправить кому-нибудь урок, нажмите в нём «Поделиться».
lessons-no-such-chapter = В нём нет главы { $number }.

lessons-title = Уроки
lessons-none = Уроков пока нет
lessons-none-advice = Составьте урок или откройте студию lichess. Весь урок помещается в одну ссылку, а ученикам не нужна регистрация.
lessons-new = Новый урок
lessons-name = Название
lessons-name-example = Коневые вилки
lessons-create = Создать
lessons-open-study = Открыть студию или PGN
lessons-open-title = Открыть урок
lessons-open-advice = Каждая партия станет главой. Если она начинается с заданной позиции, её нужно будет решить.
lessons-open = Открыть
lessons-paste = Вставьте PGN, FEN или ссылку на lichess
lessons-choose-file = Выбрать файл
lessons-start = Начать
lessons-edit = Изменить
lessons-delete = Удалить

lessons-share = Поделиться
lessons-try = Пройти как ученик
lessons-worksheet = Лист заданий
lessons-rename = Переименовать
lessons-save = Сохранить
lessons-all = Все уроки
lessons-chapters = Главы
lessons-chapters-advice = Добавьте позицию, задачи или собственные ошибки. Любую партию или позицию можно взять с доски анализа: выберите в меню «Добавить в урок».
lessons-move-up = Выше
lessons-move-down = Ниже
lessons-remove = Убрать
lessons-removed = Глава «{ $title }» убрана.
lessons-undo = Отменить
lessons-set-all = Режим для всех…
lessons-set-all-label = Режим для всех глав
lessons-all-set = Для всех глав выбран режим «{ lessons-mode }».

lessons-add-chapter = Добавить главу
lessons-add = Добавить
lessons-added = Добавлено
lessons-from = Источник
lessons-from-text = Позиция или партия
lessons-from-puzzles = Задачи
lessons-from-mistakes = Мои ошибки
lessons-from-first-move = Начать с первого хода
lessons-from-board = Расставить
lessons-add-position = Добавить и ввести ходы
lessons-set-up-from-here = Новая глава с этой позиции
lessons-theme = Тема
lessons-rating = Рейтинг
lessons-rated-about = Рейтинг около { $rating }
lessons-how-many = Сколько
lessons-puzzle-count =
    { $count } { $count ->
        [one] задача
        [few] задачи
       *[other] задач
    }
lessons-no-puzzle = Таких задач не нашлось.
lessons-mistakes = Ошибки
lessons-no-mistakes = Разберите свою партию, и ошибки из неё появятся здесь.
lessons-mistake-place = { $number }-й ход, { side-ins }
lessons-played-in-game = Так было сыграно в партии.
lessons-add-to = Добавить в урок
lessons-what-to-add = Что добавить
lessons-added-to = Добавлено в урок «{ $name }»
lessons-add-to-new = Новый урок

lessons-edit-chapter = Изменить главу
lessons-mode-label = Режим
lessons-pupil-side = Цвет ученика
lessons-pupil-has = Ученик за { side-gen }
lessons-opponent = Соперник
lessons-goal = Цель
lessons-goal-win = Выиграть
lessons-goal-draw = Сделать ничью
lessons-the-answer = Ответ { $move }
lessons-text-introduction = Вступление
lessons-text-prompt = Вопрос
lessons-text-hint = Подсказка
lessons-text-praise = Похвала
lessons-text-praise-for = Похвала за { $move }
lessons-text-reply-to = Комментарий к { $move }
lessons-text-reply-to-any = Комментарий к любому другому ходу
lessons-moves-advice = Главный вариант на доске — это ответ. Побочный — неверный ход со своим комментарием или ещё один верный, если отметить его знаком «!».
lessons-done = Готово
lessons-edit-moves = Изменить ходы на доске

lessons-share-title = Поделиться уроком
lessons-link-advice = В ссылке записан весь урок в его нынешнем виде. После изменений отправьте новую.
lessons-qr = QR-код ссылки
lessons-too-long-for-qr = Ссылка слишком длинная для QR-кода.
lessons-too-long-for-link = Урок не помещается в ссылку. Отправьте его файлом: он открывается в разделе «Занятия» → «Уроки».
lessons-embed = Встроить в страницу
lessons-save-file = Сохранить в файл PGN
lessons-nothing-to-print = Печатать нечего
lessons-no-exercises = В лист заданий входят главы, которые нужно решить, а в этом уроке таких нет.
lessons-worksheet-advice = Подходит для форматов A4 и Letter. Ответы — в конце, на отдельной странице.
lessons-worksheet-name = Имя:
lessons-worksheet-caption = { $number }. Ход { side-gen }
lessons-worksheet-named-caption = { $number }. { $name }. Ход { side-gen }
lessons-worksheet-answers = Ответы: { $name }

lessons-who = Кто занимается?
lessons-who-advice = У каждого ученика на этом устройстве свои отметки и свой код.
lessons-unnamed-pupil = Ученик { $number }
lessons-pupil-progress = Сделано { $done } из { $count }
lessons-new-pupil = Новый ученик
lessons-other-pupil = Сменить ученика
lessons-chapter = Глава
lessons-chapter-choice = { $number }/{ $count }: { $title } { $sign }
lessons-resume = Продолжить с того же места
lessons-go-on = Дальше
lessons-next-chapter = Следующая глава
lessons-see-result = Узнать результат
lessons-start-again = Сначала
lessons-analyse = Анализ
lessons-not-in-chapter = В этой главе такого хода нет
lessons-my-result = Мой результат
lessons-edit-or-share = Изменить урок или поделиться им
lessons-keep = Сохранить урок
lessons-kept = Сохранён в разделе «Занятия» → «Уроки»
lessons-mark-clean = С первой попытки
lessons-mark-helped = С подсказкой
lessons-mark-failed = Не с первой попытки
lessons-mark-none = Не сделано
lessons-result = { $left ->
    [0] С первой попытки решено { $right } из { $count }.
   *[other] С первой попытки решено { $right } из { $count }. Осталось сделать: { $left }.
}
lessons-tell-teacher = Сообщите учителю
lessons-your-name = Ваше имя
lessons-type-name = Введите имя, чтобы получить код для отправки.
lessons-code-advice = В коде записаны ваше имя и отметки, показанные ниже. Это отчёт, а не доказательство.
lessons-clear-marks = Стереть отметки и начать сначала

lessons-class = Класс
lessons-class-advice = В конце каждый ученик получает код и отправляет его вам. Код ничего не доказывает: ученик может начать заново, попросить помощи или подделать его.
lessons-paste-codes = Вставьте коды учеников или сообщения целиком
lessons-collect = Добавить в таблицу
lessons-results = Результаты
lessons-pupil = Ученик
lessons-score = Итог
lessons-got-it-right = Решили верно
lessons-code-latest = Последний
lessons-code-earlier = Прежний
lessons-code-outdated = До изменения глав
lessons-code-damaged = Код «{ $code }» неполный или с опечаткой. Код — это имя, знак # и символы после него, без пробелов.
lessons-code-other-lesson = { $name }: код относится к другому уроку или получен до того, как в этом изменили главы.
lessons-no-code = В этом тексте нет кода. Код выглядит так: Анна#K7M29QX4.
lessons-codes-too-long = За один раз можно вставить не больше { $kilobytes } КБ.
lessons-teach-live = Провести онлайн
lessons-misses = Неверные ходы
lessons-missed-by = { $played }: { $names }
lessons-your-pupils = Ваши ученики
lessons-your-pupils-advice = Главы, решённые с первой попытки, по кодам и онлайн-урокам. Ученики различаются по имени.
lessons-in-all = Всего
lessons-out-of = { $right }/{ $count }
