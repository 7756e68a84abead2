//! The small records of format 1. [`storage::Store`](crate::storage::Store) replaces this, and migrates them.

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::play::game::Record;
use crate::storage::format1::{GAME, PREFERENCES, RATING, TRAINING};
use crate::storage::{StoreError, damaged, seal, unseal};
use crate::training::Training;
use crate::{Game, GameId, Pace, Preferences, RatingHistory};

/// So many finished games stay ready to be undone and played on. The library keeps them all.
const FINISHED_GAMES_KEPT: usize = 50;

/// Somewhere to keep text by key.
pub trait Shelf {
    fn get(&self, key: &str) -> Option<String>;
    /// Fails with the cause.
    fn set(&mut self, key: &str, text: &str) -> Result<(), String>;
    fn remove(&mut self, key: &str);
}

pub struct Store<S>(S);

fn game_key(id: GameId) -> String {
    format!("{GAME}{id}")
}

impl<S: Shelf> Store<S> {
    pub fn new(shelf: S) -> Store<S> {
        Store(shelf)
    }

    fn load<T: DeserializeOwned>(&self, key: &str) -> Result<Option<T>, StoreError> {
        self.0.get(key).map(|text| unseal(key, &text)).transpose()
    }

    fn write(&mut self, key: &str, data: &impl Serialize) -> Result<(), StoreError> {
        self.0.set(key, &seal(data)).map_err(StoreError::Refused)
    }

    pub fn shelf(&mut self) -> &mut S {
        &mut self.0
    }

    pub fn game(&self, id: GameId) -> Result<Option<Game>, StoreError> {
        let key = game_key(id);
        let resume = |record: Record| Game::resume(record, Pace::NATURAL).map_err(|cause| damaged(&key, cause));
        self.load(&key)?.map(resume).transpose()
    }

    pub fn save_game(&mut self, id: GameId, game: &Game) -> Result<(), StoreError> {
        self.game(id)?;
        self.write(&game_key(id), game.record())
    }

    pub fn preferences(&self) -> Result<Preferences, StoreError> {
        self.load(PREFERENCES).map(Option::unwrap_or_default)
    }

    /// Changes what is stored now, so that another tab's changes are kept.
    pub fn change_preferences(&mut self, change: impl FnOnce(&mut Preferences)) -> Result<(), StoreError> {
        let mut preferences = self.preferences()?;
        change(&mut preferences);
        self.write(PREFERENCES, &preferences)
    }

    pub fn training(&self) -> Result<Training, StoreError> {
        self.load(TRAINING).map(Option::unwrap_or_default)
    }

    pub fn change_training(&mut self, change: &dyn Fn(&mut Training)) -> Result<(), StoreError> {
        let mut training = self.training()?;
        change(&mut training);
        self.write(TRAINING, &training)
    }

    /// Notes that the library holds a finished game, and makes room by dropping the oldest such.
    pub fn retire(&mut self, id: GameId) -> Result<(), StoreError> {
        let mut training = self.training()?;
        training.shelved.retain(|&other| other != id);
        training.shelved.push(id);
        for old in training.shelved.drain(..training.shelved.len().saturating_sub(FINISHED_GAMES_KEPT)) {
            if matches!(self.game(old), Ok(Some(game)) if game.ending().is_some()) {
                self.0.remove(&game_key(old));
            }
        }
        self.write(TRAINING, &training)
    }

    pub fn rating(&self) -> Result<RatingHistory, StoreError> {
        self.load(RATING).map(Option::unwrap_or_default)
    }

    /// Counts a finished game towards the stored rating, if it is rated.
    pub fn rate(&mut self, id: GameId, game: &Game, now: u64) -> Result<RatingHistory, StoreError> {
        let mut history = self.rating()?;
        if history.count(id, game, now) {
            self.write(RATING, &history)?;
        }
        Ok(history)
    }
}
