//! Where a job's pieces come from.

mod fetch;

use super::{Answer, Ask, BulkRequest, Job, JobFailure, JobFault, StoreAsk};
use crate::games::saved;
use fetch::Fetch;

/// Large enough that a transaction's own cost is small, and small enough for the page to store between two frames.
const SLICE_BYTES: u64 = 128 << 10;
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
    },
    Account(Fetch),
    /// Every record. `after` is where the next page starts, if there is one.
    Store {
        after: Option<String>,
    },
    Games {
        ids: Vec<String>,
        done: usize,
    },
    Spent,
}

impl Source {
    pub fn of(job: &Job) -> Source {
        let files = |sizes| Source::Files { sizes, file: 0, read: 0 };
        match job {
            Job::ImportGames { files: chosen, .. } => files(chosen.iter().map(|file| file.bytes).collect()),
            Job::ImportPuzzles(file, _) | Job::Restore(file) => files(vec![file.bytes]),
            Job::Fetch { account, most, .. } => Source::Account(Fetch::new(account.clone(), *most)),
            Job::BackUp => Source::Store { after: Some(String::new()) },
            Job::Export(ids) => Source::Games { ids: ids.clone(), done: 0 },
        }
    }

    pub fn next(&mut self) -> Next {
        match self {
            Source::Files { sizes, file, read } => match sizes.get(*file) {
                None => Next::Done,
                Some(&size) if *read < size => {
                    let start = std::mem::replace(read, size.min(*read + SLICE_BYTES));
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
            Source::Games { .. } | Source::Spent => Next::Done,
        }
    }

    /// Takes the answer to what [`next`](Source::next) asked.
    pub fn take(&mut self, answer: Answer) -> Next {
        match (self, answer) {
            (Source::Files { .. }, Answer::Bytes(Some(bytes))) => Next::Work(BulkRequest::Bytes(bytes)),
            (Source::Account(fetch), answer) => fetch.take(answer),
            (Source::Store { after }, Answer::Page(page)) => {
                *after = page.next;
                Next::Work(BulkRequest::Records(page.records))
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
        if let Source::Files { sizes, file, read } = self {
            *read = sizes.get(*file).copied().unwrap_or(0);
        }
    }

    pub fn percent(&self) -> Option<u8> {
        let (done, all) = match self {
            Source::Files { sizes, file, read } => (sizes[..*file].iter().sum::<u64>() + read, sizes.iter().sum()),
            Source::Games { ids, done } => (*done as u64, ids.len() as u64),
            Source::Account(_) | Source::Store { .. } | Source::Spent => return None,
        };
        (100 * done).checked_div(all).map(|percent| percent as u8)
    }

    /// What could not be had, although the job went on.
    pub fn faults(self) -> Vec<JobFault> {
        if let Source::Account(fetch) = self { fetch.missed.faults } else { Vec::new() }
    }
}
