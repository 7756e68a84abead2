//! Outpost's engine: everything that chooses moves.

mod bots;
mod descriptor;
mod endings;
mod engine;
mod eval;
mod frozen;
mod generation;
mod goal;
mod human;
mod search;
mod service;
mod signals;
mod survey;
mod task;
mod team;
mod uci;

pub use bots::bot_move;
pub use descriptor::{Description, DescriptorSettings, Share, SideDescription};
pub use engine::Engine;
pub use frozen::eval::classic::evaluate_by_term;
pub use generation::Generation;
pub use human::{estimate_strength, likely_moves};
pub use service::Service;
pub use survey::survey;
pub use task::Clock;
pub use uci::Uci;

/// The internals that tuning and training need. Not a stable interface.
#[cfg(feature = "lab")]
#[doc(hidden)]
pub mod lab {
    pub use crate::eval::PAWN;
    pub use crate::eval::endgame::known_value;
    pub use crate::eval::network::{LinkRow, Network, Row, View, Weights, layout, links};
    pub use crate::frozen::eval::classic::{FEATURE_COUNT, FULL_PHASE, GROUPS, count_features, phase};
    pub use crate::human::lab as human;
    pub use crate::search::TUNABLE;
}
