use std::str::FromStr;

use outpost_app::play::{Challenge, Contact, Friends, Game, GameId, Pace, Side, Start, Terms, TimeControl};
use outpost_app::route::LiveChallenge;
use outpost_rules::{ByColor, Color, Position};
use serde::{Deserialize, Serialize};

use crate::channel::{Entropy, Peer, RoomKey, derive};
use crate::code::{self, BadCode, CodeKind};

/// All that the friend needs to join, and to see first what they are joining.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Invitation {
    pub(super) room: RoomKey,
    pub(super) host: Peer,
    /// In the first game.
    pub host_side: Color,
    pub time: Option<TimeControl>,
    pub chess960: Option<u32>,
    host_name: String,
}

impl Invitation {
    /// Settles whatever was left to chance.
    pub(super) fn new(challenge: LiveChallenge, host: Peer, name: &str, entropy: &Entropy) -> Invitation {
        let LiveChallenge { time, side, start } = challenge;
        let seed = u32::from_le_bytes(derive("terms", entropy));
        let host_side = match side {
            Side::White => Color::White,
            Side::Black => Color::Black,
            Side::Random => Color::ALL[seed as usize % 2],
        };
        let start = if matches!(start, Start::Chess960(_)) { start } else { Start::Standard };
        let chess960 = Challenge { start, ..Challenge::against(None) }.terms(seed).chess960_id();
        Invitation {
            room: RoomKey::new(entropy),
            host,
            host_side,
            time,
            chess960,
            host_name: Friends::clean_name(name),
        }
    }

    pub fn code(&self) -> String {
        code::write(CodeKind::Game, self)
    }

    /// Empty if they gave none.
    pub fn host_name(&self) -> String {
        Friends::clean_name(&self.host_name)
    }

    pub(super) fn first_id(&self) -> GameId {
        GameId(u64::from_le_bytes(derive("game", &self.room.0)) >> 16)
    }

    pub(super) fn first_game(&self, guest_name: &str, here: Color, now: u64) -> Game {
        let start = self.chess960.and_then(Position::chess960).unwrap_or_default();
        let names = ByColor::from_fn(|color| if color == self.host_side { &self.host_name } else { guest_name });
        let game = Game::new(Terms::new(start, here, None, self.time, 0), Pace::NATURAL, now);
        game.between(Friends::new(names, Some(here))).in_contact(Contact::Live)
    }
}

impl FromStr for Invitation {
    type Err = BadCode;

    fn from_str(text: &str) -> Result<Invitation, BadCode> {
        code::read(CodeKind::Game, text)
    }
}
