//! What the move played has to do with the opponent's tactic.

use outpost_rules::{Move, Position, Role, Square, attacks};

use super::comparison::Comparison;
use crate::Tactic;
use crate::geometry::{Placed, is_defended, reach, worth};
use crate::material::{MATE, threats, wins_by_force};
use crate::tactic::Pattern;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Concession {
    /// The tactic was there before the move.
    Threat,
    /// The piece goes where it can be taken.
    UnsafeSquare {
        piece: Placed,
        danger: Danger,
    },
    /// It captures on a square where the exchange loses.
    LosingCapture(Placed),
    /// It begins an even exchange on this square, which goes wrong afterwards.
    BadExchange(Square),
    LeavesGuard {
        guard: Role,
        of: Square,
    },
    BlocksGuard {
        guard: Placed,
        of: Square,
    },
    OpensLine(Placed),
    /// It is attacked now and falls, for a reason that takes the rest of the line to show.
    LeavesAttacked(Placed),
    EntersPin,
    BlocksRetreat(Placed),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Danger {
    Undefended,
    LesserAttacker(Placed),
    Outnumbered,
}

impl Concession {
    /// The square that it names, beyond those of the tactic.
    pub fn square(self) -> Option<Square> {
        match self {
            Concession::UnsafeSquare { piece, .. } | Concession::LosingCapture(piece) => Some(piece.square),
            Concession::LeavesAttacked(piece) | Concession::OpensLine(piece) | Concession::BlocksRetreat(piece) => {
                Some(piece.square)
            }
            Concession::LeavesGuard { of, .. } | Concession::BadExchange(of) => Some(of),
            Concession::BlocksGuard { guard, .. } => Some(guard.square),
            Concession::Threat | Concession::EntersPin => None,
        }
    }

    pub fn find(comparison: &Comparison, tactic: &Tactic) -> Option<Concession> {
        Concession::by_the_move(comparison, tactic).or_else(|| {
            let capture = tactic.standing_capture().filter(|_| tactic.patterns.is_empty())?;
            let victim = Placed::taken_by(comparison.played.after(), capture);
            let played = comparison.played.mv;
            let is_traded = capture.to() == played.to()
                && comparison.before.victim(played).is_some_and(|taken| taken.points() >= victim.role.points());
            Some(if is_traded { Concession::BadExchange(played.to()) } else { Concession::LeavesAttacked(victim) })
        })
    }

    fn by_the_move(comparison: &Comparison, tactic: &Tactic) -> Option<Concession> {
        let before = comparison.before;
        let played = comparison.played.mv;
        let after = comparison.played.after();
        let strike = tactic.line()[0];
        if was_threatened(before, played, tactic) {
            return Some(Concession::Threat);
        }
        if played.is_castle() {
            return None;
        }
        if strike.to() == played.to() {
            return unsafe_square(before, played, strike);
        }
        by_pattern(before, played, tactic).or_else(|| {
            // The blow may follow an exchange, a check or a threat.
            let is_forcing = after.victim(strike).is_some() || after.after(strike).in_check();
            let second = tactic.line().get(2).filter(|&&mv| Some(mv.to()) == tactic.victim());
            // A quiet move that starts nothing was not kept out by a guard.
            let starts_it = is_forcing || tactic.patterns.first().is_some_and(|(ply, _)| *ply == 0);
            uncovered(before, played, strike).filter(|_| starts_it).or_else(|| uncovered(before, played, *second?))
        })
    }
}

/// Whether the tactic's first move would have won as much if the mover had passed.
fn was_threatened(before: &Position, played: Move, tactic: &Tactic) -> bool {
    let strike = tactic.line()[0];
    let Some(passed) = before.after_pass().filter(|passed| passed.is_legal(strike)) else { return false };
    let is_same_blow = passed.victim(strike) == tactic.proof.start().victim(strike) && strike.to() != played.to();
    let hits_moved_piece = tactic.victim() == Some(played.landing());
    let pawns = tactic.gain().map_or(2 * MATE, |gain| (2 * gain / 3).max(1));
    // A quiet move "wins" whatever else is hanging, too.
    let hangs_anyway = || threats(before).into_iter().any(|capture| wins_by_force(&passed, capture, pawns));
    let first_move_matters =
        passed.victim(strike).is_some() || tactic.patterns.first().is_none_or(|(ply, _)| *ply == 0) && !hangs_anyway();
    is_same_blow && !hits_moved_piece && first_move_matters && wins_by_force(&passed, strike, pawns)
}

fn unsafe_square(before: &Position, played: Move, strike: Move) -> Option<Concession> {
    let after = before.after(played);
    let board = after.board();
    let square = played.to();
    let taken = before.victim(played);
    if !after.exchange_gains(strike, 100 * (1 + taken.map_or(0, Role::points))) {
        return None;
    }
    if let Some(role) = taken {
        return Some(Concession::LosingCapture(Placed { role, square }));
    }
    let danger = if !is_defended(board, square) {
        Danger::Undefended
    } else if worth(board, strike.from()) < worth(board, square) {
        Danger::LesserAttacker(Placed::on(board, strike.from()))
    } else {
        Danger::Outnumbered
    };
    Some(Concession::UnsafeSquare { piece: Placed::on(board, square), danger })
}

fn by_pattern(before: &Position, played: Move, tactic: &Tactic) -> Option<Concession> {
    match *tactic.patterns.first()? {
        (0, Pattern::AttacksPinned { front, back } | Pattern::CannotBeTaken { front, back }) => {
            [front.square, back.square].contains(&played.to()).then_some(Concession::EntersPin)
        }
        (0, Pattern::Traps(piece)) => {
            let was_free = before.victim(played).is_none() && reach(before.board(), piece.square).contains(played.to());
            let was_safe = before.board().attackers(played.to(), !before.turn()).is_empty();
            (was_free && was_safe).then_some(Concession::BlocksRetreat(piece))
        }
        _ => None,
    }
}

/// How the move opened the way to the square that `strike` lands on.
fn uncovered(before: &Position, played: Move, strike: Move) -> Option<Concession> {
    let after = before.after(played);
    let square = strike.to();
    if attacks::between(strike.from(), square).contains(played.from()) && after.is_legal(strike) {
        return Some(Concession::OpensLine(Placed::on(after.board(), strike.from())));
    }
    // The guard matters only if the blow would have cost something with the guard in place.
    let passed = before.after_pass().filter(|passed| passed.is_legal(strike))?;
    let pawns = after.victim(strike).map_or(0, |_| 100);
    if square == played.from()
        || passed.exchange_gains(strike, pawns)
        || !after.is_legal(strike)
        || !after.exchange_gains(strike, pawns)
    {
        return None;
    }
    let guards = |position: &Position| position.after(strike).board().attackers(square, before.turn());
    let lost_guards = guards(&passed) & !guards(&after);
    if lost_guards.contains(played.from()) && !guards(&after).contains(played.to()) {
        return Some(Concession::LeavesGuard { guard: before.mover(played).role, of: square });
    }
    let guard = (lost_guards & !played.from().bit()).first()?;
    Some(Concession::BlocksGuard { guard: Placed::on(before.board(), guard), of: square })
}
