//! How often people do each thing, by their rating and their time.

use super::Topic;

/// Written by `cargo lab baselines`, from lichess's games (CC0). Each row is a topic's id, then a [`Baseline`]'s numbers.
const ROWS: &str = include_str!("baselines.tsv");

/// A logistic model of one topic.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Baseline {
    /// One for each of [`Baseline::inputs`].
    pub weights: [f64; 3],
    /// How much more the games' counts vary than they would if moves were independent.
    pub dispersion: f64,
    /// How many incidents it was fitted on.
    pub incidents: f64,
}

impl Baseline {
    /// The one that ships.
    pub fn of(topic: Topic) -> Option<Baseline> {
        let row = ROWS.lines().find_map(|row| row.strip_prefix(topic.id())?.strip_prefix('\t'))?;
        let numbers: Vec<f64> = row.split('\t').map_while(|number| number.parse().ok()).collect();
        let [constant, rating, time, dispersion, incidents] = numbers[..] else { return None };
        Some(Baseline { weights: [constant, rating, time], dispersion, incidents })
    }

    /// Ratings and times are held to the range that games were seen in.
    pub fn inputs(rating: u16, seconds: f64) -> [f64; 3] {
        [1.0, (f64::from(rating.clamp(700, 2400)) - 1500.0) / 400.0, libm::log(seconds.clamp(60.0, 1200.0) / 300.0)]
    }

    /// The chance that it happens on one occasion.
    pub fn rate(&self, inputs: [f64; 3]) -> f64 {
        let log_odds: f64 = self.weights.iter().zip(inputs).map(|(weight, input)| weight * input).sum();
        1.0 / (1.0 + libm::exp(-log_odds))
    }
}
