use std::io::Write;

use anyhow::{Context, Result};
use outpost_rules::Position;

pub fn run(depth: u32, fen: Option<&str>, out: &mut impl Write) -> Result<()> {
    let position: Position = fen.map(str::parse).transpose().context("bad FEN")?.unwrap_or_default();
    let mut total = u64::from(depth == 0);
    for mv in position.legal_moves().into_iter().filter(|_| depth > 0) {
        let leaves = position.after(mv).perft(depth - 1);
        writeln!(out, "{}: {leaves}", mv.uci(position.variant()))?;
        total += leaves;
    }
    Ok(writeln!(out, "\nNodes searched: {total}")?)
}
