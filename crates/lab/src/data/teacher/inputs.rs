//! Which of the teacher's rows stands for a piece or a link.

use std::collections::HashMap;

use outpost_engine::lab::links::{Link, LinkIndex};
use outpost_rules::{Bitboard, Color, Piece, Role, Square, attacks};

pub const PIECES: usize = 32 * 11 * 64;
pub const THREATS: usize = 59_808;
pub const PAWN_PAIRS: usize = 96 * 95 / 2;

/// It sees the board from the viewer's side, with the king on the right.
#[inline(always)]
pub fn piece_row(viewer: Color, king: Square, piece: Piece, square: Square) -> usize {
    let orient = |square: Square| if king.file() < 4 { square.mirrored() } else { square }.relative_to(viewer);
    let king_place = usize::from(4 * (7 - orient(king).rank()) + 7 - orient(king).file());
    let plane = (2 * piece.role as usize + usize::from(piece.color != viewer)).min(10);
    (king_place * 11 + plane) * 64 + orient(square).index()
}

/// For each of our links, its row among the threats and then the pairs of pawns.
pub fn link_rows(index: &LinkIndex) -> Vec<usize> {
    let threats = threat_rows();
    let row = |link: Link| {
        let (first, second) = ((link.piece(), link.from()), (link.other(), link.to()));
        match (link.piece().role, link.other().role) {
            (Role::Pawn, Role::Pawn) => {
                let places = [first, second].map(|(pawn, square)| 48 * pawn.color as usize + square.index() - 8);
                let (low, high) = (places[0].min(places[1]), places[0].max(places[1]));
                THREATS + high * (high - 1) / 2 + low
            }
            // It counts a mutual attack from the higher square.
            (role, other) if role == other => threats[&[second, first]],
            _ => threats[&[first, second]],
        }
    };
    index.links().map(row).collect()
}

/// By attacker and victim.
fn threat_rows() -> HashMap<[(Piece, Square); 2], usize> {
    use Role::{Bishop, King, Knight, Pawn, Queen, Rook};
    let mut rows = HashMap::new();
    for piece in Color::ALL.into_iter().flat_map(|color| Role::ALL.map(|role| role.of(color))) {
        let victims: &[Role] = match piece.role {
            Pawn => &[Knight, Rook],
            Bishop | Rook => &[Pawn, Knight, Bishop, Rook],
            Knight | Queen => &[Pawn, Knight, Bishop, Rook, Queen],
            King => &[],
        };
        for victim in Color::ALL.into_iter().flat_map(|color| victims.iter().map(move |role| role.of(color))) {
            for from in Square::all().filter(|from| piece.role != Pawn || (1..7).contains(&from.rank())) {
                for to in attacks::of(piece, from, Bitboard::EMPTY) {
                    rows.insert([(piece, from), (victim, to)], rows.len());
                }
            }
        }
    }
    rows
}
