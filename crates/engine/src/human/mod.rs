//! A model of people's moves. Released bots play by it, so nothing here may change a probability.

mod arithmetic;
mod book;
mod calculation;
mod glance;
mod inputs;
mod level;
mod lookahead;
mod model;
mod network;
mod questions;
mod strength;
mod threats;

pub(crate) use self::arithmetic::{BIT, CERTAIN, logarithm, winning_chance};
pub(crate) use self::glance::Moment;
pub(crate) use self::level::Level;
pub(crate) use self::lookahead::look_ahead;
pub(crate) use self::model::{Model, Prediction};
pub use self::questions::{estimate_strength, likely_moves};
pub(crate) use self::questions::{gather_evidence, known_rating, likeliest_first, report_likely, report_strengths};
pub(crate) use self::strength::Prior;

/// What fitting and measuring the model need.
#[cfg(feature = "lab")]
pub mod lab {
    pub use super::arithmetic::{BIT, CERTAIN, softmax, winning_chance};
    pub use super::book::{BOOK_GAME, BOOK_RATINGS, Book, book_shares};
    pub use super::calculation::{Calculation, USUAL_DEPTH, centipawns};
    pub use super::glance::{Moment, glance_inputs};
    pub use super::inputs::Inputs;
    pub use super::level::Level;
    pub use super::lookahead::{Lookahead, look_ahead};
    pub use super::model::{Model, Prediction};
    pub use super::network::{HIDDEN, MIDDLE_RATING, Network, ONE, RATING_UNIT, UPPER_WEIGHTS, WIDTH};
}
