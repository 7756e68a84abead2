//! A rung of the ladder: a shallow search by the classic generation, and a seeded chance of slipping.

use outpost_protocol::{Limits, Report, Rung, Score};
use outpost_rules::{Color, History, Move};

use super::{Turn, VARIED_LINES};
use crate::frozen::Settings;
use crate::frozen::search::{Searcher, time_for_move};
use crate::goal::Goal;
use crate::team::Team;

const TABLE_MB: usize = 1;
/// Deep enough to drive a bare king to the edge and mate it with a rook.
const MATING_DEPTH: u32 = 8;
/// What a slow phone manages. Time becomes nodes so that the move does not depend on the machine.
const NODES_PER_MS: u64 = 300;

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

    let mut engine = Team::<Searcher>::new(Settings::classic(rung.weights), turn.clock, TABLE_MB);
    let mut report = engine.search(turn.game, goal, &timeless(turn.limits, depth), turn.signals, progress).await;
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
    let times = [given.clock.map(|clock| time_for_move(clock).most_ms), given.move_time_ms];
    let mut limits = given.clone();
    (limits.clock, limits.move_time_ms) = (None, None);
    limits.depth = Some(depth.min(given.depth.unwrap_or(u32::MAX)));
    limits.nodes = times.into_iter().flatten().map(|ms| ms.saturating_mul(NODES_PER_MS)).chain(given.nodes).min();
    limits
}

/// Whether the top move is one that no club player would miss.
fn is_plain(game: &History, report: &Report) -> bool {
    matches!(report.score(), Some(Score::Mate(_))) || report.best_move().is_some_and(|mv| is_recapture(game, mv))
}

fn is_recapture(game: &History, mv: Move) -> bool {
    game.steps().next_back().is_some_and(|(before, last)| before.victim(last).is_some() && last.to() == mv.to())
}
