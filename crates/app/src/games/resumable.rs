//! A game played here, in the form that can be resumed.

use outpost_rules::Color;
use serde::{Deserialize, Serialize};

use super::{ONGOING, PLAY};
use crate::play::{Game, Pace, game};
use crate::storage::{Edits, Record, StoreError, Versions, damaged};

/// Format 1 kept these in `localStorage`, under keys that start with this.
pub(crate) const EARLY_PLAY: &str = "outpost:game:";

/// One version's content.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct SavedPlay {
    pub game: game::Record,
    /// Its flag fell while it was closed, so it may have gone on elsewhere.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub ended_unseen: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct Resumable {
    pub game: Game,
    pub edits: Edits,
    /// When it was last saved.
    pub at: u64,
    pub ended_unseen: bool,
}

/// The version to go on from: one that was played to its end, or else the one that went furthest.
pub(crate) fn latest(key: &str, versions: &Versions) -> Result<Option<Resumable>, StoreError> {
    latest_as(None, key, versions)
}

/// Two paired devices that play each other hold both sides' versions, and each goes on from those of its own `side`.
pub(crate) fn latest_as(side: Option<Color>, key: &str, versions: &Versions) -> Result<Option<Resumable>, StoreError> {
    let mut candidates = Vec::new();
    for version in &versions.0 {
        let Some(saved) = version.content::<SavedPlay>(key)? else { continue };
        let progress = saved.game.progress();
        let game = Game::resume(saved.game, Pace::NATURAL).map_err(|cause| damaged(key, cause))?;
        let has_ended = game.ending().is_some();
        let rank = (has_ended && !saved.ended_unseen, progress, has_ended);
        if side.is_none() || side == game.side_by_link() {
            let (edits, at, ended_unseen) = (version.edits.clone(), version.at, saved.ended_unseen);
            candidates.push((rank, Resumable { game, edits, at, ended_unseen }));
        }
    }
    Ok(candidates.into_iter().max_by_key(|candidate| candidate.0).map(|candidate| candidate.1))
}

pub(crate) fn ongoing(id: &str, versions: &Versions) -> Result<Option<Record>, StoreError> {
    let unfinished = latest(&PLAY.key(id), versions)?.filter(|play| play.game.ending().is_none());
    Ok(unfinished.map(|_| versions.record(ONGOING, id)))
}

pub(crate) fn check_ongoing(id: &str, text: &str) -> Result<(), StoreError> {
    latest(&ONGOING.key(id), &ONGOING.versions(id, text, None)?).map(drop)
}
