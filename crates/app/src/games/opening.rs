//! Opening a game of the library, to analyse it or to play on.

use outpost_rules::{Color, pgn};

use super::resumable::{self, EARLY_PLAY};
use super::{Draft, ENTRY, GAME, PLAY, PlayedGame, saved};
use crate::play::{Game, GameId};
use crate::storage::{Backend, BackendError, Effect, Store, StoreError, Value};

/// Reads the rows of the game that an id belongs to.
pub fn read_rows(id: &str) -> Effect {
    Effect::Read(vec![ENTRY.key(saved::game_id(id))])
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum OpenError {
    Missing(String),
    NoChapter,
    Deleted,
    Unreadable(StoreError),
    Unreachable(BackendError),
}

impl From<StoreError> for OpenError {
    fn from(fault: StoreError) -> OpenError {
        OpenError::Unreadable(fault)
    }
}

impl From<BackendError> for OpenError {
    fn from(fault: BackendError) -> OpenError {
        OpenError::Unreachable(fault)
    }
}

/// The text under the first key, and under the second if there is any.
async fn read_pair(
    store: &Store<impl Backend>,
    id: &str,
    keys: [String; 2],
) -> Result<(Value, Option<Value>), OpenError> {
    let mut values = store.get(&keys).await?.into_iter();
    let Some(first) = values.next().flatten() else {
        store.check().await?;
        return Err(OpenError::Missing(id.into()));
    };
    Ok((first, values.next().flatten()))
}

/// A game of the library, and the means to save edits to it. `writer` is a random number.
pub async fn open_game(store: &Store<impl Backend>, id: &str, writer: u64) -> Result<(pgn::Game, Draft), OpenError> {
    let (text, entry) = read_pair(store, id, saved::keys(id)).await?;
    let saved = saved::stored(id, &text, entry.as_ref())?.ok_or(OpenError::Deleted)?;
    let game = saved.parse(&GAME.key(saved::game_id(id)))?;
    let draft = Draft::of(saved.entry, &game, writer);
    Ok((game, draft))
}

/// A game to play on, and the means to save it. `writer` is a random number.
pub async fn open_play(store: &Store<impl Backend>, id: GameId, writer: u64) -> Result<(Game, PlayedGame), OpenError> {
    open_play_as(store, id, None, writer).await
}

/// With a `side`, only a game between two devices in which this one has that side.
pub async fn open_play_as(
    store: &Store<impl Backend>,
    id: GameId,
    side: Option<Color>,
    writer: u64,
) -> Result<(Game, PlayedGame), OpenError> {
    let name = id.to_string();
    let key = PLAY.key(&name);
    let text = match read_pair(store, &name, [key.clone(), key.clone()]).await {
        Ok((text, _)) => text,
        Err(fault) => {
            store.check_moved(&format!("{EARLY_PLAY}{id}"))?;
            return Ok((store.unbegun(id).ok_or(fault)?, PlayedGame::new(id, writer)));
        }
    };
    let play =
        resumable::latest_as(side, &key, &PLAY.versions(&name, text.text(), None)?)?.ok_or(OpenError::Deleted)?;
    let row = play.game.library_id(id);
    let entry = store.get(&[ENTRY.key(&row)]).await?.pop().flatten();
    // A damaged entry is reported when the game is saved.
    let rows = entry.and_then(|entry| saved::read_entries(&row, entry.text()).ok()).unwrap_or_default();
    let played = PlayedGame::resume(id, &play, &rows, writer);
    Ok((play.game, played))
}
