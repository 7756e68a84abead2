//! The board's state, apart from any screen: what it shows, and what a hand does on it.

mod hand;
mod placement;
mod premove;
mod scene;
mod shapes;

pub use hand::{Action, Hand, Input};
pub use placement::{Placement, Token};
pub use scene::{Control, Intent, Scene};
pub use shapes::{Brush, Shape};
