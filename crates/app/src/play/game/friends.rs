//! A game between two people who have names, at one device or at two.

use outpost_rules::{ByColor, Color};
use serde::{Deserialize, Serialize};

use super::{Choice, Decision, Ending, Game};

const LONGEST_NAME: usize = 24;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Friends {
    /// Empty for a player who gave none.
    pub(super) names: ByColor<String>,
    /// In a game by link, the side that is played on this device.
    pub(super) here: Option<Color>,
    /// What each has scored in the match's earlier games.
    half_points: ByColor<u16>,
    /// Whether something has been decided here that the friend is not known to have heard of.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) has_untold: bool,
    /// Whether it has ever been live, as it also is while it goes on by link or on a paired device.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    was_live: bool,
}

/// Whether a game is being followed over the channel. It is not stored: the same game can go on by link.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contact {
    None,
    Live,
    /// By a third person.
    Watched,
}

/// What has happened, and the name of the player whom it is told of, if they gave one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Named<T>(pub Option<String>, pub T);

impl Friends {
    pub fn new(names: ByColor<&str>, here: Option<Color>) -> Friends {
        let names = ByColor::from_fn(|color| Friends::clean_name(names[color]));
        Friends { names, here, half_points: ByColor::from_fn(|_| 0), has_untold: false, was_live: false }
    }

    pub fn clean_name(name: &str) -> String {
        let short: String =
            name.chars().filter(|it| !it.is_control()).skip_while(|it| it.is_whitespace()).take(LONGEST_NAME).collect();
        short.trim_end().into()
    }
}

impl Game {
    pub fn between(mut self, friends: Friends) -> Game {
        self.record.friends = Some(friends);
        self
    }

    pub fn in_contact(mut self, contact: Contact) -> Game {
        self.contact = contact;
        if let Some(friends) = &mut self.record.friends {
            friends.was_live |= contact == Contact::Live;
        }
        self
    }

    /// The engine is off for the players of a live game, until it ends.
    pub fn allows_engine(&self) -> bool {
        !self.record.friends.as_ref().is_some_and(|friends| friends.was_live) || self.ending().is_some()
    }

    pub fn contact(&self) -> Contact {
        self.contact
    }

    /// Whether a player at this device is playing a friend live.
    pub fn is_live(&self) -> bool {
        self.contact == Contact::Live
    }

    /// The side of the one person who plays on this device.
    pub fn own_side(&self) -> Option<Color> {
        self.terms().person_and_bot().map(|(person, _)| person).or(self.side_by_link())
    }

    /// In a game by link or live, the side that is played on this device.
    pub fn side_by_link(&self) -> Option<Color> {
        self.record.friends.as_ref()?.here
    }

    /// Whether the friend has yet to hear of the last move or decision, as far as this device can know.
    pub fn has_news_for_friend(&self) -> bool {
        let Some(here) = self.side_by_link() else { return false };
        match self.ending() {
            Some(Ending::Resignation { loser }) => loser == here,
            Some(Ending::Agreement) => self.decisions().last().is_some_and(|decision| decision.by == here),
            Some(Ending::Flag { .. } | Ending::FlagWithoutMate(_)) => true,
            Some(Ending::Rules(_)) | None => {
                let has_untold = self.record.friends.as_ref().is_some_and(|friends| friends.has_untold);
                self.position().turn() != here || self.draw_offer() == Some(here) || has_untold
            }
        }
    }

    /// A side's half points in the match, this game included. `None` in a first game that is still on.
    pub fn match_half_points(&self, color: Color) -> Option<u16> {
        let [own, other] = [color, !color].map(|color| self.half_points(color));
        (self.terms().is_between_people() && own.max(other) > 0).then_some(own)
    }

    /// The next game of the match, with the colours swapped.
    pub fn next_of_match(&self, seed: u32, now: u64) -> Game {
        let names = ByColor::from_fn(|color| self.friend_name(!color).unwrap_or_default());
        let mut friends = Friends::new(names, self.side_by_link().map(|here| !here));
        // A link does not tell the score.
        if friends.here.is_none() || self.is_live() {
            friends.half_points = ByColor::from_fn(|color| self.half_points(!color));
        }
        Game::new(self.terms().rematch(seed), self.pace, now).between(friends).in_contact(self.contact)
    }

    /// A name that tells a side's player from the other.
    pub fn given_name(&self, color: Color) -> Option<String> {
        self.friend_name(color).filter(|&name| self.friend_name(!color) != Some(name)).map(String::from)
    }

    /// With the winner, or else whoever ran out of time.
    pub fn named_ending(&self, ending: Ending) -> Named<Ending> {
        let color = if let Ending::FlagWithoutMate(late) = ending { Some(late) } else { ending.winner() };
        Named(color.and_then(|color| self.given_name(color)), ending)
    }

    pub fn named_decision(&self, decision: Decision) -> Named<Decision> {
        Named(self.given_name(decision.by), decision)
    }

    pub(super) fn friend_name(&self, color: Color) -> Option<&str> {
        Some(self.record.friends.as_ref()?.names[color].as_str()).filter(|name| !name.is_empty())
    }

    /// Whether a person at this device decides for a side.
    pub(crate) fn is_played_here(&self, color: Color) -> bool {
        self.is_person(color) && self.side_by_link() != Some(!color) && self.contact != Contact::Watched
    }

    pub(super) fn has_resigned(&self, color: Color) -> bool {
        self.decisions().iter().any(|made| made.by == color && made.choice == Choice::Resign)
    }

    fn half_points(&self, color: Color) -> u16 {
        let earlier = self.record.friends.as_ref().map_or(0, |friends| friends.half_points[color]);
        let won = self.ending().map_or(0, |ending| ending.result().half_points(color) as u16);
        earlier.saturating_add(won)
    }
}
