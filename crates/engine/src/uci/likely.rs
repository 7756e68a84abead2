//! `likely RATING`: what people play.

use outpost_rules::{History, Variant};

use super::error::UciError;
use super::number;
use crate::human::{known_rating, likely_moves};

pub(super) fn answer(words: &[&str], game: &History, variant: Variant) -> Result<String, UciError> {
    let text = *words.first().ok_or_else(|| UciError::NoNumber("likely".into()))?;
    let rating =
        number::parse(text).ok_or_else(|| UciError::NotANumber { keyword: "likely".into(), text: text.into() })?;
    let mut line = String::from("likely");
    for likely in likely_moves(game, known_rating(rating)) {
        line += &format!(" {} {:.6}", likely.mv.uci(variant), likely.probability());
    }
    Ok(line)
}
