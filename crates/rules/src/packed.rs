//! Moves in about a byte each. This is a stored format, so it depends on nothing but the rules.
//!
//! The high four bits say which of the side's pieces moves, and the low four which of that piece's legal targets it goes
//! to, both counted from a1. A promotion counts four for each target. 15 in the low half is followed by a byte to add,
//! which only a queen on an open board needs.

use crate::{Bitboard, Move, Position, Role, Square};

const MORE: u8 = 15;
const PROMOTIONS: [Role; 4] = [Role::Queen, Role::Rook, Role::Bishop, Role::Knight];

fn place_among(squares: Bitboard, square: Square) -> u8 {
    (squares.0 & (square.bit().0 - 1)).count_ones() as u8
}

impl Position {
    /// Appends a legal move, of a side with no more than 16 men.
    ///
    /// ```
    /// let (start, mut bytes) = (outpost_rules::Position::default(), Vec::new());
    /// let mv = start.parse_move("Nf3")?;
    /// start.pack_move(mv, &mut bytes);
    /// assert_eq!(bytes, [0x60]);
    /// assert_eq!(start.unpack_move(&mut &bytes[..]), Some(mv));
    /// # Ok::<(), outpost_rules::MoveError>(())
    /// ```
    pub fn pack_move(&self, mv: Move, bytes: &mut Vec<u8>) {
        let piece = place_among(self.board().side(self.turn()), mv.from());
        let target = place_among(self.targets_from(mv.from()), mv.to());
        let promotion = PROMOTIONS.iter().position(|&role| Some(role) == mv.promotion());
        let target = promotion.map_or(target, |promotion| 4 * target + promotion as u8);
        bytes.push(piece << 4 | target.min(MORE));
        bytes.extend(target.checked_sub(MORE));
    }

    /// Takes a move off the front. Whatever the bytes are, it is legal or `None`.
    pub fn unpack_move(&self, bytes: &mut &[u8]) -> Option<Move> {
        let &byte = bytes.split_off_first()?;
        let more = if byte & 15 == MORE { *bytes.split_off_first()? } else { 0 };
        let (piece, target) = (usize::from(byte >> 4), usize::from(byte & 15) + usize::from(more));
        let (board, us) = (self.board(), self.turn());
        let from = board.side(us).into_iter().nth(piece)?;
        let mut targets = self.targets_from(from).into_iter();
        let is_pawn = board.role(Role::Pawn).contains(from);
        if is_pawn && from.rank() == us.pick(6, 1) {
            return Some(Move::promote(from, targets.nth(target / 4)?, PROMOTIONS[target % 4]));
        }
        Some(match targets.nth(target)? {
            to if board.side(us).contains(to) => Move::castle(from, to),
            to if is_pawn && self.en_passant() == Some(to) => Move::en_passant(from, to),
            to => Move::plain(from, to),
        })
    }
}
