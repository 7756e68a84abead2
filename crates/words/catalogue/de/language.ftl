language-name = Deutsch
language-letters = K D T L S
language-number = 12.345,6
