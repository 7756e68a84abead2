//! Telling, before a quiet move is made, whether it gives a check worth a look.

use outpost_rules::{Bitboard, Move, Position, Role, attacks};

pub(crate) struct Checks {
    /// For each role, the squares from which it would attack the enemy king.
    squares: [Bitboard; 6],
    /// The pieces that alone stand between one of our sliders and that king.
    screens: Bitboard,
}

impl Checks {
    #[inline]
    pub fn of(position: &Position) -> Checks {
        let (board, us) = (position.board(), position.turn());
        let (king, occupied) = (position.king(!us), board.occupied());
        let (diagonal, straight) = (attacks::bishop(king, occupied), attacks::rook(king, occupied));
        let sliders = |role| board.pieces(us, role) | board.pieces(us, Role::Queen);
        let aimed = attacks::bishop(king, Bitboard::EMPTY) & sliders(Role::Bishop)
            | attacks::rook(king, Bitboard::EMPTY) & sliders(Role::Rook);
        let between = aimed.into_iter().map(|slider| attacks::between(king, slider) & occupied);
        let screens = between.filter(|pieces| !pieces.has_several()).fold(Bitboard::EMPTY, |all, piece| all | piece);
        let squares =
            [attacks::pawn(!us, king), attacks::knight(king), diagonal, straight, diagonal | straight, Bitboard::EMPTY];
        Checks { squares, screens: screens & !board.role(Role::Pawn) }
    }

    /// Whether a move uncovers a check, or gives one without losing material.
    #[inline]
    pub fn is_sound(&self, position: &Position, mv: Move) -> bool {
        let is_direct = self.squares[position.mover(mv).role as usize].contains(mv.to());
        self.screens.contains(mv.from()) || (is_direct && position.exchange_gains(mv, 0))
    }
}
