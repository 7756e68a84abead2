//! Every number that shapes the search. Margins are in centipawns, and reductions in 1024ths of a ply.

pub const ASPIRATION_MIN_DEPTH: i32 = 4;
pub const ASPIRATION_WINDOW: i32 = 16;

/// The most that one search can add to or take from a move's history.
pub const HISTORY_BONUS_CAP: i32 = 1800;
pub const HISTORY_BONUS_PER_PLY: i32 = 200;

pub const UNGUIDED_MIN_DEPTH: i32 = 4;

pub const REVERSE_FUTILITY_MAX_DEPTH: i32 = 7;
pub const REVERSE_FUTILITY_MARGIN: i32 = 70;
pub const NULL_MOVE_MIN_DEPTH: i32 = 3;
pub const NULL_MOVE_REDUCTION: i32 = 3;
pub const NULL_MOVE_DEPTH_DIVISOR: i32 = 3;
pub const NULL_MOVE_EVAL_DIVISOR: i32 = 200;

pub const LATE_MOVE_BASE: i32 = 4;
pub const FUTILITY_MAX_DEPTH: i32 = 6;
pub const FUTILITY_BASE: i32 = 100;
pub const FUTILITY_MARGIN: i32 = 90;
pub const QUIET_EXCHANGE_MARGIN: i32 = 30;
pub const NOISY_EXCHANGE_MARGIN: i32 = 100;
/// Quiescence skips captures that win nothing when the evaluation is this far below alpha.
pub const QUIESCENCE_MARGIN: i32 = 120;

pub const SINGULAR_MIN_DEPTH: i32 = 7;
/// For each ply of depth.
pub const SINGULAR_MARGIN: i32 = 2;
/// A singular move whose rivals fall this much further short gains another ply, or two if it is quiet.
pub const FAR_SINGULAR_MARGIN: i32 = 1000;

pub const REDUCTION_MIN_DEPTH: i32 = 3;
pub const QUIET_REDUCTION_BASE: i32 = 800;
pub const QUIET_REDUCTION_SLOPE: i32 = 420;
pub const NOISY_REDUCTION_SLOPE: i32 = 300;
pub const REDUCTION_ON_PV: i32 = 1024;
pub const REDUCTION_AT_CUT_NODE: i32 = 1024;
pub const REDUCTION_NOT_IMPROVING: i32 = 512;
pub const REDUCTION_FOR_CHECK: i32 = 1024;
/// The history that takes a whole ply off a reduction.
pub const REDUCTION_HISTORY_DIVISOR: i32 = 10_000;
/// Only a move that gives mate or escapes it leads the others by this much.
pub const DEEPER_MARGIN: i32 = 30_000;
