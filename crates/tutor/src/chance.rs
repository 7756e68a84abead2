use outpost_protocol::Score;

/// How one network's centipawns turn into winning chances. A review keeps the scale of the network that searched it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Scale {
    Network,
    Pairwise,
    Small,
}

impl Scale {
    /// Oldest first.
    pub const ALL: [Scale; 3] = [Scale::Network, Scale::Pairwise, Scale::Small];
    /// The scale of the network that searches reviews today.
    pub const CURRENT: Scale = Scale::Small;

    /// What a later release has stored is read on the current scale.
    pub fn of_network(name: &str) -> Scale {
        Scale::ALL.into_iter().find(|scale| scale.network() == name).unwrap_or(Scale::CURRENT)
    }

    /// The stored name of the network whose scores are on this scale.
    pub fn network(self) -> &'static str {
        match self {
            Scale::Network => "network",
            Scale::Pairwise => "pairwise",
            Scale::Small => "small-1",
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

    /// As `cargo lab scale` fits it. A released network's value never changes.
    fn steepness(self) -> f64 {
        match self {
            Scale::Network => 0.00616,
            Scale::Pairwise => 0.00593,
            Scale::Small => 0.00634,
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
