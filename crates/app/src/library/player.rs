//! The player's rating and names, worked out from the facts.

use std::collections::BTreeMap;

use crate::RatingHistory;
use crate::rating::RatedResult;
use crate::storage::facts::Choice;
use crate::training::Training;

/// Each map goes by the records' ids.
#[derive(Clone, Debug, Default)]
pub(super) struct Player {
    pub rated: BTreeMap<String, RatedResult>,
    pub names: BTreeMap<String, Choice>,
    /// The rating that they gave, which stands until there are facts.
    pub start: Option<u16>,
}

impl Player {
    pub fn rating(&self) -> RatingHistory {
        let mut by_time = BTreeMap::new();
        for (id, result) in &self.rated {
            by_time.insert(format!("{:020}{id}", result.ended_at), result);
        }
        let mut history = RatingHistory::starting_at(by_time.values().next().map_or(self.start, |first| first.start));
        for result in by_time.into_values() {
            history.add(result);
        }
        history
    }

    /// The names given outright, then those of the sides that the player has claimed, unless struck off since.
    pub fn names<'a>(&self, sides: impl Iterator<Item = &'a Choice>) -> Vec<String> {
        let mut given: Vec<_> = self.names.values().filter(|choice| choice.holds).collect();
        given.sort_by_key(|choice| choice.at);
        let is_kept = |side: &&Choice| self.names.get(&side.name.to_lowercase()).is_none_or(|name| name.at < side.at);
        let mut names = Training::default();
        for choice in given {
            names.add_name(&choice.name);
        }
        for side in sides.filter(is_kept) {
            names.add_name(&side.name);
        }
        names.names
    }
}
