//! What a [`Transfer`](super::Transfer) hears, and what it asks for.

use std::ops::Range;

use super::{Batch, BulkError, BulkRequest, Job, JobProgress, KnownIds};
use crate::records::Part;
use crate::reference::Volume;
use crate::settings::PREFERENCES;
use crate::storage::{Backend, BackendError, News, Page, Record, Store, Value};

const RECORDS_A_PAGE: usize = 300;

#[derive(Clone, Debug)]
pub enum TransferEvent {
    Start(Job),
    /// Has the games of the running import reviewed, once they are in.
    ReviewAfterwards,
    Stop,
    /// Puts away the result of a job that has ended.
    Dismiss,
    /// It comes with the number that was asked with, so that a late answer cannot reach the next job.
    Answer(u32, Answer),
    Tick,
}

#[derive(Clone, Debug, PartialEq)]
pub enum TransferEffect {
    Ask(u32, Ask),
    /// Adds to the file that the job is making.
    Append(String),
    /// Hands that file to the player, under this name.
    Offer(String),
    /// The player has fetched their own games under this name.
    AddName(String),
    /// Review the games that have been imported since this time.
    Review(u64),
    /// For [`Store::set_unfinished_job`].
    Note(Option<JobProgress>),
    /// The job is over: its worker, its requests and its lock can go.
    End,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Ask {
    /// Wait for any other tab's job, read these parts of the library, and answer [`Answer::Ready`].
    Prepare(&'static [Part]),
    /// Answer [`Answer::Bytes`] with some of the job's file of this number.
    ReadFile(usize, Range<u64>),
    /// Answer [`Answer::Fetched`] once the response has begun.
    Fetch {
        address: String,
        accept: &'static str,
    },
    /// Answer [`Answer::Bytes`] with the next piece of the response, or with none at its end.
    ReadBody,
    Work(BulkRequest),
    Store(StoreAsk),
}

#[derive(Clone, Debug, PartialEq)]
pub enum StoreAsk {
    Merge(Vec<Record>),
    /// The records after this key, of every kind.
    Page(String),
    /// The volumes of the reference collection of this name, as one page.
    Volumes(String),
    Get(Vec<String>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FetchError {
    NoConnection,
    Status(u16),
    /// A web page came in place of the data.
    Html,
    TimedOut,
}

impl FetchError {
    pub const TOO_MANY_REQUESTS: FetchError = FetchError::Status(429);
}

#[derive(Clone, Debug)]
pub enum Answer {
    Ready(KnownIds),
    Bytes(Option<Vec<u8>>),
    FileUnreadable,
    Fetched(Result<(), FetchError>),
    Worked(Result<Batch, BulkError>),
    /// How many records added something.
    Merged(Result<usize, BackendError>),
    Page(Page),
    Found(Vec<Option<Value>>),
    StoreUnreadable(BackendError),
}

impl StoreAsk {
    pub async fn perform(self, store: &Store<impl Backend>, now: u64) -> Answer {
        let read = match self {
            StoreAsk::Merge(records) => return Answer::Merged(merge(store, records, now).await),
            StoreAsk::Page(after) => page(store, &after).await.map(Answer::Page),
            StoreAsk::Volumes(name) => {
                store.volume_records(&name).await.map(|records| Answer::Page(Page { records, next: None }))
            }
            StoreAsk::Get(keys) => store.get(&keys).await.map(Answer::Found),
        };
        read.unwrap_or_else(Answer::StoreUnreadable)
    }
}

async fn merge(store: &Store<impl Backend>, mut records: Vec<Record>, now: u64) -> Result<usize, BackendError> {
    let preferences = records.extract_if(.., |record| record.key == PREFERENCES).last();
    let volumes: Vec<_> = records.iter().filter_map(|record| Volume::read(&record.key, record.value.text())).collect();
    let keys: Vec<_> = volumes.iter().map(Volume::key).collect();
    let stored = if keys.is_empty() { Vec::new() } else { store.get(&keys).await? };
    let mut merged = store.take_in(records, now).await?;
    // A new volume counts as its games, as in the backup, and not as itself and its attachments.
    for (volume, _) in volumes.iter().zip(stored).filter(|(_, stored)| stored.is_none()) {
        merged = (merged + volume.games).saturating_sub(1 + volume.attachment_keys().len());
    }
    if let Some(preferences) = preferences {
        store.tell(store.restore_preferences(preferences.value.text()).map_or_else(News::Fault, |()| News::Local));
    }
    Ok(merged)
}

async fn page(store: &Store<impl Backend>, after: &str) -> Result<Page, BackendError> {
    // A backup of a database that cannot be reached would look whole, and be empty.
    store.check().await?;
    let mut page = store.page("", after, RECORDS_A_PAGE).await?;
    let left_out = store.left_out_of_backups();
    let volume = |record: &Record| Volume::read(&record.key, record.value.text());
    page.records.retain(|record| volume(record).is_none_or(|volume| !left_out.contains(&volume.collection)));
    if after.is_empty() {
        let preferences = store.backend().local(PREFERENCES).map(|text| Record::text(PREFERENCES.into(), text));
        page.records.splice(..0, preferences.into_iter().chain(store.loose_records()));
    }
    Ok(page)
}
