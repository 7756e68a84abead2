//! Keeps this browser level with its paired devices, behind whatever screen is open.

use std::collections::BTreeMap;

use gloo_timers::callback::Interval;
use leptos::{prelude::*, task::spawn_local};
use outpost_app::games::RemoveLeftovers;
use outpost_app::lessons::RemoveLeftoverCodes;
use outpost_app::records::Part;
use outpost_app::route::Relay;
use outpost_live::channel::{Peer, Reach};
use outpost_live::devices::{Call, CallEffect, CallEvent, Device, DeviceState, Errand, Pieces, cut};
use outpost_live::devices::{Exchange, ExchangeEffect, ExchangeEvent};

use super::connection::Connection;
use crate::driver::Driver;
use crate::platform::direct::{Direct, DirectEvent};
use crate::platform::{OtherTabs, now, random_bits};
use crate::storage::{Background, Library, Storage};

/// How often it is noted that two devices are still level, as a tab may close without a word.
const NOTE_EVERY_MS: u32 = 30_000;

type Lines = StoredValue<BTreeMap<Peer, Direct>, LocalStorage>;

/// Whoever has chosen their own relays has not agreed to anybody else.
pub fn stun_server(named: &[Relay]) -> Option<&'static str> {
    named.is_empty().then_some("stun.cloudflare.com:3478")
}

pub fn run() -> AnyView {
    let (library, notes) = (expect_context::<Storage>().library, expect_context::<Background>());
    let lines = Lines::new_local(BTreeMap::new());
    let perform = move |exchange, effect| match effect {
        ExchangeEffect::Send(peer, message) => {
            lines.read_value().get(&peer).inspect(|line| cut(&message).for_each(|piece| line.send(&piece)));
        }
        ExchangeEffect::Run(errand) => spawn_local(carry_out(errand, library, exchange)),
    };
    let exchange = Driver::new(Exchange::default(), perform).ticking(|| ExchangeEvent::Tick);
    // A second listener hears this tab too.
    StoredValue::new_local(OtherTabs::listen(Library::CHANGES, move |keys| {
        exchange.send(ExchangeEvent::Changed(keys))
    }));
    let devices = move || {
        notes.track();
        Device::all(library.store().backend())
    };
    let follow = move |device| untrack(|| follow(device, exchange, lines));
    view! { <For each=devices key=|device| device.invitation.code() children=follow /> }.into_any()
}

async fn carry_out(errand: Errand, library: Library, exchange: Driver<Exchange>) {
    // A deletion that comes in has to take along all that derives from its game or lesson.
    library.load(&[Part::Player, Part::Games, Part::Lessons]).await;
    let merged = errand.merges();
    if !merged.is_empty() {
        library.send(RemoveLeftovers);
    }
    let outcome = errand.perform(&library.store()).await;
    if !merged.is_empty() {
        library.send(RemoveLeftoverCodes);
        library.foreign_keys.set(merged);
    }
    exchange.send(ExchangeEvent::Done(outcome));
}

fn follow(device: Device, exchange: Driver<Exchange>, lines: Lines) {
    let (library, notes) = (expect_context::<Storage>().library, expect_context::<Background>());
    let connection = Connection::new(device.invitation.room, device.identity, &device.relays);
    let (peer, stun_server) = (device.peer, stun_server(&device.relays));
    let (call, device) = (Call::new(&device, random_bits()), StoredValue::new(device));
    let pieces = StoredValue::new(Pieces::default());
    let perform = move |call: Driver<Call>, effect| match effect {
        CallEffect::Say(message) => connection.say(message),
        CallEffect::Connect(id, offer) => {
            pieces.set_value(Pieces::default());
            let hear = move |event| match event {
                DirectEvent::Opened => call.send(CallEvent::Opened(id)),
                DirectEvent::Closed => call.send(CallEvent::Closed(id)),
                DirectEvent::Bytes(piece) => {
                    let whole = pieces.write_value().add(&piece);
                    whole.into_iter().for_each(|message| exchange.send(ExchangeEvent::Heard(peer, message)));
                }
            };
            let Some(line) = Direct::new(stun_server, hear) else { return call.send(CallEvent::Closed(id)) };
            let described = line.describe(offer);
            lines.write_value().insert(peer, line);
            spawn_local(async move {
                call.send(described.await.map_or(CallEvent::Closed(id), |text| CallEvent::Described(id, text)));
            });
        }
        CallEffect::Accept(answer) => _ = lines.read_value().get(&peer).map(|line| spawn_local(line.accept(&answer))),
        CallEffect::Connected => exchange.send(ExchangeEvent::Connected(peer)),
        CallEffect::HangUp => {
            lines.write_value().remove(&peer);
            exchange.send(ExchangeEvent::Disconnected(peer));
        }
        CallEffect::Unpaired => {
            device.read_value().forget(library.store().backend());
            notes.notify();
        }
    };
    let call = Driver::new(call, perform).ticking(|| CallEvent::Tick);
    connection.start(move |news| call.send(CallEvent::Channel(news)));
    // Only the device's leaving the list ends this.
    on_cleanup(move || call.send(CallEvent::Unpair));

    let state = Memo::new(move |_| {
        call.read().state(connection.reach.get() >= Reach::Connecting, exchange.read().state_with(peer))
    });
    let beat = Trigger::new();
    StoredValue::new_local(Interval::new(NOTE_EVERY_MS, move || beat.notify()));
    Effect::new(move |earlier: Option<DeviceState>| {
        beat.track();
        let (state, was_level) = (state.get(), earlier == Some(DeviceState::Level));
        device.read_value().note_state(library.store().backend(), state, was_level, now());
        notes.notify();
        state
    });
}
