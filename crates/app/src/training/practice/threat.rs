//! The player names the opponent's threat, by playing it as if they had passed.

use outpost_protocol::Report;
use outpost_rules::{History, Move, Position};
use outpost_tutor::Verdict;

use crate::exercise::{Detail, Exercise, ExerciseState, Headline, Hint, Script};
use crate::review::Quiz;

#[derive(Clone)]
struct Threat(Quiz);

impl Exercise {
    /// With no `threat`, the engine works it out. `None` in check, or if the threat cannot be played at once.
    pub(super) fn threat(position: &Position, threat: Option<Move>, moral: Vec<Detail>) -> Option<Exercise> {
        let passed = position.after_pass().filter(|passed| threat.is_none_or(|mv| passed.is_legal(mv)))?;
        let quiz = Quiz::new(Vec::from_iter(threat), Detail::NameTheThreat(passed.turn()), moral);
        Some(Exercise::new(History::new(passed), passed.turn(), Threat(quiz)))
    }
}

impl Script for Threat {
    fn start(&mut self, state: &mut ExerciseState) {
        self.0.start(state);
        (state.bottom, state.question) = (!state.player, Some(Detail::NameTheThreat(state.player)));
        state.feedback.headline = Some(Headline::WhatIsThreatened);
    }

    fn judge(&mut self, state: &mut ExerciseState, mv: Move) {
        self.0.judge(state, mv);
    }

    fn receive(&mut self, state: &mut ExerciseState, report: &Report) {
        self.0.receive(state, report);
    }

    fn weigh(&mut self, state: &mut ExerciseState, verdict: Option<&Verdict>) {
        self.0.weigh(state, verdict);
    }

    fn hint(&self, state: &ExerciseState, given: usize) -> Option<Hint> {
        self.0.hint(state, given)
    }
}
