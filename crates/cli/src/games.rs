use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use encoding_rs::WINDOWS_1252;
use outpost_rules::pgn::{Decoder, Game, Reader};

/// Hands over each game of a PGN file as soon as it is read. Faults are reported, and make the whole an error.
pub fn for_each(path: &Path, mut take: impl FnMut(Game) -> io::Result<()>) -> Result<()> {
    let mut input: Box<dyn Read> = match path.to_str() {
        Some("-") => Box::new(io::stdin().lock()),
        _ => Box::new(File::open(path).with_context(|| format!("cannot open {}", path.display()))?),
    };
    let (mut count, mut faulty, mut has_text) = (0u64, 0u64, false);
    let mut deliver = |game: Game| {
        count += 1;
        if let Some(fault) = &game.fault {
            faulty += 1;
            let _ = writeln!(io::stderr(), "outpost: game {count}, {fault}");
        }
        take(game)
    };
    let mut decoder = Decoder::new(|bytes| WINDOWS_1252.decode_without_bom_handling(bytes).0.into_owned());
    let (mut reader, mut bytes) = (Reader::default(), vec![0; 1 << 16]);
    let mut read = |text: String| {
        has_text = has_text || !text.trim_start_matches('\u{feff}').trim().is_empty();
        reader.read(&text).into_iter().try_for_each(&mut deliver)
    };
    while let length @ 1.. = input.read(&mut bytes).with_context(|| format!("cannot read {}", path.display()))? {
        read(decoder.read(&bytes[..length]))?;
    }
    read(decoder.finish())?;
    reader.finish().into_iter().try_for_each(deliver)?;
    ensure!(count > 0 || !has_text, "{} holds no game", path.display());
    ensure!(faulty == 0, "{faulty} of {count} games could not be read in full");
    Ok(())
}
