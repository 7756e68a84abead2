//! Asking for a review, taking it in, and going through it.

use outpost_rules::History;
use outpost_tutor::{Findings, Review};

use super::Analysis;
use crate::analysis::{AnalysisEffect, AnalysisEvent, Destination};

const PROOF_STEP_MS: u64 = 850;

impl Analysis {
    pub(super) fn start_review(&mut self) {
        if !self.main_line.moves().is_empty() {
            self.wants_review = true;
            self.study.keep_main_line();
            self.effects.push(AnalysisEffect::StartReview(self.main_line.clone()));
        }
    }

    pub(super) fn take_review(&mut self, game: History, findings: Findings) {
        if game != self.main_line {
            return;
        }
        if Review::new(&game, &findings).verdicts.len() < game.moves().len() {
            // What was stored is of no use, and the game can be reviewed afresh.
            return self.handle(0, AnalysisEvent::NoReview);
        }
        // The summary stands at the start. Someone who is looking through the game keeps their place.
        if self.wants_review && self.study.main_ply() == Some(game.moves().len()) && self.typed.is_none() {
            self.study.go_to_ply(0);
            self.history = self.study.history();
        }
        self.wants_review = false;
        self.study.keep_main_line();
        self.findings = Some((game, findings));
        self.judge();
        if let Some(review) = &self.review {
            self.effects.push(AnalysisEffect::Announce(review.summary()));
        }
    }

    pub(super) fn judge(&mut self) {
        let fitting = self.findings.as_ref().filter(|(game, _)| *game == self.main_line);
        self.review = fitting.map(|(_, findings)| Review::of_game(self.study.game(), findings));
        self.review_revision += 1;
        self.guide = None;
    }

    pub(super) fn show_proof(&mut self, now: u64) {
        let Some((ply, verdict)) = self.verdict_in_view() else { return };
        let Some(line) = verdict.explanation.as_ref().map(|explanation| explanation.line.clone()) else { return };
        self.study.show_line(ply, line);
        self.tell_of_step();
        self.book_proof_step(now);
    }

    pub(super) fn book_proof_step(&mut self, now: u64) {
        self.proof_step_at = self.study.can_go_forward().then_some(now + PROOF_STEP_MS);
    }

    /// Someone who leaves at a key moment is told about it.
    pub(super) fn end_retry(&mut self) {
        self.retry = None;
        if let Some(ply) = self.guide.take().and_then(|guide| guide.ply()) {
            self.go(Destination::Ply(ply + 1));
        }
    }

    pub(super) fn ask_why_not(&mut self) {
        if let Some((ply, _)) = self.verdict_in_view() {
            self.go(Destination::Ply(ply));
            self.asks_why_not = true;
        }
    }

    pub(super) fn next_moment(&mut self) {
        if let Some(guide) = &mut self.guide {
            guide.advance();
            // The summary, which stands at the start, says how it went.
            self.go(Destination::Ply(0));
        }
    }
}
