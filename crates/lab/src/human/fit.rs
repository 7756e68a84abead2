//! Fits the two networks, and counts the book.

use std::collections::HashMap;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use outpost_engine::lab::human::{
    BIT, Book, Calculation, Lookahead, Model, Moment, Network, USUAL_DEPTH, glance_inputs, look_ahead, softmax,
};
use outpost_rules::{History, Random};
use rayon::prelude::*;

use super::games::{self, RatedGame};
use super::trainer::{self, Example, Schedule};
use super::{FILE_NAMES, book};
use crate::support::{clock, replace_file};

/// So often, an example is cut off from the moves before it, as a position that is set up is.
const WITHOUT_HISTORY_PERCENT: u32 = 3;
/// The first plies are much the same in every game, so they are learned from only one game in a few.
const BOOK_PLIES: usize = 7;
const WHOLE_GAME_EVERY: usize = 4;

#[derive(clap::Args)]
pub struct Options {
    /// Rated games from lichess, as PGN
    #[arg(required = true)]
    games: Vec<PathBuf>,
    /// The folder for the model's three files
    #[arg(long)]
    out: PathBuf,
    /// Read no more games than this, all of which go into the book; each takes about 15 KB of memory
    #[arg(long, default_value_t = 200_000)]
    most_games: usize,
    /// Fit the networks on no more games than this, spread evenly over the ratings; each takes another 20 KB
    #[arg(long, default_value_t = 100_000)]
    network_games: usize,
    /// How many of the games go to the second network, and not to the first
    #[arg(long, default_value_t = 1200)]
    searched_games: usize,
    /// Passes of the first network over its games
    #[arg(long, default_value_t = 3)]
    epochs: usize,
}

pub fn run(options: &Options) -> Result<()> {
    std::fs::create_dir_all(&options.out).with_context(|| format!("cannot make {}", options.out.display()))?;
    let mut games = games::read(&options.games, options.most_games)?;
    interleave_ratings(&mut games);
    let taught = &games[..games.len().min(options.network_games)];
    let (searched, glanced) = taught.split_at(options.searched_games.min(taught.len() / 2));
    let [searched_choices, glanced_choices] = [searched, glanced].map(choices);
    ensure!(
        !searched_choices.is_empty() && !glanced_choices.is_empty(),
        "{} rated games of standard chess, other than bullet, are too few to fit a model",
        taught.len()
    );
    let write = |nth: usize, bytes: &[u8]| replace_file(&options.out.join(FILE_NAMES[nth]), bytes);
    write(2, &book::count(&games))?;

    let schedule = Schedule { epochs: options.epochs, batch: 1024, rate: 0.003, decay: 0.1 };
    let glance = fit_glance(&glanced_choices, &schedule);
    write(0, &glance)?;
    write(1, &fit_calculation(&searched_choices, Network(&glance)))
}

/// Puts the games in rounds of one from each 200 points, so that the first so many are spread over all ratings.
fn interleave_ratings(games: &mut [RatedGame]) {
    let mut seen = HashMap::<u16, usize>::new();
    games.sort_by_cached_key(|game| {
        let round = seen.entry(game.ratings.white.clamp(800, 2200) / 200).or_default();
        *round += 1;
        *round
    });
}

/// A turn with more than one legal move.
struct Choice<'a> {
    game: &'a RatedGame,
    ply: usize,
    played: usize,
}

fn choices(games: &[RatedGame]) -> Vec<Choice<'_>> {
    let mut choices = Vec::new();
    for (nth, game) in games.iter().enumerate() {
        let first_ply = if nth % WHOLE_GAME_EVERY == 0 { 0 } else { BOOK_PLIES };
        for (ply, (position, played)) in game.history.steps().enumerate().skip(first_ply) {
            let moves = position.legal_moves();
            if let Some(played) = moves.iter().position(|&mv| mv == played).filter(|_| moves.len() > 1) {
                choices.push(Choice { game, ply, played });
            }
        }
    }
    choices
}

fn fit_glance(choices: &[Choice<'_>], schedule: &Schedule) -> Vec<u8> {
    eprintln!("{} s: looking ahead in {} positions", clock() / 1000, choices.len());
    let look = |choice: &Choice<'_>| Box::from(look_ahead(&choice.game.history.positions()[choice.ply]));
    let values: Vec<Box<[Lookahead]>> = choices.par_iter().map(look).collect();
    eprintln!("{} s: fitting the first network", clock() / 1000);
    let example = |index: usize, random: &mut Random| {
        let Choice { game, ply, played } = choices[index];
        let mut moment = Moment::at(&game.history, ply);
        if random.chance(WITHOUT_HISTORY_PERCENT) {
            let start = ply.saturating_sub(random.below(2) as usize);
            moment = Moment { positions: &moment.positions[start..], moves: &moment.moves[start..] };
        }
        Example {
            inputs: glance_inputs(moment, &values[index]),
            prior_logits: Vec::new(),
            played,
            rating: game.rating_at(ply),
        }
    };
    trainer::fit(choices.len(), example, schedule)
}

fn fit_calculation(choices: &[Choice<'_>], glance: Network<'_>) -> Vec<u8> {
    eprintln!("{} s: searching {} positions", clock() / 1000, choices.len());
    let first_stage = Model { glance, calculation: Network(&[]), book: Book(&[]) };
    let example = |&Choice { game, ply, played }: &Choice<'_>| {
        let rating = game.rating_at(ply);
        let so_far: History = game.until(ply);
        let impression = first_stage.impression(Moment::at(&so_far, ply));
        let logits = impression.logits(rating);
        let chances = softmax(&logits);
        let inputs =
            Calculation::new(&so_far, &impression.values, &chances, USUAL_DEPTH).inputs(so_far.position(), &chances);
        let prior_logits = logits.iter().map(|&logit| logit as f32 / BIT as f32).collect();
        Example { inputs, prior_logits, played, rating }
    };
    let examples: Vec<Example> = choices.par_iter().map(example).collect();
    eprintln!("{} s: fitting the second network", clock() / 1000);
    trainer::fit(
        examples.len(),
        |index, _| &examples[index],
        &Schedule { epochs: 3, batch: 256, rate: 0.002, decay: 0.1 },
    )
}
