use outpost_protocol::LineCount;
use serde::{Deserialize, Serialize};

/// What a search is asked to find.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Goal {
    /// One move, which may come from an unfinished depth.
    BestMove,
    /// Exact scores for the best `count` moves, leaving out those more than `window` centipawns below the best.
    Lines { count: u32, window: Option<i32> },
}

impl Goal {
    pub fn lines(lines: LineCount) -> Goal {
        Goal::Lines { count: if let LineCount::Best(count) = lines { count.max(1) } else { u32::MAX }, window: None }
    }
}
