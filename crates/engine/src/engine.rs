use std::sync::Arc;

use outpost_protocol::{Limits, LineCount, Report, Score};
use outpost_rules::{History, Position};

use crate::generation::Kind;
use crate::goal::Goal;
use crate::signals::Signals;
use crate::task::finish;
use crate::team::Team;
use crate::{Clock, Generation, frozen, search};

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
    team: AnyTeam,
}

enum AnyTeam {
    Frozen(Box<Team<frozen::search::Searcher>>),
    Newest(Box<Team<search::Searcher>>),
}

/// Does the same to either kind of team.
macro_rules! with_team {
    ($engine:expr, |$team:ident| $action:expr) => {
        match &mut $engine.team {
            AnyTeam::Frozen($team) => $action,
            AnyTeam::Newest($team) => $action,
        }
    };
}

impl Engine {
    pub const DEFAULT_TABLE_MB: usize = 16;

    /// An engine with one thread and the default table.
    pub fn new(generation: Generation, clock: Clock) -> Engine {
        Engine::with_table(generation, clock, Engine::DEFAULT_TABLE_MB)
    }

    pub(crate) fn with_table(generation: Generation, clock: Clock, megabytes: usize) -> Engine {
        let team = match generation.0 {
            Kind::Frozen(settings) => AnyTeam::Frozen(Box::new(Team::new(settings, clock, megabytes))),
            Kind::Newest(settings) => AnyTeam::Newest(Box::new(Team::new(settings, clock, megabytes))),
        };
        Engine { team }
    }

    /// Replaces the transposition table with an empty one. Returns false, changing nothing, if memory is short.
    #[must_use]
    pub fn set_table_size(&mut self, megabytes: usize) -> bool {
        with_team!(self, |team| team.set_table_size(megabytes))
    }

    /// Sets the number of search threads. With more than one, a search is no longer repeatable.
    pub fn set_threads(&mut self, threads: usize) {
        with_team!(self, |team| team.set_threads(threads));
    }

    /// Forgets all that earlier searches have learned.
    pub fn new_game(&mut self) {
        with_team!(self, |team| team.new_game());
    }

    /// The evaluation with no search, for the side to move.
    pub fn static_score(&mut self, position: &Position) -> Score {
        with_team!(self, |team| team.main.static_score(position))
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
        with_team!(self, |team| team.search(game, goal, limits, signals, progress).await)
    }
}

#[cfg(feature = "lab")]
#[doc(hidden)]
impl Engine {
    /// The positions that quiescence has evaluated since the last call, with their values. The first call starts the
    /// collecting, which only the newest generation does.
    pub fn take_leaves(&mut self) -> Vec<(Position, i32)> {
        match &mut self.team {
            AnyTeam::Frozen(_) => Vec::new(),
            AnyTeam::Newest(team) => team.main.leaves.replace(Vec::new()).unwrap_or_default(),
        }
    }
}
