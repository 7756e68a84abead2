//! The trainers. Nothing here touches the playing rating.

mod deck;
mod drill;
mod endgame;
mod practice;
mod progress;
mod puzzles;
mod quiz;
mod record;
mod rehearsal;
mod repertoire;
mod schedule;
mod trainer;

pub use deck::{Card, Group};
pub use drill::{Drill, Goal};
#[doc(hidden)]
pub use practice::{Outcome, Practice, PracticeEffect, PracticeEvent};
pub use progress::{Progress, Results};
pub use puzzles::{PuzzleImport, choose_puzzle};
pub use record::Training;
pub use repertoire::{Book, Repertoire, Standing, position_id};
pub use schedule::{Mark, Schedule};
pub use trainer::{Cue, Feedback, Stage, Step, Tone, Trainer};
