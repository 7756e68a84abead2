use std::sync::Arc;

use outpost_protocol::{Limits, LineCount, Report, Score};
use outpost_rules::{History, Position};

use crate::frozen;
use crate::goal::Goal;
use crate::signals::Signals;
use crate::task::finish;
use crate::team::Team;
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
    team: Team<frozen::search::Searcher>,
}

impl Engine {
    pub const DEFAULT_TABLE_MB: usize = 16;

    /// An engine with one thread and the default table.
    pub fn new(generation: Generation, clock: Clock) -> Engine {
        Engine::with_table(generation, clock, Engine::DEFAULT_TABLE_MB)
    }

    pub(crate) fn with_table(generation: Generation, clock: Clock, megabytes: usize) -> Engine {
        Engine { team: Team::new(generation.0, clock, megabytes) }
    }

    /// Replaces the transposition table with an empty one. Returns false, changing nothing, if memory is short.
    #[must_use]
    pub fn set_table_size(&mut self, megabytes: usize) -> bool {
        self.team.set_table_size(megabytes)
    }

    /// Sets the number of search threads. With more than one, a search is no longer repeatable.
    pub fn set_threads(&mut self, threads: usize) {
        self.team.set_threads(threads);
    }

    /// Forgets all that earlier searches have learned.
    pub fn new_game(&mut self) {
        self.team.new_game();
    }

    /// The evaluation with no search, for the side to move.
    pub fn static_score(&mut self, position: &Position) -> Score {
        self.team.main.static_score(position)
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
        self.team.search(game, goal, limits, signals, progress).await
    }
}

#[cfg(feature = "lab")]
#[doc(hidden)]
impl Engine {
    /// The position at the end of the best sequence of captures.
    pub fn settle(&mut self, position: &Position) -> Position {
        self.team.main.settle(position)
    }
}
