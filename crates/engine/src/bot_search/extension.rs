//! Searching forcing moves deeper.

use outpost_rules::Move;

use super::BotSearch;
use super::node::{Candidate, Kind, Node, Outlook};
use super::params::*;
use crate::value::is_mate;

impl BotSearch {
    /// Extensions stop at twice the nominal depth, so that a forcing line cannot run on for ever.
    fn may_extend(&self, node: &Node<'_>) -> bool {
        (node.ply as i32) < 2 * self.root_depth
    }

    /// A check earns a ply unless it merely gives the piece away.
    pub(super) fn extends_check(&self, node: &Node<'_>, candidate: &Candidate) -> bool {
        self.may_extend(node) && node.position.exchange_gains(candidate.mv, 0)
    }

    /// If `mv` is a well-founded table move, the value that another move must reach to count as its rival.
    #[inline]
    pub(super) fn singular_target(&self, node: &Node<'_>, outlook: &Outlook, mv: Move) -> Option<i32> {
        if node.depth < SINGULAR_MIN_DEPTH || Some(mv) != outlook.table_move || !self.may_extend(node) {
            return None;
        }
        let entry =
            outlook.entry.filter(|entry| entry.is_floor() && entry.depth + 3 >= node.depth && !is_mate(entry.value))?;
        Some(entry.value - SINGULAR_MARGIN * node.depth)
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
            let is_far = !node.is_pv() && rival < target - FAR_SINGULAR_MARGIN;
            Ok(1 + i32::from(is_far) + i32::from(is_far && !candidate.noisy))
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
