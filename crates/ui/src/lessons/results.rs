//! How a lesson went, and the code that tells the teacher.

use leptos::prelude::*;
use outpost_app::lessons::{Progress, ResultCode};
use outpost_app::route::LessonPage;
use outpost_words::{Say, lessons as words, t};

use super::pupil::OpenLesson;
use super::{saving_soon, sign};
use crate::platform::host;
use crate::widgets::{Button, Copied, CopyField, Field, Link};

pub fn screen(open: OpenLesson) -> AnyView {
    let pupil = open.pupil;
    let name = RwSignal::new(pupil.read_untracked().name.clone());
    let save_soon = saving_soon(move || open.note(Progress::Named(name.get_untracked().trim().into())));
    Effect::watch(move || name.track(), move |(), _, _| save_soon(), false);
    let code = Memo::new(move |_| ResultCode::new(&name.read(), &open.lesson.read_value(), &pupil.read().marks));
    let row = move |(index, title): (usize, String)| {
        let mark = move || pupil.read().marks.get(index).copied().flatten();
        view! {
            <li>
                {move || sign(mark())} <span class="about">
                    <b dir="auto">{title}</b>
                    <small>{move || words::mark(mark())}</small>
                </span> <Button label=t!("lessons-open") act=move || open.go(LessonPage::Chapter(index)) />
            </li>
        }
    };
    let restart = move || {
        open.note(Progress::Cleared);
        open.go(LessonPage::Chapter(0));
    };
    let (label, to) = (t!("lessons-other-pupil"), open.source.read_value().page(LessonPage::Chapter(0)));
    let leave = match open.class.get_value() {
        Some(class) => view! { <Button label act=class.leave /> }.into_any(),
        None => view! { <Link label to /> }.into_any(),
    };
    view! {
        <div class="page narrow">
            <h1 dir="auto">{open.lesson.read_value().say()}</h1>
            <p class="lead">{move || words::result(&pupil.read())}</p>
            <section class="sheet stack">
                <h2>{t!("lessons-tell-teacher")}</h2>
                {open.class_status()}
                <Field label=t!("lessons-your-name") text=name />
                <Show
                    when=move || code.read().is_some()
                    fallback=|| view! { <p class="lead">{t!("lessons-type-name")}</p> }
                >
                    <CopyField
                        what=Copied::Code
                        text=Signal::derive(move || code.get().map(|code| code.to_string()).unwrap_or_default())
                    />
                </Show>
                <small>{t!("lessons-code-advice")}</small>
            </section>
            <section class="sheet stack">
                <ul class="named marked" aria-label=t!("lessons-chapters")>
                    {words::titles(&open.lesson.read_value()).into_iter().enumerate().map(row).collect_view()}
                </ul>
                <div class="actions">
                    <Show when=move || !host::is_embedded() && !open.is_kept()>
                        <Button label=t!("lessons-keep") act=move || open.keep() />
                    </Show>
                    <Show when=move || open.class.read_value().is_none()>
                        <Button label=t!("lessons-clear-marks") act=restart />
                    </Show>
                    {leave}
                </div>
            </section>
        </div>
    }
    .into_any()
}
