//! Reference collections: up to millions of games that are read and never edited, packed at about a byte a move.
//!
//! An import turns each game into a [`PackedGame`], on any core. A [`BlockWriter`] gathers a few thousand of those into
//! a [`Block`], which holds all that searches need, and its [`Remainder`], which is read only to open or export a game.
//! Neither ever changes. A [`Collection`] is some blocks in memory.

mod block;
mod collection;
mod order;
mod packed_game;
mod remainder;
mod stored_game;
mod writer;

pub use block::Block;
pub use collection::{Collection, Explored, GameNumber, Summary};
pub use order::{Column, Ordering};
pub use packed_game::PackedGame;
pub use remainder::Remainder;
pub use writer::BlockWriter;
