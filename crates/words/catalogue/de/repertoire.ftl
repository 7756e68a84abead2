repertoire-all = Alle Eröffnungen

repertoire-next-line = Nächste Variante
repertoire-play-on = Gegen { name-acc } weiterspielen
repertoire-due = Fällig
repertoire-to-learn = Zu lernen
repertoire-moves-in-all = Züge gesamt
repertoire-see-lines = Varianten ansehen

repertoire-list = Eröffnungen
repertoire-new = Neues Repertoire
repertoire-import-pgn = PGN importieren
repertoire-import-title = Repertoire importieren
repertoire-yours = Deine Repertoires
repertoire-named = Eröffnungen nach Namen
repertoire-search = Englischen Namen oder ECO-Code suchen
repertoire-none-named = Keine Eröffnung heißt so.
repertoire-ready = Fertige Repertoires
repertoire-as-side = Mit { side-name }
repertoire-unnamed = Mein { side-name }repertoire
repertoire-standing = Mit { side-name } · { $total ->
    [0] Noch keine Züge
   *[other] { GROUPED($learned) } von { GROUPED($total) } gelernt · { GROUPED($due) } fällig
}
repertoire-moves = { $count ->
    [one] 1 Zug
   *[other] { GROUPED($count) } Züge
}
repertoire-size = Mit { side-name } · { repertoire-moves }
repertoire-start = Starten
repertoire-recall = Abfragen
repertoire-learn = Lernen
repertoire-practise = Üben
repertoire-open = Öffnen
repertoire-delete = Löschen

repertoire-name = Name
repertoire-you-play = Deine Farbe
repertoire-start-on-board = Am Brett beginnen
repertoire-from-games = Aus meinen Partien erstellen
repertoire-too-few-games = In deiner Bibliothek sind zu wenige Partien von dir mit { side-name }. Importiere welche und gib an, welcher Spieler du bist.
repertoire-pgn = PGN mit Varianten
repertoire-import = Importieren
repertoire-choose-file = Datei wählen
repertoire-too-large = Ein Repertoire darf exportiert höchstens { $megabytes } MB groß sein, ein Kapitel so groß wie eine Partie. Dieses wäre größer, teile es also auf.
repertoire-faulty = Die PGN hat einen Fehler in { $fault }.
repertoire-no-move = Die PGN enthält keinen Zug für { side-name }.
repertoire-no-chapter = Dieses Kapitel gehört nicht mehr zum Repertoire.
repertoire-quoted = „{ $name }“
repertoire-idle = In { $chapters } gibt es für { side-name } keinen Zug zu üben.

repertoire-cannot-open = Dieses Repertoire lässt sich nicht öffnen
repertoire-missing = In diesem Browser ist kein Repertoire „{ $id }“ gespeichert.
repertoire-edit = Am Brett bearbeiten
repertoire-export = PGN exportieren
repertoire-rename = Umbenennen
repertoire-save = Speichern
repertoire-chapters = Kapitel
repertoire-chapter = Kapitel { $number }
repertoire-chapter-size = { $count ->
    [0] Noch kein Zug für { side-name }
   *[other] { repertoire-moves }
} · { $line }
repertoire-gaps = Lücken
repertoire-gaps-looking = Lücken werden gesucht …
repertoire-gaps-none = Kein häufiger Zug bleibt ohne Antwort.
repertoire-gaps-lead = Eine Schätzung: Das spielen Menschen mit einer Wertung von { $rating }, und du hast keine Antwort darauf. Die häufigsten Züge stehen oben.
repertoire-fill = Füllen
repertoire-share = { $percent } % der Partien
repertoire-one-in = 1 von { $games } Partien
repertoire-engines-view = Das Urteil der Engine
repertoire-doubtful = Zweifelhafte Züge
repertoire-see = Ansehen
repertoire-checking = Deine Züge werden geprüft: { $done } von { $all } …
repertoire-nothing-to-check = Es gibt noch keinen Zug zu prüfen.
repertoire-checked = { $doubtful ->
    [0] Sie hat { repertoire-moves } geprüft und nichts zu beanstanden.
   *[other] Sie hat { repertoire-moves } geprüft und { $doubtful } beanstandet.
}
repertoire-engine-prefers = Die Engine bevorzugt { $san }.

repertoire-past-its-end = Repertoire „{ $name }“: bis zum Ende befolgt; { $played } ist der erste Zug danach.
repertoire-you-left = Repertoire „{ $name }“: Du bist mit { $played } abgewichen; vorgesehen ist { $known }.
repertoire-opponent-left = Repertoire „{ $name }“: Dein Gegner ist mit { $played } abgewichen.
