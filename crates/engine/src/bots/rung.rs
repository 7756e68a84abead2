//! A rung of the ladder: a shallow search on the classic evaluation, and a seeded chance of slipping.

use outpost_protocol::{Limits, Report, Rung, Score, TimeLeft};
use outpost_rules::{Color, History, Move};

use super::{Turn, VARIED_LINES};
use crate::bot_search::BotSearch;
use crate::goal::Goal;

/// Deep enough to drive a bare king to the edge and mate it with a rook.
const MATING_DEPTH: u32 = 8;
/// What a slow phone manages. Time becomes nodes so that the move does not depend on the machine.
const NODES_PER_MS: u64 = 300;
const MOVES_PLANNED_FOR: u64 = 24;

pub(super) async fn play(rung: Rung, turn: &Turn<'_>, progress: &mut dyn FnMut(Report)) -> Report {
    let board = turn.game.position().board();
    let finishing = rung.steady && Color::ALL.into_iter().any(|color| !board.side(color).has_several());
    let depth = u32::from(rung.depth).max(if finishing { MATING_DEPTH } else { 1 });

    let mut random = turn.random();
    let errs = random.chance(rung.error_percent.into()) && !finishing;
    let goal = match errs {
        true => Goal::Lines { count: u32::MAX, window: Some(rung.slip_window.into()) },
        false if turn.varies() => VARIED_LINES,
        false => Goal::BestMove,
    };

    let mut search = BotSearch::new(rung.weights, turn.clock);
    let mut report = search.think(turn.game, goal, &timeless(turn.limits, depth), turn.signals, progress).await;
    if rung.steady && is_plain(turn.game, &report) {
        return report;
    }
    if errs && report.lines.len() > 1 {
        let slip = 1 + random.below(report.lines.len() as u32 - 1);
        report.lines[..=slip as usize].rotate_right(1);
        return report;
    }
    turn.vary(report)
}

/// The rung's own depth, lowered by the caller's limits, with any time turned into nodes.
fn timeless(given: &Limits, depth: u32) -> Limits {
    let times = [given.clock.map(most_time_ms), given.move_time_ms];
    let mut limits = given.clone();
    (limits.clock, limits.move_time_ms) = (None, None);
    limits.depth = Some(depth.min(given.depth.unwrap_or(u32::MAX)));
    limits.nodes = times.into_iter().flatten().map(|ms| ms.saturating_mul(NODES_PER_MS)).chain(given.nodes).min();
    limits
}

/// Spreads the clock and the coming increments over the moves ahead, holding back the overhead of each.
fn most_time_ms(clock: TimeLeft) -> u64 {
    let [remaining, increment, overhead] =
        [clock.remaining_ms, clock.increment_ms, clock.overhead_ms].map(|ms| ms.min(1 << 40));
    let moves = clock.moves_to_go.map_or(MOVES_PLANNED_FOR, |moves| u64::from(moves).clamp(1, MOVES_PLANNED_FOR));
    let share = (remaining + increment * (moves - 1)).saturating_sub(overhead * (moves + 1)) / moves;
    (share * 4).min(remaining.saturating_sub(overhead) * if moves == 1 { 8 } else { 5 } / 10)
}

/// Whether the top move is one that no club player would miss.
fn is_plain(game: &History, report: &Report) -> bool {
    matches!(report.score(), Some(Score::Mate(_))) || report.best_move().is_some_and(|mv| is_recapture(game, mv))
}

fn is_recapture(game: &History, mv: Move) -> bool {
    game.steps().next_back().is_some_and(|(before, last)| before.victim(last).is_some() && last.to() == mv.to())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_game_of_slowest_moves_never_flags() {
        for (base, increment_ms, period) in
            [(1000, 10, None), (60_000, 0, None), (500, 2000, None), (4000, 0, Some(40))]
        {
            let mut remaining_ms = base;
            for played in 0..200 {
                let moves_to_go = period.map(|moves| moves - played % moves);
                let most_ms = most_time_ms(TimeLeft { remaining_ms, increment_ms, moves_to_go, overhead_ms: 10 });
                assert!(most_ms + 1 < remaining_ms, "{base}+{increment_ms}, move {played}");
                remaining_ms =
                    remaining_ms - most_ms - 1 + increment_ms + if moves_to_go == Some(1) { base } else { 0 };
            }
        }
    }

    #[test]
    fn an_empty_clock_moves_at_once() {
        assert_eq!(most_time_ms(TimeLeft { increment_ms: 5000, ..TimeLeft::default() }), 0);
    }
}
