//! Full strength: the live search, and exact answers in the endings that are solved.

use std::sync::Arc;

use outpost_protocol::{Limits, LineCount, Report};
use outpost_rules::History;

use crate::endings::{Allowance, Answer, is_solvable};
use crate::goal::Goal;
use crate::signals::Signals;
use crate::{Clock, Engine, Network, Workers};

/// Enough to tell which of the drawing moves asks the most of the opponent.
const RANKING_NODES: u64 = 200_000;

/// A search this short still answers `stop` in time, and sees far more than a single depth does.
const STOPPED_NODES: u64 = 8000;

/// What a job has to say before it ends.
pub(crate) enum Progress {
    /// One more depth is complete.
    Depth(Report),
    /// This much of an ending is solved, in percent.
    Solving(u8),
}

pub(crate) struct Boss {
    clock: Clock,
    table_mb: usize,
    /// Made on first use, as unpacking the network takes a moment.
    engine: Option<Engine>,
    /// These wait until the engine is made, so that a game against another bot starts no helpers.
    next_network: Option<Arc<Network>>,
    next_threads: Option<usize>,
    workers: Option<Box<dyn Workers>>,
    /// Whether it waits for an ending to be solved whatever time the limits give.
    always_waits: bool,
}

impl Boss {
    pub fn new(clock: Clock) -> Boss {
        Boss {
            clock,
            table_mb: Engine::DEFAULT_TABLE_MB,
            engine: None,
            next_network: None,
            next_threads: None,
            workers: None,
            always_waits: false,
        }
    }

    pub fn with_workers(clock: Clock, workers: Option<Box<dyn Workers>>) -> Boss {
        Boss { workers, ..Boss::new(clock) }
    }

    /// One whose answers are the same on every device, whichever endings happen to be solved already.
    pub fn for_review(clock: Clock, table_mb: usize) -> Boss {
        Boss { table_mb, next_network: Some(Network::small()), always_waits: true, ..Boss::new(clock) }
    }

    pub fn set_network(&mut self, network: Arc<Network>) {
        // An engine lets go of its last network at once, which may be a large one.
        match &mut self.engine {
            Some(engine) => engine.set_network(network),
            None => self.next_network = Some(network),
        }
    }

    /// Each brings its own share of the table. Where they cannot be had, it keeps those that it has.
    pub fn wish_for_threads(&mut self, threads: usize) {
        self.next_threads = Some(threads.clamp(1, Engine::MOST_THREADS));
        if self.engine.is_some() {
            self.engine();
        }
    }

    pub fn engine(&mut self) -> &mut Engine {
        let engine = self.engine.get_or_insert_with(|| {
            let network = self.next_network.take().unwrap_or_else(Network::strongest);
            let mut engine = Engine::with_table(network, self.clock, self.table_mb);
            if let Some(workers) = self.workers.take() {
                engine.use_workers(workers);
            }
            engine
        });
        if let Some(threads) = self.next_threads.take() {
            let _ = engine.resize(threads, threads * self.table_mb);
        }
        engine
    }

    pub fn are_helpers_ready(&self) -> bool {
        self.engine.as_ref().is_none_or(Engine::are_helpers_ready)
    }

    pub fn new_game(&mut self) {
        if let Some(engine) = &mut self.engine {
            engine.new_game();
        }
    }

    pub async fn search(
        &mut self,
        game: &History,
        goal: Goal,
        limits: &Limits,
        signals: &Arc<Signals>,
        progress: &mut dyn FnMut(Progress),
    ) -> Report {
        let clock = self.clock;
        let started_ms = clock();
        let untimed = Limits::default();
        let allowance = Allowance::new(if self.always_waits { &untimed } else { limits }, clock, signals);
        // Pondering is on the opponent's time. Only what follows it, which the allowance bounds, is on ours.
        let most_charged_ms = if signals.is_pondering() { allowance.length_ms() } else { u64::MAX };
        let limits_now = || less_time(limits, clock().saturating_sub(started_ms).min(most_charged_ms));
        let solving = &mut |percent| progress(Progress::Solving(percent));
        let Some(answer) = Answer::find(game, &limits.root_moves, allowance, solving).await else {
            let engine = self.engine();
            let spent_ms = clock().saturating_sub(started_ms);
            let deepening = &mut |report| progress(Progress::Depth(with_time_spent(report, spent_ms)));
            let mut limits = limits_now();
            let mut signals = signals.clone();
            if signals.is_stopped() && is_solvable(game.position()) {
                limits.nodes = Some(limits.nodes.unwrap_or(u64::MAX).min(STOPPED_NODES));
                signals = Arc::default();
            }
            let report = engine.search(game, goal, &limits, &signals, deepening).await;
            return with_time_spent(report, spent_ms);
        };

        let count = match goal {
            Goal::BestMove => 1,
            Goal::Lines { count, .. } => count,
        };
        let open_moves = answer.moves_to_search(count as usize);
        let needs_search = !open_moves.is_empty();
        let mut ranked = Report::default();
        if needs_search {
            let engine = self.engine();
            let mut limits = limits_now();
            limits.root_moves = open_moves;
            limits.nodes = Some(limits.nodes.unwrap_or(u64::MAX).min(RANKING_NODES));
            ranked = engine.search(game, Goal::lines(LineCount::Best(count)), &limits, signals, &mut |_| ()).await;
        }
        let mut report = answer.report(count as usize, ranked);
        let longest_line = report.lines.iter().map(|line| line.moves.len() as u32).max().unwrap_or(0);
        report.selective_depth = report.selective_depth.max(longest_line);
        if report.exact || !needs_search {
            // The tables' answer holds at any depth, and some clients wait for the one that they asked for.
            report.depth = limits.depth.unwrap_or(report.depth.max(longest_line));
        }
        report.depth = report.depth.max(1);
        report.elapsed_ms = clock().saturating_sub(started_ms);
        report
    }
}

fn less_time(limits: &Limits, spent_ms: u64) -> Limits {
    let mut limits = limits.clone();
    limits.move_time_ms = limits.move_time_ms.map(|move_time| move_time.saturating_sub(spent_ms));
    if let Some(clock) = &mut limits.clock {
        clock.remaining_ms = clock.remaining_ms.saturating_sub(spent_ms);
    }
    limits
}

fn with_time_spent(mut report: Report, spent_ms: u64) -> Report {
    report.elapsed_ms += spent_ms;
    report
}
