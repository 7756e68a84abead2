//! The order of the library's list, and the kinds of game that it can be narrowed to.

use std::cmp::Reverse;
use std::sync::Arc;

use outpost_rules::GameResult;

use super::{Column, Entry, Order, Origin, Show, Sorting};

impl Sorting {
    /// What a press on a column's head makes of the sorting. Numbers start with the highest, and words with A.
    pub fn pressed(before: Option<Sorting>, column: Column) -> Sorting {
        let is_number = !matches!(column, Column::White | Column::Black | Column::Event | Column::Opening);
        let is_falling = before.filter(|before| before.column == column).map_or(is_number, |it| !it.is_falling);
        Sorting { column, is_falling }
    }

    /// Takes each item's value. Those that have none come last either way, and equal ones keep their order.
    pub(crate) fn arrange<T: Clone>(self, items: &mut Vec<T>, values: Vec<Option<u32>>) {
        let key = |value: u32| if self.is_falling { (u32::MAX - 1).saturating_sub(value) } else { value };
        let keyed = |(value, place): (Option<u32>, u64)| u64::from(value.map_or(u32::MAX, key)) << 32 | place;
        let mut keys: Vec<_> = values.into_iter().zip(0..).map(keyed).collect();
        keys.sort_unstable();
        *items = keys.into_iter().map(|key| items[key as u32 as usize].clone()).collect();
    }
}

impl Order {
    /// The same by a column, for games that all came at once.
    pub(crate) fn as_sorting(self) -> Option<Sorting> {
        let (column, is_falling) = match self {
            Order::Added => return None,
            Order::Newest => (Column::Date, true),
            Order::Oldest => (Column::Date, false),
            Order::Longest => (Column::Moves, true),
            Order::Opening => (Column::Opening, false),
        };
        Some(Sorting { column, is_falling })
    }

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
