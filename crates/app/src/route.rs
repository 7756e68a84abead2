//! The site's addresses, which live in the URL's hash so that any static host can serve them.

use std::fmt;
use std::str::FromStr;

use outpost_rules::{Color, Position, Random, Setup};
use serde::{Deserialize, Serialize};

use crate::{Opponent, Terms, TimeControl};

/// Names a stored game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameId(pub u64);

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:x}", self.0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Side {
    White,
    Random,
    Black,
}

impl Side {
    pub const ALL: [Side; 3] = [Side::White, Side::Random, Side::Black];

    fn id(self) -> &'static str {
        ["white", "random", "black"][self as usize]
    }
}

/// Where a game begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Start {
    Standard,
    Position(Position),
    /// By Scharnagl id, or at random.
    Chess960(Option<u32>),
}

impl Start {
    /// Reads a Chess960 id, or `random`.
    pub fn chess960(text: &str) -> Result<Start, String> {
        match text.trim().parse() {
            Ok(id @ 0..960) => Ok(Start::Chess960(Some(id))),
            _ if text == "random" => Ok(Start::Chess960(None)),
            _ => Err(format!("“{text}” is not a number from 0 to 959")),
        }
    }
}

/// A game as a link asks for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Challenge {
    /// `None` is two players.
    pub bot: Option<Opponent>,
    /// `None` is the side that moves first.
    pub side: Option<Side>,
    pub time: Option<TimeControl>,
    pub start: Start,
}

impl Challenge {
    /// Settles whatever was left to chance.
    pub fn terms(self, seed: u32) -> Terms {
        let mut random = Random::new(seed.into());
        let start = match self.start {
            Start::Standard => Position::default(),
            Start::Position(position) => position,
            Start::Chess960(id) => Position::chess960(id.unwrap_or_else(|| random.below(960))).unwrap_or_default(),
        };
        let color = match self.side {
            None => start.turn(),
            Some(Side::White) => Color::White,
            Some(Side::Black) => Color::Black,
            Some(Side::Random) => Color::ALL[random.below(2) as usize],
        };
        Terms::new(start, color, self.bot, self.time, seed)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Route {
    Home,
    Play(Challenge),
    Game(GameId),
    Levels,
    Build,
    Brawl([Option<Opponent>; 2]),
    Sandbox(Option<Setup>),
    Rating,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LinkError {
    #[error("There is no page called “{0}”.")]
    Page(String),
    #[error("The link’s “{name}” parameter is wrong: {cause}.")]
    Parameter { name: String, cause: String },
}

fn bad(name: &str, cause: impl ToString) -> LinkError {
    LinkError::Parameter { name: name.into(), cause: cause.to_string() }
}

/// The parameters that have not been read yet.
struct Query(Vec<(String, String)>);

impl Query {
    fn take<T, E: ToString>(
        &mut self,
        name: &str,
        read: impl Fn(&str) -> Result<T, E>,
    ) -> Result<Option<T>, LinkError> {
        let values: Vec<_> = self.0.extract_if(.., |(key, _)| key == name).collect();
        match values.as_slice() {
            [] => Ok(None),
            [(_, value)] => read(value).map(Some).map_err(|cause| bad(name, cause)),
            _ => Err(bad(name, "it is given more than once")),
        }
    }

    fn play(&mut self) -> Result<Route, LinkError> {
        let read_id = |text: &str| u64::from_str_radix(text, 16).map_err(|_| format!("“{text}” does not name a game"));
        if let Some(id) = self.take("game", read_id)? {
            return Ok(Route::Game(GameId(id)));
        }
        let bot = self.take("bot", |text| (text != "none").then(|| text.parse()).transpose())?;
        let side = self.take("color", |text| {
            Side::ALL
                .into_iter()
                .find(|side| side.id() == text)
                .ok_or(format!("“{text}” is not white, black or random"))
        })?;
        let time = self.take("time", |text| (text != "none").then(|| text.parse()).transpose())?.flatten();
        let start = match (self.take("fen", str::parse)?, self.take("chess960", Start::chess960)?) {
            (Some(_), Some(_)) => return Err(bad("chess960", "“fen” already gives the start")),
            (position, chess960) => position.map(Start::Position).or(chess960).unwrap_or(Start::Standard),
        };
        Ok(Route::Play(Challenge { bot: bot.unwrap_or(Some(Opponent::BOSS)), side, time, start }))
    }
}

impl FromStr for Route {
    type Err = LinkError;

    fn from_str(hash: &str) -> Result<Route, LinkError> {
        let (path, query) = hash.split_once('?').unwrap_or((hash, ""));
        let mut query = Query(form_urlencoded::parse(query.as_bytes()).into_owned().collect());
        let route = match path.trim_start_matches('#').trim_matches('/') {
            "" => Route::Home,
            "play" => query.play()?,
            "levels" => Route::Levels,
            "build" => Route::Build,
            "brawl" => Route::Brawl([query.take("white", str::parse)?, query.take("black", str::parse)?]),
            "sandbox" => Route::Sandbox(query.take("fen", str::parse)?),
            "rating" => Route::Rating,
            other => return Err(LinkError::Page(other.into())),
        };
        query.0.first().map_or(Ok(route), |(name, _)| Err(bad(name, "this page does not take it")))
    }
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut query = form_urlencoded::Serializer::new(String::new());
        let mut add = |name: &str, value: Option<String>| {
            query.extend_pairs(value.map(|value| (name, value)));
        };
        let path = match *self {
            Route::Home => "",
            Route::Levels => "levels",
            Route::Build => "build",
            Route::Rating => "rating",
            Route::Game(id) => {
                add("game", Some(id.to_string()));
                "play"
            }
            Route::Play(Challenge { bot, side, time, start }) => {
                add("bot", Some(bot.map_or("none".into(), String::from)));
                add("color", side.map(|side| side.id().into()));
                add("time", time.map(|time| time.to_string().replace('+', " ")));
                match start {
                    Start::Standard => {}
                    Start::Position(position) => add("fen", Some(position.to_string())),
                    Start::Chess960(id) => add("chess960", Some(id.map_or("random".into(), |id| id.to_string()))),
                }
                "play"
            }
            Route::Brawl([white, black]) => {
                add("white", white.map(String::from));
                add("black", black.map(String::from));
                "brawl"
            }
            Route::Sandbox(setup) => {
                add("fen", setup.map(|setup| setup.to_string()));
                "sandbox"
            }
        };
        let query = query.finish();
        write!(f, "#/{path}{}{query}", if query.is_empty() { "" } else { "?" })
    }
}
