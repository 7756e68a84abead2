//! Which pieces attack, guard and stand behind which.

use outpost_rules::{Bitboard, Board, Move, Position, Role, Square, attacks};

/// A piece that a sentence names, where it stands at that moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placed {
    pub role: Role,
    pub square: Square,
}

impl Placed {
    pub fn taken_by(before: &Position, capture: Move) -> Placed {
        let rank = if capture.is_en_passant() { capture.from().rank() } else { capture.to().rank() };
        Placed::on(before.board(), Square::at(capture.to().file(), rank))
    }

    /// An empty square counts as a pawn, as it does for a capture en passant.
    pub fn on(board: &Board, square: Square) -> Placed {
        Placed { role: board.role_at(square).unwrap_or(Role::Pawn), square }
    }
}

pub fn worth(board: &Board, square: Square) -> i32 {
    board.role_at(square).map_or(0, |role| if role == Role::King { 100 } else { role.points() })
}

/// The squares that the piece on `square` attacks.
pub fn reach(board: &Board, square: Square) -> Bitboard {
    board.piece_at(square).map_or(Bitboard::EMPTY, |piece| attacks::of(piece, square, board.occupied()))
}

/// Knights, bishops, rooks and queens.
pub fn officers(board: &Board) -> Bitboard {
    board.occupied() & !board.role(Role::Pawn) & !board.role(Role::King)
}

/// Whether a piece of its own side could take back, looking through the attacker.
pub fn is_defended(board: &Board, square: Square) -> bool {
    let Some(piece) = board.piece_at(square) else { return false };
    let without = |attacker| {
        let mut rest = *board;
        rest.set(attacker, None);
        rest.attackers(square, piece.color).any()
    };
    board.attackers(square, piece.color).any() || board.attackers(square, !piece.color).into_iter().any(without)
}

/// Whether it is attacked by a lesser piece, or attacked and not defended.
pub fn is_in_danger(board: &Board, square: Square) -> bool {
    let attackers = board.piece_at(square).map_or(Bitboard::EMPTY, |piece| board.attackers(square, !piece.color));
    attackers.into_iter().any(|attacker| worth(board, attacker) < worth(board, square) || !is_defended(board, square))
}

/// The enemy piece that `slider` would attack if `front` stepped aside.
pub fn behind(board: &Board, slider: Square, front: Square) -> Option<Square> {
    let piece = board.piece_at(slider)?;
    let through = attacks::of(piece, slider, board.occupied() & !front.bit()) & !reach(board, slider);
    (through & board.side(!piece.color)).first()
}
