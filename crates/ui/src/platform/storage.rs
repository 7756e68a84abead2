use std::collections::BTreeMap;

use leptos::prelude::window;
use outpost_app::Shelf;

/// `localStorage`. What it refuses is kept in memory until the tab closes.
pub struct BrowserShelf {
    storage: Option<web_sys::Storage>,
    unsaved: BTreeMap<String, String>,
}

impl BrowserShelf {
    pub fn new() -> BrowserShelf {
        BrowserShelf { storage: window().local_storage().ok().flatten(), unsaved: BTreeMap::new() }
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
        Err(cause.into())
    }
}
