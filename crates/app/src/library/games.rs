//! The list of games, with each one's side and accuracy worked out from the records beside it.

use std::borrow::Borrow;
use std::cmp::Ordering;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Bound;
use std::sync::Arc;

use crate::storage::Entry;
use crate::storage::facts::Choice;
use crate::storage::report::Report;

/// Ordered by its id, so that a long list needs no second copy of each.
#[derive(Clone, Debug)]
struct Row(Arc<Entry>);

impl Borrow<str> for Row {
    fn borrow(&self) -> &str {
        &self.0.id
    }
}

impl Ord for Row {
    fn cmp(&self, other: &Row) -> Ordering {
        self.0.id.cmp(&other.0.id)
    }
}

impl PartialOrd for Row {
    fn partial_cmp(&self, other: &Row) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Row {
    fn eq(&self, other: &Row) -> bool {
        self.0.id == other.0.id
    }
}

impl Eq for Row {}

/// All of its maps go by a game's id.
#[derive(Clone, Debug, Default)]
pub(super) struct Games {
    rows: BTreeSet<Row>,
    pub deleted: BTreeSet<String>,
    pub sides: BTreeMap<String, Choice>,
    pub filings: BTreeMap<String, Choice>,
    /// Rises whenever a row changes.
    pub revision: u32,
    pub reports: BTreeMap<String, Vec<Report>>,
}

impl Games {
    pub fn all(&self) -> impl ExactSizeIterator<Item = &Arc<Entry>> {
        self.rows.iter().map(|row| &row.0)
    }

    pub fn get(&self, version_id: &str) -> Option<&Arc<Entry>> {
        self.rows.get(version_id).map(|row| &row.0)
    }

    pub fn starting_with<'a>(&'a self, start: &str) -> impl Iterator<Item = &'a Arc<Entry>> + use<'a> {
        let from = self.rows.range::<str, _>((Bound::Included(start), Bound::Unbounded));
        let start = start.to_string();
        from.map(|row| &row.0).take_while(move |entry| entry.id.starts_with(&start))
    }

    pub fn versions<'a>(&'a self, game_id: &str) -> impl Iterator<Item = &'a Arc<Entry>> + use<'a> {
        self.get(game_id).into_iter().chain(self.starting_with(&format!("{game_id}~")))
    }

    pub fn is_known(&self, game_id: &str) -> bool {
        self.deleted.contains(game_id) || self.versions(game_id).next().is_some()
    }

    pub fn report(&self, entry: &Entry) -> Option<&Report> {
        self.reports.get(entry.game_id())?.iter().find(|report| report.fits(entry))
    }

    pub fn set(&mut self, game_id: &str, entries: Vec<Entry>) {
        self.revision = self.revision.wrapping_add(1);
        for old in self.versions(game_id).cloned().collect::<Vec<_>>() {
            self.rows.remove(old.id.as_str());
        }
        if entries.is_empty() {
            self.deleted.insert(game_id.into());
        } else {
            self.deleted.remove(game_id);
        }
        for mut entry in entries {
            if let Some(choice) = self.sides.get(game_id) {
                entry.own = choice.side;
                entry.is_disowned = choice.side.is_none();
            }
            // A game that was deleted and imported again is where that import put it.
            if let Some(filing) = self.filings.get(game_id).filter(|filing| filing.at >= entry.added) {
                entry.collection = filing.name.as_str().into();
            }
            if let Some(report) = self.report(&entry) {
                entry.accuracy = Some(report.accuracy);
            }
            self.rows.insert(Row(Arc::new(entry)));
        }
    }

    pub fn set_side(&mut self, game_id: &str, choice: Choice) {
        if self.sides.get(game_id).is_none_or(|known| known.at <= choice.at) {
            self.sides.insert(game_id.into(), choice);
            self.refresh(game_id);
        }
    }

    pub fn set_filing(&mut self, game_id: &str, choice: Choice) {
        if self.filings.get(game_id).is_none_or(|known| known.at <= choice.at) {
            self.filings.insert(game_id.into(), choice);
            self.refresh(game_id);
        }
    }

    pub fn set_report(&mut self, game_id: &str, report: Report) {
        let reports = self.reports.entry(game_id.into()).or_default();
        if !reports.iter().any(|known| known.is_of_same_moves(&report) && known.rank() > report.rank()) {
            reports.retain(|known| !known.is_of_same_moves(&report));
            reports.push(report);
            self.refresh(game_id);
        }
    }

    fn refresh(&mut self, game_id: &str) {
        let entries: Vec<_> = self.versions(game_id).map(|entry| Entry::clone(entry)).collect();
        if !entries.is_empty() {
            self.set(game_id, entries);
        }
    }
}
