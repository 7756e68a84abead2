use leptos::prelude::*;
use outpost_app::Route;

use super::masthead::Section;
use crate::platform::host::{self, News};
use crate::widgets::dead_end;
use crate::{analysis, home, library, play, settings, training};

/// The screen that an address names. It gives the tab its title, and `section` its part of the site.
pub fn open(address: &str, section: RwSignal<Option<Section>>) -> AnyView {
    let (part, title, screen) = match address.parse() {
        Ok(route) => {
            let (part, title, screen) = screen(route);
            (Some(part), title, screen)
        }
        Err(fault) => {
            let message = fault.to_string();
            host::tell(News::Error { message: &message });
            (None, "Bad link", dead_end("This link does not work", message))
        }
    };
    section.set(part);
    document().set_title(&format!("{title} · Outpost"));
    screen
}

fn screen(route: Route) -> (Section, &'static str, AnyView) {
    use Section::{Analyse, Games, Play, Settings, Train};
    match route {
        Route::Play(challenge) => (Play, "Game", play::game::start(challenge)),
        Route::Game(id) => (Play, "Game", play::game::resume(id)),
        Route::NewGame => (Play, "Play", play::hub::Hub().into_any()),
        Route::Levels => (Play, "Levels", play::levels::Levels().into_any()),
        Route::Build => (Play, "Build a bot", play::build::Build().into_any()),
        Route::Brawl(bots) => (Play, "Brawl", play::brawl::screen(bots)),
        Route::Rating => (Play, "Rating", play::rating::open()),
        Route::Analysis(subject) => (Analyse, "Analysis", analysis::open(subject, Vec::new())),
        Route::Variation(subject, line) => (Analyse, "Analysis", analysis::open(subject, line)),
        Route::Sandbox(setup) => (Analyse, "Sandbox", analysis::sandbox::screen(setup)),
        Route::Library(search) => (Games, "Library", library::open(search)),
        Route::Train => (Train, "Train", training::screen()),
        Route::Progress => (Train, "Progress", training::progress::open()),
        Route::Mistakes(group) => (Train, "Mistakes", training::mistakes::open(group)),
        Route::Puzzles(theme) => (Train, "Puzzles", training::puzzles::open(theme)),
        Route::FindMove(solution) => (Train, "Find the move", training::puzzles::find_move(solution)),
        Route::Openings(search) => (Train, "Openings", training::openings::open(search)),
        Route::Rehearsal(id) => (Train, "Openings", training::rehearsal::open(id)),
        Route::Endgames(None) => (Train, "Endgames", training::endgames::list()),
        Route::Endgames(Some(drill)) => (Train, "Endgames", training::endgames::drill(drill)),
        Route::Settings => (Settings, "Settings", settings::screen()),
        // `Route` may grow, so the compiler asks for this arm. tests/site.spec.js opens every screen.
        _ => (Play, "Play chess", home::screen()),
    }
}
