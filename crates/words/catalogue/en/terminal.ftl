## Help

terminal-help-program = A chess engine and opponent. With no command, it speaks UCI
terminal-help-uci = Speak UCI on standard input and output
terminal-help-play = Play a game in the terminal
terminal-help-perft = Count the move sequences of a given length, for each first move
terminal-help-bench = Run a fixed search, and print its nodes and speed
terminal-help-bots = List the opponents, weakest first
terminal-help-describe = Print the facts about a position as JSON, each from 0 to 1
terminal-help-pgn = Read any PGN, and write it in the export format
terminal-help-explore = Count the moves that were played from a position, with their results
terminal-help-insights = Find what costs a player the most points, against others of their rating
terminal-help-review = Grade and explain every move, and write annotated PGN
terminal-help-language = The language: one of { $languages }, or the path of a folder of messages
terminal-help-help = Print help
terminal-help-version = Print version
terminal-help-usage = Usage
terminal-help-commands = Commands
terminal-help-arguments = Arguments
terminal-help-options = Options
terminal-help-depth = The length, in plies
terminal-help-fen = The position, if not the usual start
terminal-help-json-array = Print a JSON array
terminal-help-position = The position
terminal-help-file = The file, or - for standard input
terminal-help-json-lines = Write one line of JSON for each game

## Faults. Each follows “outpost: ”.

terminal-no-language = there is no language “{ $text }”; the languages are { $languages }
terminal-bad-fen = bad FEN: { $fault }
terminal-illegal-position = the position is not legal: { $fault }
terminal-cannot-open = cannot open { $file }
terminal-cannot-read = cannot read { $file }
terminal-empty-file = { $file } is empty
terminal-no-game = { $file } holds no game
terminal-game-fault = game { $number }, { $fault }
terminal-in-file = { $file }: { $fault }
terminal-faulty-games = { $faulty } of { $count ->
    [one] 1 game
   *[other] { $count } games
} could not be read in full
