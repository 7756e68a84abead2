//! All that uses the channel between browsers. It is a chunk of its own.

mod attending;
mod connection;
mod demonstration;
pub mod devices;
mod entering;
mod one_tab;
mod pairing;
mod playing;
mod relays;
pub mod syncing;
mod table;
mod teaching;
mod watching;

use leptos::prelude::*;
use outpost_app::route::{LivePage, Relay};
use outpost_live::code::BadCode;
use outpost_words::t;

use crate::widgets::dead_end;

pub fn open(page: LivePage, relays: Vec<Relay>) -> AnyView {
    match page {
        LivePage::NewGame => entering::form(relays),
        LivePage::Invite(challenge) => entering::invite(challenge, relays),
        LivePage::Game(code) => code.parse().map_or_else(bad_code, |invitation| entering::arrive(invitation, relays)),
        LivePage::Pair(code) => code
            .map(|code| code.parse())
            .transpose()
            .map_or_else(bad_code, |invitation| pairing::open(invitation, relays)),
        LivePage::Teach(id) => teaching::open(id, relays),
        LivePage::Class(code) => code.parse().map_or_else(bad_code, |invitation| attending::arrive(invitation, relays)),
    }
}

fn bad_code(fault: BadCode) -> AnyView {
    let cause = match fault {
        BadCode::Damaged => t!("live-code-damaged"),
        BadCode::Newer => t!("play-link-newer"),
    };
    dead_end(t!("live-bad-code"), cause.into())
}

/// Shows one view for each value of a key, as new elements and with an owner of its own.
fn for_each_state<K>(
    key: impl Fn() -> K + Send + 'static,
    show: impl Fn(K) -> AnyView + Send + Clone + 'static,
) -> AnyView
where
    K: Clone + Eq + std::hash::Hash + Send + 'static,
{
    view! { <For each=move || [key()] key=K::clone children=move |key| untrack(|| show(key)) /> }.into_any()
}
