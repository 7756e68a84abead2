//! Puzzles from CSV to records.

use std::collections::HashSet;

use outpost_rules::pgn::Decoder;
use outpost_tutor::{Puzzle, PuzzleTable, PuzzleWish};

use super::{Batch, Flow};
use crate::digest::digest;
use crate::storage::Record;
use crate::transfer::file::TextFile;
use crate::transfer::{FileFault, FilePiece, JobFault, JobTally};

/// All imported puzzles are held in memory.
const MOST_PUZZLES: usize = 20_000;
/// So much text is gathered before its rows are read.
const BATCH_BYTES: usize = 1 << 20;
/// A file that has this much with no line's end in it is no table.
const MOST_BYTES: usize = 4 << 20;
const PUZZLES_A_RECORD: usize = 250;

pub(super) struct PuzzleImport {
    known: HashSet<String>,
    wish: PuzzleWish,
    file: TextFile,
    /// What has not been read yet.
    text: String,
    table: Option<PuzzleTable>,
    tally: JobTally,
    /// Whether the rest of the file is of no use.
    is_over: bool,
}

/// The end of the last row, which is not within quotes if that can be helped.
fn rows_end(text: &str) -> Option<usize> {
    let (mut is_quoted, mut outside, mut any) = (false, None, None);
    for (at, byte) in text.bytes().enumerate() {
        is_quoted ^= byte == b'"';
        if matches!(byte, b'\n' | b'\r') {
            any = Some(at + 1);
            outside = if is_quoted { outside } else { any };
        }
    }
    outside.or(any)
}

impl PuzzleImport {
    pub fn new(known: Vec<String>, wish: PuzzleWish) -> PuzzleImport {
        PuzzleImport {
            known: known.into_iter().collect(),
            wish,
            file: TextFile::new(&[".csv", ".tsv"], Decoder::default()),
            text: String::new(),
            table: None,
            tally: JobTally::default(),
            is_over: false,
        }
    }

    /// `None` ends the file.
    pub fn read(&mut self, bytes: Option<&[u8]>) -> Batch {
        self.file.feed(bytes);
        self.next_batch()
    }

    pub fn next_batch(&mut self) -> Batch {
        let (mut puzzles, mut flow) = (Vec::new(), Flow::Next);
        while !self.is_over && flow == Flow::Next {
            match self.file.next_piece() {
                Some(FilePiece::Content(text)) => {
                    self.text += &text;
                    match (self.text.len() >= BATCH_BYTES).then(|| rows_end(&self.text)).flatten() {
                        Some(end) => (puzzles, flow) = (self.read_rows(end), Flow::More),
                        None if self.text.len() > MOST_BYTES => self.stop(JobFault::TooLong(MOST_BYTES)),
                        None => {}
                    }
                }
                Some(FilePiece::Member(_)) => self.text.push('\n'),
                Some(FilePiece::Fault(FileFault::LostLetters)) => {}
                Some(FilePiece::Fault(fault)) => {
                    puzzles = self.read_rows(rows_end(&self.text).unwrap_or(0));
                    self.stop(JobFault::File(fault));
                }
                None if self.file.is_done() => {
                    puzzles = self.read_rows(self.text.len());
                    self.is_over = true;
                }
                None => break,
            }
        }
        let records = puzzles.chunks(PUZZLES_A_RECORD).map(record).collect();
        let flow = if self.is_over { Flow::SkipRest } else { flow };
        Batch { records, tally: self.tally.clone(), flow, ..Batch::default() }
    }

    fn stop(&mut self, cause: JobFault) {
        self.tally.faults.insert(0, cause);
        self.is_over = true;
    }

    /// The new puzzles in so many bytes of the text.
    fn read_rows(&mut self, end: usize) -> Vec<Puzzle> {
        let text: String = self.text.drain(..end).collect();
        let is_first = self.table.is_none();
        let rows = self.table.get_or_insert_with(|| PuzzleTable::starting(&text, self.wish.clone())).read(&text);
        let mut puzzles = Vec::new();
        for row in rows {
            match row {
                _ if self.known.len() >= MOST_PUZZLES => {
                    self.stop(JobFault::TooManyPuzzles(MOST_PUZZLES));
                    break;
                }
                Ok(puzzle) if self.known.insert(puzzle.id.clone()) => puzzles.push(puzzle),
                Ok(_) => self.tally.duplicates += 1,
                Err((number, fault)) => {
                    self.tally.refused += 1;
                    self.tally.note_fault(JobFault::Puzzle(number, fault));
                }
            }
        }
        self.tally.added += puzzles.len();
        // A wish may pass over the sound rows, so they are looked for apart.
        if is_first && self.tally.refused > 0 && !Puzzle::read_csv(&text).any(|row| row.is_ok()) {
            // It is another kind of file, and one fault says as much as many.
            self.tally.faults.truncate(1);
            self.is_over = true;
        }
        puzzles
    }
}

fn record(puzzles: &[Puzzle]) -> Record {
    let rows: String = puzzles.iter().map(|puzzle| format!("{puzzle}\n")).collect();
    Record::of(crate::training::PUZZLES, &digest(&rows), &format!("{}\n{rows}", Puzzle::HEADER))
}
