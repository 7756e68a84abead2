//! Skipping nodes and moves that are very unlikely to change the result.

use outpost_rules::{Position, Role};

use super::Searcher;
use super::node::{Candidate, Kind, Node, Outlook};
use super::picker::Picker;
use super::table::{Bound, Entry};
use super::value::{is_mate, is_win};

/// With only king and pawns, having to move is too often a burden for the usual assumptions to hold.
fn has_pieces(position: &Position) -> bool {
    (position.board().side(position.turn()) & !position.board().role(Role::Pawn)).has_several()
}

impl Searcher {
    /// A value for the node, if one can be had without searching its moves in full.
    #[inline(always)]
    pub(super) async fn prune_node(&mut self, node: &Node<'_>, outlook: &Outlook) -> Option<i32> {
        let eval = outlook.eval.filter(|_| !node.is_pv() && node.excluded.is_none() && !is_mate(node.beta))?.corrected;
        let searched = outlook.entry.filter(|entry| entry.settles(eval) && !is_mate(entry.value));
        let estimate = searched.map_or(eval, |entry| entry.value);
        let (params, depth) = (&self.params, node.depth);

        // Reverse futility: so far ahead that no reply within the depth left is likely to catch up.
        let margin = params.reverse_futility_margin * (depth - i32::from(outlook.improving));
        if depth <= params.reverse_futility_max_depth && estimate - margin.max(20) >= node.beta {
            return Some((estimate + node.beta) / 2);
        }
        // Razoring: so far behind that only a capture could help, unless a mating attack is under way.
        let is_behind = estimate + params.razor_margin * depth < node.alpha && node.alpha < 2000;
        let gave_check = self.frames[node.ply - 1].static_eval.is_none();
        if depth <= params.razor_max_depth && is_behind && !gave_check {
            let value = self.quiesce(node);
            if value <= node.alpha {
                return Some(value);
            }
        }
        if estimate >= node.beta
            && let Some(value) = self.null_move(node, estimate).await
        {
            return Some(value);
        }
        if depth >= self.params.probcut_min_depth { self.probcut(node, outlook, eval).await } else { None }
    }

    /// Null move: a position that stays above beta after passing would surely do so after a real move.
    #[inline(always)]
    async fn null_move(&mut self, node: &Node<'_>, estimate: i32) -> Option<i32> {
        let params = &self.params;
        let just_passed = self.frames[node.ply - 1].trail.is_none();
        if node.depth < params.null_move_min_depth || just_passed || !has_pieces(node.position) {
            return None;
        }
        let lead = ((estimate - node.beta) / params.null_move_eval_divisor).min(3);
        let depth = node.depth - params.null_move_reduction - node.depth / params.null_move_depth_divisor - lead;
        let next = node.position.after_pass()?;
        self.table.prefetch(next.hash());
        self.frames[node.ply].trail = None;
        self.path.push(next.hash());
        let value = -self.search(node.scout(&next, depth, node.beta, Kind::All)).await;
        self.path.pop();
        // A mate that follows a pass is no proof of one.
        (value >= node.beta).then_some(if is_win(value) { node.beta } else { value })
    }

    /// ProbCut: a capture that beats beta by a wide margin in a shallow search would very likely beat it in a full one.
    #[inline(always)]
    async fn probcut(&mut self, node: &Node<'_>, outlook: &Outlook, eval: i32) -> Option<i32> {
        let (position, target) = (node.position, node.beta + self.params.probcut_margin);
        let depth = node.depth - self.params.probcut_reduction;
        if is_mate(target) || outlook.entry.is_some_and(|entry| entry.depth >= depth && entry.value < target) {
            return None;
        }
        let mut picker = Picker::new(outlook.table_move, None, None);
        while let Some(mv) = picker.next(self, position).filter(|_| !picker.is_past_good_captures()) {
            if !position.exchange_gains(mv, (target - eval) * 100 / self.evaluator.pawn()) {
                continue;
            }
            let next = self.play(position, node.ply, mv);
            let mut value = -self.quiesce(&node.scout(&next, 0, target, Kind::All));
            if value >= target {
                value = -self.search(node.scout(&next, depth, target, Kind::All)).await;
            }
            self.take_back();
            if value >= target && !self.budget.is_spent() {
                let (raw_eval, was_pv) = (outlook.eval.map(|eval| eval.raw), outlook.was_pv);
                let entry = Entry { best: Some(mv), value, bound: Bound::AtLeast, depth: depth + 1, raw_eval, was_pv };
                self.table.store(position.hash(), node.ply, entry);
                return Some(value);
            }
        }
        None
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
        let (params, position, depth) = (&self.params, node.position, node.depth);
        if !has_pieces(position) {
            return false;
        }
        if !candidate.noisy && depth <= params.spared_check_max_depth && picker.is_sound_check(position, candidate.mv) {
            return false;
        }
        // Late move pruning: enough moves have failed for the depth left.
        if candidate.number >= (params.late_move_base + depth * depth) / if outlook.improving { 1 } else { 2 } {
            picker.skip_quiet_moves();
        }
        if candidate.noisy {
            let allowed_loss = params.noisy_exchange_margin * depth + candidate.history / 128;
            return picker.is_past_good_captures() && !position.exchange_gains(candidate.mv, -allowed_loss);
        }
        // History pruning: this move has kept failing elsewhere.
        if depth <= params.history_prune_max_depth && candidate.history < -params.history_prune_margin * depth {
            return true;
        }
        // Futility: a quiet move will not make up this much ground.
        let likely_depth = (depth - self.base_reduction(depth, candidate) / 1024).max(0);
        let hope = params.futility_base + params.futility_margin * likely_depth;
        if likely_depth <= params.futility_max_depth
            && outlook.eval.is_some_and(|eval| eval.corrected + hope <= node.alpha)
        {
            picker.skip_quiet_moves();
            return !position.after(candidate.mv).in_check();
        }
        !position.exchange_gains(candidate.mv, -params.quiet_exchange_margin * likely_depth * likely_depth)
    }
}
