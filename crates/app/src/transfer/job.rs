use outpost_tutor::PuzzleWish;
use serde::{Deserialize, Serialize};

use super::{Account, BulkTask, KnownIds};
use crate::records::Part;
use crate::reference::Pick;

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
    /// With no `collection`, they are among the player's own. Only those that fit the `query` are taken.
    ImportGames {
        files: Vec<FileInfo>,
        collection: String,
        query: String,
    },
    /// The same, into a reference collection.
    ImportReference {
        files: Vec<FileInfo>,
        collection: String,
        query: String,
    },
    /// Games of a reference collection, into one of the library's.
    Copy {
        picks: Vec<Pick>,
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
    /// Games of a reference collection, as PGN.
    ExportPicks(Vec<Pick>),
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
    /// The library's rows all live in the page.
    pub const MOST_COPIED: usize = 20_000;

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
            Job::ImportGames { .. } | Job::ImportReference { .. } | Job::Copy { .. } => JobKind::Games,
            Job::ImportPuzzles(..) => JobKind::Puzzles,
            Job::Fetch { .. } => JobKind::Fetch,
            Job::Export(_) | Job::ExportPicks(_) => JobKind::Export,
            Job::BackUp => JobKind::BackUp,
            Job::Restore(_) => JobKind::Restore,
        }
    }

    pub(super) fn parts(&self) -> &'static [Part] {
        match self {
            // Reading the games also removes what deleted ones have left behind, which no backup should hold.
            Job::ImportGames { .. } | Job::Copy { .. } | Job::Fetch { .. } | Job::BackUp => {
                &[Part::Player, Part::Games]
            }
            Job::ImportPuzzles(..) => &[Part::Puzzles],
            Job::ImportReference { .. } | Job::Export(_) | Job::ExportPicks(_) | Job::Restore(_) => &[],
        }
    }

    /// The worker's first task. A backup is checked to its end before any of it is restored.
    pub(super) fn task(&self, known: KnownIds, now: u64) -> BulkTask {
        let names = |files: &[FileInfo]| files.iter().map(|file| file.name.clone()).collect();
        match self {
            Job::ImportGames { files, collection, query } => BulkTask::Games {
                known,
                now,
                files: names(files),
                collection: collection.clone(),
                query: query.clone(),
            },
            Job::ImportReference { files, collection, query } => {
                BulkTask::Reference { files: names(files), collection: collection.clone(), query: query.clone() }
            }
            Job::Fetch { collection, .. } | Job::Copy { collection, .. } => {
                BulkTask::Games { known, now, files: Vec::new(), collection: collection.clone(), query: String::new() }
            }
            Job::ImportPuzzles(_, wish) => BulkTask::Puzzles(known, wish.clone()),
            Job::Export(_) | Job::ExportPicks(_) => BulkTask::Export,
            Job::BackUp => BulkTask::BackUp,
            Job::Restore(_) => BulkTask::CheckBackup,
        }
    }
}
