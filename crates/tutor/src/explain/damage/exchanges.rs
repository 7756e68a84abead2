//! Exchanges that suit the opponent, and a recapture that is left out.

use outpost_rules::{Position, Role, Square};

use super::Damage;
use crate::explain::claim::Flaw;
use crate::explain::probe::Probe;
use crate::geometry::{Placed, officers};
use crate::material::{lead, takings};
use crate::structure::*;

/// A pawn ending with such a score is not going to be held.
const LOST_CENTIPAWNS: i32 = -250;

impl Damage<'_> {
    pub(super) fn exchanges(&mut self) {
        let (before, piece) = (self.before, self.mover());
        let has_pieces = |position: &Position| officers(position.board()).any();
        let has_queens = |position: &Position| position.board().role(Role::Queen).any();
        let soon = if self.is_retaken() { self.played.at(self.played.settling(2).min(3)) } else { before };
        if has_pieces(before) && !has_pieces(soon) && has_pieces(self.better.at(6)) {
            let is_lost = self.played.centipawns() <= LOST_CENTIPAWNS;
            self.add(92, if is_lost { Flaw::EntersLostPawnEnding } else { Flaw::EntersPawnEnding });
        }
        if piece.role == Role::Queen && !has_queens(soon) && has_queens(self.better.at(6)) {
            self.add(80, Flaw::TradesQueens);
        }
        if before.victim(self.mv).is_none() {
            return;
        }
        let victim = Placed::taken_by(before, self.mv);
        if self.better.first().to() == self.mv.to() {
            return self.add(58, Flaw::WrongCapturer(victim));
        }
        let is_even = victim.role.points() == piece.role.points() && self.better.get(2) != Some(self.mv);
        let Some(recapture) = self.played.get(1).filter(|_| self.is_retaken() && is_even) else { return };
        let (then, taker) = (self.played.at(2).board(), self.placed(recapture.from()));
        let is_freed = mobility(then, self.mv.to()) >= mobility(before.board(), taker.square) + 3;
        let is_developed = undeveloped(before, !self.side()).contains(taker.square);
        let stays = self.played.get(2).is_none_or(|next| next.to() != self.mv.to());
        let chased = ahead(then.pieces(self.side(), Role::Pawn).sideways(), self.side());
        let is_forward = advance(self.mv.to(), !self.side()) >= 3 && matches!(taker.role, Role::Knight | Role::Bishop);
        if is_forward
            && stays
            && !chased.contains(self.mv.to())
            && self.played.at(6).board().role_at(self.mv.to()) == Some(taker.role)
        {
            self.add(65, Flaw::TradePosts(taker));
        }
        let is_wedge =
            piece.role == Role::Pawn && advance(piece.square, self.side()) == 4 && CENTRE.contains(piece.square);
        self.add(63, (is_wedge && stays).then_some(Flaw::TradesWedge(piece)));
        if officers(then).contains(self.mv.to()) && (is_freed || is_developed) && stays {
            self.add(if is_developed { 62 } else { 52 }, Flaw::TradeHelps(taker));
        }
        let has_pair = |position: &Position, color| position.board().pieces(color, Role::Bishop).has_several();
        let concedes_pair = has_pair(self.played.at(4), !self.side()) && has_pair(self.better.at(4), self.side());
        if piece.role == Role::Bishop && victim.role == Role::Knight && concedes_pair {
            self.add(60, Flaw::GivesBishop(victim));
        }
        let merit = |square, color| mobility(before.board(), square) + if is_posted(square, color) { 3 } else { 0 };
        let surplus = merit(piece.square, self.side()) - merit(victim.square, !self.side());
        let count = |position: &Position| position.board().pieces(self.side(), piece.role).count();
        if piece.role != Role::Pawn && surplus > 0 && count(self.better.at(4)) == count(before) {
            self.add(if surplus >= 3 { 66 } else { 47 }, Flaw::TradesActive(piece));
        }
        let is_behind = lead(before, self.side()) <= -2 && self.played.chance() < 40.0;
        self.add(64, (piece.role != Role::Pawn && is_behind).then_some(Flaw::TradesWhenBehind));
        let is_central = |square: Square| (3..=4).contains(&square.file());
        let is_behind = is_tucked_away(before, !self.side()) && before.board().pieces(!self.side(), Role::Queen).any();
        if piece.role == Role::Pawn && is_central(piece.square) && is_central(before.king(self.side())) && is_behind {
            self.add(67, Flaw::OpensCentre);
        }
    }

    /// The better move takes back, and this line does not.
    pub(super) fn recapture(&mut self, probe: &Probe) {
        let (side, other) = (self.side(), self.better.first());
        let takes_back = probe.last_capture(&[]).is_some_and(|lost| lost.square == Some(other.to()));
        let stays_down =
            takings(self.before, self.mv) == 0 && self.played.settled_lead(5, side) < self.better.settled_lead(4, side);
        self.add(
            83,
            (takes_back && stays_down && other.to() != self.mv.to()).then_some(Flaw::DoesNotTakeBack(other.to())),
        );
    }
}
