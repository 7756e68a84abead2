findings-heading = Where your points go
findings-looking = Looking through your games…
findings-failed = Your games could not be looked through. Reload the page to try again.
findings-train-today = Train today
findings-usual = That is much the same.
findings-more-than-usual = The difference may be chance.
findings-less-than-usual = So you do better here than they do.
findings-practise = Practise this
findings-take = Focus on it
findings-reviewing = Your games are being reviewed, and the findings will follow.

findings-games = { $games ->
    [one] 1 game
   *[other] { GROUPED($games) } games
}
findings-errors = { $count ->
    [one] 1 serious error
   *[other] { GROUPED($count) } serious errors
}
findings-too-few = Too few games to tell a habit from chance: you have { findings-games }, and it takes { $fewest }.
findings-too-few-reviewed = From { findings-games }, { $reviewed } of them reviewed. It takes { $fewest } reviewed games to compare your moves with those of players rated about { $rating }.
# $all says whether every game has been reviewed.
findings-none = { $all ->
    [yes] From { findings-games }.
   *[no] From { findings-games }, { $reviewed } of them reviewed.
} Nothing clearly sets you apart from players rated about { $rating }.
findings-compared = { $all ->
    [yes] From { findings-games }, compared with players rated about { $rating }.
   *[no] From { findings-games }, { $reviewed } of them reviewed, compared with players rated about { $rating }.
}
# $summary is a sentence from above.
findings-with-unclear = { $summary } Those with a grey number may be chance, and are in order of how many more you had than others would.
findings-counted-in = { $games ->
    [one] Mistakes and blunders with a proved cause, in 1 reviewed game.
   *[other] Mistakes and blunders with a proved cause, in { GROUPED($games) } reviewed games.
}
findings-with-estimate = { $summary } That level comes from your moves, and is on lichess’s scale.

# $opening is an English name, such as “Sicilian Defense”.
findings-opening = The { $opening } goes badly as { side-name }
findings-name = { $topic ->
    [hanging_pieces] Hanging pieces
    [ignored_threats] Overlooked threats
    [forks] Forks against you
    [pins] Pins and skewers against you
    [combinations] Combinations against you
    [missed_tactics] Missed chances to win material
    [missed_mates] Missed mates
    [king_safety] King safety
    [positional_play] Quiet positions
    [opening] Errors in the opening
    [middlegame] Errors in the middlegame
    [endgame] Errors in the endgame
    [thrown_wins] Won games that got away
    [lost_positions] Saving bad positions
    [time_trouble] Time trouble
    [hasty_moves] Hasty moves
    [opening_results] One opening
   *[repeated_position] A position that recurs
}
findings-title = { $topic ->
    [hanging_pieces] You leave pieces to be taken
    [ignored_threats] You overlook threats
    [forks] You allow forks
    [pins] You get caught in pins and skewers
    [combinations] You allow combinations
    [missed_tactics] You miss chances to win material
    [missed_mates] You miss mates
    [king_safety] Your king comes under attack
    [positional_play] Quiet positions slip away
    [opening] You go wrong in the opening
    [middlegame] You go wrong in the middlegame
    [endgame] You go wrong in the endgame
    [thrown_wins] You let won games go
    [lost_positions] You seldom save a bad position
    [time_trouble] You run short of time
    [hasty_moves] You move too fast when it matters
    [opening_results] One opening goes badly
   *[repeated_position] One position keeps catching you out
}
# Each rests on ten games or more.
findings-evidence = { $topic ->
    [thrown_wins] You were winning in { findings-games }, and did not win { $count } of them.
    [lost_positions] You were losing in { findings-games }, and lost { $count } of them.
    [time_trouble] In { $count } of { findings-games } with a clock, you lost with ten seconds or less left.
    [hasty_moves] In { findings-games }, { findings-errors } gave something away within seconds, with plenty of time left.
    [opening] You made { findings-errors } in { GROUPED($games) } openings.
    [middlegame] You made { findings-errors } in { GROUPED($games) } middlegames.
    [endgame] You made { findings-errors } in { GROUPED($games) } endgames.
   *[other] This was behind { findings-errors } in { findings-games }.
}
# $expected is a number of errors or games, and follows findings-evidence.
findings-others = { $expected ->
    [0] For others of your rating it would hardly happen.
   *[other] For others of your rating it would be about { $expected }.
}
# $scored is points, and may have a half.
findings-scored = You scored { $scored } in { findings-games }, where about { $foretold } was to be expected.
findings-repeated = You went wrong in the same position, at move { $number }, in { findings-games }.
# Errors that together give away a sure win have cost one win.
findings-cost = { $wins ->
    [0] It cost you less than one win
    [one] It cost you about 1 win
   *[other] It cost you about { $wins } wins
}
findings-cost-beyond = { $wins ->
    [0] It cost you less than one win more than it would others
    [one] It cost you about 1 win more than it would others
   *[other] It cost you about { $wins } wins more than it would others
}
findings-advice = { $topic ->
    [hanging_pieces] Before you let go of a piece, ask what can take it, and what it was guarding.
    [ignored_threats] After each of your opponent’s moves, ask what they would play if you passed.
    [forks] Keep your pieces defended, and look at every check your opponent has.
    [pins] Notice when your king or queen shares a line with another piece, and step off it early.
    [combinations] Before you move, follow your opponent’s checks and captures to their end.
    [missed_tactics] On every move, look at your checks, captures and threats first.
    [missed_mates] When their king has few squares, try every check.
    [king_safety] Before you move, look at every check that your opponent would have, and at where your king could run.
    [positional_play] When nothing is forced, find your worst piece and improve it.
    [opening] Bring every piece out once and castle, before you start anything.
    [middlegame] Choose between two or three moves, and find the best answer to each.
    [endgame] Bring your king forward, and learn the basic endings by heart.
    [thrown_wins] When you are ahead, stop their threats first and trade pieces.
    [lost_positions] When you are behind, keep pieces on and make threats.
    [time_trouble] Play the opening and forced moves quickly, and keep a third of your time for the end.
    [hasty_moves] When anything can be captured or checked, take ten seconds before you move.
    [opening_results] Go through these games from where the book ends, and settle on one plan.
   *[repeated_position] Learn the right move here, as you will meet it again.
}
# $lately and $earlier may have a decimal place, as may $rate below.
findings-trend = { $change ->
    [rarer] It has become rarer: { $lately } per 10 games over your latest { $games }, and { $earlier } before.
   *[unclear] No clear change yet: { $lately } per 10 games over your latest { $games }, and { $earlier } before.
    [commoner] It has become more common: { $lately } per 10 games over your latest { $games }, and { $earlier } before.
}
findings-method = { $method ->
    [safety_check] Check each move for safety before it is played.
    [name_threat] Name the threat before you think of your own move.
    [win_it] Play the won position out against a person of your rating.
    [save_it] Fight on from the bad position against a person of your rating.
    [against_clock] Decide on a sound move against the clock.
    [opening] Go back to where your games went wrong, and learn the lines.
   *[better_move] Put your own errors right, and then spot the same in other games.
}

## The weakness in focus

findings-focus-since = { $days ->
    [0] Your focus, since today
    [one] Your focus, since yesterday
   *[other] Your focus, for { $days } days
}
# $rate is findings-focus-rate.
findings-focus-start = When you took it up, it was { $rate }, over { findings-games }.
findings-focus-before = Before, in { findings-games }
findings-focus-after = Since, in { findings-games }
findings-focus-rate = { $topic ->
    [opening_results] { $rate } points dropped per 10 games
   *[other] { $rate } per 10 games
}
findings-focus-wait = { $games ->
    [0] Play or import new games, and review them. After { $fewest }, you will see here whether it has become rarer.
   *[other] { $games } of the { $fewest } new games that it takes to see whether it has become rarer.
} Only games in which it could happen count.
findings-focus-verdict = { $change ->
    [rarer] It has become rarer in your { $games } new games.
   *[unclear] No clear change yet in your { $games } new games. Keep at it.
    [commoner] It has become more common in your { $games } new games.
}
findings-focus-next = Next: { $weakness }

## outpost insights

findings-help-file = The file, or - for standard input
findings-help-player = The player's name in the games, in any spelling
findings-help-rating = The rating to compare at, if the games give none
findings-help-games = How many of the latest games to review
findings-help-json = Write JSON
findings-no-games = “{ $player }” plays in no game of { $file }
findings-latest-only = reviewing the latest { $latest } of { $games } games; --games sets how many
findings-usual-follow = This is where your points go:
findings-example = Game { $number }: { $line }
findings-text = { $title }. { $evidence }
