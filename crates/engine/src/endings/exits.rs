//! Captures and pawn moves, which leave a table for one that is already solved.

use outpost_rules::{Bitboard, Color, Square, attacks};

use super::placement::{Placed, Placement};
use super::table::{Metric, Tables};
use super::value::{Row, Value, read};

/// The exits of one placement, for one side to move.
pub(super) struct Exits<'a> {
    pub tables: &'a Tables,
    pub placement: Placement,
    pub turn: Color,
    /// Is given the value that an exit leaves to the opponent, and the squares of Black's king for which it does.
    pub found: &'a mut dyn FnMut(Value, Bitboard),
}

impl Exits<'_> {
    /// `legal` holds the squares on which Black's king may stand before the move.
    pub fn visit(&mut self, legal: Bitboard) {
        for (placed, other) in self.placement.pairs() {
            if placed.piece.color != self.turn {
                self.king_takes(placed.square, other, legal);
                continue;
            }
            if let Some(victim) = other.filter(|other| other.piece.color != self.turn) {
                self.piece_takes(placed, victim.square, legal);
            }
            if placed.is_pawn() {
                self.pawn_advances(placed, other, legal);
            }
        }
    }

    fn king_takes(&mut self, target: Square, left: Option<Placed>, legal: Bitboard) {
        let white_king = self.placement.white_king;
        match self.turn {
            Color::White => {
                if attacks::king(white_king).contains(target) {
                    self.enter(&Placement::new(target, left, None), legal);
                }
            }
            Color::Black => {
                let after = Placement::new(white_king, left, None);
                if after.legal(Color::White).contains(target) {
                    let value = self.tables.value(&after, target, Color::White, Metric::Mate);
                    (self.found)(value, legal & attacks::king(target));
                }
            }
        }
    }

    fn piece_takes(&mut self, taker: Placed, target: Square, legal: Bitboard) {
        if taker.attacks(self.placement.occupied()).contains(target) {
            for arrived in taker.arrivals(target) {
                let after = Placement::new(self.placement.white_king, Some(arrived), None);
                self.enter(&after, legal & !attacks::between(taker.square, target));
            }
        }
    }

    fn pawn_advances(&mut self, pawn: Placed, other: Option<Placed>, legal: Bitboard) {
        let white_king = self.placement.white_king;
        let occupied = self.placement.occupied();
        let passed = pawn.ahead();
        if occupied.contains(passed) {
            return;
        }
        for arrived in pawn.arrivals(passed) {
            self.enter(&Placement::new(white_king, Some(arrived), other), legal);
        }
        if pawn.square.relative_to(self.turn).rank() != 1 {
            return;
        }
        let square = Placed { square: passed, ..pawn }.ahead();
        if occupied.contains(square) {
            return;
        }
        let after = Placement::new(white_king, Some(Placed { square, ..pawn }), other);
        let kings = legal & !passed.bit();
        let beside = square.bit().sideways();
        match other.filter(|other| other.is_pawn() && other.piece.color != self.turn && beside.contains(other.square)) {
            Some(taker) => self.allow_en_passant(&after, Placed { square: passed, ..taker }, kings),
            None => self.enter(&after, kings),
        }
    }

    /// Tables know nothing of en passant, so the opponent gets the better of the table's value and the capture.
    fn allow_en_passant(&mut self, after: &Placement, arrived: Placed, kings: Bitboard) {
        let taken = Placement::new(after.white_king, Some(arrived), None);
        for king in kings & after.legal(!self.turn) {
            let mut value = self.tables.value(after, king, !self.turn, Metric::Mate);
            if taken.legal(self.turn).contains(king) {
                value = value.or_better(self.tables.value(&taken, king, self.turn, Metric::Mate).before_move());
            }
            (self.found)(value, king.bit());
        }
    }

    /// A move to `after` that leaves Black's king where it is, on any of `kings`.
    fn enter(&mut self, after: &Placement, kings: Bitboard) {
        let tables = self.tables;
        let opponent = !self.turn;
        let kings = kings & after.legal(opponent);
        let mut gathered = Row::default();
        if after.is_stored_swapped() {
            // That table's rows run over the other king, so this one is gathered square by square.
            gathered = Row::from_fn(kings, |king| tables.value(after, king, opponent, Metric::Mate));
        } else {
            let symmetry = after.symmetry();
            let stored = tables.of(after, Metric::Mate).row(after.index(symmetry), opponent);
            for (plane, &stored) in gathered.0.iter_mut().zip(stored) {
                *plane = symmetry.inverse().squares(stored);
            }
        }
        let mut left = kings;
        while let Some(king) = left.first() {
            let (value, alike) = read(&gathered.0, king);
            (self.found)(value, left & alike);
            left &= !alike;
        }
    }
}
