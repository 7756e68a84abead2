//! What two browsers in a room keep from the others, who have the room's key too.

use chacha20poly1305::aead::Aead;
use chacha20poly1305::{KeyInit, XChaCha20Poly1305};

use super::keys::{Identity, Peer, derive};

/// A message is filled up to a multiple of this, so that its length tells little.
const BLOCK_BYTES: usize = 512;

#[derive(Clone, Copy)]
pub(crate) struct Confidence([u8; 32]);

impl Confidence {
    /// The most that sealing adds: the filling, the nonce and the tag.
    pub const MOST_ADDED_BYTES: usize = BLOCK_BYTES + 24 + 16;

    pub fn between(own: &Identity, other: Peer) -> Option<Confidence> {
        own.secret_with(other).map(Confidence)
    }

    /// The nonce follows from the secret and the message, so that a reload cannot use one for two messages.
    pub fn seal(&self, mut message: Vec<u8>) -> Option<Vec<u8>> {
        message.resize(message.len().next_multiple_of(BLOCK_BYTES), 0);
        let nonce: [u8; 24] = derive("nonce", &[&self.0[..], &message].concat());
        Some([&nonce[..], &self.cipher().encrypt(&nonce.into(), &message[..]).ok()?].concat())
    }

    /// The message, with its filling.
    pub fn open(&self, sealed: &[u8]) -> Option<Vec<u8>> {
        let (nonce, sealed) = sealed.split_first_chunk::<24>()?;
        self.cipher().decrypt(&(*nonce).into(), sealed).ok()
    }

    fn cipher(&self) -> XChaCha20Poly1305 {
        XChaCha20Poly1305::new(&derive::<32>("cipher", &self.0).into())
    }
}
