//! Makes the tutor's table of opening names.

use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use outpost_rules::pgn;

use crate::support::{read_text, replace_file};

#[derive(clap::Args)]
pub struct Options {
    /// Tab-separated files with the columns eco, name and pgn
    #[arg(required = true)]
    tables: Vec<PathBuf>,
    #[arg(long, default_value = "crates/tutor/src/openings.tsv")]
    out: PathBuf,
}

pub fn run(options: &Options) -> Result<()> {
    let mut openings = Vec::new();
    for path in &options.tables {
        for (row, number) in read_text(path)?.lines().zip(1..).skip(1) {
            openings.push(replay(row).with_context(|| format!("{}, line {number}", path.display()))?);
        }
    }
    openings.sort();
    let (mut table, mut previous) = (String::new(), &[][..]);
    for (moves, code_and_name) in &openings {
        let shared = moves.iter().zip(previous).take_while(|(a, b)| a == b).count();
        table += &format!("{shared}\t{}\t{code_and_name}\n", moves[shared..].join(" "));
        previous = moves;
    }
    println!("{} openings", openings.len());
    replace_file(&options.out, table.as_bytes())
}

fn replay(row: &str) -> Result<(Vec<String>, String)> {
    let [eco, name, moves, ..] = row.split('\t').collect::<Vec<_>>()[..] else { bail!("three columns are needed") };
    let game = pgn::read(moves).pop().context("there are no moves")?;
    if let Some(fault) = game.fault {
        bail!(fault.cause);
    }
    Ok((game.tree.main_history().moves().iter().map(|mv| mv.bits().to_string()).collect(), format!("{eco}\t{name}")))
}
