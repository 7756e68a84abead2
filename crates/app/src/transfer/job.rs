use outpost_tutor::PuzzleWish;
use serde::{Deserialize, Serialize};

use super::{Account, BulkTask, KnownIds};
use crate::records::Part;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FileInfo {
    pub name: String,
    pub bytes: u64,
}

impl FileInfo {
    /// Whether it may hold more puzzles than can be kept, so that the player should choose among them.
    pub fn may_have_many_puzzles(&self) -> bool {
        self.bytes > 1 << 20
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Job {
    /// With no `collection`, they are among the player's own.
    ImportGames {
        files: Vec<FileInfo>,
        collection: String,
    },
    ImportPuzzles(FileInfo, PuzzleWish),
    /// The latest games of an account, all of them unless `most` is given. If it `is_own`, its name becomes the player's.
    Fetch {
        account: Account,
        most: Option<usize>,
        is_own: bool,
        collection: String,
    },
    /// The games with these ids, as PGN.
    Export(Vec<String>),
    BackUp,
    Restore(FileInfo),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum JobKind {
    Games,
    Puzzles,
    Fetch,
    Export,
    BackUp,
    Restore,
}

impl JobKind {
    pub(super) fn is_import(self) -> bool {
        matches!(self, JobKind::Games | JobKind::Puzzles | JobKind::Fetch)
    }
}

impl Job {
    /// The collection for an account's games. Somebody else's stay apart from the player's, even if none is typed.
    pub fn collection_for<'a>(account: &'a Account, is_own: bool, typed: &'a str) -> &'a str {
        if is_own || !typed.trim().is_empty() { typed } else { account.name() }
    }

    /// Whether it shows that the player has something here to lose.
    pub fn asks_to_persist(&self) -> bool {
        self.kind() != JobKind::Export
    }

    pub(super) fn kind(&self) -> JobKind {
        match self {
            Job::ImportGames { .. } => JobKind::Games,
            Job::ImportPuzzles(..) => JobKind::Puzzles,
            Job::Fetch { .. } => JobKind::Fetch,
            Job::Export(_) => JobKind::Export,
            Job::BackUp => JobKind::BackUp,
            Job::Restore(_) => JobKind::Restore,
        }
    }

    pub(super) fn parts(&self) -> &'static [Part] {
        match self {
            // Reading the games also removes what deleted ones have left behind, which no backup should hold.
            Job::ImportGames { .. } | Job::Fetch { .. } | Job::BackUp => &[Part::Player, Part::Games],
            Job::ImportPuzzles(..) => &[Part::Puzzles],
            Job::Export(_) | Job::Restore(_) => &[],
        }
    }

    /// The worker's first task. A backup is checked to its end before any of it is restored.
    pub(super) fn task(&self, known: KnownIds, now: u64) -> BulkTask {
        match self {
            Job::ImportGames { files, collection } => {
                let files = files.iter().map(|file| file.name.clone()).collect();
                BulkTask::Games { known, now, files, collection: collection.clone() }
            }
            Job::Fetch { collection, .. } => {
                BulkTask::Games { known, now, files: Vec::new(), collection: collection.clone() }
            }
            Job::ImportPuzzles(_, wish) => BulkTask::Puzzles(known, wish.clone()),
            Job::Export(_) => BulkTask::Export,
            Job::BackUp => BulkTask::BackUp,
            Job::Restore(_) => BulkTask::CheckBackup,
        }
    }
}
