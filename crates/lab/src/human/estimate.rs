//! How near the strength estimate comes to people's ratings.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use outpost_engine::estimate_strength;
use outpost_protocol::Strength;
use outpost_rules::Color;
use rayon::prelude::*;

use super::games;

#[derive(clap::Args)]
pub struct Options {
    /// Rated games from lichess that the model was not fitted on, as PGN
    #[arg(required = true)]
    games: Vec<PathBuf>,
    #[arg(long, default_value_t = 1000)]
    most_games: usize,
}

pub fn run(options: &Options) -> Result<()> {
    let games = games::read(&options.games, options.most_games)?;
    ensure!(!games.is_empty(), "there is no rated game of standard chess, other than bullet");
    let sides = games.par_iter().flat_map_iter(|game| Color::ALL.map(|color| (game, color)));
    let rows: Vec<_> =
        sides.map(|(game, color)| (game.ratings[color], estimate_strength(&game.history, color))).collect();
    let mean = |of: &dyn Fn(u16, Strength) -> f64| {
        rows.iter().map(|&(rating, strength)| of(rating, strength)).sum::<f64>() / rows.len() as f64
    };
    let mean_rating = mean(&|rating, _| rating.into());
    println!(
        "mean error {:.0} on {} sides of single games; guessing the mean gives {:.0}",
        mean(&|rating, strength| rating.abs_diff(strength.rating).into()),
        rows.len(),
        mean(&|rating, _| (f64::from(rating) - mean_rating).abs())
    );
    println!(
        "the range is {:.0} wide on average, and holds {:.0}% of the ratings",
        mean(&|_, strength| (strength.high - strength.low).into()),
        100.0 * mean(&|rating, strength| (strength.low..=strength.high).contains(&rating).into())
    );
    Ok(())
}
