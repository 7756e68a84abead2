//! The part of a game that is stored. Renaming a field here changes the storage format, and moving a variant that of links.

use outpost_rules::{Color, History, MoveError};
use serde::{Deserialize, Serialize};

use super::{Aid, Friends, Sparring, Terms};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Record {
    pub(super) terms: Terms,
    /// Milliseconds since 1970.
    pub(super) started_at: u64,
    /// How often the game has been reopened after ending. The library keeps each ending as a game of its own.
    pub(super) reopenings: u32,
    pub(super) plies: Vec<Ply>,
    /// Moves taken back; the last is the next to redo.
    pub(super) undone: Vec<Ply>,
    pub(super) decisions: Vec<Decision>,
    /// When the side to move began to be charged, in the driver's milliseconds.
    pub(super) turn_started: u64,
    pub(super) draw_offer: Option<Color>,
    pub(super) stop: Option<Stop>,
    /// How far into the turn the game was resigned or agreed drawn.
    pub(super) stopped_after_ms: u64,
    pub(super) aid: Option<Aid>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) coached: bool,
    /// How the game ended before it was reopened, until play takes another course.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) previous_ending: Option<PreviousEnding>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) sparring: Option<Sparring>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) friends: Option<Friends>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct PreviousEnding {
    moves: Vec<String>,
    stop: Option<Stop>,
}

/// A move that was played, and the time that it took.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ply {
    pub san: String,
    pub spent_ms: u64,
}

/// A decision other than a move. These stay on record when moves are taken back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Decision {
    pub move_number: u32,
    pub by: Color,
    pub choice: Choice,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Choice {
    Resign,
    OfferDraw,
    AcceptDraw,
    DeclineDraw,
    /// In a live game, for the asker's last move.
    AskTakeBack,
    AllowTakeBack,
    RefuseTakeBack,
}

/// An ending that the moves alone do not show.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Stop {
    Resigned(Color),
    Agreed,
    Flagged(Color),
}

impl Record {
    /// Grows as the game goes on.
    pub(crate) fn progress(&self) -> usize {
        self.plies.len() + self.undone.len() + self.decisions.len()
    }

    /// Notes that a finished game goes on.
    pub(super) fn reopen(&mut self) {
        self.reopenings = self.reopenings.saturating_add(1);
        let moves = self.plies.iter().map(|ply| ply.san.clone()).collect();
        self.previous_ending = Some(PreviousEnding { moves, stop: self.stop });
    }

    /// Forgets the previous ending once the last move is not on the way to it.
    pub(super) fn follow_reopening(&mut self) {
        if let Some(last) = self.plies.last() {
            self.previous_ending.take_if(|ending| ending.moves.get(self.plies.len() - 1) != Some(&last.san));
        }
    }

    /// A game that ends just as it did before is the same game.
    pub(super) fn settle_reopening(&mut self) {
        let previous = self.previous_ending.take();
        if previous.is_some_and(|ending| ending.moves.len() == self.plies.len() && ending.stop == self.stop) {
            self.reopenings = self.reopenings.saturating_sub(1);
        }
    }

    /// Checks every move, those waiting to be redone included, and gives the ones on the board.
    pub(super) fn replay(&self) -> Result<History, MoveError> {
        let mut history = History::new(self.terms.start);
        for ply in self.plies.iter().chain(self.undone.iter().rev()) {
            history.play(history.position().parse_move(&ply.san)?)?;
        }
        for _ in &self.undone {
            history.undo();
        }
        Ok(history)
    }
}
