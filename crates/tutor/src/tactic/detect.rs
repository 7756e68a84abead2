//! Finds the patterns in a line. One counts only if the line goes on to profit from it, and is credited to the move
//! that makes it.

use outpost_rules::{Bitboard, Board, History, Move, Position, Role, Square, attacks};

use super::{LastCapture, Motif, Pattern, Prize};
use crate::geometry::{Placed, behind, is_defended, is_in_danger, officers, reach, worth};
use crate::material::{self, is_mate};

/// Patterns are looked for in the winner's first three moves, in the last, and all along a run of checks.
const DEEPEST_PLY: usize = 4;
/// Once a motif has won this many pawns, what follows is mopping up.
const WON_PAWNS: i32 = 3;

/// One of the winner's moves, in its line.
struct WinningMove<'a> {
    before: &'a Position,
    mv: Move,
    after: &'a Position,
    rest: &'a [Move],
    /// The capture that the loser has just made.
    lost: Option<LastCapture>,
}

/// The patterns with their plies, earliest first. One without a motif's name is given only if it comes first.
pub fn patterns(proof: &History, prize: &Prize, mut lost: Option<LastCapture>) -> Vec<(usize, Pattern)> {
    let mut found: Vec<(usize, Pattern)> = Vec::new();
    let mut unnamed = None;
    let mates = matches!(prize, Prize::Mate(_));
    let winner = proof.start().turn();
    let level = material::lead(proof.start(), winner) + lost.map_or(0, |lost| lost.role.points());
    for (ply, (before, mv)) in proof.steps().enumerate() {
        if ply % 2 == 1 {
            lost = LastCapture::of(before, mv);
            continue;
        }
        let step =
            WinningMove { before, mv, after: &proof.positions()[ply + 1], rest: &proof.moves()[ply + 1..], lost };
        let promotes = mv.promotion().is_some() && ply <= 2;
        let mut candidates = vec![step.mates_on_back_rank(), promotes.then_some(Pattern::Promotes)];
        let is_mopping_up = !found.is_empty() && material::lead(before, winner) - level >= WON_PAWNS;
        let has_only_checked = proof.positions()[..ply].iter().skip(1).step_by(2).all(Position::in_check);
        let ends_checks = has_only_checked && found.is_empty() && !mates;
        if (ply <= DEEPEST_PLY || ends_checks) && !mv.is_castle() && !is_mopping_up {
            found.extend(step.takes_hanging_piece(mates).filter(|_| ply == 0).map(|pattern| (ply, pattern)));
            // In a mate, a later check matters and not how it is given.
            let tells_line = !mates || ply == 0 || found.is_empty() && step.attracts(prize).is_none();
            candidates.extend([
                step.forks(mates),
                step.skewers().filter(|_| !mates),
                step.uncovers().or_else(|| step.clears_line()).filter(|_| tells_line),
                step.attracts(prize),
                step.deflects().filter(|_| !mates || step.draws_off_for_mate()),
                step.removes_guard().filter(|_| !mates || ply == 0),
                step.exploits_pin(),
                step.traps(),
                step.comes_between().filter(|_| found.is_empty() && !mates),
            ]);
        }
        let is_new = |pattern: &Pattern| found.iter().all(|(_, earlier)| earlier.motif() != pattern.motif());
        let mut new = candidates.into_iter().flatten().filter(is_new);
        let first = new.next();
        // These say why the first one works. Others would only say the same again.
        let second = new.find(|pattern| match pattern.motif() {
            Some(Motif::Deflection) => !matches!(first, Some(Pattern::Forks(_) | Pattern::Attracts { .. })),
            Some(Motif::InBetweenMove) => matches!(first, Some(Pattern::RemovesGuard { .. })),
            motif => matches!(motif, Some(Motif::Pin | Motif::Attraction | Motif::Promotion)),
        });
        found.extend([first, second].into_iter().flatten().map(|pattern| (ply, pattern)));
        let wants_words = !mv.is_castle() && matches!(prize, Prize::Pieces { .. } | Prize::Material);
        if found.is_empty() && ply <= 2 && wants_words {
            unnamed = unnamed.or_else(|| Some((ply, step.strains().or_else(|| step.opens_line(prize))?)));
        }
    }
    if found.len() < 2 {
        found.splice(0..0, unnamed);
    }
    found
}

/// Whether the piece on `square`, whose side is to move, is attacked and has nowhere to go.
fn is_trapped(position: &Position, square: Square) -> bool {
    let board = position.board();
    let escapes = |mv: &Move| position.exchange_gains(*mv, -50);
    is_in_danger(board, square) && !position.legal_moves().iter().filter(|mv| mv.from() == square).any(escapes)
}

impl WinningMove<'_> {
    fn board(&self) -> &Board {
        self.after.board()
    }

    fn enemies(&self) -> Bitboard {
        self.board().side(self.after.turn())
    }

    fn own(&self) -> Bitboard {
        self.board().side(self.before.turn())
    }

    fn placed(&self, square: Square) -> Placed {
        Placed::on(self.board(), square)
    }

    /// The winner's moves after this one.
    fn later_moves(&self) -> impl Iterator<Item = Move> {
        self.rest.iter().copied().skip(1).step_by(2)
    }

    /// The answer, the position after it, and the winner's next move.
    fn sequel(&self) -> Option<(Move, Position, Move)> {
        let &[reply, next] = self.rest.first_chunk()?;
        Some((reply, self.after.after(reply), next))
    }

    /// Whether one of the winner's next `moves` moves captures the piece that now stands on `square`.
    fn wins(&self, mut square: Square, moves: usize) -> bool {
        self.rest.as_chunks().0.iter().take(moves).any(|[reply, next]| {
            if reply.from() == square {
                square = reply.to();
            }
            next.to() == square
        })
    }

    /// Whether this is a check slipped in before a capture that was already there, so that both are won.
    fn puts_off_a_capture(&self) -> bool {
        let was_there = |later: Move| {
            later.to() != self.mv.to() && self.before.is_legal(later) && self.before.victim(later).is_some()
        };
        self.after.in_check() && self.later_moves().any(was_there)
    }

    fn takes_hanging_piece(&self, mates: bool) -> Option<Pattern> {
        let victim = self.before.victim(self.mv).filter(|&role| role != Role::Pawn)?;
        // Where the square of the last capture is not known, a mating capture may only be taking back.
        let is_square_known = self.lost.is_none_or(|lost| lost.square.is_some());
        let is_extra = mates && is_square_known
            || victim.points() > self.lost.map_or(0, |lost| lost.role.points())
            || self.puts_off_a_capture();
        let takes_back = self.lost.is_some_and(|lost| lost.square == Some(self.mv.to()) && lost.role != Role::Pawn);
        let is_free = is_extra && !takes_back && !is_defended(self.before.board(), self.mv.to());
        is_free.then_some(Pattern::TakesUndefended(Placed { role: victim, square: self.mv.to() }))
    }

    /// What the moved piece attacks that is worth more, or undefended. The greatest comes first.
    fn targets(&self) -> Vec<Placed> {
        let board = self.board();
        let from = self.mv.to();
        let is_target = |&square: &Square| {
            let is_loose = !is_defended(board, square) && !reach(board, square).contains(from);
            let is_taken = self.sequel().is_some_and(|(_, then, next)| {
                next.from() == from && next.to() == square && then.exchange_gains(next, 100)
            });
            worth(board, square) > worth(board, from) || is_loose || is_taken
        };
        let attacked = reach(board, from) & self.enemies();
        let of_role = |role| (attacked & board.role(role)).into_iter();
        Role::ALL.into_iter().rev().flat_map(of_role).filter(is_target).map(|square| self.placed(square)).collect()
    }

    fn forks(&self, mates: bool) -> Option<Pattern> {
        let board = self.board();
        let from = self.mv.to();
        let mut targets = self.targets();
        // A piece that falls only once its guard is drawn off is not forked, nor one that is in the way of a mate.
        let is_loose = |square| worth(board, square) > worth(board, from) || !is_defended(board, square);
        let falls_otherwise = mates || self.deflects().is_some();
        targets.retain(|target| target.role != Role::Pawn && (is_loose(target.square) || !falls_otherwise));
        let cashes_in = self.sequel().is_some_and(|(reply, _, next)| reply.to() != from && next.from() == from);
        let takes_later = |target: &Placed| self.later_moves().any(|mv| (mv.from(), mv.to()) == (from, target.square));
        let is_won = targets.iter().any(|target| self.wins(target.square, 2) || takes_later(target));
        let pays = (cashes_in || !is_in_danger(board, from)) && is_won;
        // Taking the forking piece is no escape if that costs a greater one.
        let is_taken_dearly = self.rest.first().is_some_and(|reply| {
            reply.to() == from && worth(board, reply.from()) > worth(board, from) && self.wins(reply.from(), 1)
        });
        (targets.len() > 1 && (pays || is_taken_dearly)).then_some(Pattern::Forks(targets))
    }

    fn skewers(&self) -> Option<Pattern> {
        let board = self.board();
        let (reply, _, next) = self.sequel()?;
        let [slider, front, back] = [next.from(), reply.from(), next.to()];
        let in_line = reach(board, slider).contains(front) && behind(board, slider, front) == Some(back);
        let is_uncovered = !reach(self.before.board(), slider).contains(front);
        // Uncovered, it is a discovered attack, unless a piece stands behind.
        let is_new = slider == self.mv.to() || (is_uncovered && officers(board).contains(back));
        (in_line && is_new && worth(board, front) > worth(board, back))
            .then(|| Pattern::Skewers { front: self.placed(front), back: self.placed(back) })
    }

    fn uncovers(&self) -> Option<Pattern> {
        (self.own() & !self.mv.to().bit()).into_iter().find_map(|slider| {
            let uncovered = reach(self.board(), slider) & !reach(self.before.board(), slider);
            let target = self.placed((uncovered & self.enemies()).first()?);
            if target.role == Role::King {
                return Some(Pattern::DiscoversCheck(self.placed(slider)));
            }
            let strikes = self.later_moves().take(2).any(|next| next.from() == slider && next.to() == target.square);
            // Or the target runs, and one of the two pieces takes it or something else.
            let runs = self.sequel().is_some_and(|(reply, then, next)| {
                let takes = [self.mv.to(), slider].contains(&next.from()) && then.victim(next).is_some();
                reply.from() == target.square
                    && reply.to() != slider
                    && takes
                    && is_in_danger(self.board(), target.square)
            });
            (strikes || runs).then(|| Pattern::DiscoversAttack { slider: self.placed(slider), target })
        })
    }

    fn clears_line(&self) -> Option<Pattern> {
        let (reply, _, next) = self.sequel()?;
        let line = attacks::between(next.from(), next.to());
        let both_leave = line.contains(self.mv.from()) && line.contains(reply.from()) && reply.to() == self.mv.to();
        (both_leave && self.enemies().contains(next.to()))
            .then(|| Pattern::ClearsLine { slider: self.placed(next.from()), target: self.placed(next.to()) })
    }

    fn exploits_pin(&self) -> Option<Pattern> {
        let board = self.board();
        let landed = self.mv.to();
        let king = self.after.king(self.after.turn());
        let is_only_checker = self.after.checkers() == landed.bit();
        let line_of_check = if is_only_checker { attacks::between(landed, king) } else { Bitboard::EMPTY };
        let pins = self.own().into_iter().flat_map(|slider| {
            let fronts = (reach(board, slider) & self.enemies()).into_iter();
            fronts.filter_map(move |front| Some((slider, front, behind(board, slider, front)?)))
        });
        let mut pins =
            pins.filter(|&(slider, front, back)| worth(board, back) > worth(board, front).max(worth(board, slider)));
        pins.find_map(|(slider, pinned, back)| {
            let front = self.placed(pinned);
            let back = self.placed(back);
            let is_absolute = back.role == Role::King;
            let is_piece = front.role != Role::Pawn;
            let would_capture = worth(board, landed) > worth(board, pinned) || !is_defended(board, landed);
            let cannot_capture = slider != landed && reach(board, pinned).contains(landed) && would_capture;
            let is_taken = self.rest.first().is_some_and(|reply| reply.to() == landed);
            let stays = self.rest.first().is_some_and(|reply| reply.from() != pinned || is_absolute);
            // A greater piece is as good as won, whatever is thrown in to put that off.
            let is_doomed = is_absolute && !is_taken && !self.takes() && worth(board, pinned) > worth(board, landed);
            let can_take = is_taken || reach(board, pinned).contains(landed);
            let is_trade = can_take && slider == landed && worth(board, pinned) <= worth(board, landed);
            let falls = is_doomed || !is_trade && stays && self.wins(pinned, if is_absolute { 2 } else { 1 });
            if cannot_capture && !is_taken && (is_absolute || self.is_only_guard(pinned) && self.takes()) {
                Some(Pattern::CannotBeTaken { front, back })
            } else if is_absolute && is_piece && (reach(board, pinned) & line_of_check).any() {
                Some(Pattern::CannotBeBlocked(front))
            } else if !is_piece || !falls || !reach(board, landed).contains(pinned) {
                None
            } else if slider == landed {
                Some(Pattern::Pins { front, back })
            } else {
                Some(Pattern::AttacksPinned { front, back })
            }
        })
    }

    fn takes(&self) -> bool {
        self.before.victim(self.mv).is_some()
    }

    /// Whether the moved piece is worth more than what it takes.
    fn is_offer(&self) -> bool {
        self.before.victim(self.mv).map_or(0, Role::points) < worth(self.board(), self.mv.to())
    }

    fn is_only_guard(&self, guard: Square) -> bool {
        self.board().attackers(self.mv.to(), self.after.turn()) == guard.bit()
    }

    fn traps(&self) -> Option<Pattern> {
        let earlier = self.before.after_pass();
        let was_trapped = |square| earlier.is_some_and(|earlier| is_trapped(&earlier, square));
        let pieces = self.enemies() & officers(self.board()) & !self.after.pinned();
        let is_caught = |&square: &Square| {
            !self.after.in_check() && self.wins(square, 3) && is_trapped(self.after, square) && !was_trapped(square)
        };
        pieces.into_iter().find(is_caught).map(|square| Pattern::Traps(self.placed(square)))
    }

    /// A guard has to take this piece or answer its check, and then what it guarded falls.
    fn deflects(&self) -> Option<Pattern> {
        let (reply, then, next) = self.sequel()?;
        let square = next.to();
        let is_forced = reply.to() == self.mv.to() || self.after.in_check();
        let is_elsewhere = square != reply.to() && square != self.mv.to();
        let leaves =
            reach(self.board(), reply.from()).contains(square) && !reach(then.board(), reply.to()).contains(square);
        // A piece that is worth more than its taker falls whether it is guarded or not.
        let needed_guard = then.victim(next).is_some_and(|victim| victim.points() <= worth(then.board(), next.from()));
        let pays =
            needed_guard || next.promotion().is_some() || (reply.to() == self.mv.to() && is_mate(&then.after(next)));
        (is_forced && self.is_offer() && is_elsewhere && leaves && pays)
            .then(|| Pattern::Deflects { guard: self.placed(reply.from()), from: square })
    }

    /// A king that is checked on its way to mate is drawn from no duty, unless the mating move takes what it guarded.
    fn draws_off_for_mate(&self) -> bool {
        self.sequel().is_some_and(|(reply, then, next)| reply.to() == self.mv.to() || is_mate(&then.after(next)))
    }

    /// The king, the queen or a rook takes this piece, and is attacked where it then stands.
    fn attracts(&self, prize: &Prize) -> Option<Pattern> {
        let (reply, then, next) = self.sequel()?;
        let square = self.mv.to();
        let piece = self.placed(reply.from());
        let is_attacked =
            reply.to() == square && next.to() != square && reach(then.after(next).board(), next.to()).contains(square);
        let pays = match piece.role {
            // A king that takes back in an even trade is lured only if a piece or the game is lost by it.
            Role::King => self.is_offer() || prize.is_more_than_pawns(),
            Role::Queen | Role::Rook => self.later_moves().nth(1).is_some_and(|later| later.to() == square),
            Role::Pawn | Role::Knight | Role::Bishop => false,
        };
        (is_attacked && pays).then_some(Pattern::Attracts { piece, to: square })
    }

    fn removes_guard(&self) -> Option<Pattern> {
        let (reply, then, next) = self.sequel()?;
        let square = next.to();
        let guard = Placed { role: self.before.victim(self.mv)?, square: self.mv.to() };
        let guarded = reach(self.before.board(), guard.square).contains(square);
        let needed_guard = then.victim(next).is_some_and(|victim| victim.points() <= worth(then.board(), next.from()));
        // Taking a greater piece than the one it guards is the point by itself.
        let is_lesser =
            then.victim(next).is_some_and(|ward| guard.role.points() <= ward.points().max(Role::Knight.points()));
        let is_trade = reply.to() == guard.square && guard.role.points() <= worth(self.board(), guard.square);
        let falls =
            needed_guard && (is_lesser || is_trade) && reply.to() != square && !is_defended(then.board(), square);
        let mates = guard.role != Role::Pawn && is_mate(&then.after(next));
        (guarded && next.from() != guard.square && (falls || mates))
            .then_some(Pattern::RemovesGuard { guard, of: square })
    }

    fn overloads(&self) -> Option<Pattern> {
        let (reply, then, next) = self.sequel()?;
        let square = next.to();
        let is_trade = self.takes() && reply.to() == self.mv.to() && square != reply.to();
        let falls = then.victim(next).is_some() && !is_defended(then.board(), square);
        (is_trade && falls && reach(self.board(), reply.from()).contains(square))
            .then(|| Pattern::Overloads { guard: self.placed(reply.from()), of: square })
    }

    fn comes_between(&self) -> Option<Pattern> {
        let (reply, _, next) = self.sequel()?;
        let square = self.lost?.square.filter(|&square| square == next.to() && square != self.mv.to())?;
        let is_forcing = self.after.in_check() || self.takes();
        let could_take = self.before.is_legal(next) && self.before.victim(next).is_some();
        (is_forcing && could_take && reply.from() != square).then_some(Pattern::ComesBetween(square))
    }

    fn mates_on_back_rank(&self) -> Option<Pattern> {
        is_back_rank_mate(self.after).then_some(Pattern::MatesOnBackRank)
    }

    /// Whether a piece takes the man that has just moved, and is taken in turn.
    fn falls_for_piece(&self) -> bool {
        let square = self.mv.to();
        let is_piece = |reply: &Move| officers(self.board()).contains(reply.from());
        self.rest
            .as_chunks()
            .0
            .iter()
            .any(|[reply, next]| reply.to() == square && next.to() == square && is_piece(reply))
    }

    /// How a move without a motif wins: a guard is overworked or chased off, or a pawn costs a piece.
    fn strains(&self) -> Option<Pattern> {
        let (reply, _, next) = self.sequel()?;
        let is_pawn = self.before.mover(self.mv).role == Role::Pawn;
        if is_pawn && self.mv.to().relative_to(self.before.turn()).rank() == 6 && self.falls_for_piece() {
            return Some(Pattern::CostsPiece(self.mv.to()));
        }
        if reply.to() == self.mv.to() {
            return self.overloads();
        }
        let guard = self.targets().into_iter().find(|target| target.square == reply.from())?;
        let guarded = self.enemies() & reach(self.board(), reply.from());
        (guarded.contains(next.to()) && guard.role != Role::King)
            .then_some(Pattern::ChasesGuard { guard, of: next.to() })
    }

    /// What takes this piece opens the way to the prize.
    fn opens_line(&self, prize: &Prize) -> Option<Pattern> {
        let (reply, then, next) = self.sequel()?;
        then.victim(next).filter(|&role| prize.includes(role) && self.enemies().contains(next.to()))?;
        let is_opened = reply.to() == self.mv.to() && attacks::between(next.from(), next.to()).contains(reply.from());
        is_opened.then(|| Pattern::OpensLine { slider: self.placed(next.from()), target: self.placed(next.to()) })
    }
}

/// Whether the side to move is mated along its back rank, shut in by its own men.
pub fn is_back_rank_mate(position: &Position) -> bool {
    let king = position.king(position.turn());
    let rank = Bitboard::rank(position.turn().back_rank());
    let in_front = attacks::king(king) & !rank;
    // Where other pieces bear on them too, the mate is an attack's doing.
    let exits = in_front & (!position.board().side(position.turn()) | position.board().attacked_by(!position.turn()));
    rank.contains(king) && (position.checkers() & rank).any() && exits.is_empty() && is_mate(position)
}
