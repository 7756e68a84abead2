//! What a day's training is made of, and what is kept of it.

use serde::{Deserialize, Serialize};

use crate::exercise::Mark;

/// The kinds of exercise, in the order in which a day has them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::VariantArray, strum::IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Activity {
    /// A position of the weakness in focus, to solve or to play out.
    Focus,
    PlayOut,
    Ending,
    DueCard,
    Line,
    NewCard,
    MissedPuzzle,
    Puzzle,
}

impl Activity {
    /// How long one is reckoned to take.
    pub(crate) fn seconds(self) -> u32 {
        match self {
            Activity::DueCard => 40,
            Activity::Focus | Activity::Line | Activity::NewCard | Activity::MissedPuzzle | Activity::Puzzle => 60,
            Activity::Ending | Activity::PlayOut => 180,
        }
    }
}

/// The fact that something was done on a day, which goes by its number in the player's calendar.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum DayFact {
    /// It has no mark if it was skipped.
    Exercise {
        day: i64,
        activity: Activity,
        id: String,
        mark: Option<Mark>,
    },
    /// The same outside the day's training: in a drill, among the cards or in the middlegame course.
    Tried {
        day: i64,
        id: String,
        mark: Option<Mark>,
    },
    /// A hint was taken in the exercise with this id, which has no mark yet.
    Hinted {
        day: i64,
        id: String,
    },
    /// A try at playing it out was begun. Only the first is without help.
    Begun {
        day: i64,
        id: String,
    },
    /// Any exercise was answered, in the day's training or outside it.
    Practised {
        day: i64,
    },
    Finished {
        day: i64,
    },
}
