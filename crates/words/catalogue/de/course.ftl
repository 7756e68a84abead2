course-title = Schach lernen
course-bad-link = Dieser Link funktioniert nicht
course-no-such-exercise = Im Kurs gibt es keine Übung „{ $id }“.
course-lead-start = In kleinen Schritten vom ersten Zug zu deiner ersten Partie.
course-lead-begun = Du hast { $done } von { $all } Übungen geschafft.
course-lead-done = Du kennst die Regeln. Jetzt wird gespielt!
course-start = Los
course-keep-going = Weitermachen
course-first-game = Spiel deine erste Partie
course-progress = Geschaffte Übungen
course-done-of = { $done } von { $all }
course-done = geschafft
course-real-game = Eine echte Partie
course-real-game-against = { $name } fängt auch gerade erst an
course-place = Übung { $number } von { $all }
course-next-chapter = Weiter: { $chapter }
course-skip = Überspringen
course-all = Alle Übungen
course-star = Stern auf { $square }
course-stepped = { $piece ->
    [queen] Weiße Dame
   *[other] Weißer { piece-name }
} von { $from } nach { $to }

course-good = Gut
course-well-done = Gut gemacht!
course-try-again = Versuch es noch mal
course-not-allowed = Nicht erlaubt
course-move-piece-on = Zieh die Figur im Kreis. Sie steht auf { $square }.
course-follow-arrow = Folge dem Pfeil von { $from } nach { $to }.
course-can-be-done-in = { $count ->
    [one] Es geht in einem Zug.
   *[other] Es geht in { $count } Zügen.
}
course-checkmate = Schachmatt.
course-not-your-piece = Du spielst mit den weißen Figuren.
course-sentence = { $text }.
course-castling-right-lost = Für die Rochade dürfen König und Turm noch nicht gezogen haben.
course-castling-blocked = Für die Rochade müssen die Felder zwischen König und Turm frei sein.
course-castling-attacked = Der König darf nicht aus dem Schach, durch ein Schach oder ins Schach rochieren.
course-king-into-attack = Dort könnte { piece-der } schwarze { piece-name } deinen König schlagen.
course-still-in-check = { piece-cap } gibt deinem König Schach. Rette zuerst den König.
course-king-exposed = Dann könnte { piece-der } schwarze { piece-name } deinen König schlagen.
course-illegal = Dieser Zug ist nicht erlaubt.
course-cannot-finish = Von dort kommst du nicht mehr ans Ziel.
course-stalemates = Das ist Patt: Schwarz steht nicht im Schach und kann nicht ziehen. Das ist nur unentschieden.
course-checker-is-taken = Das ist Schach, aber kein Matt. Schwarz kann { piece-your } schlagen.
course-king-steps-away = Das ist Schach, aber kein Matt. Der König kann weglaufen.
course-check-is-blocked = Das ist Schach, aber kein Matt. Schwarz kann etwas dazwischenstellen.
course-no-check = Das greift den König nicht an.
course-check-is-no-stalemate = Das ist Schach. Beim Patt steht der König nicht im Schach.
course-can-still-move = Schwarz kann noch ziehen.
course-loses = Dann schlägt Schwarz { piece-your }.
course-not-the-one = Der Zug ist erlaubt, aber gesucht ist ein anderer. Lies die Aufgabe noch mal.

course-chapter = { $id ->
    [the-rook] Der Turm
    [the-bishop] Der Läufer
    [the-queen] Die Dame
    [the-king] Der König
    [the-knight] Der Springer
    [the-pawn] Der Bauer
    [taking-pieces] Figuren schlagen
    [keeping-pieces-safe] Figuren schützen
    [check] Schach
    [out-of-check] Raus aus dem Schach
    [checkmate] Schachmatt
    [stalemate] Patt
    [castling] Die Rochade
    [en-passant] En passant
    [promotion] Die Umwandlung
    [what-pieces-are-worth] Der Wert der Figuren
    [first-tricks] Erste Tricks
    [first-mates] Erste Mattbilder
    [starting-a-game] So fängt eine Partie an
   *[other] { "" }
}
course-prompt = { $id ->
    [rook-1] Der Turm zieht gerade. Tippe auf den Turm und dann auf den Stern.
    [rook-2] Er zieht nach oben, unten, links oder rechts. Hol beide Sterne.
    [rook-3] Er darf so weit ziehen, wie er will. Hol alle Sterne.
    [rook-4] Der Turm kann nicht springen. Geh außen herum.
    [rook-5] Am Anfang einer Partie hast du zwei Türme. Zieh mit beiden.
    [bishop-1] Der Läufer zieht schräg, von Ecke zu Ecke. Das nennt man eine Diagonale.
    [bishop-2] Ein Läufer bleibt immer auf seiner Farbe. Hol die Sterne.
    [bishop-3] Ein Läufer ist für die hellen Felder da, der andere für die dunklen.
    [bishop-4] Der Läufer kann nicht springen. Finde einen anderen Weg.
    [queen-1] Die Dame zieht wie ein Turm oder wie ein Läufer.
    [queen-2] Sie ist deine stärkste Figur. Hol die Sterne.
    [queen-3] Für manche Sterne brauchst du zwei Züge.
    [king-1] Der König zieht immer nur ein Feld weit.
    [king-2] Er darf in jede Richtung gehen.
    [king-3] Der König darf nie dorthin, wo er geschlagen werden könnte. Zieh ihn auf ein sicheres Feld.
    [knight-1] Der Springer zieht wie ein L: zwei Felder geradeaus und eins zur Seite.
    [knight-2] Hüpfe von Stern zu Stern.
    [knight-3] Nur der Springer kann über Figuren springen.
    [knight-4] Bei jedem Sprung landet er auf der anderen Farbe.
    [knight-5] So nah! Und doch brauchst du drei Sprünge zum Stern.
    [pawn-1] Der Bauer geht ein Feld nach vorn. Zurück geht er nie.
    [pawn-2] Bei seinem ersten Zug darf der Bauer zwei Felder gehen.
    [pawn-3] Der Bauer schlägt ein Feld schräg nach vorn. Schlag den schwarzen Bauern.
    [pawn-4] Schlag alle drei schwarzen Bauern.
    [pawn-5] Was direkt vor ihm steht, kann der Bauer nicht schlagen. Finde den Weg zum Stern.
    [take-1] Du schlägst eine Figur, indem du auf ihr Feld ziehst. Schlag beide Bauern.
    [take-2] Schlag erst den Springer und dann den Bauern.
    [take-3] Schlag alle schwarzen Figuren mit deiner Dame.
    [take-4] Der Springer schlägt nur dort, wo er landet. Schlag alle Bauern.
    [take-5] In einer Partie kann Schwarz zurückschlagen. Schlag die Figur, die niemand deckt.
    [safe-1] Ein Bauer greift deinen Springer an. Bring den Springer in Sicherheit.
    [safe-2] Der Turm greift deinen Bauern an. Decke ihn mit deinem anderen Bauern.
    [safe-3] Der Läufer greift deinen Turm an. Schlag den Läufer.
    [check-1] Wer den König angreift, gibt Schach. Gib Schach mit deinem Turm.
    [check-2] Gib Schach mit deinem Läufer.
    [check-3] Gib Schach mit deinem Springer.
    [check-4] Sogar ein Bauer kann Schach geben.
    [escape-1] Dein König steht im Schach. Du musst ihn sofort retten. Geh zur Seite.
    [escape-2] Dein König kann nicht weglaufen. Stell deinen Läufer neben ihn, dem Turm in den Weg.
    [escape-3] Schlag die Figur, die Schach gibt.
    [escape-4] Auch der König kann schlagen, wenn die Figur nicht gedeckt ist.
    [mate-1] Ein Schach ohne Ausweg heißt Schachmatt. Damit gewinnst du die Partie. Finde das Matt.
    [mate-2] Ein Turm sperrt den König ein. Setz mit dem anderen matt.
    [mate-3] Dein König hilft mit. Setz mit deiner Dame matt.
    [mate-4] Die Könige stehen sich gegenüber. Setz mit deinem Turm matt.
    [mate-5] Der schwarze König hat keinen Platz. Setz mit deinem Springer matt.
    [mate-6] Deine Dame und dein Läufer zielen auf denselben Bauern. Setz matt.
    [stalemate-1] Kein Schach, aber auch kein Zug mehr: Das ist Patt. Nimm dem schwarzen König die letzten Felder.
    [stalemate-2] Setz Schwarz mit einem Königszug patt.
    [stalemate-3] Jetzt gewinne! Setz matt, nicht patt.
    [stalemate-4] Pass wieder gut auf. Setz matt.
    [castle-1] Zieh deinen König zwei Felder in Richtung Turm. Der Turm hüpft über ihn.
    [castle-2] Rochiere zur anderen Seite. Der König geht wieder zwei Felder.
    [castle-3] Der Weg muss frei sein. Zieh den Springer bei deinem König heraus und rochiere dann.
    [castle-4] Der König darf nicht über ein bedrohtes Feld rochieren. Rochiere zur sicheren Seite.
    [passant-1] Läuft ein Bauer zwei Felder vor und landet neben deinem, darfst du ihn schlagen, als wäre er nur eins gegangen. Schlag ihn.
    [passant-2] Das geht nur sofort im nächsten Zug. Schlag den Bauern, der gerade gezogen hat.
    [passant-3] Rette dich aus dem Schach: Schlag en passant.
    [promote-1] Kommt ein Bauer am anderen Ende an, wird er zu einer anderen Figur. Hol dir eine Dame.
    [promote-2] Schlag den Turm, hol dir eine Dame und setz matt, alles in einem Zug.
    [promote-3] Du darfst auch Turm, Läufer oder Springer wählen. Hol dir einen Springer und schlag dann die Dame.
    [value-1] Ein Bauer ist 1 Punkt wert, eine Dame 9. Schlag, was mehr wert ist.
    [value-2] Ein Turm ist 5 Punkte wert, ein Springer 3. Schlag, was mehr wert ist.
    [value-3] Ein Läufer ist 3 Punkte wert, wie ein Springer. Schlag, was mehr wert ist.
    [value-4] 3 Punkte geben und 5 bekommen: Das ist ein guter Tausch. Greif zu.
    [value-5] 9 Punkte geben und 5 bekommen: Das ist ein schlechter Tausch. Schlag die Figur, die es umsonst gibt.
    [trick-1] Greif mit deinem Springer König und Turm zugleich an. Schlag dann den Turm.
    [trick-2] Greif mit einer Bauerngabel beide Springer an. Schlag dann einen.
    [trick-3] Greif mit einer Damengabel König und Turm an.
    [trick-4] Die Dame steht vor ihrem König. Greif sie auf dieser Linie mit deinem Turm an.
    [trick-5] Gib so Schach, dass der König den Weg zu seiner Dame frei machen muss. Schlag sie dann.
    [trick-6] Dein Läufer steht zwischen deinem Turm und der Dame. Zieh ihn mit Schach weg.
    [finish-1] Einer der Bauern ist nur vom König gedeckt. Setz matt.
    [finish-2] Schwarz hat einen Weg zum eigenen König geöffnet. Setz matt.
    [finish-3] Zwei Türme steigen wie auf einer Treppe nach oben. Gib mit dem unteren Schach und setz dann matt.
    [finish-4] Zwei Türme sind stärker als einer. Setz in zwei Zügen matt.
    [finish-5] Stell deine Dame auf die 7. Reihe und sperr den König ein. Setz dann matt.
    [start-1] Weiß beginnt, danach wird abwechselnd gezogen. Zieh einen Bauern in der Mitte zwei Felder vor.
    [start-2] Zieh einen Springer in Richtung Mitte.
    [start-3] Bring deinen Läufer heraus und rochiere dann.
   *[other] { "" }
}
course-moral = { $id ->
    [king-3] Der schwarze Turm bewacht die ganze Reihe vor dem König.
    [take-5] Den Läufer gab es umsonst. Der Springer war von einem Bauern gedeckt.
    [safe-2] Wenn der Turm jetzt schlägt, schlägst du den Turm.
    [safe-3] Wegziehen, decken oder schlagen: drei Wege, eine Figur zu retten.
    [escape-3] Weglaufen, dazwischenstellen oder schlagen: drei Wege aus dem Schach.
    [mate-1] Die eigenen Bauern sperren den König ein.
    [mate-6] Der König kann deine Dame nicht schlagen, denn der Läufer deckt sie.
    [stalemate-1] Patt ist unentschieden, man sagt auch remis. Niemand gewinnt.
    [stalemate-2] Schwarz steht nicht im Schach und kann nicht ziehen. Die Partie ist remis.
    [castle-1] Das ist die Rochade. König und Turm dürfen vorher noch nicht gezogen haben.
    [passant-1] Das nennt man en passant. Es bedeutet „im Vorbeigehen“.
    [trick-1] Greift eine Figur zwei andere an, ist das eine Gabel.
    [trick-4] Sie durfte nicht zur Seite gehen. Das ist eine Fesselung.
    [trick-5] Das ist ein Spieß.
    [trick-6] Das ist ein Abzugsangriff.
    [finish-1] Pass auf: Das werden andere auch bei dir versuchen.
    [start-3] Bauern in die Mitte, Figuren raus, König in Sicherheit. Jetzt kannst du losspielen.
   *[other] { "" }
}
