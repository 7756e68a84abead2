//! A live game. It is the game that is played by link, with each link sent over the channel.

mod changes;
mod invitation;
mod seat;
mod table;

pub use invitation::Invitation;
pub use seat::Seat;
pub use table::{RematchWish, Role, Table, TableEffect, TableEvent};
