//! Collections keep an opponent's games or a tournament apart from the player's own.

use std::collections::BTreeMap;

use super::{Entry, FILING, Scope};
use crate::storage::{Choice, Event, Library, Record};

const LONGEST_NAME: usize = 60;
/// Parts the names in the filing of a game that is in several collections. No name holds it.
pub(super) const COLLECTION_SEPARATOR: &str = "\n";

/// The name that a typed one means: one that is known, in any case, or else a new one.
pub(crate) fn name_among(mut known: impl Iterator<Item = String>, typed: &str) -> String {
    let words: Vec<_> = typed.split_whitespace().collect();
    let name: String = words.join(" ").chars().take(LONGEST_NAME).collect();
    let is_meant = |known: &String| known.to_lowercase() == name.trim_end().to_lowercase();
    known.find(is_meant).unwrap_or_else(|| name.trim_end().into())
}

impl Library {
    /// Whether it has any game that somebody played.
    pub fn has_real_games(&self) -> bool {
        self.entries().any(|entry| entry.is_real() && entry.unfinished().is_none())
    }

    /// Each one's name and number of games, in the order of the names.
    pub fn collections(&self) -> Vec<(String, usize)> {
        let mut counts: BTreeMap<&str, usize> = BTreeMap::new();
        for name in self.entries().flat_map(|entry| entry.collections()).filter(|name| !name.is_empty()) {
            *counts.entry(name).or_default() += 1;
        }
        counts.into_iter().map(|(name, count)| (name.into(), count)).collect()
    }

    /// The parts of the library that there are to choose from, with `chosen` among them even if it is empty.
    pub fn scopes(&self, chosen: &Scope) -> Vec<Scope> {
        let collections = self.collections().into_iter().map(|(name, _)| Scope::Collection(name));
        let mut scopes: Vec<_> = [Scope::Own].into_iter().chain(collections).chain([Scope::Everything]).collect();
        if !scopes.contains(chosen) {
            scopes.push(chosen.clone());
        }
        scopes
    }

    /// The collection that a typed name means. Empty for none.
    pub fn collection_named(&self, typed: &str) -> String {
        name_among(self.collections().into_iter().map(|(known, _)| known), typed)
    }

    /// Moves the games with these ids to the collection of this name, or with no name out of any.
    pub fn filing(&self, ids: &[String], typed_name: &str, now: u64) -> Event {
        let name = self.collection_named(typed_name);
        let moved = ids.iter().filter_map(|id| self.games().get(id)).filter(|entry| entry.collections().ne([&name]));
        Event::Save(moved.map(|entry| self.filing_record(entry, &[&name], now)).collect())
    }

    pub(super) fn filing_record(&self, entry: &Entry, names: &[&str], now: u64) -> Record {
        let at = self.filing_time(entry, now);
        Record::of(FILING, entry.game_id(), &Choice { at, name: names.join(COLLECTION_SEPARATOR), ..Choice::default() })
    }

    /// The earliest time, from `now` on, at which a filing of the game counts.
    pub(super) fn filing_time(&self, entry: &Entry, now: u64) -> u64 {
        Choice::time_after(self.games().filings.get(entry.game_id()), now.max(entry.added))
    }
}
