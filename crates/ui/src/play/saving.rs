//! Opens a game from storage, and saves it as it is played.

use leptos::{prelude::*, task::spawn_local};
use outpost_app::games::{PLAY, PlayedGame, open_play, open_play_as};
use outpost_app::play::{Game, GameId};
use outpost_rules::Color;
use outpost_words::Say;

use crate::platform::{now, random_bits};
use crate::storage::Storage;
use crate::widgets::{Screen, dead_end, when_loaded};

#[derive(Clone, Copy)]
pub struct Saving {
    pub id: GameId,
    played: StoredValue<PlayedGame>,
    storage: Storage,
}

/// Tells this screen's edits from any other's.
pub fn writer() -> u64 {
    random_bits() >> 16
}

/// The screen for a stored game, or else `failure` and its cause.
pub fn open(id: GameId, failure: &'static str, screen: fn(Game, PlayedGame) -> AnyView) -> AnyView {
    let store = expect_context::<Storage>().library.store();
    when_loaded(Box::pin(async move {
        let opened = open_play(&store, id, writer()).await;
        Box::new(move || match opened {
            Ok((game, played)) => screen(game, played),
            Err(fault) => dead_end(failure, fault.say()),
        }) as Screen
    }))
}

impl Saving {
    pub fn new(played: PlayedGame) -> Saving {
        Saving { id: played.id(), played: StoredValue::new(played), storage: expect_context() }
    }

    pub fn save(self, game: &Game) {
        let (library, store) = (self.storage.library, self.storage.library.store());
        if let Some(event) =
            library.read_untracked(|library| self.played.write_value().keep(game, library, &store, now()))
        {
            library.send(event);
        }
    }

    /// Hands over the stored game whenever another tab has changed it. `side` is this device's, against another.
    pub fn follow_other_tabs(self, side: Option<Color>, take: impl Fn(Game) + Copy + 'static) {
        let library = self.storage.library;
        let catch_up = move || async move {
            let stored = open_play_as(&library.store(), self.id, side, writer()).await;
            self.played.try_update_value(|played| played.catch_up(stored)).flatten().into_iter().for_each(take);
        };
        let key = PLAY.key(&self.id.to_string());
        let on_change = move |&is_meant: &bool, _: Option<&_>, _| is_meant.then(|| spawn_local(catch_up()));
        Effect::watch(move || library.foreign_keys.read().contains(&key), on_change, false);
    }

    /// What the game has done to the player's rating.
    pub fn rating_change(self) -> Option<i32> {
        self.storage.rating.read().change(self.id)
    }
}
