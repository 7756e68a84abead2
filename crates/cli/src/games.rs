//! Reads the games of a PGN file, for every command that takes one.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use outpost_rules::Color;
use outpost_rules::pgn::{Decoder, Game, Reader};
use outpost_tutor::words;

use crate::visible;

/// Hands over each game of a PGN file as soon as it is read. Faults are reported, and make the whole an error.
pub fn for_each(path: &Path, mut take: impl FnMut(Game) -> io::Result<()>) -> Result<()> {
    let mut count = 0u64;
    let mut faulty = 0u64;
    let mut deliver = |game: Game| {
        count += 1;
        if let Some(fault) = &game.fault {
            faulty += 1;
            warn(&format!("game {count}, {fault}"));
        }
        take(game)
    };
    let mut reader = Reader::default();
    let mut has_text = false;
    for_each_piece(path, |text| {
        has_text = has_text || !text.trim_start_matches('\u{feff}').trim().is_empty();
        reader.read(text).into_iter().try_for_each(&mut deliver)
    })?;
    reader.finish().into_iter().try_for_each(deliver)?;
    if !has_text {
        warn(&format!("{} is empty", path.display()));
    }
    ensure!(count > 0 || !has_text, "{} holds no game", path.display());
    ensure!(faulty == 0, "{faulty} of {count} games could not be read in full");
    Ok(())
}

fn for_each_piece(path: &Path, mut take: impl FnMut(&str) -> io::Result<()>) -> Result<()> {
    let mut input: Box<dyn Read> = match path.to_str() {
        Some("-") => Box::new(io::stdin().lock()),
        _ => Box::new(File::open(path).with_context(|| format!("cannot open {}", path.display()))?),
    };
    let mut decoder = Decoder::default();
    let mut bytes = vec![0; 1 << 16];
    while let length @ 1.. = input.read(&mut bytes).with_context(|| format!("cannot read {}", path.display()))? {
        take(&decoder.read(&bytes[..length]))?;
    }
    Ok(take(&decoder.finish())?)
}

/// The name may be in any case.
pub fn is_played_by(game: &Game, side: Color, player: &str) -> bool {
    game.tags.get(words::side(side)).is_some_and(|name| name.trim().to_lowercase() == player.trim().to_lowercase())
}

pub fn warn(message: &str) {
    // There is nowhere left to report a failure of standard error.
    let _ = writeln!(io::stderr(), "outpost: {}", visible::text(message));
}
