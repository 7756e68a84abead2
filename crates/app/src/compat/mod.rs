//! Released names that have since been replaced. `lib.rs` and each module export them at their old paths.

mod archive;
pub(crate) mod board;
mod errors;
mod imports;
pub(crate) mod storage;
mod store;
pub(crate) mod training;
