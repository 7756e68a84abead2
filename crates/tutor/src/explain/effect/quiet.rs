//! What a move defends, improves or prepares.

use outpost_rules::{Bitboard, Board, Move, Position, Role, Square, attacks};

use super::{Seen, Weighed, all, en_prise, is_defensive, is_ending};
use crate::explain::claim::Effect;
use crate::explain::probe::Probe;
use crate::explain::win::DECIDED;
use crate::geometry::{Placed, is_in_danger, officers, reach};
use crate::material::{self, takings};
use crate::structure::*;
use crate::tactic::Pattern;

impl Seen<'_> {
    pub(super) fn defences(&mut self) {
        let threatened = en_prise(self.before);
        let Some(passed) = self.after.after_pass().or(Some(*self.after)) else { return };
        let still = if self.after.in_check() { threatened } else { en_prise(&passed) };
        let weight = |piece: Placed| if piece.role == Role::Pawn { 41 } else { 60 };
        if threatened.contains(self.mv.from())
            && !still.contains(self.mv.to())
            && !self.is_taken()
            && takings(self.before, self.mv) <= 1
        {
            let piece = Placed::on(self.before.board(), self.mv.from());
            self.add(if piece.role == Role::Pawn { 24 } else { 43 }, Effect::Saves(piece));
        }
        let is_hunted = |position: &Position, square| {
            (position.board().pieces(!self.side(), Role::Knight) & attacks::knight(square)).any()
        };
        let is_spared =
            is_hunted(self.before, self.mv.from()) && !is_hunted(self.after, self.mv.to()) && !self.is_taken();
        if self.piece().role == Role::Bishop
            && is_spared
            && !threatened.contains(self.mv.from())
            && takings(self.before, self.mv) == 0
        {
            self.add(38, Effect::AvoidsTrade(Placed::on(self.before.board(), self.mv.from())));
        }
        let guarded = self.newly_reached() & self.board().side(self.side()) & !self.board().role(Role::King);
        if let Some(piece) = self.greatest(guarded & threatened & !still) {
            self.add(weight(piece), Effect::Defends(piece));
        } else if let Some(piece) = self.greatest(guarded & self.board().attacked_by(!self.side())) {
            self.add(26, Effect::Supports(piece));
        } else if let Some(piece) = self.greatest(guarded) {
            self.add(5, Effect::Supports(piece));
        }
        let stops = |mate: &Move| !self.after.is_legal(*mate) || !material::is_mate(&self.after.after(*mate));
        if let Some(mate) = material::mate_threat(self.before).filter(stops).filter(|_| !self.after.in_check()) {
            self.add(88, Effect::Stops(mate));
        }
        let freed = pinned_pieces(self.before.board(), self.side()) & !pinned_pieces(self.board(), self.side());
        if let Some(piece) = self.greatest(freed & !self.mv.from().bit()) {
            self.add(40, Effect::Unpins(piece));
        }
    }

    pub(super) fn pawn_play(&mut self) {
        let (side, square) = (self.side(), self.mv.to());
        let king = self.after.king(!side);
        let has_queen = self.board().pieces(side, Role::Queen).any();
        if let Some(pawn) = self.greatest(self.newly_reached() & self.enemies() & self.board().role(Role::Pawn)) {
            if takings(self.before, self.mv) > 0 {
                self.add(20, Effect::Challenges(pawn));
            } else if (3..=4).contains(&square.file()) && (3..=4).contains(&king.file()) && has_queen {
                self.add(50, Effect::OpensCentre);
            } else if pawn.square.distance(king) <= 2 && has_queen && is_tucked_away(self.after, !side) {
                self.add(52, Effect::StormsKing(pawn));
            } else if let Some(ward) = self.undermined(pawn) {
                self.add(55, Effect::Undermines(pawn, ward));
            } else {
                self.add(39, Effect::Challenges(pawn));
            }
        } else if CENTRE.contains(square) && !self.is_ending() && takings(self.before, self.mv) == 0 {
            self.add(32, Effect::TakesCentre);
        } else if advance(square, side) >= 3 && takings(self.before, self.mv) == 0 {
            self.add(if advance(square, side) >= 4 { 25 } else { 16 }, Effect::GainsSpace);
        }
        let sliders = self.board().side(side) & (self.board().role(Role::Bishop) | self.board().role(Role::Rook));
        let gained = |&piece: &Square| mobility(self.board(), piece) - mobility(self.before.board(), piece);
        if let Some(piece) = sliders.into_iter().max_by_key(gained).filter(|piece| gained(piece) >= 3) {
            self.add(33, Effect::Frees(self.placed(piece)));
        }
        let own_king = self.after.king(side);
        let was_shut_in =
            (attacks::king(own_king) & !Bitboard::rank(own_king.rank()) & !self.before.board().side(side)).is_empty();
        if advance(own_king, side) == 0
            && was_shut_in
            && own_king.distance(self.mv.from()) == 1
            && is_tucked_away(self.after, side)
        {
            self.add(22, Effect::GivesKingAir);
        }
        let kings_are_close = own_king.distance(king) == 2;
        let king_gives_way = self.play.get(1).is_some_and(|reply| reply.from() == king);
        // A pawn that gets this far is breaking through, and not marking time.
        let is_spare = takings(self.before, self.mv) == 0 && advance(self.mv.to(), side) < 5;
        if officers(self.board()).is_empty() && kings_are_close && king_gives_way && is_spare {
            self.add(46, Effect::GainsTempo);
        }
        let visitors = self.board().attacked_by(!side) & self.newly_reached() & !self.board().occupied();
        if let Some(covered) = visitors.first().or(self.newly_reached().first()) {
            self.add(if visitors.any() { 15 } else { 2 }, Effect::Covers(covered));
        }
    }

    /// What only this pawn supports, and the mover already attacks.
    fn undermined(&self, pawn: Placed) -> Option<Placed> {
        let is_weakened = |&ward: &Square| {
            let supports = self.board().attackers(ward, !self.side()) & self.board().role(Role::Pawn);
            supports == pawn.square.bit() && self.board().attackers(ward, self.side()).any()
        };
        self.greatest((reach(self.board(), pawn.square) & self.enemies()).into_iter().filter(is_weakened).collect())
    }

    pub(super) fn king_play(&mut self) {
        let (side, from, to) = (self.side(), self.mv.from(), self.mv.to());
        if self.mv.is_castle() {
            return self.add(47, Effect::Castles);
        }
        if !self.is_ending() {
            let danger = |position: &Position| king_danger(position, side);
            if danger(self.after) < danger(self.before) || from_centre(to) > from_centre(from) {
                self.add(27, Effect::SheltersKing);
            }
            return;
        }
        if officers(self.board()).is_empty() && kings_are_opposed(self.after) {
            self.add(60, Effect::TakesOpposition);
        }
        // The pawn that the king takes in the line is the one that it was going for.
        let mut steps = self.play.history().steps().enumerate().skip(2).step_by(2);
        let is_held = |pawn: &Square| (self.board().attackers(*pawn, !side) & !self.board().role(Role::King)).any();
        let is_in_reach =
            |pawn: &Square| officers(self.board()).is_empty() || !is_held(pawn) && to.distance(*pawn) <= 3;
        let taken = steps.find_map(|(ply, (before, mv))| {
            let is_hunt = before.mover(mv).role == Role::King && before.victim(mv) == Some(Role::Pawn);
            is_hunt.then(|| self.play.origin(mv.to(), ply))
        });
        let is_nearer = |pawn: &Square| nearness(to, *pawn) < nearness(from, *pawn);
        let is_pawn = |square: &Square| self.board().pieces(!side, Role::Pawn).contains(*square);
        if let Some(pawn) = taken.filter(is_nearer).filter(is_pawn).filter(is_in_reach) {
            self.add(52, Effect::KingHunts(self.placed(pawn)));
        }
        let runner = passed_pawns(self.board(), side).into_iter().filter(is_nearer).min_by_key(|it| to.distance(*it));
        if let Some(pawn) = runner
            .filter(|&pawn| to.distance(pawn) <= 2 && (advance(pawn, side) >= 4 || officers(self.board()).is_empty()))
        {
            self.add(38, Effect::KingSupports(self.placed(pawn)));
        }
        if from_centre(to) < from_centre(from) && advance(to, side) <= 5 && advance(to, side) >= advance(from, side) {
            self.add(36, Effect::KingCentralises);
        }
    }

    pub(super) fn piece_play(&mut self) {
        let (side, piece, from) = (self.side(), self.piece(), self.mv.from());
        let board = *self.board();
        let their_queen = board.pieces(!side, Role::Queen);
        let faces_queen = |position: &Position, square| (reach(position.board(), square) & their_queen).any();
        if piece.role == Role::Queen && takings(self.before, self.mv) == 0 {
            match (faces_queen(self.before, from), faces_queen(self.after, piece.square)) {
                (false, true) => {
                    self.add(48, Effect::OffersQueens);
                    self.simplifies();
                }
                (true, false) => self.add(45, Effect::KeepsQueens),
                _ => {}
            }
        }
        if self.is_taken() {
            return;
        }
        let attackers = king_attackers(self.after, side);
        let joins = attackers.contains(piece.square) && !king_attackers(self.before, side).contains(from);
        if joins && board.pieces(side, Role::Queen).any() && !self.after.in_check() {
            // The line has to go on to trouble the king.
            let strikes = |ply: usize| {
                let is_near = self.play.get(ply).is_some_and(|mv| mv.to().distance(self.play.at(ply).king(!side)) <= 2);
                is_near || self.play.at(ply + 1).checkers().any() && self.play.get(ply).is_some()
            };
            let is_for_its_own_sake = takings(self.before, self.mv) == 0;
            let is_real = attackers.has_several() && is_for_its_own_sake && [2, 4, 6].into_iter().any(strikes);
            self.add(if is_real { 49 } else { 21 }, Effect::JoinsAttack(piece));
        }
        if undeveloped(self.before, side).contains(from) {
            self.add(34, Effect::Develops(piece));
        }
        if piece.role == Role::Rook
            && from.file() != piece.square.file()
            && is_open(&board, piece.square)
            && !self.is_ending()
        {
            self.add(35, Effect::TakesOpenFile(piece));
        }
        if rooks_on_seventh(self.after, side).contains(piece.square) && advance(from, side) != 6 {
            self.add(47, Effect::ReachesSeventh(piece));
        }
        let is_lodged = piece.role == Role::Knight
            && is_posted(piece.square, side)
            && advance(piece.square, side) >= 4
            && !ahead(board.pieces(!side, Role::Pawn).sideways(), !side).contains(piece.square)
            && self.play.at(4).board().role_at(piece.square) == Some(Role::Knight);
        if is_lodged || outposts(&board, side).contains(piece.square) {
            self.add(44, Effect::TakesOutpost(piece));
        } else if piece.role != Role::Rook && from_centre(piece.square) == 0 && from_centre(from) > 0 {
            self.add(30, Effect::Centralises(piece));
        }
        // The pawn that the piece takes in the line is the one that it was going for.
        let mut square = piece.square;
        for ply in [2, 4, 6] {
            let Some(next) = self.play.get(ply).filter(|next| next.from() == square) else { continue };
            let then = self.play.at(ply);
            let was_in_reach = reach(self.before.board(), from).contains(next.to());
            if then.victim(next) == Some(Role::Pawn)
                && then.exchange_gains(next, 100)
                && !was_in_reach
                && (reach(&board, piece.square).contains(next.to()) || !self.play.starts_sharply())
                && board.pieces(!side, Role::Pawn).contains(next.to())
            {
                self.add(40, Effect::Hunts(self.placed(next.to())));
                break;
            }
            square = next.to();
        }
        let gained = mobility(&board, piece.square) - mobility(self.before.board(), from);
        if gained >= 2 {
            self.add(if gained >= 4 { 25 } else { 13 }, Effect::Activates(piece));
        }
    }

    pub(super) fn blockade(&mut self) {
        let side = self.side();
        let blocked = self.mv.landing().bit().forward(side) & self.board().pieces(!side, Role::Pawn);
        let is_entombed = |&bishop: &Square| {
            self.piece().role == Role::Pawn
                && (reach(self.board(), bishop) & blocked).any()
                && mobility(self.board(), bishop) <= 2
        };
        if let Some(bishop) =
            self.board().pieces(!side, Role::Bishop).into_iter().find(is_entombed).filter(|_| !self.is_taken())
        {
            self.add(62, Effect::Entombs(self.placed(bishop)));
        }
    }

    pub(super) fn passed_pawns(&mut self) {
        let (side, piece) = (self.side(), self.piece());
        let own = passed_pawns(self.board(), side);
        let matters = |pawn: Square, color| advance(pawn, color) >= if is_ending(self.before) { 2 } else { 4 };
        let mut found = Vec::new();
        if piece.role == Role::Pawn && own.contains(piece.square) && matters(piece.square, side) && !self.is_taken() {
            let weight = 26 + 6 * i32::from(advance(piece.square, side));
            let was_passed = passed_pawns(self.before.board(), side).contains(self.mv.from());
            found.push(if was_passed {
                (weight, Effect::PushesPassedPawn(piece))
            } else {
                (weight + 8, Effect::MakesPassedPawn(piece))
            });
        }
        let backed = own & self.newly_reached() & ahead(piece.square.bit(), side);
        if let Some(pawn) = backed.first().filter(|&pawn| piece.role == Role::Rook && advance(pawn, side) >= 3) {
            found.push((50, Effect::BacksPawn(self.placed(pawn))));
        }
        for pawn in passed_pawns(self.board(), !side).into_iter().filter(|&pawn| matters(pawn, !side)) {
            let path = ahead(pawn.bit(), !side);
            let holds = |board: &Board, square: Square| ((reach(board, square) | square.bit()) & path).any();
            let queening = Square::at(pawn.file(), side.back_rank());
            let is_behind = |square: Square| ahead(pawn.bit(), side).contains(square);
            let weight = 22 + 6 * i32::from(advance(pawn, !side));
            let runs_back = piece.role == Role::King
                && self.is_ending()
                && self.play.centipawns() > -DECIDED
                && piece.square.distance(queening) < self.mv.from().distance(queening)
                && piece.square.distance(queening) <= pawn.distance(queening);
            if piece.role == Role::Rook && is_behind(piece.square) && self.newly_reached().contains(pawn) {
                found.push((weight + 5, Effect::GetsBehindPawn(self.placed(pawn))));
            } else if runs_back
                || holds(self.board(), piece.square)
                    && !holds(self.before.board(), self.mv.from())
                    && advance(pawn, !side) >= 4
            {
                found.push((weight, Effect::StopsPawn(self.placed(pawn))));
            }
        }
        self.found.extend(found);
    }

    /// What the line does next, if this move is what makes that possible.
    pub(super) fn preparation(&mut self, probe: &Probe) {
        let (Some(next), false) = (self.play.get(2), self.is_taken()) else { return };
        let then = self.play.at(2);
        let onward = [2, 4]
            .into_iter()
            .find_map(|ply| Some((self.play.at(ply), self.play.get(ply).filter(|mv| mv.from() == self.mv.landing())?)));
        if let Some((then, onward)) = onward {
            let goal = Placed { role: self.piece().role, square: onward.landing() };
            let is_by_choice =
                !is_in_danger(then.board(), onward.from()) && !then.in_check() && takings(then, onward) == 0;
            if is_by_choice
                && goal.role != Role::Pawn
                && advance(goal.square, self.side()) >= advance(self.mv.to(), self.side())
                && onward.to() != self.mv.from()
            {
                self.add(if goal.role == Role::Knight { 39 } else { 23 }, Effect::HeadsFor(goal));
            }
        }
        if takings(then, next) > 0 || then.in_check() || self.after.in_check() || next.from() == self.mv.landing() {
            return;
        }
        let was_sound = self.before.is_legal(next) && self.before.exchange_gains(next, 0);
        let is_sound = |position: &Position| position.is_legal(next) && position.exchange_gains(next, 0);
        if !was_sound && self.after.after_pass().is_some_and(|passed| is_sound(&passed)) {
            let effects = self.play.tail(2).map(|rest| all(&probe.at_a_glance(), &rest)).unwrap_or_default();
            let is_aim = |(weight, effect): &Weighed| {
                *weight >= 39
                    && !is_defensive(effect)
                    && effect.sequel().is_none()
                    && !matches!(
                        effect,
                        Effect::Attacks(Placed { role: Role::Pawn, .. }) | Effect::Tactic(Pattern::Traps(_))
                    )
            };
            match effects.into_iter().find(is_aim).filter(|_| !next.is_castle()) {
                Some((_, aim)) => self.add(46, Effect::Intends(next, Some(Box::new(aim)))),
                // Many a move makes another legal, and is not played for that.
                None if next.is_castle() || then.mover(next).role == Role::Pawn => self.add(37, Effect::Prepares(next)),
                None => {}
            }
        }
    }
}
