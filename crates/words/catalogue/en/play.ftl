## The bots. $bot is an id of `outpost bots`.

play-bot-name =
    { $bot ->
        [echo] Echo
        [human-600] Milo
        [rung-01] Pebble
        [human-700] Poppy
        [human-800] Theo
        [rung-02] Clover
        [warm-up] Warm-Up Bot
        [human-900] Amara
        [human-1000] Jonas
        [rung-03] Acorn
        [rung-04] Thistle
        [human-1100] Priya
        [rung-05] Brook
        [human-1200] Mateo
        [rung-06] Fern
        [human-1300] Hana
        [human-1400] Felix
        [rung-07] Heather
        [human-1500] Nadia
        [rung-08] Birch
        [human-1600] Kwame
        [flashlight] Flashlight
        [human-1700] Ingrid
        [rung-09] Rowan
        [human-1800] Rafael
        [flashlight-2] Flashlight II
        [rung-10] Juniper
        [human-1900] Mei
        [human-2000] Tomas
        [rung-11] Cedar
        [human-2100] Leila
        [rung-12] Flint
        [rung-13] Slate
        [human-2200] Anders
        [human-2300] Sofia
        [human-2400] Viktor
        [rung-14] Granite
        [rung-15] Crag
        [rung-16] Ridge
        [rung-17] Glacier
        [rung-18] Spire
        [rung-19] Cornice
        [rung-20] Summit
        [boss] The Boss
       *[custom] Your bot
    }
play-about-boss = The engine at full strength.
play-about-human = Plays like people rated { $rating }.
play-about-echo = Finds your level as you play, tries to keep the game close, and then says what it found.
play-about-flashlight = Lights up a few short futures and follows the brightest.
play-about-second-flashlight = Estimates your rating, and steers for where such players slip.
play-about-rung =
    { $depth ->
        [one] Looks 1 half-move ahead, and slips on up to { $percent }% of its moves.
       *[other] Looks { $depth } half-moves ahead, and slips on up to { $percent }% of its moves.
    }
play-about-steady-rung = Looks { $depth } half-moves ahead, and slips on up to { $percent }% of its moves, but not on a plain recapture.
play-term-material = Material
play-term-placement = Piece placement
play-term-mobility = Mobility
play-term-king-safety = King safety
play-term-pawn-structure = Pawn structure
play-term-threats = Threats
play-unknown-bot = there is no bot called “{ $id }”

## Setting up a game

# $side is also “random” or “first”.
play-challenge =
    { $side ->
        [white] You play White, with no clock.
        [black] You play Black, with no clock.
        [random] You play either colour, with no clock.
       *[first] You move first, with no clock.
    }
play-challenge-timed =
    { $side ->
        [white] You play White, with { $time } on the clock.
        [black] You play Black, with { $time } on the clock.
        [random] You play either colour, with { $time } on the clock.
       *[first] You move first, with { $time } on the clock.
    }
play-bad-time-control = “{ $text }” is not a time control: write minutes+seconds, such as 10+5, from 0.05 to 600 minutes and up to 600 s
play-bad-chess960 = “{ $text }” is not a number from 0 to 959

## A game. $reason is an ending's id, as docs/embedding.md lists them.
## Beside a player's $name, a message gets $who: “you”, “white” or “black” (where the name is only “White”), a bot's id
## as in play-bot-name, or “person”. Choose by it where the name needs an article, a case or a plural verb.

play-you = You
# A bot that plays a person's openings.
play-stand-in = { $name } (bot)
play-win =
    { $reason ->
       *[checkmate] { side-name } wins by checkmate
        [resignation] { side-name } wins by resignation
        [time] { side-name } wins on time
    }
# $name is a person's, here and in the next.
play-named-win =
    { $reason ->
       *[checkmate] { $name } wins by checkmate
        [resignation] { $name } wins by resignation
        [time] { $name } wins on time
    }
play-named-draw-on-time = Draw: { $name } ran out of time, but cannot be mated
play-draw-by-stalemate = Draw by stalemate
play-draw-by-repetition = Draw by threefold repetition
play-draw-by-fifty-moves = Draw by the fifty-move rule
play-draw-by-material = Draw by insufficient material
play-draw-by-agreement = Draw by agreement
play-draw-on-time =
    { $side ->
       *[white] Draw: White ran out of time, but Black cannot mate
        [black] Draw: Black ran out of time, but White cannot mate
    }
play-likelihood-least = <1%
play-likelihood-most = >99%

## The rating

play-rating-provisional = { $rating }?
play-trend-none = A first guess, until you have played.
play-trend-level =
    { $games ->
        [one] Level over your first game.
       *[other] Level over your last { $games } games.
    }
play-trend-up =
    { $games ->
        [one] Up { $points } over your first game.
       *[other] Up { $points } over your last { $games } games.
    }
play-trend-down =
    { $games ->
        [one] Down { $points } over your first game.
       *[other] Down { $points } over your last { $games } games.
    }

## What a bot says. Each has its own voice, but all play from one model, so none claims a style of play.
## More than 40 characters would not fit beside the name on a phone.

play-talk-greeting =
    { $bot ->
        [human-600] The horse goes in an L, right?
        [human-700] Ready when you are!
        [human-800] I’ll try to count this time.
        [human-900] I’ve been practising!
        [human-1000] Let’s see how this goes.
        [human-1100] I’ll do my best to keep up.
        [human-1200] Hold on to your king!
        [human-1300] A nice quiet game, please.
        [human-1400] I’ve been looking forward to this.
        [human-1500] Good luck, and have fun!
        [human-1600] Keep your pieces defended, friend.
        [human-1700] Shall we begin?
        [human-1800] Give me a moment on the hard ones.
        [human-1900] No hurry. Let’s enjoy it.
        [human-2000] You’ll have to earn this one.
        [human-2100] Settle in, and good luck.
        [human-2200] I’m ready. Are you?
        [human-2300] Mind the quiet moves.
        [human-2400] Show me your best.
       *[echo] Just play. I’ll find your level.
    }
play-talk-win =
    { $bot ->
        [human-600] Wait, did I win?
        [human-700] Yes! I won one!
        [human-800] I counted right for once.
        [human-900] It’s nice when it works out!
        [human-1000] That one went my way!
        [human-1100] My turn to win. Thank you!
        [human-1200] What a game! Another?
        [human-1300] That went to plan. Thank you!
        [human-1400] I enjoyed that one.
        [human-1500] Good game! Thank you.
        [human-1600] Every little thing adds up.
        [human-1700] Thank you. A proper game.
        [human-1800] The sums came out right today.
        [human-1900] Patience. Thank you for the game.
        [human-2000] A good fight. Come again.
        [human-2100] Thank you. I liked that game.
        [human-2200] Worth a look in the review, that.
        [human-2300] Thank you. You made me work.
        [human-2400] Thank you. Study it, and come back.
       *[echo] Good game. Again?
    }
play-talk-loss =
    { $bot ->
        [human-600] Oh! I didn’t see that at all.
        [human-700] Oh no. Can we play again?
        [human-800] I think I miscounted.
        [human-900] How did you do that? Teach me.
        [human-1000] Where did that go wrong?
        [human-1100] That one was too deep for me.
        [human-1200] You got me. Well done.
        [human-1300] Too good for me. Well played.
        [human-1400] Back to the books for me.
        [human-1500] One slip too many. Well played!
        [human-1600] Nicely done, friend.
        [human-1700] You outplayed me. Thank you.
        [human-1800] You saw one move further.
        [human-1900] Today was yours. Well played.
        [human-2000] You earned it. Well played.
        [human-2100] Yours, this time. Well played.
        [human-2200] Now that did surprise me.
        [human-2300] Beautifully done.
        [human-2400] Excellent. I have no excuses.
       *[echo] Well played! You earned that.
    }
play-talk-draw =
    { $bot ->
        [human-600] So nobody wins? Huh.
        [human-700] A draw? I wasn’t finished!
        [human-800] Half each, then.
        [human-900] Nobody lost. Good game!
        [human-1000] Half a point each. Fair enough.
        [human-1100] We kept each other honest.
        [human-1200] All that, and a draw.
        [human-1300] A tidy draw. Thank you!
        [human-1400] Honours even. Another?
        [human-1500] Good game. That felt about right.
        [human-1600] We share the point, friend.
        [human-1700] A draw. Thank you.
        [human-1800] I make that level too.
        [human-1900] Neither of us blinked.
        [human-2000] A hard-earned half point.
        [human-2100] A draw it is.
        [human-2200] Half a point each.
        [human-2300] A fine game. I found no way in.
        [human-2400] You held a master. Be proud.
       *[echo] A draw, then. Again?
    }

## The game screen

play-game = Game
play-cannot-open = This game cannot be opened
play-confirm-resignation = Resign this game?
play-who-resigns = Who resigns?
play-who-offers-draw = Who offers a draw?
play-offers-draw = { $name } offers a draw
play-to-move = { $name } to move
play-to-move-in-check = Check! { $name } to move
play-your-move = Your move
play-your-move-in-check = Check! Your move
play-send-link-to = Send { $name } the link
play-waiting = { $name } is waiting for you
play-getting-ready = { $name } is getting ready…
play-thinking = { $name } is thinking…
# $result is such as 1–0, and $change such as +12.
play-rated-result = { $result } · Rating { $change }
play-unsent-result = { $result } · Send this last link, to tell your friend.
play-link-follows-move = Then you get a link to send back.
play-answer-comes-by-link = Their answer comes as a link too. Open it in this browser.
play-rated = Rated. Undo, hints or the evaluation bar make it casual.
play-casual-no-bot = Casual: only games against bots count.
play-casual-unrated-bot = Casual: this bot has no rating.
play-casual-other-start = Casual: only games from the normal start count.
play-casual-time-odds = Casual: the two clocks differ.
play-casual-undo = Casual: a move was taken back.
play-casual-hint = Casual: a hint was shown.
play-casual-evaluation-bar = Casual: the evaluation bar was shown.
play-casual-coach = Casual: the coach was on.
play-casual-sparring = Casual: this is a sparring game.
play-resigns = { $name } resigns
play-accepts-draw = { $name } accepts the draw
play-declines-draw = { $name } declines the draw
play-asks-take-back = { $name } asks to take a move back
play-allows-take-back = { $name } allows the take-back
play-refuses-take-back = { $name } declines the take-back
# Ends a headline that is used as a sentence.
play-full-stop = { $sentence }.
# $decision is such as play-resigns.
play-decision-at = Move { $number }: { $decision }
play-verdict-you = You won!
play-verdict-win = { $name } wins
play-verdict-draw = Draw
# These stand on a line of their own, under play-verdict-you, -win or -draw.
play-by-checkmate = by checkmate
play-by-stalemate = by stalemate
play-by-repetition = by threefold repetition
play-by-fifty-moves = by the fifty-move rule
play-by-material = by insufficient material
play-by-resignation = by resignation
play-by-agreement = by agreement
play-by-time = on time
play-by-time-without-mate = on time, with nothing left to mate with
# The bot speaks. $replies is such as “e4 40%, d4 22%”.
play-expectation = I expect { $replies }
play-effort = depth { $depth } · { $milliseconds } ms
play-last-search = { $name } searched to { play-effort }
play-seconds = { $seconds }s
play-chess960-start = Chess960 start { $id }
play-no-moves = No moves yet
play-match-points = Points in the match
play-taken-back = Taken back
play-bot-failed = The bot gave no move. Reload to ask it again.
play-undo = Undo
play-redo = Redo
play-offer-draw = Offer draw
# On a small button; it must be part of play-offer-draw.
play-offer-draw-short = Draw
play-resign = Resign
play-resign-yes = Yes, resign
play-accept = Accept
play-decline = Decline
play-play-on = Play on
play-review = Review
play-next-opponent = Next: { $name }
play-rematch = Rematch
play-new-game = New game
play-share = Share
play-share-from-here = Share from here
play-take-back-to-here = Take back to here
play-evaluation-bar = Evaluation bar
play-show-scenarios = Show scenarios
play-blindfold = Blindfold
play-blindfold-about = The pieces are hidden, and each move is spoken.
play-blindfold-silent = The pieces are hidden. Turn Sound on to hear the moves.
play-show-pieces = Show the pieces
play-has-begun = New game. { $headline }
play-has-begun-as = New game. You have { side-name }, against { $name }. { $headline }
play-premove = Premove: { $from } to { $to }
play-premoves-cleared = Premoves cleared
play-bar-shown = The evaluation bar is shown
play-bar-hidden = The evaluation bar is hidden
play-coach = Coach
play-coach-says = Coach: { $remark }
play-coach-prefix = Coach:
play-coach-careful = Careful.
play-coach-idle = I will speak up when there is something to see.
play-hint = Hint
play-take-it-back = Take it back

## With a friend

play-face-to-face = Face to face

## Choosing an opponent

# A heading.
play-hub = Play
play-match-my-level = Match my level
play-easy = Easy
play-hard = Hard
play-pick-level = Pick level
play-all-opponents = All { $count } opponents
play-with-a-friend = With a friend
play-laboratory = The laboratory
play-laboratory-about = Unusual bots, your own, and any position
play-two-players-card = Share this board with a friend
play-by-link-card = Send each move to a friend
play-echo = Echo
play-echo-found = You played like someone rated about { $rating }.
play-echo-card = Finds your level, for a close game
play-second-flashlight = Flashlight II
play-second-flashlight-card = Predicts your replies, and shows them
play-sandbox = Sandbox
play-sandbox-card = Play from any position
play-build-card = Shape its style
play-brawl-card = Watch two bots play
play-rating-card = Your rating: { $rating }
play-levels = Pick a level
play-your-level = Your level
# A badge on a bot that the player has beaten.
play-beaten = Beaten
play-people = People
play-people-about = Each plays the moves, and makes the mistakes, of people of that rating.
play-ladder = The ladder
play-ladder-about = Engines. Each one is stronger than the last, up to the engine’s full strength.
play-specialists = Specialists
play-specialists-about = Each has a way of its own.
play-about-ratings = About these ratings
play-about-ratings-text = They are on the scale of lichess’s rapid games. The people’s bots set it, and the others are measured against them. They are not FIDE ratings.
# A label before White, Random and Black.
play-play-as = Play as
play-random = Random
play-chess960 = Chess960
play-chess960-number = Chess960 number
play-chess960-example = Random, or 0–959
play-clock = Clock
# No clock.
play-no-clock = None
play-custom-clock = Custom
play-custom-clock-field = Minutes+increment
play-custom-clock-example = Minutes+seconds
play-clock-none = Take as long as you like.
play-clock-minutes =
    { $count ->
        [one] 1 minute
       *[other] { $count } minutes
    }
play-clock-seconds = { $count } seconds
# $base is one of the two above.
play-clock-about =
    { $seconds ->
        [0] { $base } for the game.
        [one] { $base }, and 1 second more with each move.
       *[other] { $base }, and { $seconds } seconds more with each move.
    }
play-more-options = More options
play-odds = Time odds
play-odds-about = Give the bot a clock of its own. The game is casual.
play-odds-about-friends = Give Black a clock of their own.
play-odds-field = The bot’s clock
play-odds-field-friends = Black’s clock
play-odds-without-clock = Time odds need a clock on both sides. Choose one above.
play-chess960-about = The pieces start in a shuffled order.

## Building a bot

play-build = Build a bot
play-build-lead = Decide what it cares about and how often it slips. Games against it are casual.
play-build-values = What it values
play-build-thinking = How it thinks
play-depth = Depth
play-depth-about = How far it looks ahead.
play-error-rate = Error rate
play-error-rate-about = How often it passes over its best move.
play-slip-window = Slip window
play-slip-window-about = How much an error may cost.
play-percent = { $percent }%
# $pawns has two decimal places.
play-pawns = { $pawns } pawns
play-half-moves =
    { $count ->
        [one] 1 half-move
       *[other] { $count } half-moves
    }
play-restored-bot = From a backup: depth { $depth }, error rate { $percent }%
play-play-restored = Play it
play-build-on-restored = Build on it
play-play-your-bot = Play your bot
play-watch-brawl = Watch it brawl
play-reset = Reset

## Brawl

# A match between two bots, which the player watches.
play-brawl = Brawl
play-first-bot = First bot
play-second-bot = Second bot
play-score = Score
# So many games were drawn.
play-drawn = { GROUPED($count) } drawn
play-brawl-game = Game { $number }
play-brawl-game-paused = Game { $number }, paused
play-brawl-game-ended = Game { $number }: { $ending }
play-brawl-bot-failed = A bot gave no move. Reload to start again.
play-pause = Pause
# A button: play one move.
play-step = Step
play-speed = Speed
play-speed-slow = Slow
play-speed-normal = Normal
play-speed-fast = Fast
play-speed-fastest = Fastest

## The rating's page

play-rating = Rating
play-your-rating = Your rating
play-play-bot = Play { $name }
play-rescaled = The bots are now rated as people are in lichess’s rapid games. On that scale you are about { $rating }, and your next rated game starts from there.
play-no-rated-games = No rated games yet
play-no-rated-games-text = Your graph starts with the first.
play-choose-opponent = Choose an opponent
play-opponent = Opponent
play-result = Result
play-date = Date
# These three are results in a table.
play-won = Win
play-drew = Draw
play-lost = Loss
play-game-deleted = game deleted
play-rating-method = How it is worked out
play-rating-method-text = A game counts when it is against a rated bot, from the normal start, without undo, hints or the evaluation bar. The method is Glicko-2, on the bots’ scale. Your true rating is very likely within { $margin } points of this one, and a question mark means that it is still settling, or that you have been away for long.

## `outpost bots` and `outpost play`. What is typed, such as undo, is the same in every language.

play-bots-unrated = unrated
play-bots-scale = Ratings are on the scale of lichess’s rapid games, with 95% margins.
play-flag-bot = The opponent, from `outpost bots`; `none` is two players
play-flag-color = Your colour
play-flag-time = Minutes each, and seconds added with each move, such as 10+5
play-flag-fen = The position, if not the usual start
play-flag-chess960 = A Chess960 start: a number from 0 to 959, or `random`
play-flag-seed = Makes the bot's choices repeatable
play-flag-quiet = Leave out what the bot says at the start and the end
play-flag-bad-bot = { play-unknown-bot }; `outpost bots` lists them
play-flag-bad-chess960 = give a number from 0 to 959, or `random`
play-flag-bad-fen = bad FEN: { $fault }
# Keep the commands on the left as they are, but write Nf3 in your own letters.
play-typed-help =
    Nf3, e7e8q              play a move, in SAN or by its squares
    undo, redo              take back your last move, or play it again
    best [depth]            the engine's best move
    best_iterative [depth]  its move, score, nodes and time at each depth
    eval [depth]            its score, from White's side
    shallow                 the static evaluation, by term
    fen                     print the position
    fen "..."               start again from another position
    draw                    offer a draw, or accept one
    decline                 decline a draw
    resign                  give up
    board, flip, moves      draw the board, turn it, list the moves
    help, quit
play-typed-bad-fen = Bad FEN: { $fault }.
play-typed-text-after = Nothing may follow { $command }.
play-typed-bad-depth = “{ $text }” is not a depth from { $least } to { $most }.
play-typed-unknown = “{ $text }” is not a move or a command. Type help.
play-typed-no-moves = No move has been played.
play-typed-no-undo = There is no move of yours to take back.
play-typed-no-redo = There is no move to play again.
play-typed-no-offer = No draw is on offer.
play-typed-game-over = The game is over.
play-prompt-two-players = Two players. Type a move, or help.
play-prompt-against = You play { side-name } against { $name }. Type a move, or help.
play-prompt-moved = { $name }: { $move }
play-prompt-talk = { $name }: “{ $talk }”
play-prompt-ending = { $ending }. { $result }
play-prompt-clocks = White { $white }, Black { $black }
play-prompt-to-move = { side-name } to move
play-prompt-in-check = { side-name } to move, in check
play-prompt-game-over = Game over (undo, fen or quit)
play-prompt-bot-failed = the engine gave no move
play-advice-best = Best move: { $best } ({ $score } at depth { $depth }: { $line })
play-advice-evaluation = Evaluation: { $score } at depth { $depth }
# Over columns that are 5, 7, 7, 11 and 9 characters wide.
play-advice-columns = depth  move      score       nodes      time
play-advice-milliseconds = { $count } ms
play-advice-total = Total
