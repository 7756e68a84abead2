## Steps

step-punishes = Теперь следует { $move } { prize-with }.
step-punishes-promotion = Теперь после { $move } { side-nom } проводят пешку в ферзи.
step-punishes-mate = { $count ->
    [1] Теперь следует мат в один ход: { $move }.
    [2] Теперь { $move } форсирует мат в два хода.
    [3] Теперь { $move } форсирует мат в три хода.
   *[other] Теперь { $move } форсированно ведёт к мату.
}
step-misses = Упущена возможность { $move } { prize-with }.
step-misses-promotion = Упущена возможность провести пешку в ферзи, начав с { $move }.
step-misses-mate = { $count ->
    [1] Упущен мат в один ход: { $move }.
    [2] Упущен мат в два хода, к которому вело { $move }.
    [3] Упущен мат в три хода, к которому вело { $move }.
   *[other] Упущен форсированный мат, к которому вело { $move }.
}
step-wins = Ход { $move } позволяет { prize-to-win }.
step-wins-promotion = Ход { $move } позволяет провести пешку в ферзи.
step-wins-mate = { $count ->
    [1] { $move } — мат.
    [2] Ход { $move } форсирует мат в два хода.
    [3] Ход { $move } форсирует мат в три хода.
   *[other] Ход { $move } форсированно ведёт к мату.
}
step-threatens = { side-name } угрожают { $move } { prize-with }.
step-threatens-promotion = { side-name } угрожают провести пешку в ферзи, начав с { $move }.
step-threatens-mate = { $count ->
    [1] { side-name } угрожают матом: { $move }.
   *[other] { side-name } угрожают форсированным матом, первый ход — { $move }.
}
step-allows = Этот ход допускает { $move }.
step-allows-attack = Теперь после { $move } у { side-gen } решающая атака.
step-misses-attack = Упущена возможность { $move } с решающей атакой.
step-resists = Положение { side-gen } и так тяжёлое, но упорнее было { $move }.
step-allows-capture = Теперь { side-nom } могут забрать { review-piece-acc } ходом { $move }.
step-misses-capture = Упущена возможность забрать { review-piece-acc } ходом { $move }.
step-better-capture = Лучше было забрать { review-piece-acc } ходом { $move }.
step-answers-capture = { side-name } могут забрать { review-piece-acc } ходом { $move }.
step-answers = В ответ возможно { $move }.
step-escapes = А после сделанного хода у { side-gen } есть { $move }.
step-misses-idea = Упущен сильный ход { $move }.
step-better = Лучше было { $move }.
step-way-to-hold = Удержать позицию позволяло { $move }.
step-way-to-win = Перевес сохраняло { $move }.
step-gains = После { $line } { side-nom } { prize-they-win }.
step-gains-promotion = После { $line } у { side-gen } появляется новый ферзь.
step-goes-on = Атака продолжается: { $line }.
step-if = Если { $move }, то { $line }.
step-fails = Если { $move }, то { $line }, и { opponent-nom } { prize-they-win }.
step-fails-mate = Если { $move }, то { $line }.
step-holds = После { $move } форсированно ничего не выиграть, а лучший ответ — { $line }.
step-then = Далее возможно { $line }.
step-draws = { $draw ->
    [stalemate] Этот ход выпускает победу из-за пата: { $line }.
    [repetition] Этот ход допускает ничью повторением позиции: { $line }.
    [perpetual] Этот ход допускает ничью вечным шахом: { $line }.
    [fifty] Этот ход допускает ничью по правилу 50 ходов: { $line }.
   *[material] Теперь материала для мата не хватает, и получается ничья: { $line }.
}
step-saves = { $draw ->
    [stalemate] Упущена ничья с помощью пата: { $line }.
    [repetition] Упущена ничья повторением позиции: { $line }.
    [perpetual] Упущена ничья вечным шахом: { $line }.
    [fifty] Упущена ничья по правилу 50 ходов: { $line }.
   *[material] Упущена ничья: после { $line } материала для мата не хватило бы.
}
step-win-to-draw = Выигранное окончание становится ничейным.
step-win-to-loss = Выигранное окончание становится проигранным.
step-draw-to-loss = Окончание можно было спасти, а теперь оно проиграно.
step-subtle = Разница проявляется лишь в длинных вариантах, и без движка её трудно оценить.
step-slight = Впрочем, это тонкость: при более глубоком анализе разница между этими ходами сокращается.

## What is wrong with the move itself

flaw-ignores-threat = Этот ход не отражает угрозу { $move }.
flaw-leaves-attacked = { review-piece-capital } остаётся под боем.
flaw-hangs = { piece-capital } встаёт на { $square }, где { piece-him } может даром забрать { review-other }.
flaw-meets-lesser = { piece-capital } встаёт на { $square }, под удар { review-other-gen }.
flaw-outnumbered =
    { piece-capital } встаёт на { $square }, где { $piece ->
        [pawn] ей
        [rook] ей
       *[other] ему
    } не хватает защитников.
flaw-takes-defended =
    { piece-capital } { $square } { $piece ->
        [pawn] была
        [rook] была
       *[other] был
    } под защитой { review-other-gen }.
flaw-abandons =
    { piece-capital } { $piece ->
        [pawn] была нужна
        [rook] была нужна
       *[other] был нужен
    } на { $square } для защиты { review-other-gen }.
flaw-unguards =
    { piece-capital } { $piece ->
        [pawn] была нужна
        [rook] была нужна
       *[other] был нужен
    } на { $square } для защиты пункта { $to }.
flaw-blocks-guard =
    Этот ход перекрывает линию, по которой { review-piece } { $piece ->
        [pawn] защищала
        [rook] защищала
       *[other] защищал
    } пункт { $to }.
flaw-opens-line =
    Этот ход открывает линию { $piece ->
        [pawn] неприятельской
        [rook] неприятельской
       *[other] неприятельскому
    } { piece-dat } { $square }.
flaw-enters-pin = { review-piece-capital } оказывается под связкой: { piece-behind } стоит { review-other }.
flaw-wrong-capturer = Брать на { $square } следовало другой фигурой.
flaw-loosens-king = Этот ход ослабляет пешечное прикрытие короля { side-gen }.
flaw-gives-up-castling = Теряется право на рокировку.
flaw-trades-queens = Этот ход ведёт к размену ферзей, а { side-dat } выгоднее их сохранить.
flaw-enters-pawn-ending = Игра переходит в пешечный эндшпиль, а { side-dat } выгоднее сохранить фигуры.
flaw-gives-bishop = Размен слона на { review-piece-acc } означает отказ от преимущества двух слонов.
flaw-trade-helps = Этот размен на руку { opponent-dat }: при ответном взятии их { piece-name } входит в игру.
flaw-trades-active =
    { side-name } меняют { $piece ->
        [pawn] свою сильную
        [rook] свою сильную
       *[other] своего сильного
    } { piece-acc } { $square } на менее полезную фигуру.
flaw-loses-time = С поля { $square } { piece-acc } можно сразу прогнать, а это потеря темпа.
flaw-helps-king = Этот шах лишь помогает королю { opponent-gen } продвинуться вперёд.
flaw-shuts-in =
    { side-name } запирают { $piece ->
        [pawn] собственную
        [rook] собственную
       *[other] собственного
    } { piece-acc } { $square }.
flaw-retreats = Отступив на { $square }, { piece-name } занимает пассивную позицию.
flaw-knight-on-rim = На { $square }, на краю доски, конь остаётся вне игры.
flaw-king-strays = Король удаляется от проходной пешки { $square }.
flaw-neglects-development = { side-name } тратят темп, не закончив развития.
flaw-enters-lost-pawn-ending = Игра переходит в пешечный эндшпиль, проигранный для { side-gen }.
flaw-blocks-pawn = Фигура загораживает пешку { $square }, которой нужно было идти вперёд.
flaw-passive-king = Король остаётся пассивным, а в эндшпиле он должен участвовать в игре.
flaw-king-comes-out = Король выходит из укрытия, хотя у { opponent-gen } ещё есть ферзь.
flaw-counterattacks =
    { review-piece-capital } { $piece ->
        [pawn] оставлена
        [rook] оставлена
       *[other] оставлен
    } под боем в расчёте на контрудар, который не проходит.
flaw-trades-wedge = { side-name } расстаются с пешкой { $square }, которая стесняла позицию { opponent-gen }.
flaw-opens-diagonal = Открывается диагональ { review-piece-gen } — в опасной близости от короля { side-gen }.
flaw-offers-hook = Этот ход даёт зацепку пешке { $square }: теперь { opponent-nom } могут вскрыть линии для атаки на короля { side-gen }.
flaw-opens-centre = { side-name } вскрывают центр, хотя ещё не увели оттуда своего короля.
flaw-empty-check = От этого шаха легко защититься, и он ничего не даёт.
flaw-empty-threat = Этот ход создаёт угрозу { review-piece-dat }, но её легко отразить.
flaw-too-slow = Слишком медленно.
flaw-chases-to-better = Этот ход лишь загоняет { review-piece-acc } на лучшее поле.
flaw-blocks-piece =
    { side-name } загораживают { $piece ->
        [pawn] собственную
        [rook] собственную
       *[other] собственного
    } { piece-acc } { $square }.
flaw-takes-retreat =
    { side-name } отнимают поле для отступления у { $piece ->
        [pawn] собственной
        [rook] собственной
       *[other] собственного
    } { piece-gen } { $square }.
flaw-steps-into-line = { piece-capital } встаёт на линию, на которую может выйти { review-other }.
flaw-releases-tension = Это продвижение снимает пешечное напряжение, и { side-dat } уже не вскрыть здесь линии.
flaw-leaves-post = { piece-capital } покидает сильную позицию на { $square }.
flaw-leaves-file = Ладья уходит с открытой линии { $file }.
flaw-trades-when-behind = У { side-gen } меньше материала, и размен фигур лишь облегчает { opponent-dat } реализацию перевеса.
flaw-opens-file = Для ладьи { opponent-gen } вскрывается линия { $file } — в опасной близости от короля { side-gen }.
flaw-trade-posts = После этого размена { piece-name } { opponent-gen } попадает на сильное поле, откуда { piece-him } не прогнать пешкой.
flaw-takes-knights-square = Этот ход отнимает лучшее поле у коня { $square } и ничего не даёт для развития.
flaw-faces-slider = { piece-capital } встаёт на линию действия { review-other-gen }.
flaw-weakens-kingside = Этот ход непоправимо ослабляет королевский фланг: рокировать туда { side-dat } теперь опасно.
flaw-does-not-take-back = Упущен момент для ответного взятия на { $to }.
flaw-wrong-order = Идея верная, но порядок ходов не тот.
flaw-wrong-square =
    { piece-capital } { $piece ->
        [pawn] была
        [rook] была
       *[other] был
    } под боем, но поле { $square } выбрано неудачно.
flaw-wrong-defence = Это защита от { $move }, но неудачная.
flaw-leaves-hole = Образуется слабое поле { $to }, которое уже не защитить пешкой.
flaw-queen-wanders = { side-name } тратят время на ходы ферзём, не закончив развития.

## What a move does. A move does not attack in Russian, so each sentence takes the opening that suits it.

effect-it =
    { $mention ->
       *[first] Этот ход
        [again] Заодно этот ход
        [follow-up] Такой ход
    }
effect-this =
    { $mention ->
       *[first] Это
        [again] К тому же это
        [follow-up] Это будет
    }
effect-threat =
    { $mention ->
       *[first] После этого грозит
        [again] К тому же грозит
        [follow-up] Тогда будет грозить
    }
effect-under =
    { $mention ->
       *[first] Под
        [again] К тому же под
        [follow-up] Тогда под
    }
effect-aim =
    { $mention ->
       *[first] Цель
        [again] Ещё одна цель
        [follow-up] Цель такого хода
    }
effect-piece =
    { $mention ->
       *[first] { piece-capital }
        [again] Заодно { piece-name }
        [follow-up] Тогда { piece-name }
    }
effect-king =
    { $mention ->
       *[first] Король
        [again] К тому же король
        [follow-up] Тогда король
    }
effect-rook =
    { $mention ->
       *[first] Ладья
        [again] Заодно ладья
        [follow-up] Тогда ладья
    }

effect-mates = Это мат.
effect-threatens-mate = { effect-threat } мат: { $line }.
effect-threatens-promotion = { effect-threat } { $line } с превращением пешки в ферзя.
effect-threatens = { effect-threat } { $line } { prize-with }.
effect-threatens-fork = { effect-threat } вилка { $move } с нападением на { review-piece-acc } и { review-other-acc }.
effect-attacks = { effect-under } удар попадает { review-piece }.
effect-attacks-both =
    { effect-under } удар одновременно попадают { $piece ->
        [pawn] { $other ->
            [pawn] пешки { $square } и { $otherSquare }
           *[other] { review-piece } и { review-other }
        }
        [knight] { $other ->
            [knight] кони { $square } и { $otherSquare }
           *[other] { review-piece } и { review-other }
        }
        [bishop] { $other ->
            [bishop] слоны { $square } и { $otherSquare }
           *[other] { review-piece } и { review-other }
        }
        [rook] { $other ->
            [rook] ладьи { $square } и { $otherSquare }
           *[other] { review-piece } и { review-other }
        }
       *[other] { review-piece } и { review-other }
    }.
effect-bars-castling = { effect-it } берёт под контроль поле { $to }: { opponent-nom } не могут рокировать, и их король остаётся в центре.
effect-drives-offside =
    { effect-under } удар попадает { review-piece }, а хороших полей для отступления у { $piece ->
        [pawn] неё
        [rook] неё
       *[other] него
    } нет.
effect-piles-on =
    { $mention ->
       *[first] Давление
        [again] К тому же давление
        [follow-up] Тогда давление
    } на { review-piece-acc } усиливается, и защитников уже не хватает.
effect-takes-with-check = { effect-this } взятие с шахом, которое выигрывает темп.
effect-checks = { effect-this } шах.
effect-is-forced = Это единственный возможный ход.
effect-flees-check = Король уходит из-под шаха.
effect-blocks-check = Этот ход закрывает короля от шаха.
effect-drives-king = { effect-king } вынужден отойти.
effect-stops-castling = { effect-king } вынужден сделать ход, и { opponent-nom } теряют право на рокировку.
effect-takes = { effect-this } взятие { review-piece-gen }.
effect-takes-back = { effect-this } ответное взятие на { $square }.
effect-trades-queens = { effect-it } ведёт к размену ферзей.
effect-trades = { effect-it } ведёт к размену { review-piece-gen }.
effect-trades-attacker =
    { effect-it } позволяет разменять { $piece ->
        [pawn] активную
        [rook] активную
       *[other] активного
    } { piece-acc } { opponent-gen } на { $square }.
effect-offers-queens = { effect-this } предложение разменять ферзей.
effect-keeps-queens =
    { $mention ->
       *[first] Ферзи при этом
        [again] К тому же ферзи
        [follow-up] Тогда ферзи
    } остаются на доске.
effect-breaks-cover = { effect-this } жертва, разрушающая прикрытие короля.
effect-joins-attack = { effect-piece } подключается к атаке на короля { opponent-gen }.
effect-storms-king = { effect-this } удар по пешке { $square } с целью вскрыть линии для атаки на короля.
effect-saves = { effect-piece } уходит из-под удара.
effect-avoids-trade =
    { $mention ->
       *[first] Слон
        [again] Заодно слон
        [follow-up] Тогда слон
    } уклоняется от размена на коня.
effect-defends = { effect-it } защищает { review-piece-acc }.
effect-keeps-guard =
    { $mention ->
       *[first] Пункт
        [again] К тому же пункт
        [follow-up] Тогда пункт
    } { $to } остаётся под защитой.
effect-covers =
    { $mention ->
       *[first] Поле
        [again] Заодно поле
        [follow-up] Тогда поле
    } { $to } берётся под контроль.
effect-stops = { effect-it } препятствует ходу { $move }.
effect-unpins = { effect-it } освобождает { review-piece-acc } от связки.
effect-castles = { effect-king } уходит в безопасное место, а ладья вступает в игру.
effect-shelters-king = { effect-king } переходит на более безопасное поле.
effect-gives-king-air = { effect-king } получает «форточку».
effect-develops = { effect-piece } вступает в игру.
effect-takes-open-file = { effect-rook } занимает открытую линию { $file }.
effect-reaches-seventh =
    { effect-rook } вторгается на { $side ->
       *[white] седьмую
        [black] вторую
    } горизонталь.
effect-takes-outpost =
    { $mention ->
       *[first] Конь
        [again] Заодно конь
        [follow-up] Тогда конь
    } утверждается на { $square }, откуда его не прогнать пешкой.
effect-centralises = { effect-piece } занимает позицию в центре.
effect-activates = { effect-piece } становится активнее.
effect-heads-for = { piece-capital } направляется на { $square }.
effect-prepares = { effect-it } подготавливает { $move }.
effect-frees = { effect-it } открывает дорогу { review-piece-dat }.
effect-challenges = { effect-this } удар по пешке { $square }.
effect-undermines = { effect-it } подрывает пешку { $square }, чтобы лишить опоры { review-other-acc }.
effect-sells-itself = { piece-capital } всё равно под боем, поэтому продаёт себя подороже, а затем последует взятие на { $to }.
effect-simplifies = Чем меньше фигур на доске, тем легче { side-dat } реализовать материальный перевес.
effect-opens-centre = { effect-this } удар в центре, пока { opponent-nom } не увели оттуда короля.
effect-takes-centre = { effect-it } укрепляет позиции в центре.
effect-gains-space = { effect-it } позволяет захватить пространство.
effect-doubles-pawns = После ответного взятия у { opponent-gen } сдваиваются пешки.
effect-makes-passed-pawn =
    { $mention ->
       *[first] Образуется
        [again] К тому же образуется
        [follow-up] Тогда образуется
    } проходная пешка.
effect-pushes-passed-pawn =
    { $mention ->
       *[first] Проходная
        [again] Заодно проходная
        [follow-up] Тогда проходная
    } приближается к полю превращения.
effect-stops-pawn = { effect-aim } — задержать проходную пешку { $square }.
effect-gets-behind-pawn = { effect-rook } встаёт позади проходной пешки { $square }.
effect-backs-pawn = { effect-rook } встаёт позади проходной пешки { $square }, чтобы поддержать её продвижение.
effect-king-hunts = Король направляется за пешкой { $square }.
effect-king-supports = Король идёт на помощь проходной пешке { $square }.
effect-king-centralises = { effect-king } идёт к центру: в эндшпиле его место там.
effect-takes-opposition = { effect-king } занимает оппозицию.
effect-gains-tempo = { effect-this } запасной пешечный темп: король остаётся на месте.
effect-supports = { effect-it } подкрепляет { review-piece-acc }.
effect-eyes = { effect-under } давлением оказывается { review-piece }.
effect-parries = { effect-it } отражает угрозу { $move }.
effect-cuts-off = { effect-piece } { $square } попадает в ловушку: пути назад отрезаны.
effect-intends = Идея — продолжить { $move }.
effect-evicts = { effect-it } вытесняет { piece-acc } с сильной позиции на { $square }.
effect-corners =
    { effect-under } удар попадает { review-piece }, а безопасных полей у { $piece ->
        [pawn] неё
        [rook] неё
       *[other] него
    } почти нет.
effect-entombs = { effect-it } запирает { review-piece-acc }.
effect-offers-trade = { effect-this } предложение разменять { review-piece-acc }.
effect-hunts = { effect-aim } — добраться до пешки { $square }.
effect-sacrifices = { effect-this } жертва { piece-gen }.
tactic-forks = { effect-this } вилка: под боем { review-piece } и { review-other }.
tactic-takes-undefended =
    { review-piece-capital } ничем не { $piece ->
        [pawn] защищена
        [rook] защищена
       *[other] защищён
    }.
tactic-skewers = { effect-this } сквозной удар: под боем { review-piece }, а { piece-behind } стоит { review-other }.
tactic-discovers-check = { effect-this } вскрытый шах: его объявляет { review-piece }.
tactic-discovers-attack = { effect-this } вскрытое нападение: { review-piece } атакует { review-other-acc }.
tactic-clears-line = В случае взятия вскрывается линия, и { review-piece } нападает на { review-other-acc }.
tactic-pins = { effect-it } связывает { review-piece-acc }: { piece-behind } стоит { review-other }.
tactic-attacks-pinned =
    { effect-under } удар попадает { $piece ->
        [pawn] связанная
        [rook] связанная
       *[other] связанный
    } { review-piece }: { piece-behind } стоит { review-other }.
tactic-cannot-be-taken = Брать { review-piece-ins } нельзя из-за связки: { piece-behind } стоит { review-other }.
tactic-cannot-be-blocked =
    { piece-capital } { $square } { $piece ->
        [pawn] связана
        [rook] связана
       *[other] связан
    } и не может закрыть короля от шаха.
tactic-traps =
    { effect-piece } { $square } попадает в ловушку: безопасных полей у { $piece ->
        [pawn] неё
        [rook] неё
       *[other] него
    } нет.
tactic-deflects = Смысл в том, чтобы отвлечь { review-piece-acc } от защиты пункта { $to }.
tactic-attracts = Смысл в том, чтобы завлечь { piece-acc } на { $to }.
tactic-removes-guard =
    { effect-this } уничтожение защиты: { review-piece } { $piece ->
        [pawn] прикрывала
        [rook] прикрывала
       *[other] прикрывал
    } пункт { $to }.
tactic-comes-between = Это промежуточный ход: взятие на { $to } никуда не уйдёт.
tactic-mates-on-back-rank = Это мат по последней горизонтали.
tactic-promotes = Пешка доходит до поля превращения.
tactic-chases-guard =
    { effect-under } удар попадает { review-piece }, { piece-which } { $piece ->
        [pawn] нужна
        [rook] нужна
       *[other] нужен
    } для защиты пункта { $to }.
tactic-overloads =
    { piece-capital } { $square } { $piece ->
        [pawn] перегружена
        [rook] перегружена
       *[other] перегружен
    }: нельзя и ответить взятием, и сохранить защиту пункта { $to }.
tactic-costs-piece = Чтобы остановить пешку, придётся отдать фигуру.

## What a line leaves

feature-promotion = { side-name } проводят пешку в ферзи.
feature-material = В этом варианте { side-nom } { prize-they-win }.
feature-two-pieces-for-rook = В итоге у { side-gen } две фигуры за ладью, а они сильнее даже ладьи с пешкой.
feature-attack = В итоге у { side-gen } атака: на короля нацелены { review-piece } и { review-other }.
feature-exposed-king = В итоге пешечное прикрытие короля { opponent-gen } ослаблено, а ферзи ещё на доске.
feature-king-in-centre = В итоге король { opponent-gen } застревает в центре и не может рокировать.
feature-king-held = В итоге король { opponent-gen } остаётся в центре: рокировать через битое поле нельзя.
feature-passed-pawn = В итоге у { side-gen } сильная проходная пешка на { $square }.
feature-development = В итоге у { side-gen } большой перевес в развитии.
feature-doubled-pawns = У { opponent-gen } остаются сдвоенные пешки по линии { $file }.
feature-isolated-pawn = У { opponent-gen } остаётся изолированная пешка на { $square }.
feature-bishop-pair = В итоге у { side-gen } преимущество двух слонов.
feature-outpost = В итоге конь { side-gen } получает форпост на { $square }, где он недосягаем для пешек.
feature-seventh =
    В итоге ладья { side-gen } стоит на { $square }, на { $side ->
       *[white] седьмой
        [black] второй
    } горизонтали.
feature-open-file = В итоге ладья { side-gen } владеет открытой линией { $file }.
feature-shut-in =
    В итоге { piece-name } { opponent-gen } на { $square } { $piece ->
        [pawn] выключена
        [rook] выключена
       *[other] выключен
    } из игры.
feature-pinned = В итоге { piece-name } { opponent-gen } на { $square } остаётся под связкой.
feature-active-king = В итоге король { side-gen } активнее, а в эндшпиле это много значит.
feature-centre = В итоге пешки { side-gen } владеют центром.
feature-wedge = В итоге пешка { side-gen } на { $square } стесняет позицию { opponent-gen }.
feature-king-raid = В конце концов король { side-gen } добирается до пешки { $square }.
feature-runner = В конце концов пешка { $square } проходит в ферзи.
feature-wins-race = { side-name } выигрывают гонку: пешка { $square } первой проходит в ферзи.
feature-posted = В итоге конь { side-gen } занимает сильную позицию на { $square }.
feature-target = Затем { side-nom } возьмутся за пешку { $square }.
feature-falls = Спасти { review-piece-acc } { opponent-dat } будет трудно.
feature-ahead = Всё защитить { opponent-nom } не могут и в конце концов теряют материал.
feature-king-hunt = Король { opponent-gen } вытащен из укрытия на { $square }, а ферзи ещё на доске.
feature-compensation = Это с лихвой окупает отданный материал.
feature-checks = Эти шахи дают { side-dat } достаточно контригры, чтобы удержать позицию.
feature-simplified = Ферзи разменяны, и реализовать материальный перевес { side-dat } гораздо легче.
