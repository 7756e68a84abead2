//! The searches behind a review's explanations, which follow its grades.

use std::collections::VecDeque;

use outpost_protocol::{Job, Report};
use outpost_rules::History;

use crate::assessments::Assessments;
use crate::explain::{Inquiry, Kept, Searches};
use crate::review::Review;
use crate::reviewer::Reviewer;
use crate::tactic::game_until;

/// Hands out the jobs that explain a game's errors and praised moves. Each move has one job out at a time.
#[derive(Clone, Debug)]
pub struct Explainer {
    game: History,
    assessments: Assessments,
    /// The plies not yet begun, the most wanted first, and whether each is an error.
    waiting: VecDeque<(usize, bool)>,
    underway: Vec<Underway>,
    total: usize,
}

#[derive(Clone, Debug)]
struct Underway {
    ply: usize,
    inquiry: Inquiry,
    is_asking: bool,
}

impl Explainer {
    /// Takes up every move that `assessments` has no explanation of, the largest error first.
    pub fn new(game: History, assessments: Assessments) -> Explainer {
        let review = Review::for_any_player(&game, &assessments);
        let mut wanted: Vec<_> = review.verdicts.iter().enumerate().filter(|(_, it)| it.awaits_explanation()).collect();
        wanted.sort_by(|a, b| b.1.loss.total_cmp(&a.1.loss));
        let waiting: VecDeque<_> = wanted.into_iter().map(|(ply, verdict)| (ply, verdict.grade.is_error())).collect();
        Explainer { game, assessments, total: waiting.len(), waiting, underway: Vec::new() }
    }

    /// Puts the move that follows `ply` others ahead of the rest.
    pub fn hurry(&mut self, ply: usize) {
        if let Some(wanted) = self.waiting.iter().position(|it| it.0 == ply).and_then(|at| self.waiting.remove(at)) {
            self.begin(wanted);
        }
        self.underway.sort_by_key(|underway| underway.ply != ply);
    }

    /// A job, and the ply that it is for. `None` when all are out, though a report may yet call for more.
    pub fn next_job(&mut self) -> Option<(usize, Job)> {
        while self.underway.iter().all(|underway| underway.is_asking) {
            let wanted = self.waiting.pop_front()?;
            self.begin(wanted);
        }
        let underway = self.underway.iter_mut().find(|underway| !underway.is_asking)?;
        underway.is_asking = true;
        Some((underway.ply, underway.inquiry.job()?.clone()))
    }

    /// Says whether that move's explanation is now complete.
    pub fn accept(&mut self, ply: usize, report: &Report) -> bool {
        let Some(underway) = self.underway.iter_mut().find(|it| it.ply == ply && it.is_asking) else { return false };
        underway.is_asking = false;
        underway.inquiry.accept(report);
        self.gather()
    }

    pub fn is_done(&self) -> bool {
        self.waiting.is_empty() && self.underway.is_empty()
    }

    pub fn percent_done(&self) -> u8 {
        let done = self.total - self.waiting.len() - self.underway.len();
        (100 * done).checked_div(self.total).unwrap_or(100) as u8
    }

    /// With the explanations so far.
    pub fn assessments(&self) -> &Assessments {
        &self.assessments
    }

    fn begin(&mut self, (ply, is_error): (usize, bool)) {
        let game = game_until(&self.game, ply + 1);
        let assessment = &self.assessments.moves[ply];
        let inquiry = if !is_error {
            Inquiry::purpose(&game)
        } else if Reviewer::has_looked_deeply(&game, &self.assessments, ply) {
            Inquiry::deeply_searched_error(&game, assessment)
        } else {
            Inquiry::error(&game, assessment)
        };
        self.underway.push(Underway { ply, inquiry, is_asking: false });
        self.gather();
    }

    fn gather(&mut self) -> bool {
        let done: Vec<_> = self.underway.extract_if(.., |underway| underway.inquiry.job().is_none()).collect();
        for Underway { ply, inquiry, .. } in &done {
            self.assessments.explanations.extend(inquiry.explanation().map(|it| (*ply, Kept::new(it))));
        }
        !done.is_empty()
    }
}
