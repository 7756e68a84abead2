training-title = Занятия
training-lead = Достаточно нескольких минут в день. На игровой рейтинг занятия не влияют.
training-today = Сегодня
training-progress = Прогресс
training-progress-about = Причины поражений и ваши результаты
training-course-about = Правила, с самого первого хода
training-lessons = Уроки
training-lessons-about = Откройте студию или составьте урок для класса
training-mistakes = Ошибки
training-mistakes-about = Повторяйте позиции, где ошиблись, пока не решите их.
training-puzzles = Задачи
training-puzzles-about = Чем лучше вы решаете, тем труднее задачи.
training-openings = Дебюты
training-openings-about = Учите свои варианты и освежайте их в памяти.
training-endgames = Эндшпиль
training-endgames-about = Выигрывайте и спасайте окончания, которые нужно знать каждому.
training-review-to-begin = Для начала разберите партию
training-cards-due = { $count ->
    [0] Повторять нечего
   *[other] Повторить { GROUPED($count) } { $count ->
        [one] карточку
        [few] карточки
       *[other] карточек
    }
}
training-moves-due = { $count ->
    [0] Повторять нечего
   *[other] Повторить { GROUPED($count) } { $count ->
        [one] ход
        [few] хода
       *[other] ходов
    }
}
training-puzzle-rating-is = Рейтинг в задачах: { $rating }
training-drills-passed = Пройдено { $passed } из { $all }
training-start = Начать
training-play-a-game = Сыграть партию
training-percent = { $percent }%

training-day-done = { $streak ->
    [1] На сегодня всё
   *[other] Готово, { $streak } { $streak ->
        [one] день
        [few] дня
       *[other] дней
    } подряд
}
training-day-begun = Начало положено. Продолжайте
training-day-length =
    Около { $minutes } { $minutes ->
        [one] минуты
        [few] минут
       *[other] минут
    }
training-length = Длительность
training-length-choice = { $minutes } мин
training-minutes-to-go = { $minutes ->
    [one] минута до конца
    [few] минуты до конца
   *[other] минут до конца
}
training-carry-on = Продолжить
training-skip = Пропустить
training-todays-training = Тренировка на сегодня
training-activity = { $count } { $activity ->
    [focus] { $count ->
        [one] позиция
        [few] позиции
       *[other] позиций
    } по вашей теме
    [play_out] { $count ->
        [one] позиция
        [few] позиции
       *[other] позиций
    } для разыгрывания
    [missed_puzzle] { $count ->
        [one] нерешённая задача
        [few] нерешённые задачи
       *[other] нерешённых задач
    }
    [due_card] { $count ->
        [one] карточка
        [few] карточки
       *[other] карточек
    } на повторение
    [line] { $count ->
        [one] вариант
        [few] варианта
       *[other] вариантов
    } из репертуара
    [new_card] { $count ->
        [one] новая карточка
        [few] новые карточки
       *[other] новых карточек
    }
    [ending] { $count ->
        [one] окончание
        [few] окончания
       *[other] окончаний
    }
   *[puzzle] { $count ->
        [one] задача
        [few] задачи
       *[other] задач
    }
}
training-purpose = { $activity ->
    [focus] Сначала ваши, затем похожие
    [play_out] Против соперника с вашим рейтингом
    [missed_puzzle] Пока не решите
    [due_card] Вспомните, где вы ошибались
    [line] Ходы, которые пора повторить
    [new_card] Самые поучительные из ваших ошибок
    [ending] Для разыгрывания против Босса
   *[puzzle] По вашему рейтингу в задачах
}
training-caption-focus = { $weakness }. { $source }
training-caption-new-card = Новая карточка из вашей партии.
training-caption-due-card = Карточка, которую пора повторить.
training-caption-line = Ваш репертуар: { $name }.
training-caption-ending = { $title }. { $lesson }
training-caption-missed-puzzle = Задача, которую вы раньше не решили. На рейтинг она не влияет.
training-caption-puzzle = Задача.
training-right-without-help = Решено без подсказок: { $count }
training-missed-come-back = Нерешённые карточки и задачи вернутся завтра.
training-more-puzzles = Ещё задачи
training-weakest-point = Ваше самое слабое место
training-your-focus = Тема в работе
training-place-to-start = С чего лучше начать
training-see-progress = Посмотреть прогресс
training-ten-games = Когда будет разобрано десять партий, тренировка станет строиться вокруг вашего самого слабого места.
training-import-your-games = Импортировать партии
training-day-lacks-puzzles = Не удалось загрузить задачи. Проверьте соединение и обновите страницу.

training-your-mistakes = Ваши ошибки
training-all-mistakes = Все ошибки
training-no-cards = Карточек пока нет
training-no-cards-text = Разберите свою партию, и каждая ошибка из неё появится здесь в виде карточки.
training-open-library = Открыть библиотеку
training-none-found = В ваших разобранных партиях таких не нашлось.
training-group-count =
    { GROUPED($count) } { $count ->
        [one] карточка
        [few] карточки
       *[other] карточек
    } · на повторение: { GROUPED($due) }
training-all-done = Всё сделано
training-next-card-due = Следующее повторение — { $when }.
training-practise-ahead = Повторить заранее
training-due-figure = На повторение: { GROUPED($due) }
training-due-of =
    (всего { GROUPED($count) } { $count ->
        [one] карточка
        [few] карточки
       *[other] карточек
    })
training-by-cause = По причинам
training-by-phase = По стадиям
training-card-place = Карточка { $number } из { $count }.
training-card-comes-back = Эта карточка вернётся { $when }.
training-see-in-game = Посмотреть в партии
training-delete-card = Удалить карточку
training-card-name = Карточка с ходом { $played }

training-puzzles-not-loaded = Не удалось загрузить задачи
training-check-connection = Проверьте соединение и обновите страницу.
training-about-puzzle = Задача { $id }, рейтинг { $rating }: { $themes }.
training-next-puzzle = Следующая задача
training-puzzle-rating = Рейтинг в задачах
training-streak = Серия
training-best-streak = Лучшая серия
training-theme-label = Тема
training-any-theme = Любая тема
training-source = Источник
training-import-csv = Импорт CSV
training-find-the-move = Найдите ход
training-remove-imported = Удалить импортированные задачи
training-imported-puzzles = Импортированные задачи
training-more-ways = Другие виды тренировки

training-from-own-game = Из вашей партии.
training-from-other-game = Из чужой партии.
training-from-course = Из курса миттельшпиля: { $idea }.
training-from-repertoire = Вариант из репертуара «{ $name }».
training-own-place = Ваша позиция { $number } из { $count }.
training-its-games = Ваши партии в этом дебюте
training-its-repertoire = Составить репертуар
training-related-ideas = В курсе:
training-time-left = Осталось времени

training-daily = Задача дня
training-daily-about = Одна на всех
training-daily-text = { $date }: эта задача одна на всех. С понедельника по воскресенье задачи становятся всё труднее.
training-daily-mark = { $mark ->
    [clean] Вы её решили. Завтра будет новая.
    [helped] Вы взяли подсказку. Завтра будет новая задача.
   *[failed] Она вам не поддалась. Завтра будет новая.
}

training-run = Трёхминутный спринт
training-run-about = Решите как можно больше задач
training-run-rules =
    Задачи идут от простых к трудным. Подсказок нет, после неверного хода задача снимается, а после { $misses } { $misses ->
        [one] ошибки
        [few] ошибок
       *[other] ошибок
    } спринт заканчивается. На рейтинг он не влияет.
training-run-best = Рекорд
training-run-best-is = Рекорд: { $score }
training-run-score = Решено
training-run-misses = Ошибки
training-run-stop = Закончить спринт
training-run-ended = Прошлый спринт закончился, пока вас не было.
training-run-again = Ещё раз
training-run-record = Новый рекорд
training-run-missed = Эти задачи вернутся завтра
training-run-puzzle = Рейтинг { $rating }

training-cycles = Циклы
training-cycles-about = Один набор задач, с каждым разом быстрее
training-cycles-lead = Решайте один и тот же набор снова и снова, с перерывом не меньше дня, пока не начнёте видеть ответы с первого взгляда. На рейтинг это не влияет.
training-new-set = Новый набор
training-set-size = Задач в наборе
training-set-level = Сложность
training-set-level-name = { $level ->
    [0] Полегче
   *[1] По рейтингу
    [2] Потруднее
}
training-set-count =
    { $count } { $count ->
        [one] задача
        [few] задачи
       *[other] задач
    }
training-make-set = Создать набор
training-mixed-themes = Разные темы
training-set-name = { $theme }: { training-set-count } с рейтингом около { $rating }
training-delete-set = Удалить
training-begin-cycle = Начать цикл { $number }
training-resume-cycle = Продолжить цикл { $number }
training-cycle = Цикл
training-cycle-number = Цикл { $number }
training-cycle-done = Пройдено
training-cycle-time = Время
training-of = { $part } из { $all }
training-all-sets = Все наборы
training-no-such-set = Такого набора здесь нет
training-no-such-set-text = Он удалён или был создан в другом браузере.

training-guess = Угадайте ход
training-guess-about = Пройдите ход за ходом любую партию из библиотеки.
training-guess-scored = Очки начисляет движок
training-guess-lead = Выберите цвет и угадывайте ход за ходом. Ход, который не ухудшает позицию, приносит 10 очков, что бы ни было сыграно в партии.
training-guess-search = Поиск в библиотеке
training-guess-no-games = Нет партий для угадывания
training-guess-no-games-text = Импортируйте партии, например какого-нибудь мастера, и они появятся здесь.
training-guess-no-match = Подходящих партий нет.
training-guess-no-moves = В этой партии { side-nom } не делают ни одного хода.
training-guess-points = Очки
training-guess-same = Как в партии
training-guess-left = Осталось ходов
training-guess-another = Другая партия

training-diary = Дни тренировок
training-diary-summary =
    Вы тренировались { $days } { $days ->
        [one] день
        [few] дня
       *[other] дней
    } из последних { $among }.
training-diary-streak =
    { $days } { $days ->
        [one] день
        [few] дня
       *[other] дней
    } подряд
training-effort = { $effort ->
    [finished] Тренировка выполнена
    [practised] Короткое занятие
   *[rested] Без тренировки
}
training-diary-day = { $date }: { training-effort }

training-endgames-lead = Разыграйте каждое окончание с Боссом и добейтесь победы или ничьей. Засчитывается любой способ, который ведёт к цели.
training-next-drill = Следующее
training-passed = пройдено
training-move-was-shown = Вам показали ход. Для зачёта пройдите упражнение ещё раз самостоятельно.
training-all-endgames = Все окончания
training-goal = { $goal ->
    [mate] Мат
   *[win] Выигрыш
    [hold] Ничья
}

training-rating = Рейтинг
training-accuracy = Точность
training-accuracy-over-time = Динамика точности
training-start-graph = Разберите партию, и здесь появится график.
training-trend-takes =
    Чтобы увидеть тенденцию, нужно разобрать { $games } { $games ->
        [one] партию
        [few] партии
       *[other] партий
    }.
training-trend =
    { $now }% в { $games } { $games ->
        [one] последней партии
        [few] последних партиях
       *[other] последних партиях
    } — { $direction ->
        [up] выше прежних { $before }%.
        [down] ниже прежних { $before }%.
       *[level] примерно на уровне прежних { $before }%.
    }
training-errors-by-cause = Ошибки по причинам
training-errors-by-phase = Ошибки по стадиям
training-results-by-opening = Результаты по дебютам
training-results-by-colour = Результаты по цвету
training-results =
    { GROUPED($won) } { $won ->
        [one] победа
        [few] победы
       *[other] побед
    } · { GROUPED($drawn) } { $drawn ->
        [one] ничья
        [few] ничьи
       *[other] ничьих
    } · { GROUPED($lost) } { $lost ->
        [one] поражение
        [few] поражения
       *[other] поражений
    }
training-as-side = { side-ins-capital }
training-opening-as-side = { $opening }, { side-ins }
training-nothing-to-chart = Для графиков пока нет данных
training-nothing-to-chart-text = Сыграйте или импортируйте несколько партий и разберите их. Здесь появятся ваши точность, ошибки и результаты.
training-import-games = Импорт партий

training-drill-chapter = { $id ->
    [basic-mates] Элементарные маты
    [king-and-pawn] Король и пешка
    [pawn-endings] Пешечные окончания
    [queen-against-pawn] Ферзь против пешки
    [rook-endings] Ладейные окончания
    [minor-pieces] Лёгкие фигуры
   *[other] { "" }
}
training-drill-title = { $id ->
    [two-rooks] Мат двумя ладьями
    [queen] Мат ферзём
    [rook-finish] Мат ладьёй: последние шаги
    [rook] Мат ладьёй
    [two-bishops] Мат двумя слонами
    [bishop-knight-corner] Слон и конь: вдоль края доски
    [bishop-knight] Мат слоном и конём
    [square-run] Вне квадрата
    [square-catch] В квадрате
    [sixth-rank] Король на шестой горизонтали
    [opposition] Займите оппозицию
    [key-squares] Ключевые поля
    [straight-back] Строго назад
    [defend-opposition] Удержите оппозицию
    [distant-opposition] Дальняя оппозиция
    [rook-pawn] Ладейная пешка
    [breakthrough] Прорыв
    [outside-pawn] Отдалённая проходная
    [protected-pawn] Защищённая проходная
    [triangulation] Треугольник
    [trebuchet] Взаимный цугцванг
    [reti] За двумя зайцами
    [queen-centre-pawn] Против центральной пешки
    [queen-knight-pawn] Против коневой пешки
    [bishop-pawn] Слоновая пешка спасает
    [rook-pawn-queen] Ладейная пешка спасает
    [rook-cut-off] Ладья против пешки
    [lucena] Позиция Лусены
    [cut-off] Отрежьте короля
    [philidor] Позиция Филидора
    [back-rank] Пассивная защита
    [rook-skewer] Обход со сквозным ударом
    [seventh-rank] Ладья впереди своей пешки
    [wrong-bishop] Слон не того цвета
    [opposite-bishops] Разноцветные слоны
    [knight-pawn] Конь против пешки
    [bishop-rook] Слон против ладьи
    [queen-rook] Ферзь против ладьи
   *[other] { "" }
}
training-drill-lesson = { $id ->
    [two-rooks] Одна ладья отрезает короля по горизонтали, а другая даёт шах по соседней. Чередуйте их, пока король не окажется на краю доски. Если он приблизится к ладье, переведите её на другой фланг.
    [queen] Держите ферзя на расстоянии хода коня от короля, и тому придётся отступать. Когда он окажется на краю, оставьте ему два поля, чтобы не было пата, и подведите своего короля.
    [rook-finish] Ладья держит короля на краю доски. Мат ставится, когда при вашем ходе короли стоят друг напротив друга. Если нужно, чтобы чужой король сам встал напротив вашего, сделайте выжидательный ход ладьёй.
    [rook] Ладья запирает короля в прямоугольнике. Сужайте его, когда это безопасно, а иначе подводите своего короля.
    [two-bishops] Стоя рядом, слоны образуют барьер. Продвигайте его с помощью короля и оттесняйте неприятельского короля в любой угол. Там остерегайтесь пата.
    [bishop-knight-corner] Форсировать мат можно только в углу цвета слона. Отнимите у короля другой угол и гоните его вдоль края: конь идёт зигзагом f7, e5, d7, c5, b7 и контролирует поля, недоступные слону.
    [bishop-knight] Сначала централизуйте все три фигуры и оттесните короля на край. Он побежит в безопасный угол; оттуда перегоните его в другой. У вас пятьдесят ходов.
    [square-run] Мысленно постройте квадрат от пешки до последней горизонтали. Если неприятельский король в него не попадает, помощь пешке не нужна.
    [square-catch] Мысленно постройте квадрат от пешки до последней горизонтали. Войдите в него и не выходите, пока он сжимается: шаг по диагонали занимает столько же времени, сколько шаг по прямой.
    [sixth-rank] Если король стоит на шестой горизонтали впереди своей пешки, вы выигрываете при любой очереди хода. Отойдите в сторону и двигайте пешку так, чтобы она вступила на седьмую горизонталь без шаха.
    [opposition] Поставьте короля впереди пешки, напротив чужого короля, через одно поле. Тому придётся уступить дорогу, и вы обойдёте его с другой стороны. Ходы пешкой берегите как запасные темпы.
    [key-squares] У пешки, не дошедшей до пятой горизонтали, три ключевых поля — на две горизонтали впереди неё. Займите королём любое из них, и вы выиграете. Идите к тому, которое дальше от чужого короля.
    [straight-back] Держитесь перед пешкой. Когда приходится отступать, отходите строго назад по её вертикали: тогда вы сможете встать напротив чужого короля, с какой бы стороны он ни вышел.
    [defend-opposition] Неприятельский король впереди своей пешки, но ключевых полей ещё не занял. Встаньте напротив него через одно поле и повторяйте его ходы, чтобы он не прошёл.
    [distant-opposition] Ближняя оппозиция здесь не спасает: нужное поле отнимает ваша собственная пешка. Встаньте напротив чужого короля издалека, чтобы между вами было нечётное число полей.
    [rook-pawn] Против ладейной пешки для ничьей всегда достаточно попасть королём в угол или на ближайшую к нему слоновую вертикаль. Сильнейшая сторона добьётся только пата.
    [breakthrough] Три пешки против трёх, а оба короля далеко. Пожертвуйте две, чтобы расчистить дорогу третьей. Начните со средней.
    [outside-pawn] Ваша проходная дальше от другого фланга. Отвлеките ею неприятельского короля, затем заберите его проходную и первыми придите на другой фланг.
    [protected-pawn] Защищённая проходная не нуждается в опеке и не выпускает чужого короля из своего квадрата. А ваш король свободен: он может подойти и выиграть другую пешку.
    [triangulation] При ходе чёрных вы бы сразу выиграли. Пройдите королём по треугольнику, чтобы получить ту же позицию с передачей хода: у чужого короля нет места для такого же манёвра.
    [trebuchet] Когда оба короля стоят возле блокированных пешек и каждый защищает свою, пешку теряет тот, чей ход. Сначала нападите на пешку сзади, чтобы в цугцванг попал соперник.
    [reti] Напрямую не догнать чужую пешку и не помочь своей. Идите по диагонали: так вы приближаетесь к обеим, и чёрным не помешать сразу двум планам.
    [queen-centre-pawn] Шахами и связками заставьте короля встать перед своей пешкой. Каждый раз, когда он там окажется, приближайте своего короля на шаг.
    [queen-knight-pawn] Здесь работает та же «лесенка»: приближайтесь с шахами, загоняйте короля на поле перед пешкой и выигрывайте темп для своего короля.
    [bishop-pawn] Когда ферзь даёт шах по коневой вертикали, идите в угол, а не на поле перед пешкой. Если ферзь её возьмёт, вам пат.
    [rook-pawn-queen] Держитесь рядом с пешкой или в углу. Когда ваш король в углу, ферзь должен его выпустить, иначе пат, так что чужой король подойти не успевает.
    [rook-cut-off] Отрежьте короля по пятой от себя горизонтали. Если пешка побежит одна, ладья нападёт на неё сбоку или сзади и выиграет её; если будет ждать, подойдёт ваш король.
    [lucena] Шахом отбросьте чужого короля ещё на одну вертикаль, затем поставьте ладью на четвёртую горизонталь. Ваш король выходит, а ладья закрывает его от последнего шаха. Это и есть «мост».
    [cut-off] Ладья отрезает чужого короля от пешки на две вертикали. Под шахами продвигайте своего короля зигзагом, а затем защитите пешку ладьёй.
    [philidor] Держите ладью на третьей от себя горизонтали, не пуская короля вперёд. Как только на эту горизонталь вступит пешка, король лишится укрытия: уходите ладьёй в тыл и шахуйте сзади.
    [back-rank] Против коневой или ладейной пешки достаточно выжидать. Держите короля перед пешкой, а ладью на крайней горизонтали: для обхода с другой стороны сопернику не хватает места.
    [rook-skewer] Неприятельский король ушёл с двух безопасных полей — g7 и h7. Перебросьте ладью в дальний угол: если пешку возьмут, шах выиграет ладью, стоящую за королём.
    [seventh-rank] Держите короля на g2 или h2, а ладью — позади пешки. Когда чужой король подойдёт к пешке вплотную, шахуйте сзади: укрыться ему негде. Затем возвращайтесь на вертикаль пешки.
    [wrong-bishop] Слон не контролирует угловое поле превращения. Приведите туда короля и ходите им туда-сюда: его можно запатовать, но не выгнать.
    [opposite-bishops] Держите короля перед пешками, а слоном нападайте на ту, что стоит на поле его цвета: так чужой король будет привязан к её защите. Когда вперёд пойдёт вторая, отдайте слона за обе.
    [knight-pawn] Конь может задержать пешку и без помощи короля. Поставьте его перед пешкой или возьмите это поле под контроль, а если коня прогонят, возвращайтесь с помощью вилок.
    [bishop-rook] Безопасен тот угол, который недоступен вашему слону. От шаха по крайней горизонтали закрывайтесь слоном: если ладья сохранит связку, получится пат.
    [queen-rook] Передайте ход чёрным в этой же позиции, описав ферзём треугольник с шахами. Ладье придётся отойти от короля, и серия шахов закончится двойным ударом.
   *[other] { "" }
}

training-cause = { $id ->
    [hangingPiece] Фигура под боем
    [fork] Вилка
    [skewer] Сквозной удар
    [discoveredAttack] Вскрытое нападение
    [pin] Связка
    [trappedPiece] Ловля фигуры
    [deflection] Отвлечение
    [attraction] Завлечение
    [capturingDefender] Уничтожение защиты
    [intermezzo] Промежуточный ход
    [backRankMate] Мат по последней горизонтали
    [promotion] Превращение пешки
    [allowedMate] Допущенный мат
    [missedMate] Упущенный мат
    [stalemate] Пат
    [repetition] Повторение позиции
    [ending] Элементарное окончание
    [ignoredThreat] Незамеченная угроза
    [leftUnguarded] Снятие защиты
    [openedLine] Вскрытие линии
    [unsafeSquare] Ход под удар
    [missedCapture] Упущенное взятие
    [doubleAttack] Двойной удар
    [target] Объект атаки
    [forcingPlay] Шахи и угрозы мата
    [kingAttack] Атака на короля
    [kingCover] Прикрытие короля
    [castling] Рокировка
    [passedPawn] Проходная пешка
    [weakPawn] Слабые пешки
    [openFile] Открытая линия
    [outpost] Форпост
    [activity] Активность фигур
    [development] Развитие
    [lostTime] Потеря темпа
    [initiative] Инициатива
    [pawnBreak] Пешечный подрыв
    [centre] Центр
    [space] Пространство
    [bishopPair] Два слона
    [trade] Невыгодный размен
    [activeKing] Активный король
    [opposition] Оппозиция
    [material] Потеря материала
    [position] Ухудшение позиции
   *[other] { "" }
}
training-theme = { $id ->
    [mateIn1] Мат в 1 ход
    [mateIn2] Мат в 2 хода
    [mateIn3] Мат в 3 хода
    [mate] Любой мат
    [backRankMate] Мат по последней горизонтали
    [hangingPiece] Фигура под боем
    [fork] Вилка
    [pin] Связка
    [skewer] Сквозной удар
    [discoveredAttack] Вскрытое нападение
    [trappedPiece] Ловля фигуры
    [sacrifice] Жертва
    [promotion] Превращение пешки
    [quietMove] Тихий ход
    [opening] Дебют
    [middlegame] Миттельшпиль
    [endgame] Эндшпиль
    [oneMove] Один ход
    [short] Два хода
    [long] Три хода и больше
   *[other] { "" }
}
training-theme-listed = { $id ->
    [mateIn1] мат в 1 ход
    [mateIn2] мат в 2 хода
    [mateIn3] мат в 3 хода
    [mate] любой мат
    [backRankMate] мат по последней горизонтали
    [hangingPiece] фигура под боем
    [fork] вилка
    [pin] связка
    [skewer] сквозной удар
    [discoveredAttack] вскрытое нападение
    [trappedPiece] ловля фигуры
    [sacrifice] жертва
    [promotion] превращение пешки
    [quietMove] тихий ход
    [opening] дебют
    [middlegame] миттельшпиль
    [endgame] эндшпиль
    [oneMove] один ход
    [short] два хода
    [long] три хода и больше
   *[other] { "" }
}

home-working-on = Тема в работе: { $weakness }.
home-nearest-level = Ближе всех к вашему уровню — { $name }. { $terms }
home-standing = Ваши показатели
home-own-position = Ход { side-gen }, позиция из вашей партии
home-rating-label = Игровой рейтинг
home-days-in-a-row =
    { $days ->
        [one] День
        [few] Дня
       *[other] Дней
    } подряд
home-last-game = { $result ->
    [won] Вы выиграли у { name-gen }
    [drawn] Вы сыграли вничью { name-with }
    [lost] Вы проиграли партию { name-with }
   *[open] Ваша партия { name-with }
}
home-review-last = Разобрать последнюю партию
home-see-review = Точность { $accuracy }%. Открыть разбор
home-next-opponent = Ваш следующий соперник, рейтинг { $rating }

training-level = Ваш уровень
training-level-note = С этого рейтинга (по шкале рапида на lichess) начинается подбор соперников и задач. Если изменить число, оба ваших рейтинга будут пересчитаны.
training-level-field = Начальный рейтинг
training-level-save = Сохранить
training-level-saved = Теперь ваш рейтинг — { $rating }, а рейтинг в задачах — { $puzzles }.
