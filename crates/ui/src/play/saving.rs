//! Where a game that is being played meets storage.

use leptos::{prelude::*, task::spawn_local};
use outpost_app::{Game, GameId};

use crate::platform::{events, now};
use crate::storage::Storage;

#[derive(Clone, Copy)]
pub struct Saving {
    pub id: GameId,
    storage: Storage,
}

impl Saving {
    pub fn begin(id: GameId, game: &Game) -> Saving {
        let saving = Saving { id, storage: expect_context() };
        saving.save(game);
        saving.offer_on_home();
        saving
    }

    pub fn open(id: GameId) -> Result<(Game, Saving), String> {
        let saving = Saving { id, storage: expect_context() };
        let stored = saving.storage.store.read_value().game(id).map_err(|fault| fault.to_string())?;
        let missing =
            || format!("No game “{id}” is saved in this browser. Games stay on the device where they were played.");
        let game = stored.ok_or_else(missing)?;
        if game.ending().is_none() {
            saving.offer_on_home();
        }
        Ok((game, saving))
    }

    pub fn save(self, game: &Game) {
        let Saving { id, storage } = self;
        storage.with_store(|store| store.save_game(id, game));
        if game.belongs_in_library() {
            storage.library.change(|archive| archive.save_played(id, game));
        }
        if game.ending().is_none() {
            return;
        }
        if let Some(rating) = storage.with_store(|store| store.rate(id, game, now())) {
            storage.rating.set(rating);
        }
        if game.belongs_in_library() {
            spawn_local(async move {
                if storage.library.settle().await {
                    storage.with_store(|store| store.retire(id));
                }
            });
        }
    }

    /// Hands over the stored game whenever another tab may have changed it.
    pub fn follow_other_tabs(self, take: impl Fn(Game) + 'static) {
        events::listen_to("storage", move || {
            if let Some(stored) = self.storage.with_store(|store| store.game(self.id)).flatten() {
                take(stored);
            }
        });
    }

    /// What the game has done to the player's rating.
    pub fn rating_change(self) -> Option<i32> {
        self.storage.rating.read().change(self.id)
    }

    fn offer_on_home(self) {
        self.storage.settings().change(|preferences| preferences.last_game = Some(self.id));
    }
}
