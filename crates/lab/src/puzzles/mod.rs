pub mod audit;
mod difficulty;
pub mod mine;
pub mod motifs;
pub mod rate;
mod soundness;
mod trees;

use std::path::Path;

use anyhow::{Context, Result};
use outpost_tutor::{Puzzle, PuzzleReader};

use crate::support::{read_text, replace_file};

fn read(path: &Path) -> Result<Vec<Puzzle>> {
    let (mut reader, mut puzzles) = (PuzzleReader::default(), Vec::new());
    for (row, number) in read_text(path)?.lines().zip(1..) {
        puzzles.extend(reader.read(row).with_context(|| format!("{}, line {number}", path.display()))?);
    }
    Ok(puzzles)
}

fn write(path: &Path, puzzles: &[Puzzle]) -> Result<()> {
    let rows: String = puzzles.iter().map(|puzzle| format!("{puzzle}\n")).collect();
    replace_file(path, format!("{}\n{rows}", Puzzle::HEADER).as_bytes())
}
