lessons-unnamed = Lektion
lessons-chapter-count = { $count } Kapitel
lessons-unnamed-chapter = Kapitel { $number }
lessons-mode =
    { $mode ->
       *[gamebook] Lösen
        [normal] Lesen
        [practice] Ausspielen
    }
lessons-summary-solve =
    { $count ->
        [one] Mit { side-name } lösen: 1 Zug
       *[other] Mit { side-name } lösen: { GROUPED($count) } Züge
    }
lessons-summary-play = Mit { side-name } gegen { name-acc } ausspielen
lessons-summary-no-move = Für { side-name } gibt es noch keinen Zug zu finden
lessons-summary-over = In dieser Stellung ist die Partie zu Ende
lessons-summary-diagram = Ein Diagramm: Hier lässt sich kein Zug spielen
lessons-too-large = Eine Lektion darf höchstens { $megabytes } MB groß sein.
lessons-too-many-chapters = Eine Lektion darf höchstens { $count } Kapitel haben.
lessons-faulty = Kapitel { $number } hat einen Fehler in { $fault }.
lessons-empty = Der Text enthält kein Kapitel: Er ist keine PGN.
lessons-cannot-open = Diese Lektion lässt sich nicht öffnen
lessons-missing = Sie ist in diesem Browser nicht gespeichert oder wurde gelöscht. Mit „Teilen“ kannst du eine Lektion an andere schicken.
lessons-no-such-chapter = Sie hat kein Kapitel { $number }.

lessons-title = Lektionen
lessons-none = Noch keine Lektionen
lessons-none-advice = Schreib eine oder öffne eine lichess-Studie. Eine ganze Lektion passt in einen Link, und deine Schüler brauchen kein Konto.
lessons-new = Neue Lektion
lessons-name = Name
lessons-name-example = Springergabeln
lessons-create = Erstellen
lessons-open-study = Studie oder PGN öffnen
lessons-open-title = Lektion öffnen
lessons-open-advice = Jede Partie wird zu einem Kapitel. Beginnt sie mit einer eigenen Stellung, ist es ein Kapitel zum Lösen.
lessons-open = Öffnen
lessons-paste = PGN, FEN oder lichess-Link einfügen
lessons-choose-file = Datei wählen
lessons-start = Starten
lessons-edit = Bearbeiten
lessons-delete = Löschen

lessons-share = Teilen
lessons-try = Als Schüler testen
lessons-worksheet = Arbeitsblatt
lessons-rename = Umbenennen
lessons-save = Speichern
lessons-all = Alle Lektionen
lessons-chapters = Kapitel
lessons-chapters-advice = Füge eine Stellung, ein paar Aufgaben oder deine eigenen Fehler hinzu. Am Analysebrett übernimmt „Zu Lektion hinzufügen“ im Menü jede Partie oder Stellung.
lessons-move-up = Nach oben
lessons-move-down = Nach unten
lessons-remove = Entfernen
lessons-removed = „{ $title }“ entfernt.
lessons-undo = Rückgängig
lessons-set-all = Modus für alle …
lessons-set-all-label = Modus für alle Kapitel
lessons-all-set = Alle Kapitel stehen jetzt auf „{ lessons-mode }“.

lessons-add-chapter = Kapitel hinzufügen
lessons-add = Hinzufügen
lessons-added = Hinzugefügt
lessons-from = Quelle
lessons-from-text = Stellung oder Partie
lessons-from-puzzles = Aufgaben
lessons-from-mistakes = Meine Fehler
lessons-from-first-move = Mit dem ersten Zug beginnen
lessons-from-board = Aufbauen
lessons-add-position = Hinzufügen und Züge eingeben
lessons-set-up-from-here = Neues Kapitel aus dieser Stellung
lessons-theme = Thema
lessons-rating = Wertung
lessons-rated-about = Wertung um { $rating }
lessons-how-many = Wie viele
lessons-puzzle-count =
    { $count ->
        [one] 1 Aufgabe
       *[other] { $count } Aufgaben
    }
lessons-no-puzzle = Es wurde keine passende Aufgabe gefunden.
lessons-mistakes = Fehler
lessons-no-mistakes = Werte eine deiner Partien aus, dann erscheinen ihre Fehler hier.
lessons-mistake-place = Zug { $number } mit { side-name }
lessons-played-in-game = Das wurde in der Partie gespielt.
lessons-add-to = Zu Lektion hinzufügen
lessons-what-to-add = Was du hinzufügst
lessons-added-to = Zu „{ $name }“ hinzugefügt
lessons-add-to-new = Neue Lektion

lessons-edit-chapter = Kapitel bearbeiten
lessons-mode-label = Modus
lessons-pupil-side = Farbe des Schülers
lessons-pupil-has = Schüler hat { side-name }
lessons-opponent = Gegner
lessons-goal = Ziel
lessons-goal-win = Gewinnen
lessons-goal-draw = Remis halten
lessons-the-answer = Die Lösung { $move }
lessons-text-introduction = Einleitung
lessons-text-prompt = Frage
lessons-text-hint = Tipp
lessons-text-praise = Lob
lessons-text-praise-for = Lob für { $move }
lessons-text-reply-to = Antwort auf { $move }
lessons-text-reply-to-any = Antwort auf jeden anderen Zug
lessons-moves-advice = Auf dem Brett ist die Hauptvariante die Lösung. Eine Nebenvariante ist ein falscher Zug mit eigener Antwort oder, wenn du ihn mit „!“ kennzeichnest, ein weiterer richtiger.
lessons-done = Fertig
lessons-edit-moves = Züge auf dem Brett bearbeiten

lessons-share-title = Lektion teilen
lessons-link-advice = Der Link enthält die ganze Lektion in ihrem jetzigen Stand. Verschicke nach einer Änderung einen neuen.
lessons-qr = QR-Code des Links
lessons-too-long-for-qr = Dieser Link ist zu lang für einen QR-Code.
lessons-too-long-for-link = Diese Lektion ist zu lang für einen Link. Verschicke sie als Datei; sie lässt sich unter „Training“, „Lektionen“ öffnen.
lessons-embed = In eine Seite einbetten
lessons-save-file = Als PGN-Datei speichern
lessons-nothing-to-print = Es gibt nichts zu drucken
lessons-no-exercises = Ein Arbeitsblatt enthält die Kapitel zum Lösen, und diese Lektion hat keine.
lessons-worksheet-advice = Das Arbeitsblatt passt auf A4 und Letter. Die Lösungen stehen am Ende auf einer eigenen Seite.
lessons-worksheet-name = Name:
lessons-worksheet-caption = { $number }. { side-name } am Zug
lessons-worksheet-named-caption = { $number }. { $name }. { side-name } am Zug
lessons-worksheet-answers = Lösungen: { $name }

lessons-who = Wer bist du?
lessons-who-advice = Alle, die auf diesem Gerät üben, haben ihre eigenen Ergebnisse und ihren eigenen Code.
lessons-unnamed-pupil = Schüler { $number }
lessons-pupil-progress = { $done } von { $count } erledigt
lessons-new-pupil = Jemand Neues
lessons-other-pupil = Ich bin jemand anderes
lessons-chapter = Kapitel
lessons-chapter-choice = { $number }/{ $count }: { $title } { $sign }
lessons-resume = Weiter, wo ich aufgehört habe
lessons-go-on = Weiter
lessons-next-chapter = Nächstes Kapitel
lessons-see-result = Zu meinem Ergebnis
lessons-start-again = Von vorn
lessons-analyse = Analyse
lessons-not-in-chapter = Dieser Zug kommt im Kapitel nicht vor
lessons-my-result = Mein Ergebnis
lessons-edit-or-share = Lektion bearbeiten oder teilen
lessons-keep = Lektion speichern
lessons-kept = Gespeichert unter „Training“, „Lektionen“
lessons-mark-clean = Auf Anhieb richtig
lessons-mark-helped = Mit Tipp
lessons-mark-failed = Nicht auf Anhieb
lessons-mark-none = Noch offen
lessons-result =
    { $left ->
        [0] { $right } von { $count } auf Anhieb richtig.
       *[other] { $right } von { $count } auf Anhieb richtig. Noch { $left } offen.
    }
lessons-tell-teacher = Sag deiner Lehrkraft Bescheid
lessons-your-name = Dein Name
lessons-type-name = Gib deinen Namen ein, dann bekommst du einen Code zum Verschicken.
lessons-code-advice = Der Code enthält deinen Namen und die Ergebnisse unten. Er ist eine Rückmeldung, kein Nachweis.
lessons-clear-marks = Ergebnisse löschen und neu beginnen

lessons-class = Die Klasse
lessons-class-advice = Am Ende bekommt jeder Schüler einen Code, den er dir schicken kann. Ein Code ist kein Nachweis: Man kann neu beginnen, sich helfen lassen oder einen erfinden.
lessons-paste-codes = Codes oder ganze Nachrichten einfügen
lessons-collect = In die Tabelle
lessons-results = Ergebnisse
lessons-pupil = Schüler
lessons-score = Punkte
lessons-got-it-right = Richtig gelöst
lessons-code-latest = Aktuell
lessons-code-earlier = Früher
lessons-code-outdated = Stand vor der Änderung der Kapitel
lessons-code-damaged = „{ $code }“ ist falsch getippt oder unvollständig. Ein Code besteht aus einem Namen, einem # und den Zeichen dahinter, ohne Leerzeichen.
lessons-code-other-lesson = Der Code von { $name } gehört zu einer anderen Lektion oder zu einem Stand vor der Änderung der Kapitel.
lessons-no-code = In diesem Text steht kein Code. Ein Code sieht so aus: Anna#K7M29QX4.
lessons-codes-too-long = Füge höchstens { $kilobytes } KB auf einmal ein.
lessons-teach-live = Live unterrichten
lessons-misses = Falsche Züge
lessons-missed-by = { $played }: { $names }
lessons-your-pupils = Deine Schüler
lessons-your-pupils-advice = Auf Anhieb gelöste Kapitel, aus Codes und Live-Unterricht. Schüler werden am Namen erkannt.
lessons-in-all = Gesamt
lessons-out-of = { $right }/{ $count }
