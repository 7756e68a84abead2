language-name = Português
language-letters = R D T B C
language-number = 12.345,6
