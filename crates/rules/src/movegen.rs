//! Legal move generation. Moves are found in sets and handed to a [`Sink`], which lists or merely counts them.

use arrayvec::ArrayVec;

use crate::{Bitboard, Move, Position, Role, Square, Wing, attacks};

/// Room for the legal moves of any position, composed ones included.
pub type MoveList = ArrayVec<Move, 288>;

/// Which legal moves to generate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveFilter {
    /// Every legal move.
    All,
    /// Captures and promotions.
    Noisy,
    /// All the others.
    Quiet,
}

trait Sink {
    fn single(&mut self, mv: Move);
    fn piece(&mut self, from: Square, targets: Bitboard);
    /// Pawn moves that each reach one of `targets` by adding `step` to the square's number.
    fn pawns(&mut self, targets: Bitboard, step: i8);
    fn promotions(&mut self, targets: Bitboard, step: i8);
}

struct Each<F>(F);

impl<F: FnMut(Move)> Sink for Each<F> {
    #[inline(always)]
    fn single(&mut self, mv: Move) {
        self.0(mv);
    }

    #[inline(always)]
    fn piece(&mut self, from: Square, targets: Bitboard) {
        targets.into_iter().for_each(|to| self.0(Move::plain(from, to)));
    }

    #[inline(always)]
    fn pawns(&mut self, targets: Bitboard, step: i8) {
        targets.into_iter().for_each(|to| self.0(Move::plain(to.offset(-step), to)));
    }

    #[inline(always)]
    fn promotions(&mut self, targets: Bitboard, step: i8) {
        for to in targets {
            Role::PROMOTIONS.into_iter().for_each(|role| self.0(Move::promote(to.offset(-step), to, role)));
        }
    }
}

struct Count(u32);

impl Sink for Count {
    #[inline(always)]
    fn single(&mut self, _: Move) {
        self.0 += 1;
    }

    #[inline(always)]
    fn piece(&mut self, _: Square, targets: Bitboard) {
        self.0 += targets.count();
    }

    #[inline(always)]
    fn pawns(&mut self, targets: Bitboard, _: i8) {
        self.0 += targets.count();
    }

    #[inline(always)]
    fn promotions(&mut self, targets: Bitboard, _: i8) {
        self.0 += 4 * targets.count();
    }
}

/// The squares that the moves go to. A castling goes to its rook.
struct Targets(Bitboard);

impl Sink for Targets {
    #[inline(always)]
    fn single(&mut self, mv: Move) {
        self.0 |= mv.to().bit();
    }

    #[inline(always)]
    fn piece(&mut self, _: Square, targets: Bitboard) {
        self.0 |= targets;
    }

    #[inline(always)]
    fn pawns(&mut self, targets: Bitboard, _: i8) {
        self.0 |= targets;
    }

    #[inline(always)]
    fn promotions(&mut self, targets: Bitboard, _: i8) {
        self.0 |= targets;
    }
}

impl Position {
    /// Every legal move.
    ///
    /// ```
    /// assert_eq!(outpost_rules::Position::default().legal_moves().len(), 20);
    /// ```
    pub fn legal_moves(&self) -> MoveList {
        let mut moves = MoveList::new();
        self.for_each_move(MoveFilter::All, |mv| moves.push(mv));
        moves
    }

    /// Calls `visit` with each legal move that passes the filter.
    #[inline]
    pub fn for_each_move(&self, filter: MoveFilter, visit: impl FnMut(Move)) {
        self.generate(filter, Bitboard::FULL, &mut Each(visit));
    }

    /// Calls `visit` with each legal move of the pieces on `origins`.
    pub(crate) fn for_each_move_from(&self, origins: Bitboard, visit: impl FnMut(Move)) {
        self.generate(MoveFilter::All, origins, &mut Each(visit));
    }

    /// Where the piece on a square can legally go. A king castles by going to its rook.
    pub(crate) fn targets_from(&self, from: Square) -> Bitboard {
        let mut targets = Targets(Bitboard::EMPTY);
        self.generate(MoveFilter::All, from.bit(), &mut targets);
        targets.0
    }

    /// The number of legal moves, without listing them.
    #[inline]
    pub fn count_moves(&self) -> u32 {
        let mut count = Count(0);
        self.generate(MoveFilter::All, Bitboard::FULL, &mut count);
        count.0
    }

    /// Whether a move from any source is legal here.
    pub fn is_legal(&self, mv: Move) -> bool {
        let board = self.board();
        let us = self.turn();
        let from = mv.from();
        let to = mv.to();
        match board.piece_at(from).filter(|piece| piece.color == us) {
            None => false,
            Some(piece) if piece.role != Role::Pawn && mv.is_plain() => {
                (attacks::of(piece, from, board.occupied()) & !board.side(us)).contains(to)
                    && match piece.role {
                        Role::King => self.is_safe(to, board.occupied() ^ from.bit()),
                        _ => (self.check_answers() & self.pin_line(from)).contains(to),
                    }
            }
            Some(_) => {
                let mut found = false;
                self.for_each_move_from(from.bit(), |legal| found |= legal == mv);
                found
            }
        }
    }

    #[inline(always)]
    fn generate(&self, filter: MoveFilter, movers: Bitboard, sink: &mut impl Sink) {
        let board = self.board();
        let us = self.turn();
        let king = self.king(us);
        let occupied = board.occupied();
        let movers = movers & board.side(us);
        let wanted = match filter {
            MoveFilter::All => !board.side(us),
            MoveFilter::Noisy => board.side(!us),
            MoveFilter::Quiet => !occupied,
        };
        let answers = self.check_answers();
        self.pawn_moves(filter, movers & board.role(Role::Pawn), answers, sink);

        let targets = wanted & answers;
        for from in movers & board.role(Role::Knight) & !self.pinned() {
            sink.piece(from, attacks::knight(from) & targets);
        }
        for from in movers & board.diagonal_sliders() {
            sink.piece(from, attacks::bishop(from, occupied) & targets & self.pin_line(from));
        }
        for from in movers & board.straight_sliders() {
            sink.piece(from, attacks::rook(from, occupied) & targets & self.pin_line(from));
        }

        if movers.contains(king) {
            for to in attacks::king(king) & wanted {
                if self.is_safe(to, occupied ^ king.bit()) {
                    sink.single(Move::plain(king, to));
                }
            }
            if filter != MoveFilter::Noisy && !self.in_check() {
                self.castling_moves(king, sink);
            }
        }
    }

    #[inline(always)]
    fn pawn_moves(&self, filter: MoveFilter, pawns: Bitboard, answers: Bitboard, sink: &mut impl Sink) {
        let board = self.board();
        let us = self.turn();
        let king = self.king(us);
        let empty = !board.occupied();
        let free = !self.pinned();
        // No pawn stands on a back rank, so a rotation serves as a shift in either direction.
        let shift = |set: Bitboard, step: i8| Bitboard(set.0.rotate_left(step as u32 & 63));
        let up = us.pick(8, -8);
        let last_rank = Bitboard::rank((!us).back_rank());
        let pushes = shift(pawns & (free | Bitboard::file(king.file())), up) & empty;

        if filter != MoveFilter::Noisy {
            sink.pawns(pushes & answers & !last_rank, up);
            sink.pawns(shift(pushes & Bitboard::rank(us.pick(2, 5)), up) & empty & answers, 2 * up);
        }
        if filter == MoveFilter::Quiet {
            return;
        }
        let [rising, falling] = attacks::diagonals(king);
        let (east_line, west_line) = us.pick((rising, falling), (falling, rising));
        let prey = board.side(!us) & answers;
        let east = shift(pawns & (free | east_line) & !Bitboard::file(7), up + 1) & prey;
        let west = shift(pawns & (free | west_line) & !Bitboard::file(0), up - 1) & prey;
        sink.pawns(east & !last_rank, up + 1);
        sink.pawns(west & !last_rank, up - 1);
        if ((pushes | east | west) & last_rank).any() {
            sink.promotions(pushes & answers & last_rank, up);
            sink.promotions(east & last_rank, up + 1);
            sink.promotions(west & last_rank, up - 1);
        }
        if let Some(to) = self.en_passant() {
            for from in self.en_passant_capturers(to) & pawns {
                sink.single(Move::en_passant(from, to));
            }
        }
    }

    #[inline(always)]
    fn castling_moves(&self, king: Square, sink: &mut impl Sink) {
        let us = self.turn();
        for rook in self.castling() & self.board().side(us) {
            let others = self.board().occupied() ^ king.bit() ^ rook.bit();
            if (attacks::between(king, rook) & others).any() {
                continue;
            }
            let (king_to, rook_to) = Wing::of(king, rook).destinations(us);
            let king_path = attacks::between(king, king_to) | king_to.bit();
            let rook_path = attacks::between(rook, rook_to) | rook_to.bit();
            // The rook is lifted for the test: in Chess960 it may be what shields the king's destination.
            if ((king_path | rook_path) & others).is_empty() && king_path.into_iter().all(|to| self.is_safe(to, others))
            {
                sink.single(Move::castle(king, rook));
            }
        }
    }

    /// The pawns that can legally capture on `skipped`. Two pawns leave their squares, so the board is tested afresh.
    #[inline]
    pub(crate) fn en_passant_capturers(&self, skipped: Square) -> Bitboard {
        let board = self.board();
        let us = self.turn();
        let victim = skipped.ahead(!us).bit();
        let is_legal = |from: &Square| {
            let occupied = board.occupied() ^ from.bit() ^ victim ^ skipped.bit();
            (board.attackers_through(self.king(us), occupied) & board.side(!us) & !victim).is_empty()
        };
        (attacks::pawn(!us, skipped) & board.pieces(us, Role::Pawn)).into_iter().filter(is_legal).collect()
    }

    /// The squares on which a piece other than the king may land: all of them, unless there is a check to answer.
    #[inline(always)]
    fn check_answers(&self) -> Bitboard {
        match self.checkers().first() {
            None => Bitboard::FULL,
            Some(_) if self.checkers().has_several() => Bitboard::EMPTY,
            Some(checker) => attacks::between(self.king(self.turn()), checker) | checker.bit(),
        }
    }

    #[inline(always)]
    fn pin_line(&self, from: Square) -> Bitboard {
        if self.pinned().contains(from) { attacks::ray(self.king(self.turn()), from) } else { Bitboard::FULL }
    }

    /// Whether the king of the side to move could stand on `square`.
    #[inline(always)]
    fn is_safe(&self, square: Square, occupied: Bitboard) -> bool {
        let board = self.board();
        let us = self.turn();
        let enemies = board.side(!us);
        let leapers = attacks::pawn(us, square) & board.role(Role::Pawn)
            | attacks::knight(square) & board.role(Role::Knight)
            | attacks::king(square) & board.role(Role::King);
        let sliders = attacks::bishop(square, occupied) & board.diagonal_sliders()
            | attacks::rook(square, occupied) & board.straight_sliders();
        ((leapers | sliders) & enemies).is_empty()
    }
}
