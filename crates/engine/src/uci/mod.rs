//! The Universal Chess Interface, as an adapter over the [`Service`]: lines in, lines out.

mod bench;
mod count;
mod error;
mod go;
mod inspect;
mod large;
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
use self::large::LargeNetwork;
use self::options::{EngineChange, Options};
use self::search::Search;
use crate::{Clock, Service, Shape, Workers};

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
    /// After a `position` that was refused, an answer for the one before would mislead. Only `d` still shows it.
    is_game_stale: bool,
    large: LargeNetwork,
    /// How many `isready` are waiting for the network or the helpers.
    unanswered_readies: usize,
    /// False if a search was running when they were asked, since that has to be answered at once.
    readies_await_network: bool,
    /// Commands that need the engine, in order. Only the first is under way.
    queue: VecDeque<Command>,
    quitting: bool,
}

enum Command {
    Change(EngineChange),
    Search(Box<Search>),
    Count(Count),
    Bench,
    Evaluate(Box<Position>),
    /// A `go` with no position, whose client still waits for an answer.
    NoMove,
}

impl Command {
    fn chooses_network(&self) -> bool {
        matches!(self, Command::Change(EngineChange::Network(_)))
    }
}

impl Uci {
    /// The deepest `go perft`. From the usual start, one more ply would take years.
    pub const DEEPEST_PERFT: u32 = 12;

    pub fn new(clock: Clock) -> Uci {
        Uci::with_workers(clock, None)
    }

    /// WebAssembly has more than one thread only through `workers`. Run a slice whenever one of them becomes ready.
    pub fn with_workers(clock: Clock, workers: Option<Box<dyn Workers>>) -> Uci {
        Uci {
            clock,
            service: Service::with_workers(clock, workers),
            options: Options::default(),
            game: History::default(),
            is_game_stale: false,
            large: LargeNetwork::default(),
            unanswered_readies: 0,
            readies_await_network: false,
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

    /// True once, each time that the host is to bring the large network to [`receive_network`](Uci::receive_network).
    pub fn wants_network(&mut self) -> bool {
        let is_wanted = matches!(self.large, LargeNetwork::Wanted);
        if is_wanted {
            self.large = LargeNetwork::OnItsWay;
        }
        is_wanted
    }

    /// Takes the large network's file, or why there is none, and returns the lines to send.
    pub fn receive_network(&mut self, file: Result<&[u8], &str>) -> Vec<String> {
        let mut output = Vec::new();
        if let Err(cause) = self.large.receive(file) {
            output.push(format!("info string the large network did not load, so the small one carries on: {cause}"));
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
        match self.queue.front() {
            Some(Command::Search(search)) => !search.has_ended(),
            Some(Command::Count(_)) => true,
            Some(Command::Change(_) | Command::Bench | Command::Evaluate(_) | Command::NoMove) | None => false,
        }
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
            Some(Command::Change(_) | Command::Bench | Command::Evaluate(_) | Command::NoMove) | None => {}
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
                self.unanswered_readies += 1;
                self.readies_await_network = self.queue.front().is_some_and(Command::chooses_network);
            }
            "d" => output.extend(inspect::diagram(self.game.position())),
            "eval" => self.queue.push_back(Command::Evaluate(Box::new(*self.game()?.position()))),
            "likely" => output.push(likely::answer(arguments, self.game()?, self.variant())?),
            "setoption" => {
                if let Some(change) = self.options.set(arguments)? {
                    if let EngineChange::Network(shape) = change {
                        self.forget_unused_network_choice();
                        if shape == Shape::Large {
                            self.large.ask();
                        }
                    }
                    self.queue.push_back(Command::Change(change));
                }
            }
            "ucinewgame" => self.queue.push_back(Command::Change(EngineChange::NewGame)),
            "position" => {
                self.is_game_stale = true;
                self.game = position::parse(arguments, self.options.chess960)?;
                self.is_game_stale = false;
            }
            "go" => {
                if self.is_game_stale {
                    self.queue.push_back(Command::NoMove);
                }
                let go = Go::parse(arguments, self.game()?.position(), &self.options)?;
                output.extend(go.refused_moves.iter().map(|cause| format!("info string {cause}")));
                if !go.ignored.is_empty() {
                    output.push(format!("info string go ignores \"{}\"", go.ignored.join(" ")));
                }
                self.queue.push_back(self.plan(go));
            }
            "bench" => self.queue.push_back(Command::Bench),
            "ponderhit" => self.searches().for_each(Search::stop_pondering),
            "stop" => self.stop(),
            "quit" => {
                self.quitting = true;
                self.searches().for_each(Search::stop);
                self.large = LargeNetwork::Unasked;
            }
            "debug" | "register" => {}
            _ => return Err(UciError::UnknownCommand(command.into())),
        }
        Ok(())
    }

    /// A choice of network that no command has followed is overruled by the next, so nothing waits for its file.
    fn forget_unused_network_choice(&mut self) {
        let trailing_changes = self.queue.iter().rev().take_while(|command| matches!(command, Command::Change(_)));
        let mut trailing = self.queue.split_off(self.queue.len() - trailing_changes.count());
        trailing.retain(|command| !command.chooses_network());
        self.queue.append(&mut trailing);
    }

    fn waits_for_network(&self) -> bool {
        self.readies_await_network && self.large.is_awaited() && self.queue.iter().any(Command::chooses_network)
    }

    fn stop(&mut self) {
        self.queue.retain(|command| !matches!(command, Command::Bench));
        for command in &mut self.queue {
            match command {
                Command::Search(search) => search.stop(),
                Command::Count(count) => count.stop(),
                Command::Change(_) | Command::Bench | Command::Evaluate(_) | Command::NoMove => {}
            }
        }
        if self.large.is_awaited() {
            // A stopped search answers now, by the network that is here.
            self.queue.make_contiguous().sort_by_key(Command::chooses_network);
        }
    }

    fn game(&self) -> Result<&History, UciError> {
        if self.is_game_stale { Err(UciError::PositionRefused) } else { Ok(&self.game) }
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

    /// Says all that needs no more work.
    fn settle(&mut self, output: &mut Vec<String>) {
        self.complete_commands(output);
        if self.unanswered_readies == 0 || self.waits_for_network() {
            return;
        }
        if let Some(boss) = self.service.boss().filter(|_| self.options.bot() == Bot::Boss) {
            // The first search then loses no time on unpacking the network.
            boss.engine();
            if !boss.are_helpers_ready() {
                return;
            }
        }
        output.extend(vec!["readyok".into(); std::mem::take(&mut self.unanswered_readies)]);
    }

    fn complete_commands(&mut self, output: &mut Vec<String>) {
        while let Some(command) = self.queue.front_mut() {
            match command {
                Command::Change(EngineChange::Network(Shape::Large)) if self.large.is_awaited() => return,
                Command::Change(change) => {
                    if let Some(Err(cause)) = self.service.boss().map(|boss| change.apply(boss, &self.large)) {
                        output.push(format!("info string {cause}"));
                    }
                }
                Command::Bench => {
                    if let Some(boss) = self.service.boss() {
                        *command = Command::Count(Count::bench(boss.engine().network().clone(), self.clock));
                        return;
                    }
                }
                Command::NoMove => output.push("bestmove (none)".into()),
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
