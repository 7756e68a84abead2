//! The words of move text.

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
    ("N", 146),
    ("TN", 146),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Word<'a> {
    /// A move, or something unreadable, with any glyph stuck to it.
    Move(&'a str, Option<u8>),
    NullMove,
    Glyph(u8),
    Result(&'static str),
    /// A stray check sign, `e.p.` and the like.
    Nothing,
}

/// Splits off the word that starts `text`.
pub(super) fn split_word(text: &str) -> (&str, &str) {
    let ends_word = |letter: char| letter.is_whitespace() || "{}()[;$,".contains(letter);
    let mut end = text.char_indices().skip(1).find(|it| ends_word(it.1)).map_or(text.len(), |it| it.0);
    // A promotion may be written e8(Q).
    if text[..end].ends_with(['1', '8'])
        && matches!(text.as_bytes()[end..], [b'(', b'Q' | b'R' | b'B' | b'N', b')', ..])
    {
        end = text[end + 3..].find(ends_word).map_or(text.len(), |more| end + 3 + more);
    }
    text.split_at(end)
}

/// Returns the move number that starts a word, if any, and what the rest of it is.
pub(super) fn classify(word: &str) -> (Option<&str>, Word<'_>) {
    if word.starts_with(['0', '1', '½', '*'])
        && let Some(result) = result(word)
    {
        return (None, Word::Result(result));
    }
    let digits = word.find(|letter: char| !letter.is_ascii_digit()).unwrap_or(word.len());
    let is_number = digits > 0 && !word.starts_with('0') && !word[digits..].starts_with(['-', '/']);
    let (number, rest) = if is_number { (Some(&word[..digits]), &word[digits..]) } else { (None, word) };
    // Some programs escape a glyph's dollar sign, which leaves a backslash on the word before it.
    let rest = rest.trim_start_matches(['.', '…']).trim_end_matches('\\');
    let sign = |text: &str| SIGNS.iter().find(|sign| sign.0 == text).map(|sign| sign.1);

    let kind = match rest {
        "" | "+" | "#" | "++" | "," | "e.p." | "e.p" | "ep" | "e.p.+" => Word::Nothing,
        "--" | "Z0" | "0000" | "@@@@" | "<>" => Word::NullMove,
        _ if rest.starts_with('$') => rest[1..].parse().map_or(Word::Move(rest, None), Word::Glyph),
        _ if rest.len() > 1 && rest.ends_with(|last: char| last.is_ascii_digit()) => Word::Move(rest, None),
        _ if let Some(glyph) = sign(rest) => Word::Glyph(glyph),
        _ => {
            let stuck = SIGNS
                .iter()
                .filter(|sign| !sign.0.ends_with('N') && rest.ends_with(sign.0))
                .max_by_key(|sign| sign.0.len());
            stuck.map_or(Word::Move(rest, None), |(sign, glyph)| {
                Word::Move(&rest[..rest.len() - sign.len()], Some(*glyph))
            })
        }
    };
    (number, kind)
}

/// A game's result in its standard spelling.
pub(super) fn result(text: &str) -> Option<&'static str> {
    if text.len() > 12 {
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
