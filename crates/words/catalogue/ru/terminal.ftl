terminal-help-program = Шахматный движок и соперник. Без команды работает по протоколу UCI
terminal-help-uci = Работать по протоколу UCI через стандартный ввод и вывод
terminal-help-play = Сыграть партию в терминале
terminal-help-perft = Подсчитать последовательности ходов заданной длины для каждого первого хода
terminal-help-bench = Выполнить эталонный поиск и вывести число узлов и скорость
terminal-help-bots = Показать соперников, начиная с самого слабого
terminal-help-describe = Вывести признаки позиции в JSON, каждый от 0 до 1
terminal-help-pgn = Прочитать любой PGN и вывести его в экспортном формате
terminal-help-explore = Подсчитать ходы, сыгранные в позиции, и их результаты
terminal-help-insights = Найти, на чём игрок теряет больше всего очков по сравнению с равными по рейтингу
terminal-help-review = Оценить и объяснить каждый ход и вывести PGN с комментариями
terminal-help-language = Язык (один из: { $languages }) или путь к папке с сообщениями
terminal-help-help = Показать справку
terminal-help-version = Показать версию
terminal-help-usage = Использование
terminal-help-commands = Команды
terminal-help-arguments = Аргументы
terminal-help-options = Параметры
terminal-help-depth = Длина в полуходах
terminal-help-fen = Позиция, если не начальная
terminal-help-json-array = Вывести массив JSON
terminal-help-position = Позиция
terminal-help-file = Файл или - для стандартного ввода
terminal-help-json-lines = Вывести по строке JSON на каждую партию

terminal-no-language = языка «{ $text }» нет; доступны { $languages }
terminal-bad-fen = неверный FEN: { $fault }
terminal-illegal-position = невозможная позиция: { $fault }
terminal-cannot-open = не удаётся открыть { $file }
terminal-cannot-read = не удаётся прочитать { $file }
terminal-empty-file = файл { $file } пуст
terminal-no-game = в { $file } нет партий
terminal-game-fault = партия { $number }, { $fault }
terminal-in-file = { $file }: { $fault }
terminal-faulty-games =
    не удалось прочитать целиком { $faulty } из { $count } { $count ->
        [one] партии
        [few] партий
       *[other] партий
    }
