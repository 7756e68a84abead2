//! Small searches that count only material and mates. They check a claim that no engine line covers.

use outpost_rules::{Color, Move, MoveFilter, MoveList, Position, Role};

/// More pawns than any position can win.
pub const MATE: i32 = 200;
/// What a knight or a bishop is worth, in pawns.
pub const PIECE: i32 = 3;
/// Keeps a crowded position from holding up the page. Past it, positions are taken as they stand.
const MOST_NODES: u32 = 4000;
const MOST_PLIES: u32 = 12;

/// How many pawns' worth `color` is ahead.
pub fn lead(position: &Position, color: Color) -> i32 {
    position.board().points(color) - position.board().points(!color)
}

/// What a move captures, and adds by promoting.
pub fn takings(position: &Position, mv: Move) -> i32 {
    position.victim(mv).map_or(0, Role::points) + mv.promotion().map_or(0, |role| role.points() - 1)
}

/// What the side to move gets by capturing the piece that has just moved.
pub fn recapture(position: &Position, last: Move) -> i32 {
    let moves = position.legal_moves();
    let gain = |&mv: &Move| (1..=takings(position, mv)).rev().find(|&pawns| position.exchange_gains(mv, 100 * pawns));
    moves.iter().filter(|mv| mv.to() == last.to()).filter_map(gain).max().unwrap_or(0)
}

/// Whether `mv` wins at least `pawns`, whatever the answer.
pub fn wins_by_force(position: &Position, mv: Move, pawns: i32) -> bool {
    let goal = (lead(position, position.turn()) + pawns).min(MATE);
    Search::default().has_no_defence(&position.after(mv), goal, 1)
}

/// The captures that would win material for the side that has just moved, if it could move again.
pub fn threats(position: &Position) -> Vec<Move> {
    let Some(passed) = position.after_pass() else { return Vec::new() };
    let wins =
        |&mv: &Move| passed.victim(mv).is_some() && passed.exchange_gains(mv, 100) && wins_by_force(&passed, mv, 1);
    passed.legal_moves().into_iter().filter(wins).collect()
}

/// The move with which the side that has just moved would mate, if it could move again.
pub fn mate_threat(position: &Position) -> Option<Move> {
    let passed = position.after_pass()?;
    passed.legal_moves().into_iter().find(|&mv| is_mate(&passed.after(mv)))
}

pub fn is_mate(position: &Position) -> bool {
    position.in_check() && position.count_moves() == 0
}

#[derive(Default)]
struct Search {
    nodes: u32,
}

impl Search {
    /// The lead that the side to move reaches by forcing play. A quiet check is tried only at the first ply.
    fn forcing(&mut self, position: &Position, mut alpha: i32, beta: i32, ply: u32) -> i32 {
        self.nodes += 1;
        let standing = lead(position, position.turn());
        if self.nodes > MOST_NODES || ply > MOST_PLIES {
            return standing;
        }
        let in_check = position.in_check();
        if !in_check {
            alpha = alpha.max(standing);
        }
        if alpha >= beta {
            return beta;
        }
        let mut moves = MoveList::new();
        let filter = if in_check || ply == 0 { MoveFilter::All } else { MoveFilter::Noisy };
        position.for_each_move(filter, |mv| moves.push(mv));
        while let Some(mv) = take_greediest(position, &mut moves) {
            let after = position.after(mv);
            let taken = takings(position, mv);
            let pays = taken > 0 && standing + taken > alpha && position.exchange_gains(mv, 0);
            if in_check || pays || (ply <= 2 && after.in_check()) {
                alpha = alpha.max(-self.forcing(&after, -beta, -alpha, ply + 1));
            }
            if alpha >= beta {
                return beta;
            }
        }
        alpha
    }

    /// Whether every move lets the other side reach a lead of `goal`. So many `delays` by a check are seen through.
    fn has_no_defence(&mut self, position: &Position, goal: i32, delays: u32) -> bool {
        let moves = position.legal_moves();
        if moves.is_empty() {
            return position.in_check();
        }
        moves.into_iter().all(|defence| {
            let after = position.after(defence);
            let mut goes_on = |evasion| self.has_no_defence(&after.after(evasion), goal, delays - 1);
            (delays > 0 && after.in_check() && after.legal_moves().into_iter().any(&mut goes_on))
                || self.forcing(&after, goal - 1, goal, 0) >= goal
        })
    }
}

/// Removes the move that takes the most with the least.
fn take_greediest(position: &Position, moves: &mut MoveList) -> Option<Move> {
    let greed = |mv: Move| 16 * takings(position, mv) - position.mover(mv).role as i32;
    let at = (0..moves.len()).max_by_key(|&at| greed(moves[at]))?;
    Some(moves.swap_remove(at))
}
