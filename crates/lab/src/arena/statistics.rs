//! From results to Elo. A pair of games is the unit, since its two games share an opening.

use std::f64::consts::LN_10;

use nalgebra::{DMatrix, DVector};

/// Standard deviations in a 95% margin.
const CONFIDENCE: f64 = 1.96;
/// The sequential test's bound for 5% errors of each kind: ln 19.
pub const SPRT_BOUND: f64 = 2.944;

fn expected_score(elo: f64) -> f64 {
    1.0 / (1.0 + 10f64.powf(-elo / 400.0))
}

fn elo(score: f64) -> f64 {
    400.0 * (1.0 / (1.0 / score.clamp(0.001, 0.999) - 1.0)).log10()
}

/// The scores of a run of pairs.
pub struct Sample {
    pub mean: f64,
    variance_of_mean: f64,
}

impl Sample {
    pub fn of(scores: &[f64]) -> Sample {
        let count = scores.len().max(1) as f64;
        let mean = scores.iter().sum::<f64>() / count;
        // One imagined pair at each extreme keeps a short or one-sided run from looking certain.
        let squares: f64 = scores.iter().chain(&[0.0, 1.0]).map(|score| (score - mean).powi(2)).sum();
        Sample { mean, variance_of_mean: squares / (count + 2.0) / count }
    }

    /// The Elo difference and its margin.
    pub fn elo(&self) -> (f64, f64) {
        let margin = CONFIDENCE * self.variance_of_mean.sqrt();
        (elo(self.mean), (elo(self.mean + margin) - elo(self.mean - margin)) / 2.0)
    }

    /// The log-likelihood ratio of a gain of `high` Elo over one of `low`, by the normal approximation.
    pub fn likelihood_ratio(&self, low: f64, high: f64) -> f64 {
        let (low, high) = (expected_score(low), expected_score(high));
        (high - low) * (2.0 * self.mean - low - high) / (2.0 * self.variance_of_mean)
    }
}

/// All the games between two players.
pub struct Encounter {
    pub players: [usize; 2],
    pub games: f64,
    /// The first player's.
    pub points: f64,
}

/// The most likely rating of each player and its margin, with anchors held fixed. `None` if some player has no
/// chain of games to an anchor.
pub fn fit_ratings(anchors: &[Option<f64>], encounters: &[Encounter]) -> Option<Vec<(f64, f64)>> {
    let (count, slope) = (anchors.len(), LN_10 / 400.0);
    let start = anchors.iter().flatten().next()?;
    let mut ratings = DVector::from_iterator(count, anchors.iter().map(|anchor| anchor.unwrap_or(*start)));
    let mut covariance = DMatrix::zeros(count, count);
    for _ in 0..200 {
        let (mut gradient, mut information) = (DVector::zeros(count), DMatrix::zeros(count, count));
        for &Encounter { players: [a, b], games, points } in encounters {
            // Half an imagined drawn game keeps a clean sweep finite.
            let (games, points, expected) = (games + 0.5, points + 0.25, expected_score(ratings[a] - ratings[b]));
            let weight = games * expected * (1.0 - expected) * slope * slope;
            for (player, other, sign) in [(a, b, 1.0), (b, a, -1.0)].into_iter().filter(|it| anchors[it.0].is_none()) {
                gradient[player] += sign * slope * (points - games * expected);
                information[(player, player)] += weight;
                information[(player, other)] -= if anchors[other].is_none() { weight } else { 0.0 };
            }
        }
        (0..count).filter(|&player| anchors[player].is_some()).for_each(|player| information[(player, player)] = 1e9);
        covariance = information.cholesky()?.inverse();
        let step = &covariance * gradient;
        ratings += &step / (step.amax() / 100.0).max(1.0);
    }
    let fitted = (0..count).map(|player| (ratings[player], CONFIDENCE * covariance[(player, player)].sqrt()));
    Some(fitted.collect()).filter(|_| covariance.amax() < 1e9)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn three_quarters_of_the_points_is_191_elo() {
        let (elo, margin) = Sample::of(&[0.5, 1.0].repeat(200)).elo();
        assert_eq!((elo.round(), margin.round()), (191.0, 23.0));
    }

    #[test]
    fn the_sequential_test_leans_the_way_of_the_results() {
        assert!(Sample::of(&[0.5, 0.75].repeat(100)).likelihood_ratio(0.0, 10.0) > SPRT_BOUND);
        assert!(Sample::of(&[0.5, 0.25].repeat(100)).likelihood_ratio(0.0, 10.0) < -SPRT_BOUND);
        assert!(Sample::of(&[1.0]).likelihood_ratio(0.0, 10.0).abs() < 1.0);
    }

    #[test]
    fn ratings_chain_from_the_anchor_with_growing_margins() {
        let beats = |players| Encounter { players, games: 10_000.0, points: 7_500.0 };
        let fitted = fit_ratings(&[None, None, Some(1500.0)], &[beats([1, 0]), beats([2, 1])]).unwrap();
        let rounded: Vec<_> = fitted.iter().map(|(elo, margin)| (elo.round(), margin.round())).collect();
        assert_eq!(rounded, [(1118.0, 11.0), (1309.0, 8.0), (1500.0, 0.0)]);
        assert!(fit_ratings(&[None, None, Some(1500.0)], &[beats([1, 0])]).is_none());
    }
}
