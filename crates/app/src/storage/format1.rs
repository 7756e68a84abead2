//! Migrations from format 1. Each gives the same records whenever and wherever it runs, so it can be run again.
//!
//! What format 1 had in the database is migrated as it is read, and rewritten only when it changes. What it had in
//! `localStorage` is merged into the database at the start, and removed once that has succeeded.

use super::facts::{Choice, PassedDrill};
use super::game::SavedGame;
use super::play::{self, SavedPlay};
use super::versions::{Edits, Version, Versions};
use super::{Entry, Kind, Origin, Record, StoreError, damaged, unseal};
use crate::RatingHistory;
use crate::digest::{digest, hash};
use crate::play::game;
use crate::training::{Card, Repertoire, Training};

/// The one record that stays in `localStorage`.
pub(crate) const PREFERENCES: &str = "outpost:preferences";
pub(crate) const RATING: &str = "outpost:rating";
pub(crate) const TRAINING: &str = "outpost:training";
pub(crate) const GAME: &str = "outpost:game:";

/// Whether format 1 had this key in `localStorage`, and this format does not.
pub(crate) fn has_moved(key: &str) -> bool {
    [RATING, TRAINING].contains(&key) || key.starts_with(GAME)
}

/// The records that take the place of one that [`has_moved`].
pub(crate) fn moved(key: &str, text: &str) -> Result<Vec<Record>, StoreError> {
    match key.strip_prefix(GAME) {
        Some(id) => played_game(key, id, text),
        None if key == RATING => {
            let results = unseal::<RatingHistory>(key, text)?.results();
            Ok(results.iter().map(|result| Record::of(Kind::Rated, &result.game.to_string(), result)).collect())
        }
        None => Ok(training(unseal(key, text)?)),
    }
}

fn played_game(key: &str, id: &str, text: &str) -> Result<Vec<Record>, StoreError> {
    let game: game::Record = unseal(key, text)?;
    // Format 1 stored a game as soon as its board was opened.
    if game.progress() == 0 {
        return Ok(Vec::new());
    }
    let versions = Versions::from(Version::new(Edits::first(hash(text)), 0, &SavedPlay { game, ended_unseen: false }));
    play::latest(key, &versions)?;
    Ok(vec![versions.record(Kind::Play, id)])
}

fn training(training: Training) -> Vec<Record> {
    let mut records = Vec::new();
    for name in &training.names {
        let choice = Choice { holds: true, name: name.clone(), ..Choice::default() };
        records.push(Record::of(Kind::Name, &name.to_lowercase(), &choice));
    }
    records.extend(
        training.drills_passed.iter().map(|drill| Record::of(Kind::Passed, drill, &PassedDrill(drill.clone()))),
    );
    if training.puzzles_tried > 0 {
        let mut record = Record::of(Kind::EarlyPuzzles, "", &training.puzzles_alone());
        record.key += &digest(record.value.text());
        records.push(record);
    }
    records
}

/// Format 1 had the PGN alone under a game's key, and the rest in its entry. Without an entry, the PGN has to do.
pub(crate) fn game(id: &str, text: &str, entry: Option<&str>) -> Result<Record, StoreError> {
    let key = Kind::Game.key(id);
    let mut saved = SavedGame { entry: Entry::default(), pgn: unseal(&key, text)?, is_provisional: false };
    saved.entry = match entry.map(|text| unseal(&key, text)) {
        Some(Ok(entry)) => entry,
        _ => Entry::of(&saved.parse(&key)?, Origin::Imported, 0),
    };
    saved.entry.text_hash = hash(&saved.pgn);
    saved.is_provisional = saved.entry.unfinished().is_some();
    Ok(saved.record(id, &saved.entry.first_edits(), 0))
}

pub(crate) fn entry(id: &str, text: &str, _: Option<&str>) -> Result<Record, StoreError> {
    Ok(Record::of(Kind::Entry, id, &[unseal::<Entry>(&Kind::Entry.key(id), text)?.with_first_edits()]))
}

pub(crate) fn repertoire(id: &str, text: &str, _: Option<&str>) -> Result<Record, StoreError> {
    let repertoire: Repertoire = unseal(&Kind::Repertoire.key(id), text)?;
    Ok(Versions::from(Version::new(Edits::first(0), 0, &repertoire)).record(Kind::Repertoire, id))
}

pub(crate) fn card(key: &str, text: &str) -> Result<Card, StoreError> {
    Some(unseal::<Card>(key, text)?).filter(Card::is_legal).ok_or_else(|| damaged(key, "its moves are not legal"))
}
