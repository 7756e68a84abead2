//! What a move leaves unguarded.

use outpost_rules::Role;

use super::Damage;
use crate::explain::claim::Flaw;
use crate::explain::effect::{self, TELLING, en_prise, is_defensive};
use crate::explain::flaw::{counterattack, is_avoided, uncovered, unsafe_square};
use crate::geometry::{Placed, is_defended, officers, reach};
use crate::material::takings;
use crate::structure::*;

impl Damage<'_> {
    /// What the opponent's line goes on to use, that the move left open.
    pub(super) fn guards(&mut self) {
        let Some(key) = self.played.get(1) else { return };
        let is_loss = self.played.settled_lead(6, self.side()) < self.better.settled_lead(5, self.side());
        if key.to() == self.mv.to() {
            return self.add(95, unsafe_square(self.before, self.mv, key).filter(|_| is_loss));
        }
        let is_telling = self.reply_does(|weight, effect| weight >= TELLING - 6 && !is_defensive(effect));
        let is_left = en_prise(self.before).contains(key.to()) && takings(self.after, key) > 0;
        if is_telling && is_left && self.better.get(1).is_none_or(|reply| reply.to() != key.to()) {
            let left = (is_loss || takings(self.after, key) == 1).then(|| Flaw::LeavesAttacked(self.placed(key.to())));
            self.add(85, counterattack(self.played).or(left));
        }
        // A capture that the better move puts off is still one that this move allows.
        let is_capture = takings(self.after, key) > 0;
        let is_new = if is_capture {
            self.better.get(1).is_none_or(|it| it.to() != key.to())
        } else {
            !self.comes_anyway(key.to())
        };
        let is_by_piece = officers(self.after.board()).contains(key.from());
        self.add(69, self.left_target().map(|ward| Flaw::Abandons(self.mover(), ward)));
        if is_new
            && (is_telling || self.mover().role == Role::Pawn && is_by_piece && advance(key.to(), !self.side()) >= 3)
        {
            let is_inroad = is_telling && (is_capture || advance(key.to(), self.side()) <= 3);
            let is_avoided = |flaw: &Flaw| is_avoided(*flaw, self.better);
            self.add(if is_inroad { 78 } else { 54 }, uncovered(self.before, self.mv, key).filter(is_avoided));
        }
        for ply in [3, 5] {
            let (then, Some(strike)) = (self.played.at(ply), self.played.get(ply)) else { break };
            let square = strike.to();
            let is_still_there = then.board().piece_at(square) == self.before.board().piece_at(square);
            let was_guarded = reach(self.before.board(), self.mv.from()).contains(square) && square != self.mv.to();
            let is_left = was_guarded && !reach(self.after.board(), self.mv.to()).contains(square);
            if !is_left
                || !is_still_there && takings(then, strike) > 0
                || self.comes_anyway(square)
                || self.better.first().from() == self.mv.from()
                    && !reach(self.better.at(1).board(), self.better.first().to()).contains(square)
            {
                continue;
            }
            let is_inroad = advance(square, self.side()) <= 3
                && (then.mover(strike).role == Role::Knight || self.played.at(ply + 1).in_check());
            if takings(then, strike) > 0 && then.exchange_gains(strike, 100) {
                self.add(74 - ply as i32, Flaw::Abandons(self.mover(), self.placed(square)));
            } else if is_inroad && takings(then, strike) == 0 {
                self.add(60 - ply as i32, Flaw::Unguards(self.mover(), square));
            }
        }
    }

    /// What the reply attacks, if the piece that moves was its only guard.
    fn left_target(&self) -> Option<Placed> {
        let (_, effect) = self.reply?.effects.first().filter(|(_, effect)| effect::is_forcing(effect))?;
        let is_left = |ward: &Placed| {
            let was_guarded = reach(self.before.board(), self.mv.from()).contains(ward.square);
            let is_kept = is_defended(self.better.at(1).board(), ward.square);
            was_guarded
                && is_kept
                && ward.role != Role::King
                && ward.square != self.mv.to()
                && !is_defended(self.after.board(), ward.square)
        };
        effect.pieces().into_iter().filter(|it| self.before.board().side(self.side()).contains(it.square)).find(is_left)
    }
}
