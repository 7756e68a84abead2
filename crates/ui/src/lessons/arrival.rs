//! Who is at a lesson's page, on a device that several pupils may share.

use std::cell::Cell;

use leptos::prelude::*;
use outpost_app::lessons::{Arrival, Lesson, Pupil};
use outpost_app::route::{LessonPage, LessonSource};
use outpost_words::{Say, t};

use super::pupil::OpenLesson;
use crate::platform::random_bits;
use crate::storage::Storage;
use crate::widgets::Button;

thread_local! {
    /// The pupil who is on the way from one page to the next.
    pub static GOING_ON: Cell<Option<u64>> = const { Cell::new(None) };
}

/// An entry in the browser's history keeps its state through a reload, and a link that is opened has none.
pub fn returning_pupil() -> Option<u64> {
    window().history().and_then(|it| it.state()).ok()?.as_string()?.parse().ok()
}

pub fn remember_pupil(number: u64) {
    let _ = window().history().and_then(|history| history.replace_state(&number.to_string().into(), ""));
}

pub fn screen(lesson: Lesson, source: LessonSource, page: LessonPage) -> AnyView {
    let pupils = expect_context::<Storage>().library.read_untracked(|library| lesson.pupils(library.facts()));
    let returning = returning_pupil();
    let arrival = Arrival { going_on: GOING_ON.take(), returning, is_by_link: page == LessonPage::Chapter(0) };
    let number = RwSignal::new(arrival.pupil(&pupils, random_bits()));
    let show = move |known: Option<u64>| {
        let Some(number) = known else { return question(&lesson, &pupils, number) };
        remember_pupil(number);
        let open = OpenLesson::new(lesson.clone(), source.clone(), number);
        untrack(|| open.screen(page))
    };
    view! { <For each=move || [number.get()] key=|number| *number children=show /> }.into_any()
}

fn question(lesson: &Lesson, pupils: &[Pupil], chosen: RwSignal<Option<u64>>) -> AnyView {
    let choice = |(place, pupil): (usize, &Pupil)| {
        let (number, count) = (pupil.id.number, pupil.marks.len());
        let name = if pupil.name.is_empty() { t!("lessons-unnamed-pupil", number = place) } else { pupil.name.clone() };
        view! {
            <button class="card choice" on:click=move |_| chosen.set(Some(number))>
                <b dir="auto">{name}</b>
                " "
                <small>{t!("lessons-pupil-progress", done = count - pupil.count(None), count = count)}</small>
            </button>
        }
    };
    view! {
        <div class="page narrow">
            <h1 dir="auto">{lesson.say()}</h1>
            <section class="sheet stack">
                <h2>{t!("lessons-who")}</h2>
                <p class="lead">{t!("lessons-who-advice")}</p>
                {(1..).zip(pupils).map(choice).collect_view()}
                <Button label=t!("lessons-new-pupil") kind="primary" act=move || chosen.set(Some(random_bits())) />
            </section>
        </div>
    }
    .into_any()
}
