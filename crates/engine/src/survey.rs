use std::sync::Arc;

use outpost_protocol::{Limits, Line, Report, Score};
use outpost_rules::History;

use crate::Clock;
use crate::bots::{Boss, Progress};
use crate::goal::Goal;
use crate::signals::Signals;
use crate::task::{finish, pause};

const TABLE_MB: usize = 4;

/// Answers [`Task::Survey`](outpost_protocol::Task::Survey). No time passes here, so limit the nodes or the depth.
pub fn survey(game: &History, count: u32, limits: &Limits) -> Report {
    finish(survey_in_slices(game, count, limits, || 0, &Arc::default(), &mut |_| ()))
}

/// Going backwards leaves in the table what each move led to, so a position is judged with hindsight.
pub(crate) async fn survey_in_slices(
    game: &History,
    count: u32,
    limits: &Limits,
    clock: Clock,
    signals: &Arc<Signals>,
    progress: &mut dyn FnMut(Progress),
) -> Report {
    let mut boss = Boss::for_review(clock, TABLE_MB);
    let mut game = game.clone();
    let mut total = Report { exact: true, ..Report::default() };
    let mut only_solving = |news| {
        if matches!(news, Progress::Solving(_)) {
            progress(news);
        }
    };
    for _ in 0..count {
        let report = boss.search(&game, Goal::BestMove, limits, signals, &mut only_solving).await;
        let at_the_end = if game.position().in_check() { Score::Mate(0) } else { Score::Centipawns(0) };
        total.exact &= report.exact;
        total.nodes += report.nodes;
        total.lines.push(report.lines.into_iter().next().unwrap_or(Line { score: at_the_end, moves: Vec::new() }));
        if game.undo().is_none() {
            break;
        }
        pause().await;
    }
    total.lines.reverse();
    total
}
