use std::sync::Arc;
use std::thread;

use outpost_protocol::{Limits, LineCount, Report};
use outpost_rules::History;

use crate::search::{Budget, Goal, Searcher, Signals, Table};
use crate::task::finish;
use crate::{Clock, Generation};

/// One generation at full strength, with tables that last from move to move.
///
/// ```
/// use outpost_engine::{Engine, Generation};
/// use outpost_protocol::{Limits, Score};
/// use outpost_rules::History;
///
/// let game = History::new("6k1/5ppp/8/8/8/8/8/R3K3 w - -".parse()?);
/// let report = Engine::new(Generation::newest(), || 0).best_move(&game, &Limits::depth(4));
/// assert_eq!(report.score(), Some(Score::Mate(1)));
/// # Ok::<(), outpost_rules::FenError>(())
/// ```
pub struct Engine {
    generation: Generation,
    clock: Clock,
    table: Arc<Table>,
    main: Searcher,
    /// Lazy SMP: helpers search the same position on their own threads and share only the table.
    helpers: Vec<Searcher>,
}

impl Engine {
    pub const DEFAULT_TABLE_MB: usize = 16;

    /// An engine with one thread and the default table.
    pub fn new(generation: Generation, clock: Clock) -> Engine {
        Engine::with_table(generation, clock, Table::new(Engine::DEFAULT_TABLE_MB))
    }

    pub(crate) fn with_table(generation: Generation, clock: Clock, table: Table) -> Engine {
        let table = Arc::new(table);
        Engine { generation, clock, main: Searcher::new(&generation, table.clone()), table, helpers: Vec::new() }
    }

    /// Replaces the transposition table with an empty one. Returns false, changing nothing, if memory is short.
    #[must_use]
    pub fn set_table_size(&mut self, megabytes: usize) -> bool {
        Table::try_new(megabytes).map(|table| self.table = Arc::new(table)).map(|()| self.new_game()).is_some()
    }

    /// Sets the number of search threads. With more than one, a search is no longer repeatable.
    pub fn set_threads(&mut self, threads: usize) {
        self.helpers.resize_with(threads.saturating_sub(1), || Searcher::new(&self.generation, self.table.clone()));
    }

    /// Forgets all that earlier searches have learned.
    pub fn new_game(&mut self) {
        self.table.clear();
        for searcher in self.helpers.iter_mut().chain([&mut self.main]) {
            *searcher = Searcher::new(&self.generation, self.table.clone());
        }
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
        self.table.start_search();
        let budget = Budget::new(limits, self.clock, signals.clone());
        let team = Arc::new(Signals::default());
        let threads: Vec<_> = std::mem::take(&mut self.helpers)
            .into_iter()
            .filter_map(|mut helper| {
                let (game, root_moves) = (game.clone(), limits.root_moves.clone());
                let budget = Budget::new(&Limits::default(), self.clock, team.clone());
                let work = move || (finish(helper.think(&game, goal, &root_moves, budget, &mut |_| ())), helper);
                thread::Builder::new().stack_size(8 << 20).spawn(work).ok()
            })
            .collect();

        let mut count_team = |mut report: Report| {
            report.nodes += team.nodes();
            progress(report);
        };
        let mut best = self.main.think(game, goal, &limits.root_moves, budget, &mut count_team).await;

        team.stop();
        for (report, helper) in threads.into_iter().filter_map(|thread| thread.join().ok()) {
            self.helpers.push(helper);
            best.nodes += report.nodes;
            if limits.depth.is_none() && report.depth > best.depth && report.score() > best.score() {
                (best.depth, best.lines) = (report.depth, report.lines);
            }
        }
        best
    }
}

#[cfg(feature = "lab")]
#[doc(hidden)]
impl Engine {
    /// The position at the end of the best sequence of captures.
    pub fn settle(&mut self, position: &outpost_rules::Position) -> outpost_rules::Position {
        self.main.settle(position)
    }
}
