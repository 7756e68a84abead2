//! The words of `position`.

use outpost_rules::{Bitboard, FenError, History, IllegalSetup, Position, Setup, Variant};

use super::error::UciError;

pub(super) fn parse(words: &[&str], chess960: bool) -> Result<History, UciError> {
    let (start, moves) = words.split_at(start_of_moves(words));
    let start: Position = match start {
        ["startpos"] => Position::default(),
        ["fen", fields @ ..] => fields.join(" ").parse().and_then(without_stale_rights).map_err(UciError::Fen)?,
        _ => return Err(UciError::NoPosition),
    };
    if start.variant() == Variant::Chess960 && !chess960 {
        return Err(UciError::NeedsChess960);
    }
    let mut game = History::new(start);
    for (number, text) in moves.iter().enumerate().skip(1) {
        let played = game.position().parse_uci(text).and_then(|mv| game.play(mv));
        played.map_err(|cause| UciError::Move { number, cause })?;
    }
    Ok(game)
}

/// Board editors write `KQkq` whatever the placement, and pages rely on an engine passing over what cannot be.
fn without_stale_rights(mut setup: Setup) -> Result<Position, FenError> {
    loop {
        match Position::try_from(setup) {
            Err(IllegalSetup::CastlingWithoutKing(color)) => setup.castling &= !Bitboard::rank(color.back_rank()),
            Err(IllegalSetup::CastlingWithoutRook(square)) => setup.castling &= !square.bit(),
            Err(IllegalSetup::BadEnPassant(_)) => setup.en_passant = None,
            checked => return Ok(checked?),
        }
    }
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
