//! The library of games: their versions, their rows in the list, whose they are, and the collections that they are in.

mod collections;
mod date;
mod deletion;
mod difference;
mod draft;
mod entry;
mod format1;
mod kinds;
mod leftovers;
mod list;
mod names;
mod opening;
mod order;
mod own_games;
mod played;
mod player;
mod playing;
pub(crate) mod query;
mod reports;
pub(crate) mod resumable;
pub(crate) mod saved;
mod selection;
mod unfinished;

pub(crate) use collections::name_among;
pub use date::{BadDate, Date};
pub use deletion::DeleteGames;
pub use difference::Difference;
pub use draft::Draft;
pub(crate) use entry::IDENTITY;
pub use entry::{Entry, Origin};
pub(crate) use kinds::SEEN_GAMES;
pub use kinds::{EARLY_CARD, ENTRY, FILING, FINDINGS, GAME, NAME, ONGOING, PLAY, REPORT, SIDE};
pub use leftovers::RemoveLeftovers;
pub(crate) use list::Games;
pub use names::Claim;
pub use opening::{OpenError, open_game, open_play, open_play_as, read_rows};
pub use own_games::{LikelyName, REVIEWED_AT_A_TIME};
pub use played::PlayedGame;
pub(crate) use player::read_rating;
pub use player::{NameKey, NamedPlayer, NamesText, is_same_name};
pub use playing::{open_if_stored, open_link, open_rematch};
pub use query::{
    BadQuery, Candidate, FileGame, GameQuery, Hit, Keyword, Label, QueryFault, QueryForm, STRUCTURES, Target, TextTest,
    searchable,
};
pub use selection::{Column, GameFilter, Listing, Order, Scope, Show, Sorting, TimeClass, Who};
