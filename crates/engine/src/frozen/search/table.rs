//! The transposition table. Threads share it without locks; a torn entry is harmless, as its move is checked before use.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU8, AtomicU16, AtomicU64};

use outpost_rules::Move;

use super::value::move_origin;

const AGES: u8 = 32;
const NO_EVAL: i16 = i16::MIN;

/// What a stored value says about the true one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Bound {
    /// The entry holds only an evaluation.
    None,
    AtLeast,
    AtMost,
    Exact,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Entry {
    pub best: Option<Move>,
    pub value: i32,
    pub bound: Bound,
    pub depth: i32,
    pub raw_eval: Option<i32>,
    /// Whether the position has ever been on the principal variation.
    pub was_pv: bool,
}

impl Entry {
    pub fn is_floor(&self) -> bool {
        matches!(self.bound, Bound::AtLeast | Bound::Exact)
    }

    pub fn is_ceiling(&self) -> bool {
        matches!(self.bound, Bound::AtMost | Bound::Exact)
    }

    /// Whether the true value is known to lie on the same side of `threshold` as the stored one.
    pub fn settles(&self, threshold: i32) -> bool {
        if self.value >= threshold { self.is_floor() } else { self.is_ceiling() }
    }

    // From the lowest bit: move 16, value 16, evaluation 16, depth + 1 in 8, bound 2, PV 1, age 5.
    fn pack(self, age: u8) -> u64 {
        u64::from(self.best.map_or(0, Move::bits))
            | u64::from(self.value as u16) << 16
            | u64::from(self.raw_eval.map_or(NO_EVAL, |eval| eval as i16) as u16) << 32
            | u64::from((self.depth + 1) as u8) << 48
            | (self.bound as u64) << 56
            | u64::from(self.was_pv) << 58
            | u64::from(age) << 59
    }

    fn unpack(bits: u64) -> Entry {
        Entry {
            best: Move::from_bits(bits as u16),
            value: ((bits >> 16) as i16).into(),
            raw_eval: Some((bits >> 32) as i16).filter(|&eval| eval != NO_EVAL).map(i32::from),
            depth: i32::from((bits >> 48) as u8) - 1,
            bound: [Bound::None, Bound::AtLeast, Bound::AtMost, Bound::Exact][(bits >> 56) as usize & 3],
            was_pv: bits >> 58 & 1 == 1,
        }
    }
}

#[derive(Default)]
#[repr(align(32))]
struct Cluster {
    entries: [AtomicU64; 3],
    keys: [AtomicU16; 3],
}

pub(crate) struct Table {
    clusters: Vec<Cluster>,
    age: AtomicU8,
}

impl Table {
    const CLUSTERS_PER_MB: usize = (1 << 20) / size_of::<Cluster>();

    pub fn new(megabytes: usize) -> Table {
        Table::filled(Vec::new(), megabytes.max(1) * Table::CLUSTERS_PER_MB)
    }

    /// `None` if there is not that much memory.
    pub fn try_new(megabytes: usize) -> Option<Table> {
        let (mut clusters, length) = (Vec::new(), megabytes.max(1).checked_mul(Table::CLUSTERS_PER_MB)?);
        clusters.try_reserve_exact(length).ok()?;
        Some(Table::filled(clusters, length))
    }

    fn filled(mut clusters: Vec<Cluster>, length: usize) -> Table {
        clusters.resize_with(length, Cluster::default);
        Table { clusters, age: AtomicU8::new(0) }
    }

    pub fn clear(&self) {
        for cluster in &self.clusters {
            cluster.entries.iter().for_each(|entry| entry.store(0, Relaxed));
            cluster.keys.iter().for_each(|key| key.store(0, Relaxed));
        }
        self.age.store(0, Relaxed);
    }

    /// Makes everything stored so far easier to replace.
    pub fn start_search(&self) {
        self.age.store((self.age.load(Relaxed) + 1) % AGES, Relaxed);
    }

    /// The share of entries that this search has written, in thousandths.
    pub fn fill(&self) -> u32 {
        let sample = self.clusters.iter().flat_map(|cluster| &cluster.entries).take(1000);
        sample.map(|entry| entry.load(Relaxed)).filter(|&bits| bits != 0 && self.staleness(bits) == 0).count() as u32
    }

    #[inline]
    pub(crate) fn prefetch(&self, hash: u64) {
        #[cfg(target_arch = "x86_64")]
        #[allow(unsafe_code)]
        // SAFETY: every x86-64 processor has SSE, and a prefetch reads and writes nothing.
        unsafe {
            use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
            _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(self.cluster(hash)).cast());
        }
        let _ = hash;
    }

    #[inline]
    pub(crate) fn probe(&self, hash: u64, ply: usize) -> Option<Entry> {
        let cluster = self.cluster(hash);
        let bits = cluster.entries[Table::slot(cluster, hash)?].load(Relaxed);
        let entry = Entry::unpack(bits);
        (bits != 0).then(|| Entry { value: move_origin(entry.value, ply as i32), ..entry })
    }

    #[inline]
    pub(crate) fn store(&self, hash: u64, ply: usize, mut entry: Entry) {
        let cluster = self.cluster(hash);
        entry.value = move_origin(entry.value, -(ply as i32));
        let slot = if let Some(slot) = Table::slot(cluster, hash) {
            let bits = cluster.entries[slot].load(Relaxed);
            let old = Entry::unpack(bits);
            entry.best = entry.best.or(old.best);
            let much_shallower = entry.depth + 4 + 2 * i32::from(entry.was_pv) <= old.depth;
            if much_shallower && entry.bound != Bound::Exact && self.staleness(bits) == 0 {
                entry = Entry { best: entry.best, ..old };
            }
            slot
        } else {
            let worth = |&slot: &usize| {
                let bits = cluster.entries[slot].load(Relaxed);
                Entry::unpack(bits).depth - 4 * self.staleness(bits)
            };
            (0..3).min_by_key(worth).unwrap_or(0)
        };
        cluster.keys[slot].store(hash as u16, Relaxed);
        cluster.entries[slot].store(entry.pack(self.age.load(Relaxed)), Relaxed);
    }

    #[inline]
    fn cluster(&self, hash: u64) -> &Cluster {
        &self.clusters[(((hash >> 32) * self.clusters.len() as u64) >> 32) as usize]
    }

    #[inline]
    fn slot(cluster: &Cluster, hash: u64) -> Option<usize> {
        cluster.keys.iter().position(|key| key.load(Relaxed) == hash as u16)
    }

    /// How many searches ago an entry was written.
    #[inline]
    fn staleness(&self, bits: u64) -> i32 {
        (self.age.load(Relaxed).wrapping_sub((bits >> 59) as u8) % AGES).into()
    }
}

#[cfg(test)]
mod tests {
    use super::super::value::mated_at;
    use super::*;

    #[test]
    fn a_mate_keeps_its_distance_from_the_position_at_any_ply() {
        let table = Table::new(1);
        let stored =
            Entry { best: None, value: mated_at(9), bound: Bound::Exact, depth: 7, raw_eval: Some(-5), was_pv: true };
        table.store(0xfeed_0000_0000_beef, 5, stored);
        assert_eq!(table.probe(0xfeed_0000_0000_beef, 2), Some(Entry { value: mated_at(6), ..stored }));
        assert_eq!(table.probe(0xfeed_0000_0000_0000, 2), None);
    }
}
