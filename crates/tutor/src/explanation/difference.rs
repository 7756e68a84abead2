//! The lasting thing that sets the two lines apart, when no tactic does.

use outpost_rules::{Bitboard, Color, Move, Position, Role};

use super::balance::balance;
use super::{Cause, Comparison, Feature, contrast, lesser, manoeuvre};
use crate::geometry::{Placed, officers};
use crate::{Mark, Meaning};

/// The least that a difference has to be worth, in the units of [`Feature::worth`]: at all, and for each pawn of the
/// drop that it is to explain.
const LEAST_WORTH: f64 = 22.0;
const LEAST_WORTH_A_PAWN: f64 = 8.0;
/// By how much everything together has to favour the better line.
const LEAST_BALANCE: i32 = 40;
/// A greater loss of winning chance is not put down to a small thing, such as a square or a move.
const GREAT_LOSS: f64 = 35.0;
/// What a pawn is worth beside a difference.
pub const PAWN_WORTH: i32 = 60;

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
        // One thing in the better line's favour means little, if more speaks for the other.
        let balance = balance(comparison);
        if let Some(decisive) =
            manoeuvre::decisive(comparison).filter(|it| balance > 0 || it.cause() == Cause::Opposition)
        {
            return Some(decisive);
        }
        if balance < LEAST_BALANCE {
            return contrast::forfeited_castling(comparison).filter(|_| balance > -LEAST_BALANCE);
        }
        let least = LEAST_WORTH.max(LEAST_WORTH_A_PAWN * comparison.drop().min(6.0));
        let candidates = contrast::differences(comparison).chain(manoeuvre::differences(comparison));
        let stands = |difference: &Difference| {
            // Mobility comes and goes, so the rest of the balance has to bear it out.
            let is_activity = difference.cause() == Cause::Activity;
            let is_offset = if is_activity {
                balance - difference.worth < 2 * LEAST_BALANCE
            } else {
                5 * balance < 4 * difference.worth
            };
            f64::from(difference.worth) >= least && !is_offset && difference.can_explain(comparison, balance)
        };
        candidates.filter(stands).max_by_key(Difference::rank)
    }

    /// Activity is a sum over all the pieces, and teaches less than one thing that can be pointed at.
    pub fn rank(&self) -> i32 {
        if self.cause() == Cause::Activity { self.worth * 2 / 3 } else { self.worth }
    }

    /// For when neither a tactic nor [`Difference::find`] has an answer.
    pub fn find_lesser(comparison: &Comparison) -> Option<Difference> {
        let balance = balance(comparison);
        if officers(comparison.before.board()).is_empty() {
            return lesser::in_pawn_ending(comparison).filter(|_| balance > 0);
        }
        lesser::find(comparison, |difference| difference.can_explain(comparison, balance))
    }

    fn can_explain(&self, comparison: &Comparison, balance: i32) -> bool {
        use Cause::*;
        let least_balance = match self.cause() {
            // The best move is often guilty of these too.
            Activity => 3 * LEAST_BALANCE,
            Trade if matches!(self.change, Change::Exchanges { .. }) => 3 * LEAST_BALANCE,
            WeakPawn | Centre | Space | Initiative => 2 * LEAST_BALANCE,
            _ => LEAST_BALANCE,
        };
        let is_weighty = matches!(self.cause(), KingAttack | KingCover | PassedPawn | ActiveKing)
            || matches!(self.change, Change::TradesQueens(_))
            || matches!(&self.change, Change::Initiative(threats) if threats.len() > 1);
        balance >= least_balance && (is_weighty || comparison.loss() < GREAT_LOSS)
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
