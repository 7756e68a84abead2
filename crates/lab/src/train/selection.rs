//! Choosing the positions that are worth the way back, which is most of a position's cost.
//!
//! Most teach little, as the network already has them nearly right. Only some of those go back, each counting for the
//! ones left out, so the gradient is the same on average.

/// A position always goes back if its slope is this many times the mean.
const SURE_SLOPE: f32 = 2.5;
/// Even a position with no error has a share of the cost on density.
const LEAST_CHANCE: f32 = 0.05;

#[derive(Default)]
pub struct Selection {
    seen: f32,
    total_slope: f32,
    /// The chances so far, less the positions taken.
    owed: f32,
}

impl Selection {
    /// How many positions this one counts for, or `None` if it is left out.
    #[inline(always)]
    pub fn weight(&mut self, slope: f32) -> Option<f32> {
        self.seen += 1.0;
        self.total_slope += slope.abs();
        let sure = SURE_SLOPE * self.total_slope / self.seen + f32::MIN_POSITIVE;
        let chance = (slope.abs() / sure).clamp(LEAST_CHANCE, 1.0);
        self.owed += chance;
        (self.owed >= 0.5).then(|| {
            self.owed -= 1.0;
            chance.recip()
        })
    }
}

#[cfg(test)]
mod tests {
    use outpost_rules::Random;

    use super::*;

    #[test]
    fn under_half_of_the_positions_stand_for_all() {
        let mut random = Random::new(4);
        let slopes: Vec<f32> = (0..50_000).map(|_| (random.below(1000) as f32 / 1000.0).powi(5)).collect();
        let mut selection = Selection::default();
        let taken: Vec<_> = slopes.iter().filter_map(|&slope| Some((slope, selection.weight(slope)?))).collect();
        assert!(taken.len() < slopes.len() / 2, "{}", taken.len());

        let count: f32 = taken.iter().map(|(_, weight)| weight).sum();
        let total: f32 = taken.iter().map(|(slope, weight)| slope * weight).sum();
        assert!((count / slopes.len() as f32 - 1.0).abs() < 0.05, "{count}");
        assert!((total / slopes.iter().sum::<f32>() - 1.0).abs() < 0.02, "{total}");
    }
}
