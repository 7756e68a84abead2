//! Where everything but Black's king stands. That king's 64 squares are worked on together, as a bitboard.

use outpost_rules::{Bitboard, Board, Color, Piece, Role, Square, attacks};

use super::symmetry::{Symmetry, TRIANGLE, place_in_triangle};

const A1: Square = Square::new(0);

/// A piece other than a king, on its square.
#[derive(Clone, Copy)]
pub(super) struct Placed {
    pub piece: Piece,
    pub square: Square,
}

impl Placed {
    #[inline]
    pub fn is_pawn(self) -> bool {
        self.piece.role == Role::Pawn
    }

    #[inline]
    pub fn attacks(self, occupied: Bitboard) -> Bitboard {
        attacks::of(self.piece, self.square, occupied)
    }

    /// A pawn's next square.
    pub fn ahead(self) -> Square {
        let rank = self.square.rank();
        Square::at(self.square.file(), self.piece.color.pick(rank + 1, rank - 1))
    }

    /// What it can be on arriving at `square`: itself, or a pawn's four promotions.
    pub fn arrivals(self, square: Square) -> impl Iterator<Item = Placed> {
        let promotes = self.is_pawn() && square.rank() == (!self.piece.color).back_rank();
        let (roles, count) = if promotes { (Role::PROMOTIONS, 4) } else { ([self.piece.role; 4], 1) };
        roles.into_iter().take(count).map(move |role| Placed { piece: role.of(self.piece.color), square })
    }

    /// Never zero. A pawn's square is part of it, as each setting of the pawns has a table of its own.
    #[inline]
    fn code(self) -> u32 {
        let square = if self.is_pawn() { self.square.index() } else { 0 };
        ((self.piece.index() + 1) * 64 + square) as u32
    }
}

/// A placement also stands for its ending: all placements with the same pieces, and the same pawns on the same squares.
#[derive(Clone, Copy)]
pub(super) struct Placement {
    pub white_king: Square,
    /// In falling order of their codes.
    slots: [Option<Placed>; 2],
}

impl Placement {
    #[inline]
    pub fn new(white_king: Square, first: Option<Placed>, second: Option<Placed>) -> Placement {
        let in_order = first.map(Placed::code) >= second.map(Placed::code);
        Placement { white_king, slots: if in_order { [first, second] } else { [second, first] } }
    }

    /// `None` with more than four pieces.
    pub fn of_board(board: &Board) -> Option<Placement> {
        let squares = board.occupied() & !board.role(Role::King);
        let mut others =
            squares.into_iter().filter_map(|square| Some(Placed { piece: board.piece_at(square)?, square }));
        let placement = Placement::new(board.pieces(Color::White, Role::King).first()?, others.next(), others.next());
        others.next().is_none().then_some(placement)
    }

    #[inline]
    pub fn pieces(&self) -> impl DoubleEndedIterator<Item = Placed> + use<> {
        self.slots.into_iter().flatten()
    }

    #[inline]
    pub fn with_white_king(&self, white_king: Square) -> Placement {
        Placement { white_king, ..*self }
    }

    /// Each piece, with the other one if there is one.
    pub fn pairs(&self) -> impl Iterator<Item = (Placed, Option<Placed>)> + use<> {
        let [first, second] = self.slots;
        [(first, second), (second, first)].into_iter().filter_map(|(piece, other)| Some((piece?, other)))
    }

    #[inline]
    pub fn occupied(&self) -> Bitboard {
        self.pieces().fold(self.white_king.bit(), |occupied, placed| occupied | placed.square.bit())
    }

    /// The squares of Black's king that make a legal position with `turn` to move.
    pub fn legal(&self, turn: Color) -> Bitboard {
        let occupied = self.occupied();
        if occupied.count() as usize <= self.pieces().count() {
            return Bitboard::EMPTY;
        }
        let mut legal = !occupied & !attacks::king(self.white_king);
        for placed in self.pieces().filter(|placed| placed.piece.color == turn) {
            let attacked = placed.attacks(occupied);
            match turn {
                Color::White => legal &= !attacked,
                Color::Black if attacked.contains(self.white_king) => {
                    legal &= attacks::between(placed.square, self.white_king);
                }
                Color::Black => {}
            }
        }
        legal
    }

    /// Tells endings apart, in 20 bits.
    #[inline]
    pub fn ending_id(&self) -> u32 {
        self.slots.iter().fold(0, |id, slot| id << 10 | slot.map_or(0, Placed::code))
    }

    #[inline]
    pub fn has_pawns(&self) -> bool {
        self.pieces().any(Placed::is_pawn)
    }

    /// Whether it is piece against piece with Black's the greater, which shares the table of the opposite colours.
    #[inline]
    pub fn is_stored_swapped(&self) -> bool {
        let [Some(first), Some(second)] = self.slots else { return false };
        let (white, black) = if first.piece.color == Color::White { (first, second) } else { (second, first) };
        white.piece.color != black.piece.color && !white.is_pawn() && white.piece.role < black.piece.role
    }

    /// Its ending, in the colours that the table has.
    pub fn stored_ending(&self) -> Placement {
        if self.is_stored_swapped() { self.swapped(A1) } else { *self }
    }

    /// The same pieces in the opposite colours, with the other king as White's.
    #[inline]
    pub fn swapped(&self, white_king: Square) -> Placement {
        let swap = |placed: Placed| Placed { piece: placed.piece.role.of(!placed.piece.color), ..placed };
        Placement::new(white_king, self.slots[0].map(swap), self.slots[1].map(swap))
    }

    /// How many placements its ending's table has.
    pub fn table_size(&self) -> usize {
        let kings = if self.has_pawns() { 64 } else { TRIANGLE.len() };
        kings << (6 * self.pieces().filter(|placed| !placed.is_pawn()).count())
    }

    /// What turns it into a placement that its table has.
    #[inline]
    pub fn symmetry(&self) -> Symmetry {
        if self.has_pawns() { Symmetry::default() } else { Symmetry::into_triangle(self.white_king) }
    }

    /// Its place in the table: White's king, then six bits for each piece that is not a pawn.
    #[inline]
    pub fn index(&self, symmetry: Symmetry) -> usize {
        let king = symmetry.square(self.white_king);
        let king = if self.has_pawns() { king.index() } else { place_in_triangle(king) };
        let pieces = self.pieces().filter(|placed| !placed.is_pawn());
        pieces.fold(king, |index, placed| index << 6 | symmetry.square(placed.square).index())
    }

    /// The placement at `index` in the same table.
    #[inline]
    pub fn at(&self, mut index: usize) -> Placement {
        let mut slots = self.slots;
        for placed in slots.iter_mut().rev().flatten().filter(|placed| !placed.is_pawn()) {
            placed.square = Square::new(index as u8 % 64);
            index /= 64;
        }
        Placement { white_king: Square::new(if self.has_pawns() { index as u8 } else { TRIANGLE[index] }), slots }
    }

    /// Adds its ending to `order` if it is missing, after all those that captures and pawn moves can lead to.
    pub fn list_endings(&self, order: &mut Vec<Placement>) {
        // Play goes on in the board's own colours, even where the table has the opposite ones.
        for (_, other) in self.pairs().filter(|_| self.is_stored_swapped()) {
            Placement::new(A1, other, None).list_endings(order);
        }
        let ending = self.stored_ending();
        if order.iter().any(|listed| listed.ending_id() == ending.ending_id()) {
            return;
        }
        for (placed, other) in ending.pairs() {
            Placement::new(A1, other, None).list_endings(order);
            if !placed.is_pawn() {
                continue;
            }
            if !other.is_some_and(|other| other.is_pawn() && other.square == placed.ahead()) {
                for arrived in placed.arrivals(placed.ahead()) {
                    Placement::new(A1, Some(arrived), other).list_endings(order);
                }
            }
            if other.is_some_and(|other| other.piece.color != placed.piece.color) {
                for arrived in placed.ahead().bit().sideways().into_iter().flat_map(|to| placed.arrivals(to)) {
                    Placement::new(A1, Some(arrived), None).list_endings(order);
                }
            }
        }
        order.push(ending);
    }
}
