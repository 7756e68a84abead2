//! How well the shipped model guesses people's moves, and how much its bots lose beside them.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use outpost_engine::lab::human::{CERTAIN, Level, Model, USUAL_DEPTH, centipawns, winning_chance};
use outpost_engine::{Engine, Network};
use outpost_protocol::Limits;
use outpost_rules::{History, Move, Random};
use rayon::prelude::*;

use super::games::{self, RatedGame};
use crate::support::shuffle;

/// The first moves are mostly book, and are left out.
const FIRST_PLY: usize = 10;
/// The lowest rating of each band, and the end of the last.
const BANDS: [u16; 7] = [600, 1000, 1300, 1600, 1900, 2200, 2600];
/// The values of a bot's care to try beside its own.
const CARES: [i32; 7] = [0, 2, 4, 8, 16, 32, 64];
/// How many moves are drawn from the model in each position.
const DRAWS: usize = 2;

#[derive(clap::Args)]
pub struct Options {
    /// Rated games from lichess that the model was not fitted on, as PGN
    #[arg(required = true)]
    games: Vec<PathBuf>,
    /// Positions in each band of ratings
    #[arg(long, default_value_t = 1500)]
    positions: usize,
    /// How deep the engine searches to judge a move
    #[arg(long, default_value_t = 8)]
    depth: u32,
}

/// One position's figures. Losses are points of winning chance.
struct Row {
    guessed_at_a_glance: bool,
    guessed: bool,
    person_loss: f64,
    /// With the bot's own care, and then with each of [`CARES`].
    bot_losses: Vec<f64>,
}

pub fn run(options: &Options) -> Result<()> {
    let games = games::read(&options.games, usize::MAX)?;
    let mut turns: Vec<_> =
        games.iter().flat_map(|game| (FIRST_PLY..game.history.moves().len()).map(move |ply| (game, ply))).collect();
    ensure!(!turns.is_empty(), "there is no rated game of more than {FIRST_PLY} plies");
    shuffle(&mut turns, &mut Random::new(1));
    println!("ratings, positions, guessed at a glance and in all, loss of people and bot, and with care {CARES:?}");
    for band in BANDS.windows(2) {
        let in_band = turns.iter().filter(|(game, ply)| (band[0]..band[1]).contains(&game.rating_at(*ply)));
        let chosen: Vec<_> = in_band.take(options.positions).collect();
        if chosen.is_empty() {
            continue;
        }
        let new_judge = || Engine::new(Network::small(), || 0);
        let rows: Vec<Row> = chosen
            .par_iter()
            .map_init(new_judge, |judge, &&(game, ply)| row(game, ply, judge, options.depth))
            .collect();
        let mean = |of: &dyn Fn(&Row) -> f64| rows.iter().map(of).sum::<f64>() / rows.len() as f64;
        let losses: Vec<_> = (0..=CARES.len()).map(|nth| format!("{:.2}", mean(&|row| row.bot_losses[nth]))).collect();
        println!(
            "{}-{}, {}, {:.1}% {:.1}%, {:.2} {}, {}",
            band[0],
            band[1] - 1,
            rows.len(),
            100.0 * mean(&|row| row.guessed_at_a_glance.into()),
            100.0 * mean(&|row| row.guessed.into()),
            mean(&|row| row.person_loss),
            losses[0],
            losses[1..].join(" ")
        );
    }
    Ok(())
}

fn row(game: &RatedGame, ply: usize, judge: &mut Engine, depth: u32) -> Row {
    let so_far = game.until(ply);
    let rating = game.rating_at(ply).clamp(600, 2400);
    let played = game.history.moves()[ply];
    let level = Level::of(rating);
    let usual = Model::SHIPPED.predict(&so_far, rating, USUAL_DEPTH);
    let is_likeliest = |chances: &[u32]| {
        let likeliest = usual.impression.moves.iter().zip(chances).max_by_key(|&(_, chance)| chance);
        likeliest.is_some_and(|(&mv, _)| mv == played)
    };
    let guessed = is_likeliest(&usual.chances);
    let guessed_at_a_glance = is_likeliest(&usual.impression.chances(rating));

    // Moves are drawn once from the model, and weighed by how much likelier each care makes them.
    let prediction =
        if level.depth == USUAL_DEPTH { usual } else { Model::SHIPPED.predict(&so_far, rating, level.depth) };
    let mut random = Random::new(so_far.position().hash());
    let drawn = [(); DRAWS].map(|()| draw(&prediction.chances, &mut random));
    let moves: Vec<Move> = drawn.iter().map(|&nth| prediction.impression.moves[nth]).chain([played]).collect();
    let losses = judge_losses(&so_far, &moves, judge, depth);
    let bot_loss = |care| {
        let chances = Level { care, ..level }.chances(&prediction);
        let weight = |nth: usize| f64::from(chances[nth]) / f64::from(prediction.chances[nth]);
        drawn.iter().zip(&losses).map(|(&nth, loss)| weight(nth) * loss).sum::<f64>() / DRAWS as f64
    };
    let bot_losses = [level.care].into_iter().chain(CARES).map(bot_loss).collect();
    Row { guessed_at_a_glance, guessed, person_loss: losses[DRAWS], bot_losses }
}

fn draw(chances: &[u32], random: &mut Random) -> usize {
    let ticket = random.below(CERTAIN);
    let mut so_far = 0;
    let holds_ticket = |chance: &u32| {
        so_far += chance;
        ticket < so_far
    };
    chances.iter().position(holds_ticket).unwrap_or(0)
}

fn judge_losses(game: &History, moves: &[Move], judge: &mut Engine, depth: u32) -> Vec<f64> {
    let mut search = |only: Option<Move>| {
        let mut limits = Limits::depth(depth);
        limits.root_moves.extend(only);
        let report = judge.best_move(game, &limits);
        (report.best_move(), report.score().map_or(0, |score| winning_chance(centipawns(score))))
    };
    let mut judged = vec![search(None)];
    let mut chances = Vec::new();
    for &mv in moves {
        let known = judged.iter().find(|(other, _)| *other == Some(mv)).copied();
        let verdict = known.unwrap_or_else(|| search(Some(mv)));
        judged.push(verdict);
        chances.push(verdict.1);
    }
    let best = judged.iter().map(|&(_, chance)| chance).max().unwrap_or(0);
    chances.iter().map(|chance| f64::from(best - chance) / 10.0).collect()
}
