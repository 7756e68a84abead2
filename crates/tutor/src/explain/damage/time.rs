//! Moves that lose time.

use outpost_rules::Role;

use super::Damage;
use crate::explain::claim::{Effect, Flaw};
use crate::explain::effect::{self, en_prise, is_ending};
use crate::explain::probe::Probe;
use crate::geometry::{Placed, officers, reach};
use crate::material::{lead, takings};
use crate::structure::*;

impl Damage<'_> {
    /// Threats that come to nothing, and pieces that are chased.
    pub(super) fn time(&mut self, probe: &Probe) {
        let (piece, Some(reply)) = (self.placed(self.mv.to()), self.played.get(1)) else { return };
        if self.is_retaken() {
            return;
        }
        let is_hit = reach(self.played.at(2).board(), reply.landing()).contains(piece.square)
            && en_prise(self.played.at(2)).contains(piece.square);
        let runs =
            self.played.get(2).is_some_and(|next| next.from() == piece.square && takings(self.played.at(2), next) == 0);
        // A piece that is chased while something else falls has lost more than time.
        let loses_more = self.played.settled_lead(7, self.side()) + 2 <= lead(self.after, self.side())
            && self.played.centipawns() <= -100;
        let is_tactic = self.reply_does(|_, effect| effect.motif().is_some());
        if is_hit
            && !is_tactic
            && !loses_more
            && (runs
                || piece.role == Role::Queen
                || self.after.in_check()
                || self.after.mover(reply).role == Role::Pawn)
            && officers(self.after.board()).contains(piece.square)
        {
            self.add(64, Flaw::LosesTime(piece));
        }
        if takings(self.before, self.mv) > 0 {
            return;
        }
        let effects = effect::all(&probe.at_a_glance(), self.played);
        let target = effects.iter().find_map(|(_, effect)| match *effect {
            Effect::Attacks(target) | Effect::Evicts(target) | Effect::AttacksBoth(target, _) => Some(target),
            _ => None,
        });
        let threatened = target.or(effects.iter().find_map(|(_, effect)| match *effect {
            Effect::PilesOn(target) => Some(target),
            _ => None,
        }));
        let is_met = |target: &Placed| {
            let is_by_choice = !self.before.in_check() && !en_prise(self.before).contains(self.mv.from());
            is_by_choice && !self.after.in_check() && !self.played.loses(target.square, 7)
        };
        self.add(58, threatened.filter(is_met).map(Flaw::EmptyThreat));
        match target.filter(|target| target.role != Role::Pawn) {
            Some(target)
                if reply.from() == target.square && takings(self.after, reply) == 0 && !is_ending(self.before) =>
            {
                let squares = mobility(self.played.at(2).board(), reply.to());
                self.add(
                    60,
                    (squares > mobility(self.before.board(), target.square)).then_some(Flaw::ChasesToBetter(target)),
                );
            }
            None if self.after.in_check() && !self.better.at(1).in_check() => self.add(53, Flaw::EmptyCheck),
            _ => {}
        }
    }
}
