### The language itself. <outpost-board> carries this file.

# Its name in itself, as Settings lists it.
language-name = English
# The letters of the king, queen, rook, bishop and knight, in that order. Every move is shown and typed in them.
language-letters = K Q R B N
# This same number, with the language's marks. The terminal follows it; the page asks the browser.
language-number = 12,345.6
