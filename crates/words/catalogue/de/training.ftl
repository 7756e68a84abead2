training-title = Training
training-lead = Ein paar Minuten am Tag genügen. Nichts davon ändert deine Partiewertung.
training-today = Heute
training-progress = Fortschritt
training-progress-about = Deine Schwächen und deine Ergebnisse
training-course-about = Die Regeln vom ersten Zug an
training-lessons = Lektionen
training-lessons-about = Öffne eine Studie oder schreib eine für deine Klasse
training-mistakes = Fehler
training-mistakes-about = Übe an deinen eigenen Fehlern, bis der richtige Zug sitzt.
training-puzzles = Aufgaben
training-puzzles-about = Taktik, die mit dir mitwächst.
training-openings = Eröffnungen
training-openings-about = Lerne deine Varianten und frische sie auf.
training-endgames = Endspiele
training-endgames-about = Gewinne oder halte die Endspiele, die jeder braucht.
training-review-to-begin = Werte zuerst eine Partie aus
training-cards-due = { $count ->
    [0] Nichts fällig
    [one] 1 Karte fällig
   *[other] { GROUPED($count) } Karten fällig
}
training-moves-due = { $count ->
    [0] Nichts fällig
    [one] 1 Zug fällig
   *[other] { GROUPED($count) } Züge fällig
}
training-puzzle-rating-is = Taktikwertung { $rating }
training-drills-passed = { $passed } von { $all } bestanden
training-start = Starten
training-play-a-game = Partie spielen
training-percent = { $percent } %

training-day-done = { $streak ->
    [one] Für heute geschafft
   *[other] Geschafft, { $streak } Tage in Folge
}
training-day-begun = Angefangen. Mach weiter
training-day-length = Etwa { $minutes } Minuten
training-length = Dauer
training-length-choice = { $minutes } Min.
training-minutes-to-go = { $minutes ->
    [one] Minute übrig
   *[other] Minuten übrig
}
training-carry-on = Weiter
training-skip = Auslassen
training-todays-training = Dein Training heute
training-activity = { $activity ->
    [focus] { $count ->
        [one] 1 Stellung zu deinem Schwerpunkt
       *[other] { $count } Stellungen zu deinem Schwerpunkt
    }
    [play_out] { $count ->
        [one] 1 Stellung zum Ausspielen
       *[other] { $count } Stellungen zum Ausspielen
    }
    [missed_puzzle] { $count ->
        [one] 1 nicht gelöste Aufgabe
       *[other] { $count } nicht gelöste Aufgaben
    }
    [due_card] { $count ->
        [one] 1 fällige Karte
       *[other] { $count } fällige Karten
    }
    [line] { $count ->
        [one] 1 Repertoirevariante
       *[other] { $count } Repertoirevarianten
    }
    [new_card] { $count ->
        [one] 1 neue Karte
       *[other] { $count } neue Karten
    }
    [ending] { $count ->
        [one] 1 Endspiel
       *[other] { $count } Endspiele
    }
   *[puzzle] { $count ->
        [one] 1 Aufgabe
       *[other] { $count } Aufgaben
    }
}
training-purpose = { $activity ->
    [focus] Erst deine eigenen, dann ähnliche
    [play_out] Gegen einen Gegner deiner Stärke
    [missed_puzzle] Bis du sie richtig löst
    [due_card] Deine Fehler, bevor du sie vergisst
    [line] Züge, die fällig sind
    [new_card] Deine lehrreichsten Fehler
    [ending] Zum Ausspielen gegen den Boss
   *[puzzle] Passend zu deiner Taktikwertung
}
training-caption-focus = { $weakness }. { $source }
training-caption-new-card = Eine neue Karte aus einer deiner Partien.
training-caption-due-card = Eine fällige Karte.
training-caption-line = Dein Repertoire: { $name }.
training-caption-ending = { $title }. { $lesson }
training-caption-missed-puzzle = Eine Aufgabe, die du zuvor nicht gelöst hast. Sie wird nicht gewertet.
training-caption-puzzle = Eine Aufgabe.
training-right-without-help = { $count } ohne Hilfe richtig
training-missed-come-back = Karten und Aufgaben, die du nicht gelöst hast, kommen morgen wieder.
training-more-puzzles = Mehr Aufgaben
training-weakest-point = Deine größte Schwäche
training-your-focus = Dein Schwerpunkt
training-place-to-start = Der beste Einstieg
training-see-progress = Fortschritt ansehen
training-ten-games = Ab zehn ausgewerteten Partien richtet sich das Tagestraining nach deiner größten Schwäche.
training-import-your-games = Deine Partien importieren
training-day-lacks-puzzles = Die Aufgaben konnten nicht geladen werden. Prüfe deine Verbindung und lade die Seite neu.

training-your-mistakes = Deine Fehler
training-all-mistakes = Alle Fehler
training-no-cards = Noch keine Karten
training-no-cards-text = Werte eine deiner Partien aus, dann wird hier aus jedem Fehler eine Karte.
training-open-library = Bibliothek öffnen
training-none-found = In deinen ausgewerteten Partien wurden keine gefunden.
training-group-count = { $count ->
    [one] 1 Karte
   *[other] { GROUPED($count) } Karten
} · { GROUPED($due) } fällig
training-all-done = Alles erledigt
training-next-card-due = Die nächste Karte ist { $when } fällig.
training-practise-ahead = Im Voraus üben
training-due-figure = { GROUPED($due) } fällig
training-due-of = { $count ->
    [one] (insgesamt 1 Karte)
   *[other] (insgesamt { GROUPED($count) } Karten)
}
training-by-cause = Nach Ursache
training-by-phase = Nach Phase
training-card-place = Karte { $number } von { $count }.
training-card-comes-back = Diese Karte kommt { $when } wieder dran.
training-see-in-game = In der Partie ansehen
training-delete-card = Karte löschen
training-card-name = Karte zu { $played }

training-puzzles-not-loaded = Die Aufgaben konnten nicht geladen werden
training-check-connection = Prüfe deine Verbindung und lade die Seite neu.
training-about-puzzle = Aufgabe { $id }, Wertung { $rating }: { $themes }.
training-next-puzzle = Nächste Aufgabe
training-puzzle-rating = Taktikwertung
training-streak = Serie
training-best-streak = Beste Serie
training-theme-label = Thema
training-any-theme = Alle Themen
training-source = Quelle
training-import-csv = CSV importieren
training-find-the-move = Finde den Zug
training-remove-imported = Importierte Aufgaben entfernen
training-imported-puzzles = Importierte Aufgaben
training-more-ways = Weitere Übungsformen

training-from-own-game = Aus einer deiner Partien.
training-from-other-game = Aus einer fremden Partie.
training-from-course = Aus dem Mittelspielkurs: { $idea }.
training-from-repertoire = Eine Variante aus dem Repertoire „{ $name }“.
training-own-place = Deine Stellung { $number } von { $count }.
training-its-games = Deine Partien damit
training-its-repertoire = Repertoire aufbauen
training-related-ideas = Im Kurs:
training-time-left = Restzeit

training-daily = Aufgabe des Tages
training-daily-about = Für alle dieselbe
training-daily-text = { $date }: Alle bekommen diese Aufgabe, und von Montag bis Sonntag wird es immer schwerer.
training-daily-mark = { $mark ->
    [clean] Du hast sie gelöst. Morgen gibt es eine neue.
    [helped] Du hast dir einen Tipp geben lassen. Morgen gibt es eine neue.
   *[failed] Diesmal hat es nicht geklappt. Morgen gibt es eine neue.
}

training-run = Drei-Minuten-Sprint
training-run-about = So viele Aufgaben, wie du schaffst
training-run-rules = Die Aufgaben fangen leicht an und werden schwerer. Es gibt keine Tipps, ein falscher Zug beendet die Aufgabe, und nach { $misses } Fehlern ist der Sprint vorbei. Er ändert keine Wertung.
training-run-best = Rekord
training-run-best-is = Rekord: { $score }
training-run-score = Gelöst
training-run-misses = Fehler
training-run-stop = Sprint beenden
training-run-ended = Dein letzter Sprint ist abgelaufen, während du weg warst.
training-run-again = Neuer Sprint
training-run-record = Neuer Rekord
training-run-missed = Diese kommen morgen wieder
training-run-puzzle = Wertung { $rating }

training-cycles = Durchgänge
training-cycles-about = Wiederhole ein Aufgabenpaket, jedes Mal schneller
training-cycles-lead = Löse dasselbe Paket immer wieder, mit mindestens einem Tag Pause, bis du die Lösungen auf einen Blick siehst. Das ändert keine Wertung.
training-new-set = Neues Paket
training-set-size = Aufgaben im Paket
training-set-level = Schwierigkeit
training-set-level-name = { $level ->
    [0] Leichter
   *[1] Deine Wertung
    [2] Schwerer
}
training-set-count = { $count } Aufgaben
training-make-set = Paket erstellen
training-mixed-themes = Gemischte Themen
training-set-name = { $theme }: { $count ->
    [one] 1 Aufgabe
   *[other] { $count } Aufgaben
}, Wertung um { $rating }
training-delete-set = Löschen
training-begin-cycle = Durchgang { $number } starten
training-resume-cycle = Durchgang { $number } fortsetzen
training-cycle = Durchgang
training-cycle-number = Durchgang { $number }
training-cycle-done = Erledigt
training-cycle-time = Zeit
training-of = { $part } von { $all }
training-all-sets = Alle Pakete
training-no-such-set = Dieses Paket gibt es hier nicht
training-no-such-set-text = Es wurde gelöscht oder in einem anderen Browser erstellt.

training-guess = Züge raten
training-guess-about = Rate die Züge einer Partie aus deiner Bibliothek.
training-guess-scored = Die Engine vergibt die Punkte
training-guess-lead = Übernimm eine Seite in einer Partie und wähle jeden Zug, bevor du ihn siehst. Ist dein Zug so gut wie der beste, bringt er 10 Punkte, egal was gespielt wurde.
training-guess-search = Bibliothek durchsuchen
training-guess-no-games = Keine Partien zum Raten
training-guess-no-games-text = Importiere ein paar Partien, etwa von einem Meister, dann erscheinen sie hier.
training-guess-no-match = Keine Partie passt.
training-guess-no-moves = { side-name } macht in dieser Partie keinen Zug.
training-guess-points = Punkte
training-guess-same = Wie gespielt
training-guess-left = Züge übrig
training-guess-another = Andere Partie

training-diary = Trainingstage
training-diary-summary = Du hast an { $days } der letzten { $among } Tage trainiert.
training-diary-streak = { $days ->
    [one] 1 Tag in Folge
   *[other] { $days } Tage in Folge
}
training-effort = { $effort ->
    [finished] Tagestraining geschafft
    [practised] Etwas geübt
   *[rested] Kein Training
}
training-diary-day = { $date }: { training-effort }

training-endgames-lead = Gewinne oder halte jedes Endspiel gegen den Boss. Jeder Weg, der zum Ziel führt, zählt.
training-next-drill = Nächste Übung
training-passed = bestanden
training-move-was-shown = Dir wurde ein Zug gezeigt. Schaff es noch einmal allein, dann hast du bestanden.
training-all-endgames = Alle Endspiele
training-goal = { $goal ->
    [mate] Matt
   *[win] Gewinn
    [hold] Remis
}

training-rating = Wertung
training-accuracy = Genauigkeit
training-accuracy-over-time = Genauigkeit im Verlauf
training-start-graph = Werte eine Partie aus, dann beginnt diese Kurve.
training-trend-takes = Ein Trend zeigt sich erst ab { $games } ausgewerteten Partien.
training-trend = { $direction ->
    [up] { $now } % in deinen letzten { $games } Partien, mehr als die { $before } % davor.
    [down] { $now } % in deinen letzten { $games } Partien, weniger als die { $before } % davor.
   *[level] { $now } % in deinen letzten { $games } Partien, etwa so viel wie die { $before } % davor.
}
training-errors-by-cause = Fehler nach Ursache
training-errors-by-phase = Fehler nach Partiephase
training-results-by-opening = Ergebnisse nach Eröffnung
training-results-by-colour = Ergebnisse nach Farbe
training-results = { GROUPED($won) } gewonnen · { GROUPED($drawn) } remis · { GROUPED($lost) } verloren
training-as-side = Mit { side-name }
training-opening-as-side = { $opening } mit { side-name }
training-nothing-to-chart = Noch nichts zu zeigen
training-nothing-to-chart-text = Spiele oder importiere ein paar Partien und werte sie aus. Dann siehst du hier deine Genauigkeit, deine Fehler und deine Ergebnisse.
training-import-games = Partien importieren

training-drill-chapter = { $id ->
    [basic-mates] Elementare Mattführungen
    [king-and-pawn] König und Bauer
    [pawn-endings] Bauernendspiele
    [queen-against-pawn] Dame gegen Bauer
    [rook-endings] Turmendspiele
    [minor-pieces] Leichtfiguren
   *[other] { "" }
}
training-drill-title = { $id ->
    [two-rooks] Zwei Türme
    [queen] Die Dame
    [rook-finish] Der Turm: die letzten Schritte
    [rook] Der Turm
    [two-bishops] Zwei Läufer
    [bishop-knight-corner] Läufer und Springer: am Rand entlang
    [bishop-knight] Läufer und Springer
    [square-run] Außerhalb des Quadrats
    [square-catch] Im Quadrat
    [sixth-rank] König auf der sechsten Reihe
    [opposition] Die Opposition einnehmen
    [key-squares] Schlüsselfelder
    [straight-back] Gerade zurück
    [defend-opposition] Die Opposition halten
    [distant-opposition] Fernopposition
    [rook-pawn] Der Randbauer
    [breakthrough] Der Durchbruch
    [outside-pawn] Der entfernte Freibauer
    [protected-pawn] Der gedeckte Freibauer
    [triangulation] Das Dreiecksmanöver
    [trebuchet] Gegenseitiger Zugzwang
    [reti] Zwei Ziele zugleich
    [queen-centre-pawn] Gegen den Zentrumsbauern
    [queen-knight-pawn] Gegen den Springerbauern
    [bishop-pawn] Der Läuferbauer hält remis
    [rook-pawn-queen] Der Randbauer hält remis
    [rook-cut-off] Turm gegen Bauer
    [lucena] Die Lucena-Stellung
    [cut-off] Den König abschneiden
    [philidor] Die Philidor-Stellung
    [back-rank] Die passive Verteidigung
    [rook-skewer] Die Umgehung
    [seventh-rank] Der Turm vor seinem Bauern
    [wrong-bishop] Der falsche Läufer
    [opposite-bishops] Ungleichfarbige Läufer
    [knight-pawn] Springer gegen Bauer
    [bishop-rook] Läufer gegen Turm
    [queen-rook] Dame gegen Turm
   *[other] { "" }
}
training-drill-lesson = { $id ->
    [two-rooks] Ein Turm schneidet den König entlang einer Reihe ab, der andere gibt auf der nächsten Schach. So geht es abwechselnd bis zum Rand. Kommt der König einem Turm nahe, zieh diesen Turm auf die andere Seite.
    [queen] Halte die Dame im Springerabstand zum König, dann muss er weichen. Steht er am Rand, lass ihm zwei Felder, damit es kein Patt gibt, und hol deinen König heran.
    [rook-finish] Der Turm hält den König am Rand fest. Mattsetzen kannst du, wenn sich die Könige gegenüberstehen und du am Zug bist. Mach also einen Wartezug mit dem Turm, wenn der andere König vor deinen treten soll.
    [rook] Der Turm sperrt den König in ein Rechteck. Verkleinere es, wenn das gefahrlos geht; sonst bring deinen König näher heran.
    [two-bishops] Nebeneinander bilden die Läufer eine Mauer. Schiebe sie mit Hilfe des Königs vor und treibe den gegnerischen König in eine beliebige Ecke. Achte dort auf Patt.
    [bishop-knight-corner] Das Matt lässt sich nur in einer Ecke von der Farbe des Läufers erzwingen. Nimm dem König die falsche Ecke und treibe ihn dann am Rand entlang: Der Springer zieht im Zickzack über f7, e5, d7, c5 und b7 und deckt die Felder, die der Läufer nicht erreicht.
    [bishop-knight] Zentralisiere zuerst alle drei Figuren und dränge den König an den Rand. Er wird in die sichere Ecke fliehen; treibe ihn von dort in die andere. Du hast fünfzig Züge.
    [square-run] Denk dir ein Quadrat vom Bauern bis zur letzten Reihe. Kann der gegnerische König es nicht betreten, braucht der Bauer keine Hilfe.
    [square-catch] Denk dir ein Quadrat vom Bauern bis zur letzten Reihe. Betritt es und bleib darin, während es schrumpft: Ein schräger Schritt kostet nicht mehr als ein gerader.
    [sixth-rank] Steht der König auf der sechsten Reihe vor seinem Bauern, gewinnst du, egal wer am Zug ist. Geh zur Seite und zieh den Bauern so vor, dass er die siebte Reihe ohne Schach erreicht.
    [opposition] Stell deinen König vor den Bauern, dem anderen König gegenüber, mit einem Feld dazwischen. Er muss ausweichen, und du rückst auf der anderen Seite vor. Spare dir Bauernzüge als Reservetempi auf.
    [key-squares] Solange ein Bauer die fünfte Reihe nicht erreicht hat, liegen seine drei Schlüsselfelder zwei Reihen vor ihm. Erreicht dein König eines davon, gewinnst du. Steuere das Feld an, das am weitesten vom anderen König entfernt ist.
    [straight-back] Bleib vor dem Bauern. Musst du zurückweichen, dann gerade auf seiner Linie. So kannst du dem gegnerischen König entgegentreten, auf welcher Seite er auch kommt.
    [defend-opposition] Der gegnerische König steht vor seinem Bauern, aber die Schlüsselfelder sind noch frei. Stell dich ihm mit einem Feld Abstand gegenüber und mach jeden seiner Schritte mit, damit er nie vorbeikommt.
    [distant-opposition] Die Nahopposition scheitert hier, weil dir dein eigener Bauer ein Feld nimmt. Stell dich dem gegnerischen König stattdessen aus der Ferne gegenüber, mit einer ungeraden Zahl von Feldern dazwischen.
    [rook-pawn] Gegen einen Randbauern ist es immer remis, wenn du die Ecke oder daneben die Läuferlinie erreichst. Die stärkere Seite kann nur pattsetzen.
    [breakthrough] Drei Bauern gegen drei, und beide Könige sind weit weg. Opfere zwei, damit der dritte freie Bahn hat. Beginne in der Mitte.
    [outside-pawn] Dein Freibauer ist weiter vom anderen Flügel entfernt. Lenke damit den gegnerischen König ab, schlag dann den anderen Freibauern und sei als Erster drüben.
    [protected-pawn] Der Freibauer ist gedeckt und bindet den gegnerischen König an sein Quadrat. Dein König kann in Ruhe eindringen und den anderen Bauern erobern.
    [triangulation] Wäre Schwarz am Zug, würdest du sofort gewinnen. Lauf mit dem König ein Dreieck, damit dieselbe Stellung mit Schwarz am Zug entsteht; dem gegnerischen König fehlt der Platz, um das nachzumachen.
    [trebuchet] Stehen beide Könige neben den blockierten Bauern und decken jeweils den eigenen, verliert die Seite am Zug ihren Bauern. Greif den Bauern zuerst von hinten an, damit der andere König zu früh ankommt.
    [reti] Direkt kannst du weder den Bauern einholen noch deinem eigenen helfen. Lauf auf der Diagonale, die dich beiden näher bringt, dann kann Schwarz nicht beide Pläne verhindern.
    [queen-centre-pawn] Gib Schach und fessle, bis der König vor seinen Bauern treten muss. Jedes Mal, wenn er das tut, bringst du deinen König einen Schritt näher.
    [queen-knight-pawn] Dasselbe Treppenmanöver funktioniert auch hier: Komm mit Schachs näher, zwinge den König vor den Bauern und gewinne so einen Schritt für deinen König.
    [bishop-pawn] Gibt die Dame auf der Springerlinie Schach, geh in die Ecke und nicht vor den Bauern. Schlägt die Dame ihn, bist du patt.
    [rook-pawn-queen] Bleib neben dem Bauern oder in der Ecke. Steht dein König in der Ecke, ist er patt, solange die Dame ihn nicht freigibt. So hat der gegnerische König nie Zeit heranzukommen.
    [rook-cut-off] Schneide den König entlang deiner fünften Reihe ab. Läuft der Bauer allein weiter, greift der Turm ihn von der Seite oder von hinten an und erobert ihn; wartet er ab, kommt dein König heran.
    [lucena] Treibe den gegnerischen König mit einem Schach eine Linie weiter weg und stell dann deinen Turm auf die vierte Reihe. Dein König tritt heraus, und beim letzten Schach zieht der Turm dazwischen: der Brückenbau.
    [cut-off] Der Turm hält den gegnerischen König zwei Linien vom Bauern fern. Rücke mit deinem König trotz der Schachs im Zickzack vor und decke dann den Bauern mit dem Turm.
    [philidor] Lass deinen Turm auf deiner dritten Reihe, damit der König nicht vorrücken kann. Sobald der Bauer diese Reihe betritt, hat der König keinen Schutz mehr: Geh ans andere Ende und gib Schach von hinten.
    [back-rank] Gegen einen Springer- oder Randbauern genügt es abzuwarten. Lass den König vor dem Bauern und den Turm auf der Grundreihe; dem Angreifer fehlt auf der anderen Seite der Platz.
    [rook-skewer] Der gegnerische König hat die beiden sicheren Felder g7 und h7 verlassen. Schwenke den Turm in die andere Ecke: Wird der Bauer geschlagen, gewinnst du mit einem Spieß den Turm hinter dem König.
    [seventh-rank] Lass deinen König auf g2 oder h2 und deinen Turm hinter dem Bauern. Deckt der gegnerische König den Bauern, gib von hinten Schach: Er kann sich nirgends verstecken. Kehre dann auf die Linie des Bauern zurück.
    [wrong-bishop] Der Läufer beherrscht das Umwandlungsfeld in der Ecke nicht. Bring deinen König dorthin und pendle: Er kann pattgesetzt, aber nie vertrieben werden.
    [opposite-bishops] Lass den König vor den Bauern und greif mit dem Läufer den Bauern an, der auf der Farbe des Läufers steht, damit der gegnerische König an dessen Deckung gebunden ist. Rückt der andere vor, gib den Läufer für beide.
    [knight-pawn] Ein Springer kann einen Bauern auch ohne seinen König aufhalten. Bring ihn auf das Feld vor dem Bauern oder auf eines, von dem er es deckt. Wird er vertrieben, kommt er mit Hilfe von Gabeln zurück.
    [bishop-rook] Sicher ist die Ecke, die dein Läufer nicht beherrscht. Zieh bei einem Schach auf der Grundreihe den Läufer dazwischen; hält der Turm die Fesselung aufrecht, ist es Patt.
    [queen-rook] Führe mit einem Dreieck von Damenschachs dieselbe Stellung mit Schwarz am Zug herbei. Dann muss sich der Turm von seinem König entfernen, und nach einigen Schachs eroberst du ihn durch einen Doppelangriff.
   *[other] { "" }
}

training-cause = { $id ->
    [hangingPiece] Hängende Figur
    [fork] Gabel
    [skewer] Spieß
    [discoveredAttack] Abzugsangriff
    [pin] Fesselung
    [trappedPiece] Figurenfang
    [deflection] Ablenkung
    [attraction] Hinlenkung
    [capturingDefender] Beseitigung des Verteidigers
    [intermezzo] Zwischenzug
    [backRankMate] Grundreihenmatt
    [promotion] Umwandlung
    [allowedMate] Matt zugelassen
    [missedMate] Matt verpasst
    [stalemate] Patt
    [repetition] Stellungswiederholung
    [ending] Elementares Endspiel
    [ignoredThreat] Drohung übersehen
    [leftUnguarded] Deckung aufgegeben
    [openedLine] Linie geöffnet
    [unsafeSquare] Unsicheres Feld
    [missedCapture] Schlagzug verpasst
    [doubleAttack] Doppelangriff
    [target] Unhaltbare Schwäche
    [forcingPlay] Schachs und Mattdrohungen
    [kingAttack] Königsangriff
    [kingCover] Bauernschutz des Königs
    [castling] Rochade
    [passedPawn] Freibauer
    [weakPawn] Bauernschwächen
    [openFile] Offene Linie
    [outpost] Vorposten
    [activity] Figurenaktivität
    [development] Entwicklung
    [lostTime] Tempoverlust
    [initiative] Initiative
    [pawnBreak] Bauernhebel
    [centre] Zentrum
    [space] Raum
    [bishopPair] Läuferpaar
    [trade] Falscher Abtausch
    [activeKing] Aktiver König
    [opposition] Opposition
    [material] Materialverlust
    [position] Schlechtere Stellung
   *[other] { "" }
}
training-theme = { $id ->
    [mateIn1] Matt in 1
    [mateIn2] Matt in 2
    [mateIn3] Matt in 3
    [mate] Alle Matts
    [backRankMate] Grundreihenmatt
    [hangingPiece] Hängende Figur
    [fork] Gabel
    [pin] Fesselung
    [skewer] Spieß
    [discoveredAttack] Abzugsangriff
    [trappedPiece] Figurenfang
    [sacrifice] Opfer
    [promotion] Umwandlung
    [quietMove] Stiller Zug
    [opening] Eröffnung
    [middlegame] Mittelspiel
    [endgame] Endspiel
    [oneMove] Ein Zug
    [short] Zwei Züge
    [long] Drei Züge oder mehr
   *[other] { "" }
}
training-theme-listed = { $id ->
    [mateIn1] Matt in 1
    [mateIn2] Matt in 2
    [mateIn3] Matt in 3
    [mate] Matt
    [backRankMate] Grundreihenmatt
    [hangingPiece] hängende Figur
    [fork] Gabel
    [pin] Fesselung
    [skewer] Spieß
    [discoveredAttack] Abzugsangriff
    [trappedPiece] Figurenfang
    [sacrifice] Opfer
    [promotion] Umwandlung
    [quietMove] stiller Zug
    [opening] Eröffnung
    [middlegame] Mittelspiel
    [endgame] Endspiel
    [oneMove] ein Zug
    [short] zwei Züge
    [long] drei Züge oder mehr
   *[other] { "" }
}

home-working-on = Dein Schwerpunkt: { $weakness }.
home-nearest-level = { $name } kommt deiner Stärke am nächsten. { $terms }
home-standing = Dein Stand
home-own-position = Aus einer deiner Partien: { side-name } am Zug
home-rating-label = Partiewertung
home-days-in-a-row = { $days ->
    [one] Tag in Folge
   *[other] Tage in Folge
}
home-last-game = { $result ->
    [won] Du hast gegen { name-acc } gewonnen
    [drawn] Du hast gegen { name-acc } remis gespielt
    [lost] Du hast gegen { name-acc } verloren
   *[open] Deine Partie gegen { name-acc }
}
home-review-last = Letzte Partie auswerten
home-see-review = { $accuracy } % Genauigkeit. Zur Auswertung
home-next-opponent = Deine nächste Herausforderung, Wertung { $rating }

training-level = Deine Spielstärke
training-level-note = Nach dieser Wertung richten sich deine ersten Gegner und Aufgaben. Sie folgt der Schnellschach-Skala von lichess. Wenn du sie korrigierst, werden deine Partie- und deine Taktikwertung neu berechnet.
training-level-field = Anfangswertung
training-level-save = Speichern
training-level-saved = Deine Wertung ist jetzt { $rating }, deine Taktikwertung { $puzzles }.
