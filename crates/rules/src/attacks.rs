//! The squares that each piece attacks.
//!
//! Sliders use kindergarten bitboards: one multiplication gathers a line's six inner squares into a table index. The
//! tables take 8 KB, so they are built at compile time, stay in cache and add little to a download.

use crate::{Bitboard, Color, Piece, Role, Square};

type Directions = [(i8, i8)];

const RANK: &Directions = &[(1, 0), (-1, 0)];
const FILE: &Directions = &[(0, 1), (0, -1)];
const DIAGONAL: &Directions = &[(1, 1), (-1, -1)];
const ANTIDIAGONAL: &Directions = &[(1, -1), (-1, 1)];
const KNIGHT_STEPS: &Directions = &[(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];
const KING_STEPS: &Directions = &[(1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1)];
const A_FILE: u64 = Bitboard::file(0).0;

/// Walks from `from` in each direction, up to and including the first blocker.
const fn walk(from: usize, directions: &Directions, blockers: u64) -> u64 {
    let mut reached = 0;
    let mut i = 0;
    while i < directions.len() {
        let mut square = Square::new(from as u8);
        while let Some(next) = square.step(directions[i].0, directions[i].1) {
            reached |= next.bit().0;
            if blockers & next.bit().0 != 0 {
                break;
            }
            square = next;
        }
        i += 1;
    }
    reached
}

/// An array built at compile time from an expression of the index.
macro_rules! table {
    ($length:literal, $zero:expr, |$index:ident| $entry:expr) => {{
        let mut table = [$zero; $length];
        let mut $index = 0;
        while $index < $length {
            table[$index] = $entry;
            $index += 1;
        }
        table
    }};
}

static KNIGHT: [u64; 64] = table!(64, 0, |from| walk(from, KNIGHT_STEPS, !0));
static KING: [u64; 64] = table!(64, 0, |from| walk(from, KING_STEPS, !0));
static PAWN: [[u64; 64]; 2] = [
    table!(64, 0, |from| walk(from, &[(1, 1), (-1, 1)], !0)),
    table!(64, 0, |from| walk(from, &[(1, -1), (-1, -1)], !0)),
];
static DIAGONALS: [[u64; 2]; 64] = table!(64, [0; 2], |from| [walk(from, DIAGONAL, 0), walk(from, ANTIDIAGONAL, 0)]);

/// Attacks along the first rank, by file and inner blockers, repeated on all ranks.
static ACROSS: [[u64; 64]; 8] =
    table!(8, [0; 64], |file| table!(64, 0, |inner| walk(file, RANK, (inner as u64) << 1) * A_FILE));

/// Attacks along the a-file, by rank and [`file_index`].
static UPWARD: [[u64; 64]; 8] = table!(8, [0; 64], |rank| {
    let mut row = [0; 64];
    let mut inner = 0;
    while inner < 64 {
        let blockers = ((inner as u64).wrapping_mul(0x0002_0408_1020_4081) & A_FILE) << 8;
        row[file_index(blockers)] = walk(rank * 8, FILE, blockers);
        inner += 1;
    }
    row
});

static BETWEEN: [[u64; 64]; 64] = table!(64, [0; 64], |a| table!(64, 0, |b| match direction(a, b) {
    Some(towards) => walk(a, &[towards], 1 << b) & !(1 << b),
    None => 0,
}));

static RAY: [[u64; 64]; 64] = table!(64, [0; 64], |a| table!(64, 0, |b| match direction(a, b) {
    Some(towards) => walk(a, &[towards], 0),
    None => 0,
}));

const fn direction(from: usize, to: usize) -> Option<(i8, i8)> {
    let files = (to % 8) as i8 - (from % 8) as i8;
    let ranks = (to / 8) as i8 - (from / 8) as i8;
    let aligned = from != to && (files == 0 || ranks == 0 || files.abs() == ranks.abs());
    if aligned { Some((files.signum(), ranks.signum())) } else { None }
}

#[inline]
const fn file_index(on_a_file: u64) -> usize {
    (on_a_file.wrapping_mul(0x0080_4020_1008_0400) >> 58) as usize
}

#[inline]
fn along_diagonal(from: Square, line: u64, occupied: Bitboard) -> u64 {
    let inner = (occupied.0 & line).wrapping_mul(A_FILE << 1) >> 58;
    ACROSS[from.file() as usize][inner as usize] & line
}

/// The two squares, or one at the edge, that a pawn captures on.
#[inline]
pub fn pawn(color: Color, from: Square) -> Bitboard {
    Bitboard(PAWN[color as usize][from.index()])
}

/// The squares that any of these pawns attacks.
#[inline]
pub fn pawns(color: Color, pawns: Bitboard) -> Bitboard {
    pawns.forward(color).sideways()
}

/// The squares that a knight jumps to.
#[inline]
pub fn knight(from: Square) -> Bitboard {
    Bitboard(KNIGHT[from.index()])
}

/// The squares next to a king.
#[inline]
pub fn king(from: Square) -> Bitboard {
    Bitboard(KING[from.index()])
}

/// The diagonals, each as far as its first occupied square.
#[inline]
pub fn bishop(from: Square, occupied: Bitboard) -> Bitboard {
    let [diagonal, antidiagonal] = DIAGONALS[from.index()];
    Bitboard(along_diagonal(from, diagonal, occupied) | along_diagonal(from, antidiagonal, occupied))
}

/// The rank and the file, each way as far as the first occupied square.
#[inline]
pub fn rook(from: Square, occupied: Bitboard) -> Bitboard {
    let file = from.file();
    let rank = from.rank();
    let across = ACROSS[file as usize][(occupied.0 >> (8 * rank + 1)) as usize & 63] & Bitboard::rank(rank).0;
    let upward = UPWARD[rank as usize][file_index((occupied.0 >> file) & A_FILE)] << file;
    Bitboard(across | upward)
}

/// The squares that `piece` attacks from `from`.
#[inline]
pub fn of(piece: Piece, from: Square, occupied: Bitboard) -> Bitboard {
    match piece.role {
        Role::Pawn => pawn(piece.color, from),
        Role::Knight => knight(from),
        Role::Bishop => bishop(from, occupied),
        Role::Rook => rook(from, occupied),
        Role::Queen => bishop(from, occupied) | rook(from, occupied),
        Role::King => king(from),
    }
}

/// The squares strictly between two squares on one line; empty if they share no line.
#[inline]
pub fn between(a: Square, b: Square) -> Bitboard {
    Bitboard(BETWEEN[a.index()][b.index()])
}

/// The squares after `from`, through `through`, to the edge of the board.
#[inline]
pub fn ray(from: Square, through: Square) -> Bitboard {
    Bitboard(RAY[from.index()][through.index()])
}

/// The rising and the falling diagonal through a square, without the square.
#[inline]
pub(crate) fn diagonals(through: Square) -> [Bitboard; 2] {
    DIAGONALS[through.index()].map(Bitboard)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Random;

    #[test]
    fn sliders_match_a_walk_along_the_rays() {
        let mut random = Random::new(1);
        for _ in 0..500 {
            let occupied = random.bits() & random.bits();
            for from in Square::all() {
                let walked = |a, b| Bitboard(walk(from.index(), a, occupied) | walk(from.index(), b, occupied));
                assert_eq!(rook(from, Bitboard(occupied)), walked(RANK, FILE));
                assert_eq!(bishop(from, Bitboard(occupied)), walked(DIAGONAL, ANTIDIAGONAL));
            }
        }
    }
}
