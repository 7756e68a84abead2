//! A chapter as the pupil sees it.

use icondata_lu::{LuBookmarkPlus, LuListChecks, LuPencilLine};
use leptos::prelude::*;
use outpost_app::analysis::study::Study;
use outpost_app::exercise::Mark;
use outpost_app::lessons::{Chapter, ChapterMode, Lesson, Progress, Pupil};
use outpost_app::route::{LessonPage, LessonSource, Route, Source, Subject};
use outpost_words::{Say, lessons as words, t};

use super::arrival::GOING_ON;
use super::{adopt, cannot_open, reading, results, sign_of};
use crate::context::{Announcer, Navigation};
use crate::exercise::{ExerciseView, Running};
use crate::platform::{host, random_bits};
use crate::storage::Storage;
use crate::widgets::{Button, MenuItem, MenuLink, Select};

/// What is different in a live class.
#[derive(Clone)]
pub struct InClass {
    /// It changes in place of the address.
    pub page: RwSignal<LessonPage>,
    /// Whether the teacher has the work.
    pub status: ViewFn,
    /// Hands the device to another pupil.
    pub leave: Callback<()>,
}

/// What the pupil's screens share.
#[derive(Clone, Copy)]
pub struct OpenLesson {
    pub lesson: StoredValue<Lesson>,
    pub source: StoredValue<LessonSource>,
    pub pupil: Memo<Pupil>,
    pub class: StoredValue<Option<InClass>>,
    storage: Storage,
    navigation: Navigation,
    announcer: Announcer,
}

impl OpenLesson {
    /// For the pupil with this number.
    pub fn new(lesson: Lesson, source: LessonSource, number: u64) -> OpenLesson {
        let (storage, navigation, announcer): (Storage, _, _) = (expect_context(), expect_context(), expect_context());
        let (lesson, source) = (StoredValue::new(lesson), StoredValue::new(source));
        let pupil =
            Memo::new(move |_| storage.library.read(|library| lesson.read_value().pupil(number, library.facts())));
        OpenLesson { lesson, source, pupil, class: StoredValue::new(None), storage, navigation, announcer }
    }

    pub fn in_class(self, class: InClass) -> OpenLesson {
        self.class.set_value(Some(class));
        self
    }

    pub fn screen(self, page: LessonPage) -> AnyView {
        if let LessonPage::Chapter(index) = page { screen(self, index) } else { results::screen(self) }
    }

    pub fn class_status(self) -> Option<AnyView> {
        self.class.get_value().map(|class| class.status.run())
    }

    pub fn note(self, progress: Progress) {
        let put = self.pupil.read_untracked().id.noting(progress);
        self.storage.library.send(put);
    }

    pub fn go(self, page: LessonPage) {
        if let Some(class) = self.class.get_value() {
            return class.page.set(page);
        }
        GOING_ON.set(Some(self.pupil.read_untracked().id.number));
        self.navigation.go(&self.source.read_value().page(page));
    }

    /// The button that leads on from a chapter.
    pub fn next(self, index: usize) -> (&'static str, Callback<()>) {
        let page = LessonPage::after(index, &self.lesson.read_value());
        (
            if page == LessonPage::Results { t!("lessons-see-result") } else { t!("lessons-next-chapter") },
            Callback::new(move |()| self.go(page)),
        )
    }

    pub fn chooser(self, index: usize) -> AnyView {
        let titles = words::titles(&self.lesson.read_value());
        let choose = move |index: usize| self.go(LessonPage::Chapter(index));
        let select = move || {
            let name = |((number, title), &mark): ((usize, &String), &Option<Mark>)| {
                let sign = mark.map_or("", |_| sign_of(mark).0);
                t!("lessons-chapter-choice", number = number, count = titles.len(), title = title, sign = sign)
            };
            let names = (1..).zip(&titles).zip(&self.pupil.read().marks).map(name).collect();
            view! { <Select label=t!("lessons-chapter") names chosen=index choose /> }
        };
        let was_marked = self.pupil.read_untracked().marks.get(index).is_some_and(Option::is_some);
        let resume = move || {
            let page = LessonPage::resumed(index, was_marked, &self.pupil.read().marks, &self.lesson.read_value())?;
            Some(view! { <Button label=t!("lessons-resume") act=move || self.go(page) /> })
        };
        (view! { <div class="filters chapters">{select}{resume}</div> }, self.class_status()).into_any()
    }

    pub fn is_kept(self) -> bool {
        self.storage.library.read(|library| library.lesson(self.lesson.read_value().id()).is_some())
    }

    pub fn keep(self) {
        adopt(self.storage, &self.lesson.read_value());
        self.announcer.show(t!("lessons-kept").into(), false);
    }

    pub fn menu_items(self) -> AnyView {
        let keeping = if untrack(|| self.is_kept()) {
            let id = self.lesson.read_value().id().to_string();
            view! { <MenuLink icon=LuPencilLine label=t!("lessons-edit-or-share") to=Route::Lessons(Some(id)) /> }
                .into_any()
        } else {
            view! { <MenuItem icon=LuBookmarkPlus label=t!("lessons-keep") act=move || self.keep() /> }.into_any()
        };
        view! {
            <MenuItem icon=LuListChecks label=t!("lessons-my-result") act=move || self.go(LessonPage::Results) />
            {(!host::is_embedded()).then_some(keeping)}
        }
        .into_any()
    }
}

/// The chapter with all its notes, on the analysis board.
pub fn analysis_of(chapter: &Chapter) -> Route {
    let source = Source::Pgn(Study::new(chapter.game().clone()).compact_pgn());
    Route::Analysis(Subject { source, bottom: Some(chapter.side()), ..Subject::default() })
}

fn screen(open: OpenLesson, index: usize) -> AnyView {
    let Some(chapter) = open.lesson.read_value().chapter(index) else {
        return cannot_open(t!("lessons-no-such-chapter", number = index + 1));
    };
    let pupil = open.pupil.read_untracked().id.clone();
    let Some(exercise) = pupil.exercise(&chapter, index, random_bits() as u32).map(Running::new) else {
        return reading::screen(open, &chapter, index);
    };
    let explore = (chapter.mode() == ChapterMode::Solve).then(|| analysis_of(&chapter));
    let again = (chapter.mode() == ChapterMode::Play).then(|| {
        view! {
            <div class="actions">
                <Button label=t!("lessons-start-again") act=move || exercise.start_again() />
            </div>
        }
    });
    let title = open.lesson.read_value().say();
    view! {
        <ExerciseView exercise title next=open.next(index) explore menu=move || open.menu_items()>
            {open.chooser(index)}
            {again}
        </ExerciseView>
    }
    .into_any()
}
