link-no-page = Страницы «{ $name }» не существует.
link-parameter = В ссылке неверный параметр «{ $name }»: { $cause }.

link-missing = он не указан
link-unexpected = эта страница его не принимает
link-repeated = он указан несколько раз
link-second-start = начальная позиция уже задана в «fen»
link-second-game = партия уже задана в «{ $name }»
link-no-choice = «{ $text }» нет среди значений { $choices }
link-side = указано «{ $text }», а нужно white, black или random
link-game = «{ $text }» не указывает на партию
link-ply = «{ $text }» — это не число ходов
link-chapter = «{ $text }» — это не номер главы
link-drill = упражнения «{ $text }» не существует
link-unfinished-solution = решение должно начинаться и заканчиваться ходом решающего
link-relay = «{ $text }» — это не адрес ретранслятора: адрес начинается с wss:// или ws://
link-too-many-relays = ретрансляторов больше { $most }
link-damaged = данные повреждены или оборвались при пересылке
link-too-long = данные занимают больше { $megabytes } МБ

link-no-game = в данных нет партии

frame-panel-game = Партия
frame-panel-brawl = Матч ботов
frame-panel-analysis = Анализ
frame-panel-sandbox = Расстановка
frame-panel-explorer = Дерево ходов
frame-panel-exercise = Упражнение
frame-panel-learn = Обучение
frame-panel-reading = Чтение

copy-name = { $what ->
   *[link] Ссылка
    [invitation] Приглашение
    [code] Код
    [embed] Код вставки
    [board] HTML-код доски
    [fen] FEN
    [pgn] PGN
}
copy-button = { $what ->
   *[link] Копировать ссылку
    [code] Копировать код
    [embed] Копировать код
    [fen] Копировать FEN
    [pgn] Копировать PGN
}
copy-done = { copy-name } { $what ->
    [link] скопирована.
    [invitation] скопировано.
   *[other] скопирован.
}
copy-by-hand = Выделите текст, чтобы скопировать его.

host-unreadable = у сообщения должен быть type; type, fen, pgn и san должны быть строками, а ply — целым числом
host-type = в type указано «{ $text }», а нужно «load», «move», «go» или «flip»
host-nothing-to-load = для «load» нужна строка fen или pgn
host-fen = неверный fen: { $cause }
host-pgn = неверный pgn: { $cause }
host-no-move = для «move» нужна строка san
host-no-ply = для «go» нужен ply — число полуходов от начала
host-no-board = на этом экране нет доски, на которой можно это сделать

frame-panic = Outpost остановился из-за внутренней ошибки. Обновите страницу, чтобы продолжить.
frame-announcements = Уведомления
frame-no-code = Не удалось загрузить этот экран
frame-no-code-advice = Проверьте соединение и попробуйте снова.
frame-try-again = Повторить
site-home = Outpost, главная
site-name = Outpost
site-navigation = Разделы
site-play = Игра
site-train = Занятия
site-analyse = Анализ
site-games = Партии
site-settings = Настройки
frame-dismiss = Скрыть
frame-engine-failed = Движок не запускается или постоянно останавливается. Ваша партия не пострадала.
frame-undo = Отменить
frame-update-ready = Доступна новая версия.
frame-update = Обновить
frame-later = Позже
frame-deleted = Удалено: «{ $name }».
link-broken = Ссылка не работает
link-no-screen = Она не ведёт ни на один экран.

title = { $screen } · { site-name }
title-bad-link = Неверная ссылка
title-game = Партия
title-learn = Обучение
title-middlegame = Миттельшпиль
title-lessons = Уроки
title-lesson = Урок
title-print = Печать
title-play = Игра
title-levels = Уровни
title-build-a-bot = Конструктор ботов
title-brawl = Матч ботов
title-rating = Рейтинг
title-analysis = Анализ
title-sandbox = Расстановка
title-library = Библиотека
title-explorer = Дерево ходов
title-opponents = Соперники
title-train = Занятия
title-today = Сегодня
title-progress = Прогресс
title-mistakes = Ошибки
title-puzzles = Задачи
title-practice = Упражнение
title-daily-puzzle = Задача дня
title-run = Трёхминутный спринт
title-cycles = Циклы
title-guess = Угадайте ход
title-find-the-move = Найдите ход
title-openings = Дебюты
title-endgames = Эндшпиль
title-settings = Настройки
title-play-chess = Игра в шахматы

frame-close = Закрыть
frame-loading = Загрузка…
frame-go-home = На главную
frame-print = Печать
frame-pieces-credit = Фигуры: Cburnett и Rfc1394, в обработке shaack · creativecommons.org/licenses/by-sa/3.0
graph-label = График «{ $name }», от { $first } до { $last }
frame-rated-bot = { $name } ({ $rating })

home-your-rating = Ваш рейтинг
home-rating-example = Ваш рейтинг, например 1450
home-start = Начать
home-rated = У меня есть рейтинг
home-question = Насколько хорошо вы играете?
home-question-purpose = От этого зависит, с каких соперников и задач вы начнёте.
home-new = Только начинаю
home-casual = Играю иногда
home-skip = Пропустить
home-bad-rating = Введите число от { $least } до { $most }, например 1450.
home-waiting = Вас ждёт партия
home-left-at = Вы остановились на { $number }-м ходу.
home-resume = Доиграть { name-with }
home-resume-two-players = Доиграть вдвоём
home-training = Тренировка на сегодня
home-mistakes =
    Предстоит исправить { GROUPED($count) } { $count ->
        [one] ошибку
        [few] ошибки
       *[other] ошибок
    } из ваших партий.
home-start-training = Начать тренировку
home-learn = Учимся играть
home-rules = Правила игры, шаг за шагом.
home-start-learning = Начать обучение
home-next = Дальше: { $chapter }.
home-ready = Сыграем?
home-your-level = { $name } играет примерно в вашу силу. { $terms }
home-play = Сыграть { name-with }
home-keep-learning = Учиться дальше
home-rest-of-course = Продолжение курса
home-review = Разобрать мои партии
home-review-sources = Из Outpost, с lichess, chess.com или из файла
home-new-game = Новая партия
home-new-game-choices = Выберите соперника и контроль
home-licences = Лицензии

settings-theme-system = Авто
settings-theme-light = Светлая
settings-theme-dark = Тёмная
settings-board-lagoon = Лагуна
settings-board-walnut = Орех
settings-board-slate = Сланец
settings-board-heath = Вереск
settings-pieces-classic = Классика
settings-pieces-club = Клуб
settings-pieces-modern = Модерн
settings-puzzles-all = Все задачи
settings-puzzles-shipped = Встроенные
settings-puzzles-imported = Из файла
settings-language = Язык
settings-language-automatic = Как в браузере: { $name }
settings-language-note = Переводы написаны языковой моделью, в них возможны ошибки.
settings-language-failed = Не удалось загрузить этот язык. Проверьте соединение и попробуйте снова.
settings-look = Оформление
settings-theme = Тема
settings-board = Цвета доски
settings-pieces = Фигуры
settings-figurines = Фигурная нотация
settings-figurines-note = Значки фигур вместо букв в записи ходов
settings-coordinates = Координаты
settings-animation = Анимация
settings-title = Настройки
settings-play = Игра
settings-sound = Звук
settings-bots-talk = Реплики ботов
settings-bots-talk-note = Несколько слов до и после партии.
settings-queen = Всегда ферзь
settings-queen-note = Превращать пешку в ферзя, не спрашивая.
settings-coach = Тренер
settings-coach-note = Включён с первого хода в партиях с ботами. Такие партии не влияют на рейтинг.
settings-names = Ваши имена
settings-names-note = Импортированные партии с этими именами считаются вашими: по ним создаются карточки ошибок и оценивается прогресс.
settings-backup = Резервная копия
settings-backup-note = Всё хранится в этом браузере, а браузер может стереть данные: Safari делает это, если не заходить неделю. В один файл войдут ваши партии, разборы, карточки, рейтинги и настройки. При восстановлении они добавятся к тому, что уже есть.
settings-save-backup = Сохранить копию
settings-restore-backup = Восстановить из копии
settings-credits = Фигуры «Классика» созданы Cburnett и Rfc1394 и обработаны shaack, лицензия CC BY-SA 3.0. Фигуры «Клуб» и «Модерн» и портреты созданы для Outpost и распространяются по его лицензии. Значки — Lucide, лицензия ISC. Названия дебютов взяты с lichess и находятся в общественном достоянии.
settings-licences = Лицензии и авторы

network-no-connection = Не удалось начать загрузку. Проверьте соединение.
network-cut = Загрузка прервалась.
network-not-served = Сервер этого сайта не прислал большую нейросеть.
network-damaged = Файл большой нейросети повреждён или относится к другой версии Outpost.
network-no-room = В браузере не хватает места для большой нейросети.
network-downloading = Загружаем большую нейросеть…
network-download = Загрузить
network-stop = Стоп
network-carries-on = Движок продолжает работать с малой нейросетью.
network-offer = Движок посильнее
network-no-thanks = Нет, спасибо
network-name = Большая нейросеть
network-remove = Удалить
network-engine = Движок
network-megabytes = { $megabytes }{ "\u00a0" }МБ
network-in-use = Усиленный движок включён и работает без интернета.
network-download-size = Разовая загрузка: { $size }.
network-absent = Усиливает анализ и Босса. Нужно один раз загрузить { $size }, дальше она работает без интернета.
network-kept = Используется для анализа и игры Босса. Занимает на этом устройстве { $size }.
network-cores =
    Анализ и Босс используют { $count } { $count ->
        [one] ядро
        [few] ядра
       *[other] ядер
    }. Разборы и остальные боты работают одинаково на всех устройствах, что бы здесь ни было выбрано.
