//! The settings, and what the player chose last time.

mod experience;
mod letters;
mod notation;
mod preferences;
mod stored;

pub use experience::{BadRating, Experience};
pub use letters::Letters;
pub use notation::{TextPart, text_parts};
pub use preferences::{BoardColors, LanguageTag, PieceSet, Preferences, PuzzleSource, Theme};
pub(crate) use stored::{BuiltBot, PREFERENCES};
