use outpost_rules::{Piece, attacks};
use outpost_tutor::Verdict;

use crate::board::{Brush, Shape};

/// The better move, as it is drawn on the position after an error.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BetterMove {
    pub arrow: Shape,
    /// The piece to draw faintly at the arrow's tail, if the error moved it away.
    pub ghost: Option<Piece>,
}

impl BetterMove {
    /// `None` if the error has put a piece in the arrow's way or on its target, so that it would show another move, or
    /// an impossible one. It waits for the explanation, whose deeper search may choose differently.
    pub fn after(verdict: &Verdict) -> Option<BetterMove> {
        if !verdict.grade.is_error() || !verdict.is_explained {
            return None;
        }
        let (before, after) = (verdict.before, verdict.before.after(verdict.played));
        let arrow = Shape::of_move(verdict.best, Brush::Green);
        let is_unchanged = |square| before.board().piece_at(square) == after.board().piece_at(square);
        // A piece that stopped short is not in its own way.
        let is_itself = |square| arrow.from == verdict.played.from() && square == verdict.played.landing();
        let is_clear = attacks::between(arrow.from, arrow.to).into_iter().all(|it| is_unchanged(it) || is_itself(it));
        let ghost = before.board().piece_at(arrow.from).filter(|_| after.board().piece_at(arrow.from).is_none());
        let has_its_piece = is_unchanged(arrow.from) || ghost.is_some();
        (has_its_piece && is_clear && is_unchanged(arrow.to)).then_some(BetterMove { arrow, ghost })
    }
}
