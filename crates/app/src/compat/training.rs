//! Exported under their old names, since a program could not import the variants of a type alias.

pub use crate::training::{TrainerEffect as Cue, TrainerEvent as Step};
