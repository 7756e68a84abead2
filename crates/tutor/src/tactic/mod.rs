//! What a line of play proves: a mate or a gain of material, and the patterns that bring it about.

mod gain;
mod patterns;

use outpost_rules::{History, Move, Outcome, Position, Role};

use self::patterns::Pattern;
use crate::words;

/// More would crowd the sentence.
const NAMED_PATTERNS: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Motif {
    HangingPiece,
    Fork,
    Skewer,
    DiscoveredAttack,
    Pin,
    TrappedPiece,
}

impl Motif {
    pub const ALL: [Motif; 6] =
        [Motif::HangingPiece, Motif::Fork, Motif::Skewer, Motif::DiscoveredAttack, Motif::Pin, Motif::TrappedPiece];

    /// Its name as a puzzle theme.
    pub fn id(self) -> &'static str {
        ["hangingPiece", "fork", "skewer", "discoveredAttack", "pin", "trappedPiece"][self as usize]
    }

    pub fn name(self) -> &'static str {
        ["hanging piece", "fork", "skewer", "discovered attack", "pin", "trapped piece"][self as usize]
    }
}

/// Something that the side to move wins, with the moves that show it.
#[derive(Clone, Debug)]
pub struct Tactic {
    proof: History,
    /// In pawns; `None` for a mate.
    gain: Option<i32>,
    /// Follows “can”: “win a rook”, “mate in 2”.
    payoff: String,
    patterns: Vec<Pattern>,
}

impl Tactic {
    /// `just_lost` is what the opponent's last move captured, so that taking back does not count as winning.
    pub fn find(position: &Position, line: &[Move], just_lost: Option<Role>) -> Option<Tactic> {
        let mut proof = History::new(*position);
        // A line that turns illegal is judged as far as it goes.
        let _ = line.iter().try_for_each(|&mv| proof.play(mv));
        let (gain, payoff) = if proof.position().outcome() == Some(Outcome::Checkmate { winner: position.turn() }) {
            (None, format!("mate in {}", proof.moves().len().div_ceil(2)))
        } else {
            let (plies, gain) = gain::lasting(&proof, just_lost)?;
            while proof.moves().len() > plies {
                proof.undo();
            }
            (Some(gain), gain::describe(&proof, just_lost))
        };
        Some(Tactic { patterns: patterns::find(&proof, just_lost), proof, gain, payoff })
    }

    pub fn line(&self) -> &[Move] {
        self.proof.moves()
    }

    /// The material won, in pawns; `None` for a mate.
    pub fn gain(&self) -> Option<i32> {
        self.gain
    }

    /// What it achieves, to follow “can”: “win a rook”, “mate in 2”.
    pub fn payoff(&self) -> &str {
        &self.payoff
    }

    /// The motifs that its sentence names, earliest first.
    pub fn motifs(&self) -> impl Iterator<Item = Motif> {
        self.patterns.iter().take(NAMED_PATTERNS).map(|pattern| pattern.motif)
    }

    /// The payoff, how it comes about, and the line: “win a rook: Nc7+ forks … (5. Nc7+ Kd8 6. Nxa8)”.
    pub fn phrase(&self) -> String {
        let line = words::line(self.proof.start(), self.line());
        let (mut how, mut last_ply) = (String::new(), None);
        for pattern in self.patterns.iter().take(NAMED_PATTERNS) {
            let san = self.proof.positions()[pattern.ply].san(self.line()[pattern.ply]);
            how += &match last_ply.replace(pattern.ply) {
                None => format!(": {san} {}", pattern.clause),
                Some(ply) if ply == pattern.ply => format!(", and also {}", pattern.clause),
                Some(_) => format!(", then {san} {}", pattern.clause),
            };
        }
        match self.line().len() {
            1 if !how.is_empty() => format!("{}{how}", self.payoff),
            _ if how.is_empty() => format!("{} with {line}", self.payoff),
            _ => format!("{}{how} ({line})", self.payoff),
        }
    }
}
