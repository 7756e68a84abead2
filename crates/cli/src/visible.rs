//! Shows as text the characters of a file that a terminal would obey.

use std::borrow::Cow;

/// A control character, or one that turns the direction of the text.
fn is_command(letter: char) -> bool {
    letter.is_control() && !matches!(letter, '\n' | '\t')
        || matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

fn spelled(text: &str, spell: fn(u32) -> String) -> Cow<'_, str> {
    if !text.contains(is_command) {
        return text.into();
    }
    text.chars().map(|letter| if is_command(letter) { spell(letter.into()) } else { letter.into() }).collect()
}

pub fn text(text: &str) -> Cow<'_, str> {
    spelled(text, |code| format!("<U+{code:04X}>"))
}

/// JSON has escapes of its own, so its values stay as they were.
pub fn json(json: &str) -> Cow<'_, str> {
    spelled(json, |code| format!("\\u{code:04x}"))
}
