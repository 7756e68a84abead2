//! Released names that have since been replaced. `lib.rs` and each module export them at their old paths.

pub(crate) mod board;
mod links;
