play-two-players = Игра вдвоём
play-two-players-lead = Играйте за одной доской. В реваншах счёт сохраняется.
play-white = Белые
play-black = Чёрные
play-whites-name = Кто играет белыми
play-blacks-name = Кто играет чёрными
play-face-to-face-about = Сядьте друг напротив друга и положите устройство посередине. Фигуры поворачиваются к тому, чей ход.
play-start-game = Начать
play-by-link = Игра по ссылке
play-by-link-lead = После каждого хода вы отправляете другу ссылку, в которой записана партия. Без часов и без регистрации.
play-your-name = Ваше имя
play-friends-name = Имя друга
play-your-side = Ваш цвет
play-i-play = Играю { side-ins }
play-match-cannot-go-on = Этот матч нельзя продолжить
play-bad-link = Ссылка на партию не работает
play-link-damaged = При пересылке она оборвалась или изменилась. Попросите друга прислать её ещё раз.
play-link-too-long =
    Она длиннее { GROUPED($most) } { $most ->
        [one] символа
        [few] символов
       *[other] символов
    }, а таких ссылок на партии не бывает.
play-link-newer = Она создана более новой версией Outpost. Подключитесь к интернету, обновите страницу и откройте ссылку снова.
play-link-own = Это ваша собственная ссылка. Отправьте её { name-dat }.
play-link-old = Эта ссылка устарела. Перед вами текущая позиция партии.
play-link-already-ended =
    Партия уже окончена, но { $name } об этом ещё не { $who ->
        [white] знают
        [black] знают
       *[other] знает
    }.
play-link-unknown-move = Судя по ссылке, вы сыграли { $played }, но в этом браузере такого хода не делали.
play-link-unknown-offer = Судя по ссылке, вы предложили ничью, но в этом браузере её не предлагали.
play-link-unknown-decision = В ней записано ваше решение, которого в этом браузере не принимали.
play-link-impossible = Она отменяет ходы или решения, которые в вашей партии остаются в силе.
play-link-other-start = В ней указана ваша партия, но с другой начальной позицией или другим контролем.
play-link-other-move = В ней стоит { $sent }, а в вашей партии — { $known }.
play-link-mismatch = Ссылка не подходит к вашей партии
play-link-changed-nothing = Ваша партия не изменилась.
play-open-my-game = Открыть мою партию
play-that-was-me = Это я, с другого устройства

home-game-with = Ваша партия { name-with }
home-own-move = Ваша очередь, { $number }-й ход
home-friends-move = Очередь соперника, { $number }-й ход
