//! Searching forced moves deeper.

use outpost_rules::Move;

use super::Searcher;
use super::moves::Candidate;
use super::node::{Kind, Node, Outlook};
use crate::entry::Bound;
use crate::value::is_mate;

const SINGULAR_MIN_DEPTH: i32 = 5;
const RESCUE_MAX_DEPTH: i32 = 6;
/// Below this depth, when a table move that is extended twice fails, the other moves get a ply more.
pub(super) const DEEPENED_RIVALS_DEPTH: i32 = 9;

/// What searching a node without its table move shows.
pub(super) enum Singularity {
    /// The plies to add to the table move, which may be none or fewer.
    Extension(i32),
    /// Another move reaches beta too, with this value, so the node needs no more search.
    Cutoff(i32),
}

impl Searcher {
    /// Extensions stop at twice the nominal depth, so that a forcing line cannot run on for ever.
    #[inline(always)]
    pub(super) fn may_extend(&self, node: &Node<'_>) -> bool {
        (node.ply as i32) < 2 * self.root_depth
    }

    /// If `mv` is a well-founded table move, the value that another move must reach to count as its rival.
    #[inline(always)]
    pub(super) fn singular_target(&self, node: &Node<'_>, outlook: &Outlook, mv: Move) -> Option<i32> {
        let is_deep = node.depth >= SINGULAR_MIN_DEPTH + i32::from(outlook.was_pv);
        if !is_deep || Some(mv) != outlook.table_move || !self.may_extend(node) {
            return None;
        }
        let entry =
            outlook.entry.filter(|entry| entry.is_floor() && entry.depth + 3 >= node.depth && !is_mate(entry.value))?;
        // Off the principal variation, a position that was once on it has been searched well, and can wait.
        let widening = 1 + i32::from(outlook.was_pv && !node.is_pv());
        Some(entry.value - self.params.singular_margin() * widening * node.depth / 16)
    }

    /// Where no singular test is made: a table move that gave a cutoff in a poor position is probably the only good one.
    #[inline(always)]
    pub(super) fn is_rescue(&self, node: &Node<'_>, outlook: &Outlook, mv: Move) -> bool {
        node.depth <= RESCUE_MAX_DEPTH
            && node.kind == Kind::Cut
            && Some(mv) == outlook.table_move
            && self.may_extend(node)
            && outlook.entry.is_some_and(|entry| entry.bound == Bound::AtLeast)
            && outlook.eval.is_some_and(|eval| eval.corrected <= node.alpha - self.params.rescue_extension_margin())
    }

    /// Singular extension: if no other move comes close to the table move, that move is extended.
    #[inline(always)]
    pub(super) async fn test_singular<const PAUSES: bool>(
        &mut self,
        node: &Node<'_>,
        candidate: &Candidate,
        outlook: &Outlook,
        target: i32,
    ) -> Singularity {
        let kind = if node.kind == Kind::Cut { Kind::Cut } else { Kind::All };
        let depth = (node.depth - 1) / 2;
        let without = Node { depth, alpha: target - 1, beta: target, kind, excluded: Some(candidate.mv), ..*node };
        let rival = self.search::<PAUSES>(without).await;
        if rival < target {
            let lead = target - rival - if node.is_pv() { 130 } else { 0 };
            let double = lead > self.params.double_extension_margin();
            let triple = lead > self.params.triple_extension_margin() * if candidate.noisy { 3 } else { 1 };
            Singularity::Extension(1 + i32::from(double) + i32::from(triple))
        } else if rival >= node.beta && !node.is_pv() && !is_mate(rival) {
            Singularity::Cutoff(rival)
        } else if node.kind == Kind::Cut || outlook.entry.is_some_and(|entry| entry.value >= node.beta) {
            // Other moves look as good, so this one needs less depth.
            Singularity::Extension(-2)
        } else {
            Singularity::Extension(0)
        }
    }
}
