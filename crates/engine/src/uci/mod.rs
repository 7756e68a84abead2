//! The Universal Chess Interface, as an adapter over the [`Service`]: lines in, lines out.

mod bench;
mod count;
mod error;
mod go;
mod inspect;
mod likely;
mod number;
mod options;
mod position;
mod search;
mod wdl;

use std::collections::VecDeque;

use outpost_protocol::{Bot, LineCount, Task};
use outpost_rules::{History, Position, Variant};

use self::count::Count;
use self::error::UciError;
use self::go::Go;
use self::options::{EngineChange, Options};
use self::search::Search;
use crate::{Clock, Service};

/// One UCI conversation. It never blocks: give it lines as they come, and run slices while it is busy.
///
/// ```
/// let mut uci = outpost_engine::Uci::new(|| 0);
/// uci.receive("position fen 6k1/5ppp/8/8/8/8/8/R3K3 w - -");
/// let mut lines = uci.receive("go depth 3");
/// while uci.is_busy() {
///     lines.extend(uci.run_slice());
/// }
/// assert_eq!(lines.last().unwrap(), "bestmove a1a8");
/// ```
pub struct Uci {
    clock: Clock,
    service: Service,
    options: Options,
    game: History,
    /// Commands that need the engine, in order. Only the first is under way.
    queue: VecDeque<Command>,
    quitting: bool,
}

enum Command {
    Change(EngineChange),
    Search(Box<Search>),
    Count(Count),
    Evaluate(Box<Position>),
}

impl Uci {
    /// The deepest `go perft`. From the usual start, one more ply would take years.
    pub const DEEPEST_PERFT: u32 = 12;

    pub fn new(clock: Clock) -> Uci {
        Uci {
            clock,
            service: Service::new(clock),
            options: Options::default(),
            game: History::default(),
            queue: VecDeque::new(),
            quitting: false,
        }
    }

    /// Takes one command, and returns the lines that answer it at once.
    pub fn receive(&mut self, line: &str) -> Vec<String> {
        let mut output = Vec::new();
        let words: Vec<&str> = line.trim_start_matches('\u{feff}').split_whitespace().collect();
        if let Some((command, arguments)) = words.split_first().filter(|_| !self.quitting)
            && let Err(cause) = self.obey(command, arguments, &mut output)
        {
            output.push(format!("info string {cause}"));
        }
        self.settle(&mut output);
        output
    }

    /// Says that no command will follow. Searches with a limit still run to it; the others stop.
    pub fn end_input(&mut self) -> Vec<String> {
        self.quitting = true;
        self.searches().filter(|search| search.is_endless()).for_each(Search::stop);
        let mut output = Vec::new();
        self.settle(&mut output);
        output
    }

    /// Whether there is work for [`run_slice`](Uci::run_slice). If not, only another command can change anything.
    pub fn is_busy(&self) -> bool {
        self.queue.front().is_some_and(|command| !matches!(command, Command::Search(search) if search.has_ended()))
    }

    /// Whether the conversation is over, with everything answered.
    pub fn has_quit(&self) -> bool {
        self.quitting && self.queue.is_empty()
    }

    /// Works for a few milliseconds, and returns the lines to send.
    pub fn run_slice(&mut self) -> Vec<String> {
        let mut output = Vec::new();
        match self.queue.front_mut() {
            Some(Command::Search(search)) => search.run_slice(&mut self.service, &mut output),
            Some(Command::Count(count)) => count.run_slice(&mut output),
            Some(Command::Change(_) | Command::Evaluate(_)) | None => {}
        }
        self.settle(&mut output);
        output
    }

    fn obey(&mut self, command: &str, arguments: &[&str], output: &mut Vec<String>) -> Result<(), UciError> {
        match command {
            "uci" => {
                output.push(concat!("id name Outpost ", env!("CARGO_PKG_VERSION")).into());
                output.push("id author the Outpost contributors".into());
                output.extend(Options::declarations());
                output.push("uciok".into());
            }
            "isready" => {
                // The first search then loses no time on it.
                if let Some(boss) = self.service.boss().filter(|_| self.options.bot() == Bot::Boss) {
                    boss.engine();
                }
                output.push("readyok".into());
            }
            "d" => output.extend(inspect::diagram(self.game.position())),
            "eval" => self.queue.push_back(Command::Evaluate(Box::new(*self.game.position()))),
            "likely" => output.push(likely::answer(arguments, &self.game, self.variant())?),
            "setoption" => {
                if let Some(change) = self.options.set(arguments)? {
                    self.queue.push_back(Command::Change(change));
                }
            }
            "ucinewgame" => self.queue.push_back(Command::Change(EngineChange::NewGame)),
            "position" => self.game = position::parse(arguments, self.options.chess960)?,
            "go" => {
                let go = Go::parse(arguments, self.game.position(), &self.options)?;
                if !go.ignored.is_empty() {
                    output.push(format!("info string go ignores \"{}\"", go.ignored.join(" ")));
                }
                self.queue.push_back(self.plan(go));
            }
            "bench" => self.queue.push_back(Command::Count(Count::bench(self.clock))),
            "ponderhit" => self.searches().for_each(Search::stop_pondering),
            "stop" => self.queue.iter_mut().for_each(|command| match command {
                Command::Search(search) => search.stop(),
                Command::Count(count) => count.stop(),
                Command::Change(_) | Command::Evaluate(_) => {}
            }),
            "quit" => {
                self.quitting = true;
                self.searches().for_each(Search::stop);
            }
            "debug" | "register" => {}
            _ => return Err(UciError::UnknownCommand(command.into())),
        }
        Ok(())
    }

    fn variant(&self) -> Variant {
        if self.options.chess960 { Variant::Chess960 } else { self.game.start().variant() }
    }

    fn plan(&self, go: Go) -> Command {
        let variant = self.variant();
        if let Some(depth) = go.perft {
            return Command::Count(Count::perft(*self.game.position(), depth, variant, self.clock));
        }
        let task = match (self.options.bot(), self.options.lines) {
            (Bot::Boss, lines @ 2..) => Task::Analyse(LineCount::Best(lines)),
            _ => self.options.move_task((self.clock)()),
        };
        Command::Search(Box::new(Search::new(self.game.clone(), task, go, variant, &self.options)))
    }

    fn searches(&mut self) -> impl Iterator<Item = &mut Search> {
        self.queue
            .iter_mut()
            .filter_map(|command| if let Command::Search(search) = command { Some(&mut **search) } else { None })
    }

    /// Completes the leading queue that need no more work.
    fn settle(&mut self, output: &mut Vec<String>) {
        while let Some(command) = self.queue.front() {
            match command {
                Command::Change(change) => {
                    if let Some(failure) = self.service.boss().and_then(|boss| change.apply(boss)) {
                        output.push(failure);
                    }
                }
                Command::Evaluate(position) => {
                    if let Some(boss) = self.service.boss() {
                        output.push(inspect::evaluation(position, boss.engine()));
                    }
                }
                Command::Search(search) => match search.answer() {
                    Some(answer) => output.extend(answer),
                    None => return,
                },
                Command::Count(count) if count.has_ended() => {}
                Command::Count(_) => return,
            }
            self.queue.pop_front();
        }
    }
}
