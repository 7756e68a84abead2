page-loading = Расставляем фигуры…
page-not-loaded = Не удалось загрузить Outpost. Проверьте соединение и обновите страницу.
page-needs-browser = Для Outpost нужен браузер поновее: Chrome 111, Firefox 121, Safari 16.4 или более поздние версии.
page-needs-simd = Для Outpost нужен WebAssembly с SIMD. Подойдут Chrome 111, Firefox 121, Safari 16.4 и более поздние версии.
page-description = Шахматный клуб во вкладке браузера: играйте, разбирайте партии и тренируйтесь даже без интернета.
page-shortcut-puzzles = Задачи
page-shortcut-mistakes = Ваши ошибки
page-shortcut-analysis = Анализ
