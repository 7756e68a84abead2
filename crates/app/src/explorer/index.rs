//! The index of positions in memory, joined to the library's list.

use std::collections::HashMap;
use std::ops::{ControlFlow, Range};
use std::sync::Arc;

use outpost_rules::{History, Move, Position};

use super::Details;
use super::segment::{Outline, Ply, Segment, game_key, move_of, tag};
use crate::games::{Entry, Target};
use crate::storage::Record;

/// A segment with fewer games in use than this is worth joining with others, once there are enough such.
const FEW_GAMES: usize = 50;
const MOST_SMALL_SEGMENTS: usize = 20;

/// A bit for each first byte among a game's tags. It spares a step three games in four.
type Sieve = [u8; 32];

/// A segment in memory.
#[derive(Debug)]
struct Loaded {
    plies: Vec<u8>,
    sieves: Vec<Sieve>,
    outlines: Vec<Outline>,
}

fn sieve(plies: &[Ply]) -> Sieve {
    let mut sieve = Sieve::default();
    for &[first, ..] in plies {
        sieve[usize::from(first / 8)] |= 1 << (first % 8);
    }
    sieve
}

/// One game's share of a segment.
#[derive(Clone, Debug)]
pub(super) struct Slot {
    segment: Arc<Loaded>,
    /// Among the segment's games.
    place: u32,
    plies: Range<u32>,
    pub details: Details,
}

#[derive(Clone, Debug)]
pub struct IndexedGame {
    pub entry: Arc<Entry>,
    pub(super) slot: Slot,
}

/// Where a game first reached a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Visit {
    pub ply: usize,
    pub next: Option<Move>,
}

impl IndexedGame {
    pub fn details(&self) -> &Details {
        &self.slot.details
    }

    /// Its first moves, if it began from the normal start.
    pub(super) fn opening(&self, most_plies: usize) -> Option<History> {
        let mut line = History::default();
        self.slot.plies().first().filter(|first| first[..4] == tag(line.position()))?;
        for mv in self.slot.plies().iter().take(most_plies).map_while(move_of) {
            line.play(mv).ok()?;
        }
        Some(line)
    }
}

impl Slot {
    pub fn outline(&self) -> &Outline {
        &self.segment.outlines[self.place as usize]
    }

    /// Half a hash is a rare chance of a false match, so the move that follows has to be legal too.
    pub fn visit(&self, position: &Position) -> Option<Visit> {
        let wanted = tag(position);
        if self.segment.sieves[self.place as usize][usize::from(wanted[0] / 8)] & 1 << (wanted[0] % 8) == 0 {
            return None;
        }
        let plies = self.plies();
        // This runs millions of times a step, and the page is built for size, which leaves an iterator's calls in.
        let mut ply = 0;
        while ply < plies.len() {
            let [a, b, c, d, ..] = plies[ply];
            if a == wanted[0] && [a, b, c, d] == wanted {
                let next = move_of(&plies[ply]);
                if next.is_none_or(|mv| position.is_legal(mv)) {
                    return Some(Visit { ply, next });
                }
            }
            ply += 1;
        }
        None
    }

    pub fn first_reaching(&self, target: &Target) -> Option<usize> {
        if let Some(position) = target.position() {
            return self.visit(position).map(|visit| visit.ply);
        }
        let mut position = Some(self.outline()).filter(|it| target.may_be_in(&it.footprint))?.start()?;
        let mut watch = target.watch();
        for ply in self.plies() {
            if let ControlFlow::Break(found) = watch(&position) {
                return found;
            }
            position.play(move_of(ply).filter(|&mv| position.is_legal(mv))?);
        }
        None
    }

    fn plies(&self) -> &[Ply] {
        &self.segment.plies.as_chunks().0[self.plies.start as usize..self.plies.end as usize]
    }
}

#[derive(Debug, Default)]
pub struct PositionIndex {
    /// By the records' keys. One that cannot be read has no plies.
    segments: HashMap<String, Arc<Loaded>>,
    slots: HashMap<u64, Slot>,
    games: Vec<IndexedGame>,
}

impl PositionIndex {
    /// The library's games, as far as they have been indexed.
    pub fn games(&self) -> &[IndexedGame] {
        &self.games
    }

    pub fn details(&self, entry: &Entry) -> Option<Details> {
        self.slot(entry).map(|slot| slot.details)
    }

    /// The ECO code that a search goes by: the file's own, or else the one that Outpost finds.
    pub fn code<'a>(&'a self, entry: &'a Entry) -> &'a str {
        self.slot(entry).map_or(entry.eco(), |slot| slot.outline().code())
    }

    pub(super) fn slot(&self, entry: &Entry) -> Option<&Slot> {
        self.slots.get(&game_key(entry))
    }

    pub(super) fn has(&self, key: &str) -> bool {
        self.segments.contains_key(key)
    }

    pub(super) fn keys(&self) -> Vec<String> {
        self.segments.keys().cloned().collect()
    }

    pub(super) fn add(&mut self, record: Record) {
        if self.has(&record.key) {
            return;
        }
        let Segment { mut games, plies } = Segment::read(&record).unwrap_or_default();
        let mut ranges: Vec<Range<u32>> = Vec::new();
        for game in &games {
            let start = ranges.last().map_or(0, |range| range.end);
            ranges.push(start..start + game.length);
        }
        let sieves = ranges.iter().map(|it| sieve(&plies.as_chunks().0[it.start as usize..it.end as usize])).collect();
        let outlines = games.iter_mut().map(|game| std::mem::take(&mut game.outline)).collect();
        let segment = Arc::new(Loaded { plies, sieves, outlines });
        for ((place, game), plies) in (0..).zip(games).zip(ranges) {
            self.slots.insert(game.key, Slot { segment: Arc::clone(&segment), place, plies, details: game.details });
        }
        self.segments.insert(record.key, segment);
    }

    /// Takes these for the library's games, and gives those that have not been indexed.
    pub(super) fn join(&mut self, entries: &[Arc<Entry>]) -> Vec<Arc<Entry>> {
        self.games.clear();
        entries.iter().filter(|entry| !self.join_one(entry)).cloned().collect()
    }

    pub(super) fn join_one(&mut self, entry: &Arc<Entry>) -> bool {
        let Some(slot) = self.slots.get(&game_key(entry)) else { return false };
        self.games.push(IndexedGame { entry: Arc::clone(entry), slot: slot.clone() });
        true
    }

    /// Forgets the segments that are mostly of games that have gone, or that are many and small, and gives their keys.
    pub(super) fn drop_wasteful_segments(&mut self) -> Vec<String> {
        let mut in_use: HashMap<_, (usize, usize)> = HashMap::new();
        for game in &self.games {
            let (games, bytes) = in_use.entry(Arc::as_ptr(&game.slot.segment)).or_default();
            *games += 1;
            *bytes += size_of_val(game.slot.plies());
        }
        let has_many_small = in_use.values().filter(|(games, _)| *games < FEW_GAMES).count() > MOST_SMALL_SEGMENTS;
        let is_wasteful = |segment: &Arc<Loaded>| {
            let usage = in_use.get(&Arc::as_ptr(segment));
            usage.is_none_or(|&(games, bytes)| 2 * bytes < segment.plies.len() || has_many_small && games < FEW_GAMES)
        };
        self.slots.retain(|_, slot| !is_wasteful(&slot.segment));
        self.segments.extract_if(|_, segment| is_wasteful(segment)).map(|(key, _)| key).collect()
    }
}
