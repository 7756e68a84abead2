//! Small things that happened, from which schedules and settings are worked out.

use outpost_rules::Color;
use serde::{Deserialize, Serialize};

use super::{StoreError, unseal};
use crate::Opponent;
use crate::training::Mark;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Answer {
    /// Milliseconds since 1970.
    pub at: u64,
    pub id: u64,
    pub mark: Mark,
}

/// The union, in the order of time.
pub(crate) fn merge_answers(mut answers: Vec<Answer>, more: Vec<Answer>) -> Vec<Answer> {
    for answer in more {
        if !answers.contains(&answer) {
            answers.insert(answers.partition_point(|known| *known < answer), answer);
        }
    }
    answers
}

/// Something that the player can change their mind about. The latest choice holds.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Choice {
    /// Milliseconds since 1970.
    pub at: u64,
    /// Whether the name is the player's, or the card is deleted.
    #[serde(default)]
    pub holds: bool,
    /// The player's side in the game, if they had one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub side: Option<Color>,
    /// The name as it was typed, or as the game gives it for that side, or the collection's.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub name: String,
}

impl Choice {
    pub fn read(key: &str, text: &str) -> Result<Choice, StoreError> {
        unseal(key, text)
    }

    pub fn rank(key: &str, text: &str) -> Result<u64, StoreError> {
        Ok(Choice::read(key, text)?.at)
    }
}

/// The id of a drill that was passed.
#[derive(Serialize, Deserialize)]
pub(crate) struct PassedDrill(pub String);

#[derive(Serialize, Deserialize)]
pub(crate) struct BuiltBot(pub Opponent);
