//! Makes the tutor's table of opening names.

use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};
use outpost_rules::{Move, Position, pgn};

use crate::support::{read_text, replace_file};

#[derive(clap::Args)]
pub struct Options {
    /// Tab-separated files with the columns eco, name and pgn
    #[arg(required = true)]
    tables: Vec<PathBuf>,
    /// The folder for the two files
    #[arg(long, default_value = "crates/tutor/src")]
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
    let mut moves = String::new();
    let mut names = String::new();
    let mut previous = "";
    for (line, code_and_name) in &openings {
        let shared = line.bytes().zip(previous.bytes()).take_while(|(a, b)| a == b).count();
        moves += &format!("{}{}\n", letter(shared)?, &line[shared..]);
        names += &format!("{code_and_name}\n");
        previous = line;
    }
    println!("{} openings", openings.len());
    replace_file(&options.out.join("opening_moves.txt"), moves.as_bytes())?;
    replace_file(&options.out.join("opening_names.txt"), names.as_bytes())
}

fn letter(number: usize) -> Result<char> {
    let letter = char::from_u32(u32::from(b'0') + number as u32).filter(char::is_ascii_graphic);
    letter.with_context(|| format!("{number} is too great to write as one character"))
}

/// A letter for each move, and the code with the name.
fn replay(row: &str) -> Result<(String, String)> {
    let [eco, name, moves, ..] = row.split('\t').collect::<Vec<_>>()[..] else { bail!("three columns are needed") };
    ensure!(eco.len() == 3, "“{eco}” is not a code such as B20");
    let game = pgn::read(moves).pop().context("there are no moves")?;
    if let Some(fault) = game.fault {
        bail!(fault.cause);
    }
    let place = |(before, mv): (&Position, Move)| {
        letter(before.legal_moves().iter().position(|&other| other == mv).context("a move is not legal")?)
    };
    Ok((game.tree.main_history().steps().map(place).collect::<Result<_>>()?, format!("{eco}{name}")))
}
