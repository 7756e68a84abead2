element-game = Schachpartie
element-game-between = Schachpartie: { $white } gegen { $black }
element-rated-player = { $name } ({ $rating })
element-diagram = Schachdiagramm
element-to-move = { side-name } am Zug
element-keys = Mit den Pfeiltasten links und rechts gehst du durch die Züge, mit oben und unten wählst du eine Variante.
element-list-cut = Die Partie hat mehr Züge, als sich anzeigen lassen.
element-step = Zug { $number }: { $move }.
element-step-in-variation = Variante, Zug { $number }: { $move }.

element-bad-fen = Diese Stellung lässt sich nicht anzeigen: { $cause }.
element-no-game = Diese Partie lässt sich nicht anzeigen: Die PGN enthält weder Züge noch eine Stellung.
element-bad-pgn = Diese Partie lässt sich nicht ganz lesen. Fehler in { $cause }.
element-bad-ply = „ply“ ist „{ $text }“, muss aber eine Zahl von Halbzügen oder „last“ sein.
element-no-such-move = Den Zug „{ $text }“ gibt es in der Partie nicht.
element-bad-arrow = „{ $text }“ ist weder ein Pfeil wie e2e4 oder Rd1h5 noch ein Kreis wie f7.
element-no-choice = „{ $name }“ ist „{ $text }“, erlaubt sind aber: { $choices }.
element-cannot-start = Dieses Schachbrett braucht WebAssembly, das dieser Browser oder diese Seite nicht zulässt.
