//! Correction history: how far the evaluation has been from the search's result in positions like this one.

use outpost_rules::Color;

use super::Params;
use super::frames::Frames;
use super::history::{filled, nudge};

const SLOTS: usize = 1 << 14;
const KINDS: usize = 6;
const LIMIT: i32 = 1024;

/// By kind of likeness, hash and side to move.
pub(super) struct Corrections(Box<[[[i16; 2]; SLOTS]; KINDS]>);

impl Corrections {
    pub fn new() -> Corrections {
        Corrections(filled([[0; 2]; SLOTS]))
    }

    #[inline(always)]
    pub fn of(&self, frames: &Frames, ply: usize, turn: Color, params: &Params) -> i32 {
        let slots = slots(frames, ply);
        let entry = |kind: usize| i32::from(self.0[kind][slots[kind] % SLOTS][turn as usize]);
        let sum = entry(0) * params.pawn_correction()
            + (entry(1) + entry(2)) * params.piece_correction()
            + entry(3) * params.minor_correction()
            + (entry(4) + entry(5)) * params.move_correction();
        sum / 512
    }

    pub fn learn(&mut self, frames: &Frames, ply: usize, turn: Color, bonus: i32) {
        for (table, slot) in self.0.iter_mut().zip(slots(frames, ply)) {
            nudge(&mut table[slot % SLOTS][turn as usize], bonus.clamp(-LIMIT / 4, LIMIT / 4), LIMIT);
        }
    }
}

/// The pawns, each side's pieces, the minor pieces, and the last move after each of this side's last two.
#[inline(always)]
fn slots(frames: &Frames, ply: usize) -> [usize; KINDS] {
    let keys = frames[ply].keys;
    // Replies to one move lie side by side, which suits the cache.
    let moves = |back: usize| frames.before(ply, back).trail.index() * 811 + frames.before(ply, 1).trail.index();
    [keys.pawns(), keys.pieces(Color::White), keys.pieces(Color::Black), keys.minor_pieces(), moves(2), moves(4)]
}
