//! The frame around every screen: navigation, notices, and the choice of screen by address.

use icondata_lu::{LuSettings, LuVolume2, LuVolumeX};
use leptos::{ev, html, prelude::*};
use outpost_app::{Route, Source};
use outpost_rules::{Color, Role};
use wasm_bindgen::JsCast;

use crate::board::PieceImage;
use crate::options::Options;
use crate::platform::host::{self, Message};
use crate::site::Site;
use crate::widgets::{Button, Icon};
use crate::{platform, screens};

#[component]
pub fn Shell() -> impl IntoView {
    let site = Site::open();
    provide_context(site);
    provide_context(Options::new(site));

    let main = NodeRef::<html::Main>::new();
    window_event_listener(ev::hashchange, move |_| {
        // Only a fresh page can change between an embed and the full site.
        if Route::is_embedded(&platform::address()) != host::is_embedded() {
            return drop(window().location().reload());
        }
        site.show(platform::address());
        site.library.deleted.write().clear();
        site.transfer.dismiss();
        if let Some(main) = main.get_untracked().filter(|_| !host::is_embedded()) {
            let _ = main.focus();
            window().scroll_to_with_x_and_y(0.0, 0.0);
        }
    });
    window_event_listener_untyped("storage", move |_| site.read_store());
    keep_the_keyboards_place();
    Effect::new(move || apply_settings(site));
    if host::is_embedded() {
        host::listen(move |message| obey(site, &message));
        window_event_listener(ev::click, move |event| keep_link_inside(site, &event));
        queue_microtask(|| host::tell("ready", &[]));
    }

    view! {
        {(!host::is_embedded()).then(Header)}
        <Notices />
        <main tabindex="-1" node_ref=main>
            <For each=move || [site.visit.get()] key=|visit| visit.0 children=|visit| untrack(|| screens::at(&visit.1)) />
        </main>
        <div class="unseen" role="log" aria-live="polite" aria-label="Announcements">
            <For each=move || site.announcements.get() key=|said| said.0 children=|said| view! { <p>{said.1}</p> } />
        </div>
    }
}

/// The style sheets read the settings from the root's classes.
fn apply_settings(site: Site) {
    let preferences = site.preferences.get();
    let switches = [
        ("no-coordinates", !preferences.coordinates),
        ("still", !preferences.animation),
        ("embedded", host::is_embedded()),
    ];
    let switches: Vec<_> = switches.iter().filter(|switch| switch.1).map(|switch| switch.0).collect();
    let classes =
        format!("theme-{} board-{} {}", preferences.theme.name(), preferences.board.name(), switches.join(" "));
    document().document_element().inspect(|root| root.set_class_name(&classes.to_lowercase()));
}

/// A button that vanishes when it is pressed hands the focus to the offer to undo, or else to the panel.
fn keep_the_keyboards_place() {
    let alarm = platform::Alarm::new();
    let recover = || {
        for place in [".offers .primary", ".panel", "main"] {
            if document().active_element().is_none_or(|focused| focused.tag_name() == "BODY") {
                platform::focus_first(place);
            }
        }
    };
    window_event_listener(ev::click, move |event| {
        if event.detail() == 0 {
            alarm.set(Some(platform::now() + 200), recover);
        }
    });
}

/// Following a link would add to the host's history.
fn keep_link_inside(site: Site, event: &ev::MouseEvent) {
    let link = event.target().and_then(|it| it.dyn_into::<web_sys::Element>().ok()?.closest("a[href^='#']").ok()?);
    if let Some(address) = link.and_then(|link| link.get_attribute("href")) {
        event.prevent_default();
        site.show(address);
    }
}

fn obey(site: Site, message: &Message) -> Result<(), String> {
    let here = site.visit.get().1.parse().unwrap_or(Route::Home);
    match (message.field("type").as_deref(), message.field("fen"), message.field("pgn"), message.field("san")) {
        (Some("load"), Some(fen), None, _) => {
            site.go(&here.with_position(fen.parse().map_err(|fault| format!("bad fen: {fault}"))?))
        }
        (Some("load"), None, Some(pgn), _) => {
            site.go(&here.with_source(Source::pgn(&pgn).map_err(|fault| format!("bad pgn: {fault}"))?))
        }
        (Some("load"), ..) => return Err("“load” needs either fen or pgn, as text".into()),
        (Some("move"), _, _, Some(san)) => {
            let taken = site.move_taker.get_value().and_then(|taker| taker.try_run(san));
            return taken.unwrap_or_else(|| Err("this screen has no board to move on".into()));
        }
        (Some("move"), ..) => return Err("“move” needs san, as text".into()),
        (kind, ..) => return Err(format!("the type “{}” is neither “load” nor “move”", kind.unwrap_or_default())),
    }
    Ok(())
}

#[component]
fn Header() -> impl IntoView {
    let site = Site::here();
    let link = move |route: Route, name: &'static str| {
        let address = route.to_string();
        let is_current = move || site.visit.read().1.starts_with(&route.to_string());
        view! { <a href=address aria-current=move || is_current().then_some("page")>{name}</a> }
    };
    let has_sound = move || site.preferences.get().sound;
    let toggle_sound = move |_| {
        let wanted = !has_sound();
        site.prefer(|preferences| preferences.sound = wanted);
    };
    view! {
        <header class="masthead">
            <a class="brand" href=Route::Home.to_string() aria-label="Outpost, home">
                <PieceImage piece=Role::Knight.of(Color::White) />
                <span>"Outpost"</span>
            </a>
            <nav aria-label="Site">
                {link(Route::Train, "Train")}
                {link(Route::analysis(Source::Blank), "Analysis")}
                {link(Route::Library(String::new()), "Library")}
                {link(Route::Progress, "Progress")}
            </nav>
            <button class="tool sound" aria-label="Sound" title="Sound" aria-pressed=move || has_sound().to_string() on:click=toggle_sound>
                {move || view! { <Icon icon=if has_sound() { LuVolume2 } else { LuVolumeX } /> }}
            </button>
            <a class="tool" href=Route::Settings.to_string() aria-label="Settings" title="Settings"><Icon icon=LuSettings /></a>
        </header>
    }
}

#[component]
fn Notices() -> impl IntoView {
    let site = Site::here();
    let engines = move || site.reviews.workers.into_iter().chain([site.player, site.analyst]);
    let try_again =
        move || untrack(|| engines().filter(|engine| engine.has_given_up()).for_each(platform::Engine::try_again));
    let deleted = site.library.deleted;

    // web/updates.js marks the root while an update waits, and applies it on request.
    let is_waiting = || document().document_element().is_some_and(|root| root.has_attribute("data-update"));
    let has_update = RwSignal::new(is_waiting());
    window_event_listener_untyped("outpost-update", move |_| has_update.set(true));
    let update = || drop(web_sys::Event::new("outpost-apply-update").and_then(|event| window().dispatch_event(&event)));

    view! {
        <div class="notices">
            {move || site.notice.text.get().map(|text| view! {
                <div class="notice" role="alert"><p>{text}</p><Button label="Dismiss" act=move || site.notice.text.set(None) /></div>
            })}
            <Show when=move || engines().any(|engine| engine.has_given_up())>
                <div class="notice" role="alert">
                    <p>"The engine could not be started, or keeps stopping. Your game is safe."</p>
                    <Button label="Try again" act=try_again />
                </div>
            </Show>
        </div>
        <div class="notices offers" aria-live="polite">
            <Show when=move || !deleted.read().is_empty()>
                <div class="notice">
                    <p>{move || deleted.read().last().map(|last| format!("Deleted “{}”.", last.0))}</p>
                    <Button label="Undo" kind="primary" act=move || site.library.undo_deletion() />
                    <Button label="Dismiss" act=move || deleted.write().clear() />
                </div>
            </Show>
            <Show when=move || has_update.get() && !site.is_playing.get()>
                <div class="notice">
                    <p>"A new version is ready."</p>
                    <Button label="Update" kind="primary" act=update />
                    <Button label="Later" act=move || has_update.set(false) />
                </div>
            </Show>
        </div>
    }
}
