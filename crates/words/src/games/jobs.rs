//! Words for imports, exports, backups and restores.

use outpost_app::transfer::{
    BackupError, BadUsername, BulkError, FetchError, FileFault, JobEnd, JobFailure, JobFault, JobKind, JobProgress,
    JobResult, JobStatus, JobTally, Service,
};
use outpost_tutor::{Puzzle, PuzzleError};

use super::{braces_changed, fetch_fault};
use crate::chess::list;
use crate::storage::cause;
use crate::{Say, t};

impl Say for JobStatus {
    fn say(&self) -> String {
        match self {
            JobStatus::Idle => String::new(),
            JobStatus::Waiting => t!("games-job-waiting").into(),
            JobStatus::Checking(_) => t!("games-job-checking").into(),
            JobStatus::Running(progress, tally) => match progress.kind {
                JobKind::Export => t!("games-job-exporting").into(),
                JobKind::BackUp => t!("games-job-backing-up", count = tally.added),
                JobKind::Restore => t!("games-job-restoring").into(),
                kind => format!("{} {}", t!("games-job-importing"), added(kind, tally)),
            },
            JobStatus::Ended(result) => result.say(),
        }
    }
}

fn added(kind: JobKind, tally: &JobTally) -> String {
    let (kind, count) = (<&str>::from(kind), tally.added);
    let others = [
        (tally.duplicates > 0).then(|| t!("games-job-duplicates", kind = kind, count = tally.duplicates)),
        (tally.passed_over > 0).then(|| t!("database-job-passed-over", count = tally.passed_over)),
        (tally.cut_short > 0).then(|| t!("games-job-cut-short", kind = kind, count = tally.cut_short)),
        (tally.refused > 0).then(|| t!("games-job-refused", kind = kind, count = tally.refused)),
    ];
    match others.into_iter().flatten().collect::<Vec<_>>() {
        others if others.is_empty() => t!("games-job-added", kind = kind, count = count),
        others => t!("games-job-added-and", kind = kind, count = count, others = list(&others)),
    }
}

impl Say for JobResult {
    fn say(&self) -> String {
        let (count, is_empty) = (self.tally.added, self.tally.total() == 0);
        let why = match &self.end {
            JobEnd::Finished => String::new(),
            JobEnd::Stopped => t!("games-job-stopped").into(),
            JobEnd::NothingFound => return t!("games-job-none-found", kind = <&str>::from(self.kind)),
            JobEnd::Failed(failure) => failure.say(),
        };
        let outcome = match (self.kind, &self.end) {
            (JobKind::Export, JobEnd::Finished) => t!("games-job-exported", count = count),
            (JobKind::Export, _) => t!("games-job-not-exported").into(),
            (JobKind::BackUp, JobEnd::Finished) => t!("games-job-backed-up", count = count),
            (JobKind::BackUp, _) => t!("games-job-not-backed-up").into(),
            (JobKind::Restore, JobEnd::Finished) => t!("games-job-restored", count = count),
            (JobKind::Restore, _) if is_empty => t!("games-job-not-restored").into(),
            (JobKind::Restore, _) => t!("games-job-part-restored", count = count),
            (_, JobEnd::Failed(_)) if is_empty => String::new(),
            (kind, _) => added(kind, &self.tally),
        };
        format!("{why} {outcome}").trim().into()
    }
}

/// Of a job whose tab was closed.
impl Say for JobProgress {
    fn say(&self) -> String {
        let cut = t!("games-job-cut", kind = <&str>::from(self.kind), count = self.added);
        match self.percent {
            Some(percent @ 1..100) => format!("{cut} {}", t!("games-job-cut-at", percent = percent)),
            _ => cut,
        }
    }
}

impl Say for JobFailure {
    fn say(&self) -> String {
        match self {
            JobFailure::Fetch(account, fault) => {
                let service: &str = account.service().into();
                match fault {
                    FetchError::Status(404) => t!("games-no-player", name = account.name(), service = service),
                    FetchError::Status(410) => t!("games-gone", service = service),
                    _ => fetch_fault(service, *fault),
                }
            }
            JobFailure::NoMonth(fault) => {
                format!("{} {}", t!("games-no-month"), fetch_fault(Service::ChessCom.into(), *fault))
            }
            JobFailure::FileUnreadable => t!("games-file-unreadable").into(),
            JobFailure::Worker(fault) => fault.say(),
            JobFailure::StoreUnreadable(fault) => t!("games-store-unreadable", cause = cause(*fault)),
            JobFailure::Unsaved(fault) => t!("games-unsaved", cause = cause(*fault)),
        }
    }
}

impl Say for BulkError {
    fn say(&self) -> String {
        match self {
            BulkError::Backup(BackupError::NotABackup) => t!("games-backup-none").into(),
            BulkError::Backup(BackupError::Newer(format)) => t!("games-backup-newer", format = format),
            BulkError::Backup(BackupError::Line(line)) => t!("games-backup-line", line = *line),
            BulkError::Backup(BackupError::Checksum) => t!("games-backup-checksum").into(),
            BulkError::File(fault) => fault.say(),
            BulkError::Broken => t!("games-worker-broken").into(),
        }
    }
}

impl Say for BadUsername {
    fn say(&self) -> String {
        t!("games-bad-username", name = &self.0)
    }
}

impl Say for JobFault {
    fn say(&self) -> String {
        match self {
            JobFault::InFile(file, fault) => t!("games-fault-in-file", file = file, fault = fault.say()),
            JobFault::File(fault) => fault.say(),
            JobFault::Game(number, fault) => t!("games-fault-game", number = *number, fault = fault.say()),
            JobFault::Puzzle(number, fault) => t!("games-fault-row", number = *number, fault = fault.say()),
            JobFault::TooManyPuzzles(count) => t!("games-fault-puzzle-limit", count = *count),
            JobFault::TooLong(bytes) => t!("games-fault-too-long", megabytes = bytes >> 20),
            JobFault::MissingMonth(month) => t!("games-fault-month", month = month),
            JobFault::RecordSetAside(key) => t!("games-fault-set-aside", key = key),
            JobFault::DamagedGame(id) => t!("games-fault-damaged-game", id = id),
            JobFault::DamagedVolume(name) => t!("database-fault-damaged", name = name),
            JobFault::BracesChanged => braces_changed().into(),
        }
    }
}

impl Say for FileFault {
    fn say(&self) -> String {
        match self {
            FileFault::LostLetters => t!("games-file-lost-letters").into(),
            FileFault::NotText => t!("games-file-not-text").into(),
            FileFault::Damaged => t!("games-file-damaged").into(),
            FileFault::TooDense => t!("games-file-too-dense", ratio = FileFault::MOST_RATIO),
            FileFault::ChessBase => t!("database-file-chessbase").into(),
            FileFault::Scid => t!("database-file-scid").into(),
            FileFault::ZipUnsupported => t!("games-file-zip-unsupported").into(),
            FileFault::ZipEmpty => t!("games-file-zip-empty").into(),
        }
    }
}

impl Say for PuzzleError {
    fn say(&self) -> String {
        match self {
            PuzzleError::Missing(column) => t!("games-puzzle-missing", column = column),
            PuzzleError::TooLong => t!("games-puzzle-too-long", count = Puzzle::LONGEST_ROW),
            PuzzleError::Fen(fault) => t!("games-puzzle-fen", fault = fault.say()),
            PuzzleError::Move(fault) => fault.say(),
            PuzzleError::Length => t!("games-puzzle-length").into(),
            PuzzleError::Rating(text) => t!("games-puzzle-rating", text = text),
        }
    }
}
