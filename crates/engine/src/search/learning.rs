//! What the histories learn from each kind of result.

use outpost_rules::Move;

use super::Searcher;
use super::history::{Context, Trail};
use super::moves::{Candidate, Failures};
use super::node::{Kind, Node, Outlook};
use super::picker::is_noisy;
use crate::entry::Entry;

impl Searcher {
    #[inline(always)]
    fn bonus(&self, depth: i32) -> i32 {
        (self.params.history_bonus_per_ply() * (2 * depth - 1) / 2).min(self.params.history_bonus_cap())
    }

    #[inline(always)]
    fn penalty(&self, depth: i32) -> i32 {
        (self.params.history_penalty_per_ply() * (2 * depth - 1) / 2).min(self.params.history_penalty_cap())
    }

    /// The best move gains, and those tried before it lose. Each surprise counts as a ply of depth.
    pub(super) fn learn_from_best_move(
        &mut self,
        node: &Node<'_>,
        outlook: &Outlook,
        context: &Context,
        (best, value): (Move, i32),
        failures: &Failures,
    ) {
        let surprises = [outlook.eval.is_some_and(|eval| eval.corrected <= node.alpha), value > node.beta + 50];
        let node = &Node { depth: node.depth + surprises.into_iter().map(i32::from).sum::<i32>(), ..*node };
        let position = node.position;
        let bonus = self.bonus(node.depth);
        // Among many failures, each says less.
        let penalty = self.penalty(node.depth) * 12 / (11 + failures.len() as i32);
        let best_is_quiet = !is_noisy(position, best);
        if best_is_quiet {
            self.frames[node.ply].killer = Some(best);
            self.histories.reward_quiet(context, best, Trail::new(position, best), bonus);
        } else {
            self.histories.reward_noisy(position, best, bonus);
        }
        for &mv in failures {
            if is_noisy(position, mv) {
                self.histories.reward_noisy(position, mv, -penalty);
            } else if best_is_quiet {
                self.histories.reward_quiet(context, mv, Trail::new(position, mv), -penalty);
            }
        }
        self.blame_early_move(node);
    }

    /// A stored cutoff is as good a lesson as a searched one.
    #[inline(always)]
    pub(super) fn learn_from_table(&mut self, node: &Node<'_>, entry: &Entry) {
        let position = node.position;
        let is_quiet =
            |&mv: &Move| position.board().side(position.turn()).contains(mv.from()) && !is_noisy(position, mv);
        if let Some(mv) = entry.best.filter(|_| entry.value >= node.beta).filter(is_quiet) {
            let context = self.survey_threats(position, node.ply);
            self.histories.reward_quiet(&context, mv, Trail::new(position, mv), self.bonus(node.depth) * 3 / 4);
            self.blame_early_move(node);
        }
    }

    /// A quiet move that was ordered near the top, and has just been refuted, did not deserve its place.
    fn blame_early_move(&mut self, node: &Node<'_>) {
        let parent = *self.frames.before(node.ply, 1);
        if parent.quiet_move.is_some() && parent.moves_tried <= 2 {
            let context = self.context(node.ply - 1, !node.position.turn());
            self.histories.reward_continuations(&context, parent.trail, -self.penalty(node.depth) / 2);
        }
    }

    /// When no reply reaches alpha, the move that led here gains: the more so if that is a surprise.
    pub(super) fn learn_from_no_answer(&mut self, node: &Node<'_>, outlook: &Outlook, value: i32) {
        let parent = *self.frames.before(node.ply, 1);
        let Some(mv) = parent.quiet_move.filter(|_| node.excluded.is_none()) else { return };
        let surprises = [
            node.kind != Kind::All,
            parent.moves_tried > 7,
            outlook.eval.is_some_and(|eval| value < eval.corrected - 60),
            parent.static_eval.is_some_and(|eval| -value > eval + 45),
        ];
        let surprise = surprises.into_iter().map(i32::from).sum::<i32>();
        let bonus = self.params.unanswered_bonus_per_ply() * node.depth.min(10) * surprise / 2;
        let context = self.context(node.ply - 1, !node.position.turn());
        self.histories.reward_quiet(&context, mv, parent.trail, bonus);
    }

    /// A quiet move that raised its side's evaluation is worth trying sooner elsewhere.
    #[inline(always)]
    pub(super) fn learn_from_evaluation(&mut self, node: &Node<'_>, outlook: &Outlook) {
        let parent = self.frames.before(node.ply, 1);
        if let (Some(mv), Some(before), Some(eval), None) =
            (parent.quiet_move, parent.static_eval, outlook.eval, node.excluded)
        {
            // Having the move is worth something, so the average move seems to lose a little.
            let gain = (20 - eval.corrected - before).clamp(-70, 90);
            let context = self.context(node.ply - 1, !node.position.turn());
            self.histories.reward_squares(&context, mv, gain * self.params.eval_gain_bonus() / 2);
        }
    }

    /// A late move that surprised a shallow search is judged by whether a full one agrees.
    #[inline]
    pub(super) fn learn_from_second_look(&mut self, node: &Node<'_>, candidate: &Candidate, held_up: bool) {
        if !candidate.noisy {
            let bonus = if held_up { self.bonus(node.depth) } else { -self.penalty(node.depth) / 2 };
            let context = self.context(node.ply, node.position.turn());
            self.histories.reward_continuations(&context, self.frames[node.ply].trail, bonus);
        }
    }
}
