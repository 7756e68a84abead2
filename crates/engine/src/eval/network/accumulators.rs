//! Each side's sums along the current line. A move is only noted; the sums are brought up to date when a position is
//! evaluated, which many never are.

use arrayvec::ArrayVec;
use outpost_rules::{Bitboard, Color, Position, Role};

use super::kernels::Kernels;
use super::{Network, Row, View, stage};
use crate::eval::Change;

/// How one ply's sums follow from the last.
#[derive(Clone, Copy)]
struct Link {
    /// `None` at the start of the line.
    change: Option<Change>,
    is_current: [bool; 2],
}

/// The sums that a view last had, with the pieces that they count. A king that comes back finds few of them changed.
#[derive(Clone)]
struct Snapshot {
    sums: Row,
    pieces: [Bitboard; 12],
}

pub(crate) struct Accumulators {
    network: &'static Network,
    kernels: Kernels,
    /// By ply, then by viewer. It grows to the longest line seen.
    sums: Vec<[Row; 2]>,
    links: Vec<Link>,
    snapshots: Vec<Snapshot>,
}

impl Accumulators {
    pub fn new(network: &'static Network) -> Accumulators {
        let empty = Snapshot { sums: network.bias, pieces: [Bitboard::EMPTY; 12] };
        let snapshots = vec![empty; View::COUNT];
        Accumulators { network, kernels: Kernels::fastest(), sums: Vec::new(), links: Vec::new(), snapshots }
    }

    /// Starts a new line.
    pub fn reset(&mut self) {
        self.links.clear();
        self.links.push(Link { change: None, is_current: [false; 2] });
    }

    #[inline]
    pub fn push(&mut self, change: Change) {
        self.links.push(Link { change: Some(change), is_current: [false; 2] });
    }

    #[inline]
    pub fn pop(&mut self) {
        self.links.pop();
    }

    /// `position` must be the one that the line has reached.
    pub fn evaluate(&mut self, position: &Position) -> i32 {
        if self.sums.len() < self.links.len() {
            self.grow();
        }
        for viewer in Color::ALL {
            self.catch_up(position, viewer);
        }
        let sums = &self.sums[self.links.len() - 1];
        let us = position.turn();
        self.network.stacks[stage(position)].evaluate(self.kernels, [&sums[us as usize], &sums[!us as usize]])
    }

    #[cold]
    fn grow(&mut self) {
        self.sums.resize(self.links.len(), [Row::ZEROS; 2]);
    }

    #[inline]
    fn catch_up(&mut self, position: &Position, viewer: Color) {
        let side = viewer as usize;
        let view = View::new(viewer, position.king(viewer));
        let top = self.links.len() - 1;
        let mut known = top;
        while !self.links[known].is_current[side] {
            if self.links[known].change.is_none_or(|change| needs_fresh_sums(&change, viewer)) {
                return self.refresh(position, view);
            }
            known -= 1;
        }

        let inputs = &self.network.inputs[..];
        let row = |(piece, square)| &inputs[view.input(piece, square)];
        for ply in known + 1..=top {
            let [before, after, ..] = &mut self.sums[ply - 1..] else { return };
            let link = &mut self.links[ply];
            let Some(Change { placed, lifted, also_lifted, .. }) = link.change else { return };
            let (after, before) = (&mut after[side], &before[side]);
            match also_lifted {
                None => self.kernels.update(after, before, row(placed), [row(lifted)]),
                Some(victim) => self.kernels.update(after, before, row(placed), [row(lifted), row(victim)]),
            }
            link.is_current[side] = true;
        }
    }

    #[inline(never)]
    fn refresh(&mut self, position: &Position, view: View) {
        let snapshot = &mut self.snapshots[view.index()];
        let mut added = ArrayVec::<&Row, 64>::new();
        let mut removed = ArrayVec::<&Row, 64>::new();
        for color in Color::ALL {
            for role in Role::ALL {
                let piece = role.of(color);
                let now = position.board().pieces(color, role);
                let then = std::mem::replace(&mut snapshot.pieces[piece.index()], now);
                for square in now & !then {
                    added.push(&self.network.inputs[view.input(piece, square)]);
                }
                for square in then & !now {
                    removed.push(&self.network.inputs[view.input(piece, square)]);
                }
            }
        }
        let (top, side) = (self.links.len() - 1, view.viewer as usize);
        self.kernels.refresh(&mut snapshot.sums, &mut self.sums[top][side], &added, &removed);
        self.links[top].is_current[side] = true;
    }
}

/// A king that changes its side's view changes all of its inputs. Castling is too rare to deserve its own update.
#[inline]
fn needs_fresh_sums(change: &Change, viewer: Color) -> bool {
    let (mover, from) = change.lifted;
    let changes_view = mover == Role::King.of(viewer) && View::new(viewer, from) != View::new(viewer, change.placed.1);
    changes_view || change.also_placed.is_some()
}

#[cfg(test)]
mod tests {
    use outpost_rules::{Board, Random, Setup};

    use super::*;

    fn fresh(position: &Position) -> i32 {
        Network::shipped().evaluate_each(&[*position])[0]
    }

    fn swap_colours(position: &Position) -> Position {
        let mut setup = Setup { turn: !position.turn(), ..Setup::new(Board::EMPTY) };
        for (square, piece) in position.board().iter() {
            setup.board.set(square.relative_to(Color::Black), Some(piece.role.of(!piece.color)));
        }
        setup.try_into().unwrap()
    }

    #[test]
    fn incremental_equals_fresh_and_colours_are_treated_alike() {
        let mut random = Random::new(3);
        let mut accumulators = Accumulators::new(Network::shipped());
        for id in (0..960).step_by(16) {
            let mut line = vec![Position::chess960(id).unwrap()];
            accumulators.reset();
            while line.len() < 120 {
                let position = line[line.len() - 1];
                let Some(&mv) = random.choose(&position.legal_moves()) else { break };
                if line.len() > 1 && random.chance(20) {
                    accumulators.pop();
                    line.pop();
                    continue;
                }
                accumulators.push(Change::of(&position, mv));
                let position = position.after(mv);
                line.push(position);
                // Skipping some positions leaves several updates waiting.
                if random.chance(40) {
                    assert_eq!(accumulators.evaluate(&position), fresh(&position), "{position}");
                    assert_eq!(fresh(&position), fresh(&swap_colours(&position)), "{position}");
                }
            }
        }
    }
}
