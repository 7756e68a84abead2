//! The one layout of every screen with a board: the board between its players, and a panel beside or under it.

mod bar;
mod keys;
mod menu;
mod moves;
mod player;
mod screen;
mod share;
mod stage;
mod steps;
mod tabs;
mod typing;

pub use bar::EvaluationBar;
pub use moves::MoveList;
pub use player::{ClockFace, PlayerBar};
pub use screen::BoardScreen;
pub use share::ShareDialog;
pub use stage::Stage;
pub use steps::Steps;
pub use tabs::Tabs;
pub use typing::Typing;
