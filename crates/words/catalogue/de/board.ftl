board-ask-last = zuletzt
board-ask-clock = uhr
board-ask-rank = reihe
board-ask-file = linie
board-ask-where = wo
board-ask-attackers = angreifer

board-no-move = Noch kein Zug
board-clocks = Weiß { $white }, Schwarz { $black }
board-game-without-clock = Diese Partie wird ohne Uhr gespielt
board-no-clock = Hier läuft keine Uhr
board-answer = { $question }: { $pieces }
board-attackers = { $square }. Angreifer: { $attackers }. Verteidiger: { $defenders }
board-name-a-rank = Nenne eine Reihe von 1 bis 8
board-name-a-file = Nenne eine Linie von a bis h
board-name-a-piece = Nenne eine Figur, etwa Springer oder S
board-name-a-square = Nenne ein Feld, etwa e4

board-game-over = Die Partie ist zu Ende
board-not-your-move = Du bist nicht am Zug

board-castling-in-check = Im Schach darfst du nicht rochieren
board-no-castling = Für die Rochade dürfen König und Turm noch nicht gezogen haben, und der Weg muss frei und sicher sein
board-into-check = Auf { $square } stünde der König im Schach
board-still-in-check = Dein König steht im Schach, und dieser Zug wehrt es nicht ab
board-pinned = { piece-cap } ist an deinen König gefesselt

board-own-piece = Auf diesem Feld steht deine eigene Figur
board-blocked = { piece-cap } kann nicht über Figuren springen
board-wrong-way =
    { $piece ->
       *[pawn] Der Bauer zieht geradeaus und schlägt ein Feld schräg nach vorn
        [knight] Der Springer zieht zwei Felder geradeaus und eins zur Seite
        [bishop] Der Läufer zieht nur schräg
        [rook] Der Turm zieht nur nach oben, unten, links oder rechts
        [queen] Die Dame zieht gerade oder schräg, aber nie um die Ecke
        [king] Der König zieht immer nur ein Feld weit
    }
board-pawn-backwards = Der Bauer zieht nie rückwärts oder zur Seite
board-late-en-passant = En passant geht nur direkt nach dem Doppelschritt des Bauern
board-pawn-nothing-to-take = Schräg zieht der Bauer nur, wenn er schlägt
board-pawn-already-moved = Zwei Felder darf der Bauer nur bei seinem ersten Zug gehen
board-pawn-too-far = Der Bauer zieht ein Feld weit, bei seinem ersten Zug auch zwei
board-pawn-taking-ahead = Der Bauer kann nicht geradeaus schlagen

board-check = Schach
board-evaluation = Bewertung
board-back = Zurück
board-stop-drawing = Zeichnen beenden
board-stop = Stopp
board-menu = Menü
board-flipped = { side-name } ist unten
board-options = Brett
board-draw = Pfeile zeichnen
board-sound = Ton
board-type-moves = Züge eintippen
board-keys = Tasten
board-home = Startseite
share-title = Teilen
share-no-code = „Teilen“ konnte nicht geladen werden. Prüfe deine Verbindung und öffne es noch einmal.
board-this-move = Dieser Zug
board-change-comment = Zum Ändern doppelklicken
board-type-a-move = Zug eintippen
board-type-example = Zug eintippen, z. B. Sf3
board-clock = Uhr von { side-name }

keys-name-ends = Pos1 Ende
keys-name-space = Leertaste
keys-name-tab = Tab
keys-name-escape = Esc
keys-name-right-drag = Rechte Maustaste
keys-step = Durch die Züge gehen, auch mit dem Mausrad über dem Brett
keys-ends = Zum Anfang oder zum Ende springen
keys-variation = In der Analyse: zur nächsten Variante gehen
keys-comment = In der Analyse: einen Kommentar nach oder vor dem Zug schreiben
keys-tags = In der Analyse: Spieler und Ergebnis eintragen
keys-threat = In der Analyse: die Drohung zeigen
keys-next = Zum nächsten Fehler oder zur nächsten Übung gehen
keys-undo = Rückgängig machen, wiederholen
keys-flip = Das Brett drehen
keys-evaluation = Die Bewertung der Engine ein- oder ausblenden
keys-best = Den angezeigten Zug der Engine spielen
keys-type = Einen Zug eintippen oder fragen: zuletzt, uhr, reihe 4, linie e, wo Springer, angreifer e4
keys-board = Zum Brett wechseln; die Pfeiltasten wählen dann ein Feld, Enter nimmt eine Figur auf und setzt sie ab
keys-escape = Die Figur zurückstellen, die Premoves löschen oder eine Rückfrage schließen
keys-arrow = Durch Ziehen einen Pfeil zeichnen: rot mit Umschalt, blau mit Alt, gelb mit beiden
keys-list = Diese Liste zeigen
