//! The little of Nostr (NIP-01) that the channel needs: one subscription, and signed events that relays do not keep.

use base16ct::lower as hex;
use k256::schnorr::{Signature, SigningKey, VerifyingKey};
use serde::Deserialize;
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use super::keys::{Peer, derive};

/// Kinds from 20,000 to 29,999 are ephemeral.
const KIND: u32 = 25_064;
const SUBSCRIPTION: &str = "room";

/// What a relay says. Anything else is ignored.
pub(super) enum Frame {
    Event(Event),
    /// Whether it has taken the last event.
    Taken(bool),
    Subscribed,
    Unsubscribed,
}

/// Its kind and tags are not read: its signature holds only if they are the room's.
#[derive(Deserialize)]
pub(super) struct Event {
    pubkey: String,
    created_at: u64,
    pub content: String,
    sig: String,
}

impl Frame {
    pub fn read(text: &str) -> Option<Frame> {
        let parts: Vec<Value> = serde_json::from_str(text).ok()?;
        Some(match parts.first()?.as_str()? {
            "EVENT" => Frame::Event(Event::deserialize(parts.get(2)?).ok()?),
            "OK" => Frame::Taken(parts.get(2)?.as_bool()?),
            "EOSE" => Frame::Subscribed,
            "CLOSED" => Frame::Unsubscribed,
            _ => return None,
        })
    }
}

/// The tag by which a relay tells one room's events from another's.
pub(super) struct Topic(String);

impl Topic {
    pub fn of(secret: &[u8]) -> Topic {
        Topic(hex::encode_string(&derive::<32>("topic", secret)))
    }

    /// It names no time, as the relay's clock and the device's may disagree.
    pub fn subscription(&self, authors: Option<[Peer; 2]>) -> String {
        let mut filter = json!({ "kinds": [KIND], "#x": [self.0] });
        if let Some(authors) = authors {
            filter["authors"] = json!(authors.map(|author| hex::encode_string(&author.0)));
        }
        json!(["REQ", SUBSCRIPTION, filter]).to_string()
    }

    pub fn publication(&self, key: &SigningKey, content: &str, now: u64) -> Option<String> {
        let (pubkey, created_at) = (hex::encode_string(&Peer::of(key).0), now / 1000);
        let id = self.id(&pubkey, created_at, content);
        let signature = key.sign_raw(&id, &derive("signature", content.as_bytes())).ok()?;
        let event = json!({
            "id": hex::encode_string(&id),
            "pubkey": pubkey,
            "created_at": created_at,
            "kind": KIND,
            "tags": [["x", self.0]],
            "content": content,
            "sig": hex::encode_string(&signature.to_bytes()),
        });
        Some(json!(["EVENT", event]).to_string())
    }

    pub fn is_signed(&self, event: &Event) -> bool {
        let verify = || {
            let key = VerifyingKey::from_slice(&event.author()?.0).ok()?;
            let signature = Signature::from_bytes(&bytes_of::<64>(&event.sig)?).ok()?;
            key.verify_raw(&self.id(&event.pubkey, event.created_at, &event.content), &signature).ok()
        };
        verify().is_some()
    }

    fn id(&self, pubkey: &str, created_at: u64, content: &str) -> [u8; 32] {
        Sha256::digest(json!([0, pubkey, created_at, KIND, [["x", self.0]], content]).to_string()).into()
    }
}

impl Event {
    /// Whom it claims to be from.
    pub fn author(&self) -> Option<Peer> {
        bytes_of(&self.pubkey).map(Peer)
    }
}

fn bytes_of<const N: usize>(text: &str) -> Option<[u8; N]> {
    hex::decode_vec(text).ok()?.try_into().ok()
}
