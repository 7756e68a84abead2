//! The second stage: the likeliest moves are searched a few plies deep, as a player would calculate them.

use std::cmp::Reverse;
use std::sync::Arc;

use outpost_protocol::{Limits, Line, Score, TermWeights};
use outpost_rules::{History, Move, Position};

use super::arithmetic::{BIT, CERTAIN, logarithm, winning_chance};
use super::inputs::Inputs;
use super::lookahead::{Lookahead, MATE};
use crate::bot_search::BotSearch;
use crate::classic::phase;
use crate::goal::Goal;
use crate::task::finish;

/// The depth that the second network is fitted to.
pub const USUAL_DEPTH: u32 = 4;
const MOST_CANDIDATES: usize = 6;
const LEAST_CHANCE: u32 = CERTAIN / 50;
/// Each of the two searches stops here, so that a move takes little time in any position.
const MOST_NODES: u64 = 30_000;

/// What is known of each legal move after the search, in the order of [`Position::legal_moves`].
pub struct Calculation {
    /// `None` for a move that was not searched.
    pub lines: Vec<Option<Line>>,
    /// Centipawns for the side to move. A move that was not searched loses what it seems to at a glance.
    pub values: Vec<i32>,
    pub nodes: u64,
    glance_losses: Vec<i32>,
}

/// Mates lie beyond every evaluation, the shortest furthest.
pub fn centipawns(score: Score) -> i32 {
    match score {
        Score::Centipawns(centipawns) => centipawns.clamp(-MATE / 2, MATE / 2),
        Score::Mate(moves) if moves > 0 => MATE - 100 * moves.min(20),
        Score::Mate(moves) => -MATE - 100 * moves.max(-20),
    }
}

impl Calculation {
    /// Searches the best move, and those that the first stage gives a real chance.
    pub fn new(game: &History, glances: &[Lookahead], chances: &[u32], depth: u32) -> Calculation {
        let moves = game.position().legal_moves();
        let mut engine = BotSearch::new(TermWeights::TUNED, || 0);
        let mut limits = Limits::depth(depth);
        limits.nodes = Some(MOST_NODES);
        let first = finish(engine.think(game, Goal::BestMove, &limits, &Arc::default(), &mut |_| ()));

        let mut likeliest: Vec<usize> = (0..moves.len()).filter(|&nth| chances[nth] >= LEAST_CHANCE).collect();
        likeliest.sort_by_key(|&nth| Reverse(chances[nth]));
        let candidates = likeliest.iter().take(MOST_CANDIDATES).map(|&nth| moves[nth]);
        limits.root_moves = candidates.filter(|&mv| Some(mv) != first.best_move()).collect();
        let (mut found, mut nodes) = (first.lines, first.nodes);
        if !limits.root_moves.is_empty() {
            let every_line = Goal::Lines { count: u32::MAX, window: None };
            let others = finish(engine.think(game, every_line, &limits, &Arc::default(), &mut |_| ()));
            found.extend(others.lines);
            nodes += others.nodes;
        }

        let best = found.iter().map(|line| centipawns(line.score)).max().unwrap_or(0);
        let glances = glances[..moves.len()].iter().map(|glance| i32::from(glance.after_checks));
        let best_glance = glances.clone().max().unwrap_or(0);
        let glance_losses: Vec<i32> = glances.map(|value| best_glance - value).collect();
        let lines: Vec<_> = moves.iter().map(|&mv| found.iter().find(|line| line.moves[0] == mv).cloned()).collect();
        let value = |(line, loss): (&Option<Line>, &i32)| match line {
            Some(line) => centipawns(line.score),
            None => (best - loss).max(-MATE),
        };
        let values = lines.iter().zip(&glance_losses).map(value).collect();
        Calculation { lines, values, nodes, glance_losses }
    }

    pub fn best_value(&self) -> i32 {
        self.values.iter().copied().max().unwrap_or(0)
    }

    /// The winning chance that each move gives up, in thousandths.
    pub fn losses(&self) -> Vec<i32> {
        let best = winning_chance(self.best_value());
        self.values.iter().map(|&value| best - winning_chance(value)).collect()
    }

    /// The features of the second network. Their order and sizes are part of its file.
    pub fn inputs(&self, position: &Position, chances: &[u32]) -> Inputs {
        let best = self.best_value();
        let halvings = |chance: u32| (-logarithm(chance) / (BIT / 2)) as usize;
        let losses = self.losses();
        let expected_loss: i64 =
            losses.iter().zip(chances).map(|(&loss, &chance)| i64::from(loss) * i64::from(chance)).sum();
        let mut inputs = Inputs::with_capacity(chances.len());
        let mut list = inputs.list();
        list.within(4, (winning_chance(best) - 500) / 110);
        list.one_of(3, phase(position) as usize / 8);
        list.size((expected_loss / i64::from(CERTAIN)) as i32);
        list.end();

        for (nth, mv) in position.legal_moves().into_iter().enumerate() {
            let mut list = inputs.list();
            let line = self.lines[nth].as_ref();
            let loss = best - self.values[nth];
            list.one_of(2, line.is_some().into());
            list.size(loss);
            list.size(losses[nth]);
            list.value(loss - self.glance_losses[nth]);
            list.one_of(16, halvings(chances[nth]));
            list.one_of(3, forcefulness(position, mv));
            let reply = line.and_then(|line| line.moves.get(1));
            list.some_of(3, reply.map(|&reply| forcefulness(&position.after(mv), reply)));
            list.flag(reply.is_some_and(|reply| reply.to() == mv.landing()));
            list.end();
        }
        inputs
    }
}

/// 0 for a quiet move, 1 for a capture and 2 for a check.
fn forcefulness(position: &Position, mv: Move) -> usize {
    if position.after(mv).in_check() { 2 } else { position.victim(mv).is_some().into() }
}
