//! Scores inside either search: plain integers for the side to move, with mates counted in plies from the root.

use outpost_protocol::Score;

pub const MAX_PLY: usize = 128;
pub const DRAW: i32 = 0;
pub const MATE: i32 = 32_000;
pub const INFINITY: i32 = MATE + 1;
const LONGEST_MATE: i32 = MATE - 2 * MAX_PLY as i32;

pub fn mated_at(ply: usize) -> i32 {
    ply as i32 - MATE
}

pub fn is_win(value: i32) -> bool {
    value >= LONGEST_MATE
}

pub fn is_loss(value: i32) -> bool {
    value <= -LONGEST_MATE
}

pub fn is_mate(value: i32) -> bool {
    value.abs() >= LONGEST_MATE
}

/// Keeps an evaluation, and any margin added to it, clear of the mate scores.
pub fn clamp_eval(value: i32) -> i32 {
    value.clamp(-25_000, 25_000)
}

/// Recounts a mate from `plies` nearer the root; other values stay as they are.
pub fn move_origin(value: i32, plies: i32) -> i32 {
    if is_mate(value) { value - value.signum() * plies } else { value }
}

/// `pawn` is the value that the evaluation gives to 100 centipawns.
pub fn to_score(value: i32, pawn: i32) -> Score {
    match is_mate(value) {
        true => Score::Mate(value.signum() * ((MATE - value.abs() + 1) / 2)),
        false => Score::Centipawns(value * 100 / pawn),
    }
}
