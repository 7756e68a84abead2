//! What a game's review says about the place on the board.

use outpost_protocol::{Line, WhiteScore};
use outpost_rules::pgn;
use outpost_tutor::explain::Explanation;
use outpost_tutor::{Mark, Review, Scale, Verdict};

use super::{Analysis, AnalysisTab};
use crate::analysis::{BetterMove, Evaluation, EvaluationStatus, KeyMoments, Threat};
use crate::board::{Brush, Shape};
use crate::exercise::Exercise;
use crate::review::Card;

/// What the review speaks of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReviewFocus {
    Summary,
    /// The move after so many others.
    Verdict(usize),
    /// The player is asked for a move.
    Question,
    /// A move that was not played, which [`Analysis::tried_move`] judges.
    TriedMove,
    /// A line that is only shown.
    Line,
}

impl Analysis {
    pub fn review(&self) -> Option<&Review> {
        self.reviewing.review.as_ref()
    }

    /// Changes whenever the review's grades do.
    pub fn review_revision(&self) -> u32 {
        self.reviewing.revision
    }

    /// The verdict on the move that led to the board's position.
    pub fn verdict(&self) -> Option<&Verdict> {
        self.review()?.verdicts.get(self.study.main_ply()?.checked_sub(1)?)
    }

    /// The verdict to show, and how many moves came before its move. It stays while its line is played out.
    pub(super) fn verdict_in_view(&self) -> Option<(usize, &Verdict)> {
        let ply = if self.study.is_on_detour() {
            self.study.game().tree.path(self.study.cursor()).len()
        } else {
            self.study.main_ply()?.checked_sub(1)?
        };
        let is_from_main_line = self.study.place().0 >= ply;
        Some((ply, self.review()?.verdicts.get(ply).filter(|_| is_from_main_line)?))
    }

    pub fn review_focus(&self) -> ReviewFocus {
        match self.verdict_in_view() {
            _ if self.reviewing.asks_why_not => ReviewFocus::Question,
            Some((ply, _)) => ReviewFocus::Verdict(ply),
            None if self.study.main_ply() == Some(0) => ReviewFocus::Summary,
            None if self.is_trying_a_move() => ReviewFocus::TriedMove,
            None => ReviewFocus::Line,
        }
    }

    /// The verdict on the move that led to the board's position, if the game went otherwise.
    pub fn tried_move(&self) -> Option<&Verdict> {
        self.searches.tried_move.verdict()
    }

    /// What comes of that move, if it is a defence and no error.
    pub fn what_if(&self) -> Option<&Explanation> {
        self.searches.tried_move.sequel()
    }

    /// The place among the explanation's steps of the one that is being played out.
    pub fn shown_step(&self) -> Option<usize> {
        self.reviewing.shown_step.filter(|_| self.study.is_on_detour())
    }

    pub(super) fn is_trying_a_move(&self) -> bool {
        self.review().is_some() && self.study.is_in_a_variation()
    }

    /// What the review found best in place of the last move on the board.
    pub(super) fn known_best(&self) -> Option<Line> {
        let (ply, (before, _)) = self.history.steps().enumerate().last()?;
        let verdict = self.review()?.verdicts.get(ply)?;
        (verdict.before == *before && verdict.scale == Scale::CURRENT).then(|| verdict.assessment.best.clone())
    }

    /// How many moves come before each key moment: the player's own, if they had any.
    pub(super) fn key_plies(&self) -> Vec<usize> {
        let Some(review) = self.review() else { return Vec::new() };
        let own = review.key_moments(self.own_side);
        if own.is_empty() { review.key_moments(None) } else { own }
    }

    pub fn key_moments(&self) -> Option<&KeyMoments> {
        self.reviewing.key_moments.as_ref()
    }

    /// Whether an exercise stands in place of the analysis board.
    pub fn is_exercising(&self) -> bool {
        self.reviewing.retry.is_some() || self.key_moments().and_then(KeyMoments::ply).is_some()
    }

    /// The error being tried again, or the key moment in hand.
    pub fn exercise(&self) -> Option<Exercise> {
        if let Some(card) = &self.reviewing.retry {
            return Some(Exercise::card(card));
        }
        let ply = self.key_moments()?.ply()?;
        Exercise::key_moment(&self.main_line, ply, self.review()?.verdicts.get(ply)?)
    }

    /// Whether an earlier engine made the review.
    pub fn is_review_outdated(&self) -> bool {
        self.reviewing.assessments.as_ref().is_some_and(|(_, assessments)| assessments.is_outdated())
    }

    /// The game with the review written into it by `annotate`.
    pub fn reviewed_game(&self, annotate: fn(&Review, &mut pgn::Game)) -> Option<pgn::Game> {
        let mut game = self.study.game().clone();
        annotate(self.review()?, &mut game);
        Some(game)
    }

    /// The error on the board, as an exercise.
    pub(super) fn card(&self) -> Option<Card> {
        let (ply, verdict) = self.verdict_in_view().filter(|(_, verdict)| verdict.grade.is_error())?;
        Card::of_error(&self.main_line, ply, verdict, 0)
    }

    /// How many moves come before the next error, round and round: the player's own, if they made any.
    pub(super) fn next_error(&self) -> Option<usize> {
        let errors = self.review()?.verdicts.iter().enumerate().filter(|(_, verdict)| verdict.grade.is_error());
        let is_own = |verdict: &Verdict| Some(verdict.before.turn()) == self.own_side;
        let has_own = errors.clone().any(|(_, verdict)| is_own(verdict));
        let mut plies = errors.filter(|(_, verdict)| !has_own || is_own(verdict)).map(|(ply, _)| ply);
        let passed = self.study.main_ply().unwrap_or_else(|| self.study.place().0 + 1);
        plies.clone().find(|&ply| ply >= passed).or(plies.next())
    }

    /// The annotator's shapes, what the verdict names, and the engine's moves.
    pub fn shapes(&self) -> Vec<Shape> {
        let mut shapes = self.study.shapes();
        let marks = self.marks();
        shapes.extend(Shape::of_marks(&marks));
        shapes.extend(self.better_move().map(|better| better.arrow));
        if let Some(Threat::Line(_, moves)) = self.threat() {
            shapes.extend(moves.first().map(|&mv| Shape::of_move(mv, Brush::Red)));
        }
        // One story is drawn at a time, and after an error it is the tutor's.
        if marks.is_empty() && !self.verdict().is_some_and(|verdict| verdict.grade.is_error()) {
            shapes.extend(self.evaluation().arrows(self.engine().lines));
        }
        shapes
    }

    /// What to play in place of the error on the board, where the board can show it.
    pub fn better_move(&self) -> Option<BetterMove> {
        BetterMove::after(self.verdict().filter(|_| !self.reviewing.asks_why_not)?)
    }

    /// The tutor's, for the position on the board and no other.
    fn marks(&self) -> Vec<Mark> {
        let of_step = || {
            let explanation = self.verdict_in_view()?.1.explanation.as_ref()?;
            let step = explanation.steps.get(self.shown_step()?)?;
            (!self.study.can_go_forward()).then(|| explanation.marks(step))
        };
        let verdict = self.verdict().or(self.tried_move()).filter(|_| !self.reviewing.asks_why_not);
        // The reply that ends a missed chance is no danger, and the chance belongs to the position before.
        let is_miss =
            |it: &Verdict| it.grade.is_error() && it.explanation.as_ref().is_some_and(Explanation::is_about_best);
        of_step().or(verdict.filter(|verdict| !is_miss(verdict)).map(Verdict::marks)).unwrap_or_default()
    }

    pub(super) fn reviewed_score(&self) -> Option<WhiteScore> {
        self.score_after(self.study.main_ply()?)
    }

    /// The position before an error has been searched again, and deeper, to grade that error.
    fn score_after(&self, plies: usize) -> Option<WhiteScore> {
        let review = self.review()?;
        if let Some(error) = review.verdicts.get(plies).filter(|next| next.grade.is_error()) {
            return Some(error.assessment.best.score.for_white(error.before.turn()));
        }
        plies.checked_sub(1).map_or(Some(review.start_score), |ply| review.verdicts.get(ply)?.score)
    }

    /// The bar's label, and White's share of it. While the review is open they are the review's, not the engine's.
    pub fn bar(&self, tab: AnalysisTab) -> (String, i32) {
        let read = |evaluation: &Evaluation| (evaluation.brief_label(), evaluation.white_share());
        let is_over = matches!(self.evaluation().status(), EvaluationStatus::Over(_));
        let Some(score) = self.reviewed_score().filter(|_| tab == AnalysisTab::Review && !is_over) else {
            return read(self.evaluation());
        };
        let mut reviewed = Evaluation::default();
        reviewed.assume(score);
        read(&reviewed)
    }

    /// What the bar says before and after the error that follows `ply` moves. Nothing, if the two show no loss.
    pub fn swing(&self, ply: usize) -> Option<[String; 2]> {
        let verdict = self.review()?.verdicts.get(ply).filter(|verdict| verdict.grade.is_error())?;
        let (before, after) = (self.score_after(ply)?, self.score_after(ply + 1)?);
        let texts = [before, after].map(Evaluation::brief_score_text);
        let falls = verdict.before.turn().pick(after.0 < before.0, after.0 > before.0);
        (falls && texts[0] != texts[1]).then_some(texts)
    }
}
