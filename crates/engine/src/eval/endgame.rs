//! Endings whose result is known without the network.

use outpost_rules::{Bitboard, Board, Color, Position, Role};

use crate::bare_king;

/// The value for the side to move, if this is such an ending.
#[inline]
pub fn known_value(position: &Position) -> Option<i32> {
    if is_dead(position.board()) { Some(0) } else { bare_king::known_value(position) }
}

/// Whether nothing is left but kings and bishops that all stand on one colour, so that no mate can come about.
#[inline]
pub fn is_dead(board: &Board) -> bool {
    let bishops = board.role(Role::Bishop);
    bishops | board.role(Role::King) == board.occupied() && is_on_one_colour(bishops)
}

/// Whether `color` has only rook's pawns and bishops of the wrong colour, and the other king holds their corner.
///
/// The defender may have pawns too. Against a bare king, [`known_value`] has the answer already.
#[inline]
pub fn is_shut_out(position: &Position, color: Color) -> bool {
    let board = position.board();
    let pawns = board.pieces(color, Role::Pawn);
    let Some(file) = [0, 7].into_iter().find(|&file| (pawns & !Bitboard::file(file)).is_empty()) else { return false };
    let corner = outpost_rules::Square::at(file, (!color).back_rank());
    let wrong_squares = if corner.is_light() { !Bitboard::LIGHT } else { Bitboard::LIGHT };
    let harmless = board.role(Role::King) | board.role(Role::Pawn) | board.role(Role::Bishop) & wrong_squares;
    // A defending pawn on the next file might be forced to offer itself, and give the attacker a better pawn.
    let offers = board.pieces(!color, Role::Pawn) & Bitboard::file(file).sideways();
    (board.side(color) & !harmless).is_empty() && offers.is_empty() && position.king(!color).distance(corner) <= 1
}

fn is_on_one_colour(squares: Bitboard) -> bool {
    (squares & Bitboard::LIGHT).is_empty() || (squares & !Bitboard::LIGHT).is_empty()
}
