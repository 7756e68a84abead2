//! Keeping the engine's searches on the position that is on the board.

use outpost_protocol::Request;

use super::Analysis;
use crate::analysis::AnalysisEffect;
use crate::analysis::evaluation::Evaluation;

impl Analysis {
    /// Its search is asked for ahead of the engine's lines, which take far longer.
    pub(super) fn follow_trial(&mut self) {
        let game = Some(&self.history).filter(|_| !self.has_left && self.is_on_trial());
        let requests = self.trial.follow(game, self.known_best());
        self.effects.extend(requests.into_iter().map(AnalysisEffect::Engine));
    }

    /// This search too goes ahead of the engine's lines, which therefore start again.
    pub(super) fn follow_threat(&mut self) {
        let is_wanted = self.shows_threat && !self.has_left && !self.is_exercising();
        let requests = self.threat.follow(is_wanted.then(|| *self.history.position()));
        if requests.iter().any(|request| matches!(request, Request::Start(..))) {
            self.evaluated = None;
            self.effects.extend(self.evaluation.study(None, 1).into_iter().map(AnalysisEffect::Engine));
        }
        self.effects.extend(requests.into_iter().map(AnalysisEffect::Engine));
    }

    pub(super) fn follow_position(&mut self) {
        // A position without moves is worth its result, with or without the engine.
        let is_over = self.history.position().count_moves() == 0;
        let is_wanted = !self.has_left && (is_over || self.is_engine_on && !self.is_exercising());
        let wanted = is_wanted.then_some((&self.history, self.line_count, self.is_unlimited));
        if wanted != self.evaluated.as_ref().map(|(history, lines, is_unlimited)| (history, *lines, *is_unlimited)) {
            self.evaluated = wanted.map(|(history, lines, is_unlimited)| (history.clone(), lines, is_unlimited));
            let time_ms = (!self.is_unlimited).then_some(Evaluation::STUDY_MS);
            let requests = self.evaluation.study_for(is_wanted.then(|| self.history.clone()), self.line_count, time_ms);
            self.effects.extend(requests.into_iter().map(AnalysisEffect::Engine));
        }
        if self.evaluation.lines().is_empty() {
            match self.reviewed_score() {
                Some(score) => self.evaluation.assume(score),
                None if !is_wanted => self.evaluation = Evaluation::default(),
                None => {}
            }
        }
    }
}
