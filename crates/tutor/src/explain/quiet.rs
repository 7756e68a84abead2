//! Errors that no tactic accounts for: what the move spoils, what the reply does, and what the better move is for.

use outpost_protocol::Report;
use outpost_rules::Role;

use super::case::Case;
use super::claim::{Claim, Effect, Feature, Flaw};
use super::effect::{self, TELLING, WORTH_A_WORD};
use super::explanation::{Explanation, Step};
use super::payoff::PAWN_WORTH;
use super::plan::Plan;
use super::play::Play;
use super::{blame, remedy};
use crate::cause::Cause;
use crate::geometry::Placed;
use crate::material::takings;

/// A loss of fewer points in the deeper search is not upheld.
const SLIGHT_LOSS: f64 = 4.0;
/// In centipawns. A greater drop is not one that only an engine sees.
const SUBTLE_DROP: i32 = 100;
/// In centipawns, by which a reply may fall short of the best.
const AS_GOOD: i32 = 18;
/// A reply with less to it is given only to show a flaw.
const TELLING_REPLY: i32 = 36;

impl Case<'_> {
    pub fn quiet(&self) -> Explanation {
        let mut explanation = self.with_clearer_reply().as_ref().unwrap_or(self).played_out().by_plans();
        if self.probe.has_engine() && self.loss() < SLIGHT_LOSS && self.drop() < PAWN_WORTH {
            explanation.steps.retain(|step| step.claim != Claim::Subtle);
            explanation.steps.push(Step::new(&[], &[], Claim::Slight));
            explanation.cause = Cause::Position;
        }
        explanation
    }

    /// With the second-best reply, if that is as good and has more to show.
    fn with_clearer_reply(&self) -> Option<Self> {
        let reply = self.reply.as_ref()?;
        let second = self.probe.best_without(&reply.path, &[reply.first()])?;
        let weight = |play: &Play| effect::telling(&self.probe.at_a_glance(), play);
        let is_clearer =
            weight(reply) < TELLING + 5 && weight(&second) >= TELLING + 5 && self.better.get(1) != Some(second.first());
        let is_as_good = || {
            let first = self.probe.with(&reply.path, reply.first());
            first.is_some_and(|first| second.centipawns() + AS_GOOD >= first.centipawns().max(reply.centipawns()))
        };
        (is_clearer && is_as_good()).then(|| self.with_reply(second.scored(reply.score)))
    }

    fn by_plans(&self) -> Explanation {
        let idea = Plan::find(self.probe, &self.better, &self.played, self.owed_by_mover(), self.drop());
        let plan = |reply| Plan::find(self.probe, reply, &self.better, self.owed_by_opponent(), self.drop());
        let reply = self.reply.as_ref().map(plan);
        let (is_one_of_many, turns_on_reply) = (self.is_one_of_many(), self.turns_on_reply());
        let flaw = blame::find(self, &idea, reply.as_ref(), is_one_of_many);
        let remedy = reply.as_ref().filter(|reply| turns_on_reply || reply.weight() >= TELLING).and_then(|reply| {
            let later = || remedy::forestalls(&self.better, &reply.play).filter(|_| reply.length() >= 3);
            remedy::find(self.probe, &self.better, &reply.play, reply.target(), flaw).or_else(later)
        });

        // Whose doing is it: has the move let something in, or only passed something by?
        let is_allowed = |reply: &&Plan| {
            let bonus = 12 * i32::from(turns_on_reply)
                + 15 * i32::from(remedy.is_some())
                + 20 * i32::from(self.hands_over())
                + 10 * i32::from(flaw.is_some_and(Flaw::needs_reply))
                + 30 * i32::from(
                    reply.play.first().to() == self.played.first().to()
                        && takings(self.played.start(), self.played.first()) == 0,
                );
            let is_telling = reply.weight() >= TELLING_REPLY || remedy.is_some();
            let comes_anyway = self.better.get(1) == Some(reply.play.first());
            match (reply.concrete_worth(), idea.concrete_worth()) {
                (0, 0) => {
                    is_telling
                        && !comes_anyway
                        && reply.weight() + bonus >= idea.weight() + if is_one_of_many { 25 } else { -10 }
                }
                (lost, missed) => lost + bonus >= missed + if is_one_of_many { 20 } else { 0 } && lost > 0,
            }
        };
        let allowed = reply.as_ref().filter(is_allowed);
        let swing = self.swing().map(|swing| Step::new(&[], &[self.played.first()], Claim::Swings(swing)));
        let mut steps: Vec<Step> = swing.into_iter().chain(flaw.map(|flaw| self.flaw_step(flaw))).collect();
        let shown = reply.as_ref().filter(|reply| {
            allowed.is_some()
                || flaw.is_some_and(|flaw| {
                    flaw.needs_reply() || reply.weight() >= TELLING + 10 && idea.concrete_worth() == 0
                })
        });
        if let Some(reply) = shown {
            steps.push(self.reply_step(reply, turns_on_reply || remedy.is_some(), flaw));
            let strike = flaw.and_then(|flaw| reply.strike_at(flaw));
            let is_told = allowed.is_some() || reply.is_brief() || idea.worth() == 0;
            steps.extend(
                strike.map_or_else(|| reply.sequel().into_iter().filter(|_| is_told).collect(), |strike| vec![strike]),
            );
        }

        let remedy = remedy.filter(|_| shown.is_some());
        let is_missed = steps.is_empty() && idea.weight() >= TELLING && self.loss() >= 2.0 * SLIGHT_LOSS;
        if steps.is_empty() && !is_missed && self.is_too_slow(&idea) {
            steps.push(self.flaw_step(Flaw::TooSlow));
        }
        let missed = if idea.is_winning_attack() && allowed.is_none() {
            Some(Claim::MissesAttack)
        } else {
            self.only_move().or(is_missed.then_some(Claim::MissesIdea))
        };
        let most = if allowed.is_some() && remedy.is_none() { 1 } else { 2 };
        let better = self.better_step(remedy.clone(), most, allowed.is_none() && idea.length() == 1);
        steps.push(Step { claim: missed.unwrap_or(better.claim), ..better });
        let is_bare_trade = matches!(idea.effects.first(), Some((_, Effect::Trades(_))));
        let adds_to_reply = is_bare_trade && idea.length() <= 4
            || idea.is_brief() && steps.len() <= 4
            || allowed.is_some_and(|reply| reply.worth() == 0) && idea.worth() > 0;
        if allowed.is_none() || adds_to_reply {
            steps.extend(idea.sequel());
        } else if remedy.is_none() {
            steps.extend(remedy::refutation(self.probe, &self.better, &self.played));
        }
        if let Some(reply) = reply.as_ref().filter(|_| shown.is_none()) {
            steps.extend(self.escape(reply, &idea, turns_on_reply));
        }

        // The better move's name, and little more, is no explanation.
        if let (Some(reply), [only]) = (&reply, &steps[..])
            && (only.effects.is_empty() || idea.weight() < TELLING)
        {
            steps.splice(0..0, [vec![self.reply_step(reply, turns_on_reply, None)], reply.sequel()].concat());
        }

        let lead = allowed.unwrap_or(&idea);
        let cause = self.quiet_cause(lead, flaw, turns_on_reply || is_one_of_many);
        let has_point =
            lead.worth() > 0 || lead.length() > 1 || !lead.sequel().is_empty() || lead.weight() >= TELLING_REPLY;
        let is_thin = steps
            .iter()
            .flat_map(|step| &step.effects)
            .all(|effect| !effect::is_forcing(effect) || effect::only_gains_time(effect));
        if !has_point
            && self.probe.has_engine()
            && is_thin
            && self.drop() < SUBTLE_DROP
            && flaw.is_none()
            && remedy.is_none()
            && self.swing().is_none()
        {
            steps.push(Step::new(&[], &[], Claim::Subtle));
        }
        self.tell(cause, lead.line(), steps)
    }

    /// Whether the move is a quiet one by choice, and the better one starts something.
    fn is_too_slow(&self, idea: &Plan) -> bool {
        let (before, mv) = (self.played.start(), self.played.first());
        let is_by_choice = !before.in_check() && effect::en_prise(before).is_empty() && !mv.is_castle();
        is_by_choice
            && !effect::is_ending(before)
            && !self.played.starts_sharply()
            && (idea.play.starts_sharply() || idea.weight() >= TELLING)
    }

    fn reply_step(&self, reply: &Plan, is_key: bool, flaw: Option<Flaw>) -> Step {
        let key = reply.play.first();
        let takes_back = key.to() == self.played.first().to();
        let is_new = self.better.get(1) != Some(key) && !takes_back && (is_key || reply.weight() >= TELLING);
        let is_told = |effect: &Effect| match effect {
            Effect::TakesBack(_) | Effect::Trades(Placed { role: Role::Pawn, .. }) => false,
            Effect::KingSupports(_) | Effect::KingCentralises | Effect::Centralises(_) | Effect::Prepares(_) => {
                !takes_back
            }
            _ => !effect::is_defensive(effect),
        };
        let mut weighed = reply.effects.clone();
        weighed.retain(|(weight, effect)| *weight >= WORTH_A_WORD && is_told(effect));
        let claim = match flaw {
            _ if reply.is_winning_attack() => Claim::AllowsAttack,
            None if is_new => Claim::Allows,
            _ => Claim::Answers,
        };
        Step::new(&reply.play.path, &[key], claim).with(effect::chief(&weighed, 2))
    }

    /// What the opponent does with the time that a missed chance leaves.
    fn escape(&self, reply: &Plan, idea: &Plan, is_key: bool) -> Vec<Step> {
        let key = reply.play.first();
        let remedy =
            remedy::find(self.probe, &reply.play, &self.better, idea.target().or(Some(self.better.first().to())), None);
        let least = if idea.worth() == 0 { WORTH_A_WORD } else { TELLING };
        let is_telling = reply.weight() >= least && (is_key || self.better.get(1) != Some(key));
        let own = self.reply_step(reply, is_key, None).effects.into_iter().filter(|_| is_telling).take(1);
        let step = Step::new(&reply.play.path, &[key], Claim::Escapes).with(remedy.into_iter().chain(own));
        let is_followed = is_telling && (reply.is_brief() || idea.worth() == 0 && reply.worth() > 0);
        match (step.effects.is_empty(), is_followed) {
            (_, true) => [vec![step], reply.sequel()].concat(),
            (false, false) => vec![step],
            (true, false) => Vec::new(),
        }
    }

    /// `has_key` says that one move, the reply or the better one, makes most of the difference.
    fn quiet_cause(&self, lead: &Plan, flaw: Option<Flaw>, has_key: bool) -> Cause {
        let is_solved = self.played.start().board().occupied().count() <= Report::MOST_EXACT_PIECES;
        let by_key = || match lead.effects.first().filter(|_| has_key)?.1 {
            Effect::TakesOpposition | Effect::GainsTempo => Some(Cause::Opposition),
            Effect::KingHunts(_) => Some(Cause::ActiveKing),
            Effect::Challenges(_) | Effect::Undermines(..) | Effect::OpensCentre => Some(Cause::PawnBreak),
            Effect::ThreatensMate(_) | Effect::BreaksCover | Effect::StormsKing(_) => Some(Cause::KingAttack),
            Effect::StopsCastling | Effect::BarsCastling(_) => Some(Cause::Castling),
            Effect::Attacks(_) if matches!(flaw, Some(Flaw::LosesTime(_))) => Some(Cause::LostTime),
            Effect::Tactic(_) | Effect::Threatens(..) | Effect::ThreatensFork(..) => Some(Cause::Initiative),
            _ => None,
        };
        let by_trade =
            matches!(flaw, Some(Flaw::EntersPawnEnding | Flaw::EntersLostPawnEnding)).then_some(Cause::Trade);
        let by_feature =
            lead.proved_cause(self.drop()).filter(|_| !matches!(lead.feature(), Some(Feature::Material(_))) || has_key);
        match self.swing() {
            Some(_) if is_solved => Cause::Ending,
            _ if !self.probe.has_engine() => Cause::Position,
            _ => by_trade.or(by_feature).or_else(by_key).unwrap_or(Cause::Position),
        }
    }
}
