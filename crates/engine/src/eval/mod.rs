//! The live search's static evaluation. Values are for the side to move.

pub(crate) mod endgame;
pub(crate) mod network;

/// The value that is reported as 100 centipawns.
pub const PAWN: i32 = 150;
