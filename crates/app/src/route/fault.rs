//! What can be wrong with a link.

use outpost_rules::{FenError, MoveError, pgn};

use crate::games::BadDate;
use crate::play::{BadChess960Id, BadTimeControl, UnknownBot};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{self:?}")]
pub enum LinkError {
    Page(String),
    Parameter { name: String, cause: BadValue },
}

/// What is wrong with a parameter.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BadValue {
    Missing,
    Unexpected,
    Repeated,
    /// Beside `fen`.
    SecondStart,
    /// Beside the parameter of this name.
    SecondGame(&'static str),
    NoChoice {
        text: String,
        choices: Vec<&'static str>,
    },
    Side(String),
    GameId(String),
    Ply(String),
    Chapter(String),
    Drill(String),
    UnfinishedSolution,
    Relay(String),
    TooManyRelays,
    /// Packed text that does not unpack.
    Damaged,
    TooLong {
        most_megabytes: usize,
    },
    Bot(UnknownBot),
    TimeControl(BadTimeControl),
    Chess960(BadChess960Id),
    Date(BadDate),
    Fen(FenError),
    Move(MoveError),
    Pgn(BadPgn),
}

/// Why a text cannot be opened as a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BadPgn {
    NoGame,
    Fault(pgn::Fault),
}
