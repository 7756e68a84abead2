//! The addresses of all that uses the channel between browsers.

use serde::{Deserialize, Serialize};

use super::BadValue;
use crate::play::{Side, Start, TimeControl};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LivePage {
    /// The choice of clock and colour.
    NewGame,
    Invite(LiveChallenge),
    /// By an invitation's code.
    Game(String),
    /// The coach's page of a class, by the lesson's id.
    Teach(String),
    /// By an invitation's code.
    Class(String),
    /// By the other device's code, or with none to make one.
    Pair(Option<String>),
}

/// A live game as its host asks for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LiveChallenge {
    pub time: Option<TimeControl>,
    pub side: Side,
    /// The normal one, or one of Chess960's.
    pub start: Start,
}

/// The address of a program that passes messages on.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Relay(String);

impl Relay {
    pub const MOST: usize = 8;
    const MOST_CHARS: usize = 200;

    /// Public ones, for whoever names no others.
    pub fn usual() -> Vec<Relay> {
        ["wss://relay.damus.io", "wss://nos.lol", "wss://relay.primal.net"].map(|it| Relay(it.into())).into()
    }

    /// Each counts once.
    pub fn list<'a>(addresses: impl IntoIterator<Item = &'a str>) -> Result<Vec<Relay>, BadValue> {
        let mut relays = Vec::new();
        for address in addresses {
            let relay = Relay(address.into());
            let is_plain = |letter: char| letter.is_ascii_graphic() && !"#@\\".contains(letter);
            if relay.host().is_empty() || address.len() > Relay::MOST_CHARS || !address.chars().all(is_plain) {
                return Err(BadValue::Relay(address.chars().take(Relay::MOST_CHARS).collect()));
            }
            if !relays.contains(&relay) {
                relays.push(relay);
            }
            if relays.len() > Relay::MOST {
                return Err(BadValue::TooManyRelays);
            }
        }
        Ok(relays)
    }

    pub fn address(&self) -> &str {
        &self.0
    }

    /// Who is contacted.
    pub fn host(&self) -> &str {
        let rest = self.0.strip_prefix("wss://").or(self.0.strip_prefix("ws://")).unwrap_or_default();
        rest.split(['/', '?']).next().unwrap_or_default()
    }
}

impl LivePage {
    /// Adds its parameters, and gives its path.
    pub(super) fn write(&self, add: &mut dyn FnMut(&str, Option<String>)) -> &'static str {
        match self {
            LivePage::NewGame => {}
            LivePage::Invite(LiveChallenge { time, side, start }) => {
                add("time", Some(time.map_or("none".into(), |time| time.to_string().replace('+', " "))));
                add("color", Some(<&str>::from(side).into()));
                if let Start::Chess960(id) = start {
                    add("chess960", Some(id.map_or("random".into(), |id| id.to_string())));
                }
            }
            LivePage::Game(code) | LivePage::Class(code) => add("k", Some(code.clone())),
            LivePage::Pair(code) => add("k", code.clone()),
            LivePage::Teach(id) => add("lesson", Some(id.clone())),
        }
        match self {
            LivePage::NewGame | LivePage::Invite(_) | LivePage::Game(_) => "live",
            LivePage::Teach(_) | LivePage::Class(_) => "class",
            LivePage::Pair(_) => "pair",
        }
    }
}
