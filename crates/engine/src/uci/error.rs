use outpost_rules::{FenError, MoveError};

use super::Uci;

/// Why a line was refused. It is sent as an `info string`.
#[derive(Debug, thiserror::Error)]
pub(super) enum UciError {
    #[error("unknown command \"{0}\"")]
    UnknownCommand(String),
    #[error("position takes \"startpos\" or \"fen\" and a FEN, then \"moves\" and any moves")]
    NoPosition,
    #[error("bad FEN: {0}")]
    Fen(FenError),
    #[error("these castling rights need the option UCI_Chess960")]
    NeedsChess960,
    #[error("move {number} of the list: {cause}")]
    Move { number: usize, cause: MoveError },
    #[error("searchmoves passes over a move: {0}")]
    SearchMove(MoveError),
    #[error("there is no position, as the last one was refused")]
    PositionRefused,
    #[error("{0} needs a number")]
    NoNumber(String),
    #[error("{keyword} needs a number, not \"{text}\"")]
    NotANumber { keyword: String, text: String },
    #[error("perft goes no deeper than {}", Uci::DEEPEST_PERFT)]
    PerftTooDeep,
    #[error("setoption takes \"name\" and a name, then \"value\" and a value")]
    NoOptionName,
    #[error("there is no option \"{0}\"")]
    UnknownOption(String),
    #[error("{name} takes a number from {least} to {most}, not \"{text}\"")]
    OutOfRange { name: &'static str, least: u32, most: u32, text: String },
    #[error("{name} takes true or false, not \"{text}\"")]
    NotTrueOrFalse { name: String, text: String },
    #[error("Network takes small or large, not \"{0}\"")]
    UnknownNetwork(String),
    #[error("there is no Bot \"{0}\"")]
    UnknownBot(String),
    #[error("UCI_Variant can only be chess, not \"{0}\"")]
    UnknownVariant(String),
}
