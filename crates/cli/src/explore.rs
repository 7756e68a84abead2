//! `outpost explore`: the moves that a file's games played from a position.

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result};
use outpost_app::explorer::{Details, MoveTally, Results};
use outpost_rules::pgn::Game;
use outpost_rules::{Color, Move, Position};
use outpost_tutor::words;
use serde_json::{Value, json};

use crate::games;

#[derive(clap::Args)]
pub struct Options {
    /// The file, or - for standard input
    file: PathBuf,
    /// The position, if not the usual start
    #[arg(long)]
    fen: Option<String>,
    /// Count only this player's games; the name may be in any case
    #[arg(long)]
    player: Option<String>,
    /// Count only those in which the player had this colour: white or black
    #[arg(long, requires = "player", value_parser = read_color)]
    color: Option<Color>,
    /// Write a JSON array
    #[arg(long)]
    json: bool,
}

fn read_color(text: &str) -> Result<Color, &'static str> {
    let is_meant = |color: &Color| [color.name(), &color.name()[..1]].iter().any(|it| it.eq_ignore_ascii_case(text));
    Color::ALL.into_iter().find(is_meant).ok_or("write white or black")
}

impl Options {
    fn admits(&self, game: &Game) -> bool {
        let Some(player) = &self.player else { return true };
        let mut sides = Color::ALL.into_iter().filter(|&side| self.color.is_none_or(|color| color == side));
        sides.any(|side| games::is_played_by(game, side, player))
    }
}

/// `None` if the main line never reaches the position, and `Some(None)` if it ends there.
fn next_move(game: &Game, position: &Position) -> Option<Option<Move>> {
    let tree = &game.tree;
    match tree.main_line().find(|(before, _)| before.hash() == position.hash()) {
        Some((_, node)) => Some(tree.move_to(node)),
        None => (tree.end().0.hash() == position.hash()).then_some(None),
    }
}

pub fn run(options: &Options, out: &mut impl Write) -> Result<()> {
    let position =
        options.fen.as_deref().map(str::parse::<Position>).transpose().context("bad FEN")?.unwrap_or_default();
    let mut tally = MoveTally::default();
    let mut games_read = 0;
    let mut admitted = 0;
    let reading = games::for_each(&options.file, |game| {
        games_read += 1;
        if options.admits(&game) {
            admitted += 1;
            if let Some(next) = next_move(&game, &position) {
                tally.add(next, &Details::of(&game.tags), position.turn());
            }
        }
        Ok(())
    });
    if games_read == 0 && reading.is_err() {
        return reading;
    }
    if let Some(player) = options.player.as_ref().filter(|_| admitted == 0) {
        let side = options.color.map(|color| format!(" as {}", words::side(color))).unwrap_or_default();
        games::warn(&format!("“{player}” plays in no game{side}"));
    }
    let moves = tally.commonest_first(&position).into_iter().map(|(mv, results)| (position.san(mv), results));
    if options.json {
        writeln!(out, "{}", moves.map(|(san, results)| as_json(&san, &results)).collect::<Value>())?;
    } else {
        writeln!(out, "Move       Games   White   Draws   Black  Rating  Last played")?;
        for (san, results) in moves.chain([("All".into(), tally.all)]) {
            writeln!(out, "{}", row(&san, &results).trim_end())?;
        }
    }
    // What could be read of a damaged file has been counted.
    reading
}

fn as_json(san: &str, results: &Results) -> Value {
    json!({
        "san": san,
        "games": results.games,
        "white": results.white,
        "draws": results.draws,
        "black": results.black,
        "rating": results.average_rating(),
        "last": results.latest.map(|date| date.to_string()),
    })
}

fn row(name: &str, results: &Results) -> String {
    let Results { games, white, draws, black, .. } = results;
    let rating = results.average_rating().map(|rating| rating.to_string()).unwrap_or_default();
    let date = results.latest.map(|date| date.to_string()).unwrap_or_default();
    format!("{name:<8}{games:>8}{white:>8}{draws:>8}{black:>8}{rating:>8}  {date}")
}
