//! Labels from another engine's static neural evaluation: that of the full Stockfish 19.
//!
//! Asking over UCI costs a hundred times more than the evaluation itself. So [`export`] copies the program's network
//! to a file and checks our reading of it against the program, and this module evaluates that file.

pub mod export;
mod file;
mod inputs;
mod labeller;
mod stack;

use std::path::Path;

use anyhow::{Context, Result};
use outpost_engine::lab::links::LinkIndex;

pub use self::labeller::Labeller;
use self::stack::Stack;

const WIDTH: usize = 1024;
const STAGES: usize = 8;

/// The teacher's values, and what our network says on average of such positions. Labels lie on the lines between.
const SCALE: [(i32, i32); 9] =
    [(0, 0), (100, 50), (200, 93), (400, 165), (800, 298), (1200, 440), (2000, 790), (2700, 1170), (32_768, 19_000)];

/// One input's weights.
#[derive(Clone)]
#[repr(C, align(64))]
struct Input<Weight> {
    neurons: [Weight; WIDTH],
    /// Weights that go straight to the output, by stage.
    direct: [i32; STAGES],
}

/// A teacher's weights, which all threads share.
pub struct Teacher {
    biases: [i16; WIDTH],
    pieces: Vec<Input<i16>>,
    /// In the order of our own links, which say the same as its threats and pairs of pawns.
    links: Vec<Input<i8>>,
    link_index: LinkIndex,
    stacks: Vec<Stack>,
}

impl Teacher {
    pub fn read(path: &Path) -> Result<Teacher> {
        let bytes = std::fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
        file::read(&bytes).with_context(|| format!("{} is not the teacher's network", path.display()))
    }
}

/// A value of the teacher's in our network's units.
fn to_label(value: i32) -> i32 {
    let size = value.abs().min(i16::MAX.into());
    let above = SCALE.partition_point(|&(theirs, _)| theirs <= size);
    let [(low, low_label), (high, high_label)] = [SCALE[above - 1], SCALE[above]];
    let span = high - low;
    value.signum() * (low_label + ((size - low) * (high_label - low_label) + span / 2) / span)
}
