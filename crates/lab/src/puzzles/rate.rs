//! Estimates puzzle ratings by ridge regression on what makes a solution hard to see.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use nalgebra::{DMatrix, DVector};
use outpost_engine::{Engine, Generation};
use outpost_protocol::{Limits, LineCount};
use outpost_rules::{History, Move, Position, Role};
use outpost_tutor::{Puzzle, THEMES, themes, winning_chance};

use crate::support::{clock, progress_bar};

const RIDGE: f64 = 2.0;
/// One puzzle in so many is kept out of the fit, to measure it.
const HELD_OUT: usize = 5;

#[derive(clap::Args)]
pub struct Options {
    /// Puzzles rated by people's attempts, in lichess's layout
    rated: PathBuf,
    /// A puzzle file whose ratings and themes are to be rewritten
    #[arg(long)]
    apply: Option<PathBuf>,
}

pub fn run(options: &Options) -> Result<()> {
    let mut engine = Engine::new(Generation::named("classic").context("the classic generation is missing")?, clock);
    ensure!(engine.set_table_size(1), "out of memory");
    let mut describe = |puzzles: &[Puzzle]| -> Vec<Vec<f64>> {
        progress_bar(0, puzzles.len() as u64).wrap_iter(puzzles.iter()).map(|it| features(it, &mut engine)).collect()
    };
    let rated = super::read(&options.rated)?;
    ensure!(rated.len() >= HELD_OUT, "{} holds too few puzzles", options.rated.display());
    let rows = describe(&rated);
    let (test, fit): (Vec<_>, Vec<_>) = (0..rated.len()).partition(|row| row % HELD_OUT == 0);
    let rating = |row: usize| f64::from(rated[row].rating);
    let mean = fit.iter().map(|&row| rating(row)).sum::<f64>() / fit.len() as f64;

    let width = rows[0].len();
    let inputs = DMatrix::from_fn(fit.len(), width, |row, column| rows[fit[row]][column]);
    let targets = DVector::from_fn(fit.len(), |row, _| rating(fit[row]) - mean);
    let normal = inputs.tr_mul(&inputs) + DMatrix::identity(width, width) * RIDGE;
    let weights = normal.cholesky().context("the fit has no solution")?.solve(&inputs.tr_mul(&targets));
    let predict = |row: &[f64]| (mean + weights.dot(&DVector::from_column_slice(row))).clamp(400.0, 3000.0);

    let error = |guess: &dyn Fn(usize) -> f64| {
        test.iter().map(|&row| (guess(row) - rating(row)).abs()).sum::<f64>() / test.len() as f64
    };
    let (ours, plain) = (error(&|row| predict(&rows[row])), error(&|_| mean));
    println!("mean absolute error {ours:.0} on {} held-out puzzles; guessing the mean gives {plain:.0}", test.len());

    let Some(path) = &options.apply else { return Ok(()) };
    let puzzles = super::read(path)?;
    let rate =
        |(puzzle, row): (&Puzzle, Vec<f64>)| Puzzle::new(puzzle.id.clone(), &puzzle.line(), predict(&row) as u16);
    super::write(path, &puzzles.iter().zip(describe(&puzzles)).map(rate).collect::<Result<Vec<_>, _>>()?)
}

fn features(puzzle: &Puzzle, engine: &mut Engine) -> Vec<f64> {
    let solution = puzzle.solution();
    let (own_themes, start) = (themes(&solution, puzzle.just_lost()), solution.start());
    let moves: Vec<_> = solution.steps().step_by(2).map(|(before, mv)| move_features(before, mv, engine)).collect();
    let mut row = vec![1.0, (moves.len() as f64).ln(), f64::from(start.board().occupied().count()) / 32.0];
    row.extend(THEMES.iter().map(|theme| f64::from(own_themes.contains(&theme.0))));
    // The first move, and the hardest that each thing gets later on.
    row.extend(&moves[0]);
    row.extend((0..moves[0].len()).map(|column| moves[1..].iter().map(|mv| mv[column]).fold(0.0, f64::max)));
    row
}

fn move_features(before: &Position, mv: Move, engine: &mut Engine) -> Vec<f64> {
    let (after, legal, turn) = (before.after(mv), before.legal_moves(), before.turn());
    let is_forcing = |mv: &&Move| before.victim(**mv).is_some() || before.after(**mv).in_check();
    let flags = [
        !after.in_check(),
        before.victim(mv).is_none(),
        before.in_check(),
        !before.exchange_gains(mv, 0),
        mv.to().relative_to(turn).rank() < mv.from().relative_to(turn).rank(),
        before.mover(mv).role == Role::Pawn,
        before.mover(mv).role == Role::King,
        before.mover(mv).role == Role::Queen,
    ];
    let counts = [legal.iter().filter(is_forcing).count(), legal.len(), after.count_moves() as usize];
    let mut row: Vec<f64> =
        flags.map(f64::from).into_iter().chain(counts.map(|count| (count as f64).ln_1p())).collect();
    row.push(f64::from(before.victim(mv).map_or(0, Role::points)) / 9.0);
    // How well the move hides from a shallow search.
    engine.new_game();
    for depth in [1, 2, 4] {
        let lines = engine.analyse(&History::new(*before), LineCount::All, &Limits::depth(depth)).lines;
        let rank = lines.iter().position(|line| line.moves[0] == mv).unwrap_or(0);
        let chance = |at: usize| lines.get(at).map_or(0.0, |line| winning_chance(line.score) / 100.0);
        row.extend([(rank as f64).ln_1p(), 1.0 - chance(rank), chance(usize::from(rank == 0))]);
    }
    row
}
