//! Which moves have worked elsewhere in the tree. Each table's entries drift towards a limit, so new results count most.

use outpost_rules::{Bitboard, Color, Move, Position, Role};

const LIMIT: i32 = 16_384;
const PAWN_STRUCTURES: usize = 512;
/// The piece-and-target pairs, rounded up so that an index needs no check. The last stands for no move.
const TRAILS: usize = 1024;

/// A move reduced to its piece and target, which is what carries over between positions.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Trail(u16);

impl Trail {
    /// A pass, or a move before the root.
    pub const NONE: Trail = Trail(12 * 64);

    #[inline(always)]
    pub fn new(position: &Position, mv: Move) -> Trail {
        Trail((position.mover(mv).index() * 64 + mv.to().index()) as u16)
    }

    #[inline(always)]
    pub fn index(self) -> usize {
        usize::from(self.0) % TRAILS
    }

    /// Whether `mv` lands where this move did.
    #[inline(always)]
    pub fn shares_target(self, mv: Move) -> bool {
        self != Trail::NONE && self.index() % 64 == mv.to().index()
    }
}

impl Default for Trail {
    fn default() -> Trail {
        Trail::NONE
    }
}

/// What a quiet move's history depends on, besides the move.
#[derive(Clone, Copy)]
pub(super) struct Context {
    pub turn: Color,
    /// The squares that the opponent attacks.
    pub threats: Bitboard,
    pub pawn_key: usize,
    /// The moves made one, two and four plies ago.
    pub earlier: [Trail; 3],
}

type ByTrail = [i16; TRAILS];

pub(super) struct Histories {
    /// By side, squares, and whether each square is attacked.
    quiet: Box<[i16; 8 << 12]>,
    /// By an earlier move and this one. The row for no move stays zero.
    continuation: Vec<ByTrail>,
    by_pawns: Box<[ByTrail; PAWN_STRUCTURES]>,
    /// By victim, piece and target.
    noisy: Box<[ByTrail; 6]>,
}

/// The rows of history that bear on the quiet moves of one node.
pub(super) struct QuietScores<'a> {
    context: &'a Context,
    quiet: &'a [i16; 8 << 12],
    continuations: [&'a ByTrail; 3],
    by_pawns: &'a ByTrail,
}

impl QuietScores<'_> {
    #[inline(always)]
    pub fn of(&self, mv: Move, trail: Trail) -> i32 {
        let [last, own_last, own_earlier] = self.continuations.map(|row| i32::from(row[trail.index()]));
        let by_pawns = i32::from(self.by_pawns[trail.index()]);
        i32::from(self.quiet[quiet_index(self.context, mv)]) + last + own_last + ((own_earlier + by_pawns) >> 1)
    }
}

/// Moves `entry` by `bonus`, less so the nearer it already is to `limit`.
#[inline(always)]
pub(super) fn nudge(entry: &mut i16, bonus: i32, limit: i32) {
    let bonus = bonus.clamp(-limit, limit);
    *entry = (i32::from(*entry) + bonus - i32::from(*entry) * bonus.abs() / limit) as i16;
}

/// A table that is made on the heap, as the stack is small in a browser.
pub(super) fn filled<T: Clone, const N: usize>(value: T) -> Box<[T; N]> {
    vec![value; N].try_into().unwrap_or_else(|_| unreachable!("the vector has N items"))
}

impl Histories {
    pub fn new() -> Histories {
        Histories {
            quiet: filled(0),
            continuation: vec![[0; TRAILS]; Trail::NONE.index() + 1],
            by_pawns: filled([0; TRAILS]),
            noisy: filled([0; TRAILS]),
        }
    }

    #[inline(always)]
    pub fn quiet<'a>(&'a self, context: &'a Context) -> QuietScores<'a> {
        QuietScores {
            context,
            quiet: &self.quiet,
            continuations: context.earlier.map(|earlier| &self.continuation[earlier.index()]),
            by_pawns: &self.by_pawns[context.pawn_key % PAWN_STRUCTURES],
        }
    }

    #[inline(always)]
    pub fn noisy(&self, position: &Position, mv: Move) -> i32 {
        self.noisy[victim_index(position, mv)][Trail::new(position, mv).index()].into()
    }

    pub fn reward_quiet(&mut self, context: &Context, mv: Move, trail: Trail, bonus: i32) {
        self.reward_squares(context, mv, bonus);
        self.reward_continuations(context, trail, bonus);
        nudge(&mut self.by_pawns[context.pawn_key % PAWN_STRUCTURES][trail.index()], bonus, LIMIT);
    }

    #[inline]
    pub fn reward_squares(&mut self, context: &Context, mv: Move, bonus: i32) {
        nudge(&mut self.quiet[quiet_index(context, mv)], bonus, LIMIT);
    }

    #[inline]
    pub fn reward_continuations(&mut self, context: &Context, trail: Trail, bonus: i32) {
        for earlier in context.earlier {
            if earlier != Trail::NONE {
                nudge(&mut self.continuation[earlier.index()][trail.index()], bonus, LIMIT);
            }
        }
    }

    pub fn reward_noisy(&mut self, position: &Position, mv: Move, bonus: i32) {
        nudge(&mut self.noisy[victim_index(position, mv)][Trail::new(position, mv).index()], bonus, LIMIT);
    }
}

#[inline(always)]
fn quiet_index(context: &Context, mv: Move) -> usize {
    let attacked = |square| usize::from(context.threats.contains(square));
    let situation = (context.turn as usize) << 2 | attacked(mv.from()) << 1 | attacked(mv.to());
    (situation << 12) | (usize::from(mv.bits()) % (1 << 12))
}

/// A promotion that captures nothing takes the king's slot.
#[inline(always)]
fn victim_index(position: &Position, mv: Move) -> usize {
    position.victim(mv).unwrap_or(Role::King) as usize
}
