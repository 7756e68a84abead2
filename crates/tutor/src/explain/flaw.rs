//! Proposes what the move played has to do with the tactic that follows it.

use outpost_rules::{Move, Position, Square, attacks};

use super::claim::Flaw;
use super::effect::en_prise;
use super::play::Play;
use super::probe::Probe;
use super::win::{KEPT_PLIES, Win};
use crate::geometry::{Placed, behind, is_defended, officers, reach, worth};
use crate::material::{self, takings};
use crate::structure::pinned_pieces;
use crate::tactic::{Pattern, Tactic};

/// A threat was there already if it scores within this many points of what it does after the move.
const SAME_THREAT: f64 = 12.0;

/// What let the opponent's `win` happen. `played` starts with the move, and goes on with the win.
pub fn before_win(probe: &Probe, played: &Play, better: &Play, win: &Win) -> Option<Flaw> {
    let (before, mv, key) = (played.start(), played.first(), win.play.first());
    if was_threatened(probe, played, win) {
        let is_plain = win.victim() == Some(key.to()) && win.length() <= 2;
        let victim = Placed::on(before.board(), key.to());
        // Nobody is expected to see a slow way to win a pawn as a threat.
        if let Some(flaw) = counterattack(played) {
            return Some(flaw);
        }
        if is_plain || win.gain > 1 || win.length() <= 3 {
            return Some(if is_plain { Flaw::LeavesAttacked(victim) } else { Flaw::IgnoresThreat(key) });
        }
    }
    if key.to() == mv.to() {
        return unsafe_square(before, mv, key);
    }
    let decisive = win.play.get(2).filter(|&next| takings(win.play.at(2), next) > 0 || win.prize.is_mate());
    let is_forcing = takings(win.play.start(), key) > 0 || win.play.at(1).in_check();
    let has_pattern = win.tactic.patterns.first().is_some_and(|(ply, _)| *ply == 0) || en_prise(win.play.at(1)).any();
    enters_pin(before, mv)
        .filter(|pin| win.victim().is_some_and(|victim| pin.pieces()[0].square == victim))
        .or_else(|| counterattack(played))
        .or_else(|| left_attacked(before, mv, win))
        .or_else(|| faces_slider(mv, win))
        .or_else(|| uncovered(before, mv, key).filter(|_| (is_forcing || has_pattern) && win.victim() != Some(mv.to())))
        .or_else(|| cuts_retreat(before, mv, win))
        .or_else(|| abandoned(before, mv, win))
        .or_else(|| uncovered(before, mv, decisive.filter(|next| played.at(1).is_legal(*next))?))
        .filter(|&flaw| is_avoided(flaw, better))
}

/// A guard was not needed if the better move takes it away as well.
pub fn is_avoided(flaw: Flaw, better: &Play) -> bool {
    let (Flaw::Abandons(guard, Placed { square, .. }) | Flaw::Unguards(guard, square)) = flaw else { return true };
    let mv = better.first();
    mv.from() != guard.square || better.starts_sharply() || reach(better.at(1).board(), mv.landing()).contains(square)
}

/// The piece that falls was under attack already, and is taken at once or a move later.
fn left_attacked(before: &Position, mv: Move, win: &Win) -> Option<Flaw> {
    let is_left = |victim: &Square| en_prise(before).contains(*victim) && *victim != mv.from();
    let is_taken =
        |&victim: &Square| [0, 2].into_iter().any(|ply| win.play.get(ply).is_some_and(|it| it.to() == victim));
    let victim = win.victim().filter(is_left).filter(is_taken)?;
    Some(Flaw::LeavesAttacked(Placed::on(before.board(), victim)))
}

/// The move answers an attack on a piece with one of its own.
pub fn counterattack(played: &Play) -> Option<Flaw> {
    let (before, after, mv) = (played.start(), played.at(1), played.first());
    let is_still_attacked = |&piece: &Square| {
        piece != mv.from() && after.legal_moves().iter().any(|it| it.to() == piece && after.exchange_gains(*it, 200))
    };
    let left = (en_prise(before) & officers(before.board())).into_iter().find(is_still_attacked)?;
    let attacked = en_prise(after) & reach(after.board(), mv.to());
    let is_as_dear = attacked.into_iter().any(|piece| worth(after.board(), piece) >= worth(before.board(), left));
    (is_as_dear && takings(before, mv) == 0 && played.get(1)?.to() != mv.to())
        .then(|| Flaw::Counterattacks(Placed::on(before.board(), left)))
}

/// The move goes to the line that the key move uncovers.
fn faces_slider(mv: Move, win: &Win) -> Option<Flaw> {
    win.tactic.patterns.iter().find_map(|pattern| match *pattern {
        (0, Pattern::DiscoversAttack { slider, target }) if target.square == mv.to() => {
            Some(Flaw::FacesSlider(target, slider))
        }
        _ => None,
    })
}

/// Whether the key move would have won the same if the mover had passed.
fn was_threatened(probe: &Probe, played: &Play, win: &Win) -> bool {
    let (mv, key) = (played.first(), win.play.first());
    let Some(passed) = probe.after_pass(played.start()).filter(|passed| passed.start().is_legal(key)) else {
        return false;
    };
    let is_same_blow = passed.start().victim(key) == win.play.start().victim(key) && key.to() != mv.to();
    if !is_same_blow || win.victim() == Some(mv.landing()) {
        return false;
    }
    let Some(line) = passed.with(&[], key) else {
        return takings(passed.start(), key) > 0
            && material::wins_by_force(passed.start(), key, (2 * win.gain / 3).max(1));
    };
    if win.prize.is_mate() {
        return line.mates();
    }
    let Some(tactic) = Tactic::material(line.start(), line.moves(), None) else { return false };
    let motif = |tactic: &Tactic| tactic.patterns.iter().find_map(|(ply, it)| it.motif().filter(|_| *ply == 0));
    let wins_as_much = tactic.gain() >= Some((2 * win.gain / 3).max(1));
    match motif(&win.tactic).filter(|_| win.length() > 2) {
        // A pin or a fork that the move walks into was not there before it.
        Some(made) => motif(&tactic) == Some(made),
        None => {
            let wins_the_same = win.victim() == Some(key.to()) || tactic.victim() == win.victim();
            wins_as_much && wins_the_same && line.chance() >= win.play.chance() - SAME_THREAT
        }
    }
}

pub fn unsafe_square(before: &Position, mv: Move, key: Move) -> Option<Flaw> {
    let after = before.after(mv);
    let (piece, taker) = (Placed::on(after.board(), mv.to()), Placed::on(after.board(), key.from()));
    if !after.exchange_gains(key, 100 * (1 + takings(before, mv))) {
        return None;
    }
    Some(match before.victim(mv) {
        Some(_) if reach(before.board(), taker.square).contains(mv.to()) && !mv.is_en_passant() => {
            Flaw::TakesDefended(Placed::taken_by(before, mv), taker)
        }
        _ if !is_defended(after.board(), piece.square) => Flaw::Hangs(piece, taker),
        _ if worth(after.board(), taker.square) < piece.role.points() => Flaw::MeetsLesser(piece, taker),
        _ => Flaw::Outnumbered(piece),
    })
}

/// How the move clears the way for `strike`: by opening its line, or by taking a guard from its square.
pub fn uncovered(before: &Position, mv: Move, strike: Move) -> Option<Flaw> {
    let (board, after) = (before.board(), before.after(mv));
    let square = strike.to();
    if mv.is_castle() || strike.is_castle() || square == mv.to() {
        return None;
    }
    if attacks::between(strike.from(), square).contains(mv.from()) {
        return Some(Flaw::OpensLine(Placed::on(after.board(), strike.from())));
    }
    let lost_guards = board.attackers(square, before.turn()) & !after.board().attackers(square, before.turn());
    let still_guards = reach(after.board(), mv.to()).contains(square);
    let guard = Placed::on(board, lost_guards.into_iter().find(|&guard| guard != mv.from() || !still_guards)?);
    // A guard matters only if the strike would have cost something with it there.
    let passed = before.after_pass().filter(|passed| passed.is_legal(strike));
    let paid_anyway = passed.is_some_and(|passed| passed.exchange_gains(strike, takings(&passed, strike).min(1)));
    match board.piece_at(square) {
        _ if paid_anyway => None,
        _ if guard.square != mv.from() => Some(Flaw::BlocksGuard(guard, square)),
        Some(ward) if ward.color == before.turn() => Some(Flaw::Abandons(guard, Placed::on(board, square))),
        _ => Some(Flaw::Unguards(guard, square)),
    }
}

/// Whether the piece on `from` could have gone safely to `to`.
pub fn could_retreat(before: &Position, from: Square, to: Square) -> bool {
    before.legal_moves().into_iter().any(|mv| mv.from() == from && mv.to() == to && before.exchange_gains(mv, 0))
}

/// The key move attacks a piece whose way back the move has taken.
fn cuts_retreat(before: &Position, mv: Move, win: &Win) -> Option<Flaw> {
    let (board, struck) = (before.board(), win.play.at(1));
    let is_cornered = |&piece: &Square| {
        let flights = struck.legal_moves().into_iter().filter(|it| it.from() == piece && struck.exchange_gains(*it, 0));
        could_retreat(before, piece, mv.to()) && flights.count() <= 1 && win.play.loses(piece, KEPT_PLIES)
    };
    let attacked =
        reach(struck.board(), win.play.first().to()) & officers(board) & board.side(before.turn()) & !mv.from().bit();
    let piece = attacked.into_iter().find(is_cornered).filter(|_| !struck.in_check())?;
    Some(Flaw::TakesRetreat(Placed::on(board, piece)))
}

/// The piece that falls was guarded by the one that moves.
fn abandoned(before: &Position, mv: Move, win: &Win) -> Option<Flaw> {
    let falls_where_it_stands =
        |&victim: &Square| win.play.history().steps().step_by(2).any(|(_, mv)| mv.to() == victim);
    let victim = win.victim().filter(falls_where_it_stands)?;
    let (board, after) = (before.board(), before.after(mv));
    let was_guarded = board.side(before.turn()).contains(victim) && reach(board, mv.from()).contains(victim);
    let is_left = was_guarded && !is_defended(after.board(), victim);
    is_left.then(|| Flaw::Abandons(Placed::on(board, mv.from()), Placed::on(board, victim)))
}

pub fn enters_pin(before: &Position, mv: Move) -> Option<Flaw> {
    let after = before.after(mv);
    let (board, side) = (after.board(), before.turn());
    let was_pinned = pinned_pieces(before.board(), side);
    let front = (pinned_pieces(board, side) & !was_pinned).first().filter(|_| !was_pinned.contains(mv.from()))?;
    let is_dearer = |back: &Square| worth(board, *back) > worth(board, front);
    let back =
        board.attackers(front, !side).into_iter().filter_map(|slider| behind(board, slider, front)).find(is_dearer)?;
    Some(Flaw::EntersPin(Placed::on(board, front), Placed::on(board, back)))
}
