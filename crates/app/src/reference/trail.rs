//! Looks for one position in many games. They begin alike, so the common beginnings are played only once.

use std::ops::ControlFlow;

use outpost_rules::{Move, Position};

use super::Block;
use super::block::arrival;
use crate::games::Target;

/// Half a kilobyte each.
const MOST_FORKS: usize = 1 << 14;
/// A line is remembered one move further once so many games have gone on from its end.
const GAMES_FOR_A_FORK: u8 = 3;

pub(super) struct Trail {
    target: Target,
    /// The first is the usual start.
    forks: Vec<Fork>,
    /// For each fork, the one that each packed move leads to, or else 0.
    links: Vec<[u16; 256]>,
    positions: Vec<Position>,
}

struct Fork {
    /// What led to it.
    mv: Option<Move>,
    /// Whether it is the target, once that is settled for all games that come here.
    verdict: Option<bool>,
    games: u8,
}

impl Trail {
    pub fn to(position: Position) -> Trail {
        let mut trail = Trail { target: position.into(), forks: Vec::new(), links: Vec::new(), positions: Vec::new() };
        trail.add(Position::default(), None);
        trail
    }

    /// As [`Block::arrival`].
    pub fn arrival(&mut self, block: &Block, place: usize) -> Option<(usize, Option<Move>)> {
        let row = &block.rows[place];
        if !self.target.may_be_in(&row.footprint) {
            return None;
        } else if !block.text(row.start).is_empty() {
            return block.arrival(place, &self.target);
        }
        let (bytes, mut at, mut ply) = (block.packed_moves(place), 0, 0);
        loop {
            let verdict = self.forks[at].verdict;
            if verdict == Some(false) {
                return None;
            }
            let Some(next) = bytes.get(ply).and_then(|&byte| self.step(at, byte)) else {
                let (more, mv) = arrival(self.positions[at], &bytes[ply..], &self.target)?;
                return Some((ply + more, mv));
            };
            if verdict == Some(true) {
                return Some((ply, self.forks[next].mv));
            }
            (at, ply) = (next, ply + 1);
        }
    }

    /// `None` for a move that is rare so far, or takes two bytes.
    fn step(&mut self, from: usize, byte: u8) -> Option<usize> {
        if let known @ 1.. = self.links[from][usize::from(byte)] {
            return Some(known.into());
        } else if self.forks[from].games < GAMES_FOR_A_FORK || self.forks.len() == MOST_FORKS {
            self.forks[from].games = self.forks[from].games.saturating_add(1);
            return None;
        }
        let mut position = self.positions[from];
        let mv = position.unpack_move(&mut &[byte][..])?;
        position.play(mv);
        self.links[from][usize::from(byte)] = self.forks.len() as u16;
        self.add(position, Some(mv));
        Some(self.forks.len() - 1)
    }

    fn add(&mut self, position: Position, mv: Option<Move>) {
        let verdict = match self.target.watch()(&position) {
            ControlFlow::Break(ply) => Some(ply.is_some()),
            ControlFlow::Continue(()) => None,
        };
        self.forks.push(Fork { mv, verdict, games: 0 });
        self.links.push([0; 256]);
        self.positions.push(position);
    }
}
