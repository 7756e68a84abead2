//! All that a search needs of a few thousand games.

use outpost_rules::{Move, Position};
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::explorer::Details;
use crate::games::Label;
use crate::games::query::Footprint;

/// A change to what is stored takes a new number, and blocks of the old one have to stay readable.
const MARK: &[u8] = b"Outpost block 1\n";
pub(super) const LABELS: usize = Label::VARIANTS.len();

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Block {
    pub(super) rows: Vec<Row>,
    /// Each text of the rows, once. A row has its number.
    pub(super) texts: String,
    pub(super) text_ends: Vec<u32>,
    #[serde(with = "serde_bytes")]
    pub(super) moves: Vec<u8>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Row {
    /// As bytes, which are shorter in postcard than a large number and need no padding.
    pub identity: [u8; 8],
    pub labels: [u16; LABELS],
    pub start: u16,
    pub details: Details,
    pub footprint: Footprint,
    pub plies: u32,
    /// Its moves start where those of the row before it end.
    pub moves_end: u32,
}

/// Adds a mark and a checksum.
pub(super) fn sealed(mark: &[u8], content: &[u8]) -> Vec<u8> {
    [mark, &checksum(content), content].concat()
}

pub(super) fn unsealed<'a>(mark: &[u8], bytes: &'a [u8]) -> Option<&'a [u8]> {
    let (stated, content) = bytes.strip_prefix(mark)?.split_first_chunk()?;
    (*stated == checksum(content)).then_some(content)
}

fn checksum(bytes: &[u8]) -> [u8; 4] {
    let mut crc = flate2::Crc::new();
    crc.update(bytes);
    crc.sum().to_le_bytes()
}

impl Block {
    pub fn to_bytes(&self) -> Vec<u8> {
        sealed(MARK, &postcard::to_extend(self, Vec::new()).unwrap_or_default())
    }

    /// `None` if they are damaged, or of another format.
    pub fn from_bytes(bytes: &[u8]) -> Option<Block> {
        postcard::from_bytes(unsealed(MARK, bytes)?).ok()
    }

    pub fn games(&self) -> usize {
        self.rows.len()
    }

    /// Each game's [`identity`](super::PackedGame::identity).
    pub fn identities(&self) -> impl Iterator<Item = u64> {
        self.rows.iter().map(|row| u64::from_le_bytes(row.identity))
    }

    pub(super) fn text(&self, number: u16) -> &str {
        let end = |number: usize| self.text_ends.get(number).map_or(0, |&end| end as usize);
        let number = usize::from(number);
        self.texts.get(number.checked_sub(1).map_or(0, end)..end(number)).unwrap_or_default()
    }

    pub(super) fn label(&self, place: usize, label: Label) -> &str {
        self.text(self.rows[place].labels[label as usize])
    }

    pub(super) fn start(&self, place: usize) -> Option<Position> {
        let fen = self.text(self.rows[place].start);
        if fen.is_empty() { Some(Position::default()) } else { fen.parse().ok() }
    }

    /// Calls `visit` with each position of a game and the move played there, until it gives something.
    pub(super) fn replay<T>(
        &self,
        place: usize,
        mut visit: impl FnMut(&Position, Option<Move>) -> Option<T>,
    ) -> Option<T> {
        let first = place.checked_sub(1).map_or(0, |before| self.rows[before].moves_end);
        let mut bytes = self.moves.get(first as usize..self.rows[place].moves_end as usize)?;
        let mut position = self.start(place)?;
        loop {
            let mv = position.unpack_move(&mut bytes);
            if let Some(found) = visit(&position, mv) {
                return Some(found);
            }
            position.play(mv?);
        }
    }
}
