//! The transposition table. Threads share it without locks; a torn entry is harmless, as its move is checked before use.
//!
//! A cluster's first word holds 16 bits of the hash of each of the three entries that follow.

use std::sync::atomic::AtomicU8;
use std::sync::atomic::Ordering::Relaxed;

use crate::entry::{AGES, Bound, Entry};
use crate::memory::{Cluster, Memory};
use crate::value::move_origin;

const SLOTS: usize = 3;

pub(crate) struct Table {
    pub memory: Memory,
    age: AtomicU8,
}

impl Table {
    pub fn new(memory: Memory) -> Table {
        Table { memory, age: AtomicU8::new(0) }
    }

    /// Makes everything that searches with other numbers have stored easier to replace.
    pub fn start_search(&self, number: u32) {
        self.age.store((number % u32::from(AGES)) as u8, Relaxed);
    }

    /// The share of entries that this search has written, in thousandths.
    pub fn fill(&self) -> u32 {
        let entry = |nth: usize| self.memory.cluster((nth / SLOTS) as u32).load(1 + nth % SLOTS);
        (0..1000).map(entry).filter(|&bits| bits != 0 && self.staleness(bits) == 0).count() as u32
    }

    #[inline]
    pub fn prefetch(&self, hash: u64) {
        self.cluster(hash).prefetch();
    }

    #[inline]
    pub fn probe(&self, hash: u64, ply: usize) -> Option<Entry> {
        let cluster = self.cluster(hash);
        let bits = cluster.load(1 + slot(cluster.load(0), hash)?);
        let entry = Entry::unpack(bits);
        (bits != 0).then(|| Entry { value: move_origin(entry.value, ply as i32), ..entry })
    }

    #[inline]
    pub fn store(&self, hash: u64, ply: usize, mut entry: Entry) {
        let cluster = self.cluster(hash);
        let keys = cluster.load(0);
        entry.value = move_origin(entry.value, -(ply as i32));
        let slot = if let Some(slot) = slot(keys, hash) {
            let bits = cluster.load(1 + slot);
            let old = Entry::unpack(bits);
            entry.best = entry.best.or(old.best);
            let much_shallower = entry.depth + 4 + 2 * i32::from(entry.was_pv) <= old.depth;
            if much_shallower && entry.bound != Bound::Exact && self.staleness(bits) == 0 {
                entry = Entry { best: entry.best, ..old };
            }
            slot
        } else {
            let worth = |&slot: &usize| {
                let bits = cluster.load(1 + slot);
                Entry::unpack(bits).depth - 4 * self.staleness(bits)
            };
            let slot = (0..SLOTS).min_by_key(worth).unwrap_or(0);
            cluster.store(0, keys & !(0xffff << (16 * slot)) | (hash & 0xffff) << (16 * slot));
            slot
        };
        cluster.store(1 + slot, entry.pack(self.age.load(Relaxed)));
    }

    #[inline(always)]
    fn cluster(&self, hash: u64) -> Cluster<'_> {
        self.memory.cluster((((hash >> 32) * u64::from(self.memory.clusters())) >> 32) as u32)
    }

    #[inline]
    fn staleness(&self, bits: u64) -> i32 {
        Entry::staleness(bits, self.age.load(Relaxed))
    }
}

/// The first slot whose key is the hash's. All three are compared at once, as which one matches cannot be predicted.
#[inline(always)]
fn slot(keys: u64, hash: u64) -> Option<usize> {
    const ONES: u64 = 0x0001_0001_0001;
    let differences = keys ^ ((hash & 0xffff) * ONES);
    let zeros = differences.wrapping_sub(ONES) & !differences & (ONES << 15);
    (zeros != 0).then(|| zeros.trailing_zeros() as usize / 16)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::value::mated_at;

    #[test]
    fn a_mate_keeps_its_distance_from_the_position_at_any_ply() {
        let table = Table::new(Memory::own(1).unwrap());
        let stored =
            Entry { best: None, value: mated_at(9), bound: Bound::Exact, depth: 7, raw_eval: Some(-5), was_pv: true };
        table.store(0xfeed_0000_0000_beef, 5, stored);
        assert_eq!(table.probe(0xfeed_0000_0000_beef, 2), Some(Entry { value: mated_at(6), ..stored }));
        assert_eq!(table.probe(0xfeed_0000_0000_0000, 2), None);
    }
}
