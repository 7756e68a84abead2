//! Searching unpromising moves less deeply.

use outpost_rules::Position;

use super::Searcher;
use super::moves::Candidate;
use super::node::{Kind, Node, Outlook};
use crate::logarithm::LOG;

/// A reduced move that beats the best by less than this is searched again a ply shallower than usual.
const SHALLOWER_MARGIN: i32 = 5;
/// A first move that no earlier search chose loses a ply, if a later move like it would lose this many.
const DOUBTFUL_FIRST_MOVE: i32 = 3;

impl Searcher {
    /// Late move reduction in 1024ths of a ply, from the depth and the move's kind and place in the order.
    #[inline(always)]
    pub(super) fn base_reduction(&self, depth: i32, candidate: &Candidate) -> i32 {
        let params = &self.params;
        let lateness = (LOG[depth.clamp(0, 63) as usize] * LOG[candidate.number.clamp(0, 63) as usize]) >> 10;
        let base = if candidate.noisy { params.noisy_reduction_base() } else { params.quiet_reduction_base() };
        base + ((lateness * params.reduction_slope()) >> 10)
    }

    /// The plies to take off a move that leads to `next`.
    #[inline(always)]
    pub(super) fn reduction(&self, node: &Node<'_>, outlook: &Outlook, candidate: &Candidate, next: &Position) -> i32 {
        let params = &self.params;
        if node.depth < 2 || (node.ply == 0 && candidate.number <= 2) {
            return 0;
        }
        let when = |holds: bool, amount: i32| if holds { amount } else { 0 };
        let noisy_table_move = outlook.table_move.is_some_and(|mv| node.position.victim(mv).is_some());
        let was_deep_pv = outlook.was_pv && outlook.entry.is_some_and(|entry| entry.depth >= node.depth);
        let shortfall = outlook.eval.map_or(0, |eval| (node.alpha - eval.corrected).clamp(-50, 70));
        let reduction = self.base_reduction(node.depth, candidate)
            + when(node.kind == Kind::Cut, params.reduction_at_cut_node())
            + when(node.kind == Kind::Cut && outlook.table_move.is_none(), params.reduction_at_unknown_cut_node())
            + when(!candidate.noisy, shortfall * params.reduction_for_shortfall())
            + when(!outlook.improving, params.reduction_not_improving())
            + when(noisy_table_move && !candidate.noisy, params.reduction_after_noisy_table_move())
            + when(self.frames[node.ply + 1].cutoffs > 2, params.reduction_after_many_cutoffs())
            - when(outlook.was_pv, params.reduction_if_was_pv())
            - when(was_deep_pv, params.reduction_if_was_deep_pv())
            - when(self.frames[node.ply].killer == Some(candidate.mv), params.reduction_for_killer())
            - when(node.is_pv(), params.reduction_on_pv())
            - when(next.in_check(), params.reduction_for_check())
            - outlook.eval.map_or(0, |eval| eval.doubt * params.reduction_for_doubt())
            - ((candidate.history * params.reduction_for_history()) >> 10);
        reduction.max(0) >> 10
    }

    /// Whether a node's first move is so unpromising that it, too, is searched a ply shallower.
    #[inline(always)]
    pub(super) fn is_doubtful(&self, node: &Node<'_>, outlook: &Outlook, first: &Candidate, next: &Position) -> bool {
        let is_a_guess = !node.is_pv() && outlook.table_move.is_none();
        is_a_guess && node.depth > 3 && self.reduction(node, outlook, first, next) >= DOUBTFUL_FIRST_MOVE
    }

    /// The plies to add when a reduced move has beaten alpha and is searched again.
    #[inline(always)]
    pub(super) fn second_look_adjustment(&self, node: &Node<'_>, value: i32, best_value: i32) -> i32 {
        let lead = value - best_value;
        let deeper = lead > self.params.deeper_margin() + node.depth;
        if node.ply == 0 { 0 } else { i32::from(deeper) - i32::from(lead < SHALLOWER_MARGIN) }
    }

    /// The plies to add to a node once its evaluation shows whether the move that led here was rightly reduced.
    #[inline(always)]
    pub(super) fn hindsight(&self, node: &Node<'_>, outlook: &Outlook) -> i32 {
        let parent = self.frames.before(node.ply, 1);
        let (Some(eval), Some(before), None) = (outlook.eval, parent.static_eval, node.excluded) else { return 0 };
        let loss = eval.corrected + before;
        if parent.reduction >= 3 && loss < 0 {
            1
        } else if parent.reduction >= 1 && node.depth >= 2 && !outlook.was_pv && loss > self.params.hindsight_margin() {
            -1
        } else {
            0
        }
    }
}
