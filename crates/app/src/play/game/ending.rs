use std::fmt;

use outpost_rules::{Color, Outcome, pgn};

/// How a game ended. Its text is a sentence without a full stop, such as "White wins by checkmate".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Rules(Outcome),
    Resignation {
        loser: Color,
    },
    Agreement,
    Flag {
        loser: Color,
    },
    /// This side ran out of time, but the other has nothing to mate with.
    FlagWithoutMate(Color),
}

impl Ending {
    pub fn winner(self) -> Option<Color> {
        match self {
            Ending::Rules(outcome) => outcome.winner(),
            Ending::Resignation { loser } | Ending::Flag { loser } => Some(!loser),
            Ending::Agreement | Ending::FlagWithoutMate(_) => None,
        }
    }

    /// A stable identifier, such as `checkmate` or `resignation`.
    pub fn reason(self) -> &'static str {
        match self {
            Ending::Rules(outcome) => outcome.id(),
            Ending::Resignation { .. } => "resignation",
            Ending::Agreement => "agreement",
            Ending::Flag { .. } | Ending::FlagWithoutMate(_) => "time",
        }
    }

    /// `1-0`, `0-1` or `1/2-1/2`.
    pub fn result(self) -> &'static str {
        pgn::result(self.winner())
    }
}

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = |color: Color| color.pick("White", "Black");
        match *self {
            Ending::Rules(Outcome::Checkmate { winner }) => write!(f, "{} wins by checkmate", name(winner)),
            Ending::Rules(Outcome::Stalemate) => f.write_str("Draw by stalemate"),
            Ending::Rules(Outcome::Repetition) => f.write_str("Draw by threefold repetition"),
            Ending::Rules(Outcome::FiftyMoves) => f.write_str("Draw by the fifty-move rule"),
            Ending::Rules(Outcome::InsufficientMaterial) => f.write_str("Draw by insufficient material"),
            Ending::Resignation { loser } => write!(f, "{} wins by resignation", name(!loser)),
            Ending::Agreement => f.write_str("Draw by agreement"),
            Ending::Flag { loser } => write!(f, "{} wins on time", name(!loser)),
            Ending::FlagWithoutMate(late) => {
                write!(f, "Draw: {} ran out of time, but {} cannot mate", name(late), name(!late))
            }
        }
    }
}
