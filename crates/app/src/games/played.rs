use super::resumable::{Resumable, SavedPlay};
use super::saved::SavedGame;
use super::{Entry, Origin, PLAY};
use crate::play::{self, Game, GameId, RATED, RatedResult};
use crate::review::line_hash;
use crate::storage::{Edits, Library, Record, Version, Versions};

/// Saves one game as it is played on one screen: to be resumed, as a row of the library, and for the rating.
#[derive(Clone, Debug)]
pub struct PlayedGame {
    id: GameId,
    writer: u64,
    edits: Edits,
    saved: Option<play::game::Record>,
    /// Its id in the library when it was last saved.
    row: Option<String>,
    ended_unseen: bool,
}

impl PlayedGame {
    /// `writer` is a random number.
    pub fn new(id: GameId, writer: u64) -> PlayedGame {
        PlayedGame { id, writer, edits: Edits::default(), saved: None, row: None, ended_unseen: false }
    }

    /// `rows` are those stored under the game's present id in the library.
    pub(super) fn resume(id: GameId, play: &Resumable, rows: &[Entry], writer: u64) -> PlayedGame {
        let mut played = PlayedGame::new(id, writer);
        (played.edits, played.ended_unseen) = (play.edits.clone(), play.ended_unseen);
        played.saved = Some(play.game.record().clone());
        played.row = Some(play.game.library_id(id));
        // A migrated or undeleted row has edits that the game knows nothing of.
        let line = line_hash(play.game.history());
        for row in rows.iter().filter(|row| row.unfinished().is_some() && row.has_line(line, play.game.plies().len())) {
            played.edits.include(&row.edits);
        }
        played
    }

    pub fn id(&self) -> GameId {
        self.id
    }

    /// Whether another screen has saved since this one did. A flag that no screen saw fall does not count: a paired
    /// device has judged it by another clock, and this screen sees its own fall.
    pub fn is_behind(&self, stored: &PlayedGame) -> bool {
        !self.edits.includes(&stored.edits) && self.saved != stored.saved && !stored.ended_unseen
    }

    /// The records that keep the game as it stands. There are none until somebody has played.
    pub fn save(&mut self, game: &Game, library: &Library, now: u64) -> Vec<Record> {
        self.records(game, false, library, now)
    }

    pub(super) fn records(&mut self, game: &Game, ended_unseen: bool, library: &Library, now: u64) -> Vec<Record> {
        if self.saved.as_ref().map_or(!game.has_begun(), |saved| saved == game.record()) {
            return Vec::new();
        }
        self.saved = Some(game.record().clone());
        self.edits.add_one(self.writer);
        let id = self.id.to_string();
        let play = Version::new(self.edits.clone(), now, &SavedPlay { game: game.record().clone(), ended_unseen });
        let mut records = vec![Versions::from(play).record(PLAY, &id)];
        if let Some(mut result) = RatedResult::of(self.id, game, now) {
            result.start = library.rating().start();
            records.push(Record::of(RATED, &id, &result));
        }
        let row = game.library_id(self.id);
        // A game that is stepped back through and ends as before returns to its row, which may have notes by now.
        let is_back = self.row.replace(row.clone()).is_some_and(|last| last != row) && game.ending().is_some();
        if game.belongs_in_library() && !is_back {
            let mut pgn = game.to_pgn();
            pgn.tags.set("Date", library.calendar().date(game.started_at(), '.'));
            let mut entry = Entry::of(&pgn, Origin::Played(self.id), game.started_at());
            entry.own = game.own_side();
            let mut saved = SavedGame::new(&pgn, entry);
            saved.is_provisional |= ended_unseen;
            records.push(saved.record(&row, &self.edits, now));
        }
        records
    }
}
