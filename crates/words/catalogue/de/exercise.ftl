exercise-show-the-move = Zug zeigen
exercise-explore = Erkunden
exercise-analyse = Analyse
exercise-again = Nochmal
exercise-start-again = Von vorn
exercise-next = Weiter
exercise-continue = Weiter
exercise-safe = Sicher
exercise-unsafe = Nicht sicher

exercise-one-moment = Einen Moment …
exercise-your-move = Du bist am Zug
exercise-checking = Der Zug wird geprüft …
exercise-hint = Tipp
exercise-the-move = Der Zug
exercise-right = Richtig
exercise-solved = Gelöst
exercise-as-shown = Das ist der Zug
exercise-checkmate = Schachmatt
exercise-works-too = Das geht auch
exercise-not-that-one = Dieser Zug ist es nicht
exercise-not = Nicht { $san }
exercise-move-of-the-game = Das ist der Partiezug
exercise-quicker-way = Es geht schneller
exercise-no-move-to-find = Hier ist kein Zug zu finden
exercise-time-is-up = Die Zeit ist um
exercise-what-is-threatened = Was droht?
exercise-is-it-safe = Ist { $played } sicher?
exercise-safe-indeed = Richtig, der Zug ist sicher
exercise-safe-after-all = Doch, dieser Zug ist sicher
exercise-unsafe-indeed = Richtig, der Zug ist nicht sicher
exercise-unsafe-after-all = Nein, der Zug ist nicht sicher
exercise-points = { $points } von { $most } Punkten
exercise-end-of-game = Ende der Partie
exercise-fight-on-against = Kämpfe weiter gegen { name-acc }
exercise-back-in-the-game = Wieder im Spiel
exercise-opponent-begins = Dein Gegner beginnt
exercise-new-move = Neuer Zug: Spiele { $san }
exercise-what-here = Was spielst du hier?
exercise-right-too = { $san } ist auch richtig
exercise-end-of-line = Ende der Variante
exercise-to-move = { side-name } am Zug
exercise-win-against = Gewinne gegen { name-acc }
exercise-hold-against = Halte Remis gegen { name-acc }
exercise-boss-is-thinking = Der Boss denkt nach …
exercise-solving-ending = Das Endspiel wird gelöst …
exercise-won = Gewonnen
exercise-held = Gehalten
exercise-win-is-gone = Der Gewinn ist dahin
exercise-draw-is-gone = Das Remis ist dahin
exercise-not-this-time = Diesmal nicht
exercise-bot-gave-no-move = Der Bot hat nicht gezogen

exercise-find-best-move = Finde den besten Zug für { side-name }.
exercise-find-better-move = Hier geschah { $played }. Finde einen besseren Zug für { side-name }.
exercise-find-strong-move = { side-name } fand hier einen starken Zug. Welchen?
exercise-find-move-played = Finde den Zug, den { side-name } gespielt hat.
exercise-in-the-game = Was war falsch am Partiezug { $played }? { $explanation }
exercise-game-erred = { $grade ->
    [inaccuracy] In der Partie geschah { $played }, eine Ungenauigkeit.
    [mistake] In der Partie geschah { $played }, ein Fehler.
    [blunder] In der Partie geschah { $played }, ein grober Fehler.
   *[other] In der Partie geschah { $played }.
}
exercise-allowed = { $took ->
   *[nothing] Der Zug erlaubte
    [pawn] Der Zug schlug einen Bauern, erlaubte aber
    [knight] Der Zug schlug einen Springer, erlaubte aber
    [bishop] Der Zug schlug einen Läufer, erlaubte aber
    [rook] Der Zug schlug einen Turm, erlaubte aber
    [queen] Der Zug schlug die Dame, erlaubte aber
} { $outcome ->
    [checkmate] { $reply }.
    [mate] { $reply } mit forciertem Matt.
    [promotion] { $reply }, was zu einer neuen Dame führt.
   *[material] { $reply } { prize-with }.
}
exercise-better-was = Besser war { $better }.
exercise-first-choice = Die erste Wahl war { $line }.
exercise-mate-in = Das gewinnt auch, aber du hast ein Matt in { $moves }.
exercise-keep-going = Weiter so.
exercise-look-for-another = Suche einen anderen Zug.
exercise-try-again = Versuch es noch einmal.
exercise-game-is-over = In dieser Stellung ist die Partie zu Ende.
exercise-not-this-lessons-move = Um diesen Zug geht es in der Lektion nicht. Versuch einen anderen.
exercise-repertoire-has = In deinem Repertoire steht { $san }. Spiele den Zug, dann geht es weiter.
exercise-line-has-another-move = In dieser Variante übst du hier einen anderen deiner Züge.
exercise-give-mate = Setz matt.
exercise-win-against-best-defence = Gewinne gegen die beste Verteidigung.
exercise-hold-for = { $moves ->
    [0] Halte das Remis, bis die Gefahr vorüber ist.
    [one] Halte das Remis noch einen Zug lang.
   *[other] Halte das Remis noch { $moves } Züge lang.
}
exercise-rest-is-basic-mate = Der Rest ist eine elementare Mattführung.
exercise-nothing-to-mate-with = Dein Gegner hat kein Material mehr zum Mattsetzen.
exercise-boss-got-nowhere = Der Boss hat in { $moves } Zügen nichts erreicht.
exercise-bot-got-nowhere = { $name } hat in { $moves } Zügen nichts erreicht.
exercise-looking-back = Der entscheidende Zug wird gesucht …
exercise-threw-it-away = { $played } war der entscheidende Fehler. Richtig war { $better }.
exercise-no-single-move = Es lag nicht an einem einzelnen Zug. Lies die Lektion und versuch es noch einmal.
exercise-please-start-again = Fang noch einmal von vorn an.
exercise-name-the-threat = Stell dir vor, du setzt aus. Spiele den Zug, den { side-name } machen will.
exercise-look-at-replies = Bevor du ziehst, prüfe alle Schachs, Schlagzüge und Drohungen, die { side-name } danach hätte.
exercise-refute = Spiele den Zug, mit dem { side-name } das bestraft.
exercise-was-best-move = { $played } ist hier der beste Zug.
exercise-choose-in-time = Hier hast du in einer Partie, die du in Zeitnot verloren hast, am längsten nachgedacht. Wähle einen soliden Zug für { side-name }, bevor die Zeit abläuft.
exercise-choose-in-opening = Aus dieser Eröffnungsstellung heraus hast du Punkte liegen lassen. Wähle einen soliden Zug für { side-name }.
exercise-guess-the-move = Was würdest du mit { side-name } spielen?
exercise-as-in-the-game = { $played }, wie in der Partie.
exercise-help-costs-points = Ein Tipp halbiert die Punkte, und für einen gezeigten Zug gibt es keine.
exercise-game-had = In der Partie geschah { $played }.
exercise-game-had-better = In der Partie geschah das bessere { $played }.
exercise-guess-erred = Dein Zug { $guess } ist ein Fehler.
exercise-bring-it-home = { side-name } steht auf Gewinn. Unterbinde das Gegenspiel und bring den Punkt nach Hause.
exercise-bot-resigns = { $name } gibt auf.
exercise-see-where = Die Engine sieht dich nicht mehr klar im Vorteil. Erkunde die Partie, um zu sehen, wo dir der Vorteil entglitten ist.
exercise-get-back-in = { $moves ->
    [one] Du stehst auf Verlust. Stell den Gegner vor Probleme und gib noch einen Zug lang keinen Boden preis.
   *[other] Du stehst auf Verlust. Stell den Gegner vor Probleme und gib noch { $moves } Züge lang keinen Boden preis.
}
exercise-chances-are-level = Du stehst nicht mehr auf Verlust.
exercise-lost-no-ground = Du hast { $moves } Züge lang keinen Boden preisgegeben.
exercise-lost-ground = Jetzt ist die Stellung nicht mehr zu retten.
