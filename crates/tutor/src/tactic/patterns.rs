//! The geometry behind a tactic. A pattern counts only if the line goes on to profit from it.

use outpost_rules::{Bitboard, Board, History, Move, Position, Role, Square, attacks};

use super::Motif;
use crate::words::{self, piece_on};

/// Patterns are looked for in the winner's first four moves.
const DEEPEST_PLY: usize = 6;

#[derive(Clone, Debug)]
pub struct Pattern {
    pub motif: Motif,
    pub ply: usize,
    /// Follows the move's name: “forks the king and the rook on a8”.
    pub clause: String,
}

/// One of the winner's moves, in its line.
struct Step<'a> {
    before: &'a Position,
    mv: Move,
    after: &'a Position,
    rest: &'a [Move],
}

pub fn find(proof: &History, just_lost: Option<Role>) -> Vec<Pattern> {
    let mut found: Vec<Pattern> = Vec::new();
    for (ply, (before, mv)) in proof.steps().enumerate().take(DEEPEST_PLY + 1).step_by(2) {
        let step = Step { before, mv, after: &proof.positions()[ply + 1], rest: &proof.moves()[ply + 1..] };
        for motif in Motif::ALL {
            let clause = match motif {
                _ if mv.is_castle() || found.iter().any(|pattern| pattern.motif == motif) => None,
                Motif::HangingPiece => step.takes_hanging_piece(just_lost).filter(|_| ply == 0),
                Motif::Fork => step.forks(),
                Motif::Skewer => step.skewers(),
                Motif::DiscoveredAttack => step.uncovers().or_else(|| step.clears_line()),
                Motif::Pin => step.exploits_pin(),
                Motif::TrappedPiece => step.traps(),
            };
            found.extend(clause.map(|clause| Pattern { motif, ply, clause }));
        }
    }
    found
}

fn worth(board: &Board, square: Square) -> i32 {
    board.role_at(square).map_or(0, |role| if role == Role::King { 100 } else { role.points() })
}

fn reach(board: &Board, square: Square) -> Bitboard {
    board.piece_at(square).map_or(Bitboard::EMPTY, |piece| attacks::of(piece, square, board.occupied()))
}

/// Whether a piece of its own side could take back, looking through the attacker.
fn is_defended(board: &Board, square: Square) -> bool {
    let Some(piece) = board.piece_at(square) else { return false };
    let without = |attacker| {
        let mut rest = *board;
        rest.set(attacker, None);
        rest.attackers(square, piece.color).any()
    };
    board.attackers(square, piece.color).any() || board.attackers(square, !piece.color).into_iter().any(without)
}

fn is_in_danger(board: &Board, square: Square) -> bool {
    let attackers = board.piece_at(square).map_or(Bitboard::EMPTY, |piece| board.attackers(square, !piece.color));
    attackers.into_iter().any(|attacker| worth(board, attacker) < worth(board, square) || !is_defended(board, square))
}

/// The piece that `slider` would attack if `front` stepped aside.
fn behind(board: &Board, slider: Square, front: Square) -> Option<Square> {
    let piece = board.piece_at(slider)?;
    let through = attacks::of(piece, slider, board.occupied() & !front.bit()) & !reach(board, slider);
    (through & board.side(!piece.color)).first()
}

impl Step<'_> {
    fn board(&self) -> &Board {
        self.after.board()
    }

    fn enemies(&self) -> Bitboard {
        self.board().side(self.after.turn())
    }

    fn own(&self) -> Bitboard {
        self.board().side(self.before.turn())
    }

    fn name(&self, square: Square) -> String {
        piece_on(self.after, square)
    }

    /// The winner's moves after this one.
    fn later_moves(&self) -> impl Iterator<Item = Move> {
        self.rest.iter().copied().skip(1).step_by(2)
    }

    /// Whether one of the winner's next `moves` moves captures the piece that now stands on `square`.
    fn wins(&self, mut square: Square, moves: usize) -> bool {
        self.rest.as_chunks().0.iter().take(moves).any(|[reply, next]| {
            square = if reply.from() == square { reply.to() } else { square };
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

    fn takes_hanging_piece(&self, just_lost: Option<Role>) -> Option<String> {
        let victim = self.before.victim(self.mv).filter(|&role| role != Role::Pawn)?;
        let is_extra = victim.points() > just_lost.map_or(0, Role::points) || self.puts_off_a_capture();
        let is_free = is_extra && !is_defended(self.before.board(), self.mv.to());
        is_free.then(|| format!("takes the undefended {} on {}", victim.name(), self.mv.to()))
    }

    fn forks(&self) -> Option<String> {
        let (board, from) = (self.board(), self.mv.to());
        let is_target = |&square: &Square| {
            let is_loose = !is_defended(board, square) && !reach(board, square).contains(from);
            board.role_at(square) != Some(Role::Pawn) && (worth(board, square) > worth(board, from) || is_loose)
        };
        let mut targets: Vec<_> = (reach(board, from) & self.enemies()).into_iter().filter(is_target).collect();
        targets.sort_by_key(|&square| -worth(board, square));
        let pays = !is_in_danger(board, from) && targets.iter().any(|&target| self.wins(target, 2));
        let names: Vec<_> = targets.iter().map(|&square| self.name(square)).collect();
        // Taking the forking piece is no escape if that costs a greater one.
        let is_taken_dearly = self.rest.first().is_some_and(|reply| {
            reply.to() == from && worth(board, reply.from()) > worth(board, from) && self.wins(reply.from(), 1)
        });
        (targets.len() > 1 && (pays || is_taken_dearly)).then(|| format!("forks {}", words::list(&names)))
    }

    fn skewers(&self) -> Option<String> {
        let (board, [reply, next, ..]) = (self.board(), self.rest) else { return None };
        let (slider, front, back) = (next.from(), reply.from(), next.to());
        let in_line = reach(board, slider).contains(front) && behind(board, slider, front) == Some(back);
        (in_line && worth(board, front) > worth(board, back))
            .then(|| format!("skewers {} to {}", self.name(front), self.name(back)))
    }

    fn uncovers(&self) -> Option<String> {
        (self.own() & !self.mv.to().bit()).into_iter().find_map(|slider| {
            let target =
                (reach(self.board(), slider) & !reach(self.before.board(), slider) & self.enemies()).first()?;
            if self.board().role_at(target) == Some(Role::King) {
                return Some(format!("gives a discovered check from {}", self.name(slider)));
            }
            let strikes = self.later_moves().take(2).any(|next| (next.from(), next.to()) == (slider, target));
            strikes.then(|| format!("makes a discovered attack by {} on {}", self.name(slider), self.name(target)))
        })
    }

    /// A discovered attack along a line with a second blocker, which leaves it to take back.
    fn clears_line(&self) -> Option<String> {
        let [reply, next, ..] = self.rest else { return None };
        let line = attacks::between(next.from(), next.to());
        let both_leave = line.contains(self.mv.from()) && line.contains(reply.from()) && reply.to() == self.mv.to();
        (both_leave && self.enemies().contains(next.to()))
            .then(|| format!("sets up a discovered attack by {} on {}", self.name(next.from()), self.name(next.to())))
    }

    fn exploits_pin(&self) -> Option<String> {
        let (board, landed) = (self.board(), self.mv.to());
        let king = self.after.king(self.after.turn());
        let is_only_checker = self.after.checkers() == landed.bit();
        let line_of_check = if is_only_checker { attacks::between(landed, king) } else { Bitboard::EMPTY };
        let pins = self.own().into_iter().flat_map(|slider| {
            let fronts = (reach(board, slider) & self.enemies()).into_iter();
            fronts.filter_map(move |front| Some((slider, front, behind(board, slider, front)?)))
        });
        pins.filter(|&(slider, front, back)| worth(board, back) > worth(board, front).max(worth(board, slider)))
            .find_map(|(slider, front, back)| {
                let is_absolute = board.role_at(back) == Some(Role::King);
                let would_capture = worth(board, landed) > worth(board, front) || !is_defended(board, landed);
                let cannot_capture = slider != landed && reach(board, front).contains(landed) && would_capture;
                let is_attacked_now = reach(board, landed).contains(front) && board.role_at(front) != Some(Role::Pawn);
                let stays = self.rest.first().is_some_and(|reply| reply.from() != front || is_absolute);
                let (pinned, to) = (self.name(front), self.name(back));
                if is_absolute && cannot_capture {
                    Some(format!("cannot be taken, as {pinned} is pinned to the king"))
                } else if is_absolute
                    && board.role_at(front) != Some(Role::Pawn)
                    && (reach(board, front) & line_of_check).any()
                {
                    Some(format!("cannot be blocked, as {pinned} is pinned to the king"))
                } else if is_attacked_now && stays && self.wins(front, if is_absolute { 2 } else { 1 }) {
                    Some(match slider == landed {
                        true => format!("pins {pinned} to {to}"),
                        false => format!("attacks {pinned}, which is pinned to {to}"),
                    })
                } else {
                    None
                }
            })
    }

    fn traps(&self) -> Option<String> {
        let (board, replies) = (self.board(), self.after.legal_moves());
        let escapes = |mv: &Move| {
            worth(board, mv.to()) >= worth(board, mv.from()) || !is_in_danger(self.after.after(*mv).board(), mv.to())
        };
        let pieces = self.enemies() & !board.role(Role::Pawn) & !board.role(Role::King) & !self.after.pinned();
        let trapped = pieces.into_iter().find(|&square| {
            let has_escape = || replies.iter().filter(|mv| mv.from() == square).any(escapes);
            !self.after.in_check() && self.wins(square, 1) && is_in_danger(board, square) && !has_escape()
        })?;
        Some(format!("traps {}", self.name(trapped)))
    }
}
