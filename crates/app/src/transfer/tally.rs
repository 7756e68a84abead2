use outpost_rules::pgn;
use outpost_tutor::PuzzleError;
use serde::{Deserialize, Serialize};

use super::FileFault;

const FAULTS_KEPT: usize = 20;

/// What has come of a job so far.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct JobTally {
    pub added: usize,
    pub duplicates: usize,
    /// How many of those are in each other collection. The empty name stands for the player's own games.
    pub elsewhere: Vec<(String, usize)>,
    /// Kept as far as they could be read.
    pub cut_short: usize,
    pub refused: usize,
    /// They do not fit the import's query.
    pub passed_over: usize,
    /// The reference collection that has the games, once there is one.
    pub reference: Option<String>,
    /// The first few.
    pub faults: Vec<JobFault>,
}

/// Something that went wrong, although the job went on.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum JobFault {
    /// In the file of this name, which is one of several.
    InFile(String, Box<JobFault>),
    File(FileFault),
    /// With the game's number in its file.
    Game(usize, pgn::Fault),
    /// With the number of the row.
    Puzzle(usize, PuzzleError),
    /// The library holds so many puzzles, and can take no more.
    TooManyPuzzles(usize),
    /// Only so many bytes of a file were read.
    TooLong(usize),
    /// A month, as `2020/02`, that chess.com did not send.
    MissingMonth(String),
    /// The key of a backup's record.
    RecordSetAside(String),
    /// The id of a game that could not be exported.
    DamagedGame(String),
    /// Some games of the reference collection of this name cannot be read.
    DamagedVolume(String),
    /// An exported comment has `)` for `}`.
    BracesChanged,
}

impl JobFault {
    /// One that tells why the rest of a file is missing.
    fn ends_file(&self) -> bool {
        match self {
            JobFault::InFile(_, fault) => fault.ends_file(),
            fault => matches!(fault, JobFault::File(fault) if *fault != FileFault::LostLetters),
        }
    }
}

impl JobTally {
    pub(super) fn note_fault(&mut self, fault: JobFault) {
        if (self.faults.len() < FAULTS_KEPT || fault.ends_file()) && !self.faults.contains(&fault) {
            self.faults.push(fault);
        }
    }

    pub(super) fn note_duplicate(&mut self, elsewhere: Option<&str>) {
        self.duplicates += 1;
        let Some(collection) = elsewhere else { return };
        match self.elsewhere.iter_mut().find(|(known, _)| known == collection) {
            Some((_, games)) => *games += 1,
            None => self.elsewhere.push((collection.into(), 1)),
        }
    }

    pub fn total(&self) -> usize {
        self.added + self.duplicates + self.refused + self.passed_over
    }
}
