//! Analysing: a game with variations, the engine's opinion of it, and setting up a position.

mod editor;
mod evaluation;
pub mod study;

pub use editor::Editor;
pub use evaluation::Evaluation;
