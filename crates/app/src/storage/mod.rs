//! Everything that the player keeps, as records under keys.
//!
//! Nothing is ever overwritten: saving, restoring and another tab's changes all *merge* a record into the stored one,
//! by the rule of its [`Kind`]. Each rule gives the same result in any order and any number of times.

mod backend;
pub(crate) mod entry;
mod envelope;
pub(crate) mod facts;
pub(crate) mod format1;
pub(crate) mod game;
mod kind;
mod local;
mod memory;
mod pending;
pub(crate) mod play;
mod record;
pub(crate) mod report;
mod rule;
mod store;
mod stored;
pub(crate) mod versions;

pub use backend::{Backend, BackendError};
pub use entry::{Entry, Origin};
pub use envelope::StoreError;
pub(crate) use envelope::{damaged, is_in_version, seal, seal_as, unseal, version_of};
pub use kind::Kind;
pub use memory::{Failure, MemoryBackend};
pub use pending::Mode;
pub(crate) use pending::set_aside;
pub use record::{Change, Record, Value};
pub(crate) use rule::Held;
pub use store::{News, Page, Store};
pub use stored::{Document, Put, Stored};
