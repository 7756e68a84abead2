use std::collections::BTreeMap;

use leptos::prelude::window;
use outpost_app::Shelf;

use super::host::is_embedded;

/// `localStorage`. What it refuses is kept in memory until the tab closes.
pub struct BrowserShelf {
    storage: Option<web_sys::Storage>,
    unsaved: BTreeMap<String, String>,
}

impl BrowserShelf {
    pub fn new() -> BrowserShelf {
        let storage = if is_embedded() { None } else { window().local_storage().ok().flatten() };
        BrowserShelf { storage, unsaved: BTreeMap::new() }
    }

    pub fn keys(&self) -> Vec<String> {
        let stored = self.storage.iter().flat_map(|storage| (0..).map_while(|index| storage.key(index).ok()?));
        stored.filter(|key| !self.unsaved.contains_key(key)).chain(self.unsaved.keys().cloned()).collect()
    }
}

impl Shelf for BrowserShelf {
    fn get(&self, key: &str) -> Option<String> {
        self.unsaved.get(key).cloned().or_else(|| self.storage.as_ref()?.get_item(key).ok()?)
    }

    fn set(&mut self, key: &str, text: &str) -> Result<(), String> {
        let cause = match self.storage.as_ref().map(|storage| storage.set_item(key, text)) {
            Some(Ok(())) => {
                self.unsaved.remove(key);
                return Ok(());
            }
            Some(Err(_)) => "the browser’s storage is full",
            None => "the browser does not let this page store anything",
        };
        self.unsaved.insert(key.into(), text.into());
        if is_embedded() { Ok(()) } else { Err(cause.into()) }
    }

    fn remove(&mut self, key: &str) {
        self.unsaved.remove(key);
        self.storage.iter().for_each(|storage| drop(storage.remove_item(key)));
    }
}
