//! Endings whose result is known, where a search needs only a sense of progress. The bots rest on these values too,
//! so they never change.

mod king_pawn;

use outpost_rules::{Bitboard, Board, Color, Position, Role, Square};

use crate::value::DRAW;

const WON: i32 = 1000;
const PER_POINT: i32 = 200;

/// The value for the side to move, if this is such an ending.
#[inline]
pub fn known_value(position: &Position) -> Option<i32> {
    let board = position.board();
    match Color::ALL.into_iter().find(|&color| !board.side(!color).has_several()) {
        Some(strong) => {
            against_bare_king(position, strong).map(|value| if strong == position.turn() { value } else { -value })
        }
        None => (board.occupied().count() == 4 && minors(board).count() == 2).then_some(DRAW),
    }
}

fn minors(board: &Board) -> Bitboard {
    board.role(Role::Knight) | board.role(Role::Bishop)
}

fn against_bare_king(position: &Position, strong: Color) -> Option<i32> {
    let board = position.board();
    let (king, bare_king) = (position.king(strong), position.king(!strong));
    let (pawns, knights, bishops) = (board.role(Role::Pawn), board.role(Role::Knight), board.role(Role::Bishop));
    let majors = board.role(Role::Rook) | board.role(Role::Queen);
    let bishop_pair = (bishops & Bitboard::LIGHT).any() && (bishops & !Bitboard::LIGHT).any();
    if position.turn() != strong && position.count_moves() == 0 && !position.in_check() {
        return Some(DRAW);
    }
    let advance: i32 = pawns.into_iter().map(|pawn| 40 * i32::from(pawn.relative_to(strong).rank())).sum();
    let material = PER_POINT * board.points(strong) + advance;

    if majors.any() || bishop_pair || (bishops.any() && knights.any()) || knights.count() > 2 {
        let cornering = match bishops.first() {
            Some(bishop) if majors.is_empty() && !bishop_pair => towards_corner_of(bishop, bare_king),
            _ => towards_edge(bare_king),
        };
        Some(WON + material + cornering + 20 * (7 - i32::from(king.distance(bare_king))))
    } else if pawns.is_empty() || holds_the_corner(board, strong, bare_king) {
        Some(DRAW)
    } else if board.occupied().count() == 3 {
        let wins = king_pawn::wins(strong, king, pawns.first()?, bare_king, position.turn());
        Some(if wins { WON / 2 + material } else { DRAW })
    } else {
        None
    }
}

fn towards_edge(king: Square) -> i32 {
    let off_centre = |line: u8| i32::from(line.max(7 - line)) - 4;
    let (file, rank) = (off_centre(king.file()), off_centre(king.rank()));
    20 * (file + rank) + 20 * file.max(rank)
}

/// Bishop and knight mate only in a corner that the bishop can reach.
fn towards_corner_of(bishop: Square, king: Square) -> i32 {
    let king = if bishop.is_light() { king.mirrored() } else { king };
    90 * (7 - i32::from(king.file()) - i32::from(king.rank())).abs()
}

/// Rook's pawns cannot queen if the king holds their corner and no piece can drive it out.
fn holds_the_corner(board: &Board, strong: Color, bare_king: Square) -> bool {
    [0, 7].into_iter().any(|file| {
        let corner = Square::at(file, (!strong).back_rank());
        let harmless_bishops =
            board.role(Role::Bishop) & if corner.is_light() { !Bitboard::LIGHT } else { Bitboard::LIGHT };
        let harmless = board.role(Role::King) | harmless_bishops | board.role(Role::Pawn) & Bitboard::file(file);
        bare_king.distance(corner) <= 1 && harmless == board.occupied()
    })
}
