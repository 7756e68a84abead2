//! Outpost's engine: everything that chooses moves.

mod engine;
mod eval;
mod generation;
mod search;
mod task;

pub use engine::Engine;
pub use generation::Generation;
pub use task::Clock;

/// The internals that tuning and training need. Not a stable interface.
#[cfg(feature = "lab")]
#[doc(hidden)]
pub mod lab {
    pub use crate::eval::classic::{FEATURE_COUNT, FULL_PHASE, GROUPS, count_features, phase};
    pub use crate::eval::endgame::known_value;
    pub use crate::eval::network::{
        BUCKETS, HIDDEN_ONE, INPUTS, Network, OUTPUT_ONE, OUTPUT_SCALE, PAWN, Row, WIDTH, bucket, input,
    };
}
