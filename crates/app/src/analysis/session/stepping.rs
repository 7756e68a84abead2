//! Moving about in the game, and saying where that leads.

use outpost_tutor::Verdict;

use super::Analysis;
use crate::analysis::{AnalysisEffect, AnalysisNews, Destination};

impl Analysis {
    pub(super) fn go(&mut self, destination: Destination) {
        match destination {
            Destination::Step(direction) => self.study.step(direction),
            Destination::Node(node) => self.study.go(node),
            Destination::Ply(ply) => self.study.go_to_ply(ply),
            Destination::NextVariation => self.study.next_variation(),
            Destination::NextError => self.next_error().into_iter().for_each(|ply| self.study.go_to_ply(ply + 1)),
            Destination::BackToGame => self.study.go_to_ply(self.study.place().0 + 1),
        }
        self.tell_of_step();
    }

    pub(super) fn tell_of_step(&mut self) {
        let earlier = std::mem::replace(&mut self.history, self.study.history());
        if earlier == self.history {
            return;
        }
        let last = self.history.steps().next_back().map(|(before, mv)| (*before, mv));
        if let Some((before, mv)) = last.filter(|(before, _)| before == earlier.position()) {
            self.effects.push(AnalysisEffect::Stepped { before, mv });
        }
        // The screen waits for the tested reason, and so does the voice.
        let as_shown =
            |verdict: &Verdict| Verdict { explanation: verdict.tested_explanation().cloned(), ..verdict.clone() };
        self.effects.push(AnalysisEffect::Announce(AnalysisNews::Step {
            last: last.map(Box::new),
            verdict: self.verdict().map(as_shown).map(Box::new),
            comment: Some(self.study.comment()).filter(|comment| !comment.is_empty()),
        }));
    }
}
