//! What a friend's link means for the game that this device has.

use outpost_rules::{ByColor, Color};

use super::{Doubt, Friends, Game, GameLink, Pace, Terms};
use crate::play::PlayerName;

#[derive(Clone, Debug)]
pub enum Arrival {
    /// The game with the link's news in it, if there is any.
    Continues(Game),
    /// The game as it was, and why the link changes nothing.
    Stale(Game, Mismatch),
    /// The link holds what the player is said to have done, though not on this device. They can vouch for it.
    Unvouched(Game, Mismatch),
    /// Why it cannot be the same game.
    Altered(Mismatch),
}

/// How a link differs from the stored game. Moves are in SAN, with their numbers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mismatch {
    /// The link was made here, for this friend.
    OwnLink(PlayerName),
    OldLink,
    /// This friend played on after the game had ended.
    AlreadyEnded(PlayerName),
    UnknownOwnMove(String),
    UnknownOwnOffer,
    UnknownOwnDecision,
    /// It undoes moves or decisions that stand.
    Impossible,
    OtherStart,
    OtherMove {
        sent: String,
        known: String,
    },
}

impl GameLink {
    /// `stored` is the game with the link's id, if this device has it.
    pub fn arrive(&self, stored: Option<Game>, now: u64) -> Arrival {
        let Some(known) = stored else { return Arrival::Continues(self.opened_by(Some(!self.sender), now)) };
        let (link, mut game) = (self.completed(&known), known.clone());
        game.hear(&link, now);
        let here = match (known.doubt(&link), known.side_by_link()) {
            (Some(Doubt::Altered(reason)), _) => return Arrival::Altered(reason),
            (Some(Doubt::Unvouched(claim)), _) => return Arrival::Unvouched(game, claim),
            (None, here) => here.unwrap_or(self.sender),
        };
        let (own, friend) = (known.as_told_by(here, self.id), known.player(!here));
        let (sent, played) = (link.history.moves().len(), known.plies().len());
        let has_news = !known.has_all_of(&link);
        match known.ending() {
            Some(_) if sent > played && link.rank() < own.rank() => {
                Arrival::Stale(known, Mismatch::AlreadyEnded(friend))
            }
            _ if has_news => Arrival::Continues(game),
            _ if sent != played => Arrival::Stale(known, Mismatch::OldLink),
            _ if self.sender == here => Arrival::Stale(known, Mismatch::OwnLink(friend)),
            _ => Arrival::Continues(game),
        }
    }

    /// The game for a device that has never seen it, and so takes the link's word. A watcher has no side.
    pub fn opened_by(&self, here: Option<Color>, now: u64) -> Game {
        let terms = Terms::new(*self.history.start(), Color::White, None, self.course.time, 0);
        let names = ByColor::from_fn(|color| self.names[color].as_str());
        let mut game = Game::new(terms, Pace::NATURAL, now).between(Friends::new(names, here));
        game.hear(&self.completed(&game), now);
        game
    }
}
