//! Stored records. Each is JSON of the form `{"version": 1, "data": …}`, and one that fails to load is never replaced.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::game::Record;
use crate::{Game, GameId, Pace, Preferences, RatingHistory};

const VERSION: u32 = 1;
const PREFERENCES: &str = "outpost:preferences";
const RATING: &str = "outpost:rating";

/// Somewhere to keep text by key.
pub trait Shelf {
    fn get(&self, key: &str) -> Option<String>;
    /// Fails with the cause.
    fn set(&mut self, key: &str, text: &str) -> Result<(), String>;
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StoreError {
    #[error("The saved record “{key}” is damaged ({cause}). It has been left as it is.")]
    Damaged { key: String, cause: String },
    #[error(
        "The saved record “{key}” is in format {version}, which this Outpost cannot read. It has been left as it is."
    )]
    OtherVersion { key: String, version: u32 },
    #[error("Your progress is not being saved: {0}.")]
    Refused(String),
}

#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    version: u32,
    data: T,
}

#[derive(Deserialize)]
struct Label {
    version: u32,
}

pub struct Store<S>(S);

fn game_key(id: GameId) -> String {
    format!("outpost:game:{id}")
}

fn damaged(key: &str, cause: impl ToString) -> StoreError {
    StoreError::Damaged { key: key.into(), cause: cause.to_string() }
}

impl<S: Shelf> Store<S> {
    pub fn new(shelf: S) -> Store<S> {
        Store(shelf)
    }

    fn load<T: DeserializeOwned>(&self, key: &str) -> Result<Option<T>, StoreError> {
        let Some(text) = self.0.get(key) else { return Ok(None) };
        let Label { version } = serde_json::from_str(&text).map_err(|cause| damaged(key, cause))?;
        if version != VERSION {
            return Err(StoreError::OtherVersion { key: key.into(), version });
        }
        let envelope: Envelope<T> = serde_json::from_str(&text).map_err(|cause| damaged(key, cause))?;
        Ok(Some(envelope.data))
    }

    fn write(&mut self, key: &str, data: &impl Serialize) -> Result<(), StoreError> {
        let text = serde_json::to_string(&Envelope { version: VERSION, data }).map_err(|cause| cause.to_string());
        text.and_then(|text| self.0.set(key, &text)).map_err(StoreError::Refused)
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
