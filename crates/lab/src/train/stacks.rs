//! The small layers in floating point, and their gradients.

use std::array;

use outpost_engine::lab::Row;
use outpost_engine::lab::layout::{
    BYPASS_WEIGHTS, FIRST, FIRST_BIASES, ONE, OUTPUT_BIAS, OUTPUT_SCALE, OUTPUT_WEIGHTS, SECOND, SECOND_BIASES,
    SECOND_WEIGHTS, STACK_NUMBERS, WIDTH,
};

use crate::support::nonzero_bits;

const HALF: usize = WIDTH / 2;
const CLIP: i16 = ONE as i16 - 1;
/// A pair of products that is not zero costs the engine time, so it adds to the loss, in full from the knee upwards.
const DENSITY_COST: f32 = 5e-5;
const DENSITY_KNEE: f32 = 0.04;

/// The gradients of both sides' sums for one position, the side to move's first.
pub type SumSlopes = [[f32; WIDTH]; 2];

/// One stage's weights, or their gradients.
#[repr(C, align(64))]
pub struct Stack {
    /// By input, so that a product of zero is skipped.
    pub first: [[f32; FIRST]; WIDTH],
    pub small: [f32; STACK_NUMBERS],
}

impl Stack {
    pub const ZERO: Stack = Stack { first: [[0.0; FIRST]; WIDTH], small: [0.0; STACK_NUMBERS] };
}

/// A stack's weights the other way round, as one direction or the other needs them.
#[repr(align(64))]
pub struct Transposed {
    first_by_neuron: [[f32; WIDTH]; FIRST],
    second_by_input: [[f32; SECOND]; 2 * FIRST],
}

impl Transposed {
    pub fn new(stack: &Stack) -> Transposed {
        let second = |input: usize, neuron: usize| stack.small[second_weights(neuron) + input];
        Transposed {
            first_by_neuron: array::from_fn(|neuron| array::from_fn(|input| stack.first[input][neuron])),
            second_by_input: array::from_fn(|input| array::from_fn(|neuron| second(input, neuron))),
        }
    }
}

fn second_weights(neuron: usize) -> usize {
    SECOND_WEIGHTS + neuron * 2 * FIRST
}

#[inline(always)]
fn dot<const N: usize>(left: &[f32; N], right: &[f32]) -> f32 {
    let mut sums = [0.0; 8];
    for (left, right) in left.as_chunks::<8>().0.iter().zip(right.as_chunks::<8>().0) {
        sums = array::from_fn(|lane| sums[lane] + left[lane] * right[lane]);
    }
    sums.iter().sum()
}

#[inline(always)]
fn add_scaled<const N: usize>(sums: &mut [f32], scale: f32, values: &[f32]) {
    for (sum, value) in sums[..N].iter_mut().zip(&values[..N]) {
        *sum += scale * value;
    }
}

/// What the layers held on one position's way forward, which its way back needs.
#[repr(C, align(64))]
pub struct Pass {
    /// The input layer fills these in.
    pub sums: [Row; 2],
    products: [f32; WIDTH],
    first: [f32; FIRST],
    activated: [f32; 2 * FIRST],
    second: [f32; SECOND],
    /// A bit for each product that is not zero.
    active: [u64; WIDTH / 64],
}

impl Pass {
    pub fn new() -> Pass {
        Pass {
            sums: [Row::ZEROS; 2],
            products: [0.0; WIDTH],
            first: [0.0; FIRST],
            activated: [0.0; 2 * FIRST],
            second: [0.0; SECOND],
            active: [0; WIDTH / 64],
        }
    }

    /// The evaluation that the sums lead to.
    #[inline(always)]
    pub fn forward(&mut self, stack: &Stack, transposed: &Transposed) -> f32 {
        let small = &stack.small;
        self.multiply_pairs();
        let mut first: [f32; FIRST] = array::from_fn(|neuron| small[FIRST_BIASES + neuron]);
        self.for_each_active(|input| add_scaled::<FIRST>(&mut first, self.products[input], &stack.first[input]));
        self.first = first;
        for (neuron, value) in first.into_iter().enumerate() {
            self.activated[neuron] = value.clamp(0.0, 1.0);
            self.activated[FIRST + neuron] = value.clamp(-1.0, 1.0).powi(2);
        }
        let mut second: [f32; SECOND] = array::from_fn(|neuron| small[SECOND_BIASES + neuron]);
        for (&input, weights) in self.activated.iter().zip(&transposed.second_by_input) {
            add_scaled::<SECOND>(&mut second, input, weights);
        }
        for (clipped, value) in self.second.iter_mut().zip(second) {
            *clipped = value.clamp(0.0, 1.0);
        }
        let weighed = dot(&self.second, &small[OUTPUT_WEIGHTS..]) + dot(&self.first, &small[BYPASS_WEIGHTS..]);
        (small[OUTPUT_BIAS] + weighed) * OUTPUT_SCALE as f32
    }

    /// The products are rounded as the engine rounds them.
    #[inline(always)]
    fn multiply_pairs(&mut self) {
        let mut whole = [0u16; WIDTH];
        for (products, sums) in whole.as_chunks_mut::<HALF>().0.iter_mut().zip(&self.sums) {
            for (nth, product) in products.iter_mut().enumerate() {
                let [left, right] = [sums.0[nth].clamp(0, CLIP) as u16, sums.0[HALF + nth].clamp(0, CLIP) as u16];
                *product = (left * right + ONE as u16 / 2) / ONE as u16;
            }
        }
        for (product, whole) in self.products.iter_mut().zip(whole) {
            *product = f32::from(whole) / ONE as f32;
        }
        for (active, products) in self.active.iter_mut().zip(whole.as_chunks().0) {
            *active = nonzero_bits(products);
        }
    }

    #[inline(always)]
    fn for_each_active(&self, mut visit: impl FnMut(usize)) {
        for (block, mut mask) in self.active.into_iter().enumerate() {
            while mask != 0 {
                visit((64 * block + mask.trailing_zeros() as usize) % WIDTH);
                mask &= mask - 1;
            }
        }
    }

    /// Adds the weights' gradients to `gradients`, and writes those of the sums. `slope` is the loss's with respect to
    /// the evaluation, and the position counts `weight` times.
    #[inline(always)]
    pub fn backward(
        &self,
        (stack, transposed): (&Stack, &Transposed),
        slope: f32,
        weight: f32,
        gradients: &mut Stack,
        sum_slopes: &mut SumSlopes,
    ) {
        let first_slopes = self.backward_to_first(&stack.small, slope * weight, &mut gradients.small);
        let first = &mut gradients.first;
        self.for_each_active(|input| add_scaled::<FIRST>(&mut first[input], self.products[input], &first_slopes));

        let density_slope = weight * DENSITY_COST / DENSITY_KNEE / HALF as f32;
        let mut product_slopes = [0.0; WIDTH];
        for (slopes, pair) in product_slopes.as_chunks_mut::<2>().0.iter_mut().zip(self.products.as_chunks::<2>().0) {
            *slopes = [if pair[0] + pair[1] < DENSITY_KNEE { density_slope } else { 0.0 }; 2];
        }
        for (block, slopes) in product_slopes.as_chunks_mut::<64>().0.iter_mut().enumerate() {
            let mut totals = *slopes;
            for (&slope, weights) in first_slopes.iter().zip(&transposed.first_by_neuron) {
                add_scaled::<64>(&mut totals, slope, &weights[64 * block..]);
            }
            *slopes = totals;
        }
        for ((slopes, sums), of_products) in
            sum_slopes.iter_mut().zip(&self.sums).zip(product_slopes.as_chunks::<HALF>().0)
        {
            for (nth, slope) in of_products.iter().enumerate() {
                // A clipped sum has no gradient.
                let through =
                    |own: i16, other: i16| f32::from(if 0 < own && own < CLIP { other.clamp(0, CLIP) } else { 0 });
                slopes[nth] = slope / ONE as f32 * through(sums.0[nth], sums.0[HALF + nth]);
                slopes[HALF + nth] = slope / ONE as f32 * through(sums.0[HALF + nth], sums.0[nth]);
            }
        }
    }

    /// Goes back through the layers after the first, and gives the slopes of that one's sums.
    #[inline(always)]
    fn backward_to_first(
        &self,
        small: &[f32; STACK_NUMBERS],
        slope: f32,
        gradients: &mut [f32; STACK_NUMBERS],
    ) -> [f32; FIRST] {
        let output_slope = slope * OUTPUT_SCALE as f32;
        gradients[OUTPUT_BIAS] += output_slope;
        add_scaled::<SECOND>(&mut gradients[OUTPUT_WEIGHTS..], output_slope, &self.second);
        add_scaled::<FIRST>(&mut gradients[BYPASS_WEIGHTS..], output_slope, &self.first);
        let mut activated_slopes = [0.0; 2 * FIRST];
        for neuron in (0..SECOND).filter(|&neuron| 0.0 < self.second[neuron] && self.second[neuron] < 1.0) {
            let slope = output_slope * small[OUTPUT_WEIGHTS + neuron];
            gradients[SECOND_BIASES + neuron] += slope;
            add_scaled::<{ 2 * FIRST }>(&mut gradients[second_weights(neuron)..], slope, &self.activated);
            add_scaled::<{ 2 * FIRST }>(&mut activated_slopes, slope, &small[second_weights(neuron)..]);
        }
        let mut first_slopes = [0.0; FIRST];
        for (neuron, value) in self.first.into_iter().enumerate() {
            let through_clip = if 0.0 < value && value < 1.0 { activated_slopes[neuron] } else { 0.0 };
            let through_square = if value.abs() < 1.0 { 2.0 * value * activated_slopes[FIRST + neuron] } else { 0.0 };
            first_slopes[neuron] = output_slope * small[BYPASS_WEIGHTS + neuron] + through_clip + through_square;
        }
        add_scaled::<FIRST>(&mut gradients[FIRST_BIASES..], 1.0, &first_slopes);
        first_slopes
    }
}
