//! All that a search needs of a few thousand games.

use std::ops::ControlFlow;

use outpost_rules::{History, Move, Position};
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::explorer::Details;
use crate::games::query::Footprint;
use crate::games::{Label, Target};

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
    pub(crate) covered: Vec<Covered>,
}

/// A passage of a file, all of whose wanted games are in this block or in earlier ones. An import that is resumed need
/// not read it again.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Covered {
    /// Of its text and the import's query.
    pub digest: u64,
    pub games: usize,
    pub wanted: usize,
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

pub(super) fn checksum(bytes: &[u8]) -> [u8; 4] {
    let mut crc = flate2::Crc::new();
    crc.update(bytes);
    crc.sum().to_le_bytes()
}

impl Block {
    pub fn to_bytes(&self) -> Vec<u8> {
        sealed(MARK, &postcard::to_allocvec(self).unwrap_or_default())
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

    pub(super) fn packed_moves(&self, place: usize) -> &[u8] {
        let first = place.checked_sub(1).map_or(0, |before| self.rows[before].moves_end);
        self.moves.get(first as usize..self.rows[place].moves_end as usize).unwrap_or_default()
    }

    /// `None` if there is no such game.
    pub fn main_line(&self, place: usize) -> Option<History> {
        let mut line = History::new(self.rows.get(place).and_then(|_| self.start(place))?);
        let mut bytes = self.packed_moves(place);
        while let Some(mv) = line.position().unpack_move(&mut bytes) {
            line.play(mv).ok()?;
        }
        Some(line)
    }
}

/// After how many of these moves a target is first reached, and the move that is played there.
pub(super) fn arrival(mut position: Position, mut bytes: &[u8], target: &Target) -> Option<(usize, Option<Move>)> {
    let mut watch = target.watch();
    loop {
        if let ControlFlow::Break(ply) = watch(&position) {
            return Some((ply?, position.unpack_move(&mut bytes)));
        }
        position.play(position.unpack_move(&mut bytes)?);
    }
}
