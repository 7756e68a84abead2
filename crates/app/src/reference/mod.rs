//! Reference collections: up to millions of games that are read and never edited, packed at about a byte a move.
//!
//! An import turns each game into a [`PackedGame`], on any core. A [`BlockWriter`] gathers a few thousand of those into
//! a [`Block`], which holds all that searches need, and its [`Remainder`], which is read only to open or export a game.
//! The two are stored as one [`Volume`], which never changes. A [`Collection`] is some blocks in memory, and a [`Desk`]
//! answers the page's questions about one, in a worker.

mod block;
mod collection;
mod desk;
mod opening;
mod packed_game;
mod remainder;
mod shelf;
mod stored_game;
mod trail;
mod volume;
mod writer;

pub use block::Block;
pub(crate) use block::Covered;
pub use collection::{Collection, Explored, GameNumber};
pub use desk::{Desk, Found, Inquiry, Question, Reply, Rows, Summary};
pub use opening::{is_reference_game, open_main_line, open_reference_game};
pub use packed_game::PackedGame;
pub use remainder::Remainder;
pub use shelf::Reference;
pub use volume::{Pick, VOLUME, Volume};
pub use writer::BlockWriter;
