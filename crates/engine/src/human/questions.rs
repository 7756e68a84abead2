//! What can be asked of the model that ships.

use std::cmp::Reverse;

use outpost_protocol::{HUMAN_RATINGS, Likelihood, Report, Strength};
use outpost_rules::{ByColor, Color, History, Move};

use super::arithmetic::CERTAIN;
use super::calculation::USUAL_DEPTH;
use super::model::Model;
use super::strength::{Evidence, Prior};
use crate::task::{finish, pause};

/// An estimate rests on no more of a side's moves than its last so many.
const MOST_MOVES: usize = 200;
const MOVES_IN_A_SLICE: usize = 16;

/// Every legal move with how often people of a rating play it, likeliest first.
///
/// ```
/// let game = outpost_rules::History::default();
/// let likeliest = outpost_engine::likely_moves(&game, 1500)[0];
/// assert_eq!(game.position().san(likeliest.mv), "e4");
/// ```
pub fn likely_moves(game: &History, rating: u16) -> Vec<Likelihood> {
    if game.position().count_moves() == 0 {
        return Vec::new();
    }
    let prediction = Model::SHIPPED.predict(game, known_rating(rating), USUAL_DEPTH);
    likeliest_first(&prediction.impression.moves, &prediction.chances)
}

/// The rating that one side's moves suggest.
pub fn estimate_strength(game: &History, color: Color) -> Strength {
    finish(gather_evidence(game, color, MOST_MOVES)).strength(Prior::ANYONE)
}

/// Answers [`Task::Likely`](outpost_protocol::Task::Likely).
pub(crate) fn report_likely(game: &History, rating: u16) -> Report {
    Report { likely: likely_moves(game, rating), ..Report::default() }
}

/// Answers [`Task::Estimate`](outpost_protocol::Task::Estimate).
pub(crate) async fn report_strengths(game: &History) -> Report {
    let white = gather_evidence(game, Color::White, MOST_MOVES).await.strength(Prior::ANYONE);
    let black = gather_evidence(game, Color::Black, MOST_MOVES).await.strength(Prior::ANYONE);
    Report { strengths: Some(ByColor { white, black }), ..Report::default() }
}

/// From the last `most_moves` of one side.
pub(crate) async fn gather_evidence(game: &History, color: Color, most_moves: usize) -> Evidence {
    let mut evidence = Evidence::NONE;
    for (done, ply) in (1..=most_moves).zip(Evidence::plies(game, color)) {
        evidence.add(&Model::SHIPPED, game, ply);
        if done % MOVES_IN_A_SLICE == 0 {
            pause().await;
        }
    }
    evidence
}

/// The nearest rating that the model knows.
pub(crate) fn known_rating(rating: impl Into<i64>) -> u16 {
    rating.into().clamp((*HUMAN_RATINGS.start()).into(), (*HUMAN_RATINGS.end()).into()) as u16
}

pub(crate) fn likeliest_first(moves: &[Move], chances: &[u32]) -> Vec<Likelihood> {
    let mut ranked: Vec<_> = moves.iter().zip(chances).collect();
    ranked.sort_by_key(|&(_, &chance)| Reverse(chance));
    let millionths = |chance: u32| (u64::from(chance) * 1_000_000 / u64::from(CERTAIN)).max(1) as u32;
    ranked.into_iter().map(|(&mv, &chance)| Likelihood { mv, millionths: millionths(chance) }).collect()
}
