database-query-keyword = „{ $word }“ enthält kein Schlüsselwort, das Outpost kennt. Die Schlüsselwörter sind { $keywords }. Um danach als Text zu suchen, setze es in Anführungszeichen.
database-query-no-value = Nach „{ $word }“ fehlt noch etwas.
database-query-no-range = „{ $word }“ lässt sich nicht vergleichen. Schreibe einen Doppelpunkt hinter das Schlüsselwort.
database-query-backwards = Bei „{ $word }“ liegt das Ende vor dem Anfang.
database-query-fault = „{ $word }“ lässt sich nicht lesen: { $fault }.
database-query-value = { $keyword ->
    [result] „{ $word }“ ist kein Ergebnis. Schreibe 1-0, 0-1, 1/2-1/2 oder *.
    [eco] „{ $word }“ ist kein ECO-Code. Schreibe z. B. eco:B90 oder einen Bereich wie eco:B90-B99.
    [year] „{ $word }“ ist keine Jahreszahl. Schreibe z. B. year:1990 oder einen Zeitraum wie year:1990-1999.
    [elo] „{ $word }“ ist kein Wertungsbereich. Schreibe z. B. elo>2600 oder elo:2000-2200.
    [material] „{ $word }“ ist keine Materialverteilung. Nenne die Figuren beider Seiten mit englischen Buchstaben, z. B. material:KRPvKR.
   *[other] In „{ $word }“ fehlt der gesuchte Name.
}
database-query-pawns = „{ $word }“ ist keine Bauernstruktur. Nenne die Felder von Weiß und Schwarz, z. B. pawns:d4,e5/d5,e6, oder einen dieser Namen: { $names }.

database-more = Mehr
database-form-title = Partien suchen
database-search = Suche
database-player = Spieler (Farbe egal)
database-white = Weiß
database-black = Schwarz
database-event = Turnier
database-years = Jahre
database-codes = ECO-Codes
database-least-rating = Beide mit Wertung ab
database-material = Material
database-result = Ergebnis
database-any-result = Alle Ergebnisse
database-pawns = Bauernstruktur
database-any-structure = Alle Strukturen
database-structure = { $name ->
    [benoni] Benoni
    [carlsbad] Karlsbader Struktur
    [dragon] Drache
    [french] Französische Bauernkette
    [hanging] Hängende Bauern
    [hedgehog] Igel
    [isolani] Isolierter Damenbauer
    [kings-indian] Königsindische Bauernkette
    [maroczy] Maróczy-Aufbau
    [scheveningen] Scheveninger Struktur
    [stonewall] Stonewall
   *[other] { $name }
}
database-find = Suchen
database-drop-filter = Filter entfernen

database-masters = Meister
database-club = Vereinsspieler
database-estimate = Schätzung
database-estimated-moves = Geschätzte Züge
database-estimate-note = Die Schätzung eines Modells, keine gezählten Partien.
database-counts-source = { $players ->
   *[masters] Gezählt in { GROUPED($games) } Meisterpartien, gesammelt von PGN Mentor.
    [club] Gezählt in { GROUPED($games) } lichess-Partien von Spielern mit einer Wertung von 1000 bis 2200.
}
database-counts-end = { $players ->
   *[masters] Hier endet die Statistik: Sie folgt einer Variante, solange es dazu mindestens { $fewest } Meisterpartien gibt.
    [club] Hier endet die Statistik: Sie folgt einer Variante, solange es dazu mindestens { $fewest } Partien von Vereinsspielern gibt.
}
database-counts-loading = Die Statistik wird geladen …
database-counts-missing = Die Statistik konnte nicht geladen werden. Prüfe, ob du online bist; danach funktioniert sie auch offline.
database-move-share = { $san } ({ $percent } %)
database-theory-ends = Die Theorie endet mit { $played }, gespielt in { GROUPED($same) } von { GROUPED($games) } Meisterpartien.
database-theory-left = { $same ->
    [0] { $played } weicht von der Theorie ab. Meister spielen { $usual }.
   *[other] { $played } weicht von der Theorie ab und kam in { GROUPED($same) } von { GROUPED($games) } Meisterpartien vor. Meister bevorzugen { $usual }.
}
database-gaps-lead = { $players ->
   *[masters] Züge von Meistern, auf die du keine Antwort hast, die häufigsten zuerst. Wo es wenige Partien gibt, sind die Anteile für Spieler mit einer Wertung von { $rating } geschätzt.
    [club] Züge von Vereinsspielern, auf die du keine Antwort hast, die häufigsten zuerst. Wo es wenige Partien gibt, sind die Anteile für Spieler mit einer Wertung von { $rating } geschätzt.
}
database-help-masters = Statt einer Datei die mitgelieferte Statistik der Meisterpartien verwenden
database-help-club = Statt einer Datei die mitgelieferte Statistik der Partien von Vereinsspielern verwenden

database-their-speed = Partien des Gegners nach Bedenkzeit
database-speed-games = { $speed } · { games-count }
database-their-games = Partien auflisten
database-latest-games = Grundlage der Varianten: { games-count } aus jüngster Zeit.

database-already-in = { $count ->
    [one] 1 Partie bleibt in „{ $collection }“. Um sie zu verschieben, öffne diese Sammlung und nutze „Auswählen“, dann „Verschieben“.
   *[other] { games-count } bleiben in „{ $collection }“. Um sie zu verschieben, öffne diese Sammlung und nutze „Auswählen“, dann „Verschieben“.
}
database-repertoire-known = Diese Züge hast du schon unter „{ $name }“, deshalb wurde nichts hinzugefügt. Auf der Seite des Repertoires kannst du es umbenennen.

database-reference = { $name } (Referenz)
database-import-options = Optionen für eine große Datei
database-import-query = Nur Partien, die zu dieser Suche passen
database-keeping-label = Speichern als
database-keeping = { $keeping ->
   *[automatic] Je nach Anzahl
    [editable] Partien zum Auswerten und Bearbeiten
    [reference] Referenzsammlung
}
database-keeping-note = Eine Referenzsammlung fasst Millionen von Partien, zum Durchsuchen und Erkunden. Dateien ab etwa 20.000 Partien werden zu einer solchen Sammlung.
database-job-passed-over = { GROUPED($count) } durch die Suche aussortiert
database-kept-as-reference = Sie liegen in der Referenzsammlung „{ $name }“, wo du sie durchsuchen, sortieren und erkunden kannst. Bearbeitest du eine Partie, wird sie als Kopie gespeichert.
database-resume = Importiere dieselbe Datei noch einmal, um weiterzumachen. Keine Partie wird doppelt hinzugefügt.
database-reading = Die Sammlung wird gelesen …
database-no-reference = In diesem Browser gibt es keine Referenzsammlung „{ $name }“.
database-unreadable = Die Sammlung konnte nicht gelesen werden.
database-damaged = { $count ->
    [one] 1 Partie dieser Sammlung ist beschädigt und wird ausgelassen. Stelle eine Sicherung wieder her, oder lösche die Sammlung und importiere sie neu.
   *[other] { games-count } dieser Sammlung sind beschädigt und werden ausgelassen. Stelle eine Sicherung wieder her, oder lösche die Sammlung und importiere sie neu.
}
database-fault-damaged = Einige Partien aus „{ $name }“ sind beschädigt und wurden ausgelassen.
database-listed-most = { games-count }; die ersten { GROUPED($listed) } werden angezeigt
database-look-in = In „{ $name }“ suchen
database-opponents-copy = Diese Seiten lesen keine Referenzsammlungen. Suche den Spieler in einer davon und hole seine Partien mit „{ database-copy }“ hierher.
database-explore = Erkunden
database-copy = Kopieren
database-copy-title = Kopieren nach
database-copy-there = Kopieren
database-copy-most = Es lassen sich höchstens { GROUPED($count) } Partien auf einmal kopieren. Grenze zuerst die Suche ein.
database-delete-title = Die ganze Sammlung löschen?
database-delete-text = „{ $name }“ enthält { games-count } und belegt { GROUPED($megabytes) } MB. Das Löschen lässt sich nicht rückgängig machen. Partien, die du kopiert oder bearbeitet hast, bleiben erhalten.
database-delete-failed = Die Sammlung konnte nicht gelöscht werden: { storage-cause }.
database-keep = Behalten
database-back-up = „{ $name }“ sichern
database-back-up-note = { games-count }, etwa { GROUPED($megabytes) } MB. Wird nicht mit gekoppelten Geräten abgeglichen.

database-column = { $column ->
    [result] Erg.
    [white] Weiß
    [black] Schwarz
    [date] Datum
    [moves] Züge
    [event] Turnier
    [opening] Eröffnung
   *[elo] Elo
}
database-sort-by = { $column ->
    [result] Nach Ergebnis sortieren
    [white] Nach dem Namen von Weiß sortieren
    [whiteelo] Nach Elo von Weiß sortieren
    [black] Nach dem Namen von Schwarz sortieren
    [blackelo] Nach Elo von Schwarz sortieren
    [date] Nach Datum sortieren
    [moves] Nach Zahl der Züge sortieren
    [event] Nach Turnier sortieren
   *[opening] Nach Eröffnung sortieren
}
database-preview = Vorschau

database-puzzles-title = Welche Aufgaben?
database-puzzles-lead = Diese Datei enthält vielleicht mehr Aufgaben, als sich speichern lassen. Outpost nimmt die ersten, die passen.
database-puzzles-least = Wertung ab
database-puzzles-most = Wertung bis
database-puzzles-themes = Mit einem dieser Themen (ohne Auswahl: alle)
database-puzzles-bad-ratings = Gib die Wertungen als ganze Zahlen ein, die kleinere zuerst.

database-file-chessbase = Das ist eine ChessBase-Datenbank, die Outpost nicht lesen kann. Öffne sie in ChessBase, markiere die Partien und gib sie als PGN in eine Textdatei aus.
database-file-scid = Das ist eine Scid-Datenbank, die Outpost nicht lesen kann. Öffne sie in Scid und exportiere die Partien des Filters in eine PGN-Datei.

database-help-find = Die Partien, die zu einer Suchanfrage passen, als PGN ausgeben
database-help-query = Wörter sowie nach Belieben player:Tal white: black: event: result:1-0 eco:B90-B99 year:1990-1999 date: elo>2600 fen:"…" material:KRPvKR pawns:isolani. Alles muss zutreffen
database-help-count = Nur die Zahl der passenden Partien ausgeben
