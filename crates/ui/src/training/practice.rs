//! A finding's drill.

use leptos::prelude::*;
use outpost_app::games::Listing;
use outpost_app::records::Part;
use outpost_app::route::Route;
use outpost_app::training::{OwnFindings, Practice, Provenance, Turn};
use outpost_tutor::idea::Idea;
use outpost_tutor::insights::Weakness;
use outpost_words::{Say, t};

use super::shipped;
use crate::exercise::{ExerciseView, Running};
use crate::platform::now;
use crate::storage::{Storage, look_through};
use crate::widgets::{Button, Link, Screen, dead_end, when_loaded};

const IDEAS_LINKED: usize = 3;

pub fn open(weakness: Weakness) -> AnyView {
    let storage: Storage = expect_context();
    when_loaded(Box::pin(async move {
        storage.library.load(&[Part::Cards, Part::Repertoires, Part::PuzzleRating, Part::Puzzles, Part::Days]).await;
        let Some(found) = look_through(storage).await else {
            return Box::new(|| dead_end(t!("title-practice"), t!("findings-failed").into())) as Screen;
        };
        let practice = found.practice(&weakness);
        shipped::load_for_drill(storage.library, &practice).await;
        Box::new(move || screen(storage, found, practice)) as Screen
    }))
}

fn screen(storage: Storage, found: OwnFindings, practice: Practice) -> AnyView {
    let (library, title) = (storage.library, practice.weakness.say());
    let further = further_reading(&practice.weakness, &practice.ideas());
    let drill = StoredValue::new((practice, found));
    let draw =
        move || library.read_untracked(|it| shipped::with(|puzzles| drill.read_value().0.next(it, puzzles, now())));
    let Some(Turn { task, place, skip }) = draw() else { return shipped::out_of_reach() };
    let (exercise, in_hand) = (Running::new(task.exercise), RwSignal::new((task.provenance, place, skip)));
    let count = RwSignal::new(0);
    let next = Callback::new(move |()| {
        if exercise.mark.get_untracked().is_none() {
            library.send(in_hand.get_untracked().2);
        }
        let Some(Turn { task, place, skip }) = draw() else {
            return storage.notice.show(t!("training-day-lacks-puzzles"));
        };
        in_hand.set((task.provenance, place, skip));
        exercise.begin(task.exercise);
        count.update(|count| *count += 1);
    });
    let caption = move || match &*in_hand.read() {
        (Provenance::Own(_), (number, count), _) => t!("training-own-place", number = *number, count = *count),
        (other, ..) => other.say(),
    };
    let source = move || {
        let to = match in_hand.read().0 {
            Provenance::Own(example) if exercise.is_over.get() => drill.read_value().1.route(&example),
            _ => return None,
        };
        Some(view! { <Link label=t!("training-see-in-game") to /> })
    };
    view! {
        <ExerciseView exercise title next=(t!("exercise-next"), next)>
            <div class="provenance">
                <p>{caption}</p>
                {source}
                {skip_button(exercise, count.into(), next)}
            </div>
            {further}
        </ExerciseView>
    }
    .into_any()
}

/// Each exercise has a button of its own, so that a double tap does not skip two. `count` tells them apart.
pub(super) fn skip_button(exercise: Running, count: Signal<usize>, skip: Callback<()>) -> AnyView {
    view! {
        <For each=move || (!exercise.is_over.get()).then(|| count.get()) key=|count| *count let(_)>
            <Button label=t!("training-skip") act=skip />
        </For>
    }
    .into_any()
}

/// Links to an opening's games and repertoire, and to the ideas of the course that would help.
pub(super) fn further_reading(weakness: &Weakness, ideas: &[Idea]) -> AnyView {
    let link = |text: String, to: Route| view! { <a href=to.to_string()>{text}</a> };
    let mut links = Vec::new();
    if let Some((family, _)) = &weakness.opening {
        links.push(link(t!("training-its-games").into(), Route::Library(Listing::searching(family.clone()))));
        links.push(link(t!("training-its-repertoire").into(), Route::Openings(family.clone())));
    }
    let ideas = &ideas[..ideas.len().min(IDEAS_LINKED)];
    let course = ideas.iter().map(|idea| link(idea.say(), Route::Middlegame(Some(idea.id().into())))).collect_view();
    let heading = (!ideas.is_empty()).then(|| view! { <small>{t!("training-related-ideas")}</small> });
    view! { <p class="further">{links}{heading}{course}</p> }.into_any()
}
