//! What two devices say through the relays.

use serde::{Deserialize, Serialize};

use crate::channel::Peer;

#[derive(Serialize, Deserialize)]
pub(super) enum Message {
    /// While they are being paired.
    Hello { name: String, partner: Option<Peer>, has_confirmed: bool },
    Here {
        /// A random number for as long as the tab is open, and the partner's as far as it is known.
        sitting: u64,
        to: Option<u64>,
        /// The number of an attempt to connect, and this end's description of it for WebRTC.
        description: Option<(u32, String)>,
    },
    /// The sender has unpaired them.
    Goodbye,
}
