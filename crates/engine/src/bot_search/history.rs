//! Which moves have worked elsewhere in the tree. Each table's entries drift towards a limit, so new results count most.

use outpost_rules::{Bitboard, Move, Position, Role};

const LIMIT: i32 = 16_384;
pub(super) const TRAILS: usize = 12 * 64;

/// A move reduced to its piece and target, which is what carries over between positions.
#[derive(Clone, Copy)]
pub(super) struct Trail(u16);

impl Trail {
    #[inline]
    pub fn new(position: &Position, mv: Move) -> Trail {
        Trail((position.mover(mv).index() * 64 + mv.to().index()) as u16)
    }

    #[inline]
    pub fn index(self) -> usize {
        self.0.into()
    }
}

pub(super) struct Histories {
    /// By side, squares, and whether each square is attacked.
    quiet: Vec<i16>,
    /// By piece, target and victim.
    noisy: Vec<[i16; 6]>,
}

/// Moves `entry` by `bonus`, less so the nearer it already is to `limit`.
#[inline]
pub(super) fn nudge(entry: &mut i16, bonus: i32, limit: i32) {
    let bonus = bonus.clamp(-limit, limit);
    *entry = (i32::from(*entry) + bonus - i32::from(*entry) * bonus.abs() / limit) as i16;
}

impl Histories {
    pub fn new() -> Histories {
        Histories { quiet: vec![0; 8 << 12], noisy: vec![[0; 6]; TRAILS] }
    }

    #[inline]
    pub fn quiet(&self, position: &Position, threats: Bitboard, mv: Move) -> i32 {
        self.quiet[quiet_index(position, threats, mv)].into()
    }

    #[inline]
    pub fn noisy(&self, position: &Position, mv: Move) -> i32 {
        self.noisy[Trail::new(position, mv).index()][victim_index(position, mv)].into()
    }

    pub fn reward_quiet(&mut self, position: &Position, threats: Bitboard, mv: Move, bonus: i32) {
        nudge(&mut self.quiet[quiet_index(position, threats, mv)], bonus, LIMIT);
    }

    pub fn reward_noisy(&mut self, position: &Position, mv: Move, bonus: i32) {
        nudge(&mut self.noisy[Trail::new(position, mv).index()][victim_index(position, mv)], bonus, LIMIT);
    }
}

#[inline]
fn quiet_index(position: &Position, threats: Bitboard, mv: Move) -> usize {
    let attacked = |square| usize::from(threats.contains(square));
    let situation = (position.turn() as usize) << 2 | attacked(mv.from()) << 1 | attacked(mv.to());
    situation << 12 | mv.from().index() << 6 | mv.to().index()
}

/// A promotion that captures nothing takes the king's slot.
#[inline]
fn victim_index(position: &Position, mv: Move) -> usize {
    position.victim(mv).unwrap_or(Role::King) as usize
}
