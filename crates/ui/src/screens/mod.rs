mod analysis;
mod brawl;
mod build;
mod game;
mod games;
mod graph;
mod home;
mod levels;
mod progress;
mod rating;
mod sandbox;
mod settings;
mod train;

use std::pin::Pin;

use leptos::{prelude::*, task::spawn_local};
use outpost_app::Route;
use outpost_app::library::Section;

use crate::platform::host;
use crate::site::Site;
use crate::widgets::DeadEnd;

type Screen = Box<dyn FnOnce() -> AnyView>;

/// The screen that an address names.
pub fn at(address: &str) -> AnyView {
    use Section::{Cards, Entries, Recalls, Repertoires};
    let (title, screen) = match address.parse() {
        Ok(Route::Play(challenge)) => ("Game", game::start(challenge)),
        Ok(Route::Game(id)) => ("Game", game::resume(id)),
        Ok(Route::Levels) => ("Levels", levels::Levels().into_any()),
        Ok(Route::Build) => ("Build a bot", build::Build().into_any()),
        Ok(Route::Brawl(bots)) => ("Brawl", view! { <brawl::BrawlScreen bots /> }.into_any()),
        Ok(Route::Sandbox(setup)) => ("Sandbox", view! { <sandbox::Sandbox setup /> }.into_any()),
        Ok(Route::Rating) => ("Rating", rating::Rating().into_any()),
        Ok(Route::Analysis(subject)) => ("Analysis", analysis::open(subject)),
        Ok(Route::Library(search)) => ("Library", with(&[Entries], Box::new(|| games::screen(search)))),
        Ok(Route::Train) => ("Train", train::screen()),
        Ok(Route::Progress) => ("Progress", with(&[Entries, Cards], Box::new(progress::screen))),
        Ok(Route::Settings) => ("Settings", settings::screen()),
        Ok(Route::Mistakes(group)) => ("Mistakes", with(&[Cards], Box::new(move || train::mistakes::screen(group)))),
        Ok(Route::Puzzles(theme)) => ("Puzzles", train::puzzles::open(theme)),
        Ok(Route::FindMove(solution)) => ("Find the move", train::puzzles::find_move(solution)),
        Ok(Route::Openings(search)) => {
            ("Openings", with(&[Repertoires, Recalls], Box::new(|| train::openings::screen(search))))
        }
        Ok(Route::Rehearsal(id)) => {
            ("Openings", with(&[Repertoires, Recalls], Box::new(move || train::rehearsal::screen(&id))))
        }
        Ok(Route::Endgames(drill)) => ("Endgames", drill.map_or_else(train::endgames::list, train::endgames::drill)),
        Ok(_) => ("Play chess", home::Home().into_any()),
        Err(fault) => {
            host::tell("error", &[("message", &fault.to_string())]);
            ("Bad link", dead_end("This link does not work", fault.to_string()))
        }
    };
    document().set_title(&format!("{title} · Outpost"));
    screen
}

fn dead_end(title: &'static str, message: String) -> AnyView {
    view! { <DeadEnd title message /> }.into_any()
}

/// A screen that needs some sections of the library.
fn with(sections: &'static [Section], screen: Screen) -> AnyView {
    let library = Site::here().library;
    when_loaded(Box::pin(async move {
        library.load(sections).await;
        screen
    }))
}

fn when_loaded(loading: Pin<Box<dyn Future<Output = Screen>>>) -> AnyView {
    let (is_loaded, screen) = (RwSignal::new(false), StoredValue::new_local(None::<Screen>));
    spawn_local(async move {
        screen.try_set_value(Some(loading.await));
        is_loaded.try_set(true);
    });
    let show = move |_| match screen.write_value().take() {
        Some(screen) => untrack(screen),
        None => view! { <p class="loading" role="status">"Loading…"</p> }.into_any(),
    };
    view! { <For each=move || [is_loaded.get()] key=|is_loaded| *is_loaded children=show /> }.into_any()
}
