//! Lazy SMP: helpers search the same position as the main thread, and share only the table.
//!
//! Natively they are threads. In a browser each is a worker with its own copy of this program, which the host runs.

use std::sync::Arc;
use std::thread;

use outpost_protocol::{Limits, Report};
use outpost_rules::{History, Move};
use serde::{Deserialize, Serialize};

use crate::goal::Goal;
use crate::memory::{LentMemory, Memory};
use crate::search::{Assignment, HelperSeat, Params, Searcher, Table};
use crate::task::finish;
use crate::{Network, Shape};

const STACK_BYTES: usize = 8 << 20;

/// What a host does to run helpers in workers of their own.
pub trait Workers {
    /// Zeros, which replace the memory last shared. `None`, changing nothing, if there is not that much.
    fn share_memory(&mut self, words: u32) -> Option<LentMemory>;

    /// Keeps this many workers, and has each make a new [`Helper`] from that memory and this network.
    fn prepare(&mut self, count: usize, network: Shape);

    /// Whether all have done so, or have failed.
    fn are_ready(&self) -> bool;

    /// Has each run [`Helper::search`].
    fn search(&mut self, job: &HelperJob);
}

/// One search, as the helpers are told of it.
#[derive(Clone, Serialize, Deserialize)]
pub struct HelperJob {
    pub(crate) number: u32,
    pub(crate) game: History,
    pub(crate) goal: Goal,
    pub(crate) root_moves: Vec<Move>,
}

/// One helper's search, with what it has learned.
pub struct Helper {
    searcher: Searcher,
    table: Arc<Table>,
    thread: usize,
}

impl Helper {
    /// The helpers of a search are numbered from 1.
    pub fn new(thread: usize, network: Arc<Network>, memory: LentMemory) -> Helper {
        Helper::with_table(thread, network, Params::TUNED, Arc::new(Table::new(Memory::Lent(memory))))
    }

    fn with_table(thread: usize, network: Arc<Network>, params: Params, table: Arc<Table>) -> Helper {
        Helper { searcher: Searcher::new(network, params, table.clone()), table, thread }
    }

    /// Returns once the main thread has ended its search.
    pub fn search(&mut self, job: &HelperJob) -> Report {
        let seat = HelperSeat { table: self.table.clone(), thread: self.thread, search: job.number };
        if !seat.check_in(0) {
            return Report::default();
        }
        self.table.start_search(job.number);
        let mut limits = Limits::default();
        limits.root_moves.clone_from(&job.root_moves);
        let (game, goal, signals) = (&job.game, job.goal, Arc::default());
        let assignment = Assignment { game, goal, limits: &limits, clock: || 0, signals, seat: Some(seat) };
        finish(self.searcher.think(assignment, &mut |_| ()))
    }
}

pub(crate) enum Helpers {
    Threads { idle: Vec<Helper>, busy: Vec<thread::JoinHandle<(Report, Helper)>> },
    Workers(Box<dyn Workers>),
}

impl Helpers {
    pub fn threads() -> Helpers {
        Helpers::Threads { idle: Vec::new(), busy: Vec::new() }
    }

    pub fn can_run(&self) -> bool {
        matches!(self, Helpers::Workers(_)) || !cfg!(target_family = "wasm")
    }

    /// Memory for an empty table that so many helpers can reach. `None` if there is not that much.
    pub fn new_memory(&mut self, megabytes: usize, count: usize) -> Option<Memory> {
        match self {
            Helpers::Workers(workers) if count > 0 => {
                workers.share_memory(Memory::words_for(megabytes)?.try_into().ok()?).map(Memory::Lent)
            }
            _ => Memory::own(megabytes),
        }
    }

    /// Has so many helpers start afresh.
    pub fn prepare(&mut self, count: usize, network: &Arc<Network>, params: Params, table: &Arc<Table>) {
        match self {
            Helpers::Threads { idle, .. } => {
                *idle = (1..=count)
                    .map(|thread| Helper::with_table(thread, network.clone(), params, table.clone()))
                    .collect();
            }
            Helpers::Workers(workers) => workers.prepare(count, network.shape()),
        }
    }

    pub fn are_ready(&self) -> bool {
        match self {
            Helpers::Threads { .. } => true,
            Helpers::Workers(workers) => workers.are_ready(),
        }
    }

    pub fn start(&mut self, job: &HelperJob) {
        match self {
            Helpers::Threads { idle, busy } => {
                for mut helper in idle.drain(..) {
                    let job = job.clone();
                    let work = move || (helper.search(&job), helper);
                    busy.extend(thread::Builder::new().stack_size(STACK_BYTES).spawn(work));
                }
            }
            Helpers::Workers(workers) => workers.search(job),
        }
    }

    /// The threads' reports, once the search has ended. Workers give none, so that no answer waits on a message.
    pub fn collect(&mut self) -> Vec<Report> {
        let Helpers::Threads { idle, busy } = self else { return Vec::new() };
        let (reports, helpers): (Vec<Report>, Vec<Helper>) = busy.drain(..).filter_map(|it| it.join().ok()).unzip();
        idle.extend(helpers);
        reports
    }
}
