use serde::{Deserialize, Serialize};

use crate::{GameId, Opponent, Side, TimeControl};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    System,
    Light,
    Dark,
}

impl Theme {
    pub const ALL: [Theme; 3] = [Theme::System, Theme::Light, Theme::Dark];

    pub fn name(self) -> &'static str {
        ["System", "Light", "Dark"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum BoardColors {
    Lagoon,
    Walnut,
    Slate,
    Heath,
}

impl BoardColors {
    pub const ALL: &[BoardColors] = &[BoardColors::Lagoon, BoardColors::Walnut, BoardColors::Slate, BoardColors::Heath];

    pub fn name(self) -> &'static str {
        ["Lagoon", "Walnut", "Slate", "Heath"][self as usize]
    }
}

/// The settings, and what the player chose last time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Preferences {
    pub side: Side,
    pub time: Option<TimeControl>,
    pub sound: bool,
    /// Whether casual games open with the evaluation bar. Rated games never do.
    pub evaluation_bar: bool,
    pub own_bot: Opponent,
    pub last_game: Option<GameId>,
    pub theme: Theme,
    pub board: BoardColors,
    pub coordinates: bool,
    pub animation: bool,
    pub automatic_queen: bool,
    pub coach: bool,
    /// How many lines the analysis board shows while its engine is on.
    pub engine_lines: u8,
    pub engine_on: bool,
}

impl Default for Preferences {
    fn default() -> Preferences {
        let own_bot = Opponent::Custom(Opponent::BLANK);
        Preferences {
            side: Side::White,
            time: None,
            sound: true,
            evaluation_bar: true,
            own_bot,
            last_game: None,
            theme: Theme::System,
            board: BoardColors::Lagoon,
            coordinates: true,
            animation: true,
            automatic_queen: false,
            coach: false,
            engine_lines: 2,
            engine_on: true,
        }
    }
}
