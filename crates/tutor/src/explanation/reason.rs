//! A coach's questions, in order. The first answer that accounts for the loss is the reason.

use outpost_protocol::{Report, Score};
use outpost_rules::{Move, Role};

use super::difference::PAWN_WORTH;
use super::{Cause, Comparison, Concession, Danger, Difference, Draw, blow, capture};
use crate::material::{lead, wins_by_force};
use crate::tactic::{LastCapture, Pattern, Prize};
use crate::words::QUOTED_PLIES;
use crate::{Mark, Meaning, Motif, Tactic};

/// A longer mate is named only if nothing simpler goes wrong first.
const SHORT_MATE: i32 = 5;
/// A greater drop says only that the game is decided.
const DECISIVE_PAWNS: f64 = 6.0;

#[derive(Clone, Debug)]
pub enum Reason {
    /// The move lets a better game end in a draw, which this many plies show.
    Draws {
        draw: Draw,
        plies: usize,
    },
    MissesDraw {
        draw: Draw,
        plies: usize,
    },
    /// The result of an ending with very few pieces changes.
    SpoilsEnding,
    /// The tactic starts after the move.
    Allows {
        tactic: Tactic,
        concession: Option<Concession>,
    },
    /// A capture that was threatened takes place, although the mover gets something for it.
    IgnoresCapture(Move),
    /// The opponent takes something that the better move keeps, at this ply, and the fight goes on.
    AllowsCapture(usize),
    Misses(Tactic),
    /// Likewise, the better move takes something.
    MissesCapture,
    DoesNotTakeBack,
    Positional(Difference),
    Unknown,
}

impl Reason {
    pub fn find(comparison: &Comparison) -> Reason {
        let missed = misses_material(comparison);
        // A loss that nothing describes gives way to as great a chance that has a name.
        let says_more = missed.as_ref().is_some_and(Reason::is_named) && comparison.missed() >= comparison.allowed();
        let lost = loses_material(comparison).filter(|lost| lost.is_named() || !says_more);
        let suffices = |reason: &Reason| reason.accounts_for_loss(comparison);
        let is_as_great = |missed: &Reason| suffices(missed) && comparison.chance(&comparison.better) > 50.0;
        draws(comparison, QUOTED_PLIES)
            .or_else(|| allows_mate(comparison, SHORT_MATE))
            .or_else(|| spoils_ending(comparison))
            .or_else(|| draws(comparison, usize::MAX))
            .or_else(|| misses_mate(comparison, SHORT_MATE).filter(|_| comparison.chance(&comparison.played) > 35.0))
            .or_else(|| forgets_to_take_back(comparison))
            .or_else(|| lost.clone().filter(suffices))
            .or_else(|| misses_mate(comparison, SHORT_MATE))
            .or_else(|| blow::losing(comparison))
            .or_else(|| blow::allowed(comparison).filter(|_| !missed.as_ref().is_some_and(is_as_great)))
            .or_else(|| misses_draw(comparison))
            .or_else(|| missed.clone().filter(suffices))
            .or_else(|| allows_mate(comparison, i32::MAX))
            .or_else(|| misses_mate(comparison, i32::MAX))
            .or_else(|| blow::missed(comparison))
            .or_else(|| Reason::weigh_lesser(comparison, lost.or(missed)))
            .unwrap_or(Reason::Unknown)
    }

    /// No tactic is enough by itself, so the greatest of what is left is taken.
    fn weigh_lesser(comparison: &Comparison, tactic: Option<Reason>) -> Option<Reason> {
        let pawns_worth = comparison.mean_gap(|position| PAWN_WORTH * lead(position, comparison.mover()));
        let tactic = tactic.filter(|_| comparison.material_gap() > 0);
        let named = tactic.clone().filter(Reason::is_named);
        let material = named.or_else(|| loses_something_else(comparison)).or_else(|| capture::first(comparison));
        // What is taken at once is easier to see than a difference of the same worth. What falls slowly is not.
        let is_slow = material.as_ref().and_then(Reason::tactic).is_some_and(|tactic| tactic.line().len() > 3);
        let head_start = if is_slow { PAWN_WORTH / 3 } else { PAWN_WORTH };
        // A pawn that is lost at once gives way only to the king or a passed pawn, and a piece to nothing.
        let outweighs = |difference: &Difference| {
            let is_graver = matches!(difference.cause(), Cause::KingAttack | Cause::Castling | Cause::PassedPawn);
            let is_pawn = material.as_ref().and_then(Reason::tactic).is_none_or(|tactic| tactic.gain() <= Some(1));
            is_pawn && (is_graver || is_slow) && difference.worth > pawns_worth.max(0) + head_start
        };
        match Difference::find(comparison) {
            Some(difference) if material.is_none() || outweighs(&difference) => Some(Reason::Positional(difference)),
            _ => material
                .or_else(|| tactic.filter(|tactic| tactic.is_forced() && comparison.material_gap() > 1))
                .or_else(|| Difference::find_lesser(comparison).map(Reason::Positional)),
        }
    }

    /// A pawn does not explain a lost game, nor does a pawn that falls at the end of a long quiet line explain anything.
    fn accounts_for_loss(&self, comparison: &Comparison) -> bool {
        let pawns = comparison.material_gap();
        let is_slow = self.tactic().is_some_and(|tactic| {
            let starts_at_once = tactic.patterns.first().is_some_and(|(ply, _)| *ply == 0);
            let is_quiet = self.cause() == Cause::Material || !tactic.patterns.is_empty() && !starts_at_once;
            tactic.motifs().next().is_none() && tactic.line().len() > if is_quiet { 3 } else { 6 }
        });
        let is_enough = 2.5 * f64::from(pawns) + 1.5 >= comparison.drop().min(DECISIVE_PAWNS);
        pawns > i32::from(is_slow) && is_enough && self.is_forced()
    }

    fn is_named(&self) -> bool {
        self.cause() != Cause::Material
    }

    fn is_forced(&self) -> bool {
        self.is_named() || self.tactic().is_none_or(Tactic::is_forced)
    }

    pub fn tactic(&self) -> Option<&Tactic> {
        match self {
            Reason::Allows { tactic, .. } | Reason::Misses(tactic) => Some(tactic),
            _ => None,
        }
    }

    pub fn cause(&self) -> Cause {
        match self {
            Reason::Draws { draw, .. } | Reason::MissesDraw { draw, .. } => match draw {
                Draw::Stalemate => Cause::Stalemate,
                Draw::Repetition | Draw::PerpetualCheck => Cause::Repetition,
                Draw::FiftyMoves | Draw::InsufficientMaterial => Cause::Ending,
            },
            Reason::SpoilsEnding => Cause::Ending,
            Reason::Allows { tactic, .. } | Reason::Misses(tactic) if tactic.prize == Prize::Attack => {
                Cause::KingAttack
            }
            Reason::Allows { tactic, .. } if tactic.gain().is_none() => Cause::AllowedMate,
            Reason::Allows { tactic, concession } => match concession {
                Some(Concession::Threat) => Cause::IgnoredThreat,
                Some(Concession::UnsafeSquare { danger: Danger::Undefended, .. }) => Cause::Motif(Motif::HangingPiece),
                Some(Concession::UnsafeSquare { .. } | Concession::LosingCapture(_) | Concession::BadExchange(_)) => {
                    Cause::UnsafeSquare
                }
                Some(Concession::LeavesGuard { .. } | Concession::BlocksGuard { .. }) => Cause::LeftUnguarded,
                Some(Concession::OpensLine(_)) => Cause::OpenedLine,
                Some(Concession::LeavesAttacked(_)) => cause_of_patterns(tactic).unwrap_or(Cause::Target),
                Some(Concession::EntersPin | Concession::BlocksRetreat(_)) | None => {
                    cause_of_patterns(tactic).unwrap_or(Cause::Material)
                }
            },
            Reason::IgnoresCapture(_) => Cause::IgnoredThreat,
            Reason::Misses(tactic) if tactic.gain().is_none() => Cause::MissedMate,
            Reason::Misses(tactic) => {
                let plain = if tactic.standing_capture().is_some() { Cause::MissedCapture } else { Cause::Material };
                cause_of_patterns(tactic).unwrap_or(plain)
            }
            Reason::AllowsCapture(_) => Cause::Target,
            Reason::DoesNotTakeBack | Reason::MissesCapture => Cause::MissedCapture,
            Reason::Positional(difference) => difference.cause(),
            Reason::Unknown => Cause::Position,
        }
    }

    pub fn marks(&self, comparison: &Comparison) -> Vec<Mark> {
        match self {
            Reason::Allows { tactic, concession } => {
                let named = concession.and_then(Concession::square).map(|square| Mark::ring(square, Meaning::Danger));
                tactic.marks(Meaning::Danger).into_iter().chain(named).collect()
            }
            Reason::Misses(tactic) => tactic.marks(Meaning::Chance),
            Reason::IgnoresCapture(capture) => vec![Mark::arrow(*capture, Meaning::Danger)],
            Reason::AllowsCapture(_) | Reason::Draws { plies: 2.., .. } => {
                Vec::from_iter(comparison.played.reply().map(|reply| Mark::arrow(reply, Meaning::Danger)))
            }
            Reason::Positional(difference) => difference.marks(comparison),
            Reason::Draws { .. }
            | Reason::MissesDraw { .. }
            | Reason::SpoilsEnding
            | Reason::DoesNotTakeBack
            | Reason::MissesCapture
            | Reason::Unknown => Vec::new(),
        }
    }
}

fn cause_of_patterns(tactic: &Tactic) -> Option<Cause> {
    let by_motif = tactic.motifs().next().map(Cause::Motif);
    let by_pawn = (tactic.prize == Prize::Promotion).then_some(Cause::PassedPawn);
    by_motif.or(by_pawn).or_else(|| match tactic.patterns.first()?.1 {
        Pattern::GainsTime { attacked, .. } if attacked.role == Role::King => Some(Cause::ForcingPlay),
        Pattern::Attacks(_)
        | Pattern::Extorts(_)
        | Pattern::Threatens(_)
        | Pattern::OpensLine { .. }
        | Pattern::GainsTime { .. } => Some(Cause::Target),
        Pattern::ThreatensBoth { .. } => Some(Cause::DoubleAttack),
        Pattern::ThreatensMate(_) | Pattern::KeepsChecking => Some(Cause::ForcingPlay),
        Pattern::CostsPiece(_) => Some(Cause::Motif(Motif::Promotion)),
        Pattern::ChasesGuard { .. } | Pattern::Overloads { .. } => Some(Cause::LeftUnguarded),
        _ => None,
    })
}

fn draws(comparison: &Comparison, most_plies: usize) -> Option<Reason> {
    let (draw, plies) = Draw::find(comparison.earlier, &comparison.played, !comparison.mover())?;
    (plies <= most_plies).then_some(Reason::Draws { draw, plies })
}

fn misses_draw(comparison: &Comparison) -> Option<Reason> {
    let (draw, plies) = Draw::find(comparison.earlier, &comparison.better, comparison.mover())?;
    Some(Reason::MissesDraw { draw, plies })
}

fn spoils_ending(comparison: &Comparison) -> Option<Reason> {
    let is_basic = comparison.before.board().occupied().count() <= Report::MOST_EXACT_PIECES;
    let changes_result = matches!(
        (comparison.better.score, comparison.played.score),
        (Score::Mate(1..), Score::Centipawns(0) | Score::Mate(..=0)) | (Score::Centipawns(0), Score::Mate(..=0))
    );
    // A piece that is simply lost says more.
    let loses_piece = comparison.played.conceded.as_ref().is_some_and(|tactic| tactic.line().len() <= 3);
    (is_basic && changes_result && !loses_piece).then_some(Reason::SpoilsEnding)
}

fn allows_mate(comparison: &Comparison, most_moves: i32) -> Option<Reason> {
    let reply = &comparison.finding.reply;
    let is_inevitable = matches!(comparison.better.score, Score::Mate(..=0));
    if is_inevitable || !matches!(reply.score, Score::Mate(moves) if moves <= most_moves) {
        return None;
    }
    let tactic =
        Tactic::mate(comparison.played.after(), reply, LastCapture::of(comparison.before, comparison.played.mv))?;
    Some(Reason::Allows { concession: Concession::find(comparison, &tactic), tactic })
}

fn misses_mate(comparison: &Comparison, most_moves: i32) -> Option<Reason> {
    let best = &comparison.finding.best;
    let still_mates = matches!(comparison.played.score, Score::Mate(1..));
    if still_mates || !matches!(best.score, Score::Mate(moves) if moves <= most_moves) {
        return None;
    }
    Tactic::mate(comparison.before, best, comparison.lost).map(Reason::Misses)
}

fn loses_material(comparison: &Comparison) -> Option<Reason> {
    // What was lost comes first, unless far more was there to be won.
    let is_losing = comparison.chance(&comparison.played) < blow::LOST_CHANCE && comparison.allowed() > 1;
    if comparison.allowed() > 0 && (2 * comparison.allowed() > comparison.missed() || is_losing) {
        let tactic = comparison.played.conceded.clone()?;
        return Some(Reason::Allows { concession: Concession::find(comparison, &tactic), tactic });
    }
    let capture = comparison.played.reply()?;
    let passed = comparison.before.after_pass().filter(|passed| passed.is_legal(capture))?;
    let takes_piece = passed.victim(capture).is_some_and(|role| role != Role::Pawn);
    let was_threatened = takes_piece && capture.to() != comparison.played.mv.to() && wins_by_force(&passed, capture, 2);
    let is_still_won = comparison.played.after().exchange_gains(capture, 100);
    let is_prevented = !comparison.better.line.moves().contains(&capture);
    (was_threatened && is_still_won && is_prevented && comparison.missed() < 3)
        .then_some(Reason::IgnoresCapture(capture))
}

/// The better line gives up as much, but something else and by choice.
fn loses_something_else(comparison: &Comparison) -> Option<Reason> {
    let Comparison { played, better, .. } = comparison;
    let tactic = played.conceded.clone().filter(|tactic| tactic.line().len() <= QUOTED_PLIES)?;
    let is_escaped = better.conceded.as_ref().is_none_or(|other| !other.is_same_loss(&tactic));
    let reason = Reason::Allows { concession: Concession::find(comparison, &tactic), tactic };
    (is_escaped && reason.is_named()).then_some(reason)
}

/// The piece that is let off is worth more than whatever else the move loses.
fn forgets_to_take_back(comparison: &Comparison) -> Option<Reason> {
    let taker = comparison.before.victim(comparison.better.mv)?;
    let loses_less = (1..taker.points() - 1).contains(&comparison.played.pawns_conceded());
    misses_material(comparison).filter(|missed| loses_less && matches!(missed, Reason::DoesNotTakeBack))
}

fn misses_material(comparison: &Comparison) -> Option<Reason> {
    let beyond_recapture = Tactic::material(comparison.before, comparison.better.line.moves(), comparison.lost);
    if comparison.better_takes_back() && beyond_recapture.is_none() {
        let never_does =
            !comparison.played.line.moves().iter().step_by(2).take(2).any(|mv| mv.to() == comparison.better.mv.to());
        return never_does.then_some(Reason::DoesNotTakeBack);
    }
    let tactic = beyond_recapture.or_else(|| comparison.better.won.clone())?;
    (comparison.missed() > 0).then_some(Reason::Misses(tactic))
}
