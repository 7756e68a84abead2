//! Pairing two devices.

use leptos::prelude::*;
use outpost_app::route::{LivePage, Relay, Route};
use outpost_live::channel::Reach;
use outpost_live::devices::{Device, Meeting, MeetingEffect, MeetingEvent, MeetingStage, PairingInvitation};
use outpost_words::t;

use super::connection::{Connection, entropy, presence};
use super::devices::name_of;
use super::for_each_state;
use super::relays::{RelayChoice, contacted};
use super::syncing::stun_server;
use crate::context::Navigation;
use crate::driver::Driver;
use crate::platform::site_url;
use crate::storage::{Background, Storage};
use crate::widgets::{Button, Copied, CopyField, Field, Link, qr_code};

/// With no invitation, this device makes one.
pub fn open(invitation: Option<PairingInvitation>, relays: Vec<Relay>) -> AnyView {
    let paired = Device::all(expect_context::<Storage>().library.store().backend());
    if paired.iter().any(|device| Some(device.invitation) == invitation) {
        return expect_context::<Navigation>().redirect(&Route::Settings);
    }
    let (name, chosen) = (RwSignal::new(String::new()), RwSignal::new(None::<Vec<Relay>>));
    let show = move |_| match chosen.get() {
        Some(relays) => meet(invitation, relays, &name.get()),
        None => form(invitation.is_some(), relays.clone(), name, chosen),
    };
    view! {
        <div class="page narrow">
            <h1>{t!("devices-pair")}</h1>
            <p class="lead">{t!("devices-pair-lead")}</p>
            <div class="sheet stack invite">{for_each_state(move || chosen.read().is_some(), show)}</div>
        </div>
    }
    .into_any()
}

fn form(is_invited: bool, relays: Vec<Relay>, name: RwSignal<String>, chosen: RwSignal<Option<Vec<Relay>>>) -> AnyView {
    let choice = (!is_invited).then(|| RelayChoice::new(relays.clone()));
    let relays = StoredValue::new(relays);
    let submit = Callback::new(move |()| chosen.set(choice.map_or(Some(relays.get_value()), RelayChoice::settle)));
    let reach = move || match stun_server(&choice.map_or(relays.get_value(), |it| it.typed().unwrap_or_default())) {
        Some(server) => t!("devices-stun", server = server),
        None => t!("devices-one-network").into(),
    };
    let label = if is_invited { t!("devices-go-on") } else { t!("devices-invite") };
    view! {
        <Field label=t!("devices-name") example=t!("devices-name-example") text=name submit />
        {choice
            .map_or_else(|| view! { <small>{contacted(&relays.read_value())}</small> }.into_any(), RelayChoice::view)}
        <small>{reach}</small>
        <div class="actions">
            <Button label kind="primary" act=submit />
        </div>
    }
    .into_any()
}

fn meet(invitation: Option<PairingInvitation>, relays: Vec<Relay>, name: &str) -> AnyView {
    let (library, notes) = (expect_context::<Storage>().library, expect_context::<Background>());
    let meeting = Meeting::new(invitation, relays.clone(), name, &entropy());
    let connection = Connection::new(meeting.invitation.room, meeting.identity, &relays);
    let link = format!("{}{}", site_url(), Route::Live(LivePage::Pair(Some(meeting.invitation.code())), relays));
    let perform = move |_, effect| match effect {
        MeetingEffect::Say(message) => connection.say(message),
        MeetingEffect::Paired(device) => {
            device.keep(library.store().backend());
            notes.notify();
        }
    };
    let meeting = Driver::new(meeting, perform).ticking(|| MeetingEvent::Tick);
    connection.start(move |news| meeting.send(MeetingEvent::Channel(news)));

    let stage = meeting.select(Meeting::stage);
    let waiting = move |for_what: &'static str| {
        let text = Signal::derive(move || connection.trouble().unwrap_or(for_what).into());
        presence(Signal::derive(move || connection.reach.get() == Reach::Online), text)
    };
    let figures = |number: u32| view! { <p class="figures">{format!("{:03} {:03}", number / 1000, number % 1000)}</p> };
    let show = move |stage| match stage {
        MeetingStage::Waiting if invitation.is_some() => waiting(t!("devices-waiting")).into_any(),
        MeetingStage::Waiting => view! {
            <p>{t!("devices-scan")}</p>
            <CopyField what=Copied::Invitation text=link.clone() />
            {qr_code(&link)}
            {waiting(t!("devices-waiting"))}
        }
        .into_any(),
        MeetingStage::Asking(name, number) => view! {
            <h2 dir="auto">{t!("devices-ask", name = name_of(&name))}</h2>
            {figures(number)}
            <p>{t!("devices-compare")}</p>
            <div class="actions">
                <Button label=t!("devices-confirm") kind="primary" act=move || meeting.send(MeetingEvent::Confirm) />
                <Link label=t!("devices-cancel") to=Route::Settings />
            </div>
        }
        .into_any(),
        MeetingStage::Confirmed(number) => view! {
            {figures(number)}
            {waiting(t!("devices-confirm-there"))}
            <div class="actions">
                <Link label=t!("devices-cancel") to=Route::Settings />
            </div>
        }
        .into_any(),
        MeetingStage::Taken => view! {
            <p class="fault" role="alert">
                {t!("devices-taken")}
            </p>
        }
        .into_any(),
        MeetingStage::Paired => {
            super::devices::JUST_PAIRED.set(true);
            expect_context::<Navigation>().redirect(&Route::Settings)
        }
    };
    for_each_state(move || stage.get(), show)
}
