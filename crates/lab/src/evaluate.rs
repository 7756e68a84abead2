//! A network's own output, with no search and no scaling, to hold it against a teacher or a reference.

use std::path::PathBuf;

use anyhow::Result;
use outpost_engine::Network;

use crate::support::read_weights;

#[derive(clap::Args)]
pub struct Options {
    network: PathBuf,
    /// One FEN or EPD record a line
    positions: PathBuf,
}

pub fn run(options: &Options) -> Result<()> {
    let positions: Vec<_> = crate::epd::read(&options.positions)?.into_iter().map(|record| record.position).collect();
    let values = Network::new(read_weights(&options.network)?).evaluate_each(&positions);
    for (position, value) in positions.iter().zip(values) {
        println!("{position};{value}");
    }
    Ok(())
}
