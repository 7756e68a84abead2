//! Fitting the classic evaluation's weights to labelled positions, by gradient descent on winning chance.

use std::fmt::Write;
use std::path::PathBuf;

use anyhow::Result;
use outpost_engine::lab::layout::OUTPUT_SCALE;
use outpost_engine::lab::{FEATURE_COUNT, FULL_PHASE, GROUPS, PAWN, count_features, phase};
use outpost_rules::{Random, Role};

use crate::data::record::{self, Record};
use crate::support::{progress_bar, replace_file, shuffle, sigmoid};
use crate::train::adam::{Parameters, Step, scheduled_rate};

const BATCH: usize = 2048;
/// Centipawns for each unit of the logistic curve.
const SCALE: f32 = (OUTPUT_SCALE * 100) as f32 / PAWN as f32;
/// Draws all weights but the pieces' own towards zero, so that each term keeps its meaning.
const SHRINK: f32 = 2e-4;

#[derive(clap::Args)]
pub struct Options {
    #[arg(required = true)]
    data: Vec<PathBuf>,
    /// The Rust file to write
    #[arg(long)]
    out: PathBuf,
    /// How many positions to learn from, repeating the data if there are fewer
    #[arg(long, default_value_t = 10_000_000)]
    positions: usize,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn run(options: &Options) -> Result<()> {
    let (mut training, held_out) = record::load(&options.data)?;
    shuffle(&mut training, &mut Random::new(options.seed));
    // Each feature has a middlegame weight, then an endgame one.
    let mut weights = Parameters::new(vec![0.0; 2 * FEATURE_COUNT]);
    for role in Role::ALL {
        weights.values[2 * role as usize..][..2].fill(100.0 * role.points() as f32);
    }

    let batches = options.positions.div_ceil(BATCH);
    let bar = progress_bar(0, batches as u64);
    for (nth, batch) in bar.wrap_iter(training.chunks(BATCH).cycle().take(batches)).enumerate() {
        batch.iter().try_for_each(|record| add_gradient(&mut weights, record).map(drop))?;
        for (gradient, value) in weights.gradients.iter_mut().zip(weights.values.iter()).skip(2 * Role::ALL.len()) {
            *gradient += SHRINK * value;
        }
        weights.descend(Step { rate: scheduled_rate(1.0, nth as f32 / batches as f32), decay: 0.0, limit: 3000.0 });
    }
    bar.finish();
    let loss: f32 = held_out.iter().map(|record| add_gradient(&mut weights, record)).sum::<Result<f32>>()?;
    println!("held-out loss {:.6}", loss / held_out.len() as f32);
    replace_file(&options.out, source(&weights.values)?.as_bytes())
}

/// Returns the position's squared error.
fn add_gradient(weights: &mut Parameters, record: &Record) -> Result<f32> {
    let position = record.position()?;
    let middlegame = phase(&position) as f32 / FULL_PHASE as f32;
    let mut terms = Vec::with_capacity(400);
    count_features(&position, &mut |feature, times| {
        let times = (position.turn().pick(1, -1) * times) as f32;
        terms.extend([(2 * feature, times * middlegame), (2 * feature + 1, times * (1.0 - middlegame))]);
    });
    let predicted = sigmoid(terms.iter().map(|&(weight, times)| weights.values[weight] * times).sum::<f32>() / SCALE);
    let error = predicted - sigmoid(record.label() / OUTPUT_SCALE as f32);
    for (weight, times) in terms {
        weights.gradients[weight] += error * predicted * (1.0 - predicted) * times;
    }
    Ok(error * error)
}

fn source(values: &[f32]) -> Result<String> {
    let mut text =
        "//! Written by `cargo lab tune`: each feature's weight in the middlegame and in the endgame.\n\n".to_owned();
    text += "pub(super) static WEIGHTS: [(i16, i16); super::FEATURE_COUNT] = [\n";
    for group in GROUPS {
        writeln!(text, "    // {}", group.name)?;
        for row in values[2 * group.start..][..2 * group.length].chunks(16) {
            let pairs: Vec<_> = row
                .chunks(2)
                .map(|pair| format!("({}, {}),", pair[0].round() as i16, pair[1].round() as i16))
                .collect();
            writeln!(text, "    {}", pairs.join(" "))?;
        }
    }
    Ok(text + "];\n")
}
