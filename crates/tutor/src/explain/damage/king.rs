//! What a move does to its own king, in the middlegame and in an ending.

use outpost_rules::{Bitboard, Position, Role, Square, attacks};

use super::Damage;
use crate::explain::claim::{Effect, Feature, Flaw};
use crate::explain::plan::Plan;
use crate::geometry::reach;
use crate::material::takings;
use crate::structure::*;

impl Damage<'_> {
    pub(super) fn ending(&mut self) {
        let their_king = self.before.king(!self.side());
        let comes_forward = self.played.get(1).is_some_and(|step| {
            let is_forward = advance(step.to(), !self.side()) > advance(their_king, !self.side());
            step.from() == their_king && takings(self.after, step) == 0 && is_forward
        });
        if self.after.in_check() && !self.better.at(1).in_check() && comes_forward {
            self.add(72, Flaw::HelpsKing);
        }
        if self.mover().role != Role::King {
            return;
        }
        let (from, to, other) = (self.mv.from(), self.mv.to(), self.better.first());
        let strays = |&pawn: &Square| {
            let queening = Square::at(pawn.file(), self.side().back_rank());
            let better_goes = other.from() == from && other.to().distance(queening) < to.distance(queening);
            better_goes && to.distance(queening) >= from.distance(queening) && to.distance(pawn) > from.distance(pawn)
        };
        let runner = passed_pawns(self.before.board(), !self.side()).into_iter().find(strays);
        self.add(70, runner.map(|pawn| Flaw::KingStrays(self.placed(pawn))));
        let better_comes_up = other.from() == from && from_centre(other.to()) < from_centre(to);
        if better_comes_up
            && from_centre(to) >= from_centre(from)
            && advance(to, self.side()) <= advance(from, self.side())
        {
            self.add(52, Flaw::PassiveKing);
        }
    }

    pub(super) fn king(&mut self) {
        let (before, after, side, role) = (self.before, self.after, self.side(), self.mover().role);
        if before.board().pieces(!side, Role::Queen).is_empty() {
            return;
        }
        let may_castle = |position: &Position| (position.castling() & position.board().side(side)).any();
        if role == Role::King
            && may_castle(before)
            && (may_castle(self.better.at(1)) || self.better.first().is_castle())
        {
            self.add(75, Flaw::GivesUpCastling);
        }
        let king = before.king(side);
        let comes_out = advance(self.mv.to(), side) > advance(self.better.at(1).king(side), side).max(1);
        if role == Role::King && comes_out && !self.is_retaken() {
            self.add(74, Flaw::KingComesOut);
        }
        self.add(77, self.opened_file().map(Flaw::OpensFile));
        let is_lunge = role == Role::Pawn && self.mv.from().file() == 6 && advance(self.mv.to(), side) == 3;
        let has_no_other_home =
            (undeveloped(before, side) & (Bitboard::file(1) | Bitboard::file(2))).any() || !may_castle(after);
        if is_lunge && king.file() == 4 && has_no_other_home && takings(before, self.mv) == 0 {
            self.add(67, Flaw::WeakensKingside);
        }
        if role != Role::Pawn || self.mv.from().distance(king) > 2 || self.better.first().from() == self.mv.from() {
            return;
        }
        let near_king: Bitboard = Square::all()
            .filter(|square| square.distance(king) <= 2 && advance(*square, side) <= advance(king, side))
            .collect();
        let is_opened =
            |&slider: &Square| (reach(after.board(), slider) & !reach(before.board(), slider) & near_king).any();
        let bishop = after.board().pieces(!side, Role::Bishop).into_iter().find(is_opened);
        self.add(76, bishop.map(|bishop| Flaw::OpensDiagonal(self.placed(bishop))));
        let is_wing = !(3..=4).contains(&self.mv.from().file());
        let levers = attacks::pawn(side, self.mv.to()) & after.board().pieces(!side, Role::Pawn);
        let is_used = self.played.moves().iter().skip(1).step_by(2).take(3).any(|mv| mv.to() == self.mv.to());
        if is_wing && is_tucked_away(before, side) && takings(before, self.mv) == 0 {
            self.add(73, levers.first().filter(|_| is_used).map(|pawn| Flaw::OffersHook(self.placed(pawn))));
        }
        let gaps = |position: &Position| gaps_in_cover(position, side);
        let goes_for_king = self.reply_does(|_, effect| {
            use Effect::*;
            matches!(effect, ThreatensMate(_) | StopsCastling | DrivesKing | Checks | BreaksCover | StormsKing(_))
        });
        let is_attack = matches!(self.reply.and_then(Plan::feature), Some(Feature::Attack(..) | Feature::ExposedKing));
        if is_wing && gaps(after) > gaps(before).max(gaps(self.better.at(1))) && (goes_for_king || is_attack) {
            self.add(70, Flaw::LoosensKing);
        }
    }

    /// A square on a file by the king that an exchange of pawns opens, and that a rook or the queen then uses.
    fn opened_file(&self) -> Option<Square> {
        let (side, king) = (self.side(), self.before.king(self.side()));
        self.before.victim(self.mv).filter(|&victim| victim == Role::Pawn)?;
        let is_clear = |position: &Position, square: Square| {
            (position.board().pieces(!side, Role::Pawn) & Bitboard::file(square.file())).is_empty()
        };
        let is_used = |square: Square| {
            let board = self.played.at(6).board();
            (board.pieces(!side, Role::Rook) & Bitboard::file(square.file())).any()
        };
        let is_opened = |&square: &Square| {
            let is_new = !is_clear(self.before, square) && !is_clear(self.better.at(4), square);
            square.file().abs_diff(king.file()) <= 1 && is_new && is_clear(self.played.at(2), square) && is_used(square)
        };
        Some(self.mv.to()).filter(is_opened).filter(|_| self.played.chance() < 45.0)
    }
}
