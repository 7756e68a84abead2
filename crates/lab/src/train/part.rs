//! One thread's part of a batch, forward through the network and back as far as the sums.

use multiversion::multiversion;
use outpost_engine::lab::layout::WIDTH;

use super::inputs::Inputs;
use super::loss::loss_and_slope;
use super::sample::{self, Sample};
use super::selection::Selection;
use super::stacks::{Pass, Stack, Transposed};
use super::tile::{Slopes, TILES};
use crate::data::record::Record;

/// Positions of one stage, once they have been run. It is used again for each batch, to save allocating.
pub struct Part {
    pub stage: usize,
    pub loss: f32,
    pub stack_gradients: Box<Stack>,
    /// The inputs that are on, for one view after another. A position that is taken back has two views.
    inputs: Vec<u16>,
    view_ends: Vec<usize>,
}

/// For each tile, room for the slopes of a part's views.
pub type SlopeRoom<'a> = [&'a mut [Slopes]; TILES];

impl Part {
    pub const MOST_POSITIONS: usize = 2048;
    pub const MOST_VIEWS: usize = 2 * Part::MOST_POSITIONS;

    pub fn new() -> Part {
        Part { stage: 0, loss: 0.0, stack_gradients: Box::new(Stack::ZERO), inputs: Vec::new(), view_ends: Vec::new() }
    }

    /// `stack` is that of the records' stage.
    pub fn run(&mut self, inputs: &Inputs, stack: &Stack, records: &[Record], slopes: SlopeRoom) {
        self.stage = records.first().map_or(0, sample::stage);
        self.loss = 0.0;
        *self.stack_gradients = Stack::ZERO;
        self.inputs.clear();
        self.view_ends.clear();
        run(self, inputs, stack, records, slopes);
    }

    /// Each view's inputs. The bias counts as one more, after the last.
    pub fn views(&self) -> impl Iterator<Item = &[u16]> {
        self.view_ends.iter().scan(0, |start, &end| Some(&self.inputs[std::mem::replace(start, end)..end]))
    }
}

#[multiversion(targets("x86_64+avx512f+avx512bw+avx512vl+bmi1+bmi2", "x86_64+avx2+fma"))]
fn run(part: &mut Part, inputs: &Inputs, stack: &Stack, records: &[Record], mut slopes: SlopeRoom) {
    let shape = inputs.shape;
    let transposed = Transposed::new(stack);
    let mut sample = Sample::new();
    let mut pass = Pass::new();
    let mut sum_slopes = [[0.0; WIDTH]; 2];
    let mut selection = Selection::default();
    for record in records {
        sample.read(record, shape, &inputs.link_index);
        for (sight, sums) in sample.sights.iter().zip(&mut pass.sums) {
            inputs.sum(sight, sums);
        }
        let (loss, slope) = loss_and_slope(pass.forward(stack, &transposed), record);
        part.loss += loss;
        let Some(weight) = selection.weight(slope) else { continue };
        pass.backward((stack, &transposed), slope, weight, &mut part.stack_gradients, &mut sum_slopes);
        for (sight, of_sums) in sample.sights.iter().zip(&sum_slopes) {
            for (room, of_tile) in slopes.iter_mut().zip(of_sums.as_chunks().0) {
                room[part.view_ends.len()] = Slopes::pack(of_tile);
            }
            part.inputs.extend_from_slice(&sight.pieces);
            part.inputs.extend(sight.links.as_slice().iter().map(|link| shape.piece_inputs() as u16 + link));
            part.inputs.push(shape.inputs() as u16);
            part.view_ends.push(part.inputs.len());
        }
    }
}

/// For each input and the bias, the views of a batch in which it is on.
#[derive(Default)]
pub struct Uses {
    /// Places among a tile's slopes, for one input after another.
    views: Vec<u32>,
    ends: Vec<u32>,
}

impl Uses {
    pub fn list(&mut self, inputs: usize, parts: &[Part]) {
        self.ends.clear();
        self.ends.resize(inputs + 1, 0);
        for &input in parts.iter().flat_map(|part| &part.inputs) {
            self.ends[usize::from(input)] += 1;
        }
        // Each count becomes its input's start, and moves on to its end as the views are filled in.
        let total = self.ends.iter_mut().fold(0, |total, count| total + std::mem::replace(count, total));
        self.views.resize(total as usize, 0);
        for (nth, part) in parts.iter().enumerate() {
            for (view, inputs) in ((nth * Part::MOST_VIEWS) as u32..).zip(part.views()) {
                for &input in inputs {
                    let end = &mut self.ends[usize::from(input)];
                    self.views[*end as usize] = view;
                    *end += 1;
                }
            }
        }
    }

    #[inline(always)]
    pub fn of(&self, input: usize) -> &[u32] {
        let start = input.checked_sub(1).map_or(0, |before| self.ends[before]);
        &self.views[start as usize..self.ends[input] as usize]
    }
}
