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

pub mod analysis;
pub mod board;
mod calendar;
mod comment;
mod date;
mod digest;
mod experience;
pub mod explorer;
pub mod full_strength;
mod invitation;
pub mod learning;
pub mod library;
mod likelihood;
pub mod machine;
pub mod play;
mod player;
mod preferences;
mod rating;
mod reach;
mod request;
mod route;
mod selection;
pub mod speech;
pub mod storage;
pub mod today;
pub mod training;
pub mod transfer;

pub use analysis::{Editor, Evaluation, study};
pub use calendar::Calendar;
pub use date::{BadDate, Date};
pub use experience::{BadRating, Experience};
pub use invitation::Invitation;
pub use library::review_queue::{ReviewQueue, Reviewed};
pub use play::{
    Aid, BadTimeControl, Brawl, Challenge, Choice, Coach, Decision, Effect, Ending, Event, Game, GameId, Pace, Pause,
    Ply, Remark, Side, Speed, Stake, Start, Surplus, Terms, Thought, TimeControl, clock_text,
};
pub use player::{Opponent, Player, UnknownBot};
pub use preferences::{BoardColors, PieceSet, Preferences, PuzzleSource, Theme};
pub use rating::{RatedGame, RatingHistory};
pub use route::{BadPgn, LinkError, Route, Source, Subject};
pub use route::{FriendPage, LessonPage, LessonSource, QrCode};
pub use storage::StoreError;
