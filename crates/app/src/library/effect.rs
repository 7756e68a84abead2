//! What the library asks of a store, and how a store answers.

use outpost_rules::{History, pgn};
use outpost_tutor::Findings;

use super::{Draft, Event, Item, PlayedGame};
use crate::storage::report::{best_review, review_prefix};
use crate::storage::{Backend, BackendError, Kind, Mode, Record, Store, StoreError, Value, game, play};
use crate::{Game, GameId};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    Save(Vec<Record>, Mode),
    /// Answer with [`Event::Changed`].
    Read(Vec<String>),
    /// Answer with [`Event::FoundForDeletion`].
    ReadForDeletion(Item, Vec<String>),
    Report(StoreError),
}

impl Effect {
    /// Reads the rows of the game that an id belongs to.
    pub fn read_rows(id: &str) -> Effect {
        Effect::Read(vec![Kind::Entry.key(game::game_id(id))])
    }

    /// Carries out an effect on a store, and gives the event that answers it. A report is the caller's to show.
    pub async fn perform(self, store: &Store<impl Backend>) -> Result<Option<Event>, BackendError> {
        Ok(match self {
            Effect::Save(records, mode) => {
                store.save(records, mode);
                // The store keeps what it cannot commit, and says so itself.
                let _ = store.commit().await;
                None
            }
            Effect::Read(keys) => {
                let values = store.get(&keys).await?;
                Some(Event::Changed(keys.into_iter().zip(values).collect()))
            }
            Effect::ReadForDeletion(item, keys) => Some(Event::FoundForDeletion(item, store.get(&keys).await?)),
            Effect::Report(_) => None,
        })
    }
}

/// Reads every record of a kind, a page at a time.
pub async fn read_all(
    store: &Store<impl Backend>,
    kind: Kind,
    take: &mut dyn FnMut(Event),
) -> Result<(), BackendError> {
    let count = if kind == Kind::Puzzles || kind.has_versions() { 8 } else { 1000 };
    let mut next = Some(String::new());
    while let Some(after) = next {
        let page = store.page(kind.prefix(), &after, count).await?;
        next = page.next;
        take(Event::Changed(page.records.into_iter().map(|record| (record.key, Some(record.value))).collect()));
    }
    Ok(())
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum OpenError {
    #[error("No game “{0}” is in this browser’s library. To send a game to another device, use Share.")]
    Missing(String),
    #[error("This chapter is not saved in this browser, or has been deleted.")]
    NoChapter,
    #[error("This game has been deleted.")]
    Deleted,
    #[error(transparent)]
    Unreadable(#[from] StoreError),
    #[error("It cannot be read now: {0}.")]
    Unreachable(#[from] BackendError),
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
    let (text, entry) = read_pair(store, id, game::keys(id)).await?;
    let saved = game::stored(id, &text, entry.as_ref())?.ok_or(OpenError::Deleted)?;
    let game = saved.parse(&Kind::Game.key(game::game_id(id)))?;
    let draft = Draft::of(saved.entry, &game, writer);
    Ok((game, draft))
}

/// A game to play on, and the means to save it. `writer` is a random number.
pub async fn open_play(store: &Store<impl Backend>, id: GameId, writer: u64) -> Result<(Game, PlayedGame), OpenError> {
    let name = id.to_string();
    let key = Kind::Play.key(&name);
    let text = match read_pair(store, &name, [key.clone(), key.clone()]).await {
        Ok((text, _)) => text,
        Err(fault) => return Ok((store.unbegun(id)?.ok_or(fault)?, PlayedGame::new(id, writer))),
    };
    let play = play::latest(&key, &Kind::Play.versions(&name, text.text(), None)?)?.ok_or(OpenError::Deleted)?;
    let row = play.game.library_id(id);
    let entry = store.get(&[Kind::Entry.key(&row)]).await?.pop().flatten();
    // A damaged entry is reported when the game is saved.
    let rows = entry.and_then(|entry| game::read_entries(&row, entry.text()).ok()).unwrap_or_default();
    let played = PlayedGame::resume(id, &play, &rows, writer);
    Ok((play.game, played))
}

/// The newest stored review of these moves.
pub async fn stored_review(store: &Store<impl Backend>, game: &History) -> Option<Findings> {
    best_review(game, &store.page(&review_prefix(game), "", 16).await.ok()?.records)
}
