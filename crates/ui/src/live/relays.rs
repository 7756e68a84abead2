//! Who will be contacted, and the way to choose others.

use leptos::prelude::*;
use outpost_app::route::{BadValue, Relay};
use outpost_live::notes::{Choices, relays_meant};
use outpost_words::{Say, t};

use crate::storage::Storage;
use crate::widgets::TextField;

pub fn contacted(named: &[Relay]) -> String {
    let relays = relays_meant(named);
    let hosts: Vec<_> = relays.iter().map(|relay| relay.host().to_string()).collect();
    t!("live-contacts", count = hosts.len(), relays = outpost_words::chess::list(&hosts))
}

#[derive(Clone, Copy)]
pub struct RelayChoice {
    storage: Storage,
    offered: StoredValue<Vec<Relay>>,
    text: RwSignal<String>,
}

impl RelayChoice {
    /// `named` are those in the page's address.
    pub fn new(named: Vec<Relay>) -> RelayChoice {
        let storage: Storage = expect_context();
        let offered = Choices::of(storage.library.store().backend()).relays_for(named);
        let text = relays_meant(&offered).iter().map(Relay::address).collect::<Vec<_>>().join("\n");
        RelayChoice { storage, offered: StoredValue::new(offered), text: RwSignal::new(text) }
    }

    /// Those that a link has to name.
    pub fn typed(self) -> Result<Vec<Relay>, BadValue> {
        Relay::list(self.text.read().split_whitespace()).map(|it| if it == Relay::usual() { Vec::new() } else { it })
    }

    /// Keeps what has been typed for the next time. `None` while it is wrong.
    pub fn settle(self) -> Option<Vec<Relay>> {
        let relays = untrack(|| self.typed()).ok()?;
        if relays != self.offered.get_value() {
            Choices::change(self.storage.library.store().backend(), |choices| choices.relays = relays.clone());
        }
        Some(relays)
    }

    pub fn view(self) -> AnyView {
        let note = move || match self.typed() {
            Ok(relays) => view! { <small>{contacted(&relays)}</small> }.into_any(),
            Err(fault) => view! {
                <p class="fault" role="alert">
                    {t!("live-bad-relays", cause = fault.say())}
                </p>
            }
            .into_any(),
        };
        view! {
            <details class="relays">
                <summary>{t!("live-other-relays")}</summary>
                <div class="stack">
                    <TextField label=t!("live-relays") text=self.text lines=3 />
                    <small>{t!("live-relays-advice")}</small>
                </div>
            </details>
            {note}
        }
        .into_any()
    }
}
