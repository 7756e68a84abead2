language-name = Русский
language-letters = Кр Ф Л С К
language-number = 12 345,6
