//! Turning a network's plain numbers into its file.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use outpost_engine::lab::layout::{ROWS, WIDTH};
use outpost_engine::lab::{Row, Weights};

use crate::support::replace_file;

#[derive(clap::Args)]
pub struct Options {
    /// For each row, its step and then its weights, as little-endian 16-bit numbers
    plain: PathBuf,
    /// The network to write
    #[arg(long)]
    out: PathBuf,
}

pub fn run(options: &Options) -> Result<()> {
    let name = options.plain.display();
    let bytes = std::fs::read(&options.plain).with_context(|| format!("cannot read {name}"))?;
    ensure!(bytes.len() == 2 * ROWS * (1 + WIDTH), "{name} does not hold {ROWS} rows of a step and {WIDTH} weights");
    let numbers: Vec<i16> = bytes.as_chunks().0.iter().copied().map(i16::from_le_bytes).collect();
    let mut weights = Weights { rows: Vec::new(), steps: Vec::new() };
    for (nth, [step, row @ ..]) in numbers.as_chunks::<{ 1 + WIDTH }>().0.iter().enumerate() {
        let is_sound = (1..=255).contains(step) && row.iter().all(|weight| weight % step == 0);
        ensure!(is_sound, "the weights of row {nth} are not multiples of a step from 1 to 255");
        weights.steps.push(*step as u8);
        weights.rows.push(Row(*row));
    }
    replace_file(&options.out, &weights.to_bytes())
}
