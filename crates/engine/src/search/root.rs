//! Iterative deepening: each depth searches the root moves in the order that the last one found.

use std::cmp::Reverse;

use outpost_protocol::{Line, Report};
use outpost_rules::{History, Move, Position};

use super::draws::Footprint;
use super::frames::Frame;
use super::keys::Keys;
use super::mate::MateHunt;
use super::node::{Kind, Node};
use super::picker::Picker;
use super::proof::Prover;
use super::time::Confidence;
use super::{Assignment, Budget, Searcher};
use crate::eval::PAWN;
use crate::goal::Goal;
use crate::value::{INFINITY, is_mate, to_score};

const ASPIRATION_MIN_DEPTH: i32 = 4;

#[derive(Clone)]
struct RootMove {
    /// Never empty: the move itself comes first.
    line: Vec<Move>,
    /// `-INFINITY` if the latest search only showed it to be no better than another move.
    value: i32,
    /// A running mean of its values at earlier depths, around which the next search starts.
    expected: Option<i32>,
    nodes: u64,
}

fn root_node(position: &Position, depth: i32) -> Node<'_> {
    Node { position, ply: 0, depth, alpha: -INFINITY, beta: INFINITY, kind: Kind::Pv, excluded: None }
}

/// A proven mate leads the answer, unless the ordinary search has one as short.
fn put_mate_first(answer: &mut Vec<RootMove>, prover: &Prover, goal: Goal) {
    let Some((value, line)) = prover.mate.clone().filter(|(value, _)| *value > answer[0].value) else { return };
    // Nothing that the ordinary search found is within a window of a mate that it missed.
    let has_window = matches!(goal, Goal::Lines { window: Some(_), .. });
    let count = if has_window { 1 } else { answer.len() };
    answer.retain(|other| other.line[0] != line[0]);
    answer.insert(0, RootMove { line, value, expected: None, nodes: 0 });
    answer.truncate(count);
}

impl Searcher {
    /// Searches the game's last position until the budget is spent.
    pub async fn think(&mut self, assignment: Assignment<'_>, progress: &mut dyn FnMut(Report)) -> Report {
        let Assignment { game, goal, limits, clock, signals, seat } = assignment;
        let is_main = seat.is_none();
        let position = game.position();
        self.start(game, Budget::new(limits, position.move_number(), clock, signals, seat));
        let mut moves = self.root_moves(position, &limits.root_moves);
        let Some(first) = moves.first() else { return self.report(0, &[]) };
        let mut answer = vec![RootMove { value: self.static_eval(position, 0, None).corrected, ..first.clone() }];
        // The last move's search, if there was one, has left its verdict on this position in the table.
        let last_verdict =
            self.table.probe(position.hash(), 0).filter(|entry| entry.depth > 0).map(|entry| entry.value);
        let mut hunt = MateHunt::new(limits);
        let mut prover = Prover::new(limits);
        let mut values = Vec::new();
        let mut depths_unchanged = 0;

        loop {
            self.root_depth = values.len() as i32 + 1;
            let found = self.search_depth(position, goal, &mut moves).await;
            let best = &moves[0];
            if self.budget.is_spent() {
                if goal == Goal::BestMove && best.line[0] != answer[0].line[0] && best.value > -INFINITY {
                    answer = vec![best.clone()];
                    put_mate_first(&mut answer, &prover, goal);
                }
                break;
            }
            values.push(best.value);
            depths_unchanged = if best.line[0] == answer[0].line[0] { depths_unchanged + 1 } else { 0 };
            let confidence = Confidence {
                effort_percent: 100 * best.nodes / self.budget.nodes().max(1),
                depths_unchanged,
                recent_drop: values[values.len().saturating_sub(4)] - best.value,
                drop_since_last_move: last_verdict.map_or(0, |value| value - best.value),
                only_move: moves.len() == 1,
            };
            answer = moves[..found].to_vec();
            put_mate_first(&mut answer, &prover, goal);
            if !self.budget.allows_another_depth(self.root_depth, answer[0].value, &confidence) {
                break;
            }
            if is_main {
                progress(self.report(self.root_depth, &answer));
                self.hunt_mate(&mut hunt, position, answer[0].value).await;
                self.prove_mate(&mut prover, position, answer[0].value).await;
                put_mate_first(&mut answer, &prover, goal);
            }
        }
        self.report(values.len() as i32, &answer)
    }

    fn start(&mut self, game: &History, budget: Budget) {
        self.budget = budget;
        self.selective_depth = 0;
        self.first_ply_to_pass = 0;
        self.path.clear();
        self.path.extend(game.positions().iter().map(Footprint::of));
        let keys = Keys::of(game.position().board());
        self.frames[0] = Frame { keys, plies_since_pass: game.moves().len(), ..Frame::default() };
        self.frames[1] = Frame::default();
        self.accumulators.reset(game.position());
    }

    /// If any of `only` is legal, no other move is listed.
    fn root_moves(&mut self, position: &Position, only: &[Move]) -> Vec<RootMove> {
        let table_move = self.table.probe(position.hash(), 0).and_then(|entry| entry.best);
        let mut picker = Picker::new(table_move, None, Some(self.survey_threats(position, 0)));
        let restricted = only.iter().any(|&mv| position.is_legal(mv));
        std::iter::from_fn(|| picker.next(self, position))
            .filter(|mv| !restricted || only.contains(mv))
            .map(|mv| RootMove { line: vec![mv], value: -INFINITY, expected: None, nodes: 0 })
            .collect()
    }

    /// Finds the goal's lines one by one, each as the best of the moves left. Returns how many lead `moves`.
    async fn search_depth(&mut self, position: &Position, goal: Goal, moves: &mut [RootMove]) -> usize {
        let (count, window) = match goal {
            Goal::BestMove => (1, None),
            Goal::Lines { count, window } => (moves.len().min(count as usize), window),
        };
        for root_move in moves.iter_mut() {
            root_move.expected = match (root_move.value, root_move.expected) {
                (value, _) if value == -INFINITY => None,
                (value, Some(mean)) if !is_mate(value) && !is_mate(mean) => Some((value + mean) / 2),
                (value, _) => Some(value),
            };
            root_move.value = -INFINITY;
        }
        let within_window = |best: i32, value: i32| window.is_none_or(|window| (best - value) * 100 <= window * PAWN);
        for found in 0..count {
            self.aspire(position, &mut moves[found..]).await;
            moves[..=found].sort_by_key(|root_move| Reverse(root_move.value));
            if self.budget.is_spent() || !within_window(moves[0].value, moves[found].value) {
                return moves[..=found].partition_point(|root_move| within_window(moves[0].value, root_move.value));
            }
        }
        count
    }

    /// Aspiration: searches in a narrow window around the expected value, and widens it until the value falls inside.
    async fn aspire(&mut self, position: &Position, moves: &mut [RootMove]) {
        let mut node = root_node(position, self.root_depth);
        let mut width = self.params.aspiration_window().max(2);
        if let Some(expected) = moves[0].expected.filter(|&value| node.depth >= ASPIRATION_MIN_DEPTH && !is_mate(value))
        {
            width += expected * expected / 8192;
            (node.alpha, node.beta) = ((expected - width).max(-INFINITY), (expected + width).min(INFINITY));
        }
        loop {
            let value = self.search_root(node, moves).await;
            if self.budget.is_spent() || (node.alpha < value && value < node.beta) {
                return;
            }
            if value <= node.alpha {
                node.beta = (node.alpha + node.beta) / 2;
                node.alpha = (value - width).max(-INFINITY);
                node.depth = self.root_depth;
            } else {
                node.beta = (value + width).min(INFINITY);
                // A move that is better than hoped needs less proof, unless the length of a mate is at stake.
                node.depth =
                    if is_mate(value) { self.root_depth } else { (node.depth - 1).max(self.root_depth - 3).max(1) };
            }
            width = (width + width / 2).min(INFINITY);
        }
    }

    /// Searches the moves once, and brings each that beats alpha to the front.
    async fn search_root(&mut self, mut node: Node<'_>, moves: &mut [RootMove]) -> i32 {
        let entry = self.table.probe(node.position.hash(), 0);
        let outlook = self.look(&node, entry);
        let context = self.survey_threats(node.position, 0);
        let mut best_move = None;
        let mut best_value = -INFINITY;
        for place in 0..moves.len() {
            let candidate = self.candidate(node.position, &context, moves[place].line[0], place as i32 + 1);
            let nodes_before = self.budget.nodes();
            self.frames[0].moves_tried = candidate.number;
            let value = self.search_move::<true>(&node, &outlook, &candidate, 0, best_value).await;
            moves[place].nodes += self.budget.nodes() - nodes_before;
            if self.budget.is_spent() {
                return best_value;
            }
            best_value = best_value.max(value);
            moves[place].value = if value > node.alpha { value } else { -INFINITY };
            if value > node.alpha {
                best_move = Some(candidate.mv);
                self.frames.extend_line(0, candidate.mv);
                moves[place].line = self.frames.line(0).to_vec();
                moves[..=place].rotate_right(1);
                if value >= node.beta {
                    break;
                }
                node.alpha = value;
            }
        }
        // The best of only some moves is not the position's value.
        if moves.len() == node.position.count_moves() as usize {
            self.remember(&node, &outlook, best_move, best_value);
        }
        best_value
    }

    fn report(&self, depth: i32, answer: &[RootMove]) -> Report {
        let line =
            |root_move: &RootMove| Line { score: to_score(root_move.value, PAWN), moves: root_move.line.clone() };
        Report {
            depth: depth as u32,
            selective_depth: self.selective_depth as u32,
            nodes: self.budget.nodes(),
            elapsed_ms: self.budget.elapsed_ms(),
            table_fill: self.table.fill(),
            lines: answer.iter().map(line).collect(),
            ..Report::default()
        }
    }
}
