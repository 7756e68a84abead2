//! The small layers in floating point, and their gradients.

use std::array;

use outpost_engine::lab::layout::{
    BYPASS_WEIGHTS, FIRST, FIRST_BIASES, ONE, OUTPUT_BIAS, OUTPUT_SCALE, OUTPUT_WEIGHTS, SECOND, SECOND_BIASES,
    SECOND_WEIGHTS, STACK_NUMBERS, WIDTH,
};

use super::loss::loss_and_slope;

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

/// A stack's first weights by neuron, which suits the way back.
#[repr(align(64))]
pub struct Transposed([[f32; WIDTH]; FIRST]);

impl Transposed {
    pub fn new(stack: &Stack) -> Transposed {
        Transposed(array::from_fn(|neuron| array::from_fn(|input| stack.first[input][neuron])))
    }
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

/// Gives one position's loss. It adds the weights' gradients to `gradients`, and replaces the sums with theirs.
#[inline(always)]
pub fn backpropagate(
    stack: &Stack,
    transposed: &Transposed,
    gradients: &mut Stack,
    sums: &mut Sums,
    label: f32,
) -> f32 {
    let mut products = [0.0; WIDTH];
    for (products, sums) in products.as_chunks_mut::<HALF>().0.iter_mut().zip(&mut *sums) {
        for sum in sums.iter_mut() {
            *sum = sum.clamp(0.0, CLIP);
        }
        for (nth, product) in products.iter_mut().enumerate() {
            *product = sums[nth] * sums[HALF + nth];
        }
    }
    let mut active = [0; WIDTH];
    let mut active_count = 0;
    for (input, &product) in products.iter().enumerate() {
        active[active_count] = input;
        active_count += usize::from(product > 0.0);
    }
    let active = &active[..active_count];

    let mut first: [f32; FIRST] = array::from_fn(|neuron| stack.small[FIRST_BIASES + neuron]);
    for &input in active {
        add_scaled::<FIRST>(&mut first, products[input], &stack.first[input]);
    }
    let (loss, first_slopes) = backpropagate_small(&stack.small, &mut gradients.small, &first, label);
    for &input in active {
        add_scaled::<FIRST>(&mut gradients.first[input], products[input], &first_slopes);
    }

    let slopes = product_slopes(transposed, &products, &first_slopes);
    for (sums, slopes) in sums.iter_mut().zip(slopes.as_chunks::<HALF>().0) {
        let (lefts, rights) = sums.split_at_mut(HALF);
        for ((left, right), slope) in lefts.iter_mut().zip(rights).zip(slopes) {
            let through = |own: f32, other: f32| if 0.0 < own && own < CLIP { slope * other } else { 0.0 };
            (*left, *right) = (through(*left, *right), through(*right, *left));
        }
    }
    loss
}

#[inline(always)]
fn product_slopes(transposed: &Transposed, products: &[f32; WIDTH], first_slopes: &[f32; FIRST]) -> [f32; WIDTH] {
    let mut slopes = [0.0; WIDTH];
    for (slopes, pair) in slopes.as_chunks_mut::<2>().0.iter_mut().zip(products.as_chunks::<2>().0) {
        *slopes = [if pair[0] + pair[1] < DENSITY_KNEE { DENSITY_COST / DENSITY_KNEE / HALF as f32 } else { 0.0 }; 2];
    }
    for (input, slope) in slopes.iter_mut().enumerate() {
        for (first_slope, weights) in first_slopes.iter().zip(&transposed.0) {
            *slope += first_slope * weights[input];
        }
    }
    slopes
}

/// The layers after the first. Gives the loss, and the slopes of the first layer's sums.
#[inline(always)]
fn backpropagate_small(
    small: &[f32; STACK_NUMBERS],
    gradients: &mut [f32; STACK_NUMBERS],
    first: &[f32; FIRST],
    label: f32,
) -> (f32, [f32; FIRST]) {
    let activated: [f32; 2 * FIRST] = array::from_fn(|nth| match nth < FIRST {
        true => first[nth].clamp(0.0, 1.0),
        false => first[nth - FIRST].clamp(-1.0, 1.0).powi(2),
    });
    let second_weights = |neuron: usize| SECOND_WEIGHTS + neuron * 2 * FIRST;
    let second: [f32; SECOND] = array::from_fn(|neuron| {
        (small[SECOND_BIASES + neuron] + dot(&activated, &small[second_weights(neuron)..])).clamp(0.0, 1.0)
    });
    let output = small[OUTPUT_BIAS] + dot(&second, &small[OUTPUT_WEIGHTS..]) + dot(first, &small[BYPASS_WEIGHTS..]);
    let (loss, slope) = loss_and_slope(output * OUTPUT_SCALE as f32, label);

    let output_slope = slope * OUTPUT_SCALE as f32;
    gradients[OUTPUT_BIAS] += output_slope;
    add_scaled::<SECOND>(&mut gradients[OUTPUT_WEIGHTS..], output_slope, &second);
    add_scaled::<FIRST>(&mut gradients[BYPASS_WEIGHTS..], output_slope, first);
    let mut activated_slopes = [0.0; 2 * FIRST];
    for neuron in (0..SECOND).filter(|&neuron| 0.0 < second[neuron] && second[neuron] < 1.0) {
        let slope = output_slope * small[OUTPUT_WEIGHTS + neuron];
        gradients[SECOND_BIASES + neuron] += slope;
        add_scaled::<{ 2 * FIRST }>(&mut gradients[second_weights(neuron)..], slope, &activated);
        add_scaled::<{ 2 * FIRST }>(&mut activated_slopes, slope, &small[second_weights(neuron)..]);
    }
    let first_slopes: [f32; FIRST] = array::from_fn(|neuron| {
        let value = first[neuron];
        let through_clip = if 0.0 < value && value < 1.0 { activated_slopes[neuron] } else { 0.0 };
        let through_square = if value.abs() < 1.0 { 2.0 * value * activated_slopes[FIRST + neuron] } else { 0.0 };
        output_slope * small[BYPASS_WEIGHTS + neuron] + through_clip + through_square
    });
    add_scaled::<FIRST>(&mut gradients[FIRST_BIASES..], 1.0, &first_slopes);

    (loss, first_slopes)
}
