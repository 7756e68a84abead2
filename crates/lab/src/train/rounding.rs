//! Rounding the weights to coarse steps, a few at a time, while the rest go on learning and make up for it.

use outpost_engine::lab::layout::{BIAS_ROW, INPUTS, ONE, ROWS, SMALL_ROWS, WIDTH};
use outpost_rules::Random;

const LARGEST_STEP: f32 = 48.0;

/// Each row's step.
pub struct Rounding {
    pub steps: Vec<u8>,
}

impl Rounding {
    /// The shares of a run at which the first and the last weight are rounded.
    pub const START: f32 = 0.84;
    const END: f32 = 0.98;

    pub fn finest() -> Rounding {
        Rounding { steps: vec![1; ROWS] }
    }

    /// A shared input of average importance gets a step of `coarseness`, and a less important row a larger one.
    pub fn new(importance: &[f32], coarseness: f32) -> Rounding {
        let usual = importance[..INPUTS].iter().sum::<f32>() / INPUTS as f32;
        let step = |row: usize| match row {
            BIAS_ROW | SMALL_ROWS.. => 1,
            _ => (coarseness * (usual / (importance[row] + 1e-20)).sqrt()).round().clamp(1.0, LARGEST_STEP) as u8,
        };
        Rounding { steps: (0..ROWS).map(step).collect() }
    }

    /// A weight as the file holds it.
    pub fn round(&self, row: usize, weight: f32) -> i16 {
        let step = f32::from(self.steps[row]);
        ((weight * ONE as f32 / step).round() * step) as i16
    }

    /// The inputs' turns come at random times, then the first layer's, and the small layers' last.
    pub fn is_due(row: usize, column: usize, progress: f32) -> bool {
        let chance = Random::new((row * WIDTH + column) as u64).below(1000) as f32 / 1000.0;
        let turn = match row {
            0..BIAS_ROW => 0.85 * chance,
            BIAS_ROW..SMALL_ROWS => 0.85 + 0.1 * chance,
            _ => 0.95 + 0.05 * chance,
        };
        Rounding::START + (Rounding::END - Rounding::START) * turn <= progress
    }
}
