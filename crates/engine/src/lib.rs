//! Outpost's engine: everything that chooses moves.

mod bots;
mod descriptor;
mod engine;
mod eval;
mod generation;
mod search;
mod service;
mod survey;
mod task;
mod uci;

pub use bots::bot_move;
pub use descriptor::{Description, DescriptorSettings, Share, SideDescription};
pub use engine::Engine;
pub use eval::classic::evaluate_by_term;
pub use generation::Generation;
pub use service::Service;
pub use survey::survey;
pub use task::Clock;
pub use uci::Uci;

/// The internals that tuning and training need. Not a stable interface.
#[cfg(feature = "lab")]
#[doc(hidden)]
pub mod lab {
    pub use crate::eval::classic::{FEATURE_COUNT, FULL_PHASE, GROUPS, count_features, phase};
    pub use crate::eval::endgame::known_value;
    pub use crate::eval::network::{
        BUCKETS, HIDDEN_ONE, INPUT_STEP, INPUTS, Network, OUTPUT_ONE, OUTPUT_SCALE, PAWN, Row, WIDTH, bucket,
        can_occur, input,
    };
}
