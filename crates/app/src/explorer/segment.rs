//! The stored form of the index of positions: the main lines of a few hundred games in each record.

use std::hash::Hasher;

use outpost_rules::{History, Move, Position, pgn};
use outpost_tutor::Opening;
use serde::{Deserialize, Serialize};

use super::Details;
use crate::digest::hash;
use crate::games::Entry;
use crate::games::query::{Footprint, code_number};
use crate::storage::{Kind, Record, Value};

/// Bytes that can be worked out again from the games.
pub const INDEX: Kind = Kind::derived("index:", |_, _| Ok(()));
/// A change to the format, the hash or the reading of tags takes a new number, and the index is then built again.
const NAME: &str = "positions-3:";
const LONGEST_LINE: usize = 120;

/// A position's [`tag`], and then the move that was played in it, or zeros.
pub(super) type Ply = [u8; 6];

pub(super) fn tag(position: &Position) -> [u8; 4] {
    (position.hash() as u32).to_le_bytes()
}

pub(super) fn move_of(ply: &Ply) -> Option<Move> {
    Some(u16::from_le_bytes([ply[4], ply[5]])).filter(|&bits| bits != 0).and_then(Move::from_bits)
}

/// Names one version of a game for as long as its text stays the same.
pub(crate) fn game_key(entry: &Entry) -> u64 {
    hash(entry.game_id()) ^ hash(&entry.fingerprint).rotate_left(21) ^ entry.text_hash.rotate_left(42)
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Header {
    pub key: u64,
    /// How many of the segment's plies are this game's.
    pub length: u32,
    pub details: Details,
    pub outline: Outline,
}

/// What a query needs of a game beyond its row in the list.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Outline {
    pub footprint: Footprint,
    /// A line each: its code, the file's `Opening` and `Variation`, and its start unless that is the usual one.
    lines: Box<str>,
}

impl Outline {
    fn of(game: &pgn::Game, positions: &[Position]) -> Outline {
        let tag = |name| game.tags.get(name).filter(|value| !value.starts_with('?')).unwrap_or_default();
        let code = Some(tag("ECO")).filter(|code| code_number(code).is_some());
        let code = code.or_else(|| Some(Opening::of_game(positions)?.eco)).unwrap_or_default();
        let start = Some(game.tree.start()).filter(|start| **start != Position::default());
        let start = start.map(Position::to_string).unwrap_or_default();
        let lines = [code, tag("Opening"), tag("Variation"), &start];
        let lines = lines.map(|line| line[..line.floor_char_boundary(LONGEST_LINE)].replace('\n', " "));
        let mut footprint = Footprint::default();
        positions.iter().for_each(|position| footprint.follow(position.board()));
        Outline { footprint, lines: lines.join("\n").trim_end().into() }
    }

    fn line(&self, place: usize) -> &str {
        self.lines.split('\n').nth(place).unwrap_or_default()
    }

    pub fn code(&self) -> &str {
        self.line(0)
    }

    pub fn opening(&self) -> &str {
        self.line(1)
    }

    pub fn variation(&self) -> &str {
        self.line(2)
    }

    /// `None` if it is damaged.
    pub fn start(&self) -> Option<Position> {
        if self.line(3).is_empty() { Some(Position::default()) } else { self.line(3).parse().ok() }
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Segment {
    pub(super) games: Vec<Header>,
    #[serde(with = "serde_bytes")]
    pub(super) plies: Vec<u8>,
}

impl Segment {
    /// `None` stands for a game that cannot be read, so that it is not tried again and again.
    pub fn add(&mut self, key: u64, game: Option<&pgn::Game>) {
        let line = game.map(|game| game.tree.main_history());
        let positions = line.as_ref().map_or(&[][..], History::positions);
        let mut moves = line.iter().flat_map(History::moves);
        for position in positions {
            self.plies.extend(tag(position));
            self.plies.extend(moves.next().map_or(0, |mv| mv.bits()).to_le_bytes());
        }
        let details = game.map(Details::of).unwrap_or_default();
        let outline = game.map(|game| Outline::of(game, positions)).unwrap_or_default();
        self.games.push(Header { key, length: positions.len() as u32, details, outline });
    }

    /// It is named by its games, so two tabs that index the same ones write one record.
    pub fn record(&self) -> Option<Record> {
        let mut name = fnv::FnvHasher::default();
        for game in &self.games {
            name.write(&game.key.to_le_bytes());
        }
        let bytes = postcard::to_allocvec(self).ok().filter(|_| !self.games.is_empty())?;
        Some(Record { key: INDEX.key(&format!("{NAME}{:016x}", name.finish())), value: Value::Bytes(bytes) })
    }

    /// `None` if it is damaged, or of another format.
    pub(super) fn read(record: &Record) -> Option<Segment> {
        let Value::Bytes(bytes) = &record.value else { return None };
        record.key.strip_prefix(INDEX.prefix())?.strip_prefix(NAME)?;
        let segment: Segment = postcard::from_bytes(bytes).ok()?;
        let length: u64 = segment.games.iter().map(|game| u64::from(game.length)).sum();
        (length * size_of::<Ply>() as u64 == segment.plies.len() as u64).then_some(segment)
    }
}
