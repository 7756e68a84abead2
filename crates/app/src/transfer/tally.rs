use outpost_rules::pgn::{Cause, Game};
use outpost_tutor::words::{counted, list};
use serde::{Deserialize, Serialize};

const FAULTS_KEPT: usize = 20;

/// What has come of an import so far.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub added: usize,
    pub duplicates: usize,
    /// Kept as far as they could be read.
    pub cut_short: usize,
    pub refused: usize,
    /// The first few, each with its place and cause.
    pub faults: Vec<String>,
}

impl Tally {
    pub(crate) fn note_fault(&mut self, fault: String) {
        if self.faults.len() < FAULTS_KEPT {
            self.faults.push(fault);
        }
    }

    /// Notes a game's fault, and says whether enough of it was read to keep.
    pub(crate) fn admits(&mut self, game: &Game) -> bool {
        let Some(fault) = &game.fault else { return true };
        self.note_fault(format!("Game {}, {fault}", self.total() + 1));
        let is_useless = game.tree.move_count() == 0 || matches!(fault.cause, Cause::Variant(_));
        if is_useless {
            self.refused += 1;
        } else {
            self.cut_short += 1;
        }
        !is_useless
    }

    /// This and the tally of a further file, whose name if given goes before its faults.
    pub(super) fn with(&self, other: &Tally, name: Option<&String>) -> Tally {
        let mut sum = Tally {
            added: self.added + other.added,
            duplicates: self.duplicates + other.duplicates,
            cut_short: self.cut_short + other.cut_short,
            refused: self.refused + other.refused,
            faults: self.faults.clone(),
        };
        for fault in &other.faults {
            sum.note_fault(name.map_or(fault.clone(), |name| format!("{name}: {fault}")));
        }
        sum
    }

    pub fn total(&self) -> usize {
        self.added + self.duplicates + self.refused
    }

    /// A sentence about things called `noun`.
    pub fn sentence(&self, noun: &str) -> String {
        let others =
            [(self.duplicates, "already here"), (self.cut_short, "read only in part"), (self.refused, "refused")];
        let others: Vec<_> =
            others.iter().filter(|it| it.0 > 0).map(|(count, fate)| format!("{count} {fate}")).collect();
        format!("Added {}{}{}.", counted(self.added, noun), if others.is_empty() { "" } else { "; " }, list(&others))
    }
}
