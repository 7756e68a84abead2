element-game = Шахматная партия
element-game-between = Шахматная партия: { $white } — { $black }
element-rated-player = { $name } ({ $rating })
element-diagram = Шахматная диаграмма
element-to-move = Ход { side-gen }
element-keys = Стрелки влево и вправо листают ходы, вверх и вниз — выбирают вариант.
element-list-cut = Не все ходы партии поместились в список.
element-step = Ход { $number }: { $move }.
element-step-in-variation = Вариант, ход { $number }: { $move }.

element-bad-fen = Не удаётся показать позицию: { $cause }.
element-no-game = Не удаётся показать партию: в PGN нет ни ходов, ни позиции.
element-bad-pgn = Не удаётся прочитать партию целиком, { $cause }.
element-bad-ply = В «ply» указано «{ $text }», а нужно число полуходов или «last».
element-no-such-move = В партии нет хода «{ $text }».
element-bad-arrow = «{ $text }» — не стрелка вида e2e4 или Rd1h5 и не кружок вида f7.
element-no-choice = В «{ $name }» указано «{ $text }», а нужно одно из значений: { $choices }.
element-cannot-start = Этой доске нужен WebAssembly, но браузер или страница его не разрешают.
