//! Searching unpromising moves less deeply.

use outpost_rules::Position;

use super::Searcher;
use super::node::{Candidate, Kind, Node, Outlook};

/// Natural logarithms in 1024ths, summed as 2 / (2n - 1) from ln 2 so that every platform gets the same integers.
pub(crate) static LOG: [i32; 64] = {
    let (mut logs, mut n, mut sum) = ([0; 64], 2, 710 << 10);
    while n < 64 {
        logs[n] = sum >> 10;
        n += 1;
        sum += (2 << 20) / (2 * n as i32 - 1);
    }
    logs
};

impl Searcher {
    /// Late move reduction in 1024ths of a ply, from the depth, the move's place in the order and its history alone.
    #[inline]
    pub(super) fn base_reduction(&self, depth: i32, candidate: &Candidate) -> i32 {
        let params = &self.params;
        let lateness = LOG[depth.clamp(0, 63) as usize] * LOG[candidate.number.clamp(0, 63) as usize] / 1024;
        let (base, slope) = match candidate.noisy {
            true => (params.noisy_reduction_base, params.noisy_reduction_slope),
            false => (params.quiet_reduction_base, params.quiet_reduction_slope),
        };
        base + lateness * slope / 1024 - candidate.history * 1024 / params.reduction_history_divisor
    }

    /// The plies to take off a move that leads to `next`.
    #[inline]
    pub(super) fn reduction(&self, node: &Node<'_>, outlook: &Outlook, candidate: &Candidate, next: &Position) -> i32 {
        let params = &self.params;
        if node.depth < params.reduction_min_depth || (node.ply == 0 && candidate.number <= 3) {
            return 0;
        }
        let when = |holds: bool, amount: i32| if holds { amount } else { 0 };
        let noisy_table_move = outlook.table_move.is_some_and(|mv| node.position.victim(mv).is_some());
        let reduction = self.base_reduction(node.depth, candidate)
            + when(node.kind == Kind::Cut, params.reduction_at_cut_node)
            + when(!outlook.improving, params.reduction_not_improving)
            + when(noisy_table_move && !candidate.noisy, params.reduction_after_noisy_table_move)
            + when(self.frames[node.ply + 1].cutoffs > 2, params.reduction_after_many_cutoffs)
            - when(outlook.was_pv, params.reduction_on_pv)
            - when(next.in_check(), params.reduction_for_check);
        reduction.max(0) / 1024
    }

    /// The plies to add when a reduced move has beaten alpha and is searched again.
    pub(super) fn second_look_adjustment(&self, node: &Node<'_>, value: i32, best_value: i32) -> i32 {
        let lead = value - best_value;
        let deeper = lead > self.params.deeper_margin + 2 * node.depth;
        if node.ply == 0 { 0 } else { i32::from(deeper) - i32::from(lead < self.params.shallower_margin) }
    }

    /// The plies to add to a node once it is evaluated.
    #[inline]
    pub(super) fn depth_adjustment(&self, node: &Node<'_>, outlook: &Outlook) -> i32 {
        if node.excluded.is_some() {
            return 0;
        }
        // Hindsight: the move that led here was much reduced, yet it has improved its side's evaluation.
        let parent = &self.frames[node.ply - 1];
        let misjudged = parent.reduction >= self.params.hindsight_min_reduction
            && outlook.eval.zip(parent.static_eval).is_some_and(|(eval, before)| eval.corrected + before < 0);
        // Internal iterative reduction: with no table move the ordering is poor, and the next depth will do better.
        let unguided =
            node.depth >= self.params.unguided_min_depth && outlook.table_move.is_none() && node.kind != Kind::All;
        i32::from(misjudged) - i32::from(unguided)
    }
}
