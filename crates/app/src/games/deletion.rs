use std::collections::BTreeMap;

use super::leftovers::derived_keys;
use super::{ENTRY, Entry, FINDINGS, GAME, Origin, PLAY, SEEN_GAMES, Scope, resumable, saved};
use crate::storage::{Change, Command, Deletion, Kind, Library, Record, Removal, Value, Version, Versions};

/// Deletes some rows of the library, by their ids.
#[derive(Clone, Debug)]
pub struct DeleteGames {
    /// No more than [`DeleteGames::MOST`] of them.
    pub ids: Vec<String>,
    /// Where they were chosen. A game that is also somewhere else stays there.
    pub scope: Scope,
    /// To show beside Undo.
    pub name: String,
}

impl DeleteGames {
    /// All that is deleted is held in memory, to be undone.
    pub const MOST: usize = 10_000;

    fn entries<'a>(&self, library: &'a Library) -> impl Iterator<Item = &'a Entry> {
        self.ids.iter().take(DeleteGames::MOST).filter_map(|id| Some(&**library.games().get(id)?))
    }
}

fn play_key(entry: &Entry) -> Option<String> {
    if let Origin::Played(id) = entry.origin { Some(PLAY.key(&id.to_string())) } else { None }
}

impl Command for DeleteGames {
    fn keys(&self, library: &Library) -> Vec<String> {
        let keys = |entry: &Entry| {
            let derived = derived_keys(library, entry.game_id(), &|_| false);
            saved::keys(&entry.id).into_iter().chain(play_key(entry)).chain(derived)
        };
        self.entries(library).flat_map(keys).chain(["", SEEN_GAMES].map(|id| FINDINGS.key(id))).collect()
    }

    fn apply(&self, library: &mut Library, stored: &[Change], now: u64) {
        let writer = library.nonce();
        let findings = stored.iter().filter(|(key, value)| key.starts_with(FINDINGS.prefix()) && value.is_some());
        let removals = findings.map(|kept| Removal { keys: vec![kept.0.clone()], proof: kept.clone() }).collect();
        let stored = Found(stored.iter().filter_map(|(key, value)| Some((key.as_str(), value.as_ref()?))).collect());
        let mut deletion = Deletion::named(&self.name);
        for entry in self.entries(library) {
            let elsewhere: Vec<_> = entry.collections().filter(|name| !self.scope.is(name)).collect();
            if self.scope == Scope::Everything || elsewhere.is_empty() {
                delete(&mut deletion, entry, &stored, library, writer, now);
            } else {
                deletion.records.push(library.filing_record(entry, &elsewhere, now));
                let later = library.filing_time(entry, now) + 1;
                deletion.undo.push(library.filing_record(entry, &entry.collections().collect::<Vec<_>>(), later));
            }
        }
        if !deletion.records.is_empty() {
            library.delete(deletion);
            library.remove(removals);
        }
    }
}

/// What the store holds, by key.
struct Found<'a>(BTreeMap<&'a str, &'a Value>);

impl Found<'_> {
    fn text(&self, key: &str) -> Option<&str> {
        self.0.get(key).map(|value| value.text())
    }

    fn versions(&self, kind: Kind, id: &str, index: Option<&str>) -> Versions {
        self.text(&kind.key(id)).and_then(|text| kind.versions(id, text, index).ok()).unwrap_or_default()
    }
}

fn delete(deletion: &mut Deletion, entry: &Entry, stored: &Found, library: &Library, writer: u64, now: u64) {
    let id = entry.game_id();
    let mut games = stored.versions(GAME, id, stored.text(&ENTRY.key(id)));
    // Only what the player saw is deleted. An entry that could not be read knows no edits, and stands for all.
    let seen = |version: &Version| entry.edits == Default::default() || entry.edits.includes(&version.edits);
    let others: Versions = games.0.extract_if(.., |version| !seen(version)).collect();
    if games.0.is_empty() {
        games.0.push(Version::deletion(entry.edits.clone(), now));
    }
    deletion.add(GAME, id, &games.0, writer, now);
    // These are removed once no version is left.
    let derived = derived_keys(library, id, &|_| false).into_iter();
    deletion.undo.extend(derived.filter_map(|key| Some(Record { value: (*stored.0.get(key.as_str())?).clone(), key })));

    let Origin::Played(play_id) = entry.origin else { return };
    let key = play_id.to_string();
    let mut plays = stored.versions(PLAY, &key, None);
    let latest = resumable::latest(&key, &plays).ok().flatten().map(|play| play.game.library_id(play_id));
    let has_moved_on = latest.is_some_and(|latest| latest != id && library.versions(&latest).next().is_some());
    if saved::shown(id, &others).is_ok_and(|others| !others.is_empty()) {
        plays.0.retain(seen);
    }
    if !has_moved_on && !plays.is_deleted() {
        deletion.add(PLAY, &key, &plays.0, writer, now);
    }
}
