//! The course for someone who has never played.

mod exercise;

use leptos::prelude::*;
use outpost_app::course::{CourseExercise, first_game};
use outpost_app::route::Route;
use outpost_words::course::chapter;
use outpost_words::{Say, Who, t};

use crate::board::PieceImage;
use crate::exercise::tick;
use crate::storage::Storage;
use crate::widgets::{Avatar, Link, dead_end};

fn route(exercise: &CourseExercise) -> Route {
    Route::Learn(Some(exercise.id.into()))
}

pub fn open(id: Option<String>) -> AnyView {
    let screen = move || match id.as_deref().map(|id| CourseExercise::find(id).ok_or(id)) {
        None => course(),
        Some(Ok(exercise)) => exercise::screen(exercise),
        Some(Err(id)) => dead_end(t!("course-bad-link"), t!("course-no-such-exercise", id = id)),
    };
    expect_context::<Storage>().after_loading(&[], Box::new(screen))
}

fn course() -> AnyView {
    let training = expect_context::<Storage>().training.get_untracked();
    let count_done =
        |exercises: &[CourseExercise]| exercises.iter().filter(|exercise| exercise.is_done(&training)).count();
    let next = CourseExercise::next_for(&training);
    let card = |exercises: &'static [CourseExercise]| {
        let done = count_done(exercises);
        let open = exercises.iter().find(|exercise| !exercise.is_done(&training)).unwrap_or(&exercises[0]);
        view! {
            <a class="card drill" class:suggested=next == Some(open) href=route(open).to_string()>
                <span class="emblem">
                    <PieceImage piece=exercises[0].emblem />
                </span>
                <span>
                    <b>{chapter(&exercises[0])}</b>
                    " "
                    <small>{t!("course-done-of", done = done, all = exercises.len())}</small>
                </span>
                {(done == exercises.len()).then(|| tick(t!("course-done")))}
            </a>
        }
    };
    let game = first_game();
    let (done, all) = (count_done(CourseExercise::all()), CourseExercise::all().len());
    let (lead, label, to) = match next {
        Some(exercise) if done == 0 => (t!("course-lead-start").into(), t!("course-start"), route(exercise)),
        Some(exercise) => (t!("course-lead-begun", done = done, all = all), t!("course-keep-going"), route(exercise)),
        None => (t!("course-lead-done").into(), t!("course-first-game"), Route::Play(game)),
    };
    let game_card = game.bot.map(|opponent| {
        view! {
            <a class="card drill" class:suggested=next.is_none() href=Route::Play(game).to_string()>
                <Avatar opponent />
                <span>
                    <b>{t!("course-real-game")}</b>
                    " "
                    <small>{t!("course-real-game-against", name = opponent.say(), who = opponent.who())}</small>
                </span>
            </a>
        }
    });
    view! {
        <div class="page course">
            <div class="heading">
                <h1>{t!("course-title")}</h1>
                <Link label kind="primary" to />
            </div>
            <p class="lead">{lead}</p>
            <progress aria-label=t!("course-progress") max=all value=done />
            <div class="cards repertoires">{CourseExercise::chapters().map(card).collect_view()}{game_card}</div>
        </div>
    }
    .into_any()
}
