//! The operations that Extended Position Description adds to a FEN, as in `bm Nf3; id "test 1";`.

/// The standard's opcodes, but for `c0` to `c9` and `v0` to `v9`. Only these are known without their semicolon.
const OPCODES: &[&str] =
    &["acd", "acn", "acs", "am", "bm", "ce", "dm", "eco", "fmvn", "hmvc", "id", "nic", "pm", "pv", "rc", "sm"];
/// The board, the side to move, the castling rights and the en passant square.
const POSITION_FIELDS: usize = 4;

/// Splits a line into its FEN and its operations.
pub(crate) fn split(text: &str) -> (&str, &str) {
    let line = text.trim();
    let (head, has_semicolon) = line.split_once(';').map_or((line, false), |(head, _)| (head, true));
    let mut rest = head;
    for field in 0.. {
        rest = rest.trim_start();
        let Some(word) = rest.split_whitespace().next() else { break };
        let is_named = OPCODES.contains(&word) || matches!(word.as_bytes(), [b'c' | b'v', b'0'..=b'9']);
        let is_opcode = is_named || has_semicolon && word.starts_with(|first: char| first.is_ascii_alphabetic());
        if field >= POSITION_FIELDS && is_opcode {
            break;
        }
        rest = &rest[word.len()..];
    }
    line.split_at(head.len() - rest.len())
}

/// The first operand of an operation.
pub(crate) fn operand<'a>(operations: &'a str, opcode: &str) -> Option<&'a str> {
    let outside_quotes = operations.split('"').step_by(2);
    outside_quotes.flat_map(|text| text.split(';')).find_map(|operation| {
        let mut words = operation.split_whitespace();
        if words.next()? == opcode { words.next() } else { None }
    })
}
