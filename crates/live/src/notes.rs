//! What the channel keeps in a browser. It is all in local storage and none of it is a record, so no key can reach a
//! backup or another device.

use outpost_app::route::Relay;
use outpost_app::storage::Backend;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

const CHOICES: &str = "outpost:channel";

/// One that cannot be read counts as none.
pub(crate) fn read<T: DeserializeOwned + Default>(backend: &impl Backend, key: &str) -> T {
    backend.local(key).and_then(|text| serde_json::from_str(&text).ok()).unwrap_or_default()
}

/// Where nothing can be stored, all works until the tab is closed.
pub(crate) fn write(backend: &impl Backend, key: &str, note: &impl Serialize) {
    let _ = backend.set_local(key, serde_json::to_string(note).ok().as_deref());
}

/// Puts an item first in a list of the latest few, in place of any that `is_same`.
pub(crate) fn keep<T: Serialize + DeserializeOwned + Clone>(
    backend: &impl Backend,
    key: &str,
    most: usize,
    item: &T,
    is_same: impl Fn(&T) -> bool,
) {
    let others = read::<Vec<T>>(backend, key).into_iter().filter(|known| !is_same(known));
    write(backend, key, &[item.clone()].into_iter().chain(others).take(most).collect::<Vec<_>>());
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Choices {
    /// The name last given for a live game.
    pub name: String,
    /// In place of the usual ones, unless there are none.
    pub relays: Vec<Relay>,
}

impl Choices {
    pub fn of(backend: &impl Backend) -> Choices {
        read(backend, CHOICES)
    }

    pub fn change(backend: &impl Backend, change: impl FnOnce(&mut Choices)) {
        let mut choices = Choices::of(backend);
        change(&mut choices);
        write(backend, CHOICES, &choices);
    }

    /// The relays for something that is begun here: those that its address names, or else the player's own.
    pub fn relays_for(self, named: Vec<Relay>) -> Vec<Relay> {
        if named.is_empty() { self.relays } else { named }
    }
}

/// The relays that a link stands for. One that names none means the usual ones, whatever its reader has chosen.
pub fn relays_meant(named: &[Relay]) -> Vec<Relay> {
    if named.is_empty() { Relay::usual() } else { named.into() }
}
