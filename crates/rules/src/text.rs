//! What text picks up on its way through web pages and terminals.

use std::borrow::Cow;

/// Zero-width spaces, direction marks, soft hyphens and byte order marks.
pub(crate) fn is_invisible(letter: char) -> bool {
    matches!(letter, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}')
}

pub(crate) fn without_invisible(text: &str) -> Cow<'_, str> {
    if text.is_ascii() { text.into() } else { text.replace(is_invisible, "").into() }
}

/// Removes a terminal's colour codes, such as `ESC[1;32m`.
pub(crate) fn without_colour_codes(text: &str) -> Cow<'_, str> {
    if !text.as_bytes().contains(&0x1b) {
        return text.into();
    }
    let mut pieces = text.split('\x1b');
    let mut plain = String::from(pieces.next().unwrap_or_default());
    for piece in pieces {
        let after_numbers =
            piece.strip_prefix('[').map(|code| code.trim_start_matches(|it| "0123456789;".contains(it)));
        plain.push_str(after_numbers.and_then(|rest| rest.strip_prefix(['m', 'K'])).unwrap_or(piece));
    }
    plain.into()
}
