//! The lessons that are kept here, and the ways to another.

use icondata_lu::{LuPresentation, LuTrash2};
use leptos::{prelude::*, task::spawn_local};
use outpost_app::lessons::{DeleteLesson, Lesson};
use outpost_app::route::{LessonPage, LessonSource, Route};
use outpost_app::transfer::Pasted;
use outpost_words::{Say, lessons as words, t};

use super::{adopt, diagram, register};
use crate::context::Navigation;
use crate::platform::files::File;
use crate::platform::random_bits;
use crate::storage::Storage;
use crate::transfer::{PasteReader, read_text};
use crate::widgets::{Blank, Button, Dialog, Field, FileButton, Link, TextField, Tool};

fn card(storage: Storage, lesson: Lesson) -> impl IntoView {
    let id = lesson.id().to_string();
    let item = DeleteLesson { id: id.clone(), name: lesson.say() };
    let first = lesson.chapter(0);
    let start = LessonSource::Saved(id.clone()).page(LessonPage::Chapter(0));
    view! {
        <div class="card" role="group" aria-label=lesson.say()>
            {first.as_ref().map(diagram)}
            <div class="stack">
                <span>
                    <b dir="auto">{lesson.say()}</b>
                    <small>{words::chapter_count(&lesson)}</small>
                </span>
                <div class="actions">
                    {first.is_some().then(|| view! { <Link label=t!("lessons-start") kind="primary" to=start /> })}
                    <Link label=t!("lessons-edit") to=Route::Lessons(Some(id)) />
                    <Tool icon=LuTrash2 label=t!("lessons-delete") act=move || storage.library.send(item.clone()) />
                </div>
            </div>
        </div>
    }
}

/// A lesson's text from a field or a file. `take` may refuse it, with the cause.
pub fn text_form(label: &'static str, take: Callback<Pasted, Result<(), String>>) -> impl IntoView {
    let text = RwSignal::new(String::new());
    let reader = PasteReader::new(move |pasted| take.run(pasted));
    let read = move |chosen: Vec<File>| {
        spawn_local(async move {
            let Some(file) = chosen.first() else { return };
            let read = read_text(file, Lesson::MOST_BYTES).await;
            if let Err(cause) = read.and_then(|text| take.try_run(Pasted::Collection(text)).unwrap_or(Ok(()))) {
                reader.refuse(cause);
            }
        });
    };
    view! {
        <TextField label=t!("lessons-paste") text lines=4 />
        {reader.status()}
        <div class="actions">
            <Button label kind="primary" act=move || reader.submit(text.get_untracked()) />
            <FileButton label=t!("lessons-choose-file") take=read />
        </div>
    }
}

pub fn screen() -> AnyView {
    let storage: Storage = expect_context();
    let navigation: Navigation = expect_context();
    let lessons = Memo::new(move |_| storage.library.read(|library| library.lessons()));
    let [is_naming, is_opening] = [RwSignal::new(false), RwSignal::new(false)];
    let name = RwSignal::new(String::new());
    let open = move |lesson: Lesson| {
        adopt(storage, &lesson);
        navigation.go(&Route::Lessons(Some(lesson.id().into())));
    };
    let begin =
        Callback::new(move |()| open(Lesson::blank(&[&name.get_untracked(), t!("lessons-new")], random_bits())));
    let take = Callback::new(move |pasted: Pasted| pasted.lesson().map(open).map_err(|cause| cause.say()));
    let buttons = move || {
        view! {
            <Button label=t!("lessons-new") kind="primary" act=move || is_naming.set(true) />
            <Button label=t!("lessons-open-study") act=move || is_opening.set(true) />
        }
    };
    let blank = move || {
        view! {
            <Blank icon=LuPresentation title=t!("lessons-none") text=t!("lessons-none-advice")>
                {buttons()}
            </Blank>
        }
    };
    view! {
        <div class="page">
            <h1>{t!("lessons-title")}</h1>
            <Show when=move || !lessons.read().is_empty() fallback=blank>
                <div class="actions">{buttons()}</div>
                <div class="cards lessons">
                    {move || lessons.get().into_iter().map(|it| card(storage, it)).collect_view()}
                </div>
            </Show>
            {register::section(storage)}
            <Dialog title=t!("lessons-new") open=is_naming>
                <Field label=t!("lessons-name") example=t!("lessons-name-example") text=name submit=begin />
                <div class="actions">
                    <Button label=t!("lessons-create") kind="primary" act=begin />
                </div>
            </Dialog>
            <Dialog title=t!("lessons-open-title") open=is_opening>
                <p class="lead">{t!("lessons-open-advice")}</p>
                {text_form(t!("lessons-open"), take)}
            </Dialog>
        </div>
    }
    .into_any()
}
