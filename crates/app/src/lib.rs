//! What Outpost does, with no browser and no engine in it. Time, seeds and engine replies come in as events; searches,
//! saves and news go out as effects.
//!
//! To drive a [`Game`], send it [`Event::Start`], give each [`Effect::Engine`] to the engine and each reply back as
//! [`Event::Reply`], and send [`Event::Tick`] when [`Game::wake_at`] comes.
//!
//! ```
//! use outpost_app::{Effect, Event, Game, Opponent, Pace, Terms};
//! use outpost_protocol::{Line, Reply, Report, Request, Score};
//! use outpost_rules::{Color, Position};
//!
//! let boss: Opponent = "boss".parse()?;
//! let terms = Terms::new(Position::default(), Color::White, Some(boss), Some("10+5".parse()?), 7);
//! let mut game = Game::new(terms, Pace::INSTANT, 0);
//! game.update(0, Event::Start);
//!
//! let e4 = game.position().parse_move("e4")?;
//! for effect in game.update(2_000, Event::Move(e4)) {
//!     if let Effect::Engine(Request::Start(id, job)) = effect {
//!         let mut report = Report::default();
//!         report.lines.push(Line { score: Score::Centipawns(0), moves: vec![job.game.position().parse_move("c5")?] });
//!         game.update(2_500, Event::Reply(Reply::Done(id, report)));
//!     }
//! }
//! assert_eq!(game.plies()[1].san, "c5");
//! assert_eq!(game.remaining_ms(Color::Black, 2_500), Some(604_500));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod board;
mod brawl;
mod coach;
mod compat;
mod editor;
mod evaluation;
mod game;
pub mod library;
pub mod machine;
mod material;
mod player;
mod preferences;
mod rating;
mod request;
mod review_queue;
mod route;
pub mod speech;
mod store;
pub mod study;
mod time_control;
pub mod training;

pub use brawl::{Brawl, Speed};
pub use coach::{Coach, Remark};
pub use editor::Editor;
pub use evaluation::Evaluation;
pub use game::{Aid, Choice, Decision, Effect, Ending, Event, Game, Pace, Pause, Ply, Stake, Terms, Thought};
pub use material::Surplus;
pub use player::{Opponent, Player, UnknownBot};
pub use preferences::{BoardColors, Preferences, Theme};
pub use rating::{RatedGame, RatingHistory};
pub use review_queue::{ReviewQueue, Reviewed};
pub use route::{Challenge, GameId, LinkError, Route, Side, Source, Start, Subject};
pub use store::{Shelf, Store, StoreError};
pub use time_control::{BadTimeControl, TimeControl, clock_text};
