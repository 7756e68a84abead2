//! Labels from other engines' static neural evaluations: Stockfish 15.1's and Stockfish 19 Lite's.
//!
//! Asking over UCI costs a hundred times more than the evaluation itself. So [`export`] copies each program's network
//! to a file and checks our reading of it against the program, and this module evaluates those files.

pub mod export;
mod file;
mod full;
mod lite;

use std::path::Path;

use anyhow::{Context, Result};
use multiversion::multiversion;
use outpost_rules::{Bitboard, Color, Piece, Position, Role, Square};

const WIDTH: usize = 1024;
const STAGES: usize = 8;

#[derive(Clone, Copy, PartialEq)]
enum Design {
    Full,
    Lite,
}

struct Layer {
    biases: Vec<i32>,
    weights: Vec<i16>,
}

/// A teacher's weights, which all threads share.
pub struct Teacher {
    design: Design,
    biases: Vec<i16>,
    weights: Vec<i16>,
    /// Weights that go straight from an input to the output.
    direct: Vec<i32>,
    stages: Vec<[Layer; 3]>,
}

/// A side's first-layer sums, with the pieces that they count.
#[derive(Clone)]
#[repr(C, align(64))]
struct Sums {
    neurons: [i16; WIDTH],
    direct: [i32; STAGES],
    pieces: [Bitboard; 12],
}

/// One thread's use of a teacher.
pub struct Labeller<'a> {
    teacher: &'a Teacher,
    /// By side and king square. Successive positions are alike, so few pieces differ from the last use.
    cache: Vec<Sums>,
}

impl Teacher {
    pub fn read(path: &Path) -> Result<Teacher> {
        let bytes = std::fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
        file::read(&bytes).with_context(|| format!("{} is not the network of a known teacher", path.display()))
    }

    pub fn labeller(&self) -> Labeller<'_> {
        let neurons = std::array::from_fn(|neuron| self.biases[neuron]);
        let empty = Sums { neurons, direct: [0; STAGES], pieces: [Bitboard::EMPTY; 12] };
        Labeller { teacher: self, cache: vec![empty; 128] }
    }

    #[inline(always)]
    fn input(&self, viewer: Color, king: Square, piece: Piece, square: Square) -> usize {
        // Both see the board from the viewer's side, with its king on the right.
        let orient = |square: Square| if king.file() < 4 { square.mirrored() } else { square }.relative_to(viewer);
        let plane = match self.design {
            Design::Full => full::plane(orient(king), piece.role, piece.color == viewer),
            Design::Lite => lite::plane(piece.role, piece.color == viewer),
        };
        plane * 64 + orient(square).index()
    }
}

impl Labeller<'_> {
    /// The evaluation for the side to move, in our network's units.
    pub fn label(&mut self, position: &Position) -> i32 {
        let hundred = match self.teacher.design {
            Design::Full => full::LABEL_HUNDRED,
            Design::Lite => lite::LABEL_HUNDRED,
        };
        evaluate(self, position) * 100 / hundred
    }

    #[inline(always)]
    fn sums(&mut self, position: &Position, viewer: Color) -> &Sums {
        let teacher = self.teacher;
        let king = position.king(viewer);
        let slot = match teacher.design {
            Design::Full => king.index(),
            Design::Lite => usize::from(king.file() < 4),
        };
        let sums = &mut self.cache[viewer as usize * 64 + slot];
        for piece in Color::ALL.into_iter().flat_map(|color| Role::ALL.map(|role| role.of(color))) {
            let now = position.board().pieces(piece.color, piece.role);
            let then = std::mem::replace(&mut sums.pieces[piece.index()], now);
            for square in now ^ then {
                let sign = if now.contains(square) { 1 } else { -1 };
                let input = teacher.input(viewer, king, piece, square);
                for (sum, weight) in sums.neurons.iter_mut().zip(&teacher.weights[input * WIDTH..][..WIDTH]) {
                    *sum = sum.wrapping_add(weight.wrapping_mul(sign));
                }
                for (sum, weight) in sums.direct.iter_mut().zip(&teacher.direct[input * STAGES..]) {
                    *sum += weight * i32::from(sign);
                }
            }
        }
        sums
    }
}

impl Layer {
    #[inline(always)]
    fn apply<const INPUTS: usize, const OUTPUTS: usize>(&self, inputs: &[i16; INPUTS]) -> [i32; OUTPUTS] {
        let mut outputs = [0; OUTPUTS];
        for (nth, weights) in self.weights.as_chunks::<INPUTS>().0.iter().enumerate() {
            let mut sum = self.biases[nth];
            for (weight, input) in weights.iter().zip(inputs) {
                sum += i32::from(*weight) * i32::from(*input);
            }
            outputs[nth] = sum;
        }
        outputs
    }
}

/// The evaluation for the side to move, in the teacher's own units.
#[multiversion(targets("x86_64+avx512f+avx512bw+avx512vl", "x86_64+avx2"))]
fn evaluate(labeller: &mut Labeller, position: &Position) -> i32 {
    let teacher = labeller.teacher;
    let stage = (position.board().occupied().count() as usize - 1) / 4;
    let (clip, shift) = if teacher.design == Design::Full { (127, 7) } else { (255, 9) };
    let mut products = [0; WIDTH];
    let mut direct = [0; 2];
    for (half, viewer) in [position.turn(), !position.turn()].into_iter().enumerate() {
        let sums = labeller.sums(position, viewer);
        direct[half] = sums.direct[stage];
        for i in 0..WIDTH / 2 {
            let product = sums.neurons[i].clamp(0, clip) as u16 * sums.neurons[i + WIDTH / 2].clamp(0, clip) as u16;
            products[half * WIDTH / 2 + i] = (product >> shift) as i16;
        }
    }
    let positional = match teacher.design {
        Design::Full => full::finish(&teacher.stages[stage], &products),
        Design::Lite => lite::finish(&teacher.stages[stage], &products),
    };
    ((direct[0] - direct[1]) / 2 + positional) / 16
}
