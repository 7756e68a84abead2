//! Keeps the archive in step with the database, and with other tabs.

use std::rc::Rc;

use js_sys::Promise;
use leptos::{prelude::*, task::spawn_local};
use outpost_app::StoreError;
use outpost_app::library::{self, Archive, Section};
use outpost_rules::pgn;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::{JsFuture, future_to_promise};

use crate::context::Notice;
use crate::platform::{Alarm, Database, host, now};

pub const UNREADABLE: &str = "The browser’s storage could not be read. Nothing in it has been changed.";

#[derive(Clone, Copy)]
pub struct Library {
    archive: StoredValue<Archive>,
    changed: Trigger,
    database: StoredValue<Option<Rc<Database>>, LocalStorage>,
    loads: StoredValue<Vec<(Section, Promise)>, LocalStorage>,
    notice: Notice,
    redraw: Alarm,
    is_redraw_due: StoredValue<bool>,
    /// The keys that another tab changed last.
    pub foreign_keys: RwSignal<Vec<String>>,
    /// What has been deleted on this screen, latest last, with the writes that bring it back.
    pub deleted: RwSignal<Vec<(String, Vec<library::Write>)>>,
}

impl Library {
    pub fn new(notice: Notice) -> Library {
        let library = Library {
            archive: StoredValue::default(),
            changed: Trigger::new(),
            database: StoredValue::new_local(None),
            loads: StoredValue::new_local(Vec::new()),
            notice,
            redraw: Alarm::new(),
            is_redraw_due: StoredValue::new(false),
            foreign_keys: RwSignal::default(),
            deleted: RwSignal::default(),
        };
        library.database.set_value(Some(Database::new(move |keys| spawn_local(library.catch_up(keys)))));
        library
    }

    pub fn database(self) -> Rc<Database> {
        self.database.get_value().unwrap_or_default()
    }

    /// Holds only the sections that have been [loaded](Library::load).
    pub fn read<T>(self, read: impl FnOnce(&Archive) -> T) -> T {
        self.changed.track();
        read(&self.archive.read_value())
    }

    pub fn change<T>(self, change: impl FnOnce(&mut Archive) -> T) -> T {
        let result = self.stage(change);
        self.changed.notify();
        spawn_local(async move {
            self.settle().await;
        });
        result
    }

    /// One of many changes in a row. The caller settles them, and the screen follows now and then.
    pub fn stage<T>(self, change: impl FnOnce(&mut Archive) -> T) -> T {
        let result = change(&mut self.archive.write_value());
        self.pass_on_writes();
        result
    }

    fn pass_on_writes(self) {
        self.database().stage(self.archive.write_value().take_writes());
        self.redraw_soon();
    }

    /// A longer list takes longer to sort, and so is drawn less often.
    fn redraw_soon(self) {
        if !std::mem::replace(&mut *self.is_redraw_due.write_value(), true) {
            let wait = 300 + self.archive.read_value().entries().len() as u64 / 10;
            self.redraw.set(Some(now() + wait), move || self.redraw_now());
        }
    }

    pub fn redraw_now(self) {
        self.is_redraw_due.set_value(false);
        self.changed.notify();
    }

    /// Waits for the changes so far to be stored, and says whether they were.
    pub async fn settle(self) -> bool {
        let outcome = self.database().commit().await;
        if let Err(cause) = outcome
            && !host::is_embedded()
        {
            self.notice.report(&StoreError::Refused(cause.into()));
        }
        outcome.is_ok()
    }

    /// Reads each section once, a page at a time.
    pub async fn load(self, sections: &[Section]) {
        for &section in sections {
            let begun = self.loads.read_value().iter().find(|load| load.0 == section).map(|load| load.1.clone());
            let load = begun.unwrap_or_else(|| {
                let load = future_to_promise(async move {
                    self.read_section(section).await.unwrap_or_else(|_| self.notice.show(UNREADABLE));
                    self.changed.notify();
                    Ok(JsValue::NULL)
                });
                self.loads.write_value().push((section, load.clone()));
                load
            });
            let _ = JsFuture::from(load).await;
        }
    }

    async fn read_section(self, section: Section) -> Result<(), idb::Error> {
        let (mut after, count) = (String::new(), if section == Section::Puzzles { 2 } else { 1000 });
        while let Some(page) = self.database().page(section.prefix(), &mut after, count).await? {
            page.iter().for_each(|(key, text)| self.absorb(key, Some(text)));
        }
        Ok(())
    }

    fn absorb(self, key: &str, text: Option<&str>) {
        self.archive.write_value().absorb(key, text).unwrap_or_else(|fault| self.notice.report(&fault));
    }

    async fn catch_up(self, keys: Vec<String>) {
        self.foreign_keys.set(keys.clone());
        let is_held = |key: &String| self.loads.read_value().iter().any(|load| key.starts_with(load.0.prefix()));
        let keys: Vec<_> = keys.into_iter().filter(is_held).collect();
        for (key, text) in keys.iter().zip(self.database().get(&keys).await.unwrap_or_default()) {
            self.absorb(key, text.as_deref());
        }
        self.redraw_soon();
    }

    pub async fn get(self, key: String) -> Result<Option<String>, String> {
        Ok(self.database().get(&[key]).await.map_err(|_| UNREADABLE)?.pop().flatten())
    }

    pub async fn game(self, id: &str) -> Result<pgn::Game, String> {
        let missing =
            || format!("No game “{id}” is in this browser’s library. To send a game to another device, use Share.");
        Archive::read_game(id, &self.get(Section::Games.key(id)).await?.ok_or_else(missing)?)
            .map_err(|fault| fault.to_string())
    }

    pub fn delete(self, name: String, keys: Vec<String>) {
        spawn_local(async move {
            let Ok(texts) = self.database().get(&keys).await else { return self.notice.show(UNREADABLE) };
            self.change(|archive| keys.iter().for_each(|key| archive.apply((key.clone(), None))));
            self.deleted.write().push((name, keys.into_iter().zip(texts).collect()));
        });
    }

    pub fn undo_deletion(self) {
        let writes = self.deleted.write().pop().map(|deleted| deleted.1).unwrap_or_default();
        self.change(|archive| writes.into_iter().for_each(|write| archive.apply(write)));
    }
}
