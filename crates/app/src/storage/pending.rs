//! Records on their way into the database, and what merging them there changes.

use std::collections::BTreeMap;

use super::{Change, Kind, Record, Schema, StoreError, Value, version_of};
use crate::digest::digest;

/// How records are merged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// A damaged record is left as it is.
    Save,
    /// A damaged record is moved to a key that starts with `damaged:`, and replaced.
    Repair,
    /// As `Repair`, but nothing is deleted, and what has been deleted here is brought back.
    Restore,
    /// As `Restore`, but what is brought back is a new edit, so that a copy of its deletion elsewhere does not cover it.
    Revive,
}

/// The changes that some records make.
#[derive(Default)]
pub(super) struct Merge {
    pub changes: Vec<Change>,
    /// How many records were new, or added something.
    pub merged: usize,
    pub faults: Vec<StoreError>,
    /// The keys whose stored records cannot be read, and so were left alone.
    pub refused: Vec<String>,
}

/// One record for each key.
#[derive(Clone)]
pub(super) struct Pending {
    schema: &'static Schema,
    pub records: BTreeMap<String, Value>,
}

fn combine(kind: Option<(Kind, &str)>, earlier: &Value, later: &Value) -> Result<Value, StoreError> {
    match kind {
        Some((kind, id)) => kind.merge(id, earlier, later),
        None => Ok(earlier.max(later).clone()),
    }
}

impl Pending {
    pub fn new(schema: &'static Schema, records: Vec<Record>) -> Pending {
        let mut pending = Pending { schema, records: BTreeMap::new() };
        for record in records {
            pending.add(record);
        }
        pending
    }

    fn index_key(&self, key: &str) -> Option<String> {
        let (kind, id) = self.schema.kind_of(key)?;
        Some(kind.index()?.key(id))
    }

    pub fn add(&mut self, Record { key, value }: Record) {
        let combined =
            self.records.get(&key).and_then(|earlier| combine(self.schema.kind_of(&key), earlier, &value).ok());
        self.records.insert(key, combined.unwrap_or(value));
    }

    /// The keys whose stored values [`merge`](Pending::merge) needs.
    pub fn keys(&self) -> Vec<String> {
        self.records.keys().flat_map(|key| [Some(key.clone()), self.index_key(key)]).flatten().collect()
    }

    pub fn merge(&self, stored: Vec<Option<Value>>, mode: Mode) -> Merge {
        let mut stored = stored.into_iter();
        let mut merge = Merge::default();
        for (key, incoming) in &self.records {
            let here = stored.next().flatten();
            let index = self.index_key(key).and_then(|_| stored.next().flatten());
            let kind = self.schema.kind_of(key);
            let mut result = merge.record(key, kind, here.as_ref(), index.as_ref(), incoming, mode);
            if let (Err(StoreError::Damaged { .. }), Some(here)) = (&result, here)
                && (mode != Mode::Save || kind.is_some_and(|(kind, _)| kind.is_remade))
            {
                result = merge.record(key, kind, None, index.as_ref(), incoming, mode);
                if result.is_ok() {
                    merge.set_aside(key, here);
                }
            }
            if let Err(fault) = result {
                merge.faults.push(fault);
                merge.refused.push(key.clone());
            }
        }
        merge
    }
}

impl Merge {
    fn record(
        &mut self,
        key: &str,
        kind: Option<(Kind, &str)>,
        here: Option<&Value>,
        index: Option<&Value>,
        incoming: &Value,
        mode: Mode,
    ) -> Result<(), StoreError> {
        let merged = match (kind, here) {
            (Some((kind, id)), _) if kind.has_versions() => self.versions(kind, id, here, index, incoming, mode)?,
            // An attachment can differ from the stored one only if that is damaged.
            (None, _) if !incoming.bytes().is_empty() => incoming.clone(),
            (_, Some(here)) => combine(kind, here, incoming)?,
            (_, None) => incoming.clone(),
        };
        if here != Some(&merged) {
            self.merged += 1;
            self.changes.push((key.into(), Some(merged)));
        }
        Ok(())
    }

    fn versions(
        &mut self,
        kind: Kind,
        id: &str,
        here: Option<&Value>,
        index: Option<&Value>,
        incoming: &Value,
        mode: Mode,
    ) -> Result<Value, StoreError> {
        let read = |value: &Value| kind.versions(id, value.text(), index.map(Value::text));
        let mut versions = here.map(read).transpose()?.unwrap_or_default();
        let mut incoming = read(incoming)?;
        if mode == Mode::Revive {
            incoming.outlive_deletions_in(&versions);
        }
        let before = here.map(|_| versions.record(kind, id).value);
        match kind.find_lost().filter(|_| matches!(mode, Mode::Restore | Mode::Revive)) {
            Some(find_lost) => versions.restore(incoming, find_lost),
            None => versions.merge(incoming),
        }
        let derived = kind.derive(id, &versions)?;
        let merged = versions.record(kind, id).value;
        let index_is_sound = index.zip(kind.index()).is_some_and(|(index, kind)| kind.check(id, index.text()).is_ok());
        let index_is_right = index_is_sound || index.is_none() && derived.is_none();
        if let Some(here) = here.filter(|_| before.as_ref() == Some(&merged) && index_is_right) {
            // Nothing is new, so a record of an earlier format need not be rewritten.
            return Ok(here.clone());
        }
        if let Some(index_kind) = kind.index().filter(|_| index != derived.as_ref()) {
            self.index(index_kind, id, index.filter(|_| !index_is_sound), derived, mode);
        }
        Ok(merged)
    }

    fn index(&mut self, kind: Kind, id: &str, unreadable: Option<&Value>, derived: Option<Value>, mode: Mode) {
        let key = kind.key(id);
        if let Some(value) = unreadable {
            let is_newer = version_of(&key, value.text()).is_ok_and(|version| version > kind.version());
            if mode == Mode::Save || is_newer {
                self.faults.extend(kind.check(id, value.text()).err());
                return;
            }
            self.set_aside(&key, value.clone());
        }
        self.changes.push((key, derived));
    }

    fn set_aside(&mut self, key: &str, value: Value) {
        let Record { key, value } = set_aside(key, value);
        self.changes.push((key, Some(value)));
    }
}

/// Where a record that cannot be read is kept, once another has taken its place.
pub(crate) fn set_aside(key: &str, value: Value) -> Record {
    Record { key: format!("damaged:{key}:{}", digest(value.text())), value }
}
