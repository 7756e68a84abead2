//! Finds the moves in a text, so that they can be set as a book sets them.

use outpost_rules::Role;

use super::Letters;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TextPart<'a> {
    Plain(&'a str),
    /// The letter that a figurine can stand for.
    Piece(Role),
    /// A number and its move, between which no line should end.
    Numbered(Vec<TextPart<'a>>),
}

/// Whether a text starts with what follows the piece in a move: `f3`, `xe5+` or `bd7`.
fn names_a_square(text: &str) -> bool {
    let end = text.find(|letter: char| !letter.is_alphanumeric()).unwrap_or(text.len());
    let [origin @ .., b'a'..=b'h', b'1'..=b'8'] = &text.as_bytes()[..end] else { return false };
    let origin = origin.strip_suffix(b"x").unwrap_or(origin);
    matches!(origin, [] | [b'a'..=b'h' | b'1'..=b'8'] | [b'a'..=b'h', b'1'..=b'8'])
}

/// The length of the number and the move that a text starts with.
fn numbered_move(text: &str, letters: Letters) -> Option<usize> {
    let dots = text.trim_start_matches(|letter: char| letter.is_ascii_digit());
    let san = dots.strip_prefix('.').filter(|_| dots.len() < text.len())?.trim_start_matches('.').strip_prefix(' ')?;
    let rest = san.trim_start_matches(|letter: char| letter.is_alphanumeric() || "-=+#".contains(letter));
    let piece = letters.first_in(san).map_or("", |role| letters.of(role));
    let is_move = san.starts_with("O-O") || names_a_square(&san[piece.len()..]);
    is_move.then_some(text.len() - rest.len())
}

/// The piece that is named at a place in a text, if that is within a move.
fn piece_at(text: &str, at: usize, letters: Letters) -> Option<Role> {
    let role = letters.first_in(&text[at..])?;
    let (before, after) = (&text[..at], &text[at + letters.of(role).len()..]);
    let is_promotion = before.ends_with("8=") || before.ends_with("1=");
    (is_promotion || !before.ends_with(char::is_alphabetic) && names_a_square(after)).then_some(role)
}

/// `find` is given each letter's place, and says what part starts there and how long it is.
fn split<'a>(text: &'a str, find: impl Fn(usize) -> Option<(TextPart<'a>, usize)>) -> Vec<TextPart<'a>> {
    let (mut parts, mut plain_from) = (Vec::new(), 0);
    for (at, _) in text.char_indices() {
        if let Some((part, length)) = (at >= plain_from).then(|| find(at)).flatten() {
            parts.extend([TextPart::Plain(&text[plain_from..at]), part]);
            plain_from = at + length;
        }
    }
    parts.push(TextPart::Plain(&text[plain_from..]));
    parts.retain(|part| *part != TextPart::Plain(""));
    parts
}

/// Takes a move, a line, or a sentence with moves in it. Pieces are parts of their own only for `figurines`.
pub fn text_parts<'a>(text: &'a str, letters: Letters, figurines: bool) -> Vec<TextPart<'a>> {
    let piece = |text: &str, at: usize| {
        let role = piece_at(text, at, letters).filter(|_| figurines)?;
        Some((TextPart::Piece(role), letters.of(role).len()))
    };
    split(text, |at| match numbered_move(&text[at..], letters) {
        Some(length) if !text[..at].ends_with(char::is_alphanumeric) => {
            let numbered = &text[at..at + length];
            Some((TextPart::Numbered(split(numbered, |at| piece(numbered, at))), length))
        }
        _ => piece(text, at),
    })
}
