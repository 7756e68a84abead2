//! The database of format 1, for programs written against it. [`Library`](crate::library::Library) replaces it.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use outpost_rules::{ByColor, Color, History, pgn};
use outpost_tutor::{Findings, Puzzle, PuzzleReader, Review};

use crate::digest::digest;
use crate::library::{Order, Progress};
use crate::play::game::Record;
use crate::storage::format1::{self, GAME, PREFERENCES, RATING, TRAINING};
use crate::storage::report::review_prefix;
use crate::storage::{Entry, Origin, StoreError, damaged, seal, unseal};
use crate::training::{Card, Mark, Repertoire, Schedule, Training};
use crate::{Game, GameId, Preferences, RatingHistory};

/// A kind of record. Its keys are its prefix and an id.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Section {
    Entries,
    Cards,
    Recalls,
    Repertoires,
    Puzzles,
    /// Read one at a time, and so not held by an [`Archive`].
    Games,
    Reviews,
}

impl Section {
    const ALL: [Section; 7] = {
        use Section::*;
        [Entries, Cards, Recalls, Repertoires, Puzzles, Games, Reviews]
    };

    pub fn prefix(self) -> &'static str {
        ["entry:", "card:", "recall:", "repertoire:", "puzzles:", "game:", "review:"][self as usize]
    }

    pub fn key(self, id: &str) -> String {
        format!("{}{id}", self.prefix())
    }

    /// A key's section and id.
    pub fn of(key: &str) -> Option<(Section, &str)> {
        Section::ALL.into_iter().find_map(|section| Some((section, key.strip_prefix(section.prefix())?)))
    }
}

/// A change to the database. `None` deletes.
pub type Write = (String, Option<String>);

/// The database's small records, held in memory. Each change also leaves a [`Write`] to be carried out.
#[derive(Clone, Debug, Default)]
pub struct Archive {
    entries: HashMap<String, Arc<Entry>>,
    fingerprints: HashSet<String>,
    cards: HashMap<String, Card>,
    recalls: HashMap<String, Schedule>,
    repertoires: Vec<Repertoire>,
    puzzle_packs: Vec<(String, Vec<Puzzle>)>,
    /// Keys whose records could not be read, and so must not be replaced.
    unreadable: HashSet<String>,
    writes: Vec<Write>,
}

impl Archive {
    /// Takes note of what the database holds under a key.
    pub fn absorb(&mut self, key: &str, text: Option<&str>) -> Result<(), StoreError> {
        let Some((section, id)) = Section::of(key) else { return Ok(()) };
        self.forget(section, id);
        self.unreadable.remove(key);
        text.map_or(Ok(()), |text| self.remember(section, id, text)).inspect_err(|_| {
            self.unreadable.insert(key.into());
            if section == Section::Entries {
                // The game itself may be whole.
                self.list(Entry { id: id.into(), event: "Unreadable entry".into(), ..Entry::default() });
            }
        })
    }

    pub fn take_writes(&mut self) -> Vec<Write> {
        std::mem::take(&mut self.writes)
    }

    pub fn entries(&self) -> impl ExactSizeIterator<Item = &Arc<Entry>> {
        self.entries.values()
    }

    pub fn entry(&self, id: &str) -> Option<&Arc<Entry>> {
        self.entries.get(id)
    }

    /// Reads the text of a record of [`Section::Games`].
    pub fn read_game(id: &str, text: &str) -> Result<pgn::Game, StoreError> {
        let (key, game) = (Section::Games.key(id), pgn::read_saved(&Archive::read_pgn(id, text)?).into_iter().next());
        let game = game.ok_or_else(|| damaged(&key, "it holds no game"))?;
        game.fault.clone().map_or(Ok(game), |fault| Err(damaged(&key, fault)))
    }

    pub fn read_pgn(id: &str, text: &str) -> Result<String, StoreError> {
        unseal(&Section::Games.key(id), text)
    }

    /// A review belongs to the moves, whichever game holds them.
    pub fn review_key(game: &History) -> String {
        review_prefix(game)
    }

    pub fn read_review(key: &str, text: &str) -> Result<Findings, StoreError> {
        unseal(key, text)
    }

    /// Adds a game unless the library has it already. Says whether it did.
    pub fn import(&mut self, game: &pgn::Game, now: u64) -> bool {
        let entry = Entry::of(game, Origin::Imported, now);
        let is_new = !self.fingerprints.contains(&entry.fingerprint) && !self.entries.contains_key(&entry.id);
        if is_new {
            self.save(entry, game);
        }
        is_new
    }

    pub fn save_played(&mut self, id: GameId, game: &Game) {
        let (pgn, own) = (game.to_pgn(), game.terms().person_and_bot().map(|(person, _)| person));
        self.save(
            Entry { id: game.library_id(id), own, ..Entry::of(&pgn, Origin::Played(id), game.started_at()) },
            &pgn,
        );
    }

    /// Saves a game from the analysis board, and returns its id. It replaces `original`, which comes with its main line,
    /// only if that loses nothing: a real game keeps its moves, and one still being played is left alone.
    pub fn save_study(
        &mut self,
        game: &pgn::Game,
        original: Option<(&str, &History)>,
        fresh_id: u64,
        now: u64,
    ) -> String {
        let keeps_moves = original.is_none_or(|(_, moves)| *moves == game.tree.main_history());
        let old = original
            .and_then(|(id, _)| self.entries.get(id).filter(|_| !self.unreadable.contains(&Section::Entries.key(id))));
        let own = old.and_then(|old| old.own);
        let entry = match old.filter(|old| old.origin == Origin::Analysis || keeps_moves && old.unfinished().is_none())
        {
            Some(old) => {
                let accuracy = old.accuracy.filter(|_| keeps_moves);
                Entry { id: old.id.clone(), own, accuracy, ..Entry::of(game, old.origin, old.added) }
            }
            None => Entry { id: format!("a{fresh_id:x}"), own, ..Entry::of(game, Origin::Analysis, now) },
        };
        let id = entry.id.clone();
        self.save(entry, game);
        id
    }

    /// The id under which the library holds this very game.
    pub fn find(&self, game: &pgn::Game) -> Option<String> {
        let Entry { id, fingerprint, .. } = Entry::of(game, Origin::Imported, 0);
        let twin = self.entries.values().find(|entry| entry.fingerprint == fingerprint);
        twin.or(self.entries.get(&id)).map(|entry| entry.id.clone())
    }

    /// The keys that make up a game. Deleting them deletes it, and writing them back restores it.
    pub fn keys_of_game(id: &str) -> [String; 2] {
        [Section::Entries.key(id), Section::Games.key(id)]
    }

    /// Makes a change that comes ready-made, from an undo or a backup.
    pub fn apply(&mut self, (key, text): Write) {
        // What is unreadable is still stored, and is reported when it is next loaded.
        let _ = self.absorb(&key, text.as_deref());
        self.writes.push((key, text));
    }

    pub fn save_findings(&mut self, game: &History, findings: &Findings) {
        self.write(Archive::review_key(game), seal(findings));
    }

    /// Gives a game its accuracy and its cards. `own` settles the player's side.
    pub fn file_review(&mut self, id: &str, game: &History, review: &Review, own: Option<Color>, now: u64) {
        let Some(old) = self.entries.get(id).filter(|entry| entry.plies == review.verdicts.len()).cloned() else {
            return;
        };
        let accuracy = ByColor::from_fn(|color| review.sides[color].map_or(100, |side| side.accuracy.round() as u8));
        let entry = Entry { accuracy: Some(accuracy), own: own.or(old.own), ..Entry::clone(&old) };
        for mut card in Card::of_errors(game, review, now) {
            let color = card.position().turn();
            card.game = id.into();
            card.own = entry.own == Some(color);
            card.player = if entry.own == Some(!color) { String::new() } else { entry.names[color].clone() };
            let known = self.cards.get(&card.id());
            // The same position in another game keeps its card, unless that one is not the player's.
            if known.is_none_or(|known| known.own != card.own && (card.own || known.game == card.game)) {
                card.schedule = known.map_or(card.schedule, |known| known.schedule);
                self.save_card(card);
            }
        }
        if entry != *old {
            self.write(Section::Entries.key(id), seal(&entry));
            self.list(entry);
        }
    }

    /// The cards of the player, who goes by these names.
    pub fn cards(&self, own_names: &[String]) -> Vec<&Card> {
        let is_own = |card: &&Card| card.own || own_names.iter().any(|name| name.eq_ignore_ascii_case(&card.player));
        self.cards.values().filter(is_own).collect()
    }

    /// Schedules a card anew, and returns when it is due.
    pub fn answer_card(&mut self, id: &str, mark: Mark, now: u64) -> Option<u64> {
        let mut card = self.cards.get(id)?.clone();
        card.schedule = card.schedule.after(mark, now);
        let due = card.schedule.due;
        self.save_card(card);
        Some(due)
    }

    /// When a repertoire's position, by its id, is to be recalled. `None` until it has been learned.
    pub fn recall(&self, position_id: &str) -> Option<Schedule> {
        self.recalls.get(position_id).copied()
    }

    /// A position met for the first time is due at once. One that is right before it is due keeps its date.
    pub fn answer_recall(&mut self, position_id: &str, mark: Mark, now: u64) {
        let schedule = match self.recall(position_id) {
            None => Schedule::new(now),
            Some(schedule) if schedule.due > now && mark == Mark::Clean => return,
            Some(schedule) => schedule.after(mark, now),
        };
        self.write(Section::Recalls.key(position_id), seal(&schedule));
        self.recalls.insert(position_id.into(), schedule);
    }

    pub fn repertoires(&self) -> &[Repertoire] {
        &self.repertoires
    }

    pub fn add_repertoire(&mut self, repertoire: &Repertoire) {
        let key = Section::Repertoires.key(&repertoire.id());
        if !self.unreadable.contains(&key) {
            self.apply((key, Some(seal(repertoire))));
        }
    }

    pub fn puzzles(&self) -> impl Iterator<Item = &Puzzle> {
        self.puzzle_packs.iter().flat_map(|pack| &pack.1)
    }

    pub fn add_puzzles(&mut self, puzzles: Vec<Puzzle>) {
        let rows: String = puzzles.iter().map(|puzzle| format!("{puzzle}\n")).collect();
        self.write(Section::Puzzles.key(&digest(&rows)), seal(&format!("{}\n{rows}", Puzzle::HEADER)));
        self.puzzle_packs.push((digest(&rows), puzzles));
    }

    fn save(&mut self, entry: Entry, game: &pgn::Game) {
        self.write(Section::Games.key(&entry.id), seal(&game.to_string()));
        self.write(Section::Entries.key(&entry.id), seal(&entry));
        self.list(entry);
    }

    fn save_card(&mut self, card: Card) {
        self.write(Section::Cards.key(&card.id()), seal(&card));
        self.cards.insert(card.id(), card);
    }

    fn write(&mut self, key: String, text: String) {
        if !self.unreadable.contains(&key) {
            self.writes.push((key, Some(text)));
        }
    }

    fn list(&mut self, entry: Entry) {
        self.forget(Section::Entries, &entry.id);
        self.fingerprints.insert(entry.fingerprint.clone());
        self.entries.insert(entry.id.clone(), Arc::new(entry));
    }

    fn forget(&mut self, section: Section, id: &str) {
        match section {
            Section::Entries => drop(self.entries.remove(id).map(|old| self.fingerprints.remove(&old.fingerprint))),
            Section::Cards => drop(self.cards.remove(id)),
            Section::Recalls => drop(self.recalls.remove(id)),
            Section::Repertoires => self.repertoires.retain(|repertoire| repertoire.id() != id),
            Section::Puzzles => self.puzzle_packs.retain(|pack| pack.0 != id),
            Section::Games | Section::Reviews => {}
        }
    }

    fn remember(&mut self, section: Section, id: &str, text: &str) -> Result<(), StoreError> {
        let key = &section.key(id);
        match section {
            Section::Entries => self.list(Entry { id: id.into(), ..unseal(key, text)? }),
            Section::Cards => drop(self.cards.insert(id.into(), format1::card(key, text)?)),
            Section::Recalls => drop(self.recalls.insert(id.into(), unseal(key, text)?)),
            Section::Repertoires => self.repertoires.push(unseal(key, text)?),
            Section::Puzzles => {
                let mut reader = PuzzleReader::default();
                let rows = unseal::<String>(key, text)?
                    .lines()
                    .filter_map(|row| reader.read(row).transpose())
                    .collect::<Result<_, _>>();
                self.puzzle_packs.push((id.into(), rows.map_err(|cause| damaged(key, cause))?));
            }
            Section::Games | Section::Reviews => {}
        }
        Ok(())
    }
}

impl Order {
    pub fn sort(self, archive: &Archive) -> Vec<Arc<Entry>> {
        self.sorted(archive.entries().cloned().collect())
    }
}

impl Progress {
    pub fn of(archive: &Archive, own_names: &[String]) -> Progress {
        Progress::of_entries(archive.entries().map(|entry| &**entry), own_names)
    }
}

/// What to do with a backup's record, given what is stored under its key. Nothing that was done here is lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Merge {
    Skip,
    Write,
    /// The stored record is damaged: keep it under [`Merge::aside`], then write.
    Repair,
    /// The game has been changed since: add the backup's version beside it.
    AddGame,
}

impl Merge {
    pub fn of(key: &str, stored: Option<&str>, incoming: &str) -> Merge {
        let Some(stored) = stored else { return Merge::Write };
        match (progress(key, stored), progress(key, incoming)) {
            _ if stored == incoming => Merge::Skip,
            (Err(StoreError::Damaged { .. }), Ok(_)) => Merge::Repair,
            (Ok(_), Ok(_)) if key == PREFERENCES => Merge::Write,
            (Ok(_), Ok(_)) if key.starts_with(Section::Games.prefix()) => Merge::AddGame,
            (Ok(here), Ok(there)) if there > here => Merge::Write,
            _ => Merge::Skip,
        }
    }

    /// Whether a key belongs on the shelf, and not in the database.
    pub fn is_shelved(key: &str) -> bool {
        key.starts_with("outpost:")
    }

    pub fn aside(key: &str) -> String {
        format!("damaged:{key}")
    }
}

/// How much work a record stands for.
fn progress(key: &str, text: &str) -> Result<usize, StoreError> {
    Ok(match (key, Section::of(key)) {
        (PREFERENCES, _) => unseal::<Preferences>(key, text).map(|_| 0)?,
        (RATING, _) => unseal::<RatingHistory>(key, text)?.games().len(),
        (TRAINING, _) => unseal::<Training>(key, text)?.progress(),
        _ if key.starts_with(GAME) => unseal::<Record>(key, text)?.progress(),
        (_, Some((Section::Cards, _))) => unseal::<Card>(key, text)?.schedule.answers(),
        (_, Some((Section::Recalls, _))) => unseal::<Schedule>(key, text)?.answers(),
        (_, Some((Section::Games, id))) => Archive::read_game(id, text).map(|_| 0)?,
        (_, Some((Section::Reviews, _))) => Archive::read_review(key, text).map(|_| 0)?,
        _ => Archive::default().absorb(key, Some(text)).map(|()| 0)?,
    })
}
