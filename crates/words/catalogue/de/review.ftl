## The first piece with its article, in each case. “-cap” starts a sentence.

piece-nom =
    { $piece ->
        [queen] die Dame
       *[other] der { piece-name }
    }
piece-cap =
    { $piece ->
        [queen] Die Dame
       *[other] Der { piece-name }
    }
# The bare noun, in the accusative or dative.
piece-oblique =
    { $piece ->
       *[pawn] Bauern
        [knight] Springer
        [bishop] Läufer
        [rook] Turm
        [queen] Dame
        [king] König
    }
piece-acc =
    { $piece ->
        [queen] die Dame
       *[other] den { piece-oblique }
    }
piece-dat =
    { $piece ->
        [queen] der Dame
       *[other] dem { piece-oblique }
    }
piece-gen =
    { $piece ->
       *[pawn] des Bauern
        [knight] des Springers
        [bishop] des Läufers
        [rook] des Turms
        [queen] der Dame
        [king] des Königs
    }
# The article, which is also the relative pronoun, in three cases.
piece-der =
    { $piece ->
        [queen] die
       *[other] der
    }
piece-der-cap =
    { $piece ->
        [queen] Die
       *[other] Der
    }
piece-den =
    { $piece ->
        [queen] die
       *[other] den
    }
piece-dem =
    { $piece ->
        [queen] der
       *[other] dem
    }
piece-er =
    { $piece ->
        [queen] sie
       *[other] er
    }
piece-ihn =
    { $piece ->
        [queen] sie
       *[other] ihn
    }
# The ending of an adjective or a possessive in the accusative.
piece-en =
    { $piece ->
        [queen] e
       *[other] en
    }
piece-your =
    { $piece ->
        [queen] deine Dame
       *[other] deinen { piece-oblique }
    }
# These follow a piece with no space. The king is named without its square.
piece-at =
    { $piece ->
        [king] { "" }
       *[other] { " " }auf { $square }
    }
other-at =
    { $other ->
        [king] { "" }
       *[other] { " " }auf { $otherSquare }
    }
review-piece-nom = { piece-nom }{ piece-at }
review-piece-cap = { piece-cap }{ piece-at }
review-piece-acc = { piece-acc }{ piece-at }
review-piece-dat = { piece-dat }{ piece-at }
review-piece-gen = { piece-gen }{ piece-at }
review-other-nom =
    { $other ->
       *[pawn] der Bauer
        [knight] der Springer
        [bishop] der Läufer
        [rook] der Turm
        [queen] die Dame
        [king] der König
    }{ other-at }
review-other-acc =
    { $other ->
       *[pawn] den Bauern
        [knight] den Springer
        [bishop] den Läufer
        [rook] den Turm
        [queen] die Dame
        [king] den König
    }{ other-at }
review-other-dat =
    { $other ->
       *[pawn] dem Bauern
        [knight] dem Springer
        [bishop] dem Läufer
        [rook] dem Turm
        [queen] der Dame
        [king] dem König
    }{ other-at }
review-other-by =
    { $other ->
       *[pawn] vom Bauern
        [knight] vom Springer
        [bishop] vom Läufer
        [rook] vom Turm
        [queen] von der Dame
        [king] vom König
    }{ other-at }
review-opponent =
    { $side ->
       *[white] Schwarz
        [black] Weiß
    }
opponent-stem =
    { $side ->
       *[white] schwarz
        [black] weiß
    }

## What is won: as an object, after “gewinnt”, before “gewonnen”, and as a phrase with “mit”.

prize-object =
    { $prize ->
        [pawn] einen Bauern
        [two-pawns] zwei Bauern
        [knight] einen Springer
        [bishop] einen Läufer
        [piece] eine Figur
        [rook] einen Turm
        [queen] die Dame
        [exchange] die Qualität
        [exchange-for-pawn] die Qualität für einen Bauern
        [piece-for-pawn] eine Figur für einen Bauern
        [piece-for-two-pawns] eine Figur für zwei Bauern
        [two-pieces-for-rook] zwei Figuren für einen Turm
        [rook-for-pawn] einen Turm für einen Bauern
        [queen-for-piece] die Dame für eine Leichtfigur
        [queen-for-rook] die Dame für einen Turm
        [at-least-pawn] mindestens einen Bauern
        [at-least-exchange] mindestens die Qualität
        [at-least-piece] mindestens eine Figur
        [pawn-back] den Bauern
        [piece-back] die Figur
        [rook-back] den Turm
        [queen-back] die Dame
       *[material] Material
    }
review-prize =
    { $prize ->
        [pawn-back] den Bauern zurück
        [piece-back] die Figur zurück
        [rook-back] den Turm zurück
        [queen-back] die Dame zurück
       *[other] { prize-object }
    }
# A form of “gewinnen” follows it with no space.
prize-before-verb =
    { $prize ->
        [pawn-back] { review-prize }
        [piece-back] { review-prize }
        [rook-back] { review-prize }
        [queen-back] { review-prize }
       *[other] { prize-object }{ " " }
    }
prize-with =
    { $prize ->
        [pawn] mit Bauerngewinn
        [two-pawns] mit Gewinn zweier Bauern
        [knight] mit Gewinn eines Springers
        [bishop] mit Gewinn eines Läufers
        [piece] mit Figurengewinn
        [rook] mit Turmgewinn
        [queen] mit Damengewinn
        [exchange] mit Qualitätsgewinn
        [exchange-for-pawn] mit Gewinn der Qualität für einen Bauern
        [piece-for-pawn] mit Gewinn einer Figur für einen Bauern
        [piece-for-two-pawns] mit Gewinn einer Figur für zwei Bauern
        [two-pieces-for-rook] mit Gewinn zweier Figuren für einen Turm
        [rook-for-pawn] mit Gewinn eines Turms für einen Bauern
        [queen-for-piece] mit Gewinn der Dame für eine Leichtfigur
        [queen-for-rook] mit Gewinn der Dame für einen Turm
        [at-least-pawn] mit Gewinn mindestens eines Bauern
        [at-least-exchange] mit Gewinn mindestens der Qualität
        [at-least-piece] mit Gewinn mindestens einer Figur
        [pawn-back] mit Rückgewinn des Bauern
        [piece-back] mit Rückgewinn der Figur
        [rook-back] mit Rückgewinn des Turms
        [queen-back] mit Rückgewinn der Dame
       *[material] mit Materialgewinn
    }

## Names

review-grade =
    { $grade ->
        [book] Theorie
        [forced] Erzwungen
        [best] Bester Zug
       *[good] Gut
        [inaccuracy] Ungenauigkeit
        [mistake] Fehler
        [blunder] Grober Fehler
    }
review-phase =
    { $phase ->
        [opening] Eröffnung
       *[middlegame] Mittelspiel
        [endgame] Endspiel
    }
review-merit =
    { $merit ->
        [sacrifice] Opfer
       *[onlyMove] Einziger Zug
        [rareMove] Schwer zu finden
    }
review-cause =
    { $cause ->
        [hangingPiece] hängende Figur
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
        [ending] elementares Endspiel
        [ignoredThreat] Drohung übersehen
        [leftUnguarded] Deckung aufgegeben
        [openedLine] Linie geöffnet
        [unsafeSquare] unsicheres Feld
        [missedCapture] Schlagzug verpasst
        [doubleAttack] Doppelangriff
        [target] unhaltbare Schwäche
        [forcingPlay] Schachs und Mattdrohungen
        [kingAttack] Königsangriff
        [kingCover] Bauernschutz des Königs
        [castling] Rochade
        [passedPawn] Freibauer
        [weakPawn] Bauernschwächen
        [openFile] offene Linie
        [outpost] Vorposten
        [activity] Figurenaktivität
        [development] Entwicklung
        [lostTime] Tempoverlust
        [initiative] Initiative
        [pawnBreak] Bauernhebel
        [centre] Zentrum
        [space] Raum
        [bishopPair] Läuferpaar
        [trade] falscher Abtausch
        [activeKing] aktiver König
        [opposition] Opposition
        [material] Materialverlust
       *[position] schlechtere Stellung
    }

## A verdict

review-graded =
    { $grade ->
        [book] { $move } ist ein Theoriezug.
        [forced] { $move } ist der einzige legale Zug.
        [best] { $move } ist der beste Zug.
       *[good] { $move } ist ein guter Zug.
        [inaccuracy] { $move } ist eine Ungenauigkeit.
        [mistake] { $move } ist ein Fehler.
        [blunder] { $move } ist ein grober Fehler.
    }
review-about-as-good = { $move } ist in Ordnung und etwa so gut wie { $best }.
review-try-again =
    { $missed ->
        [mate] Es gibt ein Matt. Versuch es noch einmal.
        [draw] Es gibt einen Weg zum Remis. Versuch es noch einmal.
        [material] Hier ist mehr zu holen. Versuch es noch einmal.
       *[other] Es gibt einen besseren Zug. Versuch es noch einmal.
    }
review-praise-sacrifice = Ein korrektes Opfer { review-piece-gen }.
review-praise-keeps-advantage = Der einzige Zug, der den Vorteil festhält.
review-praise-holds = Der einzige Zug, der die Stellung hält.
review-praise-rare = Mit einer Wertung um { $rating } finden nur wenige diesen Zug.
review-would-stalemate = { $move } wäre Patt und die Partie damit remis.
review-purpose-of = Warum { $move }?
review-ask-purpose = Was ist die Idee?
review-ask-why = Warum dieser Zug?
review-ask-why-short = Warum
review-show = Zeigen
review-ask-what-if = Und wenn …?
review-looking = Der Grund wird gesucht …
review-best-is = Spiele { $move }.

## Hints

review-hint-win = Du kannst { prize-before-verb }gewinnen.
review-hint-promotion = Du kannst dir eine neue Dame holen.
review-hint-mate =
    { $count ->
        [one] Du kannst in einem Zug mattsetzen.
       *[other] Du kannst in { $count } Zügen mattsetzen.
    }
review-hint-motif =
    { $motif ->
        [hangingPiece] Suche eine ungedeckte Figur.
       *[fork] Suche eine Gabel.
        [skewer] Suche einen Spieß.
        [discoveredAttack] Suche einen Abzugsangriff.
        [pin] Suche eine Fesselung.
        [trappedPiece] Suche eine Figur, die du fangen kannst.
        [deflection] Suche einen Verteidiger, den du ablenken kannst.
        [attraction] Suche eine Figur, die du auf ein schlechtes Feld lenken kannst.
        [capturingDefender] Suche einen Verteidiger, den du schlagen kannst.
        [intermezzo] Suche einen Zwischenzug.
        [backRankMate] Sieh dir die Grundreihe an.
        [promotion] Sieh dir deine Bauern an.
    }
review-hint-theme =
    { $theme ->
        [only-move] Du hast nur einen legalen Zug.
        [out-of-check] Wehre zuerst das Schach ab.
        [captures] Sieh dir an, was du schlagen kannst.
        [checks] Sieh dir deine Schachgebote an.
        [threats] Suche einen Zug, der etwas droht.
        [danger] Einer deiner Steine ist angegriffen und sollte wegziehen.
        [defence] Kümmere dich um die gegnerische Drohung.
        [king-safety] Stell deinen König sicherer.
        [development] Bring eine weitere Figur ins Spiel.
        [passed-pawns] Denk an die Freibauern.
        [pawns] Ein Bauernzug verbessert deine Stellung.
        [king] Für deinen König gibt es ein besseres Feld.
       *[pieces] Für eine deiner Figuren gibt es ein besseres Feld.
    }
review-hint-piece = Zieh mit { review-piece-dat }.
review-hanging = Dein Gegner kann { piece-your } auf { $square } mit { review-other-dat } erobern.

## The story of a game

story-no-moves = Es wurde kein Zug gespielt.
story-opening-level = Nach der Eröffnung war die Stellung etwa ausgeglichen.
story-opening-ahead = { side-name } kam besser aus der Eröffnung.
story-named-opening-level = Nach der Eröffnung ({ $name }) war die Stellung etwa ausgeglichen.
story-named-opening-ahead = { side-name } kam besser aus der Eröffnung ({ $name }).
story-decided-allowed = Der Wendepunkt war { $move }, denn dieser Zug ließ { $keyMove } zu.
story-decided-material = Der Wendepunkt war { $move }: Danach konnte { review-opponent } mit { $keyMove } { prize-before-verb }gewinnen.
story-decided-mate = Der Wendepunkt war { $move }: Danach ließ sich mit { $keyMove } das Matt erzwingen.
story-decided-missed = Der Wendepunkt war { $move }: Hier hätte { side-name } { $keyMove } spielen müssen.
story-turned = Bis { $move } stand { side-name } besser.
story-outplayed = Am Ende hatte { side-name } die Oberhand, ohne dass ein einzelner Zug den Ausschlag gab.
story-level = Die Schlussstellung war etwa ausgeglichen.
story-chance =
    { $count ->
        [one] { side-name } ließ die Chance { $move } ungenutzt.
       *[other] { side-name } hätte { $move } spielen können und verpasste diese Idee { $count }-mal.
    }
story-overlooked = { $count } Züge lang hätte { side-name } { $move } spielen können, doch beide Seiten übersahen es.
story-both-chances = Beide Seiten ließen eine Chance aus: Weiß verpasste { $whiteMove }, Schwarz { $blackMove }.
story-takeaway =
    { $habit ->
        [threats] Merksatz für { side-name }: Frag dich vor jedem Zug, was der letzte Zug droht.
        [safety] Merksatz für { side-name }: Bevor du eine Figur ziehst, prüfe, ob ihr neues Feld sicher ist und was sie dann nicht mehr deckt.
       *[replies] Merksatz für { side-name }: Prüfe vor jedem Zug, welche Schachs, Schlagzüge und Drohungen er zulässt.
        [chances] Merksatz für { side-name }: Prüfe alle Schachs, Schlagzüge und Drohungen, bevor du einen ruhigen Zug wählst.
        [king] Merksatz für { side-name }: Zähle immer zuerst die Angreifer in der Nähe deines Königs.
        [trades] Merksatz für { side-name }: Stell dir vor einem Abtausch vor, was auf dem Brett bleibt.
        [endings] Merksatz für { side-name }: Nimm dir im Endspiel Zeit und zähle die Königs- und Bauernzüge ab.
        [pieces] Merksatz für { side-name }: Wenn nichts Forciertes geht, verbessere deine schlechteste Figur.
    }
