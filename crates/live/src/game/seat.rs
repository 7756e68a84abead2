use outpost_app::play::{Friends, GameId};
use outpost_app::route::{LiveChallenge, LivePage, Relay, Route};
use outpost_app::storage::Backend;
use serde::{Deserialize, Serialize};

use super::Invitation;
use crate::channel::{Entropy, Identity, Peer, RoomKey};
use crate::notes;

const SEATS: &str = "outpost:live-games";
const MOST_KEPT: usize = 64;

/// This browser's place at a live game, by which a reload finds its way back.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seat {
    pub invitation: Invitation,
    /// Those that the invitation names.
    pub relays: Vec<Relay>,
    pub identity: Identity,
    /// The guest's, as far as this browser knows.
    pub(super) guest_name: String,
    /// The first to ask the host.
    pub(super) guest: Option<Peer>,
    /// How many rematches have been agreed.
    pub(super) round: u32,
    pub(super) wants_rematch: bool,
    /// The game that is being played here.
    pub(super) game: Option<GameId>,
}

impl Seat {
    pub fn hosting(challenge: LiveChallenge, relays: Vec<Relay>, name: &str, entropy: &Entropy) -> Seat {
        let invitation = Invitation::new(challenge, Identity::new(entropy).peer(), name, entropy);
        Seat::joining(invitation, relays, "", entropy)
    }

    pub fn joining(invitation: Invitation, relays: Vec<Relay>, name: &str, entropy: &Entropy) -> Seat {
        let (identity, guest_name) = (Identity::new(entropy), Friends::clean_name(name));
        Seat { invitation, relays, identity, guest_name, guest: None, round: 0, wants_rematch: false, game: None }
    }

    pub fn at(backend: &impl Backend, invitation: &Invitation) -> Option<Seat> {
        notes::read::<Vec<Seat>>(backend, SEATS).into_iter().find(|seat| seat.room() == invitation.room)
    }

    pub fn of_game(backend: &impl Backend, id: GameId) -> Option<Seat> {
        notes::read::<Vec<Seat>>(backend, SEATS).into_iter().find(|seat| seat.game == Some(id))
    }

    pub fn keep(&self, backend: &impl Backend) {
        notes::keep(backend, SEATS, MOST_KEPT, self, |known| known.room() == self.room());
    }

    pub fn room(&self) -> RoomKey {
        self.invitation.room
    }

    /// The invitation, which is also where everybody at the game is.
    pub fn address(&self) -> Route {
        Route::Live(LivePage::Game(self.invitation.code()), self.relays.clone())
    }
}
