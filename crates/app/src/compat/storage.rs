//! The storage of format 1, and names that have moved.

pub use super::archive::{Archive, Merge, Section, Write};
pub use super::imports::{Import, PuzzleImport};
pub use super::store::{Shelf, Store};
pub use crate::library::{Progress, Results};
pub use crate::transfer::{Account, BackupError, BackupReader, BackupWriter, Service, Tally};
