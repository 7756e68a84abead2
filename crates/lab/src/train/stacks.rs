//! The small layers in floating point, and their gradients.

use std::array;

use arrayvec::ArrayVec;
use outpost_engine::lab::layout::{
    BYPASS_WEIGHTS, FIRST, FIRST_BIASES, ONE, OUTPUT_BIAS, OUTPUT_SCALE, OUTPUT_WEIGHTS, SECOND, SECOND_BIASES,
    SECOND_WEIGHTS, STACK_NUMBERS, WIDTH,
};

const HALF: usize = WIDTH / 2;
const CLIP: f32 = (ONE - 1) as f32 / ONE as f32;
/// A pair of products that is not zero costs the engine time, so it adds to the loss, in full from the knee upwards.
const DENSITY_COST: f32 = 6e-5;
const DENSITY_KNEE: f32 = 0.04;

/// Both sides' sums for one position, the side to move's first; or their gradients.
pub type Sums = [[f32; WIDTH]; 2];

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

/// A stack's second weights by input, which suits the way forward.
#[repr(align(64))]
pub struct Transposed([[f32; SECOND]; 2 * FIRST]);

impl Transposed {
    pub fn new(stack: &Stack) -> Transposed {
        Transposed(array::from_fn(|input| array::from_fn(|neuron| stack.small[second_weights(neuron) + input])))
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
    pub sums: Sums,
    products: [f32; WIDTH],
    first: [f32; FIRST],
    activated: [f32; 2 * FIRST],
    second: [f32; SECOND],
    /// The products that are not zero. No other has any effect, or any gradient.
    active: ArrayVec<u16, WIDTH>,
}

impl Pass {
    pub fn new() -> Pass {
        Pass {
            sums: [[0.0; WIDTH]; 2],
            products: [0.0; WIDTH],
            first: [0.0; FIRST],
            activated: [0.0; 2 * FIRST],
            second: [0.0; SECOND],
            active: ArrayVec::new(),
        }
    }

    /// The evaluation that the sums lead to.
    #[inline(always)]
    pub fn forward(&mut self, stack: &Stack, transposed: &Transposed) -> f32 {
        let small = &stack.small;
        self.multiply_pairs();
        let mut first: [f32; FIRST] = array::from_fn(|neuron| small[FIRST_BIASES + neuron]);
        for input in self.active.iter().copied().map(usize::from) {
            add_scaled::<FIRST>(&mut first, self.products[input], &stack.first[input]);
        }
        self.first = first;
        for (neuron, value) in first.into_iter().enumerate() {
            self.activated[neuron] = value.clamp(0.0, 1.0);
            self.activated[FIRST + neuron] = value.clamp(-1.0, 1.0).powi(2);
        }
        let mut second: [f32; SECOND] = array::from_fn(|neuron| small[SECOND_BIASES + neuron]);
        for (&input, weights) in self.activated.iter().zip(&transposed.0) {
            add_scaled::<SECOND>(&mut second, input, weights);
        }
        for (clipped, value) in self.second.iter_mut().zip(second) {
            *clipped = value.clamp(0.0, 1.0);
        }
        let weighed = dot(&self.second, &small[OUTPUT_WEIGHTS..]) + dot(&self.first, &small[BYPASS_WEIGHTS..]);
        (small[OUTPUT_BIAS] + weighed) * OUTPUT_SCALE as f32
    }

    #[inline(always)]
    fn multiply_pairs(&mut self) {
        for (products, sums) in self.products.as_chunks_mut::<HALF>().0.iter_mut().zip(&self.sums) {
            for (nth, product) in products.iter_mut().enumerate() {
                *product = sums[nth].clamp(0.0, CLIP) * sums[HALF + nth].clamp(0.0, CLIP);
            }
        }
        self.active.clear();
        for (block, products) in self.products.as_chunks::<64>().0.iter().enumerate() {
            let mut mask = 0u64;
            for (nth, &product) in products.iter().enumerate() {
                mask |= u64::from(product > 0.0) << nth;
            }
            while mask != 0 {
                self.active.push(64 * block as u16 + mask.trailing_zeros() as u16);
                mask &= mask - 1;
            }
        }
    }

    /// Adds the weights' gradients to `gradients`, and writes those of the sums. `slope` is the loss's with respect to
    /// the evaluation, and the position counts `weight` times.
    #[inline(always)]
    pub fn backward(&self, stack: &Stack, slope: f32, weight: f32, gradients: &mut Stack, sum_slopes: &mut Sums) {
        let first_slopes = self.backward_to_first(&stack.small, slope * weight, &mut gradients.small);
        let density_slope = weight * DENSITY_COST / DENSITY_KNEE / HALF as f32;
        *sum_slopes = [[0.0; WIDTH]; 2];
        for input in self.active.iter().copied().map(usize::from) {
            add_scaled::<FIRST>(&mut gradients.first[input], self.products[input], &first_slopes);
            let is_below_knee = self.products[input] + self.products[input ^ 1] < DENSITY_KNEE;
            let slope = dot(&first_slopes, &stack.first[input]) + f32::from(is_below_knee) * density_slope;
            let (side, nth) = (input / HALF, input % HALF);
            let (left, right) = (self.sums[side][nth], self.sums[side][HALF + nth]);
            sum_slopes[side][nth] = f32::from(left < CLIP) * slope * right.min(CLIP);
            sum_slopes[side][HALF + nth] = f32::from(right < CLIP) * slope * left.min(CLIP);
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
