use outpost_rules::{Move, Role};

use super::blame;
use super::claim::{Claim, Effect, Flaw, Swing};
use super::effect::{self, TELLING, WORTH_A_WORD, is_ending};
use super::explanation::{Explanation, Step};
use super::play::Play;
use super::probe::Probe;
use super::{doubts, repeats};
use crate::cause::Cause;
use crate::geometry::{officers, reach};
use crate::tactic::{LastCapture, Pattern};

/// A greater drop, in centipawns, says only that the game is decided.
const DECISIVE_DROP: i32 = 450;
/// How many of the moves that people would think of are tried beside the two.
const ORDINARY_MOVES: usize = 3;
/// In points of winning chance, by which a move stands out from all the others.
const STANDS_OUT: f64 = 14.0;

/// The move played beside the better one.
pub struct Case<'a> {
    pub probe: &'a Probe<'a>,
    pub played: Play,
    pub better: Play,
    /// What is left of `played` after the move, unless that ends the game.
    pub reply: Option<Play>,
}

impl<'a> Case<'a> {
    /// With lines whose far ends can be trusted.
    pub fn played_out(&self) -> Case<'a> {
        let reply = self.reply.as_ref().map(|reply| self.probe.played_out(reply));
        let played = reply.as_ref().map_or(self.played.clone(), |reply| self.played.with_tail(1, reply));
        Case { probe: self.probe, played, better: self.probe.played_out(&self.better), reply }
    }

    /// With another reply to the move played.
    pub fn with_reply(&self, reply: Play) -> Case<'a> {
        Case {
            probe: self.probe,
            played: self.played.with_reply(&reply),
            better: self.better.clone(),
            reply: Some(reply),
        }
    }

    pub fn loss(&self) -> f64 {
        self.better.chance() - self.played.chance()
    }

    pub fn drop(&self) -> i32 {
        (self.better.centipawns() - self.played.centipawns()).min(DECISIVE_DROP)
    }

    pub fn tell(&self, cause: Cause, line: Vec<Move>, steps: Vec<Step>) -> Explanation {
        let steps = doubts::answered(self.probe, repeats::removed(steps));
        Explanation { start: *self.played.start(), cause, best: self.better.first(), line, steps }
    }

    pub fn flaw_step(&self, flaw: Flaw) -> Step {
        Step::new(&[], &[self.played.first()], Claim::Flaw(flaw))
    }

    /// The better move, with its answer to the reply if it has one, and else its own point. A slight point is
    /// given only if it `is_alone` in the explanation.
    pub fn better_step(&self, remedy: Option<Effect>, most: usize, is_alone: bool) -> Step {
        let mut weighed = effect::all(self.probe, &self.better);
        // To leave a guard where it is, any move would do.
        let has_own_point = weighed.first().is_some_and(|(weight, _)| *weight >= WORTH_A_WORD);
        let (mv, board) = (self.better.first(), self.better.at(1).board());
        let is_idle =
            |it: &Effect| matches!(*it, Effect::KeepsGuard(square) if !reach(board, mv.landing()).contains(square));
        let remedy = remedy.filter(|remedy| !(has_own_point && is_idle(remedy)));
        let least = if remedy.is_some() {
            TELLING
        } else if is_alone {
            WORTH_A_WORD / 2
        } else {
            WORTH_A_WORD
        };
        let takes_the_same = self.better.first().to() == self.played.first().to();
        let is_shared = |effect: &Effect| {
            takes_the_same && matches!(effect, Effect::TakesBack(_) | Effect::Takes(_) | Effect::Trades(_))
        };
        weighed.retain(|(weight, effect)| *weight >= least && !is_shared(effect));
        // What the move played does as well is no reason to prefer another.
        let as_played = effect::all(self.probe, &self.played);
        weighed.retain(|(_, effect)| as_played.iter().all(|(_, other)| other != effect));
        let gains_tempo = takes_the_same && self.better.at(1).in_check() && !self.played.at(1).in_check();
        let comes_between = blame::is_wrong_order(self) && self.played.start().victim(self.played.first()).is_some();
        let in_between = comes_between.then(|| Effect::Tactic(Pattern::ComesBetween(self.played.first().to())));
        let remedy = remedy.or(gains_tempo.then_some(Effect::TakesWithCheck)).or(in_between);
        weighed.splice(0..0, remedy.map(|remedy| (TELLING, remedy)));
        let is_lost = self.probe.has_engine() && self.better.centipawns() <= -DECISIVE_DROP;
        weighed.retain(|(_, effect)| !(is_lost && matches!(effect, Effect::Sacrifices(_))));
        Step::new(&[], &[self.better.first()], if is_lost { Claim::Resists } else { Claim::Better })
            .with(effect::chief(&weighed, most))
    }

    /// What the move takes, unless it only takes back or the better move takes the same.
    pub fn owed_by_opponent(&self) -> Option<LastCapture> {
        let mv = self.played.first();
        let taken = LastCapture::of(self.played.start(), mv)?;
        let takes_back = self
            .probe
            .last_capture(&[])
            .is_some_and(|lost| lost.square == taken.square && lost.role.points() >= taken.role.points());
        let is_due = takes_back || self.better.first().to() == mv.to();
        (!is_due || self.played.get(1).is_some_and(|reply| reply.to() == mv.to())).then_some(taken)
    }

    /// What the opponent has just taken, if the better line has to make up for it.
    pub fn owed_by_mover(&self) -> Option<LastCapture> {
        if self.better.first().to() == self.played.first().to() {
            // What both moves take is no difference between them.
            return LastCapture::of(self.better.start(), self.better.first());
        }
        let lost = self.probe.debt(&[])?;
        let takes_there = self.better.moves().iter().step_by(2).take(3).any(|mv| Some(mv.to()) == lost.square);
        (takes_there || lost.role != Role::Pawn).then_some(lost)
    }

    /// Whether forbidding the reply gives back much of the loss.
    pub fn turns_on_reply(&self) -> bool {
        let Some(reply) = &self.reply else { return false };
        let second = self.probe.best_without(&reply.path, &[reply.first()]);
        second.is_some_and(|second| reply.chance() - second.chance() >= 0.4 * self.loss())
    }

    /// Whether the opponent gets more than the mover lets go.
    pub fn hands_over(&self) -> bool {
        50.0 - self.played.chance() > (self.better.chance() - 50.0).max(15.0)
    }

    /// Whether most other moves that people would think of do about as badly, so that the better one stands out.
    pub fn is_one_of_many(&self) -> bool {
        let natural = self.probe.natural_moves(&[]);
        let others = natural.iter().filter(|&&mv| mv != self.played.first() && mv != self.better.first());
        let chances = others.take(ORDINARY_MOVES).filter_map(|&mv| Some(self.probe.with(&[], mv)?.chance()));
        chances.fold(0.0, f64::max) < self.played.chance() + self.loss() / 2.0
    }

    /// What hung on the better move, where no other comes near it.
    pub fn only_move(&self) -> Option<Claim> {
        let (could, does) = (self.better.chance(), self.played.chance());
        let claim = match (could, does) {
            (40.0..60.0, ..25.0) => Claim::WayToHold,
            (72.0.., ..58.0) => Claim::WayToWin,
            _ => return None,
        };
        let second = self.probe.best_without(&[], &[self.better.first()])?;
        (could - second.chance() >= STANDS_OUT).then_some(claim)
    }

    /// The change in the result of an ending, where the scores leave no doubt of it.
    pub fn swing(&self) -> Option<Swing> {
        let start = self.played.start();
        let is_simple = is_ending(start) && officers(self.played.at(self.played.settling(2)).board()).count() <= 2;
        let result = |play: &Play| match play.centipawns() {
            300.. => Some(1),
            -12..=12 => Some(0),
            ..=-300 => Some(-1),
            _ => None,
        };
        match (result(&self.better).filter(|_| is_simple)?, result(&self.played)?) {
            (1, 0) => Some(Swing::WinToDraw),
            (1, -1) => Some(Swing::WinToLoss),
            (0, -1) => Some(Swing::DrawToLoss),
            _ => None,
        }
    }
}
