//! The rules of chess and Chess960: what is legal and what is true.
//!
//! ```
//! use outpost_rules::{Color, History, Outcome};
//!
//! let mut game = History::default();
//! for san in ["f3", "e5", "g4", "Qh4#"] {
//!     game.play(game.position().parse_move(san)?)?;
//! }
//! assert_eq!(game.outcome(), Some(Outcome::Checkmate { winner: Color::Black }));
//! # Ok::<(), outpost_rules::MoveError>(())
//! ```

#![warn(missing_docs)]

pub mod attacks;
mod bitboard;
mod board;
mod castling;
mod chess960;
mod color;
mod epd;
mod exchange;
mod fen;
mod game_result;
mod history;
mod loose_fen;
mod movegen;
mod moves;
mod outcome;
mod packed;
mod perft;
pub mod pgn;
mod piece;
mod position;
mod random;
mod san;
#[cfg(feature = "serde")]
mod serialize;
mod setup;
mod square;
mod text;
mod tree;
mod uci;
mod zobrist;

pub use bitboard::Bitboard;
pub use board::Board;
pub use castling::Wing;
pub use chess960::Variant;
pub use color::{ByColor, Color};
pub use fen::FenError;
pub use game_result::GameResult;
pub use history::History;
pub use loose_fen::LooseFen;
pub use movegen::{MoveFilter, MoveList};
pub use moves::{Move, MoveError};
pub use outcome::Outcome;
pub use piece::{Piece, Role};
pub use position::Position;
pub use random::Random;
pub use setup::{IllegalSetup, Setup};
pub use square::Square;
pub use tree::{GameTree, NodeId, Notes};
