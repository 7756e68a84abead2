//! Lazy SMP, for either search: helpers search the same position on their own threads and share only the table.

use std::sync::Arc;
use std::thread;

use outpost_protocol::{Limits, Report};
use outpost_rules::History;

use crate::Clock;
use crate::goal::Goal;
use crate::signals::Signals;
use crate::task::finish;

const HELPER_STACK_BYTES: usize = 8 << 20;

/// One thread's search.
pub(crate) trait Search: Send + 'static {
    type Settings;
    type Table: SharedTable;

    fn new(settings: &Self::Settings, table: Arc<Self::Table>) -> Self;

    async fn run(&mut self, assignment: Assignment<'_>, progress: &mut dyn FnMut(Report)) -> Report;
}

/// A transposition table, as its owner sees it.
pub(crate) trait SharedTable: Sized {
    fn new(megabytes: usize) -> Self;

    /// `None` if there is not that much memory.
    fn try_new(megabytes: usize) -> Option<Self>;

    fn clear(&self);

    /// Makes everything stored so far easier to replace.
    fn start_search(&self);
}

/// What one thread is asked to search.
pub(crate) struct Assignment<'a> {
    pub game: &'a History,
    pub goal: Goal,
    pub limits: &'a Limits,
    pub clock: Clock,
    pub signals: Arc<Signals>,
}

pub(crate) struct Team<S: Search> {
    settings: S::Settings,
    clock: Clock,
    table: Arc<S::Table>,
    pub main: S,
    helpers: Vec<S>,
}

impl<S: Search> Team<S> {
    /// A team of one.
    pub fn new(settings: S::Settings, clock: Clock, table_megabytes: usize) -> Team<S> {
        let table = Arc::new(S::Table::new(table_megabytes));
        let main = S::new(&settings, table.clone());
        Team { settings, clock, table, main, helpers: Vec::new() }
    }

    /// Returns false, changing nothing, if memory is short.
    pub fn set_table_size(&mut self, megabytes: usize) -> bool {
        let Some(table) = S::Table::try_new(megabytes) else { return false };
        self.table = Arc::new(table);
        self.new_game();
        true
    }

    pub fn set_threads(&mut self, threads: usize) {
        self.helpers.resize_with(threads.saturating_sub(1), || S::new(&self.settings, self.table.clone()));
    }

    pub fn new_game(&mut self) {
        self.table.clear();
        for searcher in self.helpers.iter_mut().chain([&mut self.main]) {
            *searcher = S::new(&self.settings, self.table.clone());
        }
    }

    pub async fn search(
        &mut self,
        game: &History,
        goal: Goal,
        limits: &Limits,
        signals: &Arc<Signals>,
        progress: &mut dyn FnMut(Report),
    ) -> Report {
        self.table.start_search();
        let helper_signals = Arc::new(Signals::default());
        let threads = self.start_helpers(game, goal, limits, &helper_signals);

        let mut count_helpers = |mut report: Report| {
            report.nodes += helper_signals.nodes();
            progress(report);
        };
        let assignment = Assignment { game, goal, limits, clock: self.clock, signals: signals.clone() };
        let mut best = self.main.run(assignment, &mut count_helpers).await;

        helper_signals.stop();
        for (report, helper) in threads.into_iter().filter_map(|thread| thread.join().ok()) {
            self.helpers.push(helper);
            best.nodes += report.nodes;
            if limits.depth.is_none() && report.depth > best.depth && report.score() > best.score() {
                best.depth = report.depth;
                best.lines = report.lines;
            }
        }
        best
    }

    /// Each helper searches with no limit until it is signalled, and comes back with its report.
    fn start_helpers(
        &mut self,
        game: &History,
        goal: Goal,
        limits: &Limits,
        signals: &Arc<Signals>,
    ) -> Vec<thread::JoinHandle<(Report, S)>> {
        let mut threads = Vec::new();
        for mut helper in self.helpers.drain(..) {
            let game = game.clone();
            let clock = self.clock;
            let signals = signals.clone();
            let mut unlimited = Limits::default();
            unlimited.root_moves.clone_from(&limits.root_moves);
            let work = move || {
                let assignment = Assignment { game: &game, goal, limits: &unlimited, clock, signals };
                let report = finish(helper.run(assignment, &mut |_| ()));
                (report, helper)
            };
            if let Ok(thread) = thread::Builder::new().stack_size(HELPER_STACK_BYTES).spawn(work) {
                threads.push(thread);
            }
        }
        threads
    }
}
