//! What is kept in the browser.

mod background;
mod filing;
mod findings;
mod index;
mod library;
mod reference;
mod reviews;
mod tutor;

use leptos::prelude::*;
use outpost_app::frame::Look;
use outpost_app::play::{RatingHistory, StartAt};
use outpost_app::records::Part;
use outpost_app::settings::{Experience, Preferences};
use outpost_app::training::Training;

pub use self::background::Background;
pub use self::filing::file_review;
pub use self::findings::{follow_findings, look_through};
pub use self::index::{IndexSlot, follow_index};
pub use self::library::Library;
pub use self::reference::Consultation;
pub use self::reviews::Reviews;
pub use self::tutor::Tutor;
use crate::context::Notice;
use crate::platform::{self, events, host};
use crate::widgets::{Screen, when_loaded};

#[derive(Clone, Copy)]
pub struct Storage {
    /// What is stored, under what this visit's links have chosen.
    preferences: RwSignal<Preferences>,
    look: StoredValue<Look>,
    /// These two follow the library, and so are empty for a moment at the start.
    pub rating: Memo<RatingHistory>,
    pub training: Memo<Training>,
    pub library: Library,
    pub reviews: Reviews,
    pub notice: Notice,
}

impl Storage {
    pub fn open(notice: Notice) -> Storage {
        let library = Library::open(notice);
        let storage = Storage {
            preferences: RwSignal::default(),
            look: StoredValue::default(),
            rating: Memo::new(move |_| library.read(|library| library.rating())),
            training: Memo::new(move |_| library.read(|library| library.training())),
            library,
            reviews: Reviews::new(library),
            notice,
        };
        storage.read_preferences();
        storage.settings().follow_link(&platform::address());
        events::listen_to("storage", move || storage.read_preferences());
        Effect::watch(move || library.restored_preferences.track(), move |(), _, _| storage.read_preferences(), false);
        let start = Memo::new(move |_| storage.preferences.read().experience.and_then(Experience::rating));
        library.send(StartAt(start.get_untracked()));
        Effect::watch(move || start.get(), move |&start, _, _| library.send(StartAt(start)), false);
        if host::is_embedded() {
            Settings(storage).change(|preferences| {
                preferences.sound = false;
                preferences.engine_on = false;
            });
        } else {
            reviews::follow_list(storage);
        }
        storage
    }

    /// What the player is called in imported games. Reading names takes tables that a game's chunk does without.
    pub fn names(self) -> Memo<Vec<String>> {
        Memo::new(move |_| self.library.read(|library| library.names().to_vec()))
    }

    pub fn settings(self) -> Settings {
        Settings(self)
    }

    /// Shows a screen once the parts of the library that it needs have been read. It always gets [`Part::Player`].
    pub fn after_loading(self, parts: &'static [Part], screen: Screen) -> AnyView {
        when_loaded(Box::pin(async move {
            self.library.load(&[Part::Player]).await;
            self.library.load(parts).await;
            screen
        }))
    }

    /// Catches up with what is stored, which another tab or a backup may have changed.
    fn read_preferences(self) {
        match self.library.store().preferences().map(|stored| self.look.get_value().over(stored)) {
            Ok(stored) if stored == self.preferences.get_untracked() => {}
            Ok(stored) => self.preferences.set(stored),
            Err(fault) => self.library.report(&fault),
        }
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

    /// Takes the theme, board and pieces that an address names. They are never stored.
    pub fn follow_link(self, address: &str) {
        let look = self.0.look.get_value().following(address);
        if look != self.0.look.get_value() {
            self.0.look.set_value(look);
            self.0.preferences.update(|preferences| *preferences = look.over(*preferences));
        }
    }

    pub fn change(self, change: impl Fn(&mut Preferences)) {
        let change: &dyn Fn(&mut Preferences) = &change;
        self.0.preferences.update(change);
        self.0.look.write_value().yield_to(&self.get_untracked());
        if let Err(fault) = self.0.library.store().change_preferences(change) {
            self.0.library.report(&fault);
        }
    }
}
