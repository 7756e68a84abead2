//! Fits the curve from our centipawns to winning chance, on games whose moves carry another engine's `[%eval]`.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use outpost_engine::survey;
use outpost_protocol::{Limits, Score};
use outpost_rules::pgn;

use crate::support::{progress_bar, read_text, sigmoid};

/// The curve that lichess fitted between Stockfish's centipawns and the results of people's games.
const REFERENCE_SCALE: f32 = 0.003_682_08;

#[derive(clap::Args)]
pub struct Options {
    games: PathBuf,
    /// Leave out this many games at the start, to test on
    #[arg(long, default_value_t = 0)]
    skip: usize,
    #[arg(long, default_value_t = 20_000)]
    nodes: u64,
}

pub fn run(options: &Options) -> Result<()> {
    let (games, mut pairs) = (pgn::read(&read_text(&options.games)?), Vec::new());
    for game in progress_bar(0, games.len() as u64).wrap_iter(games.iter()).skip(options.skip) {
        let history = game.tree.main_history();
        let report = survey(&history, history.moves().len() as u32, &Limits::nodes(options.nodes));
        for ((before, node), line) in game.tree.main_line().zip(report.lines) {
            let pawns = game.tree.notes(node).and_then(|notes| evaluation(&notes.comment));
            if let (Some(pawns), Score::Centipawns(ours)) = (pawns, line.score.for_white(!before.turn()).0) {
                pairs.push((ours as f32, sigmoid(REFERENCE_SCALE * 100.0 * pawns)));
            }
        }
    }
    ensure!(!pairs.is_empty(), "{} holds no move with an [%eval]", options.games.display());
    let error = |scale: f32| pairs.iter().map(|(ours, chance)| (sigmoid(scale * ours) - chance).powi(2)).sum::<f32>();
    let best = (100..1000).map(|step| step as f32 * 1e-5).min_by(|a, b| error(*a).total_cmp(&error(*b))).unwrap_or(0.0);
    let spread = 100.0 * (error(best) / pairs.len() as f32).sqrt();
    println!("scale {best:.5}, with an RMS error of {spread:.1} points over {} positions", pairs.len());
    Ok(())
}

fn evaluation(comment: &str) -> Option<f32> {
    comment.split_once("[%eval ")?.1.split([']', ',']).next()?.trim().parse().ok()
}
