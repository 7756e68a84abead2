//! The order of the library's list, and the kinds of game that it can be narrowed to.

use std::cmp::Reverse;
use std::sync::Arc;

use outpost_rules::GameResult;

use super::{Entry, Order, Origin, Show};

impl Order {
    pub fn sorted(self, mut entries: Vec<Arc<Entry>>) -> Vec<Arc<Entry>> {
        entries.sort_unstable_by(|a, b| (Reverse(a.added), &a.id).cmp(&(Reverse(b.added), &b.id)));
        match self {
            Order::Added => {}
            Order::Newest => entries.sort_by_cached_key(|entry| Reverse(entry.day())),
            Order::Oldest => entries.sort_by_cached_key(|entry| entry.day().ok_or(())),
            Order::Longest => entries.sort_by_key(|entry| Reverse(entry.plies)),
            Order::Opening => {
                entries.sort_by(|a, b| (a.opening.is_empty(), &a.opening).cmp(&(b.opening.is_empty(), &b.opening)));
            }
        }
        entries
    }

    /// The ids of a list in this order, as they are to be exported: a file comes out in the order that it went in.
    pub fn for_export(self, listed: &[Arc<Entry>]) -> Vec<String> {
        let ids = listed.iter().map(|entry| entry.id.clone());
        if self == Order::Added { ids.rev().collect() } else { ids.collect() }
    }
}

impl Show {
    pub(crate) fn holds(self, entry: &Entry, own_names: &[String]) -> bool {
        let scored = || entry.half_points(entry.side(own_names)?);
        match self {
            Show::All => true,
            Show::Played => matches!(entry.origin, Origin::Played(_)),
            Show::Imported => entry.origin == Origin::Imported,
            Show::Analysis => entry.origin == Origin::Analysis,
            Show::Won => scored() == Some(2),
            Show::Drawn => GameResult::from_pgn(&entry.result) == Some(GameResult::Draw),
            Show::Lost => scored() == Some(0),
            Show::Unreviewed => entry.accuracy.is_none(),
        }
    }
}
