//! The one layout of every screen with a board: the board between its players, and a panel beside or under it.

mod bar;
mod engine;
mod feedback;
mod keys;
mod menu;
mod moves;
mod notation;
mod outline;
mod pace;
mod panel;
mod player;
mod room;
mod screen;
mod share;
mod stage;
mod steps;
mod tabs;
mod typing;

pub use bar::EvaluationBar;
pub use engine::EngineLines;
pub use feedback::FeedbackBox;
pub use moves::{MoveList, move_button};
pub use notation::{moves_written, written};
pub use outline::outline_row;
pub use pace::Pace;
pub use panel::Panel;
pub use player::{ClockFace, PlayerBar};
pub use room::follow_room;
pub use screen::BoardScreen;
pub use share::ShareDialog;
pub use stage::Stage;
pub use steps::Steps;
pub use tabs::Tabs;
pub use typing::Typing;
