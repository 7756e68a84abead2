//! The capture with which the two lines part, where what becomes of the material is too slow to tell.

use outpost_rules::{Move, Role};

use super::{Comparison, Continuation, Reason};
use crate::material::lead;

/// A capture that the other line has within this many plies does not set the two apart.
const SAME_PLIES: usize = 6;

pub fn first(comparison: &Comparison) -> Option<Reason> {
    allowed(comparison, 1)
        .or_else(|| missed(comparison))
        .or_else(|| allowed(comparison, 3))
        .or_else(|| offset(comparison))
}

/// The reply takes something for nothing that the better line keeps, although the mover gets as much elsewhere.
fn offset(comparison: &Comparison) -> Option<Reason> {
    let Comparison { played, better, .. } = comparison;
    let capture = played.reply().filter(|&reply| played.after().victim(reply).is_some())?;
    let taken = comparison.before.victim(played.mv).filter(|_| capture.to() == played.mv.to());
    let is_free = played.after().exchange_gains(capture, 100 * (1 + taken.map_or(0, Role::points)));
    let is_kept = better.line.moves().len() > 1 && !is_made_in(better, 1, capture);
    (is_free && is_kept).then_some(Reason::AllowsCapture(1))
}

/// The pawns that the mover has gained after so many plies of a line.
fn gain(comparison: &Comparison, line: &Continuation, plies: usize) -> i32 {
    lead(line.settled(plies), comparison.mover()) - lead(comparison.before, comparison.mover())
}

/// The same over the length of both lines, in the better one's favour and in tenths.
fn lasting_gap(comparison: &Comparison) -> i32 {
    comparison.mean_gap(|position| 10 * lead(position, comparison.mover()))
}

/// Whether the side that moves at ply `first` makes a capture on the same square early in `line`.
fn is_made_in(line: &Continuation, first: usize, capture: Move) -> bool {
    let mut steps = line.line.steps().take(SAME_PLIES).skip(first).step_by(2);
    steps.any(|(before, mv)| mv.to() == capture.to() && before.victim(mv).is_some())
}

fn allowed(comparison: &Comparison, ply: usize) -> Option<Reason> {
    let Comparison { played, better, .. } = comparison;
    let (before, capture) = played.line.steps().nth(ply).filter(|(before, mv)| before.victim(*mv).is_some())?;
    let is_behind = gain(comparison, played, ply + 1) < gain(comparison, better, ply + 1).min(0);
    // A later capture counts if it is of a pawn that the reply goes after. A piece taken then is part of a fight.
    let is_hunted = || {
        let reply = played.line.moves()[1];
        let is_set_up = reply.to() == capture.from() || played.after().after(reply).in_check();
        is_set_up && before.victim(capture) == Some(Role::Pawn) && played.line.moves()[ply - 1].to() != capture.to()
    };
    let is_free = ply == 1 && before.exchange_gains(capture, 100) && lasting_gap(comparison) >= 0;
    // The line may put off taking back.
    let is_trade = before.victim(capture) != Some(Role::Pawn) && !before.exchange_gains(capture, 100);
    let counts = is_free || !is_trade && lasting_gap(comparison) >= 5;
    let is_kept = better.line.moves().len() > ply && !is_made_in(better, 1, capture);
    (is_behind && counts && is_kept && (ply == 1 || is_hunted())).then_some(Reason::AllowsCapture(ply))
}

fn missed(comparison: &Comparison) -> Option<Reason> {
    let Comparison { before, played, better, .. } = comparison;
    before.victim(better.mv).filter(|_| !comparison.better_takes_back())?;
    let takes_more = gain(comparison, better, 1) > gain(comparison, played, 1).max(0);
    let is_free = before.exchange_gains(better.mv, 100) && !is_made_in(played, 0, better.mv);
    (takes_more && (is_free || lasting_gap(comparison) >= 5)).then_some(Reason::MissesCapture)
}
