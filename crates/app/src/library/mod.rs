//! All that is too large for a shelf: games, reviews, cards, repertoires and puzzles, as text under keys in a database.

mod account;
mod archive;
mod backup;
mod entry;
mod import;
mod search;

pub use account::{Account, Service};
pub use archive::{Archive, Section, Write};
pub use backup::{BackupError, BackupReader, BackupWriter, Merge};
pub use entry::{Entry, Origin};
pub use import::{Import, Tally};
pub use search::{Filter, Order, Show};

use std::hash::Hasher;

/// A name for some text that is the same on every platform and in every version.
pub(crate) fn digest(text: &str) -> String {
    let mut hasher = fnv::FnvHasher::default();
    hasher.write(text.as_bytes());
    format!("{:016x}", hasher.finish())
}
