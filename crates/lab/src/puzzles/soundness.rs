//! Whether a move is the only good one.

use outpost_engine::Engine;
use outpost_protocol::{Limits, Line, LineCount, Score};
use outpost_rules::History;
use outpost_tutor::winning_chance;

/// What is asked of each of the solver's moves. Chances are in points.
#[derive(Clone, Copy)]
pub struct Standard {
    pub nodes: u64,
    /// The winning chance that the move must reach.
    pub winning: f64,
    /// Its lead over the next move.
    pub least_gap: f64,
}

impl Standard {
    /// The best line, if it wins and no other first move comes close. Any mate in one will do.
    pub fn only_move(self, engine: &mut Engine, game: &History) -> Option<Line> {
        let mut lines = engine.analyse(game, LineCount::Best(2), &Limits::nodes(self.nodes)).lines.into_iter();
        let (best, second) = (lines.next()?, lines.next().map_or(0.0, |line| winning_chance(line.score)));
        let chance = winning_chance(best.score);
        (best.score == Score::Mate(1) || chance >= self.winning && chance - second >= self.least_gap).then_some(best)
    }

    pub fn is_met(self, engine: &mut Engine, solution: &History) -> bool {
        solution.steps().step_by(2).all(|(before, mv)| {
            let mates = before.after(mv).outcome().is_some_and(|outcome| outcome.winner().is_some());
            mates || self.only_move(engine, &History::new(*before)).is_some_and(|best| best.moves[0] == mv)
        })
    }
}
