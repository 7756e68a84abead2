//! The classic evaluation: a weighted count of named features, blended between middlegame and endgame.
//!
//! Released bots play by it, so its values never change.

mod features;
mod terms;
#[rustfmt::skip]
mod weights;

use std::ops::{Add, Mul};

use outpost_protocol::{Term, TermWeights};
use outpost_rules::{Color, Move, Piece, Position, Role, Square};

pub use self::features::{FEATURE_COUNT, GROUPS};
use self::terms::{count_piece, count_relations};
use self::weights::WEIGHTS;
use crate::change::Change;
use crate::value::clamp_eval;

/// The [`phase`] with all pieces on the board.
pub const FULL_PHASE: i32 = 24;

/// A value in the middlegame and in the endgame.
#[derive(Clone, Copy, Default)]
struct Tapered(i32, i32);

impl Tapered {
    fn blend(self, position: &Position) -> i32 {
        (self.0 * phase(position) + self.1 * (FULL_PHASE - phase(position))) / FULL_PHASE
    }
}

impl Add for Tapered {
    type Output = Tapered;

    fn add(self, other: Tapered) -> Tapered {
        Tapered(self.0 + other.0, self.1 + other.1)
    }
}

impl Mul<i32> for Tapered {
    type Output = Tapered;

    fn mul(self, times: i32) -> Tapered {
        Tapered(self.0 * times, self.1 * times)
    }
}

/// How much of the middlegame is left, from 0 with only kings and pawns to [`FULL_PHASE`].
pub fn phase(position: &Position) -> i32 {
    let count = |role| position.board().role(role).count() as i32;
    (count(Role::Knight) + count(Role::Bishop) + 2 * count(Role::Rook) + 4 * count(Role::Queen)).min(FULL_PHASE)
}

/// Calls `count` with each feature of the position and how often White has it, or, if negative, Black.
pub fn count_features(position: &Position, count: &mut impl FnMut(usize, i32)) {
    position.board().iter().for_each(|(square, piece)| count_piece(piece, square, count));
    count_relations(position, count);
}

/// The classic evaluation of a position, term by term, in centipawns for White.
pub fn evaluate_by_term(position: &Position) -> [(Term, i32); Term::ALL.len()] {
    Term::ALL.map(|term| {
        let mut only = TermWeights::TUNED;
        Term::ALL.into_iter().filter(|&other| other != term).for_each(|other| only[other] = 0);
        let (classic, mut total) = (Classic::new(only), Tapered::default());
        count_features(position, &mut |feature, times| total = total + classic.weights[feature] * times);
        (term, total.blend(position))
    })
}

pub(crate) struct Classic {
    weights: Box<[Tapered; FEATURE_COUNT]>,
    /// White's material and placement at each ply of the line, which a move changes only slightly.
    line: Vec<Tapered>,
}

impl Classic {
    pub fn new(percentages: TermWeights) -> Classic {
        let mut weights = Box::new([Tapered::default(); FEATURE_COUNT]);
        for group in GROUPS {
            let scale = |weight: i16| i32::from(weight) * i32::from(percentages[group.term]) / 100;
            for feature in group.start..group.start + group.length {
                weights[feature] = Tapered(scale(WEIGHTS[feature].0), scale(WEIGHTS[feature].1));
            }
        }
        Classic { weights, line: Vec::new() }
    }

    pub fn reset(&mut self, position: &Position) {
        let pieces = position.board().iter().map(|(square, piece)| self.worth((piece, square)));
        self.line = vec![pieces.fold(Tapered::default(), Add::add)];
    }

    /// Follows `mv` from `position`.
    #[inline]
    pub fn push(&mut self, position: &Position, mv: Move) {
        let change = Change::of(position, mv);
        let worth =
            |first, second: Option<_>| self.worth(first) + second.map_or(Tapered::default(), |it| self.worth(it));
        let gain = worth(change.placed, change.also_placed) + worth(change.lifted, change.also_lifted) * -1;
        self.line.push(self.latest() + gain);
    }

    pub fn pop(&mut self) {
        self.line.pop();
    }

    /// For the side to move. `position` must be the one that the line has reached.
    pub fn evaluate(&self, position: &Position) -> i32 {
        let mut total = self.latest();
        count_relations(position, &mut |feature, times| total = total + self.weights[feature] * times);
        let for_white = total.blend(position);
        let leader = if for_white > 0 { Color::White } else { Color::Black };
        // Without pawns, less than a rook's lead rarely wins.
        let board = position.board();
        let drawish = board.pieces(leader, Role::Pawn).is_empty() && board.points(leader) - board.points(!leader) < 4;
        clamp_eval(position.turn().pick(for_white, -for_white) / if drawish { 4 } else { 1 })
    }

    fn latest(&self) -> Tapered {
        self.line.last().copied().unwrap_or_default()
    }

    fn worth(&self, (piece, square): (Piece, Square)) -> Tapered {
        let mut worth = Tapered::default();
        count_piece(piece, square, &mut |feature, times| worth = worth + self.weights[feature] * times);
        worth
    }
}

#[cfg(test)]
mod tests {
    use outpost_rules::Random;

    use super::*;
    use crate::change::testing::{Step, swap_colours, wander};

    fn fresh(position: &Position) -> i32 {
        let mut classic = Classic::new(TermWeights::TUNED);
        classic.reset(position);
        classic.evaluate(position)
    }

    #[test]
    fn incremental_equals_fresh_and_colours_are_treated_alike() {
        let mut classic = Classic::new(TermWeights::TUNED);
        wander(&mut Random::new(3), |step| match step {
            Step::Start(position) => classic.reset(position),
            Step::Play(position, mv) => classic.push(position, mv),
            Step::TakeBack => classic.pop(),
            Step::Check(position) => {
                let values = [fresh(position), fresh(&swap_colours(position))];
                assert_eq!(values, [classic.evaluate(position); 2], "{position}");
            }
        });
    }
}
