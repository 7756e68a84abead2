//! Games that were played here and are not over.

use outpost_rules::pgn;

use super::resumable::{self, Resumable};
use super::{Entry, ONGOING, PlayedGame};
use crate::play::{Game, GameId};
use crate::storage::{Change, Command, Library, Mode, StoreError, damaged};

/// A game that is open in some tab ends itself. The library gives it this long to do so.
const FLAG_GRACE_MS: u64 = 2_000;

pub(super) fn hold(library: &mut Library, id: &str, text: Option<&str>) -> Result<(), StoreError> {
    let key = &ONGOING.key(id);
    let number = GameId(u64::from_str_radix(id, 16).map_err(|cause| damaged(key, cause))?);
    let play = text.map_or(Ok(None), |text| resumable::latest(key, &ONGOING.versions(id, text, None)?))?;
    if let Some(play) = &play {
        library.ask_for_rows(&play.game.library_id(number));
    }
    library.hold(ONGOING, id, play.map(|play| (number, play)));
    library.await_next_flag();
    Ok(())
}

fn flag_seen_at(play: &Resumable) -> Option<u64> {
    play.game.wake_at().map(|flag| flag.saturating_add(FLAG_GRACE_MS))
}

#[derive(Debug)]
struct EndGamesOutOfTime;

impl Command for EndGamesOutOfTime {
    fn apply(&self, library: &mut Library, _: &[Change], now: u64) {
        let is_late = |(_, play): &&(GameId, Resumable)| flag_seen_at(play).is_some_and(|at| at <= now);
        for (id, play) in library.unfinished().filter(is_late).cloned().collect::<Vec<_>>() {
            library.hold(ONGOING, &id.to_string(), None::<()>);
            let ended_at = play.game.wake_at().unwrap_or(now);
            let rows: Vec<_> = library.versions(&play.game.library_id(id)).map(|entry| Entry::clone(entry)).collect();
            let mut played = PlayedGame::resume(id, &play, &rows, library.nonce());
            let mut game = play.game;
            game.catch_up(now);
            let records = played.records(&game, true, library, ended_at);
            library.save(records, Mode::Save);
        }
        library.await_next_flag();
    }
}

impl Library {
    /// The unfinished game that was played last, unless it waits for a friend's link.
    pub fn last_unfinished(&self) -> Option<(GameId, &Game)> {
        let begun =
            self.unfinished().filter(|(_, play)| !play.game.plies().is_empty() && !play.game.has_news_for_friend());
        begun.max_by_key(|(_, play)| (play.at, play.game.started_at())).map(|(id, play)| (*id, &play.game))
    }

    /// The unfinished games against a friend at another device that [`last_unfinished`](Library::last_unfinished) does
    /// not give, the latest first.
    pub fn games_with_friends(&self) -> Vec<(GameId, &Game)> {
        let last = self.last_unfinished().map(|(id, _)| id);
        let mut games: Vec<_> =
            self.unfinished().filter(|(id, play)| play.game.side_by_link().is_some() && Some(*id) != last).collect();
        games.sort_by_key(|(_, play)| std::cmp::Reverse(play.at));
        games.into_iter().map(|(id, play)| (*id, &play.game)).collect()
    }

    /// The live game that is still being played here, if this is its row or a copy of it. It is not to be analysed yet.
    pub fn live_game_of(&self, copy: &pgn::Game) -> Option<GameId> {
        let is_copied = |own: pgn::Game| {
            ["Site", "UTCDate", "UTCTime", "White", "Black"].iter().all(|tag| own.tags.get(tag) == copy.tags.get(tag))
        };
        let found = self.unfinished().find(|(_, play)| !play.game.allows_engine() && is_copied(play.game.to_pgn()));
        found.map(|(id, _)| *id)
    }

    /// The game that Resume on this row would open.
    pub fn resumable(&self, entry: &Entry) -> Option<GameId> {
        let (id, play): &(GameId, Resumable) = self.held(ONGOING, &entry.unfinished()?.to_string())?;
        (entry.version == 0 || entry.plies == play.game.plies().len()).then_some(*id)
    }

    fn unfinished(&self) -> impl Iterator<Item = &(GameId, Resumable)> {
        self.all_held(ONGOING).map(|(_, game)| game)
    }

    fn await_next_flag(&mut self) {
        self.set_alarm(self.unfinished().filter_map(|(_, play)| flag_seen_at(play)).min(), EndGamesOutOfTime);
    }
}
