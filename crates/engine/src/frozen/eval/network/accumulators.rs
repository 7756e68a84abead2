//! The hidden layer along the current line. A move is only noted; the sums are brought up to date when a position
//! is evaluated, which many never are.

use arrayvec::ArrayVec;
use outpost_rules::{Color, Position, Role};

use super::simd::Kernels;
use super::{HIDDEN_ONE, Network, OUTPUT_ONE, OUTPUT_SCALE, Row, WIDTH, bucket, input, is_mirrored};
use crate::frozen::eval::Change;
use crate::frozen::search::value::MAX_PLY;

/// How one ply's sums follow from the last.
#[derive(Clone, Copy)]
struct Step {
    change: Option<Change>,
    is_current: [bool; 2],
}

pub(crate) struct Accumulators {
    network: &'static Network,
    kernels: Kernels,
    /// By ply, then by viewer.
    sums: Vec<[Row; 2]>,
    steps: Vec<Step>,
}

impl Accumulators {
    pub fn new(network: &'static Network) -> Accumulators {
        Accumulators {
            network,
            kernels: Kernels::fastest(),
            sums: vec![[Row([0; WIDTH]); 2]; MAX_PLY + 1],
            steps: Vec::new(),
        }
    }

    pub fn reset(&mut self, position: &Position) {
        self.steps.clear();
        self.steps.push(Step { change: None, is_current: [false; 2] });
        Color::ALL.into_iter().for_each(|viewer| self.catch_up(position, viewer));
    }

    #[inline]
    pub fn push(&mut self, change: Change) {
        self.steps.push(Step { change: Some(change), is_current: [false; 2] });
    }

    #[inline]
    pub fn pop(&mut self) {
        self.steps.pop();
    }

    pub fn evaluate(&mut self, position: &Position) -> i32 {
        Color::ALL.into_iter().for_each(|viewer| self.catch_up(position, viewer));
        let (sums, bucket, us) = (&self.sums[self.steps.len() - 1], bucket(position), position.turn());
        let [own_weights, other_weights] = &self.network.outputs[bucket];
        let total = self.kernels.activate([(&sums[us as usize], own_weights), (&sums[!us as usize], other_weights)]);
        let output = i64::from(total / i32::from(HIDDEN_ONE)) + i64::from(self.network.output_bias[bucket]);
        (output * i64::from(OUTPUT_SCALE) / i64::from(HIDDEN_ONE * OUTPUT_ONE)) as i32
    }

    #[inline]
    fn catch_up(&mut self, position: &Position, viewer: Color) {
        let (side, king, top) = (viewer as usize, position.king(viewer), self.steps.len() - 1);
        let inputs = &self.network.inputs[..];
        let row = |(piece, square)| &inputs[input(viewer, king, piece, square)];

        let mut known = top;
        while !self.steps[known].is_current[side] {
            if self.steps[known].change.is_none_or(|change| needs_fresh_sum(&change, viewer)) {
                let rows: ArrayVec<&Row, 32> =
                    position.board().iter().map(|(square, piece)| row((piece, square))).collect();
                self.kernels.sum(&mut self.sums[top][side], &self.network.hidden_bias, &rows);
                self.steps[top].is_current[side] = true;
                return;
            }
            known -= 1;
        }
        for ply in known + 1..=top {
            let (step, [before, after, ..]) = (&mut self.steps[ply], &mut self.sums[ply - 1..]) else { return };
            let Some(Change { placed, lifted, also_lifted, .. }) = step.change else { return };
            match also_lifted {
                None => self.kernels.update(&mut after[side], &before[side], row(placed), [row(lifted)]),
                Some(victim) => {
                    self.kernels.update(&mut after[side], &before[side], row(placed), [row(lifted), row(victim)])
                }
            }
            step.is_current[side] = true;
        }
    }
}

/// A king that crosses the middle mirrors all of its side's inputs. Castling is too rare to deserve its own update.
#[inline]
fn needs_fresh_sum(change: &Change, viewer: Color) -> bool {
    let crosses =
        change.lifted.0 == Role::King.of(viewer) && is_mirrored(change.lifted.1) != is_mirrored(change.placed.1);
    crosses || change.also_placed.is_some()
}
