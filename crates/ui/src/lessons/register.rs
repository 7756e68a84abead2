//! Each pupil across all lessons.

use leptos::prelude::*;
use outpost_app::lessons::{Lesson, Register, RegisterRow};
use outpost_app::route::Route;
use outpost_words::{Say, t};

use crate::storage::Storage;

fn table(register: Register) -> AnyView {
    let head = |lesson: &Lesson| {
        view! {
            <th scope="col" dir="auto">
                <a href=Route::Lessons(Some(lesson.id().into())).to_string()>{lesson.say()}</a>
            </th>
        }
    };
    let row = |pupil: &RegisterRow| {
        let cell = |(score, lesson): (&Option<usize>, &Lesson)| {
            let text = score.map(|right| t!("lessons-out-of", right = right, count = lesson.chapter_count()));
            view! { <td>{text.unwrap_or("–".into())}</td> }
        };
        let (right, count) = register.total(pupil);
        view! {
            <tr>
                <th scope="row" dir="auto">
                    {pupil.name.clone()}
                </th>
                <td>
                    <b>{t!("lessons-out-of", right = right, count = count)}</b>
                </td>
                {pupil.scores.iter().zip(&register.lessons).map(cell).collect_view()}
            </tr>
        }
    };
    view! {
        <section class="sheet stack">
            <h2>{t!("lessons-your-pupils")}</h2>
            <p class="lead">{t!("lessons-your-pupils-advice")}</p>
            <div class="class-table register" tabindex="0">
                <table aria-label=t!("lessons-your-pupils")>
                    <thead>
                        <tr>
                            <th scope="col">{t!("lessons-pupil")}</th>
                            <th scope="col">{t!("lessons-in-all")}</th>
                            {register.lessons.iter().map(head).collect_view()}
                        </tr>
                    </thead>
                    <tbody>{register.pupils.iter().map(row).collect_view()}</tbody>
                </table>
            </div>
        </section>
    }
    .into_any()
}

pub fn section(storage: Storage) -> impl IntoView {
    let register = Memo::new(move |_| storage.library.read(Register::of));
    move || Some(register.get()).filter(|register| !register.pupils.is_empty()).map(table)
}
