language-name = Français
language-letters = R D T F C
language-number = 12 345,6
