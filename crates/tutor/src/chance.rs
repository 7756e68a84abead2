use outpost_protocol::Score;

/// The steepness of the curve from our centipawns to winning chance, as `cargo lab scale` fits it.
const SCALE: f64 = 0.00616;

/// The chance of the side whose score it is, from 0 to 100. A draw counts half.
pub fn winning_chance(score: Score) -> f64 {
    match score {
        Score::Mate(1..) => 100.0,
        Score::Mate(_) => 0.0,
        Score::Centipawns(centipawns) => 100.0 / (1.0 + libm::exp(-SCALE * f64::from(centipawns))),
    }
}

/// The score of a move for its maker, from the score of the position that it leaves to the opponent.
pub(crate) fn for_mover(reply: Score) -> Score {
    match reply {
        Score::Mate(moves @ ..=0) => Score::Mate(1i32.saturating_sub(moves)),
        other => -other,
    }
}

/// Past ten pawns a difference means nothing.
pub(crate) fn bounded_centipawns(score: Score) -> i32 {
    match score {
        Score::Mate(1..) => 1000,
        Score::Mate(_) => -1000,
        Score::Centipawns(centipawns) => centipawns.clamp(-1000, 1000),
    }
}
