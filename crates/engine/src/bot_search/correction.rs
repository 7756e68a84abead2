//! Correction history: how far the evaluation has been from the search's result in positions like this one.

use outpost_rules::{Color, Position, Role};

use super::history::{TRAILS, Trail, nudge};

const BITS: u32 = 14;
const LIMIT: i32 = 1024;
/// Entries for the pawns, each side's pieces and the last two moves count this many 512ths of an evaluation unit.
const WEIGHTS: [i32; 4] = [36, 28, 28, 28];

pub(super) struct Corrections(Vec<i16>);

impl Corrections {
    pub fn new() -> Corrections {
        Corrections(vec![0; (2 * WEIGHTS.len()) << BITS])
    }

    #[inline]
    pub fn of(&self, position: &Position, earlier: [Option<Trail>; 2]) -> i32 {
        let entries = slots(position, earlier).map(|slot| i32::from(self.0[slot]));
        entries.into_iter().zip(WEIGHTS).map(|(entry, weight)| entry * weight).sum::<i32>() / 512
    }

    /// `error` is the search's value less the corrected evaluation.
    pub fn learn(&mut self, position: &Position, earlier: [Option<Trail>; 2], depth: i32, error: i32) {
        let bonus = (error * depth / 8).clamp(-LIMIT / 4, LIMIT / 4);
        for slot in slots(position, earlier) {
            nudge(&mut self.0[slot], bonus, LIMIT);
        }
    }
}

#[inline]
fn slots(position: &Position, earlier: [Option<Trail>; 2]) -> [usize; 4] {
    let board = position.board();
    let pawns = board.role(Role::Pawn);
    let pieces = |color| {
        let pieces = board.side(color) & !pawns;
        pieces.0 ^ (pieces & (board.role(Role::Rook) | board.role(Role::Knight))).0.rotate_left(29)
    };
    let trail = |trail: Option<Trail>| trail.map_or(TRAILS, Trail::index) as u64;
    let slot = |table: usize, key: u64| {
        let scattered = (key ^ key >> 31).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - BITS);
        (table << BITS | scattered as usize) << 1 | position.turn() as usize
    };
    [
        slot(0, pawns.0 ^ board.pieces(Color::White, Role::Pawn).0.rotate_left(29)),
        slot(1, pieces(Color::White)),
        slot(2, pieces(Color::Black)),
        slot(3, trail(earlier[0]) << 10 | trail(earlier[1])),
    ]
}
