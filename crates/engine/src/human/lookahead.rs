//! What can be seen of each move at a glance: its value once the captures and checks that follow are played out.

use std::cmp::Reverse;

use outpost_protocol::TermWeights;
use outpost_rules::{Move, MoveFilter, MoveList, Position, Role, attacks};

use crate::classic::Classic;

/// The value of giving mate. Evaluations are held well below it.
pub(super) const MATE: i32 = 10_000;
const GREATEST_EVALUATION: i32 = 5_000;
/// Bounds the work in positions with many queens.
const NODES_PER_VALUE: u32 = 100;
/// A capture is skipped if its victim and this many centipawns would still not be enough.
const CAPTURE_MARGIN: i32 = 200;

/// The values of one move, in centipawns for the side that makes it.
#[derive(Clone, Copy, Default)]
pub struct Lookahead {
    /// The classic evaluation of the position that it leaves.
    pub immediate: i16,
    /// After the captures that follow.
    pub after_captures: i16,
    /// The same, if the opponent may also start with a check.
    pub after_checks: i16,
    /// If the opponent were to pass.
    pub unanswered: i16,
}

/// The values of each legal move, in the order of [`Position::legal_moves`], and then those of passing.
pub fn look_ahead(position: &Position) -> Vec<Lookahead> {
    let mut search = Quiescence { evaluator: Classic::new(TermWeights::TUNED), nodes_left: 0 };
    search.evaluator.reset(position);
    let mut all = Vec::new();
    for mv in position.legal_moves() {
        search.evaluator.push(position, mv);
        all.push(search.values(&position.after(mv)));
        search.evaluator.pop();
    }
    let in_check = Lookahead { immediate: search.evaluate(position) as i16, ..Lookahead::default() };
    all.push(position.after_pass().map_or(in_check, |next| search.values(&next)));
    all
}

/// A search with no tables, so that a value costs microseconds and depends on the position alone.
struct Quiescence {
    evaluator: Classic,
    nodes_left: u32,
}

impl Quiescence {
    /// The values of whatever move led to `next`.
    fn values(&mut self, next: &Position) -> Lookahead {
        if let Some(outcome) = next.outcome() {
            let value = if outcome.winner().is_some() { MATE as i16 } else { 0 };
            return Lookahead { immediate: value, after_captures: value, after_checks: value, unanswered: value };
        }
        let immediate = self.evaluate(next);
        let (after_captures, after_checks) = self.both_values(next, immediate);
        let unanswered = match next.after_pass() {
            Some(again) => self.both_values(&again, -immediate).1,
            None => -after_checks,
        };
        Lookahead {
            immediate: -immediate as i16,
            after_captures: -after_captures as i16,
            after_checks: -after_checks as i16,
            unanswered: unanswered as i16,
        }
    }

    /// The value for the side to move with captures alone, and with a safe check to start with as well.
    fn both_values(&mut self, position: &Position, evaluation: i32) -> (i32, i32) {
        self.nodes_left = NODES_PER_VALUE;
        let standing = if position.in_check() { -MATE } else { evaluation };
        let with_captures = self.search(position, standing, -MATE, MATE);
        let mut best = with_captures;
        if !position.in_check() {
            for check in safe_quiet_checks(position) {
                best = best.max(self.search_move(position, check, best, MATE));
            }
        }
        (with_captures, best)
    }

    /// `standing` is the value of making no capture.
    fn search(&mut self, position: &Position, standing: i32, alpha: i32, beta: i32) -> i32 {
        let in_check = position.in_check();
        if !in_check && standing >= beta {
            return standing;
        }
        let points = |role: Option<Role>| role.map_or(0, Role::points);
        let gain = |mv: Move| 100 * (points(position.victim(mv)) + points(mv.promotion()));
        let mut moves = MoveList::new();
        position.for_each_move(if in_check { MoveFilter::All } else { MoveFilter::Noisy }, |mv| moves.push(mv));
        moves.sort_unstable_by_key(|&mv| (Reverse(gain(mv)), position.mover(mv).role as u8, mv.bits()));

        let mut best = standing;
        for &mv in &moves {
            let floor = alpha.max(best);
            if !in_check && (standing + gain(mv) + CAPTURE_MARGIN <= floor || !position.exchange_gains(mv, 0)) {
                continue;
            }
            best = best.max(self.search_move(position, mv, floor, beta));
            if best >= beta {
                break;
            }
        }
        best
    }

    fn search_move(&mut self, position: &Position, mv: Move, alpha: i32, beta: i32) -> i32 {
        self.evaluator.push(position, mv);
        let next = position.after(mv);
        let value = if self.nodes_left == 0 {
            -self.evaluate(&next)
        } else {
            self.nodes_left -= 1;
            let standing = if next.in_check() { -MATE } else { self.evaluate(&next) };
            -self.search(&next, standing, -beta, -alpha)
        };
        self.evaluator.pop();
        value
    }

    fn evaluate(&mut self, position: &Position) -> i32 {
        self.evaluator.evaluate(position).clamp(-GREATEST_EVALUATION, GREATEST_EVALUATION)
    }
}

/// The direct checks that capture nothing and lose nothing.
fn safe_quiet_checks(position: &Position) -> MoveList {
    let them = !position.turn();
    let checking = Role::ALL.map(|role| attacks::of(role.of(them), position.king(them), position.board().occupied()));
    let mut checks = MoveList::new();
    position.for_each_move(MoveFilter::Quiet, |mv| {
        let gives_check = checking[position.mover(mv).role as usize].contains(mv.to()) && !mv.is_castle();
        if gives_check && position.exchange_gains(mv, 0) {
            checks.push(mv);
        }
    });
    checks
}
