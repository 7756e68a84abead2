//! Games from PGN to records, and back.

use std::collections::HashMap;

use outpost_rules::pgn::{self, Cause, Decoder};

use super::{Batch, Flow, KnownIds};
use crate::explorer::segment::{Segment, game_key};
use crate::games::saved::{self, SavedGame};
use crate::games::{Entry, Origin};
use crate::storage::{Record, Value};
use crate::transfer::{FilePiece, GameFile, JobFault, JobTally};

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
    file: GameFile,
    /// Whether all of the file's bytes have come.
    has_ended: bool,
    /// This file's name, where there are several, and those of the files to come.
    name: Option<String>,
    names: std::vec::IntoIter<String>,
    games_in_file: usize,
}

impl GameImport {
    /// With no `files`, the games come from a service: in UTF-8, and the newest first.
    pub fn new(known: KnownIds, now: u64, files: Vec<String>, collection: String) -> GameImport {
        let (step_ms, decoder) = if files.is_empty() { (-1, Decoder::utf8()) } else { (1, Decoder::default()) };
        let file = GameFile::new(files.first().map_or("", String::as_str), decoder);
        let mut names = files.into_iter();
        GameImport {
            known: known.games.into_iter().map(|(print, place)| (print, Some(place))).collect(),
            elsewhere: known
                .filings
                .iter()
                .map(|names| names.first().filter(|_| !names.contains(&collection)).cloned())
                .collect(),
            time: now,
            step_ms,
            collection: collection.into(),
            tally: JobTally::default(),
            file,
            has_ended: false,
            name: names.next().filter(|_| names.len() > 0),
            names,
            games_in_file: 0,
        }
    }

    /// `None` ends a file.
    pub fn read(&mut self, bytes: Option<&[u8]>) -> Batch {
        self.has_ended = bytes.is_none();
        self.file.feed(bytes);
        self.next_batch()
    }

    pub fn next_batch(&mut self) -> Batch {
        let (mut segment, mut records, mut flow) = (Segment::default(), Vec::new(), Flow::More);
        for _ in 0..PIECES_A_BATCH {
            match self.file.next_piece() {
                Some(FilePiece::Content(games)) => {
                    records.extend(games.iter().filter_map(|game| self.record(game, &mut segment)));
                }
                Some(FilePiece::Member(name)) => (self.name, self.games_in_file) = (Some(name), 0),
                Some(FilePiece::Fault(fault)) => self.note_fault(JobFault::File(fault)),
                None => {
                    if self.has_ended {
                        (self.name, self.games_in_file) = (self.names.next(), 0);
                        self.file = GameFile::new(self.name.as_deref().unwrap_or_default(), Decoder::default());
                    }
                    flow = if self.file.is_done() && !self.has_ended { Flow::SkipRest } else { Flow::Next };
                    break;
                }
            }
        }
        records.extend(segment.record());
        Batch { records, tally: self.tally.clone(), flow, ..Batch::default() }
    }

    fn note_fault(&mut self, fault: JobFault) {
        self.tally.note_fault(match &self.name {
            Some(name) => JobFault::InFile(name.clone(), Box::new(fault)),
            None => fault,
        });
    }

    fn record(&mut self, game: &pgn::Game, segment: &mut Segment) -> Option<Record> {
        self.games_in_file += 1;
        if let Some(fault) = &game.fault {
            self.note_fault(JobFault::Game(self.games_in_file, fault.clone()));
            if game.tree.move_count() == 0 || matches!(fault.cause, Cause::Variant(_)) {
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

pub(super) fn export(ids: &[String], values: &[Option<Value>], tally: &mut JobTally) -> Batch {
    let mut text = String::new();
    for (id, [game, entry]) in ids.iter().zip(values.as_chunks().0) {
        match game.as_ref().map(|game| saved::stored(id, game, entry.as_ref())) {
            Some(Ok(Some(saved))) => {
                let standard = pgn::standardized(&saved.pgn).inspect(|_| tally.note_fault(JobFault::BracesChanged));
                text.extend([&standard.unwrap_or(saved.pgn), "\n"]);
                tally.added += 1;
            }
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
