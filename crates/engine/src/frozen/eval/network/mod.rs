//! The neural evaluation: 768 piece-square inputs, one hidden layer seen from each side with a squared clipped ReLU,
//! and one output for each stage of the game. All arithmetic is on integers.

mod accumulators;
mod file;
mod simd;

use std::sync::LazyLock;

use outpost_rules::{Color, Piece, Position, Square};

pub(crate) use self::accumulators::Accumulators;

pub const INPUTS: usize = 768;
pub const WIDTH: usize = 256;
pub const BUCKETS: usize = 8;
/// What stands for 1.0 in the hidden layer, and in the output weights.
pub const HIDDEN_ONE: i16 = 255;
pub const OUTPUT_ONE: i16 = 64;
/// Input weights are multiples of this, which costs little accuracy and saves a bit of download on each.
pub const INPUT_STEP: i16 = 2;
/// The evaluation for an output of 1.0.
pub const OUTPUT_SCALE: i32 = 400;
/// The evaluation that is reported as 100 centipawns.
pub const PAWN: i32 = 150;

/// One value for each hidden neuron, aligned for vector loads.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(align(64))]
pub struct Row(pub [i16; WIDTH]);

#[derive(Debug, PartialEq)]
pub struct Network {
    /// One row for each [`input`].
    pub inputs: Vec<Row>,
    pub hidden_bias: Row,
    /// For each [`bucket`], the weights of the side to move and of the other. Each is within ±127.
    pub outputs: Vec<[Row; 2]>,
    /// In units of `HIDDEN_ONE * OUTPUT_ONE`.
    pub output_bias: [i32; BUCKETS],
}

impl Network {
    pub(crate) fn shipped() -> &'static Network {
        static SHIPPED: LazyLock<Network> = LazyLock::new(|| {
            Network::from_bytes(include_bytes!("released.net")).expect("the shipped network is whole")
        });
        &SHIPPED
    }
}

/// The input for a piece as `viewer` sees it: its own pieces first, from its own side, with its king on the left.
#[inline]
pub fn input(viewer: Color, king: Square, piece: Piece, square: Square) -> usize {
    let square = if is_mirrored(king) { square.mirrored() } else { square }.relative_to(viewer);
    (usize::from(piece.color != viewer) * 6 + piece.role as usize) * 64 + square.index()
}

#[inline]
fn is_mirrored(king: Square) -> bool {
    king.file() >= 4
}

/// Which output serves a position, by the number of pieces left.
#[inline]
pub fn bucket(position: &Position) -> usize {
    (position.board().occupied().count() as usize - 1) / (32 / BUCKETS)
}
