//! From what the player does to the records that keep it.

use outpost_rules::{Color, History};
use outpost_tutor::Findings;

use super::{FLAG_GRACE_MS, Library, absorb};
use crate::digest::hash;
use crate::library::deletion::{Deletion, keys_of_game};
use crate::library::{Effect, Item, PlayedGame};
use crate::storage::entry::is_same_name;
use crate::storage::facts::{Answer, Choice};
use crate::storage::play::Resumable;
use crate::storage::report::{Report, review_record};
use crate::storage::{Entry, Kind, Mode, Origin, Put, Record, Value};
use crate::training::Mark;

/// What files call a player who is not known. Claiming such a side claims no other game.
const NOBODYS_NAMES: [&str; 5] = ["White", "Black", "NN", "N.N.", "Anonymous"];

impl Library {
    /// A number that no other tab or device will use.
    fn nonce(&mut self) -> u64 {
        self.count += 1;
        hash(&format!("{} {}", self.writer, self.count)) >> 16
    }

    pub(super) fn put(&mut self, put: Put, now: u64) {
        self.count += 1;
        // Classwork is undone by later classwork, which must come last even if the clock has been set back.
        let last_classwork = self.held.get(&Kind::Classwork).and_then(|facts| facts.keys().next_back());
        let earliest = last_classwork.filter(|_| put.kind() == Kind::Classwork).and_then(|id| Put::time_of(id));
        let at = earliest.map_or(now, |earliest| now.max(earliest.saturating_add(1)));
        self.save(vec![put.record(at, self.writer, self.count)], Mode::Save);
    }

    fn save_one(&mut self, kind: Kind, id: &str, data: &impl serde::Serialize) {
        self.save(vec![Record::of(kind, id, data)], Mode::Save);
    }

    /// Facts show at once. A game's rows follow when the store has merged it.
    pub(super) fn save(&mut self, records: Vec<Record>, mode: Mode) {
        if !records.is_empty() {
            let held = records.iter().filter(|record| absorb::is_held(&record.key));
            self.absorb_all(held.map(|record| (record.key.clone(), Some(record.value.clone()))).collect());
            self.effects.insert(0, Effect::Save(records, mode));
        }
    }

    pub(super) fn file_review(&mut self, game_id: &str, game: &History, findings: &Findings, now: u64) {
        let report = Report::new(game, findings, now);
        let known = self.games.reports.get(game_id).into_iter().flatten().any(|known| known.says_the_same(&report));
        let mut records = vec![review_record(game, findings)];
        if !known {
            records.push(report.record(game_id));
        }
        self.save(records, Mode::Save);
    }

    /// A device's clock may be behind another's, but a choice must outrank the one that it corrects.
    pub(super) fn later_than(known: Option<&Choice>, now: u64) -> u64 {
        known.map_or(now, |known| now.max(known.at.saturating_add(1)))
    }

    pub(super) fn choose_side(&mut self, game_id: &str, side: Option<Color>, now: u64) {
        let imported = self.games.versions(game_id).find(|entry| entry.origin == Origin::Imported);
        let name = imported.zip(side).map(|(entry, side)| entry.names[side].clone());
        let name = name.filter(|name| !NOBODYS_NAMES.contains(&name.as_str())).unwrap_or_default();
        let at = Library::later_than(self.games.sides.get(game_id), now);
        self.save_one(Kind::Side, game_id, &Choice { at, holds: side.is_some(), side, name });
    }

    pub(super) fn set_names(&mut self, names: &[String], now: u64) {
        let wanted: Vec<_> = names.iter().map(|name| name.trim()).filter(|name| !name.is_empty()).collect();
        let dropped = self.names().iter().filter(|old| !wanted.iter().any(|name| is_same_name(name, old)));
        let added = wanted.iter().filter(|name| !self.names().iter().any(|old| old == *name));
        let changes = dropped.map(|name| (name.as_str(), false)).chain(added.map(|name| (*name, true)));
        let record = |(place, (name, holds)): (usize, (&str, bool))| {
            let id = name.to_lowercase();
            let at = Library::later_than(self.player.names.get(&id), now + place as u64);
            Record::of(Kind::Name, &id, &Choice { at, holds, side: None, name: name.into() })
        };
        self.save(changes.enumerate().map(record).collect(), Mode::Save);
    }

    pub(super) fn deny_name(&mut self, name: &str, now: u64) {
        let id = name.to_lowercase();
        let at = Library::later_than(self.player.names.get(&id), now);
        self.save_one(Kind::Name, &id, &Choice { at, holds: false, side: None, name: name.into() });
    }

    pub(super) fn answer(&mut self, deck: &str, position_id: &str, mark: Mark, now: u64) {
        let answer = Answer { at: now, id: self.nonce(), mark };
        self.save_one(Kind::Answers, &format!("{deck}{position_id}"), &[answer]);
    }

    pub(super) fn begin_deletion(&mut self, item: Item, now: u64) {
        let of_game = |id: &String| keys_of_game(id, self.games.get(id).map(|entry| &**entry));
        let keys = match &item {
            Item::Game(id) => of_game(id).into(),
            Item::Games(ids) => ids.iter().take(Item::MOST_GAMES).flat_map(of_game).collect(),
            Item::Document { kind, id, .. } => vec![kind.key(id)],
            Item::Card(id) => {
                let at = Library::later_than(self.deck.discarded.get(id), now);
                let choice =
                    |at, holds| vec![Record::of(Kind::Discarded, id, &Choice { at, holds, ..Choice::default() })];
                let deletion = Deletion { name: "Card".into(), records: choice(at, true), undo: choice(at + 1, false) };
                return self.delete(deletion);
            }
        };
        self.effects.push(Effect::ReadForDeletion(item, keys));
    }

    pub(super) fn finish_deletion(&mut self, item: &Item, stored: &[Option<Value>], now: u64) {
        let writer = self.nonce();
        let deletion = match item {
            Item::Game(id) => self.deletion_of_games(std::slice::from_ref(id), stored, writer, now),
            Item::Games(ids) => self.deletion_of_games(ids, stored, writer, now),
            Item::Document { kind, id, name } => Some(Deletion::of_document(*kind, name, id, stored, writer, now)),
            Item::Card(_) => None,
        };
        if let Some(deletion) = deletion {
            self.delete(deletion);
        }
    }

    fn deletion_of_games(&self, ids: &[String], stored: &[Option<Value>], writer: u64, now: u64) -> Option<Deletion> {
        let is_listed = |id: &str| self.games.versions(id).next().is_some();
        let mut all = Deletion::default();
        let mut count = 0;
        for (id, stored) in ids.iter().zip(stored.as_chunks::<3>().0) {
            let Some(entry) = self.games.get(id) else { continue };
            let one = Deletion::of_game(entry, stored, &is_listed, writer, now);
            count += 1;
            all.name = if count == 1 { one.name } else { format!("{count} games") };
            all.records.extend(one.records);
            all.undo.extend(one.undo);
        }
        (count > 0).then_some(all)
    }

    fn delete(&mut self, mut deletion: Deletion) {
        self.save(std::mem::take(&mut deletion.records), Mode::Repair);
        self.deletions.push(deletion);
    }

    pub(super) fn end_games_out_of_time(&mut self, now: u64) {
        let flag = |play: &Resumable| play.game.wake_at().filter(|flag| flag.saturating_add(FLAG_GRACE_MS) <= now);
        let late: Vec<_> = self.ongoing.extract_if(.., |_, (_, play)| flag(play).is_some()).collect();
        for (_, (id, play)) in late {
            let ended_at = flag(&play).unwrap_or(now);
            let rows: Vec<_> = self.versions(&play.game.library_id(id)).map(|entry| Entry::clone(entry)).collect();
            let mut played = PlayedGame::resume(id, &play, &rows, self.nonce());
            let mut game = play.game;
            game.catch_up(now);
            let records = played.records(&game, true, self, ended_at);
            self.save(records, Mode::Save);
        }
    }
}
