//! Checks every puzzle of a file again.

use std::path::PathBuf;

use anyhow::Result;
use outpost_engine::{Engine, Network};
use outpost_tutor::Puzzle;
use rayon::prelude::*;

use super::soundness::Standard;
use crate::support::{clock, progress_bar};

#[derive(clap::Args)]
pub struct Options {
    /// The puzzle file, which is rewritten; the puzzles that stay keep their ids
    file: PathBuf,
    /// Nodes for each move of a solution
    #[arg(long, default_value_t = 120_000)]
    nodes: u64,
}

pub fn run(options: &Options) -> Result<()> {
    // A little below what mining asks, so that a puzzle is not lost to the noise of a search.
    let standard = Standard { nodes: options.nodes, winning: 70.0, least_gap: 28.0 };
    let puzzles = super::read(&options.file)?;
    let bar = progress_bar(0, puzzles.len() as u64);
    let judge = |engine: &mut Engine, puzzle: Puzzle| {
        bar.inc(1);
        engine.new_game();
        (standard.is_met(engine, &puzzle.solution()), puzzle)
    };
    let new_engine = || Engine::new(Network::strongest(), clock);
    let judged: Vec<_> = puzzles.into_par_iter().with_min_len(16).map_init(new_engine, judge).collect();
    bar.finish_and_clear();
    let (sound, unsound): (Vec<_>, Vec<_>) = judged.into_iter().partition(|&(is_sound, _)| is_sound);
    let dropped: Vec<_> = unsound.iter().map(|(_, puzzle)| puzzle.id.as_str()).collect();
    println!("kept {} and dropped {}: {}", sound.len(), dropped.len(), dropped.join(" "));
    super::write(&options.file, &sound.into_iter().map(|(_, puzzle)| puzzle).collect::<Vec<_>>())
}
