//! Where each weight is. A network is one matrix of rows of [`WIDTH`] numbers, in the file and in training alike.
//!
//! An input's weights are a row of its own, plus up to two that it shares with inputs like it. The shared rows come
//! first, then the inputs' own, and then the tail, which holds all that follows the inputs.

use arrayvec::ArrayVec;

use super::links::{LINKS, Link, LinkIndex};

/// The piece inputs of one king bucket.
pub const INPUTS: usize = 12 * 64;
pub const WIDTH: usize = 512;
pub const STAGES: usize = 8;
/// The neurons of a stack's first layer. Each passes on its clipped value and its square.
pub const FIRST: usize = 16;
pub const SECOND: usize = 32;

/// What stands for a weight of 1.0.
pub const ONE: i32 = 256;
/// The evaluation for an output of 1.0.
pub const OUTPUT_SCALE: i32 = 400;

// Rows of the tail, counted from its start.
pub const BIAS_ROW: usize = 0;
/// One row for each neuron of the first layer, shared by all stages; then each stage's differences from those.
pub const FIRST_ROWS: usize = BIAS_ROW + 1;
/// From here the rows are one run of numbers, [`STACK_NUMBERS`] for each stage.
pub const SMALL_ROWS: usize = FIRST_ROWS + FIRST * (1 + STAGES);
pub const TAIL_ROWS: usize = SMALL_ROWS + (STAGES * STACK_NUMBERS).div_ceil(WIDTH);

/// The large network's rows for links with the same pieces and target, and with the same pieces and displacement.
const TARGET_ROWS: usize = 4852;
const SHIFT_ROWS: usize = 1968;
/// From this bucket on, the king has left its first two ranks.
const ADVANCED_BUCKET: usize = 8;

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

/// Which inputs a network has. From their sums onward the two are alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// Pieces, in 4 king buckets. The first bucket's own rows are also the shared ones.
    Small,
    /// Pieces, in 16 king buckets, and then [links](super::links).
    Large,
}

/// The rows that are added to an input's own.
pub type SharedRows = ArrayVec<usize, 2>;

impl Shape {
    /// By the king's rank and file, as its side sees them.
    #[inline(always)]
    pub(super) fn king_bucket(self, rank: u8, file: u8) -> u8 {
        const SMALL: [[u8; 4]; 8] = [[0, 0, 1, 1], [2; 4], [3; 4], [3; 4], [3; 4], [3; 4], [3; 4], [3; 4]];
        const FAR: [u8; 4] = [14, 14, 15, 15];
        const LARGE: [[u8; 4]; 8] =
            [[0, 1, 2, 3], [4, 5, 6, 7], [8, 8, 9, 9], [10, 10, 11, 11], [12, 12, 13, 13], FAR, FAR, FAR];
        let buckets = if self == Shape::Small { &SMALL } else { &LARGE };
        buckets[usize::from(rank % 8)][usize::from(file % 4)]
    }

    pub const fn king_buckets(self) -> usize {
        match self {
            Shape::Small => 4,
            Shape::Large => 16,
        }
    }

    pub const fn piece_inputs(self) -> usize {
        self.king_buckets() * INPUTS
    }

    /// The pieces' inputs, and then the links'.
    pub const fn inputs(self) -> usize {
        match self {
            Shape::Small => self.piece_inputs(),
            Shape::Large => self.piece_inputs() + LINKS,
        }
    }

    /// The own row of the first input.
    pub const fn first_own_row(self) -> usize {
        match self {
            Shape::Small => 0,
            Shape::Large => 2 * INPUTS + TARGET_ROWS + SHIFT_ROWS,
        }
    }

    /// How many rows at the start are shared.
    pub fn shared_rows(self) -> usize {
        self.first_own_row().max(INPUTS)
    }

    pub const fn tail_start(self) -> usize {
        self.first_own_row() + self.inputs()
    }

    pub const fn rows(self) -> usize {
        self.tail_start() + TAIL_ROWS
    }

    /// For each input, the rows that it shares.
    pub fn sharing(self) -> Vec<SharedRows> {
        let of_piece = |input: usize| {
            let (bucket, row) = (input / INPUTS, input % INPUTS);
            let count = match self {
                Shape::Small => usize::from(bucket > 0),
                Shape::Large => 1 + usize::from(bucket >= ADVANCED_BUCKET),
            };
            [row, INPUTS + row].into_iter().take(count).collect()
        };
        let mut sharing: Vec<SharedRows> = (0..self.piece_inputs()).map(of_piece).collect();
        if self == Shape::Large {
            let links: Vec<Link> = LinkIndex::new().links().collect();
            let targets = places_among(&links, |link| link.to().index());
            let shifts = places_among(&links, |link| {
                let shifted = |to: u8, from: u8| usize::from(7 + to - from);
                15 * shifted(link.to().rank(), link.from().rank()) + shifted(link.to().file(), link.from().file())
            });
            let rows = |(target, shift)| [2 * INPUTS + target, 2 * INPUTS + TARGET_ROWS + shift].into();
            sharing.extend(targets.into_iter().zip(shifts).map(rows));
        }
        sharing
    }
}

/// Each link's place among the distinct triples of two pieces and a feature, which is below 256.
fn places_among(links: &[Link], feature: impl Fn(Link) -> usize) -> Vec<usize> {
    let key = |link: &Link| (12 * link.piece().index() + link.other().index()) * 256 + feature(*link);
    let mut is_used = vec![false; 12 * 12 * 256];
    for link in links {
        is_used[key(link)] = true;
    }
    let count_before = |count: &mut usize, is_used: bool| Some(std::mem::replace(count, *count + usize::from(is_used)));
    let places: Vec<usize> = is_used.into_iter().scan(0, count_before).collect();
    links.iter().map(|link| places[key(link)]).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_input_has_its_rows_and_every_shared_row_is_used() {
        for (shape, rows) in [(Shape::Small, 3235), (Shape::Large, 72_711)] {
            let sharing = shape.sharing();
            assert_eq!((sharing.len(), shape.rows()), (shape.inputs(), rows));
            let mut used: Vec<usize> = sharing.into_iter().flatten().collect();
            used.sort_unstable();
            used.dedup();
            assert!(used.into_iter().eq(0..shape.shared_rows()));
        }
    }
}
