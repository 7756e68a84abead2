//! The teacher's layers after its sums.

use std::array;

use super::WIDTH;
use crate::support::nonzero_bits;

pub const NEURONS: usize = 32;

pub struct Layer<const INPUTS: usize, const OUTPUTS: usize> {
    pub biases: [i32; OUTPUTS],
    /// By input, so that one of zero is skipped.
    pub weights: Box<[[i16; OUTPUTS]; INPUTS]>,
}

/// The layers for one stage of the game.
pub struct Stack {
    pub first: Layer<WIDTH, NEURONS>,
    pub second: Layer<{ 2 * NEURONS }, NEURONS>,
    pub third: Layer<{ 4 * NEURONS }, 1>,
}

impl<const INPUTS: usize, const OUTPUTS: usize> Layer<INPUTS, OUTPUTS> {
    /// Inputs and weights are bytes, so their products fit in 16 bits.
    #[inline(always)]
    fn apply(&self, inputs: &[i16; INPUTS]) -> [i32; OUTPUTS] {
        let mut sums = self.biases;
        for (inputs, weights) in inputs.as_chunks::<64>().0.iter().zip(self.weights.as_chunks::<64>().0) {
            let mut mask = nonzero_bits(inputs);
            while mask != 0 {
                let nth = mask.trailing_zeros() as usize % 64;
                mask &= mask - 1;
                for output in 0..OUTPUTS {
                    sums[output] += i32::from(inputs[nth] * weights[nth][output]);
                }
            }
        }
        sums
    }
}

/// A layer passes on its squares, then its values.
#[inline(always)]
fn activate(sums: &[i32; NEURONS], shift: u32) -> [i16; 2 * NEURONS] {
    let mut activated = [0; 2 * NEURONS];
    for (nth, &sum) in sums.iter().enumerate() {
        activated[nth] = (sum.clamp(-(1 << 14), 1 << 14).pow(2) >> (2 * shift + 7)).min(127) as i16;
        activated[NEURONS + nth] = (sum >> shift).clamp(0, 127) as i16;
    }
    activated
}

impl Stack {
    #[inline(always)]
    pub fn evaluate(&self, products: &[i16; WIDTH]) -> i32 {
        let hidden = self.first.apply(products);
        let early = activate(&hidden, 7);
        let both = [early, activate(&self.second.apply(&early), 6)];
        let weighed: [i32; 4 * NEURONS] =
            array::from_fn(|nth| i32::from(both.as_flattened()[nth] * self.third.weights[nth][0]));
        let output = self.third.biases[0] + weighed.iter().sum::<i32>() + hidden[30] - hidden[31];
        (i64::from(output) * 9600 / 16_384) as i32
    }
}
