use outpost_rules::{Color, Move, Position};
use serde::{Deserialize, Serialize};

use crate::explain::Explanation;
use crate::{Cause, Motif, Phase, Verdict};

/// Something that a player may do more often than others of their rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Topic {
    HangingPieces,
    IgnoredThreats,
    Forks,
    Pins,
    Combinations,
    MissedTactics,
    MissedMates,
    KingSafety,
    PositionalPlay,
    Phase(Phase),
    ThrownWins,
    LostPositions,
    TimeTrouble,
    HastyMoves,
    /// The results with one side of a family of openings.
    Opening,
    RepeatedPosition,
}

/// What a finding is about. It is stored while the player works on it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Weakness {
    pub topic: Topic,
    /// The family and the player's side, for [`Topic::Opening`].
    pub opening: Option<(String, Color)>,
    /// For [`Topic::RepeatedPosition`].
    pub position: Option<Position>,
}

impl From<Topic> for Weakness {
    fn from(topic: Topic) -> Weakness {
        Weakness { topic, opening: None, position: None }
    }
}

impl Topic {
    /// Those that have a fitted baseline.
    pub const COMPARED: [Topic; 16] = [
        Topic::HangingPieces,
        Topic::IgnoredThreats,
        Topic::Forks,
        Topic::Pins,
        Topic::Combinations,
        Topic::MissedTactics,
        Topic::MissedMates,
        Topic::KingSafety,
        Topic::PositionalPlay,
        Topic::Phase(Phase::Opening),
        Topic::Phase(Phase::Middlegame),
        Topic::Phase(Phase::Endgame),
        Topic::ThrownWins,
        Topic::LostPositions,
        Topic::TimeTrouble,
        Topic::HastyMoves,
    ];

    /// The kinds of error, of which no error is counted under two.
    pub fn kinds() -> impl Iterator<Item = Topic> {
        Topic::COMPARED.into_iter().take_while(|topic| !matches!(topic, Topic::Phase(_)))
    }

    pub fn all() -> impl Iterator<Item = Topic> {
        Topic::COMPARED.into_iter().chain([Topic::Opening, Topic::RepeatedPosition])
    }

    pub fn id(self) -> &'static str {
        match self {
            Topic::HangingPieces => "hanging_pieces",
            Topic::IgnoredThreats => "ignored_threats",
            Topic::Forks => "forks",
            Topic::Pins => "pins",
            Topic::Combinations => "combinations",
            Topic::MissedTactics => "missed_tactics",
            Topic::MissedMates => "missed_mates",
            Topic::KingSafety => "king_safety",
            Topic::PositionalPlay => "positional_play",
            Topic::Phase(phase) => phase.id(),
            Topic::ThrownWins => "thrown_wins",
            Topic::LostPositions => "lost_positions",
            Topic::TimeTrouble => "time_trouble",
            Topic::HastyMoves => "hasty_moves",
            Topic::Opening => "opening_results",
            Topic::RepeatedPosition => "repeated_position",
        }
    }

    /// Whether it happens to a whole game, and not on one move.
    pub fn is_of_games(self) -> bool {
        matches!(self, Topic::ThrownWins | Topic::LostPositions | Topic::TimeTrouble | Topic::Opening)
    }

    /// The one kind that an error with a proved cause is counted under. Some have only their phase.
    pub(crate) fn of_error(verdict: &Verdict, explanation: &Explanation) -> Option<Topic> {
        let is_missed = explanation.line.first() != Some(&verdict.played);
        Some(match explanation.cause {
            Cause::MissedMate => Topic::MissedMates,
            Cause::Motif(_)
            | Cause::Material
            | Cause::DoubleAttack
            | Cause::LeftUnguarded
            | Cause::MissedCapture
            | Cause::Target
            | Cause::ForcingPlay
                if is_missed =>
            {
                Topic::MissedTactics
            }
            Cause::IgnoredThreat => Topic::IgnoredThreats,
            Cause::Motif(Motif::HangingPiece) | Cause::UnsafeSquare | Cause::LeftUnguarded | Cause::OpenedLine => {
                match explanation.motifs().first() {
                    None | Some(Motif::HangingPiece) => Topic::HangingPieces,
                    Some(&motif) => Topic::of_motif(motif),
                }
            }
            Cause::Motif(motif) => Topic::of_motif(motif),
            Cause::DoubleAttack => Topic::Forks,
            Cause::Material | Cause::Target => Topic::Combinations,
            Cause::AllowedMate | Cause::ForcingPlay => Topic::KingSafety,
            Cause::KingAttack | Cause::KingCover | Cause::Castling if !is_missed => Topic::KingSafety,
            cause if is_about_position(cause) && is_quiet(verdict, explanation) => Topic::PositionalPlay,
            _ => return None,
        })
    }

    fn of_motif(motif: Motif) -> Topic {
        match motif {
            Motif::Fork => Topic::Forks,
            Motif::Pin | Motif::Skewer => Topic::Pins,
            _ => Topic::Combinations,
        }
    }
}

/// The initiative is a matter of threats.
fn is_about_position(cause: Cause) -> bool {
    cause.is_positional() && cause != Cause::Initiative
}

/// Whether nothing is won by force, and neither the better move nor the key one is a check or takes for free.
fn is_quiet(verdict: &Verdict, explanation: &Explanation) -> bool {
    let is_forcing = |(before, mv): (Position, Move)| {
        before.after(mv).in_check() || before.victim(mv).is_some() && before.exchange_gains(mv, 100)
    };
    let moves = [Some((verdict.before, verdict.best)), explanation.key()];
    explanation.prize().is_none() && !verdict.before.in_check() && !moves.into_iter().flatten().any(is_forcing)
}
