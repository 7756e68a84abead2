//! The author's page of a lesson.

use icondata_lu::{LuArrowDown, LuArrowUp, LuTrash2};
use leptos::prelude::*;
use outpost_app::analysis::Editor;
use outpost_app::lessons::{Chapter, ChapterMode, Lesson, LessonEdit};
use outpost_app::route::{LessonPage, LessonSource, LivePage, Route};
use outpost_rules::{Position, Setup};
use outpost_words::{Say, lessons as words, t};
use strum::VariantArray;

use super::{cannot_open, chapter_form, class, diagram, edit, new_chapter, sharing};
use crate::setup::SetupBoard;
use crate::storage::Storage;
use crate::widgets::{Button, Dialog, Field, Link, Select, Tool};

/// What the parts of the page share.
#[derive(Clone, Copy)]
pub struct Author {
    pub storage: Storage,
    pub lesson: Memo<Lesson>,
    /// The edit that takes the last one back, and that last one in words.
    undo: RwSignal<Option<(LessonEdit, String)>>,
    is_adding: RwSignal<bool>,
    /// The way to add a chapter that is open, and the position being set up. Closing the dialog loses neither.
    pub source: RwSignal<usize>,
    pub board: SetupBoard,
}

impl Author {
    /// Says whether the edit was made.
    pub fn edit(self, change: &LessonEdit) -> bool {
        self.undo.set(None);
        edit(self.storage, &self.lesson.get_untracked(), change)
    }

    /// Opens the dialog that adds a chapter, with this position ready to be changed.
    pub fn set_up_from(self, setup: Setup) {
        self.board.editor.set(Editor::new(setup));
        self.source.set(new_chapter::SET_UP);
        self.is_adding.set(true);
    }

    fn edit_undoably(self, change: &LessonEdit, news: String) {
        let undo = self.lesson.read_untracked().undoing(change);
        if self.edit(change) {
            self.undo.set(undo.map(|undo| (undo, news)));
        }
    }
}

pub fn screen(id: String) -> AnyView {
    let storage: Storage = expect_context();
    let stored = Memo::new(move |_| storage.library.read(|library| library.lesson(&id).cloned()));
    let exists = Memo::new(move |_| stored.read().is_some());
    let lesson = Memo::new(move |_| stored.get().unwrap_or_else(|| Lesson::blank(&[], 0)));
    let author = Author {
        storage,
        lesson,
        undo: RwSignal::new(None),
        is_adding: RwSignal::new(false),
        source: RwSignal::new(0),
        board: SetupBoard::new(*Position::default().setup()),
    };
    (move || if exists.get() { untrack(|| page(author)) } else { cannot_open(t!("lessons-missing").into()) }).into_any()
}

fn row(author: Author, index: usize, chapter: Chapter, editing: RwSignal<Option<Chapter>>) -> AnyView {
    let (is_first, is_last) = (index == 0, index + 1 == author.lesson.read_untracked().chapter_count());
    let (id, title) = (chapter.id(), words::title(index, &chapter));
    let shift = move |edit: LessonEdit| move || _ = author.edit(&edit);
    let is_read_instead = chapter.mode() != chapter.intended_mode();
    let news = t!("lessons-removed", title = &title);
    let remove = move || author.edit_undoably(&LessonEdit::Remove(id), news.clone());
    view! {
        <li>
            {diagram(&chapter)} <span class="about">
                <b dir="auto">{title}</b>
                <small class:fault=is_read_instead>{words::summary(&chapter)}</small>
            </span> <span class="row-tools">
                <Button label=t!("lessons-edit") act=move || editing.set(Some(chapter.clone())) />
                <Tool icon=LuArrowUp label=t!("lessons-move-up") enabled=!is_first act=shift(LessonEdit::MoveUp(id)) />
                <Tool
                    icon=LuArrowDown
                    label=t!("lessons-move-down")
                    enabled=!is_last
                    act=shift(LessonEdit::MoveDown(id))
                />
                <Tool icon=LuTrash2 label=t!("lessons-remove") act=remove />
            </span>
        </li>
    }
    .into_any()
}

fn chapters(author: Author) -> AnyView {
    let is_adding = author.is_adding;
    let editing = RwSignal::new(None);
    let is_editing = RwSignal::new(false);
    Effect::watch(move || editing.track(), move |(), _, _| is_editing.set(true), false);
    let rows = move || {
        let chapters = author.lesson.read().chapters();
        chapters.into_iter().enumerate().map(|(index, chapter)| row(author, index, chapter, editing)).collect_view()
    };
    let set_all = move |place: usize| {
        if let Some(mode) = place.checked_sub(1).and_then(|place| ChapterMode::VARIANTS.get(place)) {
            let change = author.lesson.read_untracked().setting_every_mode(*mode);
            author.edit_undoably(&change, t!("lessons-all-set", mode = <&str>::from(mode)));
        }
    };
    let modes = move || {
        let names =
            [t!("lessons-set-all").into()].into_iter().chain(ChapterMode::VARIANTS.iter().map(Say::say)).collect();
        (author.lesson.read().chapter_count() > 1)
            .then(|| view! { <Select label=t!("lessons-set-all-label") names chosen=0usize choose=set_all /> })
    };
    let undo = move |(undo, news): (LessonEdit, String)| {
        view! {
            <div class="banner" role="status">
                <div dir="auto">{news}</div>
                <Button label=t!("lessons-undo") act=move || _ = author.edit(&undo) />
            </div>
        }
    };
    view! {
        <section class="sheet stack">
            <div class="heading">
                <h2>{t!("lessons-chapters")}</h2>
                {modes}
                <Button label=t!("lessons-add-chapter") act=move || is_adding.set(true) />
            </div>
            {move || author.undo.get().map(undo)}
            <Show when=move || author.lesson.read().chapter_count() == 0>
                <p class="lead">{t!("lessons-chapters-advice")}</p>
            </Show>
            <ul class="named chapter-list" aria-label=t!("lessons-chapters")>
                {rows}
            </ul>
            <Dialog title=t!("lessons-add-chapter") open=is_adding>
                {untrack(|| new_chapter::form(author, is_adding))}
            </Dialog>
            <Dialog title=t!("lessons-edit-chapter") open=is_editing>
                {untrack(|| editing.get().map(|chapter| chapter_form::form(author, chapter, is_editing)))}
            </Dialog>
        </section>
    }
    .into_any()
}

fn page(author: Author) -> AnyView {
    let lesson = author.lesson;
    let [is_sharing, is_renaming] = [RwSignal::new(false), RwSignal::new(false)];
    let source = StoredValue::new(LessonSource::Saved(lesson.read_untracked().id().into()));
    let [name, old_name] = [String::new(), String::new()].map(RwSignal::new);
    let begin_renaming = move || {
        old_name.set(lesson.read_untracked().name().into());
        name.set(old_name.get_untracked());
        is_renaming.set(true);
    };
    let rename = Callback::new(move |()| {
        author.edit(&LessonEdit::Rename { before: old_name.get_untracked(), after: name.get_untracked() });
        is_renaming.set(false);
    });
    let teaching = move || Route::Live(LivePage::Teach(lesson.read_untracked().id().into()), Vec::new());
    let has_chapters = move || lesson.read().chapter_count() > 0;
    view! {
        <div class="page author">
            <h1 dir="auto">{move || lesson.read().say()}</h1>
            <p class="lead">{move || words::chapter_count(&lesson.read())}</p>
            <div class="actions">
                <Show when=has_chapters>
                    <Button label=t!("lessons-share") kind="primary" act=move || is_sharing.set(true) />
                    <Link label=t!("lessons-teach-live") to=teaching() />
                    <Link label=t!("lessons-try") to=source.read_value().page(LessonPage::Chapter(0)) />
                    <Link label=t!("lessons-worksheet") to=source.read_value().page(LessonPage::Worksheet) />
                </Show>
                <Button label=t!("lessons-rename") act=begin_renaming />
                <Link label=t!("lessons-all") to=Route::Lessons(None) />
            </div>
            <Dialog title=t!("lessons-share-title") open=is_sharing>
                {sharing::sheet(lesson.get_untracked())}
            </Dialog>
            <Dialog title=t!("lessons-rename") open=is_renaming>
                <Field label=t!("lessons-name") text=name submit=rename />
                <div class="actions">
                    <Button label=t!("lessons-save") kind="primary" act=rename />
                </div>
            </Dialog>
            {chapters(author)}
            <Show when=has_chapters>{class::section(author)}</Show>
        </div>
    }
    .into_any()
}
