//! The few ways in which records are read and merged. Each [`Kind`] picks one.

use std::any::Any;
use std::borrow::Cow;
use std::sync::Arc;

use super::envelope::{is_in_version, unseal_as};
use super::facts::{Answer, merge_answers};
use super::versions::Versions;
use super::{Document, Kind, Record, StoreError, Stored, Value, unseal, version_of};

/// A record in the form in which the library holds it: a fact, or a list of a document's versions.
pub(crate) type Held = Arc<dyn Any + Send + Sync>;

/// Takes a record's id and text, in the present version.
type Read<T> = fn(&str, &str) -> Result<T, StoreError>;
/// Takes a record's id, its text in any earlier version, and its index's text. Gives the record in the present version.
type Migrate = fn(&str, &str, Option<&str>) -> Result<Record, StoreError>;
/// Takes a record's id and versions, and gives its index, if it has one.
type Derive = fn(&str, &Versions) -> Result<Option<Record>, StoreError>;

pub(super) struct Rule {
    pub prefix: &'static str,
    pub version: u32,
    migrate: Option<Migrate>,
    merge: Merge,
}

enum Merge {
    Fact(Read<Held>),
    /// Its function takes the key, not the id.
    Ranked(Read<u64>),
    Answers,
    Document(Read<Held>),
    Indexed(Kind, Derive),
    Derived(Read<()>),
}

impl Rule {
    fn new(prefix: &'static str, merge: Merge) -> Rule {
        Rule { prefix, version: 1, migrate: None, merge }
    }

    /// Something that happened. Each has an id of its own and never changes, so merging is their union.
    pub fn fact<T: Stored>(prefix: &'static str) -> Rule {
        Rule::new(
            prefix,
            Merge::Fact(|id, text| Ok(Arc::new(unseal_as::<T>(T::KIND.version(), &T::KIND.key(id), text)?))),
        )
    }

    /// Something that is edited and deleted. Two edits that knew nothing of each other are both kept.
    pub fn document<T: Stored>(prefix: &'static str) -> Rule {
        Rule::new(prefix, Merge::Document(|id, text| Ok(Arc::new(Document::<T>::read(id, text)?))))
    }

    /// A document that is too large to list, with a smaller record that is rewritten whenever it changes.
    pub fn indexed(prefix: &'static str, index: Kind, derive: Derive) -> Rule {
        Rule::new(prefix, Merge::Indexed(index, derive))
    }

    /// Two records under one key tell of the same thing, and the one that ranks higher is kept.
    pub fn ranked(prefix: &'static str, rank: Read<u64>) -> Rule {
        Rule::new(prefix, Merge::Ranked(rank))
    }

    /// Many small facts under one key.
    pub fn answers(prefix: &'static str) -> Rule {
        Rule::new(prefix, Merge::Answers)
    }

    /// Can be rebuilt from other records, so the last one written holds and backups leave it out. It may be bytes.
    pub fn derived(prefix: &'static str, check: Read<()>) -> Rule {
        Rule::new(prefix, Merge::Derived(check))
    }

    pub fn in_version(self, version: u32, migrate: Migrate) -> Rule {
        Rule { version, migrate: Some(migrate), ..self }
    }
}

impl Kind {
    pub(crate) fn is_derived(self) -> bool {
        matches!(self.rule().merge, Merge::Derived(_))
    }

    pub(crate) fn has_versions(self) -> bool {
        matches!(self.rule().merge, Merge::Document(_) | Merge::Indexed(..))
    }

    /// The kind that is rewritten whenever this one changes.
    pub(crate) fn index(self) -> Option<Kind> {
        if let Merge::Indexed(index, _) = self.rule().merge { Some(index) } else { None }
    }

    /// What the record of its [`index`](Kind::index) holds.
    pub(crate) fn derive(self, id: &str, versions: &Versions) -> Result<Option<Value>, StoreError> {
        let Merge::Indexed(_, derive) = self.rule().merge else { return Ok(None) };
        Ok(derive(id, versions)?.map(|record| record.value))
    }

    /// A record's text in the present version. Format 1 kept part of a game in its `index`.
    pub(crate) fn migrated<'a>(self, id: &str, text: &'a str, index: Option<&str>) -> Result<Cow<'a, str>, StoreError> {
        let Rule { version, migrate, .. } = self.rule();
        match migrate {
            Some(migrate) if !is_in_version(version, text) && version_of(&self.key(id), text)? < version => {
                Ok(Cow::Owned(migrate(id, text, index)?.value.text().into()))
            }
            _ => Ok(Cow::Borrowed(text)),
        }
    }

    /// Reads a kind that [has versions](Kind::has_versions).
    pub(crate) fn versions(self, id: &str, text: &str, index: Option<&str>) -> Result<Versions, StoreError> {
        unseal_as(self.version(), &self.key(id), &self.migrated(id, text, index)?)
    }

    /// Reads a fact or a document. Any other kind gives `None`.
    pub(crate) fn held(self, id: &str, text: &str) -> Result<Option<Held>, StoreError> {
        let (Merge::Fact(read) | Merge::Document(read)) = self.rule().merge else { return Ok(None) };
        read(id, &self.migrated(id, text, None)?).map(Some)
    }

    /// Fails unless the record can be read in full.
    pub(crate) fn check(self, id: &str, text: &str) -> Result<(), StoreError> {
        let text = &self.migrated(id, text, None)?;
        match self.rule().merge {
            Merge::Fact(read) | Merge::Document(read) => read(id, text).map(drop),
            Merge::Ranked(rank) => rank(&self.key(id), text).map(drop),
            Merge::Answers => unseal::<Vec<Answer>>(&self.key(id), text).map(drop),
            Merge::Indexed(_, derive) => derive(id, &self.versions(id, text, None)?).map(drop),
            Merge::Derived(check) => check(id, text),
        }
    }

    /// Fails if either record cannot be read.
    pub(crate) fn merge(self, id: &str, stored: &Value, incoming: &Value) -> Result<Value, StoreError> {
        let key = &self.key(id);
        let here = &*self.migrated(id, stored.text(), None)?;
        let there = &*self.migrated(id, incoming.text(), None)?;
        // Text breaks a tie, so that the order of merging cannot matter.
        let higher = |own: u64, other: u64| Value::Text((own, here).max((other, there)).1.into());
        Ok(match self.rule().merge {
            Merge::Fact(read) => read(id, here).and(read(id, there)).map(|_| higher(0, 0))?,
            Merge::Ranked(rank) => higher(rank(key, here)?, rank(key, there)?),
            Merge::Answers => Record::of(self, id, &merge_answers(unseal(key, here)?, unseal(key, there)?)).value,
            Merge::Document(_) | Merge::Indexed(..) => {
                let mut versions = self.versions(id, here, None)?;
                versions.merge(self.versions(id, there, None)?);
                versions.record(self, id).value
            }
            Merge::Derived(_) => incoming.clone(),
        })
    }
}
