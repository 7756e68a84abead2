//! Skipping nodes and moves that are very unlikely to change the result.

use outpost_rules::{Position, Role};

use super::BotSearch;
use super::node::{Candidate, Kind, Node, Outlook};
use super::params::*;
use super::picker::Picker;
use super::reduction::base_reduction;
use crate::value::{is_mate, is_win};

/// With only king and pawns, having to move is too often a burden for the usual assumptions to hold.
fn has_pieces(position: &Position) -> bool {
    (position.board().side(position.turn()) & !position.board().role(Role::Pawn)).has_several()
}

impl BotSearch {
    /// A value for the node, if one can be had without searching its moves in full.
    #[inline(always)]
    pub(super) async fn prune_node(&mut self, node: &Node<'_>, outlook: &Outlook) -> Option<i32> {
        let eval = outlook.eval.filter(|_| !node.is_pv() && node.excluded.is_none() && !is_mate(node.beta))?.corrected;
        let searched = outlook.entry.filter(|entry| entry.settles(eval) && !is_mate(entry.value));
        let estimate = searched.map_or(eval, |entry| entry.value);

        // Reverse futility: so far ahead that no reply within the depth left is likely to catch up.
        let margin = REVERSE_FUTILITY_MARGIN * (node.depth - i32::from(outlook.improving));
        if node.depth <= REVERSE_FUTILITY_MAX_DEPTH && estimate - margin.max(20) >= node.beta {
            return Some((estimate + node.beta) / 2);
        }
        if estimate >= node.beta { self.null_move(node, estimate).await } else { None }
    }

    /// Null move: a position that stays above beta after passing would surely do so after a real move.
    #[inline(always)]
    async fn null_move(&mut self, node: &Node<'_>, estimate: i32) -> Option<i32> {
        let just_passed = self.frames[node.ply - 1].trail.is_none();
        if node.depth < NULL_MOVE_MIN_DEPTH || just_passed || !has_pieces(node.position) {
            return None;
        }
        let lead = ((estimate - node.beta) / NULL_MOVE_EVAL_DIVISOR).min(3);
        let depth = node.depth - NULL_MOVE_REDUCTION - node.depth / NULL_MOVE_DEPTH_DIVISOR - lead;
        let next = node.position.after_pass()?;
        self.frames[node.ply].trail = None;
        self.path.push(next.hash());
        let value = -self.search(node.scout(&next, depth, node.beta, Kind::All)).await;
        self.path.pop();
        // A mate that follows a pass is no proof of one.
        (value >= node.beta).then_some(if is_win(value) { node.beta } else { value })
    }

    /// Whether to skip a move. It may also tell the picker to give no more quiet ones.
    #[inline]
    pub(super) fn prune_move(
        &self,
        node: &Node<'_>,
        outlook: &Outlook,
        candidate: &Candidate,
        picker: &mut Picker,
    ) -> bool {
        let (position, depth) = (node.position, node.depth);
        if !has_pieces(position) {
            return false;
        }
        // Late move pruning: enough moves have failed for the depth left.
        if candidate.number >= (LATE_MOVE_BASE + depth * depth) / if outlook.improving { 1 } else { 2 } {
            picker.skip_quiet_moves();
        }
        if candidate.noisy {
            let allowed_loss = NOISY_EXCHANGE_MARGIN * depth + candidate.history / 128;
            return picker.is_past_good_captures() && !position.exchange_gains(candidate.mv, -allowed_loss);
        }
        // Futility: a quiet move will not make up this much ground.
        let likely_depth = (depth - base_reduction(depth, candidate) / 1024).max(0);
        let hope = FUTILITY_BASE + FUTILITY_MARGIN * likely_depth;
        if likely_depth <= FUTILITY_MAX_DEPTH && outlook.eval.is_some_and(|eval| eval.corrected + hope <= node.alpha) {
            picker.skip_quiet_moves();
            return !position.after(candidate.mv).in_check();
        }
        !position.exchange_gains(candidate.mv, -QUIET_EXCHANGE_MARGIN * likely_depth * likely_depth)
    }
}
