use crate::{Bitboard, Board, Color, Role, Square};

/// The side of the king on which a castling rook stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wing {
    /// Towards the h-file: `O-O`.
    King,
    /// Towards the a-file: `O-O-O`.
    Queen,
}

impl Wing {
    /// Both wings, in the order of a FEN.
    pub const ALL: [Wing; 2] = [Wing::King, Wing::Queen];

    /// The wing on which a rook stands, seen from its king.
    #[inline]
    pub fn of(king: Square, rook: Square) -> Wing {
        if rook.file() > king.file() { Wing::King } else { Wing::Queen }
    }

    /// Where the king and the rook stand after castling.
    #[inline]
    pub fn destinations(self, color: Color) -> (Square, Square) {
        let (king, rook) = if self == Wing::King { (6, 5) } else { (2, 3) };
        (Square::at(king, color.back_rank()), Square::at(rook, color.back_rank()))
    }

    /// The square that a FEN's `K` or `Q` names: the outermost rook on this wing, or the corner if there is none.
    pub fn outermost_rook(self, board: &Board, color: Color) -> Square {
        let back_rank = Bitboard::rank(color.back_rank());
        let king = (board.pieces(color, Role::King) & back_rank).first();
        let rooks = board.pieces(color, Role::Rook) & back_rank;
        let (outermost, corner) = if self == Wing::King { (rooks.last(), 7) } else { (rooks.first(), 0) };
        outermost
            .filter(|&rook| king.is_some_and(|king| Wing::of(king, rook) == self))
            .unwrap_or(Square::at(corner, color.back_rank()))
    }
}
