//! IndexedDB and `localStorage`, as the store wants them.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use futures_channel::mpsc;
use futures_util::StreamExt;
use idb::{KeyRange, ObjectStore, Query, Request, TransactionMode};
use js_sys::Uint8Array;
use leptos::prelude::window;
use outpost_app::storage::{Backend, BackendError, Change, Record, Value};
use wasm_bindgen::prelude::*;

use super::database::Database;
use super::host::is_embedded;

pub struct BrowserBackend {
    database: Rc<Database>,
    local: Option<web_sys::Storage>,
    /// What `localStorage` has refused, kept until the tab closes.
    unsaved: RefCell<BTreeMap<String, String>>,
}

impl BrowserBackend {
    /// `on_unblocked` is called when an older tab, which kept this one from the database, has closed.
    pub fn new(on_unblocked: impl Fn() + 'static) -> BrowserBackend {
        let local = if is_embedded() { None } else { window().local_storage().ok().flatten() };
        BrowserBackend { database: Database::new(on_unblocked), local, unsaved: RefCell::default() }
    }
}

/// Anything but text and bytes was not put there by Outpost, and reads as a damaged record.
fn read_value(stored: &JsValue) -> Value {
    match stored.dyn_ref::<Uint8Array>() {
        Some(bytes) => Value::Bytes(bytes.to_vec()),
        None => Value::Text(stored.as_string().unwrap_or_default()),
    }
}

/// Requests are answered in order, so it is enough to wait for the last.
async fn look_up(store: &ObjectStore, keys: &[String]) -> Result<Vec<Option<Value>>, idb::Error> {
    let mut requests = keys.iter().map(|key| store.get(JsValue::from(key))).collect::<Result<Vec<_>, _>>()?;
    let Some(last) = requests.pop() else { return Ok(Vec::new()) };
    let last = last.await?;
    let mut values = Vec::new();
    for request in requests {
        let stored = request.result()?;
        values.push((!stored.is_undefined()).then(|| read_value(&stored)));
    }
    values.push(last.as_ref().map(read_value));
    Ok(values)
}

async fn list(store: &ObjectStore, after: &str, before: &str, count: u32) -> Result<Vec<Record>, idb::Error> {
    let range = || KeyRange::bound(&after.into(), &before.into(), Some(true), Some(true)).map(Query::KeyRange);
    let keys = store.get_all_keys(Some(range()?), Some(count))?.await?;
    if keys.is_empty() {
        return Ok(Vec::new());
    }
    let values = store.get_all(Some(range()?), Some(count))?.await?;
    let record = |(key, value): (&JsValue, _)| Record { key: key.as_string().unwrap_or_default(), value };
    Ok(keys.iter().zip(values.iter().map(read_value)).map(record).collect())
}

fn write(store: &ObjectStore, (key, value): &Change) -> Result<(), idb::Error> {
    let key = JsValue::from(key);
    match value {
        Some(Value::Text(text)) => store.put(&text.into(), Some(&key)).map(drop),
        Some(Value::Bytes(bytes)) => store.put(&Uint8Array::from(&bytes[..]).into(), Some(&key)).map(drop),
        None => store.delete(key).map(drop),
    }
}

impl Backend for BrowserBackend {
    async fn get(&self, keys: &[String]) -> Result<Vec<Option<Value>>, BackendError> {
        let (_transaction, store) = self.database.begin(TransactionMode::ReadOnly).await?;
        look_up(&store, keys).await.map_err(|_| BackendError::Failed)
    }

    async fn range(&self, after: &str, before: &str, count: usize) -> Result<Vec<Record>, BackendError> {
        let (_transaction, store) = self.database.begin(TransactionMode::ReadOnly).await?;
        list(&store, after, before, count as u32).await.map_err(|_| BackendError::Failed)
    }

    async fn update(
        &self,
        keys: &[String],
        decide: &mut dyn FnMut(Vec<Option<Value>>) -> Vec<Change>,
    ) -> Result<(), BackendError> {
        let (mut transaction, store) = self.database.begin(TransactionMode::ReadWrite).await?;
        let stored = look_up(&store, keys).await.map_err(|_| BackendError::Failed)?;
        if decide(stored).iter().try_for_each(|change| write(&store, change)).is_err() {
            let _ = transaction.abort();
            return Err(BackendError::Failed);
        }
        // Awaiting the transaction itself would end at its first error, and leave its other listeners dangling.
        let (completed, mut outcome) = mpsc::unbounded();
        let aborted = completed.clone();
        transaction.on_complete(move |_| drop(completed.unbounded_send(Ok(()))));
        transaction.on_abort(move |_| drop(aborted.unbounded_send(Err(BackendError::Failed))));
        outcome.next().await.unwrap_or(Err(BackendError::Failed))
    }

    fn local_keys(&self) -> Vec<String> {
        let unsaved = self.unsaved.borrow();
        let stored = self.local.iter().flat_map(|local| (0..).map_while(|index| local.key(index).ok()?));
        stored.filter(|key| !unsaved.contains_key(key)).chain(unsaved.keys().cloned()).collect()
    }

    fn local(&self, key: &str) -> Option<String> {
        self.unsaved.borrow().get(key).cloned().or_else(|| self.local.as_ref()?.get_item(key).ok()?)
    }

    fn set_local(&self, key: &str, text: Option<&str>) -> Result<(), BackendError> {
        self.unsaved.borrow_mut().remove(key);
        let local = self.local.as_ref().ok_or(BackendError::Denied);
        let Some(text) = text else { return local?.remove_item(key).map_err(|_| BackendError::Failed) };
        let written = local.and_then(|local| local.set_item(key, text).map_err(|_| BackendError::Failed));
        if written.is_err() {
            self.unsaved.borrow_mut().insert(key.into(), text.into());
        }
        written
    }
}
