//! Explains moves. It never searches: engine lines come in as data, and it says only what they show.

mod chance;
pub mod coach;
mod explanation;
mod grade;
mod opening;
mod phase;
mod puzzle;
mod review;
mod reviewer;
mod tactic;
mod theme;
mod verdict;
pub mod words;

pub use chance::{Scale, winning_chance};
pub use explanation::{Cause, Explanation};
pub use grade::Grade;
pub use opening::Opening;
pub use phase::Phase;
pub use puzzle::{Puzzle, PuzzleError, PuzzleReader};
pub use review::{Review, SideSummary};
pub use reviewer::{Finding, Findings, Part, Reviewer};
pub use tactic::{Motif, Tactic};
pub use theme::{THEMES, themes};
pub use verdict::Verdict;
