//! What a browser keeps of each device that it is paired with.

use std::str::FromStr;

use outpost_app::records::DEVICES;
use outpost_app::route::Relay;
use outpost_app::storage::Backend;
use serde::{Deserialize, Serialize};

use crate::channel::{Identity, Peer, RoomKey};
use crate::code::{self, BadCode, CodeKind};
use crate::notes;

/// Apart from the devices, so that a tab that writes this cannot bring back one that another has just unpaired.
const STANDINGS: &str = "outpost:device-standings";
const MOST_DEVICES: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PairingInvitation {
    pub room: RoomKey,
    pub(super) host: Peer,
}

impl PairingInvitation {
    pub fn code(&self) -> String {
        code::write(CodeKind::Pairing, self)
    }
}

impl FromStr for PairingInvitation {
    type Err = BadCode;

    fn from_str(text: &str) -> Result<PairingInvitation, BadCode> {
        code::read(CodeKind::Pairing, text)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Device {
    pub name: String,
    pub peer: Peer,
    pub invitation: PairingInvitation,
    pub relays: Vec<Relay>,
    /// This browser's, in their room.
    pub identity: Identity,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum DeviceState {
    #[default]
    Away,
    NoRelay,
    Connecting,
    /// Both are open, and no direct connection can be made.
    Unreachable,
    Exchanging,
    /// The store is full or failing, on this device or on that one.
    FailingHere,
    FailingThere,
    Level,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Standing {
    pub state: DeviceState,
    /// When the two last had the same records.
    pub level_at: Option<u64>,
}

impl Device {
    pub fn all(backend: &impl Backend) -> Vec<Device> {
        notes::read(backend, DEVICES)
    }

    pub fn keep(&self, backend: &impl Backend) {
        notes::keep(backend, DEVICES, MOST_DEVICES, self, |known| known.peer == self.peer);
    }

    pub fn forget(&self, backend: &impl Backend) {
        let others: Vec<_> = Device::all(backend).into_iter().filter(|known| known.peer != self.peer).collect();
        match others.is_empty() {
            true => drop(backend.set_local(DEVICES, None)),
            false => notes::write(backend, DEVICES, &others),
        }
    }

    /// When this browser last had the same records as a device, or 0.
    pub(super) fn level_at(backend: &impl Backend, peer: Peer) -> u64 {
        let device = Device::all(backend).into_iter().find(|device| device.peer == peer);
        device.and_then(|device| device.standing(backend).level_at).unwrap_or(0)
    }

    pub fn standing(&self, backend: &impl Backend) -> Standing {
        let all: Vec<(Peer, Standing)> = notes::read(backend, STANDINGS);
        all.into_iter().find(|(peer, _)| *peer == self.peer).map(|(_, standing)| standing).unwrap_or_default()
    }

    /// They count as level until the moment that they no longer are.
    pub fn note_state(&self, backend: &impl Backend, state: DeviceState, was_level: bool, now: u64) {
        let is_level = was_level || state == DeviceState::Level;
        let level_at = if is_level { Some(now) } else { self.standing(backend).level_at };
        let noted = (self.peer, Standing { state, level_at });
        notes::keep(backend, STANDINGS, MOST_DEVICES, &noted, |(peer, _)| *peer == self.peer);
    }

    /// Of the two, the one that made the invitation calls.
    pub(super) fn is_caller(&self) -> bool {
        self.peer != self.invitation.host
    }
}
