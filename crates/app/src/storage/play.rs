//! A game played here, in the form that can be resumed.

use serde::{Deserialize, Serialize};

use super::versions::{Edits, Versions};
use super::{Kind, Record, StoreError, damaged};
use crate::play::game;
use crate::{Game, Pace};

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
}

/// The version to go on from: one that was played to its end, or else the one that went furthest.
pub(crate) fn latest(key: &str, versions: &Versions) -> Result<Option<Resumable>, StoreError> {
    let mut candidates = Vec::new();
    for version in &versions.0 {
        let Some(saved) = version.content::<SavedPlay>(key)? else { continue };
        let progress = saved.game.progress();
        let game = Game::resume(saved.game, Pace::NATURAL).map_err(|cause| damaged(key, cause))?;
        let has_ended = game.ending().is_some();
        let rank = (has_ended && !saved.ended_unseen, progress, has_ended);
        candidates.push((rank, Resumable { game, edits: version.edits.clone(), at: version.at }));
    }
    Ok(candidates.into_iter().max_by_key(|candidate| candidate.0).map(|candidate| candidate.1))
}

pub(crate) fn ongoing(id: &str, versions: &Versions) -> Result<Option<Record>, StoreError> {
    let unfinished = latest(&Kind::Play.key(id), versions)?.filter(|play| play.game.ending().is_none());
    Ok(unfinished.map(|_| versions.record(Kind::Ongoing, id)))
}

pub(crate) fn check_ongoing(id: &str, text: &str) -> Result<(), StoreError> {
    latest(&Kind::Ongoing.key(id), &Kind::Ongoing.versions(id, text, None)?).map(drop)
}
