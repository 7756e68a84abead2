//! `outpost find`: the games of a file that fit a query.

use std::io::{BufWriter, Write};
use std::path::PathBuf;

use anyhow::{Result, anyhow};
use outpost_app::games::{FileGame, GameQuery};
use outpost_rules::pgn::Skimmed;
use outpost_words::{Say, t};

use crate::{games, visible};

#[derive(clap::Args)]
pub struct Options {
    #[arg(help = t!("terminal-help-file"))]
    file: PathBuf,
    #[arg(required = true, help = t!("database-help-query"))]
    query: Vec<String>,
    #[arg(long, help = t!("database-help-count"))]
    count: bool,
}

pub fn run(options: &Options, out: &mut impl Write) -> Result<()> {
    let query = options.query.join(" ").parse::<GameQuery>().map_err(|fault| anyhow!(fault.say()))?;
    let find = |game: &Skimmed<'_>| {
        query.test(&FileGame::new(game))?;
        Some(if options.count { String::new() } else { visible::text(&(game.to_pgn() + "\n")).into_owned() })
    };
    let (mut out, mut found) = (BufWriter::with_capacity(1 << 16, out), 0u64);
    let reading = games::search(&options.file, find, |text| {
        found += 1;
        out.write_all(text.as_bytes())
    });
    if options.count && reading.has_answer() {
        writeln!(out, "{found}")?;
    }
    out.flush()?;
    reading.outcome
}
