//! Playing out captures, promotions and check evasions, so that only calm positions are evaluated.

use outpost_rules::{Move, Position};

use super::Searcher;
use super::node::{Node, survives_fifty_moves};
use super::picker::{Picker, is_noisy};
use super::pruning::has_pieces;
use crate::entry::{Bound, Entry};
use crate::eval::PAWN;
use crate::value::{DRAW, is_loss, is_mate, mated_at};

/// After this many captures, only recaptures and promotions are tried.
const MOST_CAPTURES: i32 = 2;

impl Searcher {
    #[inline(never)]
    pub(super) fn quiesce(&mut self, node: &Node<'_>) -> i32 {
        let mut node = *node;
        if let Some(value) = self.enter(&mut node) {
            return value;
        }
        let position = node.position;
        let ply = node.ply;
        let entry = self.table.probe(position.hash(), ply);
        if let Some(entry) = entry
            && !node.is_pv()
            && entry.settles(node.beta)
            && survives_fifty_moves(&entry, &node)
        {
            return entry.value;
        }
        let stored = entry.and_then(|entry| entry.raw_eval);
        let eval = (!position.in_check()).then(|| self.static_eval(position, ply, stored));
        let was_pv = entry.is_some_and(|entry| entry.was_pv);
        let mut best_value = mated_at(ply);

        // Out of check, the side to move may decline every capture.
        if let Some(eval) = eval {
            #[cfg(feature = "lab")]
            if let (Some(leaves), None) = (&mut self.leaves, stored) {
                leaves.push((*position, eval.raw));
            }
            let searched = entry.filter(|entry| entry.settles(eval.corrected) && !is_mate(entry.value));
            best_value = searched.map_or(eval.corrected, |entry| entry.value);
            if best_value >= node.beta {
                if entry.is_none() {
                    self.store_evaluation(&node, eval, was_pv);
                }
                return temper(best_value, node.beta);
            }
            node.alpha = node.alpha.max(best_value);
        }

        let evasions = position.in_check().then(|| self.survey_threats(position, ply));
        let mut picker = Picker::new(entry.and_then(|entry| entry.best), None, evasions);
        // A king with no pieces has few ways out of check, and the first may be the one that gives up a draw.
        let tries_all = position.in_check() && !has_pieces(position);
        let mut best = None;
        let mut count = 0;
        while let Some(mv) = picker.next(self, position) {
            count += 1;
            if !is_loss(best_value) && !tries_all {
                if picker.is_past_good_captures() {
                    break;
                }
                if !is_noisy(position, mv) {
                    continue;
                }
                if let Some(eval) = eval.filter(|_| !self.is_forcing(position, ply, mv)) {
                    if count > MOST_CAPTURES {
                        continue;
                    }
                    let hope = eval.corrected + self.params.quiescence_margin();
                    let needed = (node.alpha - hope) * 100 / PAWN;
                    if hope <= node.alpha && !position.exchange_gains(mv, needed.max(1)) {
                        best_value = best_value.max(hope);
                        continue;
                    }
                }
            }
            let next = self.play(position, ply, mv);
            let value = -self.quiesce(&node.child(&next, 0));
            self.take_back();
            if self.budget.is_spent() {
                return DRAW;
            }
            best_value = best_value.max(value);
            if value > node.alpha {
                node.alpha = value;
                best = Some(mv);
                if node.is_pv() {
                    self.frames.extend_line(ply, mv);
                }
                if value >= node.beta {
                    best_value = temper(value, node.beta);
                    break;
                }
            }
            if !is_loss(best_value) && !tries_all {
                picker.skip_quiet_moves();
            }
        }
        let bound = if best_value >= node.beta { Bound::AtLeast } else { Bound::AtMost };
        let raw_eval = eval.map(|eval| eval.raw);
        self.table.store(position.hash(), ply, Entry { best, value: best_value, bound, depth: 0, raw_eval, was_pv });
        best_value
    }

    /// Whether a noisy move is a recapture or a promotion, or may give check.
    #[inline(always)]
    fn is_forcing(&self, position: &Position, ply: usize, mv: Move) -> bool {
        let board = position.board();
        let reach = || outpost_rules::attacks::of(position.mover(mv), mv.to(), board.occupied());
        self.frames.before(ply, 1).trail.shares_target(mv)
            || mv.promotion().is_some()
            || reach().contains(position.king(!position.turn()))
    }
}

/// Brings a value that beats beta halfway back to it, as so short a search often overshoots.
#[inline(always)]
fn temper(value: i32, beta: i32) -> i32 {
    if is_mate(value) || is_mate(beta) { value } else { beta + (value - beta) / 2 }
}
