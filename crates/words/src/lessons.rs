//! Words for lessons, their chapters and the codes that come back.

use outpost_app::analysis::{ChapterDraft, ChapterError};
use outpost_app::exercise::Mark;
use outpost_app::lessons::{Chapter, ChapterMode, CodeError, Lesson, LessonError, Pupil, ResultCode, TextRole};
use outpost_app::route::Route;

use crate::{Say, Who, chess, repertoire, t};

impl Say for LessonError {
    fn say(&self) -> String {
        match self {
            LessonError::TooLarge => t!("lessons-too-large", megabytes = Lesson::MOST_BYTES >> 20),
            LessonError::TooManyChapters => t!("lessons-too-many-chapters", count = Lesson::MOST_CHAPTERS),
            LessonError::Faulty(number, fault) => t!("lessons-faulty", number = *number, fault = fault.say()),
            LessonError::Empty => t!("lessons-empty").into(),
        }
    }
}

impl Say for ChapterError {
    fn say(&self) -> String {
        match self {
            ChapterError::Repertoire(fault) => fault.say(),
            ChapterError::Lesson(fault) => fault.say(),
        }
    }
}

/// The name of what it is a chapter of.
impl Say for ChapterDraft {
    fn say(&self) -> String {
        match self.home() {
            Route::Repertoire(_) => repertoire::name(self.title(), self.side()),
            _ => name_or_usual(self.title()),
        }
    }
}

/// Its name.
impl Say for Lesson {
    fn say(&self) -> String {
        name_or_usual(self.name())
    }
}

fn name_or_usual(name: &str) -> String {
    if name.is_empty() { t!("lessons-unnamed") } else { name }.into()
}

impl Say for ChapterMode {
    fn say(&self) -> String {
        t!("lessons-mode", mode = <&str>::from(self))
    }
}

impl Say for TextRole {
    fn say(&self) -> String {
        match self {
            TextRole::Introduction => t!("lessons-text-introduction").into(),
            TextRole::Prompt => t!("lessons-text-prompt").into(),
            TextRole::Hint => t!("lessons-text-hint").into(),
            TextRole::Praise => t!("lessons-text-praise").into(),
            TextRole::PraiseFor(mv) => t!("lessons-text-praise-for", move = mv),
            TextRole::ReplyTo(mv) => t!("lessons-text-reply-to", move = mv),
            TextRole::ReplyToAnyOther => t!("lessons-text-reply-to-any").into(),
        }
    }
}

impl Say for CodeError {
    fn say(&self) -> String {
        match self {
            CodeError::Damaged(code) => t!("lessons-code-damaged", code = code),
            CodeError::OtherLesson(name) => t!("lessons-code-other-lesson", name = name),
            CodeError::NoCode => t!("lessons-no-code").into(),
            CodeError::TooLong => t!("lessons-codes-too-long", kilobytes = ResultCode::MOST_PASTED_BYTES / 1000),
        }
    }
}

pub fn chapter_count(lesson: &Lesson) -> String {
    t!("lessons-chapter-count", count = lesson.chapter_count())
}

pub fn title(index: usize, chapter: &Chapter) -> String {
    if chapter.name().is_empty() { t!("lessons-unnamed-chapter", number = index + 1) } else { chapter.name().into() }
}

pub fn titles(lesson: &Lesson) -> Vec<String> {
    lesson.chapters().iter().enumerate().map(|(index, chapter)| title(index, chapter)).collect()
}

/// What the pupil is to do, without giving anything away.
pub fn summary(chapter: &Chapter) -> String {
    let side = chess::side(chapter.side());
    match (chapter.intended_mode(), chapter.mode()) {
        _ if chapter.game().diagram().is_some() => t!("lessons-summary-diagram").into(),
        (ChapterMode::Solve, ChapterMode::Read) => t!("lessons-summary-no-move", side = side),
        (ChapterMode::Play, ChapterMode::Read) => t!("lessons-summary-over").into(),
        (_, ChapterMode::Read) => ChapterMode::Read.say(),
        (_, ChapterMode::Solve) => t!("lessons-summary-solve", side = side, count = chapter.moves_to_find().count()),
        (_, ChapterMode::Play) => {
            t!("lessons-summary-play", side = side, name = chapter.bot().say(), who = chapter.bot().who())
        }
    }
}

pub fn mark(mark: Option<Mark>) -> &'static str {
    match mark {
        Some(Mark::Clean) => t!("lessons-mark-clean"),
        Some(Mark::Helped) => t!("lessons-mark-helped"),
        Some(Mark::Failed) => t!("lessons-mark-failed"),
        None => t!("lessons-mark-none"),
    }
}

pub fn result(pupil: &Pupil) -> String {
    t!("lessons-result", right = pupil.count(Some(Mark::Clean)), count = pupil.marks.len(), left = pupil.count(None))
}
