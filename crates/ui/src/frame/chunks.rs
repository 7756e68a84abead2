//! The page's code comes in chunks, so that a game does not wait for the other screens. A debug build is one file.

use std::cell::RefCell;

use leptos::prelude::*;
use outpost_app::route::{LinkError, Route};
use outpost_words::t;

use crate::widgets::{Button, Screen, when_loaded};

/// Reads the address of any of one chunk's screens, and makes it. The code that only one opener reaches is that chunk's.
#[derive(Clone, Copy)]
pub struct Opener {
    pub read: fn(&str) -> Result<Route, LinkError>,
    pub screen: fn(Route) -> AnyView,
}

#[derive(Clone, Copy, PartialEq)]
enum Chunk {
    /// It comes with the page, and the build holds it to a budget.
    Game,
    Home,
    Analysis,
    Live,
    Rest,
}

thread_local! {
    static LOADED: RefCell<Vec<(Chunk, Opener)>> = RefCell::new(vec![(Chunk::Game, Opener { read: Route::of_game_page, screen: super::router::game_screen })]);
}

impl Chunk {
    fn of(address: &str) -> Chunk {
        match Route::page_of(address) {
            "play" => Chunk::Game,
            "" => Chunk::Home,
            "analysis" => Chunk::Analysis,
            "live" | "class" | "pair" => Chunk::Live,
            _ => Chunk::Rest,
        }
    }

    fn opener(self) -> Option<Opener> {
        LOADED.with_borrow(|loaded| loaded.iter().find(|(chunk, _)| *chunk == self).map(|(_, opener)| *opener))
    }
}

/// Declares a function that fetches a chunk, under the name of its file.
macro_rules! chunk {
    ($name:ident, $screen:path) => {
        #[cfg(split)]
        #[wasm_split_helpers::wasm_split($name, fallible)]
        fn $name() -> Result<Opener, wasm_split_helpers::SplitLoaderError> {
            Ok(Opener { read: str::parse, screen: $screen })
        }

        #[cfg(not(split))]
        async fn $name() -> Result<Opener, wasm_split_helpers::SplitLoaderError> {
            Ok(Opener { read: str::parse, screen: $screen })
        }
    };
}

chunk!(home, super::router::home_screen);
chunk!(analysis, super::router::analysis_screen);
chunk!(live, super::router::live_screen);
chunk!(rest, super::router::other_screen);

/// Fetches a screen's code, unless it is here. After a failure the next call tries again.
pub async fn load(address: &str) -> Option<Opener> {
    let chunk = Chunk::of(address);
    let fetched = match chunk {
        Chunk::Game => return chunk.opener(),
        Chunk::Home => home().await,
        Chunk::Analysis => analysis().await,
        Chunk::Live => live().await,
        Chunk::Rest => rest().await,
    };
    if let (Ok(opener), None) = (fetched, chunk.opener()) {
        LOADED.with_borrow_mut(|loaded| loaded.push((chunk, opener)));
    }
    chunk.opener()
}

/// Hands `show` the opener of an address, at once if its chunk is here.
pub fn open(address: String, show: impl FnOnce(Opener, &str) -> AnyView + 'static) -> AnyView {
    if let Some(opener) = Chunk::of(&address).opener() {
        return show(opener, &address);
    }
    when_loaded(Box::pin(async move {
        let opener = load(&address).await;
        Box::new(move || opener.map_or_else(out_of_reach, |opener| show(opener, &address))) as Screen
    }))
}

/// A reload also mends the case where the site has been replaced, and this build's files are gone.
fn out_of_reach() -> AnyView {
    let reload = || {
        let _ = window().location().reload();
    };
    view! {
        <section class="page empty">
            <h1>{t!("frame-no-code")}</h1>
            <p role="alert">{t!("frame-no-code-advice")}</p>
            <Button label=t!("frame-try-again") kind="primary" act=reload />
        </section>
    }
    .into_any()
}
