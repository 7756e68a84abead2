use std::cmp::Ordering;
use std::fmt;
use std::ops::Neg;

use outpost_rules::Color;
use serde::{Deserialize, Serialize};

/// A verdict from the point of view of the side to move. Greater is better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Score {
    Centipawns(i32),
    /// Mates in this many moves; if zero or negative, is mated.
    Mate(i32),
}

impl Score {
    /// The same verdict from White's side, given who was to move.
    pub fn for_white(self, turn: Color) -> WhiteScore {
        WhiteScore(turn.pick(self, -self))
    }

    fn rank(self) -> (i32, i64) {
        match self {
            Score::Centipawns(centipawns) => (0, centipawns.into()),
            Score::Mate(moves) => (if moves > 0 { 1 } else { -1 }, -i64::from(moves)),
        }
    }
}

impl Neg for Score {
    type Output = Score;

    fn neg(self) -> Score {
        match self {
            Score::Centipawns(centipawns) => Score::Centipawns(centipawns.saturating_neg()),
            Score::Mate(moves) => Score::Mate(moves.saturating_neg()),
        }
    }
}

impl Ord for Score {
    fn cmp(&self, other: &Score) -> Ordering {
        self.rank().cmp(&other.rank())
    }
}

impl PartialOrd for Score {
    fn partial_cmp(&self, other: &Score) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// A verdict from White's point of view, shown as `+0.35` or `#-3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WhiteScore(pub Score);

impl WhiteScore {
    /// The same verdict from `color`'s side.
    pub fn for_side(self, color: Color) -> Score {
        color.pick(self.0, -self.0)
    }
}

impl fmt::Display for WhiteScore {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Score::Centipawns(0) => f.pad("0.00"),
            Score::Centipawns(centipawns) => {
                let sign = if centipawns < 0 { '-' } else { '+' };
                let size = centipawns.unsigned_abs();
                f.pad(&format!("{sign}{}.{:02}", size / 100, size % 100))
            }
            Score::Mate(moves) => f.pad(&format!("#{moves}")),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Score::{Centipawns, Mate};
    use super::*;

    #[test]
    fn scores_order_from_being_mated_to_mating() {
        assert!([Mate(0), Mate(-1), Mate(-9), Centipawns(-900), Centipawns(900), Mate(9), Mate(1)].is_sorted());
    }

    #[test]
    fn scores_are_shown_from_whites_side() {
        assert_eq!(Centipawns(5).for_white(Color::Black).to_string(), "-0.05");
        assert_eq!(Centipawns(135).for_white(Color::White).to_string(), "+1.35");
        assert_eq!(Mate(3).for_white(Color::Black).to_string(), "#-3");
    }
}
