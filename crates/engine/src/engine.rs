use std::sync::Arc;

use outpost_protocol::{Limits, LineCount, Report, Score};
use outpost_rules::{History, Position};

use crate::goal::Goal;
use crate::helpers::{HelperJob, Helpers, Workers};
use crate::memory::{Memory, NOTICES};
use crate::search::{Assignment, Params, Searcher, Table};
use crate::signals::Signals;
use crate::task::finish;
use crate::{Clock, Network};

/// The live search at full strength, with tables that last from move to move.
///
/// ```
/// use outpost_engine::{Engine, Network};
/// use outpost_protocol::{Limits, Score};
/// use outpost_rules::History;
///
/// let game = History::new("6k1/5ppp/8/8/8/8/8/R3K3 w - -".parse()?);
/// let report = Engine::new(Network::small(), || 0).best_move(&game, &Limits::depth(4));
/// assert_eq!(report.score(), Some(Score::Mate(1)));
/// # Ok::<(), outpost_rules::FenError>(())
/// ```
pub struct Engine {
    network: Arc<Network>,
    params: Params,
    clock: Clock,
    table: Arc<Table>,
    table_mb: usize,
    main: Searcher,
    helpers: Helpers,
    helper_count: usize,
    /// The number of the latest search.
    searches: u32,
}

/// Why a setting was not changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SettingError {
    #[error("there is not enough memory for a Hash of {0} MB")]
    NoMemory(usize),
    #[error("Threads needs a page that is cross-origin isolated, so one thread is used")]
    NoThreads,
}

impl Engine {
    pub const DEFAULT_TABLE_MB: usize = 16;
    pub const MOST_THREADS: usize = NOTICES;

    /// An engine with one thread and the default table.
    pub fn new(network: Arc<Network>, clock: Clock) -> Engine {
        Engine::with_table(network, clock, Engine::DEFAULT_TABLE_MB)
    }

    pub(crate) fn with_table(network: Arc<Network>, clock: Clock, table_mb: usize) -> Engine {
        let table = Arc::new(Table::new(Memory::own(table_mb).expect("there is memory for a first table")));
        let (params, helpers) = (Params::TUNED, Helpers::threads());
        let main = Searcher::new(network.clone(), params, table.clone());
        Engine { network, params, clock, table, table_mb, main, helpers, helper_count: 0, searches: 0 }
    }

    /// Has the helpers run in these workers, and not in threads. It must come before any is asked for.
    pub(crate) fn use_workers(&mut self, workers: Box<dyn Workers>) {
        self.helpers = Helpers::Workers(workers);
    }

    pub(crate) fn network(&self) -> &Arc<Network> {
        &self.network
    }

    /// Evaluates by another network, and forgets what the last one taught it.
    pub fn set_network(&mut self, network: Arc<Network>) {
        if !Arc::ptr_eq(&self.network, &network) {
            self.network = network;
            self.new_game();
        }
    }

    /// Replaces the transposition table with an empty one.
    pub fn set_table_size(&mut self, megabytes: usize) -> Result<(), SettingError> {
        self.resize(self.helper_count + 1, megabytes)
    }

    /// Sets the number of search threads. With more than one, a search is no longer repeatable.
    pub fn set_threads(&mut self, threads: usize) -> Result<(), SettingError> {
        if threads == self.helper_count + 1 { Ok(()) } else { self.resize(threads, self.table_mb) }
    }

    /// False while a helper is still loading. A search need not wait for it.
    pub(crate) fn are_helpers_ready(&self) -> bool {
        self.helpers.are_ready()
    }

    /// Forgets all that earlier searches have learned.
    pub fn new_game(&mut self) {
        self.table.memory.clear_clusters();
        self.replace_searchers();
    }

    /// Starts afresh with so many threads and a table of this size. On an error nothing changes.
    pub(crate) fn resize(&mut self, threads: usize, megabytes: usize) -> Result<(), SettingError> {
        let helper_count = threads.clamp(1, Engine::MOST_THREADS) - 1;
        if helper_count > 0 && !self.helpers.can_run() {
            return Err(SettingError::NoThreads);
        }
        let memory = self.helpers.new_memory(megabytes, helper_count).ok_or(SettingError::NoMemory(megabytes))?;
        (self.table, self.table_mb, self.helper_count) = (Arc::new(Table::new(memory)), megabytes, helper_count);
        self.replace_searchers();
        Ok(())
    }

    fn replace_searchers(&mut self) {
        self.main = Searcher::new(self.network.clone(), self.params, self.table.clone());
        self.helpers.prepare(self.helper_count, &self.network, self.params, &self.table);
    }

    /// The evaluation with no search, for the side to move.
    pub fn static_score(&mut self, position: &Position) -> Score {
        self.main.static_score(position)
    }

    /// The best move, which starts the report's only line.
    pub fn best_move(&mut self, game: &History, limits: &Limits) -> Report {
        finish(self.search(game, Goal::BestMove, limits, &Arc::default(), &mut |_| ()))
    }

    /// The best first moves, best first, with exact scores from the last depth that was completed.
    pub fn analyse(&mut self, game: &History, lines: LineCount, limits: &Limits) -> Report {
        finish(self.search(game, Goal::lines(lines), limits, &Arc::default(), &mut |_| ()))
    }

    pub(crate) async fn search(
        &mut self,
        game: &History,
        goal: Goal,
        limits: &Limits,
        signals: &Arc<Signals>,
        progress: &mut dyn FnMut(Report),
    ) -> Report {
        self.searches = self.searches.wrapping_add(1);
        let (table, number, helper_count) = (&self.table, self.searches, self.helper_count);
        table.start_search(number);
        if helper_count > 0 {
            table.announce(Some(number));
            self.helpers.start(&HelperJob { number, game: game.clone(), goal, root_moves: limits.root_moves.clone() });
        }

        let mut count_helpers = |mut report: Report| {
            report.nodes += table.helpers_nodes(helper_count, number);
            progress(report);
        };
        let assignment = Assignment { game, goal, limits, clock: self.clock, signals: signals.clone(), seat: None };
        let mut best = self.main.think(assignment, &mut count_helpers).await;

        table.announce(None);
        for report in self.helpers.collect() {
            if limits.depth.is_none() && report.depth > best.depth && report.score() > best.score() {
                best.depth = report.depth;
                best.lines = report.lines;
            }
        }
        best.nodes += table.helpers_nodes(helper_count, number);
        best
    }
}

#[cfg(feature = "lab")]
impl Engine {
    /// Searches with other parameters, from a new game.
    pub fn set_params(&mut self, params: Params) {
        self.params = params;
        self.new_game();
    }

    /// The positions that quiescence has evaluated since the last call, with their values. The first call starts the
    /// collecting.
    pub fn take_leaves(&mut self) -> Vec<(Position, i32)> {
        self.main.leaves.replace(Vec::new()).unwrap_or_default()
    }
}
