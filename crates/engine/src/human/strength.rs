//! Estimates a rating from the likelihood of someone's moves.

use outpost_protocol::{HUMAN_RATINGS, Strength};
use outpost_rules::{Color, History};

use super::arithmetic::{BIT, CERTAIN, logarithm, softmax};
use super::glance::Moment;
use super::model::Model;

const STEP: u16 = 50;
const LEVELS: usize = ((*HUMAN_RATINGS.end() - *HUMAN_RATINGS.start()) / STEP) as usize + 1;
/// One player's moves are not independent, so each counts for only this much of its likelihood.
const MOVE_WEIGHT_PERCENT: i32 = 60;

/// What is believed of a player before their first move: a bell curve.
#[derive(Clone, Copy)]
pub struct Prior {
    pub mean: i32,
    pub deviation: i32,
}

impl Prior {
    /// The players of lichess's rapid games.
    pub const ANYONE: Prior = Prior { mean: 1550, deviation: 450 };
    /// Someone who has yet to find their level.
    pub const NEWCOMER: Prior = Prior { mean: 900, deviation: 500 };
}

/// The logarithm of the likelihood of some moves at each rating.
pub struct Evidence {
    pub logarithms: [i32; LEVELS],
    pub moves: u32,
}

fn rating(level: usize) -> u16 {
    HUMAN_RATINGS.start() + STEP * level as u16
}

impl Evidence {
    pub const NONE: Evidence = Evidence { logarithms: [0; LEVELS], moves: 0 };

    /// The plies at which `color` had a choice, latest first.
    pub fn plies(game: &History, color: Color) -> impl Iterator<Item = usize> {
        let has_choice = move |&ply: &usize| {
            let position = &game.positions()[ply];
            position.turn() == color && position.count_moves() > 1
        };
        (0..game.moves().len()).rev().filter(has_choice)
    }

    pub fn add(&mut self, model: &Model<'_>, game: &History, ply: usize) {
        let impression = model.impression(Moment::at(game, ply));
        let Some(played) = impression.moves.iter().position(|&mv| mv == game.moves()[ply]) else { return };
        for (level, total) in self.logarithms.iter_mut().enumerate() {
            *total += logarithm(impression.chances(rating(level))[played]);
        }
        self.moves += 1;
    }

    pub fn strength(&self, prior: Prior) -> Strength {
        let belief = |level: usize| {
            let distance = i32::from(rating(level)) - prior.mean;
            // A bell curve falls by 0.72 bits at one deviation.
            let unlikeliness = distance * distance / prior.deviation * (BIT * 72 / 100) / prior.deviation;
            self.logarithms[level] * MOVE_WEIGHT_PERCENT / 100 - unlikeliness
        };
        let chances = softmax(&std::array::from_fn::<_, LEVELS, _>(belief));
        let percentile = |percent: u32| {
            let mut so_far = 0;
            let reaches = |chance: &u32| {
                so_far += chance;
                so_far >= CERTAIN / 100 * percent
            };
            rating(chances.iter().position(reaches).unwrap_or(LEVELS - 1))
        };
        Strength { rating: percentile(50), low: percentile(10), high: percentile(90), moves: self.moves }
    }
}
