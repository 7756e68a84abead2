//! A network as plain numbers, which the GPU trainer reads and writes: for each row, its step and then its weights, as
//! little-endian 16-bit numbers.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use outpost_engine::lab::layout::{Shape, WIDTH};
use outpost_engine::lab::{Row, Weights};

use super::grow;
use crate::support::{read_weights, replace_file};

#[derive(clap::Args)]
pub struct Compress {
    /// The plain numbers of a small or a large network
    plain: PathBuf,
    /// The network to write
    #[arg(long)]
    out: PathBuf,
}

#[derive(clap::Args)]
pub struct Expand {
    network: PathBuf,
    /// The plain numbers to write
    #[arg(long)]
    out: PathBuf,
    /// Make a small network into the large one that evaluates just as it does
    #[arg(long)]
    large: bool,
}

pub fn compress(options: &Compress) -> Result<()> {
    let name = options.plain.display();
    let bytes = std::fs::read(&options.plain).with_context(|| format!("cannot read {name}"))?;
    let shape = [Shape::Small, Shape::Large].into_iter().find(|shape| bytes.len() == 2 * shape.rows() * (1 + WIDTH));
    let shape =
        shape.with_context(|| format!("{name} does not hold a network's rows of a step and {WIDTH} weights"))?;
    let numbers: Vec<i16> = bytes.as_chunks().0.iter().copied().map(i16::from_le_bytes).collect();
    let mut weights = Weights { shape, rows: Vec::new(), steps: Vec::new() };
    for (nth, [step, row @ ..]) in numbers.as_chunks::<{ 1 + WIDTH }>().0.iter().enumerate() {
        let is_sound = (1..=255).contains(step) && row.iter().all(|weight| weight % step == 0);
        ensure!(is_sound, "the weights of row {nth} are not multiples of a step from 1 to 255");
        weights.steps.push(*step as u8);
        weights.rows.push(Row(*row));
    }
    replace_file(&options.out, &weights.to_bytes())
}

pub fn expand(options: &Expand) -> Result<()> {
    let mut weights = read_weights(&options.network)?;
    if options.large && weights.shape == Shape::Small {
        weights = grow::to_large(&weights);
    }
    let rows = weights.steps.iter().zip(&weights.rows);
    let numbers = rows.flat_map(|(&step, row)| std::iter::once(i16::from(step)).chain(row.0));
    replace_file(&options.out, &numbers.flat_map(i16::to_le_bytes).collect::<Vec<u8>>())
}
