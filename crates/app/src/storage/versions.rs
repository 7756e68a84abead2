//! Things that are edited. An edit replaces the versions that it started from, and stands beside all others.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};

use super::{Kind, Record, StoreError, damaged};
use crate::digest::hash;

/// A version vector: how many of each writer's edits a version includes. A writer is one sitting at one screen.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Edits(Vec<(u64, u32)>);

impl Edits {
    pub fn first(writer: u64) -> Edits {
        Edits(vec![(writer, 1)])
    }

    pub fn count(&self, writer: u64) -> u32 {
        self.0.iter().filter(|edits| edits.0 == writer).map(|edits| edits.1).max().unwrap_or(0)
    }

    pub fn writers(&self) -> impl Iterator<Item = u64> {
        self.0.iter().map(|edits| edits.0)
    }

    pub fn add_one(&mut self, writer: u64) {
        self.set(writer, self.count(writer).saturating_add(1));
    }

    pub fn include(&mut self, other: &Edits) {
        for &(writer, count) in &other.0 {
            self.set(writer, count.max(self.count(writer)));
        }
    }

    pub fn includes(&self, other: &Edits) -> bool {
        other.0.iter().all(|&(writer, count)| self.count(writer) >= count)
    }

    pub fn shrink(&mut self) {
        self.0.shrink_to_fit();
    }

    pub fn set(&mut self, writer: u64, count: u32) {
        self.0.retain(|edits| edits.0 != writer);
        self.0.insert(self.0.partition_point(|edits| edits.0 < writer), (writer, count));
    }
}

/// Takes a version and those that have replaced it. Gives the content that has to stand beside them, if they lost any.
pub(crate) type FindLost = fn(&Version, &Versions) -> Option<Box<RawValue>>;

pub(crate) fn raw(content: &impl Serialize) -> Box<RawValue> {
    to_raw_value(content).expect("a record is plain data")
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Version {
    pub edits: Edits,
    /// When it was made, in milliseconds since 1970.
    pub at: u64,
    /// `None` records a deletion. The content stays text, so that merging cannot alter it.
    content: Option<Box<RawValue>>,
}

impl Version {
    pub fn new(edits: Edits, at: u64, content: &impl Serialize) -> Version {
        Version { edits, at, content: Some(raw(content)) }
    }

    pub fn deletion(edits: Edits, at: u64) -> Version {
        Version { edits, at, content: None }
    }

    pub fn is_deletion(&self) -> bool {
        self.content.is_none()
    }

    pub fn content<T: DeserializeOwned>(&self, key: &str) -> Result<Option<T>, StoreError> {
        let read = |content: &RawValue| serde_json::from_str(content.get()).map_err(|cause| damaged(key, cause));
        self.content.as_deref().map(read).transpose()
    }

    /// The same content as a new edit, which no earlier deletion covers.
    pub fn reissued(mut self, writer: u64) -> Version {
        self.edits.add_one(writer);
        self
    }

    fn rank(&self) -> (u64, &Edits, Option<&str>) {
        (self.at, &self.edits, self.content.as_deref().map(RawValue::get))
    }

    fn replaces(&self, other: &Version) -> bool {
        self.edits.includes(&other.edits) && !other.edits.includes(&self.edits)
    }
}

/// The versions that no other replaces, oldest first.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Versions(pub Vec<Version>);

impl Versions {
    pub fn merge(&mut self, other: Versions) {
        for version in other.0 {
            if !self.0.iter().any(|known| known.replaces(&version) || known.rank() == version.rank()) {
                self.0.retain(|known| !version.replaces(known));
                self.0.insert(self.0.partition_point(|known| known.rank() < version.rank()), version);
            }
        }
    }

    /// Merges so that nothing is lost on either side. The other's deletions are left out, any here that would hide what
    /// comes in is forgotten, and what an edit has removed comes back as a version beside it.
    pub fn restore(&mut self, mut other: Versions, find_lost: FindLost) {
        other.0.retain(|version| !version.is_deletion());
        self.0.retain(|known| !known.is_deletion() || !other.0.iter().any(|version| known.replaces(version)));
        let is_replaced_by = |version: &Version, others: &Versions| others.kept().any(|other| other.replaces(version));
        let replaced_here = self.kept().filter(|version| is_replaced_by(version, &other));
        let replaced_there = other.kept().filter(|version| is_replaced_by(version, self));
        let replaced: Vec<_> = replaced_here.chain(replaced_there).cloned().collect();
        self.merge(other);
        for version in replaced {
            if let Some(content) = find_lost(&version, self) {
                // The content stands for its writer, so that every browser brings it back as the same version.
                let writer = hash(content.get()) >> 16;
                let mut edits = version.edits;
                edits.set(writer, self.0.iter().map(|known| known.edits.count(writer)).max().unwrap_or(0) + 1);
                self.merge(Version { edits, at: version.at, content: Some(content) }.into());
            }
        }
    }

    /// Makes each version that the other has deleted an edit of that deletion.
    pub fn outlive_deletions_in(&mut self, other: &Versions) {
        for version in &mut self.0 {
            let deletion = other.0.iter().find(|known| known.is_deletion() && known.replaces(version));
            if let Some((deletion, content)) = deletion.zip(version.content.as_ref()) {
                version.edits = deletion.edits.clone();
                version.edits.add_one(hash(content.get()) >> 16);
            }
        }
    }

    pub fn kept(&self) -> impl Iterator<Item = &Version> {
        self.0.iter().filter(|version| !version.is_deletion())
    }

    pub fn is_deleted(&self) -> bool {
        self.kept().next().is_none()
    }

    pub fn record(&self, kind: Kind, id: &str) -> Record {
        Record::of(kind, id, self)
    }
}

impl From<Version> for Versions {
    fn from(version: Version) -> Versions {
        Versions(vec![version])
    }
}

impl FromIterator<Version> for Versions {
    fn from_iter<I: IntoIterator<Item = Version>>(versions: I) -> Versions {
        let mut merged = Versions::default();
        merged.merge(Versions(versions.into_iter().collect()));
        merged
    }
}
