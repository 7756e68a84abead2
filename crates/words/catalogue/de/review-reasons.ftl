## Steps

step-punishes = Jetzt gewinnt { $move } { review-prize }.
step-punishes-promotion = Jetzt kommt { side-name } mit { $move } zu einer neuen Dame.
step-punishes-mate =
    { $count ->
        [1] Jetzt setzt { $move } sofort matt.
        [2] Jetzt erzwingt { $move } Matt in zwei Zügen.
        [3] Jetzt erzwingt { $move } Matt in drei Zügen.
       *[other] Jetzt führt { $move } forciert zum Matt.
    }
step-misses = Möglich war hier { $move } { prize-with }.
step-misses-promotion = Hier hätte { $move } zu einer neuen Dame geführt.
step-misses-mate =
    { $count ->
        [1] Hier hätte { $move } sofort mattgesetzt.
        [2] Hier hätte { $move } Matt in zwei Zügen erzwungen.
        [3] Hier hätte { $move } Matt in drei Zügen erzwungen.
       *[other] Hier hätte { $move } forciert zum Matt geführt.
    }
step-wins = { $move } gewinnt { review-prize }.
step-wins-promotion = { $move } führt zu einer neuen Dame.
step-wins-mate =
    { $count ->
        [1] { $move } setzt matt.
        [2] { $move } erzwingt Matt in zwei Zügen.
        [3] { $move } erzwingt Matt in drei Zügen.
       *[other] { $move } führt forciert zum Matt.
    }
step-threatens = { side-name } droht { $move } { prize-with }.
step-threatens-promotion = { side-name } droht, mit { $move } zu einer neuen Dame zu kommen.
step-threatens-mate =
    { $count ->
        [1] { side-name } droht Matt durch { $move }.
       *[other] { side-name } droht ein forciertes Matt, beginnend mit { $move }.
    }
step-allows = Der Zug lässt { $move } zu.
step-allows-attack = Jetzt erhält { side-name } mit { $move } entscheidenden Angriff.
step-misses-attack = Hier hätte { $move } einen entscheidenden Angriff eingeleitet.
step-resists = { side-name } stand ohnehin sehr schlecht, doch zäher war { $move }.
step-allows-capture = Danach kann { side-name } mit { $move } { review-piece-acc } schlagen.
step-misses-capture = Hier bot sich die Gelegenheit, mit { $move } { review-piece-acc } zu schlagen.
step-better-capture = Besser war es, mit { $move } { review-piece-acc } zu schlagen.
step-answers-capture = { side-name } kann mit { $move } { review-piece-acc } schlagen.
step-answers = { side-name } kann mit { $move } antworten.
step-escapes = Nach dem gespielten Zug hat { side-name } die Antwort { $move }.
step-misses-idea = Stark war hier { $move }.
step-better = Besser war { $move }.
step-way-to-hold = Zu halten war die Stellung mit { $move }.
step-way-to-win = Festhalten ließ sich der Vorteil mit { $move }.
step-gains = Nach { $line } hat { side-name } { prize-before-verb }gewonnen.
step-gains-promotion = Nach { $line } hat { side-name } eine neue Dame.
step-goes-on = Der Angriff geht mit { $line } weiter.
step-if = Auf { $move } folgt { $line }.
step-fails = Auf { $move } folgt { $line }, und { review-opponent } hat { prize-before-verb }gewonnen.
step-fails-mate = Auf { $move } folgt { $line }.
step-holds = Nach { $move } gibt es forciert nichts zu gewinnen; die beste Antwort ist { $line }.
step-then = Eine mögliche Fortsetzung ist { $line }.
step-draws =
    { $draw ->
        [stalemate] Das verschenkt die Partie durch Patt: { $line }.
        [repetition] Das lässt ein Remis durch Stellungswiederholung zu: { $line }.
        [perpetual] Das lässt ein Remis durch Dauerschach zu: { $line }.
        [fifty] Das lässt ein Remis nach der 50-Züge-Regel zu: { $line }.
       *[material] Danach reicht das Material nicht mehr zum Mattsetzen, und die Partie ist remis: { $line }.
    }
step-saves =
    { $draw ->
        [stalemate] Hier war ein Remis durch Patt möglich: { $line }.
        [repetition] Hier war ein Remis durch Stellungswiederholung möglich: { $line }.
        [perpetual] Hier war ein Remis durch Dauerschach möglich: { $line }.
        [fifty] Hier war ein Remis nach der 50-Züge-Regel möglich: { $line }.
       *[material] Hier war ein Remis möglich, weil das Material nicht mehr zum Mattsetzen reicht: { $line }.
    }
step-win-to-draw = Das verdirbt ein gewonnenes Endspiel zum Remis.
step-win-to-loss = Damit wird aus einem gewonnenen Endspiel ein verlorenes.
step-draw-to-loss = Damit geht ein Endspiel verloren, das zu halten war.
step-subtle = Die Gründe liegen tief; wie viel das ausmacht, sieht nur eine Engine.
step-slight = Rechnet Outpost tiefer, schrumpft der Unterschied zwischen beiden Zügen; es geht also um eine Feinheit.

## What is wrong with the move itself

flaw-ignores-threat = { review-opponent } drohte { $move }, und dagegen hilft dieser Zug nicht.
flaw-leaves-attacked = { review-piece-cap } bleibt angegriffen.
flaw-hangs = Das stellt { piece-acc } auf { $square } ein, denn { review-other-nom } kann { piece-ihn } einfach schlagen.
flaw-meets-lesser = Auf { $square } wird { piece-nom } { review-other-by } angegriffen.
flaw-outnumbered = Auf { $square } ist { piece-nom } nicht ausreichend gedeckt.
flaw-takes-defended = { piece-cap } auf { $square } war durch { review-other-acc } gedeckt.
flaw-abandons = { piece-cap } wurde auf { $square } gebraucht, um { review-other-acc } zu decken.
flaw-unguards = { piece-cap } wurde auf { $square } gebraucht, um { $to } zu decken.
flaw-blocks-guard = Das verstellt { review-piece-acc }, { piece-der } nun { $to } nicht mehr deckt.
flaw-opens-line = Das macht { piece-dem } { opponent-stem }en { piece-oblique } auf { $square } den Weg frei.
flaw-enters-pin = Danach ist { review-piece-nom } an { review-other-acc } gefesselt.
flaw-wrong-capturer = Hier wird auf { $square } mit der falschen Figur geschlagen.
flaw-loosens-king = Das lockert den Bauernschutz des { side-stem }en Königs.
flaw-gives-up-castling = Damit geht das Rochaderecht verloren.
flaw-trades-queens = { side-name } tauscht die Damen, hätte sie aber besser auf dem Brett behalten.
flaw-enters-pawn-ending = { side-name } wickelt ins Bauernendspiel ab, hätte die Figuren aber besser auf dem Brett behalten.
flaw-gives-bishop = Mit dem Tausch gegen { review-piece-acc } wird das Läuferpaar aufgegeben.
flaw-trade-helps = Dieser Abtausch hilft { review-opponent }, denn { piece-nom } kommt beim Zurückschlagen ins Spiel.
flaw-trades-active = Damit tauscht { side-name } { piece-den } stark{ piece-en } { piece-oblique } auf { $square } gegen eine weniger aktive Figur.
flaw-loses-time = { piece-cap } kann sofort von { $square } vertrieben werden, und das kostet Zeit.
flaw-helps-king = Dieses Schach bringt den { opponent-stem }en König nur nach vorn.
flaw-shuts-in = Damit sperrt { side-name } { piece-den } eigen{ piece-en } { piece-oblique } auf { $square } ein.
flaw-retreats = Nach diesem Rückzug steht { piece-nom } auf { $square } passiv.
flaw-knight-on-rim = Auf { $square } steht der Springer am Rand und im Abseits.
flaw-king-strays = Damit entfernt sich der König vom Freibauern auf { $square }.
flaw-neglects-development = Der Zug kostet Zeit, dabei hat { side-name } die Entwicklung noch nicht abgeschlossen.
flaw-enters-lost-pawn-ending = Damit wickelt { side-name } in ein verlorenes Bauernendspiel ab.
flaw-blocks-pawn = Die Figur verstellt den Bauern auf { $square }, der vorrücken sollte.
flaw-passive-king = So bleibt der König passiv, obwohl er im Endspiel mitspielen muss.
flaw-king-comes-out = Damit wagt sich der König ins Freie, obwohl { review-opponent } noch die Dame hat.
flaw-counterattacks = { review-piece-cap } bleibt angegriffen, und der erhoffte Gegenangriff funktioniert nicht.
flaw-trades-wedge = Damit gibt { side-name } den Bauern auf { $square } her, der die { opponent-stem }e Stellung einengte.
flaw-opens-diagonal = Das öffnet die Diagonale { review-piece-gen }, direkt neben dem { side-stem }en König.
flaw-offers-hook = Das bietet dem Bauern auf { $square } eine Angriffsmarke, sodass { review-opponent } Linien gegen den { side-stem }en König öffnen kann.
flaw-opens-centre = Damit öffnet { side-name } das Zentrum, obwohl der eigene König noch in der Mitte steht.
flaw-empty-check = Dieses Schach ist leicht abzuwehren und bringt nichts ein.
flaw-empty-threat = Der Zug richtet sich gegen { review-piece-acc }, doch die Drohung ist leicht zu parieren.
flaw-too-slow = Das ist zu langsam.
flaw-chases-to-better = Das treibt { review-piece-acc } nur auf ein besseres Feld.
flaw-blocks-piece = Damit verstellt { side-name } { piece-den } eigen{ piece-en } { piece-oblique } auf { $square }.
flaw-takes-retreat = Damit nimmt { side-name } { piece-dem } eigenen { piece-oblique } auf { $square } ein Rückzugsfeld.
flaw-steps-into-line = Dort kann { piece-nom } { review-other-by } ins Visier genommen werden.
flaw-releases-tension = Das Vorbeiziehen hebt die Bauernspannung auf, sodass { side-name } dort keine Linien mehr öffnen kann.
flaw-leaves-post = Damit verlässt { piece-nom } den starken Posten auf { $square }.
flaw-leaves-file = Damit verlässt der Turm die offene { $file }-Linie.
flaw-trades-when-behind = { side-name } tauscht trotz Materialnachteil Figuren, und so kann { review-opponent } das Mehrmaterial leichter verwerten.
flaw-opens-file = Das öffnet dem { opponent-stem }en Turm die { $file }-Linie, ganz nah am { side-stem }en König.
flaw-trade-posts = Dieser Abtausch bringt { piece-den } { opponent-stem }{ piece-en } { piece-oblique } auf ein starkes Feld, von dem { piece-ihn } kein Bauer vertreiben kann.
flaw-takes-knights-square = Das nimmt dem Springer auf { $square } sein bestes Feld und tut nichts für die Entwicklung.
flaw-faces-slider = Damit stellt sich { piece-nom } { review-other-dat } gegenüber.
flaw-weakens-kingside = Das schwächt den Königsflügel dauerhaft, sodass der { side-stem }e König dort nach der Rochade nicht mehr sicher steht.
flaw-does-not-take-back = Hier war der richtige Moment, auf { $to } zurückzuschlagen.
flaw-wrong-order = Die Idee ist richtig, aber die Zugfolge falsch.
flaw-wrong-square = { piece-cap } war angegriffen, aber { $square } ist das falsche Feld für { piece-ihn }.
flaw-wrong-defence = Das verhindert { $move }, aber auf die falsche Weise.
flaw-leaves-hole = Das hinterlässt ein Loch auf { $to }, das kein Bauer mehr decken kann.
flaw-queen-wanders = Der Damenzug kostet Zeit, dabei hat { side-name } die Entwicklung noch nicht abgeschlossen.

## What a move does

# The verb stands between these two: “Das deckt …”, “Außerdem deckt der Zug …”.
effect-it =
    { $mention ->
       *[first] Das
        [again] Außerdem
        [follow-up] Das
    }
effect-subject =
    { $mention ->
        [again] { " " }der Zug
       *[other] { "" }
    }
# These three start a sentence whose subject is not the move.
effect-so =
    { $mention ->
       *[first] Damit
        [again] Außerdem
        [follow-up] Dann
    }
effect-then =
    { $mention ->
       *[first] Danach
        [again] Außerdem
        [follow-up] Dann
    }
effect-looms =
    { $mention ->
       *[first] Danach droht
        [again] Außerdem droht
        [follow-up] Dann droht
    }
effect-mates = Das ist Matt.
effect-threatens-mate = { effect-looms } Matt durch { $line }.
effect-threatens-promotion = { effect-looms } { $line } mit einer neuen Dame.
effect-threatens = { effect-looms } { $line } { prize-with }.
effect-threatens-fork = { effect-looms } die Gabel { $move }, die { review-piece-acc } und { review-other-acc } angreift.
effect-attacks = { effect-it } greift{ effect-subject } { review-piece-acc } an.
effect-attacks-both = { effect-it } greift{ effect-subject } zugleich { review-piece-acc } und { review-other-acc } an.
effect-bars-castling = { effect-it } kontrolliert{ effect-subject } das Feld { $to }, sodass { review-opponent } nicht rochieren kann und der König in der Mitte bleiben muss.
effect-drives-offside = { effect-it } greift{ effect-subject } { review-piece-acc } an, { piece-dem } nur schlechte Felder bleiben.
effect-piles-on = { effect-it } verstärkt{ effect-subject } den Druck gegen { review-piece-acc }, { piece-der } nun nicht mehr ausreichend gedeckt ist.
effect-takes-with-check = { effect-so } wird mit Schach geschlagen, und das gewinnt ein Tempo.
effect-checks = { effect-it } geschieht{ effect-subject } mit Schach.
effect-is-forced = Das ist der einzige legale Zug.
effect-flees-check = Damit geht der König aus dem Schach.
effect-blocks-check = Das wehrt das Schach durch Dazwischenziehen ab.
effect-drives-king = { effect-then } muss der König ziehen.
effect-stops-castling = { effect-then } muss der König ziehen, sodass { review-opponent } nicht mehr rochieren kann.
effect-takes = { effect-so } wird { review-piece-nom } geschlagen.
effect-takes-back = { effect-so } wird auf { $square } zurückgeschlagen.
effect-trades-queens = { effect-so } werden die Damen getauscht.
effect-trades = { effect-so } wird { review-piece-nom } abgetauscht.
effect-trades-attacker = { effect-so } tauscht { side-name } { piece-den } aktiv{ piece-en } { opponent-stem }{ piece-en } { piece-oblique } auf { $square } ab.
effect-offers-queens = { effect-so } wird der Damentausch angeboten.
effect-keeps-queens = { effect-so } bleiben die Damen auf dem Brett.
effect-breaks-cover = { effect-so } wird Material geopfert, um die Königsstellung aufzureißen.
effect-joins-attack = { effect-so } schaltet sich { piece-nom } in den Angriff auf den { opponent-stem }en König ein.
effect-storms-king = { effect-it } greift{ effect-subject } den Bauern auf { $square } an, um Linien gegen den König zu öffnen.
effect-saves = { effect-it } bringt{ effect-subject } { piece-acc } in Sicherheit.
effect-avoids-trade = { effect-it } bewahrt{ effect-subject } den Läufer vor dem Abtausch gegen einen Springer.
effect-defends = { effect-it } deckt{ effect-subject } { review-piece-acc }.
effect-keeps-guard = { effect-so } bleibt { $to } gedeckt.
effect-covers = { effect-it } nimmt{ effect-subject } das Feld { $to } unter Kontrolle.
effect-stops = { effect-it } verhindert{ effect-subject } { $move }.
effect-unpins = { effect-it } befreit{ effect-subject } { review-piece-acc } aus der Fesselung.
effect-castles = { effect-it } bringt{ effect-subject } den König in Sicherheit und einen Turm ins Spiel.
effect-shelters-king = { effect-so } steht der König sicherer.
effect-gives-king-air = { effect-it } verschafft{ effect-subject } dem König ein Luftloch.
effect-develops = { effect-it } entwickelt{ effect-subject } { piece-acc }.
effect-takes-open-file = { effect-so } besetzt der Turm die offene { $file }-Linie.
effect-reaches-seventh = { effect-so } dringt der Turm auf die { $side ->
   *[white] siebte
    [black] zweite
} Reihe ein.
effect-takes-outpost = { effect-so } setzt sich der Springer auf { $square } fest, wo ihn kein Bauer vertreiben kann.
effect-centralises = { effect-it } zentralisiert{ effect-subject } { piece-acc }.
effect-activates = { effect-so } steht { piece-nom } aktiver.
effect-heads-for = { piece-cap } strebt nach { $square }.
effect-prepares = { effect-it } bereitet{ effect-subject } { $move } vor.
effect-frees = { effect-it } macht{ effect-subject } { review-piece-dat } den Weg frei.
effect-challenges = { effect-it } ist{ effect-subject } ein Hebel gegen den Bauern auf { $square }.
effect-undermines = { effect-it } greift{ effect-subject } den Bauern auf { $square } an, um { review-other-dat } die Stütze zu nehmen.
effect-sells-itself = { piece-cap } ist ohnehin angegriffen und schlägt deshalb erst noch etwas; danach wird auf { $to } genommen.
effect-simplifies = Mit weniger Figuren auf dem Brett kann { side-name } das Mehrmaterial leichter verwerten.
effect-opens-centre = { effect-so } sucht { side-name } den Kampf im Zentrum, solange der { opponent-stem }e König noch in der Mitte steht.
effect-takes-centre = { effect-it } sichert{ effect-subject } Einfluss im Zentrum.
effect-gains-space = { effect-it } gewinnt{ effect-subject } Raum.
effect-doubles-pawns = Beim Zurückschlagen bekommt { review-opponent } einen Doppelbauern.
effect-makes-passed-pawn = { effect-so } entsteht ein Freibauer.
effect-pushes-passed-pawn = { effect-so } kommt der Freibauer der Umwandlung näher.
effect-stops-pawn = { effect-it } soll{ effect-subject } den Freibauern auf { $square } aufhalten.
effect-gets-behind-pawn = { effect-so } kommt der Turm hinter den Freibauern auf { $square }.
effect-backs-pawn = { effect-so } kommt der Turm hinter den Freibauern auf { $square } und unterstützt dessen Vormarsch.
effect-king-hunts = Der König steuert den Bauern auf { $square } an.
effect-king-supports = Der König kommt dem Freibauern auf { $square } zu Hilfe.
effect-king-centralises = { effect-so } nähert sich der König dem Zentrum, wo er im Endspiel hingehört.
effect-takes-opposition = { effect-so } nimmt der König die Opposition ein.
effect-gains-tempo = { effect-it } ist{ effect-subject } ein Reservetempo, und der König kann stehen bleiben.
effect-supports = { effect-it } stützt{ effect-subject } { review-piece-acc }.
effect-eyes = { effect-it } setzt{ effect-subject } { review-piece-acc } unter Druck.
effect-parries = { effect-it } pariert{ effect-subject } die Drohung { $move }.
effect-cuts-off = { effect-it } schneidet{ effect-subject } { review-piece-dat } den Rückweg ab.
effect-intends = Als Nächstes soll { $move } folgen.
effect-evicts = { effect-it } vertreibt{ effect-subject } { piece-acc } vom starken Posten auf { $square }.
effect-corners = { effect-it } greift{ effect-subject } { review-piece-acc } an, { piece-der } kaum noch sichere Felder hat.
effect-entombs = { effect-it } sperrt{ effect-subject } { review-piece-acc } ein.
effect-offers-trade = { effect-so } wird { review-piece-dat } der Abtausch angeboten.
effect-hunts = { effect-so } wird der Bauer auf { $square } aufs Korn genommen.
effect-sacrifices = { effect-so } wird { piece-nom } als Opfer angeboten.
tactic-forks = { effect-it } ist{ effect-subject } eine Gabel: { review-piece-cap } und { review-other-nom } sind zugleich angegriffen.
tactic-takes-undefended = { review-piece-cap } ist ungedeckt.
tactic-skewers = { effect-it } ist{ effect-subject } ein Spieß: Hinter { review-piece-dat } steht { review-other-nom }.
tactic-discovers-check = { effect-it } ist{ effect-subject } ein Abzugsschach durch { review-piece-acc }.
tactic-discovers-attack = { effect-it } ist{ effect-subject } ein Abzugsangriff: { review-piece-cap } greift nun { review-other-acc } an.
tactic-clears-line = Schlägt der Gegner, hat { review-piece-nom } freie Bahn gegen { review-other-acc }.
tactic-pins = { effect-it } fesselt{ effect-subject } { review-piece-acc } an { review-other-acc }.
tactic-attacks-pinned = { effect-it } greift{ effect-subject } { review-piece-acc } an, { piece-der } an { review-other-acc } gefesselt ist.
tactic-cannot-be-taken = { piece-cap } auf { $square } könnte schlagen, ist aber an { review-other-acc } gefesselt.
tactic-cannot-be-blocked = { piece-cap } auf { $square } ist gefesselt und kann nicht dazwischenziehen.
tactic-traps = { effect-so } ist { review-piece-nom } gefangen, denn { piece-er } hat kein sicheres Feld mehr.
tactic-deflects = Die Pointe: { review-piece-cap } soll von der Deckung des Feldes { $to } abgelenkt werden.
tactic-attracts = Die Pointe: { piece-cap } soll nach { $to } gelenkt werden.
tactic-removes-guard = { effect-it } beseitigt{ effect-subject } { review-piece-acc }, { piece-der } { $to } deckte.
tactic-comes-between = Ein Zwischenzug: Das Schlagen auf { $to } läuft nicht weg.
tactic-mates-on-back-rank = Das ist ein Grundreihenmatt.
tactic-promotes = Der Bauer wird umgewandelt.
tactic-chases-guard = { effect-it } greift{ effect-subject } { review-piece-acc } an, { piece-der } { $to } decken muss.
tactic-overloads = { piece-cap } auf { $square } ist überlastet, denn { piece-er } kann nicht zurückschlagen und zugleich { $to } decken.
tactic-costs-piece = Den Bauern aufzuhalten, wird eine Figur kosten.

## What a line leaves

feature-promotion = { side-name } bekommt eine neue Dame.
feature-material = In dieser Variante hat { side-name } { prize-before-verb }gewonnen.
feature-two-pieces-for-rook = { side-name } hat dann zwei Figuren für einen Turm, und zwei Figuren sind sogar mehr wert als Turm und Bauer.
feature-attack = { side-name } hat dann Angriff: { review-piece-cap } und { review-other-nom } zielen auf den König.
feature-exposed-king = Dem { opponent-stem }en König fehlt dann der Bauernschutz, und die Damen sind noch auf dem Brett.
feature-king-in-centre = Der { opponent-stem }e König steckt dann in der Mitte fest und kann nicht rochieren.
feature-king-held = Der { opponent-stem }e König muss dann in der Mitte bleiben, weil er nicht über ein bedrohtes Feld rochieren darf.
feature-passed-pawn = { side-name } hat dann einen starken Freibauern auf { $square }.
feature-development = { side-name } hat dann einen deutlichen Entwicklungsvorsprung.
feature-doubled-pawns = { review-opponent } verbleibt mit einem Doppelbauern auf der { $file }-Linie.
feature-isolated-pawn = { review-opponent } verbleibt mit einem isolierten Bauern auf { $square }.
feature-bishop-pair = { side-name } hat dann das Läuferpaar.
feature-outpost = Der { side-stem }e Springer hat dann einen Vorposten auf { $square }, wo ihn kein Bauer angreifen kann.
feature-seventh = Der { side-stem }e Turm auf { $square } hat dann die { $side ->
   *[white] siebte
    [black] zweite
} Reihe erreicht.
feature-open-file = Der { side-stem }e Turm beherrscht dann die offene { $file }-Linie.
feature-shut-in = { piece-der-cap } { opponent-stem }e { piece-name } auf { $square } ist dann vom Spiel ausgeschlossen.
feature-pinned = { piece-der-cap } { opponent-stem }e { piece-name } auf { $square } steckt dann in einer Fesselung.
feature-active-king = Der { side-stem }e König ist dann der aktivere, und das zählt im Endspiel viel.
feature-centre = Die { side-stem }en Bauern beherrschen dann das Zentrum.
feature-wedge = Der { side-stem }e Bauer auf { $square } engt dann die { opponent-stem }e Stellung ein.
feature-king-raid = Am Ende kommt der { side-stem }e König an den Bauern auf { $square } heran.
feature-runner = Am Ende läuft der Bauer auf { $square } zur Dame durch.
feature-wins-race = { side-name } gewinnt dann das Wettrennen: Der Bauer auf { $square } zieht zuerst zur Dame ein.
feature-posted = Der { side-stem }e Springer steht dann stark auf { $square }.
feature-target = Danach nimmt { side-name } den Bauern auf { $square } aufs Korn.
feature-falls = { review-opponent } wird { review-piece-acc } nur schwer retten können.
feature-ahead = { review-opponent } kann nicht alles halten und muss am Ende Material geben.
feature-king-hunt = Der { opponent-stem }e König ist nach { $square } ins Freie getrieben, und die Damen sind noch auf dem Brett.
feature-compensation = Das ist mehr als genug Kompensation für das geopferte Material.
feature-checks = Mit diesen Schachs hat { side-name } genug Gegenspiel, um die Partie zu halten.
feature-simplified = Die Damen sind dann vom Brett, und { side-name } kann das Mehrmaterial viel leichter verwerten.
