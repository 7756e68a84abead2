//! What the engine found, from which everything in a review is worked out.

use outpost_protocol::{Job, Limits, Line, Report, Score, Task};
use outpost_rules::{History, Move};
use serde::{Deserialize, Serialize};

use crate::chance::{for_mover, winning_chance};

const ONE_MOVE_NODES: u64 = 120_000;
/// The most that a review spends on one position.
pub(crate) const DEEP_NODES: u64 = 260_000;
const KEPT_PLIES: usize = 15;

/// What the engine makes of one move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Assessment {
    /// The best line in the position before the move.
    pub best: Line,
    /// The opponent's best line after it.
    pub reply: Line,
}

impl Assessment {
    /// The search that judges a game's last move. [`Assessment::from_report`] reads its answer.
    pub fn job(game: History) -> Job {
        Job { game, task: Task::Survey(2), limits: Limits::nodes(ONE_MOVE_NODES) }
    }

    pub fn from_report(game: &History, report: &Report) -> Option<Assessment> {
        let [best, reply] = report.lines.first_chunk()?;
        Some(Assessment::new(best, reply, game))
    }

    /// `game` ends with the move. If the rules draw it there, what could have followed does not count.
    pub(crate) fn new(best: &Line, reply: &Line, game: &History) -> Assessment {
        let kept =
            |line: &Line| Line { score: line.score, moves: line.moves.iter().take(KEPT_PLIES).copied().collect() };
        let is_drawn = game.outcome().is_some_and(|outcome| outcome.winner().is_none());
        Assessment {
            best: kept(best),
            reply: if is_drawn { Line { score: Score::Centipawns(0), moves: Vec::new() } } else { kept(reply) },
        }
    }

    /// The score of the move played, for its maker.
    pub fn played_score(&self) -> Score {
        for_mover(self.reply.score)
    }

    /// The winning chance that `played` gives up, on the current scale.
    pub fn loss(&self, played: Move) -> f64 {
        let loss = winning_chance(self.best.score) - winning_chance(self.played_score());
        if self.best.moves.first() == Some(&played) { 0.0 } else { loss.max(0.0) }
    }
}
