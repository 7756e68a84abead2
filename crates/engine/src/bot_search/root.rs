//! Iterative deepening: each depth searches the root moves in the order that the last one found.

use std::cmp::Reverse;
use std::sync::Arc;

use outpost_protocol::{Limits, Line, Report};
use outpost_rules::{History, Move, Position};

use super::node::{Kind, Node, threats_in};
use super::params::{ASPIRATION_MIN_DEPTH, ASPIRATION_WINDOW};
use super::picker::Picker;
use super::{BotSearch, Budget, Frame};
use crate::goal::Goal;
use crate::signals::Signals;
use crate::value::{INFINITY, is_mate, to_score};

#[derive(Clone)]
struct RootMove {
    /// Never empty: the move itself comes first.
    line: Vec<Move>,
    /// `-INFINITY` if the latest search only showed it to be no better than another move.
    value: i32,
    /// The value at the last depth, around which the next search starts.
    expected: Option<i32>,
}

fn root_node(position: &Position, depth: i32) -> Node<'_> {
    Node { position, ply: 0, depth, alpha: -INFINITY, beta: INFINITY, kind: Kind::Pv, excluded: None, may_pause: true }
}

impl BotSearch {
    /// Searches the game's last position within the limits on depth, nodes and moves. Those on time do not count.
    pub async fn think(
        &mut self,
        game: &History,
        goal: Goal,
        limits: &Limits,
        signals: &Arc<Signals>,
        progress: &mut dyn FnMut(Report),
    ) -> Report {
        let position = game.position();
        self.start(game.positions(), Budget::new(limits, self.clock, signals.clone()));
        let mut moves = self.root_moves(position, &limits.root_moves);
        let Some(first) = moves.first() else { return self.report(0, &[]) };
        let mut answer = vec![RootMove { value: self.static_eval(position, 0, None).corrected, ..first.clone() }];
        let mut completed = 0;

        loop {
            self.root_depth = completed + 1;
            let found = self.search_depth(position, goal, &mut moves).await;
            if self.budget.is_spent() {
                if goal == Goal::BestMove && moves[0].line[0] != answer[0].line[0] && moves[0].value > -INFINITY {
                    answer = moves[..1].to_vec();
                }
                break;
            }
            completed += 1;
            answer = moves[..found].to_vec();
            if !self.budget.allows_another_depth(completed, answer[0].value) {
                break;
            }
            progress(self.report(completed, &answer));
        }
        self.report(completed, &answer)
    }

    fn start(&mut self, positions: &[Position], budget: Budget) {
        self.budget = budget;
        self.table.start_search();
        self.selective_depth = 0;
        self.path.clear();
        self.path.extend(positions.iter().map(Position::hash));
        self.frames[..2].fill(Frame::default());
        if let Some(position) = positions.last() {
            self.evaluator.reset(position);
        }
    }

    /// If any of `only` is legal, no other move is listed.
    fn root_moves(&self, position: &Position, only: &[Move]) -> Vec<RootMove> {
        let table_move = self.table.probe(position.hash(), 0).and_then(|entry| entry.best);
        let mut picker = Picker::new(table_move, None, Some(threats_in(position)));
        let restricted = only.iter().any(|&mv| position.is_legal(mv));
        std::iter::from_fn(|| picker.next(self, position))
            .filter(|mv| !restricted || only.contains(mv))
            .map(|mv| RootMove { line: vec![mv], value: -INFINITY, expected: None })
            .collect()
    }

    /// Finds the goal's lines one by one, each as the best of the moves left. Returns how many lead `moves`.
    async fn search_depth(&mut self, position: &Position, goal: Goal, moves: &mut [RootMove]) -> usize {
        let (count, window) = match goal {
            Goal::BestMove => (1, None),
            Goal::Lines { count, window } => (moves.len().min(count as usize), window),
        };
        for root_move in moves.iter_mut() {
            root_move.expected = Some(root_move.value).filter(|&value| value > -INFINITY);
            root_move.value = -INFINITY;
        }
        let within_window = |best: i32, value: i32| window.is_none_or(|window| best - value <= window);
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
        let mut width = ASPIRATION_WINDOW;
        if let Some(expected) = moves[0].expected.filter(|&value| node.depth >= ASPIRATION_MIN_DEPTH && !is_mate(value))
        {
            width += expected * expected / 16_384;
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
        let (outlook, threats) = (self.look(&node, None), threats_in(node.position));
        let mut best_value = -INFINITY;
        for place in 0..moves.len() {
            let candidate = self.candidate(node.position, threats, moves[place].line[0], place as i32 + 1);
            let value = self.search_move(&node, &outlook, &candidate, 0, best_value).await;
            if self.budget.is_spent() {
                break;
            }
            best_value = best_value.max(value);
            moves[place].value = if value > node.alpha { value } else { -INFINITY };
            if value > node.alpha {
                self.extend_line(0, candidate.mv);
                moves[place].line = self.frames[0].line.to_vec();
                moves[..=place].rotate_right(1);
                if value >= node.beta {
                    break;
                }
                node.alpha = value;
            }
        }
        best_value
    }

    fn report(&self, depth: i32, answer: &[RootMove]) -> Report {
        let line = |root_move: &RootMove| Line { score: to_score(root_move.value, 100), moves: root_move.line.clone() };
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
