//! The explorer, and preparing against an opponent.

mod adding;
mod consulting;
mod filters;
mod indexing;
pub mod opponent;
mod panel;
mod people;
pub mod screen;
pub mod sparring;

pub use adding::AddDialog;
pub use consulting::consult;
pub use filters::search_fault;
pub use indexing::{Section, Sections, indexing};
pub use panel::ExplorerPanel;
pub use people::{rating_choice, share_style};
pub use screen::play_from_here;
