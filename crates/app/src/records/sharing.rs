//! Which records paired devices share, and in what form.

use super::{SCHEMA, revival};
use crate::games::{ENTRY, GAME};
use crate::lessons::LessonFact;
use crate::storage::{Backend, BackendError, Kind, Mode, Record, Store, Stored, Value, is_in_version};

/// The note of the paired devices, which is there for as long as any is.
pub const DEVICES: &str = "outpost:devices";
/// The longest game, in a few versions.
pub const MOST_SHARED_BYTES: usize = 8 << 20;

/// What derives from a game or a lesson is removed with it, and leaves no trace. So a device must hear of deletions
/// before it offers such records.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tier {
    /// It records its own deletion.
    First,
    Second,
}

pub fn shared_kinds() -> impl Iterator<Item = Kind> {
    SCHEMA.kinds.iter().copied().filter(|kind| !kind.is_derived() && !kind.stays_on_device)
}

fn shared_kind(key: &str) -> Option<(Kind, &str)> {
    shared_kinds().find_map(|kind| Some((kind, kind.id_in(key)?)))
}

impl Tier {
    /// `None` for a record that stays on its device.
    pub fn of(key: &str) -> Option<Tier> {
        shared_kind(key).map(|(kind, _)| if kind.has_versions() { Tier::First } else { Tier::Second })
    }
}

/// The marks of pupils who have used a device are not its owner's.
fn is_for_sharing(kind: Kind, id: &str, text: &str) -> bool {
    let is_code = || matches!(kind.read(id, text), Ok(LessonFact::Code(..)));
    text.len() <= MOST_SHARED_BYTES && is_in_version(kind.version(), text) && (kind != LessonFact::KIND || is_code())
}

impl<B: Backend> Store<B> {
    /// A stored record's text for another device. It is in the present version, so that equal records have equal texts.
    pub async fn shared_text(&self, key: &str, stored: &Value) -> Result<Option<String>, BackendError> {
        let Some((kind, id)) = shared_kind(key) else { return Ok(None) };
        let is_early_game = kind == GAME && !is_in_version(kind.version(), stored.text());
        let entry = if is_early_game { self.get(&[ENTRY.key(id)]).await?.pop().flatten() } else { None };
        let text = kind.migrated(id, stored.text(), entry.as_ref().map(Value::text)).ok();
        Ok(text.filter(|text| is_for_sharing(kind, id, text)).map(String::from))
    }

    /// Merges a batch of an import or a restore. What that brings back must not be deleted again by a paired device.
    pub async fn take_in(&self, records: Vec<Record>, now: u64) -> Result<usize, BackendError> {
        if self.backend().local(DEVICES).is_none() {
            return self.restore(records).await;
        }
        if let Some(note) = revival::note_of(&records, now) {
            self.restore(vec![note]).await?;
        }
        self.merge_batch(records, Mode::Revive).await
    }

    /// Merges another device's records, deletions included. Any that is not shared or cannot be read in full is left out.
    /// `level_at` is when the two last had the same records.
    pub async fn take_shared(&self, records: Vec<(String, String)>, level_at: u64) -> Result<(), BackendError> {
        let is_sound = |(key, text): &(String, String)| {
            shared_kind(key).is_some_and(|(kind, id)| is_for_sharing(kind, id, text) && kind.check(id, text).is_ok())
        };
        let mut sound: Vec<_> =
            records.into_iter().filter(is_sound).map(|(key, text)| Record::text(key, text)).collect();
        sound.extend(self.revivals(&sound, level_at).await?);
        self.merge_batch(sound, Mode::Repair).await.map(drop)
    }
}
