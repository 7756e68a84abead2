//! The few ways in which records are read and merged. Each kind of record picks one.

use std::borrow::Cow;
use std::fmt;

use super::stored::{hold_document, hold_fact, lost_document};
use super::versions::{FindLost, Versions};
use super::{Document, Edited, Library, Record, StoreError, Stored, Value, is_in_version, unseal_as, version_of};

/// Takes a record's id and text, in the present version.
type Read<T> = fn(&str, &str) -> Result<T, StoreError>;
/// Takes a record's id, its text in any earlier version, and its index's text. Gives the record in the present version.
type Migrate = fn(&str, &str, Option<&str>) -> Result<Record, StoreError>;
/// Takes a record's id and versions, and gives its index, if it has one.
type Derive = fn(&str, &Versions) -> Result<Option<Record>, StoreError>;
/// Takes a record's id and two texts of it.
type Unite = fn(&str, &str, &str) -> Result<Record, StoreError>;
/// Brings the library level with a record, by its id and its text as stored. It has no text once it is removed.
type Hold = fn(&mut Library, &str, Option<&str>) -> Result<(), StoreError>;

/// All that storage needs to know of the parts above it.
pub struct Schema {
    pub kinds: &'static [Kind],
    /// Whether a key of local storage is from an earlier format, and its record belongs in the database.
    pub(crate) has_moved: fn(&str) -> bool,
    /// The records that take the place of such a one, from its key and text.
    pub(crate) moved: Read<Vec<Record>>,
}

impl Schema {
    /// A key's kind and id.
    pub fn kind_of<'a>(&self, key: &'a str) -> Option<(Kind, &'a str)> {
        self.kinds.iter().find_map(|kind| Some((*kind, kind.id_in(key)?)))
    }
}

/// A kind of record: its key, version, migration and merge.
#[derive(Clone, Copy)]
pub struct Kind {
    prefix: &'static str,
    version: u32,
    migrate: Option<Migrate>,
    merge: Merge,
    /// A kind without one is read a record at a time, by whoever needs it.
    pub(super) hold: Option<Hold>,
    /// So many records are read at once.
    pub(super) page: usize,
    pub(super) is_remade: bool,
    pub(crate) stays_on_device: bool,
}

#[derive(Clone, Copy)]
enum Merge {
    Ranked(Read<u64>),
    United(Unite),
    Document(Read<()>, FindLost),
    Indexed(&'static Kind, Derive, FindLost),
    Derived(Read<()>),
}

impl PartialEq for Kind {
    fn eq(&self, other: &Kind) -> bool {
        self.prefix == other.prefix
    }
}

impl Eq for Kind {}

impl fmt::Debug for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.prefix)
    }
}

impl Kind {
    const fn new(prefix: &'static str, merge: Merge) -> Kind {
        Kind {
            prefix,
            version: 1,
            migrate: None,
            merge,
            hold: None,
            page: 1000,
            is_remade: false,
            stays_on_device: false,
        }
    }

    /// Something that happened. Each has an id of its own and never changes, so merging is their union.
    pub(crate) const fn fact<T: Stored>(prefix: &'static str) -> Kind {
        Kind::ranked(prefix, |id, text| T::KIND.read::<T>(id, text).map(|_| 0)).held_by(hold_fact::<T>)
    }

    /// Something that is edited and deleted. Two edits that knew nothing of each other are both kept.
    pub(crate) const fn document<T: Edited>(prefix: &'static str) -> Kind {
        let check = |id: &str, text: &str| Document::<T>::join(id, &T::KIND.versions(id, text, None)?).map(drop);
        Kind::new(prefix, Merge::Document(check, lost_document::<T>)).held_by(hold_document::<T>).large()
    }

    /// A document that is too large to list, with a smaller record that is rewritten whenever it changes.
    pub(crate) const fn indexed(prefix: &'static str, index: &'static Kind, derive: Derive, lost: FindLost) -> Kind {
        Kind::new(prefix, Merge::Indexed(index, derive, lost))
    }

    /// Two records under one key tell of the same thing, and the one that ranks higher is kept.
    pub(crate) const fn ranked(prefix: &'static str, rank: Read<u64>) -> Kind {
        Kind::new(prefix, Merge::Ranked(rank))
    }

    /// Many small facts under one key.
    pub(crate) const fn united(prefix: &'static str, unite: Unite) -> Kind {
        Kind::new(prefix, Merge::United(unite))
    }

    /// Can be rebuilt from other records, so the last one written holds and backups leave it out. It may be bytes.
    pub(crate) const fn derived(prefix: &'static str, check: Read<()>) -> Kind {
        Kind::new(prefix, Merge::Derived(check))
    }

    pub(crate) const fn in_version(self, version: u32, migrate: Migrate) -> Kind {
        Kind { version, migrate: Some(migrate), ..self }
    }

    pub(crate) const fn held_by(self, hold: Hold) -> Kind {
        Kind { hold: Some(hold), ..self }
    }

    /// Its records are read only a few at a time.
    pub(crate) const fn large(self) -> Kind {
        Kind { page: 8, ..self }
    }

    /// A damaged record can be made again, so any save sets it aside.
    pub(crate) const fn remade(self) -> Kind {
        Kind { is_remade: true, ..self }
    }

    /// Paired devices do not share it.
    pub(crate) const fn unshared(self) -> Kind {
        Kind { stays_on_device: true, ..self }
    }

    pub fn prefix(self) -> &'static str {
        self.prefix
    }

    pub fn key(self, id: &str) -> String {
        [self.prefix, id].concat()
    }

    /// `None` for a key of another kind.
    pub fn id_in(self, key: &str) -> Option<&str> {
        key.strip_prefix(self.prefix)
    }

    /// The version in which its records are written.
    pub fn version(self) -> u32 {
        self.version
    }

    pub(crate) fn is_derived(self) -> bool {
        matches!(self.merge, Merge::Derived(_))
    }

    pub(crate) fn has_versions(self) -> bool {
        self.find_lost().is_some()
    }

    pub(super) fn find_lost(self) -> Option<FindLost> {
        if let Merge::Document(_, lost) | Merge::Indexed(.., lost) = self.merge { Some(lost) } else { None }
    }

    /// The kind that is rewritten whenever this one changes.
    pub(super) fn index(self) -> Option<Kind> {
        if let Merge::Indexed(index, ..) = self.merge { Some(*index) } else { None }
    }

    /// What the record of its [`index`](Kind::index) holds.
    pub(super) fn derive(self, id: &str, versions: &Versions) -> Result<Option<Value>, StoreError> {
        let Merge::Indexed(_, derive, _) = self.merge else { return Ok(None) };
        Ok(derive(id, versions)?.map(|record| record.value))
    }

    /// A record's text in the present version. An earlier one may have kept a part of it in its `index`.
    pub(crate) fn migrated<'a>(self, id: &str, text: &'a str, index: Option<&str>) -> Result<Cow<'a, str>, StoreError> {
        match self.migrate {
            Some(migrate) if !is_in_version(self.version, text) && version_of(&self.key(id), text)? < self.version => {
                Ok(Cow::Owned(migrate(id, text, index)?.value.text().into()))
            }
            _ => Ok(Cow::Borrowed(text)),
        }
    }

    /// Reads a record of any version.
    pub(crate) fn read<T: serde::de::DeserializeOwned>(self, id: &str, text: &str) -> Result<T, StoreError> {
        unseal_as(self.version, &self.key(id), &self.migrated(id, text, None)?)
    }

    /// Reads a kind that [has versions](Kind::has_versions).
    pub(crate) fn versions(self, id: &str, text: &str, index: Option<&str>) -> Result<Versions, StoreError> {
        unseal_as(self.version, &self.key(id), &self.migrated(id, text, index)?)
    }

    /// Fails unless the record can be read in full.
    pub(crate) fn check(self, id: &str, text: &str) -> Result<(), StoreError> {
        let text = &self.migrated(id, text, None)?;
        match self.merge {
            Merge::Ranked(rank) => rank(id, text).map(drop),
            Merge::United(unite) => unite(id, text, text).map(drop),
            Merge::Indexed(_, derive, _) => derive(id, &self.versions(id, text, None)?).map(drop),
            Merge::Document(check, _) | Merge::Derived(check) => check(id, text),
        }
    }

    /// Fails if either record cannot be read.
    pub(super) fn merge(self, id: &str, stored: &Value, incoming: &Value) -> Result<Value, StoreError> {
        let here = &*self.migrated(id, stored.text(), None)?;
        let there = &*self.migrated(id, incoming.text(), None)?;
        Ok(match self.merge {
            // Text breaks a tie, so that the order of merging cannot matter.
            Merge::Ranked(rank) => Value::Text((rank(id, here)?, here).max((rank(id, there)?, there)).1.into()),
            Merge::United(unite) => unite(id, here, there)?.value,
            Merge::Document(..) | Merge::Indexed(..) => {
                let mut versions = self.versions(id, here, None)?;
                versions.merge(self.versions(id, there, None)?);
                versions.record(self, id).value
            }
            Merge::Derived(_) => incoming.clone(),
        })
    }
}
