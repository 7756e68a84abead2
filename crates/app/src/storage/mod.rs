//! Everything that the player keeps, as records under keys. It knows no feature: each part declares its own [`Kind`]s.
//!
//! Nothing is ever overwritten: saving, restoring and another tab's changes all *merge* a record into the stored one,
//! by the rule of its kind. Each rule gives the same result in any order and any number of times.

mod backend;
mod choice;
mod deletion;
mod effect;
mod envelope;
mod health;
mod kind;
mod library;
mod memory;
mod pending;
mod record;
mod store;
mod stored;
mod versions;

pub use backend::{Backend, BackendError};
pub(crate) use choice::Choice;
pub use deletion::DeleteDocument;
pub(crate) use deletion::Deletion;
pub use effect::{Command, Effect, Event, Removal, read_all};
pub use envelope::StoreError;
pub(crate) use envelope::{damaged, is_in_version, seal, seal_as, unseal, unseal_as, version_of};
pub use health::Health;
pub use kind::{Kind, Schema};
pub use library::Library;
pub use memory::{Failure, MemoryBackend};
pub use pending::Mode;
pub(crate) use pending::set_aside;
pub(crate) use record::ATTACHMENT;
pub use record::{Change, Record, Value};
pub use store::{News, Page, Store};
pub use stored::{Document, Edited, Put, Stored};
pub(crate) use versions::{Edits, Version, Versions, raw};
