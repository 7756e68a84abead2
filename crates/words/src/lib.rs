//! Everything that Outpost says, in the page and the terminal. The crates below return values, and this one turns each
//! into a whole message of the catalogue.
//!
//! ```
//! use outpost_rules::Color;
//! use outpost_words::{Say, t};
//!
//! assert_eq!(Color::White.say(), "White");
//! assert_eq!(t!("games-count", count = 1200), "1,200 games");
//! ```

pub mod catalogue;
pub mod notation;

pub mod analysis;
pub mod board;
pub mod chess;
pub mod course;
pub mod element;
pub mod explorer;
pub mod frame;
pub mod games;
pub mod lessons;
pub mod middlegame;
pub mod play;
pub mod repertoire;
pub mod review;
pub mod storage;
pub mod terminal;
pub mod training;

pub use catalogue::figures;

/// A value that has a message of its own.
pub trait Say {
    fn say(&self) -> String;
}

/// A player, whose name a language may have to decline, or agree with.
pub trait Who: Say {
    /// What a message gets as `$who`, beside `$name`: `you`, `white`, `black`, a bot's id, or `person`.
    fn who(&self) -> &'static str;
}

/// A message of the catalogue: a `&'static str` if it takes no arguments, and otherwise a `String`.
///
/// The id is a literal, so that a test can hold the catalogue and the code level with each other.
#[macro_export]
macro_rules! t {
    ($id:literal) => {
        $crate::catalogue::plain($id)
    };
    ($id:literal, $($name:ident = $value:expr),+ $(,)?) => {
        $crate::catalogue::filled($id, &mut [$((stringify!($name), $crate::catalogue::Argument::from($value))),+])
    };
}
