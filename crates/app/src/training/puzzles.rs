use std::collections::HashSet;

use outpost_rules::Random;
use outpost_rules::pgn::Decoder;
use outpost_tutor::{Puzzle, PuzzleReader};

use super::Training;
use crate::library::{Archive, Tally};

/// The next puzzle's rating is aimed within this much of the player's.
const SPREAD: u32 = 150;
/// A row that has run this long is no puzzle, and is read as it stands.
const ROW_GIVES_UP_AT: usize = 1 << 16;

/// A puzzle near the player's rating, of the theme if one is given. None comes again while there are others.
pub fn choose_puzzle<'a>(
    puzzles: impl Iterator<Item = &'a Puzzle>,
    theme: Option<&str>,
    training: &Training,
    seed: u64,
) -> Option<&'a Puzzle> {
    let mut random = Random::new(seed);
    let aim = training.puzzle_rating().saturating_add(random.below(2 * SPREAD) as i32 - SPREAD as i32);
    let seen: HashSet<_> = training.seen.iter().collect();
    let fitting = puzzles.filter(|puzzle| theme.is_none_or(|theme| puzzle.has_theme(theme)));
    fitting.min_by_key(|puzzle| {
        let is_last = training.seen.last() == Some(&puzzle.id);
        (is_last, seen.contains(&puzzle.id), aim.abs_diff(puzzle.rating.into()).saturating_add(random.below(SPREAD)))
    })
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
