//! Searching forcing moves deeper.

use outpost_rules::Move;

use super::Searcher;
use super::node::{Candidate, Kind, Node, Outlook};
use super::value::is_mate;

impl Searcher {
    /// Extensions stop at twice the nominal depth, so that a forcing line cannot run on for ever.
    fn may_extend(&self, node: &Node<'_>) -> bool {
        (node.ply as i32) < 2 * self.root_depth
    }

    /// A check earns a ply unless it merely gives the piece away.
    pub(super) fn extends_check(&self, node: &Node<'_>, candidate: &Candidate) -> bool {
        node.depth <= self.params.check_extension_max_depth
            && self.may_extend(node)
            && node.position.exchange_gains(candidate.mv, 0)
    }

    /// If `mv` is a well-founded table move, the value that another move must reach to count as its rival.
    #[inline]
    pub(super) fn singular_target(&self, node: &Node<'_>, outlook: &Outlook, mv: Move) -> Option<i32> {
        if node.depth < self.params.singular_min_depth || Some(mv) != outlook.table_move || !self.may_extend(node) {
            return None;
        }
        let entry =
            outlook.entry.filter(|entry| entry.is_floor() && entry.depth + 3 >= node.depth && !is_mate(entry.value))?;
        Some(entry.value - self.params.singular_margin * node.depth / 16)
    }

    /// Singular extension: searches the node without the table move. If nothing else comes close, that move is
    /// extended. If another move also reaches beta, the node is cut off, and its value comes back as the error.
    #[inline(always)]
    pub(super) async fn test_singular(
        &mut self,
        node: &Node<'_>,
        candidate: &Candidate,
        outlook: &Outlook,
        target: i32,
    ) -> Result<i32, i32> {
        let kind = if node.kind == Kind::Cut { Kind::Cut } else { Kind::All };
        let depth = (node.depth - 1) / 2;
        let rival = self
            .search(Node { depth, alpha: target - 1, beta: target, kind, excluded: Some(candidate.mv), ..*node })
            .await;
        if rival < target {
            let double = !node.is_pv() && rival < target - self.params.double_extension_margin;
            let triple = double && !candidate.noisy && rival < target - self.params.triple_extension_margin;
            Ok(1 + i32::from(double) + i32::from(triple))
        } else if rival >= node.beta && !node.is_pv() && !is_mate(rival) {
            Err(rival)
        } else if node.kind == Kind::Cut || outlook.entry.is_some_and(|entry| entry.value >= node.beta) {
            // Other moves look as good, so this one needs less depth.
            Ok(-2)
        } else {
            Ok(0)
        }
    }
}
