repertoire-all = Все дебюты

repertoire-next-line = Следующий вариант
repertoire-play-on = Доиграть { name-with }
repertoire-due = Повторить
repertoire-to-learn = Выучить
repertoire-moves-in-all = Всего ходов
repertoire-see-lines = Смотреть варианты

repertoire-list = Дебюты
repertoire-new = Новый репертуар
repertoire-import-pgn = Импорт PGN
repertoire-import-title = Импорт репертуара
repertoire-yours = Ваши репертуары
repertoire-named = Справочник дебютов
repertoire-search = Название по-английски или код ECO
repertoire-none-named = Дебюта с таким названием нет.
repertoire-ready = Готовые репертуары
repertoire-as-side = За { side-gen }
repertoire-unnamed = Мой репертуар за { side-gen }
repertoire-standing = За { side-gen } · { $total ->
    [0] Ходов пока нет
   *[other] выучено { GROUPED($learned) } из { GROUPED($total) } · на повторение: { GROUPED($due) }
}
repertoire-moves =
    { GROUPED($count) } { $count ->
        [one] ход
        [few] хода
       *[other] ходов
    }
repertoire-size = За { side-gen } · { repertoire-moves }
repertoire-start = Начать
repertoire-recall = Повторить
repertoire-learn = Учить
repertoire-practise = Закрепить
repertoire-open = Открыть
repertoire-delete = Удалить

repertoire-name = Название
repertoire-you-play = Ваш цвет
repertoire-start-on-board = Начать на доске
repertoire-from-games = Составить по моим партиям
repertoire-too-few-games = В библиотеке слишком мало ваших партий { side-ins }. Импортируйте ещё и укажите, под каким именем вы играете.
repertoire-pgn = PGN с вариантами
repertoire-import = Импорт
repertoire-choose-file = Выбрать файл
repertoire-too-large = Репертуар может занимать при экспорте до { $megabytes } МБ, а глава — не больше обычной партии. Здесь получится больше, поэтому разделите его на две части.
repertoire-faulty = Ошибка в PGN, { $fault }.
repertoire-no-move = В PGN нет ни одного хода за { side-gen }.
repertoire-no-chapter = Этой главы больше нет в репертуаре.
repertoire-quoted = «{ $name }»
repertoire-idle = Главы, в которых за { side-gen } нечего тренировать: { $chapters }.

repertoire-cannot-open = Не удаётся открыть репертуар
repertoire-missing = В этом браузере нет репертуара «{ $id }».
repertoire-edit = Изменить на доске
repertoire-export = Экспорт PGN
repertoire-rename = Переименовать
repertoire-save = Сохранить
repertoire-chapters = Главы
repertoire-chapter = Глава { $number }
repertoire-chapter-size = { $count ->
    [0] Ходов за { side-gen } пока нет
   *[other] { repertoire-moves }
} · { $line }
repertoire-gaps = Пробелы
repertoire-gaps-looking = Ищем пробелы…
repertoire-gaps-none = На все распространённые ходы есть ответ.
repertoire-gaps-lead = Вероятные ходы игроков с рейтингом { $rating }, на которые у вас нет ответа. Сначала самые частые.
repertoire-fill = Дополнить
repertoire-share = { $percent }% партий
repertoire-one-in = 1 партия из { $games }
repertoire-engines-view = Мнение движка
repertoire-doubtful = Сомнительные ходы
repertoire-see = Открыть
repertoire-checking = Проверяем ваши ходы: { $done } из { $all }…
repertoire-nothing-to-check = Проверять пока нечего.
repertoire-checked = { $doubtful ->
    [0] Движок проверил { repertoire-moves }, возражений нет.
   *[other] Движок проверил { repertoire-moves }, сомнительных среди них: { $doubtful }.
}
repertoire-engine-prefers = Движок предпочитает { $san }.

repertoire-past-its-end = Репертуар «{ $name }»: вариант пройден до конца; { $played } — первый ход за его пределами.
repertoire-you-left = Репертуар «{ $name }»: вы отклонились от него ходом { $played }; в репертуаре — { $known }.
repertoire-opponent-left = Репертуар «{ $name }»: соперник отклонился от него ходом { $played }.
