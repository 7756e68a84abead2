//! Static evaluation. Values are for the side to move, in each evaluation's own units.

pub(crate) mod classic;
pub(crate) mod endgame;
mod king_pawn;
pub(crate) mod network;

use outpost_protocol::TermWeights;
use outpost_rules::{Move, Piece, Position, Square};

use self::classic::Classic;
use self::network::{Accumulators, Network};
use crate::frozen::search::value::clamp_eval;

/// Which evaluation a generation uses.
#[derive(Clone, Copy)]
pub(crate) enum Evaluation {
    Classic(TermWeights),
    Network(&'static Network),
}

/// An evaluation with its incremental state, which follows the search down and up a line.
pub(crate) enum Evaluator {
    Classic(Classic),
    Network(Accumulators),
}

impl Evaluator {
    pub fn new(evaluation: Evaluation) -> Evaluator {
        match evaluation {
            Evaluation::Classic(weights) => Evaluator::Classic(Classic::new(weights)),
            Evaluation::Network(network) => Evaluator::Network(Accumulators::new(network)),
        }
    }

    /// Starts a new line at `position`.
    pub fn reset(&mut self, position: &Position) {
        match self {
            Evaluator::Classic(classic) => classic.reset(position),
            Evaluator::Network(accumulators) => accumulators.reset(position),
        }
    }

    /// Follows `mv` from `position`.
    #[inline]
    pub fn push(&mut self, position: &Position, mv: Move) {
        let change = Change::of(position, mv);
        match self {
            Evaluator::Classic(classic) => classic.push(change),
            Evaluator::Network(accumulators) => accumulators.push(change),
        }
    }

    #[inline]
    pub fn pop(&mut self) {
        match self {
            Evaluator::Classic(classic) => classic.pop(),
            Evaluator::Network(accumulators) => accumulators.pop(),
        }
    }

    /// `position` must be the one that the line has reached.
    #[inline]
    pub fn evaluate(&mut self, position: &Position) -> i32 {
        clamp_eval(match self {
            Evaluator::Classic(classic) => classic.evaluate(position),
            Evaluator::Network(accumulators) => accumulators.evaluate(position),
        })
    }

    /// The value that is reported as 100 centipawns.
    pub fn pawn(&self) -> i32 {
        match self {
            Evaluator::Classic(_) => 100,
            Evaluator::Network(_) => network::PAWN,
        }
    }
}

/// What a move does to the pieces.
#[derive(Clone, Copy)]
pub(crate) struct Change {
    lifted: (Piece, Square),
    placed: (Piece, Square),
    /// The captured piece, or the castling rook.
    also_lifted: Option<(Piece, Square)>,
    /// The castling rook.
    also_placed: Option<(Piece, Square)>,
}

impl Change {
    #[inline]
    fn of(position: &Position, mv: Move) -> Change {
        let (mover, board) = (position.mover(mv), position.board());
        let target = if mv.is_en_passant() { Square::at(mv.to().file(), mv.from().rank()) } else { mv.to() };
        let also_lifted = board.piece_at(target).map(|piece| (piece, target));
        let rook_landing = || outpost_rules::Wing::of(mv.from(), mv.to()).destinations(mover.color).1;
        Change {
            lifted: (mover, mv.from()),
            placed: (mv.promotion().map_or(mover, |role| role.of(mover.color)), mv.landing()),
            also_lifted,
            also_placed: also_lifted.filter(|_| mv.is_castle()).map(|(rook, _)| (rook, rook_landing())),
        }
    }
}

#[cfg(test)]
mod tests {
    use outpost_rules::{Random, Setup};

    use super::*;
    use crate::frozen::Settings;

    fn fresh(evaluation: Evaluation, position: &Position) -> i32 {
        let mut evaluator = Evaluator::new(evaluation);
        evaluator.reset(position);
        evaluator.evaluate(position)
    }

    #[test]
    fn incremental_equals_fresh_and_colours_are_treated_alike() {
        let mut random = Random::new(3);
        for Settings { evaluation, .. } in [Settings::classic(TermWeights::TUNED), Settings::network()] {
            for id in (0..960).step_by(16) {
                let mut line = vec![Position::chess960(id).unwrap()];
                let mut evaluator = Evaluator::new(evaluation);
                evaluator.reset(&line[0]);
                while line.len() < 120 {
                    let position = line[line.len() - 1];
                    let Some(&mv) = random.choose(&position.legal_moves()) else { break };
                    if line.len() > 1 && random.chance(20) {
                        evaluator.pop();
                        line.pop();
                        continue;
                    }
                    evaluator.push(&position, mv);
                    let position = position.after(mv);
                    line.push(position);
                    // Skipping some positions leaves several updates waiting.
                    if random.chance(40) {
                        assert_eq!(evaluator.evaluate(&position), fresh(evaluation, &position), "{position}");
                        assert_eq!(
                            fresh(evaluation, &position),
                            fresh(evaluation, &swap_colours(&position)),
                            "{position}"
                        );
                    }
                }
            }
        }
    }

    fn swap_colours(position: &Position) -> Position {
        let mut setup = Setup { turn: !position.turn(), ..Setup::new(outpost_rules::Board::EMPTY) };
        for (square, piece) in position.board().iter() {
            setup.board.set(square.relative_to(outpost_rules::Color::Black), Some(piece.role.of(!piece.color)));
        }
        setup.try_into().unwrap()
    }
}
