//! Imports into an [`Archive`]. [`Transfer`](crate::transfer::Transfer) replaces them.

use std::collections::HashSet;
use std::fmt;

use outpost_rules::pgn::{Decoder, Game, Reader};
use outpost_tutor::PuzzleReader;

use super::archive::Archive;
use crate::transfer::Tally;

/// A row that has run this long is no puzzle, and is read as it stands.
const ROW_GIVES_UP_AT: usize = 1 << 16;

/// Reads PGN into the library, a piece at a time.
pub struct Import {
    decoder: Decoder,
    reader: Reader,
    tally: Tally,
    now: u64,
}

impl fmt::Debug for Import {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.tally.fmt(f)
    }
}

impl Import {
    pub fn new(decoder: Decoder, now: u64) -> Import {
        Import { decoder, reader: Reader::default(), tally: Tally::default(), now }
    }

    pub fn tally(&self) -> &Tally {
        &self.tally
    }

    pub fn read(&mut self, bytes: &[u8], archive: &mut Archive) {
        for game in self.reader.read(&self.decoder.read(bytes)) {
            take(&game, &mut self.tally, archive, self.now);
        }
    }

    pub fn finish(mut self, archive: &mut Archive) -> Tally {
        let last = self.reader.read(&self.decoder.finish());
        for game in last.into_iter().chain(self.reader.finish()) {
            take(&game, &mut self.tally, archive, self.now);
        }
        self.tally
    }
}

fn take(game: &Game, tally: &mut Tally, archive: &mut Archive, now: u64) {
    if !tally.admits(game) {
        return;
    }
    // A millisecond each keeps the order of the file.
    if archive.import(game, now + tally.total() as u64) { tally.added += 1 } else { tally.duplicates += 1 }
}

/// Reads a puzzle file in lichess's CSV layout into the archive, a piece at a time.
pub struct PuzzleImport {
    decoder: Option<Decoder>,
    reader: PuzzleReader,
    partial_row: String,
    rows: usize,
    known: HashSet<String>,
    tally: Tally,
}

impl PuzzleImport {
    /// All imported puzzles are held in memory.
    pub const MOST: usize = 20_000;

    pub fn new(decoder: Decoder, archive: &Archive) -> PuzzleImport {
        let known = archive.puzzles().map(|puzzle| puzzle.id.clone()).collect();
        let (reader, tally) = Default::default();
        PuzzleImport { decoder: Some(decoder), reader, partial_row: String::new(), rows: 0, known, tally }
    }

    pub fn tally(&self) -> &Tally {
        &self.tally
    }

    pub fn is_full(&self) -> bool {
        self.known.len() >= PuzzleImport::MOST
    }

    pub fn read(&mut self, bytes: &[u8], archive: &mut Archive) {
        let text = self.decoder.as_mut().map(|decoder| decoder.read(bytes)).unwrap_or_default();
        self.read_text(&text, archive);
    }

    pub fn finish(mut self, archive: &mut Archive) -> Tally {
        let text = self.decoder.take().map(Decoder::finish).unwrap_or_default();
        self.read_text(&(text + "\n"), archive);
        if self.is_full() {
            self.tally.faults.insert(0, format!("The limit of {} imported puzzles is reached", PuzzleImport::MOST));
        }
        if self.tally.refused == self.tally.total() {
            // It is another kind of file, and one fault says as much as many.
            self.tally.faults.truncate(1);
        }
        self.tally
    }

    fn read_text(&mut self, text: &str, archive: &mut Archive) {
        let mut puzzles = Vec::new();
        for piece in text.split_inclusive(['\n', '\r']) {
            if self.partial_row.len() < ROW_GIVES_UP_AT {
                self.partial_row.push_str(piece);
            }
            if !piece.ends_with(['\n', '\r']) || self.is_full() {
                continue;
            }
            let row = std::mem::take(&mut self.partial_row);
            self.rows += usize::from(!row.trim().is_empty());
            match self.reader.read(&row) {
                Ok(None) => {}
                Ok(Some(puzzle)) if self.known.insert(puzzle.id.clone()) => puzzles.push(puzzle),
                Ok(Some(_)) => self.tally.duplicates += 1,
                Err(fault) => {
                    self.tally.refused += 1;
                    self.tally.note_fault(format!("Row {}: {fault}", self.rows));
                }
            }
        }
        self.tally.added += puzzles.len();
        if !puzzles.is_empty() {
            archive.add_puzzles(puzzles);
        }
    }
}
