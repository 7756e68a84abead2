//! Words for the game itself, which every part uses.

use outpost_app::calendar::Due;
use outpost_rules::{Color, FenError, IllegalSetup, MoveError, Outcome, Piece, Role, pgn};

use crate::{Say, t};

impl Say for Color {
    fn say(&self) -> String {
        t!("side-name", side = side(*self))
    }
}

impl Say for Role {
    fn say(&self) -> String {
        t!("piece-name", piece = self.name())
    }
}

/// The key by which a message chooses its variant for a side. For a piece, that is [`Role::name`].
pub fn side(color: Color) -> &'static str {
    color.pick("white", "black")
}

/// “1,200 games”.
pub fn games(count: usize) -> String {
    t!("games-count", count = count)
}

/// “a, b and c”.
pub fn list(items: &[String]) -> String {
    match items {
        [most @ .., item, last] => joined(most, t!("list-last", item = item, rest = last)),
        _ => items.concat(),
    }
}

/// “a, b, c”.
pub fn series(items: &[String]) -> String {
    items.split_last().map(|(last, most)| joined(most, last.clone())).unwrap_or_default()
}

fn joined(items: &[String], end: String) -> String {
    items.iter().rfold(end, |rest, item| t!("list-more", item = item, rest = rest))
}

impl Say for Piece {
    fn say(&self) -> String {
        t!("piece-of-side", side = side(self.color), piece = self.role.name())
    }
}

impl Say for Outcome {
    fn say(&self) -> String {
        match self {
            Outcome::Checkmate { winner } => t!("outcome-checkmate", side = side(*winner)),
            Outcome::Stalemate => t!("outcome-stalemate").into(),
            Outcome::Repetition => t!("outcome-repetition").into(),
            Outcome::FiftyMoves => t!("outcome-fifty-moves").into(),
            Outcome::InsufficientMaterial => t!("outcome-material").into(),
        }
    }
}

impl Say for Due {
    fn say(&self) -> String {
        match self {
            Due::Now => t!("due-now").into(),
            Due::LaterToday => t!("due-today").into(),
            Due::InDays(days) => t!("due-in-days", days = *days),
        }
    }
}

impl Say for MoveError {
    fn say(&self) -> String {
        match self {
            MoveError::Unreadable(text) => t!("san-unreadable", text = text),
            MoveError::Illegal(text) => t!("san-illegal", text = text),
            MoveError::Ambiguous(text) => t!("san-ambiguous", text = text),
            MoveError::MissingPromotion(text) => t!("san-no-promotion", text = text),
        }
    }
}

impl Say for FenError {
    fn say(&self) -> String {
        match self {
            FenError::Empty => t!("fen-empty").into(),
            FenError::RankCount(count) => t!("fen-ranks", count = *count),
            FenError::RankLength { rank, squares } => t!("fen-squares", rank = *rank, count = *squares),
            FenError::Piece(letter) => t!("fen-piece", text = letter.to_string()),
            FenError::Turn(text) => t!("fen-turn", text = text),
            FenError::Castling(text) => t!("fen-castling", text = text),
            FenError::EnPassant(text) => t!("fen-en-passant", text = text),
            FenError::Counter(text) => t!("fen-counter", text = text),
            FenError::Trailing(text) => t!("fen-trailing", text = text),
            FenError::Illegal(fault) => fault.say(),
            FenError::SeveralPositions => t!("fen-several").into(),
        }
    }
}

impl Say for IllegalSetup {
    fn say(&self) -> String {
        match self {
            IllegalSetup::NoKing(color) => t!("setup-no-king", side = side(*color)),
            IllegalSetup::SeveralKings(color) => t!("setup-kings", side = side(*color)),
            IllegalSetup::TooManyPawns(color) => t!("setup-pawns", side = side(*color)),
            IllegalSetup::TooManyPieces(color) => t!("setup-pieces", side = side(*color)),
            IllegalSetup::PawnOnBackRank(square) => t!("setup-back-rank", square = square.to_string()),
            IllegalSetup::KingsTouch => t!("setup-kings-touch").into(),
            IllegalSetup::WaitingSideInCheck(color) => t!("setup-waiting-in-check", side = side(*color)),
            IllegalSetup::ImpossibleCheck(color) => t!("setup-impossible-check", side = side(*color)),
            IllegalSetup::CastlingWithoutKing(color) => t!("setup-castling-king", side = side(*color)),
            IllegalSetup::CastlingWithoutRook(square) => t!("setup-castling-rook", square = square.to_string()),
            IllegalSetup::TwoRightsOnOneWing(color) => t!("setup-two-rights", side = side(*color)),
            IllegalSetup::BadEnPassant(square) => t!("setup-en-passant", square = square.to_string()),
        }
    }
}

impl Say for pgn::Cause {
    fn say(&self) -> String {
        match self {
            pgn::Cause::Move(fault) => fault.say(),
            pgn::Cause::Fen(fault) => t!("pgn-fen", cause = fault.say()),
            pgn::Cause::Variant(text) => t!("pgn-variant", text = text),
            pgn::Cause::Chess960Castling(text) => t!("pgn-chess960", text = text),
            pgn::Cause::Tag(text) => t!("pgn-tag", text = text),
            pgn::Cause::OpenComment => t!("pgn-open-comment").into(),
            pgn::Cause::OpenVariation => t!("pgn-open-variation").into(),
            pgn::Cause::EarlyVariation => t!("pgn-early-variation").into(),
            pgn::Cause::StrayParenthesis => t!("pgn-stray-parenthesis").into(),
            pgn::Cause::TooLong => t!("pgn-too-long", megabytes = pgn::MOST_GAME_BYTES >> 20),
            pgn::Cause::TooManyMoves => t!("pgn-moves", most = pgn::MOST_MOVES),
            pgn::Cause::TooManyTags => t!("pgn-tags", most = pgn::MOST_TAGS),
            pgn::Cause::TooDeep => t!("pgn-too-deep", most = pgn::MOST_NESTING),
            pgn::Cause::LongComments => t!("pgn-long-comments", megabytes = pgn::MOST_COMMENT_BYTES >> 20),
            pgn::Cause::TwoLanguages { word, languages: [first, second] } => {
                let name = |name: &str| t!("pgn-language", language = name.split(' ').next().unwrap_or_default());
                t!("pgn-two-languages", text = word, first = name(first), second = name(second))
            }
        }
    }
}

impl Say for pgn::Fault {
    fn say(&self) -> String {
        t!("pgn-fault", line = self.line, cause = self.cause.say())
    }
}
