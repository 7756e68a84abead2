//! Lines that end in a draw by the rules.

use outpost_protocol::Score;
use outpost_rules::{Color, Outcome, Position};

use super::comparison::Continuation;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Draw {
    Stalemate,
    Repetition,
    PerpetualCheck,
    FiftyMoves,
    InsufficientMaterial,
}

/// The fewest checks in a row that are taken for a perpetual.
const PERPETUAL_CHECKS: usize = 2;
/// Engines nudge a drawn score, so as not to go round in circles.
const DRAWN_CENTIPAWNS: i32 = 2;

impl Draw {
    /// The draw in a continuation, and how many plies show it. `seeker` is the side that is glad of it.
    pub fn find(earlier: &[Position], continuation: &Continuation, seeker: Color) -> Option<(Draw, usize)> {
        if !matches!(continuation.score, Score::Centipawns(centipawns) if centipawns.abs() <= DRAWN_CENTIPAWNS) {
            return None;
        }
        let line = &continuation.line;
        for (plies, position) in line.positions().iter().enumerate().skip(1) {
            match position.outcome() {
                Some(Outcome::Stalemate) => return Some((Draw::Stalemate, plies)),
                Some(Outcome::FiftyMoves) => return Some((Draw::FiftyMoves, plies)),
                Some(Outcome::InsufficientMaterial) => return Some((Draw::InsufficientMaterial, plies)),
                Some(Outcome::Checkmate { .. } | Outcome::Repetition) | None => {}
            }
        }
        let seekers_moves = || line.positions()[1..].iter().filter(|position| position.turn() != seeker);
        let is_perpetual = seekers_moves().count() >= PERPETUAL_CHECKS
            && seekers_moves().skip(1).all(|position| position.in_check())
            && seekers_moves().filter(|position| position.in_check()).count() >= PERPETUAL_CHECKS;
        let occurrences = |plies: usize| {
            let hash = line.positions()[plies].hash();
            earlier.iter().chain(&line.positions()[..=plies]).filter(|position| position.hash() == hash).count()
        };
        // Only a repetition at hand is the move's doing.
        match (1..line.positions().len().min(3)).find(|&plies| occurrences(plies) >= 3) {
            Some(plies) => Some((Draw::Repetition, plies)),
            None => is_perpetual.then_some((Draw::PerpetualCheck, line.moves().len())),
        }
    }
}
