//! What the tables say about each move of a position, and how a search completes that.

use outpost_protocol::{Line, Report, Score};
use outpost_rules::{History, Move, Position};

use super::placement::Placement;
use super::proof::{Knowledge, Prover};
use super::table::{Metric, Tables};
use super::value::Value;
use super::{Allowance, cache};

const DRAW: Score = Score::Centipawns(0);
/// A certain win with no proven distance to mate scores this, less the plies until the counter is stopped.
const DECIDED: i32 = 20_000;

pub(crate) struct Answer {
    root: Position,
    prover: Prover,
    moves: Vec<Judged>,
}

struct Judged {
    mv: Move,
    /// Of the position after the move.
    knowledge: Knowledge,
}

/// Whether there are few enough pieces for the tables.
pub(crate) fn is_solvable(position: &Position) -> bool {
    Placement::of_board(position.board()).is_some()
}

impl Answer {
    /// Judges the legal moves, or those of `only` if any is legal. `progress` is told how far solving has come.
    ///
    /// `None` with more than four pieces, with no move, or if the allowance ends first.
    pub async fn find(
        game: &History,
        only: &[Move],
        mut allowance: Allowance<'_>,
        progress: &mut dyn FnMut(u8),
    ) -> Option<Answer> {
        let root = *game.position();
        let placement = Placement::of_board(root.board()).filter(|_| root.count_moves() > 0)?;
        let mut legal = root.legal_moves();
        if legal.iter().any(|mv| only.contains(mv)) {
            legal.retain(|mv| only.contains(mv));
        }

        let mut endings = Vec::new();
        placement.list_endings(&mut endings);
        let tables = cache::load(Tables::default(), &endings, Metric::Mate, &mut allowance, progress).await?;
        let mut prover = Prover::new(game, tables);
        if legal.iter().any(|&mv| prover.is_counter_near(&root.after(mv))) {
            let ending = [placement.stored_ending()];
            prover.tables = cache::load(prover.tables, &ending, Metric::Zeroing, &mut allowance, &mut |_| ()).await?;
        }

        let mut moves = Vec::new();
        for mv in legal {
            moves.push(Judged { mv, knowledge: prover.judge(&root.after(mv)) });
            if prover.has_searched() {
                allowance.pause_if_due().await;
                if allowance.is_spent() {
                    return None;
                }
            }
        }
        Some(Answer { root, prover, moves })
    }

    /// The moves that a search has to rank for the best `count` lines: the unknown ones, and the draws if they matter.
    pub fn moves_to_search(&self, count: usize) -> Vec<Move> {
        let wins = self.moves.iter().filter(|judged| judged.score() > Some(DRAW)).count();
        let is_open = |judged: &&Judged| judged.score().is_none_or(|score| score == DRAW && wins < count);
        self.moves.iter().filter(is_open).map(|judged| judged.mv).collect()
    }

    /// The best `count` lines, given the report of that search. Among draws, its order stands.
    pub fn report(mut self, count: usize, mut report: Report) -> Report {
        let searched = std::mem::take(&mut report.lines);
        let mut lines: Vec<Line> = Vec::new();
        let first_moves = searched.iter().map(|line| &line.moves[..]);
        for moves in first_moves.chain(self.moves.iter().map(|judged| std::slice::from_ref(&judged.mv))) {
            let is_new = lines.iter().all(|line| line.moves[0] != moves[0]);
            let by_search = searched.iter().find(|line| line.moves[0] == moves[0]).map(|line| line.score);
            if let Some(score) = self.judged(moves[0]).and_then(Judged::score).or(by_search).filter(|_| is_new) {
                let place = lines.partition_point(|line| line.score >= score);
                lines.insert(place, Line { score, moves: moves.to_vec() });
            }
        }
        lines.truncate(count);

        report.exact = self.moves.iter().all(|judged| self.is_exact_or_outranked(judged, &lines));
        for line in &mut lines {
            self.complete(line);
        }
        report.nodes = report.nodes.max(self.moves.len() as u64);
        report.lines = lines;
        report
    }

    fn judged(&self, mv: Move) -> Option<&Judged> {
        self.moves.iter().find(|judged| judged.mv == mv)
    }

    fn is_exact_or_outranked(&self, judged: &Judged, shown: &[Line]) -> bool {
        if matches!(judged.knowledge, Knowledge::Exact(_)) {
            return true;
        }
        // The counter and repetitions can only slow a mate down, or turn it into a draw.
        let at_best = self.prover.table_value(&self.root.after(judged.mv)).map(|value| mate_score(value).max(DRAW));
        shown.iter().all(|line| line.moves[0] != judged.mv && at_best.is_some_and(|at_best| at_best <= line.score))
    }

    /// Plays a mate out to its end, and cuts a draw's line where the search would leave the draw.
    fn complete(&mut self, line: &mut Line) {
        let mut position = self.root.after(line.moves[0]);
        match self.judged(line.moves[0]).map(|judged| judged.knowledge) {
            Some(Knowledge::Exact(Value(Some(plies)))) => line.moves.extend(self.prover.line(position, plies)),
            Some(Knowledge::Exact(Value::DRAW)) => {
                let keeps_draw = |&&mv: &&Move| {
                    let goes_on = self.prover.outcome(&position).is_none();
                    position.play(mv);
                    goes_on && self.prover.is_plainly_drawn(&position)
                };
                let kept = line.moves[1..].iter().take_while(keeps_draw).count();
                line.moves.truncate(1 + kept);
            }
            Some(Knowledge::Decided(_) | Knowledge::Unknown) | None => {}
        }
    }
}

impl Judged {
    fn score(&self) -> Option<Score> {
        match self.knowledge {
            Knowledge::Exact(value) => Some(mate_score(value)),
            Knowledge::Decided(value) => {
                let size = DECIDED - i32::from(value.0?);
                Some(Score::Centipawns(size * value.before_move().rank().signum()))
            }
            Knowledge::Unknown => None,
        }
    }
}

/// The score of a move that leaves this value to the opponent.
fn mate_score(after: Value) -> Score {
    match after.0.map(i32::from) {
        None => DRAW,
        Some(plies) if plies % 2 == 0 => Score::Mate(plies / 2 + 1),
        Some(plies) => Score::Mate(-(plies + 1) / 2),
    }
}
