//! The addresses of a lesson.

use super::Route;
use crate::exercise::Mark;
use crate::lessons::Lesson;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LessonSource {
    Pgn(String),
    /// By its id in the library.
    Saved(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum LessonPage {
    /// By its index.
    Chapter(usize),
    Results,
    Worksheet,
}

impl LessonSource {
    pub fn page(&self, page: LessonPage) -> Route {
        Route::Lesson(self.clone(), page)
    }
}

impl LessonPage {
    /// The chapter after this one, or else the results.
    pub fn after(index: usize, lesson: &Lesson) -> LessonPage {
        if index + 1 < lesson.chapter_count() { LessonPage::Chapter(index + 1) } else { LessonPage::Results }
    }

    /// Where a pupil with these marks left off. Only the first chapter offers it, as a lesson's link opens there, and
    /// not for a mark that it has only just been given.
    pub fn resumed(index: usize, was_marked: bool, marks: &[Option<Mark>], lesson: &Lesson) -> Option<LessonPage> {
        let last = marks.iter().rposition(Option::is_some).filter(|&last| last > 0 || was_marked)?;
        // A wrong move marks a chapter at once, so that one may still be unsolved.
        let page =
            if marks[last] == Some(Mark::Failed) { LessonPage::Chapter(last) } else { LessonPage::after(last, lesson) };
        Some(page).filter(|&page| index == 0 && page != LessonPage::Chapter(0))
    }
}

impl Route {
    /// Opens the lesson on any device. `None` if it is too long for a link.
    pub fn sharing(lesson: &Lesson) -> Option<Route> {
        let route = LessonSource::Pgn(lesson.compact_pgn()).page(LessonPage::Chapter(0));
        (route.to_string().len() <= Route::MOST_CHARS).then_some(route)
    }
}
