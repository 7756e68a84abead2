language-name = Español
language-letters = R D T A C
language-number = 12.345,6
