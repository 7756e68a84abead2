//! The lasting thing that sets the two lines apart, when no tactic does.

use outpost_rules::{Bitboard, Color, Move, Position, Role};

use super::{Cause, Comparison, Feature, contrast, lesser, manoeuvre, structure};
use crate::geometry::{Placed, officers};
use crate::material::lead;
use crate::{Mark, Meaning};

/// The least that a difference has to be worth, in the units of [`Feature::worth`]: at all, and for each pawn of the
/// drop that it is to explain.
const LEAST_WORTH: f64 = 22.0;
const LEAST_WORTH_A_PAWN: f64 = 8.0;
/// By how much everything together has to favour the better line.
const LEAST_BALANCE: i32 = 35;
/// What a pawn and a threat add to the balance of two lines.
pub const PAWN_WORTH: i32 = 60;
const THREAT_WORTH: i32 = 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Difference {
    pub change: Change,
    pub shown: Shown,
    /// How many plies of that line bring it about.
    pub plies: usize,
    /// What it is about, after those plies.
    pub men: Vec<Placed>,
    /// In the units of [`Feature::worth`].
    pub worth: i32,
}

/// Which line the change happens in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shown {
    ByPlayed,
    ByBetter,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    Gains(Color, Feature),
    Loses(Color, Feature),
    /// The piece that moved has to move again at once.
    LosesTime,
    /// One side makes threat after threat: each move, with what it attacks.
    Initiative(Vec<(usize, Move, Placed)>),
    /// A pawn challenges the one named.
    PawnBreak,
    /// An exchange brings the piece that takes back into play.
    HelpfulExchange,
    /// A piece is traded for its equal.
    Exchanges {
        given: Role,
        taken: Role,
    },
    /// The queens come off, which suits this side as it is ahead.
    TradesQueens(Color),
    /// This side gives check after check.
    HuntsKing(Color),
    GivesTwoPiecesForRook,
    /// The last pieces of this kind come off.
    EntersEnding(Role),
    EntersPawnEnding,
    TakesOpposition(Color),
}

impl Difference {
    pub fn find(comparison: &Comparison) -> Option<Difference> {
        if let Some(decisive) = manoeuvre::decisive(comparison) {
            return Some(decisive);
        }
        // One thing in the better line's favour means little, if more speaks for the other.
        let balance = balance(comparison);
        if balance < LEAST_BALANCE {
            return contrast::forfeited_castling(comparison);
        }
        let least = LEAST_WORTH.max(LEAST_WORTH_A_PAWN * comparison.drop().min(6.0));
        let candidates = contrast::differences(comparison).chain(manoeuvre::differences(comparison));
        let stands = |difference: &Difference| {
            let is_offset = difference.cause() != Cause::Activity && 5 * balance < 4 * difference.worth;
            f64::from(difference.worth) >= least && !is_offset
        };
        candidates.filter(stands).max_by_key(|difference| difference.worth)
    }

    /// For when neither a tactic nor [`Difference::find`] has an answer.
    pub fn find_lesser(comparison: &Comparison) -> Option<Difference> {
        if officers(comparison.before.board()).is_empty() {
            return lesser::in_pawn_ending(comparison);
        }
        lesser::difference(comparison).filter(|_| balance(comparison) > 0)
    }

    pub fn cause(&self) -> Cause {
        match self.change {
            Change::Gains(_, feature) | Change::Loses(_, feature) => feature.cause(),
            Change::LosesTime => Cause::LostTime,
            Change::Initiative(_) => Cause::Initiative,
            Change::PawnBreak => Cause::PawnBreak,
            Change::HuntsKing(_) => Cause::KingAttack,
            Change::HelpfulExchange
            | Change::Exchanges { .. }
            | Change::EntersEnding(_)
            | Change::GivesTwoPiecesForRook
            | Change::TradesQueens(_)
            | Change::EntersPawnEnding => Cause::Trade,
            Change::TakesOpposition(_) => Cause::Opposition,
        }
    }

    pub fn marks(&self, comparison: &Comparison) -> Vec<Mark> {
        let meaning = match self.shown {
            Shown::ByPlayed => Meaning::Danger,
            Shown::ByBetter => Meaning::Chance,
        };
        let reply = comparison.played.reply().filter(|_| self.shown == Shown::ByPlayed && self.plies > 1);
        let rings = self.men.iter().map(|man| Mark::ring(man.square, meaning));
        reply.map(|reply| Mark::arrow(reply, meaning)).into_iter().chain(rings).collect()
    }
}

pub fn placed(position: &Position, men: Bitboard) -> Vec<Placed> {
    men.into_iter().map(|square| Placed::on(position.board(), square)).collect()
}

/// Everything that is counted, in the better line's favour.
fn balance(comparison: &Comparison) -> i32 {
    let features = Feature::ALL.into_iter().flat_map(|feature| Color::ALL.map(|color| (feature, color)));
    let applicable = features.filter(|(feature, color)| feature.applies(comparison.before, *color));
    let positional: i32 = applicable.map(|(feature, color)| contrast::gap(comparison, feature, color)).sum();
    let mover = comparison.mover();
    let material = comparison.mean_gap(|position| PAWN_WORTH * lead(position, mover)).clamp(-PAWN_WORTH, PAWN_WORTH);
    let pressure =
        comparison.mean_gap(|position| structure::pressure(position, mover) - structure::pressure(position, !mover));
    positional + material / 2 + pressure + THREAT_WORTH * manoeuvre::threat_gap(comparison)
}
