//! Some columns of every row, which one thread takes back through the input layer and updates.
//!
//! That layer's time goes on moving numbers. A tile's slopes stay in the processor's cache, and an input's own row is
//! touched only if the batch used it.

use std::array;

use multiversion::multiversion;
use outpost_engine::lab::layout::{FIRST, FIRST_ROWS, SMALL_ROWS, STACK_NUMBERS, Shape, TAIL_ROWS, WIDTH};

use super::adam::Step;
use super::inputs::Inputs;
use super::part::{Part, Uses};
use super::rounding::Rounding;

pub const TILE: usize = 64;
pub const TILES: usize = WIDTH / TILE;

const WEIGHT_LIMIT: f32 = 4.0;
/// Gradients are summed over a batch. A row whose own are smaller than this is too rare for a full step.
const EPSILON: f32 = 3e-4;
const DECAY: f32 = 0.02;
/// The inputs' own rows only refine the shared ones, and cost fewer bytes if they are small.
const OWN_DECAY: f32 = 0.1;
/// How much of a row's importance comes from the latest batch.
const IMPORTANCE_RATE: f32 = 0.002;

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Numbers([f32; TILE]);

const ZEROS: Numbers = Numbers([0.0; TILE]);

/// The upper 16 bits of the slopes of a view's sums. Each word holds one from the first half, above one from the second.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub struct Slopes([u32; TILE / 2]);

impl Slopes {
    #[inline(always)]
    pub fn pack(slopes: &[f32; TILE]) -> Slopes {
        let upper_half = |slope: f32| slope.to_bits().wrapping_add(0x8000) >> 16;
        Slopes(array::from_fn(|nth| upper_half(slopes[nth]) << 16 | upper_half(slopes[TILE / 2 + nth])))
    }
}

/// All that one step of learning is given.
pub struct Lesson<'a> {
    pub inputs: &'a Inputs,
    pub parts: &'a [Part],
    pub uses: &'a Uses,
    pub rate: f32,
    /// The steps, and the share of the run that is done.
    pub rounding: Option<(&'a Rounding, f32)>,
}

pub struct Tile {
    first_column: usize,
    weights: Vec<Numbers>,
    /// AdamW's running averages of each weight's gradient and of its square.
    averages: Vec<[Numbers; 2]>,
    /// For each row, a running sum of its squared gradients.
    pub importance: Vec<f32>,
    shared_gradients: Vec<Numbers>,
    /// For each view of the batch.
    pub slopes: Vec<Slopes>,
}

impl Tile {
    /// `weight` takes a row and a column of the whole matrix.
    pub fn new(shape: Shape, nth: usize, weight: impl Fn(usize, usize) -> f32) -> Tile {
        let first_column = nth * TILE;
        let row = |row: usize| Numbers(array::from_fn(|column| weight(row, first_column + column)));
        Tile {
            first_column,
            weights: (0..shape.rows()).map(row).collect(),
            averages: vec![[ZEROS; 2]; shape.rows()],
            importance: vec![0.0; shape.rows()],
            shared_gradients: vec![ZEROS; shape.shared_rows()],
            slopes: Vec::new(),
        }
    }

    #[inline(always)]
    pub fn row(&self, row: usize) -> &[f32; TILE] {
        &self.weights[row].0
    }

    /// All that a checkpoint must hold.
    pub fn state(&mut self) -> impl Iterator<Item = &mut f32> {
        let rows = self.weights.iter_mut().chain(self.averages.as_flattened_mut());
        rows.flat_map(|numbers| &mut numbers.0).chain(&mut self.importance)
    }

    pub fn learn(&mut self, lesson: &Lesson) {
        learn(self, lesson);
    }

    /// The gradient of a row that is on in these views.
    #[inline(always)]
    fn gather(&self, views: &[u32]) -> Numbers {
        let mut totals = ZEROS;
        for &view in views {
            for (nth, &word) in self.slopes[view as usize].0.iter().enumerate() {
                totals.0[nth] += f32::from_bits(word & 0xffff_0000);
                totals.0[TILE / 2 + nth] += f32::from_bits(word << 16);
            }
        }
        totals
    }

    fn stack_gradients(&self, parts: &[Part]) -> Vec<Numbers> {
        let mut gradients = vec![ZEROS; TAIL_ROWS];
        for part in parts {
            let of_inputs = &part.stack_gradients.first[self.first_column..];
            for neuron in 0..FIRST {
                for row in first_rows(part.stage, neuron) {
                    for (gradient, of_input) in gradients[row].0.iter_mut().zip(of_inputs) {
                        *gradient += of_input[neuron];
                    }
                }
            }
            for (offset, gradient) in part.stack_gradients.small.iter().enumerate() {
                let (row, column) = small_place(part.stage, offset);
                if column / TILE == self.first_column / TILE {
                    gradients[row].0[column % TILE] += gradient;
                }
            }
        }
        gradients
    }

    /// A weight whose turn to be rounded has come is held to its row's step, and the others make up for it.
    #[inline(always)]
    fn descend(&mut self, row: usize, gradients: &Numbers, decay: f32, lesson: &Lesson) {
        let step = Step { rate: lesson.rate, decay, limit: WEIGHT_LIMIT };
        let before = self.weights[row];
        let (weights, [momentum, variance]) = (&mut self.weights[row].0, &mut self.averages[row]);
        let mut squares = [0.0; 16];
        for (nth, gradient) in gradients.0.into_iter().enumerate() {
            weights[nth] = step.take(before.0[nth], gradient, [&mut momentum.0[nth], &mut variance.0[nth]], EPSILON);
        }
        for gradients in gradients.0.as_chunks::<16>().0 {
            squares = array::from_fn(|nth| squares[nth] + gradients[nth] * gradients[nth]);
        }
        self.importance[row] += squares.iter().sum::<f32>();
        if let Some((rounding, progress)) = lesson.rounding {
            rounding.hold_those_due(row, self.first_column, progress, &before.0, weights);
        }
    }
}

#[multiversion(targets("x86_64+avx512f+avx512bw+avx512vl", "x86_64+avx2+fma"))]
fn learn(tile: &mut Tile, lesson: &Lesson) {
    let shape = lesson.inputs.shape;
    for importance in &mut tile.importance {
        // The tiny constant keeps an idle row out of the denormal range, where arithmetic is slow.
        *importance = *importance * (1.0 - IMPORTANCE_RATE) + 1e-25;
    }
    for (input, shared) in lesson.inputs.sharing.iter().enumerate() {
        let views = lesson.uses.of(input);
        if views.is_empty() {
            continue;
        }
        let gradients = tile.gather(views);
        for &row in shared {
            for (sum, gradient) in tile.shared_gradients[row].0.iter_mut().zip(gradients.0) {
                *sum += gradient;
            }
        }
        match shape.first_own_row() + input {
            own_row if own_row < shape.shared_rows() => tile.shared_gradients[own_row] = gradients,
            own_row => tile.descend(own_row, &gradients, OWN_DECAY, lesson),
        }
    }
    for row in 0..shape.shared_rows() {
        let gradients = std::mem::replace(&mut tile.shared_gradients[row], ZEROS);
        tile.descend(row, &gradients, DECAY, lesson);
    }
    let mut of_tail = tile.stack_gradients(lesson.parts);
    of_tail[0] = tile.gather(lesson.uses.of(shape.inputs()));
    for (row, gradients) in (shape.tail_start()..).zip(&of_tail) {
        tile.descend(row, gradients, DECAY, lesson);
    }
}

/// The tail's shared row and the stage's own, whose sum is a neuron's weights.
pub fn first_rows(stage: usize, neuron: usize) -> [usize; 2] {
    [FIRST_ROWS + neuron, FIRST_ROWS + FIRST * (1 + stage) + neuron]
}

/// The tail's row and the column of one of a stage's small numbers.
pub fn small_place(stage: usize, offset: usize) -> (usize, usize) {
    let place = stage * STACK_NUMBERS + offset;
    (SMALL_ROWS + place / WIDTH, place % WIDTH)
}
