//! Where a comment may be wrapped. The writer and the reader share this, so that wrapping can be undone.

use crate::text::is_invisible;

/// The export format's lines are shorter than 80 characters.
pub(super) const LINE_WIDTH: usize = 79;

/// What does not survive at either end of a line.
pub(super) fn is_blank(letter: char) -> bool {
    letter.is_whitespace() || letter.is_control() || is_invisible(letter)
}

/// The length of the start of `text` that must stay on one line.
///
/// Only a single space may become a line break, and not one inside a command such as `[%clk 0:03:00]`, next to a
/// brace, or ahead of what other programs would take for a tag or an escaped line.
pub(super) fn unbreakable_length(text: &str) -> usize {
    let mut is_in_command = false;
    for (at, byte) in text.bytes().enumerate() {
        match byte {
            b'[' if text[at..].starts_with("[%") => is_in_command = true,
            b']' => is_in_command = false,
            b' ' if !is_in_command && is_break(&text[..at], &text[at + 1..]) => return at,
            _ => continue,
        }
    }
    text.len()
}

fn is_break(before: &str, after: &str) -> bool {
    let may_end_line = before.ends_with(|last| !is_blank(last) && last != '{');
    let may_start_line = after.starts_with(|first| !is_blank(first) && !"}%[".contains(first));
    may_end_line && (may_start_line || after.starts_with("[%"))
}

/// Whether a break between two lines of a comment is only there because the next word did not fit.
pub(super) fn is_wrapped(line: &str, next_line: &str) -> bool {
    let comment = next_line.split_inclusive('}').next().unwrap_or_default();
    let was_filled = line.len() <= LINE_WIDTH || unbreakable_length(line) == line.len();
    was_filled && is_break(line, comment) && line.len() + 1 + unbreakable_length(comment) > LINE_WIDTH
}
