//! Without pawns the board has eight symmetries, so White's king needs only ten squares.

use outpost_rules::{Bitboard, Square};

/// The triangle a1-d1-d4, file by file, as square numbers.
pub(super) const TRIANGLE: [u8; 10] = [0, 1, 9, 2, 10, 18, 3, 11, 19, 27];

/// A square's place in [`TRIANGLE`].
#[inline]
pub(super) fn place_in_triangle(square: Square) -> usize {
    usize::from(square.file() * (square.file() + 1) / 2 + square.rank())
}

/// Reflections of the board, made in the order of the fields.
#[derive(Clone, Copy, Default)]
pub(super) struct Symmetry {
    files: bool,
    ranks: bool,
    diagonal: bool,
}

impl Symmetry {
    /// One that brings `king` into the triangle.
    #[inline]
    pub fn into_triangle(king: Square) -> Symmetry {
        let flips = Symmetry { files: king.file() > 3, ranks: king.rank() > 3, diagonal: false };
        let flipped = flips.square(king);
        Symmetry { diagonal: flipped.rank() > flipped.file(), ..flips }
    }

    /// The second way into the triangle, which a king on a long diagonal has.
    #[inline]
    pub fn twin(self, king: Square) -> Option<Symmetry> {
        let image = self.square(king);
        (image.file() == image.rank()).then_some(Symmetry { diagonal: !self.diagonal, ..self })
    }

    #[inline]
    pub fn square(self, square: Square) -> Square {
        let file = if self.files { 7 - square.file() } else { square.file() };
        let rank = if self.ranks { 7 - square.rank() } else { square.rank() };
        if self.diagonal { Square::at(rank, file) } else { Square::at(file, rank) }
    }

    pub fn squares(self, Bitboard(mut bits): Bitboard) -> Bitboard {
        if self.files {
            bits = bits.reverse_bits().swap_bytes();
        }
        if self.ranks {
            bits = bits.swap_bytes();
        }
        if self.diagonal {
            // Swaps the corners off the diagonal of each block of 8, then 4, then 2 squares a side.
            for (corner, distance) in
                [(0x0000_0000_f0f0_f0f0, 28), (0x0000_cccc_0000_cccc, 14), (0x00aa_00aa_00aa_00aa, 7)]
            {
                let differing = (bits ^ bits >> distance) & corner;
                bits ^= differing | differing << distance;
            }
        }
        Bitboard(bits)
    }

    #[inline]
    pub fn inverse(self) -> Symmetry {
        if self.diagonal { Symmetry { files: self.ranks, ranks: self.files, ..self } } else { self }
    }
}
