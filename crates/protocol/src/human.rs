//! What the model of people's moves says. Ratings are on the scale of lichess's rapid games.

use std::ops::RangeInclusive;

use outpost_rules::Move;
use serde::{Deserialize, Serialize};

/// The ratings that the model knows. Any other is taken as the nearest of them.
pub const HUMAN_RATINGS: RangeInclusive<u16> = 600..=2400;

/// How often people play a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Likelihood {
    pub mv: Move,
    /// In so many games of a million.
    pub millionths: u32,
}

impl Likelihood {
    /// From 0 to 1.
    pub fn probability(self) -> f64 {
        f64::from(self.millionths) / 1e6
    }
}

/// The rating that someone's moves suggest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Strength {
    pub rating: u16,
    /// Four players in five who play so are rated from `low` to `high`.
    pub low: u16,
    pub high: u16,
    /// How many moves it rests on.
    pub moves: u32,
}

/// How a bot that plays like a person goes about a move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Manner {
    /// The rating that it played at.
    pub rating: u16,
    /// How long a person would think here, in percent of their usual time.
    pub effort_percent: u32,
    /// Whether it would rather resign than make the move.
    pub resigns: bool,
}
