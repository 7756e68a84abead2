terminal-help-program = Schach-Engine und Spielpartner. Ohne Befehl spricht das Programm UCI
terminal-help-uci = Über Standardein- und -ausgabe UCI sprechen
terminal-help-play = Eine Partie im Terminal spielen
terminal-help-perft = Für jeden ersten Zug die Zugfolgen einer bestimmten Länge zählen
terminal-help-bench = Eine feste Suche ausführen und Knotenzahl und Geschwindigkeit ausgeben
terminal-help-bots = Die Gegner auflisten, die schwächsten zuerst
terminal-help-describe = Die Merkmale einer Stellung als JSON ausgeben, jeweils von 0 bis 1
terminal-help-pgn = Beliebige PGN lesen und im Exportformat ausgeben
terminal-help-explore = Die in einer Stellung gespielten Züge samt Ergebnissen zählen
terminal-help-insights = Herausfinden, was einen Spieler im Vergleich zu gleich starken die meisten Punkte kostet
terminal-help-review = Jeden Zug beurteilen und erklären und eine kommentierte PGN ausgeben
terminal-help-language = Die Sprache: eine von { $languages } oder der Pfad zu einem Ordner mit Texten
terminal-help-help = Hilfe anzeigen
terminal-help-version = Version anzeigen
terminal-help-usage = Aufruf
terminal-help-commands = Befehle
terminal-help-arguments = Argumente
terminal-help-options = Optionen
terminal-help-depth = Die Länge in Halbzügen
terminal-help-fen = Die Stellung, falls nicht die Grundstellung
terminal-help-json-array = Ein JSON-Array ausgeben
terminal-help-position = Die Stellung
terminal-help-file = Die Datei oder - für die Standardeingabe
terminal-help-json-lines = Pro Partie eine Zeile JSON ausgeben

terminal-no-language = die Sprache „{ $text }“ gibt es nicht; verfügbar sind { $languages }
terminal-bad-fen = fehlerhafte FEN: { $fault }
terminal-illegal-position = die Stellung ist nicht regelgerecht: { $fault }
terminal-cannot-open = { $file } lässt sich nicht öffnen
terminal-cannot-read = { $file } lässt sich nicht lesen
terminal-empty-file = { $file } ist leer
terminal-no-game = { $file } enthält keine Partie
terminal-game-fault = Partie { $number }, { $fault }
terminal-in-file = { $file }: { $fault }
terminal-faulty-games = nicht vollständig lesbar: { $faulty } von { $count ->
    [one] 1 Partie
   *[other] { $count } Partien
}
