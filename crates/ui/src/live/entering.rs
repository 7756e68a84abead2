//! The ways into a live game. Nothing is contacted from these pages.

use leptos::prelude::*;
use outpost_app::play::Side;
use outpost_app::route::{LiveChallenge, LivePage, Relay, Route};
use outpost_live::game::{Invitation, Seat};
use outpost_live::notes::Choices;
use outpost_words::{Say, chess, play, t};
use strum::VariantArray;

use super::connection::entropy;
use super::relays::{RelayChoice, contacted};
use super::{for_each_state, table};
use crate::context::Navigation;
use crate::play::Options;
use crate::storage::Storage;
use crate::widgets::{Button, Field, Segments};

/// The player's name as they last gave it, and the function that keeps it as it is then.
fn own_name() -> (RwSignal<String>, impl Fn() + Copy + Send + Sync) {
    let library = expect_context::<Storage>().library;
    let name = RwSignal::new(Choices::of(library.store().backend()).name);
    (name, move || Choices::change(library.store().backend(), |choices| choices.name = name.get_untracked()))
}

pub fn form(relays: Vec<Relay>) -> AnyView {
    let navigation: Navigation = expect_context();
    let ((name, keep_name), side) = (own_name(), RwSignal::new(Side::Random));
    let (options, relays) = (Options::for_friends(expect_context()), RelayChoice::new(relays));
    let submit = Callback::new(move |()| {
        if let Some((challenge, relays)) = untrack(|| options.challenge(None)).ok().zip(relays.settle()) {
            keep_name();
            let challenge = LiveChallenge { time: challenge.time, side: side.get_untracked(), start: challenge.start };
            navigation.go(&Route::Live(LivePage::Invite(challenge), relays));
        }
    });
    view! {
        <div class="page narrow">
            <h1>{t!("live-play")}</h1>
            <p class="lead">{t!("live-play-lead")}</p>
            <div class="sheet stack">
                <Field label=t!("play-your-name") text=name submit />
                <div class="options">
                    <div class="option wide">
                        <span>{t!("play-play-as")}</span>
                        <Segments
                            label=t!("play-play-as")
                            names=Side::VARIANTS.iter().map(Say::say).collect()
                            chosen=Signal::derive(move || side.get() as usize)
                            choose=move |index: usize| side.set(Side::VARIANTS[index])
                        />
                    </div>
                    {options.clock()}
                </div>
                {options.chess960()}
                {options.fault()}
                {relays.view()}
                <div class="actions pinned">
                    <Button label=t!("live-invite") kind="primary" act=submit />
                </div>
            </div>
        </div>
    }
    .into_any()
}

pub fn invite(challenge: LiveChallenge, relays: Vec<Relay>) -> AnyView {
    let store = expect_context::<Storage>().library.store();
    let choices = Choices::of(store.backend());
    let seat = Seat::hosting(challenge, choices.clone().relays_for(relays), &choices.name, &entropy());
    seat.keep(store.backend());
    expect_context::<Navigation>().rename(&seat.address());
    table::screen(seat)
}

/// Whoever has been here before goes straight back to their place.
pub fn arrive(invitation: Invitation, relays: Vec<Relay>) -> AnyView {
    let library = expect_context::<Storage>().library;
    let seat = RwSignal::new(Seat::at(library.store().backend(), &invitation));
    let show = move |_| match seat.get() {
        Some(seat) => table::screen(seat),
        None => offer(invitation.clone(), relays.clone(), seat),
    };
    for_each_state(move || seat.read().is_some(), show)
}

/// The clock and the start, and the side of the host or of the guest.
pub fn terms(invitation: &Invitation, is_host: bool) -> impl IntoView + use<> {
    let side = if is_host { invitation.host_side } else { !invitation.host_side };
    view! {
        <ul class="terms">
            <li>{t!("live-you-play", side = chess::side(side))}</li>
            <li>{play::clock(invitation.time)}</li>
            {invitation.chess960.map(|id| view! { <li>{t!("play-chess960-start", id = id)}</li> })}
        </ul>
    }
}

fn offer(invitation: Invitation, relays: Vec<Relay>, seat: RwSignal<Option<Seat>>) -> AnyView {
    let library = expect_context::<Storage>().library;
    let title = match invitation.host_name() {
        name if name.is_empty() => t!("live-invited").into(),
        name => t!("live-invited-by", name = name),
    };
    let ((name, keep_name), terms, note) = (own_name(), terms(&invitation, false), contacted(&relays));
    let join = Callback::new(move |()| {
        keep_name();
        // Another tab may have joined since this one opened.
        let taken = Seat::at(library.store().backend(), &invitation)
            .unwrap_or_else(|| Seat::joining(invitation.clone(), relays.clone(), &name.get_untracked(), &entropy()));
        taken.keep(library.store().backend());
        seat.set(Some(taken));
    });
    view! {
        <div class="page narrow">
            <h1 dir="auto">{title}</h1>
            <div class="sheet stack">
                {terms} <Field label=t!("play-your-name") text=name submit=join /> <div class="actions">
                    <Button label=t!("live-join") kind="primary" act=join />
                </div> <small>{t!("live-first-plays")}" "{note}</small>
            </div>
        </div>
    }
    .into_any()
}
