//! How one side sees the board: from its own end, with its own pieces first and its king on the left.

use outpost_rules::{Color, Piece, Square};

use super::layout::{INPUTS, Shape};

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct View {
    pub(super) viewer: Color,
    /// The bits of a square's number that change.
    pub(super) flip: u8,
    king_bucket: u8,
}

impl View {
    #[inline(always)]
    pub fn new(shape: Shape, viewer: Color, king: Square) -> View {
        let flip = viewer.pick(0, 56) | if king.file() >= 4 { 7 } else { 0 };
        let seen = king.index() as u8 ^ flip;
        View { viewer, flip, king_bucket: shape.king_bucket(seen / 8, seen) }
    }

    /// The input that a piece turns on.
    #[inline(always)]
    pub fn input(self, piece: Piece, square: Square) -> usize {
        let kind = usize::from(piece.color != self.viewer) * 6 + piece.role as usize;
        usize::from(self.king_bucket) * INPUTS + kind * 64 + (square.index() ^ usize::from(self.flip))
    }

    /// How many views there are.
    pub(super) fn count(shape: Shape) -> usize {
        2 * 2 * shape.king_buckets()
    }

    pub(super) fn index(self) -> usize {
        (usize::from(self.king_bucket) * 2 + usize::from(self.flip & 1)) * 2 + self.viewer as usize
    }
}
