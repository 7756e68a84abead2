use crate::{Bitboard, Color, Piece, Role, Square, attacks};

/// Where the pieces stand. Any placement is allowed; [`Position`](crate::Position) is the checked form.
///
/// ```
/// use outpost_rules::{Board, Color, Role, Square};
///
/// let mut board = Board::EMPTY;
/// board.set(Square::at(5, 5), Some(Role::Knight.of(Color::Black)));
/// assert_eq!(board.pieces(Color::Black, Role::Knight).first(), Square::parse("f6"));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    by_role: [Bitboard; 6],
    by_color: [Bitboard; 2],
    roles: [Option<Role>; 64],
}

impl Board {
    /// A board with no piece on it.
    pub const EMPTY: Board = Board { by_role: [Bitboard::EMPTY; 6], by_color: [Bitboard::EMPTY; 2], roles: [None; 64] };

    /// The squares of all pieces.
    #[inline]
    pub fn occupied(&self) -> Bitboard {
        self.by_color[0] | self.by_color[1]
    }

    /// The squares of one side's pieces.
    #[inline]
    pub fn side(&self, color: Color) -> Bitboard {
        self.by_color[color as usize]
    }

    /// The squares of one kind of piece, of both sides.
    #[inline]
    pub fn role(&self, role: Role) -> Bitboard {
        self.by_role[role as usize]
    }

    /// The squares of one side's pieces of one kind.
    #[inline]
    pub fn pieces(&self, color: Color, role: Role) -> Bitboard {
        self.side(color) & self.role(role)
    }

    /// The kind of piece on a square, whichever side it belongs to.
    #[inline]
    pub fn role_at(&self, square: Square) -> Option<Role> {
        self.roles[square.index()]
    }

    /// The piece on a square.
    #[inline]
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        let color = if self.side(Color::White).contains(square) { Color::White } else { Color::Black };
        Some(self.role_at(square)?.of(color))
    }

    /// Every piece with its square, from a1 upwards.
    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = (Square, Piece)> {
        self.occupied().into_iter().filter_map(|square| Some((square, self.piece_at(square)?)))
    }

    /// Puts a piece on a square, or empties it, and returns what stood there.
    #[inline]
    pub fn set(&mut self, square: Square, piece: Option<Piece>) -> Option<Piece> {
        let replaced = self.piece_at(square);
        if let Some(replaced) = replaced {
            self.lift(replaced, square);
        }
        if let Some(piece) = piece {
            self.place(piece, square);
        }
        replaced
    }

    /// The pieces of `color` that attack `square`, pinned or not.
    ///
    /// ```
    /// use outpost_rules::{Color, Position, Square};
    ///
    /// let f3 = Square::at(5, 2);
    /// assert_eq!(Position::default().board().attackers(f3, Color::White).count(), 3);
    /// ```
    #[inline]
    pub fn attackers(&self, square: Square, color: Color) -> Bitboard {
        self.attackers_through(square, self.occupied()) & self.side(color)
    }

    /// Every square that a piece of `color` attacks.
    #[inline]
    pub fn attacked_by(&self, color: Color) -> Bitboard {
        let side = self.side(color);
        let occupied = self.occupied();
        let mut attacked = attacks::pawns(color, self.pieces(color, Role::Pawn));
        for from in side & self.role(Role::Knight) {
            attacked |= attacks::knight(from);
        }
        for from in side & self.diagonal_sliders() {
            attacked |= attacks::bishop(from, occupied);
        }
        for from in side & self.straight_sliders() {
            attacked |= attacks::rook(from, occupied);
        }
        for from in side & self.role(Role::King) {
            attacked |= attacks::king(from);
        }
        attacked
    }

    /// The worth of `color`'s pieces in [points](Role::points).
    pub fn points(&self, color: Color) -> i32 {
        Role::ALL.into_iter().map(|role| role.points() * self.pieces(color, role).count() as i32).sum()
    }

    /// Both sides' attackers of `square`, if only `occupied` blocked the sliders.
    #[inline]
    pub(crate) fn attackers_through(&self, square: Square, occupied: Bitboard) -> Bitboard {
        attacks::pawn(Color::White, square) & self.pieces(Color::Black, Role::Pawn)
            | attacks::pawn(Color::Black, square) & self.pieces(Color::White, Role::Pawn)
            | attacks::knight(square) & self.role(Role::Knight)
            | attacks::king(square) & self.role(Role::King)
            | attacks::bishop(square, occupied) & self.diagonal_sliders()
            | attacks::rook(square, occupied) & self.straight_sliders()
    }

    #[inline]
    pub(crate) fn diagonal_sliders(&self) -> Bitboard {
        self.role(Role::Bishop) | self.role(Role::Queen)
    }

    #[inline]
    pub(crate) fn straight_sliders(&self) -> Bitboard {
        self.role(Role::Rook) | self.role(Role::Queen)
    }

    /// The square must be empty.
    #[inline]
    pub(crate) fn place(&mut self, piece: Piece, square: Square) {
        self.toggle(piece, square);
        self.roles[square.index()] = Some(piece.role);
    }

    /// The square must hold `piece`.
    #[inline]
    pub(crate) fn lift(&mut self, piece: Piece, square: Square) {
        self.toggle(piece, square);
        self.roles[square.index()] = None;
    }

    #[inline]
    fn toggle(&mut self, piece: Piece, square: Square) {
        self.by_role[piece.role as usize] ^= square.bit();
        self.by_color[piece.color as usize] ^= square.bit();
    }
}
