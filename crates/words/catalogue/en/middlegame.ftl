# The middlegame course.

middlegame-title = The middlegame
middlegame-about = Plans for when nothing is hanging.
middlegame-lead = What to do when there is no tactic. Each idea has a short lesson, and positions from masters' games in which to find it.
middlegame-ideas-learned = { $done } of { $all } ideas learned
middlegame-found = { $done } of { $all } found
middlegame-learned = Learned
middlegame-all-ideas = All ideas
middlegame-next-idea = Next: { $idea }
middlegame-back-to-lesson = Back to the lesson
middlegame-place = Position { $number } of { $count }. { $game }.
middlegame-comes-again = After an error, or once the move has been shown, a position does not count as found. Try it again tomorrow.
middlegame-wait = { $count ->
    [one] The 1 that you missed today can be found from tomorrow.
   *[other] The { $count } that you missed today can be found from tomorrow.
}
middlegame-threatens-mate = { $reason } It threatens mate with { $mate }.
middlegame-no-such-position = This idea has no position “{ $number }”.
middlegame-no-such-idea = The course has no idea called “{ $id }”.
middlegame-source = { $white } against { $black }, { $year }
middlegame-playable = { $san } is playable
middlegame-right-idea = Right idea, but not the best way
middlegame-stronger-with-idea = There is a stronger move, which uses this lesson.
middlegame-master-played = The game went { $san }.
middlegame-family =
    { $family ->
       *[pieces] Better pieces
        [pawns] Pawn play
        [trades] Good and bad trades
        [king] The kings
    }

middlegame-idea =
    { $idea ->
       *[development] Finish your development
        [worst-piece] Your worst piece
        [open-file] Open files
        [doubled-rooks] Doubling rooks
        [seventh-rank] The seventh rank
        [long-diagonal] The long diagonal
        [outpost] Outposts
        [weak-squares] Weak squares
        [space] Gaining space
        [pawn-break] Pawn breaks
        [weak-pawn] Weak pawns
        [minority-attack] The minority attack
        [passed-pawn] Passed pawns
        [blockade] The blockade
        [bishop-pair] The two bishops
        [bad-bishop] The bad bishop
        [best-piece] Trade their best piece
        [damaging-trade] Trades that wreck pawns
        [keep-queens] Trades to avoid
        [defensive-trade] Trade to defend
        [trade-when-ahead] Converting an advantage
        [castling] King safety first
        [more-attackers] Bring more attackers
        [rook-lift] The rook lift
        [pawn-storm] The pawn storm
        [break-cover] Breaking the king's cover
        [active-king] The king joins in
    }

middlegame-lesson =
    { $idea ->
       *[development] A piece at home does nothing, and it keeps your rooks apart. Before you start anything, bring the last knight or bishop out. Then your rooks guard each other, and either can go to whichever file opens.
        [worst-piece] When nothing is threatened, ask which of your pieces does least. It may stand on the edge, or behind its own pawns. Give it a square from which it sees more. One idle piece is often the whole difference between two positions.
        [open-file] A rook needs a file without pawns. The side that gets there first can enter the other's position, and the other has to guard every square on the way. If two rooks can take the file, think where the second one will go.
        [doubled-rooks] Two rooks on one file guard each other and press twice as hard. If your opponent opposes a rook and trades, you take back and still hold the file. Advance one rook a little, and put the other behind it.
        [seventh-rank] An open file is a road, and it leads to the seventh rank, which is the second when you have Black. Pawns there cannot be guarded by other pawns, and the king is shut in behind them. A rook that gets in ties several pieces to defence.
        [long-diagonal] A bishop on a clear long diagonal crosses the centre and reaches the far corner, while it stays safe at home. It is strongest when no bishop opposes it there. Take the diagonal, and keep your own pawns off it.
        [outpost] An outpost is a square in your opponent's half that one of your pawns guards and none of theirs can attack. A knight has short legs, so it gains most from one. It cannot be chased, and every plan has to work round it.
        [weak-squares] A pawn that moves in front of its king leaves squares that no pawn will guard again. While the bishop of that colour is there, it covers them. Once it has gone, your queen or bishop can move in, and threats of mate come easily.
        [space] A central pawn in your opponent's half takes good squares from their pieces, and gives yours room behind it. The best moment to advance is when the pawn also drives a knight away. Then keep it guarded, and avoid trades that would ease the crowding.
        [pawn-break] When central pawns block each other, pieces alone get nowhere. Attack the blocked pawn with another pawn. It cannot step past, so your opponent must trade it or live with the pressure. Either way your pieces get lines or a target.
        [weak-pawn] A pawn with no neighbour on either side has to be guarded by pieces. Attack it with one piece after another. It may not fall at once, but its guards grow passive while your pieces stay free.
        [minority-attack] With two queenside pawns against three, advance yours. The b-pawn attacks the c-pawn that holds up your opponent's centre. After a trade there, they are left with a backward or an isolated pawn, and your rooks have files on which to attack it.
        [passed-pawn] No pawn can stop a passed pawn, so a piece has to. Each step makes it more dangerous, and ties more pieces down. Push it when the next square is safe, before your opponent settles in front of it.
        [blockade] Stop a passed pawn by standing right in front of it. A knight does this best: it attacks as much from there as from anywhere, and the pawn itself shields it from rooks on the file. A pawn that cannot move may later become a target.
        [bishop-pair] Two bishops cover both colours, and grow stronger as pawns leave the board. Unless the centre is locked, it is usually worth giving a knight for one of your opponent's. The squares of that colour are then yours to use.
        [bad-bishop] A bishop is bad when its own central pawns are fixed on its colour. Your opponent's bishop of that colour is then usually their good one. Offer the trade, even if it takes a few moves: you lose a blocked piece, and they lose a free one.
        [best-piece] A trade is good when the piece that you take was doing more than the one that you give. A knight on an outpost in your half is such a piece, and no pawn will ever chase it. Take it before your opponent builds an attack round it.
        [damaging-trade] Before a trade, look at how your opponent will take back. If only a pawn can, and it ends up doubled and isolated, the damage lasts for the rest of the game. Such pawns cannot guard each other, and the square in front of them is yours.
        [keep-queens] A trade can be even in points and still be bad. An exposed king is a weakness only while there is a queen to attack it. When yours is the safer king, step out of a queen trade, and let your opponent go on worrying.
        [defensive-trade] An attack on your king rarely survives a trade of queens. When pieces gather and your cover is thin, put your queen in the way of theirs, on a guarded square. They must trade or give ground.
        [trade-when-ahead] When you are ahead in material, trade pieces and keep pawns. Your extra force counts for more on an emptier board, and your opponent has less to make trouble with. The queens matter most: without them there are few mates and few endless checks.
        [castling] A king can wait in the middle while the centre is closed. Once a central file is open, checks and pins come quickly, and one lost move can keep it there for good. Castle first, and then start your own play.
        [more-attackers] A queen and one helper seldom beat a castled king. Count the attackers and the defenders, and before you give anything up, bring one more piece. Threats then appear by themselves.
        [rook-lift] Your own pawns often keep your rooks from the enemy king. Lift one to your third rank, and slide it across in front of them. Beside the queen, it can turn slight pressure into a mating attack.
        [pawn-storm] When the kings have castled on opposite wings, you can throw pawns at the other king without baring your own. They chase defenders and open files for your rooks. It is a race, so spend no move on anything slow.
        [break-cover] When your pieces are near the king and its defenders are not, the pawns in front of it can be worth more than a piece. Take one, and work out the checks that follow. You need enough attackers left afterwards, and the queen among them.
        [active-king] Once the queens and a few more pieces have gone, mate is unlikely, and the king fights about as well as a knight. Walk it towards the centre, from where it can reach either wing. The king that gets there first often decides the ending.
    }

# What the player is asked to do.
middlegame-task =
    { $idea ->
       *[development] Bring out your last piece.
        [worst-piece] Improve your worst piece.
        [open-file] Put a rook where it belongs.
        [doubled-rooks] Make your rooks work together.
        [seventh-rank] Enter the position with a rook.
        [long-diagonal] Give a bishop a better line.
        [outpost] Find a lasting home for a knight.
        [weak-squares] Use a hole beside the king.
        [space] Gain ground in the centre.
        [pawn-break] Strike at the locked centre.
        [weak-pawn] Press on a weak pawn.
        [minority-attack] Make a weakness on the queenside.
        [passed-pawn] Use your passed pawn.
        [blockade] Stop the passed pawn.
        [bishop-pair] Make the trade that leaves you the better minor pieces.
        [bad-bishop] Get rid of your bad bishop.
        [best-piece] Deal with your opponent's best piece.
        [damaging-trade] Make a trade that damages the pawns.
        [keep-queens] Decide about the queens.
        [defensive-trade] Take the sting out of the attack.
        [trade-when-ahead] You are ahead. Make the win simpler.
        [castling] Look after your king.
        [more-attackers] Add a piece to the attack.
        [rook-lift] Bring a rook to the attack.
        [pawn-storm] The kings are on opposite wings. Attack.
        [break-cover] Break through to the king.
        [active-king] The queens are gone. Use every piece.
    }

# The first hint.
middlegame-clue =
    { $idea ->
       *[development] Which knight or bishop has not moved yet? Find it a useful square.
        [worst-piece] Count the safe moves of each piece. Which has the fewest?
        [open-file] Look for a file with no pawns on it.
        [doubled-rooks] One rook already has a good file. Where can the other help it?
        [seventh-rank] Which rank do your opponent's pawns start on?
        [long-diagonal] Look at the two diagonals from corner to corner. Is one of them clear?
        [outpost] Which square in your opponent's half can no pawn ever attack?
        [weak-squares] Which colour of bishop is your opponent missing? Look at those squares near the king.
        [space] Can a central pawn step forward and push a piece back?
        [pawn-break] Which central pawn is blocked, and which of your pawns can attack it?
        [weak-pawn] Which of your opponent's pawns has no neighbour to guard it?
        [minority-attack] You have fewer pawns on the queenside. Send one of them against the chain.
        [passed-pawn] Which of your pawns can no pawn stop?
        [blockade] Look at the square in front of your opponent's passed pawn.
        [bishop-pair] Can a knight of yours take a bishop?
        [bad-bishop] Which bishop stands on the colour of your central pawns? Offer it in a trade.
        [best-piece] Which of their pieces stands in your half, where no pawn can chase it?
        [damaging-trade] Which of their pieces is guarded only by a pawn?
        [keep-queens] Whose king is safer? That side wants the queens on.
        [defensive-trade] Which attacker is the most dangerous? Offer to trade it.
        [trade-when-ahead] Which piece gives your opponent the most chances? Trade it.
        [castling] A file in the centre is open. Where is your king?
        [more-attackers] Which of your pieces is not yet aimed at the king?
        [rook-lift] A rook can go up first, and then sideways.
        [pawn-storm] The pawns that face your opponent's king are not needed by yours.
        [break-cover] Look at the pawns in front of the king. What happens if one of them goes?
        [active-king] Which piece has been hiding all game?
    }

# Why the move $san, of $piece, is an example. $square and $file are those of what it is about.
middlegame-reason =
    { $idea ->
       *[development] { $san } brings out the last minor piece, and connects the rooks.
        [worst-piece] This { piece-name } had the fewest moves of all your pieces. After { $san } it has { $count }.
        [open-file] { $san } takes the open { $file }-file before your opponent does.
        [doubled-rooks] { $san } doubles the rooks on the { $file }-file, where each backs up the other.
        [seventh-rank] { $san } invades the rank where the pawns start, and attacks the one on { $square } from the side.
        [long-diagonal] { $san } takes the long diagonal. The bishop sees through the centre as far as { $square }.
        [outpost] { $san } reaches an outpost: the pawn on { $square } guards the knight, and no pawn can chase it.
        [weak-squares] { $san } moves into the hole on { $square }, close to the king. No pawn or bishop of theirs can attack it there.
        [space] { $san } gains space in the centre, and drives the knight from { $square }.
        [pawn-break] { $san } strikes at the pawn on { $square }, which is blocked and cannot step past.
        [weak-pawn] { $san } adds to the pressure on the isolated pawn on { $square }. Now { $count } pieces attack it, and no pawn can guard it.
        [minority-attack] { $san } sends the minority against the pawn on { $square }. A trade there leaves your opponent with a weak pawn.
        [passed-pawn] { $count ->
            [one] { $san } pushes the passed pawn to within one step of { $square }.
           *[other] { $san } pushes the passed pawn before it is blocked. It is { $count } steps from { $square }.
        }
        [blockade] { $san } blocks the passed pawn on { $square }, and the knight stays active in front of it.
        [bishop-pair] { $san } gives a knight for a bishop. You keep both bishops, and your opponent has only one.
        [bad-bishop] { $san } offers your bad bishop, with { $count } of your pawns on its colour, for the good one on { $square }.
        [best-piece] { $san } trades off the knight on { $square }, which held an outpost where no pawn could chase it.
        [damaging-trade] { $san } makes a pawn take back, which leaves doubled, isolated pawns on the { $file }-file.
        [keep-queens] { $san } avoids the queen trade. The king on { $square } has less cover than yours, and it takes a queen to use that.
        [defensive-trade] { $san } offers a trade to the queen on { $square }, which leads the attack on your king.
        [trade-when-ahead] You are ahead in material, and { $san } goes for a queen trade. Without a queen, your opponent has few ways back.
        [castling] { $san } takes the king out of the centre, where the { $file }-file is open, and brings a rook into play.
        [more-attackers] { $san } brings the { piece-name } into the attack. Now { $count } of your pieces bear on the squares round the king.
        [rook-lift] { $san } lifts the rook, ready to swing across to { $square } and join the queen.
        [pawn-storm] { $san } sends a pawn at the king on { $square }. Your own king, on the other wing, loses no cover by it.
        [break-cover] { $san } offers the { piece-name } for a pawn, to strip the cover from the king on { $square }.
        [active-king] With the queens gone, { $san } brings the king towards the centre, where it can fight.
    }
