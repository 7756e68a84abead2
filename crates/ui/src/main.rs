//! The page. Views render the state machines of `outpost-app` and forward input to them.
//!
//! A module uses only those in the groups above its own.

// The browser, and what joins a state machine to it.
mod platform;

// Views that take props, and know no application.
mod widgets;

// What outlives a screen.
mod context;
mod full_strength;
mod storage;
mod transfer;

// What the screens with a board share.
mod exercise;
mod layout;
mod setup;

// The product's parts.
mod analysis;
mod course;
mod explorer;
mod games;
mod home;
mod lessons;
mod live;
mod middlegame;
mod play;
mod repertoire;
mod settings;
mod training;

// What stands around them.
mod frame;

use leptos::prelude::*;
use outpost_board as board;
use outpost_words::{catalogue, t};

use self::platform::driver;

fn main() {
    catalogue::format_with(catalogue::built_in);
    std::panic::set_hook(Box::new(|panic| {
        leptos::logging::error!("{panic}");
        if let Some(body) = document().body() {
            body.set_inner_html("<p id='splash' role='alert'></p>");
            body.first_child().inspect(|splash| splash.set_text_content(Some(t!("frame-panic"))));
        }
    }));
    wasm_bindgen_futures::spawn_local(frame::start());
}
