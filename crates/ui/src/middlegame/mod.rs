//! The middlegame course.

mod lesson;
mod round;

use leptos::prelude::*;
use outpost_app::records::Part;
use outpost_app::route::Route;
use outpost_app::training::Day;
use outpost_app::training::middlegame::{IdeaProgress, examples};
use outpost_tutor::idea::{Example, Idea};
use outpost_words::{Say, t};

use crate::board::Diagram;
use crate::context::Navigation;
use crate::exercise::tick;
use crate::platform::now;
use crate::storage::Storage;
use crate::widgets::{Link, dead_end};

fn route(idea: Idea) -> Route {
    Route::Middlegame(Some(idea.id().into()))
}

fn diagram(example: &Example) -> impl IntoView + use<> {
    let position = example.proof.before;
    view! { <Diagram board=*position.board() bottom=position.turn() /> }
}

fn today(storage: Storage) -> Day {
    storage.library.read(|library| Day::of(library, now()))
}

/// Each idea's, as it stands today.
fn progress(storage: Storage) -> Vec<IdeaProgress> {
    let day = untrack(|| today(storage));
    IdeaProgress::of_course(&storage.training.read_untracked()).into_iter().map(|idea| idea.on(&day)).collect()
}

/// `number` is that of the position to start with.
pub fn open(id: Option<String>, number: Option<String>) -> AnyView {
    let screen = move || match id.as_deref().map(|id| Idea::from_id(id).ok_or(id)) {
        None => course(),
        Some(Ok(idea)) => idea_screen(idea, number),
        Some(Err(id)) => dead_end(t!("course-bad-link"), t!("middlegame-no-such-idea", id = id)),
    };
    expect_context::<Storage>().after_loading(&[Part::Days], Box::new(screen))
}

/// The lesson, or while there is a round of its positions, the board.
fn idea_screen(idea: Idea, number: Option<String>) -> AnyView {
    let (storage, navigation) = (expect_context::<Storage>(), expect_context::<Navigation>());
    let round = RwSignal::new(None);
    if let Some(number) = number {
        let Some(first) = (0..examples(idea).len()).find(|place| (place + 1).to_string() == number) else {
            return dead_end(t!("course-bad-link"), t!("middlegame-no-such-position", number = number));
        };
        let progress = untrack(|| IdeaProgress::of(idea, &storage.training.read()).on(&today(storage)));
        round.set(Some(progress.round_from(first)));
    }
    let end = Callback::new(move |()| {
        navigation.rename(&route(idea));
        round.set(None);
    });
    let screen = move || match round.get() {
        None => lesson::page(idea, Callback::new(move |places| round.set(Some(places)))),
        Some(places) => untrack(|| round::screen(idea, places, end)),
    };
    screen.into_any()
}

fn course() -> AnyView {
    let course = progress(expect_context());
    let next = IdeaProgress::suggested(&course);
    let card = |progress: &IdeaProgress| {
        let idea = progress.idea;
        view! {
            <a class="card drill" class:suggested=next == Some(idea) href=route(idea).to_string()>
                {examples(idea).first().map(diagram)}
                <span>
                    <b>{idea.say()}</b>
                    " "
                    <small>{t!("middlegame-found", done = progress.count(), all = progress.passed.len())}</small>
                </span>
                {progress.is_learned().then(|| tick(t!("middlegame-learned")))}
            </a>
        }
    };
    let family = |ideas: &[IdeaProgress]| {
        view! {
            <h2>{ideas[0].idea.family().say()}</h2>
            <div class="cards repertoires">{ideas.iter().map(card).collect_view()}</div>
        }
    };
    let is_begun = course.iter().any(|idea| idea.count() > 0);
    let label = if is_begun { t!("course-keep-going") } else { t!("course-start") };
    view! {
        <div class="page">
            <div class="heading">
                <h1>{t!("middlegame-title")}</h1>
                {next.map(|idea| view! { <Link label kind="primary" to=route(idea) /> })}
            </div>
            <p class="lead">{t!("middlegame-lead")}</p>
            {course.chunk_by(|a, b| a.idea.family() == b.idea.family()).map(family).collect_view()}
        </div>
    }
    .into_any()
}
