## A player's name within a sentence. Only four names change with the case.

name-nom =
    { $who ->
        [you] du
        [boss] der Boss
        [warm-up] der Aufwärm-Bot
        [custom] dein Bot
       *[other] { $name }
    }
name-acc =
    { $who ->
        [you] dich
        [boss] den Boss
        [warm-up] den Aufwärm-Bot
        [custom] deinen Bot
       *[other] { $name }
    }

play-bot-name =
    { $bot ->
        [echo] Echo
        [human-600] Milo
        [rung-01] Kiesel
        [human-700] Poppy
        [human-800] Theo
        [rung-02] Klee
        [warm-up] Aufwärm-Bot
        [human-900] Amara
        [human-1000] Jonas
        [rung-03] Haselnuss
        [rung-04] Distel
        [human-1100] Priya
        [rung-05] Bach
        [human-1200] Mateo
        [rung-06] Farn
        [human-1300] Hana
        [human-1400] Felix
        [rung-07] Heidekraut
        [human-1500] Nadia
        [rung-08] Birke
        [human-1600] Kwame
        [flashlight] Scheinwerfer
        [human-1700] Ingrid
        [rung-09] Eberesche
        [human-1800] Rafael
        [flashlight-2] Scheinwerfer II
        [rung-10] Wacholder
        [human-1900] Mei
        [human-2000] Tomas
        [rung-11] Zeder
        [human-2100] Leila
        [rung-12] Feuerstein
        [rung-13] Schiefer
        [human-2200] Anders
        [human-2300] Sofia
        [human-2400] Viktor
        [rung-14] Granit
        [rung-15] Fels
        [rung-16] Grat
        [rung-17] Gletscher
        [rung-18] Zinne
        [rung-19] Firn
        [rung-20] Gipfel
        [boss] Der Boss
       *[custom] Dein Bot
    }
play-about-boss = Die Engine mit voller Stärke.
play-about-human = Spielt wie Menschen mit einer Wertung von { $rating }.
play-about-echo = Ermittelt beim Spielen deine Stärke, versucht, die Partie ausgeglichen zu halten, und sagt dir danach, wie stark du warst.
play-about-flashlight = Leuchtet ein paar kurze Varianten aus und folgt der hellsten.
play-about-second-flashlight = Schätzt deine Wertung und steuert Stellungen an, in denen solche Spieler fehlgreifen.
play-about-rung =
    { $depth ->
        [one] Rechnet 1 Halbzug voraus und greift bei bis zu { $percent } % der Züge daneben.
       *[other] Rechnet { $depth } Halbzüge voraus und greift bei bis zu { $percent } % der Züge daneben.
    }
play-about-steady-rung = Rechnet { $depth } Halbzüge voraus und greift bei bis zu { $percent } % der Züge daneben, aber nicht beim einfachen Zurückschlagen.
play-term-material = Material
play-term-placement = Figurenstellung
play-term-mobility = Beweglichkeit
play-term-king-safety = Königssicherheit
play-term-pawn-structure = Bauernstruktur
play-term-threats = Drohungen
play-unknown-bot = Es gibt keinen Bot namens „{ $id }“

play-challenge =
    { $side ->
        [white] Du spielst mit Weiß, ohne Uhr.
        [black] Du spielst mit Schwarz, ohne Uhr.
        [random] Die Farbe wird ausgelost, gespielt wird ohne Uhr.
       *[first] Du ziehst zuerst, gespielt wird ohne Uhr.
    }
play-challenge-timed =
    { $side ->
        [white] Du spielst mit Weiß, die Bedenkzeit ist { $time }.
        [black] Du spielst mit Schwarz, die Bedenkzeit ist { $time }.
        [random] Die Farbe wird ausgelost, die Bedenkzeit ist { $time }.
       *[first] Du ziehst zuerst, die Bedenkzeit ist { $time }.
    }
play-bad-time-control = „{ $text }“ ist keine Bedenkzeit: Schreibe Minuten+Sekunden, z. B. 10+5, mit 0.05 bis 600 Minuten und höchstens 600 s
play-bad-chess960 = „{ $text }“ ist keine Zahl von 0 bis 959

play-you = Du
play-stand-in = { $name } (Bot)
play-win =
    { $reason ->
       *[checkmate] { side-name } gewinnt durch Matt
        [resignation] { side-name } gewinnt durch Aufgabe
        [time] { side-name } gewinnt auf Zeit
    }
play-named-win =
    { $reason ->
       *[checkmate] { $name } gewinnt durch Matt
        [resignation] { $name } gewinnt durch Aufgabe
        [time] { $name } gewinnt auf Zeit
    }
play-named-draw-on-time = Remis: { $name } hat die Zeit überschritten, kann aber nicht mattgesetzt werden
play-draw-by-stalemate = Remis durch Patt
play-draw-by-repetition = Remis durch dreifache Stellungswiederholung
play-draw-by-fifty-moves = Remis nach der 50-Züge-Regel
play-draw-by-material = Remis wegen ungenügenden Materials
play-draw-by-agreement = Remis durch Einigung
play-draw-on-time =
    { $side ->
       *[white] Remis: Weiß hat die Zeit überschritten, aber Schwarz kann nicht mattsetzen
        [black] Remis: Schwarz hat die Zeit überschritten, aber Weiß kann nicht mattsetzen
    }
play-likelihood-least = <1 %
play-likelihood-most = >99 %

play-rating-provisional = { $rating }?
play-trend-none = Eine erste Schätzung, bis du gespielt hast.
play-trend-level =
    { $games ->
        [one] Unverändert nach deiner ersten Partie.
       *[other] In deinen letzten { $games } Partien unverändert.
    }
play-points =
    { $points ->
        [one] 1 Punkt
       *[other] { $points } Punkte
    }
play-trend-up =
    { $games ->
        [one] Mit deiner ersten Partie um { play-points } gestiegen.
       *[other] In deinen letzten { $games } Partien um { play-points } gestiegen.
    }
play-trend-down =
    { $games ->
        [one] Mit deiner ersten Partie um { play-points } gefallen.
       *[other] In deinen letzten { $games } Partien um { play-points } gefallen.
    }

play-talk-greeting =
    { $bot ->
        [human-600] Das Pferd hüpft wie ein L, oder?
        [human-700] Von mir aus kann’s losgehen!
        [human-800] Diesmal zähle ich nach. Ehrlich.
        [human-900] Ich habe geübt!
        [human-1000] Mal sehen, wie es läuft.
        [human-1100] Ich versuche mitzuhalten.
        [human-1200] Halt deinen König gut fest!
        [human-1300] Eine schöne ruhige Partie, bitte.
        [human-1400] Darauf habe ich mich schon gefreut.
        [human-1500] Viel Glück und viel Spaß!
        [human-1600] Immer schön alles decken, hörst du?
        [human-1700] Wollen wir anfangen?
        [human-1800] Wird es knifflig, brauche ich kurz.
        [human-1900] Nur keine Eile. Genießen wir es.
        [human-2000] Geschenkt bekommst du hier nichts.
        [human-2100] Mach’s dir bequem. Schöne Partie!
        [human-2200] Ich bin bereit. Du auch?
        [human-2300] Achte auf die stillen Züge.
        [human-2400] Zeig mir, was du kannst.
       *[echo] Spiel einfach. Ich passe mich dir an.
    }
play-talk-win =
    { $bot ->
        [human-600] Moment, hab ich gewonnen?
        [human-700] Juhu! Ich hab mal gewonnen!
        [human-800] Endlich mal richtig gezählt.
        [human-900] Schön, wenn es mal klappt!
        [human-1000] Das lief gut für mich!
        [human-1100] Diesmal war ich dran. Danke!
        [human-1200] Was für eine Partie! Noch eine?
        [human-1300] Das lief nach Plan. Danke!
        [human-1400] Die hat mir Spaß gemacht.
        [human-1500] Gute Partie! Danke dir.
        [human-1600] Kleinvieh macht auch Mist.
        [human-1700] Danke. Eine ordentliche Partie.
        [human-1800] Heute ging die Rechnung auf.
        [human-1900] Geduld ist alles. Danke für die Partie.
        [human-2000] Ein guter Kampf. Komm gern wieder.
        [human-2100] Danke. Die Partie hat mir gefallen.
        [human-2200] Da lohnt ein Blick in die Auswertung.
        [human-2300] Danke. Du hast mich gefordert.
        [human-2400] Danke. Analysiere sie und komm wieder.
       *[echo] Gute Partie. Noch eine?
    }
play-talk-loss =
    { $bot ->
        [human-600] Oh! Das hab ich gar nicht gesehen.
        [human-700] Oh nein. Spielen wir noch mal?
        [human-800] Ich glaube, ich hab mich verzählt.
        [human-900] Wie ging das denn? Zeig’s mir!
        [human-1000] Wo ist das nur schiefgegangen?
        [human-1100] Das war mir zu hoch.
        [human-1200] Erwischt! Gut gemacht.
        [human-1300] Zu stark für mich. Gut gespielt.
        [human-1400] Ich muss wohl wieder büffeln.
        [human-1500] Ein Fehler zu viel. Gut gespielt!
        [human-1600] Fein gemacht, Respekt.
        [human-1700] Du hast mich überspielt. Danke.
        [human-1800] Du hast einen Zug weiter gesehen.
        [human-1900] Heute war dein Tag. Gut gespielt.
        [human-2000] Verdient gewonnen. Gut gespielt.
        [human-2100] Die geht an dich. Gut gespielt.
        [human-2200] Das hat mich jetzt überrascht.
        [human-2300] Wunderschön gespielt.
        [human-2400] Ausgezeichnet. Ich habe keine Ausrede.
       *[echo] Gut gespielt! Das war verdient.
    }
play-talk-draw =
    { $bot ->
        [human-600] Keiner gewinnt? Na so was.
        [human-700] Remis? Ich war noch gar nicht fertig!
        [human-800] Dann also halbe-halbe.
        [human-900] Keiner hat verloren. Gute Partie!
        [human-1000] Für jeden ein halber Punkt. Passt.
        [human-1100] Wir haben uns nichts geschenkt.
        [human-1200] So viel Wirbel, und dann Remis.
        [human-1300] Ein sauberes Remis. Danke!
        [human-1400] Unentschieden. Noch eine?
        [human-1500] Gute Partie. Das geht so in Ordnung.
        [human-1600] Dann teilen wir uns den Punkt.
        [human-1700] Remis. Vielen Dank.
        [human-1800] Ich komme auch auf Ausgleich.
        [human-1900] Keiner von uns hat gewackelt.
        [human-2000] Ein hart erkämpfter halber Punkt.
        [human-2100] Dann also Remis.
        [human-2200] Ein halber Punkt für jeden.
        [human-2300] Feine Partie. Ich kam nicht durch.
        [human-2400] Remis gegen einen Meister. Sei stolz!
       *[echo] Also Remis. Noch eine?
    }

play-game = Partie
play-cannot-open = Diese Partie lässt sich nicht öffnen
play-confirm-resignation = Diese Partie aufgeben?
play-who-resigns = Wer gibt auf?
play-who-offers-draw = Wer bietet Remis an?
play-offers-draw =
    { $who ->
        [you] Du bietest Remis an
       *[other] { $name } bietet Remis an
    }
play-to-move =
    { $who ->
        [you] Du bist am Zug
       *[other] { $name } ist am Zug
    }
play-to-move-in-check = Schach! { play-to-move }
play-your-move = Du bist am Zug
play-your-move-in-check = Schach! Du bist am Zug
play-send-link-to = Schick den Link an { name-acc }
play-waiting = { $name } wartet auf dich
play-getting-ready = { $name } macht sich bereit …
play-thinking = { $name } denkt nach …
play-rated-result = { $result } · Wertung { $change }
play-unsent-result = { $result } · Verschicke diesen letzten Link, damit dein Gegenüber es erfährt.
play-link-follows-move = Danach bekommst du einen Link zum Zurückschicken.
play-answer-comes-by-link = Auch die Antwort kommt als Link. Öffne ihn in diesem Browser.
play-rated = Gewertet, solange du auf Rücknahmen, Tipps und den Bewertungsbalken verzichtest.
play-casual-no-bot = Ungewertet: Es zählen nur Partien gegen Bots.
play-casual-unrated-bot = Ungewertet: Dieser Bot hat keine Wertung.
play-casual-other-start = Ungewertet: Es zählen nur Partien aus der Grundstellung.
play-casual-time-odds = Ungewertet: Die Bedenkzeiten sind verschieden.
play-casual-undo = Ungewertet: Ein Zug wurde zurückgenommen.
play-casual-hint = Ungewertet: Ein Tipp wurde gezeigt.
play-casual-evaluation-bar = Ungewertet: Der Bewertungsbalken war zu sehen.
play-casual-coach = Ungewertet: Der Trainer war eingeschaltet.
play-casual-sparring = Ungewertet: Das ist eine Sparringspartie.
play-resigns =
    { $who ->
        [you] Du gibst auf
       *[other] { $name } gibt auf
    }
play-accepts-draw =
    { $who ->
        [you] Du nimmst das Remis an
       *[other] { $name } nimmt das Remis an
    }
play-declines-draw =
    { $who ->
        [you] Du lehnst das Remis ab
       *[other] { $name } lehnt das Remis ab
    }
play-asks-take-back =
    { $who ->
        [you] Du möchtest einen Zug zurücknehmen
       *[other] { $name } möchte einen Zug zurücknehmen
    }
play-allows-take-back =
    { $who ->
        [you] Du erlaubst die Rücknahme
       *[other] { $name } erlaubt die Rücknahme
    }
play-refuses-take-back =
    { $who ->
        [you] Du lehnst die Rücknahme ab
       *[other] { $name } lehnt die Rücknahme ab
    }
play-full-stop = { $sentence }.
play-decision-at = Zug { $number }: { $decision }
play-verdict-you = Du hast gewonnen!
play-verdict-win =
    { $who ->
        [you] Du gewinnst
       *[other] { $name } gewinnt
    }
play-verdict-draw = Remis
play-by-checkmate = durch Matt
play-by-stalemate = durch Patt
play-by-repetition = durch dreifache Stellungswiederholung
play-by-fifty-moves = nach der 50-Züge-Regel
play-by-material = wegen ungenügenden Materials
play-by-resignation = durch Aufgabe
play-by-agreement = durch Einigung
play-by-time = auf Zeit
play-by-time-without-mate = Zeit abgelaufen, aber kein Material zum Mattsetzen
play-expectation = Ich erwarte { $replies }
play-effort = Tiefe { $depth } · { $milliseconds } ms
play-last-search = { $name } rechnete bis { play-effort }
play-seconds = { $seconds } s
play-chess960-start = Chess960-Stellung { $id }
play-no-moves = Noch keine Züge
play-match-points = Punkte im Match
play-taken-back = Zurückgenommen
play-bot-failed = Der Bot hat nicht gezogen. Lade die Seite neu, um ihn noch einmal zu fragen.
play-undo = Zug zurück
play-redo = Zug vor
play-offer-draw = Remis anbieten
play-offer-draw-short = Remis
play-resign = Aufgeben
play-resign-yes = Ja, aufgeben
play-accept = Annehmen
play-decline = Ablehnen
play-play-on = Weiterspielen
play-review = Auswerten
play-next-opponent = Weiter: { $name }
play-rematch = Revanche
play-new-game = Neue Partie
play-share = Teilen
play-share-from-here = Ab hier teilen
play-take-back-to-here = Bis hier zurücknehmen
play-evaluation-bar = Bewertungsbalken
play-show-scenarios = Szenarien zeigen
play-blindfold = Blindschach
play-blindfold-about = Die Figuren sind verborgen, und jeder Zug wird angesagt.
play-blindfold-silent = Die Figuren sind verborgen. Schalte den Ton ein, um die Züge zu hören.
play-show-pieces = Figuren zeigen
play-has-begun = Neue Partie. { $headline }
play-has-begun-as =
    { $who ->
        [white] Neue Partie. Du spielst mit { side-name }. { $headline }
        [black] Neue Partie. Du spielst mit { side-name }. { $headline }
       *[other] Neue Partie. Du spielst mit { side-name } gegen { name-acc }. { $headline }
    }
play-premove = Premove: von { $from } nach { $to }
play-premoves-cleared = Premoves gelöscht
play-bar-shown = Der Bewertungsbalken ist eingeblendet
play-bar-hidden = Der Bewertungsbalken ist ausgeblendet
play-coach = Trainer
play-coach-says = Trainer: { $remark }
play-coach-prefix = Trainer:
play-coach-careful = Vorsicht.
play-coach-idle = Ich melde mich, wenn es etwas zu sehen gibt.
play-hint = Tipp
play-take-it-back = Zurücknehmen

play-face-to-face = Gegenübersitzen

play-hub = Spielen
play-match-my-level = Meine Stärke
play-easy = Leicht
play-hard = Schwer
play-pick-level = Stufe wählen
play-all-opponents = Alle { $count } Gegner
play-with-a-friend = Mit Freunden
play-laboratory = Das Labor
play-laboratory-about = Ungewöhnliche Bots, dein eigener und beliebige Stellungen
play-two-players-card = Spielt zusammen an diesem Brett
play-by-link-card = Schickt euch jeden Zug als Link
play-echo = Echo
play-echo-found = Du hast gespielt wie jemand mit einer Wertung um { $rating }.
play-echo-card = Passt sich deiner Stärke an, damit es knapp bleibt
play-second-flashlight = Scheinwerfer II
play-second-flashlight-card = Sagt deine Antworten voraus und zeigt sie dir
play-sandbox = Freies Brett
play-sandbox-card = Spiele aus jeder beliebigen Stellung
play-build-card = Bestimme seinen Stil
play-brawl-card = Schau zwei Bots beim Spielen zu
play-rating-card = Deine Wertung: { $rating }
play-levels = Wähle eine Stufe
play-your-level = Deine Stärke
play-beaten = Besiegt
play-people = Menschen
play-people-about = Sie ziehen und irren so wie Menschen mit der jeweiligen Wertung.
play-ladder = Die Leiter
play-ladder-about = Engines, eine stärker als die andere, bis hin zur vollen Spielstärke.
play-specialists = Spezialisten
play-specialists-about = Jeder hat seine eigene Art.
play-about-ratings = Über diese Wertungen
play-about-ratings-text = Sie folgen der Schnellschach-Skala von lichess. Die menschenähnlichen Bots sind der Maßstab, die anderen werden an ihnen gemessen. Es sind keine FIDE-Elo-Zahlen.
play-play-as = Deine Farbe
play-random = Zufall
play-chess960 = Chess960
play-chess960-number = Chess960-Nummer
play-chess960-example = Zufällig oder 0–959
play-clock = Bedenkzeit
play-no-clock = Ohne
play-custom-clock = Eigene
play-custom-clock-field = Minuten+Inkrement
play-custom-clock-example = Minuten+Sekunden
play-clock-none = Nimm dir so viel Zeit, wie du willst.
play-clock-minutes =
    { $count ->
        [one] 1 Minute
       *[other] { $count } Minuten
    }
play-clock-seconds = { $count } Sekunden
play-clock-about =
    { $seconds ->
        [0] { $base } für die ganze Partie.
        [one] { $base } plus 1 Sekunde pro Zug.
       *[other] { $base } plus { $seconds } Sekunden pro Zug.
    }
play-more-options = Weitere Optionen
play-odds = Zeitvorgabe
play-odds-about = Gib dem Bot eine eigene Bedenkzeit. Die Partie wird nicht gewertet.
play-odds-about-friends = Gib Schwarz eine eigene Bedenkzeit.
play-odds-field = Bedenkzeit des Bots
play-odds-field-friends = Bedenkzeit für Schwarz
play-odds-without-clock = Für eine Zeitvorgabe brauchen beide Seiten eine Uhr. Wähle oben eine Bedenkzeit.
play-chess960-about = Die Aufstellung der Figuren wird ausgelost.

play-build = Bot bauen
play-build-lead = Bestimme, worauf er achtet und wie oft er danebengreift. Partien gegen ihn werden nicht gewertet.
play-build-values = Was ihm wichtig ist
play-build-thinking = Wie er denkt
play-depth = Tiefe
play-depth-about = Wie weit er vorausrechnet.
play-error-rate = Fehlerquote
play-error-rate-about = Wie oft er seinen besten Zug auslässt.
play-slip-window = Fehlergröße
play-slip-window-about = Wie viel ein Fehler kosten darf.
play-percent = { $percent } %
play-pawns = { $pawns } Bauern
play-half-moves =
    { $count ->
        [one] 1 Halbzug
       *[other] { $count } Halbzüge
    }
play-restored-bot = Aus einer Sicherung: Tiefe { $depth }, Fehlerquote { $percent } %
play-play-restored = Spielen
play-build-on-restored = Weiterbauen
play-play-your-bot = Gegen ihn spielen
play-watch-brawl = Ins Duell schicken
play-reset = Zurücksetzen

play-brawl = Bot-Duell
play-first-bot = Erster Bot
play-second-bot = Zweiter Bot
play-score = Spielstand
play-drawn = { GROUPED($count) } remis
play-brawl-game = Partie { $number }
play-brawl-game-paused = Partie { $number }, angehalten
play-brawl-game-ended = Partie { $number }: { $ending }
play-brawl-bot-failed = Ein Bot hat nicht gezogen. Lade die Seite neu, um von vorn zu beginnen.
play-pause = Pause
play-step = 1 Zug
play-speed = Tempo
play-speed-slow = Langsam
play-speed-normal = Normal
play-speed-fast = Schnell
play-speed-fastest = Maximal

play-rating = Wertung
play-your-rating = Deine Wertung
play-play-bot = Gegen { name-acc } spielen
play-rescaled = Die Wertungen der Bots folgen jetzt der Schnellschach-Skala von lichess. Auf dieser Skala liegst du bei etwa { $rating }, und mit dieser Zahl gehst du in deine nächste gewertete Partie.
play-no-rated-games = Noch keine gewerteten Partien
play-no-rated-games-text = Mit der ersten beginnt deine Kurve.
play-choose-opponent = Gegner wählen
play-opponent = Gegner
play-result = Ergebnis
play-date = Datum
play-won = Sieg
play-drew = Remis
play-lost = Niederlage
play-game-deleted = Partie gelöscht
play-rating-method = So wird sie berechnet
play-rating-method-text = Eine Partie zählt, wenn du sie gegen einen gewerteten Bot spielst, aus der Grundstellung und ohne Rücknahmen, Tipps oder Bewertungsbalken. Gerechnet wird nach Glicko-2, auf der Skala der Bots. Deine wahre Wertung weicht sehr wahrscheinlich um höchstens { $margin } Punkte von dieser ab. Ein Fragezeichen bedeutet, dass sie sich noch einpendelt oder du lange nicht gespielt hast.

play-bots-unrated = ungewertet
play-bots-scale = Die Wertungen folgen der Schnellschach-Skala von lichess, mit 95-%-Fehlerspannen.
play-flag-bot = Der Gegner, aus `outpost bots`; mit `none` spielt ihr zu zweit
play-flag-color = Deine Farbe
play-flag-time = Minuten pro Seite und zusätzliche Sekunden pro Zug, z. B. 10+5
play-flag-fen = Die Stellung, falls nicht die Grundstellung
play-flag-chess960 = Eine Chess960-Stellung: eine Zahl von 0 bis 959 oder `random`
play-flag-seed = Macht die Entscheidungen des Bots wiederholbar
play-flag-quiet = Weglassen, was der Bot am Anfang und am Ende sagt
play-flag-bad-bot = { play-unknown-bot }; `outpost bots` listet alle auf
play-flag-bad-chess960 = gib eine Zahl von 0 bis 959 oder `random` an
play-flag-bad-fen = fehlerhafte FEN: { $fault }
play-typed-help =
    Sf3, e7e8q              einen Zug spielen, in Kurznotation oder mit Feldern
    undo, redo              deinen letzten Zug zurücknehmen oder erneut spielen
    best [depth]            der beste Zug der Engine
    best_iterative [depth]  ihr Zug, Bewertung, Knoten und Zeit je Tiefe
    eval [depth]            ihre Bewertung aus Sicht von Weiß
    shallow                 die statische Bewertung, nach Kriterien
    fen                     die Stellung ausgeben
    fen "..."               aus einer anderen Stellung neu beginnen
    draw                    Remis anbieten oder annehmen
    decline                 Remis ablehnen
    resign                  aufgeben
    board, flip, moves      Brett zeigen, Brett drehen, Züge auflisten
    help, quit
play-typed-bad-fen = Fehlerhafte FEN: { $fault }.
play-typed-text-after = Nach { $command } darf nichts folgen.
play-typed-bad-depth = „{ $text }“ ist keine Tiefe von { $least } bis { $most }.
play-typed-unknown = „{ $text }“ ist weder ein Zug noch ein Befehl. Gib help ein.
play-typed-no-moves = Es wurde noch kein Zug gespielt.
play-typed-no-undo = Du hast keinen Zug, den du zurücknehmen könntest.
play-typed-no-redo = Es gibt keinen Zug, der sich erneut spielen ließe.
play-typed-no-offer = Es liegt kein Remisangebot vor.
play-typed-game-over = Die Partie ist zu Ende.
play-prompt-two-players = Partie zu zweit. Gib einen Zug oder help ein.
play-prompt-against = Du spielst mit { side-name } gegen { name-acc }. Gib einen Zug oder help ein.
play-prompt-moved = { $name }: { $move }
play-prompt-talk = { $name }: „{ $talk }“
play-prompt-ending = { $ending }. { $result }
play-prompt-clocks = Weiß { $white }, Schwarz { $black }
play-prompt-to-move = { side-name } am Zug
play-prompt-in-check = { side-name } am Zug, im Schach
play-prompt-game-over = Partie beendet (undo, fen oder quit)
play-prompt-bot-failed = die Engine hat keinen Zug geliefert
play-advice-best = Bester Zug: { $best } ({ $score } bei Tiefe { $depth }: { $line })
play-advice-evaluation = Bewertung: { $score } bei Tiefe { $depth }
play-advice-columns = Tiefe  Zug        Wert      Knoten      Zeit
play-advice-milliseconds = { $count } ms
play-advice-total = Gesamt
