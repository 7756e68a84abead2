//! Resigning, drawing by agreement and taking back by consent, and what bots think of a draw.

use outpost_protocol::{Job, Limits, LineCount, Report, Score, Task};
use outpost_rules::{Color, Position};

use super::requests::Request;
use super::{Choice, Decision, Effect, Game, Stop};

const VERDICT_DEPTH: u32 = 8;
/// A bot this far behind takes a draw at any time.
const LOSING: Score = Score::Centipawns(-200);
/// A bot no further ahead than this takes a draw once the game has had its chance.
const LEVEL_CENTIPAWNS: i32 = 30;
/// A bot offers a draw, once, in a level game that has gone this long without a capture or a pawn move.
const STALE_PLIES: u32 = 40;

fn accepts_draw(position: &Position, own_score: Score) -> bool {
    let played_out = position.move_number() >= 30 || position.board().occupied().count() <= 10;
    own_score <= LOSING || (played_out && own_score <= Score::Centipawns(LEVEL_CENTIPAWNS))
}

impl Game {
    pub(super) fn decide(&mut self, by: Color, choice: Choice, now: u64) {
        let is_offered = self.record.draw_offer == Some(!by);
        let choice = if choice == Choice::OfferDraw && is_offered { Choice::AcceptDraw } else { choice };
        let fits = match choice {
            Choice::Resign => true,
            Choice::OfferDraw => self.record.draw_offer.is_none(),
            Choice::AcceptDraw | Choice::DeclineDraw => is_offered,
            Choice::AskTakeBack => self.can_ask_to_take_back(by),
            Choice::AllowTakeBack => self.take_back_asked_by() == Some(!by),
            Choice::RefuseTakeBack => Request::TakeBack.stands(self.decisions(), !by),
        };
        if !fits || self.ending().is_some() {
            return;
        }
        let decision = Decision { move_number: self.position().move_number(), by, choice };
        self.record.decisions.push(decision);
        self.effects.push(Effect::Decided(decision));
        self.save();
        match choice {
            Choice::Resign => self.stop(Stop::Resigned(by), now),
            Choice::AcceptDraw => self.stop(Stop::Agreed, now),
            Choice::DeclineDraw => self.record.draw_offer = None,
            Choice::OfferDraw => {
                self.record.draw_offer = Some(by);
                self.ask_for_draw_verdict();
            }
            Choice::AllowTakeBack => self.take_back(!by, now),
            Choice::AskTakeBack | Choice::RefuseTakeBack => {}
        }
        if let Some(friends) = self.record.friends.as_mut().filter(|friends| friends.here.is_some()) {
            friends.has_untold = true;
            self.settle_draw_offer(by);
        }
    }

    fn stop(&mut self, stop: Stop, now: u64) {
        self.record.stopped_after_ms = now.saturating_sub(self.record.turn_started);
        self.record.stop = Some(stop);
        self.finish();
    }

    /// A fresh look at the position, so that a draw cannot be had just after a blunder that the bot has yet to see.
    pub(super) fn ask_for_draw_verdict(&mut self) {
        if self.record.draw_offer.is_some_and(|offerer| !self.is_person(!offerer)) {
            let (task, limits) = (Task::Analyse(LineCount::Best(1)), Limits::depth(VERDICT_DEPTH));
            let requests = self.draw_verdict.ask((), Job { game: self.history.clone(), task, limits });
            self.tell_engine(requests);
        }
    }

    pub(super) fn answer_draw_offer(&mut self, report: &Report, now: u64) {
        let Some(offerer) = self.record.draw_offer else { return };
        let own_score = report.score().map(|score| score.for_white(self.position().turn()).for_side(!offerer));
        let accepts = own_score.is_some_and(|score| accepts_draw(self.position(), score));
        self.decide(!offerer, if accepts { Choice::AcceptDraw } else { Choice::DeclineDraw }, now);
    }

    /// A bot resigns once at most, so that whoever takes that back can play on to mate.
    pub(super) fn would_resign(&self, bot: Color) -> bool {
        let manner = self.thought().and_then(|thought| thought.report.manner);
        !self.has_resigned(bot) && manner.is_some_and(|manner| manner.resigns)
    }

    pub(super) fn offer_draw_if_stale(&mut self, bot: Color, own_score: Option<Score>, now: u64) {
        let is_level = matches!(own_score, Some(Score::Centipawns(lead)) if lead.abs() <= LEVEL_CENTIPAWNS);
        let has_offered = self.decisions().iter().any(|made| made.by == bot && made.choice == Choice::OfferDraw);
        if is_level && !has_offered && self.is_person(!bot) && self.position().quiet_plies() >= STALE_PLIES {
            self.decide(bot, Choice::OfferDraw, now);
        }
    }
}
