use std::io::{BufWriter, Write};
use std::path::Path;

use anyhow::Result;
use outpost_rules::pgn::{Game, Skimmed};
use outpost_words::Say;
use serde::{Serialize, Serializer};

use crate::{games, visible};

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
            error: game.fault.as_ref().map(Say::say),
        }
    }
}

/// Writes the games as they are read, on all cores, so a file of any size needs little memory.
pub fn run(path: &Path, json: bool, out: &mut impl Write) -> Result<()> {
    let mut out = BufWriter::with_capacity(1 << 16, out);
    let rewrite = |game: &Skimmed<'_>| {
        let game = game.whole();
        Some(match json {
            true => (serde_json::to_string(&Summary::of(game)).map(|text| visible::json(&text).to_string()), true),
            false => (Ok(visible::text(&game.to_string()).into_owned()), game.fits_pgn()),
        })
    };
    let mut is_changed = false;
    let reading = games::search(path, rewrite, |(text, fits)| {
        is_changed |= !fits;
        writeln!(out, "{}", text?)
    });
    out.flush()?;
    if is_changed {
        games::warn(outpost_words::games::braces_changed());
    }
    reading.outcome
}
