games-title = { $white } – { $black }
games-title-unreadable = Unlesbarer Eintrag
games-title-analysis = Analyse
games-title-unnamed = Unbenannte Partie
games-event-rated = Gewertete Partie
games-event-casual = Ungewertete Partie
games-scope-everything = Alles
games-scope-namesake = „{ $name }“ (Sammlung)
games-scope-own = Meine Partien
games-order = { $order ->
   *[added] Neu hinzugefügt
    [newest] Neueste
    [oldest] Älteste
    [longest] Längste
    [opening] Nach Eröffnung
}
games-show = { $show ->
   *[all] Alle Partien
    [played] Hier gespielt
    [imported] Importiert
    [analysis] Analysen
    [won] Meine Siege
    [drawn] Remispartien
    [lost] Meine Niederlagen
    [unreviewed] Nicht ausgewertet
}
games-time-class = { $class ->
    [bullet] Bullet
    [blitz] Blitz
    [rapid] Schnellschach
    [classical] Klassisch
   *[daily] Fernschach
}
games-filter-me = { $side ->
    [white] Du mit Weiß
    [black] Du mit Schwarz
   *[either] Du
}
games-filter-player = { $side ->
    [white] { $name } mit Weiß
    [black] { $name } mit Schwarz
   *[either] { $name }
}
games-filter-since = ab { $date }
games-filter-until = bis { $date }
games-spellings = Als ein Spieler gezählt: { $spellings }
games-date-unreadable = „{ $text }“ ist kein Datum. Schreibe Jahr, Monat und Tag, z. B. 2026-03-09
games-date-ambiguous = Bei „{ $text }“ könnte der Tag oder der Monat vorn stehen. Schreibe Jahr, Monat und Tag, z. B. 2026-03-09
games-date-backwards = { $until } liegt vor { $since }
games-braces-changed = PGN erlaubt kein { "}" } in einem Kommentar, deshalb steht im Export stattdessen ein ).

games-paste-fetching = Wird von lichess abgerufen …
games-paste-empty = Füge zuerst eine Partie, eine Stellung oder einen Link ein.
games-paste-fen = Diese FEN lässt sich nicht lesen: { $fault }.
games-paste-no-game = Das enthält keine Partie: Es ist weder PGN noch FEN noch ein Link.
games-paste-chess-com = chess.com lässt andere Websites eine Partie nicht über ihren Link lesen. Kopiere dort unter „Teilen“ die PGN und füge sie ein, oder ruf deine Partien im Import der Bibliothek über deinen Benutzernamen ab.
games-paste-other-link = Es lassen sich nur Links zu Partien, Studien und zum Analysebrett von lichess öffnen. Kopiere die PGN der Partie von der verlinkten Seite und füge sie ein, oder ruf deine Partien im Import der Bibliothek über deinen Benutzernamen ab.
games-paste-not-public = Unter diesem Link gibt es bei lichess nichts Öffentliches. Ist es eine private Studie, lade dort die PGN herunter und importiere sie.
games-paste-no-answer = lichess hat nicht geantwortet. Prüfe, ob du online bist, und versuch es noch einmal.

# In the dative.
games-service = { $service ->
    [site] dieser Website
   *[other] { $service }
}
games-fetch-no-connection = Die Verbindung zu { games-service } ist fehlgeschlagen. Prüfe, ob du online bist.
games-fetch-too-many = Zu viele Anfragen bei { games-service }. Warte eine Minute und versuch es dann noch einmal.
games-fetch-status = Von { games-service } kam der Fehler { $status } zurück. Versuch es später noch einmal.
games-fetch-unreadable = Die Antwort von { games-service } war nicht lesbar. Versuch es später noch einmal.
games-fetch-timed-out = Von { games-service } kam nicht rechtzeitig eine Antwort. Versuch es später noch einmal.

games-import-games = Partien importieren
games-import-position = Das ist eine Stellung, keine Partie. Du kannst sie unter „Analyse“ öffnen.
games-import-paste = PGN oder lichess-Link einfügen
games-collection = Sammlung
games-import-no-collection = Keine: Es sind meine Partien
games-import-text = Text importieren
games-import-file = Datei wählen
games-import-account = Aus dem Konto eines Spielers
games-import-service = Plattform
games-import-username = Benutzername
games-import-how-many = Wie viele
games-import-fetch = Abrufen
games-import-own = Das sind meine Partien
games-import-privacy = Outpost kontaktiert lichess und chess.com nur, wenn du es verlangst.
games-review-these = Diese auswerten
games-export = PGN exportieren
games-move = Verschieben
games-delete = Löschen
games-select-all = Alle wählen
games-done = Fertig
games-select = Auswählen
games-move-title = In eine Sammlung verschieben
games-no-collection = In keiner Sammlung
games-new-collection = Neue Sammlung
games-collection-example = Vereinsmeisterschaft
games-move-there = Verschieben
games-at-position = Partien mit dieser Stellung
games-any-position = Alle Stellungen
games-search = Name, Eröffnung, ECO oder FEN suchen
games-show-label = Anzeigen
games-order-label = Sortierung
games-list = Partien
games-no-match = Keine Partie passt.
games-look-everywhere = In allen Sammlungen suchen
games-accuracy = Genauigkeit
games-resume = Fortsetzen
games-none-yet = Noch keine Partien
games-none-yet-text = Hol deine Partien von lichess, chess.com oder aus einer PGN-Datei und lass sie auswerten. Auch jede Partie, die du hier spielst, wird gespeichert.
games-play = Partie spielen
games-heading = Bibliothek
games-import = Import
games-names = Namen, durch Semikolon getrennt
games-is-me = Ja, das bin ich
games-is-not-me = Nein
games-all-reviewed = Deine neuesten Partien sind ausgewertet.
games-see-why = Warum du verlierst
games-review-background = Das läuft im Hintergrund und geht auch nach dem Neuladen weiter.
games-review-them = Auswerten
games-reviews = Auswertungen
games-import-study = Eine Studie oder eine Übungssammlung?
games-import-as-lesson = Öffne sie als Lektion mit verdeckten Lösungen.
games-import-all = Alle
games-import-last = Letzte { GROUPED($count) }
games-bad-username = „{ $name }“ ist kein Benutzername: Erlaubt sind Buchstaben, Ziffern, _ und -.
games-delete-most = Es lassen sich höchstens { GROUPED($count) } Partien auf einmal löschen.
games-selected = { games-count } ausgewählt
games-select-one = { $title } auswählen
games-moves = { $count ->
    [one] 1 Zug
   *[other] { GROUPED($count) } Züge
}
games-copy = Kopie
games-version = Version { $n }
games-version-comment = Version { $n } mit „{ $text }“
games-version-move = Version { $n } mit { $move }
games-version-mark = Version { $n } mit Markierung bei { $move }
games-version-first-mark = Version { $n } mit Markierung am Anfang
games-in = In { $collections }
games-also-in = Auch in { $collections }
games-are-you = Bist du { $name }?
games-name-found = Der Name kommt in { GROUPED($games) } von { games-count } des letzten Imports vor.
games-playing-like = Deine Züge entsprechen einer lichess-Wertung von etwa { $rating }.
games-rated-about = Deine Wertung liegt bei etwa { $rating }.
games-review-offer = { $count ->
    [one] Eine deiner letzten Partien auswerten, um zu sehen, warum du verlierst?
   *[other] { GROUPED($count) } deiner letzten Partien auswerten, um zu sehen, warum du verlierst?
}
games-reviewing = Auswertung im Hintergrund: noch { games-count }

games-progress = Fortschritt
games-stop = Stopp
games-dismiss = Ausblenden
games-download-failed = Der Browser konnte die Datei nicht erstellen.
games-job-busy = Es läuft schon ein Import oder Export. Warte, bis er fertig ist, oder stoppe ihn.
games-job-waiting = Es geht los, sobald kein anderer Tab mehr importiert oder sichert …
games-job-checking = Die Sicherung wird geprüft …
games-job-importing = Import läuft …
games-job-exporting = Export läuft …
games-job-backing-up = Sicherung läuft … { games-records }
games-job-restoring = Wiederherstellung läuft …
games-job-stopped = Gestoppt.
games-records = { $count ->
    [one] 1 Eintrag
   *[other] { GROUPED($count) } Einträge
}
games-records-dat = { $count ->
    [one] 1 Eintrag
   *[other] { GROUPED($count) } Einträgen
}
games-puzzles = { $count ->
    [one] 1 Aufgabe
   *[other] { GROUPED($count) } Aufgaben
}
games-job-added = { $kind ->
    [puzzles] { games-puzzles } hinzugefügt.
   *[games] { games-count } hinzugefügt.
}
games-job-added-and = { $kind ->
    [puzzles] { games-puzzles } hinzugefügt; { $others }.
   *[games] { games-count } hinzugefügt; { $others }.
}
games-job-duplicates = { GROUPED($count) } schon vorhanden
games-job-cut-short = { GROUPED($count) } nur teilweise gelesen
games-job-refused = { GROUPED($count) } abgelehnt
games-job-none-found = { $kind ->
    [puzzles] Es wurden keine Aufgaben gefunden.
   *[games] Es wurden keine Partien gefunden.
}
games-job-exported = { games-count } exportiert.
games-job-not-exported = Es wurde nichts exportiert.
games-job-backed-up = { games-records } gesichert.
games-job-not-backed-up = Es wurde keine Sicherung erstellt.
games-job-restored = { games-records } wiederhergestellt. Was schon da war, ist erhalten geblieben.
games-job-part-restored = { games-records } wiederhergestellt; hier ging nichts verloren. Erneutes Wiederherstellen ergänzt den Rest.
games-job-not-restored = Es wurde nichts verändert.
games-job-cut = { $kind ->
    [restore] Eine Wiederherstellung brach nach { games-records-dat } ab, weil ihr Tab geschlossen oder neu geladen wurde. Nichts ging verloren. Stelle dieselbe Sicherung noch einmal wieder her, um den Rest zu ergänzen.
    [fetch] Ein Abruf brach nach { games-count } ab, weil sein Tab geschlossen oder neu geladen wurde. Starte ihn noch einmal, um den Rest zu ergänzen; keine Partie wird doppelt hinzugefügt.
    [puzzles] Ein Import von Aufgaben brach ab, weil sein Tab geschlossen oder neu geladen wurde. Importiere dieselbe Datei noch einmal; keine Aufgabe wird doppelt hinzugefügt.
   *[games] Ein Import brach nach { games-count } ab, weil sein Tab geschlossen oder neu geladen wurde. Importiere dieselben Partien noch einmal, um den Rest zu ergänzen; keine wird doppelt hinzugefügt.
}
games-job-cut-at = Etwa { $percent } % waren schon gelesen.

games-no-player = Auf { $service } gibt es keinen Spieler „{ $name }“.
games-gone = Diese Partien sind bei { $service } nicht mehr verfügbar.
games-no-month = chess.com führt Partien dieses Spielers auf, hat aber keine davon gesendet.
games-file-unreadable = Die Datei konnte nicht gelesen werden. Vielleicht wurde sie verschoben oder geändert.
games-worker-broken = Der Teil von Outpost, der Dateien liest und schreibt, ist ausgefallen. Prüfe, ob du online bist, und versuch es noch einmal.
games-store-unreadable = Die Bibliothek lässt sich gerade nicht lesen: { storage-cause }.
games-unsaved = Der Vorgang wurde abgebrochen: { storage-cause }.
games-backup-none = Diese Datei ist keine Sicherung von Outpost.
games-backup-newer = Diese Sicherung hat das Format { $format } und stammt von einer neueren Version. Aktualisiere Outpost und versuch es noch einmal.
games-backup-line = Zeile { $line } dieser Sicherung ist beschädigt.
games-backup-checksum = Diese Sicherung ist unvollständig oder wurde verändert.

games-fault-in-file = { $file }: { $fault }
games-fault-game = Partie { $number }, { $fault }.
games-fault-row = Zeile { $number }: { $fault }.
games-fault-puzzle-limit = Die Obergrenze von { GROUPED($count) } importierten Aufgaben ist erreicht.
games-fault-too-long = Nur die ersten { $megabytes } MB der Datei wurden gelesen.
games-fault-month = Die Partien aus { $month } ließen sich bei chess.com nicht abrufen.
games-fault-set-aside = Der Eintrag „{ $key }“ war nicht lesbar und wurde beiseitegelegt.
games-fault-damaged-game = Die Partie „{ $id }“ ist beschädigt und wurde ausgelassen.
games-file-lost-letters = Einige Zeichen waren nicht lesbar und erscheinen als �. Speichere die Datei als UTF-8.
games-file-not-text = Die Datei ist weder Text noch als .gz, .zst oder .zip gepackt. Entpacke sie oder speichere sie als UTF-8.
games-file-damaged = Die gepackte Datei ist beschädigt oder unvollständig und ließ sich nicht bis zum Ende lesen.
games-file-too-dense = Die Datei wird beim Entpacken mehr als { $ratio }-mal so groß und wurde nicht weitergelesen. Entpacke sie zuerst.
games-file-zip-unsupported = Das ZIP-Archiv hat ein Passwort oder eine seltene Art der Komprimierung. Entpacke es zuerst.
games-file-zip-empty = Die Datei ist eine Tabelle oder ein ZIP-Archiv ohne lesbaren Inhalt. Partien müssen in .pgn-Dateien stehen, Aufgaben in .csv-Dateien.
games-puzzle-missing = In der Zeile fehlt { $column }
games-puzzle-too-long = Die Zeile ist länger als { $count } Bytes
games-puzzle-fen = fehlerhafte FEN: { $fault }
games-puzzle-length = Zuerst muss der Zug des Gegners stehen, dann eine Lösung, die mit einem eigenen Zug endet
games-puzzle-rating = „{ $text }“ ist keine Wertung
