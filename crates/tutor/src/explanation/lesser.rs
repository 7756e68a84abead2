//! Plain differences in the first move and its reply. They are given only when nothing lasting has been found.

use outpost_rules::Role;

use super::comparison::Continuation;
use super::difference::placed;
use super::manoeuvre::{is_taken, pawn_break, target};
use super::{Change, Comparison, Difference, Feature, Shown};
use crate::geometry::Placed;

/// The least of all, so that any material comes first.
const WORTH: i32 = 1;

pub fn difference(comparison: &Comparison) -> Option<Difference> {
    exchange(comparison).or_else(|| threat(comparison)).or_else(|| pawn_break(comparison))
}

/// With only pawns left, a break or a raid by the king decides, whatever else can be counted.
pub fn in_pawn_ending(comparison: &Comparison) -> Option<Difference> {
    pawn_break(comparison).or_else(|| king_raid(comparison))
}

/// The move trades pieces, and the better one keeps them on.
fn exchange(comparison: &Comparison) -> Option<Difference> {
    let Comparison { before, played, better, .. } = comparison;
    let given = before.mover(played.mv).role;
    let taken = before.victim(played.mv).filter(|taken| taken.points() == given.points() && given != Role::Pawn)?;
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
    in_one(Shown::ByBetter, better, played, 0).or_else(|| in_one(Shown::ByPlayed, played, better, 1))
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
