use serde::{Deserialize, Serialize};

use crate::{GameId, Opponent, Side, TimeControl};

/// What the player chose last time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    pub side: Side,
    pub time: Option<TimeControl>,
    pub sound: bool,
    /// Whether casual games open with the evaluation bar. Rated games never do.
    pub evaluation_bar: bool,
    pub own_bot: Opponent,
    pub last_game: Option<GameId>,
}

impl Default for Preferences {
    fn default() -> Preferences {
        let own_bot = Opponent::Custom(Opponent::BLANK);
        Preferences { side: Side::White, time: None, sound: true, evaluation_bar: true, own_bot, last_game: None }
    }
}
