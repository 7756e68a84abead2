//! What every exercise shares: the machine that runs it, how it went, and when it is next due.
//!
//! A kind of exercise is a `Script`, which moves an `ExerciseState` on. [`Exercise`] runs any of them.

mod answers;
mod feedback;
mod fsrs;
mod machine;
mod playout;
mod pressing;
mod schedule;
mod script;
mod state;

pub use answers::{ANSWERS, Answered, position_id};
pub(crate) use answers::{Answer, Deck};
pub use feedback::{Detail, Feedback, Headline, Slip, Tone};
pub use machine::{Exercise, ExerciseEffect, ExerciseEvent, ExerciseFact, Status};
pub(crate) use playout::Playout;
pub(crate) use pressing::BossMove;
pub use schedule::{Mark, Schedule};
pub(crate) use script::{Hint, Script};
pub(crate) use state::{ExerciseState, Pauses};
