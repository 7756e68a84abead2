//! The results of a match as text.

use anyhow::{Context, Result};

use super::journal::Pair;
use super::statistics::{Encounter, Sample, fit_ratings};

/// The pairs that these two have played, in this order.
pub fn between<'a>(pairs: &'a [Pair], names: [&'a str; 2]) -> impl Iterator<Item = &'a Pair> {
    pairs.iter().filter(move |pair| pair.players == names)
}

pub fn sample(pairs: &[Pair], names: [&str; 2]) -> Sample {
    Sample::of(&between(pairs, names).map(Pair::score).collect::<Vec<_>>())
}

pub fn head_to_head(pairs: &[Pair], names: [&str; 2]) -> String {
    let games =
        |half_points| between(pairs, names).flat_map(|pair| pair.half_points).filter(|&it| it == half_points).count();
    let [own, other] =
        [0, 1].map(|player| between(pairs, names).map(|pair| u32::from(pair.forfeits[player])).sum::<u32>());
    let sample = sample(pairs, names);
    let ((elo, margin), percent) = (sample.elo(), 100.0 * sample.mean);
    let record = format!("+{} ={} -{}", games(2), games(1), games(0));
    format!(
        "{} against {}: {record}, {percent:.1}%, Elo {elo:+.0} ± {margin:.0}, forfeits {own} to {other}",
        names[0], names[1]
    )
}

/// One line for each player, fitted to every pair that two of them have played.
pub fn ratings(pairs: &[Pair], names: &[&str], anchors: &[Option<f64>]) -> Result<String> {
    let encounter = |players: [usize; 2]| {
        let scores: Vec<f64> = between(pairs, players.map(|player| names[player])).map(Pair::score).collect();
        (!scores.is_empty()).then(|| Encounter {
            players,
            games: 2.0 * scores.len() as f64,
            points: 2.0 * scores.iter().sum::<f64>(),
        })
    };
    let encounters: Vec<_> =
        (0..names.len()).flat_map(|a| (0..names.len()).map(move |b| [a, b])).filter_map(encounter).collect();
    let fitted = fit_ratings(anchors, &encounters).context("some player has no chain of games to an anchor")?;
    let line = |(player, (elo, margin)): (usize, (f64, f64))| {
        let games: f64 = encounters.iter().filter(|it| it.players.contains(&player)).map(|it| it.games).sum();
        format!("{:24} {elo:5.0} ± {margin:3.0} {games:6} games\n", names[player])
    };
    Ok(fitted.into_iter().enumerate().map(line).collect())
}
