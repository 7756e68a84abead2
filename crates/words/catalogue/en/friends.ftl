## The ways into a game with a friend, at one device or by link

play-two-players = Two players
play-two-players-lead = Share this board. Rematches keep the score.
play-white = White
play-black = Black
play-whites-name = White’s name
play-blacks-name = Black’s name
play-face-to-face-about = Lay the device flat between you. The pieces turn to whoever is to move.
play-start-game = Start
play-by-link = Play by link
play-by-link-lead = After each move, you send your friend a link that holds the game. There is no clock, and no account.
play-your-name = Your name
play-friends-name = Your friend’s name
play-your-side = You play
play-i-play = I play { side-name }
play-match-cannot-go-on = This match cannot go on
play-bad-link = This game’s link does not work
play-link-damaged = It was cut short or changed on its way. Ask your friend to send it again.
play-link-too-long = It is longer than { GROUPED($most) } characters, which no game’s link is.
play-link-newer = It was made by a newer Outpost. Reload while you are online, and open it again.
play-link-own = That is your own link. Send it to { $name }.
play-link-old = That link is an old one. This is the game as it stands now.
play-link-already-ended = This game has ended, but { $name } had not heard so yet.
play-link-unknown-move = It says that you played { $played }, which was not done in this browser.
play-link-unknown-offer = It says that you offered a draw, which was not done in this browser.
play-link-unknown-decision = It holds a decision of yours that was not made in this browser.
play-link-impossible = It undoes moves or decisions that still stand in your game.
play-link-other-start = It names a game of yours, but with another start or clock.
play-link-other-move = It has { $sent } where your game has { $known }.
play-link-mismatch = This link does not fit your game
play-link-changed-nothing = Your game has not been changed.
play-open-my-game = Open my game
play-that-was-me = That was me, on another device

## On Home

home-game-with = Your game with { $name }
home-own-move = Your move, at move { $number }
home-friends-move = Their move, at move { $number }
