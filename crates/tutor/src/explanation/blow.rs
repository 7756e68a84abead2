//! Motifs that decide a game by the engine's score, where setting the two lines' material side by side does not show
//! it: the winner gives some back to attack, or the better line is a sacrifice.

use outpost_protocol::Score;

use super::{Comparison, Concession, Continuation, Reason};
use crate::Tactic;
use crate::tactic::LastCapture;
use crate::words::QUOTED_PLIES;

/// With less of a winning chance, a side is losing.
pub const LOST_CHANCE: f64 = 30.0;
/// With less, it stands worse.
const WORSE_CHANCE: f64 = 40.0;
/// A loss of winning chance that turns a game.
const TURNING_LOSS: f64 = 20.0;

/// A motif that leaves the mover lost, and that the better line escapes. What that line gives up is no match for it.
pub fn losing(comparison: &Comparison) -> Option<Reason> {
    let Comparison { played, better, .. } = comparison;
    let tactic =
        played.conceded.clone().filter(|tactic| tactic.gain() > Some(1) && tactic.motifs().next().is_some())?;
    let is_decisive = comparison.chance(played) < LOST_CHANCE && comparison.chance(better) > LOST_CHANCE;
    (is_decisive && !better.conceded.as_ref().is_some_and(|other| other.is_same_loss(&tactic)))
        .then(|| Reason::Allows { concession: Concession::find(comparison, &tactic), tactic })
}

/// A motif in the reply turns the game, although the count of material does not show it.
pub fn allowed(comparison: &Comparison) -> Option<Reason> {
    let Comparison { before, played, better, .. } = comparison;
    let is_mated = matches!(played.score, Score::Mate(_));
    if is_mated || comparison.chance(played) > WORSE_CHANCE || comparison.loss() < TURNING_LOSS {
        return None;
    }
    let tactic = Tactic::blow(played.after(), &played.line.moves()[1..], LastCapture::of(before, played.mv))?;
    (!comes_in(better, &tactic)).then_some(Reason::Allows { tactic, concession: None })
}

pub fn missed(comparison: &Comparison) -> Option<Reason> {
    let Comparison { before, played, better, lost, .. } = comparison;
    if comparison.chance(better) < 100.0 - WORSE_CHANCE || comparison.loss() < TURNING_LOSS {
        return None;
    }
    Tactic::blow(before, better.line.moves(), *lost).filter(|tactic| !comes_in(played, tactic)).map(Reason::Misses)
}

/// Whether the move that makes the tactic's first pattern is played in the other line too.
fn comes_in(other: &Continuation, tactic: &Tactic) -> bool {
    let is_played = |mv| other.line.moves().iter().take(QUOTED_PLIES + 1).any(|&played| played == mv);
    tactic.patterns.first().is_some_and(|&(ply, _)| is_played(tactic.line()[ply]))
}
