//! A hash of each shared record, in buckets with a sum each. Two devices compare the sums, and look only into the
//! buckets that differ.

use std::collections::BTreeMap;
use std::hash::Hasher;
use std::ops::Range;

use fnv::FnvHasher;
use outpost_app::records::Tier;

use crate::channel::derive;

pub(super) const BUCKETS: usize = 256;
/// The buckets of [`Tier::First`]. The rest are the second's.
pub(super) const FIRST: Range<usize> = 0..128;

fn quick_hash(parts: [&str; 2]) -> u64 {
    let mut hasher = FnvHasher::default();
    parts.iter().for_each(|part| hasher.write(part.as_bytes()));
    hasher.finish()
}

/// The second step spreads every bit, so that two changes in a bucket cannot cancel in its sum.
pub(super) fn hash(key: &str, text: &str) -> u64 {
    u64::from_le_bytes(derive("record", &quick_hash([key, text]).to_le_bytes()))
}

pub(super) fn sum(hashes: impl IntoIterator<Item = u64>) -> u64 {
    hashes.into_iter().fold(0, |sum, hash| sum ^ hash)
}

pub(super) fn bucket_of(key: &str) -> Option<usize> {
    let place = (quick_hash([key, ""]) % 65_521) as usize % FIRST.end;
    Tier::of(key).map(|tier| if tier == Tier::First { place } else { FIRST.end + place })
}

pub(super) struct Inventory {
    pub buckets: Vec<BTreeMap<String, u64>>,
    pub sums: Vec<u64>,
}

impl Inventory {
    pub fn new() -> Inventory {
        Inventory { buckets: vec![BTreeMap::new(); BUCKETS], sums: vec![0; BUCKETS] }
    }

    /// A record that is gone has no hash.
    pub fn note(&mut self, key: String, hash: Option<u64>) {
        let Some(bucket) = bucket_of(&key) else { return };
        let earlier = match hash {
            Some(hash) => self.buckets[bucket].insert(key, hash),
            None => self.buckets[bucket].remove(&key),
        };
        self.sums[bucket] ^= sum(earlier.into_iter().chain(hash));
    }
}
