//! What a block's games have beyond what is searched: all their tags, and any notes.

use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::decompress_to_vec_with_limit;
use outpost_rules::pgn::{self, Skimmed};
use outpost_rules::{GameTree, Variant};
use serde::{Deserialize, Serialize};

use super::Block;
use super::block::{sealed, unsealed};

const MARK: &[u8] = b"Outpost remainder 1\n";
/// The fastest, since it is most of an import's time where games have clocks.
const DEFLATE_LEVEL: u8 = 1;
/// A block ends once it has passed [`Remainder::FULL_BYTES`], by one game at most, whose export may be longer than it.
const MOST_BYTES: usize = Remainder::FULL_BYTES + 4 * pgn::MOST_GAME_BYTES;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) enum Rest {
    /// The packed moves are all the rest. Each name and each value ends a line.
    Tags(String),
    Pgn(String),
}

/// For the games of one block, in their order.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Remainder(pub(super) Vec<Rest>);

impl Rest {
    /// The game must have been replayed, so that any fault is known.
    pub fn of(game: &Skimmed<'_>) -> Rest {
        match game.strict_move_text() {
            Some(text) if !text.contains(['{', '$', '!', '?']) => {
                let mut lines = String::with_capacity(256);
                game.for_each_tag(|name, value| lines.extend([name, "\n", value, "\n"]));
                Rest::Tags(lines)
            }
            Some(_) => Rest::Pgn(game.to_pgn()),
            None => Rest::Pgn(game.whole().to_saved()),
        }
    }

    pub fn bytes(&self) -> usize {
        let (Rest::Tags(text) | Rest::Pgn(text)) = self;
        text.len()
    }
}

impl Remainder {
    pub(super) const FULL_BYTES: usize = 4 << 20;

    pub fn to_bytes(&self) -> Vec<u8> {
        sealed(MARK, &compress_to_vec(&postcard::to_allocvec(self).unwrap_or_default(), DEFLATE_LEVEL))
    }

    /// `None` if they are damaged, or of another format.
    pub fn from_bytes(bytes: &[u8]) -> Option<Remainder> {
        postcard::from_bytes(&decompress_to_vec_with_limit(unsealed(MARK, bytes)?, MOST_BYTES).ok()?).ok()
    }

    /// Whether they are undamaged, which is much quicker to tell than to read them.
    pub(super) fn is_sound(bytes: &[u8]) -> bool {
        unsealed(MARK, bytes).is_some()
    }

    /// The whole game at a place in its block, as it was imported.
    pub fn game(&self, block: &Block, place: usize) -> Option<pgn::Game> {
        let lines = match self.0.get(place).filter(|_| self.0.len() == block.games())? {
            Rest::Pgn(text) => return pgn::read_saved(text).pop(),
            Rest::Tags(lines) => lines,
        };
        let mut game = pgn::Game::new(GameTree::from(&block.main_line(place)?), Variant::Standard);
        let lines: Vec<_> = lines.split('\n').collect();
        lines.as_chunks().0.iter().for_each(|&[name, value]| game.tags.set(name, value.into()));
        Some(game)
    }
}
