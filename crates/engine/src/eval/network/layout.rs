//! Where each weight is. A network is one matrix of [`ROWS`] by [`WIDTH`] numbers, in the file and in training alike.

pub const INPUTS: usize = 12 * 64;
pub const KING_BUCKETS: usize = 4;
pub const WIDTH: usize = 512;
pub const STAGES: usize = 8;
/// The neurons of a stack's first layer. Each passes on its clipped value and its square.
pub const FIRST: usize = 16;
pub const SECOND: usize = 32;

/// What stands for a weight of 1.0.
pub const ONE: i32 = 256;
/// The evaluation for an output of 1.0.
pub const OUTPUT_SCALE: i32 = 400;

/// The rows before this are the inputs: those of the first king bucket, then each other bucket's differences from them.
pub const BIAS_ROW: usize = KING_BUCKETS * INPUTS;
/// One row for each neuron of the first layer, shared by all stages; then each stage's differences from those.
pub const FIRST_ROWS: usize = BIAS_ROW + 1;
/// From here the rows are one run of numbers, [`STACK_NUMBERS`] for each stage.
pub const SMALL_ROWS: usize = FIRST_ROWS + FIRST * (1 + STAGES);
pub const ROWS: usize = SMALL_ROWS + (STAGES * STACK_NUMBERS).div_ceil(WIDTH);

// Offsets among one stage's numbers.
pub const FIRST_BIASES: usize = 0;
/// By neuron, then input: the first layer's clipped values, then its squares.
pub const SECOND_WEIGHTS: usize = FIRST_BIASES + FIRST;
pub const SECOND_BIASES: usize = SECOND_WEIGHTS + SECOND * 2 * FIRST;
pub const OUTPUT_WEIGHTS: usize = SECOND_BIASES + SECOND;
/// The output also reads the first layer's sums unclipped, so that it can tell one large advantage from another.
pub const BYPASS_WEIGHTS: usize = OUTPUT_WEIGHTS + SECOND;
pub const OUTPUT_BIAS: usize = BYPASS_WEIGHTS + FIRST;
pub const STACK_NUMBERS: usize = OUTPUT_BIAS + 1;

/// The stage of a game with this many pieces left.
#[inline]
pub fn stage(pieces: usize) -> usize {
    (pieces.saturating_sub(1) / 4).min(STAGES - 1)
}
