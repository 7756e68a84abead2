//! Long jobs that move data in or out: imports, exports, backups and restores.
//!
//! Every job is a loop. A source gives a piece, [`Bulk`] works on it in a worker of its own, and what comes back is
//! merged into the store or added to a file. [`Transfer`] keeps the loop going.

mod account;
mod backup_file;
mod bulk;
mod cooldown;
mod file;
mod folder;
mod import;
mod job;
mod machine;
mod paste;
mod pasted;
mod sources;
mod status;
mod steps;
mod tally;

pub use account::{Account, BadUsername, Service};
pub use backup_file::{BackupError, BackupReader, BackupWriter};
pub use bulk::{Batch, Bulk, BulkError, BulkRequest, BulkTask, Flow, KnownIds, pack_parcel};
pub use cooldown::Cooldown;
pub use file::{FileFault, FilePiece, GameFile, GameReader};
pub use folder::{BACKUP_FOLDER, BackupFolder, FolderEvent, FolderSchedule, WriteBackup};
pub use import::{ImportWish, Keeping};
pub use job::{FileInfo, Job, JobKind};
pub use machine::Transfer;
pub use paste::{Paste, PasteEffect, PasteEvent};
pub use pasted::{PasteError, Pasted};
pub use status::{JobEnd, JobFailure, JobProgress, JobResult, JobStatus};
pub use steps::{Answer, Ask, FetchError, StoreAsk, TransferEffect, TransferEvent};
pub use tally::{JobFault, JobTally};
