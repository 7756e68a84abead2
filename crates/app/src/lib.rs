//! What Outpost does, with no browser and no engine in it. Time, seeds and engine replies come in as events; searches,
//! saves and news go out as effects.
//!
//! To drive a [`Game`], send it [`Event::Start`], give each [`Effect::Engine`] to the engine and each reply back as
//! [`Event::Reply`], and send [`Event::Tick`] when [`Game::wake_at`] comes.
//!
//! ```
//! use outpost_app::play::{Effect, Event, Game, Opponent, Pace, Terms};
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

// A part uses only those in the groups above its own.

// What knows no chess feature.
pub mod calendar;
mod digest;
pub mod machine;
pub mod storage;

// What the screens with a board share.
pub mod board;
mod comment;

// The parts that own records.
pub mod course;
pub mod exercise;
pub mod games;
pub mod lessons;
pub mod play;
pub mod repertoire;
pub mod review;
pub mod settings;
pub mod training;

// The addresses, and the parts that lead from one to another.
pub mod analysis;
pub mod explorer;
pub mod home;
pub mod reference;
pub mod route;

// What handles every part's records, and what stands in other pages.
pub mod element;
pub mod frame;
pub mod full_strength;
pub mod records;
pub mod transfer;
