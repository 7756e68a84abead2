//! Where a piece or a pawn goes, and what it gets in the way of.

use outpost_rules::{Bitboard, Move, Position, Role, Square, attacks};

use super::Damage;
use crate::explain::claim::{Effect, Feature, Flaw};
use crate::explain::effect::{en_prise, is_ending};
use crate::explain::flaw::{could_retreat, enters_pin};
use crate::explain::plan::Plan;
use crate::geometry::{Placed, officers};
use crate::material::takings;
use crate::structure::*;
use crate::tactic::Pattern;

impl Damage<'_> {
    /// What the piece gets in the way of.
    pub(super) fn obstructions(&mut self) {
        let (board, landed, side) = (self.after.board(), self.mv.to(), self.side());
        let from = self.mv.from();
        let passes = |mv: Move| {
            mv.from() != from
                && !mv.is_castle()
                && (attacks::between(mv.from(), mv.to()) | mv.to().bit()).contains(landed)
        };
        let push = self.better.first();
        if self.before.mover(push).role == Role::Pawn
            && takings(self.before, push) == 0
            && passes(push)
            && self.mover().role != Role::Pawn
        {
            self.add(68, Flaw::BlocksPawn(self.placed(push.from())));
        }
        for slider in (board.pieces(side, Role::Bishop) | board.pieces(side, Role::Rook)) & !landed.bit() {
            let left = mobility(board, slider);
            let lost = mobility(self.before.board(), slider) - left;
            let is_spared = mobility(self.better.at(1).board(), slider) > left || push.from() == slider;
            let is_wanted = self.better.moves().iter().step_by(2).take(3).any(|&mv| mv.from() == slider && passes(mv));
            let is_bishop = self.placed(slider).role == Role::Bishop;
            let stays_shut = board.role_at(slider) == self.played.at(5).board().role_at(slider)
                && mobility(self.played.at(5).board(), slider) <= 2;
            let is_much = lost >= 3 && (left <= 1 || self.mover().role == Role::Pawn);
            let lasts = lost >= 1 && stays_shut && self.mover().role == Role::Pawn;
            let cannot_start = lost >= 1 && left == 0 && undeveloped(self.before, side).contains(slider);
            if is_bishop && is_spared && left <= 2 && (is_much || lasts || cannot_start) {
                self.add(66, Flaw::ShutsIn(self.placed(slider)));
            } else if is_spared && (lost >= 2 && is_wanted || lost >= 4) {
                self.add(if is_wanted { 63 } else { 49 }, Flaw::BlocksPiece(self.placed(slider)));
            }
        }
        let is_cornered = |piece: Placed| could_retreat(self.before, piece.square, landed);
        let cornered = self.reply.iter().flat_map(|reply| &reply.effects).find_map(|(_, effect)| {
            let effect = if let Effect::Intends(_, Some(then)) = effect { then } else { effect };
            match *effect {
                Effect::CutsOff(piece)
                | Effect::Corners(piece)
                | Effect::DrivesOffside(piece)
                | Effect::Tactic(Pattern::Traps(piece)) => Some(piece).filter(|&piece| is_cornered(piece)),
                _ => None,
            }
        });
        let knight = (undeveloped(self.before, side) & attacks::knight(landed) & board.role(Role::Knight)).first();
        let is_its_square = self.mover().role == Role::Pawn && landed.file() == 5 && advance(landed, side) == 2;
        self.add(63, knight.filter(|_| is_its_square).map(|knight| Flaw::TakesKnightsSquare(self.placed(knight))));
        self.add(80, cornered.map(Flaw::TakesRetreat));
    }

    /// A square near the centre that the pawn could have guarded, and that one of the opponent's pieces goes to or at.
    fn hole(&self) -> Option<Square> {
        let side = self.side();
        let guardable = |position: &Position| ahead(position.board().pieces(side, Role::Pawn).sideways(), side);
        let is_wanted = |&square: &Square| {
            let is_visited = self.played.history().steps().skip(1).step_by(2).take(5).any(|(then, mv)| {
                mv.to() == square && takings(then, mv) == 0 && officers(then.board()).contains(mv.from())
            });
            (2..=3).contains(&advance(square, side)) && (2..=5).contains(&square.file()) && is_visited
        };
        (guardable(self.before) & !guardable(self.after) & guardable(self.better.at(1))).into_iter().find(is_wanted)
    }

    /// Where the piece goes, and what it leaves.
    pub(super) fn placement(&mut self) {
        let (before, board, side) = (self.before, self.after.board(), self.side());
        let (left, piece) = (self.mover(), self.placed(self.mv.to()));
        if matches!(self.reply.and_then(Plan::feature), Some(Feature::Pinned(_))) {
            self.add(62, enters_pin(before, self.mv));
        }
        if let Some(reply) = self.played.get(1).filter(|_| matches!(piece.role, Role::Queen | Role::King)) {
            let then = self.played.at(2);
            let slider = Placed::on(then.board(), reply.landing());
            let sees = |from| attacks::of(slider.role.of(!side), from, Bitboard::EMPTY).contains(piece.square);
            let blockers = (attacks::between(slider.square, piece.square) & then.board().occupied()).count();
            if matches!(slider.role, Role::Rook | Role::Bishop)
                && sees(slider.square)
                && blockers == 1
                && !self.comes_anyway(slider.square) | (piece.role == Role::Queen)
            {
                self.add(61, Flaw::StepsIntoLine(piece, self.placed(reply.from())));
            }
        }
        let masked = self.reply.iter().flat_map(|reply| &reply.effects).find_map(|(_, effect)| match *effect {
            Effect::Tactic(Pattern::DiscoversAttack { slider, target }) if target == piece => Some(slider),
            _ => None,
        });
        self.add(
            75,
            masked
                .filter(|_| piece.role != Role::Pawn && !self.after.in_check())
                .map(|slider| Flaw::FacesSlider(piece, slider)),
        );
        let tension = attacks::pawn(side, left.square) & before.board().pieces(!side, Role::Pawn);
        if piece.role == Role::Pawn
            && tension.any()
            && (attacks::pawn(side, piece.square) & board.side(!side)).is_empty()
        {
            self.add(if tension.contains(self.better.first().to()) { 62 } else { 50 }, Flaw::ReleasesTension);
        }
        self.add(65, self.hole().filter(|_| piece.role == Role::Pawn && !is_ending(before)).map(Flaw::LeavesHole));
        if before.in_check() || self.after.in_check() {
            return;
        }
        let is_by_choice = !en_prise(before).contains(left.square) && self.better.first().from() != left.square;
        if piece.role == Role::Knight && is_posted(left.square, side) && !is_posted(piece.square, side) && is_by_choice
        {
            self.add(61, Flaw::LeavesPost(left));
        }
        if piece.role == Role::Rook
            && is_open(board, left.square)
            && !is_open(board, piece.square)
            && !is_ending(before)
        {
            let stays = (self.better.at(1).board().pieces(side, Role::Rook) & Bitboard::file(left.square.file())).any();
            self.add(51, stays.then_some(Flaw::LeavesFile(left)));
        }
        let moves_on = self.played.get(2).is_some_and(|next| next.from() == piece.square && next.to() != left.square);
        if piece.role == Role::Knight && [0, 7].contains(&piece.square.file()) && !moves_on {
            self.add(55, Flaw::KnightOnRim(piece));
        }
        let is_officer = officers(board).contains(piece.square);
        let goes_back = advance(piece.square, side) < advance(left.square, side) && advance(piece.square, side) <= 1;
        if is_officer && goes_back && mobility(before.board(), left.square) >= mobility(board, piece.square) + 2 {
            self.add(52, Flaw::Retreats(piece));
        }
        let at_home = undeveloped(before, side);
        let better_develops = at_home.contains(self.better.first().from()) || self.better.first().is_castle();
        let better_frees =
            before.mover(self.better.first()).role == Role::Pawn && (3..=4).contains(&self.better.first().to().file());
        let is_aside = !at_home.contains(left.square) && (is_officer || !(2..=5).contains(&piece.square.file()));
        let loses_nothing = self.played.get(1).is_none_or(|reply| takings(self.after, reply) == 0);
        if at_home.any()
            && (better_develops || at_home.has_several() && (piece.role == Role::Queen || better_frees))
            && is_aside
            && is_by_choice
            && loses_nothing
        {
            let flaw = if piece.role == Role::Queen { Flaw::QueenWanders } else { Flaw::NeglectsDevelopment };
            self.add(if better_develops || piece.role == Role::Queen { 57 } else { 46 }, flaw);
        }
    }
}
