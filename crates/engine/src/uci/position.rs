//! The words of `position`.

use outpost_rules::{History, LooseFen, Position};

use super::error::UciError;

pub(super) fn parse(words: &[&str], chess960: bool) -> Result<History, UciError> {
    let (start, moves) = words.split_at(start_of_moves(words));
    let start: Position = match start {
        ["startpos"] => Position::default(),
        ["fen", fields @ ..] => match fields.join(" ").parse::<LooseFen>().map_err(UciError::Fen)? {
            fen if chess960 => fen.position,
            fen if fen.is_chess960 => return Err(UciError::NeedsChess960),
            fen => fen.standard(),
        },
        _ => return Err(UciError::NoPosition),
    };
    let mut game = History::new(start);
    for (number, text) in moves.iter().enumerate().skip(1) {
        let played = game.position().parse_uci(text).and_then(|mv| game.play(mv));
        played.map_err(|cause| UciError::Move { number, cause })?;
    }
    Ok(game)
}

/// Where the word `moves` is, other than within an EPD's quoted text.
fn start_of_moves(words: &[&str]) -> usize {
    let mut quotes = 0;
    let is_keyword = |&word: &&str| {
        quotes += word.matches('"').count();
        word == "moves" && quotes % 2 == 0
    };
    words.iter().position(is_keyword).unwrap_or(words.len())
}
