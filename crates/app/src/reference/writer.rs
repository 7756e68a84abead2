//! Gathers packed games into blocks.

use std::mem::take;

use fnv::{FnvHashMap, FnvHashSet};

use super::block::{LABELS, Row};
use super::{Block, Covered, PackedGame, Remainder};

/// So few that their texts can be numbered in 16 bits.
const GAMES_A_BLOCK: usize = 4096;
const _: () = assert!(GAMES_A_BLOCK * (LABELS + 1) <= 1 << 16);

#[derive(Debug, Default)]
pub struct BlockWriter {
    known: FnvHashSet<u64>,
    block: Block,
    numbers: FnvHashMap<String, u16>,
    remainder: Remainder,
    remainder_bytes: usize,
    full: Vec<(Block, Remainder)>,
}

impl BlockWriter {
    /// Takes note of a block that the collection already has.
    pub fn know(&mut self, block: &Block) {
        self.known.extend(block.identities());
    }

    /// All the wanted games of a passage have been added.
    pub(crate) fn cover(&mut self, passage: Covered) {
        self.block.covered.push(passage);
    }

    /// Says whether the game is new.
    pub fn add(&mut self, game: PackedGame) -> bool {
        let PackedGame { identity, labels, start, details, footprint, plies, moves, rest } = game;
        if !self.known.insert(identity) {
            return false;
        }
        let (labels, start) = (labels.map(|text| self.number(text)), self.number(start));
        self.block.moves.extend(moves);
        let (identity, moves_end) = (identity.to_le_bytes(), self.block.moves.len() as u32);
        self.block.rows.push(Row { identity, labels, start, details, footprint, plies, moves_end });
        self.remainder_bytes += rest.bytes();
        self.remainder.0.push(rest);
        let bytes = self.remainder_bytes + self.block.moves.len();
        if self.block.games() == GAMES_A_BLOCK || bytes >= Remainder::FULL_BYTES {
            self.end_block();
        }
        true
    }

    /// Those that have filled up since the last call.
    pub fn take_blocks(&mut self) -> Vec<(Block, Remainder)> {
        take(&mut self.full)
    }

    /// Ends the block in hand, however few games it has, unless it has none.
    pub fn end_block(&mut self) {
        if self.block.games() > 0 {
            self.full.push((take(&mut self.block), take(&mut self.remainder)));
        }
        self.numbers.clear();
        self.remainder_bytes = 0;
    }

    fn number(&mut self, text: String) -> u16 {
        let block = &mut self.block;
        *self.numbers.entry(text).or_insert_with_key(|text| {
            block.texts.push_str(text);
            block.text_ends.push(block.texts.len() as u32);
            (block.text_ends.len() - 1) as u16
        })
    }
}
