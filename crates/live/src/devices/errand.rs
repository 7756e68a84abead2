//! What an exchange asks of the store.

use outpost_app::records::shared_kinds;
use outpost_app::storage::{Backend, BackendError, Store};

use super::Device;
use super::inventory::hash;
use crate::channel::Peer;

const RECORDS_A_PAGE: usize = 300;
/// An answer ends with the record that takes it past this.
const ANSWER_BYTES: usize = 1 << 20;

/// Errands are carried out one at a time, so that none overtakes another.
#[derive(Clone, Debug)]
pub struct Errand(pub(super) Task);

#[derive(Clone, Debug)]
pub(super) enum Task {
    /// A page of the shared kind at this place, after this key.
    Scan(usize, String),
    Note(Vec<String>),
    /// For a partner's request of this number.
    Fetch(Peer, u32, Vec<String>),
    Merge(Peer, u32, Vec<(String, String)>),
}

#[derive(Clone, Debug)]
pub struct Outcome(pub(super) Result<Done, BackendError>);

#[derive(Clone, Debug, Default)]
pub(super) struct Done {
    pub hashes: Vec<(String, Option<u64>)>,
    pub then: Then,
}

#[derive(Clone, Debug, Default)]
pub(super) enum Then {
    #[default]
    Nothing,
    Scan(usize, String),
    Scanned,
    /// With how many of the keys it answers.
    Fetched(Peer, u32, usize, Vec<(String, String)>),
    Merged(Peer, u32),
}

impl Errand {
    /// The keys that it may change.
    pub fn merges(&self) -> Vec<String> {
        let Task::Merge(.., records) = &self.0 else { return Vec::new() };
        records.iter().map(|(key, _)| key.clone()).collect()
    }

    pub async fn perform(self, store: &Store<impl Backend>) -> Outcome {
        Outcome(match self.0 {
            Task::Scan(place, after) => scan(store, place, &after).await,
            Task::Note(keys) => note(store, keys, Then::Nothing).await,
            Task::Fetch(partner, request, keys) => fetch(store, partner, request, keys).await,
            Task::Merge(partner, request, records) => {
                let keys = records.iter().map(|(key, _)| key.clone()).collect();
                match store.take_shared(records, Device::level_at(store.backend(), partner)).await {
                    Ok(()) => note(store, keys, Then::Merged(partner, request)).await,
                    Err(fault) => Err(fault),
                }
            }
        })
    }
}

async fn scan(store: &Store<impl Backend>, place: usize, after: &str) -> Result<Done, BackendError> {
    let Some(kind) = shared_kinds().nth(place) else {
        let level = Device::all(store.backend()).into_iter().map(|device| device.standing(store.backend()).level_at);
        store.forget_restores(level.min().flatten().unwrap_or(0)).await?;
        return Ok(Done { hashes: Vec::new(), then: Then::Scanned });
    };
    // A database that cannot be reached would look empty.
    store.check().await?;
    let page = store.page(kind.prefix(), after, RECORDS_A_PAGE).await?;
    let mut hashes = Vec::new();
    for record in page.records {
        let hash = store.shared_text(&record.key, &record.value).await?.map(|text| hash(&record.key, &text));
        hashes.push((record.key, hash));
    }
    Ok(Done { hashes, then: page.next.map_or(Then::Scan(place + 1, String::new()), |next| Then::Scan(place, next)) })
}

async fn texts(store: &Store<impl Backend>, keys: Vec<String>) -> Result<Vec<(String, Option<String>)>, BackendError> {
    let (values, mut texts) = (store.get(&keys).await?, Vec::new());
    for (key, value) in keys.into_iter().zip(values) {
        let text = match value {
            Some(value) => store.shared_text(&key, &value).await?,
            None => None,
        };
        texts.push((key, text));
    }
    Ok(texts)
}

async fn note(store: &Store<impl Backend>, keys: Vec<String>, then: Then) -> Result<Done, BackendError> {
    let hashed = |(key, text): (String, Option<String>)| (key.clone(), text.map(|text| hash(&key, &text)));
    Ok(Done { hashes: texts(store, keys).await?.into_iter().map(hashed).collect(), then })
}

async fn fetch(
    store: &Store<impl Backend>,
    partner: Peer,
    request: u32,
    keys: Vec<String>,
) -> Result<Done, BackendError> {
    let (mut records, mut answered, mut bytes) = (Vec::new(), 0, 0);
    for (key, text) in texts(store, keys).await? {
        if bytes >= ANSWER_BYTES {
            break;
        }
        answered += 1;
        bytes += text.as_ref().map_or(0, String::len);
        records.extend(text.map(|text| (key, text)));
    }
    Ok(Done { hashes: Vec::new(), then: Then::Fetched(partner, request, answered, records) })
}
