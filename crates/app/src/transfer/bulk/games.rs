//! Games from PGN to records, and back.

use std::collections::HashMap;
use std::ops::ControlFlow::{Break, Continue};

use outpost_rules::pgn::{self, Reader, Skimmed};

use super::files::{Files, Place, is_refused};
use super::{Batch, Flow, KnownIds};
use crate::explorer::segment::{Segment, game_key};
use crate::games::saved::{self, SavedGame};
use crate::games::{Entry, FileGame, GameQuery, Origin};
use crate::reference::{Pick, Remainder, Volume};
use crate::storage::{Record, Value};
use crate::transfer::{FilePiece, JobFault, JobTally};

/// A little more than one slice of a file that is not packed.
const PIECES_A_BATCH: usize = 6;

pub(super) struct GameImport {
    /// By fingerprint: the game's place in `elsewhere`, unless this import has added it.
    known: HashMap<u64, Option<usize>>,
    /// A collection that such a game is in, if it is not in the one that it is being imported into.
    elsewhere: Vec<Option<String>>,
    /// When the next game counts as added. A millisecond each keeps the order of the file.
    time: u64,
    step_ms: i64,
    collection: Box<str>,
    tally: JobTally,
    query: GameQuery,
    files: Files<Reader>,
    place: Place,
}

impl GameImport {
    /// With no `files`, the games come from a service, the newest first.
    pub fn new(known: KnownIds, now: u64, files: Vec<String>, collection: String, query: GameQuery) -> GameImport {
        GameImport {
            known: known.games.into_iter().map(|(print, place)| (print, Some(place))).collect(),
            elsewhere: known
                .filings
                .iter()
                .map(|names| names.first().filter(|_| !names.contains(&collection)).cloned())
                .collect(),
            time: now,
            step_ms: if files.is_empty() { -1 } else { 1 },
            collection: collection.into(),
            tally: JobTally::default(),
            query,
            files: Files::new(files),
            place: Place::default(),
        }
    }

    /// `None` ends a file.
    pub fn read(&mut self, bytes: Option<&[u8]>) -> Batch {
        self.files.feed(bytes);
        self.next_batch()
    }

    pub fn next_batch(&mut self) -> Batch {
        let (mut segment, mut records, mut flow) = (Segment::default(), Vec::new(), Flow::More);
        for _ in 0..PIECES_A_BATCH {
            match self.files.next_piece() {
                Continue(FilePiece::Content(games)) => {
                    records.extend(games.into_iter().filter_map(|game| self.record(game, &mut segment)));
                }
                Continue(FilePiece::Member(file)) => self.place = Place { file, games: 0 },
                Continue(FilePiece::Fault(fault)) => self.place.note(&mut self.tally, JobFault::File(fault)),
                Break(next) => {
                    flow = next;
                    break;
                }
            }
        }
        records.extend(segment.record());
        Batch { records, tally: self.tally.clone(), flow, ..Batch::default() }
    }

    /// Takes games out of a reference collection.
    pub fn copy(&mut self, pick: &Pick, stored: &[Option<Value>]) -> Batch {
        let (mut segment, games) = (Segment::default(), picked(pick, stored, &mut self.tally));
        let mut records: Vec<_> = games.into_iter().filter_map(|game| self.record(game, &mut segment)).collect();
        records.extend(segment.record());
        Batch { records, tally: self.tally.clone(), ..Batch::default() }
    }

    fn record(&mut self, game: pgn::Game, segment: &mut Segment) -> Option<Record> {
        self.place.games += 1;
        let skimmed = Skimmed::from(game);
        if self.query.test(&FileGame::new(&skimmed)).is_none() {
            self.tally.passed_over += 1;
            return None;
        }
        let game = skimmed.whole();
        if let Some(fault) = &game.fault {
            self.place.note(&mut self.tally, JobFault::Game(self.place.games, fault.clone()));
            if is_refused(fault, game.tree.move_count()) {
                self.tally.refused += 1;
                return None;
            }
            self.tally.cut_short += 1;
        }
        let entry = Entry { collection: self.collection.clone(), ..Entry::of(game, Origin::Imported, self.time) };
        let print = u64::from_str_radix(&entry.fingerprint, 16).ok()?;
        if let Some(place) = self.known.get(&print) {
            self.tally.note_duplicate(place.and_then(|place| self.elsewhere.get(place)?.as_deref()));
            return None;
        }
        self.known.insert(print, None);
        self.tally.added += 1;
        self.time = self.time.saturating_add_signed(self.step_ms);
        // The same game has the same first edit wherever it is imported, so that notes added to it replace it anywhere.
        let edits = entry.first_edits();
        let saved = SavedGame::new(game, entry);
        segment.add(game_key(&saved.entry), Some(game));
        Some(saved.record(&saved.entry.id, &edits, 0))
    }
}

fn picked(pick: &Pick, stored: &[Option<Value>], tally: &mut JobTally) -> Vec<pgn::Game> {
    let read = Volume::open(stored).and_then(|(block, rest)| Some((block, Remainder::from_bytes(rest)?)));
    let Some((block, remainder)) = read else {
        tally.note_fault(JobFault::DamagedVolume(pick.volume.collection.clone()));
        return Vec::new();
    };
    pick.places.iter().filter_map(|&place| remainder.game(&block, place.into())).collect()
}

fn write(saved: String, text: &mut String, tally: &mut JobTally) {
    let standard = pgn::standardized(&saved).inspect(|_| tally.note_fault(JobFault::BracesChanged));
    text.extend([&standard.unwrap_or(saved), "\n"]);
    tally.added += 1;
}

pub(super) fn export_pick(pick: &Pick, stored: &[Option<Value>], tally: &mut JobTally) -> Batch {
    let mut text = String::new();
    for game in picked(pick, stored, tally) {
        write(game.to_saved(), &mut text, tally);
    }
    Batch { text, tally: tally.clone(), ..Batch::default() }
}

pub(super) fn export(ids: &[String], values: &[Option<Value>], tally: &mut JobTally) -> Batch {
    let mut text = String::new();
    for (id, [game, entry]) in ids.iter().zip(values.as_chunks().0) {
        match game.as_ref().map(|game| saved::stored(id, game, entry.as_ref())) {
            Some(Ok(Some(saved))) => write(saved.pgn, &mut text, tally),
            Some(Ok(None)) => {}
            Some(Err(_)) | None => tally.note_fault(JobFault::DamagedGame(id.clone())),
        }
    }
    Batch { text, tally: tally.clone(), ..Batch::default() }
}

pub(super) fn index(games: &[(u64, String)], values: &[Option<Value>]) -> Batch {
    let mut segment = Segment::default();
    for ((key, id), [game, entry]) in games.iter().zip(values.as_chunks().0) {
        let saved = game.as_ref().and_then(|game| saved::stored(id, game, entry.as_ref()).ok()?);
        segment.add(*key, saved.and_then(|saved| saved.parse(id).ok()).as_ref());
    }
    Batch { records: segment.record().into_iter().collect(), ..Batch::default() }
}
