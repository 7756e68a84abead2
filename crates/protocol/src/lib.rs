//! What the page and the engine say to each other, and the catalogue of bots. Data only.

mod bot;
mod catalogue;
mod human;
mod limits;
mod message;
mod score;

pub use bot::{Bot, Rung, Term, TermWeights};
pub use catalogue::{Profile, Rating};
pub use human::{HUMAN_RATINGS, Likelihood, Manner, Strength};
pub use limits::{Limits, TimeLeft};
pub use message::{Job, Line, LineCount, Reply, Report, Request, RequestId, Task};
pub use score::{Score, WhiteScore};
