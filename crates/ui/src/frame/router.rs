use leptos::prelude::*;
use outpost_app::route::{LivePage, Route};
use outpost_words::catalogue;
use outpost_words::{Say, t};

use super::chunks::{self, Opener};
use super::masthead::SitePart;
use crate::platform::host::{self, News};
use crate::widgets::dead_end;
use crate::{analysis, course, explorer, games, home, lessons, live, middlegame, play, repertoire, settings, training};

/// The screen that an address names. It gives the tab its title, and `section` its part of the site.
pub fn open(address: String, section: RwSignal<Option<SitePart>>) -> AnyView {
    chunks::open(address, move |opener, address| show(opener, address, section))
}

fn show(opener: Opener, address: &str, section: RwSignal<Option<SitePart>>) -> AnyView {
    let (part, title, screen) = match (opener.read)(address) {
        Ok(route) => {
            let (part, title) = place(&route);
            (Some(part), title, (opener.screen)(route))
        }
        Err(fault) => {
            let message = fault.say();
            host::tell(News::Error { message: &message });
            (None, t!("title-bad-link"), dead_end(t!("link-broken"), message))
        }
    };
    section.set(part);
    document().set_title(&t!("title", screen = title));
    screen
}

fn place(route: &Route) -> (SitePart, &'static str) {
    use SitePart::{Analyse, Games, Play, Settings, Train};
    match route {
        Route::Live(LivePage::Pair(_), _) => (Settings, t!("title-settings")),
        Route::Live(LivePage::Teach(_) | LivePage::Class(_), _) => (Train, t!("title-lesson")),
        Route::Play(_) | Route::Game(_) | Route::Spar(..) | Route::Friend(_) | Route::Live(..) => {
            (Play, t!("title-game"))
        }
        Route::Middlegame(_) | Route::IdeaPosition(..) => (Train, t!("title-middlegame")),
        Route::Learn(_) => (Train, t!("title-learn")),
        Route::Lessons(_) => (Train, t!("title-lessons")),
        Route::Lesson(..) => (Train, t!("title-lesson")),
        Route::Print(..) => (Analyse, t!("title-print")),
        Route::NewGame => (Play, t!("title-play")),
        Route::Levels => (Play, t!("title-levels")),
        Route::Build => (Play, t!("title-build-a-bot")),
        Route::Brawl(_) => (Play, t!("title-brawl")),
        Route::Rating => (Play, t!("title-rating")),
        Route::Analysis(_) => (Analyse, t!("title-analysis")),
        Route::Sandbox(_) => (Analyse, t!("title-sandbox")),
        Route::Library(_) => (Games, t!("title-library")),
        Route::Explorer(..) => (Games, t!("title-explorer")),
        Route::Opponent(..) => (Games, t!("title-opponents")),
        Route::Train => (Train, t!("title-train")),
        Route::Today => (Train, t!("title-today")),
        Route::Progress => (Train, t!("title-progress")),
        Route::Mistakes(_) => (Train, t!("title-mistakes")),
        Route::Puzzles(_) => (Train, t!("title-puzzles")),
        Route::Practice(_) => (Train, t!("title-practice")),
        Route::DailyPuzzle => (Train, t!("title-daily-puzzle")),
        Route::Run => (Train, t!("title-run")),
        Route::Cycles(_) => (Train, t!("title-cycles")),
        Route::Guess(_) => (Train, t!("title-guess")),
        Route::FindMove(_) => (Train, t!("title-find-the-move")),
        Route::Openings(_) | Route::Rehearsal(_) | Route::Repertoire(_) => (Train, t!("title-openings")),
        Route::Endgames(_) => (Train, t!("title-endgames")),
        Route::Settings => (Settings, t!("title-settings")),
        Route::Home => (Play, t!("title-play-chess")),
    }
}

/// All the code that this can reach is fetched before a game's first move.
pub fn game_screen(route: Route) -> AnyView {
    match route {
        Route::Play(challenge) => play::game::start(challenge),
        Route::Game(id) => play::game::resume(id),
        _ => no_screen(),
    }
}

pub fn home_screen(route: Route) -> AnyView {
    catalogue::read_whole();
    match route {
        Route::Home => home::screen(),
        _ => no_screen(),
    }
}

pub fn analysis_screen(route: Route) -> AnyView {
    catalogue::read_whole();
    match route {
        Route::Analysis(subject) => analysis::open(subject),
        _ => no_screen(),
    }
}

pub fn live_screen(route: Route) -> AnyView {
    catalogue::read_whole();
    match route {
        Route::Live(page, relays) => live::open(page, relays),
        _ => no_screen(),
    }
}

/// A new screen belongs here, and the compiler asks for it.
pub fn other_screen(route: Route) -> AnyView {
    catalogue::read_whole();
    match route {
        Route::NewGame => play::hub::Hub().into_any(),
        Route::Levels => play::levels::Levels().into_any(),
        Route::Build => play::build::Build().into_any(),
        Route::Brawl(bots) => play::brawl::screen(bots),
        Route::Rating => play::rating::open(),
        Route::Sandbox(setup) => analysis::sandbox::screen(setup),
        Route::Library(listing) => games::open(listing),
        Route::Explorer(line, filter) => explorer::screen::open(line, filter),
        Route::Opponent(name, filter) => explorer::opponent::open(name, filter),
        Route::Spar(name, color) => explorer::sparring::open(name, color),
        Route::Repertoire(id) => repertoire::page::open(id),
        Route::Friend(page) => play::friends::open(page),
        Route::Print(text, bottom) => analysis::handout::screen(&text, bottom),
        Route::Middlegame(idea) => middlegame::open(idea, None),
        Route::IdeaPosition(idea, number) => middlegame::open(Some(idea), Some(number)),
        Route::Learn(task) => course::open(task),
        Route::Lessons(id) => lessons::lessons(id),
        Route::Lesson(source, page) => lessons::lesson(source, page),
        Route::Train => training::screen(),
        Route::Today => training::today::open(),
        Route::Progress => training::progress::open(),
        Route::Mistakes(group) => training::mistakes::open(group),
        Route::Puzzles(theme) => training::puzzles::open(theme),
        Route::Practice(weakness) => training::practice::open(weakness),
        Route::DailyPuzzle => training::puzzles::daily(),
        Route::Run => training::run::open(),
        Route::Cycles(set) => training::cycles::open(set),
        Route::Guess(None) => training::guess::list(),
        Route::Guess(Some((id, side))) => training::guess::open(id, side),
        Route::FindMove(solution) => training::puzzles::find_move(solution),
        Route::Openings(search) => repertoire::list::open(search),
        Route::Rehearsal(id) => repertoire::rehearsal::open(id),
        Route::Endgames(None) => training::endgames::list(),
        Route::Endgames(Some(drill)) => training::endgames::drill(drill),
        Route::Settings => settings::screen(),
        Route::Play(_) | Route::Game(_) | Route::Home | Route::Analysis(_) | Route::Live(..) => no_screen(),
    }
}

/// For a route whose screen is in another chunk. To name that screen here would bring its code along.
fn no_screen() -> AnyView {
    dead_end(t!("link-broken"), t!("link-no-screen").into())
}
