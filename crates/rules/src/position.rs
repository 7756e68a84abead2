use crate::{Bitboard, Board, Color, IllegalSetup, Move, Piece, Role, Setup, Square, Wing, attacks, zobrist};

/// A legal position. The default is the standard start.
///
/// ```
/// use outpost_rules::Position;
///
/// let start = Position::default();
/// let next = start.after(start.parse_move("e4")?);
/// assert_eq!(next.to_string(), "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1");
/// # Ok::<(), outpost_rules::MoveError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Position {
    setup: Setup,
    hash: u64,
    checkers: Bitboard,
    pinned: Bitboard,
}

impl TryFrom<Setup> for Position {
    type Error = IllegalSetup;

    fn try_from(setup: Setup) -> Result<Position, IllegalSetup> {
        setup.validate()?;
        let pieces = setup.board.iter().fold(0, |hash, (square, piece)| hash ^ zobrist::piece(piece, square));
        let mut position = Position {
            setup: Setup { en_passant: None, move_number: setup.move_number.max(1), ..setup },
            hash: pieces ^ zobrist::castling(setup.castling) ^ setup.turn.pick(0, zobrist::BLACK_TO_MOVE),
            checkers: Bitboard::EMPTY,
            pinned: Bitboard::EMPTY,
        };
        position.find_checks_and_pins();
        if let Some(skipped) = setup.en_passant {
            position.offer_en_passant(skipped);
        }
        Ok(position)
    }
}

impl Position {
    /// All that a FEN says of the position, as a start for editing it.
    #[inline]
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// Where the pieces stand.
    #[inline]
    pub fn board(&self) -> &Board {
        &self.setup.board
    }

    /// The side to move.
    #[inline]
    pub fn turn(&self) -> Color {
        self.setup.turn
    }

    /// The squares of the rooks that may still castle.
    #[inline]
    pub fn castling(&self) -> Bitboard {
        self.setup.castling
    }

    /// The en passant target, only if the capture is legal.
    #[inline]
    pub fn en_passant(&self) -> Option<Square> {
        self.setup.en_passant
    }

    /// Plies since the last capture or pawn move.
    #[inline]
    pub fn quiet_plies(&self) -> u32 {
        self.setup.quiet_plies
    }

    /// The number of the move to be played. It starts at 1 and grows after Black's move.
    #[inline]
    pub fn move_number(&self) -> u32 {
        self.setup.move_number
    }

    /// The Zobrist hash, equal for positions that count as repetitions of each other.
    #[inline]
    pub fn hash(&self) -> u64 {
        self.hash
    }

    /// The pieces that give check to the side to move.
    #[inline]
    pub fn checkers(&self) -> Bitboard {
        self.checkers
    }

    /// Whether the side to move is in check.
    #[inline]
    pub fn in_check(&self) -> bool {
        self.checkers.any()
    }

    /// The pieces of the side to move that shield their king from a slider.
    #[inline]
    pub fn pinned(&self) -> Bitboard {
        self.pinned
    }

    /// The square of a side's king. A legal position has exactly one.
    #[inline]
    pub fn king(&self, color: Color) -> Square {
        Square::new(self.board().pieces(color, Role::King).0.trailing_zeros() as u8)
    }

    /// The piece that a legal move moves.
    #[inline]
    pub fn mover(&self, mv: Move) -> Piece {
        self.board().role_at(mv.from()).unwrap_or(Role::Pawn).of(self.turn())
    }

    /// What a legal move captures.
    #[inline]
    pub fn victim(&self, mv: Move) -> Option<Role> {
        if mv.is_castle() {
            None
        } else if mv.is_en_passant() {
            Some(Role::Pawn)
        } else {
            self.board().role_at(mv.to())
        }
    }

    /// The position after a move. See [`play`](Position::play).
    #[inline]
    #[must_use]
    pub fn after(&self, mv: Move) -> Position {
        let mut next = *self;
        next.play(mv);
        next
    }

    /// Plays a move, which must be legal. [`History::play`](crate::History::play) is the checked form.
    #[inline]
    pub fn play(&mut self, mv: Move) {
        self.play_inline(mv);
    }

    /// For callers that read little of the result, so that the compiler can drop the rest of the work.
    #[inline(always)]
    pub(crate) fn play_inline(&mut self, mv: Move) {
        debug_assert!(self.is_legal(mv), "{mv:?} is not legal in {self}");
        let us = self.turn();
        let from = mv.from();
        let to = mv.to();
        let mover = self.mover(mv);
        self.setup.quiet_plies = self.setup.quiet_plies.saturating_add(1);
        self.lift(mover, from);
        if mv.is_castle() {
            let (king_to, rook_to) = Wing::of(from, to).destinations(us);
            self.lift(Role::Rook.of(us), to);
            self.place(mover, king_to);
            self.place(Role::Rook.of(us), rook_to);
        } else {
            if let Some(victim) = self.victim(mv) {
                self.lift(victim.of(!us), if mv.is_en_passant() { to.ahead(!us) } else { to });
                self.setup.quiet_plies = 0;
            }
            self.place(mv.promotion().map_or(mover, |role| role.of(us)), to);
        }

        let disturbed = if mover.role == Role::King { Bitboard::rank(us.back_rank()) } else { from.bit() };
        let lost_rights = self.setup.castling & (disturbed | to.bit());
        self.setup.castling ^= lost_rights;
        self.hash ^= zobrist::castling(lost_rights);

        self.end_turn();
        if mover.role == Role::Pawn {
            self.setup.quiet_plies = 0;
            if from.index() ^ to.index() == 16 {
                self.offer_en_passant(from.ahead(us));
            }
        }
    }

    /// The position if the side to move passed, which it cannot do in check.
    #[inline]
    pub fn after_pass(&self) -> Option<Position> {
        let mut next = (!self.in_check()).then_some(*self)?;
        next.setup.quiet_plies = next.setup.quiet_plies.saturating_add(1);
        next.end_turn();
        Some(next)
    }

    #[inline(always)]
    fn end_turn(&mut self) {
        self.hash ^= zobrist::en_passant(self.setup.en_passant.take()) ^ zobrist::BLACK_TO_MOVE;
        self.setup.move_number = self.setup.move_number.saturating_add(self.turn().pick(0, 1));
        self.setup.turn = !self.turn();
        self.find_checks_and_pins();
    }

    #[inline(always)]
    fn find_checks_and_pins(&mut self) {
        let us = self.turn();
        let board = &self.setup.board;
        let king = self.king(us);
        let enemies = board.side(!us);
        let leapers =
            attacks::knight(king) & board.role(Role::Knight) | attacks::pawn(us, king) & board.role(Role::Pawn);
        let [rising, falling] = attacks::diagonals(king);
        let aimed = (rising | falling) & board.diagonal_sliders()
            | (Bitboard::file(king.file()) | Bitboard::rank(king.rank())) & board.straight_sliders();
        let mut checkers = leapers & enemies;
        let mut pinned = Bitboard::EMPTY;
        for slider in aimed & enemies {
            let shields = attacks::between(king, slider) & board.occupied();
            if shields.is_empty() {
                checkers |= slider.bit();
            } else if !shields.has_several() {
                pinned |= shields & !enemies;
            }
        }
        (self.checkers, self.pinned) = (checkers, pinned);
    }

    #[inline]
    fn offer_en_passant(&mut self, skipped: Square) {
        if self.en_passant_capturers(skipped).any() {
            self.setup.en_passant = Some(skipped);
            self.hash ^= zobrist::en_passant(Some(skipped));
        }
    }

    #[inline]
    fn lift(&mut self, piece: Piece, square: Square) {
        self.setup.board.lift(piece, square);
        self.hash ^= zobrist::piece(piece, square);
    }

    #[inline]
    fn place(&mut self, piece: Piece, square: Square) {
        self.setup.board.place(piece, square);
        self.hash ^= zobrist::piece(piece, square);
    }
}
