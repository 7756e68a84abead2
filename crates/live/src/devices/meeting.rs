//! Pairing. Both devices show a number that follows from both of their keys, and the player confirms it on each, so a
//! link that has fallen into other hands pairs nothing.

use outpost_app::machine::Machine;
use outpost_app::play::Friends;
use outpost_app::route::Relay;

use super::message::Message;
use super::{Device, PairingInvitation};
use crate::beat::Beat;
use crate::channel::{Entropy, Identity, News, Peer, RoomKey, derive};
use crate::code::{pack, unpack};

const REPEAT_MS: u64 = 2_000;

#[derive(Clone, Debug)]
pub enum MeetingEvent {
    /// To be sent first, and whenever [`Machine::wake_at`] comes.
    Tick,
    Channel(News),
    Confirm,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum MeetingEffect {
    Say(Vec<u8>),
    Paired(Box<Device>),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum MeetingStage {
    Waiting,
    /// The other device's name, and the number that both show.
    Asking(String, u32),
    /// Here, and not yet there.
    Confirmed(u32),
    /// Another device has answered the invitation first.
    Taken,
    Paired,
}

pub struct Meeting {
    pub invitation: PairingInvitation,
    pub identity: Identity,
    relays: Vec<Relay>,
    own: Peer,
    name: String,
    partner: Option<(Peer, String)>,
    /// Here, and there.
    confirmed: [bool; 2],
    is_taken: bool,
    next_hello: Beat,
}

impl Meeting {
    /// With no invitation, it makes one.
    pub fn new(invitation: Option<PairingInvitation>, relays: Vec<Relay>, name: &str, entropy: &Entropy) -> Meeting {
        let identity = Identity::new(entropy);
        let own = identity.peer();
        Meeting {
            invitation: invitation.unwrap_or(PairingInvitation { room: RoomKey::new(entropy), host: own }),
            identity,
            relays,
            own,
            name: Friends::clean_name(name),
            partner: None,
            confirmed: [false; 2],
            is_taken: false,
            next_hello: Beat::default(),
        }
    }

    pub fn stage(&self) -> MeetingStage {
        let Some((peer, name)) = &self.partner else {
            return if self.is_taken { MeetingStage::Taken } else { MeetingStage::Waiting };
        };
        let number =
            u32::from_le_bytes(derive("pairing", &pack(&(self.own.min(*peer), self.own.max(*peer))))) % 1_000_000;
        match self.confirmed {
            [false, _] => MeetingStage::Asking(name.clone(), number),
            [true, false] => MeetingStage::Confirmed(number),
            [true, true] => MeetingStage::Paired,
        }
    }

    fn hear(&mut self, from: Peer, message: Message, now: u64) {
        let is_host = self.own == self.invitation.host;
        if self.partner.as_ref().map_or(!is_host && from != self.invitation.host, |(partner, _)| *partner != from) {
            return;
        }
        match message {
            Message::Hello { name, partner, has_confirmed } if is_host || partner == Some(self.own) => {
                if self.partner.is_none() {
                    self.partner = Some((from, Friends::clean_name(&name)));
                    self.next_hello.hurry(0, now);
                }
                self.confirmed[1] |= has_confirmed;
            }
            Message::Hello { partner, .. } => self.is_taken |= partner.is_some(),
            // It has gone on as a paired device, and its last hello was lost.
            Message::Here { .. } if self.partner.is_some() => self.confirmed[1] = true,
            Message::Here { .. } => self.is_taken = !is_host,
            Message::Goodbye => {}
        }
    }
}

impl Machine for Meeting {
    type Event = MeetingEvent;
    type Effect = MeetingEffect;

    fn update(&mut self, now: u64, event: MeetingEvent) -> Vec<MeetingEffect> {
        if self.wake_at().is_none() {
            return Vec::new();
        }
        match event {
            MeetingEvent::Channel(News::Connected) => self.next_hello.hurry(0, now),
            MeetingEvent::Channel(News::Heard(from, bytes)) => {
                unpack(&bytes).into_iter().for_each(|message| self.hear(from, message, now));
            }
            MeetingEvent::Confirm if self.partner.is_some() => {
                self.confirmed[0] = true;
                self.next_hello.hurry(0, now);
            }
            MeetingEvent::Tick | MeetingEvent::Confirm | MeetingEvent::Channel(News::Carried) => {}
        }
        let mut effects = Vec::new();
        if self.next_hello.is_due(now) {
            self.next_hello = Beat::after(REPEAT_MS, now);
            let (name, partner) = (self.name.clone(), self.partner.as_ref().map(|(peer, _)| *peer));
            effects.push(MeetingEffect::Say(pack(&Message::Hello { name, partner, has_confirmed: self.confirmed[0] })));
        }
        if let Some((peer, name)) = self.partner.clone().filter(|_| self.confirmed == [true; 2]) {
            let (invitation, relays, identity) = (self.invitation, self.relays.clone(), self.identity);
            effects.push(MeetingEffect::Paired(Box::new(Device { name, peer, invitation, relays, identity })));
        }
        effects
    }

    fn wake_at(&self) -> Option<u64> {
        (self.confirmed != [true; 2] && !self.is_taken).then(|| self.next_hello.due_at())
    }
}
