//! Lessons: writing one, handing it out, and working through it.

mod adding;
pub mod arrival;
mod author;
mod chapter_form;
pub mod class;
mod list;
mod new_chapter;
pub mod pupil;
mod reading;
mod register;
mod results;
mod sharing;
mod worksheet;

use leptos::prelude::*;
use outpost_app::exercise::Mark;
use outpost_app::lessons::{Chapter, Lesson, LessonEdit, RemoveLeftoverCodes};
use outpost_app::records::Part;
use outpost_app::route::{LessonPage, LessonSource};
use outpost_words::{Say, lessons as words, t};

pub use self::adding::AddToLessonDialog;
use crate::board::Diagram;
use crate::platform::events::listen_to;
use crate::platform::{Alarm, random_bits};
use crate::storage::Storage;
use crate::widgets::dead_end;

const TYPING_PAUSE_MS: u64 = 500;

fn cannot_open(cause: String) -> AnyView {
    dead_end(t!("lessons-cannot-open"), cause)
}

/// The list of lessons, or the author's page of one.
pub fn lessons(id: Option<String>) -> AnyView {
    let storage: Storage = expect_context();
    let screen = move || {
        storage.library.send(RemoveLeftoverCodes);
        id.map_or_else(list::screen, author::screen)
    };
    storage.after_loading(&[Part::Lessons], Box::new(screen))
}

pub fn lesson(source: LessonSource, page: LessonPage) -> AnyView {
    let storage: Storage = expect_context();
    let screen = move || {
        let lesson = match &source {
            LessonSource::Pgn(text) => Lesson::read(text).map(Some),
            LessonSource::Saved(id) => Ok(storage.library.read_untracked(|library| library.lesson(id).cloned())),
        };
        match (lesson, page) {
            (Err(fault), _) => cannot_open(fault.say()),
            (Ok(None), _) => cannot_open(t!("lessons-missing").into()),
            (Ok(Some(lesson)), LessonPage::Worksheet) => worksheet::screen(&lesson),
            (Ok(Some(lesson)), page) => arrival::screen(lesson, source, page),
        }
    };
    storage.after_loading(&[Part::Lessons], Box::new(screen))
}

/// Stores an edit, or says why it cannot be made.
fn edit(storage: Storage, lesson: &Lesson, edit: &LessonEdit) -> bool {
    let put = storage.library.read_untracked(|library| library.editing(lesson, edit, random_bits() >> 16));
    put.map(|put| storage.library.send(put)).map_err(|fault| storage.notice.show(fault.say())).is_ok()
}

fn adopt(storage: Storage, lesson: &Lesson) {
    if let Some(put) = storage.library.read_untracked(|library| library.adopting(lesson)) {
        storage.library.send(put);
    }
}

/// Gives the function to call at each key. `save` follows at a pause, or before the view or the tab closes.
fn saving_soon(save: impl Fn() + Copy + Send + Sync + 'static) -> impl Fn() + Copy + Send + Sync {
    let (is_due, pause) = (StoredValue::new(false), Alarm::new());
    let save_if_due = move || {
        if std::mem::take(&mut *is_due.write_value()) {
            save();
        }
    };
    on_cleanup(save_if_due);
    listen_to("visibilitychange", save_if_due);
    move || {
        is_due.set_value(true);
        pause.after(TYPING_PAUSE_MS, save_if_due);
    }
}

fn diagram(chapter: &Chapter) -> impl IntoView + use<> {
    view! { <Diagram board=chapter.setup().board bottom=chapter.side() /> }
}

/// A mark's sign and its class.
fn sign_of(mark: Option<Mark>) -> (&'static str, &'static str) {
    match mark {
        Some(Mark::Clean) => ("✓", "clean"),
        Some(Mark::Helped) => ("?", "helped"),
        Some(Mark::Failed) => ("✗", "failed"),
        None => ("–", "open"),
    }
}

fn sign(mark: Option<Mark>) -> impl IntoView {
    let ((sign, class), meaning) = (sign_of(mark), words::mark(mark));
    view! {
        <span class=format!("sign {class}") role="img" aria-label=meaning title=meaning>
            {sign}
        </span>
    }
}
