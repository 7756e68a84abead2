use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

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
        match self {
            Theme::System => "System",
            Theme::Light => "Light",
            Theme::Dark => "Dark",
        }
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
        match self {
            BoardColors::Lagoon => "Lagoon",
            BoardColors::Walnut => "Walnut",
            BoardColors::Slate => "Slate",
            BoardColors::Heath => "Heath",
        }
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
    /// No longer kept up: the library knows which games are unfinished.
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

impl Preferences {
    /// These, with `other`'s choice wherever these have the default.
    pub(crate) fn filled_from(&self, other: &Preferences) -> Preferences {
        // Going by the stored form means that a new setting cannot be forgotten here.
        let [mut own, other, default] =
            [self, other, &Preferences::default()].map(|it| serde_json::to_string(it).unwrap_or_default()).map(fields);
        for (name, value) in other {
            if own.get(&name).map(|it| it.get()) == default.get(&name).map(|it| it.get()) {
                own.insert(name, value);
            }
        }
        serde_json::to_string(&own).and_then(|text| serde_json::from_str(&text)).unwrap_or(*self)
    }
}

fn fields(text: String) -> BTreeMap<String, Box<RawValue>> {
    serde_json::from_str(&text).unwrap_or_default()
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
