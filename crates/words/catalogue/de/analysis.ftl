analysis-share-game = Partie
analysis-share-position = Stellung
analysis-share-review = Auswertung
analysis-share-find-move = Aufgabe
analysis-share-play = Spielen
analysis-share-game-purpose = Die ganze Partie mit ihren Notizen, geöffnet bei diesem Zug.
analysis-share-position-purpose = Nur diese Stellung auf dem Analysebrett.
analysis-share-review-purpose = Die ganze Partie mit einem Urteil zu jedem Zug.
analysis-share-find-move-purpose = Diese Stellung als Aufgabe. Die Lösung ist der hier folgende Zug, ob gut oder schlecht, sonst der Zug der Engine.
analysis-share-play-purpose = Diese Stellung, zum Ausspielen gegen den Boss.
analysis-link-too-long = Diese Partie ist zu lang für einen Link, der höchstens { GROUPED($most) } Zeichen fasst. Speichere sie als PGN-Datei oder teile die Stellung.
analysis-chapter-solve = Lösen: { $line }
analysis-chapter-read = Lesen: die ganze Partie mit ihren Notizen
analysis-chapter-unanswered = Lösen: diese Stellung, die Lösung folgt noch
analysis-chapter-play-out = Ausspielen: diese Stellung gegen einen Bot

analysis-list-cut = Der Rest ist zu lang für die Liste.
analysis-list-empty = Zieh die Figuren und probiere etwas aus.

analysis-keep = Merken
analysis-keep-in-library = In „Meine Partien“ speichern
analysis-kept = In „Meine Partien“ gespeichert
analysis-copied = Die Partie bleibt so, wie sie gespielt wurde. Deine Änderung ist in einer Kopie gespeichert.
analysis-changed-elsewhere = Diese Partie wurde in einem anderen Tab geändert. Was du hier änderst, wird als zweite Version gespeichert.
analysis-versions = Von dieser Partie gibt es { $count } Versionen in deiner Bibliothek, jede mit eigenen Notizen.
analysis-chapter-refused = { $reason } Diese Änderung wurde nicht gespeichert.
analysis-links-ply = Der Parameter „ply“ im Link ist { $ply }, aber die Partie endet schon bei Halbzug { $length }.
analysis-too-many-moves = Eine Partie fasst höchstens { GROUPED($most) } Züge.

analysis-step-start = Ausgangsstellung
analysis-step-graded = { $step }, { analysis-grade-phrase }
analysis-step-remark = { $step }. { $remark }
analysis-step-comment = { $step }. Kommentar: { $comment }
analysis-tags-saved = Partiedaten gespeichert
analysis-result-saved = Ergebnis gespeichert
analysis-line-added = Variante hinzugefügt
analysis-moved-up = Nach oben verschoben
analysis-moved-down = Nach unten verschoben
analysis-promoted = Das ist jetzt die Hauptvariante
analysis-deleted = Gelöscht
analysis-undone = Rückgängig gemacht
analysis-redone = Wiederholt

analysis-unopened-game = Diese Partie lässt sich nicht öffnen
analysis-unopened-chapter = Dieses Kapitel lässt sich nicht öffnen
analysis-bad-link = Dieser Link funktioniert nicht
analysis-no-game = Er enthält keine Partie.
analysis-untitled = Analyse
analysis-tab-review = Auswertung
analysis-tab-engine = Engine
analysis-tab-explorer = Explorer
analysis-tab-notes = Notizen
analysis-tab-moves = Züge
analysis-tab-panel = Tab „{ $name }“
analysis-result = Ergebnis
analysis-player-accuracy = { $percent } % Genauigkeit

analysis-open = Öffnen
analysis-paste = FEN, PGN oder lichess-Link einfügen
analysis-open-and-review = Öffnen und auswerten
analysis-bad-pgn = Diese PGN lässt sich nicht lesen: { $cause }. Der Import der Bibliothek übernimmt von einer fehlerhaften Partie so viel wie möglich.

analysis-comment = Kommentar
analysis-comment-before = Kommentar vor dem Zug
analysis-shift-up = Variante nach oben
analysis-shift-down = Variante nach unten
analysis-promote = Zur Hauptvariante machen
analysis-delete = Ab hier löschen
analysis-clear-arrows = Pfeile löschen
analysis-play-from-here = Ab hier spielen
analysis-share-from-here = Ab hier teilen
analysis-share = Teilen
analysis-review-game = Partie auswerten
analysis-details = Partiedaten
analysis-open-pasted = FEN oder PGN öffnen
analysis-add-to-lesson = Zu Lektion hinzufügen
analysis-print = Drucken
analysis-edit-position = Stellung bearbeiten
analysis-show-threat = Drohung zeigen
analysis-undo = Rückgängig
analysis-redo = Wiederholen
analysis-chapter-add-answer = Spiele deine Lösung, um sie hinzuzufügen.
analysis-chapter-saved = Jeder Zug, den du spielst, wird gespeichert.
analysis-chapter-done = Fertig
analysis-back-to-game = Zurück zur Partie
analysis-this-game = Diese Partie
analysis-summary = Überblick
analysis-ask = Fragen
analysis-questions = Fragen zu diesem Zug
analysis-retry = Nochmal
analysis-key-moments = Schlüsselmomente
analysis-quiz = Frag mich ab
analysis-start-review = Durchgehen
analysis-next-error = Nächster Fehler

analysis-engine-off = Engine aus
analysis-engine-is-on = Die Engine ist an
analysis-engine-is-off = Die Engine ist aus
analysis-thinking = Rechnet …
analysis-solved = Gelöst: Jedes Ergebnis ist exakt
analysis-engine-lines = Engine-Varianten
analysis-unlimited = Ohne Limit rechnen
analysis-unlimited-short = Ohne Limit
analysis-number-of-lines = Anzahl der Varianten
analysis-solving = Dieses Endspiel wird gelöst …
analysis-solving-progress = Das Endspiel wird gelöst
analysis-cancel = Abbrechen
analysis-no-line = Keine Variante
analysis-add-line = Diese Variante in die Partie einfügen
analysis-add-line-short = Einfügen
analysis-every-move = Alle Züge
analysis-depth = Tiefe { $depth }
analysis-line-count =
    { $count ->
        [one] 1 Variante
       *[other] { $count } Varianten
    }
analysis-exact-win = Matt in { $moves }
analysis-exact-draw = Remis
analysis-exact-loss = Verliert in { $moves }
analysis-threat-searching = Die Drohung wird gesucht …
analysis-threat-check = { side-name } steht im Schach.
analysis-threat-no-move = { side-name } hat keinen Zug.
analysis-threat-line = Wäre { side-name } noch einmal am Zug, käme { $line }
analysis-played-like-note = Eine lichess-Schnellschachwertung, geschätzt aus einer Partie. Sie liegt im Schnitt etwa 200 Punkte daneben
analysis-played-like = Gespielt wie
analysis-about-rating = ≈{ $rating }

analysis-comment-field-before = Dein Kommentar vor diesem Zug
analysis-comment-field-after = Dein Kommentar zu dieser Stellung
analysis-comment-side = Wo der Kommentar steht
analysis-after-move = Nach dem Zug
analysis-before-move = Vor dem Zug
analysis-judgement = Stellungsurteil
analysis-no-judgement = Wer steht besser?
analysis-glyphs = Zug kennzeichnen
analysis-glyph =
    { $glyph ->
        [1] Guter Zug
        [2] Fehler
        [3] Ausgezeichneter Zug
        [4] Grober Fehler
        [5] Interessanter Zug
        [6] Zweifelhafter Zug
        [10] = Ausgeglichen
       *[13] ∞ Unklar
        [14] += Weiß steht etwas besser
        [15] =+ Schwarz steht etwas besser
        [16] ± Weiß steht besser
        [17] ∓ Schwarz steht besser
        [18] +− Weiß steht auf Gewinn
        [19] −+ Schwarz steht auf Gewinn
    }

analysis-other-tags = Weitere Tags, eines pro Zeile, z. B. Annotator: Anna
analysis-save = Speichern
analysis-tag-white = Weiß
analysis-tag-white-rating = Wertung Weiß
analysis-tag-black = Schwarz
analysis-tag-black-rating = Wertung Schwarz
analysis-tag-date = Datum
analysis-tag-event = Turnier
analysis-tag-round = Runde
analysis-tag-site = Ort
analysis-bad-date = { $cause }.
analysis-bad-rating = „{ $text }“ ist keine Wertung. Gib eine Zahl bis { $most } ein oder lass das Feld leer.
analysis-bad-result = „{ $text }“ ist kein Ergebnis. Gib 1-0, 0-1 oder 1/2-1/2 ein oder lass das Feld leer.
analysis-bad-tag = „{ $text }“ ist kein Tag. Schreibe einen Namen aus einfachen Buchstaben, einen Doppelpunkt und den Wert, z. B. Annotator: Anna.
analysis-fixed-tag = { $name } lässt sich hier nicht ändern.
analysis-long-tag = { $name } ist länger als { $most } Zeichen.
analysis-too-many-tags = Eine Partie fasst höchstens { GROUPED($most) } Tags.

analysis-reviewing = Die Partie wird ausgewertet …
analysis-try-a-move = Spiele den Zug, an den du denkst, dann wird auch er beurteilt.
analysis-not-played = Dieser Zug kam in der Partie nicht vor.
analysis-show-best = Bester Zug
analysis-play-proof = Variante abspielen
analysis-why-not = Warum kein anderer Zug?
analysis-lesson = Lektion: { $idea }
analysis-checking = Der Zug wird geprüft …
analysis-null-move = Die Auswertung endet bei einem Nullzug.
analysis-won = Gewonnen
analysis-you-won = Dein Sieg
analysis-accuracy = Genauigkeit
analysis-average-loss = Durchschnittlicher Abstand zum besten Zug in Bauerneinheiten
analysis-average-loss-short = Verlust pro Zug
analysis-turning-points = Wendepunkte
analysis-review-again = Neu auswerten
analysis-outdated = Diese Auswertung stammt von einer älteren Engine.
analysis-ask-side = Deine Partie? Lerne aus den Fehlern:
analysis-was-white = Ich hatte Weiß
analysis-was-black = Ich hatte Schwarz
analysis-was-neither = Weder noch
analysis-change-side = Ändern
analysis-you-were = Du hattest { side-name }.
analysis-cards =
    { $count ->
        [one] 1 Stellung üben
       *[other] { $count } Stellungen üben
    }
analysis-mark =
    { $mark ->
        [book] Theorie
        [forced] erzwungen
        [best] bester Zug
       *[good] gut
        [praised] starker Zug
        [inaccuracy] Ungenauigkeit
        [mistake] Fehler
        [blunder] grober Fehler
    }
analysis-grade-phrase =
    { $grade ->
        [book] ein Theoriezug
        [forced] erzwungen
        [best] der beste Zug
       *[good] gut
        [inaccuracy] eine Ungenauigkeit
        [mistake] ein Fehler
        [blunder] ein grober Fehler
    }
analysis-count-of =
    { $mark ->
        [praised] Starke Züge
        [best] Beste Züge
        [good] Gute Züge
        [book] Theorie
       *[inaccuracy] Ungenauigkeiten
        [mistake] Fehler
        [blunder] Grobe Fehler
    }
analysis-judgement-of-move = { $san } ist { analysis-grade-phrase }
analysis-move-time =
    { $seconds ->
        [0] sofort gespielt
       *[other] { $seconds } s überlegt
    }
analysis-cost = { $before } → { $after }
analysis-cost-note = Der weiße Vorteil in Bauerneinheiten, vor und nach diesem Zug
analysis-engine-prefers = Die Engine hält { $san } für etwas besser.
analysis-longest-time = Zeit pro Zug (höchstens { $seconds } s)
analysis-moment = Moment { $number } von { $count }
analysis-moments-found =
    { $count ->
        [one] Du hast in { $found } von 1 Schlüsselmoment den Zug gefunden.
       *[other] Du hast in { $found } von { $count } Schlüsselmomenten den Zug gefunden.
    }
analysis-chance-graph = Verlauf der weißen Gewinnchancen
analysis-time-graph = Grafik des Zeitverbrauchs pro Zug
analysis-continue = Weiter
analysis-second-try = Zweiter Versuch
analysis-back-to-review = Zurück zur Auswertung

analysis-print-title = Partie drucken
analysis-print-note = Ein Zug mit Pfeilen oder mit [#] im Kommentar bekommt ein Diagramm.
analysis-print-untitled = Eine Schachpartie
analysis-print-players = { $white } – { $black }
analysis-print-after = Nach { $san }
analysis-to-move = { side-name } am Zug

analysis-no-en-passant = Keins
analysis-side-to-move = Am Zug
analysis-castling = Rochade
analysis-en-passant = En passant
analysis-fen = FEN
analysis-legal = Die Stellung ist regelgerecht.
analysis-play-as = Deine Farbe
analysis-as-white = Mit Weiß
analysis-as-black = Mit Schwarz
analysis-opponent = Gegner
analysis-two-players = Zu zweit
analysis-analyse = Analyse
analysis-castling-right = { side-name } { $san }
analysis-bad-fen = Diese FEN lässt sich nicht lesen: { $cause }.
analysis-illegal = Regelwidrige Stellung: { $cause }.
analysis-nothing-to-play = Hier gibt es nichts mehr zu spielen: { $outcome }.
analysis-sandbox = Freies Brett
analysis-move-pieces = Figuren ziehen
analysis-move-pieces-short = Ziehen
analysis-erase = Löschen
analysis-clear-board = Brett leeren
analysis-clear-board-short = Leeren
analysis-start-position = Startstellung
analysis-start-position-short = Start
