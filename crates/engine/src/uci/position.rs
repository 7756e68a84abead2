//! The words of `position`.

use outpost_rules::{History, Position, Variant};

pub(super) fn parse(words: &[&str], chess960: bool) -> Result<History, String> {
    let (start, moves) = words.split_at(words.iter().position(|&word| word == "moves").unwrap_or(words.len()));
    let start: Position = match start {
        ["startpos"] => Position::default(),
        ["fen", fields @ ..] => fields.join(" ").parse().map_err(|cause| format!("bad FEN: {cause}"))?,
        _ => return Err("position takes \"startpos\" or \"fen\" and a FEN, then \"moves\" and any moves".into()),
    };
    if start.variant() == Variant::Chess960 && !chess960 {
        return Err("these castling rights need the option UCI_Chess960".into());
    }
    let mut game = History::new(start);
    for (number, text) in moves.iter().enumerate().skip(1) {
        let played = game.position().parse_uci(text).and_then(|mv| game.play(mv));
        played.map_err(|cause| format!("move {number} of the list: {cause}"))?;
    }
    Ok(game)
}
