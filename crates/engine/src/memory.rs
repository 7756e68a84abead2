//! The words that the threads of a search share: the table's clusters, and then a few for telling each other things.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

const CLUSTER_WORDS: usize = 4;
const CLUSTERS_PER_MB: usize = (1 << 20) / size_of::<OwnCluster>();
/// One for each thread.
pub(crate) const NOTICES: usize = 256;
const NOTICE_CLUSTERS: usize = NOTICES / CLUSTER_WORDS;

/// Words outside this program's own memory. Stable WebAssembly can share no other kind between workers.
#[derive(Clone, Copy)]
pub struct LentMemory {
    pub words: u32,
    /// Takes a word's number.
    pub load: extern "C" fn(u32) -> u64,
    pub store: extern "C" fn(u32, u64),
}

#[derive(Default)]
#[repr(align(32))]
pub(crate) struct OwnCluster([AtomicU64; CLUSTER_WORDS]);

pub(crate) enum Memory {
    Own(Vec<OwnCluster>),
    Lent(LentMemory),
}

#[derive(Clone, Copy)]
pub(crate) enum Cluster<'a> {
    Own(&'a OwnCluster),
    Lent { memory: &'a LentMemory, first_word: u32 },
}

impl Memory {
    /// The words that a table of this size needs, if they can be counted.
    pub fn words_for(megabytes: usize) -> Option<usize> {
        megabytes.max(1).checked_mul(CLUSTERS_PER_MB * CLUSTER_WORDS)?.checked_add(NOTICES)
    }

    /// `None` if there is not that much memory.
    pub fn own(megabytes: usize) -> Option<Memory> {
        let (mut clusters, length) = (Vec::new(), Memory::words_for(megabytes)? / CLUSTER_WORDS);
        clusters.try_reserve_exact(length).ok()?;
        clusters.resize_with(length, OwnCluster::default);
        Some(Memory::Own(clusters))
    }

    /// How many clusters the table has.
    #[inline(always)]
    pub fn clusters(&self) -> u32 {
        match self {
            Memory::Own(clusters) => (clusters.len() - NOTICE_CLUSTERS) as u32,
            Memory::Lent(memory) => memory.words / CLUSTER_WORDS as u32 - NOTICE_CLUSTERS as u32,
        }
    }

    #[inline(always)]
    pub fn cluster(&self, nth: u32) -> Cluster<'_> {
        match self {
            Memory::Own(clusters) => Cluster::Own(&clusters[nth as usize]),
            Memory::Lent(memory) => Cluster::Lent { memory, first_word: nth * CLUSTER_WORDS as u32 },
        }
    }

    pub fn clear_clusters(&self) {
        for cluster in (0..self.clusters()).map(|nth| self.cluster(nth)) {
            (0..CLUSTER_WORDS).for_each(|word| cluster.store(word, 0));
        }
    }

    /// What a thread last posted. The main one is number 0.
    pub fn notice(&self, thread: usize) -> u64 {
        self.notice_cluster(thread).load(thread % CLUSTER_WORDS)
    }

    pub fn post_notice(&self, thread: usize, notice: u64) {
        self.notice_cluster(thread).store(thread % CLUSTER_WORDS, notice);
    }

    fn notice_cluster(&self, thread: usize) -> Cluster<'_> {
        self.cluster(self.clusters() + (thread % NOTICES / CLUSTER_WORDS) as u32)
    }
}

impl Cluster<'_> {
    #[inline(always)]
    pub fn load(self, word: usize) -> u64 {
        match self {
            Cluster::Own(cluster) => cluster.0[word % CLUSTER_WORDS].load(Relaxed),
            Cluster::Lent { memory, first_word } => (memory.load)(first_word + word as u32),
        }
    }

    #[inline(always)]
    pub fn store(self, word: usize, bits: u64) {
        match self {
            Cluster::Own(cluster) => cluster.0[word % CLUSTER_WORDS].store(bits, Relaxed),
            Cluster::Lent { memory, first_word } => (memory.store)(first_word + word as u32, bits),
        }
    }

    #[inline(always)]
    pub fn prefetch(self) {
        #[cfg(target_arch = "x86_64")]
        if let Cluster::Own(cluster) = self {
            #[allow(unsafe_code)]
            // SAFETY: every x86-64 processor has SSE, and a prefetch reads and writes nothing.
            unsafe {
                use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
                _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(cluster).cast());
            }
        }
    }
}
