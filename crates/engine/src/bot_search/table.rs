//! The bots' transposition table: one megabyte, for one thread.

use crate::entry::{AGES, Bound, Entry};
use crate::value::move_origin;

const CLUSTERS: usize = 1 << 15;

#[derive(Clone, Copy, Default)]
struct Cluster {
    entries: [u64; 3],
    keys: [u16; 3],
}

impl Cluster {
    #[inline]
    fn slot(&self, hash: u64) -> Option<usize> {
        self.keys.iter().position(|&key| key == hash as u16)
    }
}

pub(super) struct Table {
    clusters: Vec<Cluster>,
    age: u8,
}

fn place(hash: u64) -> usize {
    (hash >> (u64::BITS - CLUSTERS.ilog2())) as usize
}

impl Table {
    pub fn new() -> Table {
        Table { clusters: vec![Cluster::default(); CLUSTERS], age: 0 }
    }

    /// Makes everything stored so far easier to replace.
    pub fn start_search(&mut self) {
        self.age = (self.age + 1) % AGES;
    }

    /// The share of entries that this search has written, in thousandths.
    pub fn fill(&self) -> u32 {
        let sample = self.clusters.iter().flat_map(|cluster| cluster.entries).take(1000);
        sample.filter(|&bits| bits != 0 && Entry::staleness(bits, self.age) == 0).count() as u32
    }

    #[inline]
    pub fn probe(&self, hash: u64, ply: usize) -> Option<Entry> {
        let cluster = &self.clusters[place(hash)];
        let bits = cluster.entries[cluster.slot(hash)?];
        let entry = Entry::unpack(bits);
        (bits != 0).then(|| Entry { value: move_origin(entry.value, ply as i32), ..entry })
    }

    #[inline]
    pub fn store(&mut self, hash: u64, ply: usize, mut entry: Entry) {
        let (cluster, age) = (&mut self.clusters[place(hash)], self.age);
        entry.value = move_origin(entry.value, -(ply as i32));
        let slot = if let Some(slot) = cluster.slot(hash) {
            let old = Entry::unpack(cluster.entries[slot]);
            entry.best = entry.best.or(old.best);
            let much_shallower = entry.depth + 4 + 2 * i32::from(entry.was_pv) <= old.depth;
            if much_shallower && entry.bound != Bound::Exact && Entry::staleness(cluster.entries[slot], age) == 0 {
                entry = Entry { best: entry.best, ..old };
            }
            slot
        } else {
            let worth = |bits: u64| Entry::unpack(bits).depth - 4 * Entry::staleness(bits, age);
            (0..3).min_by_key(|&slot| worth(cluster.entries[slot])).unwrap_or(0)
        };
        cluster.keys[slot] = hash as u16;
        cluster.entries[slot] = entry.pack(age);
    }
}
