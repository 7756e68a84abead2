//! Drawing records from data files that are larger than memory, and may still be growing.

use std::fs::File;
use std::io::{Read, Seek, SeekFrom};
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use outpost_rules::Random;

use crate::data::record::{self, Record};

/// Records are read in runs of this many, from random places.
const RUN: u64 = 2048;
/// Each record waits among this many others, so that a batch has few from any one game.
const MOST_WAITING: u64 = 32_000_000;
const HELD_OUT_RUNS: u64 = 32_768;

pub struct Stream {
    files: Vec<File>,
    waiting: Vec<Record>,
    random: Random,
}

impl Stream {
    pub fn open(paths: &[PathBuf], seed: u64) -> Result<Stream> {
        let open = |path: &PathBuf| File::open(path).with_context(|| format!("cannot read {}", path.display()));
        let files = paths.iter().map(open).collect::<Result<_>>()?;
        Ok(Stream { files, waiting: Vec::new(), random: Random::new(seed) })
    }

    /// The held-out records among runs spread evenly over the data.
    pub fn held_out(&mut self) -> Result<Vec<Record>> {
        let total = self.lengths()?.iter().sum::<u64>();
        let mut records = Vec::new();
        for start in (0..total).step_by((total / HELD_OUT_RUNS).max(RUN) as usize) {
            records.extend(self.read_run(start)?.into_iter().filter(Record::is_held_out));
        }
        let has_both_kinds = !records.is_empty() && (records.len() as u64) < total / 2;
        ensure!(has_both_kinds, "too little data: it needs a few hundred games at least");
        Ok(records)
    }

    /// Records to learn from.
    pub fn draw(&mut self, count: usize) -> Result<Vec<Record>> {
        let total = self.lengths()?.iter().sum::<u64>();
        ensure!(total > 0, "the data files are empty");
        while self.waiting.len() < count + total.min(MOST_WAITING) as usize {
            let start = self.random.bits() % total / RUN * RUN;
            let run = self.read_run(start)?;
            self.waiting.extend(run.into_iter().filter(|record| !record.is_held_out()));
        }
        let take = |_| self.waiting.swap_remove(self.random.below(self.waiting.len() as u32) as usize);
        Ok((0..count).map(take).collect())
    }

    fn lengths(&self) -> Result<Vec<u64>> {
        self.files.iter().map(|file| Ok(file.metadata()?.len() / record::SIZE as u64)).collect()
    }

    /// `start` counts records through all the files. A run stops at the end of its file.
    fn read_run(&mut self, mut start: u64) -> Result<Vec<Record>> {
        for (length, file) in self.lengths()?.into_iter().zip(&mut self.files) {
            if start < length {
                let mut bytes = vec![0; RUN.min(length - start) as usize * record::SIZE];
                file.seek(SeekFrom::Start(start * record::SIZE as u64))?;
                file.read_exact(&mut bytes)?;
                return Ok(bytes.as_chunks().0.iter().copied().map(Record).collect());
            }
            start -= length;
        }
        Ok(Vec::new())
    }
}
