//! An idea's lesson, and its positions.

use leptos::prelude::*;
use outpost_app::exercise::Headline;
use outpost_app::route::Route;
use outpost_app::training::middlegame::{IdeaProgress, examples};
use outpost_tutor::idea::{Example, Idea};
use outpost_words::middlegame::{lesson, source};
use outpost_words::{Say, t};

use super::{diagram, route, today};
use crate::exercise::tick;
use crate::storage::Storage;
use crate::widgets::{Button, Link};

fn actions(progress: IdeaProgress, next: Option<Idea>, begin: Callback<Vec<usize>>) -> AnyView {
    let (is_done, is_begun, round) = (!progress.has_any_left(), progress.count() > 0, progress.round());
    let next = next.filter(|_| is_done);
    let label = match (is_done, is_begun) {
        (true, _) => t!("exercise-again"),
        (false, true) => t!("course-keep-going"),
        (false, false) => t!("course-start"),
    };
    let onwards = |next: Idea| view! { <Link label=t!("middlegame-next-idea", idea = next.say()) kind="primary" to=route(next) /> };
    view! {
        <div class="actions">
            {next.map(onwards)}
            <Button label kind=if next.is_some() { "" } else { "primary" } act=move || begin.run(round.clone()) />
            <Link label=t!("middlegame-all-ideas") to=Route::Middlegame(None) />
        </div>
    }
    .into_any()
}

/// `begin` takes the places of the examples to go through.
pub fn page(idea: Idea, begin: Callback<Vec<usize>>) -> AnyView {
    let storage: Storage = expect_context();
    let progress = Memo::new(move |_| IdeaProgress::of(idea, &storage.training.read()).on(&today(storage)));
    let card = move |(place, example): (usize, &Example)| {
        view! {
            <button type="button" class="card drill" on:click=move |_| begin.run(progress.read().round_from(place))>
                {diagram(example)}
                <span>
                    <b>{Headline::ToMove(example.proof.before.turn()).say()}</b>
                    " "
                    <small>{source(example)}</small>
                </span>
                {move || progress.read().passed[place].then(|| tick(t!("training-passed")))}
            </button>
        }
    };
    let next = move || IdeaProgress::suggested(&super::progress(storage));
    let all = examples(idea).len();
    view! {
        <div class="page idea">
            <h1>{idea.say()}</h1>
            <section class="sheet stack">
                <p class="teaching">{lesson(idea)}</p>
                {move || actions(progress.get(), next(), begin)}
            </section>
            <h2>{move || t!("middlegame-found", done = progress.read().count(), all = all)}</h2>
            {move || {
                let count = progress.read().missed.len();
                (count > 0).then(|| view! { <p class="lead">{t!("middlegame-wait", count = count)}</p> })
            }}
            <div class="cards repertoires">{examples(idea).iter().enumerate().map(card).collect_view()}</div>
        </div>
    }
    .into_any()
}
