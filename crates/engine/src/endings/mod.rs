//! Endings of up to four pieces, solved on demand by retrograde analysis. docs/endings.md gives the method.

mod allowance;
mod answer;
mod cache;
mod exits;
mod placement;
mod proof;
mod solver;
mod symmetry;
mod table;
#[cfg(test)]
mod tests;
mod value;

pub(crate) use allowance::Allowance;
pub(crate) use answer::{Answer, is_solvable};
