use std::fs::File;
use std::io::{self, BufWriter, Read, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use outpost_rules::pgn::{Game, Reader};
use serde::{Serialize, Serializer};

use crate::decode;

#[derive(Serialize)]
struct Summary<'a> {
    #[serde(serialize_with = "tags_in_order")]
    tags: &'a Game,
    moves: Vec<String>,
    fen: String,
    outcome: Option<&'static str>,
    error: Option<String>,
}

fn tags_in_order<S: Serializer>(game: &&Game, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(game.tags.iter())
}

impl Summary<'_> {
    fn of(game: &Game) -> Summary<'_> {
        let (position, outcome) = game.tree.end();
        Summary {
            tags: game,
            moves: game.tree.main_line().map(|(before, node)| game.tree.san(&before, node)).collect(),
            fen: position.to_string(),
            outcome: outcome.map(|outcome| outcome.id()),
            error: game.fault.as_ref().map(ToString::to_string),
        }
    }
}

/// Writes each game as soon as it is read, so a file of any size needs little memory.
pub fn run(path: &Path, json: bool, out: &mut impl Write) -> Result<()> {
    let input: Box<dyn Read> = match path.to_str() {
        Some("-") => Box::new(io::stdin().lock()),
        _ => Box::new(File::open(path).with_context(|| format!("cannot open {}", path.display()))?),
    };
    let (mut out, mut count, mut faulty) = (BufWriter::with_capacity(1 << 16, out), 0u64, 0u64);
    let mut write = |game: Game| {
        count += 1;
        if let Some(fault) = &game.fault {
            faulty += 1;
            let _ = writeln!(io::stderr(), "outpost: game {count}, {fault}");
        }
        if json { writeln!(out, "{}", serde_json::to_string(&Summary::of(&game))?) } else { writeln!(out, "{game}") }
    };
    let (mut reader, mut has_text) = (Reader::default(), false);
    decode::stream(input, |text| {
        has_text = has_text || !text.trim().is_empty();
        reader.read(text).into_iter().try_for_each(&mut write)
    })?;
    reader.finish().into_iter().try_for_each(write)?;
    out.flush()?;
    ensure!(count > 0 || !has_text, "{} holds no game", path.display());
    ensure!(faulty == 0, "{faulty} of {count} games could not be read in full");
    Ok(())
}
