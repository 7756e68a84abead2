link-no-page = Es gibt keine Seite namens „{ $name }“.
link-parameter = Der Parameter „{ $name }“ im Link stimmt nicht: { $cause }.

link-missing = Er fehlt
link-unexpected = Diese Seite kennt ihn nicht
link-repeated = Er kommt mehrfach vor
link-second-start = „fen“ legt die Ausgangsstellung schon fest
link-second-game = „{ $name }“ legt die Partie schon fest
link-no-choice = „{ $text }“ ist keiner der Werte { $choices }
link-side = „{ $text }“ ist nicht white, black oder random
link-game = „{ $text }“ bezeichnet keine Partie
link-ply = „{ $text }“ ist keine Anzahl von Zügen
link-chapter = „{ $text }“ ist keine Kapitelnummer
link-drill = Es gibt keine Übung namens „{ $text }“
link-unfinished-solution = Er muss mit einem Zug der lösenden Seite beginnen und enden
link-relay = „{ $text }“ ist keine Relay-Adresse; sie muss mit wss:// oder ws:// beginnen
link-too-many-relays = Es sind mehr als { $most } Relays
link-damaged = Er ist beschädigt oder wurde unterwegs abgeschnitten
link-too-long = Er enthält mehr als { $megabytes } MB

link-no-game = Er enthält keine Partie

frame-panel-game = Partie
frame-panel-brawl = Bot-Duell
frame-panel-analysis = Analyse
frame-panel-sandbox = Freies Brett
frame-panel-explorer = Explorer
frame-panel-exercise = Übung
frame-panel-learn = Lernen
frame-panel-reading = Lesen

copy-name =
    { $what ->
       *[link] Link
        [invitation] Einladung
        [code] Code
        [embed] Einbettungscode
        [board] HTML des Bretts
        [fen] FEN
        [pgn] PGN
    }
copy-button =
    { $what ->
       *[link] Link kopieren
        [code] Code kopieren
        [embed] HTML kopieren
        [fen] FEN kopieren
        [pgn] PGN kopieren
    }
copy-done = { copy-name } kopiert.
copy-by-hand = Markiere den Text, um ihn zu kopieren.

host-unreadable = eine Nachricht braucht type; type, fen, pgn und san müssen Text sein, ply eine ganze Zahl
host-type = der Typ „{ $text }“ ist nicht „load“, „move“, „go“ oder „flip“
host-nothing-to-load = „load“ braucht entweder fen oder pgn, als Text
host-fen = fen ist fehlerhaft: { $cause }
host-pgn = pgn ist fehlerhaft: { $cause }
host-no-move = „move“ braucht san, als Text
host-no-ply = „go“ braucht ply, die Zahl der Halbzüge seit dem Anfang
host-no-board = diese Ansicht hat kein Brett, auf dem das ginge

frame-panic = Outpost wurde wegen eines internen Fehlers angehalten. Lade die Seite neu, um weiterzumachen.
frame-announcements = Meldungen
frame-no-code = Diese Ansicht konnte nicht geladen werden
frame-no-code-advice = Prüfe deine Verbindung und versuch es noch einmal.
frame-try-again = Erneut versuchen
site-home = Outpost, Startseite
site-name = Outpost
site-navigation = Hauptmenü
site-play = Spielen
site-train = Training
site-analyse = Analyse
site-games = Partien
site-settings = Optionen
frame-dismiss = Ausblenden
frame-engine-failed = Die Engine lässt sich nicht starten oder bricht immer wieder ab. Deine Partie geht nicht verloren.
frame-undo = Rückgängig
frame-update-ready = Eine neue Version ist bereit.
frame-update = Aktualisieren
frame-later = Später
frame-deleted = „{ $name }“ gelöscht.
link-broken = Dieser Link funktioniert nicht
link-no-screen = Er führt zu keiner Ansicht.

title = { $screen } · { site-name }
title-bad-link = Fehlerhafter Link
title-game = Partie
title-learn = Lernen
title-middlegame = Das Mittelspiel
title-lessons = Lektionen
title-lesson = Lektion
title-print = Drucken
title-play = Spielen
title-levels = Stufen
title-build-a-bot = Bot bauen
title-brawl = Bot-Duell
title-rating = Wertung
title-analysis = Analyse
title-sandbox = Freies Brett
title-library = Bibliothek
title-explorer = Explorer
title-opponents = Gegner
title-train = Training
title-today = Heute
title-progress = Fortschritt
title-mistakes = Fehler
title-puzzles = Aufgaben
title-practice = Übung
title-daily-puzzle = Aufgabe des Tages
title-run = Drei-Minuten-Sprint
title-cycles = Durchgänge
title-guess = Züge raten
title-find-the-move = Finde den Zug
title-openings = Eröffnungen
title-endgames = Endspiele
title-settings = Optionen
title-play-chess = Schach spielen

frame-close = Schließen
frame-loading = Wird geladen …
frame-go-home = Zur Startseite
frame-print = Drucken
frame-pieces-credit = Figuren von Cburnett und Rfc1394, bearbeitet von shaack · creativecommons.org/licenses/by-sa/3.0
graph-label = { $name }: Verlauf von { $first } bis { $last }
frame-rated-bot = { $name } ({ $rating })

home-your-rating = Deine Wertung
home-rating-example = Deine Wertung, z. B. 1450
home-start = Los
home-rated = Ich habe eine Wertung
home-question = Wie gut spielst du?
home-question-purpose = Danach richten sich deine ersten Gegner und Aufgaben.
home-new = Ich fange gerade an
home-casual = Ich spiele ab und zu
home-skip = Überspringen
home-bad-rating = Gib eine Zahl von { $least } bis { $most } ein, z. B. 1450.
home-waiting = Deine Partie wartet
home-left-at = Du hast sie im { $number }. Zug unterbrochen.
home-resume = Fortsetzen: { $name }
home-resume-two-players = Fortsetzen: Zu zweit
home-training = Dein Training heute
home-mistakes =
    { $count ->
        [one] 1 Fehler aus deinen Partien wartet darauf, verbessert zu werden.
       *[other] { GROUPED($count) } Fehler aus deinen Partien warten darauf, verbessert zu werden.
    }
home-start-training = Training starten
home-learn = Schach lernen
home-rules = Die Regeln, Schritt für Schritt.
home-start-learning = Kurs beginnen
home-next = Als Nächstes: { $chapter }.
home-ready = Bereit für eine Partie?
home-your-level = { $name } spielt etwa so stark wie du. { $terms }
home-play = Gegen { name-acc } spielen
home-keep-learning = Weiterlernen
home-rest-of-course = Der Rest des Kurses
home-review = Meine Partien auswerten
home-review-sources = Von hier, lichess, chess.com oder aus einer Datei
home-new-game = Neue Partie
home-new-game-choices = Wähle Gegner und Bedenkzeit
home-licences = Lizenzen

settings-theme-system = System
settings-theme-light = Hell
settings-theme-dark = Dunkel
settings-board-lagoon = Lagune
settings-board-walnut = Walnuss
settings-board-slate = Schiefer
settings-board-heath = Heide
settings-pieces-classic = Klassisch
settings-pieces-club = Klub
settings-pieces-modern = Modern
settings-puzzles-all = Alle Aufgaben
settings-puzzles-shipped = Von Outpost
settings-puzzles-imported = Importierte
settings-language = Sprache
settings-language-automatic = Wie im Browser: { $name }
settings-language-note = Die Übersetzungen stammen von einem Sprachmodell und können Fehler enthalten.
settings-language-failed = Diese Sprache konnte nicht geladen werden. Prüfe deine Verbindung und versuch es noch einmal.
settings-look = Aussehen
settings-theme = Design
settings-board = Brettfarben
settings-pieces = Figuren
settings-figurines = Figurinen
settings-figurines-note = Züge mit Figurensymbolen schreiben
settings-coordinates = Koordinaten
settings-animation = Animation
settings-title = Optionen
settings-play = Spielen
settings-sound = Ton
settings-bots-talk = Bots plaudern
settings-bots-talk-note = Ein paar Worte vor und nach der Partie.
settings-queen = Immer zur Dame
settings-queen-note = Ohne Nachfrage umwandeln.
settings-coach = Trainer
settings-coach-note = Hilft dir in Partien gegen Bots vom ersten Zug an. Solche Partien werden nicht gewertet.
settings-names = Deine Namen
settings-names-note = Importierte Partien mit diesen Namen gelten bei den Fehlerkarten und beim Fortschritt als deine.
settings-backup = Sicherung
settings-backup-note = Alles wird in diesem Browser gespeichert, und Browser können die Daten löschen; Safari tut das nach einer Woche ohne Besuch. Eine einzige Datei enthält deine Partien, Auswertungen, Karten, Wertungen und Optionen. Beim Wiederherstellen werden deine vorhandenen Daten ergänzt, nicht ersetzt.
settings-save-backup = Sicherung speichern
settings-restore-backup = Wiederherstellen
settings-credits = Die Figuren „Klassisch“ stammen von Cburnett und Rfc1394, wurden von shaack bearbeitet und stehen unter CC BY-SA 3.0. Die Figuren „Klub“ und „Modern“ und die Gesichter stammen von Outpost und stehen unter dessen Lizenz. Die Symbole stammen von Lucide und stehen unter der ISC-Lizenz. Die Eröffnungsnamen stammen von lichess und sind gemeinfrei.
settings-licences = Lizenzen und Danksagung

network-no-connection = Der Download konnte nicht starten. Prüfe deine Verbindung.
network-cut = Der Download wurde unterbrochen.
network-not-served = Der Server dieser Website hat das große Netz nicht gesendet.
network-damaged = Die Datei des großen Netzes ist beschädigt oder gehört zu einer anderen Version von Outpost.
network-no-room = Dieser Browser hat keinen Platz für das große Netz.
network-downloading = Das große Netz wird heruntergeladen …
network-download = Herunterladen
network-stop = Stopp
network-carries-on = Die Engine rechnet mit ihrem kleinen Netz weiter.
network-offer = Eine stärkere Engine
network-no-thanks = Nein, danke
network-name = Großes neuronales Netz
network-remove = Entfernen
network-engine = Engine
network-megabytes = { $megabytes }{ "\u00a0" }MB
network-in-use = Die stärkere Engine ist aktiv und funktioniert auch offline.
network-download-size = Einmaliger Download von { $size }.
network-absent = Macht die Analyse und den Boss stärker. Nach einem einmaligen Download von { $size } funktioniert es auch offline.
network-kept = Aktiv für die Analyse und den Boss. Es belegt { $size } auf diesem Gerät.
network-cores =
    Die Analyse und der Boss rechnen auf { $count ->
        [one] 1 Kern
       *[other] { $count } Kernen
    }. Auswertungen und die anderen Bots sind auf jedem Gerät gleich, egal was du hier wählst.
