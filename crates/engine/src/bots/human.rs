//! Bots that draw their moves from the model of people's play.

use std::cmp::Reverse;

use outpost_protocol::{Line, Manner, Report, Score};
use outpost_rules::Random;

use super::{Turn, finishing};
use crate::human::{
    BIT, CERTAIN, Level, Model, Prediction, Prior, gather_evidence, known_rating, logarithm, look_ahead, winning_chance,
};

/// A bot judges its opponent by no more than their last so many moves, which bounds its time.
pub(super) const MOVES_REMEMBERED: usize = 40;
/// Echo plays this far below its opponent when it is sure to win, and as far above when it is sure to lose.
const GREATEST_HANDICAP: i32 = 600;

/// The usual time is taken when the model is this unsure of the move, in hundredths of a bit.
const USUAL_DOUBT: u32 = 200;
const LEAST_EFFORT_PERCENT: u32 = 35;
/// What is known by heart, or is only technique, is played quickly.
const ROUTINE_EFFORT_PERCENT: u32 = 40;

/// A bot may resign when this many centipawns behind, and this many points of material for two turns.
const HOPELESS: i32 = -700;
const HOPELESS_MATERIAL: i32 = -4;
/// A game that was set up as lost is played out for at least this long.
const FEWEST_PLIES_TO_RESIGN: usize = 20;
/// People resign one more in a hundred of their lost games, and are mated in one fewer, with so many rating points.
const RATING_PER_PERCENT_RESIGNED: u32 = 28;

/// The position must have a legal move.
pub(super) async fn play(rating: u16, turn: &Turn<'_>) -> Report {
    let rating = known_rating(rating);
    let level = Level::of(rating);
    let prediction = Model::SHIPPED.predict(turn.game, rating, level.depth);
    let lead = prediction.calculation.best_value();
    let mut manner = Manner { rating, resigns: resigns(turn, rating, lead), effort_percent: ROUTINE_EFFORT_PERCENT };

    let mut report = finishing::play(turn, lead).await.unwrap_or_else(|| {
        if !prediction.impression.is_in_book() {
            manner.effort_percent = effort_percent(&prediction.chances);
        }
        choose(turn, level, &prediction)
    });
    report.nodes += prediction.calculation.nodes;
    report.manner = Some(manner);
    report
}

/// Echo plays at the rating that its opponent's moves suggest, less when it is ahead and more when it is behind.
pub(super) async fn play_echo(turn: &Turn<'_>) -> Report {
    let position = turn.game.position();
    let opponent = gather_evidence(turn.game, !position.turn(), MOVES_REMEMBERED).await.strength(Prior::NEWCOMER);
    // The last of the values is that of passing.
    let values = look_ahead(position);
    let lead = values[..values.len() - 1].iter().map(|value| value.after_checks).max().unwrap_or(0);
    let handicap = (winning_chance(lead.into()) - 500) * GREATEST_HANDICAP / 500;
    let mut report = play(known_rating(i32::from(opponent.rating) - handicap), turn).await;
    // Whoever is winning their first game should have the pleasure of mating.
    if let Some(manner) = &mut report.manner {
        manner.resigns = false;
    }
    report
}

fn choose(turn: &Turn<'_>, level: Level, prediction: &Prediction<'_>) -> Report {
    let (moves, calculation) = (&prediction.impression.moves, &prediction.calculation);
    let chances = level.chances(prediction);
    let allowed = turn.allowed_moves();
    let mut choices: Vec<usize> = (0..moves.len()).filter(|&nth| allowed.contains(&moves[nth])).collect();
    let mut ticket = turn.random().below(choices.iter().map(|&nth| chances[nth]).sum());
    let holds_ticket = |&nth: &usize| {
        let holds = ticket < chances[nth];
        ticket = ticket.saturating_sub(chances[nth]);
        holds
    };
    let chosen = choices.iter().copied().find(holds_ticket).unwrap_or(0);

    choices.retain(|&nth| nth == chosen || calculation.lines[nth].is_some());
    choices.sort_by_key(|&nth| (nth != chosen, Reverse(calculation.values[nth])));
    let unsearched = |nth: usize| Line { score: Score::Centipawns(calculation.values[nth]), moves: vec![moves[nth]] };
    let lines = choices.iter().map(|&nth| calculation.lines[nth].clone().unwrap_or_else(|| unsearched(nth))).collect();
    Report { lines, depth: level.depth, selective_depth: level.depth, ..Report::default() }
}

/// People think longer the less plain the move is, which is the entropy of the model's chances.
fn effort_percent(chances: &[u32]) -> u32 {
    let surprise = |&chance: &u32| u64::from(chance) * u64::from(logarithm(chance).unsigned_abs());
    let doubt = (100 * chances.iter().map(surprise).sum::<u64>() / u64::from(CERTAIN) / BIT as u64) as u32;
    LEAST_EFFORT_PERCENT + (100 - LEAST_EFFORT_PERCENT) * doubt / USUAL_DOUBT
}

fn resigns(turn: &Turn<'_>, rating: u16, lead: i32) -> bool {
    let us = turn.game.position().turn();
    let last_turns = turn.game.positions().iter().rev().step_by(2).take(2);
    let is_far_behind = last_turns
        .map(|position| position.board())
        .all(|board| board.points(us) - board.points(!us) <= HOPELESS_MATERIAL);
    // The seed alone decides, so that a bot that plays on does so to the end.
    let gives_up = Random::new(turn.seed.into()).chance(u32::from(rating) / RATING_PER_PERCENT_RESIGNED);
    gives_up
        && is_far_behind
        && lead <= HOPELESS
        && turn.game.moves().len() >= FEWEST_PLIES_TO_RESIGN
        && turn.game.position().has_mating_material(!us)
}
