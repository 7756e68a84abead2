use outpost_rules::Color;
use outpost_tutor::Review;
use outpost_tutor::explain::Prize;
use outpost_tutor::story::{Decider, MoveIn, Remark};

use super::names::prize_id;
use super::notation::{line, sentences};
use crate::chess::side;
use crate::{Say, t};

/// The game in three or four sentences. What to take away is for `pupil`, if there is one.
pub fn summary(review: &Review, pupil: Option<Color>) -> String {
    story(&review.story(pupil))
}

pub fn story(remarks: &[Remark]) -> String {
    sentences(remarks.iter().map(Say::say))
}

fn numbered((position, mv): &MoveIn) -> String {
    line(position, &[*mv])
}

impl Say for Remark {
    fn say(&self) -> String {
        match self {
            Remark::NoMoves => t!("story-no-moves").into(),
            Remark::Opening { name, ahead } => match (name.map(|opening| opening.family()), *ahead) {
                (Some(name), Some(ahead)) => t!("story-named-opening-ahead", name = name, side = side(ahead)),
                (Some(name), None) => t!("story-named-opening-level", name = name),
                (None, Some(ahead)) => t!("story-opening-ahead", side = side(ahead)),
                (None, None) => t!("story-opening-level").into(),
            },
            Remark::Decided { error, by } => decided(error, by),
            Remark::Turned(error) => t!("story-turned", side = side(error.0.turn()), move = numbered(error)),
            Remark::Outplayed(winner) => t!("story-outplayed", side = side(*winner)),
            Remark::Level => t!("story-level").into(),
            Remark::ChanceMissed { side: color, chance, turns } => {
                t!("story-chance", side = side(*color), move = numbered(chance), count = *turns)
            }
            Remark::Overlooked { side: color, chance, turns } => {
                t!("story-overlooked", side = side(*color), move = numbered(chance), count = *turns)
            }
            Remark::BothMissed { white, black } => {
                t!("story-both-chances", whiteMove = numbered(white), blackMove = numbered(black))
            }
            Remark::Takeaway(color, habit) => t!("story-takeaway", side = side(*color), habit = habit.id()),
        }
    }
}

fn decided(error: &MoveIn, by: &Decider) -> String {
    let (mv, side) = (numbered(error), side(error.0.turn()));
    match by {
        Decider::Allowed(key, Some(Prize::Mate(_))) => t!("story-decided-mate", move = mv, keyMove = numbered(key)),
        Decider::Allowed(key, None | Some(Prize::NewQueen)) => {
            t!("story-decided-allowed", move = mv, keyMove = numbered(key))
        }
        Decider::Allowed(key, Some(prize)) => {
            t!("story-decided-material", move = mv, keyMove = numbered(key), side = side, prize = prize_id(*prize))
        }
        Decider::Missed(key) => t!("story-decided-missed", move = mv, keyMove = numbered(key), side = side),
    }
}
