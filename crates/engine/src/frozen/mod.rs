//! The search and the evaluations that released bots and generations play by. Nothing here may change a move, a score
//! or a node count: the fingerprints in `tests/` hold it to that.

pub(crate) mod eval;
pub(crate) mod search;

use std::sync::Arc;

use outpost_protocol::{Report, TermWeights};

use self::eval::Evaluation;
use self::eval::network::Network;
use self::search::{Budget, Params, Searcher, Table};
use crate::team::{Assignment, Search, SharedTable};

/// An evaluation and a set of parameters for the frozen search.
#[derive(Clone, Copy)]
pub(crate) struct Settings {
    pub evaluation: Evaluation,
    pub params: Params,
}

impl Settings {
    pub fn classic(weights: TermWeights) -> Settings {
        Settings { evaluation: Evaluation::Classic(weights), params: Params::CLASSIC }
    }

    pub fn network() -> Settings {
        Settings { evaluation: Evaluation::Network(Network::shipped()), params: Params::NETWORK }
    }
}

impl Search for Searcher {
    type Settings = Settings;
    type Table = Table;

    fn new(settings: &Settings, table: Arc<Table>) -> Searcher {
        Searcher::new(settings, table)
    }

    async fn run(&mut self, assignment: Assignment<'_>, progress: &mut dyn FnMut(Report)) -> Report {
        let Assignment { game, goal, limits, clock, signals } = assignment;
        self.think(game, goal, &limits.root_moves, Budget::new(limits, clock, signals), progress).await
    }
}

impl SharedTable for Table {
    fn new(megabytes: usize) -> Table {
        Table::new(megabytes)
    }

    fn try_new(megabytes: usize) -> Option<Table> {
        Table::try_new(megabytes)
    }

    fn clear(&self) {
        self.clear();
    }

    fn start_search(&self) {
        self.start_search();
    }
}
