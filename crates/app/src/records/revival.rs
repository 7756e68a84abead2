//! What a restore or an import brings must not go again when a paired device tells of an earlier deletion. So its keys
//! are noted until every paired device has been level since.

use serde::{Deserialize, Serialize};

use super::SCHEMA;
use crate::digest::digest;
use crate::storage::{Backend, BackendError, Kind, Record, Store};

pub(super) const RESTORED: Kind = Kind::derived("restored:", |_, _| Ok(()));

/// One batch of a restore or an import.
#[derive(Serialize, Deserialize)]
struct Restored {
    at: u64,
    /// Of its records that can be deleted.
    keys: Vec<String>,
}

fn deletable(key: &str) -> Option<(Kind, &str)> {
    SCHEMA.kind_of(key).filter(|(kind, _)| kind.has_versions())
}

pub(super) fn note_of(records: &[Record], now: u64) -> Option<Record> {
    let keys: Vec<_> = records.iter().map(|record| record.key.clone()).filter(|key| deletable(key).is_some()).collect();
    (!keys.is_empty()).then(|| Record::of(RESTORED, &digest(&keys.concat()), &Restored { at: now, keys }))
}

impl<B: Backend> Store<B> {
    async fn restores(&self) -> Result<Vec<(String, Restored)>, BackendError> {
        let page = self.page(RESTORED.prefix(), "", u32::MAX as usize).await?;
        let read = |Record { key, value }| Some((key, RESTORED.read("", value.text()).ok()?));
        Ok(page.records.into_iter().filter_map(read).collect())
    }

    /// Forgets what was restored before every paired device was last level.
    pub async fn forget_restores(&self, level_at: u64) -> Result<(), BackendError> {
        let heard_of = self.restores().await?.into_iter().filter(|(_, restored)| restored.at < level_at);
        let keys: Vec<_> = heard_of.map(|(key, _)| key).collect();
        if keys.is_empty() { Ok(()) } else { self.discard_derived(&keys).await }
    }

    /// The edits that keep what was restored here after another device had deleted it, and since the two were level.
    pub(super) async fn revivals(&self, incoming: &[Record], level_at: u64) -> Result<Vec<Record>, BackendError> {
        let (mut restores, mut revivals) = (None, Vec::new());
        for Record { key, value } in incoming {
            let Some((kind, id)) = deletable(key) else { continue };
            let theirs = kind.versions(id, value.text(), None).unwrap_or_default();
            let Some(deleted_at) = theirs.0.iter().filter(|it| it.is_deletion()).map(|it| it.at).max() else {
                continue;
            };
            if restores.is_none() {
                restores = Some(self.restores().await?);
            }
            let is_later = |restored: &Restored| restored.at > deleted_at.max(level_at) && restored.keys.contains(key);
            if restores.iter().flatten().any(|(_, restored)| is_later(restored))
                && let Some(stored) = self.get(std::slice::from_ref(key)).await?.pop().flatten()
                && let Some(text) = self.shared_text(key, &stored).await?
                && let Ok(mut own) = kind.versions(id, &text, None)
            {
                own.outlive_deletions_in(&theirs);
                revivals.push(own.record(kind, id));
            }
        }
        Ok(revivals)
    }
}
