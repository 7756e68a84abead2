//! What a game's review says about the place on the board.

use outpost_protocol::WhiteScore;
use outpost_tutor::{Review, Verdict};

use super::Analysis;
use crate::board::{Brush, Shape};
use crate::training::Card;

impl Analysis {
    pub fn review(&self) -> Option<&Review> {
        self.review.as_ref()
    }

    /// Changes whenever the review does.
    pub fn review_revision(&self) -> u32 {
        self.review_revision
    }

    /// The verdict on the move that led to the board's position.
    pub fn verdict(&self) -> Option<&Verdict> {
        self.review()?.verdicts.get(self.study.main_ply()?.checked_sub(1)?)
    }

    /// The verdict to show, and how many moves came before its move. It stays while its line is played out.
    pub fn verdict_in_view(&self) -> Option<(usize, &Verdict)> {
        let ply = if self.study.is_on_detour() {
            self.study.game().tree.path(self.study.cursor()).len()
        } else {
            self.study.main_ply()?.checked_sub(1)?
        };
        let is_from_main_line = self.study.place().0 >= ply;
        Some((ply, self.review()?.verdicts.get(ply).filter(|_| is_from_main_line)?))
    }

    /// The error on the board, as an exercise.
    pub fn card(&self) -> Option<Card> {
        let (ply, verdict) = self.verdict_in_view().filter(|(_, verdict)| verdict.grade.is_error())?;
        Card::of_error(&self.main_line, ply, verdict, 0)
    }

    /// How many moves come before the next error, round and round: the player's own, if they made any.
    pub fn next_error(&self) -> Option<usize> {
        let errors = self.review()?.verdicts.iter().enumerate().filter(|(_, verdict)| verdict.grade.is_error());
        let is_own = |verdict: &Verdict| Some(verdict.before.turn()) == self.own_side;
        let has_own = errors.clone().any(|(_, verdict)| is_own(verdict));
        let mut plies = errors.filter(|(_, verdict)| !has_own || is_own(verdict)).map(|(ply, _)| ply);
        let passed = self.study.main_ply().unwrap_or_else(|| self.study.place().0 + 1);
        plies.clone().find(|&ply| ply >= passed).or(plies.next())
    }

    /// The annotator's shapes, the better move after an error, and the engine's moves.
    pub fn shapes(&self) -> Vec<Shape> {
        let mut shapes = self.study.shapes();
        if let Some(verdict) = self.verdict().filter(|verdict| verdict.grade.is_error()) {
            shapes.push(Shape::of_move(verdict.best, Brush::Green));
        }
        let first_moves = self.evaluation.lines().iter().filter_map(|(_, moves)| moves.first());
        shapes.extend(first_moves.take(self.line_count().into()).map(|&mv| Shape::of_move(mv, Brush::Blue)));
        shapes
    }

    pub(super) fn reviewed_score(&self) -> Option<WhiteScore> {
        let review = self.review()?;
        match self.study.main_ply()? {
            0 => Some(review.start_score),
            ply => review.verdicts.get(ply - 1)?.score,
        }
    }
}
