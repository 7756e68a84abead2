//! Tuning by simultaneous perturbation: each pair of games is played between two copies of the engine, whose
//! parameters are all nudged in opposite random directions, and the parameters then move towards the winner's.

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use anyhow::{Context, Result, anyhow};
use outpost_engine::lab::TUNABLE;
use outpost_rules::{ByColor, Color, History, Position, Random};
use rayon::prelude::*;

use super::control::Control;
use super::game;
use super::openings::Openings;
use super::player::Player;
use crate::design::Design;
use crate::support::{progress_bar, read_text, replace_file, thread_pool};

const TABLE_MB: usize = 4;
const PAIRS_ROW: &str = "pairs";

#[derive(clap::Args)]
pub struct Options {
    /// Where the values are kept, a name and a number a line; a run that was stopped carries on from them
    file: PathBuf,
    /// Stop after this many pairs of games in all
    #[arg(long, default_value_t = 10_000)]
    pairs: u64,
    /// The network, as in a match
    #[arg(long, default_value = "small", value_parser = Design::parse)]
    player: Design,
    /// Seconds for the game and for each move
    #[arg(long, default_value = "1+0.01", value_parser = Control::parse_clock)]
    tc: Control,
    /// A node budget for each move, in place of a clock
    #[arg(long, conflicts_with = "tc")]
    nodes: Option<u64>,
    /// Openings, one FEN or EPD record a line; without it they are six random plies
    #[arg(long)]
    book: Option<PathBuf>,
    /// The share of its step by which one won game moves a parameter at first. It falls to a quarter of that
    #[arg(long, default_value_t = 0.015)]
    rate: f64,
    /// Pairs to play at once; the default is one for each core
    #[arg(long)]
    jobs: Option<usize>,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

/// The values so far, in the order of [`TUNABLE`].
#[derive(Clone, Debug, PartialEq)]
struct Tuning {
    pairs: u64,
    values: Vec<f64>,
}

impl Tuning {
    fn parse(text: &str) -> Result<Tuning> {
        let mut tuning = Tuning { pairs: 0, values: TUNABLE.iter().map(|&(_, value, _)| value.into()).collect() };
        for line in text.lines().filter(|line| !line.trim().is_empty()) {
            let row = line.trim().split_once(char::is_whitespace);
            let row = row.and_then(|(name, number)| Some((name, number.trim().parse::<f64>().ok()?)));
            let row = row.filter(|(_, number)| (0.0..1e9).contains(number));
            let (name, number) = row.with_context(|| format!("“{line}” is not a name and a number"))?;
            if name == PAIRS_ROW {
                tuning.pairs = number as u64;
            } else {
                let place = TUNABLE.iter().position(|row| row.0 == name);
                tuning.values[place.with_context(|| format!("“{name}” is not a parameter"))?] = number;
            }
        }
        Ok(tuning)
    }

    fn save(&self, path: &Path) -> Result<()> {
        let mut text = format!("{PAIRS_ROW}\t{}\n", self.pairs);
        for ((name, ..), value) in TUNABLE.iter().zip(&self.values) {
            writeln!(text, "{name}\t{value:.4}")?;
        }
        replace_file(path, text.as_bytes())
    }

    /// The values moved by `amount` of each one's step, along `directions`. None goes below 1.
    fn moved(&self, directions: &[f64], amount: f64) -> Vec<f64> {
        let rows = self.values.iter().zip(TUNABLE).zip(directions);
        rows.map(|((value, &(.., step)), direction)| (value + amount * direction * f64::from(step)).max(1.0)).collect()
    }
}

pub fn run(options: &Options) -> Result<()> {
    let text = if options.file.exists() { read_text(&options.file)? } else { String::new() };
    let tuning = Tuning::parse(&text)?;
    let openings = match &options.book {
        Some(path) => Openings::book(path, options.seed)?,
        None => Openings::Random,
    };
    let rounds = tuning.pairs..options.pairs;
    let bar = progress_bar(tuning.pairs, options.pairs);
    let tuning = Mutex::new(tuning);
    let lock = || tuning.lock().map_err(|_| anyhow!("another thread failed"));

    let play_round = |round: u64| -> Result<()> {
        let mut random = Random::new(options.seed << 32 | round);
        let directions: Vec<f64> = TUNABLE.iter().map(|_| if random.chance(50) { 1.0 } else { -1.0 }).collect();
        let now = lock()?.clone();
        let rivals = [now.moved(&directions, 1.0), now.moved(&directions, -1.0)];
        let lead = play_pair(options, &rivals, openings.nth(round as usize, options.seed)?)?;

        let mut tuning = lock()?;
        let rate = options.rate * (1.0 - 0.75 * tuning.pairs as f64 / options.pairs as f64);
        tuning.values = tuning.moved(&directions, rate * f64::from(lead));
        tuning.pairs += 1;
        bar.inc(1);
        tuning.save(&options.file)
    };
    thread_pool(options.jobs)?.install(|| rounds.par_bridge().try_for_each(play_round))?;
    bar.finish_and_clear();
    for ((name, start, _), value) in TUNABLE.iter().zip(&lock()?.values) {
        println!("{name}: {start} to {value:.0}");
    }
    Ok(())
}

/// The first rival's wins less its losses, over a game with each colour.
fn play_pair(options: &Options, rivals: &[Vec<f64>; 2], start: Position) -> Result<i32> {
    let control = options.nodes.map_or(options.tc, Control::Nodes);
    let mut first = player(&options.player, &rivals[0])?;
    let mut second = player(&options.player, &rivals[1])?;
    let mut lead = 0;
    for first_plays in Color::ALL {
        let seated = match first_plays {
            Color::White => ByColor { white: &mut first, black: &mut second },
            Color::Black => ByColor { white: &mut second, black: &mut first },
        };
        let winner = game::play(&mut History::new(start), seated, control, true, 0).winner();
        lead += winner.map_or(0, |winner| if winner == first_plays { 1 } else { -1 });
    }
    Ok(lead)
}

fn player(design: &Design, values: &[f64]) -> Result<Player> {
    let mut design = design.clone();
    for ((name, ..), value) in TUNABLE.iter().zip(values) {
        design.set(name, value.round() as i32)?;
    }
    let mut engine = design.engine();
    engine.set_table_size(TABLE_MB)?;
    Ok(Player::Engine(Box::new(engine)))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn any_file_is_read_or_refused_in_words(text in "((pairs|razor_base|é)?[ \t]?[0-9.e-]{0,4}(inf|NaN)?\r?\n){0,3}") {
            match Tuning::parse(&text) {
                Ok(tuning) => prop_assert!(tuning.values.iter().all(|value| (0.0..1e9).contains(value))),
                Err(error) => prop_assert!(error.to_string().contains("is not a"), "{error}"),
            }
        }
    }
}
