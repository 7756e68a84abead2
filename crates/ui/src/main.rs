//! The page. Views render the state machines of `outpost-app` and forward input to them; `platform` is the browser.

mod board;
mod dialog;
mod library;
mod options;
mod platform;
mod reviews;
mod screens;
mod share;
mod shell;
mod site;
mod table;
mod transfer;
mod widgets;

use leptos::prelude::*;

fn main() {
    std::panic::set_hook(Box::new(|panic| {
        leptos::logging::error!("{panic}");
        if let Some(body) = document().body() {
            body.set_inner_html(
                "<p id='splash' role='alert'>Outpost has stopped on a fault of its own. Reload to go on.</p>",
            );
        }
    }));
    if let Some(splash) = document().get_element_by_id("splash") {
        splash.remove();
    }
    mount_to_body(shell::Shell);
}
