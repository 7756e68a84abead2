//! What outlives a screen and is not stored. The frame provides each of these, and a view takes the ones it needs.

mod announcer;
mod counts;
mod language;
mod navigation;
mod notice;
mod people;

pub use announcer::{Announcer, Caption};
pub use counts::{Counts, follow_counts, load_counts};
pub use language::Language;
pub use navigation::{MoveTaker, Navigation};
pub use notice::Notice;
pub use people::ask_people;

use crate::platform::Engine;

/// Bots and analysis have a worker each, so that neither waits for the other.
#[derive(Clone, Copy)]
pub struct Engines {
    pub player: Engine,
    pub analyst: Engine,
}
