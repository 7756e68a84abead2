//! What the search remembers about each ply of the current line.

use std::ops::{Index, IndexMut};

use arrayvec::ArrayVec;
use outpost_rules::{Bitboard, Move};

use super::history::Trail;
use super::keys::Keys;
use crate::value::MAX_PLY;

/// Enough that the plies just before the root, which wrap round to the end, are never written.
const FRAMES: usize = 2 * MAX_PLY;

#[derive(Clone, Copy, Default)]
pub(super) struct Frame {
    pub keys: Keys,
    /// `None` in check.
    pub static_eval: Option<i32>,
    /// The squares that the opponent attacks, once the node's moves are being searched.
    pub threats: Bitboard,
    /// The move being searched from here, if it is neither a capture nor a promotion.
    pub quiet_move: Option<Move>,
    /// That move, whatever its kind. It is [`Trail::NONE`] for a pass.
    pub trail: Trail,
    /// How many moves have been tried here so far.
    pub moves_tried: i32,
    /// The latest quiet move to cause a cutoff at this ply.
    pub killer: Option<Move>,
    /// Plies taken off the move being searched.
    pub reduction: i32,
    /// Cutoffs at this ply since the grandparent was entered.
    pub cutoffs: i32,
    /// Whether this position has ever been on the principal variation.
    pub was_pv: bool,
    /// The plies since the last pass, or since the start of the game.
    pub plies_since_pass: usize,
}

pub(super) struct Frames {
    frames: Box<[Frame; FRAMES]>,
    /// For each ply, the best line found from there.
    lines: Vec<ArrayVec<Move, MAX_PLY>>,
}

impl Frames {
    pub fn new() -> Frames {
        Frames { frames: Box::new([Frame::default(); FRAMES]), lines: vec![ArrayVec::new(); MAX_PLY + 2] }
    }

    /// The frame `back` plies before `ply`. Before the root it is an empty one.
    #[inline(always)]
    pub fn before(&self, ply: usize, back: usize) -> &Frame {
        &self[ply.wrapping_sub(back)]
    }

    pub fn line(&self, ply: usize) -> &[Move] {
        &self.lines[ply]
    }

    #[inline]
    pub fn clear_line(&mut self, ply: usize) {
        self.lines[ply].clear();
    }

    /// Makes `mv`, followed by the next ply's line, the best line from `ply`.
    pub fn extend_line(&mut self, ply: usize, mv: Move) {
        let [here, next, ..] = &mut self.lines[ply..] else { return };
        here.clear();
        here.extend([mv].into_iter().chain(next.iter().copied()).take(MAX_PLY));
    }
}

impl Index<usize> for Frames {
    type Output = Frame;

    #[inline(always)]
    fn index(&self, ply: usize) -> &Frame {
        &self.frames[ply % FRAMES]
    }
}

impl IndexMut<usize> for Frames {
    #[inline(always)]
    fn index_mut(&mut self, ply: usize) -> &mut Frame {
        &mut self.frames[ply % FRAMES]
    }
}
