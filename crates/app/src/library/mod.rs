//! What the player has, as the screens see it: games, ratings, cards, repertoires and puzzles.

mod backlog;
mod chapter;
mod deck;
mod deletion;
mod diagnosis;
mod draft;
mod effect;
mod event;
mod games;
mod machine;
mod own_games;
mod part;
mod pasted;
mod played;
mod player;
mod progress;
pub(crate) mod review_queue;
mod search;

pub use crate::selection::{Filter, Order, Show};
pub use crate::selection::{Listing, Scope};
pub use backlog::{Backlog, BacklogEffect, BacklogEvent};
pub use chapter::{ChapterDraft, ChapterError};
pub use deletion::Item;
pub use diagnosis::{Diagnosis, Example, OwnGame, Weakness};
pub use draft::Draft;
pub use effect::{Effect, OpenError, open_game, open_play, read_all, stored_review};
pub use event::Event;
pub use machine::Library;
pub use own_games::{LikelyName, REVIEWED_AT_A_TIME};
pub use part::Part;
pub use pasted::{PasteError, Pasted};
pub use played::PlayedGame;
pub use progress::{Progress, Results};
pub use search::searchable;

pub use crate::storage::{Entry, Origin};
