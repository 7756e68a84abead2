use std::cmp::Reverse;
use std::sync::Arc;

use super::{Archive, Entry, Origin};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Order {
    #[default]
    Added,
    Newest,
    Oldest,
    Longest,
    Opening,
}

impl Order {
    pub const ALL: &[Order] = &[Order::Added, Order::Newest, Order::Oldest, Order::Longest, Order::Opening];

    pub fn name(self) -> &'static str {
        ["Last added", "Newest", "Oldest", "Longest", "By opening"][self as usize]
    }

    pub fn sort(self, archive: &Archive) -> Vec<Arc<Entry>> {
        let mut entries: Vec<_> = archive.entries().cloned().collect();
        entries.sort_unstable_by(|a, b| {
            let first = match self {
                Order::Added => std::cmp::Ordering::Equal,
                Order::Newest => b.date.cmp(&a.date),
                Order::Oldest => (a.date.is_empty(), &a.date).cmp(&(b.date.is_empty(), &b.date)),
                Order::Longest => b.plies.cmp(&a.plies),
                Order::Opening => (a.opening.is_empty(), &a.opening).cmp(&(b.opening.is_empty(), &b.opening)),
            };
            first.then_with(|| (Reverse(a.added), &a.id).cmp(&(Reverse(b.added), &b.id)))
        });
        entries
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Show {
    #[default]
    All,
    Played,
    Imported,
    Analysis,
    Won,
    Drawn,
    Lost,
    Unreviewed,
}

impl Show {
    pub const ALL: &[Show] = &[
        Show::All,
        Show::Played,
        Show::Imported,
        Show::Analysis,
        Show::Won,
        Show::Drawn,
        Show::Lost,
        Show::Unreviewed,
    ];

    pub fn name(self) -> &'static str {
        ["All games", "Played here", "Imported", "Analyses", "My wins", "Draws", "My losses", "Not reviewed"]
            [self as usize]
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Filter {
    /// Each word must occur in the names, the event, the opening or the date.
    pub search: String,
    pub show: Show,
}

impl Filter {
    pub fn apply(&self, entries: &[Arc<Entry>], own_names: &[String]) -> Vec<Arc<Entry>> {
        let search = self.search.to_lowercase();
        let words: Vec<_> = search.split_whitespace().collect();
        let scored = |entry: &Entry| entry.half_points(entry.side(own_names)?);
        let is_shown = |entry: &&Arc<Entry>| match self.show {
            Show::All => true,
            Show::Played => matches!(entry.origin, Origin::Played(_)),
            Show::Imported => entry.origin == Origin::Imported,
            Show::Analysis => entry.origin == Origin::Analysis,
            Show::Won => scored(entry) == Some(2),
            Show::Drawn => entry.result == "1/2-1/2",
            Show::Lost => scored(entry) == Some(0),
            Show::Unreviewed => entry.accuracy.is_none(),
        };
        entries
            .iter()
            .filter(is_shown)
            .filter(|entry| words.iter().all(|word| entry.haystack.contains(word)))
            .cloned()
            .collect()
    }
}
