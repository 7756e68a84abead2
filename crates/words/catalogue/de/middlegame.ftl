middlegame-title = Das Mittelspiel
middlegame-about = Pläne für Stellungen, in denen nichts hängt.
middlegame-lead = Was tun, wenn taktisch nichts geht? Zu jeder Idee gibt es eine kurze Lektion und Stellungen aus Meisterpartien, in denen du sie finden sollst.
middlegame-ideas-learned = { $done } von { $all } Ideen gelernt
middlegame-found = { $done } von { $all } gefunden
middlegame-learned = Gelernt
middlegame-all-ideas = Alle Ideen
middlegame-next-idea = Weiter: { $idea }
middlegame-back-to-lesson = Zurück zur Lektion
middlegame-place = Stellung { $number } von { $count }. { $game }.
middlegame-comes-again = Nach einem Fehler oder wenn der Zug gezeigt wurde, zählt eine Stellung nicht als gelöst. Versuch es morgen noch einmal.
middlegame-wait = { $count ->
    [one] Die Stellung, die du heute nicht gelöst hast, zählt ab morgen wieder.
   *[other] Die { $count } Stellungen, die du heute nicht gelöst hast, zählen ab morgen wieder.
}
middlegame-threatens-mate = { $reason } Es droht Matt durch { $mate }.
middlegame-no-such-position = Zu dieser Idee gibt es keine Stellung „{ $number }“.
middlegame-no-such-idea = Im Kurs gibt es keine Idee namens „{ $id }“.
middlegame-source = { $white } – { $black }, { $year }
middlegame-playable = { $san } ist spielbar
middlegame-right-idea = Richtige Idee, aber nicht der beste Weg
middlegame-stronger-with-idea = Es gibt einen stärkeren Zug, der die Idee dieser Lektion nutzt.
middlegame-master-played = In der Partie geschah { $san }.
middlegame-family =
    { $family ->
       *[pieces] Bessere Figuren
        [pawns] Bauernführung
        [trades] Guter und schlechter Abtausch
        [king] Die Könige
    }

middlegame-idea =
    { $idea ->
       *[development] Die Entwicklung abschließen
        [worst-piece] Deine schlechteste Figur
        [open-file] Offene Linien
        [doubled-rooks] Türme verdoppeln
        [seventh-rank] Die siebte Reihe
        [long-diagonal] Die lange Diagonale
        [outpost] Vorposten
        [weak-squares] Schwache Felder
        [space] Raum gewinnen
        [pawn-break] Bauernhebel
        [weak-pawn] Schwache Bauern
        [minority-attack] Der Minoritätsangriff
        [passed-pawn] Freibauern
        [blockade] Die Blockade
        [bishop-pair] Das Läuferpaar
        [bad-bishop] Der schlechte Läufer
        [best-piece] Die beste gegnerische Figur abtauschen
        [damaging-trade] Durch Abtausch die Bauern schwächen
        [keep-queens] Abtausch vermeiden
        [defensive-trade] Entlastung durch Abtausch
        [trade-when-ahead] Einen Vorteil verwerten
        [castling] Königssicherheit geht vor
        [more-attackers] Mehr Angreifer heranführen
        [rook-lift] Der Turmschwenk
        [pawn-storm] Der Bauernsturm
        [break-cover] Die Königsstellung aufreißen
        [active-king] Der König spielt mit
    }

middlegame-lesson =
    { $idea ->
       *[development] Eine Figur auf ihrem Ausgangsfeld leistet nichts und trennt deine Türme. Entwickle den letzten Springer oder Läufer, bevor du etwas unternimmst. Dann decken sich deine Türme gegenseitig, und jeder von ihnen kann die Linie besetzen, die sich öffnet.
        [worst-piece] Wenn nichts droht, frag dich, welche deiner Figuren am wenigsten leistet. Vielleicht steht sie am Rand oder hinter den eigenen Bauern. Gib ihr ein Feld, auf dem sie mehr bewirkt. Eine untätige Figur macht oft den ganzen Unterschied zwischen zwei Stellungen aus.
        [open-file] Ein Turm braucht eine Linie ohne Bauern. Wer sie zuerst besetzt, kann in die gegnerische Stellung eindringen, und der andere muss jedes Einbruchsfeld decken. Können beide Türme die Linie besetzen, überlege, wo der zweite stehen soll.
        [doubled-rooks] Zwei Türme auf einer Linie decken sich gegenseitig und machen doppelt Druck. Stellt dein Gegner einen Turm dagegen und tauscht, schlägst du zurück und behältst die Linie. Zieh einen Turm ein Stück vor und stell den anderen dahinter.
        [seventh-rank] Eine offene Linie ist eine Straße, und sie führt zur siebten Reihe, mit Schwarz zur zweiten. Dort können Bauern nicht von anderen Bauern gedeckt werden, und der König ist dahinter eingesperrt. Ein eingedrungener Turm bindet mehrere Figuren an die Verteidigung.
        [long-diagonal] Ein Läufer auf einer freien langen Diagonale wirkt durch das Zentrum bis in die gegenüberliegende Ecke und steht dabei sicher im eigenen Lager. Am stärksten ist er, wenn sich ihm dort kein Läufer entgegenstellt. Besetze die Diagonale und verstelle sie nicht mit eigenen Bauern.
        [outpost] Ein Vorposten ist ein Feld in der gegnerischen Hälfte, das einer deiner Bauern deckt und das kein gegnerischer Bauer angreifen kann. Der kurzschrittige Springer profitiert am meisten davon. Er lässt sich nicht vertreiben, und dein Gegner muss bei jedem Plan mit ihm rechnen.
        [weak-squares] Zieht ein Bauer vor seinem König, hinterlässt er Felder, die kein Bauer mehr decken wird. Solange der Läufer dieser Farbe da ist, schützt er sie. Ist er fort, können deine Dame oder dein Läufer dort eindringen, und schnell entstehen Mattdrohungen.
        [space] Ein Zentrumsbauer in der gegnerischen Hälfte nimmt den Figuren des Gegners gute Felder und verschafft deinen dahinter Platz. Am besten rückt er vor, wenn er dabei auch einen Springer vertreibt. Halte ihn dann gedeckt und vermeide Abtausche, die den Gegner entlasten würden.
        [pawn-break] Wenn sich die Zentrumsbauern gegenseitig blockieren, kommen die Figuren allein nicht weiter. Greif den blockierten Bauern mit einem anderen Bauern an. Er kann nicht vorbeiziehen, also muss dein Gegner tauschen oder mit dem Druck leben. So oder so bekommen deine Figuren Linien oder ein Angriffsziel.
        [weak-pawn] Ein Bauer, der auf keiner Seite einen Nachbarn hat, muss von Figuren gedeckt werden. Greif ihn mit einer Figur nach der anderen an. Vielleicht fällt er nicht sofort, aber seine Verteidiger werden passiv, während deine Figuren beweglich bleiben.
        [minority-attack] Hast du am Damenflügel zwei Bauern gegen drei, rücke mit ihnen vor. Der b-Bauer greift den c-Bauern an, der das gegnerische Zentrum stützt. Nach dem Tausch bleibt dem Gegner ein rückständiger oder isolierter Bauer, und deine Türme haben Linien, um ihn anzugreifen.
        [passed-pawn] Kein Bauer kann einen Freibauern aufhalten, also muss es eine Figur tun. Mit jedem Schritt wird er gefährlicher und bindet mehr Figuren. Zieh ihn vor, wenn das nächste Feld sicher ist, bevor sich dein Gegner vor ihm festsetzt.
        [blockade] Einen Freibauern stoppst du, indem du dich direkt vor ihn stellst. Das kann der Springer am besten: Er wirkt von dort so gut wie von anderswo, und der Bauer selbst schirmt ihn gegen Türme auf der Linie ab. Ein unbeweglicher Bauer kann später zum Angriffsziel werden.
        [bishop-pair] Zwei Läufer beherrschen beide Felderfarben und werden stärker, je mehr Bauern vom Brett verschwinden. Ist das Zentrum nicht geschlossen, lohnt es sich meist, einen Springer gegen einen gegnerischen Läufer zu tauschen. Die Felder dieser Farbe gehören dann dir.
        [bad-bishop] Ein Läufer ist schlecht, wenn die eigenen Zentrumsbauern auf seiner Farbe festgelegt sind. Der gegnerische Läufer derselben Farbe ist dann meist der gute. Biete den Abtausch an, auch wenn das ein paar Züge kostet: Du gibst eine eingeengte Figur, dein Gegner eine bewegliche.
        [best-piece] Ein Abtausch ist gut, wenn die Figur, die du schlägst, mehr geleistet hat als die, die du hergibst. Ein Springer auf einem Vorposten in deiner Hälfte ist so eine Figur, und kein Bauer wird ihn je vertreiben. Schlag ihn, bevor dein Gegner um ihn herum einen Angriff aufbaut.
        [damaging-trade] Sieh dir vor einem Abtausch an, wie dein Gegner zurückschlagen wird. Geht das nur mit einem Bauern und entsteht dabei ein isolierter Doppelbauer, bleibt der Schaden für den Rest der Partie. Solche Bauern können sich nicht gegenseitig decken, und das Feld vor ihnen gehört dir.
        [keep-queens] Ein Abtausch kann nach Punkten gleichwertig und trotzdem schlecht sein. Ein entblößter König ist nur eine Schwäche, solange eine Dame ihn angreifen kann. Steht dein König sicherer, weiche dem Damentausch aus und lass deinem Gegner seine Sorgen.
        [defensive-trade] Ein Angriff auf deinen König übersteht selten den Damentausch. Wenn die gegnerischen Figuren aufmarschieren und dein König kaum geschützt ist, stell deine Dame der gegnerischen auf einem gedeckten Feld entgegen. Dein Gegner muss tauschen oder zurückweichen.
        [trade-when-ahead] Hast du mehr Material, tausche Figuren und behalte die Bauern. Auf einem leereren Brett zählt dein Übergewicht mehr, und dein Gegner hat weniger Mittel, um Unruhe zu stiften. Am wichtigsten sind die Damen: Ohne sie gibt es kaum Matts und kaum Dauerschach.
        [castling] Der König kann in der Mitte warten, solange das Zentrum geschlossen ist. Ist erst eine Zentrallinie offen, kommen schnell Schachs und Fesselungen, und ein verlorenes Tempo kann ihn dauerhaft dort festhalten. Rochiere zuerst und beginne dann dein eigenes Spiel.
        [more-attackers] Die Dame und ein einziger Helfer bezwingen eine Rochadestellung selten. Zähle Angreifer und Verteidiger, und hol noch eine Figur dazu, bevor du etwas opferst. Dann ergeben sich die Drohungen von selbst.
        [rook-lift] Oft versperren die eigenen Bauern deinen Türmen den Weg zum gegnerischen König. Zieh einen Turm auf deine dritte Reihe und schwenke ihn vor den Bauern hinüber. Zusammen mit der Dame kann er aus leichtem Druck einen Mattangriff machen.
        [pawn-storm] Bei entgegengesetzten Rochaden kannst du mit den Bauern gegen den anderen König anstürmen, ohne deinen eigenen zu entblößen. Sie vertreiben Verteidiger und öffnen Linien für deine Türme. Es ist ein Wettlauf, also verliere kein Tempo mit langsamen Zügen.
        [break-cover] Wenn deine Figuren nah am König stehen und seine Verteidiger nicht, können die Bauern vor ihm mehr wert sein als eine Figur. Schlag einen davon und berechne die Schachs, die folgen. Danach müssen dir genug Angreifer bleiben, darunter die Dame.
        [active-king] Sind die Damen und ein paar weitere Figuren vom Brett, ist ein Matt unwahrscheinlich, und der König kämpft etwa so gut wie ein Springer. Führe ihn in Richtung Zentrum, von wo er beide Flügel erreicht. Oft entscheidet sich das Endspiel daran, welcher König zuerst dort ist.
    }

middlegame-task =
    { $idea ->
       *[development] Entwickle deine letzte Figur.
        [worst-piece] Verbessere deine schlechteste Figur.
        [open-file] Stell einen Turm dorthin, wo er hingehört.
        [doubled-rooks] Lass deine Türme zusammenarbeiten.
        [seventh-rank] Dring mit einem Turm in die Stellung ein.
        [long-diagonal] Gib einem Läufer eine bessere Diagonale.
        [outpost] Finde einen dauerhaften Stützpunkt für einen Springer.
        [weak-squares] Nutze ein Loch in der Königsstellung.
        [space] Gewinne Raum im Zentrum.
        [pawn-break] Greif das geschlossene Zentrum an.
        [weak-pawn] Setz einen schwachen Bauern unter Druck.
        [minority-attack] Schaffe eine Schwäche am Damenflügel.
        [passed-pawn] Nutze deinen Freibauern.
        [blockade] Stoppe den Freibauern.
        [bishop-pair] Tausche so, dass dir die besseren Leichtfiguren bleiben.
        [bad-bishop] Werde deinen schlechten Läufer los.
        [best-piece] Kümmere dich um die beste Figur deines Gegners.
        [damaging-trade] Tausche so, dass die gegnerische Bauernstruktur leidet.
        [keep-queens] Entscheide, was aus den Damen wird.
        [defensive-trade] Nimm dem Angriff die Spitze.
        [trade-when-ahead] Du bist im Vorteil. Mach dir den Gewinn leichter.
        [castling] Kümmere dich um deinen König.
        [more-attackers] Führe eine weitere Figur zum Angriff heran.
        [rook-lift] Bring einen Turm in den Angriff.
        [pawn-storm] Die Könige stehen auf verschiedenen Flügeln. Greif an.
        [break-cover] Brich zum König durch.
        [active-king] Die Damen sind vom Brett. Nutze jede Figur.
    }

middlegame-clue =
    { $idea ->
       *[development] Welcher Springer oder Läufer hat noch nicht gezogen? Finde ein nützliches Feld für ihn.
        [worst-piece] Zähle die sicheren Züge jeder Figur. Welche hat die wenigsten?
        [open-file] Suche eine Linie, auf der kein Bauer steht.
        [doubled-rooks] Ein Turm hat schon eine gute Linie. Wo kann der andere ihm helfen?
        [seventh-rank] Auf welcher Reihe stehen die gegnerischen Bauern zu Beginn?
        [long-diagonal] Sieh dir die beiden Diagonalen von Ecke zu Ecke an. Ist eine davon frei?
        [outpost] Welches Feld in der gegnerischen Hälfte kann kein Bauer mehr angreifen?
        [weak-squares] Welcher Läufer fehlt deinem Gegner? Sieh dir die Felder dieser Farbe beim König an.
        [space] Kann ein Zentrumsbauer vorrücken und eine Figur zurückdrängen?
        [pawn-break] Welcher Zentrumsbauer ist blockiert, und welcher deiner Bauern kann ihn angreifen?
        [weak-pawn] Welcher gegnerische Bauer hat keinen Nachbarn, der ihn decken könnte?
        [minority-attack] Du hast am Damenflügel weniger Bauern. Schick einen davon gegen die Bauernkette.
        [passed-pawn] Welcher deiner Bauern lässt sich von keinem Bauern aufhalten?
        [blockade] Sieh dir das Feld vor dem gegnerischen Freibauern an.
        [bishop-pair] Kann einer deiner Springer einen Läufer schlagen?
        [bad-bishop] Welcher Läufer steht auf der Farbe deiner Zentrumsbauern? Biete ihn zum Tausch an.
        [best-piece] Welche gegnerische Figur steht in deiner Hälfte, wo kein Bauer sie vertreiben kann?
        [damaging-trade] Welche gegnerische Figur ist nur von einem Bauern gedeckt?
        [keep-queens] Wessen König steht sicherer? Diese Seite will die Damen auf dem Brett behalten.
        [defensive-trade] Welcher Angreifer ist am gefährlichsten? Biete seinen Abtausch an.
        [trade-when-ahead] Welche Figur bietet deinem Gegner die meisten Gegenchancen? Tausche sie ab.
        [castling] Im Zentrum ist eine Linie offen. Wo steht dein König?
        [more-attackers] Welche deiner Figuren zielt noch nicht auf den König?
        [rook-lift] Ein Turm kann erst nach vorn ziehen und dann zur Seite.
        [pawn-storm] Deine Bauern am Flügel des gegnerischen Königs müssen deinen König nicht schützen.
        [break-cover] Sieh dir die Bauern vor dem König an. Was passiert, wenn einer davon verschwindet?
        [active-king] Welche Figur hat sich die ganze Partie über versteckt?
    }

middlegame-reason =
    { $idea ->
       *[development] { $san } entwickelt die letzte Leichtfigur und verbindet die Türme.
        [worst-piece] { piece-cap } hatte von all deinen Figuren die wenigsten Züge. Nach { $san } sind es { $count }.
        [open-file] { $san } besetzt die offene { $file }-Linie, bevor dein Gegner es tut.
        [doubled-rooks] { $san } verdoppelt die Türme auf der { $file }-Linie, wo sie einander stützen.
        [seventh-rank] { $san } dringt auf die Ausgangsreihe der Bauern ein und greift den Bauern auf { $square } von der Seite an.
        [long-diagonal] { $san } besetzt die lange Diagonale. Der Läufer wirkt durch das Zentrum bis nach { $square }.
        [outpost] { $san } besetzt einen Vorposten: Der Bauer auf { $square } deckt den Springer, und kein Bauer kann ihn vertreiben.
        [weak-squares] { $san } besetzt das Loch auf { $square }, nah am König. Dort kann kein gegnerischer Bauer oder Läufer die Figur angreifen.
        [space] { $san } gewinnt Raum im Zentrum und vertreibt den Springer von { $square }.
        [pawn-break] { $san } setzt den Hebel gegen den Bauern auf { $square } an, der blockiert ist und nicht vorbeiziehen kann.
        [weak-pawn] { $san } verstärkt den Druck auf den isolierten Bauern { $square }. Jetzt greifen ihn { $count } Figuren an, und kein Bauer kann ihn decken.
        [minority-attack] { $san } schickt die Minorität gegen den Bauern auf { $square } vor. Nach dem Tausch bleibt deinem Gegner ein schwacher Bauer.
        [passed-pawn] { $count ->
            [one] Nach { $san } fehlt dem Freibauern nur noch ein Schritt bis { $square }.
           *[other] { $san } zieht den Freibauern vor, bevor er blockiert wird. Bis { $square } fehlen ihm noch { $count } Schritte.
        }
        [blockade] { $san } blockiert den Freibauern auf { $square }, und der Springer bleibt vor ihm aktiv.
        [bishop-pair] { $san } tauscht einen Springer gegen einen Läufer. Du behältst das Läuferpaar, dein Gegner hat nur noch einen Läufer.
        [bad-bishop] { $san } bietet deinen schlechten Läufer, auf dessen Farbe { $count } deiner Bauern stehen, zum Tausch gegen den guten auf { $square } an.
        [best-piece] { $san } tauscht den Springer auf { $square } ab, den kein Bauer von seinem Vorposten vertreiben konnte.
        [damaging-trade] Nach { $san } muss ein Bauer zurückschlagen, und auf der { $file }-Linie entsteht ein isolierter Doppelbauer.
        [keep-queens] { $san } vermeidet den Damentausch. Der König auf { $square } ist schlechter geschützt als deiner, und um das auszunutzen, brauchst du die Dame.
        [defensive-trade] { $san } bietet der Dame auf { $square }, die den Angriff auf deinen König anführt, den Abtausch an.
        [trade-when-ahead] Du hast mehr Material, und { $san } strebt den Damentausch an. Ohne Dame hat dein Gegner kaum noch Gegenchancen.
        [castling] { $san } bringt den König aus der Mitte, wo die { $file }-Linie offen ist, und einen Turm ins Spiel.
        [more-attackers] { $san } führt { piece-acc } zum Angriff heran. Jetzt zielen { $count } deiner Figuren auf die Felder um den König.
        [rook-lift] { $san } bringt den Turm nach vorn, bereit zum Schwenk nach { $square }, wo er die Dame unterstützt.
        [pawn-storm] { $san } schickt einen Bauern gegen den König auf { $square } vor. Dein eigener König am anderen Flügel verliert dadurch keinen Schutz.
        [break-cover] { $san } opfert { piece-acc } für einen Bauern, um den König auf { $square } zu entblößen.
        [active-king] Die Damen sind vom Brett, und { $san } führt den König in Richtung Zentrum, wo er mitkämpfen kann.
    }
