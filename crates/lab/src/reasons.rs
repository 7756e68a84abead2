//! Tests whether positional reasons tell a bad move from a good one, by offering the best move as the error.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use outpost_engine::survey;
use outpost_protocol::Line;
use outpost_rules::History;
use outpost_rules::pgn::{self, Game};
use outpost_tutor::{Cause, Finding, Verdict};

use crate::review::findings;
use crate::support::{progress_bar, read_text};

/// `?`, `??` and `?!`.
const ERROR_GLYPHS: [u8; 3] = [2, 4, 6];

#[derive(clap::Args)]
pub struct Options {
    games: PathBuf,
    /// The share of a review's nodes to search, in percent
    #[arg(long, default_value_t = 100)]
    effort: u64,
    /// Search only the moves marked ?!, ? or ??, which takes less time
    #[arg(long, conflicts_with = "effort")]
    marked: bool,
}

pub fn run(options: &Options) -> Result<()> {
    let games = pgn::read(&read_text(&options.games)?);
    let mut causes = Vec::new();
    for game in progress_bar(0, games.len() as u64).wrap_iter(games.iter()) {
        let judged = if options.marked { marked_moves(game) } else { all_moves(game, options.effort)? };
        for (so_far, finding) in &judged {
            // An error that loses material has no need of a positional reason, either way round.
            if let Some(real) = cause(so_far, finding).filter(|&it| it.is_positional() || it == Cause::Position) {
                causes.push((real, swapped_cause(so_far, finding)));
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

/// Each move as the game up to it, with what a review finds.
fn all_moves(game: &Game, effort: u64) -> Result<Vec<(History, Finding)>> {
    let history = game.tree.main_history();
    let mut so_far = History::new(*history.start());
    let mut judged = Vec::new();
    for (&played, finding) in history.moves().iter().zip(findings(&history, effort).moves()) {
        so_far.play(played)?;
        judged.push((so_far.clone(), finding.clone()));
    }
    Ok(judged)
}

/// The same for the moves that are marked as errors, each searched by itself.
fn marked_moves(game: &Game) -> Vec<(History, Finding)> {
    let is_error = |glyph: &u8| ERROR_GLYPHS.contains(glyph);
    let is_marked = |&node: &_| game.tree.notes(node).is_some_and(|notes| notes.glyphs.iter().any(is_error));
    let judge = |node| {
        let job = Finding::job(game.tree.history(node));
        let finding = Finding::from_report(&job.game, &survey(&job.game, 2, &job.limits))?;
        Some((job.game, finding))
    };
    game.tree.main_line().map(|(_, node)| node).filter(is_marked).filter_map(judge).collect()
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
