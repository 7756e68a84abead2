//! Playing: a game and its clocks, the coach beside it, and games between bots.

mod brawl;
mod challenge;
pub(crate) mod coach;
pub(crate) mod game;
mod kept;
mod material;
mod player;
mod rating;
mod session;
mod status;
mod time_control;

pub use brawl::{Brawl, BrawlEvent, Speed};
pub use challenge::{BadChess960Id, BadOption, Challenge, GameId, Side, Start, TypedOptions};
pub use coach::{Coach, Consult, Consultation, Remark};
pub use game::{
    Aid, Arrival, BadGameLink, Choice, Contact, Decision, Doubt, Effect, Ending, Event, Friends, Game, GameLink,
    Mismatch, Named, Occasion, Odds, Pace, Pause, Ply, Sparring, Stake, Talk, Terms, Thought, WhyCasual,
};
pub use kept::{CorrectedStart, RATED, StartAt};
pub use material::Surplus;
pub use player::{Opponent, Player, PlayerName, UnknownBot};
pub use rating::{RatedGame, RatedResult, RatingHistory, Trend, after_absence};
pub use session::{Intervention, PlayEvent, PlaySession, Prompt};
pub use status::{Headline, Rematch, Subline};
pub use time_control::{BadTimeControl, TimeControl, clock_text};
