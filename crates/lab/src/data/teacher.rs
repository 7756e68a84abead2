//! Labels from Stockfish 15.1's static neural evaluation.
//!
//! Asking over UCI costs a hundred times more than the evaluation itself. So the installed program exports its
//! network to a temporary file, this module evaluates it, and the two are compared before any label is used.

use std::io::Write;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use multiversion::multiversion;
use outpost_rules::{Board, Color, Piece, Position, Square};

const FEATURES: usize = 32 * 11 * 64;
const WIDTH: usize = 1024;
const STAGES: usize = 8;
/// Stockfish prints this many of its units as 1.00.
const PRINTED_PAWN: f64 = 361.0;
/// This many of its units make 100 of our network's.
const LABEL_PAWN: i32 = 208;

const PROBES: [&str; 4] = [
    "r1bq1rk1/pp2bppp/2n1pn2/3p4/2PP4/2N2N2/PP2BPPP/R2QKB1R w KQ - 0 9",
    "2kr3r/ppp2p2/2n5/4p1qp/4P3/2NP2P1/PPP2QK1/R4R2 b - - 0 20",
    "8/5pk1/6p1/R7/5P2/r5PK/8/8 b - - 0 50",
    "8/1K6/8/3N4/5p2/6p1/3k4/7R w - - 0 60",
];

struct Layer {
    biases: Vec<i32>,
    weights: Vec<i16>,
}

/// A side's first-layer sums, with the board that they describe.
#[derive(Clone)]
struct Sums {
    board: Board,
    neurons: [i16; WIDTH],
    material: [i32; STAGES],
}

pub struct Teacher {
    weights: Vec<i16>,
    material: Vec<i32>,
    stages: Vec<[Layer; 3]>,
    /// By side and king square. Successive positions are alike, so few pieces differ from the last use.
    cache: Vec<Sums>,
}

struct Reader<'a>(&'a [u8]);

impl Reader<'_> {
    fn numbers<T, const N: usize>(&mut self, count: usize, decode: fn([u8; N]) -> T) -> Result<Vec<T>> {
        let bytes = self.0.split_off(..count * N).context("the teacher's network is not Stockfish 15.1's")?;
        Ok(bytes.as_chunks().0.iter().copied().map(decode).collect())
    }

    fn layer(&mut self, inputs: usize, outputs: usize) -> Result<Layer> {
        let biases = self.numbers(outputs, i32::from_le_bytes)?;
        Ok(Layer { biases, weights: self.numbers(inputs * outputs, |[byte]| i16::from(byte as i8))? })
    }
}

impl Teacher {
    pub fn start(program: &str) -> Result<Teacher> {
        let folder = tempfile::tempdir()?;
        let path = folder.path().join("teacher.nnue");
        let mut child = Command::new(program)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .with_context(|| format!("cannot start {program}"))?;
        let questions = PROBES.map(|fen| format!("position fen {fen}\neval\n")).concat();
        writeln!(child.stdin.take().context("no pipe")?, "export_net {}\n{questions}quit", path.display())?;
        let output = String::from_utf8_lossy(&child.wait_with_output()?.stdout).into_owned();
        let mut teacher =
            Teacher::read(&std::fs::read(&path).with_context(|| format!("{program} exported no network"))?)?;

        let printed = |line: &str| line.strip_prefix("NNUE evaluation")?.split_whitespace().next()?.parse::<f64>().ok();
        let answers: Vec<f64> = output.lines().filter_map(printed).collect();
        ensure!(answers.len() == PROBES.len(), "{program} did not evaluate the test positions");
        for (fen, answer) in PROBES.into_iter().zip(answers) {
            let position: Position = fen.parse()?;
            let ours = f64::from(position.turn().pick(1, -1) * evaluate(&mut teacher, &position)) / PRINTED_PAWN;
            ensure!(
                (ours - answer).abs() < 0.011,
                "{program} gives {answer} for {fen}, but its network reads as {ours:.2}"
            );
        }
        Ok(teacher)
    }

    fn read(bytes: &[u8]) -> Result<Teacher> {
        let mut file = Reader(bytes);
        let description = file.numbers(3, u32::from_le_bytes)?[2] as usize;
        file.numbers(description + 4, u8::from_le_bytes)?;
        let biases = file.numbers(WIDTH, i16::from_le_bytes)?;
        let weights = file.numbers(FEATURES * WIDTH, i16::from_le_bytes)?;
        let material = file.numbers(FEATURES * STAGES, i32::from_le_bytes)?;
        let mut stages = Vec::new();
        for _ in 0..STAGES {
            file.numbers(1, u32::from_le_bytes)?;
            stages.push([file.layer(WIDTH, 16)?, file.layer(32, 32)?, file.layer(32, 1)?]);
        }
        let empty = Sums { board: Board::EMPTY, neurons: std::array::from_fn(|i| biases[i]), material: [0; STAGES] };
        Ok(Teacher { weights, material, stages, cache: vec![empty; 128] })
    }

    /// The evaluation for the side to move, in our network's units.
    pub fn label(&mut self, position: &Position) -> i32 {
        evaluate(self, position) * 100 / LABEL_PAWN
    }

    #[inline(always)]
    fn sums(&mut self, position: &Position, viewer: Color) -> &Sums {
        let (board, king) = (position.board(), position.king(viewer));
        let sums = &mut self.cache[viewer as usize * 64 + king.index()];
        for (from, to, sign) in [(sums.board, *board, -1), (*board, sums.board, 1)] {
            for (square, piece) in from.iter().filter(|&(square, piece)| to.piece_at(square) != Some(piece)) {
                let feature = feature(viewer, king, piece, square);
                for (sum, weight) in sums.neurons.iter_mut().zip(&self.weights[feature * WIDTH..][..WIDTH]) {
                    *sum = sum.wrapping_add(weight.wrapping_mul(sign));
                }
                for (sum, weight) in sums.material.iter_mut().zip(&self.material[feature * STAGES..]) {
                    *sum += weight * i32::from(sign);
                }
            }
        }
        sums.board = *board;
        sums
    }
}

fn feature(viewer: Color, king: Square, piece: Piece, square: Square) -> usize {
    let orient = |square: Square| if king.file() < 4 { square.mirrored() } else { square }.relative_to(viewer);
    let king_place = usize::from(4 * (7 - orient(king).rank()) + 7 - orient(king).file());
    let kind = (2 * piece.role as usize + usize::from(piece.color != viewer)).min(10);
    (king_place * 11 + kind) * 64 + orient(square).index()
}

impl Layer {
    #[inline(always)]
    fn apply<const INPUTS: usize, const OUTPUTS: usize>(&self, inputs: &[i16; INPUTS]) -> [i32; OUTPUTS] {
        let mut outputs = [0; OUTPUTS];
        for (nth, weights) in self.weights.as_chunks::<INPUTS>().0.iter().enumerate() {
            outputs[nth] = self.biases[nth];
            for (weight, input) in weights.iter().zip(inputs) {
                outputs[nth] += i32::from(*weight) * i32::from(*input);
            }
        }
        outputs
    }
}

#[multiversion(targets("x86_64+avx2"))]
fn evaluate(teacher: &mut Teacher, position: &Position) -> i32 {
    let stage = (position.board().occupied().count() as usize - 1) / 4;
    let (mut products, mut material) = ([0; WIDTH], [0; 2]);
    for (half, viewer) in [position.turn(), !position.turn()].into_iter().enumerate() {
        let sums = teacher.sums(position, viewer);
        material[half] = sums.material[stage];
        for i in 0..WIDTH / 2 {
            products[half * WIDTH / 2 + i] =
                (sums.neurons[i].clamp(0, 127) * sums.neurons[i + WIDTH / 2].clamp(0, 127)) >> 7;
        }
    }
    let [first, second, third] = &teacher.stages[stage];
    let clip = |sum: i32| (sum >> 6).clamp(0, 127) as i16;
    let hidden: [i32; 16] = first.apply(&products);
    let mut activated = [0; 32];
    for i in 0..15 {
        (activated[i], activated[15 + i]) = ((i64::from(hidden[i]).pow(2) >> 19).min(127) as i16, clip(hidden[i]));
    }
    let [positional] = third.apply(&second.apply::<32, 32>(&activated).map(clip));
    ((material[0] - material[1]) / 2 + positional + hidden[15] * 150 / 127) / 16
}
