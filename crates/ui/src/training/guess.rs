//! Guess the move: the choice of a game, and the game.

use std::sync::Arc;

use icondata_lu::{LuLibrary, LuRotateCcw};
use leptos::prelude::*;
use outpost_app::games::{Entry, GameFilter, Listing, Order, open_game};
use outpost_app::records::Part;
use outpost_app::route::{Route, Source, Subject};
use outpost_app::training::GuessedGame;
use outpost_rules::Color;
use outpost_words::chess::side;
use outpost_words::figures;
use outpost_words::{Say, t};

use crate::context::Navigation;
use crate::exercise::{ExerciseView, Running, tally};
use crate::platform::random_bits;
use crate::storage::Storage;
use crate::widgets::{Blank, Link, MenuItem, MenuLink, Screen, TextField, dead_end, when_loaded};

const GAMES_LISTED: usize = 20;

pub fn list() -> AnyView {
    expect_context::<Storage>().after_loading(&[Part::Games], Box::new(games))
}

fn row(entry: Arc<Entry>) -> impl IntoView {
    let choice = |color| {
        view! { <Link label=t!("training-as-side", side = side(color)) to=Route::Guess(Some((entry.id.clone(), color))) /> }
    };
    let facts: Vec<_> = [&figures::written_date(&entry.date), &entry.opening]
        .into_iter()
        .filter(|fact| !fact.is_empty())
        .cloned()
        .collect();
    view! {
        <li>
            <span class="about">
                <b dir="auto">{entry.say()}</b>
                <small>{facts.join(" · ")}</small>
            </span>
            {Color::ALL.map(choice)}
        </li>
    }
}

fn games() -> AnyView {
    let (library, search) = (expect_context::<Storage>().library, RwSignal::new(String::new()));
    let is_played_through = |entry: &&Arc<Entry>| entry.plies > 1 && entry.unfinished().is_none();
    let all =
        library.read_untracked(|it| Order::default().sorted(it.entries().filter(is_played_through).cloned().collect()));
    let has_games = !all.is_empty();
    let indexer = crate::storage::follow_index();
    let revision = indexer.select(outpost_app::explorer::Indexer::revision);
    let found = Memo::new(move |_| {
        revision.track();
        let listing = Listing::of(GameFilter { search: search.get(), ..GameFilter::default() });
        let found = library.read_untracked(|it| listing.apply(&all, it.names(), indexer.read_untracked().index()));
        found.unwrap_or_default().entries.into_iter().take(GAMES_LISTED).collect::<Vec<_>>()
    });
    let blank = || {
        view! {
            <Blank icon=LuLibrary title=t!("training-guess-no-games") text=t!("training-guess-no-games-text")>
                <Link label=t!("training-import-games") kind="primary" to=Route::Library(Listing::default()) />
            </Blank>
        }
    };
    view! {
        <div class="page narrow">
            <h1>{t!("training-guess")}</h1>
            <p class="lead">{t!("training-guess-lead")}</p>
            <Show when=move || has_games fallback=blank>
                <section class="sheet stack">
                    <TextField label=t!("training-guess-search") text=search />
                    <ul class="named">{move || found.get().into_iter().map(row).collect_view()}</ul>
                    {move || {
                        found.read().is_empty().then(|| view! { <p class="lead">{t!("training-guess-no-match")}</p> })
                    }}
                </section>
            </Show>
        </div>
    }
    .into_any()
}

pub fn open(id: String, color: Color) -> AnyView {
    let library = expect_context::<Storage>().library;
    when_loaded(Box::pin(async move {
        library.load(&[Part::Scores]).await;
        library.load_game(&id).await;
        let opened = open_game(&library.store(), &id, random_bits()).await.map_err(|fault| fault.say());
        let game = opened.and_then(|(game, _)| {
            GuessedGame::new(game.tree.main_history(), color)
                .ok_or_else(|| t!("training-guess-no-moves", side = side(color)))
        });
        Box::new(move || {
            game.map_or_else(|fault| dead_end(t!("training-guess"), fault), |game| screen(game, id, color))
        }) as Screen
    }))
}

fn screen(game: GuessedGame, id: String, color: Color) -> AnyView {
    let (library, navigation) = (expect_context::<Storage>().library, expect_context::<Navigation>());
    let name = library.read_untracked(|library| library.versions(&id).next().map(|entry| entry.say()));
    let game = StoredValue::new(game);
    let from_here = move || library.read_untracked(|library| game.read_value().exercise(library));
    let exercise = Running::new(from_here());
    let score = Memo::new(move |_| library.read(|library| game.read_value().score(library)));
    let start_again = move || {
        library.send(game.read_value().start_again());
        exercise.begin(from_here());
    };
    let explore =
        Some(Route::Analysis(Subject { source: Source::Saved(id), bottom: Some(color), ..Subject::default() }));
    let another = Callback::new(move |()| navigation.go(&Route::Guess(None)));
    let points = move || t!("training-of", part = score.get().points, all = score.get().most());
    let menu = move || {
        view! {
            <MenuItem icon=LuRotateCcw label=t!("exercise-start-again") act=start_again />
            <MenuLink icon=LuLibrary label=t!("training-guess-another") to=Route::Guess(None) />
        }
    };
    view! {
        <ExerciseView exercise title=t!("training-guess") next=(t!("training-guess-another"), another) explore menu>
            <div class="tallies">
                {tally(t!("training-guess-points"), points)}
                {tally(t!("training-guess-same"), move || score.get().same)}
                {tally(t!("training-guess-left"), move || score.get().left)}
            </div>
            <p class="lead" dir="auto">
                {name}
            </p>
        </ExerciseView>
    }
    .into_any()
}
