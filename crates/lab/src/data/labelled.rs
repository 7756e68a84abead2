//! Filling a data file with positions that the teacher labels here.

use std::fs::{File, OpenOptions};
use std::io::{Seek, SeekFrom, Write};
use std::path::PathBuf;
use std::sync::Mutex;

use anyhow::{Context, Result, anyhow};
use outpost_rules::Random;

use super::Source;
use super::record::{self, Record};
use super::sampler::Sampler;
use super::starts::Starts;
use super::teacher::{Labeller, Teacher};
use crate::support::progress_bar;

/// Playing and labelling take turns by this many positions, so that each has the processor's cache to itself.
const TURN: u64 = 20_000;

#[derive(clap::Args)]
pub struct Options {
    /// The data file; a run that was stopped carries on from its end
    file: PathBuf,
    /// Stop when the file holds this many positions
    #[arg(long)]
    positions: u64,
    /// The file from the `teacher` command
    #[arg(long)]
    teacher: PathBuf,
    #[command(flatten)]
    source: Source,
}

pub fn run(options: &Options) -> Result<()> {
    let teacher = Teacher::read(&options.teacher)?;
    let starts = Starts::read(&options.source.starts)?;
    let opened = OpenOptions::new().create(true).write(true).truncate(false).open(&options.file);
    let mut file = opened.with_context(|| format!("cannot open {}", options.file.display()))?;
    // A record that a kill cut short is written over.
    let resumed_at = file.metadata()?.len() / record::SIZE as u64;
    file.seek(SeekFrom::Start(resumed_at * record::SIZE as u64))?;

    let file: Mutex<File> = Mutex::new(file);
    let bar = progress_bar(resumed_at, options.positions);
    options.source.on_each_thread(|_, seed| {
        let mut sampler = Sampler::new(&starts, seed ^ Random::new(resumed_at).bits())?;
        let mut labeller = Labeller::new(&teacher);
        while bar.position() < options.positions {
            let wanted = TURN.min(options.positions.saturating_sub(bar.position()));
            let mut positions = Vec::new();
            while (positions.len() as u64) < wanted {
                let (of_game, tag) = sampler.sample_game()?;
                positions.extend(of_game.into_iter().map(|position| (position, tag)));
            }
            let label = |(position, tag): &(_, u8)| Record::new(position, labeller.label(position), *tag).0;
            let records: Vec<_> = positions.iter().map(label).collect();
            file.lock().map_err(|_| anyhow!("another thread failed"))?.write_all(records.as_flattened())?;
            bar.inc(records.len() as u64);
        }
        Ok(())
    })?;
    bar.finish();
    Ok(())
}
