//! The counts' file, which is looked up as it is. `cargo lab theory` makes it.
//!
//! After the mark come little-endian words of 32 bits: a checksum of all that follows it, the number of games, the
//! fewest games of any position, and the end of each bucket. A position's hash names its bucket. There it has three
//! more bytes of its hash, its number of moves, and each move: its two bytes, the three results in LEB128, and a byte
//! each for the rating and the year.

use std::hash::Hasher;

use fnv::FnvHasher;
use outpost_rules::{Move, Position};

use super::TheoryMove;

const MARK: &[u8; 16] = b"Outpost counts 1";
const BUCKETS: usize = 4096;
/// The places of the words.
const CHECKSUM: usize = 0;
const GAMES: usize = 1;
const FEWEST_GAMES: usize = 2;
const ENDS: usize = 3;
const CONTENT_START: usize = MARK.len() + 4 * (ENDS + BUCKETS);
/// What a byte of 0 would stand for, if it did not stand for unknown.
const LEAST_RATING: u16 = 500;
const FIRST_YEAR: u16 = 1800;

/// The moves that were played in each position that enough games went on from.
#[derive(Clone, PartialEq, Eq)]
pub struct Theory {
    bytes: Vec<u8>,
}

impl std::fmt::Debug for Theory {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Theory").field("games", &self.games()).finish()
    }
}

/// 0 if the file is too short.
const fn word(bytes: &[u8], place: usize) -> u32 {
    match bytes.split_at_checked(MARK.len() + 4 * place) {
        Some((_, &[a, b, c, d, ..])) => u32::from_le_bytes([a, b, c, d]),
        _ => 0,
    }
}

pub(super) const fn stated_checksum(bytes: &[u8]) -> u32 {
    word(bytes, CHECKSUM)
}

fn checksum(bytes: &[u8]) -> u32 {
    let mut hasher = FnvHasher::default();
    hasher.write(bytes);
    (hasher.finish() ^ hasher.finish() >> 32) as u32
}

fn bucket_and_key(hash: u64) -> (usize, [u8; 3]) {
    let [.., a, b, c] = hash.to_le_bytes();
    (hash as usize % BUCKETS, [a, b, c])
}

fn write_number(mut number: u32, out: &mut Vec<u8>) {
    while number >= 128 {
        out.push(number as u8 | 128);
        number >>= 7;
    }
    out.push(number as u8);
}

fn read_number(bytes: &mut &[u8]) -> Option<u32> {
    let digits = bytes.split_off(..=bytes.iter().take(5).position(|&byte| byte < 128)?)?;
    Some(digits.iter().rev().fold(0, |number, &byte| number << 7 | u32::from(byte & 127)))
}

impl TheoryMove {
    fn write(&self, out: &mut Vec<u8>) {
        out.extend(self.mv.bits().to_le_bytes());
        [self.white, self.draws, self.black].into_iter().for_each(|games| write_number(games, out));
        let rating = self.rating.map(|rating| (rating.saturating_sub(LEAST_RATING) + 5) / 10);
        let year = self.last_year.map(|year| year.saturating_sub(FIRST_YEAR));
        out.extend([rating, year].map(|number| number.and_then(|number| u8::try_from(number).ok()).unwrap_or(0)));
    }

    fn read(bytes: &mut &[u8]) -> Option<TheoryMove> {
        let mv = Move::from_bits(u16::from_le_bytes(*bytes.split_off(..2)?.first_chunk()?))?;
        let (white, draws, black) = (read_number(bytes)?, read_number(bytes)?, read_number(bytes)?);
        let [rating, year] = bytes.split_off(..2)?.first_chunk()?.map(|byte| (byte > 0).then_some(u16::from(byte)));
        let (rating, last_year) = (rating.map(|tens| LEAST_RATING + 10 * tens), year.map(|year| FIRST_YEAR + year));
        Some(TheoryMove { mv, white, draws, black, rating, last_year })
    }
}

impl Theory {
    /// Takes each position's hash, with its moves from the commonest down.
    pub fn new<'a>(games: u32, fewest_games: u32, positions: impl Iterator<Item = (u64, &'a [TheoryMove])>) -> Theory {
        let mut buckets = vec![Vec::new(); BUCKETS];
        for (hash, moves) in positions {
            let (bucket, key) = bucket_and_key(hash);
            let moves = &moves[..moves.len().min(u8::MAX.into())];
            buckets[bucket].extend(key.into_iter().chain([moves.len() as u8]));
            moves.iter().for_each(|played| played.write(&mut buckets[bucket]));
        }
        let ends = buckets.iter().scan(0, |end, bucket| {
            *end += bucket.len() as u32;
            Some(*end)
        });
        let words = [games, fewest_games].into_iter().chain(ends).flat_map(u32::to_le_bytes);
        let checked: Vec<u8> = words.chain(buckets.concat()).collect();
        Theory { bytes: [&MARK[..], &checksum(&checked).to_le_bytes(), &checked].concat() }
    }

    /// `None` if they are damaged, cut short or of another format.
    pub fn from_bytes(bytes: Vec<u8>) -> Option<Theory> {
        let checked = bytes.strip_prefix(MARK)?.get(4..)?;
        (bytes.len() >= CONTENT_START && checksum(checked) == stated_checksum(&bytes)).then_some(Theory { bytes })
    }

    pub fn as_bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// How many were counted.
    pub fn games(&self) -> u32 {
        word(&self.bytes, GAMES)
    }

    /// A position has counts only if so many games went on from it.
    pub fn fewest_games(&self) -> u32 {
        word(&self.bytes, FEWEST_GAMES)
    }

    /// Commonest first. There are none where the counts end.
    pub fn moves(&self, position: &Position) -> Vec<TheoryMove> {
        self.find(position).unwrap_or_default()
    }

    /// Each move with its share of the games, if there are at least `fewest_games`.
    pub fn shares(&self, position: &Position, fewest_games: u32) -> Option<Vec<(Move, f64)>> {
        let moves = self.find(position)?;
        let games: f64 = moves.iter().map(|played| f64::from(played.games())).sum();
        let shares = moves.iter().map(|played| (played.mv, f64::from(played.games()) / games));
        (games >= f64::from(fewest_games)).then(|| shares.collect())
    }

    fn find(&self, position: &Position) -> Option<Vec<TheoryMove>> {
        let (bucket, key) = bucket_and_key(position.hash());
        let end = |bucket: usize| word(&self.bytes, ENDS + bucket) as usize;
        let mut rest = self.bytes[CONTENT_START..].get(bucket.checked_sub(1).map_or(0, end)..end(bucket))?;
        loop {
            let &[a, b, c, count] = rest.split_off(..4)?.first_chunk()?;
            let moves: Vec<_> = (0..count).map(|_| TheoryMove::read(&mut rest)).collect::<Option<_>>()?;
            // Part of a hash is a rare chance of a false match.
            if [a, b, c] == key && moves.iter().all(|played| position.is_legal(played.mv)) {
                return Some(moves);
            }
        }
    }
}
