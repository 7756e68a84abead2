use outpost_protocol::Score;

/// How an engine generation's centipawns turn into winning chances. A review keeps the scale that it was made on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Scale {
    Network,
    Pairwise,
}

impl Scale {
    /// The scale of the generation that searches today.
    pub const CURRENT: Scale = Scale::Pairwise;

    /// `None` for a generation that this release does not know.
    pub fn of_generation(name: &str) -> Option<Scale> {
        [Scale::Network, Scale::Pairwise].into_iter().find(|scale| scale.generation() == name)
    }

    /// The name of the generation whose scores are on this scale.
    pub fn generation(self) -> &'static str {
        match self {
            Scale::Network => "network",
            Scale::Pairwise => "pairwise",
        }
    }

    /// The chance of the side whose score it is, from 0 to 100. A draw counts half.
    pub fn winning_chance(self, score: Score) -> f64 {
        match score {
            Score::Mate(1..) => 100.0,
            Score::Mate(_) => 0.0,
            Score::Centipawns(centipawns) => 100.0 / (1.0 + libm::exp(-self.steepness() * f64::from(centipawns))),
        }
    }

    /// As `cargo lab scale` fits it. A released generation's value never changes.
    fn steepness(self) -> f64 {
        match self {
            Scale::Network => 0.00616,
            Scale::Pairwise => 0.00593,
        }
    }
}

/// [`Scale::winning_chance`] on the current scale.
pub fn winning_chance(score: Score) -> f64 {
    Scale::CURRENT.winning_chance(score)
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
