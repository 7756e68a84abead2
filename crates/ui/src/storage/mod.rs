//! What is kept in the browser.

mod library;
mod reviews;

use leptos::prelude::*;
use outpost_app::library::Section;
use outpost_app::training::Training;
use outpost_app::{Preferences, RatingHistory, Store, StoreError};

pub use self::library::{Library, UNREADABLE};
pub use self::reviews::Reviews;
use crate::context::Notice;
use crate::platform::{BrowserShelf, events, host};
use crate::widgets::{Screen, when_loaded};

#[derive(Clone, Copy)]
pub struct Storage {
    pub store: StoredValue<Store<BrowserShelf>, LocalStorage>,
    preferences: RwSignal<Preferences>,
    pub rating: RwSignal<RatingHistory>,
    pub training: RwSignal<Training>,
    pub library: Library,
    pub reviews: Reviews,
    pub notice: Notice,
}

impl Storage {
    pub fn open(notice: Notice) -> Storage {
        let library = Library::new(notice);
        let storage = Storage {
            store: StoredValue::new_local(Store::new(BrowserShelf::new())),
            preferences: RwSignal::default(),
            rating: RwSignal::default(),
            training: RwSignal::default(),
            library,
            reviews: Reviews::new(library),
            notice,
        };
        storage.read_store();
        events::listen_to("storage", move || storage.read_store());
        if host::is_embedded() {
            Settings(storage).change(|preferences| {
                preferences.sound = false;
                preferences.engine_on = false;
            });
        }
        storage
    }

    pub fn settings(self) -> Settings {
        Settings(self)
    }

    /// Catches up with what is stored, which another tab or a backup may have changed.
    pub fn read_store(self) {
        self.with_store(|store| store.preferences().map(|stored| self.preferences.set(stored)));
        self.with_store(|store| store.rating().map(|stored| self.rating.set(stored)));
        self.with_store(|store| store.training().map(|stored| self.training.set(stored)));
    }

    pub fn with_store<T>(self, act: impl FnOnce(&mut Store<BrowserShelf>) -> Result<T, StoreError>) -> Option<T> {
        let result = act(&mut self.store.write_value());
        result.inspect_err(|fault| self.notice.report(fault)).ok()
    }

    pub fn train(self, change: &dyn Fn(&mut Training)) {
        self.training.update(change);
        self.with_store(|store| store.change_training(change));
    }

    /// Shows a screen once the sections of the library that it needs have been read.
    pub fn after_loading(self, sections: &'static [Section], screen: Screen) -> AnyView {
        when_loaded(Box::pin(async move {
            self.library.load(sections).await;
            screen
        }))
    }
}

/// The player's preferences.
#[derive(Clone, Copy)]
pub struct Settings(Storage);

impl Settings {
    pub fn get(self) -> Preferences {
        self.0.preferences.get()
    }

    pub fn get_untracked(self) -> Preferences {
        self.0.preferences.get_untracked()
    }

    pub fn change(self, change: impl Fn(&mut Preferences)) {
        let change: &dyn Fn(&mut Preferences) = &change;
        self.0.preferences.update(change);
        self.0.with_store(|store| store.change_preferences(change));
    }
}
