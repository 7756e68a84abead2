//! Where a game that is being played meets storage.

use outpost_rules::Color;

use super::{OpenError, PlayedGame, open_play, open_play_as};
use crate::play::{Arrival, Game, GameId, GameLink};
use crate::storage::{Backend, Event, Library, Store};

impl PlayedGame {
    /// What the library is to save. A game in which nobody has played is only noted, so that a reload finds it.
    pub fn keep(&mut self, game: &Game, library: &Library, store: &Store<impl Backend>, now: u64) -> Option<Event> {
        let records = self.save(game, library, now);
        if records.is_empty() && !game.has_begun() {
            store.keep_unbegun(self.id(), game);
        }
        (!records.is_empty()).then_some(Event::Save(records))
    }

    /// Goes on from the stored game, and gives it, if another tab has played on. A game that was deleted elsewhere
    /// stays on this board, and its next move brings it back.
    pub fn catch_up(&mut self, stored: Result<(Game, PlayedGame), OpenError>) -> Option<Game> {
        let (game, stored) = stored.ok().filter(|(_, stored)| self.is_behind(stored))?;
        *self = stored;
        Some(game)
    }
}

/// Compares a friend's link with the stored game, if there is one. `writer` is a random number.
pub async fn open_link(
    store: &Store<impl Backend>,
    link: &GameLink,
    writer: u64,
    now: u64,
) -> Result<(Arrival, PlayedGame), OpenError> {
    let (game, played) = open_if_stored(store, link.id, None, writer).await?;
    Ok((link.arrive(game, now), played))
}

/// A game whose id another device may have chosen, if this one has it, and the means to save it in either case.
pub async fn open_if_stored(
    store: &Store<impl Backend>,
    id: GameId,
    side: Option<Color>,
    writer: u64,
) -> Result<(Option<Game>, PlayedGame), OpenError> {
    match open_play_as(store, id, side, writer).await {
        Ok((game, played)) => Ok((Some(game), played)),
        Err(OpenError::Missing(_) | OpenError::Deleted) => Ok((None, PlayedGame::new(id, writer))),
        Err(fault) => Err(fault),
    }
}

/// The next game of a match. Between two devices there is one, whoever asks for it and however often. `writer` is a
/// random number, which also names a game at one device.
pub async fn open_rematch(
    store: &Store<impl Backend>,
    id: GameId,
    writer: u64,
    now: u64,
) -> Result<(Game, PlayedGame), OpenError> {
    let (earlier, _) = open_play(store, id, writer).await?;
    let next = earlier.side_by_link().map_or(GameId(writer), |_| id.of_rematch());
    let (game, played) = open_if_stored(store, next, None, writer).await?;
    Ok((game.unwrap_or_else(|| earlier.next_of_match(writer as u32, now)), played))
}
