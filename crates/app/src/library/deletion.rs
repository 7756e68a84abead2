//! Deleting a game or a document is an edit that leaves nothing in it, and undoing that is another.

use crate::storage::versions::{Version, Versions};
use crate::storage::{Entry, Kind, Origin, Record, Value, game, play};

/// Something that can be deleted, by its id.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Item {
    Game(String),
    /// No more than [`Item::MOST_GAMES`] of them.
    Games(Vec<String>),
    /// Every version of a document. The name is the one to show beside Undo.
    Document {
        kind: Kind,
        id: String,
        name: String,
    },
    Card(String),
}

impl Item {
    /// All that is deleted is held in memory, to be undone.
    pub const MOST_GAMES: usize = 10_000;
}

/// The records that delete something, and those that would bring it back.
#[derive(Clone, Debug, Default)]
pub(super) struct Deletion {
    pub name: String,
    pub records: Vec<Record>,
    pub undo: Vec<Record>,
}

/// The keys that [`Deletion::of_game`] needs read. The last is empty for a game that was not played here.
pub(super) fn keys_of_game(id: &str, entry: Option<&Entry>) -> [String; 3] {
    let play = match entry.map(|entry| entry.origin) {
        Some(Origin::Played(id)) => Kind::Play.key(&id.to_string()),
        _ => String::new(),
    };
    let [game, entry] = game::keys(id);
    [game, entry, play]
}

fn versions(kind: Kind, id: &str, value: Option<&Option<Value>>, index: Option<&Option<Value>>) -> Option<Versions> {
    kind.versions(id, value?.as_ref()?.text(), index.and_then(Option::as_ref).map(Value::text)).ok()
}

impl Deletion {
    /// `is_listed` says whether the library has a game with some id.
    pub fn of_game(
        entry: &Entry,
        stored: &[Option<Value>],
        is_listed: &dyn Fn(&str) -> bool,
        writer: u64,
        now: u64,
    ) -> Deletion {
        let mut deletion = Deletion { name: entry.title(), ..Deletion::default() };
        let id = entry.game_id();
        let mut games = versions(Kind::Game, id, stored.first(), stored.get(1)).unwrap_or_default();
        // Only what the player saw is deleted. An entry that could not be read knows no edits, and stands for all.
        let seen = |version: &Version| entry.edits == Default::default() || entry.edits.includes(&version.edits);
        let others: Versions = games.0.extract_if(.., |version| !seen(version)).collect();
        if games.0.is_empty() {
            games.0.push(Version::deletion(entry.edits.clone(), now));
        }
        deletion.add(Kind::Game, id, &games.0, writer, now);

        let Origin::Played(play_id) = entry.origin else { return deletion };
        let key = play_id.to_string();
        let mut plays = versions(Kind::Play, &key, stored.get(2), None).unwrap_or_default();
        let latest = play::latest(&key, &plays).ok().flatten().map(|play| play.game.library_id(play_id));
        let has_moved_on = latest.is_some_and(|latest| latest != id && is_listed(&latest));
        if game::shown(id, &others).is_ok_and(|others| !others.is_empty()) {
            plays.0.retain(seen);
        }
        if !has_moved_on && !plays.is_deleted() {
            deletion.add(Kind::Play, &key, &plays.0, writer, now);
        }
        deletion
    }

    pub fn of_document(kind: Kind, name: &str, id: &str, stored: &[Option<Value>], writer: u64, now: u64) -> Deletion {
        let mut deletion = Deletion { name: name.into(), ..Deletion::default() };
        let versions = versions(kind, id, stored.first(), None).unwrap_or_default();
        deletion.add(kind, id, &versions.0, writer, now);
        deletion
    }

    fn add(&mut self, kind: Kind, id: &str, versions: &[Version], writer: u64, now: u64) {
        let gone = |version: &Version| Version::deletion(version.edits.clone(), now).reissued(writer);
        let back = |version: &Version| version.clone().reissued(writer).reissued(writer);
        self.records.push(versions.iter().map(gone).collect::<Versions>().record(kind, id));
        self.undo.push(versions.iter().map(back).collect::<Versions>().record(kind, id));
    }
}
