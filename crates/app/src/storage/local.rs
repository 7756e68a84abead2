//! What stays in local storage, since it is needed at once: the preferences, games that have not begun, and
//! the games that wait for a review.

use std::collections::BTreeSet;

use super::format1::{self, PREFERENCES};
use super::{Backend, Mode, Store, StoreError, Value, seal, set_aside, unseal};
use crate::play::game;
use crate::{Game, GameId, Pace, Preferences};

/// The names of the settings that have been put back to their defaults, which a restore must not take for unset.
const CHOSEN_DEFAULTS: &str = "outpost:chosen-defaults";
const UNBEGUN: &str = "outpost:unbegun";
const UNBEGUN_KEPT: usize = 8;
const TO_REVIEW: &str = "outpost:to-review";
const MOST_TO_REVIEW: usize = 5_000;

impl<B: Backend> Store<B> {
    pub fn preferences(&self) -> Result<Preferences, StoreError> {
        self.backend().local(PREFERENCES).map_or(Ok(Preferences::default()), |text| unseal(PREFERENCES, &text))
    }

    /// Changes what is stored now, so that another tab's changes are kept.
    pub fn change_preferences(&self, change: &dyn Fn(&mut Preferences)) -> Result<(), StoreError> {
        let before = self.preferences()?;
        let mut preferences = before;
        change(&mut preferences);
        let put_back = &before.differences(&preferences) - &preferences.differences(&Preferences::default());
        if !put_back.is_empty() {
            let _ = self.backend().set_local(CHOSEN_DEFAULTS, Some(&seal(&(&self.chosen_defaults() | &put_back))));
        }
        let written = self.backend().set_local(PREFERENCES, Some(&seal(&preferences)));
        written.map_err(|fault| StoreError::Refused(fault.to_string()))
    }

    fn chosen_defaults(&self) -> BTreeSet<String> {
        self.backend().local(CHOSEN_DEFAULTS).and_then(|text| unseal(CHOSEN_DEFAULTS, &text).ok()).unwrap_or_default()
    }

    /// Takes a backup's settings where none was chosen here. Damaged settings are set aside.
    pub(super) fn restore_preferences(&self, text: &str) -> Result<(), StoreError> {
        let theirs = &unseal(PREFERENCES, text)?;
        if let (Err(StoreError::Damaged { .. }), Some(text)) = (self.preferences(), self.backend().local(PREFERENCES)) {
            self.save(vec![set_aside(PREFERENCES, Value::Text(text))], Mode::Save);
            let _ = self.backend().set_local(PREFERENCES, None);
        }
        self.change_preferences(&|own| *own = own.filled_from(theirs, &self.chosen_defaults()))
    }

    /// The ids of the games that the player has asked to have reviewed, some of which may be done.
    pub fn to_review(&self) -> Vec<String> {
        self.backend().local(TO_REVIEW).and_then(|text| unseal(TO_REVIEW, &text).ok()).unwrap_or_default()
    }

    pub fn set_to_review(&self, ids: &[String]) {
        let text = (!ids.is_empty()).then(|| seal(&&ids[..ids.len().min(MOST_TO_REVIEW)]));
        let _ = self.backend().set_local(TO_REVIEW, text.as_deref());
    }

    /// Keeps a game in which nobody has played yet, so that a reload finds it. Only the last few are kept.
    pub fn keep_unbegun(&self, id: GameId, game: &Game) {
        let mut games = self.unbegun_games();
        games.retain(|known| known.0 != id);
        games.insert(0, (id, game.record().clone()));
        games.truncate(UNBEGUN_KEPT);
        let _ = self.backend().set_local(UNBEGUN, Some(&seal(&games)));
    }

    /// Fails if format 1 left a game with this id that could not be migrated.
    pub(crate) fn unbegun(&self, id: GameId) -> Result<Option<Game>, StoreError> {
        let old_key = format!("{}{id}", format1::GAME);
        if let Some(text) = self.backend().local(&old_key) {
            format1::moved(&old_key, &text)?;
        }
        let record = self.unbegun_games().into_iter().find(|known| known.0 == id);
        Ok(record.and_then(|(_, record)| Game::resume(record, Pace::NATURAL).ok()))
    }

    fn unbegun_games(&self) -> Vec<(GameId, game::Record)> {
        self.backend().local(UNBEGUN).and_then(|text| unseal(UNBEGUN, &text).ok()).unwrap_or_default()
    }
}
