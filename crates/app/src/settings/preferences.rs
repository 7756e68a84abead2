use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use strum::{IntoStaticStr, VariantArray};

use super::Experience;
use crate::play::{Challenge, Opponent, Side, TimeControl};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Theme {
    System,
    Light,
    Dark,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum BoardColors {
    Lagoon,
    Walnut,
    Slate,
    Heath,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum PieceSet {
    Classic,
    Club,
    Modern,
}

/// Which puzzles are served.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum PuzzleSource {
    All,
    Shipped,
    Imported,
}

/// The name of one of the catalogue's folders, such as `de`. It is empty for the browser's own language.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub struct LanguageTag([u8; 12]);

impl LanguageTag {
    pub fn as_str(&self) -> &str {
        str::from_utf8(&self.0).unwrap_or_default().trim_end_matches('\0')
    }
}

impl From<String> for LanguageTag {
    fn from(text: String) -> LanguageTag {
        LanguageTag(std::array::from_fn(|place| text.as_bytes().get(place).copied().unwrap_or_default()))
    }
}

impl From<LanguageTag> for String {
    fn from(tag: LanguageTag) -> String {
        tag.as_str().into()
    }
}

/// The settings, and what the player chose last time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    pub side: Side,
    pub time: Option<TimeControl>,
    pub sound: bool,
    /// Whether casual games open with the evaluation bar. Rated games never do.
    pub evaluation_bar: bool,
    pub own_bot: Opponent,
    /// `None` until the first visit's question has been answered or skipped.
    pub experience: Option<Experience>,
    pub puzzle_source: PuzzleSource,
    pub theme: Theme,
    pub board: BoardColors,
    pub pieces: PieceSet,
    pub coordinates: bool,
    pub animation: bool,
    pub automatic_queen: bool,
    pub coach: bool,
    /// How many lines the analysis board shows while its engine is on.
    pub engine_lines: u8,
    pub engine_on: bool,
    /// The length of the day's training.
    pub training_minutes: u8,
    /// So many of the player's latest games are being reviewed in the background.
    pub games_to_review: u8,
    /// Whose moves "What people play" shows.
    pub people_rating: u16,
    /// Whether bots say a few words at the start and the end of a game.
    pub bots_talk: bool,
    /// Whether two people at one device sit on opposite sides of it.
    pub face_to_face: bool,
    /// Their clock. `time` is for games against bots.
    pub friends_time: Option<TimeControl>,
    /// Whether moves are written with a piece's picture in place of its letter.
    pub figurines: bool,
    pub language: LanguageTag,
}

impl Preferences {
    /// A game from the normal start, with the colour and clock that were last chosen.
    pub fn usual_challenge(&self, bot: Opponent) -> Challenge {
        Challenge { side: Some(self.side), time: self.time, ..Challenge::against(Some(bot)) }
    }

    /// The stored names of the settings in which `other` differs.
    pub(crate) fn differences(&self, other: &Preferences) -> BTreeSet<String> {
        let own = self.fields();
        let differs = |(name, value): &(String, Box<RawValue>)| own.get(name).map(|it| it.get()) != Some(value.get());
        other.fields().into_iter().filter(differs).map(|(name, _)| name).collect()
    }

    /// These, with `other`'s choice wherever these have a default that is not among the `chosen`.
    pub(crate) fn filled_from(&self, other: &Preferences, chosen: &BTreeSet<String>) -> Preferences {
        let changed = self.differences(&Preferences::default());
        let mut own = self.fields();
        own.extend(other.fields().into_iter().filter(|(name, _)| !changed.contains(name) && !chosen.contains(name)));
        serde_json::to_string(&own).and_then(|text| serde_json::from_str(&text)).unwrap_or(*self)
    }

    /// Going by the stored form means that a new setting cannot be forgotten.
    fn fields(&self) -> BTreeMap<String, Box<RawValue>> {
        serde_json::to_string(self).and_then(|text| serde_json::from_str(&text)).unwrap_or_default()
    }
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
            experience: None,
            puzzle_source: PuzzleSource::All,
            theme: Theme::System,
            board: BoardColors::Lagoon,
            pieces: PieceSet::Classic,
            coordinates: true,
            animation: true,
            automatic_queen: false,
            coach: false,
            engine_lines: 2,
            engine_on: true,
            training_minutes: 15,
            games_to_review: 0,
            people_rating: 1500,
            bots_talk: true,
            face_to_face: false,
            friends_time: None,
            figurines: false,
            language: LanguageTag::default(),
        }
    }
}
