//! The paired devices, as Settings shows them.

use std::cell::Cell;

use leptos::{html, prelude::*};
use outpost_app::route::{LivePage, Route};
use outpost_live::devices::{Device, DeviceState, Standing};
use outpost_words::t;

use super::connection::presence;
use crate::platform::when;
use crate::storage::{Background, Storage};
use crate::widgets::{Button, Link};

thread_local! {
    /// Settings then opens at the list, which is near its end.
    pub(super) static JUST_PAIRED: Cell<bool> = const { Cell::new(false) };
}

pub(super) fn name_of(given: &str) -> String {
    if given.is_empty() { t!("devices-unnamed").into() } else { given.into() }
}

fn standing(Standing { state, level_at }: Standing) -> String {
    let state = match state {
        DeviceState::Level => return t!("devices-level").into(),
        DeviceState::Away => t!("devices-away"),
        DeviceState::NoRelay => t!("devices-no-relay"),
        DeviceState::Connecting => t!("live-connecting"),
        DeviceState::Unreachable => t!("devices-unreachable"),
        DeviceState::Exchanging => t!("devices-exchanging"),
        DeviceState::FailingHere => t!("devices-failing-here"),
        DeviceState::FailingThere => t!("devices-failing-there"),
    };
    match level_at {
        Some(at) => t!("devices-last-level", state = state, when = when(at)),
        None => t!("devices-never-level", state = state),
    }
}

pub fn settings() -> AnyView {
    let (library, notes) = (expect_context::<Storage>().library, expect_context::<Background>());
    let devices = move || {
        notes.track();
        Device::all(library.store().backend())
    };
    let row = move |device: Device| {
        let (name, device) = (name_of(&device.name), StoredValue::new(device));
        let noted = Memo::new(move |_| {
            notes.track();
            device.read_value().standing(library.store().backend())
        });
        let is_there =
            Signal::derive(move || matches!(noted.get().state, DeviceState::Level | DeviceState::Exchanging));
        let unpair = move || {
            device.read_value().forget(library.store().backend());
            notes.notify();
        };
        view! {
            <li>
                <div class="about">
                    <b dir="auto">{name}</b>
                    {presence(is_there, Signal::derive(move || standing(noted.get())))}
                </div>
                <Button label=t!("devices-unpair") act=unpair />
            </li>
        }
    };
    let section = NodeRef::<html::Section>::new();
    Effect::new(move || {
        if let Some(section) = section.get().filter(|_| JUST_PAIRED.take()) {
            request_animation_frame(move || section.scroll_into_view());
        }
    });
    view! {
        <section class="sheet stack" node_ref=section>
            <h2>{t!("devices-title")}</h2>
            <p class="lead">{t!("devices-lead")}</p>
            <Show when=move || !devices().is_empty()>
                <ul class="named" aria-label=t!("devices-title")>
                    <For each=devices key=|device| device.invitation.code() children=row />
                </ul>
            </Show>
            <div class="actions">
                <Link label=t!("devices-pair") to=Route::Live(LivePage::Pair(None), Vec::new()) />
            </div>
        </section>
    }
    .into_any()
}
