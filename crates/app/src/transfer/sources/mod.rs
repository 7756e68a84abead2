//! Where a job's pieces come from.

mod fetch;

use std::mem::replace;

use super::{Answer, Ask, BulkRequest, FileInfo, Job, JobFailure, JobFault, StoreAsk};
use crate::games::saved;
use crate::reference::{Pick, Volume};
use crate::storage::Record;
use fetch::Fetch;

/// Large enough that a transaction's own cost is small, and small enough for the page to store between two frames.
const SLICE_BYTES: u64 = 128 << 10;
/// For a job whose records are few and large.
const LARGE_SLICE_BYTES: u64 = 1 << 20;
const GAMES_AT_ONCE: usize = 200;

pub(super) enum Next {
    Ask(Ask),
    Work(BulkRequest),
    Done,
    Fail(JobFailure),
}

#[derive(Debug)]
pub(super) enum Source {
    /// The files' sizes, the one that is being read, and how much of it has been.
    Files {
        sizes: Vec<u64>,
        file: usize,
        read: u64,
        slice: u64,
    },
    Account(Box<Fetch>),
    /// Every record. `after` is where the next page starts, if there is one.
    Store {
        after: Option<String>,
    },
    Games {
        ids: Vec<String>,
        done: usize,
    },
    /// The volumes that the reference collection of this name has, and then another source.
    Shelf(String, Box<Source>),
    Picks {
        picks: Vec<Pick>,
        done: usize,
        then: Box<Source>,
    },
    Spent,
}

/// Takes the volumes out of some records. Their attachments are read one volume at a time.
fn take_volumes(records: &mut Vec<Record>) -> Vec<Pick> {
    let mut picks = Vec::new();
    records.retain(|record| {
        let volume = Volume::read(&record.key, record.value.text());
        volume.map(|volume| picks.push(Pick { volume, places: Vec::new() })).is_none()
    });
    picks
}

impl Source {
    pub fn of(job: &Job) -> Source {
        let files = |chosen: &[FileInfo], slice| Source::Files {
            sizes: chosen.iter().map(|file| file.bytes).collect(),
            file: 0,
            read: 0,
            slice,
        };
        let picked = |picks| Source::Picks { picks, done: 0, then: Source::Spent.into() };
        match job {
            Job::ImportGames { files: chosen, .. } => files(chosen, SLICE_BYTES),
            Job::ImportReference { files: chosen, collection, .. } => {
                Source::Shelf(collection.clone(), files(chosen, LARGE_SLICE_BYTES).into())
            }
            Job::Copy { picks, .. } => picked(picks.iter().flat_map(|pick| pick.parts(2 * GAMES_AT_ONCE)).collect()),
            Job::ExportPicks(picks) => picked(picks.clone()),
            Job::ImportPuzzles(file, _) | Job::Restore(file) => files(std::slice::from_ref(file), SLICE_BYTES),
            Job::Fetch { account, most, .. } => Source::Account(Fetch::new(account.clone(), *most).into()),
            Job::BackUp => Source::Store { after: Some(String::new()) },
            Job::Export(ids) => Source::Games { ids: ids.clone(), done: 0 },
        }
    }

    pub fn next(&mut self) -> Next {
        match self {
            Source::Files { sizes, file, read, slice } => match sizes.get(*file) {
                None => Next::Done,
                Some(&size) if *read < size => {
                    let start = replace(read, size.min(*read + *slice));
                    Next::Ask(Ask::ReadFile(*file, start..*read))
                }
                Some(_) => {
                    *file += 1;
                    *read = 0;
                    Next::Work(BulkRequest::EndOfFile)
                }
            },
            Source::Account(fetch) => fetch.next(),
            Source::Store { after: Some(after) } => Next::Ask(Ask::Store(StoreAsk::Page(after.clone()))),
            Source::Store { after: None } => {
                *self = Source::Spent;
                Next::Work(BulkRequest::EndOfFile)
            }
            Source::Games { ids, done } if *done < ids.len() => {
                let games = ids[*done..].iter().take(GAMES_AT_ONCE).map(|id| saved::game_id(id));
                let keys = games.flat_map(saved::keys);
                Next::Ask(Ask::Store(StoreAsk::Get(keys.collect())))
            }
            Source::Shelf(name, _) => Next::Ask(Ask::Store(StoreAsk::Volumes(name.clone()))),
            Source::Picks { picks, done, then } => match picks.get(*done) {
                Some(pick) => Next::Ask(Ask::Store(StoreAsk::Get(pick.volume.attachment_keys().into()))),
                None => {
                    *self = replace(then, Source::Spent);
                    self.next()
                }
            },
            Source::Games { .. } | Source::Spent => Next::Done,
        }
    }

    /// Takes the answer to what [`next`](Source::next) asked.
    pub fn take(&mut self, answer: Answer) -> Next {
        match (&mut *self, answer) {
            (Source::Files { .. }, Answer::Bytes(Some(bytes))) => Next::Work(BulkRequest::Bytes(bytes)),
            (Source::Account(fetch), answer) => fetch.take(answer),
            (Source::Store { .. }, Answer::Page(mut page)) => {
                let then = Source::Store { after: page.next }.into();
                *self = Source::Picks { picks: take_volumes(&mut page.records), done: 0, then };
                Next::Work(BulkRequest::Records(page.records))
            }
            (Source::Shelf(_, then), Answer::Page(mut page)) => {
                let then = replace(then, Source::Spent.into());
                *self = Source::Picks { picks: take_volumes(&mut page.records), done: 0, then };
                self.next()
            }
            (Source::Picks { picks, done, .. }, Answer::Found(values)) if *done < picks.len() => {
                *done += 1;
                Next::Work(BulkRequest::Pick(picks[*done - 1].clone(), values))
            }
            (Source::Games { ids, done }, Answer::Found(values)) => {
                let ids: Vec<_> = ids[*done..].iter().take(GAMES_AT_ONCE).cloned().collect();
                *done += ids.len();
                Next::Work(BulkRequest::Games { ids, values })
            }
            _ => Next::Fail(JobFailure::FileUnreadable),
        }
    }

    pub fn skip_rest_of_file(&mut self) {
        if let Source::Files { sizes, file, read, .. } = self {
            *read = sizes.get(*file).copied().unwrap_or(0);
        }
    }

    pub fn percent(&self) -> Option<u8> {
        let (done, all) = match self {
            Source::Files { sizes, file, read, .. } => (sizes[..*file].iter().sum::<u64>() + read, sizes.iter().sum()),
            Source::Games { ids, done } => (*done as u64, ids.len() as u64),
            Source::Picks { picks, done, then } if matches!(**then, Source::Spent) => {
                (*done as u64, picks.len() as u64)
            }
            _ => return None,
        };
        (100 * done).checked_div(all).map(|percent| percent as u8)
    }

    /// What could not be had, although the job went on.
    pub fn faults(self) -> Vec<JobFault> {
        if let Source::Account(fetch) = self { fetch.missed.faults } else { Vec::new() }
    }
}
