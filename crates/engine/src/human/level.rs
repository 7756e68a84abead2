//! What a bot adds to the model so as to lose as much as people do.
//!
//! People see things that the model does not, so moves drawn straight from it lose more than theirs.

use outpost_protocol::HUMAN_RATINGS;

use super::arithmetic::BIT;
use super::model::Prediction;

/// For each hundred points of rating, as `cargo lab human measure` suggests.
const CARES: [i32; 19] = [0, 0, 0, 0, 0, 1, 1, 2, 2, 3, 4, 5, 7, 9, 12, 15, 18, 21, 24];

#[derive(Clone, Copy)]
pub struct Level {
    /// Of the search.
    pub depth: u32,
    /// How often the odds of a move are halved for losing the whole of the winning chance.
    pub care: i32,
}

impl Level {
    pub fn of(rating: u16) -> Level {
        let depth = match rating {
            ..1800 => 4,
            1800..2100 => 5,
            2100..2300 => 6,
            _ => 7,
        };
        let place = usize::from(rating.saturating_sub(*HUMAN_RATINGS.start()) / 100);
        Level { depth, care: CARES[place.min(CARES.len() - 1)] }
    }

    /// How often the bot plays each move. The book's games are people's own, and need no care.
    pub fn chances(self, prediction: &Prediction<'_>) -> Vec<u32> {
        let losses = prediction.calculation.losses();
        let logit = |(&logit, loss): (&i32, i32)| logit - self.care * loss * BIT / 1000;
        let logits: Vec<i32> = prediction.logits.iter().zip(losses).map(logit).collect();
        prediction.impression.with_book(&logits, prediction.rating)
    }
}
