//! The Universal Chess Interface, as an adapter over the [`Service`]: lines in, lines out.

mod bench;
mod count;
mod go;
mod options;
mod position;
mod search;

use std::collections::VecDeque;

use outpost_protocol::{Bot, LineCount, Task};
use outpost_rules::{History, Variant};

use self::count::Count;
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
    steps: VecDeque<Step>,
    quitting: bool,
}

enum Step {
    Change(EngineChange),
    Search(Box<Search>),
    Count(Count),
}

impl Uci {
    /// The deepest `go perft`. From the usual start, one more ply would take years.
    pub const DEEPEST_PERFT: u32 = 12;

    pub fn new(clock: Clock) -> Uci {
        let (options, game) = (Options::default(), History::default());
        Uci { clock, service: Service::new(clock), options, game, steps: VecDeque::new(), quitting: false }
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
        self.steps.front().is_some_and(|step| !matches!(step, Step::Search(search) if search.has_ended()))
    }

    /// Whether the conversation is over, with everything answered.
    pub fn has_quit(&self) -> bool {
        self.quitting && self.steps.is_empty()
    }

    /// Works for a few milliseconds, and returns the lines to send.
    pub fn run_slice(&mut self) -> Vec<String> {
        let mut output = Vec::new();
        match self.steps.front_mut() {
            Some(Step::Search(search)) => search.run_slice(&mut self.service, &mut output),
            Some(Step::Count(count)) => count.run_slice(&mut output),
            Some(Step::Change(_)) | None => {}
        }
        self.settle(&mut output);
        output
    }

    fn obey(&mut self, command: &str, arguments: &[&str], output: &mut Vec<String>) -> Result<(), String> {
        match command {
            "uci" => {
                output.push(concat!("id name Outpost ", env!("CARGO_PKG_VERSION")).into());
                output.push("id author the Outpost contributors".into());
                output.extend(Options::declarations());
                output.push("uciok".into());
            }
            "isready" => output.push("readyok".into()),
            "setoption" => self.steps.extend(self.options.set(arguments)?.map(Step::Change)),
            "ucinewgame" => self.steps.push_back(Step::Change(EngineChange::NewGame)),
            "position" => self.game = position::parse(arguments, self.options.chess960)?,
            "go" => self.steps.push_back(self.plan(Go::parse(arguments, self.game.position(), &self.options)?)),
            "bench" => self.steps.push_back(Step::Count(Count::bench(self.clock))),
            "ponderhit" => self.searches().for_each(Search::stop_pondering),
            "stop" => self.steps.iter_mut().for_each(|step| match step {
                Step::Search(search) => search.stop(),
                Step::Count(count) => count.stop(),
                Step::Change(_) => {}
            }),
            "quit" => {
                self.quitting = true;
                self.searches().for_each(Search::stop);
            }
            "debug" | "register" => {}
            _ => return Err(format!("unknown command \"{command}\"")),
        }
        Ok(())
    }

    fn plan(&self, go: Go) -> Step {
        let variant = if self.options.chess960 { Variant::Chess960 } else { self.game.start().variant() };
        if let Some(depth) = go.perft {
            return Step::Count(Count::perft(*self.game.position(), depth, variant, self.clock));
        }
        let task = match (self.options.bot(), self.options.lines) {
            (Bot::Boss, lines @ 2..) => Task::Analyse(LineCount::Best(lines)),
            (bot, _) => Task::Move { bot, seed: self.options.seed, vary_opening: false },
        };
        Step::Search(Box::new(Search::new(self.game.clone(), task, go, variant, self.options.lines)))
    }

    fn searches(&mut self) -> impl Iterator<Item = &mut Search> {
        self.steps
            .iter_mut()
            .filter_map(|step| if let Step::Search(search) = step { Some(&mut **search) } else { None })
    }

    /// Completes the leading steps that need no more work.
    fn settle(&mut self, output: &mut Vec<String>) {
        while let Some(step) = self.steps.front() {
            match step {
                Step::Change(change) => output.extend(self.service.engine().and_then(|engine| change.apply(engine))),
                Step::Search(search) => match search.answer() {
                    Some(answer) => output.extend(answer),
                    None => return,
                },
                Step::Count(count) if count.has_ended() => {}
                Step::Count(_) => return,
            }
            self.steps.pop_front();
        }
    }
}
