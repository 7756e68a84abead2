//! A puzzle that was failed comes back from the next day on, until it is solved without help.

use std::collections::BTreeMap;

use outpost_tutor::Puzzle;
use serde::{Deserialize, Serialize};

use crate::exercise::Mark;
use crate::storage::{Change, Command, Kind, Library, Put, Stored};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Miss {
    Missed {
        puzzle: String,
        /// A shipped puzzle's row, so that no band has to be read for it. An imported one goes when it is removed.
        row: Option<String>,
        at: u64,
    },
    Mended(String),
}

impl Stored for Miss {
    const KIND: Kind = Kind::fact::<Miss>("miss:");
}

/// How a try at a puzzle went, wherever it was set.
#[derive(Clone, Debug)]
pub struct NoteMiss(pub Puzzle, pub Mark);

impl Command for NoteMiss {
    fn apply(&self, library: &mut Library, _: &[Change], now: u64) {
        let NoteMiss(puzzle, mark) = self;
        let missed_at = library.misses().get(puzzle.id.as_str()).map(|&(at, _)| at);
        let is_due = missed_at.is_some_and(|at| library.calendar().next_midnight(at) <= now);
        let miss = match mark {
            Mark::Clean if is_due => Miss::Mended(puzzle.id.clone()),
            Mark::Clean | Mark::Helped if !is_due => return,
            _ => {
                let is_imported = library.puzzles().any(|imported| imported.id == puzzle.id);
                Miss::Missed { puzzle: puzzle.id.clone(), row: (!is_imported).then(|| puzzle.to_string()), at: now }
            }
        };
        library.put(Put::fact(&miss), now);
    }
}

/// Reads a row as a puzzle writes itself.
pub(super) fn read_row(row: &str) -> Option<Puzzle> {
    Puzzle::read_csv(&format!("{}\n{row}", Puzzle::HEADER)).next()?.ok()
}

impl Library {
    /// Those that are due, the longest first.
    pub fn missed_puzzles(&self, now: u64) -> impl Iterator<Item = Puzzle> {
        self.missed_by(self.calendar().start_of(self.calendar().day(now)), |_| true)
    }

    /// Those that were last missed before then, and whose ids are wanted.
    pub(crate) fn missed_by(&self, time: u64, is_wanted: impl Fn(&str) -> bool) -> impl Iterator<Item = Puzzle> {
        let mut due: Vec<_> = self.misses().into_iter().filter(|(id, (at, _))| *at < time && is_wanted(id)).collect();
        due.sort_unstable_by_key(|&(id, (at, _))| (at, id));
        due.into_iter().filter_map(|(id, (_, row))| match row {
            Some(row) => read_row(row),
            None => self.puzzles().find(|imported| imported.id == id).cloned(),
        })
    }

    /// When each puzzle that has yet to be mended was last missed, and its row.
    fn misses(&self) -> BTreeMap<&str, (u64, Option<&str>)> {
        let mut misses = BTreeMap::new();
        for miss in self.facts::<Miss>() {
            match miss {
                Miss::Missed { puzzle, row, at } => misses.insert(puzzle.as_str(), (*at, row.as_deref())),
                Miss::Mended(puzzle) => misses.remove(puzzle.as_str()),
            };
        }
        misses
    }
}
