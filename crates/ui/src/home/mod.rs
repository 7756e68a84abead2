//! The front page: one thing to do next, and little else.

mod hero;
mod welcome;

use icondata_lu::{LuSearchCheck, LuSwords};
use leptos::prelude::*;
use outpost_app::Route;
use outpost_app::library::Part;

use crate::storage::Storage;
use crate::widgets::Card;

pub fn screen() -> AnyView {
    expect_context::<Storage>().after_loading(&[Part::Cards], Box::new(loaded))
}

fn loaded() -> AnyView {
    let page = |route: Route| Signal::stored(Some(route.to_string()));
    view! {
        <div class="page home">
            {hero::hero()} <div class="cards">
                <Card
                    icon=LuSearchCheck
                    title="Review my games"
                    text="From here, lichess, chess.com or a file"
                    link=page(Route::Library(String::new()))
                />
                <Card icon=LuSwords title="New game" text="Choose an opponent and a clock" link=page(Route::NewGame) />
            </div> <footer>
                <a href="notices.txt">"Licences"</a>
            </footer>
        </div>
    }
    .into_any()
}
