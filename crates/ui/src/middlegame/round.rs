//! An idea's positions, one after another.

use icondata_lu::LuBookOpen;
use leptos::prelude::*;
use outpost_app::route::Route;
use outpost_app::training::middlegame::{self, examples};
use outpost_tutor::idea::Idea;
use outpost_words::middlegame::{lesson, source};
use outpost_words::{Say, t};

use super::today;
use crate::context::Navigation;
use crate::exercise::{ExerciseView, Running};
use crate::storage::Storage;
use crate::widgets::MenuItem;

pub fn screen(idea: Idea, places: Vec<usize>, end: Callback<()>) -> AnyView {
    let (storage, navigation) = (expect_context::<Storage>(), expect_context::<Navigation>());
    let (count, done, places) = (places.len(), RwSignal::new(0), StoredValue::new(places));
    let place = move || places.read_value()[done.get()];
    let example = move || &examples(idea)[place()];
    // The address keeps the place over a reload.
    Effect::new(move || navigation.rename(&Route::IdeaPosition(idea.id().into(), (place() + 1).to_string())));
    let in_hand = move || untrack(|| middlegame::exercise(example(), &today(storage)));
    let exercise = Running::new(in_hand());
    let next = Callback::new(move |()| {
        if done.get_untracked() + 1 == count {
            return end.run(());
        }
        done.update(|done| *done += 1);
        exercise.begin(in_hand());
    });
    let is_missed = exercise.machine.select(|exercise| exercise.is_over() && !exercise.is_passed());
    let menu = move || view! { <MenuItem icon=LuBookOpen label=t!("middlegame-back-to-lesson") act=end /> };
    view! {
        <ExerciseView exercise title=idea.say() next=(t!("exercise-next"), next) menu>
            <Show when=move || is_missed.get()>
                <p>{t!("middlegame-comes-again")}</p>
            </Show>
            <p>{lesson(idea)}</p>
            <small class="source">
                {move || {
                    t!("middlegame-place", number = place() + 1, count = examples(idea).len(), game = source(example()))
                }}
            </small>
        </ExerciseView>
    }
    .into_any()
}
