//! Tests whether positional reasons tell a bad move from a good one, by offering the best move as the error.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use outpost_protocol::Line;
use outpost_rules::{History, pgn};
use outpost_tutor::{Cause, Finding, Verdict};

use crate::review::findings;
use crate::support::{progress_bar, read_text};

#[derive(clap::Args)]
pub struct Options {
    games: PathBuf,
    /// The share of a review's nodes to search, in percent
    #[arg(long, default_value_t = 100)]
    effort: u64,
}

pub fn run(options: &Options) -> Result<()> {
    let games = pgn::read(&read_text(&options.games)?);
    let mut causes = Vec::new();
    for game in progress_bar(0, games.len() as u64).wrap_iter(games.iter()) {
        let history = game.tree.main_history();
        let mut so_far = History::new(*history.start());
        for (&played, finding) in history.moves().iter().zip(findings(&history, options.effort).moves()) {
            so_far.play(played)?;
            // An error that loses material has no need of a positional reason, either way round.
            if let Some(real) = cause(&so_far, finding).filter(|&it| it.is_positional() || it == Cause::Position) {
                causes.push((real, swapped_cause(&so_far, finding)));
            }
        }
    }
    ensure!(!causes.is_empty(), "{} holds no positional error", options.games.display());
    println!("Of {} errors that no tactic explains:\n\n| Cause | As played | Swapped |\n|---|---|---|", causes.len());
    for cause in Cause::all().filter(|cause| cause.is_positional()) {
        let real = causes.iter().filter(|(real, _)| *real == cause).count();
        let swapped = causes.iter().filter(|(_, swapped)| *swapped == Some(cause)).count();
        println!("| {} | {real} | {swapped} |", cause.id());
    }
    Ok(())
}

fn cause(game: &History, finding: &Finding) -> Option<Cause> {
    Some(Verdict::of_last_move(game, finding)?.explanation?.cause)
}

/// The two lines change places, and the scores stay.
fn swapped_cause(game: &History, finding: &Finding) -> Option<Cause> {
    let mut game = game.clone();
    let played = game.undo()?;
    let (&best, sequel) = finding.best.moves.split_first()?;
    game.play(best).ok()?;
    let swapped = Finding {
        best: Line { score: finding.best.score, moves: [&[played], &finding.reply.moves[..]].concat() },
        reply: Line { score: finding.reply.score, moves: sequel.to_vec() },
    };
    cause(&game, &swapped)
}
