//! Playing: a game, the choice of opponent, games between bots, and the rating.

mod blindfold;
pub mod brawl;
pub mod build;
mod coach;
pub mod friends;
pub mod game;
pub mod hub;
pub mod levels;
pub mod moves;
mod options;
pub mod players;
pub mod rating;
pub mod saving;
pub mod sending;
mod status;
pub mod view;

pub use options::Options;
