//! The work of the bulk worker: decoding and parsing files, and writing them. It touches no storage and no network.

mod backup;
mod games;
mod puzzles;

use outpost_rules::pgn::Decoder;
use outpost_tutor::PuzzleWish;
use serde::{Deserialize, Serialize};

use super::file::TextFile;
use super::{BackupError, FileFault, FilePiece, JobTally};
use crate::storage::{Library, Record, Value};
use crate::training::FindingsRequest;
use backup::{Backup, Restore};
use games::GameImport;
use puzzles::PuzzleImport;

/// What the library has already.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct KnownIds {
    /// The fingerprints of the games as they are, and as they were imported, each with its place in `filings`.
    games: Vec<(u64, usize)>,
    /// Each set of collections that some game is in.
    filings: Vec<Vec<String>>,
    puzzles: Vec<String>,
}

impl KnownIds {
    pub fn of(library: &Library) -> KnownIds {
        let (mut games, mut filings) = (Vec::new(), Vec::<Vec<String>>::new());
        for entry in library.entries() {
            let place = filings.iter().position(|known| entry.collections().eq(known)).unwrap_or(filings.len());
            if place == filings.len() {
                filings.push(entry.collections().map(String::from).collect());
            }
            let prints = [entry.fingerprint.as_str(), entry.game_id()].map(|print| u64::from_str_radix(print, 16));
            games.extend(prints.into_iter().flatten().map(|print| (print, place)));
        }
        KnownIds { games, filings, puzzles: library.puzzles().map(|puzzle| puzzle.id.clone()).collect() }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum BulkTask {
    /// From PGN files with these names, or with none from a service, to records.
    Games {
        known: KnownIds,
        now: u64,
        files: Vec<String>,
        collection: String,
    },
    Puzzles(KnownIds, PuzzleWish),
    CheckBackup,
    Restore,
    BackUp,
    Export,
}

/// Each is answered with one [`Batch`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum BulkRequest {
    Begin(BulkTask),
    Bytes(#[serde(with = "serde_bytes")] Vec<u8>),
    Records(Vec<Record>),
    /// For each id, what is stored of its game and of its entry.
    Games {
        ids: Vec<String>,
        values: Vec<Option<Value>>,
    },
    EndOfFile,
    /// Follows a batch that says [`Flow::More`].
    More,
    /// Answered with the text of this file, as far as some way past so many bytes, whatever task is under way.
    Decode(#[serde(with = "serde_bytes")] Vec<u8>, usize),
    /// Answered with the findings as text and a record to keep, whatever task is under way.
    Diagnose(Box<FindingsRequest>),
    /// Answered with their part of the index of positions, whatever task is under way. Each game has its key there
    /// and its id, and two of the values.
    Index {
        games: Vec<(u64, String)>,
        values: Vec<Option<Value>>,
    },
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Batch {
    /// To be merged into the store.
    pub records: Vec<Record>,
    /// To be added to the file that is being made.
    pub text: String,
    /// Of the whole task so far, this batch included.
    pub tally: JobTally,
    pub flow: Flow,
}

/// What the worker wants after a batch.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Flow {
    #[default]
    Next,
    /// It has more to give from the bytes that it has, which were packed.
    More,
    /// The rest of this file need not be read.
    SkipRest,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum BulkError {
    Backup(BackupError),
    File(FileFault),
    /// The worker could not be loaded, or has crashed.
    Broken,
}

/// The worker's state between two requests.
#[derive(Default)]
pub struct Bulk(Option<Work>);

enum Work {
    Games(Box<GameImport>),
    Puzzles(Box<PuzzleImport>),
    Restore(Restore),
    BackUp(Backup),
    Export(JobTally),
}

impl Bulk {
    pub fn work(&mut self, request: BulkRequest) -> Result<Batch, BulkError> {
        let text = |text| Batch { text, ..Batch::default() };
        Ok(match (request, &mut self.0) {
            (BulkRequest::Diagnose(request), _) => {
                let (findings, seen_games) = request.answer();
                Batch { records: vec![seen_games], ..text(findings.to_json()) }
            }
            (BulkRequest::Decode(bytes, most_bytes), _) => decode(&bytes, most_bytes)?,
            (BulkRequest::Index { games, values }, _) => games::index(&games, &values),
            (BulkRequest::Begin(task), work) => {
                *work = Some(Work::of(task));
                Batch::default()
            }
            (BulkRequest::Bytes(bytes), Some(Work::Games(import))) => import.read(Some(&bytes)),
            (BulkRequest::EndOfFile, Some(Work::Games(import))) => import.read(None),
            (BulkRequest::More, Some(Work::Games(import))) => import.next_batch(),
            (BulkRequest::Bytes(bytes), Some(Work::Puzzles(import))) => import.read(Some(&bytes)),
            (BulkRequest::EndOfFile, Some(Work::Puzzles(import))) => import.read(None),
            (BulkRequest::More, Some(Work::Puzzles(import))) => import.next_batch(),
            (BulkRequest::Bytes(bytes), Some(Work::Restore(restore))) => {
                restore.read(&bytes).map_err(BulkError::Backup)?
            }
            (BulkRequest::EndOfFile, Some(Work::Restore(restore))) => restore.finish().map_err(BulkError::Backup)?,
            (BulkRequest::Records(records), Some(Work::BackUp(backup))) => backup.write(&records),
            (BulkRequest::EndOfFile, Some(Work::BackUp(backup))) => backup.finish(),
            (BulkRequest::Games { ids, values }, Some(Work::Export(tally))) => games::export(&ids, &values, tally),
            _ => return Err(BulkError::Broken),
        })
    }

    /// As [`work`](Bulk::work), from [`BulkRequest::encode`] to [`Batch::decode`].
    pub fn answer(&mut self, request: &[u8]) -> Vec<u8> {
        let reply = postcard::from_bytes(request).map_err(|_| BulkError::Broken).and_then(|request| self.work(request));
        postcard::to_extend(&reply, Vec::new()).expect("a batch is plain data")
    }
}

impl BulkRequest {
    pub fn encode(&self) -> Vec<u8> {
        postcard::to_extend(self, Vec::new()).expect("a request is plain data")
    }
}

impl Batch {
    pub fn decode(reply: &[u8]) -> Result<Batch, BulkError> {
        postcard::from_bytes(reply).unwrap_or(Err(BulkError::Broken))
    }
}

impl Work {
    fn of(task: BulkTask) -> Work {
        match task {
            BulkTask::Games { known, now, files, collection } => {
                Work::Games(Box::new(GameImport::new(known, now, files, collection)))
            }
            BulkTask::Puzzles(known, wish) => Work::Puzzles(Box::new(PuzzleImport::new(known.puzzles, wish))),
            BulkTask::CheckBackup => Work::Restore(Restore::checking()),
            BulkTask::Restore => Work::Restore(Restore::default()),
            BulkTask::BackUp => Work::BackUp(Backup::default()),
            BulkTask::Export => Work::Export(JobTally::default()),
        }
    }
}

fn decode(bytes: &[u8], most_bytes: usize) -> Result<Batch, BulkError> {
    let (mut file, mut text) = (TextFile::new(&[".pgn"], Decoder::default()), String::new());
    file.feed(Some(bytes));
    file.feed(None);
    while text.len() <= most_bytes
        && let Some(piece) = file.next_piece()
    {
        match piece {
            FilePiece::Content(more) => text += &more,
            FilePiece::Member(_) if !text.is_empty() => text += "\n\n",
            FilePiece::Member(_) | FilePiece::Fault(FileFault::LostLetters) => {}
            FilePiece::Fault(fault) => return Err(BulkError::File(fault)),
        }
    }
    Ok(Batch { text, ..Batch::default() })
}
