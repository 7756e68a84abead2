use icondata_lu::LuChartLine;
use leptos::prelude::*;
use outpost_app::frame::GraphScale;
use outpost_app::games::Listing;
use outpost_app::records::Part;
use outpost_app::route::Route;
use outpost_app::training::{Progress, Results};
use outpost_rules::Color;
use outpost_tutor::Phase;
use outpost_tutor::insights::Topic;
use outpost_words::chess::side;
use outpost_words::{Say, play, t};

use super::diary::diary;
use super::findings::{Found, errors, findings};
use super::focus::focus;
use crate::games::OwnGames;
use crate::platform::now;
use crate::storage::{Storage, follow_findings};
use crate::widgets::{Blank, Link, graph};

fn results(name: String, [lost, drawn, won]: Results, to: Route) -> impl IntoView {
    let part = |class: &'static str, count: usize| view! { <i class=class prop:style=format!("flex:{count}")></i> };
    view! {
        <a class="measure" href=to.to_string()>
            <span>{name}</span>
            <small>{t!("training-results", won = won, drawn = drawn, lost = lost)}</small>
            <span class="track">{part("won", won)}{part("drawn", drawn)}{part("lost", lost)}</span>
        </a>
    }
}

pub fn open() -> AnyView {
    expect_context::<Storage>()
        .after_loading(&[Part::Games, Part::Cards, Part::PuzzleRating, Part::Days], Box::new(screen))
}

fn screen() -> AnyView {
    let storage: Storage = expect_context();
    // Reviews come in from the background while the screen is open.
    let games = Memo::new(move |_| storage.library.read(|it| (it.games_revision(), it.names().to_vec())));
    let progress = Memo::new(move |_| {
        let (_, names) = games.get();
        storage.library.read_untracked(|it| Progress::of_entries(it.entries().map(|entry| &**entry), &names))
    });
    let found = follow_findings(storage);
    let has_games = Memo::new(move |_| *progress.read() != Progress::default());
    view! {
        <div class="page">
            <h1>{t!("training-progress")}</h1>
            <OwnGames always_offers=true />
            <div class="columns">{focus(storage, found)}{diary(storage)}</div>
            {move || has_games.get().then(|| untrack(|| findings(storage, found)))}
            {move || figures(storage, progress.get(), found)}
        </div>
    }
    .into_any()
}

fn figures(storage: Storage, progress: Progress, found: Found) -> AnyView {
    let training = storage.training.get_untracked();
    let figure = |name: &'static str, value: String, to: Route| {
        view! {
            <a class="card figure-card" href=to.to_string()>
                <b>{value}</b>
                <small>{name}</small>
            </a>
        }
    };
    let mean = progress.mean_accuracy();
    let has_games = progress != Progress::default();
    let by_color = Color::ALL.map(|color| {
        results(t!("training-as-side", side = side(color)), progress.by_color[color], Route::Openings(String::new()))
    });
    let by_opening = |(name, color, scores): (String, Color, Results)| {
        results(t!("training-opening-as-side", opening = &name, side = side(color)), scores, Route::Openings(name))
    };
    let ends = progress.accuracy_dates.clone();
    let trend = (!progress.accuracy.is_empty()).then(|| view! { <p class="lead">{progress.trend().say()}</p> });
    let accuracy = match progress.accuracy[..] {
        [] => view! { <p class="lead">{t!("training-start-graph")}</p> }.into_any(),
        [only] => graph(t!("training-accuracy"), &[only, only], GraphScale::PERCENT, Default::default()).into_any(),
        _ => graph(t!("training-accuracy"), &progress.accuracy, GraphScale::PERCENT, ends).into_any(),
    };
    let charts = move || {
        view! {
            <section class="sheet stack">
                <h2>{t!("training-accuracy-over-time")}</h2>
                {trend}
                {accuracy}
            </section>
            <div class="columns">
                <section class="sheet stack">
                    <h2>{t!("training-errors-by-cause")}</h2>
                    {move || errors(found, Topic::kinds().collect())}
                </section>
                <section class="sheet stack">
                    <h2>{t!("training-errors-by-phase")}</h2>
                    {move || errors(found, Phase::ALL.map(Topic::Phase).into())}
                </section>
                <section class="sheet stack">
                    <h2>{t!("training-results-by-opening")}</h2>
                    {progress.by_opening.into_iter().map(by_opening).collect_view()}
                </section>
                <section class="sheet stack">
                    <h2>{t!("training-results-by-colour")}</h2>
                    {by_color}
                </section>
            </div>
        }
    };
    view! {
        <div class="cards figures">
            {figure(t!("training-rating"), play::rating(&storage.rating.read_untracked(), now()), Route::Rating)}
            {figure(t!("training-puzzle-rating"), training.puzzle_rating().to_string(), Route::Puzzles(None))}
            {figure(
                t!("training-accuracy"),
                mean.map_or("–".into(), |mean| t!("training-percent", percent = mean)),
                Route::Library(Listing::default()),
            )}
        </div>
        {if has_games {
            charts().into_any()
        } else {
            view! {
                <Blank icon=LuChartLine title=t!("training-nothing-to-chart") text=t!("training-nothing-to-chart-text")>
                    <Link label=t!("training-play-a-game") kind="primary" to=Route::NewGame />
                    <Link label=t!("training-import-games") to=Route::Library(Listing::default()) />
                </Blank>
            }
                .into_any()
        }}
    }
    .into_any()
}
