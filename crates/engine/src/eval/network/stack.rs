//! The small layers that turn both sides' sums into an evaluation.

use std::array;

use super::Row;
use super::kernels::{Kernels, PairWeights};
use super::layout::{
    BYPASS_WEIGHTS, FIRST, FIRST_BIASES, FIRST_ROWS, ONE, OUTPUT_BIAS, OUTPUT_SCALE, OUTPUT_WEIGHTS, SECOND,
    SECOND_BIASES, SECOND_WEIGHTS, SMALL_ROWS, STACK_NUMBERS, WIDTH,
};

/// What stands for 1.0 in the small layers' values.
const FULL: i32 = 1024;

pub(super) struct Stack {
    first_weights: Box<[PairWeights<FIRST>; WIDTH / 2]>,
    first_biases: [i32; FIRST],
    second_weights: [PairWeights<SECOND>; FIRST],
    second_biases: [i32; SECOND],
    output_weights: [i32; SECOND],
    bypass_weights: [i32; FIRST],
    output_bias: i32,
}

impl Stack {
    /// `rows` are the network's tail.
    pub fn new(rows: &[Row], stage: usize) -> Stack {
        let first = |neuron: usize, input: usize| {
            let shared = rows[FIRST_ROWS + neuron].0[input];
            shared.wrapping_add(rows[FIRST_ROWS + FIRST * (1 + stage) + neuron].0[input])
        };
        let small = |offset: usize| {
            let place = stage * STACK_NUMBERS + offset;
            rows[SMALL_ROWS + place / WIDTH].0[place % WIDTH]
        };
        let second = |neuron: usize, input: usize| small(SECOND_WEIGHTS + neuron * 2 * FIRST + input);
        Stack {
            first_weights: Box::new(array::from_fn(|pair| PairWeights::new(pair, first))),
            first_biases: array::from_fn(|neuron| i32::from(small(FIRST_BIASES + neuron)) * ONE),
            second_weights: array::from_fn(|pair| PairWeights::new(pair, second)),
            second_biases: array::from_fn(|neuron| i32::from(small(SECOND_BIASES + neuron)) * FULL),
            output_weights: array::from_fn(|neuron| small(OUTPUT_WEIGHTS + neuron).into()),
            bypass_weights: array::from_fn(|neuron| small(BYPASS_WEIGHTS + neuron).into()),
            output_bias: i32::from(small(OUTPUT_BIAS)) * FULL,
        }
    }

    /// The evaluation, given the sums of the side to move and of the other. Arithmetic wraps, so no weights can panic.
    #[inline]
    pub fn evaluate(&self, kernels: Kernels, sums: [&Row; 2]) -> i32 {
        let first = kernels.first_layer(sums, &self.first_weights);
        let mut output = self.output_bias;
        let mut activated = [0; 2 * FIRST];
        for neuron in 0..FIRST {
            let value = first[neuron].wrapping_add(self.first_biases[neuron]) >> (ONE * ONE / FULL).ilog2();
            let size = value.clamp(-FULL, FULL);
            activated[neuron] = size.max(0) as i16;
            activated[FIRST + neuron] = ((size * size) >> FULL.ilog2()) as i16;
            output = output.wrapping_add(value.wrapping_mul(self.bypass_weights[neuron]));
        }
        let second = kernels.second_layer(&activated, &self.second_weights);
        for ((sum, bias), weight) in second.into_iter().zip(self.second_biases).zip(self.output_weights) {
            let value = sum.wrapping_add(bias) >> ONE.ilog2();
            output = output.wrapping_add(value.clamp(0, FULL) * weight);
        }
        (i64::from(output) * i64::from(OUTPUT_SCALE) / i64::from(ONE * FULL)) as i32
    }
}

#[cfg(test)]
impl Stack {
    /// The most that any of its sums could reach, whatever the inputs.
    pub fn greatest_sum(&self) -> i64 {
        let size = |number: i32| i64::from(number).abs();
        let first = |neuron: usize| {
            let weights: i64 = self.first_weights.iter().map(|pair| pair.size_for(neuron)).sum();
            i64::from(ONE) * weights + size(self.first_biases[neuron])
        };
        let second = |neuron: usize| {
            let weights: i64 = self.second_weights.iter().map(|pair| pair.size_for(neuron)).sum();
            i64::from(FULL) * weights + size(self.second_biases[neuron])
        };
        let bypassing =
            |neuron: usize| (first(neuron) / i64::from(ONE * ONE / FULL) + 1) * size(self.bypass_weights[neuron]);
        let output = size(self.output_bias)
            + (0..FIRST).map(bypassing).sum::<i64>()
            + self.output_weights.iter().map(|&weight| i64::from(FULL) * size(weight)).sum::<i64>();
        (0..FIRST).map(first).chain((0..SECOND).map(second)).fold(output, i64::max)
    }
}
