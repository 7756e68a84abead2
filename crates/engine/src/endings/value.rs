//! The result of best play, for one position and for 64 at once.

use outpost_rules::{Bitboard, Square};

/// No ending of four pieces lasts this long with best play.
pub(super) const PLY_LIMIT: usize = (1 << Row::PLANES) - 1;

/// Plies until the end, or `None` for a draw. The side to move wins in an odd number, and loses in an even one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Value(pub Option<u8>);

impl Value {
    pub const DRAW: Value = Value(None);

    /// The value of the move that leads to a position of this value.
    pub fn before_move(self) -> Value {
        Value(self.0.map(|plies| plies + 1))
    }

    /// Greater is better for the side to move.
    pub fn rank(self) -> i32 {
        match self.0.map(i32::from) {
            None => 0,
            Some(plies) if plies % 2 == 1 => 1000 - plies,
            Some(plies) => plies - 1000,
        }
    }

    /// Whichever the side to move prefers.
    pub fn or_better(self, other: Value) -> Value {
        if other.rank() > self.rank() { other } else { self }
    }
}

/// A value for each square of Black's king. Plane `n` holds bit `n` of the plies plus one, so a draw sets no bit.
#[derive(Clone, Copy, Default)]
pub(super) struct Row(pub [Bitboard; Row::PLANES]);

impl Row {
    pub const PLANES: usize = 7;

    pub fn from_fn(squares: Bitboard, value: impl Fn(Square) -> Value) -> Row {
        let mut row = Row::default();
        for square in squares {
            row.set(square.bit(), value(square));
        }
        row
    }

    /// Gives a value to squares that have none yet.
    #[inline]
    pub fn set(&mut self, squares: Bitboard, value: Value) {
        let code = value.0.map_or(0, |plies| plies + 1);
        for (bit, plane) in self.0.iter_mut().enumerate() {
            if code >> bit & 1 == 1 {
                *plane |= squares;
            }
        }
    }

    /// The planes up to the last that is not empty.
    pub fn used_planes(&self) -> &[Bitboard] {
        &self.0[..self.0.iter().rposition(|plane| plane.any()).map_or(0, |last| last + 1)]
    }
}

/// The value that a row's planes give to a square, and all the squares that share it.
#[inline]
pub(super) fn read(planes: &[Bitboard], square: Square) -> (Value, Bitboard) {
    let mut code = 0u8;
    let mut alike = Bitboard::FULL;
    for (bit, &plane) in planes.iter().enumerate() {
        let is_set = plane.contains(square);
        code |= u8::from(is_set) << bit;
        alike &= if is_set { plane } else { !plane };
    }
    (Value(code.checked_sub(1)), alike)
}
