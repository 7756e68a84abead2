//! Rounding the weights to coarse steps, a few at a time, while the rest go on learning and make up for it.

use outpost_engine::lab::layout::{BIAS_ROW, INPUTS, ONE, SMALL_ROWS, Shape, WIDTH};

use super::tile::TILE;

const LARGEST_STEP: f32 = 64.0;
/// How far, in steps, coarse rounding leans towards zero, which is the cheapest number to store.
const DEAD_ZONE: f32 = 0.08;

/// Each row's step.
pub struct Rounding {
    pub shape: Shape,
    pub steps: Vec<u8>,
}

impl Rounding {
    /// The shares of a run at which the first and the last weight are rounded.
    pub const START: f32 = 0.87;
    const END: f32 = 0.99;

    pub fn finest(shape: Shape) -> Rounding {
        Rounding { shape, steps: vec![1; shape.rows()] }
    }

    /// A shared piece row of average importance gets a step of `coarseness`, and a less important row a larger one.
    pub fn new(shape: Shape, importance: &[f32], coarseness: f32) -> Rounding {
        let usual = importance[..INPUTS].iter().sum::<f32>() / INPUTS as f32;
        let step = |row: usize| match row.checked_sub(shape.tail_start()) {
            Some(BIAS_ROW | SMALL_ROWS..) => 1,
            _ => (coarseness * (usual / (importance[row] + 1e-20)).sqrt()).round().clamp(1.0, LARGEST_STEP) as u8,
        };
        Rounding { shape, steps: (0..shape.rows()).map(step).collect() }
    }

    /// A weight as the file holds it, which is a whole number.
    #[inline(always)]
    pub fn round(&self, row: usize, weight: f32) -> f32 {
        let step = f32::from(self.steps[row]);
        let lean = if step > 1.0 { DEAD_ZONE } else { 0.0 };
        ((weight.abs() * (ONE as f32 / step) + 0.5 - lean).floor() * step).copysign(weight)
    }

    /// Puts back, rounded, those of a tile's weights whose turn has come. The inputs' turns come at random times, then
    /// the first layer's, and the small layers' last.
    #[inline(always)]
    pub fn hold_those_due(
        &self,
        row: usize,
        first_column: usize,
        progress: f32,
        before: &[f32; TILE],
        weights: &mut [f32; TILE],
    ) {
        let (first_turn, span) = match row.checked_sub(self.shape.tail_start()) {
            None => (0.0, 0.85),
            Some(..SMALL_ROWS) => (0.85, 0.1),
            Some(_) => (0.95, 0.05),
        };
        let turn = (progress - Rounding::START) / (Rounding::END - Rounding::START);
        let due_below = ((turn - first_turn) / span * 65_536.0) as u32;
        for (nth, weight) in weights.iter_mut().enumerate() {
            // Multiples of the golden ratio spread any run of places evenly.
            let chance = ((row * WIDTH + first_column + nth) as u32).wrapping_mul(0x9e37_79b9) >> 16;
            let rounded = self.round(row, before[nth]) / ONE as f32;
            *weight = if chance < due_below { rounded } else { *weight };
        }
    }
}
