//! Flashlight, the second generation. It plans the same scenarios as the first, weighs the replies to each by how
//! likely its opponent is to play them, and among the sound moves picks the one where they are likeliest to go wrong.

use outpost_protocol::{Likelihood, Line, Report, Score};
use outpost_rules::History;

use super::flashlight::Planner;
use super::human::MOVES_REMEMBERED;
use super::{Turn, finishing};
use crate::human::{Model, Moment, Prior, gather_evidence, likeliest_first, winning_chance};

/// A move is sound if its worst scenario is within this many centipawns of the best move's.
const SOUND: i32 = 100;
/// Rarer replies, in millionths, are not followed.
const LEAST_LIKELY: u32 = 15_000;

/// What is expected of one first move.
struct Forecast {
    /// The [`worth`] of the likely replies, weighed by their chances.
    worth: i64,
    /// With the likeliest reply.
    line: Line,
    replies: Vec<Likelihood>,
}

/// The position must have a legal move. Without `predicts` it keeps to the first generation's choice.
pub(super) async fn play(predicts: bool, turn: &Turn<'_>) -> Report {
    let mut planner = Planner::new(turn.game);
    let mut report = planner.plan(turn);
    let Some(Score::Centipawns(best)) = report.score() else { return report };
    if let Some(finish) = finishing::play(turn, best).await {
        return finish;
    }
    if !predicts {
        return report;
    }

    let opponent = !turn.game.position().turn();
    let rating = gather_evidence(turn.game, opponent, MOVES_REMEMBERED).await.strength(Prior::ANYONE).rating;
    let sound = report.lines.iter().take_while(|line| line.score >= Score::Centipawns(best - SOUND));
    let forecasts = sound.map(|line| forecast(&mut planner, turn.game, line, rating));
    // Of equals the last wins, so the order is reversed to favour the first generation's taste.
    let forecasts: Vec<_> = forecasts.enumerate().collect();
    if let Some((nth, chosen)) = forecasts.into_iter().rev().max_by_key(|(_, forecast)| forecast.worth) {
        report.lines[nth] = chosen.line;
        report.lines[..=nth].rotate_right(1);
        report.likely = chosen.replies;
    }
    report.nodes = planner.positions_seen;
    report
}

fn forecast(planner: &mut Planner<'_>, game: &History, scenario: &Line, rating: u16) -> Forecast {
    let mv = scenario.moves[0];
    let mut line = scenario.clone();
    let mut next = game.clone();
    // A scenario without a reply ends the game or repeats a position, and either is a draw.
    if scenario.moves.len() == 1 || next.play(mv).is_err() {
        return Forecast { worth: worth(0), line, replies: Vec::new() };
    }
    let impression = Model::SHIPPED.impression(Moment::at(&next, next.moves().len()));
    let replies = likeliest_first(&impression.moves, &impression.chances(rating));
    let followed = replies.partition_point(|reply| reply.millionths >= LEAST_LIKELY).max(1);
    let mut weighed = 0;
    let mut total = 0;
    for reply in replies[..followed].iter().rev() {
        let (value, follow_up) = planner.meet(&next.position().after(reply.mv));
        weighed += worth(value) * i64::from(reply.millionths);
        total += i64::from(reply.millionths);
        line.moves = [mv, reply.mv].into_iter().chain(follow_up).collect();
    }
    Forecast { worth: weighed / total, line, replies }
}

/// Mostly the winning chance. The centipawns keep it trying once that is nearly all or nothing.
fn worth(centipawns: i32) -> i64 {
    (winning_chance(centipawns) + centipawns.clamp(-3000, 3000) / 8).into()
}
