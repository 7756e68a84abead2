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

/// What a quiet move's history depends on, besides the move.
#[derive(Clone, Copy)]
pub(super) struct Context {
    /// The squares that the opponent attacks.
    pub threats: Bitboard,
    /// The moves made one, two and four plies ago.
    pub earlier: [Option<Trail>; 3],
    pub continuation_weight: i32,
}

pub(super) struct Histories {
    /// By side, squares, and whether each square is attacked.
    quiet: Vec<i16>,
    /// By an earlier move and this one.
    continuation: Vec<[i16; TRAILS]>,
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
        Histories { quiet: vec![0; 8 << 12], continuation: vec![[0; TRAILS]; TRAILS + 1], noisy: vec![[0; 6]; TRAILS] }
    }

    #[inline]
    pub fn quiet(&self, position: &Position, context: &Context, mv: Move) -> i32 {
        let trail = Trail::new(position, mv).index();
        // The extra last row stays zero, and stands for a move that was not made.
        let after = |earlier: Option<Trail>| i32::from(self.continuation[earlier.map_or(TRAILS, Trail::index)][trail]);
        let continuation = after(context.earlier[0]) + after(context.earlier[1]) + after(context.earlier[2]) / 2;
        i32::from(self.quiet[quiet_index(position, context, mv)]) + continuation * context.continuation_weight / 100
    }

    #[inline]
    pub fn noisy(&self, position: &Position, mv: Move) -> i32 {
        self.noisy[Trail::new(position, mv).index()][victim_index(position, mv)].into()
    }

    pub fn reward_quiet(&mut self, position: &Position, context: &Context, mv: Move, bonus: i32) {
        nudge(&mut self.quiet[quiet_index(position, context, mv)], bonus, LIMIT);
        let trail = Trail::new(position, mv).index();
        for earlier in context.earlier.into_iter().flatten() {
            nudge(&mut self.continuation[earlier.index()][trail], bonus, LIMIT);
        }
    }

    pub fn reward_noisy(&mut self, position: &Position, mv: Move, bonus: i32) {
        nudge(&mut self.noisy[Trail::new(position, mv).index()][victim_index(position, mv)], bonus, LIMIT);
    }
}

#[inline]
fn quiet_index(position: &Position, context: &Context, mv: Move) -> usize {
    let attacked = |square| usize::from(context.threats.contains(square));
    let situation = (position.turn() as usize) << 2 | attacked(mv.from()) << 1 | attacked(mv.to());
    situation << 12 | mv.from().index() << 6 | mv.to().index()
}

/// A promotion that captures nothing takes the king's slot.
#[inline]
fn victim_index(position: &Position, mv: Move) -> usize {
    position.victim(mv).unwrap_or(Role::King) as usize
}
