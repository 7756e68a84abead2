use outpost_rules::{Color, History};
use outpost_tutor::{Findings, Puzzle};

use super::Item;
use crate::storage::{Change, Put, Record, Value};
use crate::training::{Mark, Repertoire};

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// What the store holds under some keys.
    Changed(Vec<Change>),
    /// Another tab has changed these keys.
    ChangedElsewhere(Vec<String>),
    /// Records from a [`Draft`](super::Draft) or a [`PlayedGame`](super::PlayedGame).
    Save(Vec<Record>),
    /// A fact, or an edit of a document.
    Put(Put),
    /// The game with this id has these moves, and this review of them.
    Reviewed(String, History, Findings),
    /// Which side the player had in the game with this id, if either.
    ChooseSide(String, Option<Color>),
    SetNames(Vec<String>),
    AddName(String),
    /// A name that was asked about is not the player's.
    DenyName(String),
    /// These two go by the position's id.
    AnswerCard(String, Mark),
    AnswerRecall(String, Mark),
    /// The rating that the player gave, for games and puzzles that have none yet.
    StartAt(Option<u16>),
    /// A failure that follows a hint on the same puzzle takes the hint's place.
    TryPuzzle(Puzzle, Mark),
    PassDrill(String),
    AddRepertoire(Repertoire),
    Delete(Item),
    FoundForDeletion(Item, Vec<Option<Value>>),
    UndoDeletion,
    /// Deletions so far can no longer be undone.
    ForgetDeletions,
    Tick,
}
