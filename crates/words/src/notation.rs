//! Moves in the letters of the language. Below this crate, and in all that is stored, they are in standard notation.

use outpost_app::settings::Letters;

use crate::t;

pub fn letters() -> Letters<'static> {
    Letters::new(t!("language-letters"))
}

/// Takes a move or a line in standard notation. A message does this for its own moves, and it must be done only once.
pub fn spelled(standard: &str) -> String {
    letters().spell(standard)
}
