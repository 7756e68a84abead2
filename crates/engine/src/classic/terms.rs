//! Counting the [features](super::features) of a position. Counts are positive for White and negative for Black.

use outpost_rules::{Bitboard, Board, ByColor, Color, Piece, Position, Role, Square, attacks};

use super::features::*;

const OFFICERS: [Role; 4] = [Role::Knight, Role::Bishop, Role::Rook, Role::Queen];

/// The features that depend on one piece alone.
#[inline]
pub(super) fn count_piece(piece: Piece, square: Square, count: &mut impl FnMut(usize, i32)) {
    let (square, sign) = (square.relative_to(piece.color), piece.color.pick(1, -1));
    let place = usize::from(square.rank() * 4 + square.file().min(7 - square.file()));
    count(PIECE + piece.role as usize, sign);
    count(SQUARE + 32 * piece.role as usize + place, sign);
}

/// The features that depend on how pieces stand towards each other.
#[inline]
pub(super) fn count_relations(position: &Position, count: &mut impl FnMut(usize, i32)) {
    let attacked = ByColor::from_fn(|color| count_pieces(position, color, &mut signed(color, count)));
    for color in Color::ALL {
        let count = &mut signed(color, count);
        count_pawns(position, color, &attacked, count);
        count_king(position, color, &attacked, count);
        count_threats(position.board(), color, &attacked, count);
        count(TEMPO, u32::from(color == position.turn()));
    }
}

#[inline]
fn signed(color: Color, count: &mut impl FnMut(usize, i32)) -> impl FnMut(usize, u32) {
    move |feature, times| count(feature, color.pick(1, -1) * times as i32)
}

/// The squares that one side attacks.
struct Attacked {
    by_role: [Bitboard; 6],
    all: Bitboard,
}

/// Every square ahead of these, as `color`'s pawns move.
#[inline]
fn ahead(set: Bitboard, color: Color) -> Bitboard {
    let spread = |set: u64, by: u32| set | color.pick(set << by, set >> by);
    Bitboard(spread(spread(spread(set.forward(color).0, 8), 16), 32))
}

#[inline]
fn count_pieces(position: &Position, us: Color, count: &mut impl FnMut(usize, u32)) -> Attacked {
    let board = position.board();
    let (own_pawns, enemy_pawns) = (board.pieces(us, Role::Pawn), board.pieces(!us, Role::Pawn));
    let mut by_role = [Bitboard::EMPTY; 6];
    by_role[Role::Pawn as usize] = attacks::pawns(us, own_pawns);
    by_role[Role::King as usize] = attacks::king(position.king(us));
    let open_ground = !(attacks::pawns(!us, enemy_pawns) | own_pawns | position.king(us).bit());
    let enemy_half = Bitboard(us.pick(!0 << 32, !0 >> 32));
    let outposts = enemy_half & by_role[Role::Pawn as usize] & !ahead(enemy_pawns, !us).sideways();
    let king_ring = attacks::king(position.king(!us));

    let mut king_attackers = 0;
    for (officer, reach) in [KNIGHT_REACH, BISHOP_REACH, ROOK_REACH, QUEEN_REACH].into_iter().enumerate() {
        let role = OFFICERS[officer];
        for square in board.pieces(us, role) {
            let attacked = attacks::of(role.of(us), square, board.occupied());
            by_role[role as usize] |= attacked;
            count(reach + (attacked & open_ground).count() as usize, 1);
            count(KING_PRESSURE + officer, (attacked & king_ring).count());
            king_attackers += usize::from((attacked & king_ring).any());
        }
    }
    count(KING_ATTACKERS + 5 * usize::from(board.pieces(us, Role::Queen).any()) + king_attackers.min(4), 1);
    count(OUTPOST, (board.pieces(us, Role::Knight) & outposts).count());
    count(OUTPOST + 1, (board.pieces(us, Role::Bishop) & outposts).count());
    count(BISHOP_PAIR, board.pieces(us, Role::Bishop).has_several().into());
    for file in board.pieces(us, Role::Rook).into_iter().map(|rook| Bitboard::file(rook.file())) {
        count(ROOK_FILE + usize::from((file & enemy_pawns).any()), (file & own_pawns).is_empty().into());
    }
    Attacked { by_role, all: by_role.into_iter().fold(Bitboard::EMPTY, |all, attacked| all | attacked) }
}

#[inline]
fn count_pawns(position: &Position, us: Color, attacked: &ByColor<Attacked>, count: &mut impl FnMut(usize, u32)) {
    let board = position.board();
    let pawns = board.pieces(us, Role::Pawn);
    let rank = |pawn: Square| usize::from(pawn.relative_to(us).rank());
    let (behind, contested) = (ahead(pawns, !us), ahead(board.pieces(!us, Role::Pawn), !us));
    count(DOUBLED, (pawns & behind).count());
    count(ISOLATED, (pawns & !(pawns | behind | ahead(pawns, us)).sideways()).count());
    (pawns & attacks::pawns(us, pawns)).into_iter().for_each(|pawn| count(SUPPORTED + rank(pawn), 1));
    (pawns & pawns.sideways()).into_iter().for_each(|pawn| count(SIDE_BY_SIDE + rank(pawn), 1));
    for pawn in pawns & !(behind | contested | contested.sideways()) {
        count(PASSED + rank(pawn), 1);
        count(
            PASSED_AND_FREE + rank(pawn),
            (pawn.bit().forward(us) & (board.occupied() | attacked[!us].all)).is_empty().into(),
        );
        if rank(pawn) >= 3 {
            count(PASSED_OWN_KING + usize::from(position.king(us).distance(pawn)), 1);
            count(PASSED_ENEMY_KING + usize::from(position.king(!us).distance(pawn)), 1);
        }
    }
}

#[inline]
fn count_king(position: &Position, us: Color, attacked: &ByColor<Attacked>, count: &mut impl FnMut(usize, u32)) {
    let (board, king) = (position.board(), position.king(us));
    let cover = board.pieces(us, Role::Pawn) & ahead(Bitboard::rank(king.rank()), us);
    let centre = king.file().clamp(1, 6);
    for pawns in (centre - 1..=centre + 1).map(|file| cover & Bitboard::file(file)) {
        let nearest = us.pick(pawns.first(), pawns.last());
        count(SHELTER + nearest.map_or(0, |pawn| usize::from(pawn.rank().abs_diff(king.rank()).min(3))), 1);
    }
    let safe = !(attacked[!us].all | board.side(us));
    for (officer, role) in OFFICERS.into_iter().enumerate() {
        let checking = attacks::of(role.of(us), position.king(!us), board.occupied());
        count(SAFE_CHECK + officer, (checking & safe & attacked[us].by_role[role as usize]).count());
    }
}

#[inline]
fn count_threats(board: &Board, us: Color, attacked: &ByColor<Attacked>, count: &mut impl FnMut(usize, u32)) {
    let by = |role: Role| attacked[us].by_role[role as usize];
    let targets = board.side(!us) & !board.role(Role::King);
    let threats = [
        (PAWN_THREAT, by(Role::Pawn)),
        (MINOR_THREAT, by(Role::Knight) | by(Role::Bishop)),
        (ROOK_THREAT, by(Role::Rook)),
    ];
    for (group, squares) in threats {
        for victim in (squares & targets).into_iter().filter_map(|square| board.role_at(square)) {
            count(group + victim as usize, 1);
        }
    }
    count(LOOSE_PIECE, (targets & attacked[us].all & !attacked[!us].all).count());
}
