//! The page's code comes in chunks, so that a game does not wait for the other screens. A debug build is one file.

use std::cell::RefCell;

use leptos::prelude::*;
use outpost_app::Route;

use crate::widgets::{Button, Screen, when_loaded};

/// Makes any of one chunk's screens. The code that only one opener reaches is that chunk's.
type Opener = fn(Route) -> AnyView;

#[derive(Clone, Copy, PartialEq)]
enum Chunk {
    /// It comes with the page, and the build holds it to a budget.
    Game,
    Home,
    Analysis,
    Rest,
}

thread_local! {
    static LOADED: RefCell<Vec<(Chunk, Opener)>> = RefCell::new(vec![(Chunk::Game, super::router::game_screen as Opener)]);
}

impl Chunk {
    fn of(route: &Route) -> Chunk {
        match route {
            Route::Play(_) | Route::Game(_) => Chunk::Game,
            Route::Home => Chunk::Home,
            Route::Analysis(_) | Route::Variation(..) => Chunk::Analysis,
            _ => Chunk::Rest,
        }
    }

    fn opener(self) -> Option<Opener> {
        LOADED.with_borrow(|loaded| loaded.iter().find(|(chunk, _)| *chunk == self).map(|(_, opener)| *opener))
    }
}

/// Declares a function that fetches a chunk, under the name of its file.
macro_rules! chunk {
    ($name:ident, $opener:path) => {
        #[cfg(split)]
        #[wasm_split_helpers::wasm_split($name, fallible)]
        fn $name() -> Result<Opener, wasm_split_helpers::SplitLoaderError> {
            Ok($opener)
        }

        #[cfg(not(split))]
        async fn $name() -> Result<Opener, wasm_split_helpers::SplitLoaderError> {
            Ok($opener)
        }
    };
}

chunk!(home, super::router::home_screen);
chunk!(analysis, super::router::analysis_screen);
chunk!(rest, super::router::other_screen);

/// Fetches a screen's code, unless it is here. After a failure the next call tries again.
pub async fn load(route: &Route) {
    let chunk = Chunk::of(route);
    let fetched = match chunk {
        Chunk::Game => return,
        Chunk::Home => home().await,
        Chunk::Analysis => analysis().await,
        Chunk::Rest => rest().await,
    };
    if let (Ok(opener), None) = (fetched, chunk.opener()) {
        LOADED.with_borrow_mut(|loaded| loaded.push((chunk, opener)));
    }
}

pub fn open(route: Route) -> AnyView {
    let chunk = Chunk::of(&route);
    if let Some(open) = chunk.opener() {
        return open(route);
    }
    when_loaded(Box::pin(async move {
        load(&route).await;
        Box::new(move || chunk.opener().map_or_else(out_of_reach, |open| open(route))) as Screen
    }))
}

/// A reload also mends the case where the site has been replaced, and this build's files are gone.
fn out_of_reach() -> AnyView {
    let reload = || {
        let _ = window().location().reload();
    };
    view! {
        <section class="page empty">
            <h1>"This screen could not be loaded"</h1>
            <p role="alert">"Check your connection, then try again."</p>
            <Button label="Try again" kind="primary" act=reload />
        </section>
    }
    .into_any()
}
