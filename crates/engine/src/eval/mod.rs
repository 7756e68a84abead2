//! The newest generation's static evaluation. Values are for the side to move.

pub(crate) mod endgame;
pub(crate) mod network;

use outpost_rules::{Move, Piece, Position, Square, Wing};

/// The value that is reported as 100 centipawns.
pub const PAWN: i32 = 150;

/// What a move does to the pieces.
#[derive(Clone, Copy)]
pub(crate) struct Change {
    pub lifted: (Piece, Square),
    pub placed: (Piece, Square),
    /// The captured piece, or the castling rook.
    pub also_lifted: Option<(Piece, Square)>,
    /// The castling rook.
    pub also_placed: Option<(Piece, Square)>,
}

impl Change {
    #[inline(always)]
    pub fn of(position: &Position, mv: Move) -> Change {
        let mover = position.mover(mv);
        let target = if mv.is_en_passant() { Square::at(mv.to().file(), mv.from().rank()) } else { mv.to() };
        let also_lifted = position.board().piece_at(target).map(|piece| (piece, target));
        let rook_landing = || Wing::of(mv.from(), mv.to()).destinations(mover.color).1;
        Change {
            lifted: (mover, mv.from()),
            placed: (mv.promotion().map_or(mover, |role| role.of(mover.color)), mv.landing()),
            also_lifted,
            also_placed: also_lifted.filter(|_| mv.is_castle()).map(|(rook, _)| (rook, rook_landing())),
        }
    }

    /// False for castling and en passant.
    #[inline(always)]
    pub fn has_two_squares(&self) -> bool {
        self.also_placed.is_none() && self.also_lifted.is_none_or(|(_, square)| square == self.placed.1)
    }
}
