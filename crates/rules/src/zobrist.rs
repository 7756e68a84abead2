//! The keys whose exclusive-or is a position's hash.

use crate::{Bitboard, Piece, Random, Square};

const CASTLING_ROW: usize = 12;
const EN_PASSANT_ROW: usize = 13;

static KEYS: [[u64; 64]; 14] = {
    let mut keys = [[0; 64]; 14];
    let mut random = Random::new(0x6f75_7470_6f73_7421);
    let mut i = 0;
    while i < 14 * 64 {
        keys[i / 64][i % 64] = random.bits();
        i += 1;
    }
    keys
};

pub(crate) const BLACK_TO_MOVE: u64 = Random::new(1).bits();

#[inline]
pub(crate) fn piece(piece: Piece, square: Square) -> u64 {
    KEYS[piece.index()][square.index()]
}

#[inline]
pub(crate) fn castling(rooks: Bitboard) -> u64 {
    rooks.into_iter().fold(0, |hash, rook| hash ^ KEYS[CASTLING_ROW][rook.index()])
}

#[inline]
pub(crate) fn en_passant(target: Option<Square>) -> u64 {
    target.map_or(0, |square| KEYS[EN_PASSANT_ROW][square.index()])
}
