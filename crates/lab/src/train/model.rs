//! The network in floating point, and one step of learning.
//!
//! Its matrix is kept in tiles of columns, which threads update side by side.

use std::array;

use outpost_engine::lab::layout::{FIRST, FIRST_ROWS, INPUTS, ONE, SMALL_ROWS, STACK_NUMBERS, STAGES, Shape, WIDTH};
use outpost_engine::lab::{Row, Weights};
use outpost_rules::Random;
use rayon::prelude::*;

use super::inputs::Inputs;
use super::part::{Part, SlopeRoom, Uses};
use super::rounding::Rounding;
use super::sample::{likeness, stage};
use super::stacks::Stack;
use super::tile::{Lesson, Slopes, TILE, TILES, Tile, first_rows, small_place};
use crate::data::record::Record;

pub struct Model {
    tiles: Vec<Tile>,
    /// The rest is kept from batch to batch only to save allocating.
    inputs: Inputs,
    parts: Vec<Part>,
    uses: Uses,
}

impl Model {
    /// `weight` takes a row and a column.
    fn from_fn(shape: Shape, weight: impl Fn(usize, usize) -> f32) -> Model {
        let tiles = (0..TILES).map(|nth| Tile::new(shape, nth, &weight)).collect();
        Model { tiles, inputs: Inputs::new(shape), parts: Vec::new(), uses: Uses::default() }
    }

    /// Noise in the shared weights, the same noise in every stage's small layers, and no differences.
    pub fn new(shape: Shape, seed: u64) -> Model {
        let noise = |place: usize| Random::new(seed << 32 | place as u64).below(2001) as f32 / 1000.0 - 1.0;
        Model::from_fn(shape, |row, column| match row.checked_sub(shape.tail_start()) {
            None if row < INPUTS => 0.06 * noise(row * WIDTH + column),
            Some(in_tail) if (FIRST_ROWS..FIRST_ROWS + FIRST).contains(&in_tail) => 0.06 * noise(row * WIDTH + column),
            Some(in_tail @ SMALL_ROWS..) => {
                0.15 * noise(shape.rows() * WIDTH + ((in_tail - SMALL_ROWS) * WIDTH + column) % STACK_NUMBERS)
            }
            _ => 0.0,
        })
    }

    pub fn from_weights(weights: &Weights) -> Model {
        Model::from_fn(weights.shape, |row, column| f32::from(weights.rows[row].0[column]) / ONE as f32)
    }

    pub fn shape(&self) -> Shape {
        self.inputs.shape
    }

    pub fn to_weights(&self, rounding: &Rounding) -> Weights {
        let row = |row: usize| Row(array::from_fn(|column| rounding.round(row, self.weight(row, column)) as i16));
        let rows = (0..self.shape().rows()).into_par_iter().map(row).collect();
        Weights { shape: self.shape(), rows, steps: rounding.steps.clone() }
    }

    /// For each row, a measure of how much its rounding would cost.
    pub fn importance(&self) -> Vec<f32> {
        (0..self.shape().rows()).map(|row| self.tiles.iter().map(|tile| tile.importance[row]).sum()).collect()
    }

    /// All that a checkpoint must hold.
    pub fn state(&mut self) -> impl Iterator<Item = &mut f32> {
        self.tiles.iter_mut().flat_map(Tile::state)
    }

    /// The summed loss of a batch.
    pub fn loss(&mut self, batch: &[Record]) -> f32 {
        let used = self.run_parts(batch);
        self.parts[..used].iter().map(|part| part.loss).sum()
    }

    /// Takes one step on the batch, and returns its summed loss before the step.
    pub fn learn(&mut self, batch: &[Record], rate: f32, rounding: Option<(&Rounding, f32)>) -> f32 {
        let used = self.run_parts(batch);
        let parts = &self.parts[..used];
        self.uses.list(self.inputs.shape.inputs(), parts);
        let lesson = Lesson { inputs: &self.inputs, parts, uses: &self.uses, rate, rounding };
        self.tiles.par_iter_mut().for_each(|tile| tile.learn(&lesson));
        parts.iter().map(|part| part.loss).sum()
    }

    fn weight(&self, row: usize, column: usize) -> f32 {
        self.tiles[column / TILE].row(row)[column % TILE]
    }

    fn stacks(&self) -> Vec<Stack> {
        let in_tail = |row: usize, column: usize| self.weight(self.shape().tail_start() + row, column);
        let first = |stage, neuron, input| first_rows(stage, neuron).map(|row| in_tail(row, input)).iter().sum();
        let stack = |stage: usize| Stack {
            first: array::from_fn(|input| array::from_fn(|neuron| first(stage, neuron, input))),
            small: array::from_fn(|offset| {
                let (row, column) = small_place(stage, offset);
                in_tail(row, column)
            }),
        };
        (0..STAGES).into_par_iter().map(stack).collect()
    }

    /// Runs the batch, and returns how many parts it took.
    fn run_parts(&mut self, batch: &[Record]) -> usize {
        self.inputs.refresh(&self.tiles);
        let stacks = self.stacks();
        let mut batch = batch.to_vec();
        batch.par_sort_by_cached_key(likeness);
        let by_stage = batch.chunk_by(|one, other| stage(one) == stage(other));
        let shares: Vec<_> = by_stage.flat_map(|records| records.chunks(Part::MOST_POSITIONS)).collect();
        self.parts.resize_with(self.parts.len().max(shares.len()), Part::new);

        let mut rooms_by_tile = Vec::new();
        for tile in &mut self.tiles {
            tile.slopes.resize(self.parts.len() * Part::MOST_VIEWS, Slopes::default());
            rooms_by_tile.push(tile.slopes.chunks_mut(Part::MOST_VIEWS));
        }
        let next_room = |_| array::from_fn(|tile| rooms_by_tile[tile].next().unwrap_or_default());
        let rooms: Vec<SlopeRoom> = shares.iter().map(next_room).collect();
        let work = self.parts.par_iter_mut().zip(&shares).zip(rooms);
        work.for_each(|((part, records), room)| part.run(&self.inputs, &stacks[stage(&records[0])], records, room));
        shares.len()
    }
}

#[cfg(test)]
mod tests {
    use outpost_engine::Network;
    use outpost_rules::Position;

    use super::super::loss::loss_and_slope;
    use super::*;
    use crate::data::wander;

    #[test]
    fn it_learns_material_and_the_engine_reads_what_it_has_learned() {
        let mut random = Random::new(2);
        let positions: Vec<_> = (0..256).map(|plies| wander(Position::default(), plies, &mut random)).collect();
        let label = |it: &Position| 40 * (it.board().points(it.turn()) - it.board().points(!it.turn()));
        let batch: Vec<_> = positions.iter().map(|it| Record::new(it, label(it), 1)).collect();
        for shape in [Shape::Small, Shape::Large] {
            let mut model = Model::new(shape, 1);
            let untrained = model.loss(&batch);
            for _ in 0..25 {
                model.learn(&batch, 0.0005, None);
            }
            let trained = model.loss(&batch);
            assert!(trained < untrained / 4.0, "{untrained} to {trained}");

            let weights = model.to_weights(&Rounding::finest(shape));
            let in_floats = Model::from_weights(&weights).loss(&batch);
            let values = Network::new(weights).evaluate_each(&positions);
            let losses = values.iter().zip(&batch).map(|(&value, record)| loss_and_slope(value as f32, record).0);
            let in_integers: f32 = losses.sum();
            assert!((in_integers / in_floats - 1.0).abs() < 0.1, "{in_floats} and {in_integers}");
        }
    }
}
