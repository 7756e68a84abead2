use outpost_rules::Move;
use serde::{Deserialize, Serialize};

/// When a search ends: at the first limit that it reaches, or when told to. The default sets none.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Limits {
    pub depth: Option<u32>,
    pub nodes: Option<u64>,
    pub move_time_ms: Option<u64>,
    /// Ends on finding a mate in at most this many moves.
    pub mate: Option<u32>,
    /// The clock of the side to move, from which the engine takes what it sees fit.
    pub clock: Option<TimeLeft>,
    /// If not empty, the only first moves to consider.
    pub root_moves: Vec<Move>,
}

impl Limits {
    pub fn depth(depth: u32) -> Limits {
        Limits { depth: Some(depth), ..Limits::default() }
    }

    pub fn nodes(nodes: u64) -> Limits {
        Limits { nodes: Some(nodes), ..Limits::default() }
    }

    pub fn move_time(milliseconds: u64) -> Limits {
        Limits { move_time_ms: Some(milliseconds), ..Limits::default() }
    }

    pub fn clock(clock: TimeLeft) -> Limits {
        Limits { clock: Some(clock), ..Limits::default() }
    }
}

/// One player's clock.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct TimeLeft {
    pub remaining_ms: u64,
    pub increment_ms: u64,
    /// Moves until more time is added, if it ever is.
    pub moves_to_go: Option<u32>,
    /// What each move loses on its way to the clock.
    pub overhead_ms: u64,
}
