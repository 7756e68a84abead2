use std::hash::Hasher;

/// A number for some text that is the same on every platform and in every version.
pub(crate) fn hash(text: &str) -> u64 {
    let mut hasher = fnv::FnvHasher::default();
    hasher.write(text.as_bytes());
    hasher.finish()
}

pub(crate) fn digest(text: &str) -> String {
    format!("{:016x}", hash(text))
}
