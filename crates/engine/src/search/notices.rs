//! How the threads of a search keep in touch, through the memory that they share.
//!
//! The main thread posts the number of the search under way, and each helper its nodes. A helper stops as soon as the
//! number is not its own, so nobody waits for one that is late.

use std::sync::Arc;

use super::Table;

const NODE_BITS: u32 = 44;

/// What the main thread posts between searches.
const NO_SEARCH: u64 = u64::MAX;

/// A helper's place in one search.
pub(crate) struct HelperSeat {
    pub table: Arc<Table>,
    /// From 1.
    pub thread: usize,
    pub search: u32,
}

impl HelperSeat {
    /// Posts its nodes, and says whether the search goes on.
    pub fn check_in(&self, nodes: u64) -> bool {
        self.table.memory.post_notice(self.thread, u64::from(self.search) << NODE_BITS | nodes);
        self.table.memory.notice(0) == u64::from(self.search)
    }
}

impl Table {
    /// `None` ends the search.
    pub fn announce(&self, search: Option<u32>) {
        self.memory.post_notice(0, search.map_or(NO_SEARCH, u64::from));
    }

    /// The nodes that so many helpers have posted in this search.
    pub fn helpers_nodes(&self, helpers: usize, search: u32) -> u64 {
        let notices = (1..=helpers).map(|thread| self.memory.notice(thread) ^ u64::from(search) << NODE_BITS);
        notices.filter(|nodes| nodes >> NODE_BITS == 0).sum()
    }
}
