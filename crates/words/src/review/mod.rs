//! Words for reviews, explanations and the coach.

mod annotation;
mod coach;
mod explanation;
mod names;
mod notation;
mod reasons;
mod story;
mod verdict;

pub use self::annotation::annotate;
pub use self::coach::{hanging, moral, reply_to_error};
pub use self::explanation::{purpose, step};

pub(crate) use self::names::prize_id;
pub use self::story::{story, summary};
pub use self::verdict::{answer, objection, remark};
