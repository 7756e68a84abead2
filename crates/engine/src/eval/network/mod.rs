//! The neural evaluation, in integers.
//!
//! Each side sums one row of weights for every piece, from a set chosen by where its king stands. The two halves of a
//! side's sums are multiplied pair by pair. Both sides' products then pass through two small layers, of which there is
//! one stack for each stage of the game.

mod accumulators;
#[cfg(any(test, feature = "lab"))]
mod encode;
mod file;
mod kernels;
pub mod layout;
mod stack;

use std::sync::LazyLock;

use outpost_rules::{Color, Piece, Position, Square};

pub(crate) use self::accumulators::Accumulators;
pub use self::file::Weights;
use self::layout::{BIAS_ROW, INPUTS, KING_BUCKETS, STAGES, WIDTH};
use self::stack::Stack;

/// One value for each neuron of the widest layer, aligned for vector loads.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(align(64))]
pub struct Row(pub [i16; WIDTH]);

impl Row {
    pub const ZEROS: Row = Row([0; WIDTH]);

    fn add(&mut self, other: &Row) {
        for (weight, more) in self.0.iter_mut().zip(&other.0) {
            *weight = weight.wrapping_add(*more);
        }
    }
}

/// Weights arranged for evaluating.
pub struct Network {
    /// One row for each [`View::input`].
    inputs: Vec<Row>,
    bias: Row,
    stacks: Vec<Stack>,
}

impl Network {
    pub fn new(weights: Weights) -> Network {
        let mut rows = weights.rows;
        let stacks = (0..STAGES).map(|stage| Stack::new(&rows, stage)).collect();
        let bias = rows[BIAS_ROW];
        rows.truncate(KING_BUCKETS * INPUTS);
        let (shared, differences) = rows.split_at_mut(INPUTS);
        for (difference, base) in differences.iter_mut().zip(shared.iter().cycle()) {
            difference.add(base);
        }
        Network { inputs: rows, bias, stacks }
    }

    pub(crate) fn shipped() -> &'static Network {
        static SHIPPED: LazyLock<Network> = LazyLock::new(|| Network::new(Weights::shipped()));
        &SHIPPED
    }

    /// The evaluations of positions that need have nothing to do with each other.
    #[cfg(any(test, feature = "lab"))]
    pub fn evaluate_each(&'static self, positions: &[Position]) -> Vec<i32> {
        let mut accumulators = Accumulators::new(self);
        let evaluate = |position| {
            accumulators.reset();
            accumulators.evaluate(position)
        };
        positions.iter().map(evaluate).collect()
    }
}

/// How one side sees the board: from its own end, with its own pieces first and its king on the left.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct View {
    viewer: Color,
    /// The bits of a square's number that change.
    flip: u8,
    king_bucket: u8,
}

impl View {
    const COUNT: usize = 2 * 2 * KING_BUCKETS;

    #[inline(always)]
    pub fn new(viewer: Color, king: Square) -> View {
        let flip = viewer.pick(0, 56) | if king.file() >= 4 { 7 } else { 0 };
        // The corner, the rest of the back rank, the second rank, and beyond.
        let king_bucket = match king.index() as u8 ^ flip {
            0..2 => 0,
            2..8 => 1,
            8..16 => 2,
            _ => 3,
        };
        View { viewer, flip, king_bucket }
    }

    /// The row of weights for a piece.
    #[inline(always)]
    pub fn input(self, piece: Piece, square: Square) -> usize {
        let kind = usize::from(piece.color != self.viewer) * 6 + piece.role as usize;
        usize::from(self.king_bucket) * INPUTS + kind * 64 + (square.index() ^ usize::from(self.flip))
    }

    fn index(self) -> usize {
        (usize::from(self.king_bucket) * 2 + usize::from(self.flip & 1)) * 2 + self.viewer as usize
    }
}

/// Which stack serves a position, by the number of pieces left.
#[inline]
fn stage(position: &Position) -> usize {
    layout::stage(position.board().occupied().count() as usize)
}
