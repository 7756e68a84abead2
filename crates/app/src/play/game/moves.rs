//! Playing moves, queueing them and taking them back.

use outpost_rules::Move;

use super::{Aid, Choice, Contact, Effect, Game, Ply};
use crate::board::{BoardView, Intent};

impl Game {
    /// A game by link allows none, since the friend may have seen the move already.
    pub fn allows_undo(&self) -> bool {
        self.side_by_link().is_none() && self.contact == Contact::None
    }

    pub fn can_undo(&self) -> bool {
        self.allows_undo() && (self.record.stop.is_some() || !self.plies().is_empty())
    }

    /// How many undos leave so many plies on the board. A resignation or a fallen flag takes one of its own.
    pub fn undos_back_to(&self, plies: usize) -> usize {
        let moves = self.plies().len().saturating_sub(plies);
        if self.can_undo() && moves > 0 { moves + usize::from(self.record.stop.is_some()) } else { 0 }
    }

    pub fn can_redo(&self) -> bool {
        self.allows_undo() && self.record.stop.is_none() && !self.record.undone.is_empty()
    }

    pub(super) fn person_moves(&mut self, mv: Move, now: u64) {
        if self.awaits_person() {
            self.play(mv, now, now);
        }
    }

    pub(super) fn premove(&mut self, intent: Intent) {
        if !self.awaits_person() && BoardView::of_game(self).targets(intent.from).contains(intent.to) {
            self.premoves.push(intent);
        }
    }

    /// The mover is charged until `decided`, and the next turn starts `now`.
    pub(super) fn play(&mut self, mv: Move, decided: u64, now: u64) {
        let before = *self.position();
        if !before.is_legal(mv) {
            return;
        }
        if self.record.draw_offer == Some(!before.turn()) {
            self.decide(before.turn(), Choice::DeclineDraw, now);
        }
        self.decide(before.turn(), Choice::RefuseTakeBack, now);
        self.record.undone.clear();
        self.advance(mv, Ply { san: before.san(mv), spent_ms: decided.saturating_sub(self.record.turn_started) });
        self.begin_turn(now);
    }

    pub(super) fn play_premove(&mut self, now: u64) {
        if self.premoves.is_empty() || !self.awaits_person() {
            return;
        }
        match self.premoves.remove(0).legal_in(self.position()) {
            Some(mv) => self.play(mv, now, now),
            None => self.premoves.clear(),
        }
    }

    pub(super) fn undo(&mut self, now: u64) {
        if !self.can_undo() {
            return;
        }
        if self.ending().is_some() {
            self.record.reopen();
        }
        if self.record.stop.take().is_none() {
            self.history.undo();
            self.record.undone.extend(self.record.plies.pop());
        }
        self.note_aid(Aid::Undo);
        self.effects.push(Effect::Undone);
        self.begin_turn_after_step(now);
    }

    pub(super) fn redo(&mut self, now: u64) {
        if self.can_redo()
            && let Some(ply) = self.record.undone.pop()
            && let Ok(mv) = self.position().parse_move(&ply.san)
        {
            self.advance(mv, ply);
            self.begin_turn_after_step(now);
        }
    }

    pub(super) fn advance(&mut self, mv: Move, ply: Ply) {
        let before = *self.position();
        if self.history.play(mv).is_ok() {
            self.record.plies.push(ply);
            self.record.follow_reopening();
            self.effects.push(Effect::Moved { before, mv });
        }
    }

    /// A bot's turn starts only after the wait, which leaves time for another step and costs it nothing.
    fn begin_turn_after_step(&mut self, now: u64) {
        self.premoves.clear();
        self.record.draw_offer = None;
        self.thought = None;
        let wait = if self.is_person(self.position().turn()) { 0 } else { self.pace.undo_wait_ms };
        self.begin_turn(now + wait);
        self.skip_pause();
    }

    fn begin_turn(&mut self, start: u64) {
        self.record.turn_started = start;
        if self.ending().is_some() {
            self.finish();
        } else {
            self.consult_bots();
            self.save();
        }
    }
}
