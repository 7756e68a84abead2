//! Undo and redo.

use outpost_rules::pgn::Tags;
use outpost_rules::{GameTree, NodeId};

const MOST_STEPS: usize = 1_000;
/// The oldest steps are forgotten once all together hold this many moves, about 50 MB.
const MOST_MOVES_KEPT: usize = 500_000;

#[derive(Clone, Debug)]
pub(super) struct Snapshot {
    pub tags: Tags,
    pub tree: GameTree,
    pub cursor: NodeId,
}

#[derive(Clone, Debug, Default)]
pub(super) struct EditHistory {
    earlier: Vec<Snapshot>,
    later: Vec<Snapshot>,
}

impl EditHistory {
    /// Notes how things stood before an edit.
    pub fn record(&mut self, before: Snapshot) {
        let room = (MOST_MOVES_KEPT / (before.tree.move_count() + 1)).clamp(1, MOST_STEPS);
        self.later.clear();
        self.earlier.push(before);
        self.earlier.drain(..self.earlier.len().saturating_sub(room));
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.later.is_empty()
    }

    pub fn undo(&mut self, present: Snapshot) -> Option<Snapshot> {
        let restored = self.earlier.pop()?;
        self.later.push(present);
        Some(restored)
    }

    pub fn redo(&mut self, present: Snapshot) -> Option<Snapshot> {
        let restored = self.later.pop()?;
        self.earlier.push(present);
        Some(restored)
    }
}
