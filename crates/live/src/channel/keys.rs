use std::fmt;

use k256::schnorr::{SigningKey, VerifyingKey};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

/// Random bytes, from a source that is fit for keys. Each is used once.
pub type Entropy = [u8; 32];

/// At most 32 bytes that follow from a secret, and tell nothing of it or of those for another purpose.
pub(crate) fn derive<const N: usize>(purpose: &str, secret: &[u8]) -> [u8; N] {
    let hash = Sha256::new().chain_update("Outpost ").chain_update(purpose).chain_update([0]).chain_update(secret);
    let hash = hash.finalize();
    std::array::from_fn(|index| hash[index])
}

/// The secret in a link. Whoever has it can read and write in one room.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoomKey(pub(crate) [u8; 16]);

/// The secret with which one browser signs in one room, so that no other in it can speak for this one.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Identity([u8; 32]);

/// The public half of an [`Identity`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Peer(pub(crate) [u8; 32]);

impl RoomKey {
    pub fn new(entropy: &Entropy) -> RoomKey {
        RoomKey(derive("room", entropy))
    }
}

impl Identity {
    pub fn new(entropy: &Entropy) -> Identity {
        Identity(derive("identity", entropy))
    }

    pub fn peer(&self) -> Peer {
        Peer::of(&self.signing_key())
    }

    /// A secret that only this browser and that one can work out (ECDH). `None` if the other's is no key.
    pub(super) fn secret_with(&self, other: Peer) -> Option<[u8; 32]> {
        let other = VerifyingKey::from_slice(&other.0).ok()?;
        let shared = k256::ecdh::diffie_hellman(self.signing_key().as_nonzero_scalar(), other.as_affine());
        Some(derive("confidence", shared.raw_secret_bytes()))
    }

    pub(super) fn signing_key(&self) -> SigningKey {
        // One number in 2¹²⁸ is no key.
        SigningKey::from_slice(&self.0).unwrap_or_else(|_| Identity::new(&self.0).signing_key())
    }
}

impl Peer {
    pub(super) fn of(key: &SigningKey) -> Peer {
        Peer(key.verifying_key().to_bytes().into())
    }
}

impl fmt::Debug for RoomKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("RoomKey")
    }
}

impl fmt::Debug for Identity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Identity")
    }
}
