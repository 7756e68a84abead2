use leptos::prelude::*;
use outpost_app::{Preferences, RatingHistory, Store, StoreError};

use crate::platform::{BrowserShelf, Engine, Sound};

/// What outlives a screen.
#[derive(Clone, Copy)]
pub struct Site {
    pub store: StoredValue<Store<BrowserShelf>, LocalStorage>,
    pub preferences: RwSignal<Preferences>,
    pub rating: RwSignal<RatingHistory>,
    /// Bots and the evaluation bar have a worker each, so that neither waits for the other.
    pub player: Engine,
    pub analyst: Engine,
    /// A fault to show above the screen.
    pub notice: RwSignal<Option<String>>,
    /// The latest announcements, numbered so that two equal ones are both spoken.
    pub announcements: RwSignal<Vec<(u32, String)>>,
    last_fault: StoredValue<Option<StoreError>>,
}

impl Site {
    pub fn open() -> Site {
        let site = Site {
            store: StoredValue::new_local(Store::new(BrowserShelf::new())),
            preferences: RwSignal::default(),
            rating: RwSignal::default(),
            player: Engine::new(),
            analyst: Engine::new(),
            notice: RwSignal::new(None),
            announcements: RwSignal::default(),
            last_fault: StoredValue::new(None),
        };
        site.preferences.set(site.with_store(|store| store.preferences()).unwrap_or_default());
        site.rating.set(site.with_store(|store| store.rating()).unwrap_or_default());
        site
    }

    pub fn here() -> Site {
        expect_context()
    }

    /// A fault is shown once, not again at every move.
    pub fn with_store<T>(self, act: impl FnOnce(&mut Store<BrowserShelf>) -> Result<T, StoreError>) -> Option<T> {
        let result = act(&mut self.store.write_value());
        if let Err(fault) = &result
            && self.last_fault.write_value().replace(fault.clone()).as_ref() != Some(fault)
        {
            self.notice.set(Some(fault.to_string()));
        }
        result.ok()
    }

    pub fn prefer(self, change: impl Fn(&mut Preferences)) {
        self.preferences.update(&change);
        self.with_store(|store| store.change_preferences(change));
    }

    pub fn sound(self, sound: Sound) {
        if self.preferences.get_untracked().sound {
            sound.play();
        }
    }

    pub fn announce(self, words: String) {
        self.announcements.update(|said| {
            said.push((said.last().map_or(0, |(number, _)| number + 1), words));
            said.drain(..said.len().saturating_sub(4));
        });
    }
}
