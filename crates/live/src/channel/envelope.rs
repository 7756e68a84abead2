//! A message is encrypted with the room's key (XChaCha20-Poly1305) and signed with its sender's.
//!
//! Its nonce is 16 random bytes for the sender's sitting and a count. That also shows a message that has been heard
//! before, or that a later one has overtaken.

use std::collections::VecDeque;

use base64::prelude::{BASE64_STANDARD, Engine};
use chacha20poly1305::aead::{Aead, Payload};
use chacha20poly1305::{KeyInit, XChaCha20Poly1305};
use k256::schnorr::SigningKey;

use super::keys::{Entropy, Identity, Peer, RoomKey, derive};
use super::nostr::{Event, Topic};

const SITTINGS_REMEMBERED: usize = 512;

type Sitting = [u8; 16];

pub(super) struct Envelopes {
    pub topic: Topic,
    pub own: Peer,
    cipher: XChaCha20Poly1305,
    key: SigningKey,
    sitting: Sitting,
    sent: u64,
    /// The highest count of each sitting, with the one heard longest ago first.
    heard: VecDeque<((Peer, Sitting), u64)>,
}

impl Envelopes {
    pub fn new(room: RoomKey, identity: Identity, entropy: &Entropy) -> Envelopes {
        let key = identity.signing_key();
        Envelopes {
            topic: Topic::of(&room.0),
            own: Peer::of(&key),
            cipher: XChaCha20Poly1305::new(&derive::<32>("cipher", &room.0).into()),
            key,
            sitting: derive("sitting", entropy),
            sent: 0,
            heard: VecDeque::new(),
        }
    }

    /// The frame to send to each relay.
    pub fn seal(&mut self, message: &[u8], now: u64) -> Option<String> {
        self.sent += 1;
        let nonce: [u8; 24] = [&self.sitting[..], &self.sent.to_be_bytes()].concat().try_into().ok()?;
        let sealed = self.cipher.encrypt(&nonce.into(), Payload { msg: message, aad: &self.own.0 }).ok()?;
        self.topic.publication(&self.key, &BASE64_STANDARD.encode([&nonce[..], &sealed].concat()), now)
    }

    /// `None` unless the event is whole, new, and from whom it says.
    pub fn open(&mut self, event: &Event) -> Option<(Peer, Vec<u8>)> {
        let (author, bytes) = (event.author()?, BASE64_STANDARD.decode(&event.content).ok()?);
        let (nonce, sealed) = bytes.split_first_chunk::<24>()?;
        let (sitting, count) = ((author, *nonce.first_chunk()?), u64::from_be_bytes(*nonce.last_chunk()?));
        if self.heard.iter().any(|&(known, highest)| known == sitting && count <= highest) {
            return None;
        }
        let message = self.cipher.decrypt(&(*nonce).into(), Payload { msg: sealed, aad: &author.0 }).ok()?;
        // This costs the most, and so comes last.
        if !self.topic.is_signed(event) {
            return None;
        }
        self.heard.retain(|(known, _)| *known != sitting);
        self.heard.push_back((sitting, count));
        if self.heard.len() > SITTINGS_REMEMBERED {
            self.heard.pop_front();
        }
        Some((author, message))
    }
}
