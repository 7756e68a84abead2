use leptos::prelude::*;
use outpost_app::training::Training;
use outpost_app::{Preferences, RatingHistory, Route, Store, StoreError, speech};
use outpost_rules::{Move, Position};

use crate::library::Library;
use crate::platform::{self, BrowserShelf, Engine, Sound, host};
use crate::reviews::Reviews;
use crate::transfer::Transfer;

/// Plays a move given as text on the screen's board, or says why not.
pub type MoveTaker = Callback<String, Result<(), String>>;

/// A fault to show above the screen.
#[derive(Clone, Copy, Default)]
pub struct Notice {
    pub text: RwSignal<Option<String>>,
    last_fault: StoredValue<Option<StoreError>>,
}

impl Notice {
    pub fn show(self, text: impl Into<String>) {
        self.text.set(Some(text.into()));
    }

    /// A fault is shown once, not again at every move.
    pub fn report(self, fault: &StoreError) {
        let mut last = self.last_fault.write_value();
        let is_same_refusal = matches!((&*last, fault), (Some(StoreError::Refused(_)), StoreError::Refused(_)));
        if last.replace(fault.clone()).as_ref() != Some(fault) && !is_same_refusal {
            self.show(fault.to_string());
        }
    }
}

/// What outlives a screen.
#[derive(Clone, Copy)]
pub struct Site {
    pub store: StoredValue<Store<BrowserShelf>, LocalStorage>,
    pub preferences: RwSignal<Preferences>,
    pub rating: RwSignal<RatingHistory>,
    /// Bots and the evaluation bar have a worker each, so that neither waits for the other.
    pub player: Engine,
    pub analyst: Engine,
    pub training: RwSignal<Training>,
    pub library: Library,
    pub reviews: Reviews,
    pub transfer: Transfer,
    pub notice: Notice,
    /// The address of the screen, numbered so that each visit starts afresh.
    pub visit: RwSignal<(u32, String)>,
    /// Whether a game is going on in this tab.
    pub is_playing: RwSignal<bool>,
    pub move_taker: StoredValue<Option<MoveTaker>>,
    /// The latest announcements, numbered so that two equal ones are both spoken.
    pub announcements: RwSignal<Vec<(u32, String)>>,
}

impl Site {
    pub fn open() -> Site {
        let notice = Notice::default();
        let library = Library::new(notice);
        let site = Site {
            store: StoredValue::new_local(Store::new(BrowserShelf::new())),
            preferences: RwSignal::default(),
            rating: RwSignal::default(),
            player: Engine::new(),
            analyst: Engine::new(),
            training: RwSignal::default(),
            library,
            reviews: Reviews::new(library),
            transfer: Transfer::default(),
            notice,
            visit: RwSignal::new((0, platform::address())),
            is_playing: RwSignal::new(false),
            move_taker: StoredValue::new(None),
            announcements: RwSignal::default(),
        };
        site.read_store();
        if host::is_embedded() {
            site.prefer(|preferences| (preferences.sound, preferences.engine_on) = (false, false));
        }
        site
    }

    /// Catches up with what is stored, which another tab or a backup may have changed.
    pub fn read_store(self) {
        let Site { preferences, rating, training, .. } = self;
        self.with_store(|store| store.preferences().map(|stored| preferences.set(stored)));
        self.with_store(|store| store.rating().map(|stored| rating.set(stored)));
        self.with_store(|store| store.training().map(|stored| training.set(stored)));
    }

    pub fn go(self, route: &Route) {
        if host::is_embedded() || platform::address() == route.to_string() {
            self.show(route.to_string());
        } else {
            let _ = window().location().set_hash(&route.to_string());
        }
    }

    /// Changes the screen, whatever the browser's address is.
    pub fn show(self, address: String) {
        self.visit.update(|visit| *visit = (visit.0 + 1, address));
    }

    pub fn here() -> Site {
        expect_context()
    }

    pub fn with_store<T>(self, act: impl FnOnce(&mut Store<BrowserShelf>) -> Result<T, StoreError>) -> Option<T> {
        let result = act(&mut self.store.write_value());
        result.inspect_err(|fault| self.notice.report(fault)).ok()
    }

    pub fn train(self, change: &dyn Fn(&mut Training)) {
        self.training.update(change);
        self.with_store(|store| store.change_training(change));
    }

    /// Lets a move be heard: by the player, by a screen reader, and by the page around an embed.
    pub fn moved(self, before: &Position, mv: Move) {
        self.sound(Sound::of_move(before, mv));
        self.announce(speech::chess_move(before, mv));
        host::tell("move", &[("san", &before.san(mv)), ("fen", &before.after(mv).to_string())]);
    }

    pub fn prefer(self, change: impl Fn(&mut Preferences)) {
        let change: &dyn Fn(&mut Preferences) = &change;
        self.preferences.update(change);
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
