### The sentences of an explanation, which follow one another. “This” is the move played, and “it” the last move named.
### $move and $line are in notation, such as “12. Nf3” or “...Qxh2#”. $piece stands on $square, $other on $otherSquare,
### $to is a bare square and $file a letter. $prize is what is won, as in review-prize.

## Steps. $side makes $move, except in step-gains, where it is the side that has won something.

step-punishes = Now { $move } wins { review-prize }.
step-punishes-promotion = Now { $move } leads to a new queen for { side-name }.
step-punishes-mate =
    { $count ->
        [1] Now there is mate in 1 with { $move }.
        [2] Now { $move } forces mate in 2.
        [3] Now { $move } forces mate in 3.
       *[other] Now { $move } leads to a forced mate.
    }
step-misses = This misses { $move }, which wins { review-prize }.
step-misses-promotion = This misses { $move }, which leads to a new queen.
step-misses-mate =
    { $count ->
        [1] This misses checkmate with { $move }.
        [2] This misses { $move }, which forces mate in 2.
        [3] This misses { $move }, which forces mate in 3.
       *[other] This misses { $move }, which leads to a forced mate.
    }
step-wins = { $move } wins { review-prize }.
step-wins-promotion = { $move } leads to a new queen.
step-wins-mate =
    { $count ->
        [1] { $move } is checkmate.
        [2] { $move } forces mate in 2.
        [3] { $move } forces mate in 3.
       *[other] { $move } leads to a forced mate.
    }
step-threatens = { side-name } threatens to win { review-prize } with { $move }.
step-threatens-promotion = { side-name } threatens to get a new queen, starting with { $move }.
step-threatens-mate =
    { $count ->
        [1] { side-name } threatens mate with { $move }.
       *[other] { side-name } threatens a forced mate, starting with { $move }.
    }
# This allows the opponent’s $move.
step-allows = This allows { $move }.
step-allows-attack = Now { $move } gives { side-name } a winning attack.
step-misses-attack = This misses { $move }, which starts a winning attack.
step-resists = { side-name } was in deep trouble anyway, but { $move } puts up more of a fight.
step-allows-capture = This lets { side-name } take { review-piece } with { $move }.
step-misses-capture = This misses the chance to take { review-piece } with { $move }.
step-better-capture = Better was to take { review-piece } with { $move }.
step-answers-capture = { side-name } can take { review-piece } with { $move }.
step-answers = { side-name } can answer { $move }.
# The move played lets $side get away with $move.
step-escapes = As played, { side-name } has { $move }.
step-misses-idea = This misses the strong { $move }.
step-better = Better was { $move }.
step-way-to-hold = The way to hold was { $move }.
step-way-to-win = The way to keep the advantage was { $move }.
step-gains = After { $line }, { side-name } has won { review-prize }.
step-gains-promotion = After { $line }, { side-name } has a new queen.
step-goes-on = The attack goes on with { $line }.
step-if = If { $move }, then { $line }.
# $side tries $move, and loses by it.
step-fails = If { $move }, then { $line }, and { review-opponent } has won { review-prize }.
step-fails-mate = If { $move }, then { $line }.
step-holds = After { $move } nothing is won by force, and the best reply is { $line }.
step-then = Play can go on { $line }.
step-draws =
    { $draw ->
        [stalemate] This throws the game away by stalemate: { $line }.
        [repetition] This allows a draw by repetition: { $line }.
        [perpetual] This allows a draw by perpetual check: { $line }.
        [fifty] This allows a draw by the fifty-move rule: { $line }.
       *[material] This leaves too little to mate with, and the game is drawn: { $line }.
    }
step-saves =
    { $draw ->
        [stalemate] This misses a draw by stalemate: { $line }.
        [repetition] This misses a draw by repetition: { $line }.
        [perpetual] This misses a draw by perpetual check: { $line }.
        [fifty] This misses a draw by the fifty-move rule: { $line }.
       *[material] This misses a draw, with too little left to mate with: { $line }.
    }
step-win-to-draw = This lets a won ending slip to a draw.
step-win-to-loss = This turns a won ending into a lost one.
step-draw-to-loss = This loses an ending that could be held.
step-subtle = The reasons lie deep, and it takes an engine to see how much this matters.
step-slight = Outpost rates the two moves closer when it looks deeper, so this is a fine point.

## What is wrong with the move itself. $side plays it.

flaw-ignores-threat = { review-opponent } was threatening { $move }, and this does not stop it.
flaw-leaves-attacked = This leaves { review-piece } under attack.
flaw-hangs = This puts the { piece-name } on { $square }, where { review-other } can take it for nothing.
flaw-meets-lesser = This puts the { piece-name } on { $square }, where { review-other } attacks it.
flaw-outnumbered = This puts the { piece-name } on { $square }, where it has too few defenders.
# The move took $piece, which was defended.
flaw-takes-defended = The { piece-name } on { $square } was defended by { review-other }.
# $piece has just left $square. So too in the next.
flaw-abandons = The { piece-name } on { $square } was needed to guard { review-other }.
flaw-unguards = The { piece-name } on { $square } was needed to guard { $to }.
flaw-blocks-guard = This cuts { review-piece } off from guarding { $to }.
flaw-opens-line = This opens a line for { review-opponent }’s { piece-name } on { $square }.
flaw-enters-pin = This leaves { review-piece } pinned to { review-other }.
flaw-wrong-capturer = This takes on { $square } with the wrong piece.
flaw-loosens-king = This loosens the pawns that shelter { side-name }’s king.
flaw-gives-up-castling = This gives up the right to castle.
flaw-trades-queens = This trades queens, when { side-name } does better to keep them on.
flaw-enters-pawn-ending = This trades into a pawn ending, when { side-name } does better to keep the pieces on.
# $piece is what the bishop took.
flaw-gives-bishop = This gives up a bishop for { review-piece }, and with it the pair of bishops.
flaw-trade-helps = This exchange helps { review-opponent }, whose { piece-name } comes into play by taking back.
flaw-trades-active = This trades off { side-name }’s strong { piece-name } on { $square } for a piece that was doing less.
flaw-loses-time = The { piece-name } can be chased from { $square } at once, which costs time.
flaw-helps-king = This check only brings { review-opponent }’s king forward.
flaw-shuts-in = This shuts in { side-name }’s own { piece-name } on { $square }.
flaw-retreats = This retreat leaves the { piece-name } passive on { $square }.
flaw-knight-on-rim = This leaves the knight out of play on { $square }, at the edge of the board.
flaw-king-strays = This takes the king away from the passed pawn on { $square }.
flaw-neglects-development = This spends a move while { side-name } still has pieces to develop.
flaw-enters-lost-pawn-ending = This trades into a pawn ending that is lost for { side-name }.
flaw-blocks-pawn = This puts a piece in the way of the pawn on { $square }, which needed to advance.
flaw-passive-king = This leaves the king passive, when an ending needs it in play.
flaw-king-comes-out = This brings the king into the open, while { review-opponent } still has a queen.
flaw-counterattacks = This leaves { review-piece } under attack, and counts on a counterattack that does not work.
flaw-trades-wedge = This gives up the pawn on { $square }, which was cramping { review-opponent }’s position.
flaw-opens-diagonal = This opens the diagonal of { review-piece }, right next to { side-name }’s king.
flaw-offers-hook = This gives the pawn on { $square } something to take, so that { review-opponent } can open lines at { side-name }’s king.
flaw-opens-centre = This opens the centre while { side-name }’s own king is still in it.
flaw-empty-check = This check is easily met, and gains nothing.
flaw-empty-threat = This goes after { review-piece }, but the threat is easily met.
flaw-too-slow = This is too slow.
flaw-chases-to-better = This only chases { review-piece } to a better square.
flaw-blocks-piece = This gets in the way of { side-name }’s own { piece-name } on { $square }.
flaw-takes-retreat = This takes a retreat square from { side-name }’s own { piece-name } on { $square }.
flaw-steps-into-line = This puts the { piece-name } on a line where { review-other } can come to face it.
flaw-releases-tension = This pushes past and releases the tension between the pawns, so that { side-name } can no longer open lines there.
flaw-leaves-post = This takes the { piece-name } away from its strong post on { $square }.
flaw-leaves-file = This takes the rook off the open { $file }-file.
flaw-trades-when-behind = This trades pieces while { side-name } is behind, which makes { review-opponent }’s extra material easier to use.
flaw-opens-file = This opens the { $file }-file for { review-opponent }’s rook, right by { side-name }’s king.
flaw-trade-posts = This exchange brings { review-opponent }’s { piece-name } to a strong square, where no pawn can drive it away.
flaw-takes-knights-square = This takes the best square away from the knight on { $square }, and develops nothing.
flaw-faces-slider = This puts the { piece-name } in line with { review-other }.
flaw-weakens-kingside = This weakens the kingside for good, so that { side-name }’s king has no safe place to castle there.
flaw-does-not-take-back = This passes up the moment to take back on { $to }.
flaw-wrong-order = This is the right idea in the wrong order.
flaw-wrong-square = The { piece-name } was attacked, but { $square } is the wrong square for it.
flaw-wrong-defence = This stops { $move }, but in the wrong way.
flaw-leaves-hole = This leaves a hole on { $to }, which no pawn can guard again.
flaw-queen-wanders = This spends time on the queen, while { side-name } still has pieces to develop.

## What a move does. $side plays it.

# The move, as the subject: the first time, again, and where it is only a follow-up.
effect-it =
    { $mention ->
       *[first] It
        [again] It also
        [follow-up] That
    }
effect-mates = That is checkmate.
effect-threatens-mate = { effect-it } threatens mate with { $line }.
effect-threatens-promotion = { effect-it } threatens to get a new queen with { $line }.
effect-threatens = { effect-it } threatens { $line }, winning { review-prize }.
effect-threatens-fork = { effect-it } threatens { $move }, forking { review-piece } and { review-other }.
effect-attacks = { effect-it } attacks { review-piece }.
effect-attacks-both = { effect-it } attacks both { review-piece } and { review-other }.
effect-bars-castling = { effect-it } covers { $to }, so that { review-opponent } cannot castle and the king is kept in the centre.
effect-drives-offside = { effect-it } attacks { review-piece }, which has only poor squares to go to.
effect-piles-on = { effect-it } piles up on { review-piece }, which then has too few defenders.
effect-takes-with-check = { effect-it } takes with check, which gains a move.
effect-checks = { effect-it } gives check.
effect-is-forced = It is the only legal move.
effect-flees-check = It gets the king out of check.
effect-blocks-check = It blocks the check.
effect-drives-king = { effect-it } forces the king to move.
effect-stops-castling = { effect-it } forces the king to move, so that { review-opponent } can no longer castle.
effect-takes = { effect-it } takes { review-piece }.
effect-takes-back = { effect-it } takes back on { $square }.
effect-trades-queens = { effect-it } trades queens.
effect-trades = { effect-it } trades off { review-piece }.
effect-trades-attacker = { effect-it } trades off { review-opponent }’s active { piece-name } on { $square }.
effect-offers-queens = { effect-it } offers a trade of queens.
effect-keeps-queens = { effect-it } keeps the queens on.
effect-breaks-cover = { effect-it } gives up material to break open the king’s cover.
effect-joins-attack = { effect-it } brings the { piece-name } into the attack on { review-opponent }’s king.
effect-storms-king = { effect-it } hits the pawn on { $square }, to open lines against the king.
effect-saves = { effect-it } takes the { piece-name } out of danger.
effect-avoids-trade = { effect-it } keeps the bishop, which a knight was about to trade off.
effect-defends = { effect-it } defends { review-piece }.
# $to is a square.
effect-keeps-guard = { effect-it } keeps { $to } guarded.
effect-covers = { effect-it } takes control of { $to }.
effect-stops = { effect-it } stops { $move }.
effect-unpins = { effect-it } frees { review-piece } from the pin.
effect-castles = { effect-it } gets the king to safety and brings a rook into play.
effect-shelters-king = { effect-it } moves the king to a safer square.
effect-gives-king-air = { effect-it } gives the king a way out from the back rank.
effect-develops = { effect-it } develops the { piece-name }.
effect-takes-open-file = { effect-it } puts the rook on the open { $file }-file.
# It gets $side, since for Black that rank is the second.
effect-reaches-seventh = { effect-it } brings the rook to the seventh rank.
effect-takes-outpost = { effect-it } plants the knight on { $square }, where no pawn can drive it away.
effect-centralises = { effect-it } brings the { piece-name } to the centre.
effect-activates = { effect-it } gives the { piece-name } more scope.
# $square is where it is going.
effect-heads-for = The { piece-name } is heading for { $square }.
effect-prepares = { effect-it } prepares { $move }.
effect-frees = { effect-it } opens a line for { review-piece }.
effect-challenges = { effect-it } strikes at the pawn on { $square }.
effect-undermines = { effect-it } strikes at the pawn on { $square }, to undermine { review-other }.
# A desperado.
effect-sells-itself = The { piece-name } is attacked anyway, so it takes something first, and the capture on { $to } follows.
effect-simplifies = With fewer pieces left, { side-name }’s extra material is easier to use.
effect-opens-centre = { effect-it } strikes in the centre while { review-opponent }’s king is still there.
effect-takes-centre = { effect-it } takes a share of the centre.
effect-gains-space = { effect-it } gains space.
# The opponent has to take back with a pawn.
effect-doubles-pawns = Taking back doubles { review-opponent }’s pawns.
effect-makes-passed-pawn = { effect-it } makes a passed pawn.
effect-pushes-passed-pawn = { effect-it } pushes the passed pawn closer to queening.
effect-stops-pawn = { effect-it } goes to stop the passed pawn on { $square }.
effect-gets-behind-pawn = { effect-it } puts the rook behind the passed pawn on { $square }.
effect-backs-pawn = { effect-it } puts the rook behind the passed pawn on { $square }, to help it forward.
effect-king-hunts = The king goes after the pawn on { $square }.
effect-king-supports = The king comes to help the passed pawn on { $square }.
effect-king-centralises = { effect-it } brings the king towards the centre, where it belongs in an ending.
effect-takes-opposition = { effect-it } takes the opposition.
effect-gains-tempo = { effect-it } uses a spare pawn move, and keeps the king where it stands.
effect-supports = { effect-it } lends support to { review-piece }.
effect-eyes = { effect-it } puts pressure on { review-piece }.
effect-parries = { effect-it } deals with the threat of { $move }.
effect-cuts-off = { effect-it } traps { review-piece }, which has no way back.
effect-intends = The idea is to follow up with { $move }.
effect-evicts = { effect-it } drives the { piece-name } back from its strong post on { $square }.
effect-corners = { effect-it } attacks { review-piece }, which is very short of safe squares.
effect-entombs = { effect-it } locks in { review-piece }.
effect-offers-trade = { effect-it } challenges { review-piece }, offering to trade it off.
effect-hunts = { effect-it } goes after the pawn on { $square }.
effect-sacrifices = { effect-it } offers the { piece-name } as a sacrifice.
tactic-forks = { effect-it } forks { review-piece } and { review-other }.
tactic-takes-undefended = Nothing defends { review-piece }.
tactic-skewers = { effect-it } skewers { review-piece } and { review-other } behind it.
tactic-discovers-check = { effect-it } uncovers a check from { review-piece }.
tactic-discovers-attack = { effect-it } uncovers an attack by { review-piece } on { review-other }.
# If the opponent takes the piece that has just moved.
tactic-clears-line = Taking it opens the line from { review-piece } to { review-other }.
tactic-pins = { effect-it } pins { review-piece } to { review-other }.
tactic-attacks-pinned = { effect-it } attacks { review-piece }, which is pinned to { review-other }.
# “It” is the piece that has just moved.
tactic-cannot-be-taken = The { piece-name } on { $square } would like to take it, but is pinned to { review-other }.
tactic-cannot-be-blocked = The { piece-name } on { $square } is pinned, and cannot block the check.
tactic-traps = { effect-it } traps { review-piece }, which has no safe square.
tactic-deflects = The point is to draw { review-piece } away from guarding { $to }.
tactic-attracts = The point is to lure the { piece-name } to { $to }.
tactic-removes-guard = { effect-it } removes { review-piece }, which was guarding { $to }.
tactic-comes-between = It is an in-between move: the capture on { $to } can wait.
tactic-mates-on-back-rank = That is mate on the back rank.
tactic-promotes = The pawn promotes.
tactic-chases-guard = { effect-it } attacks { review-piece }, which is needed to guard { $to }.
tactic-overloads = The { piece-name } on { $square } is overloaded: it cannot take back and still guard { $to }.
tactic-costs-piece = It will cost a piece to stop the pawn.

## What a line leaves. It is in favour of $side.

feature-promotion = { side-name } gets a new queen.
feature-material = In that line { side-name } has won { review-prize }.
feature-two-pieces-for-rook = { side-name } then has two pieces for a rook, and they are worth more even if a pawn goes with it.
feature-attack = { side-name } then has an attack, with { review-piece } and { review-other } aimed at the king.
feature-exposed-king = { review-opponent }’s king is then short of pawn cover, with the queens still on.
feature-king-in-centre = { review-opponent }’s king is then stuck in the centre, and cannot castle.
feature-king-held = { review-opponent }’s king is then kept in the centre, since it cannot castle through check.
feature-passed-pawn = { side-name } then has a strong passed pawn on { $square }.
feature-development = { side-name } is then well ahead in development.
feature-doubled-pawns = { review-opponent } is left with doubled pawns on the { $file }-file.
feature-isolated-pawn = { review-opponent } is left with an isolated pawn on { $square }.
feature-bishop-pair = { side-name } then has the pair of bishops.
feature-outpost = { side-name }’s knight then has an outpost on { $square }, where no pawn can attack it.
feature-seventh = { side-name }’s rook on { $square } has then reached the seventh rank.
feature-open-file = { side-name }’s rook then controls the open { $file }-file.
feature-shut-in = { review-opponent }’s { piece-name } on { $square } is then shut out of play.
feature-pinned = { review-opponent }’s { piece-name } on { $square } is then stuck in a pin.
feature-active-king = { side-name }’s king is then the more active one, which counts for much in an ending.
feature-centre = { side-name }’s pawns then hold the centre.
feature-wedge = { side-name }’s pawn on { $square } then cramps { review-opponent }’s position.
feature-king-raid = In the end { side-name }’s king gets at the pawn on { $square }.
feature-runner = In the end the pawn on { $square } goes through to queen.
feature-wins-race = { side-name } then wins the race, and the pawn on { $square } queens first.
feature-posted = { side-name }’s knight is then strongly placed on { $square }.
feature-target = From there { side-name } goes after the pawn on { $square }.
feature-falls = { review-opponent } will find it hard to save { review-piece }.
feature-ahead = { review-opponent } cannot hold everything, and in the end has to give up material.
feature-king-hunt = { review-opponent }’s king has been driven into the open on { $square }, with the queens still on.
# It follows another feature.
feature-compensation = That is worth more than the material given.
feature-checks = With these checks { side-name } has enough play to hold the game.
feature-simplified = The queens are then off, and { side-name }’s extra material is much easier to use.
