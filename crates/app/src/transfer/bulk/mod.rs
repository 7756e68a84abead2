//! The work of the bulk worker: decoding and parsing files, and writing them. It touches no storage and no network.

mod backup;
mod files;
mod games;
mod parcel;
mod puzzles;
mod reference;

use outpost_rules::pgn::Decoder;
use outpost_tutor::PuzzleWish;
use serde::{Deserialize, Serialize};

use super::file::TextFile;
use super::{BackupError, FileFault, FilePiece, JobTally};
use crate::reference::{Desk, Pick, Question, Reply};
use crate::storage::{Library, Record, Value};
use crate::training::FindingsRequest;
use backup::{Backup, Restore};
use games::GameImport;
pub use parcel::pack_parcel;
use puzzles::PuzzleImport;
use reference::ReferenceImport;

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
        query: String,
    },
    /// From the volumes that a reference collection has, and then PGN files with these names, to more volumes.
    Reference {
        files: Vec<String>,
        collection: String,
        query: String,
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
    /// With what is stored of its volume's attachments.
    Pick(Pick, Vec<Option<Value>>),
    EndOfFile,
    /// Follows a batch that says [`Flow::More`].
    More,
    /// Answered with the text of this file, as far as some way past so many bytes, whatever task is under way.
    Decode(#[serde(with = "serde_bytes")] Vec<u8>, usize),
    /// Answered with how many games this start of a file has, as added, whatever task is under way.
    Survey(#[serde(with = "serde_bytes")] Vec<u8>),
    /// About the one reference collection that this worker holds.
    Consult(Box<Question>),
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
    pub reply: Option<Box<Reply>>,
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
pub struct Bulk {
    work: Option<Work>,
    desk: Desk,
}

enum Work {
    Games(Box<GameImport>),
    Reference(Box<ReferenceImport>),
    Puzzles(Box<PuzzleImport>),
    Restore(Restore),
    BackUp(Backup),
    Export(JobTally),
}

impl Bulk {
    pub fn work(&mut self, request: BulkRequest) -> Result<Batch, BulkError> {
        let text = |text| Batch { text, ..Batch::default() };
        Ok(match (request, &mut self.work) {
            (BulkRequest::Diagnose(request), _) => {
                let (findings, seen_games) = request.answer();
                Batch { records: vec![seen_games], ..text(findings.to_json()) }
            }
            (BulkRequest::Decode(bytes, most_bytes), _) => decode(&bytes, most_bytes)?,
            (BulkRequest::Survey(bytes), _) => survey(&bytes),
            (BulkRequest::Consult(question), _) => {
                Batch { reply: Some(self.desk.answer(*question).into()), ..Batch::default() }
            }
            (BulkRequest::Index { games, values }, _) => games::index(&games, &values),
            (BulkRequest::Begin(task), work) => {
                *work = Some(Work::of(task).ok_or(BulkError::Broken)?);
                Batch::default()
            }
            (BulkRequest::Bytes(bytes), Some(Work::Games(import))) => import.read(Some(&bytes)),
            (BulkRequest::EndOfFile, Some(Work::Games(import))) => import.read(None),
            (BulkRequest::More, Some(Work::Games(import))) => import.next_batch(),
            (BulkRequest::Pick(pick, stored), Some(Work::Games(import))) => import.copy(&pick, &stored),
            (BulkRequest::Pick(_, stored), Some(Work::Reference(import))) => import.know(&stored),
            (BulkRequest::Bytes(bytes), Some(Work::Reference(import))) => import.read(Some(&bytes)),
            (BulkRequest::EndOfFile, Some(Work::Reference(import))) => import.read(None),
            (BulkRequest::More, Some(Work::Reference(import))) => import.next_batch(),
            (BulkRequest::Bytes(bytes), Some(Work::Puzzles(import))) => import.read(Some(&bytes)),
            (BulkRequest::EndOfFile, Some(Work::Puzzles(import))) => import.read(None),
            (BulkRequest::More, Some(Work::Puzzles(import))) => import.next_batch(),
            (BulkRequest::Bytes(bytes), Some(Work::Restore(restore))) => {
                restore.read(&bytes).map_err(BulkError::Backup)?
            }
            (BulkRequest::EndOfFile, Some(Work::Restore(restore))) => restore.finish().map_err(BulkError::Backup)?,
            (BulkRequest::Records(records), Some(Work::BackUp(backup))) => backup.write(&records),
            (BulkRequest::Pick(pick, stored), Some(Work::BackUp(backup))) => backup.carry(&pick.volume, &stored),
            (BulkRequest::Pick(pick, stored), Some(Work::Export(tally))) => games::export_pick(&pick, &stored, tally),
            (BulkRequest::EndOfFile, Some(Work::BackUp(backup))) => backup.finish(),
            (BulkRequest::Games { ids, values }, Some(Work::Export(tally))) => games::export(&ids, &values, tally),
            _ => return Err(BulkError::Broken),
        })
    }

    /// As [`work`](Bulk::work), from [`BulkRequest::encode`] to [`Batch::decode`].
    pub fn answer(&mut self, request: &[u8]) -> Vec<u8> {
        let reply = postcard::from_bytes(request).map_err(|_| BulkError::Broken).and_then(|request| self.work(request));
        postcard::to_allocvec(&reply).expect("a batch is plain data")
    }

    /// Work that another core can do, by [`pack_parcel`]. What is not taken before the next request is done here.
    pub fn take_parcel(&mut self) -> Option<Vec<u8>> {
        if let Some(Work::Reference(import)) = &mut self.work { import.take_parcel() } else { None }
    }

    /// Takes what has come of the earliest parcel that is still out. If that cannot be read, the task is broken.
    pub fn deliver(&mut self, packed: &[u8]) {
        match (&mut self.work, postcard::from_bytes(packed)) {
            (Some(Work::Reference(import)), Ok(harvest)) => import.deliver(harvest),
            _ => self.work = None,
        }
    }

    /// Whether it has nothing left to do but to wait for its parcels.
    pub fn awaits_parcels(&self) -> bool {
        matches!(&self.work, Some(Work::Reference(import)) if import.has_read_all())
    }
}

impl BulkRequest {
    pub fn encode(&self) -> Vec<u8> {
        postcard::to_allocvec(self).expect("a request is plain data")
    }
}

impl Batch {
    pub fn decode(reply: &[u8]) -> Result<Batch, BulkError> {
        postcard::from_bytes(reply).unwrap_or(Err(BulkError::Broken))
    }
}

impl Work {
    /// `None` if its query cannot be read, which the page has checked.
    fn of(task: BulkTask) -> Option<Work> {
        Some(match task {
            BulkTask::Games { known, now, files, collection, query } => {
                Work::Games(Box::new(GameImport::new(known, now, files, collection, query.parse().ok()?)))
            }
            BulkTask::Reference { files, collection, query } => {
                Work::Reference(Box::new(ReferenceImport::new(files, collection, query.clone(), query.parse().ok()?)))
            }
            BulkTask::Puzzles(known, wish) => Work::Puzzles(Box::new(PuzzleImport::new(known.puzzles, wish))),
            BulkTask::CheckBackup => Work::Restore(Restore::checking()),
            BulkTask::Restore => Work::Restore(Restore::default()),
            BulkTask::BackUp => Work::BackUp(Backup::default()),
            BulkTask::Export => Work::Export(JobTally::default()),
        })
    }
}

fn file_of(bytes: &[u8]) -> TextFile {
    let mut file = TextFile::new(&[".pgn"], Decoder::default());
    file.feed(Some(bytes));
    file.feed(None);
    file
}

fn survey(bytes: &[u8]) -> Batch {
    let (mut file, mut tally) = (file_of(bytes), JobTally::default());
    while let Some(piece) = file.next_piece() {
        if let FilePiece::Content(text) = piece {
            tally.added += text.matches("[White ").count();
        }
    }
    Batch { tally, ..Batch::default() }
}

fn decode(bytes: &[u8], most_bytes: usize) -> Result<Batch, BulkError> {
    let (mut file, mut text) = (file_of(bytes), String::new());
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
