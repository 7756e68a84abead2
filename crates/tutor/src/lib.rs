//! Explains moves. Engine lines come in as data, and it says only what they and a count of material show.

mod chance;
mod clocks;
pub mod coach;
mod compat;
mod decimal;
mod explanation;
mod finding;
mod geometry;
mod grade;
pub mod insights;
mod mark;
mod material;
mod opening;
mod phase;
mod praise;
mod puzzle;
mod review;
mod reviewer;
mod tactic;
mod theme;
mod verdict;
pub mod words;

pub use chance::{Scale, winning_chance};
pub use clocks::Clocks;
#[doc(hidden)]
pub use decimal::read_decimal;
pub use explanation::{Cause, Explanation};
pub use finding::{Finding, Findings};
pub use grade::Grade;
pub use mark::{Mark, Meaning};
pub use opening::Opening;
pub use phase::Phase;
pub use praise::{Merit, Praise};
pub use puzzle::{Puzzle, PuzzleError, PuzzleReader};
pub use review::{Review, SideSummary};
pub use reviewer::{Part, Reviewer};
pub use tactic::{Motif, Tactic};
pub use theme::{THEMES, themes};
pub use verdict::Verdict;
