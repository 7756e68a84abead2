use std::cell::{Cell, OnceCell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use idb::{DatabaseEvent, Factory, KeyRange, ObjectStoreParams, Query, TransactionMode};
use js_sys::{Array, Promise};
use outpost_app::library::Write;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, future_to_promise};
use web_sys::{BroadcastChannel, MessageEvent};

use super::host::is_embedded;

const NAME: &str = "outpost";
const STORE: &str = "records";

/// Text by key in IndexedDB. What it has not taken stays in memory, and reads see it there.
#[derive(Default)]
pub struct Database {
    opening: OnceCell<Promise>,
    opened: OnceCell<idb::Database>,
    unsaved: RefCell<BTreeMap<String, Option<String>>>,
    /// Tells other tabs which keys have changed.
    channel: OnceCell<BroadcastChannel>,
    is_denied: Cell<bool>,
}

async fn open() -> Result<idb::Database, idb::Error> {
    let mut request = Factory::new()?.open(NAME, Some(1))?;
    request.on_upgrade_needed(|event| {
        // If this fails, so does every later transaction, which is reported.
        let _ = event.database().and_then(|database| database.create_object_store(STORE, ObjectStoreParams::new()));
    });
    request.await
}

/// A value that is not text was not put there by Outpost, and reads as a damaged record.
fn text(value: &JsValue) -> String {
    value.as_string().unwrap_or_default()
}

impl Database {
    pub fn new(on_foreign_change: impl Fn(Vec<String>) + 'static) -> Rc<Database> {
        let database = Database::default();
        if !is_embedded()
            && let Ok(channel) = BroadcastChannel::new(NAME)
        {
            let listen = move |event: MessageEvent| {
                on_foreign_change(Array::from(&event.data()).iter().map(|key| text(&key)).collect())
            };
            channel.set_onmessage(Some(Closure::<dyn Fn(_)>::new(listen).into_js_value().unchecked_ref()));
            database.channel.get_or_init(|| channel);
        }
        Rc::new(database)
    }

    /// Whether nothing can be stored at all, so that memory is all there is.
    pub fn is_denied(&self) -> bool {
        self.is_denied.get()
    }

    async fn store(
        self: &Rc<Self>,
        mode: TransactionMode,
    ) -> Result<Option<(idb::Transaction, idb::ObjectStore)>, idb::Error> {
        let this = Rc::clone(self);
        let opening = self.opening.get_or_init(|| {
            future_to_promise(async move {
                let opened = if is_embedded() { None } else { open().await.ok() };
                this.is_denied.set(opened.is_none_or(|opened| this.opened.set(opened).is_err()));
                Ok(JsValue::NULL)
            })
        });
        let _ = JsFuture::from(opening.clone()).await;
        let Some(database) = self.opened.get() else { return Ok(None) };
        let transaction = database.transaction(&[STORE], mode)?;
        let store = transaction.object_store(STORE)?;
        Ok(Some((transaction, store)))
    }

    pub async fn get(self: &Rc<Self>, keys: &[String]) -> Result<Vec<Option<String>>, idb::Error> {
        let mut found = Vec::new();
        let store = self.store(TransactionMode::ReadOnly).await?;
        for key in keys {
            let stored = match &store {
                Some((_, store)) => store.get(JsValue::from(key))?.await?.as_ref().map(text),
                None => None,
            };
            found.push(self.unsaved.borrow().get(key).cloned().unwrap_or(stored));
        }
        Ok(found)
    }

    /// Up to about `count` records whose keys start with `prefix` and come after `after`, which is then moved on.
    /// `None` once there are no more.
    pub async fn page(
        self: &Rc<Self>,
        prefix: &str,
        after: &mut String,
        count: u32,
    ) -> Result<Option<Vec<(String, String)>>, idb::Error> {
        let (start, end) = (prefix.max(after.as_str()).to_string(), format!("{prefix}\u{ffff}"));
        if start >= end {
            return Ok(None);
        }
        let mut records = BTreeMap::new();
        if let Some((_, store)) = self.store(TransactionMode::ReadOnly).await? {
            let range =
                || KeyRange::bound(&(&start).into(), &(&end).into(), Some(true), Some(true)).map(Query::KeyRange);
            let keys = store.get_all_keys(Some(range()?), Some(count))?.await?;
            let values = store.get_all(Some(range()?), Some(count))?.await?;
            records.extend(keys.iter().map(text).zip(values.iter().map(|value| Some(text(value)))));
        }
        *after = records.keys().next_back().filter(|_| records.len() == count as usize).cloned().unwrap_or(end);
        let unsaved = self.unsaved.borrow();
        let in_page = unsaved.iter().filter(|(key, _)| **key > start && **key <= *after);
        records.extend(in_page.map(|(key, value)| (key.clone(), value.clone())));
        Ok(Some(records.into_iter().filter_map(|(key, value)| Some((key, value?))).collect()))
    }

    pub fn stage(&self, writes: Vec<Write>) {
        self.unsaved.borrow_mut().extend(writes);
    }

    /// Stores all that is staged, or none of it. Fails with the cause.
    pub async fn commit(self: &Rc<Self>) -> Result<(), &'static str> {
        match self.try_commit().await {
            Ok(true) => Ok(()),
            _ if self.is_denied() => Err("the browser does not let this page store anything"),
            _ => Err("the browser’s storage is full or failing. A backup from Settings would hold it all"),
        }
    }

    async fn try_commit(self: &Rc<Self>) -> Result<bool, idb::Error> {
        let Some((transaction, store)) = self.store(TransactionMode::ReadWrite).await? else { return Ok(false) };
        let writes = self.unsaved.borrow().clone();
        for (key, value) in &writes {
            let sent = match value {
                Some(value) => store.put(&value.into(), Some(&key.into())).map(drop),
                None => store.delete(JsValue::from(key)).map(drop),
            };
            if sent.is_err() {
                return transaction.abort().map(|_| false);
            }
        }
        if !transaction.await?.is_committed() {
            return Ok(false);
        }
        self.unsaved.borrow_mut().retain(|key, value| writes.get(key) != Some(value));
        if let Some(channel) = self.channel.get().filter(|_| !writes.is_empty()) {
            let _ = channel.post_message(&writes.keys().map(JsValue::from).collect::<Array>());
        }
        Ok(true)
    }
}
