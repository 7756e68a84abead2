//! `outpost explore`: the moves that a file's games, or the shipped counts' games, played from a position.

use std::collections::BTreeSet;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};
use outpost_app::explorer::{Details, MoveTally, Results};
use outpost_app::games::{FileGame, Target, is_same_name};
use outpost_rules::pgn::Skimmed;
use outpost_rules::{Color, Position};
use outpost_tutor::theory::Players;
use outpost_words::chess::side;
use outpost_words::explorer::counts_end;
use outpost_words::games::spellings;
use outpost_words::notation::spelled;
use outpost_words::terminal::bad_fen;
use outpost_words::{Say, t};
use serde_json::{Value, json};

use crate::games;

#[derive(clap::Args)]
pub struct Options {
    #[arg(required_unless_present_any = ["masters", "club"], help = t!("explorer-help-file"))]
    file: Option<PathBuf>,
    #[arg(long, conflicts_with_all = ["file", "player", "club"], help = t!("database-help-masters"))]
    masters: bool,
    #[arg(long, conflicts_with_all = ["file", "player"], help = t!("database-help-club"))]
    club: bool,
    #[arg(long, help = t!("explorer-help-fen"))]
    fen: Option<String>,
    #[arg(long, help = t!("explorer-help-player"))]
    player: Option<String>,
    #[arg(long, requires = "player", value_parser = read_color, help = t!("explorer-help-color"))]
    color: Option<Color>,
    #[arg(long, help = t!("explorer-help-json"))]
    json: bool,
}

fn read_color(text: &str) -> Result<Color, &'static str> {
    let is_meant = |color: &Color| [color.name(), &color.name()[..1]].iter().any(|it| it.eq_ignore_ascii_case(text));
    Color::ALL.into_iter().find(is_meant).ok_or(t!("explorer-bad-color"))
}

impl Options {
    /// How the game spells the player's name, if they play in it.
    fn spelling<'a>(&self, game: &'a Skimmed<'_>, player: &str) -> Option<&'a str> {
        let sides = Color::ALL.into_iter().filter(|&side| self.color.is_none_or(|color| color == side));
        sides.filter_map(|side| game.tag(side.pick("White", "Black"))).find(|name| is_same_name(name, player))
    }
}

pub fn run(options: &Options, out: &mut impl Write) -> Result<()> {
    let position = options.fen.as_deref().map(str::parse::<Position>).transpose();
    let position = position.map_err(|fault| anyhow!(bad_fen(&fault)))?.unwrap_or_default();
    if let Some(file) = &options.file {
        return explore_file(file, position, options, out);
    }
    let players = if options.masters { Players::Masters } else { Players::Club };
    let theory = players.shipped();
    let tally = MoveTally::of_theory(&theory, &position);
    if tally.all.games == 0 {
        games::warn(&counts_end(players, &theory));
    }
    write(&tally, &position, options.json, out)
}

fn explore_file(file: &Path, position: Position, options: &Options, out: &mut impl Write) -> Result<()> {
    let target = Target::from(position);
    let find = |game: &Skimmed<'_>| {
        let spelling = match &options.player {
            Some(player) => Some(options.spelling(game, player)?.trim().to_string()),
            None => None,
        };
        let game = FileGame::new(game);
        Some((spelling, game.move_at(&target).map(|next| (next, Details::without_clock(&game)))))
    };
    let (mut tally, mut taken) = (MoveTally::default(), BTreeSet::new());
    let reading = games::search(file, find, |(spelling, visit)| {
        taken.extend(spelling);
        visit.into_iter().for_each(|(next, details)| tally.add(next, &details, position.turn()));
        Ok(())
    });
    if !reading.has_answer() {
        return reading.outcome;
    }
    let remark = match (&options.player, options.color) {
        (Some(name), None) if taken.is_empty() => Some(t!("explorer-in-no-game", name = name)),
        (Some(name), Some(color)) if taken.is_empty() => {
            Some(t!("explorer-in-no-game-as", name = name, side = side(color)))
        }
        _ => spellings(&Vec::from_iter(taken)),
    };
    remark.iter().for_each(|remark| games::warn(remark));
    write(&tally, &position, options.json, out)?;
    reading.outcome
}

fn write(tally: &MoveTally, position: &Position, json: bool, out: &mut impl Write) -> Result<()> {
    let moves = tally.commonest_first(position).into_iter().map(|(mv, results)| (position.san(mv), results));
    if json {
        writeln!(out, "{}", moves.map(|(san, results)| as_json(&san, &results)).collect::<Value>())?;
    } else {
        writeln!(out, "{}", heading())?;
        for (san, results) in moves.chain([(t!("explorer-all").into(), tally.all)]) {
            writeln!(out, "{}", row(&spelled(&san), &results).trim_end())?;
        }
    }
    Ok(())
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
    let rating = results.average_rating().map(|rating| rating.to_string()).unwrap_or_default();
    let date = results.latest.map(|date| date.to_string()).unwrap_or_default();
    let [games, white, draws, black] =
        [results.games, results.white, results.draws, results.black].map(|it| it.to_string());
    columns([name, &games, &white, &draws, &black, &rating, &date])
}

fn heading() -> String {
    let (games, draws) = (t!("explorer-column-games"), t!("explorer-column-draws"));
    let (rating, date) = (t!("explorer-column-rating"), t!("explorer-column-last-played"));
    columns([t!("explorer-column-move"), games, &Color::White.say(), draws, &Color::Black.say(), rating, date])
}

fn columns([name, games, white, draws, black, rating, date]: [&str; 7]) -> String {
    format!("{name:<8}{games:>8}{white:>8}{draws:>8}{black:>8}{rating:>8}  {date}")
}
