//! Collections keep an opponent's games or a tournament apart from the player's own.

use std::collections::BTreeMap;

use super::Library;
use crate::library::{Event, Scope};
use crate::storage::facts::Choice;
use crate::storage::{Kind, Record};

const LONGEST_NAME: usize = 60;

impl Library {
    /// Whether it has any game that somebody played.
    pub fn has_real_games(&self) -> bool {
        self.entries().any(|entry| entry.is_real() && entry.unfinished().is_none())
    }

    /// Each one's name and number of games, in the order of the names.
    pub fn collections(&self) -> Vec<(String, usize)> {
        let mut counts: BTreeMap<&str, usize> = BTreeMap::new();
        for entry in self.entries().filter(|entry| !entry.collection.is_empty()) {
            *counts.entry(&entry.collection).or_default() += 1;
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

    /// The collection that a typed name means: one that there is, in any case, or else a new one. Empty for none.
    pub fn collection_named(&self, typed: &str) -> String {
        let words: Vec<_> = typed.split_whitespace().collect();
        let name: String = words.join(" ").chars().take(LONGEST_NAME).collect();
        let is_meant = |known: &str| known.to_lowercase() == name.trim_end().to_lowercase();
        if is_meant(Scope::Own.name()) {
            return String::new();
        }
        let known = self.collections().into_iter().map(|(known, _)| known).find(|known| is_meant(known));
        known.unwrap_or_else(|| name.trim_end().into())
    }

    /// Moves the games with these ids to the collection of this name, or with no name out of any.
    pub fn filing(&self, ids: &[String], typed_name: &str, now: u64) -> Event {
        let name = self.collection_named(typed_name);
        let record = |id: &String| {
            let entry = self.games.get(id).filter(|entry| *entry.collection != name)?;
            let at = Library::later_than(self.games.filings.get(entry.game_id()), now.max(entry.added));
            Some(Record::of(Kind::Filing, entry.game_id(), &Choice { at, name: name.clone(), ..Choice::default() }))
        };
        Event::Save(ids.iter().filter_map(record).collect())
    }
}
