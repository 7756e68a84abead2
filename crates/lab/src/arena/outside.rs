//! An outside UCI engine as a child process. Every wait has a deadline, so a stuck engine cannot hang a match.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow};
use outpost_protocol::Score;
use outpost_rules::{History, Variant};

use super::control::Turn;
use super::player::{Choice, Fault};

const START_UP: Duration = Duration::from_secs(30);

pub struct Outside {
    child: Child,
    input: ChildStdin,
    lines: Receiver<String>,
    variant: Variant,
}

impl Outside {
    pub fn start(command: &str, options: &[(String, String)], variant: Variant) -> Result<Outside> {
        let words = shlex::split(command)
            .filter(|words| !words.is_empty())
            .with_context(|| format!("“{command}” is not a command"))?;
        let spawned = Command::new(&words[0]).args(&words[1..]).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut child = spawned.with_context(|| format!("cannot start {command}"))?;
        let (input, output) = child.stdin.take().zip(child.stdout.take()).context("no pipes")?;
        let (sender, lines) = mpsc::channel();
        std::thread::spawn(move || {
            BufReader::new(output).lines().map_while(Result::ok).try_for_each(|line| sender.send(line))
        });

        let mut engine = Outside { child, input, lines, variant };
        let mut offered = Vec::new();
        let greeting = engine.ask("uci", "uciok", START_UP, |line| offered.push(line.to_lowercase()));
        greeting.map_err(|_| anyhow!("{command} does not answer “uci”"))?;
        let chess960 = (variant == Variant::Chess960).then(|| ("UCI_Chess960".to_owned(), "true".to_owned()));
        for (name, value) in options.iter().chain(&chess960) {
            let announcement = format!("option name {} type", name.to_lowercase());
            anyhow::ensure!(
                offered.iter().any(|line| line.starts_with(&announcement)),
                "{command} has no option “{name}”"
            );
            writeln!(engine.input, "setoption name {name} value {value}")?;
        }
        Ok(engine)
    }

    pub fn new_game(&mut self) -> Result<(), Fault> {
        self.ask("ucinewgame\nisready", "readyok", START_UP, |_| ()).map(drop)
    }

    pub fn choose(&mut self, game: &History, turn: &Turn) -> Result<Choice, Fault> {
        let moves: Vec<String> = game.moves().iter().map(|mv| mv.uci(self.variant)).collect();
        let question = format!("position fen {} moves {}\ngo {}", game.start(), moves.join(" "), turn.uci_limits());
        let mut score = None;
        let answer = self.ask(&question, "bestmove", turn.patience(), |line| score = parse_score(line).or(score))?;
        let text = answer.split_whitespace().nth(1).unwrap_or_default();
        Ok(Choice { mv: game.position().parse_uci(text).map_err(|_| Fault::IllegalMove)?, score })
    }

    /// Sends `question`, shows each line to `listen`, and returns the first that starts with `awaited`.
    fn ask(
        &mut self,
        question: &str,
        awaited: &str,
        patience: Duration,
        mut listen: impl FnMut(&str),
    ) -> Result<String, Fault> {
        self.input.write_all(format!("{question}\n").as_bytes()).map_err(|_| Fault::Crash)?;
        let deadline = Instant::now() + patience;
        loop {
            let left = deadline.checked_duration_since(Instant::now()).ok_or(Fault::Time)?;
            match self.lines.recv_timeout(left) {
                Ok(line) if line.starts_with(awaited) => return Ok(line),
                Ok(line) => listen(&line),
                Err(RecvTimeoutError::Timeout) => return Err(Fault::Time),
                Err(RecvTimeoutError::Disconnected) => return Err(Fault::Crash),
            }
        }
    }
}

impl Drop for Outside {
    fn drop(&mut self) {
        // A wrapper script needs the chance to close what it has started. No line is awaited, only the end of output.
        let _ = self.ask("quit", "\n", Duration::from_secs(1), |_| ());
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

fn parse_score(line: &str) -> Option<Score> {
    let mut words = line.split_whitespace().skip_while(|&word| word != "score").skip(1);
    match (words.next()?, words.next()?.parse().ok()?) {
        ("cp", centipawns) => Some(Score::Centipawns(centipawns)),
        ("mate", moves) => Some(Score::Mate(moves)),
        _ => None,
    }
}
