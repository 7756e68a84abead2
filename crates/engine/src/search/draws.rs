//! Draws by rule, as the search sees them.

use outpost_rules::{Bitboard, Color, MoveFilter, Position};

use super::Searcher;
use crate::eval::endgame;

/// What is kept of each position since the start of the game.
#[derive(Clone, Copy)]
pub(super) struct Footprint {
    hash: u64,
    sides: [Bitboard; 2],
}

impl Footprint {
    #[inline(always)]
    pub fn of(position: &Position) -> Footprint {
        Footprint { hash: position.hash(), sides: Color::ALL.map(|color| position.board().side(color)) }
    }
}

impl Searcher {
    /// One repetition is enough inside the tree, where either side could repeat again; before the root it takes two.
    #[inline(always)]
    pub(super) fn is_draw(&self, position: &Position, ply: usize) -> bool {
        if position.quiet_plies() >= 100 {
            return !position.in_check() || position.count_moves() > 0;
        }
        let reach = self.reach(position, ply);
        let mut seen = false;
        let mut back = 4;
        while back <= reach {
            if self.path[self.path.len() - 1 - back].hash == position.hash() {
                if back < ply || seen {
                    return true;
                }
                seen = true;
            }
            back += 2;
        }
        let board = position.board();
        endgame::is_dead(board) || (board.occupied().count() <= 3 && position.has_insufficient_material())
    }

    /// Whether one move brings back a position of this line, so that the side to move has a draw in hand.
    #[inline(always)]
    pub(super) fn can_repeat(&self, position: &Position, ply: usize) -> bool {
        let reach = self.reach(position, ply).min(ply.saturating_sub(1));
        let us = position.turn();
        let mut back = 3;
        while back <= reach {
            let then = &self.path[self.path.len() - 1 - back];
            if then.sides[!us as usize] == position.board().side(!us) && leads_to(position, then) {
                return true;
            }
            back += 2;
        }
        false
    }

    /// How far back a position could be the same. A pass is no move, so nothing repeats across one.
    #[inline(always)]
    fn reach(&self, position: &Position, ply: usize) -> usize {
        (position.quiet_plies() as usize).min(self.frames[ply].plies_since_pass)
    }
}

#[inline(never)]
fn leads_to(position: &Position, then: &Footprint) -> bool {
    let moved = then.sides[position.turn() as usize] ^ position.board().side(position.turn());
    let mut found = false;
    if moved.count() == 2 {
        position.for_each_move(MoveFilter::Quiet, |mv| {
            found |= mv.from().bit() | mv.to().bit() == moved && position.after(mv).hash() == then.hash;
        });
    }
    found
}
