//! What a move takes, attacks or threatens.

use outpost_rules::{Bitboard, Move, Position, Role, Square};

use super::{
    CASHED_PLIES, Seen, TELLING, THREAT_CENTIPAWNS, WORTH_A_WORD, all, all_escape, behind_own, en_prise, is_capture,
    is_defensive, is_forcing, sharp_gain,
};
use crate::explain::claim::Effect;
use crate::explain::prize::Prize;
use crate::explain::probe::Probe;
use crate::geometry::{Placed, behind, is_defended, is_in_danger, officers, reach, worth};
use crate::material::{self, takings};
use crate::structure::*;
use crate::tactic::Pattern;

impl Seen<'_> {
    pub(super) fn captures(&mut self, probe: &Probe) {
        if self.mv.promotion().is_some() {
            self.add(90, Effect::Tactic(Pattern::Promotes));
        }
        if self.before.victim(self.mv).is_none() {
            return;
        }
        let victim = Placed::taken_by(self.before, self.mv);
        let king = self.before.king(!self.side());
        if probe.last_capture(&self.play.path).is_some_and(|lost| lost.square == Some(victim.square)) {
            self.add(40, Effect::TakesBack(victim));
        } else if self.before.exchange_gains(self.mv, 100) || !self.is_taken() {
            self.add(if victim.role == Role::Pawn { 56 } else { 80 }, Effect::Takes(victim));
        } else if let Some(square) = self.postponed_capture() {
            self.add(64, Effect::SellsItself(self.piece(), square));
        } else if victim.role.points() == self.piece().role.points() {
            self.simplifies();
            let is_attacker = victim.role != Role::Pawn
                && (king_attackers(self.before, !self.side()).contains(victim.square)
                    || advance(victim.square, !self.side()) >= 4);
            match victim.role {
                Role::Queen => self.add(48, Effect::Trades(victim)),
                _ if is_attacker => self.add(46, Effect::TradesAttacker(victim)),
                _ => self.add(29, Effect::Trades(victim)),
            }
        } else if victim.role == Role::Pawn
            && victim.square.distance(king) <= 2
            && !self.is_ending()
            && self.play.chance() > 40.0
            && self.play.at(4).board().pieces(self.side(), Role::Queen).any()
        {
            self.add(75, Effect::BreaksCover);
        } else if !self.before.exchange_gains(self.mv, -100) && !self.is_traded_elsewhere() {
            self.add(58, Effect::Sacrifices(self.piece()));
        } else {
            self.add(35, Effect::Takes(victim));
        }
        let doubled = |position: &Position| doubled_pawns(position.board(), !self.side()).count();
        let recapturers = self.board().attackers(self.mv.to(), !self.side());
        let only_pawns = (recapturers & !self.board().role(Role::Pawn)).is_empty();
        let is_even = victim.role.points() == self.piece().role.points();
        if self.is_taken() && is_even && only_pawns && doubled(self.play.at(2)) > doubled(self.after) {
            self.add(42, Effect::DoublesPawns);
        }
    }

    /// Whether the piece is given for one like it, which falls at the next move.
    fn is_traded_elsewhere(&self) -> bool {
        self.play.get(2).is_some_and(|next| self.play.at(2).victim(next) == Some(self.piece().role))
    }

    /// Where the line takes a piece that it could take now, after the moved one has sold itself.
    fn postponed_capture(&self) -> Option<Square> {
        let next = self.play.get(2).filter(|next| next.to() != self.mv.to() && self.before.is_legal(*next))?;
        let is_even = takings(self.before, next) >= self.piece().role.points() && self.piece().role != Role::Pawn;
        (is_even && en_prise(self.before).contains(self.mv.from())).then_some(next.to())
    }

    /// For an exchange of pieces, or the offer of one.
    pub(super) fn simplifies(&mut self) {
        let stays_ahead = self.play.settled_lead(2, self.side()).min(material::lead(self.before, self.side())) >= 2;
        if stays_ahead && self.piece().role != Role::Pawn && self.play.chance() >= 70.0 {
            self.add(47, Effect::Simplifies);
        }
    }

    pub(super) fn attacks(&mut self) {
        let from = self.mv.to();
        if self.is_taken() && takings(self.before, self.mv) > 0 {
            return;
        }
        self.piles_on();
        let board = *self.board();
        let is_target = |&square: &Square| {
            let is_loose = !is_defended(&board, square) && !reach(&board, square).contains(from);
            worth(&board, square) > worth(&board, from) || is_loose || en_prise(self.after).contains(square)
        };
        let mut targets: Vec<Placed> =
            (self.newly_reached() & self.enemies()).into_iter().filter(is_target).map(|it| self.placed(it)).collect();
        targets.sort_by_key(|target| -worth(&board, target.square));
        // An attack by a piece that is simply taken is an offer, and its point lies elsewhere.
        let discount = if self.is_taken() { 22 } else { 0 };
        if let Some(&target) = targets.first() {
            self.harries(target);
        }
        let faces = |&square: &Square| {
            let is_like = board.role_at(square) == board.role_at(from) && officers(&board).contains(square);
            is_like && self.piece().role != Role::Queen
        };
        let rival = (self.newly_reached() & self.enemies()).into_iter().find(faces).map(|square| self.placed(square));
        if let Some(rival) = rival.filter(|_| takings(self.before, self.mv) == 0) {
            self.add(41, Effect::OffersTrade(rival));
        }
        match targets[..] {
            // A fork that one move answers is only an attack on two things.
            [one, other, ..] if other.role != Role::Pawn && (one.role == Role::King || !all_escape(self.after)) => {
                self.add(84 - discount, Effect::Tactic(Pattern::Forks(vec![one, other])));
            }
            [one, other, ..] if one.role != Role::King => {
                self.add(if other.role == Role::Pawn { 68 } else { 57 } - discount, Effect::AttacksBoth(one, other))
            }
            [king] if king.role == Role::King => self.checks_and_wins(),
            [_, other, ..] if self.is_taken() && other.role == Role::Pawn => {}
            [_, other, ..] => self.add(62 - discount, Effect::Attacks(other)),
            [one] if one.role == Role::Pawn => self.add(44 - discount, Effect::Attacks(one)),
            [one] if rival == Some(one) => {}
            [one] if self.evicts(one) => self.add(57 - discount, Effect::Evicts(one)),
            [one] if one.role != Role::King => self.add(54 - discount, Effect::Attacks(one)),
            _ => {}
        }
        let can_leave = |position: &Position, piece: Square| {
            position.legal_moves().iter().any(|mv| mv.from() == piece && position.exchange_gains(*mv, -50))
        };
        let is_cut_off = |&piece: &Square| {
            let could_leave = self.before.after_pass().is_some_and(|passed| can_leave(&passed, piece));
            advance(piece, !self.side()) >= 5 && could_leave && !can_leave(self.after, piece)
        };
        let cut_off: Bitboard = (self.enemies() & officers(&board)).into_iter().filter(is_cut_off).collect();
        if let Some(piece) = self.greatest(cut_off).filter(|_| !self.after.in_check() && self.wins_material()) {
            self.add(82, Effect::CutsOff(piece));
        }
        let eyed = self.newly_reached() & self.enemies() & !board.role(Role::King);
        let falls = [2, 4].into_iter().filter_map(|ply| self.play.get(ply)).map(Move::to).find(|&it| eyed.contains(it));
        if let Some(target) = falls.filter(|&it| self.piece().role != Role::Pawn && officers(&board).contains(it)) {
            self.add(40, Effect::Eyes(self.placed(target)));
        } else if let Some(target) = self.greatest(eyed).filter(|_| officers(&board).contains(from)) {
            let is_peer = target.role.points() >= self.piece().role.points() && target.role != self.piece().role;
            self.add(if is_peer { 31 } else { 14 }, Effect::Eyes(target));
        }
    }

    /// A check by a piece that goes on to take something else that it attacks.
    fn checks_and_wins(&mut self) {
        let strikes =
            |next: &Move| next.from() == self.mv.to() && (self.newly_reached() & self.enemies()).contains(next.to());
        if let Some(next) = self.play.get(2).filter(strikes).filter(|_| !self.is_taken()) {
            let king = self.placed(self.after.king(!self.side()));
            self.add(60, Effect::AttacksBoth(king, self.placed(next.to())));
        }
    }

    /// Whether the piece stands well forward, and the reply takes it back.
    fn evicts(&self, piece: Placed) -> bool {
        let forward = |square| advance(square, !self.side());
        let retreats = self.play.get(1).is_some_and(|reply| {
            reply.from() == piece.square
                && forward(reply.to()) < forward(piece.square)
                && takings(self.after, reply) == 0
        });
        matches!(piece.role, Role::Knight | Role::Bishop) && is_posted(piece.square, !self.side()) && retreats
    }

    /// What lies behind an attack on a piece: it has nowhere to go, or it is needed where it is.
    fn harries(&mut self, piece: Placed) {
        if self.after.in_check() || self.is_taken() || matches!(piece.role, Role::Pawn | Role::King) {
            return;
        }
        let is_safe = |mv: &&Move| mv.from() == piece.square && self.after.exchange_gains(**mv, 0);
        let is_free = !self.after.pinned().contains(piece.square);
        match self.after.legal_moves().iter().filter(is_safe).count() {
            0 if is_free
                && self.wins_material()
                && self.play.loses(piece.square, CASHED_PLIES)
                && !all_escape(self.after) =>
            {
                self.add(86, Effect::Tactic(Pattern::Traps(piece)))
            }
            ..=1 if is_free && advance(piece.square, !self.side()) >= 3 => self.add(73, Effect::Corners(piece)),
            _ => {}
        }
        let flights: Vec<Move> = self.after.legal_moves().iter().filter(is_safe).copied().collect();
        let is_poor = |mv: &Move| {
            takings(self.after, *mv) == 0 && (advance(mv.to(), !self.side()) <= 1 || [0, 7].contains(&mv.to().file()))
        };
        let runs = self.play.get(1).is_some_and(|reply| flights.contains(&reply));
        if piece.role == Role::Knight && runs && flights.iter().all(is_poor) {
            self.add(59, Effect::DrivesOffside(piece));
        }
        let falls = |&ward: &Square| {
            let is_lost = |flight: &Move| {
                let then = self.after.after(*flight);
                then.legal_moves().iter().any(|capture| capture.to() == ward && then.exchange_gains(*capture, 100))
            };
            let is_plain = piece.role != Role::Queen && self.board().role_at(ward) != Some(Role::Queen);
            is_plain && !en_prise(self.after).contains(ward) && !flights.is_empty() && flights.iter().all(is_lost)
        };
        if let Some(of) = (reach(self.board(), piece.square) & self.enemies()).into_iter().find(falls) {
            self.add(71, Effect::Tactic(Pattern::ChasesGuard { guard: piece, of }));
        }
    }

    /// Pins, and attacks that it uncovers.
    pub(super) fn lines(&mut self) {
        let board = *self.board();
        let landed = self.mv.to();
        for slider in board.side(self.side()) & officers(&board) {
            for front in reach(&board, slider) & self.enemies() & !board.role(Role::King) {
                let Some(back) = behind(&board, slider, front) else { continue };
                let is_dear = worth(&board, back) > worth(&board, slider) || !is_defended(&board, back);
                let is_pin = is_dear && worth(&board, back) > worth(&board, front);
                let is_skewer = worth(&board, back) <= worth(&board, front)
                    && is_dear
                    && officers(&board).contains(back)
                    && en_prise(self.after).contains(front);
                if is_skewer && slider == landed && !self.is_taken() && self.newly_reached().contains(front) {
                    let (front, back) = (self.placed(front), self.placed(back));
                    self.add(76, Effect::Tactic(Pattern::Skewers { front, back }));
                }
                let is_traded = self.is_taken() && worth(&board, front) <= worth(&board, slider);
                if !is_pin || !officers(&board).contains(front) || is_traded || self.after.in_check() {
                    continue;
                }
                let is_doomed = en_prise(self.after).contains(front)
                    && !self.before.after_pass().is_some_and(|passed| en_prise(&passed).contains(front));
                let is_backed = is_doomed && behind_own(&board, landed, front);
                let (is_hit, front, back) =
                    (self.newly_reached().contains(front) || is_backed, self.placed(front), self.placed(back));
                if slider == landed && is_hit && !reach(&board, front.square).contains(slider) {
                    self.add(58, Effect::Tactic(Pattern::Pins { front, back }));
                } else if slider == landed
                    && is_hit
                    && back.role == Role::King
                    && is_doomed
                    && is_defended(&board, slider)
                {
                    self.add(88, Effect::Tactic(Pattern::Pins { front, back }));
                } else if slider != landed && is_hit {
                    self.add(72, Effect::Tactic(Pattern::AttacksPinned { front, back }));
                }
            }
            let uncovered = reach(&board, slider) & !reach(self.before.board(), slider) & self.enemies();
            let Some(target) = self.greatest(uncovered).filter(|_| slider != landed) else { continue };
            let slider = self.placed(slider);
            let is_struck =
                self.play.get(2).is_some_and(|next| (next.from(), next.to()) == (slider.square, target.square))
                    && self.play.get(3).is_none_or(|reply| reply.to() != target.square);
            if target.role == Role::King {
                self.add(70, Effect::Tactic(Pattern::DiscoversCheck(slider)));
            } else if is_struck
                || is_in_danger(&board, target.square) && !is_in_danger(self.before.board(), target.square)
            {
                let weight = if target.role == Role::Pawn { 43 } else { 66 };
                self.add(weight, Effect::Tactic(Pattern::DiscoversAttack { slider, target }));
            }
        }
    }

    pub(super) fn threats(&mut self, probe: &Probe) {
        if self.is_taken() && takings(self.before, self.mv) > 0 {
            return;
        }
        if let Some(mate) = material::mate_threat(self.after) {
            return self.add(100, Effect::ThreatensMate(vec![mate]));
        }
        // The threat of a piece that is simply exchanged is no part of its purpose.
        if self.is_taken() && self.after.mover(self.play.moves()[1]).role == self.piece().role {
            return;
        }
        let Some(free_move) = probe.after_pass(self.after).and_then(|passed| passed.best(&[])) else { return };
        let (key, gained) = (free_move.first(), free_move.centipawns() - self.play.centipawns());
        let is_said = self.found.iter().any(|(weight, effect)| {
            *weight >= WORTH_A_WORD && is_forcing(effect) && effect.pieces().iter().any(|it| it.square == key.to())
        });
        // What could be taken anyway is not this move's threat.
        let is_there = |mv: Move| self.before.is_legal(mv) && self.before.exchange_gains(mv, 100);
        let was_there = is_there(key) || free_move.at(1).in_check() && free_move.get(2).is_some_and(is_there);
        // A threat that cannot be met gains nothing on the line in which it is carried out.
        let is_carried_out = self.play.get(2) == Some(key) && self.wins_material();
        let tactic =
            sharp_gain(&free_move).filter(|_| free_move.mates() || gained >= THREAT_CENTIPAWNS || is_carried_out);
        match tactic.map(|tactic| (Prize::of(&tactic), tactic)) {
            Some((Prize::Mate(_), tactic)) => self.add(95, Effect::ThreatensMate(tactic.line().to_vec())),
            _ if is_said || was_there => {}
            Some((Prize::Material, tactic)) if tactic.gain() < Some(3) => {}
            // A pawn that takes more than checks and recaptures to win is nobody's threat.
            Some((_, tactic)) if tactic.gain() == Some(1) && !is_plain(tactic.line(), free_move.start()) => {}
            Some((prize, tactic)) => match tactic.patterns.first() {
                Some((0, Pattern::Forks(both))) => self.add(78, Effect::ThreatensFork(key, both[0], both[1])),
                _ => {
                    let line = tactic.line()[..(tactic.line().len() - 1) / 2 * 2 + 1].to_vec();
                    // What is given for it lies beyond the quoted line.
                    let is_cut = line.len() < tactic.line().len()
                        && matches!(prize, Prize::PieceForPawn | Prize::PieceForTwoPawns | Prize::RookForPawn);
                    let prize = if is_cut && line.len() > 1 { Prize::Material } else { prize };
                    self.add(if tactic.gain() > Some(1) { 74 } else { 52 }, Effect::Threatens(line, prize));
                }
            },
            None => {
                let is_made_possible = !self.before.is_legal(key) || !self.before.exchange_gains(key, 0);
                let is_in_line = self.play.moves().iter().step_by(2).take(4).any(|&mv| mv == key);
                let is_strong = gained >= 2 * THREAT_CENTIPAWNS;
                let pushes_on = self.piece().role == Role::Pawn && key.from() == self.mv.to();
                if is_strong || gained >= THREAT_CENTIPAWNS / 2 && is_in_line && is_made_possible {
                    let mut effects = all(&probe.at_a_glance(), &free_move).into_iter();
                    let then = effects.find(|(weight, effect)| {
                        *weight > if pushes_on { TELLING } else { TELLING + 10 }
                            && !is_defensive(effect)
                            && !is_capture(effect)
                            && !matches!(
                                effect,
                                Effect::Tactic(Pattern::Traps(_))
                                    | Effect::CutsOff(_)
                                    | Effect::Corners(_)
                                    | Effect::PushesPassedPawn(_)
                                    | Effect::BreaksCover
                            )
                    });
                    let bare = if is_strong { 27 } else { 12 };
                    let weight = if then.is_none() {
                        bare
                    } else if gained >= THREAT_CENTIPAWNS {
                        53
                    } else {
                        48
                    };
                    self.add(weight, Effect::Intends(key, then.map(|(_, effect)| Box::new(effect))));
                }
            }
        }
    }

    pub(super) fn bars_castling(&mut self) {
        let bar = |position: &Position| castling_bar(position, !self.side());
        let lasts = bar(self.before).is_none() && bar(self.play.at(3)).is_some() && !self.is_taken();
        if let Some(square) = bar(self.after).filter(|_| lasts) {
            self.add(68, Effect::BarsCastling(square));
        }
    }

    /// A man that was attacked and held, and no longer can be.
    fn piles_on(&mut self) {
        let (board, landed) = (*self.board(), self.mv.to());
        let was_held = self.before.legal_moves().into_iter().filter(|mv| !self.before.exchange_gains(*mv, 100));
        let held: Bitboard = was_held.map(Move::to).collect::<Bitboard>() & self.enemies();
        let is_joined = |&target: &Square| {
            let had_attacker = (self.before.board().attackers(target, self.side()) & !self.mv.from().bit()).any();
            had_attacker && (self.newly_reached().contains(target) || behind_own(&board, landed, target))
        };
        let loose =
            en_prise(self.after) & !self.before.after_pass().map_or(Bitboard::EMPTY, |passed| en_prise(&passed));
        let target =
            self.greatest((held & loose).into_iter().filter(is_joined).filter(|&it| is_defended(&board, it)).collect());
        if let Some(target) = target.filter(|it| it.role.points() <= self.piece().role.points() && !self.is_taken()) {
            let is_met = self.play.get(1).is_some_and(|reply| {
                reply.from() == target.square || reach(self.play.at(2).board(), reply.landing()).contains(target.square)
            });
            self.add(
                if is_met || self.play.loses(target.square, CASHED_PLIES) { 60 } else { 43 },
                Effect::PilesOn(target),
            );
        }
    }

    pub(super) fn checks(&mut self) {
        if !self.after.in_check() {
            return;
        }
        let king = self.after.king(!self.side());
        let could_castle = (self.after.castling() & self.enemies()).any();
        match self.after.legal_moves().iter().all(|mv| mv.from() == king) {
            true if could_castle => self.add(66, Effect::StopsCastling),
            true if !self.is_taken() => self.add(36, Effect::DrivesKing),
            _ => self.add(20, Effect::Checks),
        }
    }
}

/// Whether a line takes something at a profit, at once or after one trade.
fn is_plain(line: &[Move], start: &Position) -> bool {
    start.exchange_gains(line[0], 100) || matches!(line, [trade, recapture, _] if trade.to() == recapture.to())
}
