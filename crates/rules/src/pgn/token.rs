//! The words of move text.

use std::borrow::Cow;

use crate::text::{is_invisible, without_invisible};

const NOVELTY: u8 = 146;

/// Signs that annotators write in place of a numeric glyph.
const SIGNS: &[(&str, u8)] = &[
    ("!", 1),
    ("?", 2),
    ("!!", 3),
    ("‼", 3),
    ("??", 4),
    ("⁇", 4),
    ("!?", 5),
    ("⁉", 5),
    ("?!", 6),
    ("⁈", 6),
    ("□", 7),
    ("=", 10),
    ("∞", 13),
    ("+=", 14),
    ("+/=", 14),
    ("⩲", 14),
    ("=+", 15),
    ("=/+", 15),
    ("⩱", 15),
    ("+/-", 16),
    ("±", 16),
    ("-/+", 17),
    ("∓", 17),
    ("+-", 18),
    ("+−", 18),
    ("-+", 19),
    ("−+", 19),
    ("N", NOVELTY),
    ("TN", NOVELTY),
];

/// The glyphs stuck to a move: a sign such as `!?`, and the mark of a novelty.
pub(super) type Glyphs = [Option<u8>; 2];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Word<'a> {
    /// A move, or something unreadable.
    Move(Cow<'a, str>, Glyphs),
    NullMove,
    Glyph(u8),
    Result(&'static str),
    /// A stray check sign, `e.p.`, the time that a move took, and the like.
    Nothing,
}

impl Word<'_> {
    pub fn into_owned(self) -> Word<'static> {
        match self {
            Word::Move(text, glyphs) => Word::Move(text.into_owned().into(), glyphs),
            Word::NullMove => Word::NullMove,
            Word::Glyph(glyph) => Word::Glyph(glyph),
            Word::Result(result) => Word::Result(result),
            Word::Nothing => Word::Nothing,
        }
    }
}

/// Skips white space, seen or not.
pub(super) fn trim_start(text: &str) -> &str {
    text.trim_start_matches(|letter: char| letter.is_whitespace() || is_invisible(letter))
}

/// Splits off the word that starts `text`.
pub(super) fn split_word(text: &str) -> (&str, &str) {
    let mut end = word_end(text, 0);
    // A promotion may be written e8(Q).
    if text[..end].ends_with(['1', '8']) && matches!(text.as_bytes()[end..], [b'(', b'A'..=b'Z', b')', ..]) {
        end = word_end(text, end + 2);
    }
    // A time may have a decimal comma.
    if text[end..].starts_with(',') && is_time(&text[..word_end(text, end)]) {
        end = word_end(text, end);
    }
    text.split_at(end)
}

/// Where a word ends, given that the character at `start` is part of it.
fn word_end(text: &str, start: usize) -> usize {
    for (offset, letter) in text[start..].char_indices().skip(1) {
        let at = start + offset;
        let ends_word = match letter {
            '{' | '}' | '(' | ')' | '[' | ';' | '$' | ',' => true,
            _ if is_invisible(letter) => separates(&text[..at], &text[at + letter.len_utf8()..]),
            _ => letter.is_whitespace(),
        };
        if ends_word {
            return at;
        }
    }
    text.len()
}

/// Whether a zero-width character stands between two words, and not inside a move such as `N|f3` or `O|-O`.
fn separates(before: &str, after: &str) -> bool {
    let may_be_whole = before.ends_with(|last: char| last.is_ascii_digit() || "O.+#!?".contains(last));
    may_be_whole
        && after.starts_with(|first: char| first.is_alphanumeric() && first != 'x' || ('♔'..='♟').contains(&first))
}

/// Returns the move number that starts a word, if any, and what the rest of it is.
pub(super) fn classify(word: &str) -> (Option<u32>, Word<'_>) {
    match without_invisible(word) {
        Cow::Borrowed(word) => classify_visible(word),
        Cow::Owned(word) => {
            let (number, kind) = classify_visible(&word);
            (number, kind.into_owned())
        }
    }
}

fn classify_visible(word: &str) -> (Option<u32>, Word<'_>) {
    if word.starts_with(['0', '1', '½', '*'])
        && let Some(result) = result(word)
    {
        return (None, Word::Result(result));
    }
    if is_time(word) {
        return (None, Word::Nothing);
    }
    let digits = word.bytes().take_while(u8::is_ascii_digit).count();
    let is_number = digits > 0 && !word.starts_with('0') && !word[digits..].starts_with(['-', '/']);
    let (number, rest) = word.split_at(if is_number { digits } else { 0 });
    // Some programs escape a glyph's dollar sign, which leaves a backslash on the word before it.
    let rest = rest.trim_start_matches(['.', '…']).trim_end_matches('\\');

    let kind = match rest {
        "" | "+" | "#" | "++" | "," | "e.p." | "e.p" | "ep" | "e.p.+" => Word::Nothing,
        "--" | "Z0" | "0000" | "@@@@" | "<>" => Word::NullMove,
        _ if let Some(glyph) = rest.strip_prefix('$').and_then(|digits| digits.parse().ok()) => Word::Glyph(glyph),
        _ if rest.ends_with(|last: char| last.is_ascii_digit()) => Word::Move(rest.into(), Glyphs::default()),
        _ if let Some(&(_, glyph)) = SIGNS.iter().find(|(sign, _)| *sign == rest) => Word::Glyph(glyph),
        _ => marked_move(rest),
    };
    (number.parse().ok(), kind)
}

/// Separates a move from the signs that are stuck to it, as in `h4!N`.
fn marked_move(word: &str) -> Word<'_> {
    let (word, novelty) = split_novelty(word);
    let stuck = SIGNS.iter().filter(|&&(sign, glyph)| glyph != NOVELTY && word.ends_with(sign));
    let Some(&(sign, glyph)) = stuck.max_by_key(|(sign, _)| sign.len()) else {
        return Word::Move(word.into(), [None, novelty]);
    };
    let (word, inner_novelty) = split_novelty(&word[..word.len() - sign.len()]);
    Word::Move(word.into(), [Some(glyph), novelty.or(inner_novelty)])
}

/// Takes off a final `N` or `TN`, unless it is the knight of a promotion.
fn split_novelty(word: &str) -> (&str, Option<u8>) {
    let Some(before) = word.strip_suffix('N') else { return (word, None) };
    let is_pawn_move = match before.as_bytes() {
        [b'a'..=b'h', ..] | [b'A'..=b'H', b'1'..=b'8', ..] => true,
        _ => before.starts_with(['♙', '♟']),
    };
    let promotes = before.ends_with(['=', '/']) || is_pawn_move && before.ends_with(['1', '8']);
    let is_move = before.contains(|letter: char| letter.is_ascii_digit() || letter == '-');
    if promotes || !is_move {
        return (word, None);
    }
    (before.strip_suffix('T').filter(|rest| !rest.ends_with('=')).unwrap_or(before), Some(NOVELTY))
}

/// Whether a word is a time, as sites show beside each move: `0.8s`, `12s`, `1m5s`, `1:05` or `2.5`.
fn is_time(word: &str) -> bool {
    let is_figure = |letter: char| letter.is_ascii_digit() || matches!(letter, '.' | ',' | ':');
    let is_number = |figures: &str| {
        figures.starts_with(|first: char| first.is_ascii_digit())
            && figures.ends_with(|last: char| last.is_ascii_digit())
    };
    let mut rest = word;
    loop {
        let (figures, after) = rest.split_at(rest.find(|letter| !is_figure(letter)).unwrap_or(rest.len()));
        if !is_number(figures) {
            return false;
        }
        let (unit, after) = after.split_at(after.find(is_figure).unwrap_or(after.len()));
        match unit {
            // Without a unit, `12` is a move number, and `12.00` castling.
            "" => return figures.contains(':') || matches!(figures.as_bytes(), [.., b'0'..=b'9', b'.', _]),
            "s" | "sec" | "ms" | "m" | "min" if after.is_empty() => return true,
            "m" | "min" => rest = after,
            _ => return false,
        }
    }
}

/// A game's result in its standard spelling.
pub(super) fn result(text: &str) -> Option<&'static str> {
    let is_move_number = text.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.');
    if text.len() > 12 || is_move_number {
        return None;
    }
    match text.trim().trim_end_matches('.').replace(['–', '—', '−', '‑', ':'], "-").as_str() {
        "1-0" => Some("1-0"),
        "0-1" => Some("0-1"),
        "1/2-1/2" | "½-½" | "1/2" | "½" | "0.5-0.5" => Some("1/2-1/2"),
        "*" => Some("*"),
        _ => None,
    }
}
