//! One thread's part of a batch, through the input layer and back.
//!
//! That layer's time goes on moving numbers, so they have 16 bits each way. Going back, a tile of columns is done at
//! a time, so that its slopes stay in the processor's cache.

use std::array;

use multiversion::multiversion;
use outpost_engine::lab::layout::{BIAS_ROW, WIDTH};

use super::loss::loss_and_slope;
use super::sample::Sample;
use super::selection::Selection;
use super::stacks::{Pass, Stack, Transposed};

pub const TILE: usize = 64;
pub const TILES: usize = WIDTH / TILE;
/// What a weight of one is, on the way forward.
pub const FIXED_ONE: f32 = 1024.0;
/// The sums that fit in registers.
const STRIP: usize = 128;

#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct FixedRow(pub [i16; WIDTH]);

/// The upper 16 bits of a tile's floats. Each word holds one from the first half, and below it one from the second.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct PackedTile([u32; TILE / 2]);

/// Samples of one stage, once they have been run. It is used again for each batch, to save allocating.
pub struct Part {
    pub stage: usize,
    pub loss: f32,
    pub stack_gradients: Box<Stack>,
    /// For each tile, the slopes of each view's sums. A sample has two views.
    slopes: Vec<Vec<PackedTile>>,
    /// For each input and the bias, the views in which it is on.
    views: Vec<Vec<u16>>,
}

impl Part {
    pub const MOST_SAMPLES: usize = 2560;

    pub fn new() -> Part {
        Part {
            stage: 0,
            loss: 0.0,
            stack_gradients: Box::new(Stack::ZERO),
            slopes: vec![Vec::new(); TILES],
            views: vec![Vec::new(); BIAS_ROW + 1],
        }
    }

    /// `rows` are the inputs' and the bias's, and `stack` is that of the samples' stage.
    pub fn run(&mut self, rows: &[FixedRow], stack: &Stack, samples: &[Sample]) {
        self.stage = samples.first().map_or(0, Sample::stage);
        self.loss = 0.0;
        *self.stack_gradients = Stack::ZERO;
        self.slopes.iter_mut().for_each(Vec::clear);
        self.views.iter_mut().for_each(Vec::clear);
        run(self, rows, stack, samples);
    }

    pub fn add_input_gradients(&self, tile: usize, gradients: &mut [[f32; TILE]]) {
        add_input_gradients(&self.slopes[tile], &self.views, gradients);
    }
}

#[multiversion(targets("x86_64+avx512f+avx512bw", "x86_64+avx2+fma"))]
fn run(part: &mut Part, rows: &[FixedRow], stack: &Stack, samples: &[Sample]) {
    let transposed = Transposed::new(stack);
    let mut pass = Pass::new();
    let mut sum_slopes = [[0.0; WIDTH]; 2];
    let mut selection = Selection::default();
    for sample in samples {
        for (side, sums) in pass.sums.iter_mut().enumerate() {
            sum_inputs(rows, sample.inputs(side), sums);
        }
        let (loss, slope) = loss_and_slope(pass.forward(stack, &transposed), sample.label);
        part.loss += loss;
        let Some(weight) = selection.weight(slope) else { continue };
        pass.backward(stack, slope, weight, &mut part.stack_gradients, &mut sum_slopes);
        for (side, slopes) in sum_slopes.iter().enumerate() {
            let view = part.slopes[0].len() as u16;
            for (packed, slopes) in part.slopes.iter_mut().zip(slopes.as_chunks().0) {
                packed.push(pack(slopes));
            }
            for &input in sample.inputs(side).iter().chain(&[BIAS_ROW as u16]) {
                part.views[usize::from(input)].push(view);
            }
        }
    }
}

#[inline(always)]
fn sum_inputs(rows: &[FixedRow], inputs: &[u16], sums: &mut [f32; WIDTH]) {
    for (strip, sums) in sums.as_chunks_mut::<STRIP>().0.iter_mut().enumerate() {
        let mut totals: [i16; STRIP] = rows[BIAS_ROW].0.as_chunks().0[strip];
        for &input in inputs {
            let weights: &[i16; STRIP] = &rows[usize::from(input)].0.as_chunks().0[strip];
            for nth in 0..STRIP {
                totals[nth] = totals[nth].saturating_add(weights[nth]);
            }
        }
        for nth in 0..STRIP {
            sums[nth] = f32::from(totals[nth]) / FIXED_ONE;
        }
    }
}

#[inline(always)]
fn pack(slopes: &[f32; TILE]) -> PackedTile {
    let upper_half = |slope: f32| slope.to_bits().wrapping_add(0x8000) >> 16;
    PackedTile(array::from_fn(|nth| upper_half(slopes[nth]) << 16 | upper_half(slopes[TILE / 2 + nth])))
}

#[multiversion(targets("x86_64+avx512f+avx512bw", "x86_64+avx2+fma"))]
fn add_input_gradients(slopes: &[PackedTile], views: &[Vec<u16>], gradients: &mut [[f32; TILE]]) {
    for (gradients, views) in gradients.iter_mut().zip(views).filter(|(_, views)| !views.is_empty()) {
        let mut totals = *gradients;
        for &view in views {
            for (nth, &word) in slopes[usize::from(view)].0.iter().enumerate() {
                totals[nth] += f32::from_bits(word & 0xffff_0000);
                totals[TILE / 2 + nth] += f32::from_bits(word << 16);
            }
        }
        *gradients = totals;
    }
}
