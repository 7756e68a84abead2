//! The network in floating point, and one step of learning.
//!
//! Its matrix is kept in tiles of columns, which threads update side by side.

use std::array;

use outpost_engine::lab::layout::{
    BIAS_ROW, FIRST, FIRST_ROWS, INPUTS, ONE, ROWS, SMALL_ROWS, STACK_NUMBERS, STAGES, WIDTH,
};
use outpost_engine::lab::{Row, Weights};
use outpost_rules::Random;
use rayon::prelude::*;

use super::adam::{Parameters, Step};
use super::part::{FIXED_ONE, FixedRow, Part, TILE, TILES};
use super::rounding::Rounding;
use super::sample::Sample;
use super::stacks::Stack;

const WEIGHT_LIMIT: f32 = 4.0;
const DECAY: f32 = 0.01;
/// The king buckets' differences decay faster by this much, since small ones cost fewer bytes.
const EXTRA_DECAY: f32 = 0.03;

pub struct Model {
    /// Each holds its columns of every row.
    tiles: Vec<Parameters>,
    /// These two are kept from batch to batch only to save allocating.
    fixed_rows: Vec<FixedRow>,
    parts: Vec<Part>,
}

impl Model {
    /// `weight` takes a row and a column.
    fn from_fn(weight: impl Fn(usize, usize) -> f32) -> Model {
        let tile = |tile: usize| (0..ROWS * TILE).map(|nth| weight(nth / TILE, tile * TILE + nth % TILE)).collect();
        let tiles = (0..TILES).map(tile).map(Parameters::new).collect();
        Model { tiles, fixed_rows: vec![FixedRow([0; WIDTH]); BIAS_ROW + 1], parts: Vec::new() }
    }

    /// Noise in the shared weights, the same noise in every stage's small layers, and no differences.
    pub fn new(seed: u64) -> Model {
        let noise = |place: usize| Random::new(seed << 32 | place as u64).below(2001) as f32 / 1000.0 - 1.0;
        Model::from_fn(|row, column| match row {
            _ if row < INPUTS || (FIRST_ROWS..FIRST_ROWS + FIRST).contains(&row) => 0.06 * noise(row * WIDTH + column),
            SMALL_ROWS.. => 0.15 * noise(ROWS * WIDTH + ((row - SMALL_ROWS) * WIDTH + column) % STACK_NUMBERS),
            _ => 0.0,
        })
    }

    pub fn from_weights(weights: &Weights) -> Model {
        Model::from_fn(|row, column| f32::from(weights.rows[row].0[column]) / ONE as f32)
    }

    pub fn to_weights(&self, rounding: &Rounding) -> Weights {
        let row = |row: usize| Row(array::from_fn(|column| rounding.round(row, self.weight(row, column))));
        Weights { rows: (0..ROWS).map(row).collect(), steps: rounding.steps.clone() }
    }

    /// For each row, how much its rounding would cost: its gradients' mean square.
    pub fn importance(&self) -> Vec<f32> {
        let row = |row: usize| self.tiles.iter().flat_map(|tile| &tile.variance()[row * TILE..][..TILE]).sum::<f32>();
        (0..ROWS).map(|nth| row(nth) / WIDTH as f32).collect()
    }

    /// All that a checkpoint must hold.
    pub fn state(&mut self) -> impl Iterator<Item = &mut f32> {
        self.tiles.iter_mut().flat_map(Parameters::state)
    }

    /// The summed loss of a batch.
    pub fn loss(&mut self, batch: &[Sample]) -> f32 {
        let used = self.run_parts(batch);
        self.parts[..used].iter().map(|part| part.loss).sum()
    }

    /// Takes one step on the batch, and returns its summed loss before the step.
    pub fn learn(&mut self, batch: &[Sample], rate: f32, rounding: Option<(&Rounding, f32)>) -> f32 {
        let used = self.run_parts(batch);
        let parts = &self.parts[..used];
        self.tiles.par_iter_mut().enumerate().for_each(|(nth, tile)| {
            add_gradients(tile.gradients.as_chunks_mut().0, nth, parts);
            let before = rounding.map(|_| tile.values.to_vec()).unwrap_or_default();
            tile.descend(Step { rate, decay: DECAY, limit: WEIGHT_LIMIT });
            for difference in &mut tile.values[INPUTS * TILE..BIAS_ROW * TILE] {
                *difference *= 1.0 - rate * EXTRA_DECAY;
            }
            let Some((rounding, progress)) = rounding else { return };
            for (place, (value, before)) in tile.values.iter_mut().zip(before).enumerate() {
                if Rounding::is_due(place / TILE, nth * TILE + place % TILE, progress) {
                    *value = f32::from(rounding.round(place / TILE, before)) / ONE as f32;
                }
            }
        });
        parts.iter().map(|part| part.loss).sum()
    }

    fn weight(&self, row: usize, column: usize) -> f32 {
        self.tiles[column / TILE].values[row * TILE + column % TILE]
    }

    fn stacks(&self) -> Vec<Stack> {
        let first = |stage, neuron, input| first_rows(stage, neuron).map(|row| self.weight(row, input)).iter().sum();
        let stack = |stage: usize| Stack {
            first: array::from_fn(|input| array::from_fn(|neuron| first(stage, neuron, input))),
            small: array::from_fn(|offset| {
                let (row, column) = small_place(stage, offset);
                self.weight(row, column)
            }),
        };
        (0..STAGES).into_par_iter().map(stack).collect()
    }

    /// Each input's row is its bucket's difference added to the shared row.
    fn refresh_fixed_rows(&mut self) {
        self.fixed_rows.par_iter_mut().enumerate().for_each(|(row, fixed)| {
            for (fixed, tile) in fixed.0.as_chunks_mut::<TILE>().0.iter_mut().zip(&self.tiles) {
                let rows = tile.values.as_chunks::<TILE>().0;
                let shared = if (INPUTS..BIAS_ROW).contains(&row) { &rows[row % INPUTS] } else { &[0.0; TILE] };
                *fixed = array::from_fn(|column| to_fixed(rows[row][column] + shared[column]));
            }
        });
    }

    /// Runs the batch, and returns how many parts it took.
    fn run_parts(&mut self, batch: &[Sample]) -> usize {
        self.refresh_fixed_rows();
        let stacks = self.stacks();
        let mut batch = batch.to_vec();
        // Neighbours with the same king buckets find their rows in the cache.
        batch.par_sort_by_cached_key(|sample| (sample.stage(), sample.king_buckets()));
        let by_stage = batch.chunk_by(|one, other| one.stage() == other.stage());
        let shares: Vec<_> = by_stage.flat_map(|samples| samples.chunks(Part::MOST_SAMPLES)).collect();
        self.parts.resize_with(self.parts.len().max(shares.len()), Part::new);
        let work = self.parts.par_iter_mut().zip(&shares);
        work.for_each(|(part, samples)| part.run(&self.fixed_rows, &stacks[samples[0].stage()], samples));
        shares.len()
    }
}

/// Adding 1.5 × 2²³ leaves the nearest whole number in a float's low bits. Unlike `as`, this is done on whole vectors.
fn to_fixed(weight: f32) -> i16 {
    (weight * FIXED_ONE + 12_582_912.0).to_bits() as i16
}

/// Gathers one tile's gradients from the parts of a batch.
fn add_gradients(gradients: &mut [[f32; TILE]], tile: usize, parts: &[Part]) {
    for part in parts {
        part.add_input_gradients(tile, gradients);
        for neuron in 0..FIRST {
            for row in first_rows(part.stage, neuron) {
                for (gradient, of_input) in gradients[row].iter_mut().zip(&part.stack_gradients.first[tile * TILE..]) {
                    *gradient += of_input[neuron];
                }
            }
        }
        for (offset, gradient) in part.stack_gradients.small.iter().enumerate() {
            let (row, column) = small_place(part.stage, offset);
            if column / TILE == tile {
                gradients[row][column % TILE] += gradient;
            }
        }
    }
    for row in INPUTS..BIAS_ROW {
        let of_difference = gradients[row];
        for (shared, gradient) in gradients[row % INPUTS].iter_mut().zip(of_difference) {
            *shared += gradient;
        }
    }
}

/// The shared row and the stage's own, whose sum is a neuron's weights.
fn first_rows(stage: usize, neuron: usize) -> [usize; 2] {
    [FIRST_ROWS + neuron, FIRST_ROWS + FIRST * (1 + stage) + neuron]
}

fn small_place(stage: usize, offset: usize) -> (usize, usize) {
    let place = stage * STACK_NUMBERS + offset;
    (SMALL_ROWS + place / WIDTH, place % WIDTH)
}

#[cfg(test)]
mod tests {
    use outpost_rules::Position;

    use super::super::loss::loss_and_slope;
    use super::*;
    use crate::data::record::Record;
    use crate::data::wander;
    use crate::support::lasting_network;

    #[test]
    fn it_learns_material_and_the_engine_reads_what_it_has_learned() {
        let mut random = Random::new(2);
        let positions: Vec<_> = (0..256).map(|plies| wander(Position::default(), plies, &mut random)).collect();
        let label = |it: &Position| 40 * (it.board().points(it.turn()) - it.board().points(!it.turn()));
        let batch: Vec<_> = positions.iter().map(|it| Sample::new(&Record::new(it, label(it), 1))).collect();
        let mut model = Model::new(1);
        let untrained = model.loss(&batch);
        for _ in 0..25 {
            model.learn(&batch, 0.0005, None);
        }
        let trained = model.loss(&batch);
        assert!(trained < untrained / 4.0, "{untrained} to {trained}");

        let weights = model.to_weights(&Rounding::finest());
        let in_floats = Model::from_weights(&weights).loss(&batch);
        let values = lasting_network(weights).evaluate_each(&positions);
        let losses = values.iter().zip(&positions).map(|(&value, it)| loss_and_slope(value as f32, label(it) as f32).0);
        let in_integers: f32 = losses.sum();
        assert!((in_integers / in_floats - 1.0).abs() < 0.1, "{in_floats} and {in_integers}");
    }
}
