mod brawl;
mod build;
mod game;
mod home;
mod levels;
mod rating;
mod sandbox;

use leptos::prelude::*;
use outpost_app::Route;

use crate::platform;
use crate::widgets::DeadEnd;

/// The screen that the address names.
pub fn at_address() -> AnyView {
    let (title, screen) = match platform::address().parse() {
        Ok(Route::Home) => ("Play chess", home::Home().into_any()),
        Ok(Route::Play(challenge)) => ("Game", game::start(challenge)),
        Ok(Route::Game(id)) => ("Game", game::resume(id)),
        Ok(Route::Levels) => ("Levels", levels::Levels().into_any()),
        Ok(Route::Build) => ("Build a bot", build::Build().into_any()),
        Ok(Route::Brawl(bots)) => ("Brawl", view! { <brawl::BrawlScreen bots /> }.into_any()),
        Ok(Route::Sandbox(setup)) => ("Sandbox", view! { <sandbox::Sandbox setup /> }.into_any()),
        Ok(Route::Rating) => ("Rating", rating::Rating().into_any()),
        Err(fault) => {
            ("Bad link", view! { <DeadEnd title="This link does not work" message=format!("{fault}") /> }.into_any())
        }
    };
    document().set_title(&format!("{title} · Outpost"));
    screen
}
