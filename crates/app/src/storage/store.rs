use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

use futures_util::lock::Mutex;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::pending::{Merge, Pending};
use super::{
    ATTACHMENT, Backend, BackendError, Change, Mode, Record, Removal, Schema, StoreError, Value, seal, unseal,
};

/// The start of the local keys under which tabs copy what they have not yet committed.
const AHEAD: &str = "outpost:ahead:";
/// `localStorage` is small, and writing to it holds up the page.
const MOST_AHEAD_BYTES: usize = 1 << 20;
/// Sorts after every key.
const LAST: char = '\u{ffff}';

/// What a store tells its owner.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum News {
    /// These keys now hold this. If it is `stored`, other tabs can read it too.
    Changed {
        changes: Vec<Change>,
        stored: bool,
    },
    /// A backup has changed a record in local storage.
    Local,
    Fault(StoreError),
}

/// Some records in the order of their keys.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Page {
    pub records: Vec<Record>,
    /// The key after which the next page starts, if there may be one.
    pub next: Option<String>,
}

/// One tab's way to the records. What the database will not take stays here, where reads see it, and is tried again.
pub struct Store<B> {
    backend: B,
    schema: &'static Schema,
    /// This tab's write-ahead key.
    ahead_key: String,
    tell: Box<dyn Fn(News)>,
    /// Keeps a read from overtaking a save.
    turn: Mutex<()>,
    pending: RefCell<Pending>,
    /// Whether damaged records are to make way for what is pending.
    repairs: Cell<bool>,
    has_untried: Cell<bool>,
    /// What the database would hold, had it taken what is pending.
    unsaved: RefCell<BTreeMap<String, Option<Value>>>,
    /// Local records whose contents are pending, to be removed once those are stored.
    adopted: RefCell<Vec<(String, String)>>,
}

impl<B: Backend> Store<B> {
    /// `tab` is a random number. What an earlier format or a closed tab left in local storage is taken up, to be committed.
    pub fn open(backend: B, schema: &'static Schema, tab: u64, tell: impl Fn(News) + 'static) -> Store<B> {
        let store = Store {
            backend,
            schema,
            ahead_key: format!("{AHEAD}{tab:x}"),
            tell: Box::new(tell),
            turn: Mutex::new(()),
            pending: RefCell::new(Pending::new(schema, Vec::new())),
            repairs: Cell::new(false),
            has_untried: Cell::new(false),
            unsaved: RefCell::default(),
            adopted: RefCell::default(),
        };
        store.adopt_local_records();
        store
    }

    pub fn backend(&self) -> &B {
        &self.backend
    }

    /// Takes up what local storage holds for the database. An older tab may add to it for as long as it is open.
    pub fn adopt_local_records(&self) {
        let is_wanted = |key: &String| (self.schema.has_moved)(key) || key.starts_with(AHEAD) && *key != self.ahead_key;
        for key in self.backend.local_keys().into_iter().filter(is_wanted) {
            let Some(text) = self.backend.local(&key) else { continue };
            match if key.starts_with(AHEAD) { unseal(&key, &text) } else { (self.schema.moved)(&key, &text) } {
                Ok(records) => {
                    self.hold(records);
                    self.adopted.borrow_mut().push((key, text));
                }
                Err(fault) => (self.tell)(News::Fault(fault)),
            }
        }
    }

    /// Takes records at once, so that they outlast a reload. They reach the database at the next commit or read.
    pub fn save(&self, records: Vec<Record>, mode: Mode) {
        self.hold(records);
        self.repairs.set(self.repairs.get() || mode != Mode::Save);
        self.write_ahead();
    }

    /// Merges all that is pending into the database, or none of it.
    pub async fn commit(&self) -> Result<(), BackendError> {
        let _turn = self.turn.lock().await;
        self.flush().await
    }

    /// Merges a batch of a long job. Unlike a saved record, it is dropped if the database is failing, so that the job
    /// can say exactly what was stored. Where nothing can be stored at all, memory will do.
    ///
    /// Gives the number of records that added something.
    pub async fn restore(&self, records: Vec<Record>) -> Result<usize, BackendError> {
        self.merge_batch(records, Mode::Restore).await
    }

    pub(crate) async fn merge_batch(&self, records: Vec<Record>, mode: Mode) -> Result<usize, BackendError> {
        let _turn = self.turn.lock().await;
        if self.has_untried.get() || !self.unsaved.borrow().is_empty() {
            self.flush().await.or_else(|fault| if fault == BackendError::Denied { Ok(()) } else { Err(fault) })?;
        }
        let batch = Pending::new(self.schema, records);
        Ok(match self.try_merge(&batch, mode).await {
            (merge, Ok(())) => self.announce(merge, true),
            (_, Err(BackendError::Denied)) => {
                let keys = batch.keys();
                let merge = batch.merge(self.overlay(&keys, vec![None; keys.len()]), mode);
                self.keep_in_memory(merge, BackendError::Denied)
            }
            (_, Err(fault)) => return Err(fault),
        })
    }

    pub async fn get(&self, keys: &[String]) -> Result<Vec<Option<Value>>, BackendError> {
        let _turn = self.turn.lock().await;
        self.flush_untried().await;
        let stored = match self.backend.get(keys).await {
            Err(BackendError::Denied | BackendError::Blocked) => vec![None; keys.len()],
            stored => stored?,
        };
        Ok(self.overlay(keys, stored))
    }

    /// About `count` records whose keys start with `prefix` and come after `after`.
    pub async fn page(&self, prefix: &str, after: &str, count: usize) -> Result<Page, BackendError> {
        let _turn = self.turn.lock().await;
        self.flush_untried().await;
        // The prefix may be a whole key, so the range starts just short of it.
        let short_of_prefix = prefix.char_indices().next_back().map_or(String::new(), |(at, last)| {
            format!("{}{}{LAST}", &prefix[..at], char::from_u32(u32::from(last) - 1).unwrap_or_default())
        });
        let after = after.max(&short_of_prefix);
        let end = if prefix.is_empty() { ATTACHMENT.into() } else { format!("{prefix}{LAST}") };
        let mut records = match self.backend.range(after, &end, count).await {
            Err(BackendError::Denied | BackendError::Blocked) => Vec::new(),
            records => records?,
        };
        let next = records.last().filter(|_| records.len() == count).map(|last| last.key.clone());
        let last = next.as_ref().unwrap_or(&end);
        let unsaved = self.unsaved.borrow();
        records.retain(|record| !unsaved.contains_key(&record.key));
        for (key, value) in unsaved.iter().filter(|(key, _)| key.as_str() > after && *key <= last) {
            records.extend(value.clone().map(|value| Record { key: key.clone(), value }));
        }
        records.sort_unstable_by(|one, other| one.key.cmp(&other.key));
        Ok(Page { records, next })
    }

    /// Removes records that can be worked out again. Any other is left alone.
    pub(crate) async fn discard_derived(&self, keys: &[String]) -> Result<(), BackendError> {
        let derived = keys.iter().filter(|key| self.schema.kind_of(key).is_some_and(|(kind, _)| kind.is_derived()));
        self.erase(derived.cloned().collect()).await.map(drop)
    }

    /// Removes records for good, as one transaction. It works on a full disk too, where nothing can be written.
    pub(crate) async fn discard(&self, keys: Vec<String>) -> Result<(), BackendError> {
        let changes = self.erase(keys).await?;
        self.announce(Merge { changes, ..Merge::default() }, true);
        Ok(())
    }

    async fn erase(&self, keys: Vec<String>) -> Result<Vec<Change>, BackendError> {
        let _turn = self.turn.lock().await;
        let changes: Vec<Change> = keys.into_iter().map(|key| (key, None)).collect();
        for (key, _) in &changes {
            self.unsaved.borrow_mut().remove(key);
        }
        match self.backend.update(&[], &mut |_| changes.clone()).await {
            Ok(()) | Err(BackendError::Denied) => Ok(changes),
            Err(fault) => Err(fault),
        }
    }

    /// Removes each lot of records whose proof still holds, as one transaction.
    pub(super) async fn remove(&self, removals: &[Removal]) -> Result<(), BackendError> {
        let _turn = self.turn.lock().await;
        self.flush_untried().await;
        // What could not be written may be the very thing's return.
        if !self.unsaved.borrow().is_empty() {
            return Err(BackendError::Failed);
        }
        let proofs: Vec<_> = removals.iter().map(|removal| removal.proof.0.clone()).collect();
        let mut changes = Vec::new();
        let mut decide = |stored: Vec<Option<Value>>| {
            let proved = removals.iter().zip(stored).filter(|(removal, stored)| removal.proof.1 == *stored);
            changes = proved.flat_map(|(removal, _)| &removal.keys).map(|key| (key.clone(), None)).collect();
            changes.clone()
        };
        self.backend.update(&proofs, &mut decide).await?;
        self.announce(Merge { changes, ..Merge::default() }, true);
        Ok(())
    }

    /// A small thing in local storage, which is needed at once and can be done without.
    pub(crate) fn note<T: DeserializeOwned + Default>(&self, key: &str) -> T {
        self.backend.local(key).and_then(|text| unseal(key, &text).ok()).unwrap_or_default()
    }

    pub(crate) fn set_note(&self, key: &str, note: Option<&impl Serialize>) {
        let _ = self.backend.set_local(key, note.map(seal).as_deref());
    }

    /// Fails if an earlier format left a record under this key of local storage that could not be migrated.
    pub(crate) fn check_moved(&self, key: &str) -> Result<(), StoreError> {
        self.backend.local(key).map_or(Ok(()), |text| (self.schema.moved)(key, &text).map(drop))
    }

    pub(crate) fn tell(&self, news: News) {
        (self.tell)(news);
    }

    /// Fails while the database holds records that cannot be reached.
    pub async fn check(&self) -> Result<(), BackendError> {
        match self.backend.get(&[]).await {
            Ok(_) | Err(BackendError::Denied) => Ok(()),
            Err(fault) => Err(fault),
        }
    }

    /// What a backup needs besides the pages: what could not be merged or migrated.
    pub fn loose_records(&self) -> Vec<Record> {
        let is_wanted = |key: &String| (self.schema.has_moved)(key);
        let local = self.backend.local_keys().into_iter().filter(is_wanted);
        let mut records: Vec<_> =
            local.filter_map(|key| Some(Record::text(key.clone(), self.backend.local(&key)?))).collect();
        let unsaved = self.unsaved.borrow();
        let pending = self.pending.borrow();
        let refused = pending.records.iter().filter(|(key, _)| !unsaved.contains_key(*key));
        records.extend(refused.map(|(key, value)| Record { key: key.clone(), value: value.clone() }));
        records
    }

    fn hold(&self, records: Vec<Record>) {
        let mut pending = self.pending.borrow_mut();
        for record in records {
            pending.add(record);
        }
        self.has_untried.set(true);
    }

    fn write_ahead(&self) {
        let mut room = MOST_AHEAD_BYTES;
        let mut records = Vec::new();
        for (key, value) in &self.pending.borrow().records {
            if let Some(left) = room.checked_sub(value.size()) {
                room = left;
                records.push(Record { key: key.clone(), value: value.clone() });
            }
        }
        // The database is the real home, and its failure is the one to report.
        let _ = self.backend.set_local(&self.ahead_key, (!records.is_empty()).then(|| seal(&records)).as_deref());
    }

    fn overlay(&self, keys: &[String], stored: Vec<Option<Value>>) -> Vec<Option<Value>> {
        let unsaved = self.unsaved.borrow();
        keys.iter().zip(stored).map(|(key, stored)| unsaved.get(key).cloned().unwrap_or(stored)).collect()
    }

    async fn flush_untried(&self) {
        if self.has_untried.get() {
            // A failure has been reported, and the records are kept.
            let _ = self.flush().await;
        }
    }

    async fn flush(&self) -> Result<(), BackendError> {
        self.has_untried.set(false);
        let batch = self.pending.borrow().clone();
        let adopted = self.adopted.borrow().len();
        if batch.records.is_empty() && adopted == 0 {
            return Ok(());
        }
        let mode = if self.repairs.take() { Mode::Repair } else { Mode::Save };
        let (merge, result) = self.try_merge(&batch, mode).await;
        if let Err(fault) = result {
            let keys = batch.keys();
            let stored = self.backend.get(&keys).await.unwrap_or_else(|_| self.overlay(&keys, vec![None; keys.len()]));
            self.keep_in_memory(batch.merge(stored, mode), fault);
            self.repairs.set(self.repairs.get() || mode != Mode::Save);
            return result;
        }
        // More may have been saved while the transaction ran.
        self.pending
            .borrow_mut()
            .records
            .retain(|key, value| batch.records.get(key) != Some(value) || merge.refused.contains(key));
        self.unsaved.borrow_mut().clear();
        self.write_ahead();
        for (key, text) in self.adopted.borrow_mut().drain(..adopted) {
            if self.backend.local(&key) == Some(text) {
                let _ = self.backend.set_local(&key, None);
            }
        }
        self.announce(merge, true);
        Ok(())
    }

    async fn try_merge(&self, batch: &Pending, mode: Mode) -> (Merge, Result<(), BackendError>) {
        let mut merge = Merge::default();
        let mut decide = |stored| {
            merge = batch.merge(stored, mode);
            merge.changes.clone()
        };
        let result = self.backend.update(&batch.keys(), &mut decide).await;
        (merge, result)
    }

    fn announce(&self, merge: Merge, stored: bool) -> usize {
        if !merge.changes.is_empty() {
            (self.tell)(News::Changed { changes: merge.changes, stored });
        }
        for fault in merge.faults {
            (self.tell)(News::Fault(fault));
        }
        merge.merged
    }

    fn keep_in_memory(&self, merge: Merge, fault: BackendError) -> usize {
        self.unsaved.borrow_mut().extend(merge.changes.iter().cloned());
        (self.tell)(News::Fault(StoreError::Unsaved(fault)));
        self.announce(merge, false)
    }
}
