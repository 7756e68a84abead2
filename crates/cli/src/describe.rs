use std::io::Write;

use anyhow::{Context, Result};
use outpost_engine::DescriptorSettings;
use outpost_rules::{Position, Setup};

/// Any readable board is described, and one that no game could reach is then reported as a fault.
pub fn run(fen: &str, out: &mut impl Write) -> Result<()> {
    let setup: Setup = fen.parse().context("bad FEN")?;
    let description = DescriptorSettings::default().describe(&setup.board);
    writeln!(out, "{}", serde_json::to_string_pretty(&description)?)?;
    Position::try_from(setup).context("the position is not legal")?;
    Ok(())
}
