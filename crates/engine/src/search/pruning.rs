//! Skipping nodes and moves that are very unlikely to change the result.

use outpost_rules::{Position, Role};

use super::draws::Footprint;
use super::history::Trail;
use super::moves::Candidate;
use super::node::{Kind, Node, Outlook};
use super::picker::{Picker, is_noisy};
use super::{Searcher, StaticEval};
use crate::entry::{Bound, Entry};
use crate::eval::PAWN;
use crate::value::{is_mate, is_win};

const REVERSE_FUTILITY_MAX_DEPTH: i32 = 11;
/// From this depth, a cutoff by passing is checked by a shallow search of real moves, which finds zugzwangs.
const VERIFIED_PASS_DEPTH: i32 = 12;
const PROBCUT_MIN_DEPTH: i32 = 4;
const PROBCUT_REDUCTION: i32 = 4;
const FUTILITY_MAX_DEPTH: i32 = 10;
/// Up to this depth, a quiet check that loses no material is never skipped.
const SPARED_CHECK_MAX_DEPTH: i32 = 8;

/// What to do with a move.
pub(super) enum Verdict {
    Search,
    Skip,
    /// Skip it, and count this as its value, so that the node's upper bound allows for it.
    WorthAtMost(i32),
}

/// With only king and pawns, having to move is too often a burden for the usual assumptions to hold.
#[inline(always)]
pub(super) fn has_pieces(position: &Position) -> bool {
    (position.board().side(position.turn()) & !position.board().role(Role::Pawn)).has_several()
}

impl Searcher {
    /// A value for the node, if one can be had without searching its moves in full.
    #[inline(always)]
    pub(super) async fn prune_node<const PAUSES: bool>(&mut self, node: &Node<'_>, outlook: &Outlook) -> Option<i32> {
        if node.is_pv() || node.excluded.is_some() || is_mate(node.beta) {
            return None;
        }
        let depth = node.depth;
        let searched = outlook.entry.filter(|entry| !is_mate(entry.value));

        // A somewhat shallower search has beaten beta by so much that this one would too.
        let far_ahead = node.beta + self.params.probcut_table_margin();
        if searched.is_some_and(|entry| entry.is_floor() && entry.depth + 4 >= depth && entry.value >= far_ahead) {
            return Some(far_ahead);
        }
        let eval = outlook.eval?;
        let estimate =
            searched.filter(|entry| entry.settles(eval.corrected)).map_or(eval.corrected, |entry| entry.value);

        // Reverse futility: so far ahead that no reply within the depth left is likely to catch up.
        let margin = self.params.reverse_futility_margin() * depth
            - i32::from(outlook.improving) * self.params.reverse_futility_improving()
            + eval.doubt * self.params.reverse_futility_doubt() / 128;
        if !outlook.was_pv && depth <= REVERSE_FUTILITY_MAX_DEPTH && estimate - margin.max(12) >= node.beta {
            return Some(node.beta + (estimate - node.beta) / 3);
        }
        // Razoring: so far behind that only a capture could help, unless a mating attack is under way.
        let is_behind = estimate + self.params.razor_base() + self.params.razor_margin() * depth * depth < node.alpha;
        let was_in_check = self.frames.before(node.ply, 1).static_eval.is_none();
        if is_behind && node.alpha < 2000 && !was_in_check {
            return Some(self.quiesce(node));
        }
        if let Some(value) = self.null_move::<PAUSES>(node, eval, estimate).await {
            return Some(value);
        }
        if depth >= PROBCUT_MIN_DEPTH { self.probcut::<PAUSES>(node, outlook, eval).await } else { None }
    }

    /// Null move: a position that stays above beta after passing would surely do so after a real move.
    #[inline(always)]
    async fn null_move<const PAUSES: bool>(&mut self, node: &Node<'_>, eval: StaticEval, estimate: i32) -> Option<i32> {
        let params = &self.params;
        let ply = node.ply;
        let is_ahead = estimate >= node.beta
            && eval.corrected >= node.beta + params.null_move_margin() - params.null_move_slope() * node.depth;
        let may_pass = self.frames[ply].plies_since_pass > 0 && ply >= self.first_ply_to_pass;
        if node.kind != Kind::Cut || !is_ahead || !may_pass || !has_pieces(node.position) {
            return None;
        }
        let lead = (estimate - node.beta).min(360);
        let depth = node.depth - (params.null_move_reduction() + 341 * node.depth + 8 * lead) / 1024;
        let next = node.position.after_pass()?;
        self.table.prefetch(next.hash());
        self.frames[ply].trail = Trail::NONE;
        self.frames[ply].quiet_move = None;
        self.frames[ply + 1].keys = self.frames[ply].keys;
        self.frames[ply + 1].plies_since_pass = 0;
        self.path.push(Footprint::of(&next));
        let value = -self.search::<PAUSES>(node.scout(&next, depth, node.beta, Kind::All)).await;
        self.path.pop();
        if value < node.beta {
            return None;
        }

        if node.depth >= VERIFIED_PASS_DEPTH && self.first_ply_to_pass == 0 {
            let depth = depth.max(2);
            self.first_ply_to_pass = ply + 1 + depth as usize * 3 / 4;
            let verified = self.search::<PAUSES>(Node { depth, kind: Kind::All, ..*node }).await;
            self.first_ply_to_pass = 0;
            if verified < node.beta {
                return None;
            }
        }
        // A mate that follows a pass is no proof of one.
        Some(if is_win(value) { node.beta } else { value })
    }

    /// ProbCut: a capture that beats beta by a wide margin in a shallow search would very likely beat it in a full one.
    #[inline(always)]
    async fn probcut<const PAUSES: bool>(
        &mut self,
        node: &Node<'_>,
        outlook: &Outlook,
        eval: StaticEval,
    ) -> Option<i32> {
        let position = node.position;
        let margin = self.params.probcut_margin() * if outlook.improving { 3 } else { 4 } / 4;
        let target = node.beta + margin;
        let depth = node.depth - PROBCUT_REDUCTION;
        if is_mate(target) || outlook.entry.is_some_and(|entry| entry.bound != Bound::None && entry.value < target) {
            return None;
        }
        let mut picker = Picker::new(outlook.table_move, None, None);
        while let Some(mv) = picker.next(self, position).filter(|_| !picker.is_past_good_captures()) {
            if !position.exchange_gains(mv, (target - eval.corrected) * 100 / PAWN) {
                continue;
            }
            let next = self.play(position, node.ply, mv);
            let mut value = -self.quiesce(&node.scout(&next, 0, target, Kind::All));
            if value >= target && depth > 0 {
                let kind = if node.kind == Kind::Cut { Kind::All } else { Kind::Cut };
                value = -self.search::<PAUSES>(node.scout(&next, depth, target, kind)).await;
            }
            self.take_back();
            if value >= target && !self.budget.is_spent() {
                let raw_eval = Some(eval.raw);
                let was_pv = outlook.was_pv;
                let entry = Entry { best: Some(mv), value, bound: Bound::AtLeast, depth: depth + 1, raw_eval, was_pv };
                self.table.store(position.hash(), node.ply, entry);
                return Some(if is_mate(value) { value } else { value - margin });
            }
        }
        None
    }

    /// Whether a move is worth its search. It may also tell the picker to give no more quiet ones.
    #[inline(always)]
    pub(super) fn judge_move(
        &self,
        node: &Node<'_>,
        outlook: &Outlook,
        candidate: &Candidate,
        picker: &mut Picker,
    ) -> Verdict {
        let params = &self.params;
        let position = node.position;
        let depth = node.depth;
        let mv = candidate.mv;
        if !has_pieces(position) {
            return Verdict::Search;
        }
        if !candidate.noisy && depth <= SPARED_CHECK_MAX_DEPTH && picker.is_sound_check(position, mv) {
            return Verdict::Search;
        }
        // Late move pruning: enough moves have failed for the depth left.
        let enough =
            (params.late_move_base() + params.late_move_slope() * depth * depth) >> (5 - i32::from(outlook.improving));
        if candidate.number >= enough {
            picker.skip_quiet_moves();
        }
        let likely_depth = depth - 1 - (self.base_reduction(depth, candidate) >> 10) + i32::from(outlook.was_pv);
        if candidate.noisy {
            return self.judge_noisy_move(node, outlook, candidate, likely_depth.max(0), picker);
        }
        // History pruning: this move has kept failing elsewhere.
        if candidate.history < -params.history_prune_margin() * depth {
            return Verdict::Skip;
        }
        // Futility: a quiet move will not make up this much ground.
        let likely_depth = (likely_depth + 1 + candidate.history / params.prune_history_per_ply()).max(0);
        if let Some(eval) = outlook.eval.filter(|_| likely_depth <= FUTILITY_MAX_DEPTH) {
            let hope = eval.corrected + params.futility_base() + params.futility_margin() * likely_depth;
            if hope <= node.alpha {
                picker.skip_quiet_moves();
                return if position.after(mv).in_check() { Verdict::Search } else { Verdict::WorthAtMost(hope) };
            }
        }
        // A piece that goes where nothing attacks it cannot be lost there.
        let threats = self.frames[node.ply].threats;
        let is_exposed = threats.contains(mv.to()) || threats.contains(mv.from());
        let allowed_loss = params.quiet_exchange_margin() * likely_depth * likely_depth;
        if is_exposed && !position.exchange_gains(mv, -allowed_loss) { Verdict::Skip } else { Verdict::Search }
    }

    #[inline(always)]
    fn judge_noisy_move(
        &self,
        node: &Node<'_>,
        outlook: &Outlook,
        candidate: &Candidate,
        likely_depth: i32,
        picker: &Picker,
    ) -> Verdict {
        let params = &self.params;
        let position = node.position;
        let mv = candidate.mv;
        debug_assert!(is_noisy(position, mv));
        // Even keeping what it takes would leave it short.
        if let (Some(eval), Some(victim), None) = (outlook.eval, position.victim(mv), mv.promotion()) {
            let margin = params.noisy_futility_base() + params.noisy_futility_margin() * likely_depth;
            let hope = eval.corrected + margin + victim.points() * PAWN + candidate.history / 128;
            if likely_depth < 7 && hope <= node.alpha && !position.after(mv).in_check() {
                return Verdict::Skip;
            }
        }
        let allowed_loss = (params.noisy_exchange_margin() * node.depth + candidate.history / 128).max(0);
        let loses_too_much = picker.is_past_good_captures() && !position.exchange_gains(mv, -allowed_loss);
        if loses_too_much { Verdict::Skip } else { Verdict::Search }
    }
}
