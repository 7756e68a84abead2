//! Moves made before their turn. They follow a piece's geometry, since any other piece may have moved by then.

use outpost_rules::{Bitboard, Color, Role, Setup, Square, Wing, attacks};

use super::Intent;

fn castling_rooks(setup: &Setup, color: Color) -> Bitboard {
    setup.castling & Bitboard::rank(color.back_rank())
}

/// The rook that a king's premove castles with, if it does.
fn castles_with(setup: &Setup, color: Color, from: Square, to: Square) -> Option<Square> {
    castling_rooks(setup, color)
        .into_iter()
        .find(|&rook| to == rook || (to == Wing::of(from, rook).destinations(color).0 && from.distance(to) >= 2))
}

pub(super) fn targets(setup: &Setup, from: Square) -> Bitboard {
    let Some(piece) = setup.board.piece_at(from) else { return Bitboard::EMPTY };
    let special = match piece.role {
        Role::Pawn => {
            let step = from.bit().forward(piece.color);
            if from.relative_to(piece.color).rank() == 1 { step | step.forward(piece.color) } else { step }
        }
        Role::King => Square::all().filter(|&to| castles_with(setup, piece.color, from, to).is_some()).collect(),
        _ => Bitboard::EMPTY,
    };
    attacks::of(piece, from, Bitboard::EMPTY) | special
}

/// Shows a premove as if it had been played.
pub(crate) fn project(setup: &mut Setup, Intent { from, to, promotion }: Intent) {
    let Some(piece) = setup.board.set(from, None) else { return };
    let is_king = piece.role == Role::King;
    if let Some(rook) = castles_with(setup, piece.color, from, to).filter(|_| is_king) {
        let (king_lands, rook_lands) = Wing::of(from, rook).destinations(piece.color);
        setup.board.set(rook, None);
        setup.board.set(king_lands, Some(piece));
        setup.board.set(rook_lands, Some(Role::Rook.of(piece.color)));
    } else {
        setup.board.set(to, Some(promotion.unwrap_or(piece.role).of(piece.color)));
    }
    setup.castling &= !if is_king { castling_rooks(setup, piece.color) } else { from.bit() | to.bit() };
}
