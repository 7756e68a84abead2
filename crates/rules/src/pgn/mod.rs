//! Portable Game Notation: read as people really have it, and written in the export format.
//!
//! ```
//! let games = outpost_rules::pgn::read("1.e4 {best by test} (1.d4) 1...e7-e5 2.♘f3!");
//! assert!(games[0].fault.is_none());
//! assert!(games[0].to_string().ends_with("1. e4 { best by test } (1. d4) 1... e5 2. Nf3 $1 *\n"));
//! ```

mod builder;
mod choice;
mod decoder;
mod language;
mod move_text;
mod plain;
mod reader;
mod saved;
mod skimmed;
mod splitter;
mod tags;
mod token;
mod wrap;
mod writer;

pub use decoder::Decoder;
pub use reader::Reader;
pub use saved::standardized;
pub use skimmed::Skimmed;
pub use splitter::{Passage, Splitter};
pub use tags::Tags;

use crate::{FenError, GameResult, GameTree, MoveError, Position, Setup, Variant};

/// The most text that one game may take, and so the longest line.
pub const MOST_GAME_BYTES: usize = 16 << 20;
/// The most text that the comments of one game may hold together. A page needs many times as much to lay it out.
pub const MOST_COMMENT_BYTES: usize = 2 << 20;
/// The most moves in one game, variations included.
pub const MOST_MOVES: usize = 200_000;
/// How deep variations may nest.
pub const MOST_NESTING: usize = 1_000;
/// The most tags of one game.
pub const MOST_TAGS: usize = 1_000;

/// One game of a file. `Display` writes it as PGN.
#[derive(Clone, Debug)]
pub struct Game {
    /// The header, in the order in which it was written.
    pub tags: Tags,
    /// Standard chess or Chess960.
    pub variant: Variant,
    /// All that could be read.
    pub tree: GameTree,
    /// The first thing that could not.
    pub fault: Option<Fault>,
}

impl Game {
    /// A game whose tags say where it starts, and that all else is unknown.
    pub fn new(tree: GameTree, variant: Variant) -> Game {
        let variant = if tree.start().variant() == Variant::Chess960 { Variant::Chess960 } else { variant };
        let mut tags = Tags::default();
        tags.complete_roster();
        if variant == Variant::Chess960 {
            tags.set("Variant", "Chess960".into());
        }
        if variant == Variant::Chess960 || *tree.start() != Position::default() {
            tags.set("SetUp", "1".into());
            tags.set("FEN", tree.start().to_string());
        }
        Game { tags, variant, tree, fault: None }
    }

    /// What the `Result` tag says, unless the game is unfinished.
    pub fn result(&self) -> Option<GameResult> {
        GameResult::from_pgn(self.tags.get("Result")?)
    }

    /// What the `FEN` tag shows, if that is a board but no legal position, as one without kings. Such a game has a
    /// fault and no moves, but keeps its tags and first comment, and is written with them.
    pub fn diagram(&self) -> Option<Setup> {
        self.fault.as_ref().filter(|fault| matches!(fault.cause, Cause::Fen(_)))?;
        self.tags.get("FEN")?.parse().ok()
    }
}

/// What could not be read in a game, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Fault {
    /// Counted from 1.
    pub line: u64,
    /// What is wrong there.
    pub cause: Cause,
}

/// Why a game could not be read to its end.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Cause {
    /// A move cannot be played.
    #[error(transparent)]
    Move(#[from] MoveError),
    /// The `FEN` tag gives no legal position.
    #[error("bad FEN tag: {0}")]
    Fen(#[from] FenError),
    /// The `Variant` tag names another game.
    #[error("the variant “{0}” is not supported; only standard chess and Chess960 are")]
    Variant(String),
    /// The castling rights need Chess960, and the `Variant` tag, which this holds, rules that out.
    #[error("the FEN's castling rights need Chess960, but the Variant tag says “{0}”")]
    Chess960Castling(String),
    /// This text opens like a tag but is none.
    #[error("“{0}” is not a tag")]
    Tag(String),
    /// A `{` has no `}`.
    #[error("a comment is never closed")]
    OpenComment,
    /// A `(` has no `)`.
    #[error("a variation is never closed")]
    OpenVariation,
    /// A `(` stands before the first move of its line.
    #[error("a variation comes before any move that it could replace")]
    EarlyVariation,
    /// A `)` has no `(`.
    #[error("“)” closes no variation")]
    StrayParenthesis,
    /// The game passes [`MOST_GAME_BYTES`].
    #[error("the game is longer than {} MB", MOST_GAME_BYTES >> 20)]
    TooLong,
    /// The game passes [`MOST_MOVES`].
    #[error("the game has more than {MOST_MOVES} moves")]
    TooManyMoves,
    /// The game passes [`MOST_TAGS`].
    #[error("the game has more than {MOST_TAGS} tags")]
    TooManyTags,
    /// The variations pass [`MOST_NESTING`].
    #[error("variations nest more than {MOST_NESTING} deep")]
    TooDeep,
    /// The comments pass [`MOST_COMMENT_BYTES`].
    #[error("the game's comments are longer than {} MB, and the rest of them is left out", MOST_COMMENT_BYTES >> 20)]
    LongComments,
    /// The game's piece letters fit two languages, which disagree about a move.
    #[error("{word} is one move in {} and another in {}; write the pieces as K, Q, R, B and N", languages[0], languages[1])]
    TwoLanguages {
        /// The move as it is written.
        word: String,
        /// The English names of the two languages.
        #[cfg_attr(feature = "serde", serde(deserialize_with = "language::read_names"))]
        languages: [&'static str; 2],
    },
}

/// Every game in a text. [`Reader`] does the same piece by piece.
pub fn read(text: &str) -> Vec<Game> {
    read_with(Reader::default(), text)
}

/// As [`read`], for games that the program has saved itself: their comments may pass [`MOST_COMMENT_BYTES`].
pub fn read_saved(text: &str) -> Vec<Game> {
    read_with(Reader::keeping_long_comments(), text)
}

fn read_with(mut reader: Reader, text: &str) -> Vec<Game> {
    let mut games = reader.read(text);
    games.extend(reader.finish());
    games
}
