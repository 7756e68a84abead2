findings-heading = Wo du Punkte liegen lässt
findings-looking = Deine Partien werden durchgesehen …
findings-failed = Deine Partien konnten nicht durchgesehen werden. Lade die Seite neu, um es noch einmal zu versuchen.
findings-train-today = Heute trainieren
findings-usual = Das ist kaum ein Unterschied.
findings-more-than-usual = Der Unterschied kann Zufall sein.
findings-less-than-usual = Hier bist du also besser als die anderen.
findings-practise = Gezielt üben
findings-take = Als Schwerpunkt
findings-reviewing = Deine Partien werden gerade ausgewertet. Die Ergebnisse folgen.

findings-games = { $games ->
    [one] 1 Partie
   *[other] { GROUPED($games) } Partien
}
findings-errors = { $count ->
    [one] 1 ernsten Fehler
   *[other] { GROUPED($count) } ernste Fehler
}
findings-too-few = Zu wenige Partien, um Gewohnheit von Zufall zu unterscheiden: Du hast { findings-games }, nötig sind { $fewest }.
findings-too-few-reviewed = Grundlage: { findings-games }, davon { $reviewed } ausgewertet. Für den Vergleich deiner Züge mit denen von Spielern um { $rating } sind { $fewest } ausgewertete Partien nötig.
findings-none = { $all ->
    [yes] Grundlage: { findings-games }.
   *[no] Grundlage: { findings-games }, davon { $reviewed } ausgewertet.
} Nichts unterscheidet dich deutlich von Spielern mit einer Wertung um { $rating }.
findings-compared = { $all ->
    [yes] Grundlage: { findings-games }, verglichen mit Spielern um { $rating }.
   *[no] Grundlage: { findings-games }, davon { $reviewed } ausgewertet, verglichen mit Spielern um { $rating }.
}
findings-with-unclear = { $summary } Einträge mit grauer Zahl können Zufall sein. Sie sind danach geordnet, wie weit deine Zahl über der von anderen liegt.
findings-counted-in = { $games ->
    [one] Gezählt sind Fehler und grobe Fehler mit nachgewiesener Ursache aus 1 ausgewerteten Partie.
   *[other] Gezählt sind Fehler und grobe Fehler mit nachgewiesener Ursache aus { GROUPED($games) } ausgewerteten Partien.
}
findings-with-estimate = { $summary } Diese Spielstärke ergibt sich aus deinen Zügen und folgt der Skala von lichess.

findings-opening = Diese Eröffnung läuft mit { side-name } schlecht: { $opening }
findings-name = { $topic ->
    [hanging_pieces] Eingestellte Figuren
    [ignored_threats] Übersehene Drohungen
    [forks] Gabeln gegen dich
    [pins] Fesselungen und Spieße gegen dich
    [combinations] Kombinationen gegen dich
    [missed_tactics] Verpasster Materialgewinn
    [missed_mates] Verpasste Matts
    [king_safety] Königssicherheit
    [positional_play] Ruhige Stellungen
    [opening] Fehler in der Eröffnung
    [middlegame] Fehler im Mittelspiel
    [endgame] Fehler im Endspiel
    [thrown_wins] Vergebene Gewinnstellungen
    [lost_positions] Schlechte Stellungen retten
    [time_trouble] Zeitnot
    [hasty_moves] Übereilte Züge
    [opening_results] Eine bestimmte Eröffnung
   *[repeated_position] Eine wiederkehrende Stellung
}
findings-title = { $topic ->
    [hanging_pieces] Du stellst Figuren ein
    [ignored_threats] Du übersiehst Drohungen
    [forks] Du lässt Gabeln zu
    [pins] Du gerätst in Fesselungen und Spieße
    [combinations] Du lässt Kombinationen zu
    [missed_tactics] Du verpasst Chancen auf Materialgewinn
    [missed_mates] Du verpasst Matts
    [king_safety] Dein König gerät unter Beschuss
    [positional_play] Ruhige Stellungen entgleiten dir
    [opening] Du greifst in der Eröffnung fehl
    [middlegame] Du greifst im Mittelspiel fehl
    [endgame] Du greifst im Endspiel fehl
    [thrown_wins] Du gibst gewonnene Partien aus der Hand
    [lost_positions] Du rettest selten eine schlechte Stellung
    [time_trouble] Du gerätst in Zeitnot
    [hasty_moves] Du ziehst zu schnell, wenn es darauf ankommt
    [opening_results] Eine Eröffnung läuft schlecht
   *[repeated_position] Über eine Stellung stolperst du immer wieder
}
findings-evidence = { $topic ->
    [thrown_wins] Du standest in { findings-games } auf Gewinn und hast { $count } davon nicht gewonnen.
    [lost_positions] Du standest in { findings-games } auf Verlust und hast { $count } davon verloren.
    [time_trouble] In { $count } von { findings-games } mit Uhr hast du mit höchstens zehn Sekunden Restzeit verloren.
    [hasty_moves] In { findings-games } hast du nach nur wenigen Sekunden { findings-errors } gemacht, obwohl du reichlich Zeit hattest.
    [opening] Du hast in { GROUPED($games) } Eröffnungen { findings-errors } gemacht.
    [middlegame] Du hast in { GROUPED($games) } Mittelspielen { findings-errors } gemacht.
    [endgame] Du hast in { GROUPED($games) } Endspielen { findings-errors } gemacht.
   *[other] Das war der Grund für { findings-errors } in { findings-games }.
}
findings-others = { $expected ->
    [0] Bei anderen mit deiner Wertung käme das kaum vor.
   *[other] Bei anderen mit deiner Wertung läge die Zahl bei etwa { $expected }.
}
findings-scored = Du hast { $scored } aus { findings-games } geholt; erwarten durfte man etwa { $foretold }.
findings-repeated = Du hast in { findings-games } in derselben Stellung im { $number }. Zug fehlgegriffen.
findings-cost = { $wins ->
    [0] Das hat dich weniger als einen Sieg gekostet
    [one] Das hat dich etwa einen Sieg gekostet
   *[other] Das hat dich etwa { $wins } Siege gekostet
}
findings-cost-beyond = { $wins ->
    [0] Das hat dich mehr gekostet als andere, aber der Unterschied ist kleiner als ein Sieg
    [one] Das hat dich etwa einen Sieg mehr gekostet als andere
   *[other] Das hat dich etwa { $wins } Siege mehr gekostet als andere
}
findings-advice = { $topic ->
    [hanging_pieces] Bevor du eine Figur loslässt, frag dich, wer sie schlagen kann und was sie bisher gedeckt hat.
    [ignored_threats] Frag dich nach jedem gegnerischen Zug, was dein Gegner spielen würde, wenn du aussetzen müsstest.
    [forks] Halte deine Figuren gedeckt und prüfe jedes Schach, das dein Gegner hat.
    [pins] Achte darauf, wann dein König oder deine Dame mit einer anderen Figur auf einer Linie, Reihe oder Diagonale steht, und zieh rechtzeitig weg.
    [combinations] Rechne vor deinem Zug die Schachs und Schlagzüge deines Gegners bis zum Ende durch.
    [missed_tactics] Prüfe bei jedem Zug zuerst deine Schachs, Schlagzüge und Drohungen.
    [missed_mates] Wenn der gegnerische König wenige Felder hat, probiere jedes Schach durch.
    [king_safety] Prüfe vor deinem Zug jedes Schach, das dein Gegner hätte, und wohin dein König fliehen könnte.
    [positional_play] Wenn nichts Forciertes geht, suche deine schlechteste Figur und verbessere sie.
    [opening] Entwickle jede Figur mit einem Zug und rochiere, bevor du etwas unternimmst.
    [middlegame] Wähle zwischen zwei oder drei Kandidatenzügen und suche zu jedem die beste Antwort.
    [endgame] Bring deinen König nach vorn und lerne die elementaren Endspiele auswendig.
    [thrown_wins] Wenn du im Vorteil bist, wehre zuerst die Drohungen ab und tausche Figuren.
    [lost_positions] Wenn du im Nachteil bist, behalte Figuren auf dem Brett und stelle Drohungen auf.
    [time_trouble] Spiele die Eröffnung und erzwungene Züge zügig und spare dir ein Drittel deiner Zeit für den Schluss auf.
    [hasty_moves] Wenn ein Schlagzug oder ein Schach möglich ist, nimm dir vor deinem Zug zehn Sekunden Zeit.
    [opening_results] Geh diese Partien ab dem Ende der Theorie durch und leg dich auf einen Plan fest.
   *[repeated_position] Präge dir hier den richtigen Zug ein, denn die Stellung wird dir wieder begegnen.
}
findings-trend = { $change ->
    [rarer] Es ist seltener geworden: { $lately } pro 10 Partien in deinen letzten { $games }, davor { $earlier }.
   *[unclear] Noch keine klare Veränderung: { $lately } pro 10 Partien in deinen letzten { $games }, davor { $earlier }.
    [commoner] Es ist häufiger geworden: { $lately } pro 10 Partien in deinen letzten { $games }, davor { $earlier }.
}
findings-method = { $method ->
    [safety_check] Prüfe jeden Zug auf Sicherheit, bevor er gespielt wird.
    [name_threat] Benenne die Drohung, bevor du über deinen eigenen Zug nachdenkst.
    [win_it] Spiele die Gewinnstellung gegen einen Gegner deiner Stärke aus.
    [save_it] Kämpfe in der schlechten Stellung gegen einen Gegner deiner Stärke weiter.
    [against_clock] Entscheide dich bei laufender Uhr für einen soliden Zug.
    [opening] Geh dorthin zurück, wo deine Partien schiefliefen, und lerne die Varianten.
   *[better_move] Verbessere deine eigenen Fehler und erkenne sie dann in anderen Partien wieder.
}

findings-focus-since = { $days ->
    [0] Dein Schwerpunkt seit heute
    [one] Dein Schwerpunkt seit gestern
   *[other] Dein Schwerpunkt seit { $days } Tagen
}
findings-focus-start = Dein Stand zu Beginn: { $rate }, gezählt in { findings-games }.
findings-focus-before = Vorher, in { findings-games }
findings-focus-after = Seitdem, in { findings-games }
findings-focus-rate = { $topic ->
    [opening_results] { $rate } Verlustpunkte pro 10 Partien
   *[other] { $rate } pro 10 Partien
}
findings-focus-wait = { $games ->
    [0] Spiele oder importiere neue Partien und werte sie aus. Nach { $fewest } Partien siehst du hier, ob es seltener geworden ist.
   *[other] Du hast { $games } der { $fewest } neuen Partien, die nötig sind, um zu sehen, ob es seltener geworden ist.
} Es zählen nur Partien, in denen es vorkommen konnte.
findings-focus-verdict = { $change ->
    [rarer] In deinen { $games } neuen Partien ist es seltener geworden.
   *[unclear] In deinen { $games } neuen Partien zeigt sich noch keine klare Veränderung. Bleib dran.
    [commoner] In deinen { $games } neuen Partien ist es häufiger geworden.
}
findings-focus-next = Als Nächstes: { $weakness }

findings-help-file = Die Datei oder - für die Standardeingabe
findings-help-player = Der Name des Spielers in den Partien, in beliebiger Schreibweise
findings-help-rating = Die Wertung für den Vergleich, falls die Partien keine nennen
findings-help-games = Wie viele der neuesten Partien ausgewertet werden
findings-help-json = JSON ausgeben
findings-no-games = „{ $player }“ spielt in keiner Partie von { $file }
findings-latest-only = ausgewertet werden die neuesten { $latest } von { $games } Partien; --games legt die Zahl fest
findings-usual-follow = Hier lässt du Punkte liegen:
findings-example = Partie { $number }: { $line }
findings-text = { $title }. { $evidence }
