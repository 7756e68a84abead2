//! The reference collections that there are, and what can be done to one as a whole.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::volume::{attachment_keys, prefix_of};
use super::{VOLUME, Volume};
use crate::games::{Scope, name_among};
use crate::storage::{Backend, BackendError, Library, Record, Store};

const LEFT_OUT: &str = "outpost:left-out-of-backups";
const MOST_VOLUMES: usize = 1 << 16;

/// A reference collection, as far as the page knows it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Reference {
    pub name: String,
    /// As they were imported.
    pub volumes: Vec<Volume>,
}

impl Reference {
    pub fn games(&self) -> usize {
        self.volumes.iter().map(|volume| volume.games).sum()
    }

    /// Of the device's storage, rounded up.
    pub fn megabytes(&self) -> u64 {
        self.volumes.iter().map(|volume| volume.bytes as u64).sum::<u64>().div_ceil(1_000_000)
    }

    pub fn scope(&self) -> Scope {
        Scope::Reference(self.name.clone())
    }
}

impl Library {
    /// In the order of their names.
    pub fn references(&self) -> Arc<Vec<Reference>> {
        self.remembered(&[VOLUME], 0, || {
            let mut by_name: BTreeMap<String, Vec<Volume>> = BTreeMap::new();
            let read = |(id, text): (&str, &String)| Volume::read(&VOLUME.key(id), text);
            for volume in self.all_held(VOLUME).filter_map(read) {
                by_name.entry(volume.collection.clone()).or_default().push(volume);
            }
            by_name.into_iter().map(|(name, volumes)| Reference { name, volumes }).collect()
        })
    }

    /// It has no volumes if there is none of this name.
    pub fn reference(&self, name: &str) -> Reference {
        let known = self.references().iter().find(|reference| reference.name == name).cloned();
        known.unwrap_or_else(|| Reference { name: name.into(), volumes: Vec::new() })
    }

    /// The reference collection that a typed name means, which may be a new one.
    pub fn reference_named(&self, typed: &str) -> String {
        name_among(self.references().iter().map(|reference| reference.name.clone()), typed)
    }

    /// The library's [scopes](Library::scopes), and then the reference collections.
    pub fn scopes_and_references(&self, chosen: &Scope) -> Vec<Scope> {
        let references: Vec<_> = self.references().iter().map(Reference::scope).collect();
        let own = self.scopes(chosen).into_iter().filter(|scope| !references.contains(scope));
        own.chain(references.iter().cloned()).collect()
    }
}

impl<B: Backend> Store<B> {
    pub(crate) async fn volume_records(&self, collection: &str) -> Result<Vec<Record>, BackendError> {
        Ok(self.page(&prefix_of(collection), "", MOST_VOLUMES).await?.records)
    }

    /// It cannot be undone, but by a backup or the file. No import may be running.
    pub async fn delete_reference(&self, name: &str) -> Result<(), BackendError> {
        self.check().await?;
        let keys = self.volume_records(name).await?.into_iter().map(|record| record.key);
        self.discard(keys.flat_map(|key| attachment_keys(&key).into_iter().chain([key])).collect()).await?;
        self.set_backed_up(name, true);
        Ok(())
    }

    /// The names of the reference collections that this browser's backups do without.
    pub fn left_out_of_backups(&self) -> BTreeSet<String> {
        self.note(LEFT_OUT)
    }

    pub fn set_backed_up(&self, name: &str, is_backed_up: bool) {
        let mut names = self.left_out_of_backups();
        _ = if is_backed_up { names.remove(name) } else { names.insert(name.into()) };
        self.set_note(LEFT_OUT, Some(&names).filter(|names| !names.is_empty()));
    }
}
