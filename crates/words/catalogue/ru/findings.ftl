findings-heading = Где вы теряете очки
findings-looking = Просматриваем ваши партии…
findings-failed = Не удалось просмотреть ваши партии. Обновите страницу, чтобы попробовать снова.
findings-train-today = Тренировка на сегодня
findings-usual = Разницы почти нет.
findings-more-than-usual = Разница может быть случайной.
findings-less-than-usual = Значит, здесь вы сильнее их.
findings-practise = Отработать
findings-take = Взять в работу
findings-reviewing = Идёт разбор ваших партий, затем появятся выводы.

findings-errors =
    { GROUPED($count) } { $count ->
        [one] серьёзная ошибка
        [few] серьёзные ошибки
       *[other] серьёзных ошибок
    }

## $games, after «по» and after «в».

findings-games-dat =
    { GROUPED($games) } { $games ->
        [one] партии
        [few] партиям
       *[other] партиям
    }
findings-games-prep =
    { GROUPED($games) } { $games ->
        [one] партии
        [few] партиях
       *[other] партиях
    }
findings-errors-acc =
    { GROUPED($count) } { $count ->
        [one] серьёзную ошибку
        [few] серьёзные ошибки
       *[other] серьёзных ошибок
    }

findings-too-few = Партий слишком мало, чтобы отличить привычку от случайности: у вас их { GROUPED($games) }, а нужно { $fewest }.
findings-too-few-reviewed =
    Выводы по { findings-games-dat }, из них разобрано: { $reviewed }. Чтобы сравнить ваши ходы с ходами игроков с рейтингом около { $rating }, нужно разобрать { $fewest } { $fewest ->
        [one] партию
        [few] партии
       *[other] партий
    }.
findings-none = { $all ->
    [yes] Выводы по { findings-games-dat }.
   *[no] Выводы по { findings-games-dat }, из них разобрано: { $reviewed }.
} Явных отличий от игроков с рейтингом около { $rating } у вас нет.
findings-compared = { $all ->
    [yes] Выводы по { findings-games-dat }. Для сравнения взяты игроки с рейтингом около { $rating }.
   *[no] Выводы по { findings-games-dat }, из них разобрано: { $reviewed }. Для сравнения взяты игроки с рейтингом около { $rating }.
}
findings-with-unclear = { $summary } Пункты с серым номером могут быть случайностью; чем сильнее вы отличаетесь от других игроков, тем выше стоит пункт.
findings-counted-in =
    Ошибки и грубые ошибки с установленной причиной в { GROUPED($games) } { $games ->
        [one] разобранной партии
        [few] разобранных партиях
       *[other] разобранных партиях
    }.
findings-with-estimate = { $summary } Этот уровень определён по вашим ходам и дан по шкале lichess.

findings-opening = Плохие результаты { side-ins } в дебюте { $opening }
findings-name = { $topic ->
    [hanging_pieces] Фигуры под боем
    [ignored_threats] Незамеченные угрозы
    [forks] Пропущенные вилки
    [pins] Пропущенные связки и сквозные удары
    [combinations] Комбинации соперника
    [missed_tactics] Упущенный выигрыш материала
    [missed_mates] Упущенные маты
    [king_safety] Безопасность короля
    [positional_play] Спокойные позиции
    [opening] Ошибки в дебюте
    [middlegame] Ошибки в миттельшпиле
    [endgame] Ошибки в эндшпиле
    [thrown_wins] Упущенные победы
    [lost_positions] Защита трудных позиций
    [time_trouble] Цейтнот
    [hasty_moves] Поспешные ходы
    [opening_results] Один из дебютов
   *[repeated_position] Повторяющаяся позиция
}
findings-title = { $topic ->
    [hanging_pieces] Вы оставляете фигуры под боем
    [ignored_threats] Вы не замечаете угроз
    [forks] Вы пропускаете вилки
    [pins] Вы попадаете под связки и сквозные удары
    [combinations] Вы допускаете комбинации соперника
    [missed_tactics] Вы упускаете шансы выиграть материал
    [missed_mates] Вы проходите мимо мата
    [king_safety] Ваш король попадает под атаку
    [positional_play] Вас переигрывают в спокойных позициях
    [opening] Вы ошибаетесь в дебюте
    [middlegame] Вы ошибаетесь в миттельшпиле
    [endgame] Вы ошибаетесь в эндшпиле
    [thrown_wins] Вы упускаете победу в выигранных партиях
    [lost_positions] Вы редко спасаете плохие позиции
    [time_trouble] Вы попадаете в цейтнот
    [hasty_moves] Вы спешите в важные моменты
    [opening_results] Один из дебютов вам не даётся
   *[repeated_position] Вы раз за разом ошибаетесь в одной позиции
}
findings-evidence = { $topic ->
    [thrown_wins] Выигранная позиция была у вас в { findings-games-prep }, но в { $count } из них вы не победили.
    [lost_positions] Проигранная позиция была у вас в { findings-games-prep }, и в { $count } из них вы не спаслись.
    [time_trouble] В { $count } из { GROUPED($games) } { $games ->
        [one] партии
        [few] партий
       *[other] партий
    } с часами вы проиграли, имея не больше десяти секунд.
    [hasty_moves] В { findings-games-prep } вы допустили { findings-errors-acc }, потратив на ход считаные секунды при большом запасе времени.
    [opening] В { findings-games-prep } вы допустили { findings-errors-acc } в дебюте.
    [middlegame] В { findings-games-prep } вы допустили { findings-errors-acc } в миттельшпиле.
    [endgame] В { findings-games-prep } вы допустили { findings-errors-acc } в эндшпиле.
   *[other] По этой причине вы допустили { findings-errors-acc } в { findings-games-prep }.
}
findings-others = { $expected ->
    [0] У других игроков с вашим рейтингом такого почти не было бы.
   *[other] У других игроков с вашим рейтингом было бы около { $expected }.
}
findings-scored =
    В { findings-games-prep } вы набрали { $scored } { $scored ->
        [one] очко
        [few] очка
        [many] очков
       *[other] очка
    }, а ожидалось около { $foretold }.
findings-repeated = В { findings-games-prep } вы ошиблись в одной и той же позиции, на { $number }-м ходу.
findings-cost = { $wins ->
    [0] Это стоило вам меньше одной победы
   *[other] Это стоило вам примерно { $wins } { $wins ->
        [one] победы
        [few] побед
       *[other] побед
    }
}
findings-cost-beyond = { $wins ->
    [0] Вам это обошлось дороже, чем другим, но разница меньше одной победы
   *[other] Вам это обошлось примерно на { $wins } { $wins ->
        [one] победу
        [few] победы
       *[other] побед
    } дороже, чем другим
}
findings-advice = { $topic ->
    [hanging_pieces] Прежде чем отпустить фигуру, спросите себя, кто может её взять и что она защищала.
    [ignored_threats] После каждого хода соперника спрашивайте себя, что он сыграет, если вы пропустите ход.
    [forks] Не оставляйте фигуры без защиты и проверяйте все шахи соперника.
    [pins] Замечайте, когда король или ферзь оказывается на одной линии с другой фигурой, и уходите с неё заранее.
    [combinations] Перед ходом досчитывайте до конца шахи и взятия соперника.
    [missed_tactics] На каждом ходу первым делом смотрите свои шахи, взятия и угрозы.
    [missed_mates] Если у короля соперника мало полей, проверьте каждый шах.
    [king_safety] Перед ходом проверяйте, какие шахи будут у соперника и куда сможет уйти ваш король.
    [positional_play] Когда нет ничего форсированного, найдите свою худшую фигуру и улучшите её положение.
    [opening] Прежде чем что-то затевать, выведите все фигуры, по ходу на каждую, и сделайте рокировку.
    [middlegame] Выбирайте из двух-трёх ходов-кандидатов и на каждый ищите лучший ответ.
    [endgame] Активизируйте короля и выучите наизусть элементарные окончания.
    [thrown_wins] Имея перевес, прежде всего отражайте угрозы соперника и меняйте фигуры.
    [lost_positions] Когда у вас хуже, сохраняйте фигуры и создавайте угрозы.
    [time_trouble] Дебютные и вынужденные ходы делайте быстро, а треть времени оставляйте на конец партии.
    [hasty_moves] Если на доске возможны взятия или шахи, подумайте перед ходом десять секунд.
    [opening_results] Просмотрите эти партии с того места, где кончается теория, и остановитесь на одном плане.
   *[repeated_position] Запомните верный ход: эта позиция вам ещё встретится.
}
findings-trend = { $change ->
    [rarer] Стало случаться реже.
   *[unclear] Явных перемен пока нет.
    [commoner] Стало случаться чаще.
} В расчёте на 10 партий: { $lately } в { $games } { $games ->
    [one] последней партии
    [few] последних партиях
   *[other] последних партиях
} и { $earlier } до этого.
findings-method = { $method ->
    [safety_check] Прежде чем сделать ход, проверьте, безопасен ли он.
    [name_threat] Сначала найдите угрозу, а потом думайте о своём ходе.
    [win_it] Доиграйте выигранную позицию против соперника с вашим рейтингом.
    [save_it] Поборитесь в плохой позиции против соперника с вашим рейтингом.
    [against_clock] Найдите надёжный ход за ограниченное время.
    [opening] Вернитесь к позициям, в которых вы ошибались, и выучите варианты.
   *[better_move] Исправьте свои ошибки, а затем найдите такие же в чужих партиях.
}

findings-focus-since = { $days ->
    [0] В работе с сегодняшнего дня
    [1] В работе со вчерашнего дня
   *[other] В работе { $days } { $days ->
        [one] день
        [few] дня
       *[other] дней
    }
}
findings-focus-start = Когда вы за это взялись, было { $rate } (по { findings-games-dat }).
findings-focus-before = До, в { findings-games-prep }
findings-focus-after = После, в { findings-games-prep }
findings-focus-rate = { $topic ->
    [opening_results] { $rate } { $rate ->
        [one] потерянное очко
        [few] потерянных очка
        [many] потерянных очков
       *[other] потерянного очка
    } на 10 партий
   *[other] { $rate } на 10 партий
}
findings-focus-wait = { $games ->
    [0] Сыграйте или импортируйте новые партии и разберите их. Когда их наберётся { $fewest }, здесь будет видно, стало ли это случаться реже.
   *[other] Новых партий пока { $games }, а чтобы увидеть, стало ли это случаться реже, нужно { $fewest }.
} В счёт идут только партии, где это могло произойти.
findings-focus-new-games =
    В { $games } { $games ->
        [one] новой партии
        [few] новых партиях
       *[other] новых партиях
    }
findings-focus-verdict = { $change ->
    [rarer] { findings-focus-new-games } это случалось реже.
   *[unclear] { findings-focus-new-games } явных перемен пока нет. Продолжайте работать.
    [commoner] { findings-focus-new-games } это случалось чаще.
}
findings-focus-next = Дальше: { $weakness }

findings-help-file = Файл или - для стандартного ввода
findings-help-player = Имя игрока в партиях, в любом написании
findings-help-rating = Рейтинг для сравнения, если он не указан в партиях
findings-help-games = Сколько последних партий разобрать
findings-help-json = Вывести JSON
findings-no-games = в { $file } нет партий, где играет «{ $player }»
findings-latest-only = разбираются последние партии: { $latest } из { $games }; их число задаёт --games
findings-usual-follow = Вот где вы теряете очки:
findings-example = Партия { $number }: { $line }
findings-text = { $title }. { $evidence }
