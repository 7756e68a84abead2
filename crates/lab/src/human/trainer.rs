//! Fits a move-scoring network by gradient descent on the likelihood of the moves played.

use aligned_vec::AVec;
use multiversion::multiversion;
use outpost_engine::lab::human::{HIDDEN, Inputs, MIDDLE_RATING, ONE, RATING_UNIT, UPPER_WEIGHTS, WIDTH};
use outpost_rules::Random;
use rayon::prelude::*;

use crate::support::shuffle;
use crate::train::adam::{Parameters, Step, scheduled_rate};

/// A batch is cut into this many parts whatever the number of threads, so that a fit can be repeated.
const SHARDS: usize = 6;
/// A move whose error is below this is learned from only now and then, and counts the more for it.
const SMALL_ERROR: f32 = 0.04;

/// A position in which someone moved.
pub struct Example {
    pub inputs: Inputs,
    /// What an earlier stage makes of each move, in bits. Empty in the first stage.
    pub prior_logits: Vec<f32>,
    pub played: usize,
    pub rating: u16,
}

pub struct Schedule {
    pub epochs: usize,
    pub batch: usize,
    pub rate: f32,
    pub decay: f32,
}

/// The sums over some examples.
#[derive(Clone, Copy, Default)]
struct Tally {
    examples: f64,
    guessed: f64,
    bits: f64,
}

struct Shard {
    gradients: AVec<f32>,
    random: Random,
    tally: Tally,
}

/// Fits a network to `count` examples, which are made as they are needed, and returns its file.
pub fn fit<E: std::borrow::Borrow<Example>>(
    count: usize,
    example: impl Fn(usize, &mut Random) -> E + Sync,
    schedule: &Schedule,
) -> Vec<u8> {
    let mut random = Random::new(1);
    let mut parameters =
        Parameters::new(first_weights(example(0, &mut random).borrow().inputs.row_count(), &mut random));
    let mut rounded = parameters.values.clone();
    let new_shard = |_| Shard {
        gradients: parameters.gradients.clone(),
        random: Random::new(random.bits()),
        tally: Tally::default(),
    };
    let mut shards: Vec<_> = (0..SHARDS).map(new_shard).collect();
    let mut order: Vec<usize> = (0..count).collect();

    for epoch in 0..schedule.epochs {
        shuffle(&mut order, &mut random);
        for (nth, batch) in order.chunks(schedule.batch).enumerate() {
            // The examples meet the weights as they will be stored, so rounding costs nothing in the end.
            round(&parameters.values, &mut rounded);
            let layers = Layers::new(&rounded);
            shards.par_iter_mut().zip(batch.par_chunks(batch.len().div_ceil(SHARDS))).for_each(|(shard, part)| {
                for &index in part {
                    learn(&layers, example(index, &mut shard.random).borrow(), shard);
                }
            });
            for shard in &mut shards {
                collect(&mut shard.gradients, &mut parameters.gradients);
            }
            let progress = (epoch * count + nth * schedule.batch) as f32 / (schedule.epochs * count) as f32;
            // Adam's running variance starts at zero, which would make its first steps too long.
            let steps = (epoch * count / schedule.batch + nth + 1) as f32;
            let rate = scheduled_rate(schedule.rate, progress) * (1.0 - 0.999f32.powf(steps)).sqrt();
            parameters.descend(Step { rate, decay: schedule.decay, limit: 127.0 / ONE as f32 });
        }
        let tallies: Vec<_> = shards.iter_mut().map(|shard| std::mem::take(&mut shard.tally)).collect();
        let mean = |of: fn(&Tally) -> f64| {
            tallies.iter().map(of).sum::<f64>() / tallies.iter().map(|tally| tally.examples).sum::<f64>()
        };
        eprintln!(
            "epoch {}: guessed {:.2}%, {:.4} bits a move",
            epoch + 1,
            100.0 * mean(|tally| tally.guessed),
            mean(|tally| tally.bits)
        );
    }
    parameters.values.iter().map(|weight| ((weight * ONE as f32).round() as i8).cast_unsigned()).collect()
}

fn first_weights(rows: usize, random: &mut Random) -> Vec<f32> {
    let mut weights = Vec::new();
    for (count, spread) in
        [(rows * WIDTH, 0.06), (HIDDEN * WIDTH, 0.2), (HIDDEN, 0.0), (HIDDEN, 0.3), (2 * HIDDEN, 0.0)]
    {
        weights.extend((0..count).map(|_| spread * (2.0 * uniform(random) - 1.0)));
    }
    weights
}

fn uniform(random: &mut Random) -> f32 {
    random.below(1 << 24) as f32 / (1 << 24) as f32
}

#[multiversion(targets("x86_64+avx512f", "x86_64+avx2+fma"))]
fn round(weights: &[f32], rounded: &mut [f32]) {
    for (rounded, weight) in rounded.iter_mut().zip(weights) {
        *rounded = (weight * ONE as f32).round_ties_even() * (1.0 / ONE as f32);
    }
}

#[multiversion(targets("x86_64+avx512f", "x86_64+avx2+fma"))]
fn collect(part: &mut [f32], total: &mut [f32]) {
    for (total, part) in total.iter_mut().zip(part) {
        *total += std::mem::take(part);
    }
}

/// The weights, in the order of the network's file.
struct Layers<'a> {
    rows: &'a [[f32; WIDTH]],
    hidden_rows: &'a [[f32; WIDTH]],
    /// The same weights by input, which suits the forward pass.
    hidden_columns: [[f32; HIDDEN]; WIDTH],
    /// The biases, and then each term's weights.
    last_rows: &'a [[f32; HIDDEN]],
}

impl Layers<'_> {
    fn new(weights: &[f32]) -> Layers<'_> {
        let (rows, upper) = weights.split_at(weights.len() - UPPER_WEIGHTS);
        let (hidden, last) = upper.split_at(HIDDEN * WIDTH);
        Layers {
            rows: rows.as_chunks().0,
            hidden_rows: hidden.as_chunks().0,
            hidden_columns: std::array::from_fn(|input| std::array::from_fn(|unit| hidden[unit * WIDTH + input])),
            last_rows: last.as_chunks().0,
        }
    }
}

#[inline(always)]
fn add_scaled<const N: usize>(sums: &mut [f32; N], row: &[f32; N], factor: f32) {
    let mut result = *sums;
    for lane in 0..N {
        result[lane] += row[lane] * factor;
    }
    *sums = result;
}

#[inline(always)]
fn rectify<const N: usize>(values: &mut [f32; N]) {
    for value in values {
        *value = if *value > 0.0 { *value } else { 0.0 };
    }
}

/// Clears the gradient of each unit that was not active.
#[inline(always)]
fn mask<const N: usize>(gradients: &mut [f32; N], values: &[f32; N]) {
    for lane in 0..N {
        gradients[lane] = if values[lane] > 0.0 { gradients[lane] } else { 0.0 };
    }
}

/// Adds one example's gradient to the shard's.
#[multiversion(targets("x86_64+avx512f", "x86_64+avx2+fma"))]
fn learn(layers: &Layers, example: &Example, shard: &mut Shard) {
    let distance = (i32::from(example.rating) - MIDDLE_RATING) as f32 / RATING_UNIT as f32;
    let terms = [1.0, distance, distance * distance];
    let mut output_row = [0.0; HIDDEN];
    for (row, term) in layers.last_rows[1..].iter().zip(terms) {
        add_scaled(&mut output_row, row, term);
    }
    let mut shared = [0.0; WIDTH];
    for &row in example.inputs.position() {
        add_scaled(&mut shared, &layers.rows[usize::from(row)], 1.0);
    }

    let mut activations = Vec::with_capacity(48);
    let mut logits = Vec::with_capacity(48);
    for (nth, features) in example.inputs.moves().enumerate() {
        let mut first = shared;
        for &row in features {
            add_scaled(&mut first, &layers.rows[usize::from(row)], 1.0);
        }
        rectify(&mut first);
        // Two sums, so that each addition need not wait for the last.
        let mut second = layers.last_rows[0];
        let mut other_half = [0.0; HIDDEN];
        for input in 0..WIDTH / 2 {
            add_scaled(&mut second, &layers.hidden_columns[input], first[input]);
            add_scaled(&mut other_half, &layers.hidden_columns[input + WIDTH / 2], first[input + WIDTH / 2]);
        }
        add_scaled(&mut second, &other_half, 1.0);
        rectify(&mut second);
        let logit: f32 = second.iter().zip(&output_row).map(|(value, weight)| value * weight).sum();
        logits.push(logit + example.prior_logits.get(nth).unwrap_or(&0.0));
        activations.push((first, second));
    }

    let greatest = logits.iter().copied().fold(f32::MIN, f32::max);
    let weights: Vec<f32> = logits.iter().map(|logit| (logit - greatest).max(-40.0).exp2()).collect();
    let total: f32 = weights.iter().sum();
    shard.tally.examples += 1.0;
    shard.tally.guessed += f64::from(logits[example.played] == greatest);
    shard.tally.bits -= f64::from((weights[example.played] / total).log2());

    let first_upper = shard.gradients.len() - UPPER_WEIGHTS;
    let (rows, upper) = shard.gradients.split_at_mut(first_upper);
    let (hidden_rows, last_rows) = upper.split_at_mut(HIDDEN * WIDTH);
    let (rows, _) = rows.as_chunks_mut::<WIDTH>();
    let (hidden_rows, _) = hidden_rows.as_chunks_mut::<WIDTH>();
    let (last_rows, _) = last_rows.as_chunks_mut::<HIDDEN>();
    let mut shared_gradient = [0.0; WIDTH];
    for (nth, (features, (first, second))) in example.inputs.moves().zip(&activations).enumerate() {
        let mut error = weights[nth] / total - f32::from(nth == example.played);
        if error.abs() < SMALL_ERROR {
            if uniform(&mut shard.random) * SMALL_ERROR >= error.abs() {
                continue;
            }
            error = SMALL_ERROR.copysign(error);
        }
        for (row, term) in last_rows[1..].iter_mut().zip(terms) {
            add_scaled(row, second, error * term);
        }
        let mut second_gradient = [0.0; HIDDEN];
        add_scaled(&mut second_gradient, &output_row, error);
        mask(&mut second_gradient, second);
        add_scaled(&mut last_rows[0], &second_gradient, 1.0);
        let mut first_gradient = [0.0; WIDTH];
        for unit in (0..HIDDEN).filter(|&unit| second[unit] > 0.0) {
            add_scaled(&mut hidden_rows[unit], first, second_gradient[unit]);
            add_scaled(&mut first_gradient, &layers.hidden_rows[unit], second_gradient[unit]);
        }
        mask(&mut first_gradient, first);
        add_scaled(&mut shared_gradient, &first_gradient, 1.0);
        for &row in features {
            add_scaled(&mut rows[usize::from(row)], &first_gradient, 1.0);
        }
    }
    for &row in example.inputs.position() {
        add_scaled(&mut rows[usize::from(row)], &shared_gradient, 1.0);
    }
}
