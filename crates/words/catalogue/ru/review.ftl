## The cases of the pieces and the sides. chess.ftl has piece-acc and side-gen.

piece-capital = { $piece ->
   *[pawn] Пешка
    [knight] Конь
    [bishop] Слон
    [rook] Ладья
    [queen] Ферзь
    [king] Король
}
piece-gen = { $piece ->
   *[pawn] пешки
    [knight] коня
    [bishop] слона
    [rook] ладьи
    [queen] ферзя
    [king] короля
}
piece-dat = { $piece ->
   *[pawn] пешке
    [knight] коню
    [bishop] слону
    [rook] ладье
    [queen] ферзю
    [king] королю
}
piece-which =
    { $piece ->
        [pawn] которая
        [rook] которая
       *[other] который
    }
piece-him =
    { $piece ->
        [pawn] её
        [rook] её
       *[other] его
    }
piece-behind =
    { $piece ->
        [pawn] за ней
        [rook] за ней
       *[other] за ним
    }
side-nom =
    { $side ->
       *[white] белые
        [black] чёрные
    }
side-dat =
    { $side ->
       *[white] белым
        [black] чёрным
    }
side-ins =
    { $side ->
       *[white] белыми
        [black] чёрными
    }
side-ins-capital =
    { $side ->
       *[white] Белыми
        [black] Чёрными
    }
opponent-nom =
    { $side ->
       *[white] чёрные
        [black] белые
    }
opponent-gen =
    { $side ->
       *[white] чёрных
        [black] белых
    }
opponent-dat =
    { $side ->
       *[white] чёрным
        [black] белым
    }

## A piece with its square, as books write it: «конь e5». The king goes without.

review-piece = { $piece ->
    [king] король
   *[other] { piece-name } { $square }
}
review-piece-capital = { $piece ->
    [king] Король
   *[other] { piece-capital } { $square }
}
review-piece-gen = { $piece ->
    [king] короля
   *[other] { piece-gen } { $square }
}
review-piece-dat = { $piece ->
    [king] королю
   *[other] { piece-dat } { $square }
}
review-piece-acc = { $piece ->
    [king] короля
   *[other] { piece-acc } { $square }
}
review-piece-ins = { $piece ->
   *[pawn] пешкой { $square }
    [knight] конём { $square }
    [bishop] слоном { $square }
    [rook] ладьёй { $square }
    [queen] ферзём { $square }
    [king] королём
}
review-other = { $other ->
   *[pawn] пешка { $otherSquare }
    [knight] конь { $otherSquare }
    [bishop] слон { $otherSquare }
    [rook] ладья { $otherSquare }
    [queen] ферзь { $otherSquare }
    [king] король
}
review-other-gen = { $other ->
   *[pawn] пешки { $otherSquare }
    [knight] коня { $otherSquare }
    [bishop] слона { $otherSquare }
    [rook] ладьи { $otherSquare }
    [queen] ферзя { $otherSquare }
    [king] короля
}
review-other-acc = { $other ->
   *[pawn] пешку { $otherSquare }
    [knight] коня { $otherSquare }
    [bishop] слона { $otherSquare }
    [rook] ладью { $otherSquare }
    [queen] ферзя { $otherSquare }
    [king] короля
}

## What is won. What is won back takes another verb.

review-prize = { $prize ->
    [pawn] пешку
    [two-pawns] две пешки
    [knight] коня
    [bishop] слона
    [piece] фигуру
    [rook] ладью
    [queen] ферзя
    [exchange] качество
    [exchange-for-pawn] качество за пешку
    [piece-for-pawn] фигуру за пешку
    [piece-for-two-pawns] фигуру за две пешки
    [two-pieces-for-rook] две фигуры за ладью
    [rook-for-pawn] ладью за пешку
    [queen-for-piece] ферзя за лёгкую фигуру
    [queen-for-rook] ферзя за ладью
    [at-least-pawn] как минимум пешку
    [at-least-exchange] как минимум качество
    [at-least-piece] как минимум фигуру
    [pawn-back] пешку
    [piece-back] фигуру
    [rook-back] ладью
    [queen-back] ферзя
   *[material] материал
}
prize-they-win = { $prize ->
    [pawn-back] отыгрывают
    [piece-back] отыгрывают
    [rook-back] отыгрывают
    [queen-back] отыгрывают
   *[other] выигрывают
} { review-prize }
prize-to-win = { $prize ->
    [pawn-back] отыграть
    [piece-back] отыграть
    [rook-back] отыграть
    [queen-back] отыграть
   *[other] выиграть
} { review-prize }
prize-with = { $prize ->
    [pawn] с выигрышем пешки
    [two-pawns] с выигрышем двух пешек
    [knight] с выигрышем коня
    [bishop] с выигрышем слона
    [piece] с выигрышем фигуры
    [rook] с выигрышем ладьи
    [queen] с выигрышем ферзя
    [exchange] с выигрышем качества
    [exchange-for-pawn] с выигрышем качества за пешку
    [piece-for-pawn] с выигрышем фигуры за пешку
    [piece-for-two-pawns] с выигрышем фигуры за две пешки
    [two-pieces-for-rook] с выигрышем двух фигур за ладью
    [rook-for-pawn] с выигрышем ладьи за пешку
    [queen-for-piece] с выигрышем ферзя за лёгкую фигуру
    [queen-for-rook] с выигрышем ферзя за ладью
    [at-least-pawn] с выигрышем как минимум пешки
    [at-least-exchange] с выигрышем как минимум качества
    [at-least-piece] с выигрышем как минимум фигуры
    [pawn-back] с отыгрышем пешки
    [piece-back] с отыгрышем фигуры
    [rook-back] с отыгрышем ладьи
    [queen-back] с отыгрышем ферзя
   *[material] с выигрышем материала
}

## Names

review-grade = { $grade ->
    [book] Теория
    [forced] Вынужденный
    [best] Лучший
   *[good] Хороший
    [inaccuracy] Неточность
    [mistake] Ошибка
    [blunder] Грубая ошибка
}
review-phase = { $phase ->
    [opening] дебют
   *[middlegame] миттельшпиль
    [endgame] эндшпиль
}
review-merit = { $merit ->
    [sacrifice] Жертва
   *[onlyMove] Единственный ход
    [rareMove] Неочевидный ход
}
review-cause = { $cause ->
    [hangingPiece] фигура под боем
    [fork] вилка
    [skewer] сквозной удар
    [discoveredAttack] вскрытое нападение
    [pin] связка
    [trappedPiece] ловля фигуры
    [deflection] отвлечение
    [attraction] завлечение
    [capturingDefender] уничтожение защиты
    [intermezzo] промежуточный ход
    [backRankMate] мат по последней горизонтали
    [promotion] превращение пешки
    [allowedMate] допущенный мат
    [missedMate] упущенный мат
    [stalemate] пат
    [repetition] повторение позиции
    [ending] элементарное окончание
    [ignoredThreat] незамеченная угроза
    [leftUnguarded] снятие защиты
    [openedLine] вскрытие линии
    [unsafeSquare] ход под удар
    [missedCapture] упущенное взятие
    [doubleAttack] двойной удар
    [target] объект атаки
    [forcingPlay] шахи и угрозы мата
    [kingAttack] атака на короля
    [kingCover] прикрытие короля
    [castling] рокировка
    [passedPawn] проходная пешка
    [weakPawn] слабые пешки
    [openFile] открытая линия
    [outpost] форпост
    [activity] активность фигур
    [development] развитие
    [lostTime] потеря темпа
    [initiative] инициатива
    [pawnBreak] пешечный подрыв
    [centre] центр
    [space] пространство
    [bishopPair] два слона
    [trade] невыгодный размен
    [activeKing] активный король
    [opposition] оппозиция
    [material] потеря материала
   *[position] ухудшение позиции
}

## A verdict

review-graded = { $grade ->
    [book] { $move } — теоретический ход.
    [forced] { $move } — единственный возможный ход.
    [best] { $move } — лучший ход.
   *[good] { $move } — хороший ход.
    [inaccuracy] { $move } — неточность.
    [mistake] { $move } — ошибка.
    [blunder] { $move } — грубая ошибка.
}
review-about-as-good = { $move } — хороший ход, примерно равноценный { $best }.
review-try-again = { $missed ->
    [mate] Здесь есть мат. Попробуйте ещё раз.
    [draw] Здесь есть путь к ничьей. Попробуйте ещё раз.
    [material] Можно выиграть больше. Попробуйте ещё раз.
   *[other] Есть ход сильнее. Попробуйте ещё раз.
}
review-praise-sacrifice = Корректная жертва { review-piece-gen }.
review-praise-keeps-advantage = Единственный ход, сохраняющий перевес.
review-praise-holds = Единственный ход, позволяющий удержать позицию.
review-praise-rare = Мало кто из игроков с рейтингом около { $rating } находит этот ход.
review-would-stalemate = После { $move } получился бы пат, то есть ничья.
review-purpose-of = Почему { $move }?
review-ask-purpose = В чём идея?
review-ask-why = Почему этот ход?
review-ask-why-short = Почему
review-show = Показать
review-ask-what-if = А если?
review-looking = Ищем объяснение…
review-best-is = Сыграйте { $move }.

## Hints

review-hint-win = Можно { prize-to-win }.
review-hint-promotion = Можно провести пешку в ферзи.
review-hint-mate =
    Можно поставить мат в { $count } { $count ->
        [one] ход
        [few] хода
       *[other] ходов
    }.
review-hint-motif = { $motif ->
    [hangingPiece] Поищите незащищённую фигуру.
   *[fork] Поищите вилку.
    [skewer] Поищите сквозной удар.
    [discoveredAttack] Поищите вскрытое нападение.
    [pin] Поищите связку.
    [trappedPiece] Подумайте, какую фигуру можно поймать.
    [deflection] Подумайте, какого защитника можно отвлечь.
    [attraction] Подумайте, какую фигуру можно завлечь на неудачное поле.
    [capturingDefender] Подумайте, какого защитника можно уничтожить.
    [intermezzo] Поищите промежуточный ход.
    [backRankMate] Обратите внимание на последнюю горизонталь.
    [promotion] Обратите внимание на свои пешки.
}
review-hint-theme = { $theme ->
    [only-move] У вас только один возможный ход.
    [out-of-check] Сначала защититесь от шаха.
    [captures] Посмотрите, какие у вас есть взятия.
    [checks] Посмотрите, какие у вас есть шахи.
    [threats] Поищите ход, создающий угрозу.
    [danger] Ваша фигура или пешка под боем, её стоит увести.
    [defence] Отразите угрозу соперника.
    [king-safety] Уведите короля в более безопасное место.
    [development] Введите в игру ещё одну фигуру.
    [passed-pawns] Подумайте о проходных пешках.
    [pawns] Позицию можно усилить ходом пешки.
    [king] Для вашего короля есть поле получше.
   *[pieces] Для одной из ваших фигур есть поле получше.
}
review-hint-piece = Сделайте ход { review-piece-ins }.
review-hanging =
    { $piece ->
        [pawn] Ваша
        [rook] Ваша
       *[other] Ваш
    } { piece-name } { $square } под боем: { piece-him } может забрать { review-other }.

## The story of a game

story-no-moves = Не сделано ни одного хода.
story-opening-level = После дебюта шансы сторон были примерно равны.
story-opening-ahead = { side-name } вышли из дебюта с перевесом.
story-named-opening-level = После дебюта ({ $name }) шансы сторон были примерно равны.
story-named-opening-ahead = { side-name } вышли из дебюта ({ $name }) с лучшей позицией.
story-decided-allowed = Переломным стал ход { $move }, допустивший { $keyMove }.
story-decided-material = Переломным стал ход { $move }: он позволил { opponent-dat } { prize-to-win } путём { $keyMove }.
story-decided-mate = Переломным стал ход { $move }: после него к мату вело { $keyMove }.
story-decided-missed = Переломным стал ход { $move }: вместо него { side-dat } следовало играть { $keyMove }.
story-turned = До хода { $move } лучше стояли { side-nom }.
story-outplayed = { side-name } постепенно переиграли соперника: какого-то одного решающего хода не было.
story-level = В заключительной позиции примерное равенство.
story-chance = { $count ->
    [1] { side-name } упустили шанс, пройдя мимо { $move }.
    [one] { side-name } могли сыграть { $move }, но { $count } раз прошли мимо этой идеи.
    [few] { side-name } могли сыграть { $move }, но { $count } раза прошли мимо этой идеи.
   *[other] { side-name } могли сыграть { $move }, но { $count } раз прошли мимо этой идеи.
}
story-overlooked =
    { $count } { $count ->
        [one] ход
        [few] хода
       *[other] ходов
    } подряд у { side-gen } была возможность { $move }, но её не заметила ни одна из сторон.
story-both-chances = Обе стороны упустили по шансу: белые прошли мимо { $whiteMove }, а чёрные — мимо { $blackMove }.
story-takeaway = Совет { side-dat }: { $habit ->
    [threats] перед каждым ходом спрашивайте себя, чем грозит последний ход соперника.
    [safety] прежде чем пойти фигурой, проверьте, безопасно ли новое поле и что останется без её защиты.
   *[replies] перед каждым ходом проверяйте, какие шахи, взятия и угрозы он допускает.
    [chances] прежде чем выбрать тихий ход, рассмотрите все шахи, взятия и угрозы.
    [king] первым делом считайте, сколько фигур соперника собралось возле вашего короля.
    [trades] перед разменом представьте, что останется на доске.
    [endings] в эндшпиле не спешите и считайте ходы королей и пешек.
    [pieces] когда нет ничего форсированного, улучшайте положение худшей фигуры.
}
