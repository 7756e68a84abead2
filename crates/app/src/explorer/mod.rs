//! What was played from a position: in the library, by an opponent, or by the player.

mod columns;
mod details;
mod habits;
mod index;
mod indexer;
mod opponent;
mod sample;
pub(crate) mod segment;
mod selection;
mod session;
mod tally;

pub use details::Details;
pub use habits::Habits;
pub use index::{IndexedGame, PositionIndex};
pub use indexer::{IndexEffect, IndexEvent, Indexer};
pub use opponent::{FirstMoves, KnownLine, OpponentSide, Speeds, frequent_players};
pub use sample::{Exploration, Sample};
pub use segment::INDEX;
pub use selection::Listed;
pub(crate) use selection::{Filed, Selection};
pub use session::{Explorer, ExplorerEffect, ExplorerEvent};
pub use tally::{MoveTally, Results};
