//! The frame around every screen: navigation, notices, and the choice of screen by address.

use icondata_lu::{LuVolume2, LuVolumeX};
use leptos::{ev, prelude::*};
use outpost_app::Route;
use outpost_rules::{Color, Role};

use crate::board::PieceImage;
use crate::options::Options;
use crate::site::Site;
use crate::widgets::Icon;
use crate::{platform, screens};

#[component]
pub fn Shell() -> impl IntoView {
    let site = Site::open();
    provide_context(site);
    provide_context(Options::new(site));

    // Each change of address is a new visit, whose screen starts afresh.
    let visit = RwSignal::new(0_u32);
    window_event_listener(ev::hashchange, move |_| {
        visit.update(|visit| *visit += 1);
        window().scroll_to_with_x_and_y(0.0, 0.0);
    });
    window_event_listener_untyped("storage", move |_| {
        if let Some(rating) = site.with_store(|store| store.rating()) {
            site.rating.set(rating);
        }
    });

    view! {
        <Header visit />
        <Notices />
        <main>
            <For each=move || [visit.get()] key=|visit| *visit children=|_| untrack(screens::at_address) />
        </main>
        <div class="unseen" role="log" aria-live="polite" aria-label="Announcements">
            <For each=move || site.announcements.get() key=|said| said.0 children=|said| view! { <p>{said.1}</p> } />
        </div>
    }
}

#[component]
fn Header(visit: RwSignal<u32>) -> impl IntoView {
    let site = Site::here();
    let link = move |route: Route, name: &'static str| {
        let is_current = move || visit.with(|_| platform::address().starts_with(&route.to_string()));
        view! { <a href=route.to_string() aria-current=move || is_current().then_some("page")>{name}</a> }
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
                {link(Route::Levels, "Levels")}
                {link(Route::Brawl([None; 2]), "Brawl")}
                {link(Route::Sandbox(None), "Sandbox")}
                {link(Route::Rating, "Rating")}
            </nav>
            <button
                class="tool"
                aria-label="Sound"
                title="Sound"
                aria-pressed=move || has_sound().to_string()
                on:click=toggle_sound
            >
                {move || view! { <Icon icon=if has_sound() { LuVolume2 } else { LuVolumeX } /> }}
            </button>
        </header>
    }
}

#[component]
fn Notices() -> impl IntoView {
    let site = Site::here();
    let engines = [site.player, site.analyst];
    let try_again = move |_| engines.into_iter().filter(|e| e.has_given_up()).for_each(platform::Engine::try_again);
    view! {
        <div class="notices">
            {move || site.notice.get().map(|notice| view! {
                <div class="notice" role="alert">
                    <p>{notice}</p>
                    <button class="button" on:click=move |_| site.notice.set(None)>"Dismiss"</button>
                </div>
            })}
            <Show when=move || engines.iter().any(|engine| engine.has_given_up())>
                <div class="notice" role="alert">
                    <p>"The engine could not be started, or keeps stopping. Your game is safe."</p>
                    <button class="button" on:click=try_again>"Try again"</button>
                </div>
            </Show>
        </div>
    }
}
