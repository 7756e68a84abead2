//! When the backup in a folder is written anew.

use serde::{Deserialize, Serialize};

use crate::machine::Machine;
use crate::storage::{Backend, Store};

/// It is there for as long as a folder is chosen.
pub const BACKUP_FOLDER: &str = "outpost:backup-folder";

/// Changes come in bursts, and one backup serves a burst.
const QUIET_MS: u64 = 5_000;
const LEAST_GAP_MS: u64 = 60_000;
/// However large the library, backups take no more than one part in so many of the time.
const RESTS_A_RUN: u64 = 20;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BackupFolder {
    pub name: String,
    /// Each choice has a file of its own, so that an empty browser never writes over another's backup.
    pub file: String,
    pub written_at: Option<u64>,
    /// Whether the last try failed, as it does once the browser's permission has lapsed.
    pub has_failed: bool,
}

impl BackupFolder {
    /// `seed` is a random number.
    pub fn new(name: String, seed: u64) -> BackupFolder {
        let file = format!("outpost-backup-{:08x}.txt", seed as u32);
        BackupFolder { name, file, written_at: None, has_failed: false }
    }
}

impl<B: Backend> Store<B> {
    pub fn backup_folder(&self) -> Option<BackupFolder> {
        self.note(BACKUP_FOLDER)
    }

    pub fn set_backup_folder(&self, folder: Option<&BackupFolder>) {
        self.set_note(BACKUP_FOLDER, folder);
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FolderEvent {
    /// Some record has changed, or may have while no tab was open.
    Changed,
    /// The player has chosen the folder or allowed it again, and waits.
    Chosen,
    Ended,
    Tick,
}

/// Answer with [`FolderEvent::Ended`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WriteBackup;

#[derive(Debug, Default)]
pub struct FolderSchedule {
    due: Option<u64>,
    running_since: Option<u64>,
    rests_until: u64,
}

impl Machine for FolderSchedule {
    type Event = FolderEvent;
    type Effect = WriteBackup;

    fn update(&mut self, now: u64, event: FolderEvent) -> Vec<WriteBackup> {
        match event {
            FolderEvent::Changed => self.due = self.due.or(Some(now + QUIET_MS)),
            FolderEvent::Chosen => (self.due, self.rests_until) = (Some(now), now),
            FolderEvent::Ended => {
                let took = self.running_since.take().map_or(0, |since| now.saturating_sub(since));
                self.rests_until = now + LEAST_GAP_MS.max(took * RESTS_A_RUN);
            }
            FolderEvent::Tick => {}
        }
        if self.wake_at().is_none_or(|at| at > now) {
            return Vec::new();
        }
        (self.due, self.running_since) = (None, Some(now));
        vec![WriteBackup]
    }

    fn wake_at(&self) -> Option<u64> {
        self.due.filter(|_| self.running_since.is_none()).map(|due| due.max(self.rests_until))
    }
}
