//! Plain differences in the first move and its reply. They are given only when nothing lasting has been found.

use outpost_rules::{Move, Position, Role};

use super::comparison::Continuation;
use super::difference::placed;
use super::manoeuvre::{is_taken, pawn_break, target};
use super::{Change, Comparison, Difference, Feature, Shown, contrast, manoeuvre};
use crate::Phase;
use crate::geometry::{Placed, reach};
use crate::material::threats;

/// The least of all, so that any material comes first.
const WORTH: i32 = 1;
/// Of a lasting difference: most of a developing move.
const LEAST_WORTH: i32 = 15;

/// The most telling difference that `stands`. A lasting one may be smaller here than the loss calls for.
pub fn find(comparison: &Comparison, stands: impl Fn(&Difference) -> bool) -> Option<Difference> {
    let manoeuvre = manoeuvre::differences(comparison).filter(&stands).max_by_key(Difference::rank);
    let counted = || {
        let lasting = contrast::differences(comparison).filter(|difference| difference.worth >= LEAST_WORTH);
        lasting.filter(&stands).max_by_key(Difference::rank)
    };
    let attack = || threat(comparison).or_else(|| raid(comparison)).filter(&stands);
    manoeuvre.or_else(attack).or_else(counted).or_else(|| exchange(comparison).filter(&stands))
}

/// With only pawns left, a break or a raid by the king decides, whatever else can be counted.
pub fn in_pawn_ending(comparison: &Comparison) -> Option<Difference> {
    pawn_break(comparison).or_else(|| king_raid(comparison))
}

/// The move trades pieces or pawns, and the better one keeps them on.
fn exchange(comparison: &Comparison) -> Option<Difference> {
    let Comparison { before, played, better, .. } = comparison;
    let given = before.mover(played.mv).role;
    let taken = before.victim(played.mv).filter(|taken| taken.points() == given.points())?;
    let takes_back = comparison.lost.is_some_and(|lost| lost.square == Some(played.mv.to()));
    (is_taken(played, 0) && !takes_back && before.victim(better.mv).is_none()).then(|| Difference {
        change: Change::Exchanges { given, taken },
        shown: Shown::ByPlayed,
        plies: 2,
        men: Vec::new(),
        worth: WORTH,
    })
}

/// One line has an attack on a piece where the other has none, and the piece has to give way.
fn threat(comparison: &Comparison) -> Option<Difference> {
    let in_one = |shown, line: &Continuation, other: &Continuation, ply: usize| {
        let is_piece = |man: &Placed| !matches!(man.role, Role::Pawn | Role::King);
        let piece = target(line, ply).filter(is_piece).filter(|_| target(other, ply).is_none())?;
        let &[mv, answer] = line.line.moves()[ply..].first_chunk()?;
        let gives_way = answer.from() == piece.square;
        (gives_way && line.line.positions()[ply].victim(mv).is_none()).then(|| Difference {
            change: Change::Initiative(vec![(ply, mv, piece)]),
            shown,
            plies: ply + 1,
            men: vec![piece],
            worth: WORTH,
        })
    };
    let Comparison { played, better, .. } = comparison;
    in_one(Shown::ByPlayed, played, better, 1).or_else(|| in_one(Shown::ByBetter, better, played, 0))
}

/// One line has a quiet threat to win something where the other has none.
fn raid(comparison: &Comparison) -> Option<Difference> {
    let threat_at = |line: &Continuation, ply: usize| {
        let (before, mv) = line.line.steps().nth(ply)?;
        let is_quiet = before.victim(mv).is_none() && !is_taken(line, ply);
        Some((mv, new_threat(before, mv).filter(|_| is_quiet)?))
    };
    let in_one = |shown, line: &Continuation, other: &Continuation, ply: usize| {
        let (mv, man) = threat_at(line, ply).filter(|_| threat_at(other, ply).is_none())?;
        // While there is much else to do, any natural reply attacks some pawn.
        let is_pressing = man.role != Role::Pawn || ply == 0 || Phase::of(comparison.before) == Phase::Endgame;
        let change = Change::Initiative(vec![(ply, mv, man)]);
        is_pressing.then(|| Difference { change, shown, plies: ply + 1, men: vec![man], worth: WORTH })
    };
    let Comparison { played, better, .. } = comparison;
    in_one(Shown::ByPlayed, played, better, 1).or_else(|| in_one(Shown::ByBetter, better, played, 0))
}

/// The greatest man that can be won thanks to the moved piece, by itself or from behind another.
fn new_threat(before: &Position, mv: Move) -> Option<Placed> {
    let after = before.after(mv);
    let is_new = |capture: &Move| !(before.is_legal(*capture) && before.exchange_gains(*capture, 100));
    let is_by_mover = |capture: &Move| {
        let mut board = *after.board();
        board.set(capture.from(), None);
        capture.from() == mv.to() || reach(&board, mv.to()).contains(capture.to())
    };
    let captures = threats(&after).into_iter().filter(is_new).filter(is_by_mover);
    captures.map(|capture| Placed::on(after.board(), capture.to())).max_by_key(|man| man.role)
}

fn king_raid(comparison: &Comparison) -> Option<Difference> {
    let Comparison { before, played, better, .. } = comparison;
    let is_king = before.mover(better.mv).role == Role::King;
    let attacks_pawn = |line| target(line, 0).is_some_and(|man: Placed| man.role == Role::Pawn);
    (is_king && attacks_pawn(better) && !attacks_pawn(played)).then(|| Difference {
        change: Change::Gains(comparison.mover(), Feature::ActiveKing),
        shown: Shown::ByBetter,
        plies: 1,
        men: placed(better.after(), better.mv.to().bit()),
        worth: WORTH,
    })
}
