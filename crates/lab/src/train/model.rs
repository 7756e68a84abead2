//! The network in floating point, and its gradients.
//!
//! The first layer is stored and worked through in tiles of neurons, so that a tile's sums fit in registers and its
//! weights in the processor's cache.

use aligned_vec::AVec;
use multiversion::multiversion;
use outpost_engine::lab::{
    BUCKETS, HIDDEN_ONE, INPUT_STEP, INPUTS, Network, OUTPUT_ONE, OUTPUT_SCALE, Row, WIDTH, can_occur, input,
};
use outpost_rules::{Random, Role, Square};

use super::adam::{Parameters, Step};
use crate::data::record::Record;
use crate::support::sigmoid;

const TILE: usize = 64;
const TILES: usize = WIDTH / TILE;
/// The hidden bias is one more input, which is always on.
const ROWS: usize = INPUTS + 1;
/// Keeps an output weight times a neuron within 16 bits.
const WEIGHT_LIMIT: f32 = 1.98;

/// A position as the network sees it: the side to move's inputs, then the other's.
pub struct Sample {
    inputs: [[u16; 33]; 2],
    count: usize,
    target: f32,
}

impl Sample {
    pub fn new(record: &Record) -> Sample {
        let (mut pieces, mut count, mut kings) =
            ([(Square::new(0), Role::Pawn.of(record.turn())); 32], 0, [Square::new(0); 2]);
        for (square, piece) in record.pieces() {
            pieces[count] = (square, piece);
            count += 1;
            if piece.role == Role::King {
                kings[piece.color as usize] = square;
            }
        }
        let inputs = [record.turn(), !record.turn()].map(|viewer| {
            let mut inputs = [INPUTS as u16; 33];
            for (slot, &(square, piece)) in inputs.iter_mut().zip(&pieces[..count]) {
                *slot = input(viewer, kings[viewer as usize], piece, square) as u16;
            }
            inputs
        });
        Sample { inputs, count, target: sigmoid(record.label() / OUTPUT_SCALE as f32) }
    }

    fn rows(&self, side: usize) -> impl Iterator<Item = usize> {
        self.inputs[side][..=self.count].iter().map(|&row| row.into())
    }

    fn bucket(&self) -> usize {
        self.count.saturating_sub(1) / (32 / BUCKETS)
    }
}

pub struct Model {
    /// By tile, row and neuron.
    first: Parameters,
    /// By bucket, side and neuron.
    output: Parameters,
    output_bias: Parameters,
    /// For each sample of a batch and each side: the neurons, and then their gradients.
    hidden: AVec<[[f32; WIDTH]; 2]>,
}

impl Model {
    pub fn new(random: &mut Random) -> Model {
        let mut noise = |count, size: f32| {
            (0..count).map(|_| (random.below(2001) as f32 / 1000.0 - 1.0) * size).collect::<Vec<f32>>()
        };
        Model {
            first: Parameters::new(noise(ROWS * WIDTH, 0.06)),
            output: Parameters::new(noise(2 * WIDTH, 0.06).repeat(BUCKETS)),
            output_bias: Parameters::new(vec![0.0; BUCKETS]),
            hidden: AVec::new(0),
        }
    }

    /// The inverse of [`Model::quantise`], up to its rounding.
    pub fn from_network(network: &Network) -> Model {
        let (hidden_one, output_one) = (f32::from(HIDDEN_ONE), f32::from(OUTPUT_ONE));
        let rows = || network.inputs.iter().chain([&network.hidden_bias]);
        let first = (0..TILES).flat_map(|tile| rows().flat_map(move |row| &row.0[tile * TILE..][..TILE]));
        let output = network.outputs.iter().flatten().flat_map(|row| row.0);
        Model {
            first: Parameters::new(first.map(|&weight| f32::from(weight) / hidden_one).collect()),
            output: Parameters::new(output.map(|weight| f32::from(weight) / output_one).collect()),
            output_bias: Parameters::new(network.output_bias.map(|bias| bias as f32 / hidden_one / output_one).into()),
            hidden: AVec::new(0),
        }
    }

    /// The sum of squared errors over the batch.
    pub fn loss(&mut self, batch: &[Sample]) -> f32 {
        forward(self, batch);
        (0..batch.len()).map(|nth| (sigmoid(self.output(batch, nth)) - batch[nth].target).powi(2)).sum()
    }

    /// Takes one step on the batch, and returns its loss before the step.
    pub fn learn(&mut self, batch: &[Sample], rate: f32) -> f32 {
        forward(self, batch);
        let loss = backward(self, batch);
        for parameters in [&mut self.first, &mut self.output, &mut self.output_bias] {
            parameters.descend(Step { rate, decay: 0.01, limit: WEIGHT_LIMIT });
        }
        loss
    }

    pub fn state(&mut self) -> impl Iterator<Item = &mut f32> {
        self.first.state().chain(self.output.state()).chain(self.output_bias.state())
    }

    pub fn quantise(&self) -> Network {
        let (hidden_one, output_one) = (f32::from(HIDDEN_ONE), f32::from(OUTPUT_ONE));
        let first = |row: usize, step: f32| {
            let weight = |neuron: usize| self.first.values[(neuron / TILE * ROWS + row) * TILE + neuron % TILE];
            Row(std::array::from_fn(|neuron| ((weight(neuron) * hidden_one / step).round() * step) as i16))
        };
        let output = |weights: &[f32; WIDTH]| Row(weights.map(|weight| (weight * output_one).round() as i16));
        let row = |row| if can_occur(row) { first(row, INPUT_STEP.into()) } else { Row([0; WIDTH]) };
        Network {
            inputs: (0..INPUTS).map(row).collect(),
            hidden_bias: first(INPUTS, 1.0),
            outputs: self
                .output
                .values
                .as_chunks()
                .0
                .chunks(2)
                .map(|pair| [output(&pair[0]), output(&pair[1])])
                .collect(),
            output_bias: std::array::from_fn(|bucket| {
                (self.output_bias.values[bucket] * hidden_one * output_one).round() as i32
            }),
        }
    }

    #[inline(always)]
    fn output(&self, batch: &[Sample], nth: usize) -> f32 {
        let bucket = batch[nth].bucket();
        let weights = self.output.values[bucket * 2 * WIDTH..][..2 * WIDTH].as_chunks::<16>().0;
        let mut lanes = [0.0; 16];
        for (neurons, weights) in self.hidden[nth].as_flattened().as_chunks::<16>().0.iter().zip(weights) {
            for lane in 0..16 {
                let clipped = neurons[lane].clamp(0.0, 1.0);
                lanes[lane] += clipped * clipped * weights[lane];
            }
        }
        lanes.iter().sum::<f32>() + self.output_bias.values[bucket]
    }
}

#[multiversion(targets("x86_64+avx2+fma"))]
fn forward(model: &mut Model, batch: &[Sample]) {
    model.hidden.resize(batch.len(), [[0.0; WIDTH]; 2]);
    for tile in 0..TILES {
        let weights = &model.first.values.as_chunks::<TILE>().0[tile * ROWS..][..ROWS];
        for (sample, hidden) in batch.iter().zip(model.hidden.iter_mut()) {
            for (side, hidden) in hidden.iter_mut().enumerate() {
                let mut sums = [0.0; TILE];
                for row in sample.rows(side) {
                    sums.iter_mut().zip(&weights[row]).for_each(|(sum, weight)| *sum += weight);
                }
                hidden.as_chunks_mut().0[tile] = sums;
            }
        }
    }
}

#[multiversion(targets("x86_64+avx2+fma"))]
fn backward(model: &mut Model, batch: &[Sample]) -> f32 {
    let mut loss = 0.0;
    for (nth, sample) in batch.iter().enumerate() {
        let predicted = sigmoid(model.output(batch, nth));
        let slope = (predicted - sample.target) * predicted * (1.0 - predicted);
        loss += (predicted - sample.target).powi(2);
        model.output_bias.gradients[sample.bucket()] += slope;
        let start = sample.bucket() * 2 * WIDTH;
        let weights = model.output.values[start..].iter().zip(&mut model.output.gradients[start..]);
        for (neuron, (weight, gradient)) in model.hidden[nth].as_flattened_mut().iter_mut().zip(weights) {
            let clipped = neuron.clamp(0.0, 1.0);
            *gradient += slope * clipped * clipped;
            *neuron = 2.0 * slope * weight * if clipped < 1.0 { clipped } else { 0.0 };
        }
    }
    for tile in 0..TILES {
        let gradients = &mut model.first.gradients.as_chunks_mut::<TILE>().0[tile * ROWS..][..ROWS];
        for (sample, hidden) in batch.iter().zip(model.hidden.iter()) {
            for (side, hidden) in hidden.iter().enumerate() {
                let slopes: [f32; TILE] = hidden.as_chunks().0[tile];
                for row in sample.rows(side) {
                    gradients[row].iter_mut().zip(&slopes).for_each(|(gradient, slope)| *gradient += slope);
                }
            }
        }
    }
    loss
}

#[cfg(test)]
mod tests {
    use outpost_rules::Position;

    use super::*;
    use crate::data::wander;

    #[test]
    fn the_model_learns_and_the_engine_agrees_with_it_after_quantising() {
        let mut random = Random::new(1);
        let positions: Vec<Position> = (0..16).map(|nth| wander(Position::default(), 10 * nth, &mut random)).collect();
        let label = |nth: usize| nth as i32 * 50 - 400;
        let batch: Vec<Sample> =
            positions.iter().enumerate().map(|(nth, it)| Sample::new(&Record::new(it, label(nth), 1))).collect();
        let mut model = Model::new(&mut random);
        for step in 0..100 {
            model.learn(&batch, super::super::adam::scheduled_rate(0.001, step as f32 / 100.0));
        }
        let network: &'static Network = Box::leak(Box::new(model.quantise()));
        for (nth, position) in positions.iter().enumerate() {
            assert!(
                (network.evaluate(position) - label(nth)).abs() < 40,
                "{} for {}",
                network.evaluate(position),
                label(nth)
            );
        }
    }
}
